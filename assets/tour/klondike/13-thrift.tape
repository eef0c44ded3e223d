beepcade 1
game klondike
seed 39035008763
draw 1
scoring none
winnable no
deal 3D 3H 7C KS 6C 8H 7H 9D 9H QH 2S TS 4S 4H 9C 4D QS 5C 6H 5H TH KH JH QD JS 2C AH 8C AD JD KC 5S TD JC 3C AC AS 9S 6S 8S QC 4C KD 8D 2H 3S TC 6D 2D 7S 7D 5D
x-contest 1
x-against stage
x-goal won
x-silver moves 150
x-gold moves 133, undos 0
x-stage thrift
recorder 0.1.0
32 ~cursor 5 1
32 ~pick-up 9C
64 ~cursor 6 1
80 move 9c 6
112 ~cursor 2 1
112 ~pick-up 7C
144 ~cursor 3 1
160 move 7c 3
192 ~cursor 3 2
192 ~pick-up 8H
224 ~cursor 6 1
240 move 8h 6
285 draw
300 check 59b046c88bdd7757
317 ~cursor waste 1
317 ~pick-up AD
349 ~cursor diamonds 1
365 move ad f
410 draw
455 draw
500 draw
545 draw
590 draw
600 check 168b612f162a0c42
622 ~cursor waste 1
622 ~pick-up JC
654 ~cursor 4 1
670 move jc 4
702 ~cursor 6 4
702 ~pick-up TH
734 ~cursor 4 1
750 move th 4
782 ~cursor 6 1
782 ~pick-up 5H
814 ~cursor 3 1
830 move 5h 3
862 ~cursor 6 1
862 ~pick-up 6H
894 ~cursor 4 1
900 check d3d4cfe0030061ef
910 move 6h 4
942 ~cursor 5 1
942 ~pick-up 4H
974 ~cursor 6 1
990 move 4h 6
1022 ~cursor 6 2
1022 ~pick-up 5C
1054 ~cursor 4 1
1070 move 5c 4
1102 ~cursor 5 1
1102 ~pick-up 4S
1134 ~cursor 3 1
1150 move 4s 3
1182 ~cursor 2 1
1182 ~pick-up 3H
1200 check cbe06985ed92d0df
1214 ~cursor 3 1
1230 move 3h 3
1275 draw
1307 ~cursor waste 1
1307 ~pick-up 3C
1339 ~cursor 4 1
1355 move 3c 4
1400 draw
1432 ~cursor waste 1
1432 ~pick-up AC
1464 ~cursor clubs 1
1480 move ac f
1500 check ab03729ee9abdde4
1525 draw
1557 ~cursor waste 1
1557 ~pick-up AS
1589 ~cursor spades 1
1605 move as f
1650 draw
1695 draw
1740 draw
1785 draw
1800 check a0739ac88a394b0b
1830 draw
1875 draw
1907 ~cursor waste 1
1907 ~pick-up KD
1939 ~cursor 2 1
1955 move kd 2
1987 ~cursor 6 1
1987 ~pick-up QS
2019 ~cursor 2 1
2035 move qs 2
2080 draw
2100 check efec3c361cd65616
2125 draw
2157 ~cursor waste 1
2157 ~pick-up 2H
2189 ~cursor 4 1
2205 move 2h 4
2250 draw
2282 ~cursor waste 1
2282 ~pick-up 3S
2314 ~cursor 6 1
2330 move 3s 6
2375 draw
2400 check b0bc5fce6cce3bf1
2420 draw
2465 draw
2497 ~cursor waste 1
2497 ~pick-up 2D
2529 ~cursor diamonds 1
2545 move 2d f
2577 ~cursor 1 1
2577 ~pick-up 3D
2609 ~cursor diamonds 1
2625 move 3d f
2670 draw
2700 check 292a5d92b2668181
2715 draw
2747 ~cursor waste 1
2747 ~pick-up 7D
2779 ~cursor 7 1
2795 move 7d 7
2827 ~cursor 3 4
2827 ~pick-up 6C
2859 ~cursor 7 1
2875 move 6c 7
2907 ~cursor 4 11
2907 ~pick-up QH
2939 ~cursor 3 1
2955 move qh 3
2987 ~cursor 7 6
2987 ~pick-up 8C
3000 check 365ff0745007dcb5
3019 ~cursor 4 1
3035 move 8c 4
3067 ~cursor 7 1
3067 ~pick-up AH
3099 ~cursor hearts 1
3115 move ah f
3147 ~cursor 3 1
3147 ~pick-up 2H
3179 ~cursor hearts 1
3195 move 2h f
3227 ~cursor 7 1
3227 ~pick-up 2C
3259 ~cursor clubs 1
3275 move 2c f
3300 check cfc628f3dc47b29d
3307 ~cursor 3 1
3307 ~pick-up 3C
3339 ~cursor clubs 1
3355 move 3c f
3387 ~cursor 4 7
3387 ~pick-up 9H
3419 ~cursor 5 1
3435 move 9h 5
3467 ~cursor 5 1
3467 ~pick-up 3H
3499 ~cursor hearts 1
3515 move 3h f
3547 ~cursor 3 1
3547 ~pick-up 4H
3579 ~cursor hearts 1
3595 move 4h f
3600 check 144a7aed294d46b8
3627 ~cursor 6 2
3627 ~pick-up 4D
3659 ~cursor 3 1
3675 move 4d 3
3720 draw
3765 draw
3810 draw
3842 ~cursor waste 1
3842 ~pick-up JD
3874 ~cursor 2 1
3890 move jd 2
3900 check 34263d78ff3f4c7a
3922 ~cursor 5 7
3922 ~pick-up TS
3954 ~cursor 2 1
3970 move ts 2
4002 ~cursor 5 1
4002 ~pick-up 2S
4034 ~cursor spades 1
4050 move 2s f
4082 ~cursor 3 1
4082 ~pick-up 3S
4114 ~cursor spades 1
4130 move 3s f
4162 ~cursor 2 1
4162 ~pick-up 4S
4194 ~cursor spades 1
4200 check 9afc74fea8d087fc
4210 move 4s f
4242 ~cursor 3 1
4242 ~pick-up 4D
4274 ~cursor diamonds 1
4290 move 4d f
4322 ~cursor 2 1
4322 ~pick-up 5H
4354 ~cursor hearts 1
4370 move 5h f
4415 draw
4447 ~cursor waste 1
4447 ~pick-up KC
4479 ~cursor 6 1
4495 move kc 6
4500 check 2bcbb33042cf2acf
4540 draw
4572 ~cursor waste 1
4572 ~pick-up 5S
4604 ~cursor spades 1
4620 move 5s f
4665 draw
4697 ~cursor waste 1
4697 ~pick-up TD
4729 ~cursor 7 1
4745 move td 7
4790 draw
4800 check 06bba998f4c0974d
4822 ~cursor waste 1
4822 ~pick-up 9S
4854 ~cursor 7 1
4870 move 9s 7
4915 draw
4947 ~cursor waste 1
4947 ~pick-up 6S
4979 ~cursor spades 1
4995 move 6s f
5040 draw
5072 ~cursor waste 1
5072 ~pick-up 8S
5100 check 3b303fd5bd205923
5104 ~cursor 4 1
5120 move 8s 4
5165 draw
5210 draw
5242 ~cursor waste 1
5242 ~pick-up 4C
5274 ~cursor clubs 1
5290 move 4c f
5322 ~cursor 3 1
5322 ~pick-up 5C
5354 ~cursor clubs 1
5370 move 5c f
5400 check 9f872e636e8476fd
5402 ~cursor 3 1
5402 ~pick-up 6H
5434 ~cursor hearts 1
5450 move 6h f
5482 ~cursor 2 1
5482 ~pick-up 6C
5514 ~cursor clubs 1
5530 move 6c f
5562 ~cursor 3 1
5562 ~pick-up 7C
5594 ~cursor clubs 1
5610 move 7c f
5655 draw
5687 ~cursor waste 1
5687 ~pick-up 8D
5700 check 4ad45bedc6afadd5
5719 ~cursor 7 1
5735 move 8d 7
5780 draw
5825 draw
5870 draw
5902 ~cursor waste 1
5902 ~pick-up 7S
5934 ~cursor spades 1
5950 move 7s f
5982 ~cursor 4 1
5982 ~pick-up 8S
6000 check 9ad0eff709341935
6014 ~cursor spades 1
6030 move 8s f
6075 draw
6107 ~cursor waste 1
6107 ~pick-up 5D
6139 ~cursor diamonds 1
6155 move 5d f
6187 ~cursor waste 1
6187 ~pick-up 6D
6219 ~cursor diamonds 1
6235 move 6d f
6267 ~cursor 2 1
6267 ~pick-up 7D
6299 ~cursor diamonds 1
6300 check edc020c42f9f8c4e
6315 move 7d f
6347 ~cursor 7 1
6347 ~pick-up 8D
6379 ~cursor diamonds 1
6395 move 8d f
6427 ~cursor 4 1
6427 ~pick-up 9D
6459 ~cursor diamonds 1
6475 move 9d f
6507 ~cursor 4 1
6507 ~pick-up 7H
6539 ~cursor hearts 1
6555 move 7h f
6587 ~cursor 2 1
6587 ~pick-up 8C
6600 check 22a03644e7cadee2
6619 ~cursor clubs 1
6635 move 8c f
6667 ~cursor 3 1
6667 ~pick-up 8H
6699 ~cursor hearts 1
6715 move 8h f
6747 ~cursor 7 1
6747 ~pick-up 9S
6779 ~cursor spades 1
6795 move 9s f
6827 ~cursor 2 1
6827 ~pick-up 9H
6859 ~cursor hearts 1
6875 move 9h f
6900 check 819040530af2b0d3
6907 ~cursor 2 1
6907 ~pick-up TS
6939 ~cursor spades 1
6955 move ts f
6987 ~cursor 3 1
6987 ~pick-up 9C
7019 ~cursor clubs 1
7035 move 9c f
7067 ~cursor 7 1
7067 ~pick-up TD
7099 ~cursor diamonds 1
7115 move td f
7147 ~cursor 3 1
7147 ~pick-up TH
7179 ~cursor hearts 1
7195 move th f
7200 check 4078cd336eb8d24a
7227 ~cursor 7 1
7227 ~pick-up JS
7259 ~cursor spades 1
7275 move js f
7307 ~cursor waste 1
7307 ~pick-up TC
7339 ~cursor clubs 1
7355 move tc f
7387 ~cursor 3 1
7387 ~pick-up JC
7419 ~cursor clubs 1
7435 move jc f
7467 ~cursor 2 1
7467 ~pick-up JD
7499 ~cursor diamonds 1
7500 check 086720d878f373bd
7515 move jd f
7547 ~cursor 7 1
7547 ~pick-up QD
7579 ~cursor diamonds 1
7595 move qd f
7627 ~cursor 7 1
7627 ~pick-up JH
7659 ~cursor hearts 1
7675 move jh f
7690 move qs f
7705 move qh f
7720 move qc f
7735 move kd f
7750 move ks f
7765 move kc f
7780 move kh f
7780 check 11092b385480dc98
8113 check 11092b385480dc98
8113 end
