beepcade 1
game reversi
seed 14928990748
black human
white pip
position -OOOOOOOX-OXXXXXXXXOXOOOXXOXOOO-XXXOOOOXXOOOOXOXX-OOOOOX-OOO--O- X
x-contest 1
x-against stage
x-goal won
x-silver corners 2
x-gold corners 3, undos 0
x-stage the-corner
recorder 0.1.0
50 ~cursor h8
90 place h8
135 place b2
185 ~cursor f8
225 place f8
270 place e8
300 check 6f9690b3211dabd7
320 ~cursor a8
360 place a8
410 ~cursor a1
450 place a1
500 ~cursor b7
540 place b7
590 ~cursor h4
600 check b81775af0431db65
630 place h4
630 check f7d9a2cf6427ab89
749 check f7d9a2cf6427ab89
749 end
