//! Klondike from its rules up.

use crate::console::Lesson;

pub const QUESTION: &str = "Find the best move.";

pub const LESSONS: &[Lesson] = &[
    Lesson {
        reason: "rules",
        title: "Build down, send home",
        text: "Send every card home to its foundation, from the ace up. In the columns, build down in alternating \
            colours; only a king fills an empty one. A face-down card turns up when it is uncovered, and the stock \
            has the rest. Drag a card, or click it and then its place.",
        question: "Move a card so that another turns up.",
    },
    Lesson {
        reason: "missed-turn-up",
        title: "Turn cards up first",
        text: "A game is won by turning up its face-down cards. The stock will come round again, but the place that a \
            buried column needs may not. Before you draw or play from the waste, look for a move that turns up a \
            card.",
        question: QUESTION,
    },
    Lesson {
        reason: "wrong-column",
        title: "The better of two twins",
        text: "Two cards of one rank and colour fit the same place, and only one can have it. Move the one that frees \
            more: from the column with more face-down cards, or the one whose going makes room for a king that is \
            waiting.",
        question: QUESTION,
    },
    Lesson {
        reason: "wrong-king",
        title: "The right king",
        text: "An empty column takes one king, and keeps it until the end. Choose the king that uncovers face-down \
            cards, or the one of the colour that your buried queens and jacks can follow. If neither helps yet, \
            leave the column empty.",
        question: QUESTION,
    },
    Lesson {
        reason: "home-too-early",
        title: "Not every card goes home",
        text: "A card at home holds nothing in the columns. A red 5 is the only place for a black 4, so keep it while \
            a black 4 may still need it. Aces and 2s can always go. Any other is safe once both lower cards of the \
            other colour are home.",
        question: QUESTION,
    },
    Lesson {
        reason: "stock-order",
        title: "The order of the stock",
        text: "In draw 3 you reach only every third card, and each card that you take shifts all those behind it. So \
            a move from the waste can bury the card that you need, or bring it up. Go through the stock once, and \
            then choose what to take.",
        question: QUESTION,
    },
    Lesson {
        reason: "gave-up",
        title: "Before you give up",
        text: "A game that looks stuck often is not. Try moving part of a column to its twin, to free a card that can \
            go home. Try bringing a card back from a foundation, to hold one that blocks you. Then go through the \
            stock once more.",
        question: "It is not over. Find the way on.",
    },
    Lesson {
        reason: "line",
        title: "Think a few moves on",
        text: "Some moves are good only for what comes after them. Pick the face-down card that you most want, and \
            work backwards: what must move to free it, and what does that card need to lie on? Make no move that \
            is in that plan's way.",
        question: QUESTION,
    },
];
