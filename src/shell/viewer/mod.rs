//! The tape viewer: play, scrub, hear the coach, and take over.

mod coach;
mod controls;
mod deck;
mod saving;
pub mod trail;

use super::analysis::Analysis;
use super::help::Help;
use super::page::{Flow, Page, Press, Signal};
use super::{Context, launch};
use crate::console::{Appearance, Button, Command, Direction, FRAMES_PER_SECOND, Finding, Footer, Key, Mouse, Prompt};
use crate::tape::Tape;
use crate::video::{Canvas, Point, Rect, STAGE};
use coach::Coach;
use controls::{Bar, Control};
use deck::Deck;
use saving::{Medium, Saving};

/// While a tape plays, the controls get out of the way this long after the last input.
const LINGER_FRAMES: u32 = 3 * FRAMES_PER_SECOND;
const LEAP_FRAMES: i32 = 10 * FRAMES_PER_SECOND as i32;

const MANUAL: &str = "A tape holds a game's inputs, and plays them again exactly.\n\n\
    Click or drag the timeline, where each mark is a move. The latest moves are shown on the right.\n\n\
    Take over at any moment to play on from there, on a new tape. This one is never changed.\n\n\
    The coach goes to the moment that decided the game and shows a better move. Its other findings \
    are flags on the timeline.";
const TAKE_OVER: Prompt = Prompt::key(Key::Enter, "take over here");
const KEYS: [Prompt; 15] = [
    Prompt::letter(' ', "play or pause"),
    Prompt::several("←→", "a move back or on"),
    Prompt::several(", .", "a frame back or on"),
    Prompt::several("with Shift", "ten seconds"),
    Prompt::several("Home End", "the start, the end"),
    Prompt::several("↑↓", "faster, slower"),
    Prompt::letter('i', "skip idle time"),
    Prompt::key(Key::Tab, "hide the controls"),
    TAKE_OVER,
    Prompt::command(Command::Coach, "coach's review"),
    Prompt::letter('n', "next finding"),
    Prompt::letter('b', "previous finding"),
    Prompt::command(Command::Analysis, "live analysis"),
    Prompt::letter('g', "save as a GIF"),
    Prompt::letter('w', "save as a WAV"),
];

pub struct Viewer {
    deck: Deck,
    /// By choice. Then the window shows the tape's frame and nothing else.
    is_bare: bool,
    since_input: u32,
    is_scrubbing: bool,
    /// The controls stand at the top, to leave the coach's move in view.
    is_high: bool,
    coach: Option<Coach>,
    /// The coach's move, with the position that it is for.
    advice: Option<(u32, Canvas)>,
    analysis: Option<Analysis>,
    saving: Option<Saving>,
    failed_check: Option<String>,
}

impl Viewer {
    pub fn new(tape: Tape) -> Self {
        let failed_check = tape.failed_check().map(|failed| format!("This tape is damaged: {failed}."));
        Self {
            deck: Deck::new(tape),
            is_bare: false,
            since_input: 0,
            is_scrubbing: false,
            is_high: false,
            coach: None,
            advice: None,
            analysis: None,
            saving: None,
            failed_check,
        }
    }

    pub fn with_coach(mut self) -> Self {
        self.call_coach();
        self
    }

    fn call_coach(&mut self) {
        if self.coach.is_some() {
            return self.go_to_finding(true);
        }
        (self.deck.is_playing, self.is_bare) = (false, false);
        // Where a game with no findings stays: before any celebration has cleared the board away.
        self.deck.seek(self.deck.stops().last().map_or(u32::MAX, |stop| stop + 15));
        self.coach = Some(Coach::new(self.deck.tape.clone()));
    }

    fn go_to_finding(&mut self, is_forward: bool) {
        if let Some(frame) = self.coach.as_ref().and_then(|coach| coach.neighbour(self.deck.position(), is_forward)) {
            self.steer().seek(frame);
            self.deck.is_playing = false;
        }
    }

    /// The deck, for the person to move, which the coach then leaves alone.
    fn steer(&mut self) -> &mut Deck {
        self.coach.iter_mut().for_each(|coach| coach.is_leading = false);
        &mut self.deck
    }

    fn findings(&self) -> &[Finding] {
        self.coach.as_ref().map_or(&[], Coach::findings)
    }

    fn bar(&self) -> Option<Bar> {
        let is_shown = !self.is_bare && (!self.deck.is_playing || self.since_input < LINGER_FRAMES);
        // The coach's words take the place of the buttons, to leave more of the game in view.
        let height = if self.speaking_coach().is_some() { controls::TIMELINE_HEIGHT } else { controls::HEIGHT };
        is_shown.then_some(Bar(Rect { y: if self.is_high { 0 } else { STAGE.bottom() - height }, height, ..STAGE }))
    }

    fn speaking_coach(&self) -> Option<&Coach> {
        self.coach.as_ref().filter(|coach| coach.has_words(self.deck.position()) && !self.deck.is_playing)
    }

    fn operate(&mut self, control: Control) {
        let deck = self.steer();
        match control {
            Control::PreviousMove | Control::NextMove => deck.step_move(control == Control::NextMove),
            Control::PreviousFrame => deck.step_frames(-1),
            Control::NextFrame => deck.step_frames(1),
            Control::PlayOrPause => deck.play_or_pause(),
            Control::Slower => deck.change_speed(-1),
            Control::Faster => deck.change_speed(1),
            Control::SkipIdle => deck.skips_idle ^= true,
        }
    }

    /// The keys that may be held down.
    fn wind(&mut self, press: Press) {
        match (press.stroke.key, press.leap(), press.direction()) {
            (Key::Home, ..) => self.steer().seek(0),
            (Key::End, ..) => self.steer().seek(u32::MAX),
            (Key::Char(','), ..) => self.operate(Control::PreviousFrame),
            (Key::Char('.'), ..) => self.operate(Control::NextFrame),
            (_, Some(leap), _) => self.steer().step_frames((leap.delta().0 + leap.delta().1) * LEAP_FRAMES),
            (.., Some(Direction::Left)) => self.operate(Control::PreviousMove),
            (.., Some(Direction::Right)) => self.operate(Control::NextMove),
            (Key::Char('+' | '='), ..) | (.., Some(Direction::Up)) => self.operate(Control::Faster),
            (Key::Char('-'), ..) | (.., Some(Direction::Down)) => self.operate(Control::Slower),
            _ => {}
        }
    }

    fn point(&mut self, mouse: Mouse, bar: Option<Bar>) {
        match (mouse, bar) {
            (Mouse::Pressed(Button::Left, point), Some(bar)) if bar.0.contains(point) => {
                self.is_scrubbing = bar.is_on_timeline(point);
                bar.control_at(point).into_iter().for_each(|(control, _)| self.operate(control));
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

    fn follow_with_advice(&mut self) {
        let position = self.deck.position();
        self.advice.take_if(|(shown, _)| *shown != position);
        let coach =
            self.coach.as_ref().filter(|_| self.advice.is_none() && !self.deck.is_playing && !self.is_scrubbing);
        if let Some((overlay, is_low)) = coach.and_then(|coach| coach.advice(&self.deck)) {
            (self.advice, self.is_high) = (Some((position, overlay)), is_low);
        }
        self.is_high &= !self.deck.is_playing;
    }
}

impl Page for Viewer {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        let bar = self.bar();
        self.since_input = 0;
        if self.saving.is_some() {
            self.saving.take_if(|_| signal.command() == Some(Command::Menu));
            return Flow::Stay;
        }
        match (signal, signal.command(), signal.letter()) {
            _ if signal.is_key(Key::Enter) => return launch::take_over(&self.deck.tape, self.deck.position(), context),
            _ if signal.is_key(Key::Tab) => self.is_bare ^= true,
            (_, Some(Command::Menu), _) => return Flow::Back,
            (_, Some(Command::Act), _) => self.operate(Control::PlayOrPause),
            (_, Some(Command::Coach), _) => self.call_coach(),
            (_, Some(Command::Analysis), _) => {
                Analysis::toggle(&mut self.analysis, self.deck.game().manifest(), context)
            }
            (.., Some('i')) => self.operate(Control::SkipIdle),
            (.., Some(letter @ ('n' | 'b'))) => self.go_to_finding(letter == 'n'),
            (.., Some(letter @ ('g' | 'w'))) => {
                let medium = if letter == 'g' { Medium::Gif } else { Medium::Wav };
                self.saving = Some(Saving::start(self.deck.tape.clone(), medium, self.deck.skips_idle, context));
            }
            (Signal::Key(press), ..) => self.wind(press),
            (Signal::Mouse(mouse), ..) => self.point(mouse, bar),
            (Signal::Wheel(notches), ..) => self.steer().step_move(notches > 0),
            (Signal::FocusLost, ..) => self.is_scrubbing = false,
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        self.failed_check.take().into_iter().for_each(|problem| context.notify(problem));
        self.saving.take_if(|saving| !saving.listen(context));
        self.since_input = if self.is_scrubbing { 0 } else { self.since_input.saturating_add(1) };
        if !self.is_scrubbing {
            context.sound(self.deck.run());
        }
        if let Some(frame) = self.coach.as_mut().and_then(Coach::listen) {
            self.deck.seek(frame);
        }
        self.follow_with_advice();
        self.analysis.iter_mut().for_each(|analysis| analysis.follow(self.deck.game()));
        Flow::Stay
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        let position = self.deck.position();
        // A disc caught half turned would make nonsense of the coach's advice.
        let settled = self.advice.as_ref().map(|_| Appearance { reduced_motion: true, ..context.appearance().clone() });
        self.deck.game().draw(settled.as_ref().unwrap_or(context.appearance()), screen);
        self.analysis.iter().for_each(|analysis| analysis.draw(screen));
        self.advice.iter().for_each(|(_, overlay)| screen.blit(overlay, Point::default()));
        if !self.is_bare {
            trail::draw_pointer(&self.deck.tape.lines, position, screen);
        }
        if let Some(bar) = self.bar() {
            if let Some(coach) = self.speaking_coach() {
                let height = coach.panel_height(position);
                let y = if self.is_high { bar.0.bottom() - 1 } else { bar.0.y - height + 1 };
                coach.draw(position, Rect { y, height, ..bar.0 }, screen);
            }
            bar.draw(&self.deck, self.findings(), context.pointer, screen);
        }
        self.saving.iter().for_each(|saving| saving.draw(screen));
    }

    fn footer(&self, context: &Context) -> Option<Footer> {
        if self.saving.is_some() {
            return Some(Footer::new("", &[Prompt::command(Command::Menu, "cancel")]));
        }
        let hovered = self.bar().zip(context.pointer).and_then(|(bar, point)| bar.control_at(point));
        let game = self.deck.game();
        let message = match hovered {
            Some((_, words)) => words.to_owned(),
            None if game.status().has_ended() || self.advice.is_some() => String::new(),
            None => game.footer().message,
        };
        let coach = if self.findings().is_empty() { Prompt::COACH } else { Prompt::letter('n', "next finding") };
        let prompts =
            [TAKE_OVER, coach, Prompt::letter(' ', "play"), Prompt::key(Key::Tab, "hide"), Prompt::HELP, Prompt::BACK];
        (!self.is_bare).then(|| Footer::new(message, &prompts))
    }

    fn is_busy(&self) -> bool {
        self.deck.is_playing
    }

    fn help(&self) -> Option<Help> {
        Some(Help::new("Viewer", MANUAL, &KEYS))
    }
}
