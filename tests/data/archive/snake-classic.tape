beepcade 1
game snake
seed 9
mode classic
period 12
recorder 0.1.0
0 assist autopilot
24 right
108 up
120 left
144 up
168 left
192 up
264 left
288 up
300 check 001d56a8a854025a
312 left
384 up
396 right
480 down
504 right
528 down
600 check 98894a75d714b4fe
720 right
732 up
756 right
804 up
828 right
900 check 941a86610483a3be
996 up
1020 right
1044 up
1176 left
1188 down
1200 check 707a0cd0b142794a
1236 left
1404 down
1428 left
1500 check 7b15ce662c81a248
1800 check 6cabcf0c101b302b
1872 up
1920 left
1932 down
1956 left
1980 down
2004 left
2052 down
2076 left
2100 check ab06b42e1ac61711
2124 down
2136 right
2160 down
2280 left
2292 up
2304 left
2316 down
2328 left
2340 up
2388 right
2400 down
2400 check d98f0566102a23bd
2424 right
2436 up
2472 left
2496 up
2532 right
2544 down
2568 right
2580 up
2616 left
2640 up
2676 right
2700 check bd68d9ce24333a6f
2724 up
2748 right
2796 up
2820 right
2844 up
2868 right
2904 down
2952 right
3000 down
3000 check 5ef067cb580a5894
3096 right
3120 down
3132 left
3156 down
3180 left
3228 down
3240 right
3300 up
3300 check 54992af6373f0e10
3324 right
3348 up
3396 right
3492 up
3516 right
3600 check 67f6840ffe4000ca
3612 up
3636 right
3864 down
3888 right
3900 check 6f99f0faf71ddf29
3972 up
3996 right
4080 down
4104 right
4116 up
4140 right
4164 up
4200 check ab6eafe045c4e55b
4224 left
4236 down
4260 left
4500 check 35ccaed6e3b8da04
4536 up
4560 left
4572 down
4596 left
4800 check 62952da7179fa9d5
4920 up
4944 left
5100 down
5100 check b5d75843b7c2a8d3
5112 right
5208 down
5280 right
5376 down
5400 right
5400 check bbb939180dd7a658
5448 down
5472 right
5496 down
5544 right
5700 check 385f773cbd746a8b
5880 down
5904 left
5916 up
5928 left
5940 down
5952 left
5964 up
5976 left
5988 down
6000 left
6000 check 87a828dbd46b8672
6012 up
6024 left
6036 down
6048 left
6060 up
6072 left
6084 down
6096 left
6108 up
6120 left
6132 down
6144 left
6156 up
6168 left
6180 down
6192 left
6204 up
6216 left
6228 down
6240 left
6252 up
6264 left
6276 down
6288 left
6300 up
6300 check 7cc28797829274ed
6312 left
6324 down
6336 left
6348 up
6360 left
6372 down
6384 left
6396 up
6408 left
6420 down
6432 left
6444 up
6456 left
6468 down
6480 left
6492 up
6504 left
6516 down
6528 left
6540 up
6552 left
6564 down
6576 left
6588 up
6600 check b889ac871f83213b
6648 left
6708 down
6732 left
6744 up
6780 right
6828 up
6840 left
6888 up
6900 check 73e8bf5a06f2d877
6912 left
7008 up
7080 left
7176 up
7200 check 0716e1a1bd8042f0
7212 right
7332 up
7344 left
7476 down
7500 check a43714758f70a9f4
7536 right
7632 down
7704 right
7728 down
7752 right
7800 down
7800 check 932b5764724d673d
7848 right
7860 up
7920 left
7968 up
7980 right
8040 down
8100 check c6681ad679952d8e
8112 right
8148 up
8172 right
8208 down
8256 left
8268 up
8304 left
8316 down
8352 left
8364 up
8376 left
8388 down
8400 left
8400 check 47ca580417634c52
8412 up
8424 left
8436 down
8448 left
8460 up
8472 left
8484 down
8496 left
8508 up
8520 left
8532 down
8544 left
8556 up
8568 left
8580 down
8592 left
8604 up
8616 left
8628 down
8640 left
8652 up
8664 left
8676 down
8688 left
8700 up
8700 check ade3485a62344253
8712 left
8724 down
8736 left
8748 up
8760 left
8772 down
8784 left
8796 up
8808 left
8820 down
8832 left
8844 up
8856 left
8868 down
8880 left
8892 up
9000 left
9000 check 168ad6135e7f595a
9012 down
9120 left
9132 up
9300 right
9300 check e4730073312e955d
9312 down
9360 right
9384 down
9432 right
9468 up
9540 right
9600 down
9600 check b00ec4611d3773c6
9636 left
9672 up
9684 right
9708 up
9720 left
9756 down
9816 right
9888 down
9900 check 14788465b02470ec
9924 left
9936 up
9960 left
9972 down
9996 left
10080 up
10092 right
10164 up
10176 left
10200 check 7d98364301db31e1
10260 down
10296 right
10428 up
10500 right
10500 check c9541c9f08fbb810
10644 up
10716 right
10800 check dcfcb70dfaa11288
10968 down
10980 left
11004 down
11076 left
11100 check 9f8912b1c8213209
11172 down
11184 right
11400 check 0d86bb1a1fce7397
11436 up
11448 left
11472 up
11556 right
11568 down
11640 right
11664 down
11688 right
11700 check c62806676b00ab1e
11712 down
11760 right
11772 up
11868 right
11892 up
11916 right
11928 down
11952 right
11976 down
12000 check 26bef97cdb47c96e
12000 end
