//! The coach on speed: clicks that were wasted, and pauses in which there was something to see.

use std::cmp::Reverse;

use super::click::{Click, proved};
use super::outlook::{Best, Outlook};
use super::zini::zini;
use crate::console::{
    Arrange, Cancel, FRAMES_PER_SECOND, Finding, FindingKind, Findings, Marks, Replay, Rules, Status,
};
use crate::games::mines::rules::{Mines, Move, Tile};
use crate::text::Text;

const PAUSES: usize = 3;
const SHORTEST_PAUSE: u32 = 3 * FRAMES_PER_SECOND;
const FEWEST_WASTED: usize = 3;

/// `safe` are the clicks that no other finding is about. Gives a sentence on the game's clicks.
pub fn review(replay: &Replay<Mines>, end: &Mines, safe: &[&Click], findings: &mut Findings) -> Text {
    let Some(layout) = end.layout().filter(|_| end.is_timed()) else { return Text::default() };
    let tally = Tally::of(replay, end);
    let mut pauses: Vec<(u32, &Click)> = safe.iter().map(|&click| (tally.pause_before(click.frame), click)).collect();
    pauses.retain(|&(frames, _)| frames >= SHORTEST_PAUSE);
    pauses.arrange_by_key(|&(frames, click)| (Reverse(frames), click.frame));
    for (frames, click) in pauses.into_iter().take(PAUSES) {
        if let Some(finding) = pause(frames, click, findings.cancel()) {
            findings.note(finding);
        }
    }
    if let Some(finding) = tally.waste(end) {
        findings.note(finding);
    }
    let (clicks, whole) = (tally.clicks, layout.measures().bbbv);
    match end.status() {
        Status::Won => text!("mines-pace-won", clicks, whole, zini = zini(layout)),
        _ => {
            let solved = layout.solved_bbbv(|cell| end.tiles()[cell].is_open());
            text!("mines-pace-unfinished", clicks, solved, whole)
        }
    }
}

fn pause(frames: u32, click: &Click, cancel: &Cancel) -> Option<Finding> {
    let (position, flags) = (click.game.position(), click.game.flags());
    let Best::Safe(deduction) = Outlook::of(&position, cancel).ok()?.best(click.cell(), |cell| !flags[cell])? else {
        return None;
    };
    let (seconds, why) = (frames / FRAMES_PER_SECOND, deduction.why(&position));
    let text = Text::sentences([text!("mines-long-pause", seconds), why, deduction.moral()]);
    let finding = Finding { weight: seconds.min(40), ..Finding::new(click.frame, FindingKind::Note, text) };
    Some(proved(finding, &deduction, &click.game))
}

#[derive(Default)]
struct Tally {
    clicks: usize,
    /// The frame of each move that opened something, and the frames since the move before it, of any kind.
    pauses: Vec<(u32, u32)>,
    last_frame: u32,
    empty_chords: usize,
    flags_taken_off: usize,
    /// By cell: whether a chord has opened something by its flag.
    is_used: Vec<bool>,
}

impl Tally {
    fn of(replay: &Replay<Mines>, end: &Mines) -> Self {
        let mut tally = Self { is_used: vec![false; end.grid.cells()], ..Self::default() };
        replay.walk(|frame, game, played| {
            if let Some(played) = played {
                tally.add(frame, game, played);
            }
        });
        tally
    }

    fn add(&mut self, frame: u32, game: &Mines, played: &Move) {
        let Some(cell) = played.cell(game.grid) else { return };
        let around = || game.grid.neighbours(cell);
        let paused = frame - std::mem::replace(&mut self.last_frame, frame);
        self.clicks += 1;
        match played {
            Move::Flag(..) => self.flags_taken_off += usize::from(game.tiles()[cell] == Tile::Flagged),
            Move::Chord(..) if around().all(|near| game.tiles()[near] != Tile::Covered) => self.empty_chords += 1,
            Move::Chord(..) => {
                for near in around() {
                    self.is_used[near] |= game.tiles()[near] == Tile::Flagged;
                }
                self.pauses.push((frame, paused));
            }
            Move::Open(..) | Move::Lay(_) => self.pauses.push((frame, paused)),
        }
    }

    fn pause_before(&self, frame: u32) -> u32 {
        self.pauses.get(self.pauses.partition_point(|&(at, _)| at < frame)).map_or(0, |&(_, paused)| paused)
    }

    fn waste(&self, end: &Mines) -> Option<Finding> {
        // In a game that was not won, a flag might still have served a number that has cells to open.
        let is_spent = |cell| {
            let mut beside = end.grid.neighbours(cell).flat_map(|near| end.grid.neighbours(near).chain([near]));
            end.status() == Status::Won || beside.all(|near| end.tiles()[near] != Tile::Covered)
        };
        let is_idle = |&cell: &usize| end.tiles()[cell] == Tile::Flagged && !self.is_used[cell] && is_spent(cell);
        let lit: Vec<usize> = (0..end.grid.cells()).filter(is_idle).collect();
        let wasted = lit.len() + self.empty_chords + 2 * self.flags_taken_off;
        let kinds = [
            (lit.len(), text!("mines-waste-idle-flags", count = lit.len())),
            (self.empty_chords, text!("mines-waste-empty-chords", count = self.empty_chords)),
            (self.flags_taken_off, text!("mines-waste-flags-taken-off", count = self.flags_taken_off)),
        ];
        let kinds = Text::list(kinds.into_iter().filter(|&(count, _)| count > 0).map(|(_, kind)| kind));
        let text = text!("mines-wasted-clicks", wasted, kinds, clicks = self.clicks);
        (wasted >= FEWEST_WASTED).then(|| Finding {
            reason: Some("wasted-clicks".to_owned()),
            marks: Marks { lit, ..Marks::default() },
            weight: (30 * wasted / self.clicks) as u32,
            ..Finding::new(self.last_frame + 1, FindingKind::Note, text)
        })
    }
}
