//! The whole library as one file: a ZIP of its tapes and of the answers to drills, which any archiver opens too.

use std::collections::HashSet;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::library::{folder, is_tape};
use super::{PRACTICE, Sink, Store, answers, cause};
use crate::console::text::{counted, quoted, size};
use crate::console::{Cartridge, Digest};
use crate::tape::{self, Gestures};

/// The entry that says what the file is, and its text.
const SIGNATURE: (&str, &str) = ("beepcade.txt", "beepcade library 1\n");
pub const MAX_BYTES: usize = 256 << 20;
const MAX_UNPACKED: usize = 2000 << 20;

pub fn is_bundle(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

fn stored_tapes(store: &dyn Store) -> io::Result<Vec<PathBuf>> {
    let mut names = Vec::new();
    for folder in [false, true].map(folder) {
        names.extend(
            store.list(&folder)?.into_iter().filter(|(name, _)| is_tape(name)).map(|(name, _)| folder.join(name)),
        );
    }
    Ok(names)
}

pub fn save(store: &dyn Store, out: &mut dyn Sink) -> io::Result<()> {
    save_some(&[stored_tapes(store)?, answers::files(store)?].concat(), store, out)
}

pub fn save_some(names: &[PathBuf], store: &dyn Store, out: &mut dyn Sink) -> io::Result<()> {
    let mut zip = ZipWriter::new(out);
    let mut add = |name: &str, bytes: &[u8]| {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)
    };
    add(SIGNATURE.0, SIGNATURE.1.as_bytes())?;
    for name in names {
        let unreadable = |error| io::Error::other(format!("{}: {}", store.locate(name), cause(&error)));
        add(&name.to_string_lossy().replace('\\', "/"), &store.read(name, tape::MAX_BYTES).map_err(unreadable)?)?;
    }
    Ok(zip.finish().map(drop)?)
}

/// Adds the tapes that the library does not have, and says how that went. Nothing in the library is replaced.
pub fn load(bytes: &[u8], store: &dyn Store, cartridges: &'static [Cartridge]) -> io::Result<String> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    let mut signature = String::new();
    let _ = zip.by_name(SIGNATURE.0).map(|entry| entry.take(64).read_to_string(&mut signature));
    if !signature.is_empty() && signature.trim() != SIGNATURE.1.trim() {
        return Err(io::Error::other(format!("{} is newer than this beepcade reads", quoted(signature.trim()))));
    }
    if zip.decompressed_size().is_some_and(|bytes| bytes > MAX_UNPACKED as u128) {
        return Err(io::Error::other(format!("it unpacks to more than the limit of {}", size(MAX_UNPACKED))));
    }
    let stored = [stored_tapes(store)?, answers::files(store)?]
        .concat()
        .into_iter()
        .filter_map(|name| store.read(&name, tape::MAX_BYTES).ok());
    let mut known: HashSet<u64> = stored.map(Digest::of).collect();
    let (mut added, mut present, mut damaged) = (0, 0, Vec::new());
    for index in 0..zip.len() {
        let entry = zip.by_index(index)?;
        let (path, length) = (entry.name()?.replace('\\', "/"), entry.size().min(tape::MAX_BYTES as u64 + 1));
        if let Some(name) =
            path.strip_prefix(PRACTICE).and_then(|rest| rest.strip_prefix('/')).filter(|name| answers::is_history(name))
        {
            let mut text = Vec::new();
            if entry.take(answers::MAX_BYTES as u64 + 1).read_to_end(&mut text).is_err()
                || text.len() > answers::MAX_BYTES
            {
                damaged.push(quoted(name));
            } else if known.insert(Digest::of(text.iter().copied())) {
                store.write_new(&Path::new(PRACTICE).join(plain(name, ".txt")), &mut |file| file.write_all(&text))?;
            }
            continue;
        }
        let Some(name) = path.rsplit('/').next().filter(|name| is_tape(name) && !name.starts_with('.')) else {
            continue;
        };
        let mut text = Vec::new();
        if entry.take(length + 1).read_to_end(&mut text).is_err()
            || tape::read(&text, cartridges, Gestures::Skipped).is_err()
        {
            damaged.push(quoted(name));
        } else if known.insert(Digest::of(text.iter().copied())) {
            let home = folder(Path::new(&path).parent().is_some_and(|parent| parent.ends_with(folder(true))));
            store.write_new(&home.join(plain(name, ".tape")), &mut |file| file.write_all(&text))?;
            added += 1;
        } else {
            present += 1;
        }
    }
    let left_out =
        damaged.first().map(|first| format!(" Left out as damaged: {first}, of {}.", counted(damaged.len(), "file")));
    Ok(format!(
        "Added {} to the library, which had {present} of them already.{}",
        counted(added, "tape"),
        left_out.unwrap_or_default()
    ))
}

/// A stranger's name for a file, fit for any file system.
fn plain(name: &str, ending: &str) -> String {
    let stem = name[..name.len() - ending.len()].chars().take(60);
    stem.map(|letter| if letter.is_alphanumeric() || " -_".contains(letter) { letter } else { '_' })
        .chain(ending.chars())
        .collect()
}
