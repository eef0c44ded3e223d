beepcade 1
game reversi
seed 94576067641
black human
white pip
position ------------OOOX---------------X--O---O----O--------O--------X-- X
x-contest 1
x-against stage
x-goal won
x-silver moves 4
x-gold moves 3, undos 0
x-stage trap-and-turn
recorder 0.1.0
50 ~cursor f6
90 place f6
140 ~cursor b4
180 place b4
230 ~cursor d2
270 place d2
270 check 9b5e3561e5143540
389 check 9b5e3561e5143540
389 end
