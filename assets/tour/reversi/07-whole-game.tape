beepcade 1
game reversi
seed 86400053738
black human
white pip
x-contest 1
x-against stage
x-goal won
x-silver corners 3
x-gold corners 4, undos 0
x-stage whole-game
recorder 0.1.0
50 ~cursor c4
90 place c4
135 place c3
185 ~cursor d3
225 place d3
270 place c5
300 check 0a8208786d270df6
320 ~cursor b4
360 place b4
405 place d2
455 ~cursor e2
495 place e2
540 place f4
590 ~cursor b3
600 check 374dd61f35815b23
630 place b3
675 place a4
725 ~cursor d1
765 place d1
810 place c2
860 ~cursor b5
900 place b5
900 check c85bc4da5e61e21d
945 place e3
995 ~cursor c1
1035 place c1
1080 place e1
1130 ~cursor f1
1170 place f1
1200 check b8b2cdb79e1cc6d0
1215 place b1
1265 ~cursor a1
1305 place a1
1350 place b6
1400 ~cursor b2
1440 place b2
1490 ~cursor a2
1500 check f860289122e6d58b
1530 place a2
1575 place a3
1625 ~cursor f6
1665 place f6
1710 place d6
1760 ~cursor f2
1800 place f2
1800 check 327cbcc3f7920859
1845 place g1
1895 ~cursor c6
1935 place c6
1980 place g7
2030 ~cursor g3
2070 place g3
2100 check 922c5462a76cfde5
2115 place h2
2165 ~cursor h1
2205 place h1
2250 place b7
2300 ~cursor c7
2340 place c7
2385 place b8
2400 check d494577227ba5b00
2435 ~cursor a7
2475 place a7
2520 place a6
2570 ~cursor a5
2610 place a5
2660 ~cursor h3
2700 place h3
2700 check 775c31b3901edfe0
2750 ~cursor f3
2790 place f3
2835 place g2
2885 ~cursor g4
2925 place g4
2970 place g5
3000 check d451f7ed8a25c1f0
3020 ~cursor h4
3060 place h4
3110 ~cursor e6
3150 place e6
3195 place f7
3245 ~cursor g8
3285 place g8
3300 check f57478f1c39ef079
3330 place f8
3380 ~cursor h8
3420 place h8
3465 place f5
3515 ~cursor e8
3555 place e8
3600 place d7
3600 check 18da280ffef9e9fb
3650 ~cursor g6
3690 place g6
3740 ~cursor c8
3780 place c8
3825 place d8
3875 ~cursor a8
3900 check 65269337ebab1e05
3915 place a8
3915 check c1e86c2baa6e246f
4034 check c1e86c2baa6e246f
4034 end
