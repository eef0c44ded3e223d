//! Stands in for the next page while a deal is chosen or a tape is read.

use crate::console::{Action, Footer, Prompt};
use crate::shell::route::waiting::Wait;
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::ui::Signal;
use crate::video::{Canvas, Colour, STAGE, widgets};

/// Most work is done sooner, and then this page is never seen.
const UNSEEN_FRAMES: u32 = 12;

pub struct Waiting {
    wait: Wait,
    frames: u32,
}

impl Waiting {
    pub fn new(wait: Wait) -> Self {
        Self { wait, frames: 0 }
    }
}

impl Page for Waiting {
    fn handle(&mut self, signal: Signal, _: &mut Context) -> Flow {
        if signal.action() == Some(Action::MENU) { Flow::Back } else { Flow::Stay }
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        self.frames += 1;
        (self.wait.poll)(context).map_or(Flow::Stay, Flow::instead)
    }

    fn draw(&self, _: &Context, screen: &mut Canvas) {
        widgets::status_row(screen, "beepcade", Colour::Grey, &[]);
        widgets::backdrop(screen, STAGE);
        screen.text_centred(STAGE.centre(), self.wait.words, Colour::Silver);
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        Some(Footer::new("", &[Prompt::BACK]))
    }

    fn is_unseen(&self) -> bool {
        self.frames < UNSEEN_FRAMES
    }
}
