//! All that the player has as one ZIP file, which any archiver opens too. Its folders are those of the store.

mod load;
mod merge;
mod save;

pub use load::{Loaded, load};
pub use save::{save, save_some};

/// The entry that says what the file is.
const SIGNATURE_FILE: &str = "beepcade.txt";
const SIGNATURE: &str = "beepcade library";
/// Version 1 had only tapes and answers.
const VERSION: u32 = 2;
pub const MAX_BYTES: usize = 256 << 20;
const MAX_UNPACKED: usize = 2000 << 20;
/// Folders that are linked to each other would go on for ever.
const DEEPEST: usize = 16;

pub fn is_backup(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// What systems and syncing programs leave beside a player's files.
fn is_litter(name: &str) -> bool {
    name.starts_with('.') && name != ".." || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}
