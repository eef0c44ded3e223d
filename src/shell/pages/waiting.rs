//! Stands in for the next page while a deal is chosen or a tape is read.

use crate::console::{Footer, Prompt};
use crate::shell::route::waiting::Wait;
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::ui::{Elements, Signal};
use crate::video::{Colour, TopRow};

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
        Flow::back_on(signal)
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        self.frames += 1;
        (self.wait.poll)(context).map_or(Flow::Stay, Flow::instead)
    }

    fn lay_out<'a>(&'a self, _: &'a Context, list: &mut Elements<'a>) {
        let stage = list.frame(TopRow::new("beepcade", Colour::Grey));
        list.text_centred(stage.centre(), self.wait.words, Colour::Silver);
        list.footer = Footer::of(&[Prompt::BACK]);
    }

    fn is_unseen(&self) -> bool {
        self.frames < UNSEEN_FRAMES
    }
}
