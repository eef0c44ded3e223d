beepcade 1
game klondike
seed 7
draw 3
scoring none
winnable any
deal 6D 3S 7S TD AD 4C 9D 5H 9S TH 5C AH AS KS QC 2S 7D JD 6H 5S TC JS 2H 2C 6C KC 6S 4S AC 9C QH 8H 3H QS TS 2D 4H 3C 8D JC 9H 7H 3D JH QD 8C 8S 4D KH 7C KD 5D
recorder 0.1.0
0 assist autopilot
20 move 6d 2
40 draw
60 draw
80 draw
100 draw
120 draw
140 move 3d 7
160 draw
180 draw
200 move kh 1
220 move qc 1
240 draw
260 draw
280 draw
300 move qh 5
300 check e60306c3bfcf917b
320 draw
340 draw
360 draw
380 move jc 5
400 move th 5
420 move 9s 5
440 move 4s 4
460 move 5h 7
480 move 9d 6
500 move ks 4
520 move as f
540 move ah f
560 draw
580 move jh 1
600 move tc 1
600 check f5ff8484d5fa60e9
620 move 5s 2
640 move 5c 6
660 draw
680 move 8s 1
700 draw
720 draw
740 draw
760 draw
780 move 8h 4
800 draw
820 draw
840 draw
860 move 7h 1
880 move 6s 1
900 move kc 5
900 check 4c99e80c0c53f6ed
920 draw
940 move 4d 2
960 draw
980 move 5d 7
1000 move 4c 7
1020 move ad f
1040 move 7s 4
1060 draw
1080 draw
1100 move 3h 7
1120 move 9c 3
1140 draw
1160 move 2d f
1180 draw
1200 move 8d 3
1200 check 5dac2a995bd100cc
1220 move 3c 4
1240 move 4h 6
1260 move 3s 6
1280 draw
1300 draw
1320 move kd 2
1340 move 7c 3
1360 move 6h 3
1380 draw
1400 draw
1420 move ts 6
1440 move qs 2
1460 move jd 2
1480 move 6c 6
1500 move ac f
1500 check b4b0f828b4bdbcd6
1520 move 2c f
1540 move 3c f
1560 move 3d f
1580 move 2h f
1600 move 3h 1
1620 move 4c f
1640 move 3h f
1660 move 4d f
1680 move 4h 4
1700 move 5c f
1720 move 5d f
1740 move 6c f
1760 move 5s 3
1780 move 6d f
1800 move 7d f
1800 check 970d1a28019b909c
1807 move 2s f
1814 move 3s f
1821 move 4s f
1828 move 4h f
1835 move 5h f
1842 move 5s f
1849 move 6s f
1856 move 6h f
1863 move 7h f
1870 move 7c f
1877 move 7s f
1884 move 8s f
1891 move 8d f
1898 move 8h f
1905 move 9d f
1912 move 9s f
1919 move ts f
1926 move js f
1933 draw
1940 move 8c f
1947 move 9c f
1954 move tc f
1961 move td f
1968 move jd f
1975 move qs f
1982 move qd f
1989 move 9h f
1996 move th f
2003 move jh f
2010 move jc f
2017 move qc f
2024 move qh f
2031 move kh f
2038 move kd f
2045 move ks f
2052 move kc f
2052 check 3b6fd2ac1e65302b
2593 check 3b6fd2ac1e65302b
2593 end
