//! Keeps a live game's file up to date, and keeps trying if the store says no.

use std::fmt::Write;
use std::sync::{Arc, Mutex};

use super::Context;
use super::context::News;
use crate::store::{Change, TapeFile, cause};
use crate::tape::Recorder;

/// Only chores lock it, and they run one at a time.
#[derive(Clone)]
pub struct SharedFile(Arc<Mutex<(TapeFile, bool)>>);

impl SharedFile {
    /// A file that has failed is left alone until it is retried, which is with no change.
    pub fn save(self, change: Option<Change>, context: &Context) {
        context.tell(move |store| {
            let (file, has_failed) = &mut *self.0.lock().ok()?;
            if change.map(|change| file.change(change)).is_some() && *has_failed {
                return None;
            }
            let error = file.save(store).err();
            *has_failed = error.is_some();
            let problem = format!("Cannot save the tape to {}: {}.", store.locate(&file.name), cause(&error?));
            Some(News::Unsaved(self.clone(), problem))
        });
    }
}

pub struct Autosave {
    file: SharedFile,
    /// The edition and the number of lines that the file has been sent.
    sent: Option<(u32, usize)>,
}

impl Autosave {
    pub fn new(file: TapeFile) -> Self {
        Self { file: SharedFile(Arc::new(Mutex::new((file, false)))), sent: None }
    }

    /// Called once a frame.
    pub fn follow(&mut self, recorder: &Recorder, context: &Context) {
        let (tape, count) = (recorder.tape(), recorder.tape().lines.count());
        let change = match self.sent.replace((recorder.edition(), count)) {
            Some(sent) if sent == (recorder.edition(), count) => return,
            Some((edition, sent)) if edition == recorder.edition() => {
                let mut lines = String::new();
                tape.lines.range(sent..count).for_each(|line| _ = writeln!(lines, "{line}"));
                Change::Append(lines)
            }
            _ => Change::Replace(tape.to_string()),
        };
        self.file.clone().save(Some(change), context);
    }

    /// Lets go of the file, off the frame thread. If it cannot be deleted, it is still a good tape.
    pub fn finish(self, deletes: bool, context: &Context) {
        context.tell(move |store| deletes.then(|| self.file.0.lock().map(|file| file.0.delete(store))).and(None));
    }
}
