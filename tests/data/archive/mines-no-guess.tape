beepcade 1
game mines
seed 3
width 16
height 16
mines 40
first opening
no-guess true
recorder 0.1.0
0 assist autopilot
6 lay ....*.**....*..*/..............*./.....*.....*..../..........*..*../...*...*......../....*....*.*..../..*.*...**.**.../..............*./.*.........*..../.....*.....*..../..*..*...*....../..........*...../.....*.*.*....../.......*..**...*/...........*..../......*.*.......
6 open 2 2
12 open 4 4
18 open 3 5
24 open 3 6
30 open 2 7
36 open 2 8
42 open 2 9
48 open 3 9
54 open 1 9
60 open 3 7
66 open 4 7
72 open 5 5
78 open 5 4
84 open 5 3
90 open 5 1
96 open 5 0
102 open 6 2
108 open 6 3
114 open 6 4
120 open 6 5
126 open 5 6
132 open 6 6
138 open 4 8
144 open 3 8
150 open 0 8
156 open 0 9
162 open 0 10
168 open 3 10
174 open 4 10
180 open 5 11
186 open 6 12
192 open 8 5
198 open 7 3
204 open 8 12
210 open 8 4
216 open 7 2
222 open 9 11
228 open 10 10
234 open 10 6
240 open 10 4
246 open 9 4
252 open 11 3
258 open 12 2
264 open 9 13
270 open 8 13
276 open 6 13
282 open 6 14
288 open 7 14
294 open 7 15
300 open 8 14
300 check 3a54eff38bb7681f
306 open 9 14
312 open 10 5
318 open 11 4
324 open 12 4
330 open 12 3
336 open 12 5
342 open 11 7
348 open 11 10
354 open 9 15
360 open 10 15
366 open 10 14
372 open 10 12
378 open 11 11
384 open 12 11
390 open 12 7
396 open 11 15
402 open 13 7
408 open 15 7
414 open 13 6
420 open 13 5
426 open 13 4
432 open 13 2
438 open 12 1
444 open 13 1
450 open 13 0
456 open 14 0
462 open 14 3
468 open 14 4
474 open 14 5
480 open 15 1
480 check 901dd70c5437fc17
599 check 901dd70c5437fc17
599 end
