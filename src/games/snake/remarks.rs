//! What the coach says alike in every mode: the names of steps and reasons, and of a key that missed its step.

use super::rules::Turn;
use crate::console::{Direction, FRAMES_PER_SECOND, Finding, Replay, Rules};
use crate::text::Text;

/// A key that misses its step by more frames was not meant for it.
const NEAR_MISS_FRAMES: u32 = 20;

/// Each has a lesson.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    /// Only in its lesson, where a step has to lead to the apple.
    Rules,
    LateTurn,
    EarlyTurn,
    BoxedIn,
    NoTurn,
    WrongTurn,
}

impl Reason {
    pub fn of_lesson(lesson: Option<&str>) -> Option<Self> {
        lesson?.parse().ok()
    }

    /// Of a step that crashes, whatever its timing.
    pub fn of_crash(heading: Direction, way: Direction) -> Self {
        if way == heading { Self::NoTurn } else { Self::WrongTurn }
    }

    /// What to do next time. It names no way, so it gives no answer away.
    pub fn moral(self) -> Text {
        match self {
            Self::Rules => text!("snake-moral-rules"),
            Self::LateTurn => text!("snake-moral-late-turn"),
            Self::EarlyTurn => text!("snake-moral-early-turn"),
            Self::BoxedIn => text!("snake-moral-boxed-in"),
            Self::NoTurn => text!("snake-moral-no-turn"),
            Self::WrongTurn => text!("snake-moral-wrong-turn"),
        }
    }
}

/// The argument `way` of a message that names a step. It is true whichever way round the screen shows the field.
pub fn steering(heading: Direction, way: Direction) -> &'static str {
    let (across, down) = heading.delta();
    match way.delta() {
        _ if way == heading => "straight",
        delta if delta == (-down, across) => "clockwise",
        delta if delta == (down, -across) => "anticlockwise",
        _ => "aside",
    }
}

/// The name of a step, within a sentence.
pub fn going(heading: Direction, way: Direction) -> Text {
    text!("snake-step", way = steering(heading, way))
}

/// The name of a step, at the start of a sentence.
pub fn subject(heading: Direction, way: Direction) -> Text {
    text!("snake-step-as-subject", way = steering(heading, way))
}

/// As many of the sentences as the panel holds. The first is the one that matters most.
pub fn fitted(sentences: impl IntoIterator<Item = Text>) -> Text {
    sentences.into_iter().fold(Text::default(), Finding::extended)
}

/// The first key after `frame`, even one that came after the crash.
pub fn next_key<R: Rules<Move = Turn>>(replay: &Replay<R>, frame: u32) -> Option<(u32, Direction)> {
    let keys = replay.moves.iter().chain(replay.late.iter()).map(|(pressed, Turn(way))| (pressed, way));
    keys.filter(|&(pressed, _)| pressed > frame).min_by_key(|&(pressed, _)| pressed)
}

/// Whether the last key up to `frame` was the one opposite to the heading, and near enough to be meant for this step.
pub fn has_pressed_back<R: Rules<Move = Turn>>(replay: &Replay<R>, frame: u32, heading: Direction) -> bool {
    let last = replay.moves.iter().take_while(|&(pressed, _)| pressed <= frame).last();
    last.is_some_and(|(pressed, Turn(way))| way == heading.opposite() && frame - pressed <= NEAR_MISS_FRAMES)
}

/// Why a snake went straight on into a crash.
pub fn no_turn(has_pressed_back: bool) -> Text {
    if has_pressed_back { text!("snake-key-was-backwards") } else { text!("snake-no-key") }
}

/// How a key lies to the step that is judged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    /// It belonged on this step, and came after it.
    CameAfter,
    /// It belonged on this step, and a hedge or a door took it on the one before.
    CameBefore,
    /// It came on this step, and belonged on the one before.
    WasDueBefore,
    /// It came on this step, and belonged on the next.
    WasDueAfter,
}

/// The right key on the wrong step.
#[derive(Clone, Copy)]
pub struct Miss {
    pub slip: Slip,
    pub key: Direction,
    /// The fewest by which it has to move.
    pub frames: u32,
}

impl Miss {
    pub fn nearest(misses: Vec<Self>) -> Option<Self> {
        misses.into_iter().filter(|miss| miss.frames <= NEAR_MISS_FRAMES).min_by_key(|miss| miss.frames)
    }

    pub fn reason(self) -> Reason {
        match self.slip {
            Slip::CameAfter | Slip::WasDueBefore => Reason::LateTurn,
            Slip::CameBefore | Slip::WasDueAfter => Reason::EarlyTurn,
        }
    }

    /// How the way out starts. `None` if the key's moment has passed.
    pub fn first_steps(self, heading: Direction) -> Option<Vec<Direction>> {
        match self.slip {
            Slip::CameAfter | Slip::CameBefore => Some(vec![self.key]),
            Slip::WasDueAfter => Some(vec![heading, self.key]),
            Slip::WasDueBefore => None,
        }
    }

    /// What is said of it before the answer, and with it. `better` is the way out's first step.
    pub fn words(self, heading: Direction, better: Direction) -> [Text; 2] {
        let milliseconds = (1000 * self.frames + FRAMES_PER_SECOND / 2) / FRAMES_PER_SECOND;
        let time = text!("snake-frames", frames = self.frames, milliseconds);
        let taken = subject(heading, better);
        match self.slip {
            Slip::CameAfter => [text!("snake-key-came-after", time), text!("snake-key-was-right", taken)],
            Slip::CameBefore => [text!("snake-key-came-before", time), text!("snake-key-was-right", taken)],
            Slip::WasDueBefore => [text!("snake-key-was-due-before", time), text!("snake-still-safe", taken)],
            // To call it early would give away that the snake has to go straight on.
            Slip::WasDueAfter => [
                text!("snake-key-was-mistimed"),
                text!("snake-key-was-due-after", time, taken = subject(heading, self.key)),
            ],
        }
    }
}
