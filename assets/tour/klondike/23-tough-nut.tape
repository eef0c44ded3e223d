beepcade 1
game klondike
seed 22723837679
draw 3
scoring standard
winnable no
deal 7D 5D 8H KC 3H 4S 9D 4C QD 2S 5H 8D TC JC TD KD AS JS 2C 9H 4H 8S 8C QH 6D 6S AD 7C JH 6H 9C 5S KH 3D AC 7S 9S AH 3S TH JD QS 7H KS 4D QC TS 2D 6C 5C 3C 2H
x-contest 1
x-against stage
x-goal won
x-silver score 550
x-gold score 650, undos 0
x-stage tough-nut
recorder 0.1.0
36 ~cursor 7 1
36 ~pick-up 7C
72 ~cursor 2 1
92 move 7c 2
128 ~cursor 7 1
128 ~pick-up AD
164 ~cursor diamonds 1
184 move ad f
220 ~cursor 7 1
220 ~pick-up 6S
256 ~cursor 1 1
276 move 6s 1
300 check 637dedf13e7fc840
312 ~cursor 7 1
312 ~pick-up 6D
348 ~cursor 2 1
368 move 6d 2
417 draw
453 ~cursor waste 1
453 ~pick-up 9C
489 ~cursor 5 1
509 move 9c 5
545 ~cursor 2 3
545 ~pick-up 8H
581 ~cursor 5 1
600 check bd06bd122d16648d
601 move 8h 5
637 ~cursor 3 1
637 ~pick-up 4S
673 ~cursor 2 1
693 move 4s 2
729 ~cursor 4 1
729 ~pick-up 2S
765 ~cursor 3 1
785 move 2s 3
821 ~cursor 3 2
821 ~pick-up 3H
857 ~cursor 2 1
877 move 3h 2
900 check 2f2f0eb8531b920b
913 ~cursor 4 1
913 ~pick-up QD
949 ~cursor 3 1
969 move qd 3
1005 ~cursor 2 4
1005 ~pick-up 5D
1041 ~cursor 1 1
1061 move 5d 1
1110 draw
1146 ~cursor waste 1
1146 ~pick-up 3D
1182 ~cursor 4 1
1200 check 6f6668029f8f14a5
1202 move 3d 4
1238 ~cursor waste 1
1238 ~pick-up KH
1274 ~cursor 2 1
1294 move kh 2
1330 ~cursor waste 1
1330 ~pick-up 5S
1366 ~cursor 5 1
1386 move 5s 5
1422 ~cursor 6 1
1422 ~pick-up 4H
1458 ~cursor 5 1
1478 move 4h 5
1500 check 594ad92891b31b47
1527 draw
1576 draw
1625 draw
1674 draw
1710 ~cursor waste 1
1710 ~pick-up QC
1746 ~cursor 2 1
1766 move qc 2
1800 check 3d91f8df5c1f9531
1815 draw
1864 draw
1913 draw
1962 draw
1998 ~cursor waste 1
1998 ~pick-up AC
2034 ~cursor clubs 1
2054 move ac f
2100 check 99cd0b5b4678d037
2103 draw
2139 ~cursor waste 1
2139 ~pick-up AH
2175 ~cursor hearts 1
2195 move ah f
2244 draw
2280 ~cursor waste 1
2280 ~pick-up JD
2316 ~cursor 2 1
2336 move jd 2
2385 draw
2400 check ef4685ecad384c6f
2434 draw
2470 ~cursor waste 1
2470 ~pick-up 2D
2506 ~cursor diamonds 1
2526 move 2d f
2562 ~cursor waste 1
2562 ~pick-up TS
2598 ~cursor 2 1
2618 move ts 2
2654 ~cursor 6 1
2654 ~pick-up 9H
2690 ~cursor 2 1
2700 check b14009947b64d8f5
2710 move 9h 2
2746 ~cursor 6 1
2746 ~pick-up 2C
2782 ~cursor clubs 1
2802 move 2c f
2838 ~cursor 6 1
2838 ~pick-up JS
2874 ~cursor 3 1
2894 move js 3
2930 ~cursor 6 1
2930 ~pick-up AS
2966 ~cursor spades 1
2986 move as f
3000 check a9bc8f9f0ead85d3
3022 ~cursor 1 1
3022 ~pick-up 2S
3058 ~cursor spades 1
3078 move 2s f
3114 ~cursor 4 1
3114 ~pick-up 3D
3150 ~cursor diamonds 1
3170 move 3d f
3206 ~cursor 5 7
3206 ~pick-up TD
3242 ~cursor 3 1
3262 move td 3
3298 ~cursor 5 1
3298 ~pick-up JC
3300 check ba5eeb47d780d430
3334 ~cursor 7 1
3354 move jc 7
3390 ~cursor waste 1
3390 ~pick-up 4D
3426 ~cursor diamonds 1
3446 move 4d f
3495 draw
3531 ~cursor waste 1
3531 ~pick-up 3C
3567 ~cursor clubs 1
3587 move 3c f
3600 check de487c4065b26bf5
3623 ~cursor 4 1
3623 ~pick-up 4C
3659 ~cursor clubs 1
3679 move 4c f
3715 ~cursor 4 1
3715 ~pick-up 9D
3751 ~cursor 5 1
3771 move 9d 5
3807 ~cursor waste 1
3807 ~pick-up 5C
3843 ~cursor clubs 1
3863 move 5c f
3899 ~cursor waste 1
3899 ~pick-up 6C
3900 check 50b41ce99fc19254
3935 ~cursor clubs 1
3955 move 6c f
3991 ~cursor waste 1
3991 ~pick-up KS
4027 ~cursor 4 1
4047 move ks 4
4083 ~cursor 7 2
4083 ~pick-up QH
4119 ~cursor 4 1
4139 move qh 4
4175 ~cursor 7 1
4175 ~pick-up 8C
4200 check 94fe224578dc501b
4211 ~cursor 2 1
4231 move 8c 2
4267 ~cursor waste 1
4267 ~pick-up 7H
4303 ~cursor 2 1
4323 move 7h 2
4359 ~cursor 7 1
4359 ~pick-up 8S
4395 ~cursor 5 1
4415 move 8s 5
4451 ~cursor waste 1
4451 ~pick-up QS
4487 ~cursor 6 1
4500 check fe861f3f05697218
4507 move qs 6
4543 ~cursor waste 1
4543 ~pick-up TH
4579 ~cursor 4 1
4599 move th 4
4635 ~cursor waste 1
4635 ~pick-up 3S
4671 ~cursor spades 1
4691 move 3s f
4727 ~cursor waste 1
4727 ~pick-up 9S
4763 ~cursor 4 1
4783 move 9s 4
4800 check 57e7cb9e4f0e1950
4819 ~cursor 1 5
4819 ~pick-up 7D
4855 ~cursor 5 1
4875 move 7d 5
4924 draw
4960 ~cursor waste 1
4960 ~pick-up 2H
4996 ~cursor hearts 1
5016 move 2h f
5052 ~cursor 5 1
5052 ~pick-up 3H
5088 ~cursor hearts 1
5100 check e40e52c93b129438
5108 move 3h f
5144 ~cursor 5 1
5144 ~pick-up 4S
5180 ~cursor spades 1
5200 move 4s f
5236 ~cursor 3 1
5236 ~pick-up 4H
5272 ~cursor hearts 1
5292 move 4h f
5328 ~cursor 5 1
5328 ~pick-up 5D
5364 ~cursor diamonds 1
5384 move 5d f
5400 check 6bf155c7464711b6
5420 ~cursor 3 1
5420 ~pick-up 5S
5456 ~cursor spades 1
5476 move 5s f
5512 ~cursor 3 1
5512 ~pick-up 6D
5548 ~cursor diamonds 1
5568 move 6d f
5604 ~cursor 5 1
5604 ~pick-up 6S
5640 ~cursor spades 1
5660 move 6s f
5696 ~cursor 5 1
5696 ~pick-up 7D
5700 check aa79ef50e464d6e8
5732 ~cursor diamonds 1
5752 move 7d f
5788 ~cursor waste 1
5788 ~pick-up 7S
5824 ~cursor spades 1
5844 move 7s f
5880 ~cursor waste 1
5880 ~pick-up 6H
5916 ~cursor 3 1
5936 move 6h 3
5972 ~cursor 5 1
5972 ~pick-up 8S
6000 check c470ab96a385b724
6008 ~cursor spades 1
6028 move 8s f
6064 ~cursor 4 1
6064 ~pick-up 9S
6100 ~cursor spades 1
6120 move 9s f
6156 ~cursor waste 1
6156 ~pick-up JH
6192 ~cursor 6 1
6212 move jh 6
6248 ~cursor 5 2
6248 ~pick-up TC
6284 ~cursor 6 1
6300 check 49bbf8b359d23cc5
6304 move tc 6
6340 ~cursor 5 1
6340 ~pick-up 8D
6376 ~cursor diamonds 1
6396 move 8d f
6411 move 5h f
6426 move 6h f
6441 move 7h f
6456 move 7c f
6471 move 8c f
6486 move 8h f
6501 move 9h f
6516 move 9c f
6531 move 9d f
6546 move ts f
6561 move td f
6576 move th f
6591 move tc f
6600 check adabad30904d679b
6606 move jd f
6621 move js f
6636 move jc f
6651 move jh f
6666 move qc f
6681 move qd f
6696 move qh f
6711 move qs f
6726 move kh f
6741 move kc f
6756 move ks f
6771 move kd f
6771 check c01bb3b7349bd5c7
7104 check c01bb3b7349bd5c7
7104 end
