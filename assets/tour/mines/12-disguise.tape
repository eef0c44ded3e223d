beepcade 1
game mines
seed 53735110922
width 10
height 8
mines 15
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver time 1:45
x-gold time 0:45
x-stage disguise
recorder 0.1.0
0 lay .*....*.../........../..*..*..../**...*...*/.......*../..*.*...../...**...../.....**...
0 ~start 27
24 open 7 2
129 ~cursor 5
143 open 5 0
157 ~cursor 6
169 flag 6 0
181 ~cursor 5
193 chord 5 0
208 ~cursor 25
222 flag 5 2
234 ~cursor 14
246 chord 4 1
264 ~cursor 22
278 flag 2 2
296 ~cursor 23
300 check 60887d74fec1634f
308 chord 3 2
322 ~cursor 33
334 chord 3 3
346 ~cursor 45
360 open 5 4
434 ~cursor 55
446 open 5 5
458 ~cursor 48
474 open 8 4
486 ~cursor 34
493 ~cursor 21
511 open 1 2
583 ~cursor 53
599 open 3 5
600 check 5751ef190634ca9e
611 ~cursor 51
625 open 1 5
640 ~cursor 52
652 flag 2 5
669 ~cursor 51
681 chord 1 5
723 ~cursor 73
737 open 3 7
751 ~cursor 54
765 flag 4 5
780 ~cursor 64
792 flag 4 6
806 ~cursor 55
818 chord 5 5
831 ~cursor 75
845 flag 5 7
857 ~cursor 76
869 flag 6 7
883 ~cursor 66
895 chord 6 6
900 check 0c196a2d04ef080f
910 ~cursor 67
922 chord 7 6
937 ~cursor 65
951 chord 5 6
964 ~cursor 42
969 ~cursor 30
987 flag 0 3
1004 ~cursor 31
1016 flag 1 3
1035 ~cursor 21
1047 chord 1 2
1059 ~cursor 0
1073 open 0 0
1073 check 1c6b560a8acc9d1a
1192 check 1c6b560a8acc9d1a
1192 end
