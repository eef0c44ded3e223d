beepcade 1
game reversi
seed 66129473201
black human
white gus
x-contest 1
x-against stage
x-goal won
x-silver discs 44
x-gold discs 54, undos 0
x-stage less-is-more
recorder 0.1.0
50 ~cursor c4
90 place c4
135 place c3
185 ~cursor d3
225 place d3
270 place e3
300 check e6ef3cd8875e4a2e
320 ~cursor d2
360 place d2
405 place c5
455 ~cursor b4
495 place b4
540 place c2
590 ~cursor d6
600 check c63bca5e945a0e73
630 place d6
675 place c6
725 ~cursor b3
765 place b3
810 place a3
860 ~cursor a5
900 place a5
900 check 58fd4e6da364e955
945 place b2
995 ~cursor f4
1035 place f4
1080 place f2
1130 ~cursor a1
1170 place a1
1200 check 8c2e9f217cbabae5
1215 place e6
1265 ~cursor e2
1305 place e2
1350 place a4
1400 ~cursor a2
1440 place a2
1485 place e1
1500 check 713baa5a0f8fcaab
1535 ~cursor b1
1575 place b1
1620 place g5
1670 ~cursor f3
1710 place f3
1755 place g3
1800 check ab6a50c898793499
1805 ~cursor b5
1845 place b5
1890 place c1
1940 ~cursor d1
1980 place d1
2025 place a6
2075 ~cursor h6
2100 check 2a3464ed6e4907ab
2115 place h6
2160 place g4
2210 ~cursor b6
2250 place b6
2295 place a7
2345 ~cursor a8
2385 place a8
2400 check 2d40183c8002e762
2430 place g6
2480 ~cursor f5
2520 place f5
2565 place f6
2615 ~cursor f1
2655 place f1
2700 check 64f230115aa92fb9
2705 ~cursor g1
2745 place g1
2795 ~cursor b7
2835 place b7
2880 place c7
2930 ~cursor h7
2970 place h7
3000 check 05d1798f8d181808
3015 place g7
3065 ~cursor c8
3105 place c8
3150 place b8
3200 ~cursor d7
3240 place d7
3285 place e7
3300 check cb99f0677013446d
3335 ~cursor g2
3375 place g2
3420 place d8
3470 ~cursor h8
3510 place h8
3555 place f7
3600 check 596a2c3101f365b6
3605 ~cursor g8
3645 place g8
3690 place f8
3740 ~cursor e8
3780 place e8
3830 ~cursor h2
3870 place h2
3900 check 8acc6af2cfad923d
3920 ~cursor h3
3960 place h3
4010 ~cursor h4
4050 place h4
4100 ~cursor h5
4140 place h5
4140 check ebd3cb2ebacca7fa
4259 check ebd3cb2ebacca7fa
4259 end
