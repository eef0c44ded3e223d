beepcade 1
game mines
seed 38946785126
width 16
height 16
mines 40
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver time 3:00
x-gold time 1:20
x-stage intermediate
recorder 0.1.0
0 lay .........***..../...........**.../..*............./...*.*...**...../................/....*....*....../...**.*......**./..**...*......../..*.*....*.*...*/.*....*........./........**...**./..*...........*./*........*.*..../...............*/..*.......*...../*...............
0 ~start 107
24 open 11 6
69 ~cursor 125
83 open 13 7
97 ~cursor 109
109 flag 13 6
121 ~cursor 110
133 flag 14 6
148 ~cursor 125
160 chord 13 7
172 ~cursor 95
186 chord 15 5
204 ~cursor 111
216 chord 15 6
234 ~cursor 159
250 open 15 9
264 ~cursor 157
268 ~cursor 155
286 open 11 9
298 ~cursor 139
300 check f98f6bb7e3f8d030
310 flag 11 8
324 ~cursor 155
336 chord 11 9
348 ~cursor 189
362 open 13 11
374 ~cursor 175
388 open 15 10
400 ~cursor 108
408 ~cursor 42
426 open 10 2
438 ~cursor 26
450 open 10 1
465 ~cursor 12
479 open 12 0
556 ~cursor 41
572 open 9 2
584 ~cursor 57
596 flag 9 3
600 check aad2974e7eeb3e7c
610 ~cursor 58
622 flag 10 3
637 ~cursor 41
649 chord 9 2
663 ~cursor 56
675 chord 8 3
718 ~cursor 102
734 flag 6 6
746 ~cursor 86
758 chord 6 5
772 ~cursor 87
784 chord 7 5
799 ~cursor 121
813 open 9 7
828 ~cursor 137
840 flag 9 8
853 ~cursor 121
865 chord 9 7
882 ~cursor 119
896 flag 7 7
900 check 48b2b2bcfae09d65
915 ~cursor 136
927 chord 8 8
939 ~cursor 103
953 chord 7 6
967 ~cursor 118
979 chord 6 7
994 ~cursor 149
1008 open 5 9
1022 ~cursor 166
1034 open 6 10
1052 ~cursor 150
1064 flag 6 9
1082 ~cursor 166
1094 chord 6 10
1137 ~cursor 196
1141 ~cursor 226
1159 flag 2 14
1175 ~cursor 211
1187 chord 3 13
1200 ~cursor 210
1200 check 6d459d1436ca60a0
1212 chord 2 13
1229 ~cursor 227
1241 chord 3 14
1254 ~cursor 242
1266 chord 2 15
1282 ~cursor 209
1286 ~cursor 177
1304 open 1 11
1318 ~cursor 162
1330 open 2 10
1344 ~cursor 146
1356 open 2 9
1368 ~cursor 131
1380 open 3 8
1392 ~cursor 116
1404 open 4 7
1417 ~cursor 99
1429 flag 3 6
1442 ~cursor 82
1454 chord 2 5
1467 ~cursor 68
1481 open 4 4
1494 ~cursor 52
1500 check 16b213b586863cf7
1506 open 4 3
1521 ~cursor 118
1529 ~cursor 185
1547 open 9 11
1563 ~cursor 202
1575 open 10 12
1591 ~cursor 219
1603 open 11 13
1621 ~cursor 203
1633 flag 11 12
1646 ~cursor 234
1660 flag 10 14
1672 ~cursor 219
1684 chord 11 13
1732 ~cursor 235
1744 chord 11 14
1761 ~cursor 221
1765 ~cursor 207
1783 open 15 12
1798 ~cursor 191
1800 check f1c39ee0776f8441
1810 open 15 11
1884 ~cursor 199
1896 ~cursor 208
1914 open 0 13
1991 ~cursor 161
2007 open 1 10
2023 ~cursor 145
2035 flag 1 9
2053 ~cursor 178
2067 flag 2 11
2079 ~cursor 161
2091 chord 1 10
2100 check 24bc574acd084127
2106 ~cursor 192
2110 ~cursor 224
2128 open 0 14
2128 check 7078c65674a84035
2247 check 7078c65674a84035
2247 end
