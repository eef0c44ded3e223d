beepcade 1
game reversi
seed 10311532744
black human
white gus
position ---O-X----OOX-OO--OOOOOO--OOOXOOOOOOOXOO-OOXXXOO-OOOOXO---XXXXXX X
x-contest 1
x-against stage
x-goal won
x-silver discs 46
x-gold discs 53, undos 0
x-stage for-keeps
recorder 0.1.0
50 ~cursor h7
90 place h7
135 place e1
185 ~cursor h1
225 place h1
270 place g1
300 check 8053e80c6468d800
320 ~cursor a8
360 place a8
405 place a7
455 ~cursor a4
495 place a4
540 place a6
590 ~cursor b8
600 check fdf366f471d794c9
630 place b8
675 place a3
725 ~cursor b3
765 place b3
810 place b4
860 ~cursor c1
900 place c1
900 check a9a79778659baf77
945 place b2
995 ~cursor b1
1035 place b1
1080 place a2
1130 ~cursor a1
1170 place a1
1200 check 9b41c5078424bd9b
1220 ~cursor f2
1260 place f2
1260 check f1b242708e3e680c
1379 check f1b242708e3e680c
1379 end
