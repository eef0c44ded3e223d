//! Asks before help with a stored game that is still in progress.

use crate::console::{Action, Assist, Footer, Manifest};
use crate::shell::play::question;
use crate::shell::route::{Flow, Later, Page};
use crate::shell::services::Context;
use crate::ui::Signal;
use crate::video::Canvas;

pub struct QuestionPage {
    pub manifest: &'static Manifest,
    pub kind: Assist,
    pub on_yes: Option<Later>,
}

impl Page for QuestionPage {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        match signal.action() {
            Some(Action::YES) => self.on_yes.take().map_or(Flow::Back, |go_on| Flow::instead(go_on(context))),
            Some(Action::NO | Action::MENU) => Flow::Back,
            _ => Flow::Stay,
        }
    }

    fn draw(&self, _: &Context, screen: &mut Canvas) {
        question::draw(self.manifest, self.kind, screen);
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        Some(question::footer())
    }
}
