beepcade 1
game snake
seed 11853563845
mode maze
look desert
growth 2
period 11
layout wwwwwwwwwwwwwwwwwwwwwwwwww/ww......wwwwwwwwwww.....ww/w.oo@................a...w/w........................w/w.......wwwwwwwwww.....*.w/ww..e..wwww....wwww.....ww/www...wwww..*...wwww..wwww/www..wwwww....a.wwww..wwww/www..wwwww......wwww..wwww/ww....wwwww..wwwwww.....ww/w......wwww..wwwww.......w/w..a.................a...w/w.*......................w/ww.....wwwwwwwwwwww.....ww/wwwwwwwwwwwwwwwwwwwwwwwwww
x-contest 1
x-against stage
x-goal won
x-silver stars 3
x-gold time 0:18
x-stage lagoon
recorder 0.1.0
214 down
247 left
269 down
300 check f418ad8555f7b07e
335 left
434 up
478 right
500 up
511 left
544 down
600 check d644fce27e4810d9
610 left
709 up
720 right
742 up
803 check 6adfadbca86104df
921 check 6adfadbca86104df
921 end
