beepcade 1
game klondike
seed 71579614473
draw 1
scoring none
winnable no
table 9C / 8C | JH / TC QD | 8S / QS TS 7S | KC / QC KD QH | KS / KH TH TD 9S | 9D / 9H | JC / JS 7C 6C JD
x-contest 1
x-against stage
x-goal won
x-silver moves 50
x-gold moves 45, undos 0
x-stage not-so-fast
recorder 0.1.0
40 ~cursor 3 1
40 ~pick-up 8S
80 ~cursor 6 1
104 move 8s 6
144 ~cursor 3 1
144 ~pick-up QD
184 ~cursor 4 1
208 move qd 4
248 ~cursor 6 2
248 ~pick-up 9D
288 ~cursor 3 1
300 check 9e18cbc841ba4828
312 move 9d 3
352 ~cursor 7 1
352 ~pick-up JC
392 ~cursor 4 1
416 move jc 4
456 ~cursor 7 1
456 ~pick-up 9H
496 ~cursor hearts 1
520 move 9h f
560 ~cursor 4 3
560 ~pick-up KC
600 ~cursor 7 1
600 check effcc18da90caf03
624 move kc 7
664 ~cursor 4 1
664 ~pick-up 7S
704 ~cursor spades 1
728 move 7s f
768 ~cursor 3 1
768 ~pick-up 8S
808 ~cursor spades 1
832 move 8s f
872 ~cursor 6 1
872 ~pick-up 9S
900 check 2ba571c7f70b1a9f
912 ~cursor spades 1
936 move 9s f
976 ~cursor 6 1
976 ~pick-up TD
1016 ~cursor 7 1
1040 move td 7
1080 ~cursor 4 1
1080 ~pick-up TS
1120 ~cursor spades 1
1144 move ts f
1184 ~cursor 6 1
1184 ~pick-up TH
1200 check 12201b3ce859e461
1224 ~cursor hearts 1
1248 move th f
1288 ~cursor 2 1
1288 ~pick-up JH
1328 ~cursor hearts 1
1352 move jh f
1392 ~cursor 4 1
1392 ~pick-up QS
1432 ~cursor 6 1
1456 move qs 6
1496 ~cursor 5 1
1496 ~pick-up KS
1500 check 56b0ab5d0a73f163
1536 ~cursor 4 1
1560 move ks 4
1600 ~cursor 5 1
1600 ~pick-up QH
1640 ~cursor 4 1
1664 move qh 4
1704 ~cursor 4 1
1704 ~pick-up QH
1744 ~cursor hearts 1
1768 move qh f
1800 check a4fac2e27b6579fd
1808 ~cursor 3 1
1808 ~pick-up 9D
1848 ~cursor diamonds 1
1872 move 9d f
1912 ~cursor 7 1
1912 ~pick-up TD
1952 ~cursor diamonds 1
1976 move td f
2029 draw
2069 ~cursor waste 1
2069 ~pick-up JS
2100 check 107ec7ee962d8a8b
2109 ~cursor spades 1
2133 move js f
2173 ~cursor 6 1
2173 ~pick-up QS
2213 ~cursor spades 1
2237 move qs f
2277 ~cursor 6 1
2277 ~pick-up KH
2317 ~cursor hearts 1
2341 move kh f
2381 ~cursor 5 1
2381 ~pick-up KD
2400 check 5f05e565a6cfa633
2421 ~cursor 6 1
2445 move kd 6
2460 move ks f
2475 draw
2490 draw
2505 move 6c f
2520 move 7c f
2535 move 8c f
2550 move 9c f
2565 move tc f
2580 move jc f
2595 move qc f
2610 draw
2625 move jd f
2640 move qd f
2655 move kd f
2670 move kc f
2670 check 7861ab6f9b5f1d16
3003 check 7861ab6f9b5f1d16
3003 end
