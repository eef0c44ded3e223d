beepcade 1
game mines
seed 19413228028
width 16
height 10
mines 16
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver time 0:40
x-gold time 0:20
x-stage sprint
recorder 0.1.0
0 lay .....*........../*.............../.....*........../*.............../..*.*.......*..*/..........*...../.......*......../.....*........*./...........**.../*..........*....
0 ~start 98
24 open 2 6
69 ~cursor 68
83 flag 4 4
97 ~cursor 84
109 chord 4 5
121 ~cursor 69
133 chord 5 4
178 ~cursor 37
192 flag 5 2
204 ~cursor 52
216 chord 4 3
264 ~cursor 36
276 chord 4 2
294 ~cursor 85
300 check 266c8cab1b066d61
310 chord 5 5
324 ~cursor 87
329 ~cursor 90
347 flag 10 5
359 ~cursor 106
371 chord 10 6
385 ~cursor 107
397 chord 11 6
409 ~cursor 76
423 flag 12 4
435 ~cursor 93
447 chord 13 5
459 ~cursor 126
473 flag 14 7
485 ~cursor 110
497 chord 14 6
512 ~cursor 127
524 chord 15 7
541 ~cursor 142
553 chord 14 8
565 ~cursor 156
579 open 12 9
593 ~cursor 86
600 check 4f1f7174a82d15b9
605 ~cursor 16
623 flag 0 1
638 ~cursor 17
650 chord 1 1
650 check 614c8e9edcf3f8c3
769 check 614c8e9edcf3f8c3
769 end
