//! Replays of other programs, which record the mouse and not the moves.
//!
//! Each format is read into a [`Video`], which [`hand`] then plays by our rules. [`shoot`] goes the other way.

mod avf;
mod bytes;
pub mod evf;
mod fault;
mod hand;
mod mvf;
pub mod rawvf;
mod rmv;
pub mod shoot;

use fault::Fault;
pub use hand::play;

use crate::console::{Button, FormatError, Options, facts};
use crate::games::mines::rules::{Grid, Layout};
use crate::text::decode;

const BINARY_LIMIT: usize = 4 << 20;
const MOST_EVENTS: usize = 500_000;
/// In pixels, in most programs.
const USUAL_CELL: i32 = 16;

pub struct Video {
    pub layout: Layout,
    /// The side of a cell, in the pixels of the events.
    cell: i32,
    events: Vec<Event>,
    facts: Options,
    /// A second right click turns a flag into a question mark.
    has_marks: bool,
    /// A left click on a number is a chord.
    left_chords: bool,
    /// The game may go on after a mine has been opened.
    is_cheat: bool,
    claims_win: bool,
}

#[derive(Clone, Copy)]
struct Event {
    milliseconds: i32,
    act: Act,
    /// From the board's top left corner.
    x: i32,
    y: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Act {
    Move,
    Press(Button),
    Release(Button),
    /// A flag that was set before the recording began.
    Flag,
    /// The second of two buttons goes down, or the left one with Shift.
    PressBoth,
    PressShifted,
    /// A press or a release, whichever is possible.
    Toggle(Button),
}

impl Act {
    /// In the order of their numbers in EVF and RMV, from 1, and with their names in RAWVF.
    const ALL: [(Self, &str); 13] = [
        (Self::Move, "mv"),
        (Self::Press(Button::Left), "lc"),
        (Self::Release(Button::Left), "lr"),
        (Self::Press(Button::Right), "rc"),
        (Self::Release(Button::Right), "rr"),
        (Self::Press(Button::Middle), "mc"),
        (Self::Release(Button::Middle), "mr"),
        (Self::Flag, "pf"),
        (Self::PressBoth, "cc"),
        (Self::Toggle(Button::Left), "l"),
        (Self::Toggle(Button::Right), "r"),
        (Self::Toggle(Button::Middle), "m"),
        (Self::PressShifted, "sc"),
    ];

    fn numbered(number: u8) -> Result<Self, Fault> {
        let known = Self::ALL[..12].get(usize::from(number).wrapping_sub(1));
        known.map(|&(act, _)| act).ok_or(Fault::UnknownEvent(number))
    }

    fn place(self) -> usize {
        Self::ALL.iter().position(|&(act, _)| act == self).unwrap_or(0)
    }
}

impl Video {
    fn new(layout: Layout) -> Self {
        let (events, facts) = Default::default();
        let [has_marks, left_chords, is_cheat, claims_win] = [false; 4];
        Self { layout, cell: USUAL_CELL, events, facts, has_marks, left_chords, is_cheat, claims_win }
    }

    fn add(&mut self, milliseconds: i64, act: Act, x: i32, y: i32) -> Result<(), Fault> {
        if self.events.len() == MOST_EVENTS {
            return Err(Fault::TooManyEvents);
        }
        let milliseconds = milliseconds.try_into().map_err(|_| Fault::TooLong)?;
        self.events.push(Event { milliseconds, act, x, y });
        Ok(())
    }

    fn note(&mut self, fact: &str, value: &[u8]) {
        facts::note(&mut self.facts, fact, decode(value).trim_matches('\0'));
    }

    fn note_time(&mut self, unix_seconds: i64) {
        let time = jiff::Timestamp::from_second(unix_seconds).ok().filter(|_| unix_seconds > 0);
        if let Some(time) = time {
            self.facts.set(facts::DATE, time.strftime("%Y-%m-%d"));
        }
    }

    fn set_cell(&mut self, pixels: u32) -> Result<(), Fault> {
        self.cell = pixels.try_into().ok().filter(|side| (1..=255).contains(side)).ok_or(Fault::CellSize)?;
        Ok(())
    }

    /// By the numbers of EVF and RMV. Modes up to 10 differ only in how the mines were laid.
    fn set_mode(&mut self, mode: u32) -> Result<(), Fault> {
        self.is_cheat = mode == 2;
        match mode {
            0..=10 => Ok(()),
            11 | 14 => Err(Fault::Unplayable("chording recursive".to_owned())),
            12 | 15 => Err(Fault::Unplayable("flag recursive".to_owned())),
            13 | 16 => Err(Fault::Unplayable("chording flag recursive".to_owned())),
            _ => Err(Fault::Unplayable(mode.to_string())),
        }
    }
}

/// The layout with mines at these columns and rows.
fn lay(grid: Grid, places: impl Iterator<Item = (usize, usize)>) -> Result<Layout, Fault> {
    super::check_playable(grid).map_err(|_| Fault::BoardSize(grid))?;
    let mut layout = Layout { grid, mines: vec![false; grid.cells()] };
    for (number, (x, y)) in (1..).zip(places) {
        let cell = grid.cell(x, y).ok_or(Fault::MineOffBoard(number))?;
        if std::mem::replace(&mut layout.mines[cell], true) {
            return Err(Fault::MineTwice(number));
        }
    }
    Ok(layout)
}

/// Reads a binary replay, or gives `None` if it does not look like one.
pub fn read_binary(bytes: &[u8]) -> Option<Result<Video, FormatError>> {
    type Format = (&'static str, fn(&[u8]) -> bool, fn(&[u8]) -> Result<Video, Fault>);
    const FORMATS: [Format; 4] = [
        ("RMV", rmv::is_rmv, rmv::parse),
        ("AVF", avf::is_avf, avf::parse),
        ("EVF", evf::is_evf, evf::parse),
        ("MVF", mvf::is_mvf, mvf::parse),
    ];
    let (name, _, parse) = FORMATS.into_iter().find(|(_, is_it, _)| is_it(bytes))?;
    let named = |fault: Fault| FormatError::new(fault.words(name));
    Some(FormatError::check_size_of("replay", bytes.len(), BINARY_LIMIT).and_then(|()| parse(bytes).map_err(named)))
}
