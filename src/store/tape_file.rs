//! A file that follows a game as it is played. It is locked for as long as it does.

use std::fmt::Write as _;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::files::{self, Existing};
use crate::tape::{Recorder, Tape};

pub struct TapeFile {
    place: Place,
    /// Holds the lock.
    file: Option<File>,
    /// The edition and the number of lines that the file is known to hold.
    written: Option<(u32, usize)>,
}

enum Place {
    /// A new file in this folder.
    Within(PathBuf),
    At(PathBuf, Existing),
}

impl TapeFile {
    /// Nothing is written until [`Self::follow`].
    pub fn within(folder: &Path) -> Self {
        Self { place: Place::Within(folder.to_owned()), file: None, written: None }
    }

    pub fn at(path: &Path, existing: Existing) -> Self {
        Self { place: Place::At(path.to_owned(), existing), file: None, written: None }
    }

    /// Takes hold of a stored tape, unless another console has it.
    pub fn claim(path: &Path) -> io::Result<Self> {
        let in_use = || io::Error::other("it is being played in another console");
        let file = File::open(path)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(in_use());
        }
        // Its holder may have put a new file in its place since it was opened.
        let stamp = |about: fs::Metadata| (about.len(), about.modified().ok());
        if stamp(file.metadata()?) != stamp(fs::metadata(path)?) {
            return Err(in_use());
        }
        Ok(Self { place: Place::At(path.to_owned(), Existing::Replace), file: Some(file), written: None })
    }

    /// The file, or the folder that it will be in.
    pub fn path(&self) -> &Path {
        let (Place::Within(path) | Place::At(path, _)) = &self.place;
        path
    }

    pub fn exists(&self) -> bool {
        self.file.is_some()
    }

    /// Appends the new lines, or writes the file anew if some were taken away or a write has failed.
    pub fn follow(&mut self, recorder: &Recorder) -> io::Result<()> {
        let lines = &recorder.tape().lines;
        match (self.written.take(), &mut self.file) {
            (Some((edition, count)), Some(file)) if edition == recorder.edition() => {
                let mut text = String::new();
                lines
                    .range(count..lines.count())
                    .try_for_each(|line| writeln!(text, "{line}"))
                    .map_err(io::Error::other)?;
                file.write_all(text.as_bytes())?;
            }
            _ => self.rewrite(recorder.tape())?,
        }
        self.written = Some((recorder.edition(), lines.count()));
        Ok(())
    }

    fn rewrite(&mut self, tape: &Tape) -> io::Result<()> {
        let text = tape.to_string();
        let fill = |file: &mut File| {
            // A file system without locks is no reason to keep no tape.
            let _ = file.try_lock();
            file.write_all(text.as_bytes())
        };
        let (path, file) = match &self.place {
            Place::Within(folder) => files::write_new(folder, tape.header.cartridge.manifest.name, "tape", fill)?,
            Place::At(path, existing) => (path.clone(), files::write(path, *existing, fill)?),
        };
        (self.place, self.file) = (Place::At(path, Existing::Replace), Some(file));
        Ok(())
    }

    pub fn delete(&self) -> io::Result<()> {
        if self.exists() { fs::remove_file(self.path()) } else { Ok(()) }
    }
}

impl Drop for TapeFile {
    // Closing is not enough: a child process that another thread is just starting shares the lock for a moment.
    fn drop(&mut self) {
        let _ = self.file.as_ref().map(File::unlock);
    }
}
