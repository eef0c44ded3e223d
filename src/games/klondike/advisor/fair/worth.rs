//! What a position is worth to the player: its chance of winning, or in Vegas the cards that will be paid for.

use super::judge::{Chance, Judgement, after, judge, judge_after};
use super::sight::Sight;
use super::steady::cards_in_the_end;
use crate::console::{Cancel, Stopped};
use crate::games::klondike::rules::{Play, Scoring, Target};

const PACK: f32 = 52.0;
/// The imagined tables that the steady player plays out. They are the same for every play that is compared.
const PLAYOUTS: usize = 256;
/// The network plays an unseen stock as if it knew the order, so only this much of its chance is counted on.
const TRUST_UNSEEN: f32 = 0.7;
/// The cards by which another play has to beat the one that is proposed first.
const MARGIN: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Worth {
    pub chance: Chance,
    /// In Vegas, how many cards will be home in the end, on average.
    pub cards: Option<f32>,
}

impl Worth {
    /// From 0 to 1.
    pub fn share(self) -> f32 {
        self.cards.map_or(self.chance.share, |cards| cards / PACK)
    }

    pub fn is_sure(self) -> bool {
        self.chance.sure && (self.cards.is_none() || !self.chance.is_lost())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub worth: Worth,
    /// As a [`Judgement`]'s.
    pub line: Vec<Play>,
}

/// The one advice behind tips, the coach and fair play. It fails only if it is cancelled.
pub fn advise(sight: &Sight, cancel: &Cancel) -> Result<Advice, Stopped> {
    let Judgement { chance, line } = if is_blind(sight) { blind(vec![Play::Draw]) } else { judge(sight, cancel)? };
    if sight.variant.scoring != Scoring::Vegas {
        return Ok(Advice { worth: Worth { chance, cards: None }, line });
    }
    let mut best = Advice { worth: in_vegas(sight, &line, chance), line };
    if best.line.is_empty() || best.worth.is_sure() {
        return Ok(best);
    }
    // A card that goes home is paid for, even if it could come back.
    let counts = |&play: &Play| matches!(play, Play::Move(_, Target::Foundation)) || !sight.is_idle(play);
    let (mut to_beat, proposed) = (best.worth.share() + MARGIN / PACK, best.line[0]);
    if is_blind(sight) {
        // What is only as good now as after a draw cannot get better by waiting.
        to_beat -= 2.0 * MARGIN / PACK;
    }
    for play in sight.plays().into_iter().filter(counts).filter(|&play| play != proposed) {
        let worth = worth_after(sight, &[play], cancel)?;
        if worth.share() > to_beat {
            (best, to_beat) = (Advice { worth, line: vec![play] }, worth.share());
        }
    }
    Ok(best)
}

/// What allowed plays leave, before any card that the last of them shows is looked at.
pub fn worth_after(sight: &Sight, line: &[Play], cancel: &Cancel) -> Result<Worth, Stopped> {
    if cancel.is_cancelled() {
        return Err(Stopped::Cancelled);
    }
    let sequel = if is_blind(sight) { blind(Vec::new()) } else { judge_after(sight, line, cancel)? };
    if sight.variant.scoring != Scoring::Vegas {
        return Ok(Worth { chance: sequel.chance, cards: None });
    }
    let at_once = in_vegas(sight, line, sequel.chance);
    if sequel.line.is_empty() {
        return Ok(at_once);
    }
    let later = in_vegas(sight, &[line, &sequel.line].concat(), sequel.chance);
    Ok(if later.share() > at_once.share() { later } else { at_once })
}

/// With one pass, the order of the stock is never known in time, so plans that rest on it say nothing.
fn is_blind(sight: &Sight) -> bool {
    sight.variant.scoring == Scoring::Vegas && sight.variant.draw == 1 && !sight.knows_the_stock()
}

fn blind(line: Vec<Play>) -> Judgement {
    Judgement { chance: Chance { share: 0.0, sure: false }, line }
}

/// A win brings the whole pack home, and a loss what the steady player gets after `line` in the games that it loses.
fn in_vegas(sight: &Sight, line: &[Play], planned: Chance) -> Worth {
    let playouts = if sight.knows_every_card() { 1 } else { PLAYOUTS };
    let (mut losses, mut cards) = (0, 0);
    for table in sight.shuffles().take(playouts) {
        let home = cards_in_the_end(after(table, line));
        if home < PACK as u32 {
            (losses, cards) = (losses + 1, cards + home);
        }
    }
    let trust = if sight.knows_the_stock() { 1.0 } else { TRUST_UNSEEN };
    let share = (trust * planned.share).max(1.0 - losses as f32 / playouts as f32);
    let when_lost = cards as f32 / losses.max(1) as f32;
    Worth { chance: Chance { share, ..planned }, cards: Some(when_lost + share * (PACK - when_lost)) }
}
