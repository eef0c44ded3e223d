beepcade 1
game klondike
seed 27586946995
draw 1
scoring none
winnable no
table JS TD 9C / KH | 8C / - / TC TS QS | JH / QC 8S KD | KC / 7C 9S 9H QH | JD / KS QD 8H | JC TH / -
x-contest 1
x-against stage
x-goal won
x-silver moves 36
x-gold moves 32, undos 0
x-stage split
recorder 0.1.0
36 ~cursor 5 1
36 ~pick-up KC
72 ~cursor 3 1
92 move kc 3
128 ~cursor 1 1
128 ~pick-up 9C
164 ~cursor 7 1
184 move 9c 7
220 ~cursor 1 1
220 ~pick-up TD
256 ~cursor diamonds 1
276 move td f
300 check 7411a8476dd0551f
312 ~cursor 6 1
312 ~pick-up JD
348 ~cursor diamonds 1
368 move jd f
404 ~cursor 6 1
404 ~pick-up QH
440 ~cursor 3 1
460 move qh 3
496 ~cursor 7 3
496 ~pick-up JC
532 ~cursor 3 1
552 move jc 3
588 ~cursor 7 1
588 ~pick-up 8H
600 check 59ee9b4727721ca7
624 ~cursor hearts 1
644 move 8h f
680 ~cursor 6 1
680 ~pick-up 9H
716 ~cursor hearts 1
736 move 9h f
772 ~cursor 7 1
772 ~pick-up QD
808 ~cursor diamonds 1
828 move qd f
864 ~cursor 5 1
864 ~pick-up KD
900 ~cursor diamonds 1
900 check ea093bd16e948f11
920 move kd f
956 ~cursor 5 1
956 ~pick-up 8S
992 ~cursor spades 1
1012 move 8s f
1048 ~cursor 6 1
1048 ~pick-up 9S
1084 ~cursor spades 1
1104 move 9s f
1140 ~cursor 6 1
1140 ~pick-up 7C
1176 ~cursor clubs 1
1196 move 7c f
1200 check 9bf5be7f40afba4b
1232 ~cursor 2 1
1232 ~pick-up 8C
1268 ~cursor clubs 1
1288 move 8c f
1324 ~cursor 3 1
1324 ~pick-up 9C
1360 ~cursor clubs 1
1380 move 9c f
1416 ~cursor 3 1
1416 ~pick-up TH
1452 ~cursor hearts 1
1472 move th f
1500 check a4f5f10ad45ebe88
1508 ~cursor 4 1
1508 ~pick-up JH
1544 ~cursor hearts 1
1564 move jh f
1600 ~cursor 4 1
1600 ~pick-up QS
1636 ~cursor 2 1
1656 move qs 2
1692 ~cursor 4 1
1692 ~pick-up TS
1728 ~cursor spades 1
1748 move ts f
1763 move tc f
1778 move js f
1793 move jc f
1800 check 3896495fde7f008a
1808 move qs f
1823 move qh f
1838 move qc f
1853 move kh f
1868 move kc f
1883 move ks f
1883 check 40e98d3f96dec60d
2216 check 40e98d3f96dec60d
2216 end
