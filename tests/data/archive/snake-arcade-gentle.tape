beepcade 1
game snake
seed 5
mode arcade
maze open
wrap false
period 8
start gentle
recorder 0.1.0
0 assist edited
0 assist autopilot
0 up
8 right
147 down
156 left
164 up
188 right
244 down
284 left
292 up
300 check 0e206d0420a9adae
356 left
420 up
428 right
516 down
540 left
600 check 534c5d1877d88ea3
668 down
740 right
748 up
780 right
828 up
836 left
1050 check 482fa8ec813a08f8
1200 check 482fa8ec813a08f8
1200 end
