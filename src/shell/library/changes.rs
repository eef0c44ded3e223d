//! What the library screen does to its tapes, one or many at once.

use std::io;
use std::path::PathBuf;

use crate::console::text::{counted, printable};
use crate::shell::Context;
use crate::shell::context::News;
use crate::shell::page::Flow;
use crate::shell::waiting::wait_for_store;
use crate::store::library::Stored;
use crate::store::{EXPORTS, Scan, Store, bin, bundle, cause};
use crate::tape::{self, Label};

/// Does the work, reads the library again, and says how it went: `done` with the number of tapes, unless it is empty.
fn change(
    done: &'static str,
    context: &Context,
    work: impl FnOnce(&dyn Store) -> Vec<io::Result<()>> + Send + 'static,
) -> Flow {
    let cartridges = context.cartridges;
    let both = move |store: &dyn Store| Ok((work(store), Scan::whole(store, cartridges)));
    wait_for_store(context, both, move |(results, library), context| {
        context.take_library(library);
        let failed: Vec<&io::Error> = results.iter().filter_map(|result| result.as_ref().err()).collect();
        match (failed.first().map(|error| printable(&cause(error))), results.len()) {
            (Some(cause), 1) => context.notify(format!("The tape is left as it is: {cause}.")),
            (Some(cause), all) => {
                context.notify(format!("Left as they are: {} of {all} tapes. The first: {cause}.", failed.len()))
            }
            (None, 0) => context.notify("There is no deletion to undo."),
            (None, _) if done.is_empty() => {}
            (None, all) => context.notify(format!("{done} {}.", counted(all, "tape"))),
        }
        Flow::Stay
    })
}

/// Keeps them all, or lets them go if all are kept already.
pub fn keep(tapes: Vec<Stored>, context: &Context) -> Flow {
    let is_kept = tapes.iter().any(|stored| !stored.is_kept);
    change("", context, move |store| tapes.iter().map(|stored| stored.set_kept(is_kept, store)).collect())
}

pub fn delete(tapes: Vec<Stored>, context: &Context) -> Flow {
    let today = context.today();
    change("Deleted", context, move |store| bin::delete(&tapes, today, store))
}

pub fn undo(context: &Context) -> Flow {
    change("Brought back", context, bin::undo)
}

pub fn label(stored: Stored, label: Label, words: String, context: &Context) -> Flow {
    let cartridges = context.cartridges;
    change("", context, move |store| vec![stored.label(label, &words, store, cartridges)])
}

/// One tape as it is, or several in a ZIP file.
pub fn export(tapes: &[Stored], context: &Context) {
    let names: Vec<PathBuf> = tapes.iter().map(Stored::path).collect();
    let name = match tapes {
        [only] => PathBuf::from(EXPORTS).join(&only.name),
        _ => context.new_name(EXPORTS, "tapes", "zip"),
    };
    context.tell(move |store| {
        Some(News::Notice(store.export(&name, &mut |file| match &names[..] {
            [only] => file.write_all(&store.read(only, tape::MAX_BYTES)?),
            _ => bundle::save_some(&names, store, file),
        })))
    });
}

pub fn save_all(context: &Context) {
    let name = context.new_name(EXPORTS, "library", "zip");
    context.tell(move |store| Some(News::Notice(store.export(&name, &mut |file| bundle::save(store, file)))));
}
