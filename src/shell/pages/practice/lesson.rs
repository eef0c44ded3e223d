//! A lesson: its words under a solved example.

use super::card_of;
use crate::console::{Action, Cartridge, Finding, Footer, Game, Lesson, Prompt};
use crate::shell::play::exhibit::{self, Exhibit};
use crate::shell::route::{Flow, Page, Route};
use crate::shell::services::Context;
use crate::ui::{Help, Signal};
use crate::video::Canvas;

pub struct LessonPage {
    cartridge: &'static Cartridge,
    lesson: &'static Lesson,
    game: Box<dyn Game>,
    solution: Exhibit,
    /// The coach's words on the example stand in place of the lesson's.
    shows_solution: bool,
}

impl LessonPage {
    pub fn new(cartridge: &'static Cartridge, lesson: &'static Lesson, game: Box<dyn Game>, solution: Finding) -> Self {
        Self { cartridge, lesson, game, solution: Exhibit::new(solution), shows_solution: false }
    }
}

impl Page for LessonPage {
    fn handle(&mut self, signal: Signal, _: &mut Context) -> Flow {
        match signal.action() {
            Some(Action::MENU) => return Flow::Back,
            Some(Action::ACT) => {
                return Flow::instead(Flow::open(Route::Sitting(Some(card_of(self.cartridge, self.lesson)))));
            }
            Some(Action::DOWN) if !self.shows_solution => self.shows_solution = true,
            Some(Action::UP) if self.solution.is_at_start() => self.shows_solution = false,
            Some(action @ (Action::UP | Action::DOWN)) => self.solution.step(action),
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        if self.shows_solution {
            return self.solution.draw(&*self.game, "This example", context, screen);
        }
        let Lesson { reason, title, text, .. } = *self.lesson;
        let remark = if reason == "rules" || title.starts_with(reason) {
            String::new()
        } else {
            format!("(the coach's \"{reason}\")")
        };
        exhibit::draw_example(&*self.game, &self.solution.finding.marks, [&title, &remark, &text], context, screen);
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        let mut prompts = vec![Prompt::new(Action::ACT, "try it yourself")];
        match self.shows_solution {
            true => prompts.extend(
                self.solution
                    .prompts()
                    .chain(self.solution.is_at_start().then_some(Prompt::new(Action::UP, "the lesson"))),
            ),
            false => prompts.push(Prompt::new(Action::DOWN, "more on this example")),
        }
        Some(Footer::new("", &[&prompts[..], &[Prompt::new(Action::HELP, "rules"), Prompt::BACK]].concat()))
    }

    fn help(&self) -> Option<Help> {
        Some(Help::of_game(self.cartridge.manifest, self.game.ruleset()))
    }
}
