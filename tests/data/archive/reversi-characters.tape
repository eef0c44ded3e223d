beepcade 1
game reversi
seed 11
black dash
white octavia
recorder 0.1.0
0 assist autopilot
45 place d3
90 place c3
135 place b3
180 place e3
225 place f5
270 place f4
300 check dcc178ae94f1a309
315 place f3
360 place f2
405 place d2
450 place d6
495 place d7
540 place c5
585 place c4
600 check 460ebd91a553e601
630 place e6
675 place f6
720 place b4
765 place a4
810 place c1
855 place b5
900 place b6
900 check 5168cea7e6cff818
945 place f1
990 place g1
1035 place h1
1080 place c2
1125 place d1
1170 place e1
1200 check 703e6efd6fdc30de
1215 place c6
1260 place c7
1305 place a6
1350 place e2
1395 place d8
1440 place a5
1485 place a3
1500 check 78cf761b2dc5f86e
1530 place b2
1575 place a1
1620 place b1
1665 place a2
1710 place c8
1755 place g2
1800 place e8
1800 check c10ffafae8ef4fbf
1845 place b8
1890 place a8
1935 place e7
1980 place a7
2025 place b7
2070 place f8
2100 check f054cb6d9262393f
2115 place f7
2160 place g8
2205 place g7
2250 place h7
2295 place h8
2340 place h6
2385 place h5
2400 check 2c2ceee4ce6a41b0
2430 place g6
2475 place g5
2520 place h4
2565 place h3
2610 place g4
2655 place g3
2700 place h2
2700 check 2b19d04837d754fe
2819 check 2b19d04837d754fe
2819 end
