//! The lines of a tape after its header, kept compactly: an hour of play can be a few hundred thousand.

use std::fmt::{self, Display, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumDiscriminants)]
#[strum_discriminants(name(Kind), vis(pub(self)))]
pub enum Entry<'a> {
    /// In lower case, with single blanks.
    Move(&'a str),
    /// Without its `~`.
    Gesture(&'a str),
    Assist(&'a str),
    Check(u64),
    End,
    /// Without its `#`. It is kept so that continuing a tape loses nothing that a person wrote.
    Comment(&'a str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    pub frame: u32,
    /// Its place in the file that it was read from, or 0.
    pub number: u32,
    pub entry: Entry<'a>,
}

impl Display for Line<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let frame = self.frame;
        match self.entry {
            Entry::Move(text) => write!(out, "{frame} {text}"),
            Entry::Gesture(text) => write!(out, "{frame} ~{text}"),
            Entry::Assist(kind) => write!(out, "{frame} assist {kind}"),
            Entry::Check(digest) => write!(out, "{frame} check {digest:016x}"),
            Entry::End => write!(out, "{frame} end"),
            Entry::Comment(text) => write!(out, "#{text}"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Packed {
    frame: u32,
    number: u32,
    /// Where its words end in the shared text; they start where the previous line's end.
    end: u32,
    kind: Kind,
}

#[derive(Clone, Debug, Default)]
pub struct Lines {
    packed: Vec<Packed>,
    text: String,
}

impl Lines {
    #[inline]
    pub fn push(&mut self, line: Line) {
        match line.entry {
            Entry::Move(text) | Entry::Gesture(text) | Entry::Assist(text) | Entry::Comment(text) => self.text += text,
            Entry::Check(digest) => _ = write!(self.text, "{digest:016x}"),
            Entry::End => {}
        }
        let kind = line.entry.into();
        self.packed.push(Packed { frame: line.frame, number: line.number, end: self.text.len() as u32, kind });
    }

    pub fn count(&self) -> usize {
        self.packed.len()
    }

    /// The frame of line `index`, which is cheaper to learn than the whole line.
    #[inline]
    pub fn frame(&self, index: usize) -> Option<u32> {
        self.packed.get(index).map(|packed| packed.frame)
    }

    #[inline]
    pub fn is_gesture(&self, index: usize) -> bool {
        matches!(self.packed[index].kind, Kind::Gesture)
    }

    pub fn first_assist(&self) -> Option<&str> {
        self.packed.iter().position(|packed| packed.kind == Kind::Assist).map(|index| self.words(index))
    }

    pub fn last_frame(&self) -> u32 {
        self.packed.last().map_or(0, |packed| packed.frame)
    }

    /// How many lines come before `frame`.
    pub fn before(&self, frame: u32) -> usize {
        self.packed.partition_point(|packed| packed.frame < frame)
    }

    pub fn line(&self, index: usize) -> Line<'_> {
        let Packed { frame, number, kind, .. } = self.packed[index];
        let words = self.words(index);
        let entry = match kind {
            Kind::Move => Entry::Move(words),
            Kind::Gesture => Entry::Gesture(words),
            Kind::Assist => Entry::Assist(words),
            Kind::Check => Entry::Check(u64::from_str_radix(words, 16).unwrap_or_default()),
            Kind::End => Entry::End,
            Kind::Comment => Entry::Comment(words),
        };
        Line { frame, number, entry }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Line<'_>> {
        self.range(0..self.count())
    }

    pub fn range(&self, indices: std::ops::Range<usize>) -> impl DoubleEndedIterator<Item = Line<'_>> {
        indices.map(|index| self.line(index))
    }

    /// Keeps the first `count` lines.
    pub fn truncate(&mut self, count: usize) {
        self.packed.truncate(count);
        self.text.truncate(self.text_before(self.count()));
    }

    /// No fewer than the bytes that the lines take in a file.
    pub fn bytes_at_most(&self) -> usize {
        self.text.len() + self.count() * "5183999 assist \n".len()
    }

    fn words(&self, index: usize) -> &str {
        &self.text[self.text_before(index)..self.packed[index].end as usize]
    }

    fn text_before(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |previous| self.packed[previous].end as usize)
    }
}

impl<'a> FromIterator<Line<'a>> for Lines {
    fn from_iter<I: IntoIterator<Item = Line<'a>>>(source: I) -> Self {
        let mut lines = Self::default();
        source.into_iter().for_each(|line| lines.push(line));
        lines
    }
}
