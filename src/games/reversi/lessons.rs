//! Reversi from its rules up.

use crate::console::Lesson;
use crate::text::Phrase;

pub const QUESTION: Phrase = phrase!("reversi-drill-question");

pub const LESSONS: &[Lesson] = &[
    Lesson {
        reason: "rules",
        title: phrase!("reversi-lesson-rules-title"),
        text: phrase!("reversi-lesson-rules"),
        question: phrase!("reversi-lesson-rules-question"),
    },
    Lesson {
        reason: "misses-corner",
        title: phrase!("reversi-lesson-misses-corner-title"),
        text: phrase!("reversi-lesson-misses-corner"),
        question: phrase!("reversi-lesson-misses-corner-question"),
    },
    Lesson {
        reason: "gives-corner",
        title: phrase!("reversi-lesson-gives-corner-title"),
        text: phrase!("reversi-lesson-gives-corner"),
        question: phrase!("reversi-lesson-gives-corner-question"),
    },
    Lesson {
        reason: "x-square",
        title: phrase!("reversi-lesson-x-square-title"),
        text: phrase!("reversi-lesson-x-square"),
        question: phrase!("reversi-lesson-x-square-question"),
    },
    Lesson {
        reason: "c-square",
        title: phrase!("reversi-lesson-c-square-title"),
        text: phrase!("reversi-lesson-c-square"),
        question: phrase!("reversi-lesson-c-square-question"),
    },
    Lesson {
        reason: "mobility",
        title: phrase!("reversi-lesson-mobility-title"),
        text: phrase!("reversi-lesson-mobility"),
        question: phrase!("reversi-lesson-mobility-question"),
    },
    Lesson {
        reason: "frontier",
        title: phrase!("reversi-lesson-frontier-title"),
        text: phrase!("reversi-lesson-frontier"),
        question: phrase!("reversi-lesson-frontier-question"),
    },
    Lesson {
        reason: "loud-move",
        title: phrase!("reversi-lesson-loud-move-title"),
        text: phrase!("reversi-lesson-loud-move"),
        question: phrase!("reversi-lesson-loud-move-question"),
    },
    Lesson {
        reason: "safe-moves",
        title: phrase!("reversi-lesson-safe-moves-title"),
        text: phrase!("reversi-lesson-safe-moves"),
        question: phrase!("reversi-lesson-safe-moves-question"),
    },
    Lesson {
        reason: "own-moves",
        title: phrase!("reversi-lesson-own-moves-title"),
        text: phrase!("reversi-lesson-own-moves"),
        question: phrase!("reversi-lesson-own-moves-question"),
    },
    Lesson {
        reason: "key-square",
        title: phrase!("reversi-lesson-key-square-title"),
        text: phrase!("reversi-lesson-key-square"),
        question: phrase!("reversi-lesson-key-square-question"),
    },
    Lesson {
        reason: "wedge",
        title: phrase!("reversi-lesson-wedge-title"),
        text: phrase!("reversi-lesson-wedge"),
        question: phrase!("reversi-lesson-wedge-question"),
    },
    Lesson {
        reason: "stable-discs",
        title: phrase!("reversi-lesson-stable-discs-title"),
        text: phrase!("reversi-lesson-stable-discs"),
        question: phrase!("reversi-lesson-stable-discs-question"),
    },
    Lesson {
        reason: "parity",
        title: phrase!("reversi-lesson-parity-title"),
        text: phrase!("reversi-lesson-parity"),
        question: phrase!("reversi-lesson-parity-question"),
    },
    Lesson {
        reason: "line",
        title: phrase!("reversi-lesson-line-title"),
        text: phrase!("reversi-lesson-line"),
        question: phrase!("reversi-lesson-line-question"),
    },
];
