//! A game that is being played, by a person, the computer or both. The window and `autoplay` run this one loop.

use std::sync::atomic::{AtomicU64, Ordering};

use super::{Header, Instant, Recorder};
use crate::console::{Answer, Assist, Cue, Due, Game, Intent, Occasion, Pending, Query, Question, Request};
use crate::text::Text;

/// Quicker thinking is not worth a mention.
const NOTICEABLE_FRAMES: u32 = 20;

pub struct Live {
    recorder: Recorder,
    ask: Box<dyn FnMut(Query) -> Pending<Answer>>,
    /// The advisor starts afresh when time is turned back.
    sitting: u64,
    thinking: Option<Thinking>,
    /// The revision that the computer was last asked to move in, so that it is asked only once.
    asked_in: Option<u64>,
    /// The steps of a tip that are still to be shown, with the revision that they are about.
    tip: (u64, std::vec::IntoIter<Vec<Intent>>),
    autopilot: bool,
    has_moved: bool,
    /// Whether moves that would change a lasting result wait for [`Self::branch`].
    pub guards_result: bool,
    held_back: Vec<Intent>,
    /// In a game of two sides, the one that is played here. A move of the other is left out.
    pub side: Option<usize>,
    /// If it is there, each move that is made here and that the rules take is added, with its frame.
    pub made: Option<Vec<(u32, String)>>,
    /// The reason of the lesson whose drill this is.
    pub lesson: Option<&'static str>,
    /// What the cartridge has asked of the shell, and why its advisor has given no answer.
    pub request: Option<Request>,
    pub notice: Option<Text>,
}

struct Thinking {
    answer: Pending<Answer>,
    doing: Text,
    revision: u64,
    frames: u32,
    /// The frame that cannot tick without the answer.
    needed_by: Option<u32>,
    held_up: u32,
}

fn new_sitting() -> u64 {
    static SITTINGS: AtomicU64 = AtomicU64::new(0);
    SITTINGS.fetch_add(1, Ordering::Relaxed)
}

impl Live {
    pub fn new(mut recorder: Recorder, ask: impl FnMut(Query) -> Pending<Answer> + 'static) -> Self {
        if recorder.now() < recorder.tape().header.earliest() {
            recorder.tick();
        }
        let (ask, sitting, autopilot, has_moved) = (Box::new(ask), new_sitting(), false, false);
        Self {
            recorder,
            ask,
            sitting,
            thinking: None,
            asked_in: None,
            tip: Default::default(),
            autopilot,
            has_moved,
            guards_result: false,
            held_back: Vec::new(),
            side: None,
            made: None,
            lesson: None,
            request: None,
            notice: None,
        }
    }

    pub fn recorder(&self) -> &Recorder {
        &self.recorder
    }

    pub fn game(&self) -> &dyn Game {
        self.recorder.game()
    }

    /// The frame of the latest move that can be taken back.
    pub fn last_move(&self) -> Option<u32> {
        self.recorder
            .tape()
            .moves()
            .next_back()
            .map(|(frame, _)| frame)
            .filter(|&frame| frame >= self.recorder.tape().header.earliest())
    }

    /// Whether anything has been played here that is worth a tape.
    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    pub fn has_autopilot(&self) -> bool {
        self.autopilot
    }

    pub fn set_autopilot(&mut self, on: bool) {
        if std::mem::replace(&mut self.autopilot, on) != on {
            (self.thinking, self.asked_in) = (None, None);
        }
        if on {
            self.assist(Assist::Autopilot);
        }
    }

    pub fn would_be_helped_by(&self, kind: Assist) -> bool {
        !self.game().has_result() && kind.could_help(&self.game().outcome())
    }

    /// The one door for help with a live game. It leaves a mark only where it could help.
    pub fn assist(&mut self, kind: Assist) {
        if self.would_be_helped_by(kind) {
            self.recorder.assist(kind);
        }
    }

    pub fn amend(&mut self, change: impl FnOnce(&mut Header, &dyn Game)) {
        self.recorder.amend(change);
    }

    /// Writes a new result into the header, or erases one that has been taken back.
    pub fn amend_result(&mut self, now: impl FnOnce() -> Instant) {
        match (self.game().has_result(), self.recorder.tape().header.ended()) {
            (true, None) => self.amend(|header, game| header.write_result(game, now())),
            (false, Some(_)) => self.amend(|header, _| header.erase_result()),
            _ => {}
        }
    }

    /// A branch's dead end does not last, or each undo among dead positions would make a tape.
    pub fn has_lasting_result(&self) -> bool {
        let is_branch = self.recorder.tape().header.parent().is_some();
        if is_branch { self.game().status().has_ended() } else { self.game().has_result() }
    }

    pub fn is_holding_back(&self) -> bool {
        !self.held_back.is_empty()
    }

    /// Undo is a move in some games, and takes back a result as a rewind does.
    fn would_change_result(&self, intents: &[Intent]) -> bool {
        let result = |game: &dyn Game| {
            let outcome = game.outcome();
            (game.status(), outcome.is_dead_end, outcome.score, outcome.tally)
        };
        let mut trial = self.game().snapshot();
        intents.iter().any(|intent| {
            matches!(intent, Intent::Play(played) if trial.play(&played.to_ascii_lowercase(), &mut None).is_ok())
                && result(&*trial) != result(self.game())
        })
    }

    /// What the advisor has been busy with for a while.
    pub fn doing(&self) -> Option<&Text> {
        self.thinking.as_ref().filter(|thinking| thinking.frames >= NOTICEABLE_FRAMES).map(|thinking| &thinking.doing)
    }

    /// The frames for which the game has stood still, waiting for the computer's move.
    pub fn held_up(&self) -> u32 {
        self.thinking.as_ref().map_or(0, |thinking| thinking.held_up)
    }

    pub fn has_more_tip(&self) -> bool {
        self.tip.0 == self.game().clock().revision && self.tip.1.len() > 0
    }

    fn step_tip(&mut self) {
        if let Some(step) = self.tip.1.next() {
            self.obey(step);
        }
    }

    pub fn obey(&mut self, mut intents: Vec<Intent>) {
        if let Some(side) = self.side {
            let game = self.recorder.game();
            let is_anothers =
                |intent: &mut Intent| matches!(intent, Intent::Play(played) if game.side_of(played) != Some(side));
            if intents.extract_if(.., is_anothers).count() > 0 && game.turn().is_some() {
                self.notice = Some(text!("friend-not-your-turn"));
            }
        }
        if self.guards_result && self.has_lasting_result() && self.would_change_result(&intents) {
            self.held_back = intents;
        } else {
            self.carry_out(intents);
        }
    }

    fn carry_out(&mut self, intents: Vec<Intent>) {
        let plays = intents.iter().any(|intent| matches!(intent, Intent::Play(_)));
        // A gesture alone would not be seen in a game that has stopped ticking.
        let is_taping = !self.recorder.is_full() && (plays || !self.game().is_settled());
        self.has_moved |= plays && is_taping;
        for intent in intents {
            if let (Intent::Play(played), Some(made)) = (&intent, &mut self.made) {
                let played = played.to_ascii_lowercase();
                made.extend(self.recorder.game().takes(&played).then(|| (self.recorder.now(), played)));
            }
            let is_taped = is_taping && !matches!(intent, Intent::Assist(_));
            match if is_taped { self.recorder.obey(intent) } else { Some(intent) } {
                Some(Intent::Assist(kind)) if is_taping => self.assist(kind),
                Some(Intent::Ask(Question::Hint { .. }, _)) if self.has_more_tip() => self.step_tip(),
                Some(Intent::Ask(mut question, doing)) => {
                    if let Question::Hint { lesson, .. } = &mut question {
                        *lesson = self.lesson.map(str::to_owned);
                    }
                    // The computer's move, if this cuts it short, is asked for again afterwards.
                    self.asked_in.take_if(|_| self.thinking.is_some());
                    self.think(question, doing, None);
                }
                Some(Intent::Request(Request::StopAutopilot)) => self.set_autopilot(false),
                Some(Intent::Request(request)) => self.request = Some(request),
                _ => {}
            }
        }
    }

    /// Runs one frame, unless the game is at rest or its tick has to wait for the computer's move.
    pub fn advance(&mut self) -> Option<Cue> {
        if self.game().is_settled() || self.recorder.is_full() {
            let cue = self.finish_frame();
            self.recorder.close();
            return cue;
        }
        if let Some(at_once) = self.ask_computer() {
            self.obey(vec![at_once]);
        }
        self.listen();
        if let Some(thinking) = &mut self.thinking
            && thinking.needed_by.is_some_and(|frame| frame <= self.recorder.now())
        {
            thinking.held_up += 1;
            return None;
        }
        let cue = self.recorder.tick();
        self.has_moved |= self.game().clock().ended.is_some();
        // Asking now gives the advisor the whole sleep before the next frame.
        self.ask_computer();
        cue
    }

    /// Takes the answer, if it has come.
    pub fn listen(&mut self) {
        self.drop_stale_thinking();
        let Some(thinking) = &mut self.thinking else { return };
        thinking.frames += 1;
        let answer = thinking.answer.poll();
        self.thinking.take_if(|thinking| answer.is_some() || thinking.answer.is_finished());
        match answer {
            Some(Answer::Intents(intents)) => self.obey(intents),
            Some(Answer::Tip(steps)) => {
                self.tip = (self.game().clock().revision, steps.into_iter());
                self.step_tip();
            }
            Some(Answer::Notice(notice)) => (self.autopilot, self.notice) = (false, Some(notice)),
            _ => {}
        }
    }

    /// Ticks a frame that has taken actions, so that the game can stand still as its tape would show it.
    pub fn finish_frame(&mut self) -> Option<Cue> {
        if self.recorder.is_in_mid_frame() { self.recorder.tick() } else { None }
    }

    /// Ends the tape, after the moves that the game was making by itself, such as Klondike's finish.
    pub fn close(&mut self) {
        self.thinking = None;
        while let Some(Due { intent: played @ Intent::Play(_), .. }) =
            self.game().due(Occasion::Turn { autopilot: false })
            && !self.recorder.is_full()
            && !self.game().has_result()
        {
            self.obey(vec![played]);
            self.recorder.tick();
        }
        self.recorder.close();
    }

    /// Goes on as a new tape, with any moves that were held back. It is not worth keeping until it has a move.
    pub fn branch(&mut self, header: Header, kind: Assist) {
        self.recorder.rehead(header);
        self.recorder.assist(kind);
        self.has_moved = false;
        let held_back = std::mem::take(&mut self.held_back);
        self.carry_out(held_back);
    }

    /// Takes a move that was made elsewhere, on its own frame if that has passed.
    pub fn insert(&mut self, frame: u32, played: &str) {
        self.recorder.insert(frame, played);
        self.has_moved = true;
    }

    /// Lets time pass in silence, until `frames` have ticked or the game has ended.
    pub fn pass_to(&mut self, frames: u32) {
        while self.recorder.now() < frames && !self.game().status().has_ended() && !self.recorder.is_full() {
            self.recorder.tick();
        }
    }

    /// Goes on in another recorder's game.
    pub fn replace(&mut self, recorder: Recorder) {
        self.recorder = recorder;
        self.after_time_travel();
    }

    pub fn rewind(&mut self, frames: u32) {
        self.recorder.rewind(frames.max(self.recorder.tape().header.earliest()));
        self.after_time_travel();
    }

    pub fn restore(&mut self, saved: &Recorder) {
        self.recorder.restore(saved);
        self.after_time_travel();
    }

    fn after_time_travel(&mut self) {
        (self.autopilot, self.sitting, self.tip) = (false, new_sitting(), Default::default());
        (self.thinking, self.asked_in) = (None, None);
    }

    fn think(&mut self, question: Question, doing: Text, needed_by: Option<u32>) {
        // The older question is cancelled first, or the worker would finish it.
        self.thinking = None;
        let query = Query { sitting: Some(self.sitting), ..self.game().query(question) };
        let (answer, revision) = ((self.ask)(query), self.game().clock().revision);
        self.thinking = Some(Thinking { answer, doing, revision, frames: 0, needed_by, held_up: 0 });
    }

    /// An answer about a position that has since changed is of no use.
    fn drop_stale_thinking(&mut self) {
        let revision = self.game().clock().revision;
        self.thinking.take_if(|thinking| thinking.revision != revision);
    }

    /// Puts the question that is due, or gives what is due without one.
    fn ask_computer(&mut self) -> Option<Intent> {
        self.drop_stale_thinking();
        let revision = Some(self.game().clock().revision);
        let is_free = self.thinking.is_none() && self.asked_in != revision;
        let Due { intent, deadline, pause } =
            is_free.then(|| self.game().due(Occasion::Turn { autopilot: self.autopilot }))??;
        let clock = self.game().clock();
        if clock.since(clock.changed) < pause {
            return None;
        }
        let Intent::Ask(question, doing) = intent else { return Some(intent) };
        self.think(question, doing, deadline.map(|frames| self.recorder.now() + frames));
        self.asked_in = revision;
        None
    }
}
