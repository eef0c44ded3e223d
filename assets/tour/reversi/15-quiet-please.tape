beepcade 1
game reversi
seed 51264830289
black human
white hush
position ---O-X-----OOX-X---OXXXX---OOXOX--OOOXOX--OOXXXX--OXXX----X-X--- X
x-contest 1
x-against stage
x-goal won
x-silver discs 40
x-gold discs 48, undos 0
x-stage quiet-please
recorder 0.1.0
50 ~cursor e1
90 place e1
135 place g2
185 ~cursor b5
225 place b5
270 place g1
300 check 0e2abacd190bcbb6
320 ~cursor c4
360 place c4
405 place b7
455 ~cursor b6
495 place b6
540 place g8
590 ~cursor d8
600 check b2f4f456ab64f429
630 place d8
675 place b8
725 ~cursor f8
765 place f8
810 place b3
860 ~cursor h1
900 place h1
900 check 816aa2a108ffbfbf
945 place c3
995 ~cursor a7
1035 place a7
1080 place h7
1130 ~cursor b4
1170 place b4
1200 check 813db30533f9f34a
1215 place g7
1265 ~cursor a8
1305 place a8
1350 place a3
1400 ~cursor h8
1440 place h8
1485 place a5
1500 check 453d5e006563c494
1535 ~cursor a6
1575 place a6
1625 ~cursor c1
1665 place c1
1710 place c2
1760 ~cursor b2
1800 place b2
1800 check 4387b0fda146d718
1845 place b1
1895 ~cursor a1
1935 place a1
1980 place a4
2030 ~cursor a2
2070 place a2
2070 check 12044534f69cba99
2189 check 12044534f69cba99
2189 end
