beepcade 1
game klondike
seed 42134115396
draw 1
scoring none
winnable no
table QD JS / QH | 9H / TS | TC / 8C | KD / QS 9S QC | 9D / KC 8H TD 8D | KH / TH | 9C / 8S KS JC JH JD
x-contest 1
x-against stage
x-goal won
x-silver moves 44
x-gold moves 39, undos 0
x-stage twins
recorder 0.1.0
44 ~cursor 5 1
44 ~pick-up 9D
88 ~cursor 3 1
116 move 9d 3
160 ~cursor 5 1
160 ~pick-up QC
204 ~cursor 4 1
232 move qc 4
289 draw
300 check e6c0f900fb3f79ac
333 ~cursor waste 1
333 ~pick-up 8S
377 ~cursor spades 1
405 move 8s f
449 ~cursor 5 1
449 ~pick-up 9S
493 ~cursor spades 1
521 move 9s f
565 ~cursor 5 1
565 ~pick-up QS
600 check 1fce28ad9aa49f2f
609 ~cursor 6 1
637 move qs 6
681 ~cursor 4 2
681 ~pick-up KD
725 ~cursor 5 1
753 move kd 5
797 ~cursor 4 1
797 ~pick-up 8C
841 ~cursor clubs 1
869 move 8c f
900 check 58a2ebc6f6185463
913 ~cursor 7 1
913 ~pick-up 9C
957 ~cursor clubs 1
985 move 9c f
1029 ~cursor 6 2
1029 ~pick-up KH
1073 ~cursor 4 1
1101 move kh 4
1145 ~cursor 6 1
1145 ~pick-up 8D
1189 ~cursor diamonds 1
1200 check cfa87aca3dda7efd
1217 move 8d f
1261 ~cursor 3 1
1261 ~pick-up 9D
1305 ~cursor diamonds 1
1333 move 9d f
1377 ~cursor 6 1
1377 ~pick-up TD
1421 ~cursor diamonds 1
1449 move td f
1493 ~cursor 6 1
1493 ~pick-up 8H
1500 check 048a0743fc8582c5
1537 ~cursor hearts 1
1565 move 8h f
1609 ~cursor 2 1
1609 ~pick-up 9H
1653 ~cursor hearts 1
1681 move 9h f
1725 ~cursor 7 1
1725 ~pick-up TH
1769 ~cursor hearts 1
1797 move th f
1800 check e593cd7def756420
1841 ~cursor 3 1
1841 ~pick-up TC
1885 ~cursor clubs 1
1913 move tc f
1928 move ts f
1943 move js f
1958 move qs f
1973 draw
1988 move ks f
2003 draw
2018 move jc f
2033 move qc f
2048 move kc f
2063 draw
2078 move jh f
2093 move qh f
2100 check 3dbce72fd7483812
2108 move kh f
2123 draw
2138 move jd f
2153 move qd f
2168 move kd f
2168 check 1b7156547a913eb3
2501 check 1b7156547a913eb3
2501 end
