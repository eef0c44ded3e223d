//! The one answer to "what was played, and what counts", from the tapes' text alone. No screen decides that for itself.
//!
//! 1. No move is erased, except by a rewind that the player is watching.
//! 2. A result that was shown stands.
//! 3. Giving up, taking help and meeting a known board are written on the tape when they happen: see [`admission`] and
//!    [`help`]. Only for tapes from before the ledger are they inferred, in [`legacy`].
//! 4. Games are in the order that they were played, whatever the clocks said.
//! 5. Two files of one game are compared by their moves, in [`versions`].

pub mod admission;
pub mod daily;
mod family;
pub mod friends;
pub mod help;
pub mod legacy;
pub mod medals;
pub mod records;
pub(super) mod versions;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use super::library::{Place, Stored};
use super::{About, Exclusion, Role, Stamp};
use crate::console::Arrange;

/// A tape is named by its place in `tapes`.
#[derive(Default)]
pub struct Ledger {
    /// The most recently played first, and the damaged ones last.
    pub tapes: Vec<Arc<Stored>>,
    /// Names a cache or a folder that could not be read.
    pub problem: Option<String>,
    /// The tapes that are in the bin, or were only watched. They count for nothing, but their boards have been seen.
    pub(super) deleted: Vec<Arc<Stored>>,
    /// The readable tapes, in the order that they were started.
    history: Vec<usize>,
    /// For each readable tape.
    standings: Vec<Standing>,
    /// The files that stand for their games, in the order of their ids.
    by_id: Vec<usize>,
    /// For each cartridge, what "continue" opens. The shelf asks on every frame.
    to_continue: BTreeMap<String, usize>,
}

#[derive(Clone, Default)]
struct Standing {
    /// [`Exclusion::Copy`] or [`Exclusion::Fork`], if another file stands for the game.
    version: Option<&'static Exclusion>,
    is_given_up: bool,
    is_seen: bool,
}

impl Ledger {
    pub fn new(files: Vec<Arc<Stored>>, problem: Option<String>) -> Self {
        let (deleted, mut tapes): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| !file.place.is_listed());
        tapes.arrange_by(|a, b| {
            let [first, second] = [a, b].map(|tape| tape.about().map(|about| (about.times.last_played, about.order())));
            second.cmp(&first).then_with(|| a.name.cmp(&b.name))
        });
        let readable: Vec<&About> = tapes.iter().map_while(|stored| stored.about()).collect();
        let mut history: Vec<usize> = (0..readable.len()).collect();
        history.arrange_by_key(|&tape| readable[tape].order());
        let standing = |(about, version): (&&About, _)| Standing {
            version,
            is_given_up: about.given_up == Some(true),
            is_seen: about.seen == Some(true),
        };
        let standings: Vec<Standing> = readable.iter().zip(versions::judge(&tapes)).map(standing).collect();
        let mut by_id: Vec<usize> = (0..readable.len()).filter(|&tape| standings[tape].version.is_none()).collect();
        by_id.arrange_by_key(|&tape| &readable[tape].id);
        let mut ledger = Self { tapes, problem, deleted, history, standings, by_id, to_continue: BTreeMap::new() };
        ledger.infer_for_older_tapes();
        let mut games = BTreeSet::new();
        games.extend(ledger.latest_first().map(|(_, about)| about.game.as_str()));
        ledger.to_continue =
            games.into_iter().filter_map(|game| Some((game.into(), ledger.find_unfinished(game)?))).collect();
        ledger
    }

    pub fn has_the_files_of(&self, other: &Self) -> bool {
        fn file(tape: &Stored) -> (&str, Place, Stamp, bool) {
            (&tape.name, tape.place, tape.stamp, tape.about.is_ok())
        }
        let is_same = |(own, other): (&Arc<Stored>, &Arc<Stored>)| Arc::ptr_eq(own, other) || file(own) == file(other);
        let lists = [(&self.tapes, &other.tapes), (&self.deleted, &other.deleted)];
        lists.into_iter().all(|(own, other)| own.len() == other.len() && own.iter().zip(other).all(is_same))
    }

    pub fn about(&self, tape: usize) -> Option<&About> {
        self.tapes.get(tape)?.about()
    }

    /// The file that stands for the game with this id.
    pub fn find(&self, id: &str) -> Option<usize> {
        let id_of = |tape: usize| self.about(tape).map(|about| about.id.as_str());
        let first = self.by_id.partition_point(|&tape| id_of(tape) < Some(id));
        self.by_id.get(first).copied().filter(|&tape| id_of(tape) == Some(id))
    }

    pub fn find_file(&self, path: &Path) -> Option<usize> {
        self.tapes.iter().position(|stored| path.ends_with(&stored.name) && stored.path() == path)
    }

    /// The readable tapes, in the order that they were started.
    pub fn history(&self) -> impl Iterator<Item = (usize, &About)> {
        self.history.iter().filter_map(|&tape| Some((tape, self.about(tape)?)))
    }

    /// The readable tapes, the most recently played first.
    pub fn latest_first(&self) -> impl Iterator<Item = (usize, &About)> {
        self.tapes.iter().map_while(|stored| stored.about()).enumerate()
    }

    /// The readable tapes, with the deleted ones.
    fn ever_seen(&self) -> impl Iterator<Item = &About> {
        self.tapes.iter().chain(&self.deleted).filter_map(|stored| stored.about())
    }

    /// Why a readable tape does not count.
    pub fn exclusion(&self, tape: usize) -> Option<&Exclusion> {
        let standing = self.standings.get(tape)?;
        let own = self.about(tape)?.exclusion.as_ref();
        standing.version.or(own).or(standing.is_seen.then_some(&Exclusion::SeenBefore))
    }

    /// Whether it is a copy or a fork of the file that stands for its game.
    pub fn is_other_version(&self, tape: usize) -> bool {
        self.standings.get(tape).is_some_and(|standing| standing.version.is_some())
    }

    /// Whether it is unfinished, and has not been left for another game.
    pub fn is_open(&self, tape: usize) -> bool {
        let is_unfinished = self.about(tape).is_some_and(|about| !about.is_finished());
        is_unfinished && !self.is_other_version(tape) && !self.standings[tape].is_given_up
    }

    /// The games that the records are made of, in the order that they were started.
    pub fn counted(&self) -> impl Iterator<Item = (usize, &About)> {
        self.history().filter(|&(tape, _)| self.exclusion(tape).is_none() && !self.is_open(tape))
    }

    /// The game's tape that "continue" opens.
    pub fn unfinished(&self, game: &str) -> Option<(usize, &About)> {
        let tape = *self.to_continue.get(game)?;
        Some((tape, self.about(tape)?))
    }

    /// What was played last, or else the latest game in progress.
    fn find_unfinished(&self, game: &str) -> Option<usize> {
        let mut played = self
            .latest_first()
            .filter(|&(tape, about)| about.game == game && about.role != Role::Aside && !self.is_other_version(tape));
        let last = played.next().filter(|&(tape, _)| self.is_open(tape));
        last.or_else(|| played.find(|&(tape, about)| about.role == Role::Main && self.is_open(tape)))
            .map(|(tape, _)| tape)
    }
}
