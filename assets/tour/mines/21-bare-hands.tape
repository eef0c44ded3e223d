beepcade 1
game mines
seed 23212602800
width 16
height 10
mines 28
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver flags 0
x-gold time 1:00
x-stage bare-hands
recorder 0.1.0
0 lay .........*....../...*..*....**.../*.*.......*....*/*.......*......./.......**...*.../*............**./.......*...**.../....*.*....*.*../.........**...../....*.....*.....
0 ~start 67
24 open 3 4
69 ~cursor 33
83 open 1 2
97 ~cursor 18
109 open 2 1
121 ~cursor 17
133 open 1 1
148 ~cursor 16
160 open 0 1
172 ~cursor 1
184 open 1 0
202 ~cursor 32
206 ~cursor 64
224 open 0 4
242 ~cursor 98
246 ~cursor 132
264 open 4 8
278 ~cursor 149
290 open 5 9
300 check fb0068c351548f0f
302 ~cursor 150
314 open 6 9
328 ~cursor 120
342 open 8 7
354 ~cursor 119
366 open 7 7
378 ~cursor 117
392 open 5 7
464 ~cursor 119
468 ~cursor 121
486 open 9 7
558 ~cursor 104
570 open 8 6
585 ~cursor 105
597 open 9 6
600 check 20b79f3ff03015ce
614 ~cursor 87
628 open 7 5
640 ~cursor 73
654 open 9 4
668 ~cursor 74
680 open 10 4
695 ~cursor 55
711 open 7 3
725 ~cursor 40
737 open 8 2
750 ~cursor 41
762 open 9 2
774 ~cursor 26
786 open 10 1
800 ~cursor 43
812 open 11 2
827 ~cursor 25
841 open 9 1
856 ~cursor 24
868 open 8 1
881 ~cursor 39
893 open 7 2
900 check 40ac953e5184b532
910 ~cursor 23
922 open 7 1
941 ~cursor 8
953 open 8 0
965 ~cursor 7
977 open 7 0
991 ~cursor 6
1003 open 6 0
1018 ~cursor 21
1030 open 5 1
1044 ~cursor 20
1056 open 4 1
1074 ~cursor 5
1086 open 5 0
1104 ~cursor 4
1116 open 4 0
1129 ~cursor 3
1141 open 3 0
1157 ~cursor 6
1164 ~cursor 10
1182 open 10 0
1195 ~cursor 74
1200 check 0d9e51eb98c7ee55
1203 ~cursor 139
1221 open 11 8
1238 ~cursor 153
1252 open 9 9
1265 ~cursor 155
1279 open 11 9
1295 ~cursor 156
1307 open 12 9
1351 ~cursor 124
1365 open 12 7
1379 ~cursor 109
1391 open 13 6
1463 ~cursor 60
1479 open 12 3
1500 check a56fa6d2ce23921b
1551 ~cursor 77
1563 open 13 4
1576 ~cursor 61
1588 open 13 3
1601 ~cursor 45
1613 open 13 2
1686 ~cursor 62
1698 open 14 3
1711 ~cursor 78
1723 open 14 4
1738 ~cursor 46
1752 open 14 2
1800 check 741978c89026f836
1828 ~cursor 63
1840 open 15 3
1856 ~cursor 79
1868 open 15 4
1886 ~cursor 95
1898 open 15 5
1911 ~cursor 92
1927 open 12 5
1939 ~cursor 44
1955 open 12 2
1973 ~cursor 29
1985 open 13 1
2002 ~cursor 30
2014 open 14 1
2029 ~cursor 31
2041 open 15 1
2055 ~cursor 15
2067 open 15 0
2084 ~cursor 12
2100 open 12 0
2100 check ca5ac919163c490d
2116 ~cursor 11
2128 open 11 0
2128 check 764629a49b324e26
2247 check 764629a49b324e26
2247 end
