beepcade 1
game klondike
seed 8
draw 1
scoring standard
winnable no
date 2026-12-30 11:29
x-started 2026-12-30 11:29:57.396
x-id 37913ca060680baf
recorder 0.1.0
x-title good
x-note note
65 draw
74 draw
84 draw
93 draw
102 draw
111 draw
120 check ac9ca0153b78a695
120 end
