//! The store as files in the platform's usual folders.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, UNIX_EPOCH};

use super::files;
use crate::console::Digest;
use crate::store::{CACHE, Existing, Fill, Lock, SETTINGS, SPARE, Stamp, Store, Summaries};
use crate::text::is_garbled;

/// No folder is made until there is something to put in it.
pub struct Disk {
    config: PathBuf,
    data: PathBuf,
    cache: PathBuf,
    /// Among the temporary files, which are often on another disk or on none.
    spare: PathBuf,
    /// A pipe or a device that `--record` names. It stays open, or its reader would take the first write for the end.
    stream: OnceLock<(PathBuf, File)>,
    summaries: Mutex<Option<Summaries>>,
}

impl Disk {
    /// `$BEEPCADE_HOME` if it is set, and otherwise the platform's usual folders.
    pub fn find() -> Self {
        let root = std::env::var_os("BEEPCADE_HOME").filter(|root| !root.is_empty());
        match directories::ProjectDirs::from("", "", "beepcade").filter(|_| root.is_none()) {
            Some(usual) => Self::spread(usual.config_dir(), usual.data_dir(), usual.cache_dir()),
            None => Self::under(Path::new(&root.unwrap_or(".beepcade".into()))),
        }
    }

    pub fn under(root: &Path) -> Self {
        Self::spread(root, root, &root.join(CACHE))
    }

    fn spread(config: &Path, data: &Path, cache: &Path) -> Self {
        let owner = Digest::of(std::path::absolute(data).unwrap_or_default().into_os_string().into_encoded_bytes());
        let spare = std::env::temp_dir().join(format!("beepcade-{owner:016x}"));
        let (stream, summaries) = Default::default();
        Self { config: config.into(), data: data.into(), cache: cache.into(), spare, stream, summaries }
    }

    pub fn path(&self, name: &Path) -> PathBuf {
        match name.strip_prefix(CACHE) {
            Ok(name) => self.cache.join(name),
            Err(_) if name == Path::new(SETTINGS) => self.config.join(name),
            Err(_) => name.strip_prefix(SPARE).map_or_else(|_| self.data.join(name), |name| self.spare.join(name)),
        }
    }

    fn path_to_make(&self, name: &Path) -> io::Result<PathBuf> {
        let path = self.path(name);
        if name.starts_with(SPARE) {
            return make_private(&self.spare).map(|()| path);
        }
        // A file in a folder's place is no reason to try another name.
        files::make_folder(files::folder_of(&path)).map(|()| path).map_err(io::Error::other)
    }
}

/// Other users can make folders among the temporary files too, so one that they could write to is refused.
#[cfg(unix)]
fn make_private(folder: &Path) -> io::Result<()> {
    use std::os::unix::fs::{DirBuilderExt, PermissionsExt};

    fs::DirBuilder::new().recursive(true).mode(0o700).create(folder).map_err(io::Error::other)?;
    let about = fs::symlink_metadata(folder)?;
    if about.is_dir() && about.permissions().mode() & 0o077 == 0 {
        Ok(())
    } else {
        Err(ErrorKind::PermissionDenied.into())
    }
}

#[cfg(not(unix))]
fn make_private(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder).map_err(io::Error::other)
}

fn stamp_of(about: &fs::Metadata) -> Option<Stamp> {
    let modified = about.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
    about.is_file().then_some(Stamp { size: about.len(), modified: modified.as_nanos() as u64 })
}

/// A name that is not UTF-8 is listed all the same, so that it is named wherever it is left out.
fn name_of(entry: &fs::DirEntry) -> String {
    entry.file_name().to_string_lossy().into_owned()
}

/// Why a file that was listed so cannot be opened.
fn misnamed(name: &Path) -> Option<io::Error> {
    name.to_str().is_some_and(is_garbled).then(|| io::Error::other(phrase!("host-its-name-is-not").as_str()))
}

impl Store for Disk {
    fn read(&self, name: &Path, limit: usize) -> io::Result<Vec<u8>> {
        files::read(&self.path(name), limit).map_err(|error| misnamed(name).unwrap_or(error))
    }

    fn stamp(&self, name: &Path) -> io::Result<Stamp> {
        Ok(stamp_of(&fs::metadata(self.path(name))?).unwrap_or_default())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(String, Stamp)>> {
        if folder == Path::new(SPARE) && self.spare.exists() {
            make_private(&self.spare)?;
        }
        let entries = match fs::read_dir(self.path(folder)) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return misnamed(folder).map_or(Ok(Vec::new()), Err);
            }
            entries => entries?,
        };
        let describe = |entry: fs::DirEntry| {
            let about = entry.metadata().ok().filter(|about| !about.is_symlink());
            Some((name_of(&entry), stamp_of(&about.or_else(|| entry.path().metadata().ok())?)?))
        };
        Ok(entries.flatten().filter_map(describe).collect())
    }

    fn folders(&self, folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
        entries.filter(|entry| entry.path().is_dir()).map(|entry| name_of(&entry)).collect()
    }

    fn write(&self, name: &Path, existing: Existing, fill: Fill) -> io::Result<()> {
        let file = files::write(&self.path_to_make(name)?, existing, |file| fill(file))?;
        if !file.metadata()?.is_file() {
            self.stream.get_or_init(|| (name.to_owned(), file));
        }
        Ok(())
    }

    fn append(&self, name: &Path, length: usize, bytes: &[u8]) -> io::Result<()> {
        if let Some(mut stream) = self.stream.get().filter(|(known, _)| known == name).map(|(_, stream)| stream) {
            return stream.write_all(bytes);
        }
        let mut file = File::options().append(true).open(self.path(name))?;
        if file.metadata()?.len() == length as u64 { file.write_all(bytes) } else { Err(ErrorKind::InvalidData.into()) }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let to = self.path_to_make(to)?;
        if to.exists() { Err(ErrorKind::AlreadyExists.into()) } else { files::rename(&self.path(from), &to) }
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        fs::remove_file(self.path(name))
    }

    fn lock(&self, name: &Path) -> Option<Lock> {
        let name = Path::new(CACHE).join("locks").join(name.file_name().unwrap_or_default());
        // A console that is saving its settings, or quitting, lets go in a moment.
        for _ in 0..20 {
            match self.path_to_make(&name).and_then(|path| files::try_lock(&path)) {
                Ok(None) => std::thread::sleep(Duration::from_millis(10)),
                Ok(lock) => return lock,
                // A file system without room or without locks is no reason to keep no tape.
                Err(_) => return Some(Box::new(())),
            }
        }
        None
    }

    fn locate(&self, name: &Path) -> String {
        files::shown(&self.path(name))
    }

    fn summaries(&self) -> MutexGuard<'_, Option<Summaries>> {
        self.summaries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As another console does that reads its library, or a virus scanner.
    #[test]
    fn a_tape_is_replaced_while_something_reads_it_for_a_moment() {
        let folder = tempfile::tempdir().unwrap();
        let (disk, name) = (Disk::under(folder.path()), Path::new("tapes/a.tape"));
        disk.write(name, Existing::Keep, &mut |file| file.write_all(b"old")).unwrap();
        let reader = File::open(disk.path(name)).unwrap();
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(150));
            drop(reader);
        });
        disk.write(name, Existing::Replace, &mut |file| file.write_all(b"new")).unwrap();
        disk.append(name, 3, b"er").unwrap();
        assert_eq!(disk.read(name, 9).unwrap(), b"newer");
        assert_eq!(disk.list(Path::new("tapes")).unwrap().len(), 1);
    }
}
