beepcade 1
game snake
seed 17379460791
mode maze
look castle
growth 2
period 10
layout ##########################/#....#sssssssr.#sssssssr.#/#....#.........#.........#/#oo@.>..a...a..>..a...a..#/#....>.........>.........#/#....#...###...#...###...#/#....#...###...#...###...#/#.%%.#...###...#...###.a.#/#....#...###...#...###...#/#....#...###...#...###...#/#....<.........<.........#/#.e..<..a...a..<..a...a..#/#....#.........#.........#/#....#.rsssssss#.rsssssss#/##########################
x-contest 1
x-against stage
x-goal won
x-silver time 0:30
x-gold time 0:18
x-stage guards
recorder 0.1.0
55 down
155 right
195 up
300 check 2e47d4433bc64062
315 right
335 down
365 right
405 up
425 right
465 down
515 right
525 down
565 left
600 check 71d36ceee5a521ac
770 check cd51a2d607b2b433
888 check cd51a2d607b2b433
888 end
