beepcade 1
game snake
seed 4
mode maze
look snow
growth 3
period 10
recorder 0.1.0
0 assist autopilot
10 down
50 left
80 down
140 right
150 up
210 right
230 down
290 right
300 up
300 check 3ebc725942701766
340 right
420 up
470 right
480 down
500 right
550 up
580 right
590 down
600 check ab6a79996c677c89
660 left
690 down
710 right
740 down
750 left
790 up
850 right
900 check 835bf3a346f8e674
910 check 0d3318a6355153a1
1028 check 0d3318a6355153a1
1028 end
