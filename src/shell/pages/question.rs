//! Asks before help that costs the record of a game in progress.

use crate::console::{Action, Assist, Footer, Manifest};
use crate::shell::route::{Flow, Later, Page};
use crate::shell::services::Context;
use crate::ui::{Elements, Signal};
use crate::video::Colour;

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

    /// It fills the stage, so that the time spent on it is no help with the game.
    fn lay_out<'a>(&'a self, _: &'a Context, list: &mut Elements<'a>) {
        let reason = match self.kind {
            Assist::Share | Assist::ShareBoard => phrase!("question-sharing"),
            Assist::Speed | Assist::FrameAdvance => phrase!("question-slowing"),
            Assist::QuickLoad => phrase!("question-loading"),
            _ => phrase!("question-viewing"),
        };
        list.frame(self.manifest.top_row());
        let panel = list.card(520, [176, 210]);
        list.headline(panel.top_part(72).centre(), phrase!("question-title"), 2, Colour::Yellow);
        list.paragraph(panel.trim(24, 72, 24, 8), text!("question-text", reason), Colour::Silver);
        list.offer([Action::MENU]);
        list.footer = Footer::question("", phrase!("question-go-ahead"), phrase!("question-keep-record"));
    }
}
