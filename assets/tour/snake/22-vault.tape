beepcade 1
game snake
seed 83869838635
mode maze
look castle
growth 2
period 10
layout ##########################/#.........++.........k...#/#.oo@.....++....a........#/#.....%############%.....#/#......#....##....#......#/#..a...#.*..##..*.#......#/#......#..........#..a...#/#......d....a.....d......#/#......#..........#......#/#......#....*.....#......#/#..e...#..........#......#/#.....%############%.....#/#.............++.........#/#..k.....a....++..rssss..#/##########################
x-contest 1
x-against stage
x-goal won
x-silver stars 3
x-gold time 0:22
x-stage vault
recorder 0.1.0
165 up
175 right
185 down
300 check 087ca4f1e0b97c48
305 left
465 up
525 right
565 up
585 right
600 check 4b4454fb0371e814
605 down
645 right
675 up
715 right
735 down
765 left
805 up
815 left
895 up
900 check 7777ef8a7a2c2679
915 left
925 down
970 check 356154a32f985c13
1088 check 356154a32f985c13
1088 end
