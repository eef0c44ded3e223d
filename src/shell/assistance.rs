//! The one door through which a stored game is watched, shared or played ahead, and the question that stands in it.

use std::io::ErrorKind;
use std::path::PathBuf;

use super::Context;
use super::page::{Flow, Page, Signal};
use super::waiting::wait_for_store;
use crate::console::{Action, Assist, Cartridge, Footer, Prompt};
use crate::store::ledger::help::{Helped, remember_board};
use crate::store::{About, Scan, Store, cause, library};
use crate::tape::Tape;
use crate::video::{Canvas, Colour, Rect, STAGE, widgets};

const PANEL: Rect = Rect::around(STAGE.centre(), 520, 176);

type Then = Box<dyn FnOnce(Tape, &mut Context) -> Flow>;

/// A tape at the door.
struct Visit {
    tape: Tape,
    kind: Assist,
    helped: Vec<Helped>,
    /// For a tape from elsewhere, whose board the library may not know.
    stranger: Option<About>,
}

/// Reads a tape of the library for `then`, which is that `kind` of help if its game is unfinished.
pub fn with_stored_tape(
    name: PathBuf,
    kind: Assist,
    context: &Context,
    then: impl FnOnce(Tape, &mut Context) -> Flow + 'static,
) -> Flow {
    let cartridges = context.cartridges;
    let read = move |store: &dyn Store| {
        let tape = library::load(store, &name, cartridges)?;
        Ok(Visit { helped: helped_by_stored(&tape, kind, store, cartridges), tape, kind, stranger: None })
    };
    wait_for_store(context, read, |visit, context| visit.knock(Box::new(then), context))
}

/// The same for a tape from a file, a code or a slot, which may be of any stored game or of its board.
pub fn with_other_tape(
    tape: Tape,
    kind: Assist,
    context: &Context,
    then: impl FnOnce(Tape, &mut Context) -> Flow + 'static,
) -> Flow {
    let cartridges = context.cartridges;
    let look_up = move |store: &dyn Store| {
        let about = About::new(&tape, &*tape.end());
        let helped = Scan::whole(store, cartridges).helped_by(&about, kind);
        Ok(Visit { tape, kind, helped, stranger: Some(about) })
    };
    wait_for_store(context, look_up, |visit, context| visit.knock(Box::new(then), context))
}

/// A finished tape needs no look at the library: another game of its board is judged when that is taken up.
pub fn helped_by_stored(tape: &Tape, kind: Assist, store: &dyn Store, cartridges: &'static [Cartridge]) -> Vec<Helped> {
    let about = About::new(tape, &*tape.end());
    if about.is_finished() { Vec::new() } else { Scan::whole(store, cartridges).helped_by(&about, kind) }
}

/// A game that was given up is a loss either way, so only another console keeps it from being studied.
pub fn mark(helped: &[Helped], store: &dyn Store, cartridges: &'static [Cartridge]) -> Result<(), String> {
    for game in helped {
        match game.write(store, cartridges) {
            Err(error) if game.is_in_progress || error.kind() == ErrorKind::ResourceBusy => {
                return Err(format!("That would help with an unfinished game, but {}.", cause(&error)));
            }
            _ => {}
        }
    }
    Ok(())
}

impl Visit {
    fn knock(self, then: Then, context: &mut Context) -> Flow {
        if self.helped.iter().any(|game| game.is_in_progress) {
            return Flow::push(Question(Some((self, then))));
        }
        self.enter(then, context)
    }

    fn enter(mut self, then: Then, context: &mut Context) -> Flow {
        // This console's own game learns of it from what has been watched.
        let in_play: Vec<Helped> = self.helped.extract_if(.., |game| context.is_in_play(&game.id)).collect();
        for game in in_play {
            if let Some(mut watched) = self.stranger.clone() {
                watched.id = game.id;
                context.watched.push(watched);
            }
        }
        let (Self { tape, helped, stranger, .. }, cartridges) = (self, context.cartridges);
        let go_on = move |context: &mut Context| {
            if let Some(stranger) = stranger {
                let (tape, shown) = (tape.clone(), stranger.clone());
                context.watched.push(stranger);
                context.tell(move |store| {
                    // If the store refuses, the board is still known for as long as this console runs.
                    let is_known = Scan::whole(store, cartridges).knows_board_of(&shown);
                    let _ = if is_known { Ok(()) } else { remember_board(&tape, &shown, store) };
                    None
                });
            }
            then(tape, context)
        };
        if helped.is_empty() {
            return go_on(context);
        }
        wait_for_store(
            context,
            move |store| mark(&helped, store, cartridges),
            |(), context| {
                context.scan_library();
                go_on(context)
            },
        )
    }
}

struct Question(Option<(Visit, Then)>);

impl Page for Question {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        match signal.action() {
            Some(Action::YES) if let Some((visit, then)) = self.0.take() => {
                Flow::Instead(Box::new(visit.enter(then, context)))
            }
            Some(Action::NO | Action::MENU) => Flow::Back,
            _ => Flow::Stay,
        }
    }

    fn draw(&self, _: &Context, screen: &mut Canvas) {
        if let Some((visit, _)) = &self.0 {
            draw_question(&visit.tape, visit.kind, screen);
        }
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        Some(question_footer())
    }
}

/// It fills the stage, so that the time spent on it is no help with the game.
pub fn draw_question(tape: &Tape, kind: Assist, screen: &mut Canvas) {
    let manifest = tape.header.cartridge.manifest;
    let reason = match kind {
        Assist::Share | Assist::ShareBoard => "Whoever has a copy of it can have a solver look at it.",
        Assist::Speed | Assist::FrameAdvance => "This would slow its clock.",
        Assist::QuickLoad => "This slot would let you play ahead in it.",
        _ => "The viewer, with its coach and its analysis, would help with it.",
    };
    widgets::status_row(screen, manifest.title, manifest.accent, &[]);
    widgets::backdrop(screen, STAGE);
    widgets::panel(screen, PANEL);
    screen.headline(PANEL.centre().offset(0, -52), "Give up the record?", 2, Colour::Yellow);
    let text = format!("Your game is not finished yet. {reason}\n\nYou can still play on, but it will set no record.");
    widgets::paragraph(screen, Rect { y: PANEL.y + 72, height: 96, ..PANEL.inset(24) }, &text, Colour::Silver);
}

pub fn question_footer() -> Footer {
    Footer::new("", &[Prompt::new(Action::YES, "go ahead"), Prompt::new(Action::NO, "keep the record")])
}
