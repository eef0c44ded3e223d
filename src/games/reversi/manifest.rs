//! What Reversi says of itself.

use super::lessons::{LESSONS, QUESTION};
use super::rules::PLAYERS;
use crate::console::{Action, Manifest, Measure, OptionKind, OptionSpec, Prompt, letter};
use crate::video::{Colour, Sheet};

pub static ART: Sheet = Sheet::new(include_str!("../../../assets/art/reversi.txt"));

pub const NEXT_MOVE: Action = Action::new("next-move", "next legal move", &[letter('w')]);
pub const TYPE_SQUARE: Action = Action::new("type-square", "type a square", &[letter('/'), letter(':')]);

pub const MANIFEST: Manifest = Manifest {
    title: "Reversi",
    tagline: "Outflank, turn over, and end with more discs",
    accent: Colour::Sky,
    fleeting: &["cursor"],
    options: &[
        OptionSpec::new(
            "black",
            OptionKind::Choice(PLAYERS),
            "Moves first: a person, or the computer at level 1 to 10",
        ),
        OptionSpec::new(
            "white",
            OptionKind::Choice(PLAYERS),
            "Moves second: a person, or the computer at level 1 to 10",
        ),
        OptionSpec::new(
            "position",
            OptionKind::Position,
            "64 of X, O and - from a1 to h8, a blank, and the side to move",
        ),
    ],
    manual: "Place a disc so that a straight line of the other colour lies between it and another of yours. \
        Every such line turns over. The dots show where you may play.\n\n\
        A side that has no move passes. When neither has one, more discs win.\n\n\
        A corner can never be turned over, so be slow to play beside an empty one.\n\n\
        To type a square, press its letter and then its digit. Since h moves the cursor, \
        start with / for that column: /h3.",
    keys: &[
        Prompt::MOVE,
        Prompt::of(NEXT_MOVE),
        Prompt::act("place a disc"),
        Prompt::several(&[TYPE_SQUARE], "f5, /h3", "type a square"),
        Prompt::UNDO,
        Prompt::new(Action::REDO, "redo"),
        Prompt::new(Action::HINT, "the best move"),
        Prompt::new(Action::ANALYSIS, "every move's score"),
    ],
    analysis: Some("Each move's lead at the end; '=' marks exact ones."),
    suggested: &[("white", "2")],
    daily: &[("white", "4")],
    demo: Some(&[("black", "5"), ("white", "5")]),
    measures: &[Measure::RESULTS, Measure::SCORE],
    suggest: super::ladder::suggest,
    question: QUESTION,
    lessons: LESSONS,
    ..Manifest::plain("reversi", &ART, |outcome| format!("{} to {}", outcome.tally[0], outcome.tally[1]))
};
