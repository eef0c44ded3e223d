beepcade 1
game klondike
seed 27984663923
draw 1
scoring none
winnable no
table QS JD / QD | KS / TS | JH / KH / QH TD | JS / TH KD QC | JC / TC | KC / -
x-contest 1
x-against stage
x-goal won
x-silver moves 27
x-gold moves 24, undos 0
x-stage room-for-a-king
recorder 0.1.0
40 ~cursor 1 2
40 ~pick-up QS
80 ~cursor 4 1
104 move qs 4
144 ~cursor 7 1
144 ~pick-up KC
184 ~cursor 1 1
208 move kc 1
248 ~cursor 7 1
248 ~pick-up TC
288 ~cursor clubs 1
300 check 40d72478354580e5
312 move tc f
352 ~cursor 6 1
352 ~pick-up JC
392 ~cursor clubs 1
416 move jc f
456 ~cursor 6 1
456 ~pick-up QC
496 ~cursor clubs 1
520 move qc f
560 ~cursor 6 1
560 ~pick-up KD
600 ~cursor 7 1
600 check 6396298b1031c658
624 move kd 7
664 ~cursor 6 1
664 ~pick-up TH
704 ~cursor hearts 1
728 move th f
768 ~cursor 2 1
768 ~pick-up KS
808 ~cursor 6 1
832 move ks 6
872 ~cursor 3 1
872 ~pick-up JH
900 check b0ccb68e8cb67406
912 ~cursor hearts 1
936 move jh f
976 ~cursor 3 1
976 ~pick-up TS
1016 ~cursor spades 1
1040 move ts f
1080 ~cursor 5 1
1080 ~pick-up JS
1120 ~cursor spades 1
1144 move js f
1184 ~cursor 5 1
1184 ~pick-up TD
1200 check 610c7536f6f1d7ae
1224 ~cursor diamonds 1
1248 move td f
1263 move jd f
1278 move qd f
1293 move qs f
1308 move qh f
1323 move kc f
1338 move kh f
1353 move ks f
1368 move kd f
1368 check 491354f73f647505
1701 check 491354f73f647505
1701 end
