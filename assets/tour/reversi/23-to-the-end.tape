beepcade 1
game reversi
seed 13987140632
black human
white sage
position --OXXO--O-XXXX--OOXOXXXXOOOXXOXX-OXXXXXXOOOXXOOO-OXOOOOO-XXXXXXX X
x-contest 1
x-against stage
x-goal won
x-silver discs 35
x-gold discs 38, undos 0
x-stage to-the-end
recorder 0.1.0
50 ~cursor a8
90 place a8
135 place a7
185 ~cursor a5
225 place a5
270 place b1
300 check 9c9b41e1aad6e0f3
320 ~cursor a1
360 place a1
405 place b2
455 ~cursor g1
495 place g1
540 place g2
590 ~cursor h2
600 check e7d112e93287dc1c
630 place h2
675 place h1
675 check 9a42eddbfd60b87e
794 check 9a42eddbfd60b87e
794 end
