//! Tapes from before the ledger do not say whether they were given up, or on a known board. They are judged as their
//! own consoles judged them, and get that in writing before anything would change it.

use std::collections::{HashMap, HashSet};

use super::{Ledger, Standing};
use crate::console::{Arrange, Cartridge};
use crate::store::{Exclusion, Scan, Store};
use crate::tape::{Header, Mark};

impl Standing {
    pub(super) fn write(&self, header: &mut Header) {
        header.set(Mark::GivenUp, self.is_given_up);
        header.set(Mark::Seen, self.is_seen);
    }
}

impl Ledger {
    pub(super) fn infer_for_older_tapes(&mut self) {
        for tape in self.older_tapes_given_up() {
            self.standings[tape].is_given_up = true;
        }
        for tape in self.older_tapes_on_known_boards() {
            self.standings[tape].is_seen = true;
        }
    }

    /// All that are unfinished, but for each game's latest.
    fn older_tapes_given_up(&self) -> Vec<usize> {
        let mut older: Vec<_> = self.latest_first().filter(|(_, about)| !about.is_on_the_ledger).collect();
        older.arrange_by_key(|(_, about)| std::cmp::Reverse((about.times.last_played_on_older_console, about.order())));
        let (mut games, mut given_up) = (HashSet::new(), Vec::new());
        for (tape, about) in older {
            let is_game = !self.is_other_version(tape) && about.exclusion != Some(Exclusion::Attempt);
            let is_latest = is_game && games.insert(&about.game);
            if !is_latest && !about.is_finished() && about.given_up.is_none() {
                given_up.push(tape);
            }
        }
        given_up
    }

    /// All but the first of a board, and that one too if it was continued after another had shown the board.
    fn older_tapes_on_known_boards(&self) -> Vec<usize> {
        let (mut firsts, mut seen) = (HashMap::new(), Vec::new());
        for (tape, about) in self.history().filter(|&(tape, _)| !self.is_other_version(tape)) {
            let Some(board) = about.outcome.board else { continue };
            let (first, earlier) = *firsts.entry((&about.game, board)).or_insert((tape, about));
            if first != tape && about.seen.is_none() {
                seen.push(tape);
            }
            let was_continued = about.times.place < earlier.times.last_played_on_older_console;
            if first != tape && was_continued && earlier.seen.is_none() {
                seen.push(first);
            }
        }
        seen
    }
}

/// After tapes have come or gone: gives each older tape the standing that it had in the first of the `earlier` ledgers
/// to hold it, if another would now be inferred. Gives the ledger as it then is.
pub fn keep_standings(earlier: &[&Ledger], store: &dyn Store, cartridges: &'static [Cartridge]) -> Ledger {
    let (ledger, mut has_written) = (Scan::whole(store, cartridges), false);
    for (tape, about) in ledger.history().filter(|(_, about)| !about.is_on_the_ledger) {
        let standing_in = |earlier: &&Ledger| {
            let same =
                earlier.find(&about.id).filter(|&same| earlier.about(same).map(|it| it.moves) == Some(about.moves));
            Some(earlier.standings[same?].clone())
        };
        let Some(then) = earlier.iter().find_map(standing_in) else { continue };
        let now = &ledger.standings[tape];
        if now.version.is_none() && (then.is_given_up, then.is_seen) != (now.is_given_up, now.is_seen) {
            // What a tape says itself is newer than what was inferred of it.
            let (is_given_up, is_seen) =
                (about.given_up.unwrap_or(then.is_given_up), about.seen.unwrap_or(then.is_seen));
            let kept = Standing { is_given_up, is_seen, ..then };
            has_written |= ledger.tapes[tape].amend(store, cartridges, |tape| kept.write(&mut tape.header)).is_ok();
        }
    }
    if has_written { Scan::whole(store, cartridges) } else { ledger }
}
