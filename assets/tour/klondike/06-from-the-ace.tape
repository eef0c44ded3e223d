beepcade 1
game klondike
seed 35548263213
draw 1
scoring none
winnable no
table 6S / 4H | KH / 8S 6H | JH / 2S JS | QH / 4S 9S | TH / 7H 2H | AS / 5H / 5S AH 9H 8H 3S 7S QS KS TS 3H
x-contest 1
x-against stage
x-goal won
x-silver moves 70
x-gold moves 60, undos 0
x-stage from-the-ace
recorder 0.1.0
40 ~cursor 6 1
40 ~pick-up AS
80 ~cursor spades 1
104 move as f
144 ~cursor 7 1
144 ~pick-up 5H
184 ~cursor 1 1
208 move 5h 1
248 ~cursor clubs 1
248 ~pick-up KC
288 ~cursor 7 1
300 check 6251457cc245db43
312 move kc 7
352 ~cursor 4 1
352 ~pick-up QH
392 ~cursor 7 1
416 move qh 7
456 ~cursor 4 1
456 ~pick-up JS
496 ~cursor 7 1
520 move js 7
560 ~cursor 4 1
560 ~pick-up 2S
600 ~cursor spades 1
600 check 9d0ada3d12fd8398
624 move 2s f
664 ~cursor 5 1
664 ~pick-up TH
704 ~cursor 7 1
728 move th 7
781 draw
834 draw
874 ~cursor waste 1
874 ~pick-up AH
900 check d19f25e4a93e8cde
914 ~cursor hearts 1
938 move ah f
978 ~cursor 6 1
978 ~pick-up 2H
1018 ~cursor hearts 1
1042 move 2h f
1082 ~cursor 5 1
1082 ~pick-up 9S
1122 ~cursor 7 1
1146 move 9s 7
1186 ~cursor 2 1
1186 ~pick-up KH
1200 check 49c6f8e6934ce344
1226 ~cursor 4 1
1250 move kh 4
1303 draw
1356 draw
1409 draw
1449 ~cursor waste 1
1449 ~pick-up 3S
1489 ~cursor spades 1
1500 check bce05ed4ac74e8be
1513 move 3s f
1553 ~cursor 5 1
1553 ~pick-up 4S
1593 ~cursor spades 1
1617 move 4s f
1657 ~cursor waste 1
1657 ~pick-up 8H
1697 ~cursor 7 1
1721 move 8h 7
1774 draw
1800 check 0fd068beb75233fb
1827 draw
1867 ~cursor waste 1
1867 ~pick-up QS
1907 ~cursor 4 1
1931 move qs 4
1971 ~cursor 3 1
1971 ~pick-up JH
2011 ~cursor 4 1
2035 move jh 4
2075 ~cursor waste 1
2075 ~pick-up 7S
2100 check 4e0b0819a07bef94
2115 ~cursor 7 1
2139 move 7s 7
2179 ~cursor 3 1
2179 ~pick-up 6H
2219 ~cursor 7 1
2243 move 6h 7
2283 ~cursor 1 2
2283 ~pick-up 6S
2323 ~cursor 6 1
2347 move 6s 6
2400 draw
2400 check 5d3103be74def2d4
2440 ~cursor waste 1
2440 ~pick-up KS
2480 ~cursor 1 1
2504 move ks 1
2557 draw
2610 draw
2650 ~cursor waste 1
2650 ~pick-up 3H
2690 ~cursor hearts 1
2700 check 9114f93bf8475e27
2714 move 3h f
2754 ~cursor 2 1
2754 ~pick-up 4H
2794 ~cursor hearts 1
2818 move 4h f
2858 ~cursor 6 1
2858 ~pick-up 5H
2898 ~cursor hearts 1
2922 move 5h f
2962 ~cursor 7 1
2962 ~pick-up 6H
3000 check c4c2fa7d63cf5483
3002 ~cursor hearts 1
3026 move 6h f
3066 ~cursor waste 1
3066 ~pick-up TS
3106 ~cursor 4 1
3130 move ts 4
3170 ~cursor waste 1
3170 ~pick-up 9H
3210 ~cursor 4 1
3234 move 9h 4
3249 move 5s f
3264 move 6s f
3279 move 7h f
3294 move 7s f
3300 check 174cb4f48ec84b59
3309 move 8s f
3324 move 8h f
3339 move 9h f
3354 move 9s f
3369 move ts f
3384 move th f
3399 move jh f
3414 move js f
3429 move qs f
3444 move qh f
3459 move ks f
3474 move kh f
3489 move kc f
3489 check 4abfacccd68be6c4
3822 check 4abfacccd68be6c4
3822 end
