beepcade 1
game klondike
seed 22565261672
draw 1
scoring none
winnable no
table KC / KS | JD / - / 9C QH | JC / QS KD TC QC | JH / JS / KH / TH TD QD TS 9H
x-contest 1
x-against stage
x-goal won
x-silver passes 2
x-gold passes 1, undos 0
x-stage the-stock
recorder 0.1.0
45 draw
90 draw
122 ~cursor waste 1
122 ~pick-up TD
154 ~cursor diamonds 1
170 move td f
202 ~cursor 2 1
202 ~pick-up JD
234 ~cursor diamonds 1
250 move jd f
295 draw
300 check 45dc89f12709b523
327 ~cursor waste 1
327 ~pick-up QD
359 ~cursor 2 1
375 move qd 2
407 ~cursor 4 1
407 ~pick-up JC
439 ~cursor 2 1
455 move jc 2
487 ~cursor 4 1
487 ~pick-up QH
519 ~cursor 1 1
535 move qh 1
567 ~cursor 4 1
567 ~pick-up 9C
599 ~cursor clubs 1
600 check a9d9a52b3e2bbf38
615 move 9c f
660 draw
692 ~cursor waste 1
692 ~pick-up TS
724 ~cursor spades 1
740 move ts f
772 ~cursor 6 1
772 ~pick-up JS
804 ~cursor spades 1
820 move js f
865 draw
897 ~cursor waste 1
897 ~pick-up 9H
900 check 5268009f9c7454ac
929 ~cursor hearts 1
945 move 9h f
977 ~cursor waste 1
977 ~pick-up TH
1009 ~cursor hearts 1
1025 move th f
1057 ~cursor 5 1
1057 ~pick-up JH
1089 ~cursor hearts 1
1105 move jh f
1137 ~cursor 5 1
1137 ~pick-up QC
1169 ~cursor 7 1
1185 move qc 7
1200 check c55b4b02727e8e77
1217 ~cursor 5 1
1217 ~pick-up TC
1249 ~cursor clubs 1
1265 move tc f
1297 ~cursor 2 1
1297 ~pick-up JC
1329 ~cursor clubs 1
1345 move jc f
1377 ~cursor 7 1
1377 ~pick-up QC
1409 ~cursor clubs 1
1425 move qc f
1457 ~cursor 2 1
1457 ~pick-up QD
1489 ~cursor diamonds 1
1500 check aeade518fff02c3c
1505 move qd f
1537 ~cursor 1 1
1537 ~pick-up QH
1569 ~cursor 2 1
1585 move qh 2
1617 ~cursor 1 1
1617 ~pick-up KC
1649 ~cursor clubs 1
1665 move kc f
1697 ~cursor 5 1
1697 ~pick-up KD
1729 ~cursor diamonds 1
1745 move kd f
1760 move qh f
1775 move qs f
1790 move ks f
1800 check 197c8ed15228d1ee
1805 move kh f
1805 check 40e98d3f96dec60d
2138 check 40e98d3f96dec60d
2138 end
