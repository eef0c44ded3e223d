//! Klondike from its rules up.

use crate::console::Lesson;
use crate::text::Phrase;

pub const QUESTION: Phrase = phrase!("klondike-drill-question");

pub const LESSONS: &[Lesson] = &[
    Lesson {
        reason: "rules",
        title: phrase!("klondike-lesson-rules-title"),
        text: phrase!("klondike-lesson-rules"),
        question: phrase!("klondike-lesson-rules-question"),
    },
    Lesson {
        reason: "missed-turn-up",
        title: phrase!("klondike-lesson-missed-turn-up-title"),
        text: phrase!("klondike-lesson-missed-turn-up"),
        question: phrase!("klondike-lesson-missed-turn-up-question"),
    },
    Lesson {
        reason: "wrong-column",
        title: phrase!("klondike-lesson-wrong-column-title"),
        text: phrase!("klondike-lesson-wrong-column"),
        question: phrase!("klondike-lesson-wrong-column-question"),
    },
    Lesson {
        reason: "wrong-king",
        title: phrase!("klondike-lesson-wrong-king-title"),
        text: phrase!("klondike-lesson-wrong-king"),
        question: phrase!("klondike-lesson-wrong-king-question"),
    },
    Lesson {
        reason: "home-too-early",
        title: phrase!("klondike-lesson-home-too-early-title"),
        text: phrase!("klondike-lesson-home-too-early"),
        question: phrase!("klondike-lesson-home-too-early-question"),
    },
    Lesson {
        reason: "stock-order",
        title: phrase!("klondike-lesson-stock-order-title"),
        text: phrase!("klondike-lesson-stock-order"),
        question: phrase!("klondike-lesson-stock-order-question"),
    },
    Lesson {
        reason: "needless-card",
        title: phrase!("klondike-lesson-needless-card-title"),
        text: phrase!("klondike-lesson-needless-card"),
        question: phrase!("klondike-lesson-needless-card-question"),
    },
    Lesson {
        reason: "wasted-pass",
        title: phrase!("klondike-lesson-wasted-pass-title"),
        text: phrase!("klondike-lesson-wasted-pass"),
        question: phrase!("klondike-lesson-wasted-pass-question"),
    },
    Lesson {
        reason: "gave-up",
        title: phrase!("klondike-lesson-gave-up-title"),
        text: phrase!("klondike-lesson-gave-up"),
        question: phrase!("klondike-lesson-gave-up-question"),
    },
    Lesson {
        reason: "line",
        title: phrase!("klondike-lesson-line-title"),
        text: phrase!("klondike-lesson-line"),
        question: phrase!("klondike-lesson-line-question"),
    },
];
