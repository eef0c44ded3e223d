//! The tape viewer: play, scrub, hear the coach, and take over.

mod coach;
mod controls;
mod deck;
mod graph;
mod saving;
mod trail;

use std::path::PathBuf;

use super::analysis::Analysis;
use super::attempt::Attempt;
use super::help::Help;
use super::page::{Flow, Page, Signal};
use super::waiting::with_tape;
use super::{Context, launch, sharing};
use crate::console::{
    Action, Button, FRAMES_PER_SECOND, Finding, Footer, Game, Key, Layer, Mouse, Prompt, key, letter,
};
use crate::tape::Tape;
use crate::video::{Canvas, Rect, STAGE};
use coach::Coach;
use controls::Bar;
use deck::Deck;
use saving::Saving;

/// While a tape plays, the controls get out of the way this long after the last input.
const LINGER_FRAMES: u32 = 3 * FRAMES_PER_SECOND;
const LEAP_FRAMES: i32 = 10 * FRAMES_PER_SECOND as i32;

const MANUAL: &str = "A tape holds a game's inputs, and plays them again exactly.\n\n\
    Click or drag the timeline, where each mark is a move. The latest moves are shown on the right.\n\n\
    Take over at any moment to play on from there, on a branch. This tape is never changed. Arrows under the timeline show where its branches part from it.\n\n\
    The coach starts with the three moments that mattered most. Click its graph for the others. Down and up play \
    the better line, and Enter lets you try again.";
pub const PLAY: Action = Action::new("play", "play or pause", &[letter(' ')]);
const FRAME_BACK: Action = Action::new("frame-back", "a frame back", &[letter(',')]);
const FRAME_ON: Action = Action::new("frame-on", "a frame on", &[letter('.')]);
const TO_START: Action = Action::new("to-start", "the start", &[key(Key::Home)]);
const TO_END: Action = Action::new("to-end", "the end", &[key(Key::End)]);
const FASTER: Action = Action::new("faster", "faster", &[letter('+'), letter('=')]);
const SLOWER: Action = Action::new("slower", "slower", &[letter('-')]);
const SKIP_IDLE: Action = Action::new("skip-idle", "skip idle time", &[letter('i')]);
const HIDE: Action = Action::new("hide-controls", "hide the controls", &[key(Key::Tab)]);
pub const TAKE_OVER: Action = Action::new("take-over", "take over here", &[key(Key::Enter)]);
pub const NEXT_FINDING: Action = Action::new("next-finding", "next finding", &[letter('n')]);
const LAST_FINDING: Action = Action::new("last-finding", "previous finding", &[letter('b')]);
const FORK: Action = Action::new("fork", "next fork", &[letter('f')]);
const RACE: Action = Action::new("race", "race this game", &[letter('c')]);
const SAVE_GIF: Action = Action::new("save-gif", "save as a GIF", &[letter('g')]);
const SAVE_WAV: Action = Action::new("save-wav", "save as a WAV", &[letter('w')]);
pub const KEYS: &[Prompt] = &[
    Prompt::of(PLAY),
    Prompt::several(&[], "←→", "a move back or on"),
    Prompt::several(&[FRAME_BACK, FRAME_ON], ", .", "a frame back or on"),
    Prompt::several(&[], "with Shift", "ten seconds"),
    Prompt::several(&[TO_START, TO_END], "Home End", "the start, the end"),
    Prompt::several(&[FASTER, SLOWER], "↑↓", "speed, or the line"),
    Prompt::of(SKIP_IDLE),
    Prompt::of(HIDE),
    Prompt::new(TAKE_OVER, "take over, try again"),
    Prompt::new(FORK, "to a fork, or over"),
    Prompt::of(RACE),
    Prompt::of(Action::COACH),
    Prompt::of(NEXT_FINDING),
    Prompt::of(LAST_FINDING),
    Prompt::of(Action::ANALYSIS),
    Prompt::of(SAVE_GIF),
    Prompt::of(SAVE_WAV),
    Prompt::new(Action::SHARE, "share, from a pause"),
    Prompt::of(Action::CHALLENGE),
];

pub fn help() -> Help {
    Help::new("Viewer", MANUAL, KEYS)
}

#[derive(Clone, Copy)]
pub enum Start {
    Playing,
    WithCoach,
    /// Standing still, where so many frames have ticked.
    At(u32),
}

impl Start {
    pub fn of(with_coach: bool) -> Self {
        if with_coach { Self::WithCoach } else { Self::Playing }
    }
}

pub struct Viewer {
    deck: Deck,
    /// By choice. Then the window shows the tape's frame and nothing else.
    is_bare: bool,
    since_input: u32,
    is_scrubbing: bool,
    coach: Option<Coach>,
    analysis: Option<Analysis>,
    saving: Option<Saving>,
    /// Where other tapes part from this one. `None` until the library has been read.
    forks: Option<Vec<(u32, PathBuf)>>,
}

impl Viewer {
    pub fn open(tape: Tape, start: Start, context: &mut Context) -> Flow {
        tape.failed_check().into_iter().for_each(|failed| context.notify(format!("This tape is damaged: {failed}.")));
        let mut viewer = Self {
            deck: Deck::new(tape),
            is_bare: false,
            since_input: 0,
            is_scrubbing: false,
            coach: None,
            analysis: None,
            saving: None,
            forks: None,
        };
        match start {
            Start::Playing => {}
            Start::WithCoach => viewer.call_coach(context),
            Start::At(position) => viewer.deck.stop_at(position),
        }
        context.need_library();
        viewer.find_forks(context);
        Flow::push(viewer)
    }

    fn call_coach(&mut self, context: &Context) {
        if self.coach.is_some() {
            return self.go_to_finding(true);
        }
        (self.is_bare, self.analysis) = (false, None);
        self.coach = Some(Coach::new(&mut self.deck, context));
    }

    fn go_to_finding(&mut self, is_forward: bool) {
        if let Some(coach) = &mut self.coach {
            coach.turn_page(is_forward, &mut self.deck);
            (self.is_bare, self.analysis) = (false, None);
        }
    }

    fn can_try_again(&self) -> bool {
        let finding = self.speaking_coach().and_then(Coach::exhibit).map(|exhibit| &exhibit.finding);
        finding.is_some_and(Finding::can_be_tried_again)
    }

    fn find_forks(&mut self, context: &Context) {
        if let Some(library) = context.library.as_ref().filter(|_| self.forks.is_none() && !context.is_scanning()) {
            let forks = library.forks(&self.deck.tape).into_iter();
            self.forks = Some(forks.map(|(fork, other)| (fork, library.tapes[other].path())).collect());
        }
    }

    fn forks(&self) -> impl Iterator<Item = (u32, &PathBuf)> + Clone {
        self.forks.iter().flatten().map(|(fork, other)| ((*fork).min(self.deck.length()), other))
    }

    /// Goes to the next fork, round and round; at one, changes to the other way.
    fn take_fork(&mut self, context: &mut Context) -> Flow {
        let position = self.deck.position();
        let next = self.forks().find(|&(fork, _)| fork >= position).or(self.forks().next());
        match next {
            Some((fork, other)) if fork == position => with_tape(other.clone(), context, move |tape, context| {
                Flow::Instead(Box::new(Self::open(tape, Start::At(fork), context)))
            }),
            Some((fork, _)) => {
                self.steer().stop_at(fork);
                Flow::Stay
            }
            None => context.stay_with("No other tape branches from this one."),
        }
    }

    /// The deck, for the person to move, which the coach then leaves alone.
    fn steer(&mut self) -> &mut Deck {
        self.coach.iter_mut().for_each(Coach::stop_leading);
        &mut self.deck
    }

    fn findings(&self) -> &[Finding] {
        self.coach.as_ref().map_or(&[], |coach| &coach.findings)
    }

    fn bar(&self) -> Option<Bar> {
        let is_wanted = !self.is_bare && (!self.deck.is_playing || self.since_input < LINGER_FRAMES);
        let area = Rect { y: STAGE.bottom() - controls::HEIGHT, height: controls::HEIGHT, ..STAGE };
        (is_wanted && self.speaking_coach().is_none()).then_some(Bar(area))
    }

    /// The coach has the screen while the tape stands still, unless analysis does.
    fn speaking_coach(&self) -> Option<&Coach> {
        self.coach.as_ref().filter(|_| !self.deck.is_playing && !self.is_bare && self.analysis.is_none())
    }

    /// What a key or a button does to the deck.
    fn operate(&mut self, action: Action) {
        let is_coached = self.speaking_coach().is_some();
        if let Some(exhibit) = self.coach.as_mut().filter(|_| is_coached).and_then(Coach::exhibit_mut)
            && matches!(action, Action::UP | Action::DOWN)
        {
            exhibit.step(action);
            self.steer();
            return;
        }
        match action {
            Action::LEFT | Action::RIGHT if is_coached => self.steer().step_before_move(action == Action::RIGHT),
            Action::LEFT | Action::RIGHT => self.steer().step_move(action == Action::RIGHT),
            FRAME_BACK => self.steer().step_frames(-1),
            FRAME_ON => self.steer().step_frames(1),
            TO_START => self.steer().seek(0),
            TO_END => self.steer().seek(u32::MAX),
            PLAY | Action::ACT => self.steer().play_or_pause(),
            SLOWER | Action::DOWN => self.steer().change_speed(-1),
            FASTER | Action::UP => self.steer().change_speed(1),
            SKIP_IDLE => self.steer().skips_idle ^= true,
            _ => {}
        }
    }

    fn point(&mut self, mouse: Mouse, bar: Option<Bar>) {
        match (mouse, bar) {
            (Mouse::Pressed(Button::Left, point), Some(bar)) if bar.0.contains(point) => {
                self.is_scrubbing = bar.is_on_timeline(point);
                bar.control_at(point).into_iter().for_each(|(action, _)| self.operate(action));
            }
            // A click on the game hides the controls, or brings them back.
            (Mouse::Pressed(Button::Left, _), _) => self.is_bare = bar.is_some(),
            _ => {}
        }
        if let Some(bar) = bar.filter(|_| self.is_scrubbing) {
            let position = bar.position_at(mouse.point().x, &self.deck, self.findings());
            self.steer().seek(position);
        }
        self.is_scrubbing &= !matches!(mouse, Mouse::Released(..));
    }

    fn point_at_graph(&mut self, mouse: Mouse) {
        let is_press = matches!(mouse, Mouse::Pressed(Button::Left, point) if graph::AREA.inset(-4).contains(point));
        self.is_scrubbing = is_press || self.is_scrubbing && !matches!(mouse, Mouse::Released(..));
        if let Some(coach) = self.coach.as_mut().filter(|_| self.is_scrubbing) {
            coach.point(mouse.point(), is_press, &mut self.deck);
        }
    }

    fn coach_footer(&self, coach: &Coach) -> Footer {
        let mut prompts = vec![Prompt::new(TAKE_OVER, if self.can_try_again() { "try again" } else { "take over" })];
        prompts.extend((!coach.findings.is_empty()).then_some(Prompt::of(NEXT_FINDING)));
        prompts.extend(coach.exhibit().into_iter().flat_map(|exhibit| exhibit.prompts()));
        prompts.extend([Prompt::new(PLAY, "play"), Prompt::HELP, Prompt::SHARE, Prompt::BACK]);
        Footer::new("", &prompts)
    }
}

impl Page for Viewer {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        let bar = self.bar();
        self.since_input = 0;
        if self.saving.is_some() {
            self.saving.take_if(|_| signal.action() == Some(Action::MENU));
            return Flow::Stay;
        }
        match (signal, signal.action()) {
            (_, Some(TAKE_OVER)) if self.can_try_again() => {
                let tape = self.steer().tape.clone();
                return Flow::push(Attempt::new(tape, self.deck.position(), context));
            }
            (_, Some(TAKE_OVER)) => return launch::take_over(&self.deck.tape, self.deck.position(), context),
            (_, Some(RACE)) => return launch::Launch::race(self.deck.tape.clone(), context),
            (_, Some(FORK)) => return self.take_fork(context),
            (_, Some(action @ (Action::SHARE | Action::CHALLENGE))) => {
                let is_midway = !self.deck.is_playing && self.deck.position() < self.deck.length();
                let frame = self.deck.position().checked_sub(1).filter(|_| is_midway);
                sharing::copy(self.deck.tape.clone(), action, frame, context);
            }
            (_, Some(HIDE)) => self.is_bare ^= true,
            (_, Some(Action::MENU)) => return Flow::Back,
            (_, Some(Action::COACH)) => self.call_coach(context),
            (_, Some(Action::ANALYSIS)) => Analysis::toggle(&mut self.analysis, self.deck.game().manifest(), context),
            (_, Some(action @ (NEXT_FINDING | LAST_FINDING))) => self.go_to_finding(action == NEXT_FINDING),
            (_, Some(action @ (SAVE_GIF | SAVE_WAV))) => {
                let extension = if action == SAVE_GIF { "gif" } else { "wav" };
                self.saving = Some(Saving::start(&self.deck.tape, extension, self.deck.skips_idle, context));
            }
            (Signal::Key(press), ..) => match (press.leap(), press.action) {
                (Some(leap), _) => self.steer().step_frames((leap.delta().0 + leap.delta().1) * LEAP_FRAMES),
                (_, Some(PLAY | Action::ACT | SKIP_IDLE)) if press.is_repeat => {}
                (_, action) => action.into_iter().for_each(|action| self.operate(action)),
            },
            (Signal::Mouse(mouse), ..) if self.speaking_coach().is_some() => self.point_at_graph(mouse),
            (Signal::Mouse(mouse), ..) => self.point(mouse, bar),
            (Signal::Wheel(notches), ..) => self.operate(if notches > 0 { Action::RIGHT } else { Action::LEFT }),
            (Signal::FocusLost, ..) => self.is_scrubbing = false,
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        self.saving.take_if(|saving| !saving.listen(context));
        self.since_input = if self.is_scrubbing { 0 } else { self.since_input.saturating_add(1) };
        if !self.is_scrubbing {
            context.sound(self.deck.run());
        }
        self.coach.iter_mut().for_each(|coach| coach.follow(&mut self.deck, context));
        self.find_forks(context);
        self.analysis.iter_mut().for_each(|analysis| analysis.follow(self.deck.game(), context));
        Flow::Stay
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        if let Some(coach) = self.speaking_coach() {
            coach.draw(&self.deck, context, screen);
            return self.saving.iter().for_each(|saving| saving.draw(screen));
        }
        self.deck.game().draw(Layer::Game(context.appearance()), screen);
        self.analysis.iter().for_each(|analysis| analysis.draw(screen));
        if !self.is_bare {
            trail::draw_pointer(&self.deck.tape.lines, self.deck.position(), screen);
        }
        if let Some(bar) = self.bar() {
            bar.draw(&self.deck, self.findings(), context.pointer, screen);
            self.forks().for_each(|(fork, _)| bar.draw_fork(fork, &self.deck, screen));
        }
        self.saving.iter().for_each(|saving| saving.draw(screen));
    }

    fn footer(&self, context: &Context) -> Option<Footer> {
        if self.saving.is_some() {
            return Some(Footer::new("", &[Prompt::CANCEL]));
        }
        if let Some(coach) = self.speaking_coach() {
            return Some(self.coach_footer(coach));
        }
        let hovered = self.bar().zip(context.pointer).and_then(|(bar, point)| bar.control_at(point));
        let game = self.deck.game();
        let message = match hovered {
            Some((_, words)) => words.to_owned(),
            None if game.status().has_ended() => String::new(),
            None => game.footer().message,
        };
        let coach = if self.findings().is_empty() { Prompt::COACH } else { Prompt::of(NEXT_FINDING) };
        let prompts = [
            Prompt::of(TAKE_OVER),
            coach,
            Prompt::SHARE,
            Prompt::new(PLAY, "play"),
            Prompt::new(HIDE, "hide"),
            Prompt::HELP,
            Prompt::BACK,
        ];
        let is_at_fork = self.forks().any(|(fork, _)| fork == self.deck.position());
        let (footer, fork) =
            (Footer::new(message, &prompts), Prompt::new(FORK, if is_at_fork { "other way" } else { "fork" }));
        (!self.is_bare).then(|| if self.forks().next().is_some() { footer.with(1, fork) } else { footer })
    }

    fn showing(&self) -> Option<(&Tape, &dyn Game)> {
        Some((&self.deck.tape, self.deck.game()))
    }

    fn is_busy(&self) -> bool {
        self.deck.is_playing
    }

    fn help(&self) -> Option<Help> {
        Some(help())
    }
}
