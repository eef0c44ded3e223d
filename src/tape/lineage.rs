//! Which tape this is, when it was played, and which tape it branches from. All are facts in its header.

use jiff::ZonedDateTime;

use super::{Header, Tape};
use crate::console::Digest;
use crate::console::text::whole_number;

pub(super) const ID: &str = "x-id";
const STARTED: &str = "x-started";
const CONTINUED: &str = "x-continued";
const PARENT: &str = "x-parent";
const FORK: &str = "x-fork";
/// The game came from another program or another person.
pub const IMPORTED: &str = "x-imported";
/// It is one try at a better move, and no game to come back to.
pub const ATTEMPT: &str = "x-attempt";
/// The player gave the starting position.
pub const SET: &str = "x-set";
/// The date whose daily challenge it is.
pub const DAILY: &str = "x-daily";

/// Words that the player has put on a tape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Label {
    Title,
    Note,
}

impl Label {
    pub const fn fact(self) -> &'static str {
        match self {
            Self::Title => "x-title",
            Self::Note => "x-note",
        }
    }

    /// The most letters that can be typed, and that the library reads.
    pub const fn limit(self) -> usize {
        match self {
            Self::Title => 38,
            Self::Note => 114,
        }
    }
}

/// Whether the fact means something only in the library that the tape was made in.
pub(super) fn is_lineage(name: &str) -> bool {
    [ID, STARTED, CONTINUED, PARENT, FORK, ATTEMPT, Label::Note.fact()].contains(&name)
}

/// Local time, like `date`, so that the two sort together as text.
fn instant(now: &ZonedDateTime) -> String {
    now.strftime("%Y-%m-%d %H:%M:%S%.3f").to_string()
}

impl Header {
    /// Makes it the header of a new tape that starts now.
    pub fn begin(&mut self, now: &ZonedDateTime, id: u64) {
        self.facts.retain(|name| ![CONTINUED, ATTEMPT, Label::Title.fact(), Label::Note.fact()].contains(&name));
        self.facts.set("date", now.strftime("%Y-%m-%d %H:%M"));
        self.facts.set(STARTED, instant(now));
        self.facts.set(ID, format!("{id:016x}"));
    }

    /// The parent's id, and how many frames the two have in common.
    pub fn parent(&self) -> Option<(&str, u32)> {
        Some((self.facts.get(PARENT)?, self.facts.get(FORK).and_then(whole_number)?))
    }

    /// A branch that goes back past its fork has less in common with its parent.
    pub(super) fn share_at_most(&mut self, frames: u32) {
        if self.parent().is_some_and(|(_, fork)| frames < fork) {
            self.facts.set(FORK, frames);
        }
    }

    /// As exactly as the header tells; empty if it does not. A `date` that was edited outranks the finer time.
    pub fn started(&self) -> String {
        let date = self.facts.get("date").unwrap_or_default().replacen('T', " ", 1);
        self.facts.get(STARTED).filter(|finer| !date.is_empty() && finer.starts_with(&date)).map_or(date, str::to_owned)
    }

    pub fn last_played(&self) -> String {
        self.started().max(self.facts.get(CONTINUED).unwrap_or_default().to_owned())
    }
}

impl Tape {
    /// A tape that names no id is known by its game.
    pub fn id(&self) -> String {
        let header = &self.header;
        header.facts.get(ID).map(str::to_owned).unwrap_or_else(|| {
            let mut digest = Digest::default();
            digest.bytes(format!("{} {} {}", header.cartridge.manifest.name, header.seed, header.started()).bytes());
            header.start().options().iter().for_each(|(_, value)| digest.bytes(value.bytes()));
            for (frame, played) in self.moves() {
                digest.number(frame);
                digest.bytes(played.bytes());
            }
            format!("{:016x}", digest.finish())
        })
    }

    /// Writes its id down, since more moves would change it.
    pub fn fix_id(&mut self) {
        self.header.facts.set(ID, self.id());
    }

    /// Notes that it is played on now.
    pub fn take_up(&mut self, now: &ZonedDateTime) {
        self.header.facts.retain(|name| name != ATTEMPT);
        self.fix_id();
        self.header.facts.set(CONTINUED, instant(now));
    }

    /// The header of a new tape that goes on from where `frames` of this one have ticked.
    pub fn branch(&self, frames: u32, now: &ZonedDateTime, id: u64) -> Header {
        let mut header = self.header.clone();
        header.begin(now, id);
        header.facts.set(PARENT, self.id());
        header.facts.set(FORK, frames);
        header
    }
}
