beepcade 1
game snake
seed 31240982508
mode maze
look garden
growth 1
period 13
layout %%%%%%%%%%%%%%%%%%%%%%%%%%/%........%......%........%/%........%..*...%........%/%........%......%...a....%/%........%%....%%........%/%........................%/%.oo@.......a............%/%....................%%%%%/%%%%%....................%/%........%%%%%%%%......*.%/%.*......%wwwwww%........%/%........%wwwwww%...a....%/%....e...%%%%%%%%........%/%............a...........%/%%%%%%%%%%%%%%%%%%%%%%%%%%
x-contest 1
x-against stage
x-goal won
x-silver stars 3
x-gold time 0:26
x-stage stargazer
recorder 0.1.0
110 up
162 right
188 down
227 right
292 up
300 check ec7f20dc477de1c5
318 right
331 down
409 right
448 down
474 left
552 down
578 left
600 check aacc1944f69ad8a9
773 up
812 right
851 down
871 check 1a17d52e46dbf962
989 check 1a17d52e46dbf962
989 end
