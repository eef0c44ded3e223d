//! Trying again from one of the coach's findings, on a branch.

use crate::console::{Action, Footer, Prompt};
use crate::shell::actions::viewer::{self, NEXT_FINDING, PLAY, TAKE_OVER};
use crate::shell::play::trial::Trial;
use crate::shell::play::{Mode, Play};
use crate::shell::route::{Flow, Page, Route, launch};
use crate::shell::services::Context;
use crate::tape::{Mark, Tape};
use crate::ui::{Elements, Help, Signal};

pub struct Attempt {
    /// The game that is tried again, from before this frame.
    original: Tape,
    from: u32,
    trial: Trial,
}

impl Attempt {
    pub fn new(original: Tape, from: u32, context: &mut Context) -> Self {
        let branch = original.take_over(from, Some(Mark::Attempt), context.now(), context.fresh_id());
        Self { original, from, trial: Trial::new(Play::new(Mode::Attempt, branch, context), from) }
    }
}

impl Page for Attempt {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        if self.trial.is_leaving(signal) {
            return Flow::Back;
        }
        let Some(verdict) = &mut self.trial.verdict else { return self.trial.play.handle(signal, context) };
        match signal.action() {
            Some(action @ (Action::UP | Action::DOWN)) => verdict.exhibit.step(action),
            Some(TAKE_OVER) => return Flow::instead(Flow::open(Route::Attempt(self.original.clone(), self.from))),
            Some(NEXT_FINDING) => return Flow::back_to(NEXT_FINDING),
            Some(PLAY) => {
                let recorder = self.trial.play.recorder();
                return launch::take_over(recorder.tape(), recorder.now(), context);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        self.trial.tick(context)
    }

    fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        self.trial.lay_out(context, list);
        let Some(verdict) = &self.trial.verdict else {
            if list.footer.message.is_empty() {
                list.footer.message = text!("viewer-find-better-move");
            }
            return;
        };
        let (again, next) = (Prompt::new(TAKE_OVER, phrase!("viewer-try-again")), Prompt::of(NEXT_FINDING));
        list.footer = Footer::of(&if verdict.is_right() { [next, again] } else { [again, next] });
        list.footer.prompts.extend(verdict.exhibit.prompts());
        list.footer.prompts.extend([Prompt::new(PLAY, phrase!("viewer-play-on")), Prompt::BACK]);
    }

    fn help(&self) -> Option<Help> {
        let is_offered = |action| [TAKE_OVER, NEXT_FINDING, PLAY].contains(&action);
        if self.trial.verdict.is_some() { Some(viewer::help().with_only(is_offered)) } else { self.trial.play.help() }
    }

    fn inner(&self) -> Option<&dyn Page> {
        Some(&self.trial.play)
    }

    fn cover(&mut self, context: &mut Context) {
        self.trial.play.cover(context);
    }

    fn close(self: Box<Self>, context: &mut Context) {
        Box::new(self.trial.play).close(context);
    }
}
