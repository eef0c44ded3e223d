beepcade 1
game reversi
seed 30774178400
black human
white pip
position ------X-------O--------X------O-XOOOO-------O-O----O---X--X----- X
x-contest 1
x-against stage
x-goal won
x-silver moves 3
x-gold moves 2, undos 0
x-stage many-lines
recorder 0.1.0
50 ~cursor f5
90 place f5
140 ~cursor g3
180 place g3
180 check aa41d279c486811a
299 check aa41d279c486811a
299 end
