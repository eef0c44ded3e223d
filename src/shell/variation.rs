//! Trying moves from a position in the viewer. Nothing is stored unless that is wanted.

use super::help::Help;
use super::page::{Flow, Page, Signal};
use super::play::Play;
use super::{Context, launch};
use crate::console::{Action, Footer, Game, Prompt, Stroke, letter};
use crate::tape::{Mark, Tape};
use crate::video::Canvas;

const KEEP: Action = Action::spare("keep-variation", "keep", &[letter('s').with_ctrl()]);
pub const KEYS: &[Prompt] = &[Prompt::of(KEEP)];

pub struct Variation(Play);

impl Variation {
    /// From where `frames` of the tape have ticked. `first` is the click that started it.
    pub fn open(tape: &Tape, frames: u32, with_analysis: bool, first: Option<Signal>, context: &mut Context) -> Flow {
        let manifest = tape.header.cartridge.manifest;
        let Some(by_hand) = tape.header.ruleset().by_hand else {
            return context
                .stay_with(format!("{} does not stand still. Take over to try another way.", manifest.title));
        };
        let mut tape = tape.clone();
        // Its id may follow from its options.
        tape.fix_id();
        tape.header = tape.header.with(by_hand);
        let recorder = launch::branch(&tape, frames, Some(Mark::Variation), context);
        let mut play = Play::variation(recorder, with_analysis, context);
        first.into_iter().for_each(|click| _ = play.handle(click, context));
        Flow::push(Self(play))
    }
}

impl Page for Variation {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        match signal.fresh_press().filter(|press| !self.claims(press.stroke)) {
            Some(press) if press.action == Some(Action::MENU) => Flow::Back,
            Some(press) if context.settings().keys.has(KEEP, press.stroke) => {
                let is_new = self.0.keep(context);
                context.stay_with(if is_new { "Kept in the library, as a branch." } else { "It is being kept." })
            }
            // It has no clock to stop.
            _ if matches!(signal, Signal::FocusLost) => Flow::Stay,
            _ => self.0.handle(signal, context),
        }
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        self.0.tick(context)
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        self.0.draw(context, screen);
    }

    fn footer(&self, context: &Context) -> Option<Footer> {
        let own = self.0.footer(context)?;
        let is_quiet = own.message.is_empty() || self.0.recorder().game().status().has_ended();
        let (back, analysis) = (Prompt::new(Action::UNDO, "back a move"), Prompt::new(Action::ANALYSIS, "analysis"));
        let prompts = vec![back, Prompt::of(KEEP), analysis, Prompt::HELP, Prompt::new(Action::MENU, "to the game")];
        Some(Footer { message: if is_quiet { "A variation".to_owned() } else { own.message }, prompts, ..own })
    }

    fn help(&self) -> Option<Help> {
        self.0.help()
    }

    fn showing(&self) -> Option<(&Tape, &dyn Game)> {
        self.0.showing()
    }

    fn claims(&self, stroke: Stroke) -> bool {
        self.0.claims(stroke)
    }

    fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    fn cover(&mut self, context: &mut Context) {
        self.0.cover(context);
    }

    fn close(self: Box<Self>, context: &mut Context) {
        Box::new(self.0).close(context);
    }
}
