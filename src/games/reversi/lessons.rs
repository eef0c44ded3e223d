//! Reversi from its rules up.

use crate::console::Lesson;
use crate::text::Phrase;

pub const QUESTION: Phrase = phrase!("reversi-drill-question");

pub const LESSONS: &[Lesson] = &[
    Lesson {
        reason: "rules",
        title: phrase!("reversi-lesson-rules-title"),
        text: phrase!("reversi-lesson-rules"),
        question: QUESTION,
    },
    Lesson {
        reason: "misses-corner",
        title: phrase!("reversi-lesson-misses-corner-title"),
        text: phrase!("reversi-lesson-misses-corner"),
        question: QUESTION,
    },
    Lesson {
        reason: "gives-corner",
        title: phrase!("reversi-lesson-gives-corner-title"),
        text: phrase!("reversi-lesson-gives-corner"),
        question: QUESTION,
    },
    Lesson {
        reason: "x-square",
        title: phrase!("reversi-lesson-x-square-title"),
        text: phrase!("reversi-lesson-x-square"),
        question: QUESTION,
    },
    Lesson {
        reason: "c-square",
        title: phrase!("reversi-lesson-c-square-title"),
        text: phrase!("reversi-lesson-c-square"),
        question: QUESTION,
    },
    Lesson {
        reason: "mobility",
        title: phrase!("reversi-lesson-mobility-title"),
        text: phrase!("reversi-lesson-mobility"),
        question: QUESTION,
    },
    Lesson {
        reason: "frontier",
        title: phrase!("reversi-lesson-frontier-title"),
        text: phrase!("reversi-lesson-frontier"),
        question: QUESTION,
    },
    Lesson {
        reason: "loud-move",
        title: phrase!("reversi-lesson-loud-move-title"),
        text: phrase!("reversi-lesson-loud-move"),
        question: QUESTION,
    },
    Lesson {
        reason: "safe-moves",
        title: phrase!("reversi-lesson-safe-moves-title"),
        text: phrase!("reversi-lesson-safe-moves"),
        question: QUESTION,
    },
    Lesson {
        reason: "own-moves",
        title: phrase!("reversi-lesson-own-moves-title"),
        text: phrase!("reversi-lesson-own-moves"),
        question: QUESTION,
    },
    Lesson {
        reason: "key-square",
        title: phrase!("reversi-lesson-key-square-title"),
        text: phrase!("reversi-lesson-key-square"),
        question: QUESTION,
    },
    Lesson {
        reason: "wedge",
        title: phrase!("reversi-lesson-wedge-title"),
        text: phrase!("reversi-lesson-wedge"),
        question: QUESTION,
    },
    Lesson {
        reason: "stable-discs",
        title: phrase!("reversi-lesson-stable-discs-title"),
        text: phrase!("reversi-lesson-stable-discs"),
        question: QUESTION,
    },
    Lesson {
        reason: "parity",
        title: phrase!("reversi-lesson-parity-title"),
        text: phrase!("reversi-lesson-parity"),
        question: QUESTION,
    },
    Lesson {
        reason: "line",
        title: phrase!("reversi-lesson-line-title"),
        text: phrase!("reversi-lesson-line"),
        question: QUESTION,
    },
];
