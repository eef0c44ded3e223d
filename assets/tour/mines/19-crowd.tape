beepcade 1
game mines
seed 93484032318
width 10
height 8
mines 24
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver time 2:00
x-gold time 0:50
x-stage crowd
recorder 0.1.0
0 lay *...***.../...*....**/...**....*/...*..*..*/........../..*...**../**.**...../****......
0 ~start 21
24 open 1 2
69 ~cursor 13
83 flag 3 1
97 ~cursor 23
109 flag 3 2
121 ~cursor 12
133 chord 2 1
148 ~cursor 43
164 open 3 4
176 ~cursor 33
188 flag 3 3
206 ~cursor 52
220 flag 2 5
238 ~cursor 43
250 chord 3 4
264 ~cursor 44
276 chord 4 4
288 ~cursor 65
300 check 4d6bad8c115c8866
302 open 5 6
316 ~cursor 62
332 open 2 6
404 ~cursor 64
408 ~cursor 66
426 open 6 6
498 ~cursor 56
510 flag 6 5
522 ~cursor 64
536 flag 4 6
548 ~cursor 65
560 chord 5 6
600 check df294bb85a996e83
605 ~cursor 55
617 chord 5 5
634 ~cursor 47
648 open 7 4
660 ~cursor 38
672 open 8 3
686 ~cursor 37
698 open 7 3
713 ~cursor 36
725 flag 6 3
739 ~cursor 37
751 chord 7 3
764 ~cursor 26
776 chord 6 2
788 ~cursor 14
802 open 4 1
816 ~cursor 7
832 open 7 0
847 ~cursor 8
859 open 8 0
874 ~cursor 9
886 open 9 0
886 check 0c63558670ed6698
1005 check 0c63558670ed6698
1005 end
