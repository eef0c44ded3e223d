beepcade 1
game mines
seed 36802715564
width 7
height 5
mines 5
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver flagged 3
x-gold flagged 5, time 0:30
x-stage flags
recorder 0.1.0
0 lay ..*..../...*.*./......*/......./..*....
0 ~start 15
24 open 1 2
69 ~cursor 2
83 flag 2 0
97 ~cursor 10
109 flag 3 1
121 ~cursor 30
137 flag 2 4
152 ~cursor 31
164 open 3 4
176 ~cursor 32
188 open 4 4
236 ~cursor 12
252 flag 5 1
270 ~cursor 20
282 flag 6 2
296 ~cursor 13
300 check e9a2b03ec4e39616
308 open 6 1
320 ~cursor 6
332 open 6 0
346 ~cursor 5
358 open 5 0
370 ~cursor 11
382 open 4 1
394 ~cursor 4
406 open 4 0
418 ~cursor 3
430 open 3 0
430 check 6c5852622cb16134
549 check 6c5852622cb16134
549 end
