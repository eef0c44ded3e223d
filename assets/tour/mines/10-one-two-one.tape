beepcade 1
game mines
seed 39263138043
width 9
height 6
mines 9
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver time 1:00
x-gold time 0:20
x-stage one-two-one
recorder 0.1.0
0 lay ......*.*/....*..../*.*....../...*...../..*....../......**.
0 ~start 33
24 open 6 3
129 ~cursor 6
145 flag 6 0
159 ~cursor 15
171 chord 6 1
183 ~cursor 4
197 open 4 0
212 ~cursor 13
224 flag 4 1
236 ~cursor 4
248 chord 4 0
266 ~cursor 3
278 chord 3 0
300 check 9b8e837ac38c255c
356 ~cursor 30
372 flag 3 3
386 ~cursor 40
398 chord 4 4
410 ~cursor 31
422 chord 4 3
436 ~cursor 29
450 open 2 3
462 ~cursor 19
474 open 1 2
486 ~cursor 28
498 open 1 3
510 ~cursor 27
522 open 0 3
534 ~cursor 18
546 flag 0 2
561 ~cursor 27
573 chord 0 3
590 ~cursor 47
600 check 26624f6748943491
604 open 2 5
616 ~cursor 50
622 ~cursor 53
640 open 8 5
640 check d60fb611496fc49d
759 check d60fb611496fc49d
759 end
