beepcade 1
game mines
seed 4
width 9
height 1
mines 1
first safe
no-guess false
date 2026-12-30 11:29
x-started 2026-12-30 11:29:42.855
x-id 575e5ef9ca5e93b5
recorder 0.1.0
x-continued 2026-12-30 11:30:15.937
66 open 4 0
97 check 85d0e7421780e5b5
130 chord 4 0
139 chord 4 0
149 ~cursor 5
158 ~cursor 6
167 ~cursor 7
176 open 7 0
185 ~cursor 8
194 open 8 0
194 check 4b43670921770d14
255 check 4b43670921770d14
255 end
