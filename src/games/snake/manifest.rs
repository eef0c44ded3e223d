//! What Snake says of itself.

use super::duel::rules::PLAYERS;
use super::lessons::{LESSONS, QUESTION};
use super::rules::{MODES, arcade};
use crate::console::{
    Action, Autopilot, Coaching, FRAMES_PER_SECOND, Manifest, Measure, OptionKind, OptionSpec, Outcome, Prompt,
    Ruleset, Scorekeeping, Starts, Tempo, letter,
};
use crate::video::{Colour, Sheet};

pub static ART: Sheet = Sheet::new(include_str!("../../../assets/art/snake.txt"));

pub const WASD: &[Action] = &[
    Action::UP.for_second_seat("second-up", &[letter('w')]),
    Action::LEFT.for_second_seat("second-left", &[letter('a')]),
    Action::DOWN.for_second_seat("second-down", &[letter('s')]),
    Action::RIGHT.for_second_seat("second-right", &[letter('d')]),
];

/// A period as cells a second.
pub fn speed(period: &str) -> String {
    let period: f64 = period.parse().unwrap_or(1.0);
    format!("{:.*}/s", if period > 20.0 { 2 } else { 1 }, f64::from(FRAMES_PER_SECOND) / period)
}

pub const MANIFEST: Manifest = Manifest {
    tagline: "Eat, grow, and keep out of your own way",
    accent: Colour::Lime,
    options: &[
        OptionSpec::new(
            "mode",
            OptionKind::Mode(MODES),
            "classic is in text, simple has one apple, arcade has it all, and a duel has two snakes",
        ),
        OptionSpec::new("width", OptionKind::Number, "Columns of the simple field, 4 to 40"),
        OptionSpec::new("height", OptionKind::Number, "Rows of the simple field, 4 to 30"),
        OptionSpec::new("maze", OptionKind::Choice(arcade::MAZES), "The walls inside the arcade field"),
        OptionSpec::new("wrap", OptionKind::Switch, "Leave by one edge and come back by the other"),
        OptionSpec::seat("green", PLAYERS, "In a duel: a person on the arrows, or the computer at level 1 to 4"),
        OptionSpec::seat("orange", PLAYERS, "In a duel: a person on W A S D, or the computer at level 1 to 4"),
        OptionSpec::new("wins", OptionKind::Number, "The rounds that win a duel, 1 to 9"),
        OptionSpec {
            label: "speed",
            words: Some(speed),
            ..OptionSpec::new(
                "period",
                OptionKind::Inverse,
                "The speed, in frames a step: 1 is the fastest, 60 the slowest",
            )
        },
    ],
    starts: Starts {
        suggested: &[("mode", "arcade")],
        daily: &[("mode", "arcade"), ("maze", "pillars")],
        ..Starts::PLAIN
    },
    ..Manifest::plain("snake", "Snake", &ART)
};

const MANUAL: &str = "Steer the snake to the food with the keys. It grows as it eats, and dies if it meets a wall or itself. \
    Fill the whole field to win.\n\n\
    Two quick turns are both kept, and the cell that the tail is leaving is safe.\n\n\
    Classic: a $ is worth 100 points and five cells. Every 25 steps bring 10 points, a cell and another $.\n\n\
    Arcade: every fifth apple brings a star worth 500, which soon runs out. Droppings are fatal, \
    and the speed rises with the score.";

const KEYS: &[Prompt] = &[
    Prompt::several(&[], "←↓↑→ hjkl", "steer"),
    Prompt::several(WASD, "w a s d", "steer too"),
    Prompt::new(Action::UNDO, "back one turn"),
    Prompt::new(Action::HINT, "stop for a tip"),
    Prompt::new(Action::ANALYSIS, "mark the safe ways"),
];

fn result(outcome: &Outcome) -> String {
    format!("{} points", outcome.score.unwrap_or(0))
}

pub const RULESET: Ruleset = Ruleset {
    tempo: Tempo::REAL_TIME,
    scorekeeping: Scorekeeping {
        rankings: &[Measure::SCORE],
        measures: &[
            Measure::SCORE,
            Measure { of: |game| Some(game.frames.into()), is_lower_better: false, ..Measure::TIME },
            Measure::RESULTS,
        ],
        ..Scorekeeping::of(result)
    },
    coach: Some(Coaching { question: QUESTION, lessons: LESSONS }),
    autopilot: Some(Autopilot { demo: &[("mode", "arcade"), ("maze", "lanes"), ("period", "4")], fair_move: None }),
    analysis: Some("An arrow leaves a way out, a cross does not, and ? is unsure."),
    races: true,
    ..Ruleset::plain(MANUAL, KEYS, result)
};
