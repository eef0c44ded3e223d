//! Klondike's rules: a table of cards, with undo and redo.

mod arrangement;
mod card;
mod table;

use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

pub use arrangement::Arrangement;
pub use card::{Card, Deal, Suit};
pub use table::{COLUMNS, Column, Play, Scoring, Source, Step, Table, Target, Variant};

use crate::console::{BadOption, Digest, History, Options, Outcome, Refusal, Rules, Status};
use crate::text::quoted;

// The values of the options of these names.
pub const DRAWS: &[&str] = &["1", "3"];
pub const SCORINGS: &[&str] = &["standard", "vegas", "none"];
pub const WINNABLES: &[&str] = &["no", "any", "easy", "medium", "hard"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Move {
    #[strum(transparent)]
    Play(Play),
    Undo,
    Redo,
}

impl FromStr for Move {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut words = text.split(' ');
        match [words.next(), words.next(), words.next(), words.next()] {
            [Some("draw"), None, ..] => Ok(Self::Play(Play::Draw)),
            [Some("undo"), None, ..] => Ok(Self::Undo),
            [Some("redo"), None, ..] => Ok(Self::Redo),
            [Some("move"), Some(card), Some(to), None] => {
                let target = match *to.as_bytes() {
                    [b'f'] => Target::Foundation,
                    [digit @ b'1'..=b'7'] => Target::Column((digit - b'1').into()),
                    _ => return Err(text!("klondike-error-bad-target", given = quoted(to)).into()),
                };
                Ok(Self::Play(Play::Move(card.parse()?, target)))
            }
            _ => Err(text!("klondike-error-bad-move").into()),
        }
    }
}

pub struct Event {
    pub played: Move,
    pub before: Table,
}

/// Where the cards came from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Start {
    /// From the seed.
    Shuffled(Deal),
    /// From the option `deal`.
    Given(Deal),
    /// From the option `table`.
    Arranged(Arc<Arrangement>),
}

impl Start {
    fn of(options: &Options, seed: u64) -> Result<Self, BadOption> {
        match (options.parsed("deal")?, options.parsed("table")?) {
            (None, None) => Ok(Self::Shuffled(Deal::from_seed(seed))),
            (Some(deal), None) => Ok(Self::Given(deal)),
            (None, Some(arrangement)) => Ok(Self::Arranged(Arc::new(arrangement))),
            (Some(_), Some(_)) => Err(BadOption::new("table", text!("klondike-error-table-and-deal"))),
        }
    }

    /// The option that gives these cards, with its value.
    fn spelling(&self) -> (&'static str, String) {
        match self {
            Self::Shuffled(deal) | Self::Given(deal) => ("deal", deal.to_string()),
            Self::Arranged(arrangement) => ("table", arrangement.to_string()),
        }
    }

    fn is_given(&self) -> bool {
        !matches!(self, Self::Shuffled(_))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Klondike {
    pub start: Start,
    pub table: Table,
    pub history: History<Step>,
    /// No rule depends on it, so it is not in the digest.
    undos: u32,
    /// Changes no rule: it tells how the given deal was chosen.
    winnable: usize,
    pub seed: u64,
}

impl Klondike {
    /// The game from its start to the present, without what was taken back.
    pub fn line(&self) -> Vec<Table> {
        let mut line: Vec<Table> = std::iter::once(self.table).chain(self.past().map(|(table, _)| table)).collect();
        line.reverse();
        line
    }

    /// The tables that undo would reach, the latest first, each with the play that was made on it.
    pub fn past(&self) -> impl Iterator<Item = (Table, Play)> {
        self.history.past().scan(self.table, |table, &step| {
            table.take_back(step);
            Some((*table, step.play()))
        })
    }

    /// What kind of winnable deal was asked for, if one has still to be chosen.
    pub fn wanted_deal(&self) -> Option<&'static str> {
        (!self.start.is_given() && self.winnable > 0).then_some(WINNABLES[self.winnable])
    }
}

impl Rules for Klondike {
    type Move = Move;
    type Event = Event;

    fn new(options: &Options, seed: u64) -> Result<Self, BadOption> {
        let variant = Variant {
            draw: [1, 3][options.choice("draw", DRAWS)?],
            scoring: [Scoring::Standard, Scoring::Vegas, Scoring::None][options.choice("scoring", SCORINGS)?],
        };
        let winnable = options.choice("winnable", WINNABLES)?;
        let start = Start::of(options, seed)?;
        let table = match &start {
            Start::Shuffled(deal) | Start::Given(deal) => Table::new(deal, variant),
            Start::Arranged(arrangement) => arrangement.table(variant),
        };
        Ok(Self { start, table, history: History::default(), undos: 0, winnable, seed })
    }

    fn options(&self) -> Options {
        let options = Options::default()
            .with("draw", self.table.variant.draw)
            .with("scoring", SCORINGS[self.table.variant.scoring as usize])
            .with("winnable", WINNABLES[self.winnable]);
        let (name, cards) = self.start.spelling();
        if self.start.is_given() { options.with(name, cards) } else { options }
    }

    fn play(&mut self, &played: &Move) -> Result<Event, Refusal> {
        if self.table.is_won() {
            return Err(Refusal::ENDED);
        }
        let before = self.table;
        match played {
            Move::Undo => self.history.undo_with(|step| {
                self.table.take_back(step);
                step
            })?,
            Move::Redo => self.history.redo_with(|step| {
                // It was allowed on this very table.
                let _ = self.table.play(step.play());
                step
            })?,
            Move::Play(play) => {
                self.table.play(play)?;
                self.history.record(Step::between(&before, play, &self.table));
            }
        }
        self.undos += u32::from(played == Move::Undo);
        Ok(Event { played, before })
    }

    fn status(&self) -> Status {
        if self.table.is_won() { Status::Won } else { Status::Playing }
    }

    fn outcome(&self) -> Outcome {
        let (table, moves) = (&self.table, self.history.undoable());
        let home = table.cards_home();
        let score = (table.variant.scoring != Scoring::None).then_some(table.score);
        let is_set = match self.start {
            Start::Shuffled(_) => false,
            Start::Given(_) => self.winnable == 0,
            Start::Arranged(_) => true,
        };
        Outcome {
            won: table.is_won(),
            score,
            tally: [home, 52 - home],
            moves,
            undos: self.undos,
            passes: table.pass(),
            board: Some(Digest::of(self.start.spelling().1.bytes())),
            is_set,
            ..Outcome::default()
        }
    }

    fn is_timed(&self) -> bool {
        self.history.undoable() + self.history.redoable() > 0
    }

    fn digest(&self, digest: &mut Digest) {
        let table = &self.table;
        let columns = table.columns.iter().flat_map(|column| [&column.cards()[..column.hidden()], column.face_up()]);
        for pile in columns.chain([table.stock(), table.waste()]) {
            digest.byte(pile.len() as u8);
            digest.bytes(pile.iter().map(|card| card.index() as u8));
        }
        digest.bytes(table.foundations);
        digest.number(table.score.cast_unsigned());
        digest.number(table.turnovers);
        digest.number(self.history.undoable());
        digest.number(self.history.redoable());
    }

    fn state(&self) -> serde_json::Value {
        let table = &self.table;
        let spell = |cards: &[Card]| cards.iter().map(Card::to_string).collect::<Vec<_>>();
        let spell_column = |column: &Column| {
            let mut cards = spell(column.cards());
            for card in &mut cards[..column.hidden()] {
                card.make_ascii_lowercase();
            }
            cards
        };
        let [clubs, diamonds, hearts, spades] = table.foundations;
        json!({
            "columns": table.columns.iter().map(spell_column).collect::<Vec<_>>(),
            "stock": spell(table.stock()),
            "waste": spell(table.waste()),
            "foundations": { "C": clubs, "D": diamonds, "H": hearts, "S": spades },
            "score": table.score,
        })
    }
}
