//! The coach on speed: clicks that were wasted, and pauses in which there was something to see.

use std::cmp::Reverse;

use super::click::{Click, proved};
use super::outlook::{Best, Outlook};
use super::zini::zini;
use crate::console::{
    Arrange, Cancel, FRAMES_PER_SECOND, Finding, FindingKind, Findings, Marks, Replay, Rules, Status,
};
use crate::games::mines::rules::{Mines, Move, Tile};
use crate::text::counted;

const PAUSES: usize = 3;
const SHORTEST_PAUSE: u32 = 3 * FRAMES_PER_SECOND;
const FEWEST_WASTED: usize = 3;

/// `safe` are the clicks that no other finding is about. Gives a sentence on the game's clicks.
pub fn review(replay: &Replay<Mines>, end: &Mines, safe: &[&Click], findings: &mut Findings) -> String {
    let Some(layout) = end.layout().filter(|_| end.is_timed()) else { return String::new() };
    let tally = Tally::of(replay, end);
    let mut pauses: Vec<(u32, &Click)> = safe.iter().map(|&click| (tally.pause_before(click.frame), click)).collect();
    pauses.retain(|&(frames, _)| frames >= SHORTEST_PAUSE);
    pauses.arrange_by_key(|&(frames, click)| (Reverse(frames), click.frame));
    for (frames, click) in pauses.into_iter().take(PAUSES) {
        pause(frames, click, findings.cancel()).into_iter().for_each(|finding| findings.note(finding));
    }
    tally.waste(end).into_iter().for_each(|finding| findings.note(finding));
    let (clicks, whole) = (counted(tally.clicks, "click"), layout.measures().bbbv);
    match end.status() {
        Status::Won => format!(
            "You took {clicks}. Without flags the board needs {whole} (its 3BV), and with thrifty chords {} (ZiNi).",
            zini(layout)
        ),
        _ => {
            let solved = layout.solved_bbbv(|cell| end.tiles()[cell].is_open());
            format!("In {clicks} you did {solved} of the {whole} that the board needs without flags (its 3BV).")
        }
    }
}

fn pause(frames: u32, click: &Click, cancel: &Cancel) -> Option<Finding> {
    let (position, flags) = (click.game.position(), click.game.flags());
    let Best::Safe(deduction) = Outlook::of(&position, cancel).ok()?.best(click.cell(), |cell| !flags[cell])? else {
        return None;
    };
    let (seconds, why) = (frames / FRAMES_PER_SECOND, deduction.why(&position));
    let text =
        format!("You paused for {seconds} seconds here, and the ticked cell was safe. {why} {}", deduction.moral());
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
        replay.walk(|frame, game, played| played.into_iter().for_each(|played| tally.add(frame, game, played)));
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
                around().for_each(|near| self.is_used[near] |= game.tiles()[near] == Tile::Flagged);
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
            (lit.len(), "lit flag", "that no chord used"),
            (self.empty_chords, "chord", "that opened nothing"),
            (self.flags_taken_off, "flag", "set and taken off"),
        ];
        let kinds = kinds.into_iter().filter(|&(count, ..)| count > 0);
        let kinds: Vec<String> = kinds.map(|(count, noun, what)| format!("{} {what}", counted(count, noun))).collect();
        let text = format!(
            "For speed, {wasted} of {} clicks were wasted: {}. Flag only to chord.",
            self.clicks,
            kinds.join(", ")
        );
        (wasted >= FEWEST_WASTED).then(|| Finding {
            reason: Some("wasted-clicks".to_owned()),
            marks: Marks { lit, ..Marks::default() },
            weight: (30 * wasted / self.clicks) as u32,
            ..Finding::new(self.last_frame + 1, FindingKind::Note, text)
        })
    }
}
