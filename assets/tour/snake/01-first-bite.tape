beepcade 1
game snake
seed 79175591678
mode maze
look garden
growth 1
period 14
layout %%%%%%%%%%%%%%%%%%%%%%/%%%................%%%/%%..................%%/%.....a.........a....%/%....................%/%....................%/%..oo@.....a.........%/%....................%/%....................%/%.....a.........a....%/%%..................%%/%%%................%%%/%%%%%%%%%%%%%%%%%%%%%%
x-contest 1
x-against stage
x-goal won
x-silver time 0:40
x-gold time 0:15
x-stage first-bite
recorder 0.1.0
7 up
49 right
63 down
147 right
217 up
300 check d27edb89842a9963
301 right
371 down
448 check 3e52f12db65fc4e5
566 check 3e52f12db65fc4e5
566 end
