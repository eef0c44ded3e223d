beepcade 1
game mines
seed 37169560031
width 7
height 5
mines 4
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver time 1:00
x-gold time 0:15
x-stage corners
recorder 0.1.0
0 lay *...*../......./......./...*.../*......
0 ~start 19
24 open 5 2
69 ~cursor 31
83 open 3 4
97 ~cursor 30
109 open 2 4
121 ~cursor 29
133 open 1 4
148 ~cursor 23
160 open 2 3
172 ~cursor 22
184 open 1 3
202 ~cursor 16
214 open 2 2
232 ~cursor 17
244 open 3 2
258 ~cursor 10
270 open 3 1
282 ~cursor 9
294 open 2 1
294 check 6494b3fd7cfcc91c
413 check 6494b3fd7cfcc91c
413 end
