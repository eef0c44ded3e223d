beepcade 1
game reversi
seed 19271858089
black human
white pip
position --XOOO-XO-XXOOO-OOXOOOOOOOXOXOOX-OXOOXXXXOXXOXOXOOOOOOXXXXXXXXXX X
x-contest 1
x-against stage
x-goal won
x-silver discs 40
x-gold discs 44, undos 0
x-stage last-squares
recorder 0.1.0
50 ~cursor g1
90 place g1
135 place a5
185 ~cursor b2
225 place b2
270 place b1
300 check eebf263f165a8284
320 ~cursor a1
360 place a1
405 place h2
405 check 3d0028c83e496bf0
524 check 3d0028c83e496bf0
524 end
