beepcade 1
game mines
seed 83639239216
width 9
height 9
mines 10
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver time 1:00
x-gold time 0:25
x-stage beginner
recorder 0.1.0
0 lay ..*....../...*....*/*......../........./.....*.*./.*......./......*../.*......./........*
0 ~start 66
24 open 3 7
69 ~cursor 64
83 flag 1 7
97 ~cursor 65
109 chord 2 7
121 ~cursor 73
133 chord 1 8
148 ~cursor 63
160 chord 0 7
172 ~cursor 46
186 flag 1 5
204 ~cursor 37
216 chord 1 4
234 ~cursor 12
250 flag 3 1
264 ~cursor 22
276 chord 4 2
300 check a0319bf87bfa3c1b
318 ~cursor 43
334 flag 7 4
348 ~cursor 34
360 chord 7 3
372 ~cursor 44
384 chord 8 4
396 ~cursor 53
408 chord 8 5
420 ~cursor 51
434 open 6 5
446 ~cursor 31
450 ~cursor 20
468 chord 2 2
483 ~cursor 13
497 chord 4 1
514 ~cursor 2
528 flag 2 0
540 ~cursor 18
554 flag 0 2
568 ~cursor 10
580 chord 1 1
595 ~cursor 4
600 check 057349a460c2f5d9
602 ~cursor 8
620 open 8 0
620 check 8ea0197abb19b8ff
739 check 8ea0197abb19b8ff
739 end
