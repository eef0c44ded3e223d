//! Packs a backup.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{DEEPEST, MAX_BYTES, MAX_UNPACKED, SIGNATURE, SIGNATURE_FILE, VERSION, is_litter};
use crate::console::Arrange;
use crate::store::{BOOKMARKS, PRACTICE, SETTINGS, SLOTS, SPARE, Sink, Store, TAPES, cause};
use crate::tape;
use crate::text::size;

/// Every file of the player's. A folder that cannot be listed is named among the `problems`.
pub(super) fn all_files(store: &dyn Store, problems: &mut Vec<String>) -> Vec<PathBuf> {
    let (mut files, mut folders) = (Vec::new(), [SPARE, BOOKMARKS, SLOTS, PRACTICE, TAPES].map(PathBuf::from).to_vec());
    while let Some(folder) = folders.pop() {
        let listed = if folder.iter().count() < DEEPEST {
            store.list(&folder)
        } else {
            Err(io::Error::other(phrase!("store-backup-too-deep").as_str()))
        };
        match listed {
            Ok(listed) => {
                files.extend(listed.iter().filter(|(name, _)| !is_litter(name)).map(|(name, _)| folder.join(name)));
                folders.extend(
                    store.folders(&folder).iter().filter(|name| !is_litter(name)).map(|name| folder.join(name)),
                );
            }
            Err(error) => problems.push(store.blame(&folder, &cause(&error))),
        }
    }
    if !store.stamp(Path::new(SETTINGS)).is_err_and(|error| error.kind() == ErrorKind::NotFound) {
        files.push(SETTINGS.into());
    }
    files.arrange_by(Ord::cmp);
    files
}

/// Gives what it has had to leave out, each with its cause.
pub fn save(store: &dyn Store, out: &mut dyn Sink) -> io::Result<Vec<String>> {
    let mut left_out = Vec::new();
    let files = all_files(store, &mut left_out);
    left_out.extend(save_some(&files, store, out)?);
    Ok(left_out)
}

/// Fails rather than write a file that is too large to be loaded.
pub fn save_some(names: &[PathBuf], store: &dyn Store, out: &mut dyn Sink) -> io::Result<Vec<String>> {
    let (mut zip, mut left_out) = (ZipWriter::new(out), Vec::new());
    let signature = format!("{SIGNATURE} {VERSION}\n");
    zip.start_file(SIGNATURE_FILE, SimpleFileOptions::default())?;
    zip.write_all(signature.as_bytes())?;
    let mut unpacked = signature.len();
    for name in names {
        match store.read(name, tape::MAX_BYTES) {
            Ok(bytes) => {
                zip.start_file(name.to_string_lossy().replace('\\', "/"), SimpleFileOptions::default())?;
                zip.write_all(&bytes)?;
                unpacked = unpacked.saturating_add(bytes.len());
            }
            Err(error) => left_out.push(store.blame(name, &cause(&error))),
        }
    }
    if zip.finish()?.stream_position()? > MAX_BYTES as u64 || unpacked > MAX_UNPACKED {
        let (packed, unpacked) = (size(MAX_BYTES), size(MAX_UNPACKED));
        return Err(io::Error::other(text!("store-backup-too-large", packed, unpacked).to_string()));
    }
    Ok(left_out)
}
