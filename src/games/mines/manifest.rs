//! What Minesweeper says of itself.

use super::lessons::{LESSONS, QUESTION};
use super::rules::{DIFFICULTIES, FIRSTS};
use crate::console::{
    Action, Autopilot, Bound, Coaching, Contest, Criterion, FRAMES_PER_SECOND, Key, Manifest, Measure, Notation,
    OptionKind, OptionSpec, Outcome, PadButton, Preference, Preset, Prompt, Purpose, ResultForm, Ruleset, Scorekeeping,
    Starts, key, letter,
};
use crate::text::{Phrase, Text, fine_time, frame_at};
use crate::video::{Colour, Sheet};

pub static ART: Sheet = Sheet::new(include_str!("../../../assets/art/mines.txt"));

pub const NEXT_CELL: Action =
    Action::new("next-cell", phrase!("mines-action-next-cell"), &[letter('w')]).on_pad(PadButton::RightBumper);
pub const FLAG: Action = Action::new("flag", phrase!("mines-action-flag"), &[letter('f')]).on_pad(PadButton::X);
pub const FLAG_MODE: Action = Action::new("flag-mode", phrase!("mines-action-flag-mode"), &[key(Key::Tab)]);

/// One for each of the presets.
pub const LEVELS: &[Action] = &[
    Action::new("beginner", phrase!("mines-action-beginner"), &[letter('1')]).to(Purpose::Leave),
    Action::new("intermediate", phrase!("mines-action-intermediate"), &[letter('2')]).to(Purpose::Leave),
    Action::new("expert", phrase!("mines-action-expert"), &[letter('3')]).to(Purpose::Leave),
];

pub const PRESETS: &[Preset] = &[
    Preset { name: "beginner", values: &[("width", "9"), ("height", "9"), ("mines", "10")] },
    Preset { name: "intermediate", values: &[("width", "16"), ("height", "16"), ("mines", "40")] },
    Preset { name: "expert", values: &[("width", "30"), ("height", "16"), ("mines", "99")] },
];

pub const CELL_SIZE: Preference = Preference::choice(
    "cell-size",
    phrase!("mines-setting-cell-size"),
    &["fit", "12", "16", "20", "24"],
    phrase!("mines-setting-cell-size-help"),
);
pub const LEFT_CHORD: Preference = Preference::switch(
    "left-chord",
    phrase!("mines-setting-left-chord"),
    true,
    phrase!("mines-setting-left-chord-help"),
);

pub const SPEED_FIGURES: Preference = Preference::switch(
    "speed-figures",
    phrase!("mines-setting-speed-figures"),
    false,
    phrase!("mines-setting-speed-figures-help"),
);

pub const RATE: Measure = Measure {
    name: Phrase::Plain("3BV/s"),
    of: |game| {
        Some(f64::from(game.par? * FRAMES_PER_SECOND) / f64::from(game.frames)).filter(|_| game.won && game.frames > 0)
    },
    spell: |rate| format!("{rate:.2}"),
    ..Measure::SCORE
};
pub const EFFICIENCY: Measure = Measure {
    name: phrase!("mines-efficiency"),
    of: |game| Some(100.0 * f64::from(game.par?) / f64::from(game.moves)).filter(|_| game.won),
    ..Measure::RESULTS
};

pub const MANIFEST: Manifest = Manifest {
    tagline: phrase!("mines-tagline"),
    accent: Colour::Orange,
    options: &[
        OptionSpec::new("width", phrase!("mines-option-width"), OptionKind::Number, phrase!("mines-option-width-help")),
        OptionSpec::new(
            "height",
            phrase!("mines-option-height"),
            OptionKind::Number,
            phrase!("mines-option-height-help"),
        ),
        OptionSpec {
            in_summary: Some(|mines| text!("mines-mine-count", mines = mines.parse().unwrap_or(0_u32))),
            ..OptionSpec::new(
                "mines",
                phrase!("mines-option-mines"),
                OptionKind::Number,
                phrase!("mines-option-mines-help"),
            )
        },
        OptionSpec::new(
            "first",
            phrase!("mines-option-first"),
            OptionKind::Choice(FIRSTS),
            phrase!("mines-option-first-help"),
        ),
        OptionSpec::new(
            "no-guess",
            phrase!("mines-option-no-guess"),
            OptionKind::Switch,
            phrase!("mines-option-no-guess-help"),
        ),
        OptionSpec {
            unwritten: Some(DIFFICULTIES[0]),
            needs: Some("no-guess"),
            in_summary: Some(|value| text!("mines-value", value)),
            ..OptionSpec::new(
                "difficulty",
                phrase!("mines-option-difficulty"),
                OptionKind::Choice(DIFFICULTIES),
                phrase!("mines-option-difficulty-help"),
            )
        },
    ],
    preferences: &[CELL_SIZE, LEFT_CHORD, SPEED_FIGURES],
    words: |value| text!("mines-value", value),
    starts: Starts {
        suggested: PRESETS[0].values,
        daily: &[("width", "16"), ("height", "16"), ("mines", "40"), ("no-guess", "true")],
        daily_goals: [
            "left 50",
            "won",
            "won, time 8:00",
            "won, time 5:00",
            "won, flags 0",
            "won, time 3:30",
            "won, time 2:30",
        ],
        read_drawing: Some(super::drawing::read),
        presets: PRESETS,
        ..Starts::PLAIN
    },
    ..Manifest::plain("mines", phrase!("mines-title"), &ART)
};

const MANUAL: Phrase = phrase!("mines-manual");

const KEYS: &[Prompt] = &[
    Prompt::MOVE,
    Prompt::act(phrase!("mines-open-a-cell")),
    Prompt::new(FLAG, phrase!("mines-flag-a-mine")),
    Prompt::of(FLAG_MODE),
    Prompt::new(Action::HINT, phrase!("mines-tip-with-its-proof")),
    Prompt::new(Action::UNDO, phrase!("mines-back-one-move")),
    Prompt::several(LEVELS, Phrase::Plain("1 2 3"), phrase!("mines-beginner-to-expert")),
    Prompt::new(Action::ANALYSIS, phrase!("mines-exact-odds")),
    Prompt::leap(phrase!("mines-move-five-cells")),
    Prompt::of(NEXT_CELL),
];

fn result(outcome: &Outcome) -> Text {
    match outcome.won {
        true => fine_time(outcome.frames).into(),
        false => text!("mines-result", cells = outcome.tally[1]),
    }
}

const CLICKS: Criterion =
    Criterion { name: "clicks", words: |clicks| text!("mines-click-count", clicks), ..Criterion::MOVES };
const COVERED: Criterion = Criterion {
    name: "left",
    bound: Bound::AtMost,
    of: |game| game.tally[1].cast_signed(),
    words: |cells| text!("mines-result", cells),
};

/// Whether any flag was ever set, so that only a limit of 0 asks for anything.
const FLAGS: Criterion = Criterion {
    name: "flags",
    bound: Bound::AtMost,
    of: |game| i32::from(!game.is_pure),
    words: |used| if used == 0 { text!("mines-no-flags") } else { text!("mines-flags-used") },
};
/// The flags that stand. On a board that is won, each is on a mine.
const FLAGGED: Criterion = Criterion {
    name: "flagged",
    bound: Bound::AtLeast,
    of: |game| game.prizes.cast_signed(),
    words: |flags| text!("mines-flag-count", flags),
};
const CHORDS: Criterion = Criterion {
    name: "chords",
    bound: Bound::AtLeast,
    of: |game| game.chords.cast_signed(),
    words: |chords| text!("mines-chord-count", chords),
};

/// A time, or else "12 cells left".
fn released_result(words: &str) -> Option<Outcome> {
    match words.split_once(" cell") {
        Some((cells, _)) => Some(Outcome { tally: [0, cells.parse::<u16>().ok()?.into()], ..Outcome::default() }),
        None => Some(Outcome { won: true, frames: frame_at(words)?, ..Outcome::default() }),
    }
}

pub const RULESET: Ruleset = Ruleset {
    notation: Notation {
        move_in_words: |played| {
            let (verb, place) = played.split_once(' ').unwrap_or((played, ""));
            text!("mines-move", verb, place)
        },
        fleeting: &["cursor", "away", "held", "hover"],
        telling: &["wasted", "miss"],
        ..Notation::PLAIN
    },
    scorekeeping: Scorekeeping {
        rankings: &[
            Measure::TIME,
            RATE,
            EFFICIENCY,
            Measure {
                name: phrase!("mines-no-flags"),
                of: |game| (Measure::TIME.of)(game).filter(|_| game.is_pure),
                ..Measure::TIME
            },
        ],
        measures: &[Measure::RESULTS, Measure::TIME, RATE, EFFICIENCY],
        result_form: |outcome| if outcome.won { ResultForm::Time } else { ResultForm::Words },
        ..Scorekeeping::of(result)
    },
    coach: Some(Coaching { question: QUESTION, lessons: LESSONS }),
    autopilot: Some(Autopilot {
        demo: &[("width", "30"), ("height", "16"), ("mines", "99"), ("no-guess", "true")],
        fair_move: None,
    }),
    tips: true,
    analysis: Some(phrase!("mines-analysis")),
    by_hand: Some(&[]),
    contest: Contest {
        win: phrase!("mines-clear-the-board"),
        criteria: &[Criterion::TIME, CLICKS, COVERED, FLAGS, FLAGGED, CHORDS],
        decider: |game| if game.won { Criterion::TIME } else { COVERED },
        released_result,
        ..Contest::PLAIN
    },
    ..Ruleset::plain(MANUAL, KEYS, result)
};
