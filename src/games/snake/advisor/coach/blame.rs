//! Why a step that is not accepted was fatal: its timing, a pocket, or the wrong key or none.

use super::steps::Taken;
use super::{Judgement, cells, obstacle};
use crate::console::{Cancel, Direction, Finding, FindingKind, Flaw, Marks};
use crate::games::snake::advisor::escape::{Outlook, after};
use crate::games::snake::remarks::{Miss, Reason, Slip, fitted, going, no_turn, subject};
use crate::text::Text;

/// A step that was the last chance, and what happened around it.
pub struct Case<'a> {
    pub step: &'a Taken,
    pub previous: Option<&'a Taken>,
    /// The first turn that was pressed after the step, with its frame.
    pub next_key: Option<(u32, Direction)>,
    pub has_pressed_back: bool,
    /// From it to the crash.
    pub steps_left: usize,
}

impl Case<'_> {
    pub fn finding(&self, judgement: &Judgement, cancel: &Cancel) -> Finding {
        let (step, miss, heading) = (self.step, self.miss(judgement, cancel), self.step.sight().heading);
        let first = miss.and_then(|miss| miss.first_steps(heading)).unwrap_or_else(|| vec![judgement.best()]);
        let (reason, harm) = harm(step, judgement);
        let reason = miss.map_or(reason, Miss::reason);
        let [timing, cure] = match miss {
            Some(miss) => miss.words(heading, first[0]),
            None if reason == Reason::NoTurn => [no_turn(self.has_pressed_back), cure(judgement, step.way, first[0])],
            None if self.steps_left == 0 => [Text::default(), cure(judgement, step.way, first[0])],
            None => [text!("snake-crash-came-later", steps = self.steps_left), cure(judgement, step.way, first[0])],
        };
        let moral = match reason {
            Reason::BoxedIn if judgement.is_inside(step.way) => text!("snake-moral-in-a-pocket"),
            Reason::WrongTurn if step.choice.behind.is_some() => text!("snake-moral-double-turn"),
            Reason::WrongTurn if judgement.accepts(heading) => text!("snake-moral-look-first"),
            _ => reason.moral(),
        };
        let lead_in = step.choice.behind.map(|_| text!("snake-first-turn-is-fine")).unwrap_or_default();
        let finding = step.advising(&first, judgement, FindingKind::Decisive, fitted([lead_in, cure, moral]));
        let flaw = fitted([self.double_turn(), harm, timing]);
        Finding {
            flaw: Some(Flaw { text: flaw, marks: step.marking(judgement, Marks::default()) }),
            reason: Some(reason.to_string()),
            weight: 1000,
            sure: finding.sure && judgement.outlook(step.way) == Outlook::Doomed,
            marks: step.marking(judgement, finding.marks),
            loss: miss.map(|miss| miss.frames.cast_signed()),
            ..finding
        }
    }

    /// Empty unless the step was the second of a double turn.
    fn double_turn(&self) -> Text {
        self.step.choice.behind.map(|_| text!("snake-double-turn")).unwrap_or_default()
    }

    /// The nearest miss, if the crash came at once or on the step after.
    fn miss(&self, judgement: &Judgement, cancel: &Cancel) -> Option<Miss> {
        let (step, ahead, key) = (self.step, self.step.sight().heading, self.step.way);
        if self.steps_left > 1 {
            return None;
        }
        let accepts_turn = |sight| Judgement::of(sight, cancel).is_some_and(|other| other.accepts(key));
        let (mut misses, further) = (Vec::new(), after(step.sight(), ahead));
        if !step.is_turn() {
            if let Some((frame, key)) = self.next_key.filter(|&(_, key)| judgement.accepts(key)) {
                misses.push(Miss { slip: Slip::CameAfter, key, frames: frame - step.frame });
            }
            return Miss::nearest(misses);
        }
        if let Some(previous) = self.previous.filter(|previous| !previous.is_turn() && accepts_turn(previous.sight())) {
            let frames = step.choice.frame.saturating_sub(previous.frame);
            misses.push(Miss { slip: Slip::WasDueBefore, key, frames });
        }
        if judgement.accepts(ahead) && accepts_turn(&further) {
            misses.push(Miss { slip: Slip::WasDueAfter, key, frames: step.frame + 1 - step.choice.frame });
        }
        Miss::nearest(misses)
    }
}

/// Turns a second try down, and gives nothing of the answer away.
pub fn reject(step: &Taken, judgement: &Judgement, lesson: Option<Reason>) -> Finding {
    let (reason, harm) = harm(step, judgement);
    let moral = match lesson {
        // In that lesson the turn can be missed on either side.
        Some(Reason::EarlyTurn) if !step.is_turn() => text!("snake-moral-gap-was-here"),
        _ => lesson.map(Reason::moral).unwrap_or_default(),
    };
    Finding {
        reason: Some(lesson.unwrap_or(reason).to_string()),
        sure: judgement.outlook(step.way) == Outlook::Doomed,
        marks: step.marking(judgement, Marks::default()),
        ..Finding::new(step.choice.frame, FindingKind::Mistake, fitted([harm, moral]))
    }
}

/// What the step led into, whatever its timing.
fn harm(step: &Taken, judgement: &Judgement) -> (Reason, Text) {
    let (sight, heading) = (step.sight(), step.sight().heading);
    let taken = subject(heading, step.way);
    if judgement.is_fatal(step.way) {
        let harm = text!("snake-flaw-hit", taken, obstacle = obstacle(sight, step.way));
        return (Reason::of_crash(heading, step.way), harm);
    }
    let cells = cells(judgement.pocket(step.way).len());
    let harm = match judgement.outlook(step.way) {
        Outlook::Doomed if judgement.is_inside(step.way) => {
            text!("snake-flaw-wasted-room", cells, step = going(heading, step.way))
        }
        // Its stripes may be hidden by the mark of the step.
        Outlook::Doomed if judgement.pocket(step.way).len() == 1 => text!("snake-flaw-one-cell", taken),
        Outlook::Doomed => text!("snake-flaw-small-pocket", taken, cells),
        _ => text!("snake-flaw-no-way-found", taken, cells),
    };
    (Reason::BoxedIn, harm)
}

/// Why `better` is so, beside the way that was taken.
pub fn cure(judgement: &Judgement, worse: Direction, better: Direction) -> Text {
    let taken = subject(judgement.sight.heading, better);
    let (room, pocket) = (judgement.pocket(better).len(), judgement.pocket(worse).len());
    if judgement.is_fatal(worse) {
        text!("snake-cure-free", taken)
    } else if judgement.is_inside(worse) {
        text!("snake-cure-lasts", taken)
    } else if room > pocket {
        text!("snake-cure-larger-room", taken, cells = cells(room))
    } else {
        text!("snake-cure-tail-side", taken)
    }
}
