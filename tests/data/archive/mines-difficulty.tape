beepcade 1
game mines
seed 3
width 9
height 9
mines 10
first opening
no-guess true
difficulty hard
recorder 0.1.0
0 assist autopilot
6 lay ...*..*../.......*./......*../........./..*.*..../...*...*./.......*./........./.......*.
6 open 2 2
12 open 3 4
18 open 4 0
24 open 5 4
30 open 5 0
36 open 6 3
42 open 6 1
48 open 6 4
54 open 7 4
60 open 7 3
66 open 7 2
72 open 7 7
78 open 8 7
84 open 8 8
90 open 8 6
96 open 8 5
102 open 8 4
108 open 8 3
114 open 8 1
120 open 8 0
126 open 7 0
126 check df5abd65ebd4cc14
245 check df5abd65ebd4cc14
245 end
