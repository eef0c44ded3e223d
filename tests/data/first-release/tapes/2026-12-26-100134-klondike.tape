beepcade 1
game klondike
seed 7
draw 1
scoring standard
winnable no
date 2026-12-26 10:01
recorder 0.1.0
73 draw
77 assist hint
78 ~hint AH hearts
78 ~say Move the ace of hearts to its foundation.
232 check a0fb2df9d633f25a
232 end
