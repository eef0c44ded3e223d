//! The screen of a live game: its input, its pauses, and turning its time back.

mod admission;
pub mod analysis;
mod commands;
pub mod exhibit;
mod ghost;
mod mode;
pub mod pace;
mod pause;
pub mod question;
mod slots;
mod standing;
mod taping;
mod throttle;
pub mod trial;

use crate::console::{
    Action, Assist, Cue, FRAMES_PER_SECOND, Footer, Game, Input, Intent, Key, Layer, Mouse, Over, Prompt, Purpose,
    Request, Seat, Stroke,
};
use crate::shell::actions::viewer::KEEP_VARIATION;
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::store::TapeFile;
use crate::tape::{Recorder, Tape};
use crate::text::clock_time;
use crate::ui::{Help, Press, Signal, draw_tag};
use crate::video::{Canvas, Colour, STAGE, widgets};
use analysis::Analysis;
use ghost::Ghost;
pub use mode::Mode;
use pause::PauseMenu;
use standing::Standing;
use taping::Taping;
use throttle::Throttle;

const CHOOSE: Prompt = Prompt::new(Action::ACT, "choose");
const FRAMES_PER_COUNT: u32 = 36;
/// The pointer's path is smooth enough at this rate, and its lines are most of a tape.
const FRAMES_PER_POINTER: u32 = 3;
const IDLE_FRAMES: u32 = 5 * 60 * FRAMES_PER_SECOND;

pub struct Play {
    taping: Taping,
    standing: Standing,
    mode: Mode,
    state: State,
    analysis: Option<Analysis>,
    ghost: Option<Ghost>,
    throttle: Throttle,
    /// The frame of the person's latest input.
    last_input: u32,
    /// Where the pointer has gone since that was last taped.
    pointer_move: Option<Mouse>,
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
    Paused(PauseMenu),
    /// Before an action that would cost the record without that being obvious.
    Asking {
        action: Action,
        cost: Assist,
        is_in_pause: bool,
    },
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
    pub fn game(recorder: Recorder, stored: Option<TapeFile>, ghost: Option<Tape>, context: &mut Context) -> Self {
        context.scan_library();
        Self { ghost: ghost.map(Ghost::new), ..Self::of(Mode::Game, Taping::new(recorder, stored, context), context) }
    }

    pub fn new(mode: Mode, mut recorder: Recorder, context: &mut Context) -> Self {
        if matches!(mode, Mode::Drill { .. }) {
            // What the moves before it had to say would stand in the question's place.
            recorder.obey(Intent::say(""));
        }
        let taping = match mode {
            Mode::Game | Mode::Attempt => Taping::new(recorder, None, context),
            Mode::Drill { .. } | Mode::Variation => Taping::without_files(recorder, context),
        };
        Self::of(mode, taping, context)
    }

    pub fn with_analysis(self, is_on: bool) -> Self {
        Self { analysis: is_on.then(Analysis::default), ..self }
    }

    fn of(mode: Mode, taping: Taping, context: &mut Context) -> Self {
        let mut play = Self {
            taping,
            mode,
            standing: Standing::default(),
            state: State::Running,
            analysis: None,
            ghost: None,
            throttle: Throttle::OPEN,
            last_input: 0,
            pointer_move: None,
        };
        play.settle_in(context);
        play
    }

    pub fn recorder(&self) -> &Recorder {
        self.taping.live.recorder()
    }

    fn offers(&self, action: Action) -> bool {
        self.mode.allows(action.purpose) && self.taping.live.game().ruleset().offers(action)
    }

    /// Whether the game is asking for letters.
    fn takes_text(&self) -> bool {
        matches!(self.state, State::Running) && self.taping.live.game().footer().takes_text
    }

    /// A real-time game that is still on.
    fn is_urgent(&self) -> bool {
        self.taping.live.game().ruleset().tempo.real_time && !self.taping.live.game().status().has_ended()
    }

    /// At the start, and after time has jumped.
    fn settle_in(&mut self, context: &mut Context) {
        self.send(Input::LetGo, context);
        self.last_input = self.recorder().now();
        self.state = if self.is_urgent() && !self.throttle.is_stepping { State::Waiting } else { State::Running };
    }

    fn send(&mut self, input: Input, context: &mut Context) {
        let intents = self.taping.live.game().input(input);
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
        if !self.mode.allows(Purpose::Leave) {
            self.halt(context);
            self.last_input = self.recorder().now();
            self.state = if self.is_urgent() { State::Waiting } else { State::Running };
            return;
        }
        self.halt(context);
        self.state = State::Paused(PauseMenu::new(self.taping.live.game()));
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
        if self.recorder().recall(frames).clock().revision == self.taping.live.game().clock().revision {
            return self.resume();
        }
        self.taping.rewind(frames, context);
        self.settle_in(context);
    }

    fn input_of(&self, press: Press) -> Option<Input> {
        let seat = press.action.map_or(Seat::First, |action| action.seat);
        let input = match (press.action, press.leap(), press.direction()) {
            (Some(Action::MENU), ..) | (None, None, _) if self.takes_text() => {
                Input::Typed(press.typed().unwrap_or('\x1b'))
            }
            (_, Some(direction), _) => Input::Leap(direction, seat),
            (_, _, Some(direction)) => Input::Step(direction, seat),
            (Some(action), ..) => Input::Do(action),
            (None, ..) => Input::Typed(press.typed()?),
        };
        let repeats = matches!(input, Input::Step(..) | Input::Leap(..) | Input::Do(Action::UNDO | Action::REDO));
        (!press.is_repeat || repeats && !self.taping.live.game().ruleset().tempo.real_time).then_some(input)
    }

    fn take(&mut self, input: Input, context: &mut Context) -> Flow {
        let (steers, is_urgent) = (matches!(input, Input::Step(..) | Input::Leap(..)), self.is_urgent());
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
                self.state = State::Running;
            }
            _ => {}
        }
        self.last_input = self.recorder().now();
        match input {
            Input::Mouse(_) if is_urgent => {}
            Input::Mouse(moved @ Mouse::Moved(_)) => self.pointer_move = Some(moved),
            Input::Mouse(click) => {
                self.pointer_move = None;
                self.taping.live.obey(vec![Intent::Gesture(click.gesture())]);
            }
            _ => {}
        }
        self.send(input, context);
        self.serve_request(context)
    }

    fn serve_request(&mut self, context: &mut Context) -> Flow {
        match self.taping.live.request.take().filter(|request| self.mode.allows(request.purpose())) {
            Some(Request::NewGame) => return self.new_game(context),
            Some(Request::Start(options)) => return self.start(options, context),
            Some(Request::Shelf) => return Flow::Shelf,
            Some(Request::TakeBack) => match self.taping.live.last_move() {
                Some(frame) => {
                    context.sound(self.taping.live.finish_frame());
                    self.rewind(frame, context);
                    context.sound((!self.is_urgent()).then_some(Cue::UNDO));
                }
                None => context.notify("There is no move to take back."),
            },
            Some(Request::StopAutopilot) | None => {}
        }
        Flow::Stay
    }

    /// Tapes each setting that the game does not have yet, or has lost to a rewind.
    fn follow_preferences(&mut self, context: &Context) {
        let manifest = self.taping.live.game().manifest();
        let chosen = context.settings().preferences(manifest.name);
        for preference in manifest.preferences {
            let value = if preference.plays && self.mode.is_graded() {
                preference.values[0]
            } else {
                preference.value(&chosen)
            };
            self.taping.live.obey(self.taping.live.game().input(Input::Prefer(preference, value)));
        }
    }

    fn run_frame(&mut self, context: &mut Context) {
        if let Some(moved) =
            self.pointer_move.take_if(|_| self.taping.live.recorder().now().is_multiple_of(FRAMES_PER_POINTER))
        {
            self.taping.live.obey(vec![Intent::Gesture(moved.gesture())]);
        }
        self.follow_preferences(context);
        if let Some(kind) = self.throttle.assist(&self.taping.live.game().ruleset().tempo) {
            self.taping.live.assist(kind);
        }
        context.sound(self.throttle.run(&mut self.taping.live));
        let (recorder, clock) = (self.recorder(), self.taping.live.game().clock());
        if recorder.is_full() {
            context.warn_once("This game has reached the limit of a tape, and cannot go on.".to_owned());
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
        *frames = (if shown.ruleset().tempo.real_time && shown.clock().ended.is_none() {
            next
        } else {
            next.min(just_after_change)
        })
        .max(self.taping.live.recorder().tape().header.earliest());
        *shown = self.taping.live.recorder().recall(*frames);
    }

    fn shown(&self) -> &dyn Game {
        if let State::Rewinding { shown, .. } = &self.state { &**shown } else { self.taping.live.game() }
    }

    fn follow_with_overlays(&mut self, context: &mut Context) {
        let clock = self.shown().clock();
        self.ghost.iter_mut().for_each(|ghost| ghost.keep_up_with(clock));
        if let Some(analysis) = &mut self.analysis {
            analysis.follow(self.taping.live.game(), Over::Game, context);
            self.taping.live.assist(Assist::Analysis);
        }
    }
}

fn variation_footer(own: Footer) -> Footer {
    let (back, analysis) = (Prompt::new(Action::UNDO, "back a move"), Prompt::new(Action::ANALYSIS, "analysis"));
    let (keep, leave) = (Prompt::of(KEEP_VARIATION), Prompt::new(Action::MENU, "to the game"));
    let message = if own.message.is_empty() { "A variation".to_owned() } else { own.message };
    Footer { message, prompts: vec![back, keep, analysis, Prompt::HELP, leave], ..own }
}

impl Page for Play {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        if let Some(flow) = self.take_slot(context).or_else(|| self.answer(signal, context)) {
            return flow;
        }
        if let State::Paused(menu) = &mut self.state {
            let item = menu
                .handle(signal, context)
                .or(signal.action().filter(|&action| self.offers(action)).map(pause::Item::Do));
            return item.map_or(Flow::Stay, |item| self.choose(item, context));
        }
        let input = match signal {
            Signal::FocusLost if !self.taping.live.game().status().has_ended() => {
                self.pause(context);
                None
            }
            _ if matches!(self.state, State::Rewinding { .. } | State::Loading(_)) => None,
            Signal::Press(press) => {
                let repeats = matches!(press.action, Some(Action::FRAME_ON | Action::STEP_ON | Action::FRAME_BACK));
                if press.action.is_some_and(|action| !self.offers(action)) {
                    return context.stay_with(self.mode.refusal());
                }
                let ends_typing = press.action == Some(Action::MENU) && self.takes_text();
                let action = press.action.filter(|_| (repeats || !press.is_repeat) && !ends_typing);
                if let Some(flow) = action.and_then(|action| self.act(action, context)) {
                    return flow;
                }
                self.input_of(press)
            }
            Signal::Mouse(mouse) => Some(Input::Mouse(mouse)),
            Signal::Wheel(_) | Signal::FocusLost | Signal::Text(_) => None,
        };
        input.map_or(Flow::Stay, |input| self.take(input, context))
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        match &mut self.state {
            State::Running => self.run_frame(context),
            State::Countdown { frames: 0, early } => {
                early.take().into_iter().for_each(|input| self.send(input, context));
                self.state = State::Running;
            }
            State::Countdown { frames, .. } => *frames -= 1,
            State::Rewinding { .. } => self.wind_back(context),
            State::Waiting => self.taping.live.listen(),
            State::Loading(_) => return self.take_slot(context).unwrap_or(Flow::Stay),
            State::Paused(_) | State::Asking { .. } => {}
        }
        self.follow_with_overlays(context);
        self.taping.save(context);
        self.standing.follow(self.taping.live.recorder(), self.taping.has_ruled_on_result(), context);
        self.taping.live.notice.take().into_iter().for_each(|notice| context.notify(notice));
        self.serve_request(context)
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        if let State::Paused(menu) = &self.state {
            return menu.draw(self.recorder(), self.standing.lines(), screen);
        }
        if let State::Asking { cost, .. } = self.state {
            return question::draw(self.shown().manifest(), cost, screen);
        }
        self.shown().draw(Layer::Game(context.appearance()), screen);
        self.ghost.iter().for_each(|ghost| ghost.draw(screen));
        match self.state {
            State::Rewinding { frames, .. } => draw_tag(&format!("◀◀ {}", clock_time(frames)), screen),
            _ => self.analysis.iter().for_each(|analysis| analysis.draw(screen)),
        }
        // Analysis may have put a remark of its own in the title's place.
        if self.taping.has_file() {
            self.standing.draw(self.analysis.is_none() && self.ghost.is_none(), screen);
        }
        if let State::Countdown { frames, .. } = self.state {
            let count = frames.div_ceil(FRAMES_PER_COUNT).max(1);
            widgets::banner(screen, STAGE.centre().offset(0, -130), &count.to_string(), Colour::Yellow, "");
        }
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        let mut footer = self.shown().footer();
        let doing = self.taping.live.doing().or(self
            .analysis
            .as_ref()
            .is_some_and(Analysis::is_working)
            .then_some("Analysing"));
        match self.state {
            State::Paused(_) => footer = Footer::new("", &[CHOOSE, Prompt::new(Action::MENU, "resume")]),
            State::Asking { .. } => footer = question::footer(),
            State::Rewinding { .. } => footer = Footer::new("Let go to play on from here.", &[]),
            _ if self.taping.live.has_more_tip() => footer.prompts = vec![Prompt::new(Action::HINT, "more")],
            _ if let Some(throttled) =
                self.throttle.footer(self.recorder()).filter(|_| !self.shown().status().has_ended()) =>
            {
                footer =
                    if footer.message.is_empty() { throttled } else { Footer { message: footer.message, ..throttled } };
            }
            _ if !footer.message.is_empty() => {}
            _ if let Mode::Drill { question } = self.mode => {
                footer = Footer::new(question, &[Prompt::HINT, Prompt::MENU])
            }
            State::Waiting => footer.message = "Steer to start.".to_owned(),
            _ if self.taping.live.has_autopilot() => footer.message = "Autopilot".to_owned(),
            _ => footer.message = doing.map_or_else(String::new, |doing| format!("{doing}...")),
        }
        if self.mode != Mode::Game && self.shown().status().has_ended() {
            // The game's own question is whether to play again.
            footer.message.clear();
        }
        if self.mode == Mode::Variation {
            footer = variation_footer(footer);
        }
        footer.prompts.retain(|prompt| prompt.actions().iter().all(|&action| self.offers(action)));
        Some(footer)
    }

    fn help(&self) -> Option<Help> {
        let game = self.taping.live.game();
        let mut help = Help::of_game(game.manifest(), game.ruleset()).with_only(|action| self.offers(action));
        help.own_keys.extend((self.mode == Mode::Variation).then_some(Prompt::of(KEEP_VARIATION)));
        Some(help)
    }

    fn showing(&self) -> Option<(&Tape, &dyn Game)> {
        Some((self.recorder().tape(), self.shown()))
    }

    fn is_busy(&self) -> bool {
        let clock = self.taping.live.game().clock();
        matches!(self.state, State::Running) && clock.since(clock.changed) <= 1
    }

    fn keeps_a_beat(&self) -> bool {
        self.is_urgent() && !matches!(self.state, State::Paused(_) | State::Asking { .. })
    }

    fn claims(&self, stroke: Stroke) -> bool {
        (stroke.typed().is_some() || stroke.key == Key::Backspace) && self.takes_text()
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
