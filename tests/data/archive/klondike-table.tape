beepcade 1
game klondike
seed 12
draw 3
scoring standard
winnable no
table - / KH | 9S / JS TD | 9D / KD QC / TS | 9H / 8C TH | QD / 8S 9C | QS / JH 8D TC JC 8H QH KC KS JD
recorder 0.1.0
0 assist autopilot
20 draw
40 draw
60 draw
80 move jd 4
100 draw
120 draw
140 move tc 4
160 move 8d f
180 move 9d f
200 move td f
220 move 9h 4
240 move jh 7
260 move tc 7
280 move jd f
300 move qd f
300 check faa82fd52c334600
320 move 9s 6
340 move qs 2
360 move th 3
380 move 8c f
400 move 9c f
420 move 8s f
440 move 9s f
460 move ts f
480 draw
500 draw
520 move ks 1
540 move kc 5
560 move qh 5
567 move 8h f
574 move 9h f
581 move tc f
588 move th f
595 move jh f
600 check b6e7481d4717e5ea
602 move js f
609 move jc f
616 move qs f
623 move qc f
630 move qh f
637 move ks f
644 move kh f
651 move kd f
658 move kc f
658 check c0cf46b0f1febfb7
991 check c0cf46b0f1febfb7
991 end
