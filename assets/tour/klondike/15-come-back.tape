beepcade 1
game klondike
seed 52715458071
draw 1
scoring none
winnable no
table QC / QD | KC / TH 7C | 9S / 9C / JD KS TS 9H | TC / JC JS TD | 8C / 8S KH JH QH | KD QS / -
x-contest 1
x-against stage
x-goal won
x-silver moves 46
x-gold moves 40, undos 0
x-stage come-back
recorder 0.1.0
36 ~cursor diamonds 1
36 ~pick-up 9D
72 ~cursor 5 1
92 move 9d 5
128 ~cursor 6 1
128 ~pick-up 8C
164 ~cursor 5 1
184 move 8c 5
220 ~cursor 3 1
220 ~pick-up 9S
256 ~cursor 6 1
276 move 9s 6
300 check d60802982ae691e7
312 ~cursor 3 1
312 ~pick-up 7C
348 ~cursor clubs 1
368 move 7c f
404 ~cursor 5 1
404 ~pick-up 8C
440 ~cursor clubs 1
460 move 8c f
496 ~cursor 4 1
496 ~pick-up 9C
532 ~cursor clubs 1
552 move 9c f
588 ~cursor 5 1
588 ~pick-up 9D
600 check e496c5ca04c93703
624 ~cursor diamonds 1
644 move 9d f
680 ~cursor 5 1
680 ~pick-up TC
716 ~cursor clubs 1
736 move tc f
772 ~cursor 5 1
772 ~pick-up 9H
808 ~cursor hearts 1
828 move 9h f
864 ~cursor 6 1
864 ~pick-up 9S
900 ~cursor 3 1
900 check 7b18a0c164fd96ca
920 move 9s 3
956 ~cursor 6 1
956 ~pick-up TD
992 ~cursor diamonds 1
1012 move td f
1048 ~cursor 7 2
1048 ~pick-up KD
1084 ~cursor 4 1
1104 move kd 4
1140 ~cursor 6 1
1140 ~pick-up JS
1176 ~cursor 7 1
1196 move js 7
1200 check 46bd7e943f4669c2
1232 ~cursor 7 2
1232 ~pick-up QH
1268 ~cursor 2 1
1288 move qh 2
1324 ~cursor 5 1
1324 ~pick-up TS
1360 ~cursor 7 1
1380 move ts 7
1416 ~cursor 7 2
1416 ~pick-up JH
1452 ~cursor 4 1
1472 move jh 4
1500 check ef710ac4bbf4562f
1508 ~cursor 6 1
1508 ~pick-up JC
1544 ~cursor clubs 1
1564 move jc f
1600 ~cursor 1 1
1600 ~pick-up QC
1636 ~cursor clubs 1
1656 move qc f
1692 ~cursor 2 2
1692 ~pick-up QH
1728 ~cursor 5 1
1748 move qh 5
1784 ~cursor 2 1
1784 ~pick-up KC
1800 check a460affd91bca5bb
1820 ~cursor clubs 1
1840 move kc f
1876 ~cursor 5 3
1876 ~pick-up KS
1912 ~cursor 1 1
1932 move ks 1
1968 ~cursor 7 1
1968 ~pick-up KH
2004 ~cursor 6 1
2024 move kh 6
2039 move 8s f
2054 move 9s f
2069 move th f
2084 move ts f
2099 move js f
2100 check 9004fa3ca48267a2
2114 move jh f
2129 move jd f
2144 move qh f
2159 move qd f
2174 move qs f
2189 move ks f
2204 move kd f
2219 move kh f
2219 check fc768f4b6fa1f492
2552 check fc768f4b6fa1f492
2552 end
