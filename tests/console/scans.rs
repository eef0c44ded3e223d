//! Reading the library again, from what the store remembers of the last time.

use std::path::Path;
use std::sync::Arc;

use beepcade::internals::store::{Ledger, Store};

use crate::support::memory::Memory;

const CACHE: &str = "cache/library-11.bin";

fn put(number: usize, moves: &str, store: &Memory) {
    let text = format!("beepcade 1\ngame reversi\ndate 2026-05-01 12:00\nx-id {number:016x}\n{moves}");
    store.contents().put(format!("tapes/{number}.tape"), text);
}

fn library_of(tapes: usize) -> Memory {
    let store = Memory::default();
    (0..tapes).for_each(|number| put(number, "1 place f5\n", &store));
    store
}

fn files(ledger: &Ledger) -> Vec<String> {
    let mut files = Vec::from_iter(ledger.tapes.iter().map(|tape| {
        format!("{} {}", tape.path().display().to_string().replace('\\', "/"), tape.about().unwrap().moves.count)
    }));
    files.sort();
    files
}

#[test]
fn a_second_scan_shares_what_has_stayed_and_finds_what_has_changed() {
    let store = library_of(4);
    let before = store.ledger();
    put(1, "1 place f5\n2 place d6\n", &store);
    store.rename(Path::new("tapes/2.tape"), Path::new("tapes/kept/2.tape")).unwrap();
    store.remove(Path::new("tapes/3.tape")).unwrap();
    let after = store.ledger();
    assert_eq!(files(&after), ["tapes/0.tape 1", "tapes/1.tape 2", "tapes/kept/2.tape 1"]);
    assert_eq!(files(&before).len(), 4);
    let first = |ledger: &Ledger| Arc::clone(&ledger.tapes[ledger.find(&format!("{:016x}", 0)).unwrap()]);
    assert!(Arc::ptr_eq(&first(&before), &first(&after)));
}

#[test]
fn a_large_librarys_cache_may_be_behind_and_the_next_start_misses_nothing() {
    let store = library_of(1500);
    let cache_after_scan = || (store.ledger(), store.stamp(Path::new(CACHE)).unwrap()).1;
    let first = cache_after_scan();
    put(1500, "1 place f5\n", &store);
    assert_eq!(cache_after_scan(), first);
    assert_eq!(files(&store.copy().ledger()), files(&store.ledger()));
    put(1501, "1 place f5\n", &store);
    assert_ne!(cache_after_scan(), first);
}
