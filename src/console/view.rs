//! The half of a game that a person meets: its controls, its picture and its sounds.

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cancel, Cue, Findings, Footer, Formats, Input, Keymap, Manifest, Options, Replay, Rules};
use crate::video::Canvas;

pub type MoveOf<C> = <<C as View>::Rules as Rules>::Move;
pub type EventOf<C> = <<C as View>::Rules as Rules>::Event;

/// A cartridge's value holds only what is drawn beyond the rules' state: a cursor, an animation under way.
/// It changes only in `gesture` and `react`, which playback calls just as live play does.
pub trait View: Clone + Send + Sync + 'static {
    type Rules: Rules;
    /// Declared with `gestures!`.
    type Gesture: Display + FromStr;
    /// What the computer player remembers between errands. It starts afresh when time is turned back.
    type Mind: Default + Send;

    const MANIFEST: &'static Manifest;
    const FORMATS: Option<Formats<Self::Rules>> = None;

    fn new(game: &Self::Rules) -> Self;

    fn interpret(&self, game: &Self::Rules, clock: Clock, input: Input) -> Vec<Intent<Self>>;

    fn gesture(&mut self, game: &Self::Rules, gesture: Self::Gesture, effects: &mut Effects);

    /// Starts the animation and the sound of what the rules have just done.
    fn react(&mut self, game: &Self::Rules, event: EventOf<Self>, effects: &mut Effects);

    /// Draws all but the bottom row.
    fn draw(&self, game: &Self::Rules, clock: Clock, appearance: &Appearance, screen: &mut Canvas);

    fn footer(&self, game: &Self::Rules, clock: Clock) -> Footer;

    fn summary(&self, game: &Self::Rules, clock: Clock) -> Summary;

    /// How many frames go on ticking after the end.
    fn celebration(&self, _game: &Self::Rules) -> u32 {
        120
    }

    /// Whether every letter is wanted as text just now, whatever it is bound to.
    fn is_typing(&self) -> bool {
        false
    }

    /// The computer's next move, if it is due. `autopilot` says that it also plays for the person.
    fn computer_turn(&self, _game: &Self::Rules, _clock: Clock, _autopilot: bool) -> Option<Errand<Self>> {
        None
    }

    /// Whether the next tick has to wait for the computer's move.
    fn holds_tick(_game: &Self::Rules) -> bool {
        false
    }

    /// Whether the game can start without [`Self::prepare`].
    fn is_prepared(_game: &Self::Rules) -> bool {
        true
    }

    /// Settles options that take thought, off the frame thread, before the game starts.
    fn prepare(game: &Self::Rules, _seed: u64, _cancel: &Cancel) -> Result<Options, String> {
        Ok(game.options())
    }

    /// What has to enter on frame 0 for the seed and options to give everyone the same game. Off the frame thread.
    fn daily_opening(_game: &Self::Rules, _cancel: &Cancel) -> Vec<Intent<Self>> {
        Vec::new()
    }

    /// What has to enter on frame 0 for the seed and options to give this game again.
    fn restart_opening(&self, _game: &Self::Rules) -> Vec<Intent<Self>> {
        Vec::new()
    }

    /// Live analysis of the position, drawn off the frame thread on a clear screen that is laid over the game's.
    /// It is never taped or exported.
    fn analyse(_game: &Self::Rules, _cancel: &Cancel) -> Option<Canvas> {
        None
    }

    /// The coach's judgement.
    fn review(_replay: &Replay<Self::Rules>, _notebook: &mut Findings) {}

    /// Points out a move on top of the picture, for the coach: the better one, or the one that was played.
    fn draw_advice(&self, _game: &Self::Rules, _move: &MoveOf<Self>, _is_better: bool, _screen: &mut Canvas) {}

    /// Draws this game faintly on top of another with the same options.
    fn draw_ghost(&self, _game: &Self::Rules, _screen: &mut Canvas) {}
}

/// What a cartridge wants done.
pub enum Intent<C: View> {
    Play(MoveOf<C>),
    Gesture(C::Gesture),
    /// A taped message for the bottom row.
    Say(String),
    /// Marks the game as assisted, in one word.
    Assist(&'static str),
    Ask(Errand<C>),
    Request(Request),
}

impl<C: View> Intent<C> {
    /// The answer to [`Footer::play_again`].
    pub fn play_again(input: Input) -> Vec<Self> {
        match input {
            Input::Typed('y') => vec![Self::Request(Request::NewGame)],
            Input::Typed('n') => vec![Self::Request(Request::Shelf)],
            _ => Vec::new(),
        }
    }
}

/// What only the shell can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    NewGame,
    Shelf,
    /// Turn time back to before the last move.
    TakeBack,
    /// The autopilot cannot go on.
    Land,
}

/// Work for the advisor's thread. Its answer is dropped if the position has changed meanwhile.
pub struct Errand<C: View> {
    /// Shown if it takes a while.
    pub(super) doing: &'static str,
    pub(super) work: Work<C>,
}

type Work<C> = Box<dyn FnOnce(&mut <C as View>::Mind, &Cancel) -> Vec<Intent<C>> + Send>;

impl<C: View> Errand<C> {
    pub fn new(
        doing: &'static str,
        work: impl FnOnce(&mut C::Mind, &Cancel) -> Vec<Intent<C>> + Send + 'static,
    ) -> Self {
        Self { doing, work: Box::new(work) }
    }
}

/// Game time, in frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// The frames that have ticked, and so the number of the one that takes the next action.
    pub now: u32,
    /// The frame of the latest change to the rules' state.
    pub changed: u32,
    pub ended: Option<u32>,
}

impl Clock {
    pub fn since(self, frame: u32) -> u32 {
        self.now.saturating_sub(frame)
    }

    pub fn since_end(self) -> Option<u32> {
        self.ended.map(|ended| self.since(ended))
    }

    /// The frames from `start` until now, or until the end if there was one.
    pub fn played_since(self, start: Option<u32>) -> u32 {
        start.map_or(0, |start| self.ended.unwrap_or(self.now).saturating_sub(start))
    }
}

/// What an action or a tick gives off besides a new state.
pub struct Effects {
    pub now: u32,
    pub(super) cue: Option<Cue>,
    pub(super) message: Option<String>,
}

impl Effects {
    pub fn sound(&mut self, cue: Cue) {
        self.cue = Some(cue);
    }

    pub fn say(&mut self, message: impl Into<String>) {
        self.message = Some(message.into());
    }
}

/// The settings that change a game's pixels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Appearance {
    pub four_colour_deck: bool,
    pub reduced_motion: bool,
    /// For the names of the keys on the bottom row.
    pub keys: Keymap,
}

impl Appearance {
    /// How far an animation has got: with reduced motion, it is over as soon as it starts.
    pub fn elapsed(&self, clock: Clock, start: u32) -> u32 {
        if self.reduced_motion { u32::MAX / 2 } else { clock.since(start) }
    }
}

/// A game in brief, for the library and its records.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// From the side of the person playing.
    pub won: bool,
    /// At most 22 letters.
    pub result: String,
    /// Higher is better.
    pub score: Option<i32>,
    /// The time on the game's own clock.
    pub frames: u32,
    /// For a game that goes in steps of its own.
    pub steps: Option<u32>,
}
