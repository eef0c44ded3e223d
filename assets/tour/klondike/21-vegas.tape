beepcade 1
game klondike
seed 78039556782
draw 1
scoring vegas
winnable no
deal TS 5H 8S JH 3C 8D QH KS 4D 2C 8H 9C 2D 2S QD 3S 5D TD 5C 9S AS 7H 8C JS TH 6S 6D JD KH 6C JC 9H AD KD 3H AH 9D 4C 6H TC 5S AC 2H 7D 4S 7S 3D QS 4H QC KC 7C
x-contest 1
x-against stage
x-goal won
x-silver undos 5
x-gold undos 0
x-stage vegas
recorder 0.1.0
32 ~cursor 6 1
32 ~pick-up AS
64 ~cursor spades 1
80 move as f
112 ~cursor 3 1
112 ~pick-up 8D
144 ~cursor 6 1
160 move 8d 6
192 ~cursor 1 1
192 ~pick-up TS
224 ~cursor 7 1
240 move ts 7
285 draw
300 check cee20fbdc1d59f6e
317 ~cursor waste 1
317 ~pick-up KH
349 ~cursor 1 1
365 move kh 1
410 draw
455 draw
487 ~cursor waste 1
487 ~pick-up JC
519 ~cursor 5 1
535 move jc 5
580 draw
600 check e6226af0e5ba9499
612 ~cursor waste 1
612 ~pick-up 9H
644 ~cursor 7 1
660 move 9h 7
692 ~cursor 2 1
692 ~pick-up 8S
724 ~cursor 7 1
740 move 8s 7
785 draw
817 ~cursor waste 1
817 ~pick-up AD
849 ~cursor diamonds 1
865 move ad f
900 check 24fae9e0782a391b
910 draw
955 draw
1000 draw
1032 ~cursor waste 1
1032 ~pick-up AH
1064 ~cursor hearts 1
1080 move ah f
1125 draw
1170 draw
1200 check 02355e4ab48c1ec4
1202 ~cursor waste 1
1202 ~pick-up 4C
1234 ~cursor 2 1
1250 move 4c 2
1295 draw
1340 draw
1385 draw
1430 draw
1462 ~cursor waste 1
1462 ~pick-up AC
1494 ~cursor clubs 1
1500 check 15e046375fa3177b
1510 move ac f
1542 ~cursor 4 1
1542 ~pick-up 2C
1574 ~cursor clubs 1
1590 move 2c f
1622 ~cursor 3 1
1622 ~pick-up 3C
1654 ~cursor clubs 1
1670 move 3c f
1702 ~cursor 2 1
1702 ~pick-up 4C
1734 ~cursor clubs 1
1750 move 4c f
1795 draw
1800 check 36e58f0ce84e17f4
1827 ~cursor waste 1
1827 ~pick-up 2H
1859 ~cursor hearts 1
1875 move 2h f
1920 draw
1952 ~cursor waste 1
1952 ~pick-up 7D
1984 ~cursor 7 1
2000 move 7d 7
2045 draw
2077 ~cursor waste 1
2077 ~pick-up 4S
2100 check dfc5d1dc88ce900e
2109 ~cursor 2 1
2125 move 4s 2
2170 draw
2202 ~cursor waste 1
2202 ~pick-up 7S
2234 ~cursor 6 1
2250 move 7s 6
2295 draw
2327 ~cursor waste 1
2327 ~pick-up 3D
2359 ~cursor 2 1
2375 move 3d 2
2400 check faf2caf655c5da43
2420 draw
2452 ~cursor waste 1
2452 ~pick-up QS
2484 ~cursor 1 1
2500 move qs 1
2532 ~cursor 7 5
2532 ~pick-up JD
2564 ~cursor 1 1
2580 move jd 1
2612 ~cursor 7 1
2612 ~pick-up 6D
2644 ~cursor 6 1
2660 move 6d 6
2692 ~cursor 7 1
2692 ~pick-up 6S
2700 check 21437eacf7c2c28b
2724 ~cursor 1 1
2740 move 6s 1
2772 ~cursor 6 4
2772 ~pick-up 9S
2804 ~cursor 7 1
2820 move 9s 7
2852 ~cursor 6 1
2852 ~pick-up 5C
2884 ~cursor clubs 1
2900 move 5c f
2932 ~cursor 7 5
2932 ~pick-up TH
2964 ~cursor 5 1
2980 move th 5
3000 check 0b1fd9c7a3f710f8
3012 ~cursor 6 1
3012 ~pick-up TD
3044 ~cursor 7 1
3060 move td 7
3092 ~cursor 6 1
3092 ~pick-up 5D
3124 ~cursor 1 1
3140 move 5d 1
3172 ~cursor waste 1
3172 ~pick-up 5S
3204 ~cursor 5 1
3220 move 5s 5
3252 ~cursor 4 1
3252 ~pick-up 4D
3284 ~cursor 5 1
3300 move 4d 5
3300 check 7335506d4048c86a
3332 ~cursor 5 9
3332 ~pick-up QD
3364 ~cursor 4 1
3380 move qd 4
3412 ~cursor 5 1
3412 ~pick-up 2S
3444 ~cursor spades 1
3460 move 2s f
3492 ~cursor 5 1
3492 ~pick-up 2D
3524 ~cursor diamonds 1
3540 move 2d f
3572 ~cursor 6 1
3572 ~pick-up 3S
3600 check b19359d74456213c
3604 ~cursor spades 1
3620 move 3s f
3652 ~cursor 2 1
3652 ~pick-up 3D
3684 ~cursor diamonds 1
3700 move 3d f
3732 ~cursor 4 1
3732 ~pick-up 4D
3764 ~cursor diamonds 1
3780 move 4d f
3812 ~cursor 4 9
3812 ~pick-up KS
3844 ~cursor 6 1
3860 move ks 6
3892 ~cursor 5 1
3892 ~pick-up 9C
3900 check 2927ba3d210e1fcb
3924 ~cursor 7 1
3940 move 9c 7
3972 ~cursor 7 3
3972 ~pick-up JS
4004 ~cursor 4 1
4020 move js 4
4052 ~cursor waste 1
4052 ~pick-up TC
4084 ~cursor 3 1
4100 move tc 3
4132 ~cursor 2 1
4132 ~pick-up 4S
4164 ~cursor spades 1
4180 move 4s f
4200 check 15a66bca2534a77e
4212 ~cursor 1 1
4212 ~pick-up 5D
4244 ~cursor diamonds 1
4260 move 5d f
4292 ~cursor 5 1
4292 ~pick-up 8H
4324 ~cursor 4 1
4340 move 8h 4
4372 ~cursor 6 1
4372 ~pick-up 5S
4404 ~cursor spades 1
4420 move 5s f
4452 ~cursor 6 1
4452 ~pick-up 6D
4484 ~cursor diamonds 1
4500 move 6d f
4500 check a19664ec73c8142d
4532 ~cursor waste 1
4532 ~pick-up 6H
4564 ~cursor 6 1
4580 move 6h 6
4612 ~cursor 1 1
4612 ~pick-up 6S
4644 ~cursor spades 1
4660 move 6s f
4692 ~cursor waste 1
4692 ~pick-up 9D
4724 ~cursor 3 1
4740 move 9d 3
4772 ~cursor waste 1
4772 ~pick-up 3H
4800 check 6a5c0333840aff6b
4804 ~cursor hearts 1
4820 move 3h f
4852 ~cursor 7 1
4852 ~pick-up 8C
4884 ~cursor 3 1
4900 move 8c 3
4932 ~cursor 1 1
4932 ~pick-up 7D
4964 ~cursor diamonds 1
4980 move 7d f
5012 ~cursor 7 1
5012 ~pick-up 7H
5044 ~cursor 3 1
5060 move 7h 3
5092 ~cursor waste 1
5092 ~pick-up KD
5100 check e5c8e283895e4968
5124 ~cursor 5 1
5140 move kd 5
5172 ~cursor waste 1
5172 ~pick-up 6C
5204 ~cursor clubs 1
5220 move 6c f
5265 draw
5297 ~cursor waste 1
5297 ~pick-up 4H
5329 ~cursor hearts 1
5345 move 4h f
5377 ~cursor 2 1
5377 ~pick-up 5H
5400 check 693baf8a1da65358
5409 ~cursor hearts 1
5425 move 5h f
5457 ~cursor 6 1
5457 ~pick-up 6H
5489 ~cursor hearts 1
5505 move 6h f
5537 ~cursor 3 1
5537 ~pick-up 7H
5569 ~cursor hearts 1
5585 move 7h f
5617 ~cursor 6 1
5617 ~pick-up 7S
5649 ~cursor spades 1
5665 move 7s f
5697 ~cursor 1 1
5697 ~pick-up 8S
5700 check 75b737e04b3593d4
5729 ~cursor spades 1
5745 move 8s f
5777 ~cursor 4 1
5777 ~pick-up 8H
5809 ~cursor hearts 1
5825 move 8h f
5857 ~cursor 1 1
5857 ~pick-up 9H
5889 ~cursor hearts 1
5905 move 9h f
5937 ~cursor 6 1
5937 ~pick-up 8D
5969 ~cursor diamonds 1
5985 move 8d f
6000 check f6a00c1fe59ddb09
6017 ~cursor 6 1
6017 ~pick-up 9S
6049 ~cursor spades 1
6065 move 9s f
6097 ~cursor 6 1
6097 ~pick-up TH
6129 ~cursor hearts 1
6145 move th f
6177 ~cursor 1 1
6177 ~pick-up TS
6209 ~cursor spades 1
6225 move ts f
6270 draw
6300 check bbb46601280e66cc
6302 ~cursor waste 1
6302 ~pick-up QC
6334 ~cursor 5 1
6350 move qc 5
6365 draw
6380 draw
6395 move 7c f
6410 move 8c f
6425 move 9d f
6440 move 9c f
6455 move tc f
6470 move td f
6485 move jd f
6500 move jh f
6515 move js f
6530 move jc f
6545 move qs f
6560 move qh f
6575 move qc f
6590 move qd f
6600 check 60a57f08af144056
6605 move kh f
6620 move kd f
6635 move ks f
6650 move kc f
6650 check c0982d6c2cc1ee4c
6983 check c0982d6c2cc1ee4c
6983 end
