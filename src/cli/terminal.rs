//! Output to a terminal, which would obey the escape codes in a stranger's text.

use std::io::{self, Write};

use crate::text::{mended, printable};

/// Spells out every control character but tabs and line ends.
pub struct Terminal<W: Write> {
    out: W,
    /// A line is held back until it is whole, since a write may end in the middle of a letter.
    line: Vec<u8>,
}

impl<W: Write> Terminal<W> {
    pub fn new(out: W) -> Self {
        Self { out, line: Vec::new() }
    }

    fn show_line(&mut self) -> io::Result<()> {
        let line = std::mem::take(&mut self.line);
        let cells: Vec<String> = mended(&line).split('\t').map(printable).collect();
        self.out.write_all(cells.join("\t").as_bytes())
    }
}

impl<W: Write> Write for Terminal<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let Some(end) = memchr::memchr(b'\n', bytes) else { return self.line.write(bytes) };
        self.line.extend(&bytes[..end]);
        self.show_line()?;
        self.out.write_all(b"\n")?;
        Ok(end + 1)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.show_line()?;
        self.out.flush()
    }
}

impl<W: Write> Drop for Terminal<W> {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}
