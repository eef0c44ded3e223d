beepcade 1
game snake
seed 92141483107
mode maze
look castle
growth 2
period 10
layout ##########################/#.......#########........#/#.oo@...>>>>v#>>>....a...#/#.......####v#^##........#/#.......####>>^##........#/#.......#########.*......#/#..e....#.......#........#/#.......<...a...####v#####/###v#####.......####v#####/#.......####^####........#/#.*.....####^####........#/#.......>>>>^<<<<....a...#/#...a...#########........#/#.......<<<<<<<<<........#/##########################
x-contest 1
x-against stage
x-goal won
x-silver stars 2
x-gold time 0:20
x-stage one-way
recorder 0.1.0
215 down
245 left
275 down
285 right
300 check fab092499870631f
305 down
355 right
365 down
385 left
555 up
575 left
595 up
600 check ad0c2c66eab79b16
605 right
655 down
665 right
755 left
845 up
850 check 74f4003f26cdb24d
968 check 74f4003f26cdb24d
968 end
