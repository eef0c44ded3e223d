//! The store as the page's scripts see it. They fill it from the browser's storage, and keep the two in step.

use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::*;

use crate::games::CARTRIDGES;
use crate::store::memory::Memory;
use crate::tape::{self, Entry, Gestures, Tape};

/// The facts that a tape gains by only being opened.
const TAKEN_UP: &[&str] = &["x-resumed", "x-continued"];

#[wasm_bindgen]
pub struct Files(Memory);

impl Files {
    pub fn store(&self) -> Memory {
        self.0.clone()
    }
}

#[wasm_bindgen]
impl Files {
    /// New files get versions after `version`, which has to differ from tab to tab.
    #[wasm_bindgen(constructor)]
    pub fn new(version: f64) -> Self {
        let memory = Memory::default();
        memory.contents().last_version = version as u64;
        Self(memory)
    }

    /// Takes a file as it is in storage; without bytes, it is gone.
    pub fn adopt(&self, name: &str, bytes: Option<Vec<u8>>, version: f64) {
        match bytes {
            Some(bytes) => self.0.contents().files.insert(name.into(), (bytes, version as u64)),
            None => self.0.contents().files.remove(Path::new(name)),
        };
    }

    #[wasm_bindgen(js_name = bytesOf)]
    pub fn bytes_of(&self, name: &str) -> Option<Vec<u8>> {
        self.0.contents().files.get(Path::new(name)).map(|(bytes, _)| bytes.clone())
    }

    /// Takes the names of all the files that other tabs have locked.
    #[wasm_bindgen(js_name = setLockedElsewhere)]
    pub fn set_locked_elsewhere(&self, names: Vec<String>) {
        self.0.contents().locked_elsewhere = names.into_iter().map(PathBuf::from).collect();
    }

    /// Whether both are tapes of one game, and `whole` has every move, help, result and fact of `part`.
    #[wasm_bindgen(js_name = isPartOf)]
    pub fn is_part_of(&self, part: &[u8], whole: &[u8]) -> bool {
        let read = |bytes| tape::read(bytes, CARTRIDGES, Gestures::Skipped).map(|reading| reading.tape);
        let (Ok(part), Ok(whole)) = (read(part), read(whole)) else { return false };
        let has_fact = |(name, words)| TAKEN_UP.contains(&name) || whole.header.facts.get(name) == Some(words);
        let (begun, played) = (history(&part), history(&whole));
        // A snake meets the wall without another move.
        let has_result = || !part.end().status().has_ended() || (begun == played && whole.end().status().has_ended());
        part.id() == whole.id() && played.starts_with(&begun) && part.header.facts.iter().all(has_fact) && has_result()
    }
}

/// The lines that say what happened, and not those that a tape gains by only being open.
fn history(tape: &Tape) -> Vec<(u32, Entry<'_>)> {
    let lines = tape.lines.iter().filter(|line| !matches!(line.entry, Entry::Check(_) | Entry::End));
    lines.map(|line| (line.frame, line.entry)).collect()
}

/// Plays a tape to its end, and gives the number of checks that it has passed.
#[wasm_bindgen]
pub fn verify(bytes: &[u8]) -> Result<usize, JsError> {
    let tape = tape::read(bytes, CARTRIDGES, Gestures::Skipped)?.tape;
    let verdict = tape::verify(&tape, tape.last_frame(), |_, _| {});
    verdict.failed.map_or(Ok(verdict.checks), |failed| Err(JsError::new(&failed.to_string())))
}
