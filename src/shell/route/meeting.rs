//! The ways into a room: inviting, following a link, and coming back.

use super::waiting::{wait, wait_for_store};
use super::{Flow, Route};
use crate::console::{Answer, Cartridge, Occasion, Options};
use crate::room::{Address, Line, Link, Papers, Terms};
use crate::shell::services::Context;
use crate::store::{Lock, Scan, Store, TapeFile, Ticket};
use crate::tape::Header;
use crate::text::{Phrase, Text};

const CHOOSING: Phrase = phrase!("console-choosing-game");

/// A ticket that this console holds.
pub struct Entrance {
    pub ticket: Ticket,
    pub lock: Option<Lock>,
    pub stored: Kept,
}

/// What the library has of a match already.
pub enum Kept {
    Nothing,
    Unfinished(Box<TapeFile>),
    /// Its result stands, and so does whatever the player has written on it since.
    Finished,
}

/// What a room is to be for.
pub struct Invitation {
    pub cartridge: &'static Cartridge,
    pub options: Options,
    pub seats: usize,
    pub minutes: u32,
    pub swap: bool,
    /// A rematch's, with whether its relay is this console's own.
    pub link: Option<(Link, bool)>,
}

/// Asks for the player's name, if they have not chosen one yet.
pub fn with_name(context: &mut Context, then: impl FnOnce(String, &mut Context) -> Flow + 'static) -> Flow {
    match context.settings().name() {
        Some(name) => then(name, context),
        None => Flow::open(Route::Naming(Box::new(|context| match context.settings().name() {
            Some(name) => then(name, context),
            None => Flow::Stay,
        }))),
    }
}

/// Has an advisor settle the options that are its to choose, if there are any.
pub(super) fn with_header(
    cartridge: &'static Cartridge,
    options: Options,
    seed: u64,
    context: &mut Context,
    then: impl FnOnce(Header, &mut Context) -> Flow + 'static,
) -> Flow {
    let header = match Header::new(cartridge, &options, seed) {
        Ok(header) => header,
        Err(bad) => return context.stay_with(bad.to_string()),
    };
    let Some(query) = header.opening_query(false) else { return then(header, context) };
    wait(CHOOSING, context.ask(query), move |answer, context| match answer {
        Answer::Options(options) => with_header(cartridge, options, seed, context, then),
        Answer::Notice(problem) => context.stay_with(problem),
        _ => Flow::Stay,
    })
}

impl Invitation {
    pub fn go(self, context: &mut Context) -> Flow {
        with_name(context, |name, context| self.go_as(name, context))
    }

    pub fn go_as(self, name: String, context: &mut Context) -> Flow {
        with_header(self.cartridge, self.options.clone(), context.fresh_seed(), context, |header, context| {
            self.settle_terms(&header, name, context)
        })
    }

    fn settle_terms(self, header: &Header, name: String, context: &mut Context) -> Flow {
        let Self { seats, minutes, swap, .. } = self;
        let terms = Terms { seats, minutes, swap, ..Terms::new(header, context.now()) };
        let Some(query) = header.query_for(Occasion::Race) else { return self.open(Ok(terms), name, context) };
        wait(CHOOSING, context.ask(query), move |answer, context| self.open(terms.opened_by(answer), name, context))
    }

    fn open(self, terms: Result<Terms, Text>, name: String, context: &mut Context) -> Flow {
        match terms.and_then(|terms| self.ticket(terms, name, context)) {
            Ok(ticket) => enter(ticket, context),
            Err(problem) => context.stay_with(problem),
        }
    }

    fn ticket(self, terms: Terms, name: String, context: &Context) -> Result<Ticket, Text> {
        let (settings, platform) = (context.settings(), &context.platform);
        let (link, is_host) = match self.link {
            Some(rematch) => rematch,
            None if settings.relay.trim().is_empty() => {
                (Link { relay: platform.own_relay(settings.listen.trim())?, secret: platform.secret()? }, true)
            }
            None => (Link { relay: settings.relay.parse()?, secret: platform.secret()? }, false),
        };
        let lines = format!("{}\n", Line::Terms(Box::new(terms)));
        Ok(Ticket {
            papers: Papers { link, key: platform.secret()?, name: Some(name), lines },
            is_host,
            entered: context.now(),
        })
    }
}

/// With a new ticket.
fn enter(ticket: Ticket, context: &Context) -> Flow {
    let hold = move |store: &dyn Store| Ok(Entrance { lock: ticket.lock(store), ticket, stored: Kept::Nothing });
    wait_for_store(context, hold, |entrance, _| Flow::open(Route::Room(Box::new(entrance))))
}

/// With no name, only to watch.
pub fn enter_as(name: Option<String>, link: Link, context: &mut Context) -> Flow {
    match context.platform.secret() {
        Ok(key) => {
            let papers = Papers { link, key, name, lines: String::new() };
            enter(Ticket { papers, is_host: false, entered: context.now() }, context)
        }
        Err(problem) => context.stay_with(problem),
    }
}

/// Back to the seat that this console has had there, or else to a new one. Unless it `is_agreed`, another host is asked about first.
pub fn join(link: Link, name: Option<String>, is_agreed: bool, context: &mut Context) -> Flow {
    let (wanted, called) = (link.clone(), name.clone());
    let is_wanted =
        move |ticket: &Ticket| ticket.papers.link == wanted && (called.is_none() || ticket.papers.name == called);
    come_back(is_wanted, context, move |context| {
        let is_set = context.settings().relay.parse().is_ok_and(|set: Address| set.host() == link.relay.host());
        let (is_known, relay) = (is_agreed || is_set || context.platform.is_own(&link.relay), link.relay.clone());
        let sit_down = move |context: &mut Context| match name {
            Some(name) => enter_as(Some(name), link, context),
            None => with_name(context, |name, context| enter_as(Some(name), link, context)),
        };
        if is_known { sit_down(context) } else { Flow::open(Route::Consent(relay, Box::new(sit_down))) }
    })
}

/// Enters again with a ticket that is wanted, if there is one.
pub fn come_back(
    is_wanted: impl Fn(&Ticket) -> bool + Send + 'static,
    context: &Context,
    otherwise: impl FnOnce(&mut Context) -> Flow + 'static,
) -> Flow {
    let (now, cartridges) = (context.now(), context.cartridges);
    let claim = move |store: &dyn Store| {
        let Some((ticket, lock)) = Ticket::claim(is_wanted, now, store) else { return Ok(None) };
        let ledger = Scan::whole(store, cartridges);
        let stored = match ledger.find(&format!("{:016x}", ticket.tape_id())).map(|tape| &ledger.tapes[tape]) {
            Some(stored) if stored.about().is_some_and(|about| about.is_finished()) => Kept::Finished,
            Some(stored) => {
                TapeFile::claim(stored.path(), store).map_or(Kept::Nothing, |file| Kept::Unfinished(Box::new(file)))
            }
            None => Kept::Nothing,
        };
        Ok(Some(Entrance { ticket, lock: Some(lock), stored }))
    };
    wait_for_store(context, claim, |entrance, context| {
        let Some(entrance) = entrance else { return otherwise(context) };
        if entrance.ticket.is_host {
            // If the place is taken, it may be by the relay itself, in another console.
            let _ = context.platform.own_relay(entrance.ticket.papers.link.relay.host());
        }
        Flow::open(Route::Room(Box::new(entrance)))
    })
}
