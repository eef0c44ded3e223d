beepcade 1
game klondike
seed 17
draw 1
scoring vegas
winnable no
date 2026-12-30 11:29
x-started 2026-12-30 11:29:51.130
x-id 30ce8bef8e48ec47
recorder 0.1.0
65 draw
75 draw
84 draw
93 draw
102 draw
111 draw
120 draw
129 draw
139 draw
148 draw
157 draw
166 draw
175 draw
184 draw
193 draw
202 draw
212 draw
221 draw
230 draw
239 draw
248 draw
257 draw
267 draw
276 draw
277 ~dead-end
300 check 1538e0498413ccdc
367 check 1538e0498413ccdc
367 end
