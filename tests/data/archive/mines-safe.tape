beepcade 1
game mines
seed 1
width 9
height 9
mines 10
first safe
no-guess false
recorder 0.1.0
0 assist autopilot
6 open 0 0
12 open 8 0
18 open 6 0
24 open 4 0
30 open 3 0
36 open 8 6
42 open 6 6
48 open 5 6
54 open 1 0
60 open 5 7
66 open 1 3
72 open 1 4
78 open 0 1
84 open 1 6
90 open 1 7
96 open 1 8
102 open 0 7
108 open 2 8
114 open 0 5
120 open 0 4
126 open 0 3
132 open 0 2
138 open 8 7
138 check d740d525ff8cefb6
257 check d740d525ff8cefb6
257 end
