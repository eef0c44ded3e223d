//! Finding the better move: the game goes on, as a branch, until the advisor has graded what was played.

use super::help::Help;
use super::lesson::{ASIDE, Lesson};
use super::page::{Flow, Page, Signal};
use super::play::Play;
use super::viewer::{self, NEXT_FINDING, PLAY, TAKE_OVER};
use super::{Context, launch};
use crate::console::{
    Action, Answer, Cue, Finding, FindingKind, Footer, Game, Pending, Prompt, Question, Report, Stroke,
};
use crate::tape::Tape;
use crate::video::{Canvas, Colour};

pub struct Attempt {
    /// The game that is tried again, from before this frame.
    original: Tape,
    from: u32,
    play: Play,
    /// The revision that was last sent to be graded.
    asked_in: u64,
    grading: Option<Pending<Answer>>,
    verdict: Option<Verdict>,
}

struct Verdict {
    lesson: Lesson,
    /// Before the move that it is about.
    game: Box<dyn Game>,
}

impl Verdict {
    fn is_right(&self) -> bool {
        self.lesson.finding.kind == FindingKind::Good
    }
}

impl Attempt {
    pub fn new(original: Tape, from: u32, context: &mut Context) -> Self {
        let play = Play::new(launch::branch(&original, from, true, context), None, None, context);
        let asked_in = play.recorder().game().clock().revision;
        Self { original, from, play, asked_in, grading: None, verdict: None }
    }

    fn ask_if_changed(&mut self, context: &Context) {
        let recorder = self.play.recorder();
        let (tape, revision) = (recorder.tape(), recorder.game().clock().revision);
        if self.grading.is_none() && std::mem::replace(&mut self.asked_in, revision) != revision {
            let script = tape.script(tape.last_frame().max(recorder.now().saturating_sub(1)));
            self.grading = Some(context.ask(tape.header.start().query(Question::Grade(script, self.from))));
        }
    }

    fn give(&mut self, mut grade: Finding, context: &mut Context) {
        self.play.cover(context);
        self.grading = None;
        let is_right = grade.kind == FindingKind::Good;
        if !is_right {
            // The answer is left for the next try to find.
            (grade.marks.better, grade.line) = (None, Vec::new());
        }
        context.sound(if is_right { Cue::RIGHT } else { Cue::REFUSE });
        self.verdict = Some(Verdict { game: self.play.recorder().recall(grade.frame), lesson: Lesson::new(grade) });
    }
}

impl Page for Attempt {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        let Some(verdict) = &mut self.verdict else {
            return match signal {
                Signal::Key(press) if signal.action() == Some(Action::MENU) && !self.claims(press.stroke) => Flow::Back,
                _ => self.play.handle(signal, context),
            };
        };
        let Signal::Key(press) = signal else { return Flow::Stay };
        match (press.action, press.is_repeat) {
            (Some(action @ (Action::UP | Action::DOWN)), _) => verdict.lesson.step(action),
            (_, true) => {}
            (Some(Action::MENU), _) => return Flow::Back,
            (Some(TAKE_OVER), _) => {
                return Flow::Instead(Box::new(Flow::push(Self::new(self.original.clone(), self.from, context))));
            }
            (Some(NEXT_FINDING), _) => return Flow::Instead(Box::new(Flow::Press(press.stroke))),
            (Some(PLAY), _) => {
                let recorder = self.play.recorder();
                return launch::take_over(recorder.tape(), recorder.now(), context);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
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

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        let Some(verdict) = &self.verdict else { return self.play.draw(context, screen) };
        verdict.lesson.draw(&*verdict.game, "Your try", context, screen);
        let (word, colour) = if verdict.is_right() { ("Right!", Colour::Lime) } else { ("Not yet", Colour::Pink) };
        screen.headline(ASIDE.centre(), word, 3, colour);
    }

    fn footer(&self, context: &Context) -> Option<Footer> {
        let Some(verdict) = &self.verdict else {
            let mut footer = self.play.footer(context)?;
            if footer.message.is_empty() {
                footer.message = "Find a better move.".to_owned();
            }
            footer.prompts.iter_mut().filter(|prompt| **prompt == Prompt::MENU).for_each(|menu| *menu = Prompt::BACK);
            return Some(footer);
        };
        let (again, next) = (Prompt::new(TAKE_OVER, "try again"), Prompt::of(NEXT_FINDING));
        let first = if verdict.is_right() { [next, again] } else { [again, next] };
        let last = [Prompt::new(PLAY, "play on"), Prompt::BACK];
        Some(Footer::new("", &first.into_iter().chain(verdict.lesson.prompts()).chain(last).collect::<Vec<_>>()))
    }

    fn help(&self) -> Option<Help> {
        if self.verdict.is_some() { Some(viewer::help()) } else { self.play.help() }
    }

    fn showing(&self) -> Option<(&Tape, &dyn Game)> {
        self.play.showing()
    }

    fn claims(&self, stroke: Stroke) -> bool {
        self.verdict.is_none() && self.play.claims(stroke)
    }

    fn is_busy(&self) -> bool {
        self.play.is_busy()
    }

    fn keeps_a_beat(&self) -> bool {
        self.verdict.is_none() && self.play.keeps_a_beat()
    }

    fn cover(&mut self, context: &mut Context) {
        self.play.cover(context);
    }

    fn close(self: Box<Self>, context: &mut Context) {
        Box::new(self.play).close(context);
    }
}
