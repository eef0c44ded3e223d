//! Puts a backup's tapes beside the library's, game by game.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Arc;

use strum::VariantArray;

use crate::console::Cartridge;
use crate::store::ledger::legacy::keep_standings;
use crate::store::ledger::versions::adds_nothing_to;
use crate::store::library::{self, Place, Stored, is_tape};
use crate::store::{About, Ledger, Scan, Stamp, Store};
use crate::tape::{self, Gestures, Header, Label, Mark, Tape};

const LABELS: [&str; 2] = [Label::Title.fact(), Label::Note.fact()];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Merged {
    Added,
    Present,
    /// The library had a beginning of the game, and now has all.
    Furthered,
}

pub struct Merge<'a> {
    store: &'a dyn Store,
    cartridges: &'static [Cartridge],
    /// As it was before.
    here: Ledger,
    /// The library's and the bin's own files, by their games' ids.
    files: HashMap<String, Vec<Arc<Stored>>>,
    /// The backup's tapes, so that older ones keep the standing that they had among themselves.
    theirs: Vec<Arc<Stored>>,
}

impl<'a> Merge<'a> {
    pub fn begin(store: &'a dyn Store, cartridges: &'static [Cartridge]) -> Self {
        let (here, mut files) = (Scan::whole(store, cartridges), HashMap::<_, Vec<_>>::new());
        for stored in here.tapes.iter().chain(&here.deleted) {
            if let Some(about) = stored.about() {
                files.entry(about.id.clone()).or_default().push(stored.clone());
            }
        }
        Self { store, cartridges, here, files, theirs: Vec::new() }
    }

    /// `None` if it is not a sound tape in one of the library's places.
    pub fn take(&mut self, name: &Path, bytes: &[u8]) -> io::Result<Option<Merged>> {
        let Some((theirs, tape)) = self.read(name, bytes) else { return Ok(None) };
        let Some(about) = theirs.about() else { return Ok(None) };
        self.theirs.push(Arc::new(theirs.clone()));
        let mut files = self.files.remove(&about.id).unwrap_or_default();
        let merged = self.merge(&theirs, &tape, bytes, &mut files);
        self.files.insert(about.id.clone(), files);
        merged.map(Some)
    }

    fn read(&self, name: &Path, bytes: &[u8]) -> Option<(Stored, Tape)> {
        let &place = Place::VARIANTS.iter().find(|place| name.parent() == Some(&place.folder()))?;
        let name = name.file_name()?.to_str().filter(|name| is_tape(name))?.to_owned();
        let tape = tape::read(bytes, self.cartridges, Gestures::Kept).ok()?.tape;
        Some((Stored::new(name, place, Stamp::default(), About::verified(&tape)), tape))
    }

    /// What the backup brings does not join the `files`, so that its own versions of a game stay as they were.
    fn merge(&self, theirs: &Stored, tape: &Tape, bytes: &[u8], files: &mut Vec<Arc<Stored>>) -> io::Result<Merged> {
        for place in 0..files.len() {
            let Some(merged) = self.merge_into(&files[place], theirs, tape)? else { continue };
            if theirs.is_kept()
                && files[place].place == Place::Library
                && files[place].set_kept(true, self.store).is_ok()
            {
                Arc::make_mut(&mut files[place]).place = Place::Kept;
            }
            if merged == Merged::Furthered {
                files.remove(place);
            }
            return Ok(merged);
        }
        self.store.write_new(&theirs.path(), &mut |file| file.write_all(bytes))?;
        Ok(Merged::Added)
    }

    /// `None` if neither file is a beginning of the other, or one is deleted and the other has to stay.
    fn merge_into(&self, own: &Stored, theirs: &Stored, tape: &Tape) -> io::Result<Option<Merged>> {
        let (Some(own_about), Some(about)) = (own.about(), theirs.about()) else { return Ok(None) };
        let own_tape = library::read(self.store, &own.path(), self.cartridges, Gestures::Skipped).ok();
        let Some(own_tape) = own_tape.filter(|_| own_about.identity() == about.identity()) else { return Ok(None) };
        let holds_theirs = tape.parts_from(&own_tape).is_none() && adds_nothing_to(about, own_about);
        let is_held = own_tape.parts_from(tape).is_none() && adds_nothing_to(own_about, about);
        let (merged, written) = match (own.place, theirs.place) {
            (_, Place::Bin | Place::Seen) => return Ok(holds_theirs.then_some(Merged::Present)),
            (Place::Bin | Place::Seen, _) => return Ok(None),
            _ if holds_theirs => (Merged::Present, self.take_marks(own, &tape.header)),
            _ if is_held => (Merged::Furthered, self.take_moves(own, tape, about)),
            _ => return Ok(None),
        };
        match written {
            // A game that is being played is left alone. More of it goes into a file of its own.
            Err(error) if error.kind() == ErrorKind::ResourceBusy => {
                let mut marked = own_tape.header.clone();
                fill_in(&mut marked, &tape.header, own_about.is_finished());
                if holds_theirs && (marked.facts != own_tape.header.facts || theirs.is_kept() && !own.is_kept()) {
                    let cause = phrase!("store-its-game-is-being").as_str();
                    return Err(io::Error::new(ErrorKind::InvalidData, cause));
                }
                Ok(holds_theirs.then_some(Merged::Present))
            }
            written => written.map(|()| Some(merged)),
        }
    }

    /// The file here has all the moves, and gets the words and the marks that it lacks.
    fn take_marks(&self, own: &Stored, theirs: &Header) -> io::Result<()> {
        let is_finished = own.about().is_some_and(About::is_finished);
        own.amend(self.store, self.cartridges, |own| fill_in(&mut own.header, theirs, is_finished))
    }

    /// The file here is a beginning of the other, which takes its place but not its words.
    fn take_moves(&self, own: &Stored, theirs: &Tape, about: &About) -> io::Result<()> {
        own.amend(self.store, self.cartridges, |own| {
            let earlier = std::mem::replace(own, theirs.clone()).header;
            own.header.facts.retain(|name| !LABELS.contains(&name) || earlier.facts.get(name).is_none());
            fill_in(&mut own.header, &earlier, about.is_finished());
        })
    }

    pub fn finish(self) {
        keep_standings(&[&self.here, &Ledger::new(self.theirs, None)], self.store, self.cartridges);
    }
}

/// Adds the other's words where there are none, and what it says has been seen, unless a result stands already.
fn fill_in(header: &mut Header, other: &Header, is_finished: bool) {
    for fact in LABELS {
        if let (None, Some(words)) = (header.facts.get(fact), other.facts.get(fact)) {
            header.facts.set(fact, words);
        }
    }
    for mark in [Mark::Seen, Mark::Studied] {
        if other.has(mark) && !is_finished {
            header.set(mark, true);
        }
    }
}
