//! One try at a move: the game goes on until the advisor has graded what was played, and then stands for the verdict.

use super::exhibit::{Exhibit, aside};
use super::{Play, State};
use crate::console::{Action, Answer, Cue, Finding, FindingKind, Game, Pending, Prompt, Question, Report};
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::ui::{Elements, Signal};
use crate::video::Colour;

pub struct Trial {
    pub play: Play,
    /// What is played from this frame on is graded.
    from: u32,
    /// The revision that was last sent to be graded.
    asked_in: u64,
    grading: Option<Pending<Answer>>,
    pub verdict: Option<Graded>,
}

pub struct Graded {
    pub exhibit: Exhibit,
    /// Before the move that it is about.
    game: Box<dyn Game>,
}

impl Graded {
    pub fn is_right(&self) -> bool {
        self.exhibit.finding.kind == FindingKind::Good
    }
}

impl Trial {
    pub fn new(play: Play, from: u32) -> Self {
        let asked_in = play.recorder().game().clock().revision;
        Self { play, from, asked_in, grading: None, verdict: None }
    }

    fn ask_if_changed(&mut self, context: &Context) {
        let recorder = self.play.recorder();
        let (tape, revision) = (recorder.tape(), recorder.game().clock().revision);
        if self.grading.is_none() && std::mem::replace(&mut self.asked_in, revision) != revision {
            let script = tape.script(tape.last_frame().max(recorder.now().saturating_sub(1)));
            let question = Question::Grade(script, self.from, self.play.taping.live.lesson.map(str::to_owned));
            self.grading = Some(context.ask(tape.header.start().query(question)));
        }
    }

    fn give(&mut self, mut grade: Finding, context: &mut Context) {
        self.play.cover(context);
        (self.grading, self.play.state) = (None, State::Judged);
        let is_right = grade.kind == FindingKind::Good;
        if !is_right {
            // The answer is left for the next try to find.
            (grade.marks.better, grade.line) = (None, Vec::new());
        }
        context.sound(if is_right { Cue::RIGHT } else { Cue::REFUSE });
        self.verdict = Some(Graded { game: self.play.recorder().recall(grade.frame), exhibit: Exhibit::new(grade) });
    }

    /// Whether it is the action that leaves the trial, and does not merely end some typing.
    pub fn is_leaving(&self, signal: Signal) -> bool {
        signal == Signal::BACK && !self.play.takes_text()
    }

    pub fn tick(&mut self, context: &mut Context) -> Flow {
        if self.verdict.is_some() {
            return Flow::Stay;
        }
        let flow = self.play.tick(context);
        match self.grading.as_mut().and_then(Pending::poll) {
            Some(Answer::Report(Report::Found(grade))) => self.give(*grade, context),
            Some(Answer::Notice(problem)) => context.notify(problem),
            _ => {}
        }
        self.grading.take_if(|grading| grading.is_finished());
        if self.verdict.is_none() {
            self.ask_if_changed(context);
        }
        flow
    }

    /// With a verdict, the bottom row is left to the page.
    pub fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        let Some(verdict) = &self.verdict else {
            self.play.lay_out(context, list);
            for menu in list.footer.prompts.iter_mut().filter(|prompt| **prompt == Prompt::MENU) {
                *menu = Prompt::BACK;
            }
            return;
        };
        verdict.exhibit.lay_out(&*verdict.game, phrase!("play-your-try"), context, list);
        let (word, colour) = match verdict.is_right() {
            true => (phrase!("play-right"), Colour::Lime),
            false => (phrase!("play-not-yet"), Colour::Pink),
        };
        list.headline(aside(list.viewport).centre(), word, 3, colour);
        list.bar(Action::PASTE, self.play.mode.refusal());
    }
}
