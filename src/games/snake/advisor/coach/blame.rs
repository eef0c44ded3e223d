//! Why a step that is not accepted was fatal: its timing, a pocket, or the wrong key or none.

use super::steps::Taken;
use super::{Judgement, going, obstacle, subject};
use crate::console::{Cancel, Direction, FRAMES_PER_SECOND, Finding, FindingKind, Marks};
use crate::games::snake::advisor::escape::{Outlook, after};
use crate::text::Text;

/// A key that misses its step by more frames was not meant for it.
const NEAR_MISS_FRAMES: u32 = 20;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
enum Reason {
    LateTurn,
    EarlyTurn,
    BoxedIn,
    NoTurn,
    WrongTurn,
}

/// The right key on the wrong step.
struct Miss {
    reason: Reason,
    key: Direction,
    frames: u32,
    /// How the way out starts.
    first: Vec<Direction>,
}

/// A step that was the last chance, and what happened around it.
pub struct Case<'a> {
    pub step: &'a Taken,
    pub previous: Option<&'a Taken>,
    /// The first turn that was pressed after the step, with its frame.
    pub next_key: Option<(u32, Direction)>,
    /// From it to the crash.
    pub steps_left: usize,
}

impl Case<'_> {
    pub fn finding(&self, judgement: &Judgement, cancel: &Cancel) -> Finding {
        let (step, miss) = (self.step, self.miss(judgement, cancel));
        let first = miss.as_ref().map_or_else(|| vec![judgement.best()], |miss| miss.first.clone());
        let (reason, flaw) = flaw(step, judgement);
        let sentences = match &miss {
            Some(Miss { reason, key, frames, first }) => {
                let milliseconds = (1000 * frames + FRAMES_PER_SECOND / 2) / FRAMES_PER_SECOND;
                let (when, cure) = match reason {
                    Reason::EarlyTurn => ("early", text!("snake-cure-wait")),
                    _ if first[0] == *key => ("late", text!("snake-cure-press-sooner")),
                    _ => ("late", text!("snake-cure-other-way", step = going(step.sight(), first[0]))),
                };
                let timing = text!("snake-mistimed", milliseconds, when, key = key.to_string(), frames = *frames);
                vec![timing, flaw, cure]
            }
            None => {
                let lesson = match reason {
                    Reason::BoxedIn if judgement.is_inside(step.way) => text!("snake-moral-count-steps"),
                    Reason::BoxedIn => text!("snake-moral-look-behind"),
                    Reason::NoTurn => text!("snake-moral-watch-ahead"),
                    _ => text!("snake-moral-look-first"),
                };
                let cure = text!("snake-cure-led-out", taken = subject(step.sight(), first[0]));
                vec![self.double_turn(), flaw, cure, lesson]
            }
        };
        let finding = step.advising(&first, judgement, FindingKind::Decisive, fitted(sentences));
        Finding {
            reason: Some(miss.as_ref().map_or(reason, |miss| miss.reason).to_string()),
            weight: 1000,
            sure: finding.sure && judgement.outlook(step.way) == Outlook::Doomed,
            marks: step.marking(judgement, finding.marks),
            loss: miss.map(|miss| miss.frames.cast_signed()),
            ..finding
        }
    }

    /// Empty unless the step was the second of a double turn.
    fn double_turn(&self) -> Text {
        let Some(first) = self.step.choice.behind else { return Text::default() };
        text!("snake-double-turn", way = first.to_string())
    }

    /// The nearest miss, if the crash came at once or on the step after.
    fn miss(&self, judgement: &Judgement, cancel: &Cancel) -> Option<Miss> {
        let (step, ahead) = (self.step, self.step.sight().heading);
        let accepts_turn = |sight| Judgement::of(sight, cancel).is_some_and(|other| other.accepts(step.way));
        let (mut misses, further) = (Vec::new(), after(step.sight(), ahead));
        if !step.is_turn() {
            let next_key = self.next_key.filter(|&(_, key)| judgement.accepts(key));
            misses.extend(next_key.map(|(frame, key)| (Reason::LateTurn, key, frame - step.frame, vec![key])));
        } else {
            if let Some(previous) =
                self.previous.filter(|previous| !previous.is_turn() && accepts_turn(previous.sight()))
            {
                let frames = step.choice.frame.saturating_sub(previous.frame);
                misses.push((Reason::LateTurn, step.way, frames, vec![judgement.best()]));
            }
            if judgement.accepts(ahead) && accepts_turn(&further) {
                misses.push((Reason::EarlyTurn, step.way, step.frame + 1 - step.choice.frame, vec![ahead, step.way]));
            }
        }
        let misses = misses.into_iter().map(|(reason, key, frames, first)| Miss { reason, key, frames, first });
        misses.filter(|miss| self.steps_left <= 1 && miss.frames <= NEAR_MISS_FRAMES).min_by_key(|miss| miss.frames)
    }
}

/// Turns a second try down, and gives nothing of the answer away.
pub fn reject(step: &Taken, judgement: &Judgement) -> Finding {
    let (reason, flaw) = flaw(step, judgement);
    Finding {
        reason: Some(reason.to_string()),
        sure: judgement.outlook(step.way) == Outlook::Doomed,
        marks: step.marking(judgement, Marks::default()),
        ..Finding::new(step.choice.frame, FindingKind::Mistake, flaw)
    }
}

/// What the step led into, whatever its timing.
fn flaw(step: &Taken, judgement: &Judgement) -> (Reason, Text) {
    let (sight, taken) = (step.sight(), subject(step.sight(), step.way));
    if judgement.is_fatal(step.way) {
        let reason = if step.is_turn() { Reason::WrongTurn } else { Reason::NoTurn };
        return (reason, text!("snake-flaw-hit", taken, obstacle = obstacle(sight, step.way)));
    }
    let cells = judgement.pocket(step.way).len();
    let flaw = match judgement.outlook(step.way) {
        Outlook::Doomed if judgement.is_inside(step.way) => {
            text!("snake-flaw-wasted-room", cells, step = going(sight, step.way))
        }
        Outlook::Doomed => text!("snake-flaw-small-pocket", taken, cells),
        _ => text!("snake-flaw-no-way-found", taken, cells),
    };
    (Reason::BoxedIn, flaw)
}

/// As many of the sentences as the panel holds.
fn fitted(sentences: Vec<Text>) -> Text {
    let mut text = Text::default();
    for sentence in sentences {
        let longer = Text::sentences([text.clone(), sentence]);
        if !Finding::fits(&longer) {
            break;
        }
        text = longer;
    }
    text
}
