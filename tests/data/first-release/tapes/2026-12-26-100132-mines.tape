beepcade 1
game mines
seed 3
width 5
height 5
mines 1
first opening
no-guess false
date 2026-12-26 10:01
recorder 0.1.0
73 open 2 2
73 check c763504aee9186b9
96 check c763504aee9186b9
96 end
