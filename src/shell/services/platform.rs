//! All that the shell needs of its host: the time of day, a worker, a store and a network. None of it keeps a frame waiting.

use std::ffi::OsStr;
use std::ops::{ControlFlow, RangeInclusive};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::console::{Advisors, Answer, Cancel, Query, Reply, Report};
use crate::export::{Clip, Style, Writers};
use crate::room::{Address, Cable, Secret};
use crate::store::Store;
use crate::tape::{self, Gestures};
use crate::text::{Language, Text};

pub trait Platform {
    fn now(&self) -> jiff::ZonedDateTime;

    /// The one that the system or the browser asks for.
    fn language(&self) -> Language;

    /// Has the worker [`Task::perform`] it.
    fn ask(&self, task: Task, reply: Reply<Answer>);

    /// Chores start in the order that they are queued.
    fn queue(&self, chore: Chore);

    /// Waits until every chore has had its first step. It is for quitting, when no frame is left to keep waiting.
    fn finish(&self);

    /// Whether it tells the shell what has come of an [`Output::Copy`].
    fn confirms_copies(&self) -> bool {
        false
    }

    /// From the system's own source of random bits.
    fn secret(&self) -> Result<Secret, Text>;
    /// Starts to connect to a WebSocket's address.
    fn dial(&self, address: &str) -> Box<dyn Cable>;
    /// The relay to invite through where none is set: the page's own server, or one that is started now. `listen` is `HOST:PORT`, or empty for the usual place.
    fn own_relay(&self, listen: &str) -> Result<Address, Text>;
    /// Whether a link to this relay can be followed without asking.
    fn is_own(&self, relay: &Address) -> bool;

    /// Whether its own relay has the page, so that a friend needs nothing installed.
    fn has_page(&self) -> bool {
        true
    }

    /// Whether its worker can start other programs, as a video needs.
    fn makes_videos(&self) -> bool {
        true
    }

    fn has_bot(&self) -> bool {
        false
    }

    fn start_bot(&self) -> Result<Box<dyn Cable>, Text> {
        Err(text!("friend-no-bot"))
    }
}

/// Work on the store. It is called until it breaks, so long work goes in short steps.
pub type Chore = Box<dyn FnMut(&dyn Store) -> ControlFlow<()> + Send>;

#[derive(Serialize, Deserialize)]
pub enum Task {
    Advise(Query),
    /// A stretch of a tape as a GIF, a WAV or an MP4, by the name's extension.
    Export {
        tape: String,
        frames: RangeInclusive<u32>,
        name: PathBuf,
        style: Style,
    },
}

/// What the host is asked to do after a frame. It hands what is pasted or picked to [`super::Shell::open`].
#[derive(Debug, PartialEq, Eq)]
pub enum Output {
    Copy(String),
    Paste,
    PickFile,
    /// The link of the room that the console is in, if any, for a host that can be reloaded.
    Room(Option<String>),
}

impl Task {
    /// Whether it may take many seconds, which no move of a game should wait for.
    #[cfg(target_family = "wasm")]
    pub fn is_long(&self) -> bool {
        matches!(self, Self::Export { .. } | Self::Advise(Query { question: crate::console::Question::Review(_), .. }))
    }

    pub fn perform(
        self,
        advisors: &mut Advisors,
        writers: Writers,
        store: &dyn Store,
        cancel: &Cancel,
        give: &mut dyn FnMut(Answer),
    ) {
        match self {
            _ if cancel.is_cancelled() => {}
            // An answer may go onto a tape or into a cache, which are the same in every language.
            Self::Advise(query) => Language::ENGLISH.during(|| advisors.answer(query, cancel, give)),
            Self::Export { tape, frames, name, style } => {
                let Some(write) = name.extension().and_then(OsStr::to_str).and_then(writers) else { return };
                let Ok(reading) = tape::read(tape.as_bytes(), advisors.cartridges, Gestures::Kept) else { return };
                let (tape, total) = (&reading.tape, frames.end() - frames.start());
                let progress = &mut |done: u32| {
                    give(Answer::Report(Report::Progress { done: done as usize, total: total as usize }))
                };
                let (language, mut clip) = (style.language, Clip { tape, frames, style, cancel, progress });
                let notice = language.during(|| store.export(&name, &mut |file| write(&mut clip, file)));
                give(Answer::Notice(notice.into()));
            }
        }
    }
}
