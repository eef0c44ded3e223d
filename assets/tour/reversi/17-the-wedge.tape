beepcade 1
game reversi
seed 26655189448
black human
white sage
position OOOOOOO-XOOOOO-OOXOXOOOOOOXOXOXOOOOXOOXOO-OOOOO---OOOOOO--OXXXXO X
x-contest 1
x-against stage
x-goal won
x-silver discs 36
x-gold discs 40, undos 0
x-stage the-wedge
recorder 0.1.0
50 ~cursor h6
90 place h6
140 ~cursor b6
180 place b6
225 place b7
275 ~cursor h1
300 check 40ce036d83d49f3b
315 place h1
365 ~cursor g2
405 place g2
455 ~cursor a8
495 place a8
540 place a7
590 ~cursor b8
600 check 016e2c7125121d3a
630 place b8
630 check 3ae1ad0b8c316b00
749 check 3ae1ad0b8c316b00
749 end
