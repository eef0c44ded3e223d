beepcade 1
game klondike
seed 91050873706
draw 3
scoring none
winnable no
table 9S / KS | 9D / JC | QS / TH TC TS | QH / 9H / 8S 8H | 9C / KC QD / JS KD JH TD 8D JD QC 8C KH
x-contest 1
x-against stage
x-goal won
x-silver moves 46
x-gold moves 39, undos 0
x-stage let-it-go
recorder 0.1.0
45 draw
90 draw
122 ~cursor waste 1
122 ~pick-up JD
154 ~cursor 3 1
170 move jd 3
202 ~cursor waste 1
202 ~pick-up 8D
234 ~cursor diamonds 1
250 move 8d f
282 ~cursor 2 1
282 ~pick-up 9D
300 check 7b61cc0a65fe3011
314 ~cursor diamonds 1
330 move 9d f
362 ~cursor waste 1
362 ~pick-up TD
394 ~cursor diamonds 1
410 move td f
442 ~cursor 4 1
442 ~pick-up QH
474 ~cursor 2 1
490 move qh 2
522 ~cursor 4 1
522 ~pick-up TS
554 ~cursor 3 1
570 move ts 3
600 check c1135603e71fae82
602 ~cursor 5 1
602 ~pick-up 9H
634 ~cursor 3 1
650 move 9h 3
695 draw
727 ~cursor waste 1
727 ~pick-up KH
759 ~cursor 5 1
775 move kh 5
807 ~cursor waste 1
807 ~pick-up 8C
839 ~cursor clubs 1
855 move 8c f
887 ~cursor 6 1
887 ~pick-up 9C
900 check a59d9dd9957934ff
919 ~cursor clubs 1
935 move 9c f
967 ~cursor 6 1
967 ~pick-up 8H
999 ~cursor hearts 1
1015 move 8h f
1047 ~cursor 4 1
1047 ~pick-up TC
1079 ~cursor clubs 1
1095 move tc f
1127 ~cursor 6 1
1127 ~pick-up 8S
1159 ~cursor spades 1
1175 move 8s f
1200 check 03d505692667e805
1207 ~cursor 1 1
1207 ~pick-up 9S
1239 ~cursor spades 1
1255 move 9s f
1287 ~cursor 3 1
1287 ~pick-up 9H
1319 ~cursor hearts 1
1335 move 9h f
1367 ~cursor 3 1
1367 ~pick-up TS
1399 ~cursor spades 1
1415 move ts f
1447 ~cursor 3 1
1447 ~pick-up JD
1479 ~cursor diamonds 1
1495 move jd f
1500 check e06730a5a35e5b25
1527 ~cursor 7 1
1527 ~pick-up QD
1559 ~cursor diamonds 1
1575 move qd f
1607 ~cursor 4 1
1607 ~pick-up TH
1639 ~cursor hearts 1
1655 move th f
1687 ~cursor waste 1
1687 ~pick-up QC
1719 ~cursor 5 1
1735 move qc 5
1767 ~cursor waste 1
1767 ~pick-up JH
1799 ~cursor hearts 1
1800 check 467e2cc859af7249
1815 move jh f
1847 ~cursor 2 1
1847 ~pick-up QH
1879 ~cursor hearts 1
1895 move qh f
1927 ~cursor waste 1
1927 ~pick-up KD
1959 ~cursor diamonds 1
1975 move kd f
2007 ~cursor waste 1
2007 ~pick-up JS
2039 ~cursor spades 1
2055 move js f
2087 ~cursor 3 1
2087 ~pick-up QS
2100 check 4ea50c9a4a932ec4
2119 ~cursor spades 1
2135 move qs f
2150 move jc f
2165 move qc f
2180 move ks f
2195 move kh f
2210 move kc f
2210 check be81013959c36050
2543 check be81013959c36050
2543 end
