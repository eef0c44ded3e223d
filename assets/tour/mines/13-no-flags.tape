beepcade 1
game mines
seed 24265657743
width 9
height 9
mines 11
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver flags 0
x-gold time 0:25
x-stage no-flags
recorder 0.1.0
0 lay ...*...../....*..../........./*.......*/......*../...*...../***....../...*.*.../.........
0 ~start 24
24 open 6 2
129 ~cursor 22
143 open 4 2
217 ~cursor 30
229 open 3 3
271 ~cursor 50
285 open 5 5
300 ~cursor 60
300 check 195833c22fab8405
312 open 6 6
324 ~cursor 59
336 open 5 6
354 ~cursor 58
366 open 4 6
384 ~cursor 49
396 open 4 5
410 ~cursor 57
422 open 3 6
434 ~cursor 47
446 open 2 5
460 ~cursor 46
472 open 1 5
484 ~cursor 45
496 open 0 5
508 ~cursor 36
520 open 0 4
532 ~cursor 20
536 ~cursor 4
554 open 4 0
566 ~cursor 24
570 ~cursor 44
588 open 8 4
600 check 7754df4d0aa14c55
603 ~cursor 53
615 open 8 5
662 ~cursor 77
678 open 5 8
690 ~cursor 76
702 open 4 8
716 ~cursor 75
728 open 3 8
743 ~cursor 74
755 open 2 8
769 ~cursor 73
781 open 1 8
794 ~cursor 67
810 open 4 7
810 check 550d2b02f1ec5c34
929 check 550d2b02f1ec5c34
929 end
