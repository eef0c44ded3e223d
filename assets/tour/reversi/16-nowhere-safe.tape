beepcade 1
game reversi
seed 57066334227
black human
white dash
position -XXXXX----XOXO-OOOOXXXOO-OXOOOOOOOOOOOO--OOOOOO----------------- X
x-contest 1
x-against stage
x-goal won
x-silver discs 42
x-gold discs 50, undos 0
x-stage nowhere-safe
recorder 0.1.0
50 ~cursor a4
90 place a4
135 place b2
185 ~cursor a6
225 place a6
270 place a7
300 check dff597b1d38c5382
320 ~cursor g1
360 place g1
405 place g2
455 ~cursor c7
495 place c7
540 place c8
590 ~cursor f7
600 check 372c5e7531236218
630 place f7
675 place e8
725 ~cursor a1
765 place a1
810 place e7
860 ~cursor h6
900 place h6
900 check f1405078e46bbb75
945 place h5
995 ~cursor h1
1035 place h1
1080 place a2
1130 ~cursor a8
1170 place a8
1200 check e47d4156ae7ec827
1220 ~cursor h7
1260 place h7
1305 place g7
1355 ~cursor g8
1395 place g8
1440 place h8
1490 ~cursor f8
1500 check a43fc4df9e2dff1c
1530 place f8
1575 place d8
1625 ~cursor d7
1665 place d7
1715 ~cursor b8
1755 place b8
1800 check dbdfb7219402fd41
1805 ~cursor b7
1845 place b7
1845 check 3369534f30dfbb3b
1964 check 3369534f30dfbb3b
1964 end
