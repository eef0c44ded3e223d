//! Deleted tapes, which wait here so that a deletion can be undone. Each is named `DELETION DATE NAME`.

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::library::{Place, Stored};
use super::{Ledger, Store};

/// A deleted tape stays until games have been played on this many later days. A clock alone proves nothing.
const DAYS_KEPT: usize = 30;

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
        Some(Deleted { path: Place::Bin.folder().join(&file), deletion, date, name: name.to_owned() })
    };
    Ok(store.list(&Place::Bin.folder())?.into_iter().filter_map(read).collect())
}

/// Gives how it went with each tape. Those that have lain here long enough go for good.
pub fn delete(tapes: &[Arc<Stored>], today: Date, ledger: &Ledger, store: &dyn Store) -> Vec<io::Result<()>> {
    let earlier = contents(store).unwrap_or_default();
    let deletion = earlier.iter().map(|deleted| deleted.deletion.saturating_add(1)).max().unwrap_or(1);
    let days_of_play: BTreeSet<Date> = ledger.history().filter_map(|(_, about)| about.day()).collect();
    if let Some(&oldest_kept) = days_of_play.range(..=today).nth_back(DAYS_KEPT - 1) {
        for old in earlier.iter().filter(|deleted| deleted.date < oldest_kept) {
            // If it stays, it only takes room.
            let _ = store.remove(&old.path);
        }
    }
    // A clock that is behind must not make this deletion look old.
    let today = days_of_play.last().map_or(today, |&latest| latest.max(today));
    let delete = |stored: &Arc<Stored>| {
        let _lock = store.claim(&stored.path())?;
        store.rename(&stored.path(), &Place::Bin.folder().join(format!("{deletion} {today} {}", stored.name)))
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
    let restore = |deleted: &Deleted| store.rename_new(&deleted.path, &Place::Library.folder().join(&deleted.name));
    deleted.iter().filter(|deleted| Some(deleted.deletion) == latest).map(restore).collect()
}
