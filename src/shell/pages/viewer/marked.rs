//! A tape's bookmarks, which last.

use std::path::PathBuf;

use crate::console::Pending;
use crate::shell::services::{Context, News};
use crate::store::bookmarks::{self, Bookmarks, MOST};
use crate::tape::Tape;

pub struct Marked {
    name: PathBuf,
    pub places: Bookmarks,
    reading: Pending<Result<Bookmarks, String>>,
}

impl Marked {
    pub fn new(tape: &Tape, context: &Context) -> Self {
        let name = bookmarks::name(&tape.id());
        let stored = name.clone();
        let reading = context.with_store(move |store, _| bookmarks::load(&stored, store));
        Self { name, places: Bookmarks::new(), reading }
    }

    /// Called once a frame. A tape that was rewound may have become shorter.
    pub fn listen(&mut self, length: u32, context: &mut Context) {
        match self.reading.poll() {
            Some(Ok(stored)) => self.places.extend(stored.range(..=length)),
            Some(Err(problem)) => context.warn_once(problem),
            None => {}
        }
    }

    pub fn toggle(&mut self, position: u32, context: &mut Context) {
        let is_set = !self.places.remove(&position);
        if is_set && self.places.len() >= MOST {
            return context.notify(text!("viewer-too-many-bookmarks", most = MOST));
        }
        self.places.extend(is_set.then_some(position));
        context.notify(if is_set { phrase!("viewer-bookmark-set") } else { phrase!("viewer-bookmark-taken-away") });
        let name = self.name.clone();
        context.tell(move |store| {
            let problem = bookmarks::change(&name, position, is_set, store).err()?;
            Some(News::Notice(text!("viewer-bookmark-not-saved", problem)))
        });
    }

    /// Round and round.
    pub fn after(&self, position: u32) -> Option<u32> {
        self.places.range(position + 1..).next().or(self.places.first()).copied()
    }
}
