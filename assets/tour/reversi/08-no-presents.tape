beepcade 1
game reversi
seed 96277878122
black human
white dash
position --XXXXX---OOOX--OOOOXOOOOOOOOOOXOXOOOOXXOXOOOOOXOXOOOO--OXOO-O-- X
x-contest 1
x-against stage
x-goal won
x-silver discs 40
x-gold discs 45, undos 0
x-stage no-presents
recorder 0.1.0
50 ~cursor h2
90 place h2
135 place g2
185 ~cursor h1
225 place h1
275 ~cursor b2
300 check 0e001751d159e57a
315 place b2
360 place a1
410 ~cursor h7
450 place h7
495 place a2
545 ~cursor b1
585 place b1
600 check cd43407e46b47dc6
630 place g7
680 ~cursor h8
720 place h8
765 place g8
815 ~cursor e8
855 place e8
855 check bf938b17d33a9ba7
974 check bf938b17d33a9ba7
974 end
