beepcade 1
game mines
seed 56141407484
width 16
height 10
mines 26
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver clicks 74
x-gold clicks 64, time 2:00
x-stage every-click
recorder 0.1.0
0 lay ..*........*.*../*......*.*..*.*./...*............/.**...*....*...*/........*.....*./...*............/....*..*....*.*./.............*../......*.*......./..........*....*
0 ~start 81
24 open 1 5
69 ~cursor 83
73 ~cursor 101
91 open 5 6
105 ~cursor 100
117 flag 4 6
129 ~cursor 101
141 chord 5 6
156 ~cursor 85
168 chord 5 5
180 ~cursor 54
194 flag 6 3
212 ~cursor 70
224 chord 6 4
242 ~cursor 53
254 chord 5 3
268 ~cursor 35
282 flag 3 2
294 ~cursor 36
300 check 3817b068d2372a4a
306 chord 4 2
350 ~cursor 50
364 flag 2 3
376 ~cursor 51
388 chord 3 3
400 ~cursor 18
414 open 2 1
426 ~cursor 2
438 flag 2 0
450 ~cursor 18
462 chord 2 1
477 ~cursor 48
491 open 0 3
508 ~cursor 16
522 flag 0 1
534 ~cursor 17
546 chord 1 1
560 ~cursor 68
567 ~cursor 135
585 open 7 8
600 ~cursor 150
600 check 3a9d41a5419c3484
612 open 6 9
626 ~cursor 151
638 open 7 9
651 ~cursor 119
665 open 7 7
737 ~cursor 55
744 ~cursor 7
762 open 7 0
776 ~cursor 24
788 open 8 1
803 ~cursor 39
815 open 7 2
830 ~cursor 72
844 flag 8 4
857 ~cursor 55
869 chord 7 3
886 ~cursor 56
898 chord 8 3
900 check 766de0aa4c3f7ca5
917 ~cursor 73
929 chord 9 4
971 ~cursor 59
985 flag 11 3
999 ~cursor 75
1011 chord 11 4
1026 ~cursor 60
1038 chord 12 3
1052 ~cursor 93
1066 open 13 5
1084 ~cursor 109
1096 open 13 6
1114 ~cursor 140
1128 open 12 8
1141 ~cursor 90
1146 ~cursor 57
1164 chord 9 3
1180 ~cursor 25
1194 flag 9 1
1200 check a19cb126f549a04e
1207 ~cursor 42
1219 chord 10 2
1236 ~cursor 9
1250 open 9 0
1273 chord 9 0
1289 ~cursor 11
1293 ~cursor 29
1311 open 13 1
1325 ~cursor 12
1337 open 12 0
1351 ~cursor 74
1360 ~cursor 152
1378 open 8 9
1390 ~cursor 154
1404 flag 10 9
1416 ~cursor 139
1428 chord 11 8
1441 ~cursor 153
1455 open 9 9
1468 ~cursor 139
1473 ~cursor 126
1491 open 14 7
1500 check 8a350bbd4176315b
1564 ~cursor 110
1576 flag 14 6
1589 ~cursor 125
1601 flag 13 7
1616 ~cursor 126
1628 chord 14 7
1644 ~cursor 111
1656 chord 15 6
1672 ~cursor 79
1686 open 15 4
1704 ~cursor 78
1716 flag 14 4
1729 ~cursor 61
1741 chord 13 3
1753 ~cursor 31
1767 open 15 1
1785 ~cursor 30
1797 flag 14 1
1800 check 65a2a7c8ee9cabcc
1814 ~cursor 31
1826 chord 15 1
1826 check 3dfc0cd5de53306c
1945 check 3dfc0cd5de53306c
1945 end
