//! A host in memory, which is exactly repeatable: all work is done between two frames, and time passes only with them.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use beepcade::internals::console::{Advisors, Answer, Cartridge, Reply};
use beepcade::internals::shell::{Chore, Platform, Task};
use beepcade::internals::store::{Existing, Fill, Lock, SPARE, Stamp, Store};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Its clones are one store, as two consoles share a disk.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

#[derive(Default)]
pub struct Contents {
    pub files: BTreeMap<PathBuf, (Vec<u8>, u64)>,
    /// What every change fails with. A full disk takes half of what is appended.
    pub fault: Option<ErrorKind>,
    /// Whether the spare place fails too.
    pub has_no_spare: bool,
    /// The clock, which all consoles on this store share.
    pub frames: i64,
    pub locks: BTreeSet<PathBuf>,
    changes: u64,
}

impl Contents {
    pub fn put(&mut self, name: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) {
        self.changes += 1;
        self.files.insert(name.into(), (bytes.into(), self.changes));
    }

    fn file(&self, name: &Path) -> io::Result<&(Vec<u8>, u64)> {
        self.files.get(name).ok_or(ErrorKind::NotFound.into())
    }

    fn fault_at(&self, name: &Path) -> Option<ErrorKind> {
        self.fault.filter(|_| self.has_no_spare || !name.starts_with(SPARE))
    }

    fn allow_change(&self, name: &Path) -> io::Result<()> {
        self.fault_at(name).map_or(Ok(()), |kind| Err(kind.into()))
    }

    fn allow_name(&self, name: &Path) -> io::Result<()> {
        if self.files.contains_key(name) { Err(ErrorKind::AlreadyExists.into()) } else { Ok(()) }
    }
}

impl Memory {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }
}

struct Held(Memory, PathBuf);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.contents().locks.remove(&self.1);
    }
}

impl Store for Memory {
    fn read(&self, name: &Path, limit: usize) -> io::Result<Vec<u8>> {
        Some(self.contents().file(name)?.0.clone())
            .filter(|bytes| bytes.len() <= limit)
            .ok_or(ErrorKind::FileTooLarge.into())
    }

    fn stamp(&self, name: &Path) -> io::Result<Stamp> {
        self.contents().file(name).map(|(bytes, modified)| Stamp { size: bytes.len() as u64, modified: *modified })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(String, Stamp)>> {
        let names: Vec<PathBuf> =
            self.contents().files.keys().filter(|name| name.parent() == Some(folder)).cloned().collect();
        names.iter().map(|name| Ok((name.file_name().unwrap().display().to_string(), self.stamp(name)?))).collect()
    }

    fn write(&self, name: &Path, existing: Existing, fill: Fill) -> io::Result<()> {
        if existing == Existing::Keep {
            self.contents().allow_name(name)?;
        }
        self.contents().allow_change(name)?;
        let mut draft = Cursor::new(Vec::new());
        fill(&mut draft).map(|()| self.contents().put(name, draft.into_inner()))
    }

    fn append(&self, name: &Path, length: usize, bytes: &[u8]) -> io::Result<()> {
        let mut contents = self.contents();
        let old =
            Some(contents.file(name)?.0.clone()).filter(|old| old.len() == length).ok_or(ErrorKind::InvalidData)?;
        match contents.fault_at(name) {
            None => contents.put(name, [&old, bytes].concat()),
            Some(ErrorKind::StorageFull) => contents.put(name, [&old, &bytes[..bytes.len() / 2]].concat()),
            Some(_) => {}
        }
        contents.allow_change(name)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut contents = self.contents();
        contents.allow_change(to).and(contents.allow_name(to))?;
        let file = contents.files.remove(from).ok_or(ErrorKind::NotFound)?;
        contents.files.insert(to.to_owned(), file);
        Ok(())
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        self.contents().allow_change(name)?;
        self.contents().files.remove(name).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn lock(&self, name: &Path) -> Option<Lock> {
        let is_free = self.contents().locks.insert(name.to_owned());
        is_free.then(|| Box::new(Held(self.clone(), name.to_owned())) as Lock)
    }

    fn locate(&self, name: &Path) -> String {
        format!("home/{}", name.display()).replace('\\', "/")
    }
}

pub struct TestHost {
    pub store: Memory,
    /// While either is set, that work waits, as behind a slow disk or a long search.
    pub holds_chores: Cell<bool>,
    pub holds_tasks: Cell<bool>,
    advisors: RefCell<Advisors>,
    tasks: RefCell<Vec<(Task, Reply<Answer>)>>,
    chores: RefCell<VecDeque<Chore>>,
}

/// As it would reach a browser's worker, or come back.
fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

impl TestHost {
    pub fn new(cartridges: &'static [Cartridge], store: Memory) -> Self {
        Self {
            store,
            holds_chores: Cell::new(false),
            holds_tasks: Cell::new(false),
            advisors: RefCell::new(Advisors::new(cartridges)),
            tasks: RefCell::default(),
            chores: RefCell::default(),
        }
    }

    pub fn work(&self) {
        if !self.holds_chores.get() {
            self.finish();
        }
        for (task, reply) in if self.holds_tasks.get() { Vec::new() } else { self.tasks.take() } {
            let give = &mut |answer| reply.give(through_json(&answer));
            through_json(&task).perform(&mut self.advisors.borrow_mut(), &self.store, &reply.cancel, give);
        }
    }

    /// The questions that wait and are still wanted.
    pub fn open_questions(&self) -> usize {
        self.tasks.borrow().iter().filter(|(_, reply)| !reply.cancel.is_cancelled()).count()
    }
}

impl Platform for TestHost {
    fn now(&self) -> jiff::ZonedDateTime {
        let since_noon = jiff::SignedDuration::from_millis(self.store.contents().frames * 1000 / 60);
        (jiff::civil::date(2026, 6, 1).at(12, 0, 0, 0) + since_noon).to_zoned_datetime(jiff::tz::TimeZone::UTC).unwrap()
    }

    fn ask(&self, task: Task, reply: Reply<Answer>) {
        self.tasks.borrow_mut().push((task, reply));
    }

    fn queue(&self, chore: Chore) {
        self.chores.borrow_mut().push_back(chore);
    }

    fn finish(&self) {
        for mut chore in self.chores.take() {
            while chore(&self.store).is_continue() {}
        }
    }
}
