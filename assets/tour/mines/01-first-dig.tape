beepcade 1
game mines
seed 47791912765
width 5
height 4
mines 1
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver time 0:45
x-gold time 0:10
x-stage first-dig
recorder 0.1.0
0 lay ...../.*.../...../.....
0 ~start 13
24 open 3 2
69 ~cursor 1
83 open 1 0
97 ~cursor 5
109 open 0 1
121 ~cursor 0
133 open 0 0
133 check e650418ae5197216
252 check e650418ae5197216
252 end
