beepcade 1
game mines
seed 12150145586
width 7
height 6
mines 6
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver time 1:00
x-gold time 0:20
x-stage one-one
recorder 0.1.0
0 lay *.*..../.*...../......*/......./...*..*/.......
0 ~start 22
24 open 1 3
129 ~cursor 24
143 open 3 3
157 ~cursor 9
171 open 2 1
243 ~cursor 25
257 open 4 3
272 ~cursor 32
284 open 4 4
296 ~cursor 18
300 check 9afb120ec11aa740
310 open 4 2
358 ~cursor 33
372 open 5 4
390 ~cursor 41
402 open 6 5
416 ~cursor 40
428 open 5 5
440 ~cursor 39
452 open 4 5
466 ~cursor 38
478 open 3 5
490 ~cursor 27
506 open 6 3
518 ~cursor 10
523 ~cursor 1
541 open 1 0
553 ~cursor 7
565 open 0 1
565 check 0919daa3b7bc0fbb
684 check 0919daa3b7bc0fbb
684 end
