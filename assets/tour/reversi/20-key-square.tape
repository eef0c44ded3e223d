beepcade 1
game reversi
seed 82754390309
black sage
white human
position -XXXXXX---XXOOO--XXOOOOXXXOOOXOXXXXOOXOXXXOXOOOXXXXOOOO-OX-OOOO- O
x-contest 1
x-against stage
x-goal won
x-silver discs 36
x-gold discs 39, undos 0
x-stage key-square
recorder 0.1.0
50 ~cursor c8
90 place c8
135 place h8
185 ~cursor b2
225 place b2
270 place h7
300 check 17d9458d15bf61e0
320 ~cursor a3
360 place a3
405 place a1
455 ~cursor a2
495 place a2
540 place h2
540 check 099e337e5c6f708d
659 check 099e337e5c6f708d
659 end
