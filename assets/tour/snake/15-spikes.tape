beepcade 1
game snake
seed 75860084529
mode maze
look castle
growth 1
period 11
layout ##########################/#.....%##.....%##........#/#......##......##....a...#/#.oo@..++..a...xx........#/#......++......xx........#/#......##......##......*.#/#.....%##.....%##%.......#/####################++####/#......%##%.....##%......#/#.......##......##.......#/#...e...++......xx.......#/#.......++..a...xx...a...#/#.......##......##.......#/#.*....%##%.....##%......#/##########################
x-contest 1
x-against stage
x-goal won
x-silver stars 2
x-gold time 0:21
x-stage spikes
recorder 0.1.0
148 down
181 right
247 up
280 left
300 check 8d94c35dace2ccab
302 down
401 left
600 check bf6e004ca0f3af45
610 down
632 right
654 up
682 check de265c3b0ebab7f0
800 check de265c3b0ebab7f0
800 end
