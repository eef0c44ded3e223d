//! Replays of other programs, which record the mouse and not the moves.
//!
//! Each format is read into a [`Video`], which [`hand`] then plays by our rules. [`shoot`] goes the other way.

mod avf;
mod bytes;
pub mod evf;
mod hand;
mod mvf;
pub mod rawvf;
mod rmv;
pub mod shoot;

pub use hand::play;

use crate::console::{Button, FormatError, Options, facts};
use crate::games::mines::rules::{Grid, Layout};
use crate::text::{decode, quoted};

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

    fn numbered(number: u8) -> Result<Self, String> {
        let known = Self::ALL[..12].get(usize::from(number).wrapping_sub(1));
        known.map(|&(act, _)| act).ok_or_else(|| unknown_event(number))
    }

    fn place(self) -> usize {
        Self::ALL.iter().position(|&(act, _)| act == self).unwrap_or(0)
    }
}

fn unknown_event(number: u8) -> String {
    format!("has an event of the unknown type {number}")
}

impl Video {
    fn new(layout: Layout) -> Self {
        let (events, facts) = Default::default();
        let [has_marks, left_chords, is_cheat, claims_win] = [false; 4];
        Self { layout, cell: USUAL_CELL, events, facts, has_marks, left_chords, is_cheat, claims_win }
    }

    fn add(&mut self, milliseconds: i64, act: Act, x: i32, y: i32) -> Result<(), String> {
        if self.events.len() == MOST_EVENTS {
            return Err(format!("has more than {MOST_EVENTS} events"));
        }
        let milliseconds = milliseconds.try_into().map_err(|_| "lasts longer than a tape's 24 hours")?;
        self.events.push(Event { milliseconds, act, x, y });
        Ok(())
    }

    fn note(&mut self, fact: &str, value: &[u8]) {
        facts::note(&mut self.facts, fact, decode(value).trim_matches('\0'));
    }

    fn note_time(&mut self, unix_seconds: i64) {
        let time = jiff::Timestamp::from_second(unix_seconds).ok().filter(|_| unix_seconds > 0);
        time.into_iter().for_each(|time| self.facts.set(facts::DATE, time.strftime("%Y-%m-%d")));
    }

    fn set_cell(&mut self, pixels: u32) -> Result<(), String> {
        self.cell =
            pixels.try_into().ok().filter(|side| (1..=255).contains(side)).ok_or("has cells of no usable size")?;
        Ok(())
    }

    /// By the numbers of EVF and RMV. Modes up to 10 differ only in how the mines were laid.
    fn set_mode(&mut self, mode: u32) -> Result<(), String> {
        self.is_cheat = mode == 2;
        match mode {
            0..=10 => Ok(()),
            11 | 14 => Err(unplayable("chording recursive")),
            12 | 15 => Err(unplayable("flag recursive")),
            13 | 16 => Err(unplayable("chording flag recursive")),
            _ => Err(unplayable(&mode.to_string())),
        }
    }
}

fn unplayable(mode: &str) -> String {
    format!("is in the mode {}, which these rules cannot play", quoted(mode))
}

/// The layout with mines at these columns and rows.
fn lay(grid: Grid, places: impl Iterator<Item = (usize, usize)>) -> Result<Layout, String> {
    super::check_playable(grid)?;
    let mut layout = Layout { grid, mines: vec![false; grid.cells()] };
    for (number, (x, y)) in (1..).zip(places) {
        let cell = grid.cell(x, y).ok_or_else(|| format!("has mine {number} off the board"))?;
        if std::mem::replace(&mut layout.mines[cell], true) {
            return Err(format!("has mine {number} twice"));
        }
    }
    Ok(layout)
}

/// Reads a binary replay, or gives `None` if it does not look like one.
pub fn read_binary(bytes: &[u8]) -> Option<Result<Video, FormatError>> {
    type Format = (&'static str, fn(&[u8]) -> bool, fn(&[u8]) -> Result<Video, String>);
    const FORMATS: [Format; 4] = [
        ("RMV", rmv::is_rmv, rmv::parse),
        ("AVF", avf::is_avf, avf::parse),
        ("EVF", evf::is_evf, evf::parse),
        ("MVF", mvf::is_mvf, mvf::parse),
    ];
    let (name, _, parse) = FORMATS.into_iter().find(|(_, is_it, _)| is_it(bytes))?;
    let named = |cause| FormatError::new(format!("the {name} replay {cause}"));
    Some(FormatError::check_size(bytes.len(), BINARY_LIMIT, "a replay's").and_then(|()| parse(bytes).map_err(named)))
}
