beepcade 1
game mines
seed 40945137479
width 8
height 6
mines 10
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver time 2:00
x-gold time 0:35
x-stage count
recorder 0.1.0
0 lay ...**.../**....../....*.../..**.*../..*....*/........
0 ~start 14
24 open 6 1
129 ~cursor 28
143 open 4 3
157 ~cursor 12
171 open 4 1
243 ~cursor 37
259 open 5 4
274 ~cursor 46
286 open 6 5
298 ~cursor 47
300 check 967ae079afe6544f
310 open 7 5
328 ~cursor 38
340 open 6 4
358 ~cursor 45
370 open 5 5
384 ~cursor 19
400 open 3 2
472 ~cursor 18
484 open 2 2
498 ~cursor 11
510 open 3 1
522 ~cursor 10
534 open 2 1
546 ~cursor 2
558 open 2 0
600 check 6a4c959405d7f361
630 ~cursor 17
644 open 1 2
806 ~cursor 25
818 open 1 3
833 ~cursor 33
845 open 1 4
862 ~cursor 41
874 open 1 5
886 ~cursor 40
898 open 0 5
900 check e029f53277d61411
912 ~cursor 42
926 open 2 5
941 ~cursor 17
946 ~cursor 1
964 open 1 0
978 ~cursor 0
990 open 0 0
990 check a365bce9ca5df17d
1109 check a365bce9ca5df17d
1109 end
