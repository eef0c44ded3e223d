//! What the console keeps: settings, the library of tapes, and the answers to drills. It lies in a store of named files that the host provides.

mod about;
pub mod answers;
pub mod backup;
pub mod bin;
pub mod bookmarks;
mod challenged;
pub mod commentaries;
pub mod ledger;
pub mod library;
pub mod listing;
#[cfg(any(target_family = "wasm", feature = "internals"))]
pub mod memory;
mod met;
mod moves;
mod pool;
pub mod progress;
pub mod reviews;
mod scan;
pub mod schedule;
pub mod search;
mod settings;
pub mod slots;
mod summaries;
mod tape_file;
mod tickets;

use std::any::Any;
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::MutexGuard;

pub use about::{About, Exclusion, Role};
pub use challenged::Challenged;
pub use ledger::Ledger;
pub use met::Met;
pub use moves::Moves;
pub use scan::Scan;
use serde::{Deserialize, Serialize};
pub use settings::{Loaded, MAX_SCALE, MAX_VOLUME, Settings};
pub use summaries::Summaries;
pub use tape_file::{Change, TapeFile, Unsaved};
pub use tickets::Ticket;

use crate::console::Arrange;
use crate::text::Text;

pub const SETTINGS: &str = "settings.toml";
pub const TAPES: &str = "tapes";
/// The answers to drills.
pub const PRACTICE: &str = "practice";
/// Saved moments of games, each a tape.
pub const SLOTS: &str = "slots";
pub const BOOKMARKS: &str = "bookmarks";
/// Screenshots, and what the viewer exports.
pub const EXPORTS: &str = "exports";
/// Holds nothing that cannot be made anew.
pub const CACHE: &str = "cache";
/// Somewhere else, for the tapes that the library cannot take just now.
pub const SPARE: &str = "spare";

/// A name starts with one of those above, or is the absolute path of a file that the user has named.
/// Any method may wait, so none is called on the frame thread.
pub trait Store: Send + Sync {
    /// Refuses a file of more than `limit` bytes without reading it all.
    fn read(&self, name: &Path, limit: usize) -> io::Result<Vec<u8>>;
    fn stamp(&self, name: &Path) -> io::Result<Stamp>;
    /// The files in a folder, by their last names. A folder that is not there has none.
    fn list(&self, folder: &Path) -> io::Result<Vec<(String, Stamp)>>;
    /// The folders in a folder, by their last names.
    fn folders(&self, folder: &Path) -> Vec<String>;
    /// Whole or not at all, and with the folders that it needs.
    fn write(&self, name: &Path, existing: Existing, fill: Fill) -> io::Result<()>;
    /// Fails unless the file is `length` bytes long.
    fn append(&self, name: &Path, length: usize, bytes: &[u8]) -> io::Result<()>;
    /// Never replaces a file.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, name: &Path) -> io::Result<()>;
    /// Keeps other consoles off a name until the lock is dropped. `None` if one of them has it.
    fn lock(&self, name: &Path) -> Option<Lock>;
    /// Where a person would find it, safe to show.
    fn locate(&self, name: &Path) -> String;
    /// A place in memory for what the last [`Scan`] has found.
    fn summaries(&self) -> MutexGuard<'_, Option<Summaries>>;
}

pub type Lock = Box<dyn Any + Send>;
pub type Fill<'a> = &'a mut dyn FnMut(&mut dyn Sink) -> io::Result<()>;

pub trait Sink: Write + Seek {}

impl<T: Write + Seek> Sink for T {}

/// It changes whenever the file does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stamp {
    pub size: u64,
    pub modified: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// A file of that name is an error.
    Keep,
    Replace,
}

impl dyn Store + '_ {
    /// Writes a file under `name`, or with a number before the extension if that is taken. Gives the name.
    pub fn write_new(&self, name: &Path, fill: Fill) -> io::Result<PathBuf> {
        for name in numbered(name) {
            match self.write(&name, Existing::Keep, fill) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                written => return written.map(|()| name),
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    }

    /// Moves a file to `name`, or to one like it if that is taken.
    pub fn rename_new(&self, from: &Path, name: &Path) -> io::Result<()> {
        for name in numbered(name) {
            match self.rename(from, &name) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                renamed => return renamed,
            }
        }
        Err(ErrorKind::AlreadyExists.into())
    }

    /// Writes an export, and says how that went.
    pub fn export(&self, name: &Path, fill: Fill) -> String {
        match self.write_new(name, fill) {
            Ok(name) => text!("store-exported", file = self.locate(&name)).to_string(),
            Err(error) => text!("store-cannot-export", folder = self.locate(Path::new(EXPORTS)), cause = cause(&error))
                .to_string(),
        }
    }

    /// A problem, after the place of the file or folder that has it.
    pub fn blame(&self, name: &Path, problem: &str) -> String {
        text!("store-in-file", problem, file = self.locate(name)).into()
    }

    /// Takes hold of a stored tape, unless another console has it.
    pub fn claim(&self, name: &Path) -> io::Result<Lock> {
        self.lock(name).ok_or_else(|| io::Error::new(ErrorKind::ResourceBusy, phrase!("store-in-use").as_str()))
    }
}

/// `name`, and then the same with ever higher numbers before its extension.
fn numbered(name: &Path) -> impl Iterator<Item = PathBuf> {
    let (stem, extension) = (name.with_extension(""), name.extension().unwrap_or_default());
    let others = (2..10_000).map(move |copy| format!("{}-{copy}.{}", stem.display(), extension.display()).into());
    std::iter::once(name.to_owned()).chain(others)
}

/// An error's cause, without its number or the name of a temporary file.
pub fn cause(error: &io::Error) -> Text {
    let kind = if error.get_ref().is_none() { format!("{:?}", error.kind()) } else { String::new() };
    text!("store-system-error", kind, words = error.to_string().split(" (os error").next().unwrap_or_default())
}

/// What a person can choose in a folder: its folders and then its files, each with whether it is a folder.
pub fn entries(folder: &Path, store: &dyn Store) -> Result<Vec<(String, bool)>, String> {
    let files = store.list(folder).map_err(|error| store.blame(folder, &cause(&error)))?;
    let folders = store.folders(folder).into_iter().map(|name| (name, true));
    let all = folders.chain(files.into_iter().map(|(name, _)| (name, false)));
    let mut entries: Vec<_> = all.filter(|(name, _)| !name.starts_with('.')).collect();
    entries.arrange_by_key(|(name, is_folder)| (!is_folder, name.to_lowercase()));
    Ok(entries)
}
