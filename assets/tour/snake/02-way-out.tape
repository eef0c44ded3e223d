beepcade 1
game snake
seed 88295694657
mode maze
look garden
growth 1
period 13
layout %%%%%%%%%%%%%%%%%%%%%%%%/%.......%%%%%%%%.......%/%.........%%%%.........%/%..oo@.....a.......a...%/%......................%/%......%%......%%......%/%......%%..e...%%......%/%......%%......%%......%/%......................%/%...a..............a...%/%.........%%%%.........%/%.......%%%%%%%%.......%/%%%%%%%%%%%%%%%%%%%%%%%%
x-contest 1
x-against stage
x-goal won
x-silver time 0:40
x-gold time 0:16
x-stage way-out
recorder 0.1.0
6 down
71 left
84 down
97 right
292 up
300 check 1f4c74bf4a5b5bf6
370 left
474 down
507 check 0a56973584c98ac5
625 check 0a56973584c98ac5
625 end
