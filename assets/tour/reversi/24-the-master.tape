beepcade 1
game reversi
seed 94242083857
black human
white sage
position X------X-------------------OX------XO-------------------X------X X
x-contest 1
x-against stage
x-goal won
x-silver discs 38
x-gold discs 46, undos 0
x-stage the-master
recorder 0.1.0
50 ~cursor c4
90 place c4
135 place e3
185 ~cursor f6
225 place f6
270 place e6
300 check 5517438ffad08e89
320 ~cursor f5
360 place f5
405 place g6
455 ~cursor f3
495 place f3
540 place d3
590 ~cursor c3
600 check 4858a9f73eee8f68
630 place c3
675 place e2
725 ~cursor f2
765 place f2
810 place b4
860 ~cursor c5
900 place c5
900 check d4b4aea1927f7797
945 place d2
995 ~cursor f4
1035 place f4
1080 place c2
1130 ~cursor g5
1170 place g5
1200 check 5d127b6a4af82e64
1215 place g3
1265 ~cursor e1
1305 place e1
1350 place d1
1400 ~cursor f1
1440 place f1
1485 place h6
1500 check 57a67612eb419815
1535 ~cursor g4
1575 place g4
1620 place h3
1670 ~cursor h2
1710 place h2
1755 place b3
1800 check d7edbbc48d966f8e
1805 ~cursor h4
1845 place h4
1890 place h5
1940 ~cursor g2
1980 place g2
2025 place d6
2075 ~cursor h7
2100 check bd305b0ea6baac13
2115 place h7
2160 place g1
2210 ~cursor c1
2250 place c1
2295 place g7
2345 ~cursor b1
2385 place b1
2400 check a90c18dbc56abfc5
2430 place b2
2480 ~cursor a2
2520 place a2
2570 ~cursor c7
2610 place c7
2655 place d7
2700 check 9401daf30714e444
2705 ~cursor a3
2745 place a3
2790 place b8
2840 ~cursor a5
2880 place a5
2925 place a4
2975 ~cursor b5
3000 check fa508f47c440ceab
3015 place b5
3060 place a6
3110 ~cursor c8
3150 place c8
3195 place c6
3245 ~cursor g8
3285 place g8
3300 check 7a40fa27b4c4188e
3330 place d8
3380 ~cursor e8
3420 place e8
3470 ~cursor e7
3510 place e7
3555 place f7
3600 check 4ab0b592cbc082ee
3605 ~cursor b6
3645 place b6
3690 place b7
3740 ~cursor a7
3780 place a7
3780 check 85bf62f366ed3d4e
3899 check 85bf62f366ed3d4e
3899 end
