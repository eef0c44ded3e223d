//! The screen of a live game: its keys, its pauses, and turning its time back.

mod applause;
mod autosave;
mod live;
mod pause;

pub use autosave::Autosave;
pub use live::Live;

use super::Context;
use super::analysis::Analysis;
use super::context::draw_tag;
use super::help::Help;
use super::launch::Launch;
use super::page::{Flow, Page, Press, Signal};
use super::settings::SettingsPage;
use super::viewer::{Viewer, trail};
use crate::console::text::clock_time;
use crate::console::{
    Command, Cue, FRAMES_PER_SECOND, Footer, Game, Input, Key, Mouse, Order, Prompt, Request, Stroke,
};
use crate::tape::{Playhead, Recorder, Tape};
use crate::video::{Canvas, Colour, STAGE, widgets};
use applause::Applause;
use pause::{Item, PauseMenu};

const FRAMES_PER_COUNT: u32 = 36;
/// The pointer's path is smooth enough at this rate, and its lines are most of a tape.
const FRAMES_PER_POINTER: u32 = 3;
const IDLE_FRAMES: u32 = 5 * 60 * FRAMES_PER_SECOND;

pub struct Play {
    live: Live,
    autosave: Autosave,
    applause: Applause,
    state: State,
    analysis: Option<Analysis>,
    ghost: Option<(Tape, Playhead)>,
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
    pub fn new(live: Live, autosave: Autosave, ghost: Option<Tape>) -> Self {
        let ghost = ghost.map(|tape| (Playhead::new(&tape), tape)).map(|(head, tape)| (tape, head));
        let mut play = Self {
            live,
            autosave,
            applause: Applause::default(),
            state: State::Running,
            analysis: None,
            ghost,
            quick_save: None,
            last_input: 0,
            pointer_move: None,
        };
        play.settle_in();
        play
    }

    /// A real-time game that is still on.
    fn is_urgent(&self) -> bool {
        self.live.game().manifest().real_time && !self.live.game().status().has_ended()
    }

    /// At the start, and after time has jumped.
    fn settle_in(&mut self) {
        self.send(Input::LetGo);
        self.last_input = self.live.recorder().now();
        self.state = if self.is_urgent() { State::Waiting } else { State::Running };
    }

    fn send(&mut self, input: Input) {
        let orders = self.live.game().interpret(input);
        if orders.iter().any(|order| matches!(order, Order::Play(_))) {
            self.live.set_autopilot(false);
        }
        self.live.obey(orders);
    }

    /// Brings the game to a standstill that its files know of.
    fn halt(&mut self, context: &mut Context) {
        if let State::Rewinding { frames, .. } = self.state {
            self.rewind(frames);
        }
        self.send(Input::LetGo);
        context.sound(self.live.finish_frame());
        self.autosave.follow(&self.live, context);
    }

    fn pause(&mut self, context: &mut Context) {
        self.halt(context);
        self.state = State::Paused(PauseMenu::new());
    }

    fn resume(&mut self) {
        self.last_input = self.live.recorder().now();
        self.state = match self.is_urgent() {
            true if self.last_input == 0 => State::Waiting,
            true => State::Countdown { frames: 3 * FRAMES_PER_COUNT, early: None },
            false => State::Running,
        };
    }

    fn rewind(&mut self, frames: u32) {
        if frames < self.live.recorder().now() {
            self.live.rewind(frames);
        }
        self.settle_in();
    }

    fn new_game(&self, context: &mut Context) -> Flow {
        Launch::like(&self.live.recorder().tape().header).go(context)
    }

    fn choose(&mut self, item: Item, context: &mut Context) -> Flow {
        match item {
            Item::Resume => self.resume(),
            Item::Restart => {
                let ghost = self.ghost.take().map(|(tape, _)| tape);
                return Launch::again(&self.live.recorder().tape().header, self.live.game().restart_opening(), ghost)
                    .go(context);
            }
            Item::NewGame => return self.new_game(context),
            Item::Help => return Flow::push(Help::of_game(self.live.game().manifest())),
            Item::Settings => return Flow::push(SettingsPage::new()),
            Item::Shelf => return Flow::Shelf,
            Item::Quit => return Flow::Quit,
        }
        Flow::Stay
    }

    /// The commands that are the shell's in every game. `None` if this is not one of them.
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Flow> {
        let manifest = self.live.game().manifest();
        match command {
            Command::Menu => self.pause(context),
            Command::NewGame => return Some(self.new_game(context)),
            Command::Rewind => {
                self.halt(context);
                self.state = State::Rewinding {
                    frames: self.live.recorder().now(),
                    held: 0,
                    shown: self.live.game().snapshot(),
                };
            }
            Command::QuickSave => {
                self.halt(context);
                self.quick_save = Some(self.live.recorder().clone());
                context.notify("Quick save made.");
            }
            Command::QuickLoad => match &self.quick_save {
                Some(saved) => {
                    self.live.restore(saved);
                    self.settle_in();
                    context.notify("Back at the quick save.");
                }
                None => context.notify("This game has no quick save yet."),
            },
            Command::Analysis => Analysis::toggle(&mut self.analysis, manifest, context),
            Command::Autopilot if manifest.demo.is_none() => {
                context.notify(format!("{} has no computer player.", manifest.title))
            }
            Command::Autopilot if self.live.game().status().has_ended() => {}
            Command::Autopilot => {
                self.live.set_autopilot(!self.live.has_autopilot());
                self.state = State::Running;
                context.notify(if self.live.has_autopilot() {
                    "Autopilot on. Any move of yours takes over."
                } else {
                    "Autopilot off."
                });
            }
            Command::Watch | Command::Coach => return Some(self.view(command == Command::Coach, context)),
            _ => return None,
        }
        Some(Flow::Stay)
    }

    fn view(&mut self, with_coach: bool, context: &mut Context) -> Flow {
        self.halt(context);
        if !self.live.game().status().has_ended() {
            // The viewer has analysis and the coach, and shows the board with the clock stopped.
            self.live.assist("viewer");
        }
        let mut copy = self.live.recorder().clone();
        copy.close();
        let viewer = Viewer::new(copy.tape().clone());
        Flow::push(if with_coach { viewer.with_coach() } else { viewer })
    }

    fn input_of(&self, press: Press) -> Option<Input> {
        let game = self.live.game();
        let input = match (press.command, press.leap(), press.direction()) {
            _ if self.claims(press.stroke) => Input::Typed(press.stroke.typed().unwrap_or('\x1b')),
            (_, Some(direction), _) => Input::Leap(direction),
            (_, _, Some(direction)) => Input::Step(direction),
            (Some(Command::Act), ..) => Input::Act,
            (Some(Command::Undo), ..) => Input::Undo,
            (Some(Command::Redo), ..) => Input::Redo,
            (Some(Command::Hint), ..) => Input::Hint,
            (Some(_), ..) => return None,
            (None, ..) if press.stroke.key == Key::Tab => Input::Typed('\t'),
            (None, ..) => Input::Typed(press.stroke.typed()?),
        };
        let repeats =
            matches!(input, Input::Step(_) | Input::Leap(_) | Input::Undo | Input::Redo) && !game.manifest().real_time;
        (repeats || !press.is_repeat).then_some(input)
    }

    fn take(&mut self, input: Input, context: &mut Context) -> Flow {
        let (steers, is_urgent) = (matches!(input, Input::Step(_) | Input::Leap(_)), self.is_urgent());
        match &mut self.state {
            State::Countdown { early, .. } if steers => {
                *early = Some(input);
                return Flow::Stay;
            }
            // Advice about the next step is of use only if that step waits for it.
            State::Running | State::Countdown { .. } if input == Input::Hint && is_urgent => {
                self.live.set_autopilot(false);
                self.state = State::Waiting;
            }
            State::Waiting if steers || matches!(input, Input::Act | Input::Typed(_)) => {
                self.state = State::Running;
            }
            _ => {}
        }
        self.last_input = self.live.recorder().now();
        match input {
            Input::Mouse(_) if is_urgent => {}
            Input::Mouse(moved @ Mouse::Moved(_)) => self.pointer_move = Some(moved),
            Input::Mouse(click) => {
                self.pointer_move = None;
                self.live.obey(vec![Order::Gesture(trail::gesture(click))]);
            }
            _ => {}
        }
        self.send(input);
        self.serve_request(context)
    }

    fn serve_request(&mut self, context: &mut Context) -> Flow {
        match self.live.take_request() {
            Some(Request::NewGame) => return self.new_game(context),
            Some(Request::Shelf) => return Flow::Shelf,
            Some(Request::TakeBack) => match self.live.last_move() {
                Some(frame) => {
                    context.sound(self.live.finish_frame());
                    self.rewind(frame);
                    context.sound((!self.is_urgent()).then_some(Cue::UNDO));
                }
                None => context.notify("There is no move to take back."),
            },
            Some(Request::Land) | None => {}
        }
        Flow::Stay
    }

    fn run_frame(&mut self, context: &mut Context) {
        if let Some(moved) =
            self.pointer_move.take_if(|_| self.live.recorder().now().is_multiple_of(FRAMES_PER_POINTER))
        {
            self.live.obey(vec![Order::Gesture(trail::gesture(moved))]);
        }
        context.sound(self.live.advance());
        let (recorder, clock) = (self.live.recorder(), self.live.game().clock());
        if recorder.is_full() {
            context.warn_once("This game has reached the limit of a tape, and cannot go on.".to_owned());
        } else if clock.since(self.last_input.max(clock.changed)) >= IDLE_FRAMES {
            self.pause(context);
        }
    }

    /// Goes back faster the longer the key is held, and in a board game passes quickly over idle time.
    fn wind_back(&mut self, context: &Context) {
        let State::Rewinding { frames, held, shown } = &mut self.state else { return };
        if !context.is_rewind_held && *held > 0 {
            let frames = *frames;
            return self.rewind(frames);
        }
        *held += 1;
        let just_after_change = shown.clock().changed + FRAMES_PER_SECOND / 2;
        let next = frames.saturating_sub(1 + (*held / 40).min(15));
        *frames = (if shown.manifest().real_time && shown.clock().ended.is_none() {
            next
        } else {
            next.min(just_after_change)
        })
        .max(self.live.earliest());
        *shown = self.live.recorder().recall(*frames);
    }

    fn shown(&self) -> &dyn Game {
        if let State::Rewinding { shown, .. } = &self.state { &**shown } else { self.live.game() }
    }

    fn follow_with_overlays(&mut self) {
        let now = self.shown().clock().now;
        if let Some((tape, head)) = &mut self.ghost {
            if head.now() > now {
                *head = Playhead::new(tape);
            }
            head.run_to(&tape.lines, now);
        }
        if let Some(analysis) = &mut self.analysis {
            analysis.follow(self.live.game());
            if !self.live.game().status().has_ended() {
                self.live.assist("analysis");
            }
        }
    }
}

impl Page for Play {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        if let State::Paused(menu) = &mut self.state {
            let item = match signal.command() {
                Some(Command::Menu) => Some(Item::Resume),
                Some(Command::NewGame) => Some(Item::NewGame),
                _ => menu.handle(signal, context),
            };
            return item.map_or(Flow::Stay, |item| self.choose(item, context));
        }
        let input = match signal {
            Signal::FocusLost if !self.live.game().status().has_ended() => {
                self.pause(context);
                None
            }
            _ if matches!(self.state, State::Rewinding { .. }) => None,
            Signal::Key(press) => {
                let command = signal.command().filter(|_| !self.claims(press.stroke));
                if let Some(flow) = command.and_then(|command| self.command(command, context)) {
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
                early.take().into_iter().for_each(|input| self.send(input));
                self.state = State::Running;
            }
            State::Countdown { frames, .. } => *frames -= 1,
            State::Rewinding { .. } => self.wind_back(context),
            State::Waiting => self.live.listen(),
            State::Paused(_) => {}
        }
        self.follow_with_overlays();
        self.autosave.follow(&self.live, context);
        self.applause.follow(&self.live, self.autosave.path(), context);
        self.serve_request(context)
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        if let State::Paused(menu) = &self.state {
            return menu.draw(self.live.recorder(), screen);
        }
        self.shown().draw(context.appearance(), screen);
        self.ghost.iter().for_each(|(_, head)| head.game.draw_ghost(screen));
        if let State::Rewinding { frames, .. } = self.state {
            return draw_tag(&format!("◀◀ {}", clock_time(frames)), screen);
        }
        self.analysis.iter().for_each(|analysis| analysis.draw(screen));
        if let State::Countdown { frames, .. } = self.state {
            let count = frames.div_ceil(FRAMES_PER_COUNT).max(1);
            widgets::banner(screen, STAGE.centre().offset(0, -130), &count.to_string(), Colour::Yellow, "");
        }
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        let mut footer = self.shown().footer();
        let is_analysing = self.analysis.as_ref().is_some_and(Analysis::is_working);
        match self.state {
            State::Paused(_) => {
                return Some(Footer::new(
                    "",
                    &[Prompt::command(Command::Act, "choose"), Prompt::command(Command::Menu, "resume")],
                ));
            }
            State::Rewinding { .. } => footer = Footer::new("Let go to play on from here.", &[]),
            _ if !footer.message.is_empty() => {}
            State::Waiting => footer.message = "Steer to start.".to_owned(),
            _ if self.live.has_autopilot() => footer.message = "Autopilot".to_owned(),
            _ => {
                footer.message = self
                    .live
                    .doing()
                    .or(is_analysing.then_some("Analysing"))
                    .map_or_else(String::new, |doing| format!("{doing}..."))
            }
        }
        Some(footer)
    }

    fn help(&self) -> Option<Help> {
        Some(Help::of_game(self.live.game().manifest()))
    }

    fn is_busy(&self) -> bool {
        let clock = self.live.game().clock();
        matches!(self.state, State::Running) && clock.since(clock.changed) <= 1
    }

    fn keeps_a_beat(&self) -> bool {
        self.is_urgent() && !matches!(self.state, State::Paused(_))
    }

    fn claims(&self, stroke: Stroke) -> bool {
        let is_text = stroke.typed().is_some() || matches!(stroke.key, Key::Esc | Key::Backspace);
        is_text && matches!(self.state, State::Running) && self.live.game().is_typing()
    }

    fn cover(&mut self, context: &mut Context) {
        self.halt(context);
        if matches!(self.state, State::Running | State::Countdown { .. }) {
            self.resume();
        }
    }

    fn close(&mut self, context: &mut Context) {
        self.halt(context);
        self.live.close();
        self.autosave.finish(&self.live, context);
    }
}
