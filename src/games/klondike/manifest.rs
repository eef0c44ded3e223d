//! What Klondike says of itself.

use super::rules::{DRAWS, SCORINGS, WINNABLES};
use crate::console::{Command, Manifest, OptionKind, OptionSpec, Prompt};
use crate::video::{Colour, Sheet};

pub static ART: Sheet = Sheet::new(include_str!("../../../assets/art/klondike.txt"));

pub const MANIFEST: Manifest = Manifest {
    name: "klondike",
    title: "Klondike",
    tagline: "Build all four suits from ace to king",
    accent: Colour::Pink,
    art: &ART,
    options: &[
        OptionSpec::new("draw", OptionKind::Choice(DRAWS), "Cards turned from the stock at a time"),
        OptionSpec::new("scoring", OptionKind::Choice(SCORINGS), "Vegas also limits the passes through the stock"),
        OptionSpec::new("winnable", OptionKind::Choice(WINNABLES), "Only deals that the solver has won, and how hard"),
        OptionSpec::new("deal", OptionKind::Position, "The 52 cards: the columns from the left, then the stock"),
    ],
    presets: &[],
    manual: "Send every card home to its foundation, from the ace up to the king.\n\n\
        In the columns, build down in alternating colours. Any face-up part of a column can move, \
        and only a king can fill an empty one. Draw from the stock for more cards.\n\n\
        Drag a card, or click it and then its target. A double click or the right button sends it home.\n\n\
        Tips and 'can I still win?' appearance at the hidden cards, so they mark the game as assisted.",
    keys: &[
        Prompt::several("←↓↑→ hjkl", "move"),
        Prompt::several("Space Enter", "pick up, put down"),
        Prompt::several("1-7 w", "a column, the waste"),
        Prompt::letter('d', "draw"),
        Prompt::letter('s', "send to best place"),
        Prompt::letter('f', "to its foundation"),
        Prompt::letter('a', "finish for me"),
        Prompt::UNDO,
        Prompt::command(Command::Redo, "redo"),
        Prompt::HINT,
        Prompt::command(Command::Analysis, "can I still win?"),
        Prompt::letter('z', "back to winnable"),
    ],
    real_time: false,
    analysis: Some("The lamp above looks at the hidden cards."),
    races: false,
    suggested: &[("winnable", "any")],
    daily: &[("winnable", "any")],
    demo: Some(&[("winnable", "any")]),
};
