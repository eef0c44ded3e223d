beepcade 1
game snake
seed 19855016724
mode maze
look castle
growth 2
period 12
layout ##########################/#..........##......##....#/#.oo@......##..a...##..e.#/#..........##......##....#/#.......k..##....k.##....#/#..........##......##....#/#...####...##.*....##....#/#...####...####d#####....#/#...####...........##....#/#...####...........##....#/#...................d..a.#/#.a.......a........##....#/#..................##....#/#*.................##....#/##########################
x-contest 1
x-against stage
x-goal won
x-silver stars 2
x-gold time 0:23
x-stage lock-and-key
recorder 0.1.0
54 down
186 left
270 up
294 right
300 check 6e54a6dd5596acb1
462 up
522 left
534 up
582 right
600 check fa01ecc98a5e332a
618 down
666 left
690 down
738 right
834 up
900 check 1ecc13e421457b36
924 check 6f8c353fa505902f
1042 check 6f8c353fa505902f
1042 end
