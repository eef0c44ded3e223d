beepcade 1
game snake
seed 49695122051
mode maze
look desert
growth 1
period 11
layout ##########################/##......................##/#...oo@....a....a....a...#/#........................#/#.....####......####.....#/#..a...a....a....a.......#/#....................a...#/#.....#.....e....a.#.....#/#..a..#............#.....#/#.....#.....a....a.#.....#/#.....####......####.....#/#........................#/#..a.....a......a....a...#/##......................##/##########################
x-contest 1
x-against stage
x-goal won
x-silver turns 16
x-gold turns 9
x-stage straight-lines
recorder 0.1.0
170 down
280 left
300 check 0a27ebf08f01f7b7
478 up
555 right
600 check d9497fd4e81e83a9
709 down
753 left
808 up
825 check 89b63aa28d7fa4a2
943 check 89b63aa28d7fa4a2
943 end
