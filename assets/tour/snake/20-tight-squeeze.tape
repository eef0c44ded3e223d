beepcade 1
game snake
seed 86480135092
mode maze
look desert
growth 9
period 12
layout wwwwwwwwwwwwwwwwwwwwwwww/ww####################ww/ww#oo@..a....a......a#ww/ww#..................#ww/ww#e...##..a...##....#ww/ww#....##......##..a.#ww/ww#.a.....a..a.......#ww/ww#....##......##..a.#ww/ww#....##...a..##....#ww/ww#..................#ww/ww#a.......a........a#ww/ww####################ww/wwwwwwwwwwwwwwwwwwwwwwww
x-contest 1
x-against stage
x-goal won
x-silver time 0:24
x-gold time 0:18
x-stage tight-squeeze
recorder 0.1.0
186 down
222 left
234 down
282 right
294 down
300 check de9cd95eb65c5057
306 left
414 up
438 right
462 up
510 left
546 down
570 left
600 check 9987a671cb73a79a
642 down
690 left
702 up
768 check 2f143712808a27ed
886 check 2f143712808a27ed
886 end
