beepcade 1
game mines
seed 86039221836
width 12
height 9
mines 22
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver time 4:00
x-gold time 1:10
x-stage no-luck
recorder 0.1.0
0 lay .......***.*/.....**...../.........*../........*.../...*.**...../....*......*/***.....*.../.......***.*/.......*....
0 ~start 27
24 open 3 2
69 ~cursor 52
83 open 4 4
97 ~cursor 63
109 open 3 5
121 ~cursor 75
133 open 3 6
208 ~cursor 52
212 ~cursor 29
230 open 5 2
300 check 27d61aab26528ff1
302 ~cursor 52
307 ~cursor 88
325 open 4 7
373 ~cursor 91
389 flag 7 7
407 ~cursor 78
419 chord 6 6
433 ~cursor 55
447 open 7 4
459 ~cursor 41
473 open 5 3
487 ~cursor 42
499 open 6 3
511 ~cursor 53
523 flag 5 4
535 ~cursor 54
547 flag 6 4
559 ~cursor 42
571 chord 6 3
583 ~cursor 19
597 open 7 1
600 check b0e3ed3ede0923da
612 ~cursor 5
626 open 5 0
643 ~cursor 6
655 open 6 0
727 ~cursor 31
731 ~cursor 56
749 open 8 4
823 ~cursor 69
835 open 9 5
850 ~cursor 57
862 open 9 4
876 ~cursor 45
888 open 9 3
900 check 22298c21fbdfca64
901 ~cursor 20
915 open 8 1
987 ~cursor 46
1001 open 10 3
1015 ~cursor 58
1027 open 10 4
1042 ~cursor 70
1054 open 10 5
1129 ~cursor 82
1141 open 10 6
1154 ~cursor 81
1166 open 9 6
1200 check e8775e41ae7b310d
1333 ~cursor 71
1347 flag 11 5
1366 ~cursor 70
1378 chord 10 5
1390 ~cursor 59
1402 chord 11 4
1416 ~cursor 94
1432 open 10 7
1447 ~cursor 93
1459 flag 9 7
1473 ~cursor 95
1487 flag 11 7
1500 check 151415105bd43cca
1505 ~cursor 94
1517 chord 10 7
1535 ~cursor 104
1549 open 8 8
1562 ~cursor 56
1569 ~cursor 21
1587 open 9 1
1663 ~cursor 10
1675 open 10 0
1800 check 4e6d37f6c0476274
1838 ~cursor 32
1852 open 8 2
1869 ~cursor 68
1885 open 8 5
1885 check d2461349def1c003
2004 check d2461349def1c003
2004 end
