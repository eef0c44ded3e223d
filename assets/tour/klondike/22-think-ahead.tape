beepcade 1
game klondike
seed 16992600142
draw 1
scoring none
winnable no
table 7H / KD | 9C 8D / TH JS | JH / 8S TS 7D | 9D / TC KC 7S JD | KH QC / 7C 9H | 9S 8H / QS 8C QD KS | QH JC TD / -
x-contest 1
x-against stage
x-goal won
x-silver moves 52
x-gold moves 46, undos 0
x-stage think-ahead
recorder 0.1.0
36 ~cursor 1 1
36 ~pick-up 7H
72 ~cursor hearts 1
92 move 7h f
128 ~cursor 6 2
128 ~pick-up 9S
164 ~cursor 7 1
184 move 9s 7
220 ~cursor 5 2
220 ~pick-up KH
256 ~cursor 1 1
276 move kh 1
300 check a033d28f0849804c
312 ~cursor 5 1
312 ~pick-up JD
348 ~cursor 1 1
368 move jd 1
404 ~cursor 5 1
404 ~pick-up 7S
440 ~cursor spades 1
460 move 7s f
496 ~cursor 7 5
496 ~pick-up QH
532 ~cursor 5 1
552 move qh 5
588 ~cursor 5 1
588 ~pick-up 8H
600 check 7db0d6e92f2666ba
624 ~cursor hearts 1
644 move 8h f
680 ~cursor 6 1
680 ~pick-up 9H
716 ~cursor hearts 1
736 move 9h f
772 ~cursor 6 1
772 ~pick-up 7C
808 ~cursor clubs 1
828 move 7c f
864 ~cursor 5 5
864 ~pick-up KC
900 ~cursor 6 1
900 check 0a82c4e686c90f38
920 move kc 6
956 ~cursor 4 1
956 ~pick-up 9D
992 ~cursor 5 1
1012 move 9d 5
1048 ~cursor 4 1
1048 ~pick-up 7D
1084 ~cursor diamonds 1
1104 move 7d f
1140 ~cursor 2 1
1140 ~pick-up 8D
1176 ~cursor diamonds 1
1196 move 8d f
1200 check 8996d1e712fa27dd
1232 ~cursor 4 1
1232 ~pick-up TS
1268 ~cursor 3 1
1288 move ts 3
1324 ~cursor 4 1
1324 ~pick-up 8S
1360 ~cursor spades 1
1380 move 8s f
1416 ~cursor 6 1
1416 ~pick-up 9S
1452 ~cursor spades 1
1472 move 9s f
1500 check 0eeecc6810b0e5e7
1508 ~cursor 7 1
1508 ~pick-up KS
1544 ~cursor 4 1
1564 move ks 4
1600 ~cursor 7 1
1600 ~pick-up QD
1636 ~cursor 4 1
1656 move qd 4
1692 ~cursor 7 1
1692 ~pick-up 8C
1728 ~cursor clubs 1
1748 move 8c f
1784 ~cursor 5 1
1784 ~pick-up 9D
1800 check 8274151b5cc96599
1820 ~cursor diamonds 1
1840 move 9d f
1876 ~cursor 3 1
1876 ~pick-up TS
1912 ~cursor spades 1
1932 move ts f
1968 ~cursor 2 1
1968 ~pick-up 9C
2004 ~cursor clubs 1
2024 move 9c f
2060 ~cursor 6 1
2060 ~pick-up TD
2096 ~cursor diamonds 1
2100 check 9fa8cb4f2716c4f7
2116 move td f
2152 ~cursor 5 1
2152 ~pick-up TC
2188 ~cursor clubs 1
2208 move tc f
2244 ~cursor 1 1
2244 ~pick-up JD
2280 ~cursor diamonds 1
2300 move jd f
2336 ~cursor 3 1
2336 ~pick-up JH
2372 ~cursor 7 1
2392 move jh 7
2400 check 9bae9a60270fb261
2428 ~cursor 3 1
2428 ~pick-up JS
2464 ~cursor spades 1
2484 move js f
2499 move th f
2514 move jc f
2529 move jh f
2544 move qc f
2559 move qd f
2574 move qh f
2589 move qs f
2604 move kh f
2619 move kd f
2634 move ks f
2649 move kc f
2649 check 975c7278a64e6737
2982 check 975c7278a64e6737
2982 end
