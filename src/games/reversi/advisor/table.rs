//! The hash table: what earlier searches proved about a position, shared between threads without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::board::Board;
use super::kernel::pages::in_large_pages;
use super::search::Best;

/// What one search found out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub lower: i16,
    pub upper: i16,
    pub depth: u8,
    pub best: u8,
}

impl Entry {
    /// Records a fail-soft result from a search between `alpha` and `beta`.
    #[inline(always)]
    pub fn new(Best { score, square }: Best, alpha: i32, beta: i32, depth: u32) -> Entry {
        Entry {
            lower: if score > alpha { score as i16 } else { i16::MIN },
            upper: if score < beta { score as i16 } else { i16::MAX },
            depth: depth as u8,
            best: square,
        }
    }

    #[inline(always)]
    pub fn as_deep_as(self, depth: u32) -> Option<Entry> {
        (u32::from(self.depth) >= depth).then_some(self)
    }

    /// The score, if the bounds make a search between `alpha` and `beta` needless.
    #[inline(always)]
    pub fn settles(self, alpha: i32, beta: i32) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        if lower >= beta || lower == upper { Some(lower) } else { (upper <= alpha).then_some(upper) }
    }

    /// Keeps the bound that the `newer` search of the same depth did not touch, and with a lower bound its move.
    #[inline(always)]
    fn updated(self, newer: Entry) -> Entry {
        let (lower, upper) = (self.lower.max(newer.lower), self.upper.min(newer.upper));
        let best = if newer.lower >= self.lower { newer.best } else { self.best };
        if self.depth == newer.depth && lower <= upper { Entry { lower, upper, best, ..newer } } else { newer }
    }

    #[inline(always)]
    fn pack(self) -> u64 {
        let (lower, upper) = (u64::from(self.lower as u16), u64::from(self.upper as u16));
        lower | upper << 16 | u64::from(self.depth) << 32 | u64::from(self.best) << 40
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Entry {
        Entry { lower: bits as i16, upper: (bits >> 16) as i16, depth: (bits >> 32) as u8, best: (bits >> 40) as u8 }
    }
}

/// The signature is stored exclusive-ored with the entry, so the halves of two racing writes match no position.
#[derive(Default)]
struct Slot {
    seal: AtomicU64,
    entry: AtomicU64,
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
pub struct Bucket([Slot; 4]);

pub struct Table(Box<[Bucket]>);

impl Table {
    /// A table of 2^`bits` entries, of 16 bytes each.
    pub fn new(bits: u32) -> Table {
        Table(in_large_pages(1 << bits.saturating_sub(2), Bucket::default))
    }

    #[inline(always)]
    pub fn place(&self, board: Board) -> Place<'_> {
        let own = scramble(board.own ^ 0x243f_6a88_85a3_08d3, 0x9e37_79b9_7f4a_7c15);
        let other = scramble(board.other ^ 0x1319_8a2e_0370_7344, 0xd1b5_4a32_d192_ed03);
        // The bucket and the signature mix the halves differently, so neither wastes the other's bits.
        let bucket = (own.wrapping_add(other) >> 32) as usize & (self.0.len() - 1);
        Place { bucket: &self.0[bucket], signature: own ^ other.rotate_left(29) }
    }
}

/// The two halves of the whole product, folded together.
#[cfg(not(target_arch = "wasm32"))]
#[inline(always)]
fn scramble(bits: u64, odd: u64) -> u64 {
    let product = u128::from(bits) * u128::from(odd);
    product as u64 ^ (product >> 64) as u64
}

/// The same by long multiplication, since WebAssembly would call a routine for the upper half.
#[cfg(target_arch = "wasm32")]
#[inline(always)]
fn scramble(bits: u64, odd: u64) -> u64 {
    let [(a, b), (c, d)] = [bits, odd].map(|factor| (factor >> 32, factor & 0xffff_ffff));
    let middle = a * d + ((b * d) >> 32);
    let carry = b * c + (middle & 0xffff_ffff);
    bits.wrapping_mul(odd) ^ (a * c + (middle >> 32) + (carry >> 32))
}

/// Where one position belongs in a table.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub bucket: &'a Bucket,
    signature: u64,
}

impl Place<'_> {
    #[inline(always)]
    pub fn read(self) -> Option<Entry> {
        self.bucket.0.iter().find_map(|slot| self.entry_in(slot))
    }

    /// Updates the position's entry, or else replaces the shallowest, which is the cheapest to work out again.
    #[inline(always)]
    pub fn write(self, entry: Entry) {
        let slots = &self.bucket.0;
        let known = slots.iter().find_map(|slot| Some((slot, self.entry_in(slot)?.updated(entry))));
        let (slot, entry) = known.unwrap_or_else(|| {
            let depth = |slot: &Slot| Entry::unpack(slot.entry.load(Relaxed)).depth;
            let shallower = |a, b| if depth(a) <= depth(b) { a } else { b };
            (shallower(shallower(&slots[0], &slots[1]), shallower(&slots[2], &slots[3])), entry)
        });
        slot.seal.store(self.signature ^ entry.pack(), Relaxed);
        slot.entry.store(entry.pack(), Relaxed);
    }

    #[inline(always)]
    fn entry_in(self, slot: &Slot) -> Option<Entry> {
        let bits = slot.entry.load(Relaxed);
        (slot.seal.load(Relaxed) ^ bits == self.signature).then(|| Entry::unpack(bits))
    }
}
