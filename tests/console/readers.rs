//! The readers against damaged files. `tests/fuzz` does the same for longer, guided by coverage.

use beepcade::internals::console::Rng;

use crate::support::readers::READERS;

#[test]
fn every_reader_takes_its_sample_and_survives_damage_to_it() {
    let mut rng = Rng::new(1);
    for reader in READERS {
        let sample = (reader.sample)(2);
        assert!((reader.read)(&sample, 2), "{}", reader.name);
        let damage = |_| {
            let mut bytes = sample.clone();
            for _ in 0..=rng.below(3) {
                let at = rng.below(bytes.len());
                match rng.below(3) {
                    0 => bytes[at] = rng.next_u64() as u8,
                    1 => bytes.insert(at, sample[rng.below(sample.len())]),
                    _ => bytes.truncate(at + 1),
                }
            }
            bytes
        };
        let refused = (0..300).map(damage).filter(|bytes| !(reader.read)(bytes, 1)).count();
        assert!(refused > 0 || reader.name == "gtp", "{} takes anything", reader.name);
    }
}
