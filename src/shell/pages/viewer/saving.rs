//! An export that runs behind the viewer.

use super::deck::Deck;
use crate::console::{Answer, Pending, Report};
use crate::export::Style;
use crate::shell::services::{Context, Task};
use crate::store::EXPORTS;
use crate::video::{Canvas, Colour, Rect, STAGE, widgets};

pub struct Saving {
    news: Pending<Answer>,
    progress: (usize, usize),
}

impl Saving {
    pub fn start(deck: &Deck, extension: &str, context: &Context) -> Self {
        let (tape, skip_idle, frames) = (&deck.tape, deck.skips_idle, deck.clip().start..=deck.clip().end - 1);
        let (appearance, palette) = (context.appearance().clone(), context.settings().palette);
        let name = context.new_name(EXPORTS, tape.header.cartridge.manifest.name, extension);
        let task = Task::Export {
            tape: tape.to_string(),
            frames,
            name,
            style: Style { skip_idle, appearance, palette, scale: 1 },
        };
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

    pub fn draw(&self, screen: &mut Canvas) {
        let area = Rect::around(STAGE.centre(), 280, 56);
        widgets::panel(screen, area);
        screen.text_centred(area.centre().offset(0, -10), "Saving...", Colour::White);
        let bar = Rect::around(area.centre().offset(0, 12), 240, 8);
        widgets::progress_bar(screen, bar, self.progress.0, self.progress.1, Colour::Yellow);
    }
}
