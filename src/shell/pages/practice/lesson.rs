//! A lesson: its words under a solved example.

use crate::console::{Action, Cartridge, Finding, Footer, Game, Lesson, Prompt};
use crate::shell::play::exhibit::{self, Exhibit};
use crate::shell::route::{Flow, Page, Route};
use crate::shell::services::Context;
use crate::store::answers::Card;
use crate::text::Text;
use crate::ui::{Elements, Help, Signal};
use crate::video::Colour;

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
                return Flow::instead(Flow::open(Route::Sitting(Some(Card::of_lesson(self.cartridge, self.lesson)))));
            }
            Some(Action::DOWN) if !self.shows_solution => self.shows_solution = true,
            Some(Action::UP) if self.solution.is_at_start() => self.shows_solution = false,
            Some(action @ (Action::UP | Action::DOWN)) => self.solution.step(action),
            _ => {}
        }
        Flow::Stay
    }

    fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        let mut prompts = vec![Prompt::new(Action::ACT, phrase!("practice-try-it-yourself"))];
        if self.shows_solution {
            self.solution.lay_out(&*self.game, phrase!("practice-this-example"), context, list);
            prompts.extend(self.solution.prompts());
            prompts.extend(self.solution.is_at_start().then_some(Prompt::new(Action::UP, phrase!("practice-lesson"))));
        } else {
            let Lesson { title, text, .. } = *self.lesson;
            exhibit::study(&*self.game, self.solution.finding.marks.clone(), &[], context, list);
            exhibit::words([title.into(), Text::default(), text.into()], Colour::Yellow, true, list);
            prompts.push(Prompt::new(Action::DOWN, phrase!("practice-more-on-this-example")));
        }
        prompts.extend([Prompt::new(Action::HELP, phrase!("practice-rules")), Prompt::BACK]);
        list.footer = Footer::of(&prompts);
    }

    fn help(&self) -> Option<Help> {
        Some(Help::of_game(self.cartridge.manifest, self.game.ruleset()))
    }
}
