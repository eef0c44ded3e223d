//! Why a step in a maze was fatal: its timing, a hazard, a dead end, or the wrong key or none.

use super::escape::{Judgement, after, has_crashed};
use super::steps::Taken;
use crate::console::{Cancel, Direction, Finding, FindingKind, Flaw, Marks};
use crate::games::snake::advisor::Outlook;
use crate::games::snake::remarks::{Miss, Reason, Slip, fitted, going, no_turn, subject};
use crate::games::snake::rules::Cell;
use crate::games::snake::rules::maze::board::Tile;
use crate::games::snake::rules::maze::world::{Ending, World};
use crate::text::Text;

/// What a step led into, whatever its timing.
pub struct Harm {
    pub reason: Reason,
    pub text: Text,
    /// What to do next time, if there is more to it than the reason.
    pub moral: Option<Text>,
    pub danger: Vec<usize>,
    /// Whether the crash came with no further choice.
    pub is_at_once: bool,
}

/// The name of a step, at the start of a sentence. A hedge makes a wait of going straight on.
pub fn named(world: &World, way: Direction) -> Text {
    if world.is_barred(way) { text!("snake-maze-waiting") } else { subject(world.snake.heading, way) }
}

pub fn obstacle(ending: Option<Ending>) -> Text {
    match ending {
        Some(Ending::Wall) => text!("snake-obstacle-wall"),
        Some(Ending::Water) => text!("snake-obstacle-water"),
        Some(Ending::Spikes) => text!("snake-obstacle-spikes"),
        Some(Ending::Rival) => text!("snake-obstacle-rival"),
        Some(Ending::Body) => text!("snake-obstacle-body"),
        _ => text!("snake-obstacle-dead-end"),
    }
}

impl Harm {
    pub fn of(judgement: &Judgement, way: Direction) -> Self {
        let (world, taken) = (judgement.world, named(judgement.world, way));
        let mut end = after(world, way);
        let (first, mut passed) = (world.ahead(way), vec![end.snake.head()]);
        while end.ending.is_none() && end.forced_way().is_some() && passed.len() < world.board.tiles.len() {
            end.step(None);
            passed.push(end.snake.head());
        }
        let spots = |cells: &[Cell]| cells.iter().map(|&cell| world.board.index(cell)).collect();
        if has_crashed(&end) && end.ending != Some(Ending::Stuck) {
            let obstacle = obstacle(end.ending);
            let (text, moral) = match (first, end.ending) {
                (Tile::Ice, _) if passed.len() > 1 => {
                    (text!("snake-maze-flaw-ice", taken, obstacle), Some(text!("snake-maze-moral-ice")))
                }
                (Tile::Arrow(_), _) if passed.len() > 1 => {
                    (text!("snake-maze-flaw-arrow", taken, obstacle), Some(text!("snake-maze-moral-arrow")))
                }
                (Tile::Portal(_), _) => {
                    (text!("snake-maze-flaw-portal", taken, obstacle), Some(text!("snake-maze-moral-portal")))
                }
                (_, Some(Ending::Spikes)) => {
                    (text!("snake-maze-flaw-ran", taken, obstacle), Some(text!("snake-maze-moral-spikes")))
                }
                _ => (text!("snake-maze-flaw-ran", taken, obstacle), None),
            };
            let reason = Reason::of_crash(world.snake.heading, way);
            return Self { reason, text, moral, danger: spots(&passed), is_at_once: true };
        }
        let prospect = judgement.prospect(way);
        let mut danger = prospect.map_or(passed, |prospect| prospect.cells.clone());
        let (text, moral) = match prospect {
            _ if judgement.outlook(way) != Outlook::Doomed => (text!("snake-maze-flaw-no-way-found", taken), None),
            Some(prospect) if let Some(goal) = prospect.lost_goal => {
                danger = vec![goal];
                let goal = if world.board.at(goal) == Tile::Exit { "exit" } else { "apple" };
                (text!("snake-maze-flaw-cut-off", taken, goal), Some(text!("snake-maze-moral-no-way-back")))
            }
            Some(prospect) if prospect.meets_hazard => {
                (text!("snake-maze-flaw-hazard", taken), Some(text!("snake-maze-moral-hazard")))
            }
            _ => (text!("snake-maze-flaw-dead-end", taken), Some(text!("snake-maze-moral-dead-end"))),
        };
        Self { reason: Reason::BoxedIn, text, moral, danger: spots(&danger), is_at_once: false }
    }

    pub fn marks(&self, step: &Taken) -> Marks {
        let played = step.is_shown().then(|| step.way.to_string());
        Marks { danger: self.danger.clone(), played, ..Marks::default() }
    }
}

/// A step that was the last chance, and what happened around it.
pub struct Case<'a> {
    pub step: &'a Taken,
    /// The step just before it, if the snake was free to turn there.
    pub previous: Option<&'a Taken>,
    /// The first turn that was pressed after the step, with its frame.
    pub next_key: Option<(u32, Direction)>,
    pub has_pressed_back: bool,
}

impl Case<'_> {
    pub fn finding(&self, judgement: &Judgement, cancel: &Cancel) -> Option<Finding> {
        let (step, heading, harm) = (self.step, self.step.heading(), Harm::of(judgement, self.step.way));
        let miss = self.miss(judgement, &harm, cancel);
        let other = judgement.answers().find(|&way| way != step.way)?;
        let first = miss.and_then(|miss| miss.first_steps(heading)).unwrap_or_default();
        let starts_otherwise = |plan: &Vec<Option<Direction>>| plan[0].unwrap_or(heading) != step.way;
        let plan = judgement.escape(&first).filter(starts_otherwise).or_else(|| judgement.escape(&[other]))?;
        let better = plan[0].unwrap_or(heading);
        let [timing, cure] = match miss {
            Some(miss) if !step.world.is_barred(better) => miss.words(heading, better),
            Some(miss) => {
                [miss.words(heading, better)[0].clone(), text!("snake-maze-cure-wait", step = going(heading, miss.key))]
            }
            None => [self.missing_turn(&harm), text!("snake-cure-free", taken = named(&step.world, better))],
        };
        let reason = miss.map_or(harm.reason, Miss::reason);
        let moral = match (harm.moral.clone(), reason) {
            (Some(moral), _) if miss.is_none() || harm.is_at_once => moral,
            (_, Reason::WrongTurn) if !step.is_shown() => text!("snake-moral-double-turn"),
            (_, Reason::WrongTurn) if judgement.accepts(heading) => text!("snake-moral-look-first"),
            _ => reason.moral(),
        };
        let finding = step.advising(&plan, judgement, FindingKind::Decisive, fitted([cure, moral]));
        let Marks { danger, played, .. } = harm.marks(step);
        Some(Finding {
            flaw: Some(Flaw { text: fitted([self.early_key(), harm.text.clone(), timing]), marks: harm.marks(step) }),
            reason: Some(reason.to_string()),
            weight: 1000,
            sure: judgement.outlook(step.way) == Outlook::Doomed,
            marks: Marks { danger, played, ..finding.marks },
            loss: miss.map(|miss| miss.frames.cast_signed()),
            ..finding
        })
    }

    /// Empty unless the key was pressed before the position that it acted on.
    fn early_key(&self) -> Text {
        match self.step.shown.world.forced_way() {
            _ if self.step.is_shown() => Text::default(),
            Some(_) => text!("snake-maze-key-waited"),
            None => text!("snake-maze-second-key"),
        }
    }

    /// Empty unless the snake went straight on for want of a turn.
    fn missing_turn(&self, harm: &Harm) -> Text {
        match self.step.key {
            Some(key) if key != self.step.way => text!("snake-maze-key-lost"),
            None if harm.reason == Reason::NoTurn && harm.moral.is_none() => no_turn(self.has_pressed_back),
            _ => Text::default(),
        }
    }

    fn miss(&self, judgement: &Judgement, harm: &Harm, cancel: &Cancel) -> Option<Miss> {
        let (step, heading, mut misses) = (self.step, self.step.heading(), Vec::new());
        let accepts = |world: &World, key| Judgement::of(world, cancel).is_some_and(|other| other.accepts(key));
        let is_the_turn = |key| key != heading && judgement.accepts(key);
        let Some(key) = step.key else {
            if let Some((frame, key)) = self.next_key.filter(|&(_, key)| is_the_turn(key)) {
                misses.push(Miss { slip: Slip::CameAfter, key, frames: frame - step.frame });
            }
            if let Some(previous) = self.previous
                && let Some(key) = previous.key.filter(|&key| key != previous.way && is_the_turn(key))
            {
                misses.push(Miss { slip: Slip::CameBefore, key, frames: previous.frame + 1 - previous.chosen });
            }
            return Miss::nearest(misses);
        };
        // A turn into a dead end is a wrong choice, even if the next turning is a good one.
        if !harm.is_at_once && key == step.way {
            return None;
        }
        if let Some(previous) = self.previous.filter(|previous| previous.key.is_none() && accepts(&previous.world, key))
        {
            misses.push(Miss { slip: Slip::WasDueBefore, key, frames: step.chosen.saturating_sub(previous.frame) });
        }
        if key == step.way && judgement.accepts(heading) && accepts(&after(&step.world, heading), key) {
            misses.push(Miss { slip: Slip::WasDueAfter, key, frames: step.frame + 1 - step.chosen });
        }
        Miss::nearest(misses)
    }
}
