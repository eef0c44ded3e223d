beepcade 1
game reversi
seed 0
black human
white human
date 2026-12-30 11:31
x-started 2026-12-30 11:31:22.245
x-id f3417ca0c398badb
recorder 0.1.0
66 ~ask-row e3
75 ~cursor e6
75 place e6
84 ~ask-row f6
93 ~cursor f4
93 place f4
102 ~ask-row e4
112 ~cursor e3
112 place e3
121 ~ask-row f3
130 ~cursor f6
130 place f6
139 ~ask-row g6
149 ~cursor g5
149 place g5
158 ~ask-row d5
168 ~cursor d6
168 place d6
177 ~ask-row e6
186 ~cursor e7
186 place e7
196 ~ask-row f7
205 ~cursor f5
205 place f5
214 ~ask-row c5
224 ~cursor c5
224 place c5
224 check 6c4eb2758914776e
263 check 6c4eb2758914776e
263 end
