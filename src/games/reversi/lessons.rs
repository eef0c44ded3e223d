//! Reversi from its rules up.

use crate::console::Lesson;

pub const QUESTION: &str = "Find the best move.";

pub const LESSONS: &[Lesson] = &[
    Lesson {
        reason: "rules",
        title: "Outflank and turn over",
        text: "Place a disc so that a straight line of the other colour lies between it and another of yours. Every \
            such line turns over. A side with no move passes, and when neither has one, more discs win. In the \
            last moves, count what you turn and what the reply turns back.",
        question: QUESTION,
    },
    Lesson {
        reason: "misses-corner",
        title: "Take a corner",
        text: "A disc in a corner can never be outflanked, and it makes the discs that you build from it safe too. So \
            when a corner is on offer, look at it first. Leave it only if it will still be there later, or if it \
            lets the opponent into an edge.",
        question: QUESTION,
    },
    Lesson {
        reason: "gives-corner",
        title: "Give no corner away",
        text: "Before each move, look along the three lines that lead to each empty corner: two edges and a diagonal. \
            If the disc beside the corner would be yours, with one of theirs further along the line, they take the \
            corner at once.",
        question: QUESTION,
    },
    Lesson {
        reason: "x-square",
        title: "The X-square",
        text: "The square diagonally beside an empty corner is an X-square. A disc there soon gives the corner away: \
            the opponent needs only one disc further along that diagonal, and has the whole game to get it. Early \
            on, almost any other move is better.",
        question: QUESTION,
    },
    Lesson {
        reason: "c-square",
        title: "The C-square",
        text: "The two edge squares beside an empty corner are C-squares. A disc there is a target: whoever plays \
            next to it along the edge may force you to give up the corner. Take one only when you can see how that \
            edge will end.",
        question: QUESTION,
    },
    Lesson {
        reason: "mobility",
        title: "Leave them few moves",
        text: "Until near the end, the count of discs means little. The count of moves means much: a side that runs \
            out of safe ones has to give up a corner. Of two moves, prefer the one that opens fewer new squares to \
            the opponent.",
        question: QUESTION,
    },
    Lesson {
        reason: "frontier",
        title: "Keep a small frontier",
        text: "Your discs beside empty squares are your frontier. They are what the opponent outflanks, so each one \
            gives them moves. Stay in the middle, and let the opponent's discs lie around yours. Above all, build \
            no long wall.",
        question: QUESTION,
    },
    Lesson {
        reason: "loud-move",
        title: "Play quietly",
        text: "A quiet move turns only discs that are inside the crowd, with no empty square beside them. A loud one \
            turns discs on the outside, and each becomes a new way in for the opponent. Look for the move that \
            changes the outline least.",
        question: QUESTION,
    },
    Lesson {
        reason: "safe-moves",
        title: "Count the safe moves",
        text: "A move beside an empty corner is one that nobody wants to make, so leave those out when you count. \
            What matters is how many other moves the opponent has. Take them away one by one, and the corners come \
            by themselves.",
        question: QUESTION,
    },
    Lesson {
        reason: "own-moves",
        title: "Keep moves in hand",
        text: "You can move only by outflanking the opponent's frontier. When you turn those discs over, your own \
            moves go with them. Before you play, ask what you could play next, and leave their wall standing for \
            as long as you can.",
        question: QUESTION,
    },
    Lesson {
        reason: "key-square",
        title: "Take the key square",
        text: "Sometimes one square is the best move for both sides. Whoever gets there first gains twice: a good \
            move made, and one denied. Ask what the opponent would most like to play, and see whether you can play \
            there yourself.",
        question: QUESTION,
    },
    Lesson {
        reason: "wedge",
        title: "The wedge",
        text: "A disc played into a gap between two of yours on an edge is a wedge. It cannot be turned along that \
            edge, and from there it can reach for the corners on either side. Leave no gap of one square that the \
            opponent can enter.",
        question: QUESTION,
    },
    Lesson {
        reason: "stable-discs",
        title: "Discs that cannot turn",
        text: "A disc is stable when no line can ever outflank it: a corner, an edge that runs from a corner, and \
            whatever is packed behind them. Only these are sure to count at the end. Late in the game, prefer the \
            move that adds most of them.",
        question: QUESTION,
    },
    Lesson {
        reason: "parity",
        title: "Have the last move",
        text: "Near the end the empty squares fall into small regions. The last disc in a region is seldom turned \
            back. Play into one with an odd number of empty squares, and the last move there is yours. Let the \
            opponent open the even ones.",
        question: QUESTION,
    },
    Lesson {
        reason: "line",
        title: "Count to the end",
        text: "Sometimes no rule of thumb helps, and you have to count. For each move, follow the best reply, and \
            then yours, to the last square. Add the discs that you keep, not those that you turn for a moment. \
            Start with few empty squares.",
        question: QUESTION,
    },
];
