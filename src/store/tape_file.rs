//! A file that follows a game as it is played. It is locked for as long as it does.

use std::io;
use std::path::PathBuf;

use super::{Existing, Lock, Sink, Store};

pub struct TapeFile {
    pub name: PathBuf,
    /// What to do if the name is taken when the file is first written. With neither, another name is found.
    existing: Option<Existing>,
    lock: Option<Lock>,
    text: String,
    /// How much of the text the file is known to hold.
    stored: Option<usize>,
}

pub enum Change {
    Append(String),
    Replace(String),
}

impl TapeFile {
    /// Nothing is written until [`Self::save`].
    pub fn new(name: PathBuf, existing: Option<Existing>, lock: Option<Lock>) -> Self {
        Self { name, existing, lock, text: String::new(), stored: None }
    }

    pub fn change(&mut self, change: Change) {
        match change {
            Change::Append(lines) => self.text += &lines,
            Change::Replace(text) => (self.text, self.stored) = (text, None),
        }
    }

    /// Appends the new lines, or writes the file anew if some were taken away or appending fails.
    pub fn save(&mut self, store: &dyn Store) -> io::Result<()> {
        let append = |length: usize| store.append(&self.name, length, &self.text.as_bytes()[length..]);
        if self.stored.take().is_none_or(|length| append(length).is_err()) {
            let fill = &mut |file: &mut dyn Sink| file.write_all(self.text.as_bytes());
            match self.existing {
                Some(existing) => store.write(&self.name, existing, fill)?,
                None => self.name = store.write_new(&self.name, fill)?,
            }
            self.lock = self.lock.take().or_else(|| store.lock(&self.name));
        }
        (self.existing, self.stored) = (Some(Existing::Replace), Some(self.text.len()));
        Ok(())
    }

    pub fn delete(&self, store: &dyn Store) -> io::Result<()> {
        if self.existing == Some(Existing::Replace) { store.remove(&self.name) } else { Ok(()) }
    }
}
