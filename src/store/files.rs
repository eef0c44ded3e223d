//! Writing files so that a crash, a full disk or a second console leaves either the old one or the new one whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::console::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// A file of that name is an error.
    Keep,
    Replace,
}

/// Has `fill` write a temporary file beside `path`, and renames that into place. Gives the file, still open.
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
    let create = |path: &Path| File::options().read(true).write(true).create_new(true).open(path);
    let mut draft = tempfile::Builder::new().prefix(".beepcade-").make_in(folder_of(path), create)?;
    fill(draft.as_file_mut())?;
    let Some(old) = old else { return Ok(draft.persist_noclobber(path)?) };
    draft.as_file().set_permissions(old.permissions())?;
    draft.as_file().sync_data()?;
    Ok(draft.persist(path)?)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes a new file in `folder`, named for the time and `subject`.
pub fn write_new(
    folder: &Path,
    subject: &str,
    extension: &str,
    mut fill: impl FnMut(&mut File) -> io::Result<()>,
) -> io::Result<(PathBuf, File)> {
    fs::create_dir_all(folder)?;
    let stem = format!("{}-{subject}", jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S"));
    for copy in 1..10_000 {
        let path =
            folder.join(if copy == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{copy}.{extension}") });
        match write(&path, Existing::Keep, &mut fill) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            written => return written.map(|file| (path, file)),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// A path, safe to show.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// An error's cause, without its number or the name of a temporary file.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("old");
        fs::write(&path, "old").unwrap();
        assert!(write(&path, Existing::Keep, |file| file.write_all(b"new")).is_err());
        assert!(
            write(&path, Existing::Replace, |file| file.write_all(b"n").and(Err(ErrorKind::StorageFull.into())))
                .is_err()
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn files_made_in_one_second_get_names_of_their_own() {
        let folder = tempfile::tempdir().unwrap();
        for _ in 0..5 {
            write_new(folder.path(), "snake", "tape", |_| Ok(())).unwrap();
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 5);
    }
}
