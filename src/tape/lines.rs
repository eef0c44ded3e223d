//! The lines of a tape after its header, kept compactly: an hour of play can be a few hundred thousand.

use std::fmt::{self, Display, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumDiscriminants)]
#[strum_discriminants(name(Kind), vis(pub(self)), derive(strum::FromRepr))]
pub enum Entry<'a> {
    /// In lower case, with single blanks.
    Move(&'a str),
    /// Without its `~`.
    Gesture(&'a str),
    Assist(&'a str),
    Check(u64),
    End,
    /// A run of comment lines, without its first `#`. It is kept so that continuing a tape loses nothing that a
    /// person wrote.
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

/// The words of a tape at its limit, even with every byte mended to three, end below 2 to this power.
const END_BITS: u32 = 29;

#[derive(Clone, Copy, Debug)]
struct Packed {
    frame: u32,
    number: u32,
    kind_and_end: u32,
}

impl Packed {
    fn is(self, kind: Kind) -> bool {
        self.kind_and_end >> END_BITS == kind as u32
    }

    fn kind(self) -> Kind {
        Kind::from_repr((self.kind_and_end >> END_BITS) as usize).unwrap_or(Kind::Comment)
    }

    /// Where its words end in the shared text; they start where the previous line's end.
    fn end(self) -> usize {
        (self.kind_and_end % (1 << END_BITS)) as usize
    }
}

/// Room to add to a full buffer. Doubling could leave a large tape with as much again unused.
fn growth(length: usize) -> usize {
    if length < 1 << 16 { length.max(64) } else { length / 16 }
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
            Entry::Comment(text) if self.packed.last().is_some_and(|last| last.is(Kind::Comment)) => {
                return self.continue_comment(text);
            }
            Entry::Move(text) | Entry::Gesture(text) | Entry::Assist(text) | Entry::Comment(text) => {
                self.room_for(text.len()).push_str(text);
            }
            Entry::Check(digest) => _ = write!(self.room_for(16), "{digest:016x}"),
            Entry::End => {}
        }
        if self.packed.len() == self.packed.capacity() {
            self.packed.reserve_exact(growth(self.packed.len()));
        }
        let kind_and_end = (Kind::from(line.entry) as u32) << END_BITS | self.text.len() as u32;
        self.packed.push(Packed { frame: line.frame, number: line.number, kind_and_end });
    }

    /// A line of its own would be six times the size of the shortest comment.
    fn continue_comment(&mut self, text: &str) {
        let added = "\n#".len() + text.len();
        self.room_for(added).extend(["\n#", text]);
        if let Some(last) = self.packed.last_mut() {
            last.kind_and_end += added as u32;
        }
    }

    #[inline]
    fn room_for(&mut self, bytes: usize) -> &mut String {
        if self.text.capacity() - self.text.len() < bytes {
            self.text.reserve_exact(bytes + growth(self.text.len()));
        }
        &mut self.text
    }

    pub fn count(&self) -> usize {
        self.packed.len()
    }

    /// The frame of line `index`, which is cheaper to learn than the whole line.
    #[inline]
    pub fn frame(&self, index: usize) -> Option<u32> {
        self.packed.get(index).map(|packed| packed.frame)
    }

    pub fn first_assist(&self) -> Option<&str> {
        self.packed.iter().position(|packed| packed.is(Kind::Assist)).map(|index| self.words(index))
    }

    pub fn last_frame(&self) -> u32 {
        self.packed.last().map_or(0, |packed| packed.frame)
    }

    /// How many lines come before `frame`.
    pub fn before(&self, frame: u32) -> usize {
        self.packed.partition_point(|packed| packed.frame < frame)
    }

    pub fn line(&self, index: usize) -> Line<'_> {
        let packed @ Packed { frame, number, .. } = self.packed[index];
        let words = self.words(index);
        let entry = match packed.kind() {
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
        &self.text[self.text_before(index)..self.packed[index].end()]
    }

    fn text_before(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |previous| self.packed[previous].end())
    }
}

impl<'a> FromIterator<Line<'a>> for Lines {
    fn from_iter<I: IntoIterator<Item = Line<'a>>>(source: I) -> Self {
        let mut lines = Self::default();
        for line in source {
            lines.push(line);
        }
        lines
    }
}
