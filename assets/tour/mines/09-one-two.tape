beepcade 1
game mines
seed 78535548751
width 8
height 6
mines 8
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver time 1:15
x-gold time 0:25
x-stage one-two
recorder 0.1.0
0 lay ......../....*.*./.*....../..*....*/......../...*..**
0 ~start 28
24 open 4 3
129 ~cursor 11
143 open 3 1
217 ~cursor 18
229 open 2 2
241 ~cursor 34
255 open 2 4
270 ~cursor 19
274 ~cursor 4
292 open 4 0
300 check 29fbb519bf034293
304 ~cursor 3
316 open 3 0
334 ~cursor 2
346 open 2 0
364 ~cursor 16
378 open 0 2
392 ~cursor 25
404 open 1 3
416 ~cursor 33
428 open 1 4
442 ~cursor 42
454 open 2 5
466 ~cursor 41
478 open 1 5
490 ~cursor 44
506 open 4 5
518 ~cursor 45
530 open 5 5
542 ~cursor 29
546 ~cursor 13
564 open 5 1
579 ~cursor 6
591 open 6 0
600 check 82a6ea3578d3f2dd
608 ~cursor 15
620 open 7 1
632 ~cursor 23
644 open 7 2
658 ~cursor 39
672 open 7 4
687 ~cursor 23
691 ~cursor 7
709 open 7 0
723 ~cursor 5
737 open 5 0
737 check 3afccd582a8d8065
856 check 3afccd582a8d8065
856 end
