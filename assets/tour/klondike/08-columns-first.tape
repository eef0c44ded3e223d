beepcade 1
game klondike
seed 80643395226
draw 1
scoring none
winnable no
table KS / QC / QS JS | 9H / 8S | KC / KH | JC / 8H KD | TS 9D / 8D JH JD | TD 9C / TH QD 8C QH 9S TC
x-contest 1
x-against stage
x-goal won
x-silver moves 48
x-gold moves 43, undos 0
x-stage columns-first
recorder 0.1.0
36 ~cursor 7 2
36 ~pick-up TD
72 ~cursor 5 1
92 move td 5
128 ~cursor 6 2
128 ~pick-up TS
164 ~cursor 7 1
184 move ts 7
220 ~cursor 7 3
220 ~pick-up JD
256 ~cursor 2 1
276 move jd 2
300 check 1d96ebb0f4d2d9f0
312 ~cursor 2 4
312 ~pick-up QC
348 ~cursor 6 1
368 move qc 6
404 ~cursor 4 1
404 ~pick-up KC
440 ~cursor 2 1
460 move kc 2
496 ~cursor 4 1
496 ~pick-up 8S
532 ~cursor spades 1
552 move 8s f
588 ~cursor 6 5
588 ~pick-up KD
600 check 84052c2af4c41acd
624 ~cursor 4 1
644 move kd 4
680 ~cursor 6 1
680 ~pick-up 8H
716 ~cursor hearts 1
736 move 8h f
772 ~cursor 3 1
772 ~pick-up 9H
808 ~cursor hearts 1
828 move 9h f
877 draw
900 check 5f7dcefa3bead93c
913 ~cursor waste 1
913 ~pick-up TH
949 ~cursor hearts 1
969 move th f
1005 ~cursor 7 1
1005 ~pick-up JH
1041 ~cursor hearts 1
1061 move jh f
1097 ~cursor 7 1
1097 ~pick-up 8D
1133 ~cursor diamonds 1
1153 move 8d f
1189 ~cursor 4 1
1189 ~pick-up 9D
1200 check 9f6b82d32c416b62
1225 ~cursor diamonds 1
1245 move 9d f
1294 draw
1330 ~cursor waste 1
1330 ~pick-up QD
1366 ~cursor 1 1
1386 move qd 1
1422 ~cursor 5 3
1422 ~pick-up JC
1458 ~cursor 1 1
1478 move jc 1
1500 check d7f01add3ada930b
1527 draw
1563 ~cursor waste 1
1563 ~pick-up 8C
1599 ~cursor clubs 1
1619 move 8c f
1655 ~cursor 1 1
1655 ~pick-up 9C
1691 ~cursor clubs 1
1711 move 9c f
1747 ~cursor 1 1
1747 ~pick-up TD
1783 ~cursor diamonds 1
1800 check 900bbf1ee3155d45
1803 move td f
1852 draw
1888 ~cursor waste 1
1888 ~pick-up QH
1924 ~cursor hearts 1
1944 move qh f
1980 ~cursor 5 1
1980 ~pick-up KH
2016 ~cursor hearts 1
2036 move kh f
2085 draw
2100 check f28617855fe580d7
2121 ~cursor waste 1
2121 ~pick-up 9S
2157 ~cursor spades 1
2177 move 9s f
2213 ~cursor 4 1
2213 ~pick-up TS
2249 ~cursor spades 1
2269 move ts f
2305 ~cursor 3 1
2305 ~pick-up JS
2341 ~cursor spades 1
2361 move js f
2376 move jd f
2391 move qs f
2400 check d00864e663671a3f
2406 draw
2421 move tc f
2436 move jc f
2451 move qd f
2466 move qc f
2481 move ks f
2496 move kc f
2511 move kd f
2511 check 975c7278a64e6737
2844 check 975c7278a64e6737
2844 end
