//! Minesweeper from its rules up.

use crate::console::Lesson;
use crate::text::Phrase;

pub const QUESTION: Phrase = phrase!("mines-drill-question");

const fn lesson(reason: &'static str, title: Phrase, text: Phrase) -> Lesson {
    Lesson { reason, title, text, question: QUESTION }
}

pub const LESSONS: &[Lesson] = &[
    lesson("rules", phrase!("mines-lesson-rules-title"), phrase!("mines-lesson-rules")),
    lesson("one-number", phrase!("mines-lesson-one-number-title"), phrase!("mines-lesson-one-number")),
    lesson("1-1", phrase!("mines-lesson-1-1-title"), phrase!("mines-lesson-1-1")),
    lesson("1-2", phrase!("mines-lesson-1-2-title"), phrase!("mines-lesson-1-2")),
    lesson("1-2-1", phrase!("mines-lesson-1-2-1-title"), phrase!("mines-lesson-1-2-1")),
    lesson("1-2-2-1", phrase!("mines-lesson-1-2-2-1-title"), phrase!("mines-lesson-1-2-2-1")),
    lesson("chain", phrase!("mines-lesson-chain-title"), phrase!("mines-lesson-chain")),
    lesson("mine-count", phrase!("mines-lesson-mine-count-title"), phrase!("mines-lesson-mine-count")),
    Lesson {
        question: phrase!("mines-one-flag-is-wrong"),
        ..lesson("wrong-flag", phrase!("mines-lesson-wrong-flag-title"), phrase!("mines-lesson-wrong-flag"))
    },
    Lesson {
        question: phrase!("mines-nothing-is-certain-open"),
        ..lesson("worse-guess", phrase!("mines-lesson-worse-guess-title"), phrase!("mines-lesson-worse-guess"))
    },
];
