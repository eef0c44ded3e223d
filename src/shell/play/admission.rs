//! Asks the ledger about a live game whenever something has happened that it has to write down.

use crate::console::Pending;
use crate::shell::services::Context;
use crate::store::ledger::admission::Ruling;
use crate::store::{About, Ledger, Role, Scan};
use crate::tape::{Live, Mark};

/// All that a ruling depends on, beside the library.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Occasion {
    has_board: bool,
    has_result: bool,
    watched: usize,
}

pub struct Admission {
    /// The tape has no place in the order of games yet.
    is_new: bool,
    /// With its first move it takes the place of the game in progress.
    displaces: bool,
    asked_on: Option<Occasion>,
    ruling: Option<Pending<(Ruling, Ledger)>>,
}

fn about(live: &Live) -> About {
    About::new(live.recorder().tape(), live.game())
}

impl Admission {
    pub fn new(is_new: bool, live: &Live) -> Self {
        let displaces = is_new || live.recorder().tape().header.has(Mark::GivenUp);
        Self { is_new, displaces, asked_on: None, ruling: None }
    }

    /// Whether the ledger has had its say on the game's result.
    pub fn has_ruled_on_result(&self) -> bool {
        self.ruling.is_none() && self.asked_on.is_some_and(|occasion| occasion.has_result)
    }

    /// Once a result has been ruled on, it stands.
    fn new_occasion(&self, live: &Live, context: &Context) -> Option<Occasion> {
        let (has_board, has_result) = (live.game().outcome().board.is_some(), live.game().has_result());
        let occasion = Occasion { has_board, has_result, watched: context.watched.len() };
        self.asked_on.is_none_or(|asked_on| asked_on != occasion && !asked_on.has_result).then_some(occasion)
    }

    /// Called once a frame, for as long as the game is being stored.
    pub fn follow(&mut self, live: &mut Live, context: &mut Context) {
        if let Some((ruling, ledger)) = self.ruling.as_mut().and_then(Pending::poll) {
            (self.ruling, self.is_new) = (None, false);
            live.amend(|header, _| ruling.write(header));
            context.offer_ledger(ledger);
        }
        // A scan that is under way goes in short steps, and leaves a cache that makes the next one quick.
        if self.ruling.is_some() || context.is_scanning() {
            return;
        }
        self.displace(live, context);
        if let Some(occasion) = self.new_occasion(live, context) {
            let (game, is_new, watched, cartridges) =
                (about(live), self.is_new, context.watched.clone(), context.cartridges);
            self.asked_on = Some(occasion);
            self.ruling = Some(context.with_store(move |store, _| {
                let ledger = Scan::whole(store, cartridges);
                (ledger.rule(&game, is_new, &watched), ledger)
            }));
        }
    }

    pub fn displace(&mut self, live: &mut Live, context: &Context) {
        if !self.displaces || !live.has_moved() {
            return;
        }
        self.displaces = false;
        live.amend(|header, _| header.set(Mark::GivenUp, false));
        let (game, left, cartridges) = (about(live), context.left.clone(), context.cartridges);
        if game.role == Role::Main {
            context.tell(move |store| {
                Scan::whole(store, cartridges).give_up_for(&game, left.as_deref(), store, cartridges);
                None
            });
        }
    }

    /// For a game whose file has been put away. A ruling that has not come yet is written straight into that.
    pub fn finish(self, live: &Live, context: &Context) {
        if self.ruling.is_none() && self.new_occasion(live, context).is_none() {
            return;
        }
        let (game, watched, cartridges) = (about(live), context.watched.clone(), context.cartridges);
        context.tell(move |store| {
            let ledger = Scan::whole(store, cartridges);
            let (ruling, stored) = (ledger.rule(&game, self.is_new, &watched), &ledger.tapes[ledger.find(&game.id)?]);
            // A store that refuses this has refused the tape too, and that has been told.
            let _ = stored.amend(store, cartridges, |tape| ruling.write(&mut tape.header));
            None
        });
    }
}
