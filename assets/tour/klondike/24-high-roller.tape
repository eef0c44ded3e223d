beepcade 1
game klondike
seed 65977001962
draw 3
scoring vegas
winnable no
deal JD 2C TD 2S KC 8D 4C QH 5C 4H 7D 7S 5D 3C 8H QD 5H 7C 4S TH 6D 8S 5S JS 6C 7H 9S QS TS 6S AS TC 3D KD 6H AD 4D KH 9H 3S 9C 8C 2D 9D KS AH JH AC 2H 3H QC JC
x-contest 1
x-against stage
x-goal won
x-silver undos 5
x-gold moves 125, undos 0
x-stage high-roller
recorder 0.1.0
32 ~cursor 1 1
32 ~pick-up JD
64 ~cursor 7 1
80 move jd 7
125 draw
157 ~cursor waste 1
157 ~pick-up AS
189 ~cursor spades 1
205 move as f
250 draw
282 ~cursor waste 1
282 ~pick-up KD
300 check 1500142725043066
314 ~cursor 1 1
330 move kd 1
362 ~cursor 7 2
362 ~pick-up QS
394 ~cursor 1 1
410 move qs 1
442 ~cursor 7 1
442 ~pick-up 9S
474 ~cursor 2 1
490 move 9s 2
522 ~cursor 5 1
522 ~pick-up 8H
554 ~cursor 2 1
570 move 8h 2
600 check 8903c417cad6c740
602 ~cursor 5 1
602 ~pick-up 3C
634 ~cursor 4 1
650 move 3c 4
695 draw
740 draw
785 draw
817 ~cursor waste 1
817 ~pick-up 2D
849 ~cursor 4 1
865 move 2d 4
900 check 189c7eeaaa54a4c7
910 draw
942 ~cursor waste 1
942 ~pick-up AH
974 ~cursor hearts 1
990 move ah f
1035 draw
1067 ~cursor waste 1
1067 ~pick-up 2H
1099 ~cursor hearts 1
1115 move 2h f
1147 ~cursor waste 1
1147 ~pick-up AC
1179 ~cursor clubs 1
1195 move ac f
1200 check a3a0d73e4720a10c
1240 draw
1285 draw
1330 draw
1362 ~cursor waste 1
1362 ~pick-up TC
1394 ~cursor 1 1
1410 move tc 1
1442 ~cursor waste 1
1442 ~pick-up 6S
1474 ~cursor 7 1
1490 move 6s 7
1500 check 8a1a6fdbe4238760
1522 ~cursor 5 1
1522 ~pick-up 5D
1554 ~cursor 7 1
1570 move 5d 7
1602 ~cursor 6 1
1602 ~pick-up 6D
1634 ~cursor 5 1
1650 move 6d 5
1682 ~cursor 5 2
1682 ~pick-up 7S
1714 ~cursor 3 1
1730 move 7s 3
1775 draw
1800 check e9d7055378986e20
1807 ~cursor waste 1
1807 ~pick-up AD
1839 ~cursor diamonds 1
1855 move ad f
1887 ~cursor 4 1
1887 ~pick-up 2D
1919 ~cursor diamonds 1
1935 move 2d f
1980 draw
2012 ~cursor waste 1
2012 ~pick-up 9H
2044 ~cursor 1 1
2060 move 9h 1
2100 check 6833de141d9bb2d1
2105 draw
2137 ~cursor waste 1
2137 ~pick-up 8C
2169 ~cursor 1 1
2185 move 8c 1
2217 ~cursor 7 3
2217 ~pick-up 7H
2249 ~cursor 1 1
2265 move 7h 1
2297 ~cursor 7 1
2297 ~pick-up 6C
2329 ~cursor 5 1
2345 move 6c 5
2377 ~cursor 6 1
2377 ~pick-up TH
2400 check 796fa7e3cfae0d55
2409 ~cursor 7 1
2425 move th 7
2457 ~cursor 6 1
2457 ~pick-up 4S
2489 ~cursor 1 1
2505 move 4s 1
2537 ~cursor 6 1
2537 ~pick-up 7C
2569 ~cursor 2 1
2585 move 7c 2
2617 ~cursor 6 1
2617 ~pick-up 5H
2649 ~cursor 5 1
2665 move 5h 5
2697 ~cursor 7 2
2697 ~pick-up JS
2700 check 40f6ab610aee0191
2729 ~cursor 6 1
2745 move js 6
2777 ~cursor 4 2
2777 ~pick-up 4H
2809 ~cursor 7 1
2825 move 4h 7
2857 ~cursor 4 1
2857 ~pick-up 5C
2889 ~cursor 3 1
2905 move 5c 3
2937 ~cursor waste 1
2937 ~pick-up 9C
2969 ~cursor 6 1
2985 move 9c 6
3000 check 4744bc7d238929e7
3017 ~cursor 3 4
3017 ~pick-up 8D
3049 ~cursor 6 1
3065 move 8d 6
3097 ~cursor 4 1
3097 ~pick-up QH
3129 ~cursor 3 1
3145 move qh 3
3177 ~cursor 4 1
3177 ~pick-up 4C
3209 ~cursor 5 1
3225 move 4c 5
3257 ~cursor 3 2
3257 ~pick-up KC
3289 ~cursor 4 1
3300 check f7f36897c289b220
3305 move kc 4
3337 ~cursor 3 1
3337 ~pick-up 2S
3369 ~cursor spades 1
3385 move 2s f
3417 ~cursor waste 1
3417 ~pick-up 3S
3449 ~cursor spades 1
3465 move 3s f
3497 ~cursor waste 1
3497 ~pick-up KH
3529 ~cursor 3 1
3545 move kh 3
3577 ~cursor waste 1
3577 ~pick-up 4D
3600 check 6fdd63c98e34885f
3609 ~cursor 6 1
3625 move 4d 6
3657 ~cursor waste 1
3657 ~pick-up 6H
3689 ~cursor 2 1
3705 move 6h 2
3737 ~cursor 7 3
3737 ~pick-up 5S
3769 ~cursor 2 1
3785 move 5s 2
3817 ~cursor waste 1
3817 ~pick-up 3D
3849 ~cursor diamonds 1
3865 move 3d f
3897 ~cursor 5 4
3897 ~pick-up 7D
3900 check d69a39ae3c40722b
3929 ~cursor 7 1
3945 move 7d 7
3977 ~cursor 6 1
3977 ~pick-up 4D
4009 ~cursor diamonds 1
4025 move 4d f
4057 ~cursor 1 1
4057 ~pick-up 4S
4089 ~cursor spades 1
4105 move 4s f
4137 ~cursor 1 1
4137 ~pick-up 5D
4169 ~cursor diamonds 1
4185 move 5d f
4200 check 83d247590e13a09a
4230 draw
4275 draw
4307 ~cursor waste 1
4307 ~pick-up JC
4339 ~cursor 4 1
4355 move jc 4
4387 ~cursor 2 8
4387 ~pick-up TD
4419 ~cursor 4 1
4435 move td 4
4467 ~cursor 2 1
4467 ~pick-up 2C
4499 ~cursor clubs 1
4500 check 2189e5191f3a7448
4515 move 2c f
4547 ~cursor 4 1
4547 ~pick-up 3C
4579 ~cursor clubs 1
4595 move 3c f
4627 ~cursor waste 1
4627 ~pick-up QC
4659 ~cursor 3 1
4675 move qc 3
4707 ~cursor waste 1
4707 ~pick-up 3H
4739 ~cursor hearts 1
4755 move 3h f
4787 ~cursor 4 1
4787 ~pick-up 4H
4800 check 40e1221976298e8a
4819 ~cursor hearts 1
4835 move 4h f
4867 ~cursor 7 1
4867 ~pick-up 4C
4899 ~cursor clubs 1
4915 move 4c f
4947 ~cursor 7 1
4947 ~pick-up 5H
4979 ~cursor hearts 1
4995 move 5h f
5027 ~cursor 4 1
5027 ~pick-up 5S
5059 ~cursor spades 1
5075 move 5s f
5100 check 867577e38e1ac88b
5107 ~cursor 1 1
5107 ~pick-up 6S
5139 ~cursor spades 1
5155 move 6s f
5187 ~cursor 6 1
5187 ~pick-up 5C
5219 ~cursor clubs 1
5235 move 5c f
5267 ~cursor 7 1
5267 ~pick-up 6C
5299 ~cursor clubs 1
5315 move 6c f
5347 ~cursor 4 1
5347 ~pick-up 6H
5379 ~cursor hearts 1
5395 move 6h f
5400 check aa2a790ebfb5bc81
5427 ~cursor 1 1
5427 ~pick-up 7H
5459 ~cursor hearts 1
5475 move 7h f
5507 ~cursor 6 1
5507 ~pick-up 6D
5539 ~cursor diamonds 1
5555 move 6d f
5587 ~cursor 4 1
5587 ~pick-up 7C
5619 ~cursor clubs 1
5635 move 7c f
5667 ~cursor 7 1
5667 ~pick-up 7D
5699 ~cursor diamonds 1
5700 check 9978fbe2b8c39c21
5715 move 7d f
5747 ~cursor 6 1
5747 ~pick-up 7S
5779 ~cursor spades 1
5795 move 7s f
5827 ~cursor 4 1
5827 ~pick-up 8H
5859 ~cursor hearts 1
5875 move 8h f
5907 ~cursor 6 1
5907 ~pick-up 8D
5939 ~cursor diamonds 1
5955 move 8d f
5987 ~cursor 1 1
5987 ~pick-up 8C
6000 check eed9bd3c3f09509e
6019 ~cursor clubs 1
6035 move 8c f
6067 ~cursor 7 1
6067 ~pick-up 8S
6099 ~cursor spades 1
6115 move 8s f
6147 ~cursor 4 1
6147 ~pick-up 9S
6179 ~cursor spades 1
6195 move 9s f
6227 ~cursor 1 1
6227 ~pick-up 9H
6259 ~cursor hearts 1
6275 move 9h f
6300 check 9dae8ee09f0cb528
6307 ~cursor 6 1
6307 ~pick-up 9C
6339 ~cursor clubs 1
6355 move 9c f
6387 ~cursor 6 1
6387 ~pick-up TH
6419 ~cursor hearts 1
6435 move th f
6467 ~cursor waste 1
6467 ~pick-up JH
6499 ~cursor hearts 1
6515 move jh f
6547 ~cursor waste 1
6547 ~pick-up KS
6579 ~cursor 5 1
6595 move ks 5
6600 check 8649980953c13ee0
6610 move 9d f
6625 move tc f
6640 move td f
6655 move ts f
6670 move jd f
6685 move jc f
6700 move js f
6715 move qs f
6730 move qc f
6745 move qh f
6760 move qd f
6775 move kd f
6790 move kh f
6805 move kc f
6820 move ks f
6820 check 2d1616f36cf85f78
7153 check 2d1616f36cf85f78
7153 end
