beepcade 1
game snake
seed 5
mode classic
period 3
date 2026-12-30 11:29
x-started 2026-12-30 11:29:25.241
x-id b804725d225f11a2
recorder 0.1.0
x-parent 3a6169ae29f2d45f
x-fork 0
0 assist rewind
0 down
33 check 40868f1ea9a9d86f
129 check 40868f1ea9a9d86f
129 end
