beepcade 1
game klondike
seed 5
draw 1
scoring standard
winnable easy
deal 5S TC 8S 6D 9D QS AC 2H 5H 2S 2C 2D TH JC 3H 4C 9H 9S 8C 5C 8D 6H QD 4D TS KC JD AD AH 7C AS QH 7H QC 7S JS 6C 3S KH 7D TD 8H 5D KD 9C 4H KS 3D 6S 4S JH 3C
recorder 0.1.0
0 assist autopilot
20 move ad f
40 draw
60 move ah f
80 draw
100 draw
120 move as f
140 move 2s f
160 move jd 3
180 draw
200 move qh 7
220 draw
240 move 7h 2
260 draw
280 draw
300 draw
300 check 50cbddc9ef5794f3
320 draw
340 move 6c 2
360 move 5h 2
380 move 2h f
400 move ac f
420 move 3h f
440 move jc 7
460 move th 7
480 move 2d f
500 move 2c f
520 draw
540 move 3s f
560 move kc 4
580 move ts 3
600 move 4d 1
600 check 0be0c2f908738e6f
620 move js 7
640 move 7s 6
660 draw
680 move kh 5
700 move qs 5
720 move 9d 5
740 move 6d 6
760 move 5s 6
780 move 8s 5
800 draw
820 draw
840 move td 7
860 draw
880 draw
900 draw
900 check 26316473c18708b1
920 move kd 1
940 draw
960 draw
980 move 4h f
1000 move 9c 4
1020 draw
1040 move ks 3
1060 move qd 3
1080 draw
1100 move 3d f
1120 move 4d f
1140 move 5d f
1160 move 8h 4
1180 move 5s 7
1200 move 6d f
1200 check c3d4da80f671c309
1220 move 7d f
1240 move 7s 4
1260 move 8d f
1280 draw
1300 draw
1320 move 4s f
1340 move 5s f
1360 move 6s f
1380 move 5c 7
1400 move qc 1
1420 move 7s f
1440 move 7h 6
1460 move 8s f
1480 move 8c 5
1500 move 9s f
1500 check c4a96a8d36658da1
1520 move 7c 4
1540 move 9h 2
1547 move 5h f
1554 draw
1561 draw
1568 move 3c f
1575 move 4c f
1582 move 5c f
1589 move 6c f
1596 move 6h f
1603 move 7c f
1610 move 7h f
1617 move 8h f
1624 move 8c f
1631 move 9h f
1638 move 9c f
1645 move 9d f
1652 move tc f
1659 move td f
1666 move th f
1673 move ts f
1680 move js f
1687 move jc f
1694 move jd f
1701 move jh f
1708 move qc f
1715 move qd f
1722 move qh f
1729 move qs f
1736 move kd f
1743 move ks f
1750 move kc f
1757 move kh f
1757 check f391ca50be97c735
2298 check f391ca50be97c735
2298 end
