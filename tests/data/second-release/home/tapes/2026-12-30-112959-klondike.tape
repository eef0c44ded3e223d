beepcade 1
game klondike
seed 9
draw 1
scoring standard
winnable no
date 2026-12-30 11:29
x-started 2026-12-30 11:29:59.560
x-id 89e5d683eab37351
recorder 0.1.0
65 draw
74 draw
83 draw
93 draw
102 draw
111 check abf342e5b9afb57a
111 end
