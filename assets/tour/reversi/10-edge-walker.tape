beepcade 1
game reversi
seed 16269572827
black human
white edie
position -O-XXX--O-OO---OOOOOX-O--OOXXOO-OOXOOOOOOOOOOX----OOXO----OOOO-- X
x-contest 1
x-against stage
x-goal won
x-silver discs 44
x-gold discs 52, undos 0
x-stage edge-walker
recorder 0.1.0
50 ~cursor f3
90 place f3
135 place f2
185 ~cursor e2
225 place e2
275 ~cursor c1
300 check 4675de4447943457
315 place c1
360 place g1
410 ~cursor a4
450 place a4
500 ~cursor a1
540 place a1
590 ~cursor h6
600 check 807a3f5815aec638
630 place h6
675 place h4
725 ~cursor b2
765 place b2
810 place h7
860 ~cursor h1
900 place h1
900 check f9a7a40d69fb69af
950 ~cursor b7
990 place b7
1035 place a7
1085 ~cursor g2
1125 place g2
1175 ~cursor h3
1200 check f0d2f56823e96eb7
1215 place h3
1265 ~cursor h8
1305 place h8
1355 ~cursor g8
1395 place g8
1440 place g7
1490 ~cursor b8
1500 check a77da9eb8f005d25
1530 place b8
1580 ~cursor a8
1620 place a8
1670 ~cursor g6
1710 place g6
1710 check f93ed5efaf6ec7d2
1829 check f93ed5efaf6ec7d2
1829 end
