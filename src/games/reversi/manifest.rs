//! What Reversi says of itself.

use super::lessons::{LESSONS, QUESTION};
use super::rules::{OPENINGS, PLAYERS};
use crate::console::text::player;
use crate::console::{Action, Manifest, Measure, OptionKind, OptionSpec, Options, Preference, Prompt, letter};
use crate::video::{Colour, Sheet};

pub static ART: Sheet = Sheet::new(include_str!("../../../assets/art/reversi.txt"));

pub const NEXT_MOVE: Action = Action::new("next-move", "next legal move", &[letter('w')]);
pub const TYPE_SQUARE: Action = Action::new("type-square", "type a square", &[letter('/'), letter(':')]);
pub const REMATCH: Action = Action::spare("rematch", "rematch, colours swapped", &[letter('s')]);

pub const DOTS: Preference = Preference::switch("dots", true, "Show the legal moves, and what each would turn over");

/// With the empty squares given to the winner.
const LEAD: Measure = Measure {
    name: "lead",
    of: |game| Some(f64::from(game.tally[0]) - f64::from(game.tally[1])),
    spell: |lead| format!("{:+}", lead.round() as i32),
    is_lower_better: false,
};

fn variant(options: &Options) -> String {
    let players = match ["black", "white"].map(|side| options.get(side).filter(|&who| who != PLAYERS[0])) {
        [None, None] => "Two players".to_owned(),
        [None, Some(level)] => player(level),
        [Some(level), None] => format!("{}, as black", player(level)),
        [Some(black), Some(white)] => format!("Level {black} v level {white}"),
    };
    if options.get("opening") == Some(OPENINGS[1]) { format!("{players}, balanced") } else { players }
}

pub const MANIFEST: Manifest = Manifest {
    title: "Reversi",
    tagline: "Outflank, turn over, and end with more discs",
    accent: Colour::Sky,
    fleeting: &["cursor"],
    options: &[
        OptionSpec::seat("black", PLAYERS, "Moves first: a person, or the computer at level 1 to 10"),
        OptionSpec::seat("white", PLAYERS, "Moves second: a person, or the computer at level 1 to 10"),
        OptionSpec {
            unwritten: Some(OPENINGS[0]),
            ..OptionSpec::new(
                "opening",
                OptionKind::Choice(OPENINGS),
                "Balanced starts after eight random moves that favour neither side",
            )
        },
        OptionSpec::new(
            "position",
            OptionKind::Position,
            "64 of X, O and - from a1 to h8, a blank, and the side to move",
        ),
    ],
    variant: Some(variant),
    preferences: &[DOTS],
    editor: Some(&super::view::editor::EDITOR),
    transcript: &["transcript", "ggf"],
    move_in_words: |played| played.trim_start_matches("place ").to_owned(),
    by_hand: Some(&[("black", "human"), ("white", "human")]),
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
        Prompt::new(REMATCH, "rematch, other side"),
    ],
    analysis: Some("Each move's lead at the end; '=' marks exact ones."),
    suggested: &[("white", "2")],
    daily: &[("white", "4")],
    demo: Some(&[("black", "5"), ("white", "5")]),
    measures: &[Measure::RESULTS, LEAD],
    rankings: &[LEAD, Measure::TIME],
    suggest: super::ladder::suggest,
    question: QUESTION,
    lessons: LESSONS,
    ..Manifest::plain("reversi", &ART, |outcome| format!("{}–{}", outcome.tally[0], outcome.tally[1]))
};
