beepcade 1
game mines
seed 76717885680
width 9
height 7
mines 12
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver time 3:00
x-gold time 0:50
x-stage chain
recorder 0.1.0
0 lay ....**.../.......*./.**.....*/.......*./.*...*.../.*....*../........*
0 ~start 22
24 open 4 2
219 ~cursor 7
235 open 7 0
300 check 5d614b485d3709d4
399 ~cursor 6
411 open 6 0
423 ~cursor 16
435 flag 7 1
450 ~cursor 7
462 chord 7 0
474 ~cursor 25
488 open 7 2
506 ~cursor 35
518 open 8 3
536 ~cursor 44
548 open 8 4
562 ~cursor 34
574 flag 7 3
586 ~cursor 44
598 chord 8 4
600 check e7c1666d4b485f05
612 ~cursor 23
617 ~cursor 3
635 open 3 0
647 ~cursor 20
661 flag 2 2
673 ~cursor 30
685 chord 3 3
727 ~cursor 21
739 chord 3 2
751 ~cursor 2
765 open 2 0
780 ~cursor 18
794 open 0 2
811 ~cursor 19
823 flag 1 2
835 ~cursor 18
847 chord 0 2
861 ~cursor 36
875 open 0 4
890 ~cursor 45
900 check 2098afe97eefb2a3
902 open 0 5
916 ~cursor 55
928 open 1 6
941 ~cursor 54
953 open 0 6
965 ~cursor 57
971 ~cursor 60
989 open 6 6
1003 ~cursor 61
1015 open 7 6
1030 ~cursor 42
1044 open 6 4
1044 check 21dc9ea4baa41161
1163 check 21dc9ea4baa41161
1163 end
