//! A lesson: its words under a solved example.

use super::{Sitting, card_of};
use crate::console::{
    Action, Answer, Cartridge, Exercise, Footer, Game, Lesson, Level, Pending, Prompt, Question, Report,
};
use crate::shell::Context;
use crate::shell::exhibit::{self, Exhibit};
use crate::shell::help::Help;
use crate::shell::page::{Flow, Page, Signal};
use crate::shell::waiting::wait;
use crate::tape::Drill;
use crate::video::Canvas;

const WAITING: &str = "Setting up an example...";
pub const NO_POSITION: &str = "No position was found for this lesson.";

struct LessonPage {
    cartridge: &'static Cartridge,
    lesson: &'static Lesson,
    game: Box<dyn Game>,
    solution: Exhibit,
    /// The coach's words on the example stand in place of the lesson's.
    shows_solution: bool,
}

pub fn invent(
    cartridge: &Cartridge,
    reason: &str,
    level: Level,
    seed: u64,
    context: &Context,
) -> Option<Pending<Answer>> {
    let exercise = Exercise::Invent { reason: reason.to_owned(), level, seed };
    Some(context.ask(cartridge.start(&Default::default(), 0).ok()?.query(Question::Drill(exercise))))
}

/// The example is the same each time.
pub fn open(cartridge: &'static Cartridge, lesson: &'static Lesson, context: &Context) -> Flow {
    let Some(inventing) = invent(cartridge, lesson.reason, Level::Easy, 0, context) else { return Flow::Stay };
    wait(WAITING, inventing, move |answer, context| {
        let Answer::Setup(setup) = answer else { return context.stay_with(NO_POSITION) };
        let Some(drill) = Drill::set_up(cartridge, &setup) else { return context.stay_with(NO_POSITION) };
        wait(WAITING, context.ask(drill.solving(lesson.reason)), move |answer, context| {
            let Answer::Report(Report::Found(solution)) = answer else { return context.stay_with(NO_POSITION) };
            let (game, solution) = (drill.recorder().game().snapshot(), Exhibit::new(*solution));
            Flow::push(LessonPage { cartridge, lesson, game, solution, shows_solution: false })
        })
    })
}

impl Page for LessonPage {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        match signal.action() {
            Some(Action::MENU) => return Flow::Back,
            Some(Action::ACT) => {
                return Flow::Instead(Box::new(Flow::push(Sitting::endless(
                    card_of(self.cartridge, self.lesson),
                    context,
                ))));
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
        exhibit::draw_example(&*self.game, &self.solution.finding.marks, [title, &remark, text], context, screen);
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
