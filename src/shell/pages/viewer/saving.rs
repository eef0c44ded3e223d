//! An export that runs behind the viewer.

use crate::console::{Answer, Pending, Report};
use crate::export::Style;
use crate::shell::services::{Context, Task};
use crate::store::EXPORTS;
use crate::tape::Deck;
use crate::ui::Elements;
use crate::video::{Colour, Rect};

pub struct Saving {
    news: Pending<Answer>,
    progress: (usize, usize),
}

impl Saving {
    pub fn start(deck: &Deck, extension: &str, scale: u8, context: &Context) -> Self {
        let (tape, skip_idle, frames) = (&deck.tape, deck.skips_idle, deck.clip().start..=deck.clip().end - 1);
        let (appearance, palette) = (context.appearance().clone(), context.settings().palette);
        let name = context.new_name(EXPORTS, tape.header.cartridge.manifest.name, extension);
        let style = Style {
            skip_idle,
            appearance,
            palette,
            scale,
            is_handheld: context.viewport.is_upright(),
            language: context.language(),
        };
        let task = Task::Export { tape: tape.to_string(), frames, name, style };
        Self { news: Pending::new(|reply| context.platform.ask(task, reply)), progress: (0, 1) }
    }

    /// Whether it is still at work.
    pub fn listen(&mut self, context: &mut Context) -> bool {
        while let Some(news) = self.news.poll() {
            match news {
                Answer::Report(Report::Progress { done, total }) => self.progress = (done, total),
                Answer::Notice(notice) => context.notify(notice),
                _ => {}
            }
        }
        !self.news.is_finished()
    }

    pub fn lay_out(&self, list: &mut Elements) {
        list.cover();
        let centre = list.panel(Rect::around(list.viewport.stage().centre(), 280, 56)).centre();
        list.text_centred(centre.offset(0, -10), phrase!("viewer-saving"), Colour::White);
        list.progress(Rect::around(centre.offset(0, 12), 240, 8), self.progress.0, self.progress.1, Colour::Yellow);
    }
}
