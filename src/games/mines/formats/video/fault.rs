//! What can be wrong with a replay. Several formats share their readers' parts, so the format is named last.

use crate::games::mines::rules::{Grid, MAX_HEIGHT, MAX_WIDTH};
use crate::text::{Text, quoted};

#[derive(Debug)]
pub enum Fault {
    CutShort,
    NoSummary,
    NoEvents,
    NoSection,
    UnknownLevel(u8),
    UnknownEvent(u8),
    EvfVersion {
        version: u8,
        newest: u8,
    },
    RmvVersion(u32),
    CloneVersion,
    BoardSize(Grid),
    MineCount {
        promised: usize,
        found: usize,
    },
    /// With the mine's number, from 1.
    MineOffBoard(u32),
    MineTwice(u32),
    TooManyEvents,
    TooLong,
    CellSize,
    /// With the mode's name.
    Unplayable(String),
}

impl Fault {
    /// A clause about the replay in this format.
    pub fn words(self, format: &str) -> Text {
        match self {
            Self::CutShort => text!("mines-replay-cut-short", format),
            Self::NoSummary => text!("mines-replay-no-summary", format),
            Self::NoEvents => text!("mines-replay-no-events", format),
            Self::NoSection => text!("mines-replay-no-section", format),
            Self::UnknownLevel(level) => text!("mines-replay-unknown-level", format, level),
            Self::UnknownEvent(kind) => text!("mines-replay-unknown-event", format, kind),
            Self::EvfVersion { version, newest } => text!("mines-replay-evf-version", format, version, newest),
            Self::RmvVersion(version) => text!("mines-replay-rmv-version", format, version),
            Self::CloneVersion => text!("mines-replay-clone-version", format),
            Self::BoardSize(Grid { width, height }) => {
                text!("mines-replay-board-size", format, width, height, max_width = MAX_WIDTH, max_height = MAX_HEIGHT)
            }
            Self::MineCount { promised, found } => text!("mines-replay-mine-count", format, promised, found),
            Self::MineOffBoard(number) => text!("mines-replay-mine-off-board", format, number),
            Self::MineTwice(number) => text!("mines-replay-mine-twice", format, number),
            Self::TooManyEvents => text!("mines-replay-too-many-events", format, most = super::MOST_EVENTS),
            Self::TooLong => text!("mines-replay-too-long", format),
            Self::CellSize => text!("mines-replay-cell-size", format),
            Self::Unplayable(mode) => text!("mines-replay-unplayable", format, mode = quoted(&mode)),
        }
    }
}

/// A clause about a file that the caller names. Only the faults that RAWVF can have are worded so.
impl From<Fault> for String {
    fn from(fault: Fault) -> Self {
        fault.words("none").into()
    }
}
