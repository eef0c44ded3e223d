beepcade 1
game klondike
seed 6
draw 3
scoring vegas
winnable any
deal QS KD TH 7H 2H TC 5H TS 3D 3C 4C QH QC 8D 8S AH AS JH 6S 4D 7C JC 5D 6C 5C KH 5S JD 2S 6D 9H 7D 7S AD JS AC 2D 3S 9C 4H QD KC 6H 8H 8C 3H KS 9D TD 9S 4S 2C
recorder 0.1.0
0 assist autopilot
20 draw
40 move 9h 3
60 draw
80 move ad f
100 draw
120 move 2d f
140 move ac f
160 move 8s 3
180 move 7c 5
200 move 3c 6
220 move 3d f
240 move jd 1
260 draw
280 move 4h 7
300 move 3c 7
300 check c7786acdc703dc25
320 move 4d f
340 move 9c 2
360 move tc 1
380 move 8d 2
400 move 2h 7
420 move 6s 3
440 move ts 6
460 move 5h 3
480 move jh 5
500 move as f
520 move ah f
540 move 2h f
560 draw
580 move 6h 2
600 move kc 4
600 check 03d150458fcdc186
620 draw
640 move 3h f
660 move 5s 2
680 move qc 7
700 move qh 4
720 move 4c 3
740 move kh 5
760 draw
780 draw
800 move 2c f
820 move 3c f
840 move 4c f
860 move 5c f
880 move 6c f
900 move 5d f
900 check 135a6abd67ff00e3
920 move th 7
940 move qs 2
960 move 4h f
980 move 5h f
1000 draw
1020 draw
1040 move 7d 2
1060 move 6d f
1080 move 2s f
1100 draw
1120 move 3s f
1140 move js 4
1160 move 7d f
1180 draw
1200 draw
1200 check 007cf644ac54f074
1220 move td 4
1240 draw
1260 move 4s f
1280 move 5s f
1300 move 6s f
1320 move 6h f
1340 move 7c f
1360 move 8d f
1380 move 7h f
1400 move 9s 4
1420 move 9d f
1440 move ks 1
1460 move 8c f
1480 move 9c f
1500 move 8h f
1500 check a4ad499014efcf11
1520 move 9h 5
1540 move tc f
1560 move 9s 7
1567 move td f
1574 move jd f
1581 move qd f
1588 move 7s f
1595 move 8s f
1602 move 9h f
1609 move 9s f
1616 move ts f
1623 move th f
1630 move js f
1637 move jh f
1644 move jc f
1651 move qs f
1658 move qh f
1665 move qc f
1672 move ks f
1679 move kd f
1686 move kc f
1693 move kh f
1693 check 543aa5b4206d5891
2234 check 543aa5b4206d5891
2234 end
