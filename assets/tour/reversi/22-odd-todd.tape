beepcade 1
game reversi
seed 43576274234
black human
white todd
x-contest 1
x-against stage
x-goal won
x-silver discs 40
x-gold discs 50, undos 0
x-stage odd-todd
recorder 0.1.0
50 ~cursor c4
90 place c4
135 place e3
185 ~cursor f6
225 place f6
270 place e6
300 check c161d041ea815bc5
320 ~cursor f5
360 place f5
405 place c5
455 ~cursor f4
495 place f4
540 place g6
590 ~cursor f7
600 check a59836cb5f92c282
630 place f7
675 place d6
725 ~cursor e7
765 place e7
810 place d8
860 ~cursor c7
900 place c7
900 check e73acca3f312653c
945 place c6
995 ~cursor e8
1035 place e8
1080 place g3
1130 ~cursor f3
1170 place f3
1200 check eee8c4e2cf57172d
1215 place g5
1265 ~cursor d7
1305 place d7
1350 place c8
1400 ~cursor e2
1440 place e2
1485 place f8
1500 check d2a54828c2443092
1535 ~cursor b5
1575 place b5
1620 place f2
1670 ~cursor g4
1710 place g4
1755 place b6
1800 check 223b48f2e4ec46f9
1805 ~cursor d3
1845 place d3
1890 place b3
1940 ~cursor b4
1980 place b4
2025 place a4
2075 ~cursor h6
2100 check a54761273a54261f
2115 place h6
2160 place a3
2210 ~cursor b7
2250 place b7
2295 place b8
2345 ~cursor h3
2385 place h3
2400 check 241d93154f339a4c
2430 place c2
2480 ~cursor c3
2520 place c3
2565 place h2
2615 ~cursor h1
2655 place h1
2700 place f1
2700 check c7bdf417faec09dd
2750 ~cursor g2
2790 place g2
2835 place g1
2885 ~cursor d2
2925 place d2
2970 place d1
3000 check db3a3a204b3a8284
3020 ~cursor h4
3060 place h4
3105 place b2
3155 ~cursor a7
3195 place a7
3240 place a6
3290 ~cursor a8
3300 check 6f5a1814f7d66bad
3330 place a8
3380 ~cursor a1
3420 place a1
3465 place c1
3515 ~cursor h5
3555 place h5
3600 check 6faf51d71ffacdde
3605 ~cursor g8
3645 place g8
3690 place g7
3740 ~cursor h7
3780 place h7
3825 place h8
3875 ~cursor a2
3900 check ffc9632204d4712f
3915 place a2
3960 place e1
4010 ~cursor b1
4050 place b1
4100 ~cursor a5
4140 place a5
4140 check b0fbdc31e03a124e
4259 check b0fbdc31e03a124e
4259 end
