beepcade 1
game mines
seed 83388889399
width 15
height 9
mines 24
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver time 2:00
x-gold time 0:50
x-stage butterfly
recorder 0.1.0
0 lay ....**...**..../......*.*....../...*.......*.../*.............*/..*.........*../..*..*...*..*../.....*...*...../*..*.......*..*/....*.....*....
0 ~start 67
24 open 7 4
69 ~cursor 84
83 flag 9 5
97 ~cursor 70
109 chord 10 4
121 ~cursor 41
135 flag 11 2
150 ~cursor 40
162 chord 10 2
174 ~cursor 69
178 ~cursor 99
196 flag 9 6
214 ~cursor 85
226 chord 10 5
244 ~cursor 82
249 ~cursor 80
267 flag 5 5
281 ~cursor 64
293 chord 4 4
300 check 64ebeed65519ca89
305 ~cursor 33
319 flag 3 2
333 ~cursor 34
345 chord 4 2
357 ~cursor 64
361 ~cursor 95
379 flag 5 6
391 ~cursor 79
403 chord 4 5
415 ~cursor 50
419 ~cursor 22
437 open 7 1
449 ~cursor 21
461 flag 6 1
476 ~cursor 23
490 flag 8 1
507 ~cursor 22
519 chord 7 1
531 ~cursor 10
547 flag 10 0
561 ~cursor 26
573 chord 11 1
600 check 0f6b29a383bb9b3d
618 ~cursor 42
630 chord 12 2
644 ~cursor 74
658 open 14 4
671 ~cursor 59
683 flag 14 3
695 ~cursor 74
707 chord 14 4
721 ~cursor 102
735 open 12 6
750 ~cursor 53
758 ~cursor 4
776 flag 4 0
791 ~cursor 18
803 chord 3 1
846 ~cursor 32
858 chord 2 2
875 ~cursor 61
889 open 1 4
900 check add0a77ed31335bc
908 ~cursor 76
920 open 1 5
932 ~cursor 62
944 flag 2 4
958 ~cursor 77
970 flag 2 5
985 ~cursor 76
997 chord 1 5
1071 ~cursor 107
1085 open 2 7
1103 ~cursor 112
1113 ~cursor 117
1131 open 12 7
1200 check 45c864cd4e872410
1209 ~cursor 133
1221 open 13 8
1234 ~cursor 132
1246 open 12 8
1262 ~cursor 131
1274 open 11 8
1287 ~cursor 127
1295 ~cursor 123
1313 open 3 8
1330 ~cursor 122
1342 open 2 8
1355 ~cursor 121
1367 open 1 8
1443 ~cursor 120
1455 open 0 8
1469 ~cursor 127
1481 ~cursor 134
1499 open 14 8
1500 check 80ac1ff24eec7690
1573 ~cursor 118
1585 open 13 7
1597 ~cursor 115
1613 open 10 7
1625 ~cursor 112
1631 ~cursor 109
1649 open 4 7
1662 ~cursor 106
1678 open 1 7
1678 check d7b8f7678437ae00
1797 check d7b8f7678437ae00
1797 end
