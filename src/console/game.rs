//! A running game of any cartridge, behind one object-safe trait.
//!
//! Actions cross this boundary as the text that stands on a tape, so live play cannot do what a tape could not.

use std::sync::{Arc, Mutex, PoisonError};

use super::{
    Appearance, Cancel, Clock, Cue, Digest, Effects, Errand, FRAMES_PER_SECOND, Findings, Footer, FormatError, Input,
    Intent, Manifest, MoveOf, Options, Refusal, Replay, Request, Rules, Status, Summary, View,
};
use crate::video::Canvas;

const MESSAGE_FRAMES: u32 = 7 * FRAMES_PER_SECOND;
/// The gesture that every machine knows: the rest of its line goes on the bottom row.
const SAY: &str = "say ";

/// An [`Intent`] with its types erased.
pub enum Order {
    Play(String),
    Gesture(String),
    Assist(&'static str),
    Ask(Job),
    Request(Request),
}

/// An [`Errand`] with its types erased.
pub struct Job {
    pub doing: &'static str,
    pub work: Work,
}

type Work = Box<dyn FnOnce(&Cancel) -> Vec<Order> + Send>;

/// A tape's moves, for a machine that stands at its start.
pub struct Script<'a> {
    pub moves: Vec<(u32, &'a str)>,
    pub last_frame: u32,
    pub facts: &'a Options,
}

/// The methods without a comment are those of [`Rules`] and [`View`].
pub trait Game: Send + Sync {
    fn manifest(&self) -> &'static Manifest;
    fn options(&self) -> Options;
    fn clock(&self) -> Clock;
    fn status(&self) -> Status;
    fn digest(&self) -> u64;
    fn state(&self) -> serde_json::Value;
    fn summary(&self) -> Summary;
    /// Counts the changes of the rules' state, to tell whether an answer is still about this position.
    fn revision(&self) -> u64;
    /// The game has ended and had its celebration.
    fn is_settled(&self) -> bool;
    fn snapshot(&self) -> Box<dyn Game>;

    // Each of these three leaves what it sounds in `cue`, where a later sound replaces an earlier one.
    fn play(&mut self, played: &str, cue: &mut Option<Cue>) -> Result<(), Refusal>;
    fn gesture(&mut self, gesture: &str, cue: &mut Option<Cue>);
    fn tick(&mut self, cue: &mut Option<Cue>);

    /// Draws the whole screen.
    fn draw(&self, appearance: &Appearance, screen: &mut Canvas);
    fn draw_ghost(&self, screen: &mut Canvas);
    fn draw_advice(&self, shown: &str, is_better: bool, screen: &mut Canvas);
    fn footer(&self) -> Footer;

    fn interpret(&self, input: Input) -> Vec<Order>;
    fn is_typing(&self) -> bool;
    fn computer_turn(&self, autopilot: bool) -> Option<Job>;
    fn holds_tick(&self) -> bool;
    /// Gives the computer player a fresh mind.
    fn forget(&mut self);

    fn is_prepared(&self) -> bool;
    fn prepare(&self, seed: u64, cancel: &Cancel) -> Result<Options, String>;
    fn daily_opening(&self, cancel: &Cancel) -> Vec<Order>;
    fn restart_opening(&self) -> Vec<Order>;
    fn analyse(&self, cancel: &Cancel) -> Option<Canvas>;
    fn review(&self, script: &Script, findings: &mut Findings);
    fn export(&self, script: &Script, format: &str) -> Result<Vec<u8>, FormatError>;
}

impl Clone for Box<dyn Game> {
    fn clone(&self) -> Self {
        self.snapshot()
    }
}

/// The one adapter that makes a machine of any cartridge.
pub(super) struct Running<C: View> {
    game: C::Rules,
    view: C,
    clock: Clock,
    revision: u64,
    /// With the frame that it was said on.
    message: Option<(Arc<str>, u32)>,
    mind: Arc<Mutex<C::Mind>>,
}

impl<C: View> Running<C> {
    pub(super) fn new(game: C::Rules) -> Self {
        let clock = Clock { ended: game.status().has_ended().then_some(0), ..Clock::default() };
        Self { view: C::new(&game), game, clock, revision: 0, message: None, mind: Arc::default() }
    }

    fn with_effects(&mut self, cue: &mut Option<Cue>, act: impl FnOnce(&mut C, &C::Rules, &mut Effects)) {
        let mut effects = Effects { now: self.clock.now, cue: *cue, message: None };
        act(&mut self.view, &self.game, &mut effects);
        *cue = effects.cue;
        if let Some(message) = effects.message {
            self.message = Some((message.into(), self.clock.now));
        }
    }

    fn changed(&mut self, event: <C::Rules as Rules>::Event, cue: &mut Option<Cue>) {
        self.revision += 1;
        self.message = None;
        self.clock.changed = self.clock.now;
        self.clock.ended = self.game.status().has_ended().then_some(self.clock.now);
        self.with_effects(cue, |view, game, effects| view.react(game, event, effects));
    }

    fn replay(&self, script: &Script) -> Replay<C::Rules> {
        let moves = script.moves.iter().filter_map(|&(frame, text)| Some((frame, text.parse().ok()?)));
        Replay { facts: script.facts.clone(), ..Replay::new(self.game.clone(), moves, script.last_frame) }
    }
}

fn orders<C: View>(intents: Vec<Intent<C>>, mind: &Arc<Mutex<C::Mind>>) -> Vec<Order> {
    let erase = |intent| match intent {
        Intent::<C>::Play(played) => Order::Play(played.to_string()),
        Intent::Gesture(gesture) => Order::Gesture(gesture.to_string()),
        Intent::Say(message) => Order::Gesture(format!("{SAY}{message}")),
        Intent::Assist(kind) => Order::Assist(kind),
        Intent::Ask(errand) => Order::Ask(job(errand, mind)),
        Intent::Request(request) => Order::Request(request),
    };
    intents.into_iter().map(erase).collect()
}

fn job<C: View>(errand: Errand<C>, mind: &Arc<Mutex<C::Mind>>) -> Job {
    let (Errand { doing, work }, mind) = (errand, Arc::clone(mind));
    let work = move |cancel: &Cancel| {
        let intents = work(&mut mind.lock().unwrap_or_else(PoisonError::into_inner), cancel);
        orders(intents, &mind)
    };
    Job { doing, work: Box::new(work) }
}

impl<C: View> Game for Running<C> {
    fn manifest(&self) -> &'static Manifest {
        C::MANIFEST
    }

    fn options(&self) -> Options {
        self.game.options()
    }

    fn clock(&self) -> Clock {
        self.clock
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn digest(&self) -> u64 {
        let mut digest = Digest::default();
        self.game.digest(&mut digest);
        digest.finish()
    }

    fn state(&self) -> serde_json::Value {
        self.game.state()
    }

    fn summary(&self) -> Summary {
        self.view.summary(&self.game, self.clock)
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn is_settled(&self) -> bool {
        self.clock.since_end().is_some_and(|frames| frames >= self.view.celebration(&self.game))
    }

    fn snapshot(&self) -> Box<dyn Game> {
        let (game, view, message) = (self.game.clone(), self.view.clone(), self.message.clone());
        Box::new(Self { game, view, message, mind: Arc::clone(&self.mind), ..*self })
    }

    fn play(&mut self, played: &str, cue: &mut Option<Cue>) -> Result<(), Refusal> {
        let played: MoveOf<C> = played.parse().map_err(|_| Refusal("That is not a move of this game."))?;
        match self.game.play(&played) {
            Ok(event) => self.changed(event, cue),
            Err(refusal) => {
                *cue = Some(Cue::REFUSE);
                self.message = Some((refusal.0.into(), self.clock.now));
                return Err(refusal);
            }
        }
        Ok(())
    }

    fn gesture(&mut self, gesture: &str, cue: &mut Option<Cue>) {
        if let Some(message) = gesture.strip_prefix(SAY) {
            self.message = Some((message.into(), self.clock.now));
        } else if let Ok(gesture) = gesture.parse() {
            self.with_effects(cue, |view, game, effects| view.gesture(game, gesture, effects));
        }
    }

    fn tick(&mut self, cue: &mut Option<Cue>) {
        if let Some(event) = self.game.tick() {
            self.changed(event, cue);
        }
        self.clock.now += 1;
    }

    fn draw(&self, appearance: &Appearance, screen: &mut Canvas) {
        self.view.draw(&self.game, self.clock, appearance, screen);
        self.footer().draw(&appearance.keys, None, screen);
    }

    fn draw_ghost(&self, screen: &mut Canvas) {
        self.view.draw_ghost(&self.game, screen);
    }

    fn draw_advice(&self, shown: &str, is_better: bool, screen: &mut Canvas) {
        if let Ok(shown) = shown.to_ascii_lowercase().parse() {
            self.view.draw_advice(&self.game, &shown, is_better, screen);
        }
    }

    fn footer(&self) -> Footer {
        let mut footer = self.view.footer(&self.game, self.clock);
        // A finished game soon stops its clock, so a message there would cover its question for good.
        let is_current = |said: u32| self.clock.since(said) < MESSAGE_FRAMES && self.clock.ended.is_none();
        if let Some((message, _)) = self.message.as_ref().filter(|(_, said)| is_current(*said)) {
            footer.message = message.to_string();
        }
        footer
    }

    fn interpret(&self, input: Input) -> Vec<Order> {
        orders(self.view.interpret(&self.game, self.clock, input), &self.mind)
    }

    fn is_typing(&self) -> bool {
        self.view.is_typing()
    }

    fn computer_turn(&self, autopilot: bool) -> Option<Job> {
        let errand = self.clock.ended.is_none().then(|| self.view.computer_turn(&self.game, self.clock, autopilot));
        Some(job(errand??, &self.mind))
    }

    fn holds_tick(&self) -> bool {
        C::holds_tick(&self.game)
    }

    fn forget(&mut self) {
        self.mind = Arc::default();
    }

    fn is_prepared(&self) -> bool {
        C::is_prepared(&self.game)
    }

    fn prepare(&self, seed: u64, cancel: &Cancel) -> Result<Options, String> {
        C::prepare(&self.game, seed, cancel)
    }

    fn daily_opening(&self, cancel: &Cancel) -> Vec<Order> {
        orders(C::daily_opening(&self.game, cancel), &self.mind)
    }

    fn restart_opening(&self) -> Vec<Order> {
        orders(self.view.restart_opening(&self.game), &self.mind)
    }

    fn analyse(&self, cancel: &Cancel) -> Option<Canvas> {
        C::analyse(&self.game, cancel)
    }

    fn review(&self, script: &Script, findings: &mut Findings) {
        C::review(&self.replay(script), findings);
    }

    fn export(&self, script: &Script, format: &str) -> Result<Vec<u8>, FormatError> {
        let formats = C::FORMATS.ok_or_else(|| FormatError::new("this game has no formats of its own"))?;
        (formats.export)(format, &self.replay(script))
    }
}
