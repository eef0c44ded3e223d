beepcade 1
game klondike
seed 76567582338
draw 3
scoring none
winnable no
table - / KH | 9S / JS TD | 9D / KD QC / TS | 9H / 8C TH | QD / 8S 9C | QS / JH 8D TC JC 8H QH KC KS JD
x-contest 1
x-against stage
x-goal won
x-silver passes 3
x-gold passes 2, undos 0
x-stage draw-three
recorder 0.1.0
53 draw
106 draw
159 draw
199 ~cursor waste 1
199 ~pick-up JD
239 ~cursor 4 1
263 move jd 4
300 check ca1cbdcf48b608ff
303 ~cursor waste 1
303 ~pick-up KS
343 ~cursor 1 1
367 move ks 1
407 ~cursor 6 1
407 ~pick-up QD
447 ~cursor 1 1
471 move qd 1
511 ~cursor 2 1
511 ~pick-up 9S
551 ~cursor 6 1
575 move 9s 6
600 check d2eb07f25f9e3bbc
615 ~cursor 7 1
615 ~pick-up QS
655 ~cursor 2 1
679 move qs 2
732 draw
785 draw
825 ~cursor waste 1
825 ~pick-up TC
865 ~cursor 4 1
889 move tc 4
900 check 6ddd8d9c5ee2e68f
929 ~cursor waste 1
929 ~pick-up 8D
969 ~cursor diamonds 1
993 move 8d f
1033 ~cursor 5 1
1033 ~pick-up 9H
1073 ~cursor 4 1
1097 move 9h 4
1137 ~cursor 3 1
1137 ~pick-up 9D
1177 ~cursor diamonds 1
1200 check 354388eb05b1fa8f
1201 move 9d f
1241 ~cursor 3 1
1241 ~pick-up TD
1281 ~cursor diamonds 1
1305 move td f
1345 ~cursor 6 2
1345 ~pick-up TH
1385 ~cursor 3 1
1409 move th 3
1449 ~cursor 6 1
1449 ~pick-up 8C
1489 ~cursor clubs 1
1500 check b228c6b90513ebc5
1513 move 8c f
1553 ~cursor 7 1
1553 ~pick-up 9C
1593 ~cursor clubs 1
1617 move 9c f
1657 ~cursor 7 1
1657 ~pick-up 8S
1697 ~cursor spades 1
1721 move 8s f
1761 ~cursor 3 3
1761 ~pick-up JS
1800 check eeeff2695faf1ca7
1801 ~cursor 1 1
1825 move js 1
1865 ~cursor waste 1
1865 ~pick-up JH
1905 ~cursor 2 1
1929 move jh 2
1969 ~cursor 1 1
1969 ~pick-up 9S
2009 ~cursor spades 1
2033 move 9s f
2073 ~cursor 5 1
2073 ~pick-up TS
2100 check 776c2958d1de9ce5
2113 ~cursor spades 1
2137 move ts f
2190 draw
2243 draw
2283 ~cursor waste 1
2283 ~pick-up KC
2323 ~cursor 6 1
2347 move kc 6
2387 ~cursor waste 1
2387 ~pick-up QH
2400 check c33a71f3cec79f71
2427 ~cursor 6 1
2451 move qh 6
2466 move 8h f
2481 move 9h f
2496 move th f
2511 move tc f
2526 move js f
2541 move jh f
2556 move jd f
2571 move jc f
2586 move qd f
2601 move qs f
2616 move qc f
2631 move qh f
2646 move ks f
2661 move kh f
2676 move kd f
2691 move kc f
2691 check 3cfed205822ca12b
3024 check 3cfed205822ca12b
3024 end
