beepcade 1
game snake
seed 5
mode classic
period 3
date 2026-12-30 11:29
x-started 2026-12-30 11:29:27.730
x-id f70d2f84d8320b6e
recorder 0.1.0
0 down
33 check 40868f1ea9a9d86f
129 check 40868f1ea9a9d86f
129 end
