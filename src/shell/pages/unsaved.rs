//! Stands in the way of quitting while a game or an answer is not where it will last.

use crate::console::{Action, FRAMES_PER_SECOND, Footer};
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::text::Text;
use crate::ui::{Elements, Signal};
use crate::video::{Colour, TopRow};

pub struct UnsavedPage {
    title: Text,
    problem: Text,
    /// Whether the temporary files have all that is missing.
    has_spares: bool,
    frames: u32,
}

impl UnsavedPage {
    /// `None` if everything is safe.
    pub fn new(context: &Context) -> Option<Self> {
        let (title, problem) = match (context.refused.first(), &context.unsaved_answers) {
            (Some(first), _) => (text!("unsaved-games", games = context.refused.len()), &first.problem),
            (None, Some(problem)) => (text!("unsaved-answers"), problem),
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

    fn lay_out<'a>(&'a self, _: &'a Context, list: &mut Elements<'a>) {
        list.frame(TopRow::new("beepcade", Colour::Grey));
        let panel = list.card(520, [220, 280]);
        list.headline(panel.top_part(72).centre(), &self.title, 2, Colour::Pink);
        let spare = self.has_spares.then(|| text!("unsaved-spare"));
        let problem = Text::sentences([self.problem.clone(), spare.unwrap_or_default()]);
        list.paragraph(panel.trim(24, 72, 24, 20), text!("unsaved-text", problem), Colour::Silver);
        list.offer([Action::MENU]);
        list.bar(Action::QUIT, phrase!("unsaved-quit-anyway"));
        let (quit, stay) = (phrase!("unsaved-quit-without-saving"), phrase!("unsaved-stay"));
        list.footer = Footer::question(phrase!("unsaved-quit-anyway"), quit, stay);
    }
}
