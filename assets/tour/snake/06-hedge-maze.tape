beepcade 1
game snake
seed 15620887028
mode maze
look garden
growth 1
period 13
layout %%%%%%%%%%%%%%%%%%%%%%%%%/%oo@........%.....a.....%/%.%%%%%%%%%.%.%%%%%%%%%.%/%.%.......%...%.......%.%/%.%.%%%%%.%%%%%.%%%%%.%.%/%...%...............%...%/%%%.%.%%%%%...%%%%%.%.%%%/%...%.%%%%%.e.%%%%%.%.a.%/%.%%%.%%%%%...%%%%%.%%%.%/%.%...................%.%/%.%.%%%%%%%%%%%%%%%%%.%.%/%.a.........a...........%/%%%%%%%%%%%%%%%%%%%%%%%%%
x-contest 1
x-against stage
x-goal won
x-silver bumps 6
x-gold bumps 1, time 0:25
x-stage hedge-maze
recorder 0.1.0
110 down
136 right
162 up
188 right
300 check 56a6760ccf6e3920
318 down
370 left
396 down
422 right
448 down
500 left
600 check 3973a1f1f47d64d3
786 up
838 right
864 up
900 check 27ff1b6c55fada79
916 right
994 down
1020 right
1059 down
1079 check 1829b641f1f13487
1197 check 1829b641f1f13487
1197 end
