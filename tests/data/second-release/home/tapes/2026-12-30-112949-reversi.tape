beepcade 1
game reversi
seed 1
black human
white human
date 2026-12-30 11:29
x-started 2026-12-30 11:29:49.129
x-id 9672b7256d0cff16
recorder 0.1.0
65 ~ask-row f3
74 ~cursor f5
74 place f5
82 assist quick-save
93 ~ask-row f5
102 ~cursor f4
102 place f4
111 check 9ec63c38fca8ac40
111 end
