//! Standard output for a command whose exit status is not known until it has finished.

use std::error::Error;
use std::io::{self, ErrorKind, Write};

/// Drops what is written once the pipe has closed, so that the command can go on to find its status.
pub struct Outlet<'a> {
    out: &'a mut dyn Write,
    is_closed: bool,
}

impl<'a> Outlet<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self { out, is_closed: false }
    }

    /// Nobody reads any more, so work that cannot change the status may be left out.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    fn pass<T>(&mut self, dropped: T, act: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        if !self.is_closed {
            match act(self.out) {
                Err(error) if is_closed_pipe(&error) => self.is_closed = true,
                result => return result,
            }
        }
        Ok(dropped)
    }
}

impl Write for Outlet<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pass(bytes.len(), |out| out.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.pass((), |out| out.flush())
    }
}

/// Also where an encoder has wrapped the error in its own.
pub fn is_closed_pipe(error: &io::Error) -> bool {
    let mut causes = std::iter::successors(Some(error as &dyn Error), |&error| error.source());
    causes.any(|cause| cause.downcast_ref::<io::Error>().is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe))
}
