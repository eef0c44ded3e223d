beepcade 1
game snake
seed 80721792382
mode maze
look desert
growth 1
period 10
layout ##########################/#........................#/#.oo@.......*........*...#/#........................#/#....##.....a......##....#/#....##............##....#/#........###...###.......#/#..a.........e.......*...#/#........###...###.......#/#....##............##....#/#....##......*.....##....#/#........................#/#sssr.......a.......*....#/#........................#/##########################
x-contest 1
x-against stage
x-goal won
x-silver stars 3
x-gold stars 5
x-stage star-thief
recorder 0.1.0
15 down
25 left
45 down
85 right
175 down
225 right
235 up
255 right
300 check ce865872767e4727
305 down
325 right
355 up
455 left
545 down
595 right
600 check 518d0573d31e6dec
718 check 518d0573d31e6dec
718 end
