//! A set of keys, built for the solver's inner loop: one multiplication and, nearly always, one cache line.

const TAG_BITS: u32 = 7;

/// Keys of 57 bits, each with any number of tags of 7 bits, kept by open addressing. All the tags of a key lie close
/// together, so they can be searched at the price of one look-up.
pub struct Seen {
    /// Key and tag, inverted so that an empty slot is zero and fresh memory needs no filling.
    slots: Vec<u64>,
    len: usize,
}

impl Default for Seen {
    fn default() -> Self {
        Self { slots: vec![0; 1024], len: 0 }
    }
}

impl Seen {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn contains(&self, key: u64) -> bool {
        self.has_tag(key, |_| true)
    }

    /// Whether `key` is here with a tag that passes the test.
    pub fn has_tag(&self, key: u64, passes: impl Fn(u8) -> bool) -> bool {
        let mut slot = self.first_slot(key);
        while self.slots[slot] != 0 {
            let entry = !self.slots[slot];
            if entry >> TAG_BITS == key && passes(entry as u8 % (1 << TAG_BITS)) {
                return true;
            }
            slot = self.next_slot(slot);
        }
        false
    }

    /// Adds a key that needs no tag, and says whether it is new.
    pub fn insert(&mut self, key: u64) -> bool {
        let is_new = !self.contains(key);
        if is_new {
            self.add(key, 0);
        }
        is_new
    }

    pub fn add(&mut self, key: u64, tag: u8) {
        self.place(key << TAG_BITS | u64::from(tag));
        self.len += 1;
        if 8 * self.len > 5 * self.slots.len() {
            self.grow();
        }
    }

    fn first_slot(&self, key: u64) -> usize {
        let hash = (key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash >> (u64::BITS - self.slots.len().trailing_zeros())) as usize
    }

    fn next_slot(&self, slot: usize) -> usize {
        (slot + 1) & (self.slots.len() - 1)
    }

    fn place(&mut self, entry: u64) {
        let mut slot = self.first_slot(entry >> TAG_BITS);
        while self.slots[slot] != 0 {
            slot = self.next_slot(slot);
        }
        self.slots[slot] = !entry;
    }

    #[cold]
    fn grow(&mut self) {
        let doubled = vec![0; 2 * self.slots.len()];
        for inverted in std::mem::replace(&mut self.slots, doubled).into_iter().filter(|&slot| slot != 0) {
            self.place(!inverted);
        }
    }
}
