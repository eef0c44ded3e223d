//! Stands in the way of quitting while a game is nowhere but in this process.

use super::Context;
use super::page::{Flow, Page, Signal};
use crate::console::text::counted;
use crate::console::{Action, FRAMES_PER_SECOND, Footer, Prompt};
use crate::video::{Canvas, Colour, Rect, STAGE, widgets};

const PANEL: Rect = Rect::around(STAGE.centre(), 520, 220);

pub struct UnsavedPage {
    title: String,
    problem: String,
    frames: u32,
}

impl UnsavedPage {
    /// `None` if every game is safe.
    pub fn new(context: &Context) -> Option<Self> {
        let mut at_risk = context.refused.iter().filter(|refused| refused.is_at_risk);
        let problem = at_risk.next()?.problem.clone();
        Some(Self { title: format!("{} not saved", counted(1 + at_risk.count(), "game")), problem, frames: 0 })
    }
}

impl Page for UnsavedPage {
    fn handle(&mut self, signal: Signal, _: &mut Context) -> Flow {
        match signal.action() {
            Some(Action::YES) => Flow::QuitAnyway,
            Some(Action::NO | Action::MENU) => Flow::Shelf,
            _ => Flow::Stay,
        }
    }

    fn tick(&mut self, _: &mut Context) -> Flow {
        self.frames += 1;
        if self.frames < FRAMES_PER_SECOND { Flow::Stay } else { Flow::Quit }
    }

    fn draw(&self, _: &Context, screen: &mut Canvas) {
        widgets::status_row(screen, "beepcade", Colour::Grey, &[]);
        widgets::backdrop(screen, STAGE);
        widgets::panel(screen, PANEL);
        screen.headline(PANEL.centre().offset(0, -74), &self.title, 2, Colour::Pink);
        let text = format!("{}\n\nPut that right, and the console saves and quits by itself.", self.problem);
        widgets::paragraph(screen, Rect { y: PANEL.y + 72, height: 128, ..PANEL.inset(24) }, &text, Colour::Silver);
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        Some(Footer::new(
            "Quit anyway?",
            &[Prompt::new(Action::YES, "quit without saving"), Prompt::new(Action::NO, "stay")],
        ))
    }
}
