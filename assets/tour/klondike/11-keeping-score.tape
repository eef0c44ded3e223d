beepcade 1
game klondike
seed 65184411504
draw 1
scoring standard
winnable no
deal 7C 9C 5D AC 9D 2D 4S 2C KH 8C JH 6D 9S 7D JS 8S QS AD 2S 4D 2H KC 8D 9H 5S TH AH 3D 4C 6H JC QD TS 3H QH 3S 7S 5H AS KD 3C 6S JD KS TC 7H 8H QC 6C 4H 5C TD
x-contest 1
x-against stage
x-goal won
x-silver score 500
x-gold score 600, undos 0
x-stage keeping-score
recorder 0.1.0
49 draw
85 ~cursor waste 1
85 ~pick-up 4C
121 ~cursor 2 1
141 move 4c 2
177 ~cursor 7 1
177 ~pick-up 3D
213 ~cursor 2 1
233 move 3d 2
269 ~cursor 7 1
269 ~pick-up AH
300 check 1ff7774c43a1f1b6
305 ~cursor hearts 1
325 move ah f
361 ~cursor 6 1
361 ~pick-up 2H
397 ~cursor hearts 1
417 move 2h f
453 ~cursor 7 1
453 ~pick-up TH
489 ~cursor 5 1
509 move th 5
545 ~cursor 6 1
545 ~pick-up 4D
581 ~cursor 7 1
600 check 6cfbd39d198310e1
601 move 4d 7
637 ~cursor 6 1
637 ~pick-up 2S
673 ~cursor 2 1
693 move 2s 2
729 ~cursor 6 1
729 ~pick-up AD
765 ~cursor diamonds 1
785 move ad f
821 ~cursor 3 1
821 ~pick-up 2D
857 ~cursor diamonds 1
877 move 2d f
900 check a03b81ad971d48b2
913 ~cursor 4 1
913 ~pick-up 8C
949 ~cursor 3 1
969 move 8c 3
1005 ~cursor 6 1
1005 ~pick-up QS
1041 ~cursor 4 1
1061 move qs 4
1110 draw
1146 ~cursor waste 1
1146 ~pick-up 6H
1182 ~cursor 1 1
1200 check 5a3b307984949d57
1202 move 6h 1
1238 ~cursor 7 2
1238 ~pick-up 5S
1274 ~cursor 1 1
1294 move 5s 1
1330 ~cursor 6 1
1330 ~pick-up 8S
1366 ~cursor 7 1
1386 move 8s 7
1422 ~cursor 4 2
1422 ~pick-up KH
1458 ~cursor 6 1
1478 move kh 6
1500 check 5e7211989818cb4a
1527 draw
1576 draw
1625 draw
1674 draw
1710 ~cursor waste 1
1710 ~pick-up 3H
1746 ~cursor hearts 1
1766 move 3h f
1800 check 6b360e868cc1010f
1815 draw
1864 draw
1900 ~cursor waste 1
1900 ~pick-up 3S
1936 ~cursor 1 1
1956 move 3s 1
2005 draw
2054 draw
2100 check a53eec5f9d393f33
2103 draw
2139 ~cursor waste 1
2139 ~pick-up AS
2175 ~cursor spades 1
2195 move as f
2231 ~cursor 2 1
2231 ~pick-up 2S
2267 ~cursor spades 1
2287 move 2s f
2323 ~cursor 1 1
2323 ~pick-up 3S
2359 ~cursor spades 1
2379 move 3s f
2400 check 811ac06653e5b807
2415 ~cursor 4 1
2415 ~pick-up 2C
2451 ~cursor 2 1
2471 move 2c 2
2507 ~cursor 4 1
2507 ~pick-up 4S
2543 ~cursor spades 1
2563 move 4s f
2612 draw
2648 ~cursor waste 1
2648 ~pick-up KD
2684 ~cursor 4 1
2700 check f95afff9bcdf9f4d
2704 move kd 4
2753 draw
2789 ~cursor waste 1
2789 ~pick-up 3C
2825 ~cursor 1 1
2845 move 3c 1
2894 draw
2943 draw
2979 ~cursor waste 1
2979 ~pick-up JD
3000 check f2bd918f6a71e608
3015 ~cursor 6 1
3035 move jd 6
3084 draw
3133 draw
3169 ~cursor waste 1
3169 ~pick-up TC
3205 ~cursor 6 1
3225 move tc 6
3261 ~cursor 3 2
3261 ~pick-up 9D
3297 ~cursor 6 1
3300 check b04d1811fae0b036
3317 move 9d 6
3353 ~cursor 3 1
3353 ~pick-up AC
3389 ~cursor clubs 1
3409 move ac f
3445 ~cursor 2 1
3445 ~pick-up 2C
3481 ~cursor clubs 1
3501 move 2c f
3537 ~cursor 1 1
3537 ~pick-up 3C
3573 ~cursor clubs 1
3593 move 3c f
3600 check 5680a2910be0e46a
3629 ~cursor 2 1
3629 ~pick-up 3D
3665 ~cursor diamonds 1
3685 move 3d f
3721 ~cursor 2 1
3721 ~pick-up 4C
3757 ~cursor clubs 1
3777 move 4c f
3813 ~cursor 1 1
3813 ~pick-up 4D
3849 ~cursor diamonds 1
3869 move 4d f
3900 check 8a868a48f0defbb1
3905 ~cursor 2 1
3905 ~pick-up 5D
3941 ~cursor diamonds 1
3961 move 5d f
3997 ~cursor 1 1
3997 ~pick-up 5S
4033 ~cursor spades 1
4053 move 5s f
4089 ~cursor waste 1
4089 ~pick-up KS
4125 ~cursor 3 1
4145 move ks 3
4181 ~cursor waste 1
4181 ~pick-up 6S
4200 check 785e20b5b596e1cd
4217 ~cursor spades 1
4237 move 6s f
4273 ~cursor 2 1
4273 ~pick-up 9C
4309 ~cursor 5 1
4329 move 9c 5
4378 draw
4414 ~cursor waste 1
4414 ~pick-up 7H
4450 ~cursor 7 1
4470 move 7h 7
4500 check 2888b7813d3da86e
4519 draw
4555 ~cursor waste 1
4555 ~pick-up 8H
4591 ~cursor 5 1
4611 move 8h 5
4660 draw
4696 ~cursor waste 1
4696 ~pick-up QC
4732 ~cursor 4 1
4752 move qc 4
4800 check b96da57aa7f93e22
4801 draw
4850 draw
4886 ~cursor waste 1
4886 ~pick-up 4H
4922 ~cursor hearts 1
4942 move 4h f
4991 draw
5027 ~cursor waste 1
5027 ~pick-up 5C
5063 ~cursor clubs 1
5083 move 5c f
5100 check 5970ec6a3848b766
5119 ~cursor waste 1
5119 ~pick-up 6C
5155 ~cursor clubs 1
5175 move 6c f
5211 ~cursor waste 1
5211 ~pick-up 5H
5247 ~cursor hearts 1
5267 move 5h f
5303 ~cursor 1 1
5303 ~pick-up 6H
5339 ~cursor hearts 1
5359 move 6h f
5395 ~cursor 1 1
5395 ~pick-up 7C
5400 check 74c561ae812b4c29
5431 ~cursor clubs 1
5451 move 7c f
5487 ~cursor 7 1
5487 ~pick-up 7H
5523 ~cursor hearts 1
5543 move 7h f
5579 ~cursor 5 1
5579 ~pick-up 8H
5615 ~cursor hearts 1
5635 move 8h f
5671 ~cursor 6 1
5671 ~pick-up 8C
5700 check dd7ae1042e8363d3
5707 ~cursor clubs 1
5727 move 8c f
5763 ~cursor 7 1
5763 ~pick-up 8S
5799 ~cursor 6 1
5819 move 8s 6
5855 ~cursor 7 1
5855 ~pick-up 9H
5891 ~cursor hearts 1
5911 move 9h f
5947 ~cursor waste 1
5947 ~pick-up 7S
5983 ~cursor spades 1
6000 check b4df704cb0510778
6003 move 7s f
6039 ~cursor waste 1
6039 ~pick-up QH
6075 ~cursor 3 1
6095 move qh 3
6131 ~cursor 5 3
6131 ~pick-up JS
6167 ~cursor 3 1
6187 move js 3
6223 ~cursor 5 1
6223 ~pick-up 7D
6259 ~cursor 6 1
6279 move 7d 6
6300 check 1c72ad68d06b05be
6315 ~cursor 3 1
6315 ~pick-up 9C
6351 ~cursor clubs 1
6371 move 9c f
6407 ~cursor 5 1
6407 ~pick-up 9S
6443 ~cursor 3 1
6463 move 9s 3
6499 ~cursor 5 1
6499 ~pick-up 6D
6535 ~cursor diamonds 1
6555 move 6d f
6591 ~cursor 6 1
6591 ~pick-up 7D
6600 check 516c650184106c5b
6627 ~cursor diamonds 1
6647 move 7d f
6683 ~cursor 7 1
6683 ~pick-up 8D
6719 ~cursor diamonds 1
6739 move 8d f
6754 move 8s f
6769 move 9s f
6784 move 9d f
6799 move th f
6814 move tc f
6829 move ts f
6844 move js f
6859 move jh f
6874 move qh f
6889 draw
6900 check a7d9b1a2ad9a19ec
6904 move td f
6919 move jd f
6934 move qs f
6949 move qd f
6964 move jc f
6979 move qc f
6994 move ks f
7009 move kd f
7024 move kh f
7039 move kc f
7039 check 9b86c3cc9683af9a
7372 check 9b86c3cc9683af9a
7372 end
