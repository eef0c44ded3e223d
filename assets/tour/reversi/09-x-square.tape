beepcade 1
game reversi
seed 61345964943
black human
white gus
position --XXXX----OOOOO-X-OOOO-OOOOOOOO---XOOO----OXOOOO--OOOO---O-XXX-- X
x-contest 1
x-against stage
x-goal won
x-silver corners 3
x-gold corners 4, undos 0
x-stage x-square
recorder 0.1.0
50 ~cursor g1
90 place g1
135 place b5
185 ~cursor a5
225 place a5
270 place b3
300 check c60f1093d8188f43
320 ~cursor a6
360 place a6
405 place b6
455 ~cursor a2
495 place a2
540 place b2
590 ~cursor b1
600 check 7bc5e0ab31223d4c
630 place b1
680 ~cursor a7
720 place a7
765 place b7
815 ~cursor g8
855 place g8
900 place g7
900 check 5b2a0922e81c6eba
950 ~cursor a1
990 place a1
1040 ~cursor a8
1080 place a8
1130 ~cursor c8
1170 place c8
1200 check 86ad763f7e42bcb9
1220 ~cursor h4
1260 place h4
1305 place h5
1355 ~cursor g3
1395 place g3
1440 place h2
1490 ~cursor g5
1500 check 787d10a93c014e6a
1530 place g5
1575 place h7
1625 ~cursor h8
1665 place h8
1715 ~cursor h1
1755 place h1
1755 check 373b8de3e10cd2b7
1874 check 373b8de3e10cd2b7
1874 end
