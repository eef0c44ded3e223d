//! The screen of a live game: its keys, its pauses, and turning its time back.

mod ghost;
mod pause;
mod standing;
mod taping;

use super::analysis::Analysis;
use super::context::draw_tag;
use super::help::Help;
use super::launch::Launch;
use super::page::{Flow, Page, Press, Signal};
use super::settings::SettingsPage;
use super::viewer::{Start, Viewer};
use super::{Context, sharing};
use crate::console::text::clock_time;
use crate::console::{
    Action, Cue, FRAMES_PER_SECOND, Footer, Game, Input, Intent, Key, Layer, Mouse, Prompt, Request, Seat, Stroke,
};
use crate::store::TapeFile;
use crate::tape::{Recorder, Tape};
use crate::video::{Canvas, Colour, STAGE, widgets};
use ghost::Ghost;
use pause::{Item, PauseMenu};
use standing::Standing;
use taping::Taping;

const CHOOSE: Prompt = Prompt::new(Action::ACT, "choose");
const FRAMES_PER_COUNT: u32 = 36;
/// The pointer's path is smooth enough at this rate, and its lines are most of a tape.
const FRAMES_PER_POINTER: u32 = 3;
const IDLE_FRAMES: u32 = 5 * 60 * FRAMES_PER_SECOND;

pub struct Play {
    taping: Taping,
    standing: Standing,
    /// What is asked, if it is a drill.
    question: Option<&'static str>,
    state: State,
    analysis: Option<Analysis>,
    ghost: Option<Ghost>,
    quick_save: Option<Recorder>,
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
    /// Nothing is cut from the tape until the key comes up.
    Rewinding {
        frames: u32,
        held: u32,
        shown: Box<dyn Game>,
    },
}

impl Play {
    /// `stored` is the tape's file, if it has one already.
    pub fn new(recorder: Recorder, stored: Option<TapeFile>, ghost: Option<Tape>, context: &mut Context) -> Self {
        let ghost = ghost.map(Ghost::new);
        Self { ghost, ..Self::of(Taping::new(recorder, stored, context), context) }
    }

    pub fn drill(mut recorder: Recorder, question: &'static str, context: &mut Context) -> Self {
        // What the moves before it had to say would stand in the question's place.
        recorder.obey(Intent::say(""));
        Self { question: Some(question), ..Self::of(Taping::without_files(recorder, context), context) }
    }

    fn of(taping: Taping, context: &mut Context) -> Self {
        let mut play = Self {
            taping,
            question: None,
            standing: Standing::default(),
            state: State::Running,
            analysis: None,
            ghost: None,
            quick_save: None,
            last_input: 0,
            pointer_move: None,
        };
        play.settle_in(context);
        play
    }

    pub fn recorder(&self) -> &Recorder {
        self.taping.live.recorder()
    }

    /// A real-time game that is still on.
    fn is_urgent(&self) -> bool {
        self.taping.live.game().manifest().real_time && !self.taping.live.game().status().has_ended()
    }

    /// At the start, and after time has jumped.
    fn settle_in(&mut self, context: &mut Context) {
        self.send(Input::LetGo, context);
        self.last_input = self.recorder().now();
        self.state = if self.is_urgent() { State::Waiting } else { State::Running };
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

    fn pause(&mut self, context: &mut Context) {
        self.halt(context);
        self.state = State::Paused(PauseMenu::new());
    }

    fn resume(&mut self) {
        self.last_input = self.recorder().now();
        self.state = match self.is_urgent() {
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

    /// Whoever has seen part of a board, or has had help with it, sets no record on it.
    fn restart(&mut self, context: &mut Context) -> Flow {
        let (live, ghost) = (&self.taping.live, self.ghost.take().map(|ghost| ghost.tape));
        let has_begun = live.last_move().is_some() || live.game().status().has_ended() || live.recorder().is_assisted();
        let mut opening = live.game().input(Input::Restart);
        opening
            .extend((has_begun && live.game().outcome().board.is_some()).then(|| Intent::Assist("restart".to_owned())));
        Launch::again(&live.recorder().tape().header, opening, ghost).go(context)
    }

    fn new_game(&self, context: &mut Context) -> Flow {
        Launch::like(&self.recorder().tape().header).go(context)
    }

    fn choose(&mut self, item: Item, context: &mut Context) -> Flow {
        match item {
            Item::Resume => self.resume(),
            Item::Restart => return self.restart(context),
            Item::NewGame => return self.new_game(context),
            Item::Help => return Flow::push(Help::of_game(self.taping.live.game().manifest())),
            Item::Settings => return Flow::push(SettingsPage::new()),
            Item::Share => self.share(Action::SHARE, context),
            Item::Challenge => self.share(Action::CHALLENGE, context),
            Item::Shelf => return Flow::Shelf,
            Item::Quit => return Flow::Quit,
        }
        Flow::Stay
    }

    /// The actions that are the shell's in every game. `None` if this is not one of them.
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Flow> {
        let manifest = self.taping.live.game().manifest();
        match action {
            Action::MENU => self.pause(context),
            Action::NEW_GAME => return Some(self.new_game(context)),
            Action::REWIND => {
                self.halt(context);
                let (frames, shown) = (self.recorder().now(), self.taping.live.game().snapshot());
                self.state = State::Rewinding { frames, held: 0, shown };
            }
            Action::QUICK_SAVE => {
                self.halt(context);
                self.quick_save = Some(self.recorder().clone());
                context.notify("Quick save made.");
            }
            Action::QUICK_LOAD => match &self.quick_save {
                Some(saved) => {
                    self.taping.restore(saved, context);
                    self.settle_in(context);
                    context.notify("Back at the quick save.");
                }
                None => context.notify("This game has no quick save yet."),
            },
            Action::ANALYSIS => Analysis::toggle(&mut self.analysis, manifest, context),
            Action::AUTOPILOT if manifest.demo.is_none() => {
                context.notify(format!("{} has no computer player.", manifest.title))
            }
            Action::AUTOPILOT if self.taping.live.game().status().has_ended() => {}
            Action::AUTOPILOT => {
                let is_on = !self.taping.live.has_autopilot();
                self.taping.live.set_autopilot(is_on);
                self.state = State::Running;
                context.notify(if is_on { "Autopilot on. Any move of yours takes over." } else { "Autopilot off." });
            }
            Action::WATCH | Action::COACH => return Some(self.view(action == Action::COACH, context)),
            Action::SHARE | Action::CHALLENGE if self.taping.live.game().status().has_ended() => {
                self.share(action, context)
            }
            Action::SHARE | Action::CHALLENGE => {
                context.notify("A game that is on is shared from its menu, and then sets no record.")
            }
            _ => return None,
        }
        Some(Flow::Stay)
    }

    /// The tape so far, for `purpose`. Whoever has it can study the game at leisure, so one that is on sets no record.
    fn copy_for(&mut self, purpose: &str, context: &mut Context) -> Tape {
        self.halt(context);
        if !self.taping.live.game().status().has_ended() {
            self.taping.live.assist(purpose);
        }
        let mut copy = self.recorder().clone();
        copy.close();
        copy.tape().clone()
    }

    fn view(&mut self, with_coach: bool, context: &mut Context) -> Flow {
        Viewer::open(self.copy_for("viewer", context), Start::of(with_coach), context)
    }

    fn share(&mut self, action: Action, context: &mut Context) {
        sharing::copy(self.copy_for("share", context), action, None, context);
    }

    fn input_of(&self, press: Press) -> Option<Input> {
        let seat = press.action.map_or(Seat::First, |action| action.seat);
        let input = match (press.action, press.leap(), press.direction()) {
            _ if self.claims(press.stroke) => Input::Typed(press.stroke.typed().unwrap_or('\x1b')),
            (_, Some(direction), _) => Input::Leap(direction, seat),
            (_, _, Some(direction)) => Input::Step(direction, seat),
            (Some(action), ..) => Input::Do(action),
            (None, ..) => Input::Typed(press.stroke.typed()?),
        };
        let repeats = matches!(input, Input::Step(..) | Input::Leap(..) | Input::Do(Action::UNDO | Action::REDO));
        (!press.is_repeat || repeats && !self.taping.live.game().manifest().real_time).then_some(input)
    }

    fn take(&mut self, input: Input, context: &mut Context) -> Flow {
        let (steers, is_urgent) = (matches!(input, Input::Step(..) | Input::Leap(..)), self.is_urgent());
        match &mut self.state {
            State::Countdown { early, .. } if steers => {
                *early = Some(input);
                return Flow::Stay;
            }
            // Advice about the next step is of use only if that step waits for it.
            State::Running | State::Countdown { .. } if input == Input::Do(Action::HINT) && is_urgent => {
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
        match self.taping.live.request.take() {
            Some(Request::NewGame) => return self.new_game(context),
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

    fn run_frame(&mut self, context: &mut Context) {
        if let Some(moved) =
            self.pointer_move.take_if(|_| self.taping.live.recorder().now().is_multiple_of(FRAMES_PER_POINTER))
        {
            self.taping.live.obey(vec![Intent::Gesture(moved.gesture())]);
        }
        context.sound(self.taping.live.advance());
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
        *frames = (if shown.manifest().real_time && shown.clock().ended.is_none() {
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
            analysis.follow(self.taping.live.game(), context);
            if !self.taping.live.game().status().has_ended() {
                self.taping.live.assist("analysis");
            }
        }
    }
}

impl Page for Play {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        if let State::Paused(menu) = &mut self.state {
            let item = match signal.action() {
                Some(Action::MENU) => Some(Item::Resume),
                Some(Action::NEW_GAME) => Some(Item::NewGame),
                Some(Action::SHARE) => Some(Item::Share),
                Some(Action::CHALLENGE) => Some(Item::Challenge),
                _ => menu.handle(signal, context),
            };
            return item.map_or(Flow::Stay, |item| self.choose(item, context));
        }
        let input = match signal {
            Signal::FocusLost if !self.taping.live.game().status().has_ended() => {
                self.pause(context);
                None
            }
            _ if matches!(self.state, State::Rewinding { .. }) => None,
            Signal::Key(press) => {
                let action = signal.action().filter(|_| !self.claims(press.stroke));
                if let Some(flow) = action.and_then(|action| self.act(action, context)) {
                    return flow;
                }
                self.input_of(press)
            }
            Signal::Mouse(mouse) => Some(Input::Mouse(mouse)),
            Signal::Wheel(_) | Signal::FocusLost => None,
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
            State::Paused(_) => {}
        }
        self.follow_with_overlays(context);
        self.taping.save(context);
        self.standing.follow(self.taping.live.recorder(), context);
        self.taping.live.notice.take().into_iter().for_each(|notice| context.notify(notice));
        self.serve_request(context)
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        if let State::Paused(menu) = &self.state {
            return menu.draw(self.recorder(), self.standing.words(), screen);
        }
        self.shown().draw(Layer::Game(context.appearance()), screen);
        self.ghost.iter().for_each(|ghost| ghost.draw(screen));
        match self.state {
            State::Rewinding { frames, .. } => draw_tag(&format!("◀◀ {}", clock_time(frames)), screen),
            _ => self.analysis.iter().for_each(|analysis| analysis.draw(screen)),
        }
        // Analysis may have put a remark of its own in the title's place.
        if self.question.is_none() {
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
            State::Rewinding { .. } => footer = Footer::new("Let go to play on from here.", &[]),
            _ if self.taping.live.has_more_tip() => footer.prompts = vec![Prompt::new(Action::HINT, "more")],
            _ if !footer.message.is_empty() => {}
            _ if let Some(question) = self.question => footer = Footer::new(question, &[Prompt::HINT, Prompt::MENU]),
            State::Waiting => footer.message = "Steer to start.".to_owned(),
            _ if self.taping.live.has_autopilot() => footer.message = "Autopilot".to_owned(),
            _ => footer.message = doing.map_or_else(String::new, |doing| format!("{doing}...")),
        }
        Some(footer)
    }

    fn help(&self) -> Option<Help> {
        Some(Help::of_game(self.taping.live.game().manifest()))
    }

    fn showing(&self) -> Option<(&Tape, &dyn Game)> {
        Some((self.recorder().tape(), self.shown()))
    }

    fn is_busy(&self) -> bool {
        let clock = self.taping.live.game().clock();
        matches!(self.state, State::Running) && clock.since(clock.changed) <= 1
    }

    fn keeps_a_beat(&self) -> bool {
        self.is_urgent() && !matches!(self.state, State::Paused(_))
    }

    fn claims(&self, stroke: Stroke) -> bool {
        let is_text = stroke.typed().is_some() || matches!(stroke.key, Key::Esc | Key::Backspace);
        is_text && matches!(self.state, State::Running) && self.taping.live.game().footer().takes_text
    }

    fn cover(&mut self, context: &mut Context) {
        self.halt(context);
        if matches!(self.state, State::Running | State::Countdown { .. }) {
            self.resume();
        }
    }

    fn close(mut self: Box<Self>, context: &mut Context) {
        self.halt(context);
        self.taping.finish(context);
    }
}
