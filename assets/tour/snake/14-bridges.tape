beepcade 1
game snake
seed 78383020979
mode maze
look garden
growth 1
period 11
layout wwwwwwwwwwwwwwwwwwwwwwwwww/w......wwww.....wwww.....w/w.oo@..bbbb..a..bbbb..a..w/w......wwww.....wwww...*.w/w......wwww.....wwww.....w/wwwbwwwwwwwwwbwwwwwwwwbwww/wwwbwwwwwwwwwbwwwwwwwwbwww/wwwbwwwwwwwwwbwwwwwwwwbwww/wwwbwwwwwwwwwbwwwwwwwwbwww/w......wwww.....wwww.....w/w......wwww.....wwww.....w/w..a...bbbb..a..bbbb..e..w/w.*....wwww.....wwww.....w/w......wwww.....wwww.....w/wwwwwwwwwwwwwwwwwwwwwwwwww
x-contest 1
x-against stage
x-goal won
x-silver stars 1
x-gold stars 2, time 0:14
x-stage bridges
recorder 0.1.0
5 down
27 left
38 down
126 left
137 up
148 right
269 up
300 check cd38bc34acb2dddd
368 right
478 down
500 left
511 down
583 check e25d1ad11ec9106b
701 check e25d1ad11ec9106b
701 end
