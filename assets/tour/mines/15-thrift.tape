beepcade 1
game mines
seed 47704311748
width 10
height 8
mines 11
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver clicks 37
x-gold clicks 28
x-stage thrift
recorder 0.1.0
0 lay .*......../...*.*..*./........../**......../....*.*.../........../......*..*/......*...
0 ~start 51
24 open 1 5
69 ~cursor 31
83 flag 1 3
97 ~cursor 42
109 chord 2 4
121 ~cursor 32
133 chord 2 3
148 ~cursor 30
162 flag 0 3
174 ~cursor 21
186 chord 1 2
204 ~cursor 13
218 flag 3 1
236 ~cursor 23
248 chord 3 2
262 ~cursor 15
276 flag 5 1
288 ~cursor 14
300 chord 4 1
300 check b822a2b4bf181ac9
314 ~cursor 25
326 chord 5 2
338 ~cursor 16
350 chord 6 1
362 ~cursor 46
378 flag 6 4
390 ~cursor 36
402 chord 6 3
414 ~cursor 47
426 chord 7 4
471 ~cursor 19
487 open 9 1
504 ~cursor 8
516 open 8 0
528 ~cursor 38
534 ~cursor 69
552 flag 9 6
566 ~cursor 58
578 chord 8 5
593 ~cursor 68
600 check e6ec63b3357f503e
605 chord 8 6
619 ~cursor 34
626 ~cursor 1
644 flag 1 0
657 ~cursor 11
669 chord 1 1
681 ~cursor 5
689 ~cursor 9
707 open 9 0
707 check 4aaf08ade8afca27
826 check 4aaf08ade8afca27
826 end
