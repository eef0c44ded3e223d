beepcade 1
game snake
seed 73949630453
mode maze
look snow
growth 1
period 12
layout %%%%%%%%%%%%%%%%%%%%%%%%%%/%......%%==========%%....%/%.....===============..*.%/%.oo@.=========a=======..%/%....==============%===..%/%...=====%==============.%/%...====================.%/%...====a=======%=======.%/%...====================.%/%...========%======a====.%/%....==================..%/%.....======*=========...%/%..e...==============....%/%........%%========%%....%/%%%%%%%%%%%%%%%%%%%%%%%%%%
x-contest 1
x-against stage
x-goal won
x-silver stars 2
x-gold time 0:18
x-stage thin-ice
recorder 0.1.0
6 down
18 left
30 down
66 right
168 up
202 right
270 up
282 right
294 down
300 check dde66ea0bebf870c
378 left
422 down
448 right
478 up
490 left
600 check 9c0d151fa5773365
658 down
664 check b73906b9c0d35ed9
782 check b73906b9c0d35ed9
782 end
