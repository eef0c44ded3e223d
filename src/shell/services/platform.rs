//! All that the shell needs of its host: the time of day, a worker, and a store. None of it keeps a frame waiting.

use std::ops::{ControlFlow, RangeInclusive};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::console::{Advisors, Answer, Cancel, Query, Reply, Report};
use crate::export::{Clip, Style, write_gif, write_wav};
use crate::store::Store;
use crate::tape::{self, Gestures};

pub trait Platform {
    fn now(&self) -> jiff::ZonedDateTime;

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
}

/// Work on the store. It is called until it breaks, so long work goes in short steps.
pub type Chore = Box<dyn FnMut(&dyn Store) -> ControlFlow<()> + Send>;

#[derive(Serialize, Deserialize)]
pub enum Task {
    Advise(Query),
    /// A stretch of a tape as a GIF or a WAV, by the name's extension.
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
}

impl Task {
    /// Whether it may take many seconds, which no move of a game should wait for.
    #[cfg(target_family = "wasm")]
    pub fn is_long(&self) -> bool {
        matches!(self, Self::Export { .. } | Self::Advise(Query { question: crate::console::Question::Review(_), .. }))
    }

    pub fn perform(self, advisors: &mut Advisors, store: &dyn Store, cancel: &Cancel, give: &mut dyn FnMut(Answer)) {
        match self {
            _ if cancel.is_cancelled() => {}
            Self::Advise(query) => advisors.answer(query, cancel, give),
            Self::Export { tape, frames, name, style } => {
                let Ok(reading) = tape::read(tape.as_bytes(), advisors.cartridges, Gestures::Kept) else { return };
                let (tape, total) = (&reading.tape, frames.end() - frames.start());
                let progress = &mut |done: u32| {
                    give(Answer::Report(Report::Progress { done: done as usize, total: total as usize }))
                };
                let mut clip = Clip { tape, frames, style, cancel, progress };
                let write = if name.extension() == Some("gif".as_ref()) { write_gif } else { write_wav };
                let notice = store.export(&name, &mut |file| write(&mut clip, file));
                give(Answer::Notice(notice.into()));
            }
        }
    }
}
