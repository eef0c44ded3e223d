//! A game of turns by link: the player makes a move, sends the link, and opens the one that comes back.

use super::taping::Taping;
use super::{Mode, Play, exhibit};
use crate::console::{Action, Footer, Prompt};
use crate::shell::route::{Flow, Page, Route, Start};
use crate::shell::services::{Context, sharing};
use crate::store::TapeFile;
use crate::tape::{Decision, Meeting, Recorder};
use crate::ui::{Elements, Signal};
use crate::video::short_name;

const SEND: Prompt = Prompt::new(Action::ACT, phrase!("friend-send-link"));

pub struct Post {
    play: Play,
    seat: usize,
}

impl Post {
    pub fn new(recorder: Recorder, stored: Option<TapeFile>, context: &mut Context) -> Self {
        let seat = recorder.tape().header.meeting().and_then(|meeting| meeting.seat).unwrap_or(0);
        let mut taping = Taping::new(recorder, stored, context);
        taping.live.side = Some(seat);
        // A friend's move is worth keeping before the player has answered it.
        if taping.live.last_move().is_some() {
            taping.keep(context);
        }
        Self { play: Play::of(Mode::Linked, taping, context), seat }
    }

    fn is_to_move(&self) -> bool {
        self.play.live_game().turn() == Some(self.seat)
    }

    fn meeting(&self) -> Option<Meeting> {
        self.play.recorder().tape().header.meeting()
    }

    fn note_result(&mut self) {
        let has_ended = self.play.live_game().status().has_ended();
        if let Some(meeting) = self.meeting().filter(|meeting| has_ended && meeting.decision.is_none()) {
            self.play.taping.live.amend(|header, game| {
                header.set_meeting(&Meeting { decision: Some(Decision::of_sides(game)), ..meeting }, game);
            });
        }
    }
}

impl Page for Post {
    fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        let game = self.play.live_game();
        let friend = self.meeting().map(|mut meeting| meeting.names.swap_remove(1 - self.seat)).unwrap_or_default();
        if self.is_to_move() {
            self.play.lay_out_game(context, list);
            list.footer
                .prompts
                .iter_mut()
                .filter(|prompt| **prompt == Prompt::MENU)
                .for_each(|menu| *menu = Prompt::BACK);
            if game.clock().revision == 0 && !self.play.takes_text() {
                list.footer.message = text!("friend-move-then-send");
            }
        } else if game.status().has_ended() {
            exhibit::board(game, false, context, list);
            list.footer =
                Footer::of(&[SEND, Prompt::new(Action::YES, phrase!("friend-rematch")), Prompt::COACH, Prompt::BACK]);
        } else {
            exhibit::board(game, false, context, list);
            let message = match friend.is_empty() {
                true => text!("friend-send-to-someone"),
                false => text!("friend-send-to", name = &*short_name(&friend)),
            };
            list.footer =
                Footer::new(message, &[SEND, Prompt::new(Action::PASTE, phrase!("friend-open-reply")), Prompt::BACK]);
        }
        if let Some(row) = &mut list.top_row {
            row.aside([text!("friend-by-link")]);
        }
    }

    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        match signal {
            Signal::BACK if !self.play.takes_text() => return Flow::Shelf,
            _ if self.is_to_move() => return self.play.handle(signal, context),
            Signal::Do(Action::ACT) => {
                let tape = self.play.recorder().tape().clone();
                sharing::send(context, move |_, kind| (tape.move_code(), text!("friend-copied-move", kind)));
            }
            Signal::Do(Action::COACH) => {
                return Flow::open(Route::Viewer(self.play.recorder().closed_copy(), Start::WithCoach));
            }
            Signal::Do(Action::YES) => {
                let header = &self.play.recorder().tape().header;
                let options = header.cartridge.manifest.lasting(&header.start().options());
                return crate::shell::route::post::start(header.cartridge, options, 1 - self.seat, context);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        self.note_result();
        // The reply may be opened in another tab, which then needs the file.
        if self.play.live_game().turn() == Some(1 - self.seat) && self.play.taping.has_file() {
            self.play.taping.keep(context);
            self.play.taping.finish(context);
        }
        self.play.tick(context)
    }

    fn inner(&self) -> Option<&dyn Page> {
        Some(&self.play)
    }

    fn cover(&mut self, context: &mut Context) {
        self.play.cover(context);
    }

    fn close(mut self: Box<Self>, context: &mut Context) {
        self.note_result();
        Box::new(self.play).close(context);
    }
}
