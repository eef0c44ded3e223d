beepcade 1
game klondike
seed 37043552580
draw 1
scoring standard
winnable no
deal TS TC AS KH 7S 3C KS 3S AD JH 2H 6C 2S 8S JS QD JC 4C 5S QC 7H 4H 6D 7D TD AH 5H 2D 9C 5D 4S 3D 2C 8D QH AC 4D 6H 9H KC 8C 9S QS 5C 8H 6S KD 7C JD 9D TH 3H
x-contest 1
x-against stage
x-goal won
x-silver passes 3
x-gold passes 2, undos 0
x-stage whole-pack
recorder 0.1.0
32 ~cursor 2 1
32 ~pick-up AS
64 ~cursor spades 1
80 move as f
112 ~cursor 7 1
112 ~pick-up 2D
144 ~cursor 3 1
160 move 2d 3
192 ~cursor 1 1
192 ~pick-up TS
224 ~cursor 4 1
240 move ts 4
285 draw
300 check d93237e6830d5840
330 draw
375 draw
407 ~cursor waste 1
407 ~pick-up 4S
439 ~cursor 7 1
455 move 4s 7
500 draw
532 ~cursor waste 1
532 ~pick-up 3D
564 ~cursor 7 1
580 move 3d 7
600 check 02dc9185fec35dfd
625 draw
657 ~cursor waste 1
657 ~pick-up 2C
689 ~cursor 7 1
705 move 2c 7
750 draw
795 draw
840 draw
872 ~cursor waste 1
872 ~pick-up AC
900 check 3371f4208d8f9bd5
904 ~cursor clubs 1
920 move ac f
952 ~cursor 7 1
952 ~pick-up 2C
984 ~cursor clubs 1
1000 move 2c f
1045 draw
1090 draw
1135 draw
1167 ~cursor waste 1
1167 ~pick-up 9H
1199 ~cursor 4 1
1200 check 7829491d6a27df75
1215 move 9h 4
1260 draw
1292 ~cursor waste 1
1292 ~pick-up KC
1324 ~cursor 1 1
1340 move kc 1
1385 draw
1417 ~cursor waste 1
1417 ~pick-up 8C
1449 ~cursor 4 1
1465 move 8c 4
1497 ~cursor 6 1
1497 ~pick-up 7H
1500 check dcd270f9a9f601cf
1529 ~cursor 4 1
1545 move 7h 4
1577 ~cursor 4 5
1577 ~pick-up JH
1609 ~cursor 6 1
1625 move jh 6
1657 ~cursor 4 1
1657 ~pick-up AD
1689 ~cursor diamonds 1
1705 move ad f
1737 ~cursor 3 1
1737 ~pick-up 2D
1769 ~cursor diamonds 1
1785 move 2d f
1800 check ea53dcaecf23ff69
1817 ~cursor 3 1
1817 ~pick-up 3C
1849 ~cursor clubs 1
1865 move 3c f
1897 ~cursor waste 1
1897 ~pick-up 6H
1929 ~cursor 3 1
1945 move 6h 3
1977 ~cursor 7 1
1977 ~pick-up 3D
2009 ~cursor diamonds 1
2025 move 3d f
2057 ~cursor waste 1
2057 ~pick-up 4D
2089 ~cursor diamonds 1
2100 check 6c094d90bf0b5231
2105 move 4d f
2137 ~cursor waste 1
2137 ~pick-up QH
2169 ~cursor 1 1
2185 move qh 1
2217 ~cursor 5 1
2217 ~pick-up JS
2249 ~cursor 1 1
2265 move js 1
2310 draw
2355 draw
2400 draw
2400 check 7e902ec74763b1c9
2432 ~cursor waste 1
2432 ~pick-up 5C
2464 ~cursor 3 1
2480 move 5c 3
2525 draw
2570 draw
2602 ~cursor waste 1
2602 ~pick-up 6S
2634 ~cursor 6 1
2650 move 6s 6
2682 ~cursor 7 2
2682 ~pick-up 5H
2700 check b95c0a8e7a56e107
2714 ~cursor 6 1
2730 move 5h 6
2762 ~cursor 7 1
2762 ~pick-up AH
2794 ~cursor hearts 1
2810 move ah f
2842 ~cursor 7 1
2842 ~pick-up TD
2874 ~cursor 1 1
2890 move td 1
2922 ~cursor 7 1
2922 ~pick-up 7D
2954 ~cursor 5 1
2970 move 7d 5
3000 check c49018d677b9b325
3015 draw
3060 draw
3105 draw
3150 draw
3182 ~cursor waste 1
3182 ~pick-up 9D
3214 ~cursor 2 1
3230 move 9d 2
3262 ~cursor 5 2
3262 ~pick-up 8S
3294 ~cursor 2 1
3300 check dcd5cb385093045d
3310 move 8s 2
3342 ~cursor 5 1
3342 ~pick-up 2S
3374 ~cursor spades 1
3390 move 2s f
3422 ~cursor 5 1
3422 ~pick-up 6C
3454 ~cursor 2 1
3470 move 6c 2
3502 ~cursor 5 1
3502 ~pick-up 2H
3534 ~cursor hearts 1
3550 move 2h f
3582 ~cursor 4 1
3582 ~pick-up 3S
3600 check 32117f8292f22875
3614 ~cursor spades 1
3630 move 3s f
3662 ~cursor 6 1
3662 ~pick-up 4S
3694 ~cursor spades 1
3710 move 4s f
3755 draw
3800 draw
3832 ~cursor waste 1
3832 ~pick-up 3H
3864 ~cursor hearts 1
3880 move 3h f
3900 check ad7515c3b841dd2d
3925 draw
3970 draw
4002 ~cursor waste 1
4002 ~pick-up 9C
4034 ~cursor 1 1
4050 move 9c 1
4095 draw
4127 ~cursor waste 1
4127 ~pick-up 5D
4159 ~cursor diamonds 1
4175 move 5d f
4200 check 34948474b5e6f6b8
4207 ~cursor 7 1
4207 ~pick-up 6D
4239 ~cursor diamonds 1
4255 move 6d f
4287 ~cursor 7 1
4287 ~pick-up 4H
4319 ~cursor hearts 1
4335 move 4h f
4367 ~cursor 6 1
4367 ~pick-up 5H
4399 ~cursor hearts 1
4415 move 5h f
4460 draw
4492 ~cursor waste 1
4492 ~pick-up 8D
4500 check cf863b96ab081ecc
4524 ~cursor 1 1
4540 move 8d 1
4572 ~cursor 3 3
4572 ~pick-up 7S
4604 ~cursor 1 1
4620 move 7s 1
4652 ~cursor 6 7
4652 ~pick-up QC
4684 ~cursor 3 1
4700 move qc 3
4732 ~cursor 6 1
4732 ~pick-up 5S
4764 ~cursor spades 1
4780 move 5s f
4800 check 7adb280b7a6b7923
4812 ~cursor 3 1
4812 ~pick-up 6S
4844 ~cursor spades 1
4860 move 6s f
4892 ~cursor 6 1
4892 ~pick-up 4C
4924 ~cursor clubs 1
4940 move 4c f
4972 ~cursor 1 1
4972 ~pick-up 5C
5004 ~cursor clubs 1
5020 move 5c f
5052 ~cursor 2 1
5052 ~pick-up 6C
5084 ~cursor clubs 1
5100 move 6c f
5100 check 427b8dc5c78f9ec5
5132 ~cursor 1 1
5132 ~pick-up 6H
5164 ~cursor hearts 1
5180 move 6h f
5212 ~cursor 3 1
5212 ~pick-up 7H
5244 ~cursor hearts 1
5260 move 7h f
5292 ~cursor 1 1
5292 ~pick-up 7S
5324 ~cursor spades 1
5340 move 7s f
5372 ~cursor 2 1
5372 ~pick-up 7D
5400 check c29352080903600a
5404 ~cursor diamonds 1
5420 move 7d f
5452 ~cursor 2 1
5452 ~pick-up 8S
5484 ~cursor spades 1
5500 move 8s f
5532 ~cursor 1 1
5532 ~pick-up 8D
5564 ~cursor diamonds 1
5580 move 8d f
5612 ~cursor 2 1
5612 ~pick-up 9D
5644 ~cursor diamonds 1
5660 move 9d f
5700 check ff3f10922defe344
5705 draw
5737 ~cursor waste 1
5737 ~pick-up 9S
5769 ~cursor spades 1
5785 move 9s f
5830 draw
5875 draw
5907 ~cursor waste 1
5907 ~pick-up 8H
5939 ~cursor hearts 1
5955 move 8h f
6000 draw
6000 check b94faacc15dc6dde
6032 ~cursor waste 1
6032 ~pick-up KD
6064 ~cursor 7 1
6080 move kd 7
6112 ~cursor waste 1
6112 ~pick-up QS
6144 ~cursor 7 1
6160 move qs 7
6205 draw
6237 ~cursor waste 1
6237 ~pick-up 7C
6269 ~cursor clubs 1
6285 move 7c f
6300 check 2b5cf33d6ed65a64
6317 ~cursor 3 1
6317 ~pick-up 8C
6349 ~cursor clubs 1
6365 move 8c f
6397 ~cursor 1 1
6397 ~pick-up 9C
6429 ~cursor clubs 1
6445 move 9c f
6477 ~cursor 1 1
6477 ~pick-up TD
6509 ~cursor diamonds 1
6525 move td f
6557 ~cursor 3 1
6557 ~pick-up 9H
6589 ~cursor hearts 1
6600 check 0037be1175720148
6605 move 9h f
6637 ~cursor 3 1
6637 ~pick-up TS
6669 ~cursor spades 1
6685 move ts f
6717 ~cursor 2 1
6717 ~pick-up TC
6749 ~cursor clubs 1
6765 move tc f
6797 ~cursor 6 1
6797 ~pick-up JC
6829 ~cursor clubs 1
6845 move jc f
6860 move js f
6875 move qs f
6890 move ks f
6900 check 08aa630628aa0c8b
6905 draw
6920 move jd f
6935 move qd f
6950 move kd f
6965 draw
6980 move th f
6995 move jh f
7010 move qh f
7025 move qc f
7040 move kc f
7055 move kh f
7055 check 5ffcd03e29cc2c90
7388 check 5ffcd03e29cc2c90
7388 end
