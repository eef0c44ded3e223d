//! Trying again from one of the coach's findings, on a branch.

use crate::console::{Action, Footer, Game, Prompt, Stroke};
use crate::shell::actions::viewer::{self, NEXT_FINDING, PLAY, TAKE_OVER};
use crate::shell::play::trial::Trial;
use crate::shell::play::{Mode, Play};
use crate::shell::route::{Flow, Page, Route, launch};
use crate::shell::services::Context;
use crate::tape::{Mark, Tape};
use crate::ui::{Help, Signal};
use crate::video::Canvas;

pub struct Attempt {
    /// The game that is tried again, from before this frame.
    original: Tape,
    from: u32,
    trial: Trial,
}

impl Attempt {
    pub fn new(original: Tape, from: u32, context: &mut Context) -> Self {
        let play = Play::new(Mode::Attempt, launch::branch(&original, from, Some(Mark::Attempt), context), context);
        Self { original, from, trial: Trial::new(play, from) }
    }
}

impl Page for Attempt {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        if self.trial.is_leaving(signal) {
            return Flow::Back;
        }
        let Some(verdict) = &mut self.trial.verdict else { return self.trial.play.handle(signal, context) };
        let Signal::Press(press) = signal else { return Flow::Stay };
        match (press.action, press.is_repeat) {
            (Some(action @ (Action::UP | Action::DOWN)), _) => verdict.exhibit.step(action),
            (_, true) => {}
            (Some(TAKE_OVER), _) => {
                return Flow::instead(Flow::open(Route::Attempt { original: self.original.clone(), from: self.from }));
            }
            (Some(NEXT_FINDING), _) => return Flow::instead(Flow::Do(NEXT_FINDING)),
            (Some(PLAY), _) => {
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

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        self.trial.draw(context, screen);
    }

    fn footer(&self, context: &Context) -> Option<Footer> {
        let Some(verdict) = &self.trial.verdict else {
            let mut footer = self.trial.footer(context)?;
            if footer.message.is_empty() {
                footer.message = "Find a better move.".to_owned();
            }
            return Some(footer);
        };
        let (again, next) = (Prompt::new(TAKE_OVER, "try again"), Prompt::of(NEXT_FINDING));
        let first = if verdict.is_right() { [next, again] } else { [again, next] };
        let last = [Prompt::new(PLAY, "play on"), Prompt::BACK];
        Some(Footer::new("", &first.into_iter().chain(verdict.exhibit.prompts()).chain(last).collect::<Vec<_>>()))
    }

    fn help(&self) -> Option<Help> {
        let is_offered = |action| [TAKE_OVER, NEXT_FINDING, PLAY].contains(&action);
        if self.trial.verdict.is_some() { Some(viewer::help().with_only(is_offered)) } else { self.trial.play.help() }
    }

    fn showing(&self) -> Option<(&Tape, &dyn Game)> {
        self.trial.play.showing()
    }

    fn claims(&self, stroke: Stroke) -> bool {
        self.trial.claims(stroke)
    }

    fn is_busy(&self) -> bool {
        self.trial.play.is_busy()
    }

    fn keeps_a_beat(&self) -> bool {
        self.trial.keeps_a_beat()
    }

    fn cover(&mut self, context: &mut Context) {
        self.trial.play.cover(context);
    }

    fn close(self: Box<Self>, context: &mut Context) {
        Box::new(self.trial.play).close(context);
    }
}
