//! A file that is still being written, and leaves nothing behind if the program is stopped.
//!
//! tempfile makes the drafts that have a name, but cannot give an unnamed file one. atomic-write-file can, but always
//! replaces what is there, and leaves a named draft behind after a signal.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use tempfile::{NamedTempFile, TempPath};

use super::{folder_of, rename};
use crate::host::signals::{self, INTERRUPTED, Signal};

static MAY_CATCH_SIGNALS: AtomicBool = AtomicBool::new(false);
static NAMED_DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// From now on a signal removes the drafts that have a name, and ends the program. The window catches signals itself.
pub fn discard_drafts_on_signal() {
    MAY_CATCH_SIGNALS.store(true, Relaxed);
}

pub struct Draft {
    pub file: File,
    /// Only where the system has no unnamed files, which vanish however the program ends.
    name: Option<(TempPath, Listing)>,
}

impl Draft {
    pub fn new(folder: &Path) -> io::Result<Self> {
        unnamed::create(folder).map_or_else(|| Self::named(folder), |file| Ok(Self { file, name: None }))
    }

    fn named(folder: &Path) -> io::Result<Self> {
        let (file, name) = hidden(folder, |path| File::options().read(true).write(true).create_new(true).open(path))?;
        Ok(Self { file, name: Some(name) })
    }

    /// Fails if there is a file of that name.
    pub fn save_as_new(self, path: &Path) -> io::Result<File> {
        match self.name {
            Some((name, _listing)) => name.persist_noclobber(path)?,
            None => unnamed::link(&self.file, path)?,
        }
        Ok(self.file)
    }

    pub fn save_over(self, path: &Path) -> io::Result<File> {
        let (mut name, _listing) = match self.name {
            Some(name) => name,
            // A link cannot replace a file, so the draft has a name for a moment.
            None => hidden(folder_of(path), |name| unnamed::link(&self.file, name))?.1,
        };
        rename(&name, path)?;
        name.disable_cleanup(true);
        Ok(self.file)
    }
}

/// A private file for another program to fill. It goes as a draft does.
pub struct Scratch {
    name: TempPath,
    _listing: Listing,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let (_, (name, _listing)) = listed(|| tempfile::Builder::new().prefix("beepcade-").tempfile())?;
        Ok(Self { name, _listing })
    }

    /// It is absolute, so no program takes it for an option or an address.
    pub fn path(&self) -> &Path {
        &self.name
    }
}

/// A place among the drafts that a signal removes.
struct Listing(PathBuf);

impl Drop for Listing {
    fn drop(&mut self) {
        named_drafts().retain(|path| *path != self.0);
    }
}

fn named_drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    NAMED_DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has `make` make a file under a fresh hidden name.
fn hidden<T>(folder: &Path, make: impl FnMut(&Path) -> io::Result<T>) -> io::Result<(T, (TempPath, Listing))> {
    listed(|| tempfile::Builder::new().prefix(".beepcade-").make_in(folder, make))
}

fn listed<T>(make: impl FnOnce() -> io::Result<NamedTempFile<T>>) -> io::Result<(T, (TempPath, Listing))> {
    static CATCH_SIGNALS: Once = Once::new();
    if MAY_CATCH_SIGNALS.load(Relaxed) {
        CATCH_SIGNALS.call_once(|| signals::catch(&[Signal::Hangup, Signal::Interrupt], discard_and_exit));
    }
    let mut drafts = named_drafts();
    let (made, name) = make()?.into_parts();
    drafts.push(name.to_path_buf());
    let listing = Listing(name.to_path_buf());
    Ok((made, (name, listing)))
}

/// For a program that is about to end. While the result is held, no other thread starts a draft.
pub fn discard_drafts() -> impl Sized {
    let drafts = named_drafts();
    for path in drafts.iter() {
        let _ = fs::remove_file(path);
    }
    drafts
}

fn discard_and_exit() {
    let _held = discard_drafts();
    std::process::exit(INTERRUPTED);
}

#[cfg(target_os = "linux")]
mod unnamed {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    use super::{File, Path, PathBuf, io};

    /// `None` on a file system without such files, or with no `/proc` to link one from.
    pub fn create(folder: &Path) -> Option<File> {
        let file = open(folder, OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC, Mode::from_raw_mode(0o666));
        file.ok().map(File::from).filter(|file| handle(file).exists())
    }

    pub fn link(file: &File, path: &Path) -> io::Result<()> {
        Ok(linkat(CWD, handle(file), CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }

    fn handle(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }
}

#[cfg(not(target_os = "linux"))]
mod unnamed {
    use super::{File, Path, io};

    pub fn create(_: &Path) -> Option<File> {
        None
    }

    pub fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_named_draft_is_saved_or_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let (draft, path) = (|| Draft::named(folder.path()).unwrap(), folder.path().join("out"));
        draft().save_as_new(&path).unwrap();
        assert_eq!(draft().save_as_new(&path).unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        draft().save_over(&path).unwrap();
        drop(draft());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    /// Runs itself again, as the process that gets the signal, and as `nohup` would start that.
    #[test]
    #[cfg(unix)]
    fn a_signal_removes_a_named_draft() {
        use std::process::Command;

        if let Some(folder) = std::env::var_os("DRAFT_FOLDER") {
            discard_drafts_on_signal();
            let _draft = Draft::named(folder.as_ref()).unwrap();
            Command::new("sh").args(["-c", "kill $PPID"]).status().unwrap();
            loop {
                std::thread::park();
            }
        }
        let folder = tempfile::tempdir().unwrap();
        let mut again = Command::new("sh");
        again
            .args(["-c", r#"trap '' HUP; exec "$0" a_signal_removes_a_named_draft"#])
            .arg(std::env::current_exe().unwrap());
        let status = again.env("DRAFT_FOLDER", folder.path()).output().unwrap().status;
        assert_eq!((status.code(), fs::read_dir(&folder).unwrap().count()), (Some(INTERRUPTED), 0));
    }
}
