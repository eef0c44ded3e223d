//! A cursor in a binary file. Numbers are big-endian.

use super::Fault;

pub struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Fault> {
        self.0.split_off(..count).ok_or(Fault::CutShort)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        self.take(N)?.try_into().map_err(|_| Fault::CutShort)
    }

    pub fn byte(&mut self) -> Result<u8, Fault> {
        Ok(self.take(1)?[0])
    }

    /// Of up to four bytes.
    pub fn number(&mut self, width: usize) -> Result<u32, Fault> {
        Ok(self.take(width)?.iter().fold(0, |number, &byte| number << 8 | u32::from(byte)))
    }

    pub fn signed(&mut self) -> Result<i32, Fault> {
        Ok(i16::from_be_bytes(self.array()?).into())
    }

    /// What follows its own length, a number of this width.
    pub fn counted(&mut self, width: usize) -> Result<&'a [u8], Fault> {
        let length = self.number(width)?;
        self.take(length as usize)
    }

    /// All before `end`, which is passed too.
    pub fn until(&mut self, end: &[u8]) -> Result<&'a [u8], Fault> {
        let before = self.take(memchr::memmem::find(self.0, end).ok_or(Fault::CutShort)?)?;
        self.take(end.len()).map(|_| before)
    }

    /// `count` pairs of bytes, each counted from `first`.
    pub fn places(
        &mut self,
        count: u32,
        first: usize,
    ) -> Result<impl Iterator<Item = (usize, usize)> + use<'a>, Fault> {
        let from_zero = move |byte: u8| usize::from(byte).wrapping_sub(first);
        Ok(self.take(2 * count as usize)?.chunks(2).map(move |pair| (from_zero(pair[0]), from_zero(pair[1]))))
    }
}
