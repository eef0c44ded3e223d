beepcade 1
game mines
seed 42690426595
width 9
height 6
mines 8
first opening
no-guess false
x-contest 1
x-against stage
x-goal won
x-silver chords 3
x-gold chords 7, time 0:35
x-stage chord
recorder 0.1.0
0 lay ....**.../.*..*...*/.......*./.*.*...../........./.........
0 ~start 43
24 open 7 4
69 ~cursor 25
83 flag 7 2
97 ~cursor 24
109 chord 6 2
121 ~cursor 34
133 chord 7 3
148 ~cursor 17
162 flag 8 1
174 ~cursor 16
186 chord 7 1
204 ~cursor 23
208 ~cursor 30
226 flag 3 3
244 ~cursor 31
256 chord 4 3
270 ~cursor 13
284 flag 4 1
296 ~cursor 21
300 check 5f38a684cd4b9015
308 chord 3 2
322 ~cursor 10
336 flag 1 1
348 ~cursor 11
360 chord 2 1
372 ~cursor 28
386 flag 1 3
398 ~cursor 19
410 chord 1 2
422 ~cursor 9
434 chord 0 1
434 check ffbf9919b9273b36
553 check ffbf9919b9273b36
553 end
