beepcade 1
game reversi
seed 69785432523
black edie
white human
x-contest 1
x-against stage
x-goal won
x-silver discs 45
x-gold discs 54, undos 0
x-stage stay-inside
recorder 0.1.0
45 place e6
95 ~cursor f4
135 place f4
180 place g3
230 ~cursor c6
270 place c6
300 check e6868ff0fadb3279
315 place c4
365 ~cursor f3
405 place f3
450 place f2
500 ~cursor f5
540 place f5
585 place b7
600 check 9b4c0b9fde7366e8
635 ~cursor e3
675 place e3
720 place e2
770 ~cursor d3
810 place d3
855 place g5
900 check 4441e9d7dbe95cba
905 ~cursor g4
945 place g4
990 place h4
1040 ~cursor h3
1080 place h3
1125 place h2
1175 ~cursor h6
1200 check 5fc4ef77988766d7
1215 place h6
1260 place h5
1310 ~cursor h1
1350 place h1
1395 place d2
1445 ~cursor e1
1485 place e1
1500 check be239fe69ddb25cb
1530 place f1
1580 ~cursor d1
1620 place d1
1665 place c1
1715 ~cursor g6
1755 place g6
1800 place h7
1800 check 17e0fda511c482bd
1850 ~cursor f7
1890 place f7
1935 place g8
1985 ~cursor h8
2025 place h8
2070 place g2
2100 check 69e8c7fde2521d03
2120 ~cursor e7
2160 place e7
2205 place e8
2255 ~cursor d6
2295 place d6
2340 place g7
2390 ~cursor f6
2400 check e03ce56e05c15d51
2430 place f6
2475 place d7
2525 ~cursor c8
2565 place c8
2610 place d8
2660 ~cursor b3
2700 place b3
2700 check 14d336f82199467a
2745 place a2
2795 ~cursor f8
2835 place f8
2885 ~cursor c7
2925 place c7
2970 place b8
3000 check 1361b7b29418a61c
3020 ~cursor b6
3060 place b6
3105 place b5
3155 ~cursor c5
3195 place c5
3245 ~cursor b4
3285 place b4
3300 check 3ca29d03bb05d20c
3335 ~cursor a8
3375 place a8
3425 ~cursor a4
3465 place a4
3510 place a6
3560 ~cursor a7
3600 place a7
3600 check dbaaf25e9c862b2f
3650 ~cursor a5
3690 place a5
3740 ~cursor c3
3780 place c3
3830 ~cursor a3
3870 place a3
3900 check 45d0d0e7b3aa8e06
3920 ~cursor g1
3960 place g1
4010 ~cursor c2
4050 place c2
4100 ~cursor b1
4140 place b1
4190 ~cursor a1
4200 check 0099c865a4f88dd5
4230 place a1
4230 check f4048f265d23f839
4349 check f4048f265d23f839
4349 end
