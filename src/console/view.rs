//! The part of a game that a person meets: its controls, its picture and its sounds.

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{
    Cue, Description, Footer, Formats, Grip, Input, Intent, Keymap, Manifest, Marks, Mouse, Options, Outcome, Packet,
    Pointer, Rules, Ruleset,
};
use crate::text::{Phrase, Text};
use crate::video::{Canvas, Framing, Point, Rect, TopRow, Viewport};

/// More frames than any animation takes.
const LONG_AGO: u32 = u32::MAX / 2;

/// A view's value holds only what is drawn beyond the rules' state: a cursor, an animation under way.
/// It changes only in `gesture` and `react`, which playback calls just as live play does.
pub trait View: Clone + Send + Sync + 'static {
    type Rules: Rules;
    /// Declared with `gestures!`.
    type Gesture: Display + FromStr + Clone + Send + Sync;

    const MANIFEST: &'static Manifest;
    const RULESET: &'static Ruleset;
    const FORMATS: Option<Formats<Self::Rules>> = None;

    fn new(game: &Self::Rules) -> Self;

    fn input(&self, scene: Scene<Self>, input: Input) -> Vec<Intent>;

    fn gesture(&mut self, _game: &Self::Rules, _gesture: Self::Gesture, _effects: &mut Effects) {}

    /// Starts the animation and the sound of what the rules have just done.
    fn react(&mut self, game: &Self::Rules, event: <Self::Rules as Rules>::Event, effects: &mut Effects);

    fn draw(&self, scene: Scene<Self>, layer: Layer, screen: &mut Canvas);

    fn top_row(&self, scene: Scene<Self>, over: Over) -> TopRow;

    fn footer(&self, game: &Self::Rules) -> Footer;

    /// What a finger can do at a point of the game.
    fn grip(&self, _scene: Scene<Self>, _point: Point) -> Grip {
        Grip::Tap
    }

    /// Where a board that pans and zooms lies, through the viewport's lens.
    fn framing(&self, _scene: Scene<Self>, _over: Over) -> Option<Framing> {
        None
    }

    /// The board in words. It depends on the position, the marks and the viewport alone.
    fn describe(_scene: Scene<Self>, _over: Over) -> Description {
        Description::default()
    }

    /// The row and the column of the description's part that the cursor is on.
    fn cursor(&self, _scene: Scene<Self>) -> Option<(usize, usize)> {
        None
    }

    /// What has happened last, such as a move and what came of it. A screen reader says it whenever it changes.
    fn news(&self, _scene: Scene<Self>) -> Text {
        Text::default()
    }

    /// Where the board's first cell lies, or whatever else measures it. The pointer is taped in hundredths of that.
    fn unit(scene: Scene<Self>) -> Rect {
        scene.viewport.stage()
    }

    /// The mouse as a tape holds it. A board that is turned or rearranged on some screen has its own way there and back.
    fn pointer(&self, scene: Scene<Self>, mouse: Mouse) -> Pointer {
        Pointer::of(mouse, Self::unit(scene))
    }

    /// Where a taped pointer is on the screen.
    fn pointed(&self, scene: Scene<Self>, pointer: Pointer) -> Point {
        pointer.on(Self::unit(scene))
    }

    /// Where the unit lay in the first two releases, whose tapes hold the pointer in pixels. It must never change.
    fn released_unit(_scene: Scene<Self>) -> Rect {
        Rect::new(0, 16, 640, 368)
    }

    /// A move as it looks on this screen, for a game that turns its field there. Both are spelled as on a tape.
    fn move_on_screen(_scene: Scene<Self>, played: &str) -> String {
        played.to_owned()
    }

    /// How far it has come, in a word or two, for whoever races it and cannot see that from its ghost.
    fn progress(_game: &Self::Rules) -> Option<Text> {
        None
    }

    /// Adds what only the [`super::Notation::telling`] gestures show.
    fn amend(&self, outcome: Outcome) -> Outcome {
        outcome
    }

    /// In words, how an imported game that stops in this position was decided, if its facts tell.
    fn decision(_game: &Self::Rules, _names: &Options) -> Option<Text> {
        None
    }

    /// Plays one move of a coach's line. A game that moves by itself also lets the time pass that the move takes.
    fn follow(game: &mut Self::Rules, played: &<Self::Rules as Rules>::Move) {
        let _ = game.play(played);
    }
}

/// What there is to see.
pub struct Scene<'a, V: View> {
    pub game: &'a V::Rules,
    pub viewport: Viewport,
    pub clock: Clock,
    /// The latest tip's, until the position changes; in a study, the coach's.
    pub marks: &'a Marks,
    /// Those of [`super::facts::NAMES`] that the tape has.
    pub names: &'a Options,
    /// Those of [`Manifest::preferences`] that have been set.
    pub preferences: &'a Options,
}

impl<V: View> Clone for Scene<'_, V> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<V: View> Copy for Scene<'_, V> {}

/// All but the first are never taped or exported.
pub enum Layer<'a> {
    /// The stage.
    Game(&'a Appearance),
    /// The position for the coach to talk about, with the scene's marks, all within [`Viewport::study`]. The view is
    /// a new one, and draws no cursor, button or motion, and nothing that the player could not see.
    Study(&'a Study<'a>),
    /// This game, faintly, on another with the same options.
    Ghost,
    /// The advisor's answer to [`super::Question::Analysis`], on top of one of the first two. It may write
    /// into an empty top row what it takes of the game's.
    Analysis(Packet, Over, &'a mut TopRow),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Over {
    #[default]
    Game,
    Study,
}

pub struct Study<'a> {
    pub appearance: &'a Appearance,
    pub marks: &'a Marks,
    /// The moves of a line that are played first.
    pub followed: &'a [String],
}

/// Game time, in frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// The frames that have ticked, and so the number of the one that takes the next action.
    pub now: u32,
    /// The frame of the latest change to the rules' state.
    pub changed: u32,
    /// Counts those changes, to tell whether an answer is still about this position.
    pub revision: u64,
    /// When the game's own clock started and stopped.
    pub started: Option<u32>,
    pub ended: Option<u32>,
    /// A key has cut the celebration of its end short.
    pub is_skipped: bool,
    /// What began to move before this frame has come to rest.
    pub settled: u32,
}

impl Clock {
    pub fn since(self, frame: u32) -> u32 {
        self.now.saturating_sub(frame)
    }

    pub fn since_end(self) -> Option<u32> {
        self.ended.map(|ended| self.since(ended))
    }

    /// The time on the game's own clock.
    pub fn played(self) -> u32 {
        self.started.map_or(0, |start| self.ended.unwrap_or(self.now).saturating_sub(start))
    }
}

/// What an action or a tick gives off besides a new state.
pub struct Effects<'a> {
    pub now: u32,
    pub preferences: &'a Options,
    pub(super) cue: &'a mut Option<Cue>,
    pub(super) message: Option<Phrase>,
}

impl Effects<'_> {
    pub fn sound(&mut self, cue: Cue) {
        *self.cue = Some(cue);
    }

    pub fn say(&mut self, message: Phrase) {
        self.message = Some(message);
    }
}

/// The settings that change a game's pixels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appearance {
    pub four_colour_deck: bool,
    pub reduced_motion: bool,
    /// For the names of the keys on the bottom row.
    pub keys: Keymap,
    /// The player touches, so the stage names no key. An export never has it.
    #[serde(skip)]
    pub is_by_touch: bool,
}

impl Appearance {
    /// How far an animation has got: with reduced motion, or once it is skipped, it is over at once.
    pub fn elapsed(&self, clock: Clock, start: u32) -> u32 {
        if self.reduced_motion || clock.is_skipped || start < clock.settled { LONG_AGO } else { clock.since(start) }
    }

    /// The time of an animation that never ends, such as a flicking tongue.
    pub fn ambient(&self, clock: Clock) -> u32 {
        self.elapsed(Clock { settled: 0, ..clock }, 0)
    }
}
