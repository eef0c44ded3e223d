beepcade 1
game snake
seed 6
mode classic
period 3
date 2026-12-30 11:29
x-started 2026-12-30 11:29:31.126
x-id 0addbeaae0f0c36a
recorder 0.1.0
0 up
33 check 5ff54922b1e85421
151 check 5ff54922b1e85421
151 end
