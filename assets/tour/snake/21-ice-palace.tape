beepcade 1
game snake
seed 19051636715
mode maze
look snow
growth 0
period 12
layout ##########################/#%%%%%%%%%%%%%%%%%%%%%%%%#/#%===%===%==%%========%=%#/#%=====%====%%==a=======%#/#%=%========%%====a====%%#/#%========a=%%==========%#/#%==========%%========%=%#/#%oo@=======%%======e===%#/#%==========%%==1=======%#/#%========1=%%=====%=%==%#/#%==========%%==========%#/#%======a===%%==========%#/#%%========%%%=====%====%#/#%%%%%%%%%%%%%%%%%%%%%%%%#/##########################
x-contest 1
x-against stage
x-goal won
x-silver turns 36
x-gold turns 22
x-stage ice-palace
recorder 0.1.0
64 up
104 left
112 down
208 right
224 up
290 right
300 check 10f18fa709836307
324 up
332 left
382 down
426 right
436 down
452 left
478 down
488 right
504 up
530 right
588 down
600 check 0252a0a6fceedfec
620 left
644 up
680 check c1bf0a9739bb18f8
798 check c1bf0a9739bb18f8
798 end
