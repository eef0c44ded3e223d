//! FNV-1a 64, which unlike the standard hasher gives the same value on every platform and in every version.

#[derive(Clone, Copy, Debug)]
pub struct Digest(u64);

impl Default for Digest {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Digest {
    pub fn of(bytes: impl IntoIterator<Item = u8>) -> u64 {
        let mut digest = Self::default();
        digest.bytes(bytes);
        digest.finish()
    }

    pub fn byte(&mut self, byte: u8) {
        self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    }

    pub fn bytes(&mut self, bytes: impl IntoIterator<Item = u8>) {
        for byte in bytes {
            self.byte(byte);
        }
    }

    /// Four bytes, little-endian.
    pub fn number(&mut self, number: u32) {
        self.bytes(number.to_le_bytes());
    }

    pub fn finish(self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_test_vector() {
        let mut digest = Digest::default();
        digest.bytes(*b"foobar");
        assert_eq!(digest.finish(), 0x8594_4171_f739_67e8);
    }
}
