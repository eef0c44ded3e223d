beepcade 1
game mines
seed 49148895516
width 8
height 6
mines 8
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver time 1:15
x-gold time 0:30
x-stage twos
recorder 0.1.0
0 lay ..*..*../.....**./......../......*./*......*/...*....
0 ~start 19
24 open 3 2
69 ~cursor 4
83 open 4 0
97 ~cursor 3
109 open 3 0
121 ~cursor 20
126 ~cursor 45
144 open 5 5
159 ~cursor 42
175 open 2 5
187 ~cursor 41
199 open 1 5
217 ~cursor 40
229 open 0 5
247 ~cursor 27
253 ~cursor 22
271 open 6 2
285 ~cursor 31
297 open 7 3
300 check 7ea7b37e2f3c279d
309 ~cursor 23
321 open 7 2
335 ~cursor 15
347 open 7 1
359 ~cursor 7
371 open 7 0
383 ~cursor 6
395 open 6 0
407 ~cursor 22
412 ~cursor 47
430 open 7 5
430 check c32fd30e5f1479c8
549 check c32fd30e5f1479c8
549 end
