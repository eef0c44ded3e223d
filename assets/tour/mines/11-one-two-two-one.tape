beepcade 1
game mines
seed 65128884496
width 10
height 6
mines 9
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver time 1:00
x-gold time 0:20
x-stage one-two-two-one
recorder 0.1.0
0 lay .........*/....**..../..*..*..../*.*......./........../.....**...
0 ~start 48
24 open 8 4
129 ~cursor 25
145 flag 5 2
159 ~cursor 36
171 chord 6 3
183 ~cursor 35
195 chord 5 3
210 ~cursor 55
224 flag 5 5
236 ~cursor 44
248 chord 4 4
296 ~cursor 34
300 check 9d54936fced09b2b
308 chord 4 3
326 ~cursor 31
342 open 1 3
356 ~cursor 21
368 open 1 2
380 ~cursor 22
392 flag 2 2
406 ~cursor 30
420 flag 0 3
432 ~cursor 32
446 flag 2 3
458 ~cursor 21
470 chord 1 2
512 ~cursor 4
528 open 4 0
540 ~cursor 5
552 open 5 0
552 check 45329b274f161185
671 check 45329b274f161185
671 end
