beepcade 1
game mines
seed 3
width 9
height 9
mines 10
first opening
no-guess false
date 2026-12-30 11:29
x-started 2026-12-30 11:29:36.560
x-id 274d4bad9a4a54c0
recorder 0.1.0
65 open 4 4
74 check 180d833555348689
74 end
