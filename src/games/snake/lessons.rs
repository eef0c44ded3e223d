//! Snake from its rules up.

use crate::console::Lesson;
use crate::text::Phrase;

pub const QUESTION: Phrase = phrase!("snake-drill-question");

pub const LESSONS: &[Lesson] = &[
    Lesson {
        reason: "rules",
        title: phrase!("snake-lesson-rules-title"),
        text: phrase!("snake-lesson-rules"),
        question: phrase!("snake-lesson-rules-question"),
    },
    Lesson {
        reason: "no-turn",
        title: phrase!("snake-lesson-no-turn-title"),
        text: phrase!("snake-lesson-no-turn"),
        question: phrase!("snake-lesson-no-turn-question"),
    },
    Lesson {
        reason: "wrong-turn",
        title: phrase!("snake-lesson-wrong-turn-title"),
        text: phrase!("snake-lesson-wrong-turn"),
        question: phrase!("snake-lesson-wrong-turn-question"),
    },
    Lesson {
        reason: "late-turn",
        title: phrase!("snake-lesson-late-turn-title"),
        text: phrase!("snake-lesson-late-turn"),
        question: phrase!("snake-lesson-late-turn-question"),
    },
    Lesson {
        reason: "early-turn",
        title: phrase!("snake-lesson-early-turn-title"),
        text: phrase!("snake-lesson-early-turn"),
        question: phrase!("snake-lesson-early-turn-question"),
    },
    Lesson {
        reason: "boxed-in",
        title: phrase!("snake-lesson-boxed-in-title"),
        text: phrase!("snake-lesson-boxed-in"),
        question: phrase!("snake-lesson-boxed-in-question"),
    },
];
