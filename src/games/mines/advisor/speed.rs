//! The coach on speed: pauses in which there was something to see, and clicks that could have been saved.

use std::cmp::Reverse;

use super::click::{Click, proved};
use super::explain::{shown, why_safe};
use super::outlook::{Best, Outlook};
use super::sight::Sight;
use super::waste::Tally;
use super::zini::zini;
use crate::console::{
    Arrange, Cancel, FRAMES_PER_SECOND, Finding, FindingKind, Findings, Flaw, Marks, Replay, Rules, Status,
};
use crate::games::mines::rules::{Mines, Tile};
use crate::text::Text;

/// What a fast player is told of speed weighs this much and more, which only the end of a lost game outweighs.
pub const FOREMOST: u32 = 900;
/// A fast player solves at least one 3BV a second, for at least this many.
const FEWEST_SOLVED: usize = 20;
const PAUSES: usize = 3;
const SHORTEST_PAUSE: u32 = 3 * FRAMES_PER_SECOND;
const SHORTEST_FAST_PAUSE: u32 = FRAMES_PER_SECOND / 2;
/// A pause takes at least as long as this many of the player's clicks.
const CLICKS_PER_PAUSE: u32 = 3;

fn solved(end: &Mines) -> usize {
    end.layout().map_or(0, |layout| layout.solved_bbbv(|cell| end.tiles()[cell].is_open()))
}

pub fn is_fast(clicks: &[Click], end: &Mines) -> bool {
    let frames = clicks.first().zip(clicks.last()).map_or(0, |(first, last)| last.frame - first.frame);
    solved(end) >= FEWEST_SOLVED.max(frames.div_ceil(FRAMES_PER_SECOND) as usize)
}

/// `safe` are the clicks that no other finding is about, the last first. Gives a sentence on the game's clicks.
pub fn review(replay: &Replay<Mines>, end: &Mines, safe: &[&Click], is_fast: bool, findings: &mut Findings) -> Text {
    let Some(layout) = end.layout().filter(|_| end.is_timed()) else { return Text::default() };
    let (tally, is_won) = (Tally::of(replay, end), end.status() == Status::Won);
    let shortest = if is_fast { SHORTEST_FAST_PAUSE } else { SHORTEST_PAUSE };
    let shortest = shortest.max(CLICKS_PER_PAUSE * tally.frames_a_move());
    let mut pauses: Vec<(u32, &Click)> = safe.iter().map(|&click| (tally.pause_before(click.frame), click)).collect();
    pauses.retain(|&(frames, _)| frames >= shortest);
    pauses.arrange_by_key(|&(frames, click)| (Reverse(frames), click.frame));
    let cancel = findings.cancel();
    let paused = pauses.into_iter().take(PAUSES).filter_map(|(frames, click)| pause(frames, click, cancel));
    let chord = (is_fast || is_won).then(|| missed_chord(safe, if is_fast { 1 } else { 2 })).flatten();
    for finding in paused.chain(tally.waste(end, is_fast)).chain(chord) {
        findings.note(Finding { weight: finding.weight + if is_fast { FOREMOST } else { 0 }, ..finding });
    }
    let (clicks, whole) = (tally.clicks, layout.measures().bbbv);
    match is_won {
        true => text!("mines-pace-won", clicks, whole, zini = zini(layout)),
        false => text!("mines-pace-unfinished", clicks, solved = solved(end), whole),
    }
}

fn pause(frames: u32, click: &Click, cancel: &Cancel) -> Option<Finding> {
    let (position, flags) = (click.game.position(), click.game.flags());
    let best = Outlook::of(&position, cancel).ok()?.best(click.cell(), None, |cell| !flags[cell])?;
    let Best::Safe(deduction) = best else { return None };
    let why = Some(why_safe(&position, &deduction, cancel)).filter(|why| why.is_learnable)?;
    let tenths = 10 * u64::from(frames) / u64::from(FRAMES_PER_SECOND);
    let text = text!("mines-pause", seconds = format!("{}.{}", tenths / 10, tenths % 10));
    let finding = Finding {
        weight: (tenths / 5).min(40) as u32,
        flaw: Some(Flaw { text, marks: Marks::default() }),
        ..Finding::new(click.frame, FindingKind::Note, why.text())
    };
    Some(proved(finding, &deduction, &why, &click.game))
}

/// The full number whose cells were opened one by one, where a chord would have saved most, and at least `fewest`.
fn missed_chord(safe: &[&Click], fewest: usize) -> Option<Finding> {
    let singles = || safe.iter().filter(|click| !click.is_chord());
    let mut is_clicked = vec![false; safe.first()?.game.grid.cells()];
    for click in singles() {
        is_clicked[click.cell()] = true;
    }
    let (mut best, mut to_save) = (None, fewest);
    for click in singles() {
        let (position, grid) = (click.game.position(), click.game.grid);
        let is_flagged = |cell: usize| click.game.tiles()[cell] == Tile::Flagged;
        let sight = Sight::of(&position);
        for number in grid.neighbours(click.cell()).filter(|&number| sight.need(number) == Some(0)) {
            let (room, mines) = (sight.room(number), sight.mines_beside(&[number]));
            let opened: Vec<usize> = room.iter().copied().filter(|&cell| is_clicked[cell]).collect();
            let clicks = 1 + mines.iter().filter(|&&mine| !is_flagged(mine)).count();
            if opened.len() < clicks + to_save || room.iter().any(|&cell| is_flagged(cell)) {
                continue;
            }
            to_save = opened.len() - clicks + 1;
            let text = text!("mines-missed-chord", cells = opened.len(), number = shown(&position, number), clicks);
            best = Some(Finding {
                reason: Some("missed-chord".to_owned()),
                marks: Marks { lit: [vec![number], opened].concat(), danger: mines, ..Marks::default() },
                ..Finding::new(click.frame, FindingKind::Note, text)
            });
        }
    }
    best
}
