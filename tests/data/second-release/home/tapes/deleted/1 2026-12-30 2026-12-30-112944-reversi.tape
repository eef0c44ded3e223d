beepcade 1
game reversi
seed 0
black human
white human
date 2026-12-30 11:29
x-started 2026-12-30 11:29:44.638
x-id 887332dfc2af8a51
recorder 0.1.0
65 ~ask-row e3
74 ~cursor e6
74 place e6
83 ~ask-row f6
93 ~cursor f4
93 place f4
102 ~ask-row e4
111 ~cursor e3
111 place e3
120 ~ask-row f3
129 ~cursor f6
129 place f6
138 ~ask-row g6
147 ~cursor g5
147 place g5
157 ~ask-row d5
166 ~cursor d6
166 place d6
175 ~ask-row e6
184 ~cursor e7
184 place e7
193 ~ask-row f7
202 ~cursor f5
202 place f5
211 ~ask-row c5
221 ~cursor c5
221 place c5
221 check 6c4eb2758914776e
260 check 6c4eb2758914776e
260 end
