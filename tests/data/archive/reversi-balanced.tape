beepcade 1
game reversi
seed 3
black 2
white 3
opening balanced
position ---O--------O------XXO-----OXX----OOX-------X------------------- X
recorder 0.1.0
0 assist autopilot
45 place c6
90 place f5
135 place c4
180 place e7
225 place e8
270 place c3
300 check f85c476e73be2df5
315 place g6
360 place b4
405 place e1
450 place f1
495 place d2
540 place c1
585 place g4
600 check 3e13f4c1a840eceb
630 place g5
675 place a3
720 place f6
765 place g3
810 place c2
855 place d6
900 place b5
900 check 464714b1cb808f3e
945 place f7
990 place h4
1035 place b3
1080 place a5
1125 place h5
1170 place h6
1200 check 1d4f62486b0dd105
1215 place a4
1260 place a2
1305 place b6
1350 place h3
1395 place f2
1440 place h7
1485 place b2
1500 check 7f0237cd00cbcd48
1530 place b1
1575 place g2
1620 place a1
1665 place g7
1710 place h8
1755 place g8
1800 place h1
1800 check 68122e51c69d5183
1845 place h2
1890 place f8
1935 place c7
1980 place g1
2070 place b8
2100 check a9529f532e3079ed
2115 place d7
2160 place a6
2205 place b7
2250 place c8
2295 place d8
2340 place a7
2385 place a8
2385 check d85eebe637a6e90f
2504 check d85eebe637a6e90f
2504 end
