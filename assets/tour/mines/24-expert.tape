beepcade 1
game mines
seed 22239558598
width 30
height 16
mines 99
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver time 6:00
x-gold time 2:45
x-stage expert
recorder 0.1.0
0 lay .......*....*..*.....*......../.....*.*.*.*.***........*...*./.............*...........*..**/*....**.*....**.........*.*..*/..*........*.*.....**.*.*...**/.......*.**.*.......**......../...................*.*......../........*....*.....*......*.../..........*...*..***......*.*./...............*.*..*........./........*...........*....***.*/....*.*...**...**.......*..*.*/.......*.**...**.....**.*....*/*.*.....*.*.................../.*...........**...*..**....*.*/.*.*...............*.**.*.....
0 ~start 241
24 open 1 8
69 ~cursor 181
73 ~cursor 122
91 flag 2 4
105 ~cursor 123
117 chord 3 4
129 ~cursor 92
141 chord 2 3
186 ~cursor 35
202 flag 5 1
214 ~cursor 34
226 chord 4 1
244 ~cursor 5
256 chord 5 0
274 ~cursor 67
288 open 7 2
300 check 7e71d996592baab8
302 ~cursor 97
314 open 7 3
326 ~cursor 127
338 open 7 4
352 ~cursor 66
366 open 6 2
378 ~cursor 186
387 ~cursor 336
405 flag 6 11
417 ~cursor 306
429 chord 6 10
441 ~cursor 334
455 flag 4 11
467 ~cursor 335
479 chord 5 11
494 ~cursor 365
506 chord 5 12
553 ~cursor 452
569 open 2 15
581 ~cursor 422
593 open 2 14
600 check 08332d45fd25af4c
607 ~cursor 391
619 open 1 13
634 ~cursor 420
646 open 0 14
660 ~cursor 450
672 open 0 15
685 ~cursor 394
693 ~cursor 368
711 open 8 12
723 ~cursor 399
735 open 9 13
749 ~cursor 400
761 flag 10 13
776 ~cursor 431
788 chord 11 14
803 ~cursor 370
817 flag 10 12
830 ~cursor 401
842 chord 11 13
859 ~cursor 339
873 open 9 11
892 ~cursor 338
900 check 58e9dc2e554ddee3
904 open 8 11
916 ~cursor 309
928 open 9 10
942 ~cursor 278
954 open 8 9
969 ~cursor 308
981 flag 8 10
995 ~cursor 278
1007 chord 8 9
1025 ~cursor 219
1039 open 9 7
1057 ~cursor 188
1069 open 8 6
1082 ~cursor 158
1094 open 8 5
1170 ~cursor 280
1178 ~cursor 403
1196 open 13 13
1200 check 55c95d5d78434d1f
1269 ~cursor 373
1281 open 13 12
1298 ~cursor 343
1310 open 13 11
1323 ~cursor 310
1339 open 10 10
1355 ~cursor 280
1367 open 10 9
1381 ~cursor 250
1393 flag 10 8
1407 ~cursor 280
1419 chord 10 9
1431 ~cursor 251
1443 chord 11 8
1485 ~cursor 221
1497 chord 11 7
1500 check 2e28a522d0a09716
1510 ~cursor 220
1522 chord 10 7
1535 ~cursor 162
1549 flag 12 5
1562 ~cursor 223
1576 flag 13 7
1589 ~cursor 192
1601 chord 12 6
1616 ~cursor 193
1628 chord 13 6
1644 ~cursor 194
1656 chord 14 6
1702 ~cursor 254
1716 flag 14 8
1734 ~cursor 225
1746 chord 15 7
1759 ~cursor 132
1775 open 12 4
1787 ~cursor 74
1800 check 1e1856312da4fb97
1801 open 14 2
1819 ~cursor 106
1824 ~cursor 169
1842 open 19 5
1859 ~cursor 141
1873 open 21 4
1888 ~cursor 143
1902 open 23 4
1916 ~cursor 82
1920 ~cursor 21
1938 flag 21 0
1955 ~cursor 52
1967 chord 22 1
1983 ~cursor 228
1995 ~cursor 404
2013 open 14 13
2031 ~cursor 463
2045 open 13 15
2057 ~cursor 464
2069 open 14 15
2084 ~cursor 465
2096 open 15 15
2100 check 0d32aa21ca7e31da
2115 ~cursor 434
2127 flag 14 14
2145 ~cursor 465
2157 chord 15 15
2172 ~cursor 375
2188 flag 15 12
2202 ~cursor 406
2214 chord 16 13
2231 ~cursor 252
2240 ~cursor 129
2258 open 9 4
2277 ~cursor 98
2289 flag 8 3
2307 ~cursor 159
2321 flag 9 5
2334 ~cursor 160
2346 flag 10 5
2364 ~cursor 129
2376 chord 9 4
2392 ~cursor 131
2400 check fb9b5310627fa64b
2406 flag 11 4
2424 ~cursor 100
2436 chord 10 3
2451 ~cursor 101
2463 chord 11 3
2480 ~cursor 99
2494 chord 9 3
2512 ~cursor 39
2526 flag 9 1
2543 ~cursor 69
2555 chord 9 2
2572 ~cursor 41
2586 flag 11 1
2603 ~cursor 40
2615 chord 10 1
2630 ~cursor 71
2642 chord 11 2
2659 ~cursor 9
2673 chord 9 0
2686 ~cursor 11
2690 ~cursor 13
2700 check 3311cf5a23cbf630
2708 open 13 0
2721 ~cursor 14
2733 open 14 0
2812 ~cursor 107
2818 ~cursor 200
2836 open 20 6
2852 ~cursor 172
2866 open 22 5
2884 ~cursor 173
2896 open 23 5
2909 ~cursor 142
2921 flag 22 4
2939 ~cursor 144
2953 flag 24 4
2969 ~cursor 173
2981 chord 23 5
3000 check e18b1f4ba3b1de4b
3030 ~cursor 175
3044 chord 25 5
3059 ~cursor 236
3073 flag 26 7
3090 ~cursor 207
3102 chord 27 6
3121 ~cursor 296
3137 open 26 9
3155 ~cursor 355
3169 open 25 11
3184 ~cursor 322
3189 ~cursor 290
3207 flag 20 9
3219 ~cursor 261
3231 chord 21 8
3248 ~cursor 289
3262 open 19 9
3279 ~cursor 319
3291 open 19 10
3300 check f92e2c84683fa9d4
3309 ~cursor 320
3321 flag 20 10
3334 ~cursor 319
3346 chord 19 10
3389 ~cursor 381
3403 flag 21 12
3419 ~cursor 441
3433 flag 21 14
3451 ~cursor 410
3463 chord 20 13
3478 ~cursor 468
3492 open 18 15
3505 ~cursor 470
3519 open 20 15
3535 ~cursor 383
3551 open 23 12
3564 ~cursor 414
3576 open 24 13
3591 ~cursor 384
3600 check 2a54ed4a86a37c6d
3603 flag 24 12
3620 ~cursor 414
3632 chord 24 13
3651 ~cursor 415
3663 chord 25 13
3676 ~cursor 356
3690 open 26 11
3702 ~cursor 384
3706 ~cursor 412
3724 open 22 13
3736 ~cursor 349
3742 ~cursor 316
3760 open 16 10
3773 ~cursor 315
3785 open 15 10
3798 ~cursor 286
3810 open 16 9
3822 ~cursor 170
3830 ~cursor 54
3848 flag 24 1
3867 ~cursor 53
3879 chord 23 1
3895 ~cursor 24
3900 check a6f508085d1a2aef
3907 chord 24 0
3926 ~cursor 25
3938 chord 25 0
4014 ~cursor 146
4022 ~cursor 268
4040 flag 28 8
4057 ~cursor 238
4069 chord 28 7
4086 ~cursor 269
4098 chord 29 8
4114 ~cursor 297
4128 open 27 9
4147 ~cursor 328
4159 open 28 10
4200 check 7edd1c35bfdf0468
4232 ~cursor 417
4248 open 27 13
4263 ~cursor 475
4277 open 25 15
4293 ~cursor 296
4305 ~cursor 117
4323 open 27 3
4337 ~cursor 87
4349 open 27 2
4422 ~cursor 237
4432 ~cursor 388
4450 open 28 12
4464 ~cursor 418
4476 open 28 13
4493 ~cursor 448
4500 check 2964f07f4b6d52e0
4505 open 28 14
4579 ~cursor 238
4591 ~cursor 28
4609 open 28 0
4627 ~cursor 58
4639 flag 28 1
4656 ~cursor 28
4668 chord 28 0
4687 ~cursor 86
4701 open 26 2
4713 ~cursor 115
4725 open 25 3
4738 ~cursor 118
4754 open 28 3
4800 check 4f4737daaa6bb9ae
4921 ~cursor 237
4930 ~cursor 387
4948 open 27 12
4960 ~cursor 447
4974 flag 27 14
4990 ~cursor 449
5004 flag 29 14
5017 ~cursor 448
5029 chord 28 14
5046 ~cursor 477
5058 chord 27 15
5071 ~cursor 475
5075 ~cursor 473
5093 open 23 15
5100 check 2ca13e3d90f697f0
5105 ~cursor 415
5110 ~cursor 358
5128 open 28 11
5128 check df52976e8a42113e
5247 check df52976e8a42113e
5247 end
