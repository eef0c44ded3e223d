//! Keeps a live game's files up to date, and keeps trying if the disk says no.

use std::path::Path;

use super::Live;
use crate::console::FRAMES_PER_SECOND;
use crate::shell::Context;
use crate::store::{TapeFile, files};

const FRAMES_PER_RETRY: u32 = 3 * FRAMES_PER_SECOND;

pub struct Autosave {
    library: TapeFile,
    /// It was in the library before this sitting.
    is_resumed: bool,
    /// The file of `--record`, which is written even without a move.
    extra: Option<TapeFile>,
    /// For each file, the frames until it is tried again after a failure.
    waits: [u32; 2],
}

impl Autosave {
    pub fn new(library: TapeFile, extra: Option<TapeFile>) -> Self {
        Self { is_resumed: library.exists(), library, extra, waits: [0; 2] }
    }

    /// The game's file in the library.
    pub fn path(&self) -> &Path {
        self.library.path()
    }

    /// Called once a frame.
    pub fn follow(&mut self, live: &Live, context: &mut Context) {
        self.write(live).into_iter().for_each(|problem| context.warn_once(format!("{problem} Playing on.")));
    }

    /// For a game that is being left, after its tape has been closed.
    pub fn finish(&mut self, live: &Live, context: &mut Context) {
        self.waits = [0; 2];
        self.write(live).into_iter().for_each(|problem| context.report_loss(problem));
        if !self.is_resumed && live.last_move().is_none() && !live.game().status().has_ended() {
            // Every move was taken back. If the file cannot be deleted, it is still a good tape.
            let _ = self.library.delete();
        }
    }

    fn write(&mut self, live: &Live) -> Vec<String> {
        let library = (self.is_resumed || live.has_moved()).then_some(&mut self.library);
        let mut problems = Vec::new();
        for (file, wait) in [library, self.extra.as_mut()].into_iter().zip(&mut self.waits) {
            *wait = wait.saturating_sub(1);
            if let Some(file) = file.filter(|_| *wait == 0)
                && let Err(error) = file.follow(live.recorder())
            {
                *wait = FRAMES_PER_RETRY;
                problems.push(format!(
                    "Cannot save the tape to {}: {}.",
                    files::shown(file.path()),
                    files::cause(&error)
                ));
            }
        }
        problems
    }
}
