beepcade 1
game mines
seed 3
width 9
height 9
mines 10
first opening
no-guess false
date 2026-12-30 11:29
x-started 2026-12-30 11:29:37.944
x-id b66ade4f684f0891
recorder 0.1.0
65 ~cursor 39
74 open 3 4
83 chord 3 4
93 ~cursor 38
102 ~cursor 37
111 ~cursor 36
120 ~cursor 36
129 ~cursor 27
138 ~cursor 18
148 ~cursor 9
157 ~cursor 0
166 open 0 0
175 ~cursor 1
184 open 1 0
184 check 365c4b73f92d8743
285 check 365c4b73f92d8743
285 end
