//! Puts a backup's tapes beside the library's, game by game.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::path::Path;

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
    /// The library's and the bin's files as they are now, by their games' ids.
    files: HashMap<String, Vec<Stored>>,
    /// The backup's tapes, so that older ones keep the standing that they had among themselves.
    theirs: Vec<Stored>,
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
        self.theirs.push(theirs.clone());
        let mut files = self.files.remove(&about.id).unwrap_or_default();
        let merged = self.merge(&theirs, about, &tape, bytes, &mut files);
        self.files.insert(about.id.clone(), files);
        merged.map(Some)
    }

    fn read(&self, name: &Path, bytes: &[u8]) -> Option<(Stored, Tape)> {
        let &place = Place::VARIANTS.iter().find(|place| name.parent() == Some(&place.folder()))?;
        let name = name.file_name()?.to_str().filter(|name| is_tape(name))?.to_owned();
        let tape = tape::read(bytes, self.cartridges, Gestures::Kept).ok()?.tape;
        Some((Stored::new(name, place, Stamp::default(), About::verified(&tape)), tape))
    }

    fn merge(
        &self,
        theirs: &Stored,
        about: &About,
        tape: &Tape,
        bytes: &[u8],
        files: &mut Vec<Stored>,
    ) -> io::Result<Merged> {
        let is_deleted = theirs.place == Place::Bin;
        for own in files.iter_mut().filter(|own| is_deleted || own.place != Place::Bin) {
            let Some(own_about) = own.about().filter(|own| own.identity() == about.identity()) else { continue };
            let Ok(own_tape) = library::read(self.store, &own.path(), self.cartridges, Gestures::Skipped) else {
                continue;
            };
            let holds_theirs = tape.parts_from(&own_tape).is_none() && adds_nothing_to(about, own_about);
            let is_held = own_tape.parts_from(tape).is_none() && adds_nothing_to(own_about, about);
            let (merged, changed) = match (holds_theirs, is_held) {
                (true, _) if is_deleted => return Ok(Merged::Present),
                (true, _) => (Merged::Present, self.take_marks(own, &tape.header)),
                (false, true) if !is_deleted => (Merged::Furthered, self.take_moves(own, tape, about)),
                _ => continue,
            };
            match changed {
                // A game that is being played is left alone. More of it goes into a file of its own.
                Err(error) if error.kind() == ErrorKind::ResourceBusy && merged == Merged::Furthered => continue,
                Err(error) if error.kind() == ErrorKind::ResourceBusy => return Ok(merged),
                changed => changed?,
            }
            if theirs.is_kept() && !own.is_kept() {
                own.set_kept(true, self.store)?;
                own.place = Place::Kept;
            }
            return Ok(merged);
        }
        let path = self.store.write_new(&theirs.path(), &mut |file| file.write_all(bytes))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        files.push(Stored::new(name, theirs.place, Stamp::default(), theirs.about.clone()));
        Ok(Merged::Added)
    }

    /// The file here has all the moves, and gets the words and the marks that it lacks.
    fn take_marks(&self, own: &Stored, theirs: &Header) -> io::Result<()> {
        let is_finished = own.about().is_some_and(About::is_finished);
        own.amend(self.store, self.cartridges, |own| fill_in(&mut own.header, theirs, is_finished))
    }

    /// The file here is a beginning of the other, which takes its place but not its words.
    fn take_moves(&self, own: &mut Stored, theirs: &Tape, about: &About) -> io::Result<()> {
        own.amend(self.store, self.cartridges, |own| {
            let earlier = std::mem::replace(own, theirs.clone()).header;
            own.header.facts.retain(|name| !LABELS.contains(&name) || earlier.facts.get(name).is_none());
            fill_in(&mut own.header, &earlier, about.is_finished());
        })?;
        own.about = Ok(about.clone());
        Ok(())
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
