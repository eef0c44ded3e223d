//! Deleted tapes, which wait here so that a deletion can be undone. Each is named `DELETION DATE NAME`.

use std::io;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::library::{Stored, folder};
use super::{Store, TAPES, numbered};

pub const DAYS_KEPT: i32 = 30;

fn bin() -> PathBuf {
    Path::new(TAPES).join("deleted")
}

struct Deleted {
    path: PathBuf,
    /// Tapes that went together have the same number, and later ones a higher, whatever the clock says.
    deletion: u32,
    date: Date,
    name: String,
}

fn contents(store: &dyn Store) -> io::Result<Vec<Deleted>> {
    let read = |(file, _): (String, _)| {
        let [deletion, date, name] = file.splitn(3, ' ').collect::<Vec<_>>().try_into().ok()?;
        let (deletion, date) = (deletion.parse().ok()?, date.parse().ok()?);
        Some(Deleted { path: bin().join(&file), deletion, date, name: name.to_owned() })
    };
    Ok(store.list(&bin())?.into_iter().filter_map(read).collect())
}

/// Gives how it went with each tape. Those that have lain here long enough go for good.
pub fn delete(tapes: &[Stored], today: Date, store: &dyn Store) -> Vec<io::Result<()>> {
    let earlier = contents(store).unwrap_or_default();
    let deletion = earlier.iter().map(|deleted| deleted.deletion.saturating_add(1)).max().unwrap_or(1);
    for old in earlier.iter().filter(|deleted| (today - deleted.date).get_days() > DAYS_KEPT) {
        // If it stays, it only takes room.
        let _ = store.remove(&old.path);
    }
    let delete = |stored: &Stored| {
        let _lock = store.claim(&stored.path())?;
        store.rename(&stored.path(), &bin().join(format!("{deletion} {today} {}", stored.name)))
    };
    tapes.iter().map(delete).collect()
}

/// Brings back the tapes of the latest deletion, and gives how it went with each.
pub fn undo(store: &dyn Store) -> Vec<io::Result<()>> {
    let deleted = match contents(store) {
        Ok(deleted) => deleted,
        Err(error) => return vec![Err(error)],
    };
    let latest = deleted.iter().map(|deleted| deleted.deletion).max();
    let restore = |deleted: &Deleted| {
        let is_taken =
            |tried: &io::Result<()>| tried.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::AlreadyExists);
        let home = folder(false).join(&deleted.name);
        let mut tries = numbered(&home).map(|name| store.rename(&deleted.path, &name));
        tries.find(|tried| !is_taken(tried)).unwrap_or(Err(io::ErrorKind::AlreadyExists.into()))
    };
    deleted.iter().filter(|deleted| Some(deleted.deletion) == latest).map(restore).collect()
}
