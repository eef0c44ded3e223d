//! Opens what was pasted, dropped or chosen: a tape, a code or a link, a community's file, or a whole library.

use std::io;

use super::Context;
use super::collection::Collection;
use super::launch::Launch;
use super::page::Flow;
use super::viewer::{Start, Viewer};
use super::waiting::wait_for_store;
use crate::console::facts;
use crate::console::text::{printable, shortened};
use crate::store::{Store, bundle, cause};
use crate::tape::{self, Tape};

enum Opened {
    Tape(Tape),
    Collection(Collection),
    Library(String),
}

/// `name` stands for it in a message.
pub fn open(
    name: String,
    read: impl FnOnce(&dyn Store) -> io::Result<Vec<u8>> + Send + 'static,
    context: &Context,
) -> Flow {
    let cartridges = context.cartridges;
    let work = move |store: &dyn Store| {
        let opened = read(store).map_err(|error| cause(&error)).and_then(|bytes| match bundle::is_bundle(&bytes) {
            true => bundle::load(&bytes, store, cartridges).map(Opened::Library).map_err(|error| cause(&error)),
            false if let games @ 2.. = tape::count_games(&bytes, cartridges) => {
                Ok(Opened::Collection(Collection::new(&name, bytes, games)))
            }
            false => tape::open(&bytes, cartridges)
                .map(|reading| Opened::Tape(reading.tape))
                .map_err(|error| error.to_string()),
        });
        opened.map_err(|problem| printable(&format!("{}: {problem}", shortened(&name, 60))))
    };
    wait_for_store(context, work, |opened, context| match opened {
        Opened::Tape(tape) => show(tape, context),
        Opened::Collection(list) => Flow::push(list),
        Opened::Library(news) => {
            context.scan_library();
            context.stay_with(news)
        }
    })
}

/// A challenge is played. Any other tape is watched, from the frame that it was shared at.
pub fn show(tape: Tape, context: &mut Context) -> Flow {
    let Some((result, opening)) = tape.as_challenge() else {
        Some(facts::credits(&tape.header.facts))
            .filter(|words| !words.is_empty())
            .into_iter()
            .for_each(|words| context.notify(words));
        let start = tape.opens_at().map_or(Start::Playing, |frame| Start::At(frame + 1));
        return Viewer::open(tape, start, context);
    };
    context.notify(match result {
        "" => "A challenge!".to_owned(),
        result => format!("A challenge! Their result: {}.", printable(&shortened(result, 22))),
    });
    Launch::again(&tape.header, opening, None).go(context)
}
