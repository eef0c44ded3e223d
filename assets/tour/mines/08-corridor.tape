beepcade 1
game mines
seed 48015265933
width 19
height 4
mines 13
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver time 1:30
x-gold time 0:35
x-stage corridor
recorder 0.1.0
0 lay ....**..*.*.*.*..../...........*..*..*./.................../.*..*...........**.
0 ~start 20
24 open 1 1
129 ~cursor 59
143 open 2 3
157 ~cursor 42
171 open 4 2
243 ~cursor 62
255 open 5 3
270 ~cursor 43
282 open 5 2
294 ~cursor 24
300 check 139b5226cd319193
306 open 5 1
384 ~cursor 25
396 open 6 1
414 ~cursor 23
428 open 4 1
442 ~cursor 5
454 flag 5 0
466 ~cursor 25
478 chord 6 1
522 ~cursor 60
538 open 3 3
550 ~cursor 57
566 open 0 3
578 ~cursor 23
587 ~cursor 9
600 check fc151a474d8574f8
605 open 9 0
617 ~cursor 11
631 open 11 0
643 ~cursor 31
655 open 12 1
670 ~cursor 32
682 open 13 1
699 ~cursor 13
711 open 13 0
723 ~cursor 34
737 open 15 1
751 ~cursor 14
763 flag 14 0
778 ~cursor 33
790 flag 14 1
804 ~cursor 34
816 chord 15 1
889 ~cursor 36
900 check fa087950eca45a90
903 flag 17 1
915 ~cursor 35
927 chord 16 1
941 ~cursor 17
953 chord 17 0
968 ~cursor 37
980 chord 18 1
995 ~cursor 75
1009 open 18 3
1009 check 2c487732fe421eec
1128 check 2c487732fe421eec
1128 end
