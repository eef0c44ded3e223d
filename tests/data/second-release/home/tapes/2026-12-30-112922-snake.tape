beepcade 1
game snake
seed 5
mode classic
period 3
date 2026-12-30 11:29
x-started 2026-12-30 11:29:22.028
x-id 3a6169ae29f2d45f
recorder 0.1.0
0 right
117 check 3e61c488f5c37717
129 check 3e61c488f5c37717
129 end
