//! What the library screen does to its tapes, one or many at once.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::console::Assist;
use crate::shell::route::Flow;
use crate::shell::route::assistance::with_stored_tape;
use crate::shell::route::opening::left_out;
use crate::shell::route::waiting::wait_for_store;
use crate::shell::services::Context;
use crate::store::ledger::legacy::keep_standings;
use crate::store::library::Stored;
use crate::store::{EXPORTS, Ledger, Scan, Sink, Store, backup, bin, cause};
use crate::tape::{self, Label};
use crate::text::{Text, printable};

/// Does the work, reads the library again, and says how it went: what `done` makes of the number of tapes.
fn change(
    done: fn(usize) -> Option<Text>,
    context: &Context,
    work: impl FnOnce(&Ledger, &dyn Store) -> Vec<io::Result<()>> + Send + 'static,
) -> Flow {
    let cartridges = context.cartridges;
    let both = move |store: &dyn Store| {
        let before = Scan::whole(store, cartridges);
        Ok((work(&before, store), keep_standings(&[&before], store, cartridges)))
    };
    wait_for_store(context, both, move |(results, ledger), context| {
        context.take_ledger(ledger);
        let failed: Vec<&io::Error> = results.iter().filter_map(|result| result.as_ref().err()).collect();
        match (failed.first().map(|error| printable(&cause(error))), results.len()) {
            (Some(cause), 1) => context.notify(text!("library-tape-is-left", cause)),
            (Some(cause), all) => context.notify(text!("library-tapes-are-left", all, cause, failed = failed.len())),
            (None, 0) => context.notify(phrase!("library-there-is-no-deletion")),
            (None, all) if let Some(words) = done(all) => context.notify(words),
            (None, _) => {}
        }
        Flow::Stay
    })
}

/// Keeps them all, or lets them go if all are kept already.
pub fn keep(tapes: Vec<Arc<Stored>>, context: &Context) -> Flow {
    let is_kept = tapes.iter().any(|stored| !stored.is_kept());
    change(|_| None, context, move |_, store| tapes.iter().map(|stored| stored.set_kept(is_kept, store)).collect())
}

pub fn delete(tapes: Vec<Arc<Stored>>, context: &Context) -> Flow {
    let today = context.today();
    let done = |tapes| Some(text!("library-deleted", tapes));
    change(done, context, move |ledger, store| bin::delete(&tapes, today, ledger, store))
}

pub fn undo(context: &Context) -> Flow {
    change(|tapes| Some(text!("library-brought-back", tapes)), context, |_, store| bin::undo(store))
}

pub fn label(stored: Arc<Stored>, label: Label, words: String, context: &Context) -> Flow {
    let cartridges = context.cartridges;
    change(|_| None, context, move |_, store| vec![stored.label(label, &words, store, cartridges)])
}

/// One tape as it is, which is to share it, or several in a ZIP file.
pub fn export(tapes: &[Arc<Stored>], context: &Context) -> Flow {
    let [only] = tapes else {
        let names: Vec<PathBuf> = tapes.iter().map(|stored| stored.path()).collect();
        save_zip("tapes", context, move |store, file| backup::save_some(&names, store, file));
        return Flow::Stay;
    };
    let (from, to) = (only.path(), Path::new(EXPORTS).join(&only.name));
    let copy = move |context: &Context| {
        context.announce(move |store| {
            store.export(&to, &mut |file| file.write_all(&store.read(&from, tape::MAX_BYTES)?)).into()
        });
        Flow::Stay
    };
    match only.about() {
        Some(_) => with_stored_tape(only.path(), Assist::Share, context, |_, context| copy(context)),
        None => copy(context),
    }
}

pub fn save_all(context: &Context) {
    save_zip("library", context, backup::save);
}

/// `pack` gives what it has left out.
fn save_zip(
    subject: &str,
    context: &Context,
    pack: impl Fn(&dyn Store, &mut dyn Sink) -> io::Result<Vec<String>> + Send + 'static,
) {
    let name = context.new_name(EXPORTS, subject, "zip");
    context.announce(move |store| {
        let mut missing = Vec::new();
        let saved = store.export(&name, &mut |file| pack(store, file).map(|files| missing = files));
        Text::sentences([saved.into(), left_out(&missing)])
    });
}
