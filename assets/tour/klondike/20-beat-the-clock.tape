beepcade 1
game klondike
seed 57391080604
draw 1
scoring none
winnable no
deal 9S JC 2C KD 3S QH 8H 5S 5C 9D 4H 3D JS 3H JH 8C 7S TC TH 6C 4S TS 7D QD 4C 7H 2H TD 9C AS 5D KH 8S AC QC 7C 6S JD QS AH 9H KC 6H AD 2D 8D 4D 3C 6D KS 2S 5H
x-contest 1
x-against stage
x-goal won
x-silver time 6:00
x-gold time 3:30
x-stage beat-the-clock
recorder 0.1.0
40 ~cursor 1 1
40 ~pick-up 9S
80 ~cursor 7 1
104 move 9s 7
157 draw
210 draw
250 ~cursor waste 1
250 ~pick-up AS
290 ~cursor spades 1
300 check 3ec551b578e9cdb8
314 move as f
367 draw
420 draw
460 ~cursor waste 1
460 ~pick-up KH
500 ~cursor 1 1
524 move kh 1
577 draw
600 check 3937371c334d2006
617 ~cursor waste 1
617 ~pick-up 8S
657 ~cursor 4 1
681 move 8s 4
734 draw
774 ~cursor waste 1
774 ~pick-up AC
814 ~cursor clubs 1
838 move ac f
878 ~cursor 2 1
878 ~pick-up 2C
900 check cff15c7782f42abb
918 ~cursor clubs 1
942 move 2c f
982 ~cursor 7 2
982 ~pick-up TD
1022 ~cursor 2 1
1046 move td 2
1086 ~cursor 2 3
1086 ~pick-up JC
1126 ~cursor 3 1
1150 move jc 3
1200 check 8baf99ca06b6d661
1203 draw
1243 ~cursor waste 1
1243 ~pick-up QC
1283 ~cursor 1 1
1307 move qc 1
1347 ~cursor 5 1
1347 ~pick-up JH
1387 ~cursor 1 1
1411 move jh 1
1451 ~cursor 5 1
1451 ~pick-up 3H
1491 ~cursor 6 1
1500 check 992f3457ce40dc80
1515 move 3h 6
1568 draw
1621 draw
1674 draw
1727 draw
1780 draw
1800 check dfa25e6f39b5724c
1820 ~cursor waste 1
1820 ~pick-up AH
1860 ~cursor hearts 1
1884 move ah f
1924 ~cursor 7 1
1924 ~pick-up 2H
1964 ~cursor hearts 1
1988 move 2h f
2028 ~cursor 7 1
2028 ~pick-up 7H
2068 ~cursor 4 1
2092 move 7h 4
2100 check cbffd7ac2b198310
2132 ~cursor 6 1
2132 ~pick-up 3H
2172 ~cursor hearts 1
2196 move 3h f
2249 draw
2302 draw
2342 ~cursor waste 1
2342 ~pick-up KC
2382 ~cursor 2 1
2400 check 5002b88f91753721
2406 move kc 2
2446 ~cursor 3 4
2446 ~pick-up QH
2486 ~cursor 2 1
2510 move qh 2
2563 draw
2616 draw
2656 ~cursor waste 1
2656 ~pick-up AD
2696 ~cursor diamonds 1
2700 check d8f5177f082cb201
2720 move ad f
2773 draw
2813 ~cursor waste 1
2813 ~pick-up 2D
2853 ~cursor diamonds 1
2877 move 2d f
2930 draw
2970 ~cursor waste 1
2970 ~pick-up 8D
3000 check e3e586ac2877cad4
3010 ~cursor 2 1
3034 move 8d 2
3087 draw
3140 draw
3180 ~cursor waste 1
3180 ~pick-up 3C
3220 ~cursor clubs 1
3244 move 3c f
3284 ~cursor 7 1
3284 ~pick-up 4C
3300 check 2d87de74beabb424
3324 ~cursor clubs 1
3348 move 4c f
3388 ~cursor 5 1
3388 ~pick-up JS
3428 ~cursor 7 1
3452 move js 7
3492 ~cursor 5 1
3492 ~pick-up 3D
3532 ~cursor diamonds 1
3556 move 3d f
3596 ~cursor 3 1
3596 ~pick-up 3S
3600 check aee289023ac3fb53
3636 ~cursor 5 1
3660 move 3s 5
3700 ~cursor waste 1
3700 ~pick-up 4D
3740 ~cursor diamonds 1
3764 move 4d f
3817 draw
3870 draw
3900 check b688db85988d2f6d
3923 draw
3963 ~cursor waste 1
3963 ~pick-up 2S
4003 ~cursor spades 1
4027 move 2s f
4067 ~cursor 5 1
4067 ~pick-up 3S
4107 ~cursor spades 1
4131 move 3s f
4171 ~cursor 6 1
4171 ~pick-up 4S
4200 check 1d970a35c944fec5
4211 ~cursor spades 1
4235 move 4s f
4275 ~cursor 5 1
4275 ~pick-up 4H
4315 ~cursor hearts 1
4339 move 4h f
4379 ~cursor 6 1
4379 ~pick-up 6C
4419 ~cursor 4 1
4443 move 6c 4
4483 ~cursor 6 1
4483 ~pick-up TH
4500 check e21033ece4c59da9
4523 ~cursor 7 1
4547 move th 7
4587 ~cursor 6 1
4587 ~pick-up TC
4627 ~cursor 1 1
4651 move tc 1
4691 ~cursor 4 4
4691 ~pick-up 9D
4731 ~cursor 1 1
4755 move 9d 1
4795 ~cursor 4 1
4795 ~pick-up 5C
4800 check 935a0505cc1635ca
4835 ~cursor clubs 1
4859 move 5c f
4899 ~cursor 4 1
4899 ~pick-up 5S
4939 ~cursor spades 1
4963 move 5s f
5003 ~cursor 6 1
5003 ~pick-up 7S
5043 ~cursor 2 1
5067 move 7s 2
5100 check 3603097d000f1b50
5107 ~cursor waste 1
5107 ~pick-up KS
5147 ~cursor 5 1
5171 move ks 5
5211 ~cursor 7 3
5211 ~pick-up QD
5251 ~cursor 5 1
5275 move qd 5
5315 ~cursor 7 1
5315 ~pick-up 7D
5355 ~cursor 6 1
5379 move 7d 6
5400 check 0b706830f8ef5349
5419 ~cursor waste 1
5419 ~pick-up 6D
5459 ~cursor 2 1
5483 move 6d 2
5523 ~cursor 1 1
5523 ~pick-up 6C
5563 ~cursor clubs 1
5587 move 6c f
5640 draw
5680 ~cursor waste 1
5680 ~pick-up 5H
5700 check 69a9a176a783b547
5720 ~cursor hearts 1
5744 move 5h f
5784 ~cursor waste 1
5784 ~pick-up 6H
5824 ~cursor hearts 1
5848 move 6h f
5888 ~cursor waste 1
5888 ~pick-up 9H
5928 ~cursor 7 1
5952 move 9h 7
5992 ~cursor waste 1
5992 ~pick-up QS
6000 check 9fdd12b87952d75d
6032 ~cursor 3 1
6056 move qs 3
6096 ~cursor waste 1
6096 ~pick-up JD
6136 ~cursor 3 1
6160 move jd 3
6175 move 6s f
6190 move 7h f
6205 move 7c f
6220 move 5d f
6235 move 6d f
6250 move 7s f
6265 move 7d f
6280 move 8s f
6295 move 8d f
6300 check 2c16a8eaf7c98b07
6310 move 8h f
6325 move 8c f
6340 move 9d f
6355 move 9s f
6370 move 9h f
6385 move 9c f
6400 move tc f
6415 move td f
6430 move th f
6445 move ts f
6460 move jh f
6475 move jc f
6490 move jd f
6505 move js f
6520 move qc f
6535 move qh f
6550 move qs f
6565 move qd f
6580 move kh f
6595 move kc f
6600 check 571a00988185c023
6610 move kd f
6625 move ks f
6625 check d8aab035ea7bdef7
6958 check d8aab035ea7bdef7
6958 end
