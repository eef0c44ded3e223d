beepcade 1
game klondike
seed 33111989261
draw 1
scoring none
winnable no
table TD / KC | TS / JS 9C | QD / 9S | QH / 9D | JH TC / - / KH JC 9H QS | TH / KD KS JD QC
x-contest 1
x-against stage
x-goal won
x-silver moves 39
x-gold moves 34, undos 0
x-stage the-right-king
recorder 0.1.0
53 draw
106 draw
146 ~cursor waste 1
146 ~pick-up KS
186 ~cursor 6 1
210 move ks 6
250 ~cursor 4 1
250 ~pick-up QH
290 ~cursor 6 1
300 check 5b4240ac3eaef24c
314 move qh 6
354 ~cursor 4 1
354 ~pick-up 9S
394 ~cursor spades 1
418 move 9s f
458 ~cursor 2 1
458 ~pick-up TS
498 ~cursor spades 1
522 move ts f
562 ~cursor 3 1
562 ~pick-up QD
600 check ba746aa6a85abeec
602 ~cursor 2 1
626 move qd 2
666 ~cursor 3 1
666 ~pick-up 9C
706 ~cursor clubs 1
730 move 9c f
770 ~cursor 5 1
770 ~pick-up TC
810 ~cursor clubs 1
834 move tc f
874 ~cursor 7 1
874 ~pick-up TH
900 check 9ed20e0e760da366
914 ~cursor 3 1
938 move th 3
978 ~cursor waste 1
978 ~pick-up KD
1018 ~cursor 4 1
1042 move kd 4
1082 ~cursor 7 1
1082 ~pick-up QS
1122 ~cursor 4 1
1146 move qs 4
1186 ~cursor 7 1
1186 ~pick-up 9H
1200 check 97c5805565c527b5
1226 ~cursor hearts 1
1250 move 9h f
1290 ~cursor 3 1
1290 ~pick-up TH
1330 ~cursor hearts 1
1354 move th f
1394 ~cursor 5 1
1394 ~pick-up JH
1434 ~cursor hearts 1
1458 move jh f
1498 ~cursor 5 1
1498 ~pick-up 9D
1500 check e33ee443abf67f6f
1538 ~cursor diamonds 1
1562 move 9d f
1602 ~cursor 7 1
1602 ~pick-up JC
1642 ~cursor clubs 1
1666 move jc f
1681 move td f
1696 move js f
1711 move qs f
1726 move qh f
1741 move ks f
1756 move kh f
1771 draw
1786 move jd f
1800 check a5fecfb6cc6e1ecc
1801 move qd f
1816 move kd f
1831 draw
1846 move qc f
1861 move kc f
1861 check 7edf1b51acbd5a4f
2194 check 7edf1b51acbd5a4f
2194 end
