beepcade 1
game reversi
seed 51330138754
black todd
white human
position OOOOO--OXXXOXXXXOXOXXOXOOXXXXXOOOOOOXXOOOOOXXXO---XOOOX--XXXXXXX O
x-contest 1
x-against stage
x-goal won
x-silver discs 36
x-gold discs 38, undos 0
x-stage odd-one-in
recorder 0.1.0
50 ~cursor b7
90 place b7
135 place a7
185 ~cursor g1
225 place g1
270 place h7
300 check 5f3dbcc4f49b27f5
320 ~cursor h6
360 place h6
410 ~cursor a8
450 place a8
500 ~cursor f1
540 place f1
540 check 67b66a6b030ace25
659 check 67b66a6b030ace25
659 end
