beepcade 1
game snake
seed 2
mode classic
period 1
date 2026-12-26 10:01
recorder 0.1.0
0 down
11 check dd340c87be47bc9a
129 check dd340c87be47bc9a
129 end
