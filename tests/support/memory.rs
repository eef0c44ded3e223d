//! A host in memory, which is exactly repeatable: all work is done between two frames, and time passes only with them.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use beepcade::internals::console::{Advisors, Answer, Cancel, Cartridge, Query, Reply};
use beepcade::internals::export::{self, WriteClip};
use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::room::{Address, Cable, Secret};
use beepcade::internals::shell::{Chore, Platform, Task};
use beepcade::internals::store::{Existing, Fill, Ledger, Lock, SPARE, Scan, Stamp, Store, Summaries, backup, memory};
use beepcade::internals::text::{Language, Text};
use jiff::tz::{Offset, TimeZone};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::network::{Answering, Network, Scripted};

/// A store that can be made to fail. Its clones are one store, as two consoles share a disk.
#[derive(Clone, Default)]
pub struct Memory(memory::Memory, Arc<Mutex<World>>);

#[derive(Default)]
pub struct World {
    /// What every change fails with. A full disk takes half of what is appended.
    pub fault: Option<ErrorKind>,
    /// Whether the spare place fails too.
    pub has_no_spare: bool,
    /// The time that has passed, which all consoles on this store share.
    pub frames: i64,
    /// In minutes: how far the clock is wrong, and how far its zone is ahead of UTC.
    pub clock_error: i64,
    pub zone: i32,
}

impl Memory {
    pub fn contents(&self) -> MutexGuard<'_, memory::Contents> {
        self.0.contents()
    }

    /// Another store with the same files, at the same time.
    pub fn copy(&self) -> Self {
        let copy = Self::default();
        (copy.contents().files, copy.world().frames) = (self.contents().files.clone(), self.world().frames);
        copy.contents().last_version = self.contents().last_version;
        copy
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.1.lock().unwrap()
    }

    pub fn now(&self) -> jiff::ZonedDateTime {
        let world = self.world();
        let since_noon = jiff::SignedDuration::from_millis(world.frames * 1000 / 60 + world.clock_error * 60_000);
        let zone = TimeZone::fixed(Offset::from_seconds(60 * world.zone).unwrap());
        ("2026-06-01T12:00Z".parse::<jiff::Timestamp>().unwrap() + since_noon).to_zoned_datetime(zone)
    }

    pub fn ledger(&self) -> Ledger {
        Scan::whole(self, CARTRIDGES)
    }

    pub fn backup(&self) -> Vec<u8> {
        let mut zip = io::Cursor::new(Vec::new());
        assert_eq!(backup::save(self, &mut zip).unwrap(), [""; 0]);
        zip.into_inner()
    }

    pub fn load_backup(&self, zip: &[u8]) -> io::Result<backup::Loaded> {
        backup::load(zip, self.now().into(), self, CARTRIDGES)
    }

    fn allow_change(&self, name: &Path) -> io::Result<()> {
        let world = self.world();
        world.fault.filter(|_| world.has_no_spare || !name.starts_with(SPARE)).map_or(Ok(()), |kind| Err(kind.into()))
    }
}

impl Store for Memory {
    fn read(&self, name: &Path, limit: usize) -> io::Result<Vec<u8>> {
        self.0.read(name, limit)
    }

    fn stamp(&self, name: &Path) -> io::Result<Stamp> {
        self.0.stamp(name)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(String, Stamp)>> {
        self.0.list(folder)
    }

    fn folders(&self, folder: &Path) -> Vec<String> {
        self.0.folders(folder)
    }

    fn write(&self, name: &Path, existing: Existing, fill: Fill) -> io::Result<()> {
        self.0.write(name, existing, &mut |file| self.allow_change(name).and_then(|()| fill(file)))
    }

    fn append(&self, name: &Path, length: usize, bytes: &[u8]) -> io::Result<()> {
        match self.allow_change(name) {
            Err(full) if full.kind() == ErrorKind::StorageFull => {
                self.0.append(name, length, &bytes[..bytes.len() / 2]).and(Err(full))
            }
            allowed => allowed.and_then(|()| self.0.append(name, length, bytes)),
        }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.allow_change(to).and_then(|()| self.0.rename(from, to))
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        self.allow_change(name).and_then(|()| self.0.remove(name))
    }

    fn lock(&self, name: &Path) -> Option<Lock> {
        self.0.lock(name)
    }

    fn locate(&self, name: &Path) -> String {
        format!("home/{}", self.0.locate(name))
    }

    fn summaries(&self) -> MutexGuard<'_, Option<Summaries>> {
        self.0.summaries()
    }
}

pub struct TestHost {
    pub store: Memory,
    /// The system's.
    pub language: Language,
    /// While either is set, that work waits, as behind a slow disk or a long search.
    pub holds_chores: Cell<bool>,
    pub holds_tasks: Cell<bool>,
    /// For a test that asks the same again and again, in one console after another.
    pub remembers_answers: Cell<bool>,
    /// Its own, on which time passes with its frames, unless a test has given it one to share.
    pub network: Network,
    pub shares_network: bool,
    /// The cables of others who are to stay on it.
    pub friends: RefCell<Vec<Box<dyn Cable>>>,
    pub bot: Option<Answering>,
    /// All that its bots have been told.
    pub told_bot: Rc<RefCell<String>>,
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
            language: Language::ENGLISH,
            holds_chores: Cell::new(false),
            holds_tasks: Cell::new(false),
            remembers_answers: Cell::new(false),
            network: Network::default(),
            shares_network: false,
            friends: RefCell::default(),
            bot: None,
            told_bot: Rc::default(),
            advisors: RefCell::new(Advisors::new(cartridges)),
            tasks: RefCell::default(),
            chores: RefCell::default(),
        }
    }

    pub fn work(&self) {
        if !self.shares_network {
            self.network.tick();
        }
        if !self.holds_chores.get() {
            self.finish();
        }
        for (task, reply) in if self.holds_tasks.get() { Vec::new() } else { self.tasks.take() } {
            if self.remembers_answers.get()
                && let Task::Advise(query) = task
            {
                // Each console numbers its sittings anew.
                self.recall(Task::Advise(Query { sitting: None, ..query }), &reply);
                continue;
            }
            let give = &mut |answer| reply.give(through_json(&answer));
            through_json(&task).perform(&mut self.advisors.borrow_mut(), clip_writer, &self.store, &reply.cancel, give);
        }
    }

    fn recall(&self, task: Task, reply: &Reply<Answer>) {
        type Answers = Arc<OnceLock<Vec<String>>>;
        /// By their questions, as JSON. All the tests share them.
        static ANSWERS: Mutex<BTreeMap<String, Answers>> = Mutex::new(BTreeMap::new());
        let known = Arc::clone(ANSWERS.lock().unwrap().entry(serde_json::to_string(&task).unwrap()).or_default());
        let answers = known.get_or_init(|| {
            let (mut answers, cancel) = (Vec::new(), Cancel::default());
            let give = &mut |answer: Answer| {
                // Analysis goes on deepening for a long time, and its first answer looks like any other.
                if matches!(answer, Answer::Analysis(_)) {
                    cancel.cancel();
                }
                answers.push(serde_json::to_string(&answer).unwrap());
            };
            task.perform(&mut self.advisors.borrow_mut(), clip_writer, &self.store, &cancel, give);
            answers
        });
        for answer in answers {
            reply.give(serde_json::from_str(answer).unwrap());
        }
    }

    /// The questions that wait and are still wanted.
    pub fn open_questions(&self) -> usize {
        self.tasks.borrow().iter().filter(|(_, reply)| !reply.cancel.is_cancelled()).count()
    }
}

impl Platform for TestHost {
    fn now(&self) -> jiff::ZonedDateTime {
        self.store.now()
    }

    fn language(&self) -> Language {
        self.language
    }

    fn ask(&self, task: Task, reply: Reply<Answer>) {
        self.tasks.borrow_mut().push((task, reply));
    }

    fn queue(&self, chore: Chore) {
        self.chores.borrow_mut().push_back(chore);
    }

    fn secret(&self) -> Result<Secret, Text> {
        Ok(self.network.secret())
    }

    fn dial(&self, address: &str) -> Box<dyn Cable> {
        self.network.dial(address)
    }

    fn own_relay(&self, _: &str) -> Result<Address, Text> {
        "http://192.168.1.20:2337/".parse()
    }

    fn is_own(&self, relay: &Address) -> bool {
        relay.is_on_this_machine()
    }

    fn has_bot(&self) -> bool {
        self.bot.is_some()
    }

    fn start_bot(&self) -> Result<Box<dyn Cable>, Text> {
        let answer = self.bot.ok_or(Text::from("there is no bot"))?;
        Ok(Box::new(Scripted { answer, heard: Rc::clone(&self.told_bot), lines: VecDeque::new() }))
    }

    fn finish(&self) {
        for mut chore in self.chores.take() {
            while chore(&self.store).is_continue() {}
        }
    }
}

/// A video says only how large it was to be, since `video.rs` tests the real ones.
fn clip_writer(extension: &str) -> Option<WriteClip> {
    match extension {
        "mp4" => Some(|clip, file| write!(file, "a video at scale {}", clip.style.scale)),
        _ => export::clip_writer(extension),
    }
}
