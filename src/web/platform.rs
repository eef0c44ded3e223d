//! The browser's platform: tasks go to the page's workers as JSON, and chores work on a store in memory.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::PathBuf;

use jiff::tz::{Offset, TimeZone};

use super::Page;
use super::cable::Plugged;
use crate::console::{Answer, Reply};
use crate::room::{Address, Cable, Secret};
use crate::shell::{Chore, Platform, Task};
use crate::store::EXPORTS;
use crate::store::memory::Memory;
use crate::text::{Language, Text};

/// Of each frame, for the chores of many steps.
const MILLISECONDS_FOR_CHORES: f64 = 2.0;

pub struct Browser {
    pub page: Page,
    pub store: Memory,
    /// The page's, for links.
    pub address: String,
    language: Language,
    replies: RefCell<BTreeMap<u32, Reply<Answer>>>,
    last_id: Cell<u32>,
    queued: RefCell<Vec<Chore>>,
    begun: RefCell<VecDeque<Chore>>,
    /// The store's locks, as the page was last told of them.
    held: RefCell<BTreeSet<PathBuf>>,
}

impl Browser {
    pub fn new(page: Page, store: Memory, address: String) -> Self {
        let (replies, last_id, queued, begun, held) = Default::default();
        Self {
            language: Language::preferred(page.languages()),
            page,
            store,
            address,
            replies,
            last_id,
            queued,
            begun,
            held,
        }
    }

    pub fn hear(&self, id: u32, answer: Option<String>) {
        let mut replies = self.replies.borrow_mut();
        match (answer.and_then(|answer| serde_json::from_str(&answer).ok()), replies.get(&id)) {
            (Some(answer), Some(reply)) => reply.give(answer),
            _ => _ = replies.remove(&id),
        }
    }

    pub fn fail(&self, id: u32) {
        if let Some(reply) = self.replies.borrow_mut().remove(&id) {
            reply.give(Answer::Notice(text!("web-task-failed")));
        }
    }

    /// Called after each frame.
    pub fn work(&self) {
        self.cancel_the_unwanted();
        self.finish();
        let (start, mut begun) = (self.page.now(), self.begun.borrow_mut());
        while let Some(mut chore) = begun.pop_front_if(|_| self.page.now() < start + MILLISECONDS_FOR_CHORES) {
            if chore(&self.store).is_continue() {
                begun.push_back(chore);
            }
        }
        self.tell_of_changes();
    }

    pub fn has_long_chores(&self) -> bool {
        !self.begun.borrow().is_empty()
    }

    fn tell_of_changes(&self) {
        let mut contents = self.store.contents();
        for name in std::mem::take(&mut contents.touched) {
            if let Ok(last) = name.strip_prefix(EXPORTS) {
                if let Some((bytes, _)) = contents.files.remove(&name) {
                    self.page.download(&last.to_string_lossy(), bytes);
                }
            } else {
                let (bytes, version) = contents.files.get(&name).cloned().unzip();
                self.page.keep(&name.to_string_lossy(), bytes, version.unwrap_or(0) as f64);
            }
        }
        if *self.held.borrow() != contents.locks {
            self.held.replace(contents.locks.clone());
            self.page.hold(contents.locks.iter().map(|name| name.to_string_lossy().into_owned()).collect());
        }
    }

    fn cancel_the_unwanted(&self) {
        let mut replies = self.replies.borrow_mut();
        for (id, _) in replies.extract_if(.., |_, reply| reply.cancel.is_cancelled()) {
            self.page.cancel(id);
        }
    }
}

impl Platform for Browser {
    fn now(&self) -> jiff::ZonedDateTime {
        let zone = TimeZone::fixed(Offset::from_seconds(-60 * self.page.zone_offset()).unwrap_or(Offset::UTC));
        jiff::Timestamp::from_millisecond(self.page.now() as i64).unwrap_or_default().to_zoned_datetime(zone)
    }

    fn language(&self) -> Language {
        self.language
    }

    fn ask(&self, task: Task, reply: Reply<Answer>) {
        self.cancel_the_unwanted();
        let Ok(json) = serde_json::to_string(&task) else { return };
        self.last_id.update(|id| id.wrapping_add(1));
        self.replies.borrow_mut().insert(self.last_id.get(), reply);
        self.page.ask(self.last_id.get(), &json, task.is_long());
    }

    fn queue(&self, chore: Chore) {
        self.queued.borrow_mut().push(chore);
    }

    fn secret(&self) -> Result<Secret, Text> {
        self.page.secret().parse().map_err(|()| text!("web-task-failed"))
    }

    fn dial(&self, address: &str) -> Box<dyn Cable> {
        Box::new(Plugged(self.page.dial(address)))
    }

    fn own_relay(&self, _: &str) -> Result<Address, Text> {
        self.address.parse()
    }

    fn is_own(&self, relay: &Address) -> bool {
        self.own_relay("").is_ok_and(|own| own.host() == relay.host())
    }

    fn makes_videos(&self) -> bool {
        false
    }

    fn confirms_copies(&self) -> bool {
        true
    }

    fn finish(&self) {
        for mut chore in self.queued.take() {
            if chore(&self.store).is_continue() {
                self.begun.borrow_mut().push_back(chore);
            }
        }
    }
}
