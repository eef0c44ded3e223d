//! What Klondike says of itself.

use super::lessons::{LESSONS, QUESTION};
use super::rules::{DRAWS, SCORINGS, WINNABLES};
use crate::console::{
    Action, Autopilot, Coaching, Manifest, Measure, Notation, OptionKind, OptionSpec, Options, Outcome, Preference,
    Prompt, Purpose, Ruleset, Scorekeeping, Starts, Tempo, letter,
};
use crate::video::{Colour, Sheet};

pub static ART: Sheet = Sheet::new(include_str!("../../../assets/art/klondike.txt"));

/// The seven columns, and then the waste.
pub const PILES: &[Action] = &[
    Action::new("column-1", "column 1", &[letter('1')]),
    Action::new("column-2", "column 2", &[letter('2')]),
    Action::new("column-3", "column 3", &[letter('3')]),
    Action::new("column-4", "column 4", &[letter('4')]),
    Action::new("column-5", "column 5", &[letter('5')]),
    Action::new("column-6", "column 6", &[letter('6')]),
    Action::new("column-7", "column 7", &[letter('7')]),
    Action::new("waste", "the waste", &[letter('w')]),
];
pub const DRAW: Action = Action::new("draw", "draw", &[letter('d')]);
pub const SEND: Action = Action::new("send", "send to best place", &[letter('s')]);
pub const SEND_HOME: Action = Action::new("send-home", "to its foundation", &[letter('f')]);
pub const FINISH: Action = Action::new("finish", "finish for me", &[letter('a')]);
pub const GO_BACK: Action = Action::new("back-to-winnable", "back to winnable", &[letter('z')]).to(Purpose::TakeBack);
pub const ALL_HOME: Action = Action::spare("all-home", "all that can go home", &[letter('g')]);

pub const ONE_CLICK: Preference = Preference::switch("one-click", false, "One click moves a card to its best place");
pub const AUTO_HOME: Preference = Preference {
    plays: true,
    ..Preference::switch("auto-home", false, "Cards that no column can need go home by themselves")
};
pub const CARD_BACK: Preference =
    Preference::choice("card-back", &["blue", "red", "violet", "gold"], "The backs of the cards");
pub const LEFT_HANDED: Preference =
    Preference::switch("left-handed", false, "The stock and the foundations change sides");
const VEGAS_TOTAL: Preference =
    Preference::switch("vegas-total", false, "Vegas keeps a running total from deal to deal");

fn deals(winnable: &str) -> String {
    match winnable {
        "no" => "as they fall".to_owned(),
        "any" => "winnable".to_owned(),
        difficulty => format!("winnable, {difficulty}"),
    }
}

pub fn dollars(score: i64) -> String {
    format!("{}${}", if score < 0 { "-" } else { "" }, score.abs())
}

fn variant(options: &Options) -> String {
    let scoring = match options.get("scoring") {
        Some("vegas") => ", Vegas",
        Some("none") => ", no score",
        _ => "",
    };
    let deals = options.get("winnable").filter(|&kind| kind != "no").map(|kind| format!(", {}", deals(kind)));
    format!("draw {}{scoring}{}", options.get("draw").unwrap_or(DRAWS[0]), deals.unwrap_or_default())
}

pub const MANIFEST: Manifest = Manifest {
    tagline: "Build all four suits from ace to king",
    accent: Colour::Pink,
    options: &[
        OptionSpec::new("draw", OptionKind::Choice(DRAWS), "Cards turned from the stock at a time"),
        OptionSpec::new("scoring", OptionKind::Choice(SCORINGS), "Vegas also limits the passes through the stock"),
        OptionSpec {
            label: "deals",
            words: Some(deals),
            ..OptionSpec::new(
                "winnable",
                OptionKind::Choice(WINNABLES),
                "Any deal, or only those that the solver has won, and how hard",
            )
        },
        OptionSpec::new("deal", OptionKind::Position, "The 52 cards: the columns from the left, then the stock"),
    ],
    preferences: &[ONE_CLICK, AUTO_HOME, CARD_BACK, LEFT_HANDED, VEGAS_TOTAL],
    starts: Starts {
        suggested: &[("winnable", "any")],
        daily: &[("winnable", "any")],
        numberings: super::formats::numbered::NUMBERINGS,
        ..Starts::PLAIN
    },
    ..Manifest::plain("klondike", "Klondike", &ART)
};

const MANUAL: &str = "Send every card home to its foundation, from the ace up to the king.\n\n\
    In the columns, build down in alternating colours. Any face-up part of a column can move, \
    and only a king can fill an empty one. Draw from the stock for more cards.\n\n\
    Drag a card, or click it and then its target. A double click finds its place; the right button sends it home.\n\n\
    Tips go by the cards you have seen; 'can I still win?' peeks. Both mark the game as assisted.";

const KEYS: &[Prompt] = &[
    Prompt::MOVE,
    Prompt::act("pick up, put down"),
    Prompt::several(PILES, "1-7 w", "a column, the waste"),
    Prompt::of(DRAW),
    Prompt::of(SEND),
    Prompt::of(SEND_HOME),
    Prompt::of(ALL_HOME),
    Prompt::of(FINISH),
    Prompt::UNDO,
    Prompt::new(Action::REDO, "redo"),
    Prompt::HINT,
    Prompt::new(Action::ANALYSIS, "can I still win?"),
    Prompt::of(GO_BACK),
];

fn result(outcome: &Outcome) -> String {
    match outcome.won {
        true => format!("{} moves", outcome.moves),
        false => format!("{} of 52 home", outcome.tally[0]),
    }
}

pub const RULESET: Ruleset = Ruleset {
    tempo: Tempo { celebration: super::view::celebration::FRAMES, ..Tempo::BOARD_GAME },
    notation: Notation {
        variant: Some(variant),
        move_in_words: |played| match played.split(' ').collect::<Vec<_>>()[..] {
            ["move", card, to] => {
                let card = card.to_uppercase().replace('T', "10");
                if to == "f" { format!("{card} home") } else { format!("{card} to {to}") }
            }
            _ => played.to_owned(),
        },
        fleeting: &["cursor", "grab", "drag", "let-go", "put-back", "pick-up"],
        telling: &["dead-end"],
        ..Notation::PLAIN
    },
    scorekeeping: Scorekeeping {
        rankings: &[
            Measure::TIME,
            Measure::SCORE,
            Measure {
                name: "moves",
                of: |game| game.won.then_some(game.moves.into()),
                is_lower_better: true,
                ..Measure::SCORE
            },
        ],
        total: |total, options, preferences| {
            (options.get("scoring") == Some("vegas") && VEGAS_TOTAL.is_on(preferences)).then(|| dollars(total))
        },
        ..Scorekeeping::of(result)
    },
    coach: Some(Coaching { question: QUESTION, lessons: LESSONS }),
    autopilot: Some(Autopilot { demo: &[("winnable", "any")], fair_move: Some(super::advice::fair_move) }),
    analysis: Some("The lamp looks at the hidden cards. The fair chance does not."),
    by_hand: Some(&[]),
    ..Ruleset::plain(MANUAL, KEYS, result)
};
