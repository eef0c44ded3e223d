//! The way to a lesson, whose example has to be invented and solved first.

use super::waiting::wait;
use super::{Flow, Route};
use crate::console::{Answer, Assignment, Cartridge, Exercise, Lesson, Level, Options, Pending, Question, Report};
use crate::shell::services::Context;
use crate::tape::Drill;
use crate::text::Phrase;

const WAITING: Phrase = phrase!("console-setting-up-example");
pub const NO_POSITION: Phrase = phrase!("console-no-position-was-found");

pub fn invent(
    cartridge: &Cartridge,
    reason: &str,
    level: Level,
    seed: u64,
    context: &Context,
) -> Option<Pending<Answer>> {
    let usual = context.settings().remembered(cartridge.manifest.name);
    let usual = usual.unwrap_or_else(|| Options::of(cartridge.manifest.starts.suggested));
    let exercise = Exercise::Invent(Assignment { reason: reason.to_owned(), level, seed, usual });
    Some(context.ask(cartridge.start(&Default::default(), 0).ok()?.query(Question::Drill(exercise))))
}

/// The example is the same each time.
pub fn open_lesson(cartridge: &'static Cartridge, lesson: &'static Lesson, context: &Context) -> Flow {
    let Some(inventing) = invent(cartridge, lesson.reason, Level::Easy, 0, context) else { return Flow::Stay };
    wait(WAITING, inventing, move |answer, context| {
        let Answer::Setup(setup) = answer else { return context.stay_with(NO_POSITION) };
        let Some(drill) = Drill::set_up(cartridge, &setup) else { return context.stay_with(NO_POSITION) };
        wait(WAITING, context.ask(drill.solving(lesson.reason)), move |answer, context| {
            let Answer::Report(Report::Found(solution)) = answer else { return context.stay_with(NO_POSITION) };
            let example = drill.recorder().game().snapshot();
            Flow::open(Route::Lesson(cartridge, lesson, example, *solution))
        })
    })
}
