beepcade 1
game reversi
seed 97991748217
black human
white gus
position ---O-O-X-OOOOOOXOO-OOXOXOOOOOOXXOXOOOXXXOOOOOXOO-OOOOOO-XOOOOOO- X
x-contest 1
x-against stage
x-goal won
x-silver discs 46
x-gold discs 53, undos 0
x-stage greedy-gus
recorder 0.1.0
50 ~cursor h7
90 place h7
140 ~cursor h8
180 place h8
230 ~cursor g1
270 place g1
300 check a77edaa057aa0720
320 ~cursor e1
360 place e1
410 ~cursor a7
450 place a7
500 ~cursor c1
540 place c1
590 ~cursor a2
600 check f2e3aa759237e2fe
630 place a2
675 place b1
725 ~cursor c3
765 place c3
815 ~cursor a1
855 place a1
855 check bf0a8b62fda578ac
974 check bf0a8b62fda578ac
974 end
