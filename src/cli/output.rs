//! A file that a command makes.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Seek, Write};
use std::path::Path;

use crate::cli::outlet::{Outlet, is_closed_pipe};
use crate::cli::terminal::Terminal;
use crate::cli::tool::Failure;
use crate::host::files;
use crate::store::{Existing, cause};

#[derive(clap::Args, Clone, Copy)]
pub struct Overwrite {
    /// Overwrite files that are there
    #[arg(long)]
    force: bool,
}

impl Overwrite {
    pub fn existing(self) -> Existing {
        if self.force { Existing::Replace } else { Existing::Keep }
    }

    /// Fails now where writing would fail later, before any work is spent.
    pub fn check(self, path: &Path) -> Result<(), Failure> {
        match path {
            _ if path.is_dir() => Err(Failure::in_file(path, "is a folder")),
            _ if !self.force && path.symlink_metadata().is_ok() => {
                Err(unwritable(path, &ErrorKind::AlreadyExists.into()))
            }
            _ if !files::folder_of(path).is_dir() => Err(Failure::in_file(path, "its folder does not exist")),
            _ => Ok(()),
        }
    }

    /// Has `fill` write the file, whole or not at all. `-` is standard output, `out`.
    /// A closed pipe is no failure, and must not hide one that the command has still to tell of.
    pub fn write(
        self,
        path: &Path,
        out: &mut dyn Write,
        fill: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> Result<(), Failure> {
        if path == Path::new("-") {
            return Ok(stream(fill, &mut Outlet::new(out))?);
        }
        self.check(path)?;
        files::discard_drafts_on_signal();
        let fill_safely =
            |file: &mut File| if file.is_terminal() { stream(fill, &mut Terminal::new(file)) } else { fill(file) };
        match files::write(path, self.existing(), fill_safely) {
            Err(error) if !is_closed_pipe(&error) => Err(unwritable(path, &error)),
            _ => Ok(()),
        }
    }
}

/// Goes through a temporary file: a WAV's header is written last, which a pipe does not allow.
fn stream(fill: impl FnOnce(&mut File) -> io::Result<()>, out: &mut dyn Write) -> io::Result<()> {
    let mut draft = tempfile::tempfile()?;
    fill(&mut draft)?;
    draft.rewind()?;
    io::copy(&mut draft, out).map(drop)
}

pub fn unwritable(path: &Path, error: &io::Error) -> Failure {
    match error.kind() {
        ErrorKind::AlreadyExists => Failure::in_file(path, "already exists; give --force to overwrite it"),
        _ => Failure::in_file(path, format!("cannot be written: {}", cause(error))),
    }
}
