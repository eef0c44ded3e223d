beepcade 1
game reversi
seed 49650024150
black human
white dash
position OOXXXX--O-OXOX-OOOOOXXXO-OOOOXXOXOOXXOXOXOXXXXOOXXXXXX-OXXXXXX-- X
x-contest 1
x-against stage
x-goal won
x-silver discs 38
x-gold discs 41, undos 0
x-stage bait
recorder 0.1.0
50 ~cursor g7
90 place g7
135 place h8
185 ~cursor g8
225 place g8
270 place g1
300 check 38803e7ed4c2214c
320 ~cursor a4
360 place a4
410 ~cursor g2
450 place g2
500 ~cursor b2
540 place b2
540 check 089bd41241e610e3
659 check 089bd41241e610e3
659 end
