beepcade 1
game snake
seed 8
mode arcade
maze open
wrap false
period 8
recorder 0.1.0
0 assist autopilot
0 up
8 right
32 down
48 right
64 down
96 right
232 up
240 left
300 check 04888761104d128e
344 down
360 left
424 down
464 right
520 up
568 right
584 up
600 right
600 check 5b2fa9b56c1d494a
632 up
640 left
680 down
768 right
776 up
808 right
872 up
900 check f7ecf664da20322c
928 left
936 down
952 left
984 down
1000 left
1016 down
1032 left
1064 down
1096 left
1112 down
1120 right
1200 down
1200 check a49d33130536a6cb
1208 left
1296 up
1336 right
1416 up
1480 right
1488 down
1500 check 52f45bfbd2f0d847
1560 left
1576 down
1608 left
1616 up
1656 right
1672 up
1736 right
1744 down
1800 check 9287e58313c492cf
1808 right
1872 down
1912 left
1920 up
1952 left
2016 up
2040 right
2072 up
2088 right
2100 check 653b2097edcddf18
2104 up
2152 right
2175 down
2182 left
2196 down
2252 left
2301 up
2357 left
2364 down
2400 check 21f2307c74a83ae7
2420 left
2441 up
2455 left
2497 up
2525 left
2539 up
2553 left
2560 down
2574 left
2581 up
2595 left
2602 down
2623 right
2637 down
2693 right
2700 check ca44dd48f6e6580a
2812 up
2861 left
2903 up
2910 right
2924 up
2945 left
3000 check 3a3d0c650402320e
3071 up
3078 right
3239 down
3246 left
3300 check 119b7046ac8c04d4
3344 down
3365 right
3379 down
3393 right
3407 down
3421 right
3526 up
3533 left
3600 check 7f12a9b5150a9b81
3603 up
3624 right
3638 up
3645 left
3764 down
3841 right
3900 check fc79812c32e1a05e
3946 up
3967 left
3974 down
3988 left
4009 up
4030 right
4065 down
4100 left
4200 check 5202fc141d509d51
4219 up
4226 right
4296 up
4338 right
4401 down
4443 right
4450 up
4499 left
4500 check da82b515e5baeaa5
4527 up
4541 left
4618 down
4681 right
4688 up
4716 right
4765 down
4772 left
4800 check f79973d22aabad2b
4814 down
4842 left
4877 up
4884 right
4896 up
4956 right
4968 up
4986 left
5016 down
5082 right
5088 up
5100 check 00c22aba5c5736df
5148 right
5154 down
5220 left
5238 up
5316 right
5370 down
5400 check e31cf77853eb7a7c
5442 right
5490 down
5496 left
5550 up
5622 left
5640 down
5646 right
5658 down
5676 left
5700 check 4455bb34b5d9f9e5
5718 up
5724 right
5760 up
5766 left
5778 up
5796 right
5826 down
5838 right
5910 down
5916 left
5928 down
5988 left
5994 up
6000 check eafb0c3c93606551
6018 left
6030 up
6036 right
6048 up
6078 left
6132 down
6138 right
6174 down
6186 right
6192 up
6204 right
6210 down
6228 left
6240 down
6258 right
6270 down
6276 left
6294 up
6300 check fdd4c035df873401
6330 left
6366 up
6384 right
6408 up
6414 left
6444 down
6492 left
6540 down
6576 left
6582 up
6600 check 62ef37a507d72b37
6672 right
6774 down
6780 left
6792 down
6804 left
6828 down
6888 left
6900 check 61b6d664b3a6540d
6936 down
6942 right
6996 up
7056 right
7062 down
7074 right
7092 up
7116 right
7122 down
7134 right
7158 down
7164 left
7188 down
7200 left
7200 check 43f7bbba63853b07
7224 down
7272 left
7338 up
7356 right
7368 up
7380 right
7392 up
7416 right
7428 up
7440 right
7452 up
7470 left
7488 down
7500 check 182523add61e45c5
7512 left
7524 down
7548 left
7560 down
7572 left
7584 down
7608 left
7614 up
7704 right
7734 down
7752 left
7758 up
7770 left
7776 down
7794 right
7800 check 2d8d061127150237
7812 up
7836 right
7866 down
7914 right
7926 down
7962 right
8040 up
8100 check f20d72c0258d4ef1
8118 left
8172 down
8178 right
8226 down
8292 left
8298 up
8358 left
8400 check 72982dc7c9567f4a
8406 up
8424 right
8502 down
8592 left
8646 up
8694 left
8700 check b8c7461890c565bf
8736 down
8747 left
8802 up
8807 right
8857 up
8867 right
8912 down
8942 right
8967 up
8977 right
8982 down
8997 left
9000 check 425b8eb433017e0a
9000 end
