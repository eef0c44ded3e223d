beepcade 1
game snake
seed 75411252163
mode maze
look garden
growth 6
period 10
layout ##########################/#*.......%%%%%%%%.......*#/#........................#/#..oo@....a....a....a....#/#........................#/#....%%............%%....#/#....%%....####....%%....#/#.......a..####..a.......#/#....%%....####....%%....#/#....%%.....e......%%....#/#........................#/#....a....a....a....a....#/#........................#/#*.......%%%%%%%%.......*#/##########################
x-contest 1
x-against stage
x-goal won
x-silver stars 2
x-gold stars 4, time 0:23
x-stage long-tail
recorder 0.1.0
5 up
25 left
65 down
185 right
225 up
245 right
300 check 5e9b5bea73a0291f
425 down
445 right
455 up
575 left
600 check fee2271c54b93a13
615 down
645 left
675 down
705 left
725 up
765 left
835 down
895 right
900 check 828a1b4ad20274c1
930 check d436219f5536d33f
1048 check d436219f5536d33f
1048 end
