//! Keeps a live game's file up to date, and keeps trying if the store says no.

use std::fmt::Write;
use std::sync::{Arc, Mutex};

use super::Context;
use super::context::News;
use crate::console::FRAMES_PER_SECOND;
use crate::store::{Change, Store, TapeFile, Unsaved, cause};
use crate::tape::Recorder;

/// A file that gets no lines is still looked at this often, in case it has been removed or replaced.
const FRAMES_PER_LOOK: u32 = 3 * FRAMES_PER_SECOND;

/// Only chores lock it, and they run one at a time.
type Shared = Arc<Mutex<TapeFile>>;

/// A tape that the store has refused.
pub struct Refused {
    file: Shared,
    pub problem: String,
    /// Whether it is nowhere but in this process.
    pub is_at_risk: bool,
}

impl Refused {
    pub fn retry(self, context: &Context) {
        work_on(self.file, context, TapeFile::save);
    }

    pub fn is_of_same_file(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.file, &other.file)
    }
}

fn work_on(
    shared: Shared,
    context: &Context,
    work: impl FnOnce(&mut TapeFile, &dyn Store) -> Result<(), Unsaved> + Send + 'static,
) {
    context.tell(move |store| {
        let mut file = shared.lock().ok()?;
        let Unsaved { error, is_at_risk } = work(&mut file, store).err()?;
        let problem = format!("Cannot save the tape to {}: {}.", store.locate(file.name()), cause(&error));
        Some(News::Refused(Refused { file: Arc::clone(&shared), problem, is_at_risk }))
    });
}

pub struct Autosave {
    file: Shared,
    /// The edition and the number of lines that the file has been sent.
    sent: Option<(u32, usize)>,
    idle_frames: u32,
}

impl Autosave {
    pub fn new(file: TapeFile) -> Self {
        Self { file: Arc::new(Mutex::new(file)), sent: None, idle_frames: 0 }
    }

    /// Called once a frame.
    pub fn follow(&mut self, recorder: &Recorder, context: &Context) {
        let (tape, count) = (recorder.tape(), recorder.tape().lines.count());
        let change = match self.sent.replace((recorder.edition(), count)) {
            Some(sent) if sent == (recorder.edition(), count) => {
                self.idle_frames += 1;
                if !self.idle_frames.is_multiple_of(FRAMES_PER_LOOK) {
                    return;
                }
                Change::Append(String::new())
            }
            Some((edition, sent)) if edition == recorder.edition() => {
                let mut lines = String::new();
                tape.lines.range(sent..count).for_each(|line| _ = writeln!(lines, "{line}"));
                Change::Append(lines)
            }
            _ => Change::Replace(tape.to_string()),
        };
        work_on(Arc::clone(&self.file), context, |file, store| file.follow(change, store));
    }

    /// Makes sure once more that the file is there, or else deletes it. Then lets go of it, off the frame thread.
    pub fn finish(self, is_wanted: bool, context: &Context) {
        work_on(self.file, context, move |file, store| {
            if is_wanted {
                return file.save(store);
            }
            file.delete(store);
            Ok(())
        });
    }
}
