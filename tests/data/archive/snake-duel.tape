beepcade 1
game snake
seed 3
mode duel
green 2
orange 2
wins 2
period 3
recorder 0.1.0
0 assist autopilot
0 up 2
75 down
75 right 2
78 left
84 down
84 up 2
90 left
90 right 2
102 up
102 down 2
105 right
105 left 2
111 down 2
114 up
114 left 2
117 down 2
120 right
120 left 2
126 up
129 down 2
132 right
135 up
135 left 2
138 right
141 down 2
144 left 2
147 up
150 right
156 up
156 down 2
162 right
165 down
165 right 2
174 left
180 down
183 left
186 up
189 left
192 up
195 left
201 down 2
204 up
204 right 2
207 left
210 up
210 down 2
213 left
213 right 2
216 up 2
225 left 2
228 up 2
231 up
237 right
240 up
243 right
243 right 2
246 up 2
249 right 2
252 up
255 right
255 up 2
258 up
261 right
261 right 2
264 up
267 right
267 down 2
270 left 2
273 down
273 down 2
276 left
300 check 342d84118e297a89
409 up
409 down 2
484 right
487 left 2
490 up
493 right
499 down
499 up 2
502 left
502 right 2
505 down
508 left
514 up
517 left
532 up 2
538 down
538 left 2
541 right
544 down
547 right
547 up 2
550 down
553 left 2
556 right
562 down 2
568 up
598 right 2
600 check 3d87609ed09c633b
607 left
610 down 2
613 right 2
616 up
616 down 2
619 left
619 left 2
625 down
628 right
631 down
631 up 2
634 right
634 left 2
640 up 2
643 down
643 left 2
646 left
646 up 2
649 down
649 right 2
652 right
652 up 2
661 up
664 right 2
667 right
670 up
670 up 2
673 left
676 right 2
679 up 2
682 up
682 right 2
685 left
685 up 2
688 up
688 right 2
691 left
691 up 2
694 right 2
700 up 2
706 right 2
709 down
709 down 2
712 right
715 down
721 left 2
730 down 2
733 left 2
736 down 2
739 left 2
742 down 2
748 left 2
757 right
760 up
760 up 2
772 right
772 right 2
775 down 2
781 right 2
787 up 2
790 right 2
793 up 2
796 up
796 right 2
799 up 2
802 left 2
808 down 2
811 left
811 left 2
814 up
814 up 2
817 left
820 up
820 right 2
823 left
832 up
838 up 2
841 right
841 left 2
844 down
850 right
859 down
862 right
862 down 2
865 down
868 right
871 down
874 right 2
877 down 2
880 right 2
883 right
886 down
886 down 2
889 left
889 right 2
892 down
892 down 2
898 left
900 check 226fa443b3b7a5a7
904 up
910 left
913 up
913 left 2
916 right
916 up 2
919 left 2
922 up
925 left
928 up 2
937 down
940 left
943 down
949 left
949 left 2
952 up 2
958 left 2
961 down 2
964 left 2
967 up 2
970 left 2
973 up
973 up 2
979 right
979 right 2
988 up
1003 left
1003 up 2
1006 up
1006 right 2
1015 left
1018 up 2
1021 down
1021 right 2
1024 right
1027 down
1033 down 2
1036 right
1039 down
1042 right 2
1045 down 2
1048 left
1057 down
1066 right 2
1069 right
1069 up 2
1072 down
1075 right 2
1078 right
1087 down 2
1090 up
1093 right
1099 right 2
1102 down 2
1105 right 2
1108 down
1111 right
1117 up 2
1129 up
1156 left 2
1159 right
1162 down
1195 left
1200 check 76dada6e8d300b7c
1207 down 2
1210 left 2
1213 down 2
1222 left 2
1225 up
1228 left
1231 down
1231 down 2
1234 left
1246 left 2
1258 down 2
1276 up
1276 right 2
1279 up 2
1291 right
1294 down
1297 check a528d038d3abdcbb
1415 check a528d038d3abdcbb
1415 end
