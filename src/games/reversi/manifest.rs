//! What Reversi says of itself.

use super::lessons::{LESSONS, QUESTION};
use super::rules::{OPENINGS, PLAYERS};
use crate::console::{
    Action, Autopilot, Coaching, Manifest, Measure, Notation, OptionKind, OptionSpec, Options, Outcome, Preference,
    Prompt, Purpose, Ruleset, Scorekeeping, Starts, letter,
};
use crate::text::player;
use crate::video::{Colour, Sheet};

pub static ART: Sheet = Sheet::new(include_str!("../../../assets/art/reversi.txt"));

pub const NEXT_MOVE: Action = Action::new("next-move", "next legal move", &[letter('w')]);
pub const TYPE_SQUARE: Action = Action::new("type-square", "type a square", &[letter('/'), letter(':')]);
pub const REMATCH: Action = Action::spare("rematch", "rematch, colours swapped", &[letter('s')]).to(Purpose::Leave);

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
    tagline: "Outflank, turn over, and end with more discs",
    accent: Colour::Sky,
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
    preferences: &[DOTS],
    starts: Starts {
        suggested: &[("white", "2")],
        daily: &[("white", "4")],
        editor: Some(&super::view::editor::EDITOR),
        ..Starts::PLAIN
    },
    ..Manifest::plain("reversi", "Reversi", &ART)
};

const MANUAL: &str = "Place a disc so that a straight line of the other colour lies between it and another of yours. \
    Every such line turns over. The dots show where you may play.\n\n\
    A side that has no move passes. When neither has one, more discs win.\n\n\
    A corner can never be turned over, so be slow to play beside an empty one.\n\n\
    To type a square, press its letter and then its digit. Since h moves the cursor, \
    start with / for that column: /h3.";

const KEYS: &[Prompt] = &[
    Prompt::MOVE,
    Prompt::of(NEXT_MOVE),
    Prompt::act("place a disc"),
    Prompt::several(&[TYPE_SQUARE], "f5, /h3", "type a square"),
    Prompt::UNDO,
    Prompt::new(Action::REDO, "redo"),
    Prompt::new(Action::HINT, "the best move"),
    Prompt::new(Action::ANALYSIS, "every move's score"),
    Prompt::new(REMATCH, "rematch, other side"),
];

fn result(outcome: &Outcome) -> String {
    format!("{}–{}", outcome.tally[0], outcome.tally[1])
}

pub const RULESET: Ruleset = Ruleset {
    notation: Notation {
        variant: Some(variant),
        move_in_words: |played| played.trim_start_matches("place ").to_owned(),
        transcript: &["transcript", "ggf"],
        fleeting: &["cursor"],
        ..Notation::PLAIN
    },
    scorekeeping: Scorekeeping {
        rankings: &[LEAD, Measure::TIME],
        measures: &[Measure::RESULTS, LEAD],
        suggest: super::ladder::suggest,
        ..Scorekeeping::of(result)
    },
    coach: Some(Coaching { question: QUESTION, lessons: LESSONS }),
    autopilot: Some(Autopilot { demo: &[("black", "5"), ("white", "5")], fair_move: None }),
    analysis: Some("Each move's lead at the end; '=' marks exact ones."),
    by_hand: Some(&[("black", "human"), ("white", "human")]),
    ..Ruleset::plain(MANUAL, KEYS, result)
};
