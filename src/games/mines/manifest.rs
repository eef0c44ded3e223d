//! What Minesweeper says of itself.

use super::lessons::{LESSONS, QUESTION};
use super::rules::{DIFFICULTIES, FIRSTS};
use crate::console::{
    Action, Autopilot, Coaching, FRAMES_PER_SECOND, Key, Manifest, Measure, Notation, OptionKind, OptionSpec, Outcome,
    Preference, Preset, Prompt, Purpose, Ruleset, Scorekeeping, Starts, key, letter,
};
use crate::text::{counted, fine_time};
use crate::video::{Colour, Sheet};

pub static ART: Sheet = Sheet::new(include_str!("../../../assets/art/mines.txt"));

pub const NEXT_CELL: Action = Action::new("next-cell", "next unsolved cell", &[letter('w')]);
pub const FLAG: Action = Action::new("flag", "flag", &[letter('f')]);
pub const FLAG_MODE: Action = Action::new("flag-mode", "explore or flag", &[key(Key::Tab)]);

/// One for each of the presets.
pub const LEVELS: &[Action] = &[
    Action::spare("beginner", "new beginner game", &[letter('1')]).to(Purpose::Leave),
    Action::spare("intermediate", "new intermediate game", &[letter('2')]).to(Purpose::Leave),
    Action::spare("expert", "new expert game", &[letter('3')]).to(Purpose::Leave),
];

pub const PRESETS: &[Preset] = &[
    Preset { name: "beginner", values: &[("width", "9"), ("height", "9"), ("mines", "10")] },
    Preset { name: "intermediate", values: &[("width", "16"), ("height", "16"), ("mines", "40")] },
    Preset { name: "expert", values: &[("width", "30"), ("height", "16"), ("mines", "99")] },
];

pub const CELL_SIZE: Preference =
    Preference::choice("cell-size", &["fit", "12", "16", "20", "24"], "In pixels, where the board has room for it");
pub const LEFT_CHORD: Preference = Preference::switch("left-chord", true, "The left button chords on a number");

pub const RATE: Measure = Measure {
    name: "3BV/s",
    of: |game| {
        Some(f64::from(game.par? * FRAMES_PER_SECOND) / f64::from(game.frames)).filter(|_| game.won && game.frames > 0)
    },
    spell: |rate| format!("{rate:.2}"),
    is_lower_better: false,
};
pub const EFFICIENCY: Measure = Measure {
    name: "efficiency",
    of: |game| Some(100.0 * f64::from(game.par?) / f64::from(game.moves)).filter(|_| game.won),
    spell: Measure::percent,
    is_lower_better: false,
};

pub const MANIFEST: Manifest = Manifest {
    tagline: "Read the numbers and clear the field",
    accent: Colour::Orange,
    options: &[
        OptionSpec::new("width", OptionKind::Number, "Columns, 1 to 78"),
        OptionSpec::new("height", OptionKind::Number, "Rows, 1 to 45"),
        OptionSpec::new("mines", OptionKind::Number, "Mines, fewer than there are cells"),
        OptionSpec::new(
            "first",
            OptionKind::Choice(FIRSTS),
            "The first cell opens an area, or is only sure to be safe",
        ),
        OptionSpec::new("no-guess", OptionKind::Switch, "Only boards that logic alone can clear"),
        OptionSpec {
            label: "logic",
            unwritten: Some(DIFFICULTIES[0]),
            needs: Some("no-guess"),
            ..OptionSpec::new(
                "difficulty",
                OptionKind::Choice(DIFFICULTIES),
                "Easy needs one number at a time, medium 1-1 or 1-2, hard a chain or the mine count",
            )
        },
    ],
    preferences: &[CELL_SIZE, LEFT_CHORD],
    starts: Starts {
        daily: &[("width", "16"), ("height", "16"), ("mines", "40"), ("no-guess", "true")],
        presets: PRESETS,
        ..Starts::PLAIN
    },
    ..Manifest::plain("mines", "Minesweeper", &ART)
};

const MANUAL: &str = "Open every cell that has no mine. A number counts the mines in the eight cells around it. \
    Your first cell is always safe.\n\n\
    Flag the cells that you know are mines. When a number has all its flags, click it to open the rest \
    around it: a chord.\n\n\
    The left button opens on release, so drag off the board to cancel. The right button flags. \
    The middle button, or both together, chords.\n\n\
    3BV is the fewest clicks that clear the board. Efficiency is 3BV over your clicks.";

const KEYS: &[Prompt] = &[
    Prompt::MOVE,
    Prompt::several(&[], "with Shift", "move five cells"),
    Prompt::of(NEXT_CELL),
    Prompt::act("open, or chord"),
    Prompt::of(FLAG),
    Prompt::of(FLAG_MODE),
    Prompt::several(LEVELS, "1 2 3", "beginner to expert"),
    Prompt::new(Action::UNDO, "back one move"),
    Prompt::new(Action::HINT, "tip, with its proof"),
    Prompt::new(Action::ANALYSIS, "exact odds"),
];

fn result(outcome: &Outcome) -> String {
    match outcome.won {
        true => fine_time(outcome.frames),
        false => format!("{} left", counted(outcome.tally[1] as usize, "cell")),
    }
}

pub const RULESET: Ruleset = Ruleset {
    notation: Notation {
        fleeting: &["cursor", "away", "held", "hover"],
        telling: &["wasted", "miss"],
        ..Notation::PLAIN
    },
    scorekeeping: Scorekeeping {
        rankings: &[
            Measure::TIME,
            RATE,
            EFFICIENCY,
            Measure { name: "no flags", of: |game| (Measure::TIME.of)(game).filter(|_| game.is_pure), ..Measure::TIME },
        ],
        measures: &[Measure::RESULTS, Measure::TIME, RATE, EFFICIENCY],
        ..Scorekeeping::of(result)
    },
    coach: Some(Coaching { question: QUESTION, lessons: LESSONS }),
    autopilot: Some(Autopilot {
        demo: &[("width", "30"), ("height", "16"), ("mines", "99"), ("no-guess", "true")],
        fair_move: None,
    }),
    analysis: Some("The chance of a mine, in per cent. X is certain."),
    by_hand: Some(&[]),
    races: true,
    ..Ruleset::plain(MANUAL, KEYS, result)
};
