beepcade 1
game reversi
seed 43059492194
black human
white sage
position XOOOOOOOXOOXXOOOXOXOOXOOXOXOXOOOXOOXXOOOXOXXOOO-XXOOXO--X-OOOO-- X
x-contest 1
x-against stage
x-goal won
x-silver discs 34
x-gold discs 36, undos 0
x-stage go-twice
recorder 0.1.0
50 ~cursor b8
90 place b8
140 ~cursor g8
180 place g8
225 place g7
275 ~cursor h8
300 check eb879c94091520d3
315 place h8
360 place h7
410 ~cursor h6
450 place h6
450 check f3c4e73c00b3cf54
569 check f3c4e73c00b3cf54
569 end
