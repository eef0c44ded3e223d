beepcade 1
game snake
seed 62405777877
mode maze
look castle
growth 2
period 9
layout wwwwwwwwwwwwwwwwwwwwwwwwww/w.......www###############/w.oo@...bbb>....a....xx.*#/w.......www#.........xx..#/w..a....www#...####%.##..#/w.....*.www#...####..##a.#/ww.....wwww#.a.####k.##..#/wwwwwwwwwww#.........++..#/wwwwwwwwwww#..rssss..++..#/%%%%%%%%%ww#######d#######/%..===..%ww#.............#/%.e===..%ww#..1..~~~..a..#/%..=*=.1%ww#.....~~~.....#/%..===..%ww#*............#/%%%%%%%%%ww###############
x-contest 1
x-against stage
x-goal won
x-silver stars 2
x-gold stars 4, time 0:20
x-stage keep
recorder 0.1.0
4 down
22 left
31 down
40 right
76 up
103 right
193 down
202 right
256 up
265 right
274 down
300 check 94ab097add132523
301 left
310 down
328 left
355 up
373 left
382 down
400 left
445 up
454 left
463 down
481 right
526 down
544 right
580 down
600 check 62820175f191a444
607 left
697 up
706 right
724 up
733 left
772 up
777 check 8803d4dd1f551844
895 check 8803d4dd1f551844
895 end
