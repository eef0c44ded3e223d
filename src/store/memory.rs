//! A store in memory, for the browser and the tests.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Existing, Fill, Lock, Stamp, Store, Summaries};
use crate::text::printable;

#[derive(Default)]
pub struct Memory {
    contents: Arc<Mutex<Contents>>,
    summaries: Mutex<Option<Summaries>>,
}

/// Clones have the same files, as two consoles on one disk do.
impl Clone for Memory {
    fn clone(&self) -> Self {
        Self { contents: Arc::clone(&self.contents), summaries: Mutex::default() }
    }
}

#[derive(Default)]
pub struct Contents {
    /// Each with its version.
    pub files: BTreeMap<PathBuf, (Vec<u8>, u64)>,
    pub locks: BTreeSet<PathBuf>,
    /// The locks of consoles that have a copy of this store, as a browser's other tabs do.
    pub locked_elsewhere: BTreeSet<PathBuf>,
    /// The files that have been written or removed, for whoever keeps them somewhere lasting.
    pub touched: BTreeSet<PathBuf>,
    pub last_version: u64,
}

impl Contents {
    pub fn put(&mut self, name: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) {
        let name = name.into();
        self.last_version += 1;
        self.touched.insert(name.clone());
        self.files.insert(name, (bytes.into(), self.last_version));
    }

    fn file(&self, name: &Path) -> io::Result<&(Vec<u8>, u64)> {
        self.files.get(name).ok_or(ErrorKind::NotFound.into())
    }

    fn take(&mut self, name: &Path) -> io::Result<Vec<u8>> {
        let (bytes, _) = self.files.remove(name).ok_or(ErrorKind::NotFound)?;
        self.touched.insert(name.to_owned());
        Ok(bytes)
    }

    fn refuse_if_taken(&self, name: &Path) -> io::Result<()> {
        if self.files.contains_key(name) { Err(ErrorKind::AlreadyExists.into()) } else { Ok(()) }
    }
}

impl Memory {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn stamp_of((bytes, version): &(Vec<u8>, u64)) -> Stamp {
    Stamp { size: bytes.len() as u64, modified: *version }
}

struct Held(Memory, PathBuf);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.contents().locks.remove(&self.1);
    }
}

impl Store for Memory {
    fn read(&self, name: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let contents = self.contents();
        let (bytes, _) = contents.file(name)?;
        if bytes.len() > limit { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes.clone()) }
    }

    fn stamp(&self, name: &Path) -> io::Result<Stamp> {
        self.contents().file(name).map(stamp_of)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(String, Stamp)>> {
        let contents = self.contents();
        let within = contents.files.iter().filter(|(name, _)| name.parent() == Some(folder));
        Ok(within.filter_map(|(name, file)| Some((name.file_name()?.to_str()?.to_owned(), stamp_of(file)))).collect())
    }

    fn folders(&self, folder: &Path) -> Vec<String> {
        let contents = self.contents();
        let within = contents.files.keys().filter_map(|name| name.parent()?.strip_prefix(folder).ok()?.iter().next());
        let names: BTreeSet<&str> = within.filter_map(|name| name.to_str()).collect();
        names.into_iter().map(str::to_owned).collect()
    }

    fn write(&self, name: &Path, existing: Existing, fill: Fill) -> io::Result<()> {
        if existing == Existing::Keep {
            self.contents().refuse_if_taken(name)?;
        }
        let mut draft = Cursor::new(Vec::new());
        fill(&mut draft).map(|()| self.contents().put(name, draft.into_inner()))
    }

    fn append(&self, name: &Path, length: usize, bytes: &[u8]) -> io::Result<()> {
        let mut contents = self.contents();
        if contents.file(name)?.0.len() != length {
            return Err(ErrorKind::InvalidData.into());
        }
        let mut longer = contents.take(name)?;
        longer.extend(bytes);
        contents.put(name, longer);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut contents = self.contents();
        contents.refuse_if_taken(to)?;
        contents.take(from).map(|bytes| contents.put(to, bytes))
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        self.contents().take(name).map(drop)
    }

    fn lock(&self, name: &Path) -> Option<Lock> {
        let mut contents = self.contents();
        let is_free = !contents.locked_elsewhere.contains(name) && contents.locks.insert(name.to_owned());
        is_free.then(|| Box::new(Held(self.clone(), name.to_owned())) as Lock)
    }

    fn locate(&self, name: &Path) -> String {
        printable(&name.to_string_lossy().replace('\\', "/"))
    }

    fn summaries(&self) -> MutexGuard<'_, Option<Summaries>> {
        self.summaries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
