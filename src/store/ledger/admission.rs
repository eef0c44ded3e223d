//! What is written down when a game is begun, taken up again or finished.

use std::io::ErrorKind;

use super::Ledger;
use crate::console::{Arrange, Cartridge};
use crate::store::{About, Exclusion, Moves, Role, Store, TapeFile, cause, library};
use crate::tape::{Against, Header, Instant, Mark, Millis, Recorder, Tape, Way};

/// What the ledger finds of a game in play, for that game's header.
pub struct Ruling {
    /// For a new game: when another was last played.
    after: Option<Millis>,
    is_seen: bool,
}

impl Ruling {
    pub fn write(&self, header: &mut Header) {
        header.put_after(self.after);
        if self.is_seen {
            header.set(Mark::Seen, true);
        }
    }
}

/// How an unfinished game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resumption {
    OnItsTape,
    /// Playing on would change a standing that the records have.
    AsBranch,
}

pub enum Resumed {
    OnItsTape(Box<Recorder>, Box<TapeFile>),
    AsBranch(Tape),
    /// A live match goes on only where the others are.
    InRoom(Tape),
}

impl Ledger {
    /// Claims an unfinished game's file and reads it, to play on.
    pub fn resume(
        &self,
        found: usize,
        watched: &[About],
        now: Instant,
        store: &dyn Store,
        cartridges: &'static [Cartridge],
    ) -> Result<Resumed, String> {
        let name = self.tapes[found].path();
        let refusal =
            |problem: &str| String::from(text!("console-cannot-continue", problem, file = store.locate(&name)));
        if self.tapes[found].about.as_ref().map_err(|damage| refusal(damage))?.is_finished() {
            return Err(refusal(&phrase!("console-it-has-ended")));
        }
        let file = TapeFile::claim(name.clone(), store).map_err(|error| refusal(&cause(&error)))?;
        let mut tape = library::load(store, &name, cartridges)?;
        if tape.header.meeting().is_some_and(|meeting| meeting.way == Way::Live) {
            return Ok(Resumed::InRoom(tape));
        }
        Ok(match self.take_up(found, &mut tape, watched, now) {
            Resumption::OnItsTape => Resumed::OnItsTape(Box::new(Recorder::at_end(tape)), Box::new(file)),
            Resumption::AsBranch => Resumed::AsBranch(tape),
        })
    }

    /// `watched` are the games from elsewhere that this console has shown.
    pub fn rule(&self, live: &About, is_new: bool, watched: &[About]) -> Ruling {
        let is_from_friend = live.challenge.as_ref().is_some_and(|challenge| challenge.against == Against::Friend);
        Ruling {
            after: self.last_play_beside(&live.id).filter(|_| is_new),
            is_seen: (live.exclusion.is_none() || is_from_friend) && self.has_met(live, watched),
        }
    }

    /// Why a game in play will not count. A known board is news only until the result is shown.
    pub fn exclusion_in_play(&self, live: &About, watched: &[About]) -> Option<Exclusion> {
        let is_seen = live.seen == Some(true) || !live.is_finished() && self.has_met(live, watched);
        let stored = self.find(&live.id).and_then(|tape| self.about(tape));
        let has_ended_elsewhere =
            stored.is_some_and(|stored| stored.is_finished() && stored.times.ended != live.times.ended);
        let known = is_seen.then_some(Exclusion::SeenBefore).or(has_ended_elsewhere.then_some(Exclusion::Fork));
        live.exclusion.clone().or(known)
    }

    /// Whether another game has shown this one's board, or a deleted file has more of this very game.
    fn has_met(&self, live: &About, watched: &[About]) -> bool {
        let went_further = |other: &About| {
            other.moves.count > live.moves.count || other.is_finished() && other.times.ended != live.times.ended
        };
        self.ever_seen().any(|other| other.shows_board_of(live) && other.id != live.id)
            || self
                .deleted
                .iter()
                .filter_map(|stored| stored.about())
                .any(|other| other.id == live.id && went_further(other))
            || watched.iter().any(|other| other.shows_board_of(live) || other.id == live.id)
    }

    /// An imported tape is passed over, since its date may be anything.
    fn last_play_beside(&self, id: &str) -> Option<Millis> {
        let others = self.ever_seen().filter(|other| other.id != id && (other.is_on_the_ledger || !other.is_imported));
        others.filter_map(|other| other.times.last_played).max()
    }

    /// Marks as given up the one game that `live` takes the place of: the one that this console has `left`, or else the
    /// latest in progress that no other console is playing.
    pub fn give_up_for(&self, live: &About, left: Option<&str>, store: &dyn Store, cartridges: &'static [Cartridge]) {
        let is_in_progress = |&(tape, other): &(usize, &About)| {
            other.game == live.game && other.role == Role::Main && other.id != live.id && self.is_open(tape)
        };
        let mut in_progress: Vec<_> = self.latest_first().filter(is_in_progress).collect();
        in_progress.arrange_by_key(|(_, other)| Some(other.id.as_str()) != left);
        for (tape, other) in in_progress {
            let marked = self.tapes[tape].amend(store, cartridges, |tape| {
                if Moves::of(tape) == other.moves {
                    tape.header.set(Mark::GivenUp, true);
                }
            });
            // If the mark cannot be written, the game stays open until the next one is begun.
            if !marked.is_err_and(|error| error.kind() == ErrorKind::ResourceBusy) {
                return;
            }
        }
    }

    /// Says how the unfinished game in this `file` goes on. If on its own `tape`, that is made ready.
    pub fn take_up(&self, file: usize, tape: &mut Tape, watched: &[About], now: Instant) -> Resumption {
        let Some(about) = self.about(file).filter(|_| !self.is_other_version(file)) else {
            return Resumption::AsBranch;
        };
        let is_counted_as_lost = self.exclusion(file).is_none() && !self.is_open(file);
        if about.is_studied || is_counted_as_lost && self.has_met(about, watched) {
            return Resumption::AsBranch;
        }
        self.standings[file].write(&mut tape.header);
        if about.role != Role::Main {
            tape.header.set(Mark::GivenUp, false);
        }
        tape.take_up(now.after(self.last_play_beside(&about.id).max(about.times.last_played)));
        Resumption::OnItsTape
    }
}
