//! Reading within a limit, and writing so that a crash, a full disk or a second console leaves a file whole.

mod draft;
mod lock;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::time::Duration;

use draft::Draft;
pub use draft::{Scratch, discard_drafts, discard_drafts_on_signal};
pub use lock::try_lock;

use crate::store::Existing;
use crate::text::{printable, size};

/// Refuses a file of more than `limit` bytes without reading it all.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    read_within(file.metadata()?.len(), file, limit)
}

/// `expected` is the length, as far as that is known beforehand.
pub fn read_within(expected: u64, source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let too_large =
        || io::Error::new(ErrorKind::FileTooLarge, String::from(text!("host-file-too-large", limit = size(limit))));
    let mut bytes = Vec::with_capacity((expected <= limit as u64).then_some(expected as usize).ok_or_else(too_large)?);
    source.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
    bytes.shrink_to_fit();
    if bytes.len() > limit { Err(too_large()) } else { Ok(bytes) }
}

/// Has `fill` write a draft beside `path`, and puts that in its place. Gives the file, still open.
pub fn write(path: &Path, existing: Existing, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<File> {
    let old = fs::metadata(path).ok();
    if old.is_some() && existing == Existing::Keep {
        return Err(ErrorKind::AlreadyExists.into());
    }
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe is written to, never replaced.
        let mut file = File::options().write(true).open(path)?;
        return fill(&mut file).map(|()| file);
    }
    // Through a link, so that the link stays one.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut draft = Draft::new(folder_of(path))?;
    fill(&mut draft.file)?;
    if let Some(old) = &old {
        draft.file.set_permissions(old.permissions())?;
    }
    sync(&draft.file)?;
    if old.is_some() {
        return draft.save_over(path);
    }
    let file = draft.save_as_new(path)?;
    sync_name(path);
    Ok(file)
}

/// Replaces any file at `to`.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(|| fs::rename(from, to))?;
    sync_name(to);
    Ok(())
}

/// Makes a folder and those above it, so that they outlast a power cut as the files in them do.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.exists();
    let missing: Vec<&Path> = folder.ancestors().take_while(is_missing).collect();
    fs::create_dir_all(folder)?;
    for made in missing {
        sync_name(made);
    }
    Ok(())
}

/// A name can reach the disk before its file's bytes do, and a power cut then leaves an empty file.
fn sync(file: &File) -> io::Result<()> {
    match file.sync_data() {
        // A file system that cannot sync is no reason to keep no file.
        Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => Ok(()),
        synced => synced,
    }
}

/// A name is part of its folder. Not every system can sync one, and the file is in place by now, so this cannot fail.
fn sync_name(path: &Path) {
    if let Ok(folder) = File::open(folder_of(path)) {
        let _ = folder.sync_all();
    }
}

/// Windows may refuse to touch a file that something else has open, such as another console or a virus scanner, so there
/// a refusal is tried again for half a second.
fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const SHARING_VIOLATION: i32 = 32;
    let retries = if cfg!(windows) { 50 } else { 0 };
    for _ in 0..retries {
        match attempt() {
            Err(error)
                if error.kind() == ErrorKind::PermissionDenied || error.raw_os_error() == Some(SHARING_VIOLATION) =>
            {
                std::thread::sleep(Duration::from_millis(10));
            }
            result => return result,
        }
    }
    attempt()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether a share code or a link stands in the place of a file's name.
pub fn is_code(path: &Path) -> bool {
    let text = path.to_string_lossy();
    let code = text.rsplit('#').next().unwrap_or_default().trim_start();
    code.starts_with(crate::tape::code::PREFIX) && !path.exists()
}

/// A path, safe to show.
pub fn shown(path: &Path) -> String {
    match path.to_string_lossy() {
        _ if is_code(path) => "the code".to_owned(),
        text if crate::room::Link::find(text.as_bytes()).is_some() => "the room's link".to_owned(),
        text => printable(&text),
    }
}
