//! Reads the library a tape at a time, so that other work on the store need not wait for it. What it finds is cached.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use strum::VariantArray;

use super::ledger::versions::games_of_several_files;
use super::library::{Place, Stored, is_tape, read};
use super::{About, Ledger, Moves, Stamp, Store, Summaries, cause, tape_file};
use crate::console::{Cancel, Cartridge};
use crate::tape::Gestures;

#[derive(Default)]
pub struct Scan {
    read: Summaries,
    /// The files that have no summary yet.
    unread: Vec<(String, Place, Stamp)>,
    problem: Option<String>,
}

impl Scan {
    pub fn begin(store: &dyn Store) -> Self {
        tape_file::bring_spares_home(store);
        let mut scan = match Summaries::load(store) {
            Ok(read) => Self { read, ..Self::default() },
            Err(problem) => Self { problem: Some(problem), ..Self::default() },
        };
        let earlier = std::mem::take(&mut scan.read.tapes);
        let known: HashMap<_, _> = earlier.iter().map(|old| ((old.name.as_str(), old.stamp), old)).collect();
        for &place in Place::VARIANTS {
            let listed = store.list(&place.folder()).unwrap_or_else(|error| {
                scan.problem.get_or_insert(store.blame(&place.folder(), &cause(&error)));
                Vec::new()
            });
            for (name, stamp) in listed.into_iter().filter(|(name, _)| is_tape(name)) {
                match known.get(&(name.as_str(), stamp)) {
                    Some(&old) if old.place == place => scan.read.tapes.push(Arc::clone(old)),
                    Some(&moved) => scan.read.add(Stored { place, ..Stored::clone(moved) }),
                    None => scan.unread.push((name, place, stamp)),
                }
            }
        }
        scan.read.unsaved += earlier.len().saturating_sub(scan.read.tapes.len());
        scan
    }

    /// Plays one more tape, or gives the ledger.
    pub fn step(&mut self, store: &dyn Store, cartridges: &'static [Cartridge], cancel: &Cancel) -> Option<Ledger> {
        if let Some((name, place, stamp)) = self.unread.pop().filter(|_| !cancel.is_cancelled()) {
            let tape = read(store, &place.folder().join(&name), cartridges, Gestures::Skipped);
            let stored = Stored::new(name, place, stamp, tape.and_then(|tape| About::verified(&tape)));
            self.read.unsaved += usize::from(stored.is_sound());
            self.read.add(stored);
            return None;
        }
        let mut tapes = self.read.tapes.clone();
        if self.problem.is_none() {
            std::mem::take(&mut self.read).save(store);
        }
        compare_versions(&mut tapes, store, cartridges);
        Some(Ledger::new(tapes, self.problem.take()))
    }

    /// All the steps at once.
    pub fn whole(store: &dyn Store, cartridges: &'static [Cartridge]) -> Ledger {
        let mut scan = Self::begin(store);
        loop {
            if let Some(ledger) = scan.step(store, cartridges, &Cancel::default()) {
                return ledger;
            }
        }
    }
}

/// Where files of one game have different moves, finds which begin with which. Few do, so this is not cached.
fn compare_versions(tapes: &mut [Arc<Stored>], store: &dyn Store, cartridges: &'static [Cartridge]) {
    let listed = tapes.iter().map(|stored| stored.about().filter(|_| stored.place.is_listed()));
    for files in games_of_several_files(listed) {
        let moves = |&tape: &usize| Some((tape, tapes[tape].about()?.moves));
        let versions: Vec<(usize, Moves)> = files.iter().filter_map(moves).collect();
        let known: HashSet<Moves> = versions.iter().map(|&(_, moves)| moves).collect();
        let fewest = known.iter().map(|moves| moves.count).min();
        for (place, _) in versions.into_iter().filter(|(_, moves)| Some(moves.count) > fewest) {
            if let Ok(tape) = read(store, &tapes[place].path(), cartridges, Gestures::Skipped) {
                Arc::make_mut(&mut tapes[place]).begins_with =
                    Moves::beginnings(&tape).filter(|moves| known.contains(moves)).collect();
            }
        }
    }
}
