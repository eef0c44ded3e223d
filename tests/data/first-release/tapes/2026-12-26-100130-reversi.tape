beepcade 1
game reversi
seed 0
black human
white human
date 2026-12-26 10:01
recorder 0.1.0
73 ~ask-row e3
77 ~cursor e6
77 place e6
80 ~ask-row f6
84 ~cursor f4
84 place f4
88 ~ask-row e4
91 ~cursor e3
91 place e3
95 ~ask-row f3
99 ~cursor f6
99 place f6
102 ~ask-row g6
106 ~cursor g5
106 place g5
110 ~ask-row d5
113 ~cursor d6
113 place d6
117 ~ask-row e6
121 ~cursor e7
121 place e7
124 ~ask-row f7
128 ~cursor f5
128 place f5
132 ~ask-row c5
135 ~cursor c5
135 place c5
135 check 6c4eb2758914776e
140 check 6c4eb2758914776e
140 end
