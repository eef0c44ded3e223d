beepcade 1
game klondike
seed 29659733318
draw 1
scoring none
winnable no
deal 6H JD KC 7C JC 2S 7S QD AD 5S TC 4C JS 6S 8D 9D 7H 9C AC TD 4D 2H AH 3C 5D 3S 9H 2D JH 5H 4H 2C 6C 7D 8H 4S TH QS QC 8S AS QH KS 3H 5C 3D 6D TS KH KD 9S 8C
x-contest 1
x-against stage
x-goal won
x-silver passes 2
x-gold passes 1, undos 0
x-stage one-pass
recorder 0.1.0
40 ~cursor 6 1
40 ~pick-up 4D
80 ~cursor 4 1
104 move 4d 4
144 ~cursor 4 2
144 ~pick-up 5S
184 ~cursor 1 1
208 move 5s 1
248 ~cursor 4 1
248 ~pick-up AD
288 ~cursor diamonds 1
300 check 51d3cd4e49948b23
312 move ad f
352 ~cursor 7 1
352 ~pick-up 2D
392 ~cursor diamonds 1
416 move 2d f
456 ~cursor 4 1
456 ~pick-up QD
496 ~cursor 2 1
520 move qd 2
560 ~cursor 1 3
560 ~pick-up 6H
600 ~cursor 4 1
600 check 0a83899d59c54b5f
624 move 6h 4
664 ~cursor 2 2
664 ~pick-up KC
704 ~cursor 1 1
728 move kc 1
768 ~cursor 4 4
768 ~pick-up 7S
808 ~cursor 5 1
832 move 7s 5
885 draw
900 check 07ddda5769dfa6c3
938 draw
991 draw
1044 draw
1097 draw
1150 draw
1200 check b3bb0db390fd5b06
1203 draw
1256 draw
1309 draw
1362 draw
1415 draw
1468 draw
1500 check 6665f7bcb3622c7e
1508 ~cursor waste 1
1508 ~pick-up 8S
1548 ~cursor 7 1
1572 move 8s 7
1625 draw
1665 ~cursor waste 1
1665 ~pick-up AS
1705 ~cursor spades 1
1729 move as f
1769 ~cursor 3 1
1769 ~pick-up 2S
1800 check ab37e5a3b3510f70
1809 ~cursor spades 1
1833 move 2s f
1873 ~cursor 6 1
1873 ~pick-up TD
1913 ~cursor 3 1
1937 move td 3
1977 ~cursor 6 1
1977 ~pick-up AC
2017 ~cursor clubs 1
2041 move ac f
2081 ~cursor 5 5
2081 ~pick-up 8D
2100 check 97080a95ce02fcad
2121 ~cursor 6 1
2145 move 8d 6
2185 ~cursor 6 6
2185 ~pick-up 9C
2225 ~cursor 3 1
2249 move 9c 3
2289 ~cursor 5 1
2289 ~pick-up 6S
2329 ~cursor 6 1
2353 move 6s 6
2393 ~cursor 5 1
2393 ~pick-up JS
2400 check fb6c0fb2e9c4d380
2433 ~cursor 1 1
2457 move js 1
2497 ~cursor 6 2
2497 ~pick-up 7H
2537 ~cursor 7 1
2561 move 7h 7
2614 draw
2667 draw
2700 check 05fab64fe8d12d10
2707 ~cursor waste 1
2707 ~pick-up KS
2747 ~cursor 4 1
2771 move ks 4
2811 ~cursor waste 1
2811 ~pick-up QH
2851 ~cursor 4 1
2875 move qh 4
2915 ~cursor 3 8
2915 ~pick-up JC
2955 ~cursor 4 1
2979 move jc 4
3000 check 43ba5a5f880ff553
3032 draw
3072 ~cursor waste 1
3072 ~pick-up 3H
3112 ~cursor 5 1
3136 move 3h 5
3189 draw
3242 draw
3282 ~cursor waste 1
3282 ~pick-up 3D
3300 check 7079129b464a7935
3322 ~cursor diamonds 1
3346 move 3d f
3386 ~cursor 4 1
3386 ~pick-up 4D
3426 ~cursor diamonds 1
3450 move 4d f
3503 draw
3543 ~cursor waste 1
3543 ~pick-up 6D
3583 ~cursor 3 1
3600 check 1c8d9ac9db286ea1
3607 move 6d 3
3647 ~cursor waste 1
3647 ~pick-up 5C
3687 ~cursor 3 1
3711 move 5c 3
3764 draw
3804 ~cursor waste 1
3804 ~pick-up TS
3844 ~cursor 2 1
3868 move ts 2
3900 check fe79946221e58b71
3908 ~cursor 7 4
3908 ~pick-up 9H
3948 ~cursor 2 1
3972 move 9h 2
4012 ~cursor 7 1
4012 ~pick-up 3S
4052 ~cursor spades 1
4076 move 3s f
4116 ~cursor 7 1
4116 ~pick-up 5D
4156 ~cursor 2 1
4180 move 5d 2
4200 check ed73caecfa1ab8d3
4220 ~cursor 5 2
4220 ~pick-up 4C
4260 ~cursor 2 1
4284 move 4c 2
4324 ~cursor 6 1
4324 ~pick-up 9D
4364 ~cursor 5 1
4388 move 9d 5
4441 draw
4481 ~cursor waste 1
4481 ~pick-up KH
4500 check faa9830490a0b3f0
4521 ~cursor 6 1
4545 move kh 6
4585 ~cursor waste 1
4585 ~pick-up QC
4625 ~cursor 6 1
4649 move qc 6
4689 ~cursor 2 9
4689 ~pick-up JD
4729 ~cursor 6 1
4753 move jd 6
4800 check 1ec06838f1f0cd03
4806 draw
4846 ~cursor waste 1
4846 ~pick-up KD
4886 ~cursor 2 1
4910 move kd 2
4950 ~cursor waste 1
4950 ~pick-up QS
4990 ~cursor 2 1
5014 move qs 2
5054 ~cursor waste 1
5054 ~pick-up TH
5094 ~cursor 1 1
5100 check adf545d3ac7251f4
5118 move th 1
5158 ~cursor waste 1
5158 ~pick-up 4S
5198 ~cursor spades 1
5222 move 4s f
5262 ~cursor 4 1
5262 ~pick-up 5S
5302 ~cursor spades 1
5326 move 5s f
5379 draw
5400 check bb5ad7d70004dbbb
5419 ~cursor waste 1
5419 ~pick-up 9S
5459 ~cursor 1 1
5483 move 9s 1
5523 ~cursor waste 1
5523 ~pick-up 8H
5563 ~cursor 1 1
5587 move 8h 1
5627 ~cursor 3 3
5627 ~pick-up 7C
5667 ~cursor 1 1
5691 move 7c 1
5700 check ec4aa941628fae94
5744 draw
5784 ~cursor waste 1
5784 ~pick-up 8C
5824 ~cursor 5 1
5848 move 8c 5
5888 ~cursor waste 1
5888 ~pick-up 7D
5928 ~cursor 5 1
5952 move 7d 5
5992 ~cursor waste 1
5992 ~pick-up 6C
6000 check 925a8d4af0346a37
6032 ~cursor 5 1
6056 move 6c 5
6096 ~cursor waste 1
6096 ~pick-up 2C
6136 ~cursor clubs 1
6160 move 2c f
6200 ~cursor 7 1
6200 ~pick-up 3C
6240 ~cursor clubs 1
6264 move 3c f
6300 check b61950e99c167dc5
6304 ~cursor 7 1
6304 ~pick-up AH
6344 ~cursor hearts 1
6368 move ah f
6383 move 2h f
6398 move 3h f
6413 move 4c f
6428 move 4h f
6443 move 5c f
6458 move 5d f
6473 move 5h f
6488 move 6d f
6503 move 6h f
6518 move 6c f
6533 move 6s f
6548 move 7c f
6563 move 7s f
6578 move 7d f
6593 move 7h f
6600 check 562710e07b01823f
6608 move 8h f
6623 move 8d f
6638 move 8c f
6653 move 8s f
6668 move 9s f
6683 move 9c f
6698 move 9d f
6713 move 9h f
6728 move th f
6743 move td f
6758 move tc f
6773 move ts f
6788 move js f
6803 move jc f
6818 move jd f
6833 move jh f
6848 move qd f
6863 move qs f
6878 move qh f
6893 move qc f
6900 check f3a05498c1cc6c77
6908 move kc f
6923 move kd f
6938 move ks f
6953 move kh f
6953 check 2f1d956ef9eb8021
7286 check 2f1d956ef9eb8021
7286 end
