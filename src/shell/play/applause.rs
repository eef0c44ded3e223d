//! Says so when a game that has just ended beats a record.

use std::path::Path;

use super::Live;
use crate::shell::Context;
use crate::store::library::Library;
use crate::store::records::{Category, records};

#[derive(Default)]
pub enum Applause {
    #[default]
    Waiting,
    /// Records come from the library, which is being read with this game in it.
    Looking,
    Done,
}

impl Applause {
    /// Called once a frame, after the game's file at `path` has been brought up to date.
    pub fn follow(&mut self, live: &Live, path: &Path, context: &mut Context) {
        // An end that comes with a tick reaches the tape with the next frame's check.
        let is_end_taped = live.game().clock().since_end().is_some_and(|frames| frames >= 2);
        match self {
            _ if !is_end_taped || live.recorder().is_assisted() => *self = Self::Waiting,
            Self::Waiting => {
                context.scan_library();
                *self = Self::Looking;
            }
            Self::Looking if !context.is_scanning() => {
                let name = path.file_name().and_then(|name| name.to_str());
                let praise = context.library.as_ref().zip(name).and_then(|(library, name)| praise(library, name));
                praise.into_iter().for_each(|praise| context.notify(praise));
                *self = Self::Done;
            }
            Self::Looking | Self::Done => {}
        }
    }
}

/// A first game, or a first win, has beaten nothing.
fn praise(library: &Library, name: &str) -> Option<&'static str> {
    let tape = library.tapes.iter().position(|stored| stored.name() == name)?;
    let about = library.tapes[tape].about.as_ref().ok()?;
    let category = Category { game: &about.game, variant: &about.variant, is_assisted: about.is_assisted };
    let record = records(library).remove(&category)?;
    let is_best_score = record.played > 1 && record.best_score.is_some_and(|(score, by)| by == tape && score != 0);
    let is_best_time = record.won > 1 && record.best_time.is_some_and(|(_, by)| by == tape);
    match (is_best_score, is_best_time) {
        (true, true) => Some("★ Best score and time!"),
        (true, false) => Some("★ Best score!"),
        (false, true) => Some("★ Best time!"),
        (false, false) => None,
    }
}
