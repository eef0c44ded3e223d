//! What Snake says of itself.

use super::lessons::{LESSONS, QUESTION};
use super::rules::{MODES, arcade};
use crate::console::{Action, Manifest, Measure, OptionKind, OptionSpec, Prompt};
use crate::video::{Colour, Sheet};

pub static ART: Sheet = Sheet::new(include_str!("../../../assets/art/snake.txt"));

pub const MANIFEST: Manifest = Manifest {
    title: "Snake",
    tagline: "Eat, grow, and keep out of your own way",
    accent: Colour::Lime,
    options: &[
        OptionSpec::new("mode", OptionKind::Mode(MODES), "classic is in text, simple has one apple, arcade has it all"),
        OptionSpec::new("width", OptionKind::Number, "Columns of the simple field, 4 to 40"),
        OptionSpec::new("height", OptionKind::Number, "Rows of the simple field, 4 to 30"),
        OptionSpec::new("maze", OptionKind::Choice(arcade::MAZES), "The walls inside the arcade field"),
        OptionSpec::new("wrap", OptionKind::Switch, "Leave by one edge and come back by the other"),
        OptionSpec::new("period", OptionKind::Number, "The pace, in frames a step: 1 is the fastest, 60 the slowest"),
    ],
    manual: "Steer the snake to the food with the keys. It grows as it eats, and dies if it meets a wall or itself. \
        Fill the whole field to win.\n\n\
        Two quick turns are both kept, and the cell that the tail is leaving is safe.\n\n\
        Classic: a $ is worth 100 points and five cells. Every 25 steps bring 10 points, a cell and another $.\n\n\
        Arcade: every fifth apple brings a star worth 500, which soon runs out. Droppings are fatal, \
        and the pace rises with the score.",
    keys: &[
        Prompt::several(&[], "←↓↑→ hjkl", "steer"),
        Prompt::new(Action::UNDO, "back one turn"),
        Prompt::new(Action::HINT, "stop for a tip"),
        Prompt::new(Action::ANALYSIS, "mark the safe ways"),
    ],
    analysis: Some("An arrow leaves a way out, a cross does not, and ? is unsure."),
    real_time: true,
    races: true,
    suggested: &[("mode", "arcade")],
    daily: &[("mode", "arcade"), ("maze", "pillars")],
    demo: Some(&[("mode", "arcade"), ("maze", "lanes"), ("period", "4")]),
    measures: &[Measure::SCORE, Measure { of: |game| Some(game.frames.into()), ..Measure::TIME }, Measure::RESULTS],
    question: QUESTION,
    lessons: LESSONS,
    ..Manifest::plain("snake", &ART, |outcome| format!("{} points", outcome.score.unwrap_or(0)))
};
