//! Snake from its rules up.

use crate::console::Lesson;
use crate::text::Phrase;

pub const QUESTION: Phrase = phrase!("snake-drill-question");

pub const LESSONS: &[Lesson] = &[
    Lesson {
        reason: "rules",
        title: phrase!("snake-lesson-rules-title"),
        text: phrase!("snake-lesson-rules"),
        question: QUESTION,
    },
    Lesson {
        reason: "no-turn",
        title: phrase!("snake-lesson-no-turn-title"),
        text: phrase!("snake-lesson-no-turn"),
        question: QUESTION,
    },
    Lesson {
        reason: "wrong-turn",
        title: phrase!("snake-lesson-wrong-turn-title"),
        text: phrase!("snake-lesson-wrong-turn"),
        question: QUESTION,
    },
    Lesson {
        reason: "late-turn",
        title: phrase!("snake-lesson-late-turn-title"),
        text: phrase!("snake-lesson-late-turn"),
        question: QUESTION,
    },
    Lesson {
        reason: "early-turn",
        title: phrase!("snake-lesson-early-turn-title"),
        text: phrase!("snake-lesson-early-turn"),
        question: QUESTION,
    },
    Lesson {
        reason: "boxed-in",
        title: phrase!("snake-lesson-boxed-in-title"),
        text: phrase!("snake-lesson-boxed-in"),
        question: QUESTION,
    },
];
