beepcade 1
game snake
seed 1
mode classic
period 1
date 2026-12-26 10:01
recorder 0.1.0
0 right
39 check a7a42b0575f73b31
155 check a7a42b0575f73b31
155 end
