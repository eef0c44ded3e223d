//! Stands in the way of quitting while a game or an answer is not where it will last.

use crate::console::{Action, FRAMES_PER_SECOND, Footer, Prompt};
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::text::counted;
use crate::ui::Signal;
use crate::video::{Canvas, Colour, Rect, STAGE, widgets};

const PANEL: Rect = Rect::around(STAGE.centre(), 520, 220);

pub struct UnsavedPage {
    title: String,
    problem: String,
    /// Whether the temporary files have all that is missing.
    has_spares: bool,
    frames: u32,
}

impl UnsavedPage {
    /// `None` if everything is safe.
    pub fn new(context: &Context) -> Option<Self> {
        let (title, problem) = match (context.refused.first(), &context.unsaved_answers) {
            (Some(first), _) => (format!("{} not saved", counted(context.refused.len(), "game")), &first.problem),
            (None, Some(problem)) => ("Answers not saved".to_owned(), problem),
            (None, None) => return None,
        };
        let has_spares = context.unsaved_answers.is_none() && context.refused.iter().all(|refused| !refused.is_at_risk);
        Some(Self { title, problem: problem.clone(), has_spares, frames: 0 })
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
        let spare =
            if self.has_spares { " The only copy is among the temporary files, which may not last." } else { "" };
        let text = format!("{}{spare}\n\nPut that right, and the console saves and quits by itself.", self.problem);
        widgets::paragraph(screen, Rect { y: PANEL.y + 72, height: 128, ..PANEL.inset(24) }, &text, Colour::Silver);
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        Some(Footer::new(
            "Quit anyway?",
            &[Prompt::new(Action::YES, "quit without saving"), Prompt::new(Action::NO, "stay")],
        ))
    }
}
