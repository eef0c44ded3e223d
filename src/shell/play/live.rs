//! A game that is being played, with the advisor that thinks beside it.

use std::time::Duration;

use crate::console::{Cue, Game, Job, Order, Poll, Request, Task};
use crate::tape::Recorder;

/// How long a frame waits for a move that its tick depends on, before it lets the tick wait instead.
const PATIENCE: Duration = Duration::from_millis(10);
/// Quicker thinking is not worth a mention.
const NOTICEABLE_FRAMES: u32 = 20;

pub struct Live {
    recorder: Recorder,
    thinking: Option<Thinking>,
    /// The revision that the computer was last asked to move in, so that it is asked only once.
    asked_in: Option<u64>,
    autopilot: bool,
    has_moved: bool,
    request: Option<Request>,
}

struct Thinking {
    task: Task<Vec<Order>>,
    doing: &'static str,
    revision: u64,
    frames: u32,
    /// It is the computer's move, not something that the person asked.
    is_turn: bool,
}

impl Live {
    pub fn new(mut recorder: Recorder) -> Self {
        if recorder.now() < earliest(&recorder) {
            recorder.tick();
        }
        Self { recorder, thinking: None, asked_in: None, autopilot: false, has_moved: false, request: None }
    }

    pub fn recorder(&self) -> &Recorder {
        &self.recorder
    }

    pub fn game(&self) -> &dyn Game {
        self.recorder.game()
    }

    /// The frames that time can be turned back to at most.
    pub fn earliest(&self) -> u32 {
        earliest(&self.recorder)
    }

    /// The frame of the latest move that can be taken back.
    pub fn last_move(&self) -> Option<u32> {
        self.recorder.tape().moves().next_back().map(|(frame, _)| frame).filter(|&frame| frame >= self.earliest())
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
            self.stop_thinking();
        }
        if on {
            self.assist("autopilot");
        }
    }

    pub fn assist(&mut self, kind: &str) {
        self.recorder.assist(kind);
    }

    /// What the advisor has been busy with for a while.
    pub fn doing(&self) -> Option<&'static str> {
        self.thinking.as_ref().filter(|thinking| thinking.frames >= NOTICEABLE_FRAMES).map(|thinking| thinking.doing)
    }

    /// What the cartridge has asked of the shell.
    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    pub fn obey(&mut self, orders: Vec<Order>) {
        let plays = orders.iter().any(|order| matches!(order, Order::Play(_)));
        // A gesture alone would not be seen in a game that has stopped ticking.
        let is_taping = !self.recorder.is_full() && (plays || !self.game().is_settled());
        self.has_moved |= plays && is_taping;
        for order in orders {
            match if is_taping { self.recorder.obey(order) } else { Some(order) } {
                Some(Order::Ask(job)) => self.think(job, false),
                Some(Order::Request(Request::Land)) => self.set_autopilot(false),
                Some(Order::Request(request)) => self.request = Some(request),
                _ => {}
            }
        }
    }

    /// Runs one frame, unless the game is at rest or its tick has to wait for the autopilot.
    pub fn advance(&mut self) -> Option<Cue> {
        if self.game().is_settled() || self.recorder.is_full() {
            let cue = self.finish_frame();
            self.recorder.close();
            return cue;
        }
        self.ask_computer();
        let must_wait = self.autopilot && self.game().holds_tick();
        self.collect(if must_wait { PATIENCE } else { Duration::ZERO });
        self.ask_computer();
        if must_wait && self.thinking.is_some() {
            return None;
        }
        let cue = self.recorder.tick();
        self.has_moved |= self.game().status().has_ended();
        // Asking now gives the advisor the whole sleep before the next frame.
        self.ask_computer();
        cue
    }

    /// Takes an answer that the person is waiting for, in a game that stands still.
    pub fn listen(&mut self) {
        self.drop_stale_thinking();
        self.collect(Duration::ZERO);
    }

    /// Ticks a frame that has taken actions, so that the game can stand still as its tape would show it.
    pub fn finish_frame(&mut self) -> Option<Cue> {
        self.recorder.is_in_mid_frame().then(|| self.recorder.tick())?
    }

    pub fn close(&mut self) {
        self.stop_thinking();
        self.recorder.close();
    }

    pub fn rewind(&mut self, frames: u32) {
        self.recorder.rewind(frames.max(self.earliest()));
        self.after_time_travel();
    }

    pub fn restore(&mut self, saved: &Recorder) {
        self.recorder.restore(saved);
        self.after_time_travel();
    }

    fn after_time_travel(&mut self) {
        self.autopilot = false;
        self.stop_thinking();
    }

    fn stop_thinking(&mut self) {
        (self.thinking, self.asked_in) = (None, None);
    }

    fn think(&mut self, job: Job, is_turn: bool) {
        if self.thinking.as_ref().is_some_and(|interrupted| interrupted.is_turn) {
            self.asked_in = None;
        }
        let revision = self.game().revision();
        self.thinking = Some(Thinking { task: Task::spawn(job.work), doing: job.doing, revision, frames: 0, is_turn });
    }

    /// An answer about a position that has since changed is of no use.
    fn drop_stale_thinking(&mut self) {
        let revision = self.game().revision();
        self.thinking.take_if(|thinking| thinking.revision != revision);
    }

    fn ask_computer(&mut self) {
        self.drop_stale_thinking();
        let revision = self.game().revision();
        if self.thinking.is_none()
            && self.asked_in != Some(revision)
            && let Some(job) = self.game().computer_turn(self.autopilot)
        {
            self.think(job, true);
            self.asked_in = Some(revision);
        }
    }

    fn collect(&mut self, patience: Duration) {
        let Some(thinking) = &mut self.thinking else { return };
        thinking.frames += 1;
        match thinking.task.wait(patience) {
            Poll::Working => {}
            Poll::Finished => self.thinking = None,
            Poll::Ready(orders) => {
                self.thinking = None;
                self.obey(orders);
            }
        }
    }
}

/// Frame 0 of a board game is kept for what sets it up, such as a given layout, and is never rewound.
fn earliest(recorder: &Recorder) -> u32 {
    u32::from(!recorder.game().manifest().real_time)
}
