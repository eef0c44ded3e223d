beepcade 1
game snake
seed 71558838461
mode maze
look desert
growth 2
period 11
layout ##########################/#...........##...........#/#...........##.........*.#/#.oo@....1..##..1...a....#/#...........##...........#/#..e....3...##......2....#/#...........##...........#/##########################/#...........##...........#/#.*.........##.........*.#/#.......3...##......2....#/#...........##...........#/#...a...............a....#/#...........##...........#/##########################
x-contest 1
x-against stage
x-goal won
x-silver stars 3
x-gold time 0:17
x-stage portals
recorder 0.1.0
137 up
148 left
181 down
214 right
247 up
258 left
280 down
300 check 1594e17c06233d3f
313 left
522 up
555 right
600 check 87ec10efa5d45f3b
621 down
632 left
682 check 7c5061b3454ab6bf
800 check 7c5061b3454ab6bf
800 end
