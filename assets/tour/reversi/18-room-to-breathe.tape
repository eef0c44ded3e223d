beepcade 1
game reversi
seed 11903405925
black human
white octavia
position --------OO------OOOX-O--OOOOO-OOOOOOOOO--OOXXO----XXOX---XXXXXX- X
x-contest 1
x-against stage
x-goal won
x-silver discs 42
x-gold discs 51, undos 0
x-stage room-to-breathe
recorder 0.1.0
50 ~cursor f4
90 place f4
135 place e2
185 ~cursor e3
225 place e3
270 place f2
300 check d88a9d739606779d
320 ~cursor h5
360 place h5
405 place g6
455 ~cursor h3
495 place h3
540 place g3
590 ~cursor h2
600 check 1bb5d43546212699
630 place h2
675 place g2
725 ~cursor c2
765 place c2
810 place b1
860 ~cursor c1
900 place c1
900 check e6b3a1a6445059d6
945 place d2
995 ~cursor h1
1035 place h1
1080 place d1
1130 ~cursor g1
1170 place g1
1200 check d8d63c35d4aab360
1215 place e1
1265 ~cursor f1
1305 place f1
1350 place g7
1400 ~cursor h8
1440 place h8
1485 place h7
1500 check bbeebf183bf5387e
1535 ~cursor h6
1575 place h6
1620 place b7
1670 ~cursor a7
1710 place a7
1760 ~cursor a1
1800 place a1
1800 check b13c2289f676d41f
1850 ~cursor a6
1890 place a6
1890 check af02cc2a01e3a429
2009 check af02cc2a01e3a429
2009 end
