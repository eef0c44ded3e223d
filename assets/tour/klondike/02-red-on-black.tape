beepcade 1
game klondike
seed 76037352040
draw 1
scoring none
winnable no
table KS / TD | KC / JD | JH / 9C TS QC | TC / QS | KD / QD QH TH JC | JS / KH / -
x-contest 1
x-against stage
x-goal won
x-silver moves 26
x-gold moves 23, undos 0
x-stage red-on-black
recorder 0.1.0
36 ~cursor 4 1
36 ~pick-up TC
72 ~cursor 3 1
92 move tc 3
128 ~cursor 4 1
128 ~pick-up QC
164 ~cursor 7 1
184 move qc 7
220 ~cursor 4 1
220 ~pick-up TS
256 ~cursor spades 1
276 move ts f
300 check 620feb00b776fc48
312 ~cursor 4 1
312 ~pick-up 9C
348 ~cursor clubs 1
368 move 9c f
404 ~cursor 3 1
404 ~pick-up TC
440 ~cursor clubs 1
460 move tc f
496 ~cursor 5 1
496 ~pick-up KD
532 ~cursor 4 1
552 move kd 4
588 ~cursor 6 1
588 ~pick-up JS
600 check 1a2c0ca94b2548c6
624 ~cursor spades 1
644 move js f
680 ~cursor 6 1
680 ~pick-up JC
716 ~cursor clubs 1
736 move jc f
772 ~cursor 6 1
772 ~pick-up TH
808 ~cursor hearts 1
828 move th f
864 ~cursor 3 1
864 ~pick-up JH
900 ~cursor hearts 1
900 check 9036e80004677c59
920 move jh f
956 ~cursor 6 1
956 ~pick-up QH
992 ~cursor hearts 1
1012 move qh f
1048 ~cursor 7 1
1048 ~pick-up QC
1084 ~cursor clubs 1
1104 move qc f
1140 ~cursor 2 1
1140 ~pick-up KC
1176 ~cursor clubs 1
1196 move kc f
1200 check b933c2a8cab156ed
1211 move td f
1226 move jd f
1241 move qs f
1256 move qd f
1271 move ks f
1286 move kd f
1301 move kh f
1301 check 491354f73f647505
1634 check 491354f73f647505
1634 end
