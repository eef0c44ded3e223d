beepcade 1
game reversi
seed 77420843790
black human
white sage
position --OOOOOOO-OOOXXOOOOOXXXOOOOXXXXOOOOXXOXOOOOXXXXOOOOOOOOO-XXOOOOO X
x-contest 1
x-against stage
x-goal won
x-silver undos 2
x-gold undos 0
x-stage count-it-out
recorder 0.1.0
50 ~cursor a8
90 place a8
140 ~cursor a1
180 place a1
230 ~cursor b2
270 place b2
300 check 04755e23d23ce188
315 place b1
315 check e7ff90f2a623e016
434 check e7ff90f2a623e016
434 end
