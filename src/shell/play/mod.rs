//! The screen of a live game: its input, its pauses, and turning its time back.

mod admission;
pub mod analysis;
mod bots;
mod ceremony;
mod commands;
mod contest;
pub mod exhibit;
mod layout;
pub mod linked;
mod mode;
mod pause;
pub mod post;
mod slots;
mod standing;
mod taping;
pub mod trial;

use analysis::Analysis;
use bots::Bots;
use ceremony::{Ceremony, DEAF_FRAMES};
use contest::Contesting;
pub use mode::Mode;
use standing::Standing;
use taping::Taping;

use crate::console::{
    Action, Assist, Cue, FRAMES_PER_SECOND, Game, Input, Intent, Lesson, Mouse, Over, Pointer, Prompt, Purpose, Request,
};
use crate::shell::actions::viewer::KEEP_VARIATION;
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::store::TapeFile;
use crate::tape::{Ghost, Recorder, Tape, Throttle};
use crate::text::printable;
use crate::ui::{Elements, Help, Signal};

const FRAMES_PER_COUNT: u32 = 36;
/// The pointer's path is smooth enough at this rate, and its lines are most of a tape.
const FRAMES_PER_POINTER: u32 = 3;
/// After a longer wait for the computer, the player may have looked away.
const PATIENT_FRAMES: u32 = 2 * FRAMES_PER_SECOND;
const IDLE_FRAMES: u32 = 5 * 60 * FRAMES_PER_SECOND;

pub struct Play {
    taping: Taping,
    standing: Standing,
    mode: Mode,
    state: State,
    analysis: Option<Analysis>,
    contesting: Option<Contesting>,
    bots: Bots,
    /// It is held once for each result.
    ceremony: Option<Ceremony>,
    throttle: Throttle,
    /// The frame of the person's latest input.
    last_input: u32,
    /// Where the pointer has gone since that was last taped.
    pointer_move: Option<Pointer>,
}

enum State {
    Running,
    /// A real-time game stands still until a key is pressed.
    Waiting,
    /// A turn that is pressed during the count is kept for its end.
    Countdown {
        frames: u32,
        early: Option<Input>,
    },
    Paused(pause::Sheet),
    /// A trial's move has been graded.
    Judged,
    Loading(slots::Loading),
    /// Nothing is cut from the tape until the key comes up.
    Rewinding {
        frames: u32,
        held: u32,
        shown: Box<dyn Game>,
    },
}

impl Play {
    /// `stored` is the tape's file, if it has one already.
    pub fn game(recorder: Recorder, stored: Option<TapeFile>, context: &mut Context) -> Self {
        context.scan_library();
        if let Some(damage) = &recorder.tape().header.damage {
            context.notify(text!("console-warning", warning = printable(&damage.to_string())));
        }
        Self {
            contesting: Contesting::of(recorder.tape(), context.cartridges),
            ..Self::of(Mode::Game, Taping::new(recorder, stored, context), context)
        }
    }

    pub fn new(mode: Mode, mut recorder: Recorder, context: &mut Context) -> Self {
        if matches!(mode, Mode::Drill(_)) {
            // What the moves before it had to say would stand in the question's place.
            recorder.obey(Intent::say(""));
            // Nor is a card to be still on its way.
            recorder.obey(Intent::skip());
        }
        let taping = match mode {
            Mode::Game | Mode::Attempt => Taping::new(recorder, None, context),
            Mode::Drill(_) | Mode::Variation | Mode::Linked => Taping::without_files(recorder, context),
        };
        Self::of(mode, taping, context)
    }

    /// Its tip and its verdict are then about that lesson.
    pub fn teaching(mut self, lesson: Option<&'static Lesson>) -> Self {
        self.taping.live.lesson = lesson.map(|lesson| lesson.reason);
        self
    }

    pub fn with_analysis(self, is_on: bool) -> Self {
        Self { analysis: is_on.then(Analysis::default), ..self }
    }

    fn of(mode: Mode, taping: Taping, context: &mut Context) -> Self {
        let mut play = Self {
            mode,
            standing: Standing::default(),
            state: State::Running,
            analysis: None,
            contesting: None,
            bots: Bots::new(taping.live.recorder(), context),
            ceremony: None,
            throttle: Throttle::OPEN,
            last_input: 0,
            pointer_move: None,
            taping,
        };
        play.settle_in(context);
        play
    }

    pub fn recorder(&self) -> &Recorder {
        self.taping.live.recorder()
    }

    fn live_game(&self) -> &dyn Game {
        self.taping.live.game()
    }

    fn offers(&self, action: Action) -> bool {
        self.allows(action) && self.live_game().ruleset().offers(action)
    }

    fn allows(&self, action: Action) -> bool {
        if self.bots.fault.is_some() {
            return self.mode.allows(action.purpose)
                && (action == Action::MENU
                    || matches!(action.purpose, Purpose::Leave | Purpose::Watch | Purpose::Share));
        }
        let ruleset = self.live_game().ruleset();
        // In a race on a board where taking back is a move, everyone has it alike.
        let is_a_move =
            matches!(action, Action::UNDO | Action::REDO) && ruleset.undo.is_some() && ruleset.sides.is_none();
        self.mode.allows(action.purpose) || self.mode == Mode::Linked && is_a_move
    }

    /// Whether the game is asking for letters.
    fn takes_text(&self) -> bool {
        matches!(self.state, State::Running) && self.live_game().footer().takes_text
    }

    /// A real-time game that is still on.
    fn is_urgent(&self) -> bool {
        self.live_game().ruleset().tempo.real_time && !self.live_game().status().has_ended()
    }

    /// At the start, and after time has jumped.
    fn settle_in(&mut self, context: &mut Context) {
        self.send(Input::LetGo, context);
        self.last_input = self.recorder().now();
        self.state = if self.is_urgent() && !self.throttle.is_stepping && self.mode != Mode::Linked {
            State::Waiting
        } else {
            State::Running
        };
    }

    fn send(&mut self, input: Input, context: &mut Context) {
        let intents = self.live_game().input(input, context.playing_viewport());
        if intents.iter().any(|intent| matches!(intent, Intent::Play(_))) {
            self.taping.live.set_autopilot(false);
        }
        self.taping.obey(intents, context);
    }

    /// Brings the game to a standstill that its files know of.
    fn halt(&mut self, context: &mut Context) {
        if let State::Rewinding { frames, .. } = self.state {
            self.rewind(frames, context);
        }
        self.send(Input::LetGo, context);
        context.sound(self.taping.live.finish_frame());
        self.taping.save(context);
    }

    /// The pause menu leads to other games, so any other mode only stands still.
    fn pause(&mut self, context: &mut Context) {
        self.halt(context);
        self.last_input = self.recorder().now();
        context.focus = None;
        self.state = match self.mode.allows(Purpose::Leave) {
            true => State::Paused(pause::Sheet::First),
            false if self.is_urgent() => State::Waiting,
            false => State::Running,
        };
    }

    fn resume(&mut self) {
        self.last_input = self.recorder().now();
        self.state = match self.is_urgent() && !self.throttle.is_stepping {
            true if self.last_input == 0 => State::Waiting,
            true => State::Countdown { frames: 3 * FRAMES_PER_COUNT, early: None },
            false => State::Running,
        };
    }

    /// Going back over no change would only cost the game its record, so that is no rewind.
    fn rewind(&mut self, frames: u32, context: &mut Context) {
        if self.recorder().recall(frames).clock().revision == self.live_game().clock().revision {
            if self.live_game().clock().revision == 0 {
                context.notify(phrase!("play-there-is-no-move"));
            }
            return self.resume();
        }
        self.taping.rewind(frames, context);
        self.settle_in(context);
    }

    fn take(&mut self, input: Input, context: &mut Context) -> Flow {
        let (steers, is_urgent) = (matches!(input, Input::Step(..) | Input::Leap(..)), self.is_urgent());
        if steers && self.mode.is_graded() && matches!(self.state, State::Waiting) {
            let intents = self.live_game().at_rest().input(input, context.playing_viewport());
            // A key that the game turns down is no answer, so the question stands.
            if !intents.iter().any(|intent| matches!(intent, Intent::Play(_))) {
                self.taping.obey(intents, context);
                return Flow::Stay;
            }
        }
        match &mut self.state {
            State::Countdown { early, .. } if steers => {
                *early = Some(input);
                return Flow::Stay;
            }
            // Advice about the next step is of use only if that step waits for it.
            State::Running | State::Countdown { .. }
                if input == Input::Do(Action::HINT) && is_urgent && !self.throttle.is_stepping =>
            {
                self.taping.live.set_autopilot(false);
                self.state = State::Waiting;
            }
            State::Waiting if steers || matches!(input, Input::Do(Action::ACT) | Input::Typed(_)) => {
                if self.recorder().now() > 0 {
                    // It goes on from the picture that it has waited in.
                    self.taping.live.obey(vec![Intent::skip()]);
                }
                self.state = State::Running;
            }
            _ => {}
        }
        self.last_input = self.recorder().now();
        if let Input::Mouse(mouse) = input
            && !is_urgent
        {
            self.pointer_move = Some(self.shown().pointer(context.playing_viewport(), mouse));
            if let Some(click) = self.pointer_move.take_if(|_| !matches!(mouse, Mouse::Moved(_))) {
                self.taping.live.obey(vec![Intent::Gesture(click.gesture())]);
            }
        }
        self.send(input, context);
        self.serve_request(context)
    }

    fn serve_request(&mut self, context: &mut Context) -> Flow {
        match self.taping.live.request.take() {
            Some(request) if !self.mode.allows(request.purpose()) => context.notify(self.mode.refusal()),
            Some(Request::NewGame) => return self.play_again(context),
            Some(Request::Start(options)) => return self.start(options, context),
            Some(Request::Shelf) => return Flow::Shelf,
            Some(Request::TakeBack) => match self.taping.live.last_move() {
                Some(frame) => {
                    context.sound(self.taping.live.finish_frame());
                    self.rewind(frame, context);
                    context.sound((!self.is_urgent()).then_some(Cue::UNDO));
                }
                None => context.notify(phrase!("play-there-is-no-move")),
            },
            Some(Request::StopAutopilot) | None => {}
        }
        Flow::Stay
    }

    /// Tapes each setting that the game does not have yet, or has lost to a rewind.
    fn follow_preferences(&mut self, context: &Context) {
        let manifest = self.live_game().manifest();
        let chosen = context.settings().preferences(manifest.name);
        for preference in manifest.preferences {
            let is_barred = preference.plays && self.mode.is_graded();
            let value = if is_barred { preference.values[0] } else { preference.value(&chosen) };
            self.taping.live.obey(self.live_game().input(Input::Prefer(preference, value), context.viewport));
        }
    }

    fn run_frame(&mut self, context: &mut Context) {
        let is_pointer_due = self.recorder().now().is_multiple_of(FRAMES_PER_POINTER);
        if let Some(moved) = self.pointer_move.take_if(|_| is_pointer_due) {
            self.taping.live.obey(vec![Intent::Gesture(moved.gesture())]);
        }
        self.follow_preferences(context);
        if let Some(kind) = self.throttle.assist(&self.live_game().ruleset().tempo) {
            self.taping.live.assist(kind);
        }
        let waited = self.taping.live.held_up();
        if self.bots.play(&mut self.taping.live) {
            context.sound(self.throttle.run(&mut self.taping.live));
        }
        let live = &self.taping.live;
        if waited > PATIENT_FRAMES && live.held_up() < waited && !live.has_autopilot() {
            self.settle_in(context);
        }
        let (recorder, clock) = (self.recorder(), self.live_game().clock());
        if recorder.is_full() {
            context.warn_once(phrase!("play-this-game-has-reached"));
        } else if clock.since(self.last_input.max(clock.changed)) >= IDLE_FRAMES {
            self.pause(context);
        }
    }

    /// Goes back faster the longer the key is held, and in a board game passes quickly over idle time.
    fn wind_back(&mut self, context: &mut Context) {
        let State::Rewinding { frames, held, shown } = &mut self.state else { return };
        if !context.is_rewind_held && *held > 0 {
            let frames = *frames;
            return self.rewind(frames, context);
        }
        *held += 1;
        let just_after_change = shown.clock().changed + FRAMES_PER_SECOND / 2;
        let next = frames.saturating_sub(1 + (*held / 40).min(15));
        let is_running = shown.ruleset().tempo.real_time && shown.clock().ended.is_none();
        let earliest = self.taping.live.recorder().tape().header.earliest();
        *frames = if is_running { next } else { next.min(just_after_change) }.max(earliest);
        *shown = self.taping.live.recorder().recall(*frames);
    }

    fn stage(&self) -> Option<&str> {
        self.contesting.as_ref()?.stage()
    }

    fn ghost(&self) -> Option<&Ghost> {
        self.contesting.as_ref()?.ghost.as_ref()
    }

    /// It waits for the ledger, which may still have something to say of the result.
    fn hold_ceremony(&mut self, context: &mut Context) {
        let game = self.taping.live.game();
        let Some(about) = self.standing.about.as_ref().filter(|_| self.mode == Mode::Game && game.has_result()) else {
            self.ceremony = None;
            return;
        };
        if self.ceremony.is_none() && self.taping.has_ruled_on_result() && context.ledger.is_some() {
            let verdict = self.contesting.as_ref().and_then(|contesting| contesting.moment(game, about));
            let celebration = if game.status().has_ended() { game.ruleset().tempo.celebration } else { 0 };
            self.ceremony = Some(Ceremony::new(verdict.into_iter().chain(self.standing.feat.clone()), celebration));
        }
        let tune = self.ceremony.as_mut().and_then(Ceremony::tick);
        context.sound(tune.filter(|_| !(game.ruleset().is_austere)(&game.options())));
    }

    fn shown(&self) -> &dyn Game {
        if let State::Rewinding { shown, .. } = &self.state { &**shown } else { self.live_game() }
    }

    fn follow_with_overlays(&mut self, context: &mut Context) {
        let clock = self.shown().clock();
        if let Some(ghost) = self.contesting.as_mut().and_then(|contesting| contesting.ghost.as_mut()) {
            ghost.keep_up_with(clock);
        }
        if let Some(analysis) = &mut self.analysis {
            analysis.follow(self.taping.live.game(), Over::Game, context.playing_viewport(), context);
            self.taping.live.assist(Assist::Analysis);
        }
    }
}

impl Page for Play {
    fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        match self.state {
            State::Paused(sheet) => self.lay_out_menu(sheet, list),
            _ => self.lay_out_game(context, list),
        }
    }

    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        if let Some(flow) = self.take_slot(context) {
            return flow;
        }
        let input = match signal {
            Signal::FocusLost if !self.live_game().status().has_ended() && !matches!(self.state, State::Paused(_)) => {
                self.pause(context);
                return Flow::Stay;
            }
            _ if matches!(self.state, State::Rewinding { .. } | State::Loading(_)) => return Flow::Stay,
            Signal::Do(Action::YES) if self.bots.fault.is_some() => return self.play_again(context),

            Signal::BACK if self.takes_text() => Input::Typed('\x1b'),
            Signal::Do(action) if let Some(question) = self.question_before(action) => return question,
            Signal::Do(action) | Signal::Agreed(action) if let Some(flow) = self.act(action, context) => return flow,
            _ if matches!(self.state, State::Paused(_)) || self.bots.fault.is_some() => return Flow::Stay,
            Signal::Do(action) => action.direction.map_or(Input::Do(action), |way| Input::Step(way, action.seat)),
            Signal::Leap(way, seat) => Input::Leap(way, seat),
            Signal::Key(stroke) => Input::Typed(stroke.typed().unwrap_or('\x1b')),
            Signal::Mouse(mouse) => Input::Mouse(mouse),
            Signal::Part { row, column, is_chosen: false } => Input::Visit(row, column),
            Signal::Part { row, column, is_chosen: true } => Input::Choose(row, column),
            _ => return Flow::Stay,
        };
        self.take(input, context)
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        match &mut self.state {
            State::Running => self.run_frame(context),
            State::Countdown { frames: 0, early } => {
                if let Some(input) = early.take() {
                    self.send(input, context);
                }
                self.state = State::Running;
            }
            State::Countdown { frames, .. } => *frames -= 1,
            State::Rewinding { .. } => self.wind_back(context),
            State::Waiting => self.taping.live.listen(),
            State::Loading(_) => return self.take_slot(context).unwrap_or(Flow::Stay),
            State::Paused(_) | State::Judged => {}
        }
        self.follow_with_overlays(context);
        self.taping.save(context);
        self.standing.follow(self.taping.live.recorder(), self.taping.has_ruled_on_result(), context);
        if matches!(self.state, State::Running) {
            self.hold_ceremony(context);
        }
        if let Some(notice) = self.taping.live.notice.take() {
            context.notify(notice);
        }
        self.serve_request(context)
    }

    fn help(&self) -> Option<Help> {
        let game = self.live_game();
        let mut help = Help::of_game(game.manifest(), game.ruleset()).with_only(|action| self.offers(action));
        help.own_keys.extend((self.mode == Mode::Variation).then_some(Prompt::of(KEEP_VARIATION)));
        Some(help)
    }

    fn showing(&self) -> Option<(&Tape, &dyn Game)> {
        Some((self.recorder().tape(), self.shown()))
    }

    fn is_busy(&self) -> bool {
        let clock = self.live_game().clock();
        matches!(self.state, State::Running)
            && (clock.since(clock.changed) <= 1 || self.ceremony.as_ref().is_some_and(Ceremony::is_on))
    }

    fn keeps_a_beat(&self) -> bool {
        self.is_urgent() && !matches!(self.state, State::Paused(_) | State::Judged)
    }

    fn repeats(&self, action: Action) -> bool {
        let is_in_steps = action.direction.is_some() || matches!(action, Action::UNDO | Action::REDO);
        let is_timed =
            self.shown().ruleset().tempo.real_time && !matches!(self.state, State::Paused(_) | State::Judged);
        matches!(action, Action::FRAME_ON | Action::STEP_ON | Action::FRAME_BACK) || (is_in_steps && !is_timed)
    }

    fn skip(&mut self, context: &mut Context) {
        let clock = self.live_game().clock();
        if self.mode != Mode::Game || !matches!(self.state, State::Running) {
            return;
        }
        if clock.since_end() >= Some(DEAF_FRAMES) && !clock.is_skipped {
            self.taping.live.obey(vec![Intent::skip()]);
        }
        if self.ceremony.as_mut().is_some_and(Ceremony::skip) {
            context.sound(Cue::SILENCE);
        }
    }

    fn cover(&mut self, context: &mut Context) {
        self.halt(context);
        if self.taping.has_file() {
            // The page on top may speak of this game's result.
            context.scan_library();
        }
        if matches!(self.state, State::Running | State::Countdown { .. }) {
            self.resume();
        }
    }

    fn close(mut self: Box<Self>, context: &mut Context) {
        self.halt(context);
        self.taping.finish(context);
    }
}
