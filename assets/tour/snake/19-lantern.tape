beepcade 1
game snake
seed 74537108634
mode maze
look cave
growth 1
period 12
layout ##########################/#.........####......######/#.oo@.......##...a.....###/#...........##.........###/######...........###....##/#######.........#####...##/##...#####...########...##/#..*..####...###........##/#......###...##....*....##/#..a.........##...########/#............##...########/###...########.........###/###......e.###......a..###/####.......####.......####/##########################
x-contest 1
x-against stage
x-goal won
x-silver stars 2
x-gold time 0:25
x-stage lantern
recorder 0.1.0
90 down
114 right
174 up
198 right
258 down
300 check 081fc32052d2238a
330 left
378 down
426 right
462 up
474 left
510 up
558 right
600 check eb06e054d7370812
606 up
654 left
738 down
762 left
810 down
858 left
900 check 9419295820ce5fe5
942 up
966 right
990 down
1050 right
1092 check 5dcab5582aa5adf5
1210 check 5dcab5582aa5adf5
1210 end
