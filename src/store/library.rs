//! The stored tapes, in order, and how they bear on each other: which count, and which branch from which.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{About, Exclusion, Existing, Stamp, Store, TAPES, cause};
use crate::console::Cartridge;
use crate::console::text::printable;
use crate::tape::{self, Gestures, Label, Tape};

/// The folder, within the library, of the tapes that the player has chosen to keep.
const KEPT: &str = "kept";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stored {
    pub name: String,
    pub is_kept: bool,
    /// Only for the cache, to tell whether the file has changed.
    pub(super) stamp: Stamp,
    /// Or what is wrong with the tape.
    pub about: Result<About, String>,
}

impl Stored {
    pub fn path(&self) -> PathBuf {
        folder(self.is_kept).join(&self.name)
    }

    /// Moves the tape into the folder of kept ones, or out of it.
    pub fn set_kept(&self, is_kept: bool, store: &dyn Store) -> io::Result<()> {
        let _lock = store.claim(&self.path())?;
        if is_kept == self.is_kept { Ok(()) } else { store.rename(&self.path(), &folder(is_kept).join(&self.name)) }
    }

    /// Writes the words into the tape's header. No words take the label off.
    pub fn label(
        &self,
        label: Label,
        words: &str,
        store: &dyn Store,
        cartridges: &'static [Cartridge],
    ) -> io::Result<()> {
        let _lock = store.claim(&self.path())?;
        let mut tape = read(store, &self.path(), cartridges, Gestures::Kept).map_err(io::Error::other)?;
        tape.header.facts.set(label.fact(), words.trim());
        tape.header.facts.retain(|name| name != label.fact() || !words.trim().is_empty());
        let text = tape.to_string();
        // A tape that is at one of its limits would be past it.
        tape::read(text.as_bytes(), cartridges, Gestures::Skipped).map_err(io::Error::other)?;
        store.write(&self.path(), Existing::Replace, &mut |file| file.write_all(text.as_bytes()))
    }
}

pub(super) fn is_tape(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".tape")
}

pub(super) fn folder(is_kept: bool) -> PathBuf {
    if is_kept { Path::new(TAPES).join(KEPT) } else { TAPES.into() }
}

/// A tape is named by its place in `tapes`.
#[derive(Default)]
pub struct Library {
    /// The most recently played first, and the damaged ones last.
    pub tapes: Vec<Stored>,
    /// Names a cache or a folder that could not be read.
    pub problem: Option<String>,
    /// The readable tapes, in the order that they were started.
    history: Vec<usize>,
    exclusions: Vec<Option<Exclusion>>,
    /// For each id, the file that has most of that game.
    places: HashMap<String, usize>,
}

impl Library {
    pub fn has_the_files_of(&self, other: &Self) -> bool {
        fn file(tape: &Stored) -> (&str, bool, Stamp, bool) {
            (&tape.name, tape.is_kept, tape.stamp, tape.about.is_ok())
        }
        self.tapes.iter().map(file).eq(other.tapes.iter().map(file))
    }

    pub fn new(mut tapes: Vec<Stored>, problem: Option<String>) -> Self {
        tapes.sort_by(|a, b| {
            let [first, second] =
                [a, b].map(|tape| tape.about.as_ref().ok().map(|about| (&about.last_played, about.order())));
            second.cmp(&first).then_with(|| a.name.cmp(&b.name))
        });
        let mut readable: Vec<(usize, &About)> =
            tapes.iter().map_while(|stored| stored.about.as_ref().ok()).enumerate().collect();
        let mut exclusions: Vec<_> = readable.iter().map(|(_, about)| about.exclusion.clone()).collect();

        readable.sort_by_key(|(_, about)| Reverse((about.is_finished(), about.is_assisted, about.last_frame)));
        let (mut originals, mut places) = (HashMap::new(), HashMap::new());
        for &(tape, about) in &readable {
            places.entry(about.id.clone()).or_insert(tape);
            if *originals.entry(about.identity()).or_insert(tape) != tape {
                exclusions[tape] = Some(Exclusion::Copy);
            }
        }

        readable.sort_by(|(_, a), (_, b)| a.order().cmp(&b.order()));
        let mut first_meetings = HashMap::new();
        for &(tape, about) in &readable {
            let Some(board) = about.outcome.board.filter(|_| exclusions[tape] != Some(Exclusion::Copy)) else {
                continue;
            };
            let (first, earlier) = *first_meetings.entry((&about.game, board)).or_insert((tape, about));
            // The first game is spoilt too if it was continued after this one had shown the board.
            let spoilt = [
                (first != tape).then_some(tape),
                (first != tape && about.started < earlier.last_played).then_some(first),
            ];
            spoilt.into_iter().flatten().for_each(|tape| _ = exclusions[tape].get_or_insert(Exclusion::SeenBefore));
        }
        let history = readable.into_iter().map(|(tape, _)| tape).collect();
        Self { tapes, problem, history, exclusions, places }
    }

    pub fn about(&self, tape: usize) -> Option<&About> {
        self.tapes.get(tape)?.about.as_ref().ok()
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.places.get(id).copied()
    }

    /// The readable tapes, in the order that they were started.
    pub fn history(&self) -> impl Iterator<Item = (usize, &About)> {
        self.history.iter().filter_map(|&tape| Some((tape, self.about(tape)?)))
    }

    /// Why a readable tape does not count.
    pub fn exclusion(&self, tape: usize) -> Option<&Exclusion> {
        self.exclusions.get(tape)?.as_ref()
    }

    /// Whether another game has shown the board of this one, which is being played.
    pub fn has_met(&self, live: &About) -> bool {
        let is_same_board = |other: &About| other.game == live.game && other.outcome.board == live.outcome.board;
        live.outcome.board.is_some() && self.history().any(|(_, other)| is_same_board(other) && other.id != live.id)
    }

    pub fn parent(&self, tape: usize) -> Option<usize> {
        self.find(&self.about(tape)?.parent.as_ref()?.0).filter(|&parent| parent != tape)
    }

    /// The tape that a branch or a copy is folded under, or else itself.
    pub fn root(&self, tape: usize) -> usize {
        /// Tapes that were edited by hand may be each other's parents.
        const DEEPEST: usize = 1000;
        let is_copy = self.exclusion(tape) == Some(&Exclusion::Copy);
        let original = self.about(tape).and_then(|about| self.find(&about.id)).filter(|_| is_copy).unwrap_or(tape);
        let line = std::iter::successors(Some(original), |&tape| self.parent(tape));
        line.take(DEEPEST).last().filter(|&root| self.parent(root).is_none()).unwrap_or(tape)
    }

    /// The frames at which other tapes part from this one, in order. Each comes with the next of the ways that part
    /// there, so that taking it again and again goes round them all.
    pub fn forks(&self, tape: &Tape) -> Vec<(u32, usize)> {
        let id = tape.id();
        let children = |parent: &str| {
            let forks = self.history().filter_map(|(child, about)| Some((child, about, about.parent.as_ref()?)));
            forks
                .filter(|(.., (of, _))| of == parent)
                .map(|(child, about, (_, fork))| (*fork, child, &about.id))
                .collect::<Vec<_>>()
        };
        let mut forks: Vec<(u32, usize)> = children(&id).into_iter().map(|(fork, child, _)| (fork, child)).collect();
        if let Some((parent, fork)) = tape.header.parent() {
            let siblings = children(parent).into_iter().filter(|&(at, ..)| at == fork);
            let next = siblings.skip_while(|(.., sibling)| **sibling != id).nth(1).map(|(_, sibling, _)| sibling);
            forks.extend(next.or(self.find(parent)).map(|next| (fork, next)));
        }
        forks.sort_by_key(|&(fork, _)| fork);
        forks.dedup_by_key(|&mut (fork, _)| fork);
        forks
    }

    /// The games that the records are made of, in the order that they were started. A game's latest tape is not yet
    /// among them if it may be played on. An older unfinished one was given up.
    pub fn counted(&self) -> impl Iterator<Item = (usize, &About)> {
        let mut open = HashMap::new();
        self.history().filter(move |&(tape, about)| {
            let open = open.entry(&about.game).or_insert_with(|| self.unfinished(&about.game).map(|(tape, _)| tape));
            self.exclusion(tape).is_none() && *open != Some(tape)
        })
    }

    /// The game's latest tape, if it can be played on.
    pub fn unfinished(&self, game: &str) -> Option<(usize, &About)> {
        let readable = (0..).map_while(|tape| Some((tape, self.about(tape)?)));
        let mut own = readable.filter(|&(tape, about)| {
            about.game == game && !matches!(self.exclusion(tape), Some(Exclusion::Copy | Exclusion::Attempt))
        });
        own.next().filter(|(_, about)| !about.is_finished())
    }
}

/// Reads a stored tape, or says in one line what is wrong with it.
pub fn load(store: &dyn Store, name: &Path, cartridges: &'static [Cartridge]) -> Result<Tape, String> {
    read(store, name, cartridges, Gestures::Kept).map_err(|problem| format!("{}: {problem}", store.locate(name)))
}

pub(super) fn read(
    store: &dyn Store,
    name: &Path,
    cartridges: &'static [Cartridge],
    gestures: Gestures,
) -> Result<Tape, String> {
    let bytes = store.read(name, tape::MAX_BYTES).map_err(|error| cause(&error))?;
    tape::read(&bytes, cartridges, gestures).map(|reading| reading.tape).map_err(|error| printable(&error.to_string()))
}
