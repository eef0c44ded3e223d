beepcade 1
game klondike
seed 60018495846
draw 3
scoring standard
winnable no
deal 8D 3H 4S 5C JD 3S AD KS 9S 8S TD KC KD 2H 4H 2C 7H 7S 2S AC 7C 4D 4C 6S 6D TC 8H AH 2D 8C QD 5H 5S 6H 3C JH TH JS TS QC JC 9D 3D 6C AS 7D 9H 9C QH KH QS 5D
x-contest 1
x-against stage
x-goal won
x-silver score 600
x-gold score 670, undos 0
x-stage real-thing
recorder 0.1.0
40 ~cursor 7 1
40 ~pick-up AH
80 ~cursor hearts 1
104 move ah f
144 ~cursor 6 1
144 ~pick-up 7C
184 ~cursor 7 1
208 move 7c 7
248 ~cursor 6 1
248 ~pick-up AC
288 ~cursor clubs 1
300 check f13308a218cb55b1
312 move ac f
352 ~cursor 3 1
352 ~pick-up 3S
392 ~cursor 5 1
416 move 3s 5
469 draw
522 draw
562 ~cursor waste 1
562 ~pick-up 6H
600 check 32510223183896b5
602 ~cursor 7 1
626 move 6h 7
666 ~cursor waste 1
666 ~pick-up 5S
706 ~cursor 7 1
730 move 5s 7
770 ~cursor 5 2
770 ~pick-up 4H
810 ~cursor 7 1
834 move 4h 7
874 ~cursor 5 1
874 ~pick-up 2H
900 check 4c90f03886b3253d
914 ~cursor hearts 1
938 move 2h f
991 draw
1044 draw
1084 ~cursor waste 1
1084 ~pick-up QC
1124 ~cursor 5 1
1148 move qc 5
1188 ~cursor 3 1
1188 ~pick-up JD
1200 check 826c89b29d12334a
1228 ~cursor 5 1
1252 move jd 5
1292 ~cursor waste 1
1292 ~pick-up TS
1332 ~cursor 5 1
1356 move ts 5
1409 draw
1462 draw
1500 check a00a44c09331bef8
1502 ~cursor waste 1
1502 ~pick-up 7D
1542 ~cursor 4 1
1566 move 7d 4
1606 ~cursor waste 1
1606 ~pick-up AS
1646 ~cursor spades 1
1670 move as f
1710 ~cursor 6 1
1710 ~pick-up 2S
1750 ~cursor spades 1
1774 move 2s f
1800 check 65c00e24c70829aa
1814 ~cursor 6 1
1814 ~pick-up 7S
1854 ~cursor 1 1
1878 move 7s 1
1918 ~cursor waste 1
1918 ~pick-up 6C
1958 ~cursor 6 1
1982 move 6c 6
2022 ~cursor waste 1
2022 ~pick-up 3D
2062 ~cursor 2 1
2086 move 3d 2
2100 check 20f8e9744254af32
2126 ~cursor waste 1
2126 ~pick-up 9D
2166 ~cursor 5 1
2190 move 9d 5
2230 ~cursor 4 2
2230 ~pick-up 8S
2270 ~cursor 5 1
2294 move 8s 5
2334 ~cursor 1 2
2334 ~pick-up 8D
2374 ~cursor 4 1
2398 move 8d 4
2400 check 749e3d52e01ad1d3
2438 ~cursor 5 7
2438 ~pick-up KD
2478 ~cursor 1 1
2502 move kd 1
2542 ~cursor 7 1
2542 ~pick-up 3S
2582 ~cursor spades 1
2606 move 3s f
2659 draw
2699 ~cursor waste 1
2699 ~pick-up QH
2700 check 724317c4cb816a8c
2739 ~cursor 5 1
2763 move qh 5
2816 draw
2856 ~cursor waste 1
2856 ~pick-up 5D
2896 ~cursor 6 1
2920 move 5d 6
2960 ~cursor 2 2
2960 ~pick-up 4S
3000 ~cursor 6 1
3000 check 3f09a001b70b9565
3024 move 4s 6
3064 ~cursor 2 1
3064 ~pick-up 3H
3104 ~cursor hearts 1
3128 move 3h f
3168 ~cursor 5 2
3168 ~pick-up KC
3208 ~cursor 2 1
3232 move kc 2
3272 ~cursor 4 3
3272 ~pick-up 9S
3300 check 4c6f56ba9c4c9370
3312 ~cursor 5 1
3336 move 9s 5
3389 draw
3442 draw
3482 ~cursor waste 1
3482 ~pick-up QD
3522 ~cursor 4 1
3546 move qd 4
3599 draw
3600 check c09d266f3964c66a
3652 draw
3692 ~cursor waste 1
3692 ~pick-up JC
3732 ~cursor 2 1
3756 move jc 2
3796 ~cursor 5 4
3796 ~pick-up TD
3836 ~cursor 2 1
3860 move td 2
3900 ~cursor 4 2
3900 ~pick-up KS
3900 check 439355d7965fb63c
3940 ~cursor 5 1
3964 move ks 5
4004 ~cursor 4 1
4004 ~pick-up AD
4044 ~cursor diamonds 1
4068 move ad f
4108 ~cursor waste 1
4108 ~pick-up JS
4148 ~cursor 5 1
4172 move js 5
4200 check aca9d4440a58d408
4212 ~cursor waste 1
4212 ~pick-up TH
4252 ~cursor 5 1
4276 move th 5
4329 draw
4369 ~cursor waste 1
4369 ~pick-up KH
4409 ~cursor 4 1
4433 move kh 4
4473 ~cursor waste 1
4473 ~pick-up 9C
4500 check 1d1234dcb5b9f531
4513 ~cursor 5 1
4537 move 9c 5
4577 ~cursor 7 5
4577 ~pick-up 8H
4617 ~cursor 5 1
4641 move 8h 5
4681 ~cursor waste 1
4681 ~pick-up 9H
4721 ~cursor 7 1
4745 move 9h 7
4798 draw
4800 check 34930e466ead9f0a
4838 ~cursor waste 1
4838 ~pick-up QS
4878 ~cursor 4 1
4902 move qs 4
4942 ~cursor waste 1
4942 ~pick-up JH
4982 ~cursor 4 1
5006 move jh 4
5046 ~cursor 7 2
5046 ~pick-up TC
5086 ~cursor 4 1
5100 check e99174f05368159a
5110 move tc 4
5150 ~cursor 7 1
5150 ~pick-up 6D
5190 ~cursor 2 1
5214 move 6d 2
5254 ~cursor 7 1
5254 ~pick-up 6S
5294 ~cursor 1 1
5318 move 6s 1
5358 ~cursor waste 1
5358 ~pick-up 3C
5398 ~cursor 5 1
5400 check 09c6a38f0e97b67b
5422 move 3c 5
5462 ~cursor waste 1
5462 ~pick-up 5H
5502 ~cursor 1 1
5526 move 5h 1
5566 ~cursor 7 1
5566 ~pick-up 4C
5606 ~cursor 1 1
5630 move 4c 1
5670 ~cursor waste 1
5670 ~pick-up 8C
5700 check 41aa8ee9947b3d59
5710 ~cursor 4 1
5734 move 8c 4
5774 ~cursor waste 1
5774 ~pick-up 2D
5814 ~cursor diamonds 1
5838 move 2d f
5878 ~cursor 6 1
5878 ~pick-up 3D
5918 ~cursor diamonds 1
5942 move 3d f
5982 ~cursor 6 1
5982 ~pick-up 4S
6000 check a1f54b8a1d7a46f0
6022 ~cursor spades 1
6046 move 4s f
6086 ~cursor 6 3
6086 ~pick-up 7H
6126 ~cursor 4 1
6150 move 7h 4
6165 move 2c f
6180 move 3c f
6195 move 4c f
6210 move 4h f
6225 move 4d f
6240 move 5h f
6255 move 5c f
6270 move 5d f
6285 move 5s f
6300 move 6s f
6300 check be8ac8dc72cbf860
6315 move 6d f
6330 move 6c f
6345 move 6h f
6360 move 7d f
6375 move 7s f
6390 move 7h f
6405 move 7c f
6420 move 8s f
6435 move 8d f
6450 move 8c f
6465 move 8h f
6480 move 9d f
6495 move 9s f
6510 move 9h f
6525 move 9c f
6540 move ts f
6555 move td f
6570 move tc f
6585 move th f
6600 move jd f
6600 check 219fb1401f3122ac
6615 move jc f
6630 move jh f
6645 move js f
6660 move qc f
6675 move qh f
6690 move qs f
6705 move qd f
6720 move kd f
6735 move kc f
6750 move kh f
6765 move ks f
6765 check 475659385b623382
7098 check 475659385b623382
7098 end
