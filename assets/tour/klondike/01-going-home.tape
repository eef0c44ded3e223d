beepcade 1
game klondike
seed 47791912765
draw 1
scoring none
winnable no
table QH / - / QS | JH / QC / KC | QD / KD | KH / JD | KS / -
x-contest 1
x-against stage
x-goal won
x-silver moves 12
x-gold moves 10, undos 0
x-stage going-home
recorder 0.1.0
36 ~cursor 4 1
36 ~pick-up QC
72 ~cursor clubs 1
92 move qc f
128 ~cursor 3 1
128 ~pick-up JH
164 ~cursor hearts 1
184 move jh f
220 ~cursor 3 1
220 ~pick-up QS
256 ~cursor spades 1
276 move qs f
300 check 26fdf0d1e7c786a2
312 ~cursor 1 1
312 ~pick-up QH
348 ~cursor hearts 1
368 move qh f
404 ~cursor 6 1
404 ~pick-up KH
440 ~cursor hearts 1
460 move kh f
496 ~cursor 7 1
496 ~pick-up KS
532 ~cursor spades 1
552 move ks f
588 ~cursor 7 1
588 ~pick-up JD
600 check f23067d24f7283ad
624 ~cursor diamonds 1
644 move jd f
680 ~cursor 5 1
680 ~pick-up QD
716 ~cursor diamonds 1
736 move qd f
751 move kc f
766 move kd f
766 check f2a06fbe2ff4d3db
1099 check f2a06fbe2ff4d3db
1099 end
