beepcade 1
game klondike
seed 13670091064
draw 1
scoring none
winnable no
table KH / - / 9D TC | TD / KS TS | QC JD / KC QD / 9C TH JS JC | QS JH / KD | QH / -
x-contest 1
x-against stage
x-goal won
x-silver moves 29
x-gold moves 26, undos 0
x-stage all-together
recorder 0.1.0
36 ~cursor 6 2
36 ~pick-up QS
72 ~cursor 1 1
92 move qs 1
128 ~cursor 6 1
128 ~pick-up JC
164 ~cursor 7 1
184 move jc 7
220 ~cursor 6 1
220 ~pick-up JS
256 ~cursor 5 1
276 move js 5
300 check 830b6aee92d6ee15
312 ~cursor 3 1
312 ~pick-up TD
348 ~cursor 7 1
368 move td 7
404 ~cursor 6 1
404 ~pick-up TH
440 ~cursor hearts 1
460 move th f
496 ~cursor 6 1
496 ~pick-up 9C
532 ~cursor clubs 1
552 move 9c f
588 ~cursor 3 1
588 ~pick-up TC
600 check df10988860a14af1
624 ~cursor clubs 1
644 move tc f
680 ~cursor 3 1
680 ~pick-up 9D
716 ~cursor diamonds 1
736 move 9d f
772 ~cursor 7 1
772 ~pick-up TD
808 ~cursor diamonds 1
828 move td f
864 ~cursor 7 1
864 ~pick-up JC
900 ~cursor clubs 1
900 check bad3ed0543f182b4
920 move jc f
956 ~cursor 4 1
956 ~pick-up JD
992 ~cursor diamonds 1
1012 move jd f
1048 ~cursor 4 1
1048 ~pick-up QC
1084 ~cursor clubs 1
1104 move qc f
1140 ~cursor 4 1
1140 ~pick-up TS
1176 ~cursor spades 1
1196 move ts f
1200 check 3ed9386e60254a24
1232 ~cursor 1 1
1232 ~pick-up JH
1268 ~cursor hearts 1
1288 move jh f
1324 ~cursor 5 1
1324 ~pick-up JS
1360 ~cursor spades 1
1380 move js f
1416 ~cursor 7 1
1416 ~pick-up QH
1452 ~cursor hearts 1
1472 move qh f
1487 move qs f
1500 check 4a8992aaa6283ddc
1502 move qd f
1517 move kh f
1532 move ks f
1547 move kc f
1562 move kd f
1562 check 8708e30955430947
1895 check 8708e30955430947
1895 end
