//! A game's clicks, counted as its result counts them, and those that were wasted.

use crate::console::{Finding, FindingKind, Marks, Replay, Rules, Status};
use crate::games::mines::Gesture;
use crate::games::mines::rules::{Mines, Move, Tile};
use crate::games::mines::signs::Sign;
use crate::text::Text;

const FEWEST_WASTED: usize = 3;
/// A player who is in no hurry is told only if one click in so many is wasted.
const CLICKS_PER_WASTED: usize = 10;

#[derive(Default)]
pub struct Tally {
    /// With those that did nothing.
    pub clicks: usize,
    /// The frame of each move that opened something, and the frames since the move before it, of any kind.
    pauses: Vec<(u32, u32)>,
    moves: u32,
    last_frame: u32,
    idle_clicks: usize,
    flags_taken_off: usize,
    /// By cell: whether a chord has opened something by its flag.
    is_used: Vec<bool>,
}

impl Tally {
    pub fn of(replay: &Replay<Mines>, end: &Mines) -> Self {
        let mut tally = Self { is_used: vec![false; end.grid.cells()], ..Self::default() };
        replay.walk(|frame, game, played| {
            if let Some(played) = played {
                tally.add(frame, game, played);
            }
        });
        for (frame, gesture) in replay.gestures.iter() {
            let is_in_game = frame <= tally.last_frame || !end.status().has_ended();
            if is_in_game && matches!(gesture.parse(), Ok(Gesture::Wasted(_) | Gesture::Miss)) {
                tally.clicks += 1;
                tally.idle_clicks += 1;
            }
        }
        tally
    }

    fn add(&mut self, frame: u32, game: &Mines, played: &Move) {
        let Some(cell) = played.cell(game.grid) else { return };
        let around = || game.grid.neighbours(cell);
        let paused = frame - std::mem::replace(&mut self.last_frame, frame);
        self.clicks += 1;
        self.moves += 1;
        match played {
            Move::Flag(..) => self.flags_taken_off += usize::from(game.tiles()[cell] == Tile::Flagged),
            Move::Chord(..) if around().all(|near| game.tiles()[near] != Tile::Covered) => self.idle_clicks += 1,
            Move::Chord(..) => {
                for near in around() {
                    self.is_used[near] |= game.tiles()[near] == Tile::Flagged;
                }
                self.pauses.push((frame, paused));
            }
            Move::Open(..) | Move::Lay(_) => self.pauses.push((frame, paused)),
        }
    }

    pub fn pause_before(&self, frame: u32) -> u32 {
        self.pauses.get(self.pauses.partition_point(|&(at, _)| at < frame)).map_or(0, |&(_, paused)| paused)
    }

    /// The mean, from the first cell that was opened.
    pub fn frames_a_move(&self) -> u32 {
        self.pauses.first().map_or(0, |&(first, _)| (self.last_frame - first) / self.moves)
    }

    pub fn waste(&self, end: &Mines, is_fast: bool) -> Option<Finding> {
        // In a game that was not won, a flag might still have served a number that has cells to open.
        let is_spent = |cell| {
            let mut beside = end.grid.neighbours(cell).flat_map(|near| end.grid.neighbours(near).chain([near]));
            end.status() == Status::Won || beside.all(|near| end.tiles()[near] != Tile::Covered)
        };
        let is_idle = |&cell: &usize| end.tiles()[cell] == Tile::Flagged && !self.is_used[cell] && is_spent(cell);
        let lit: Vec<usize> = (0..end.grid.cells()).filter(is_idle).collect();
        let on_flags = lit.len() + 2 * self.flags_taken_off;
        let wasted = on_flags + self.idle_clicks;
        let kinds = [
            (self.idle_clicks, text!("mines-waste-idle-clicks", count = self.idle_clicks)),
            (lit.len(), text!("mines-waste-unused-flags", count = lit.len())),
            (self.flags_taken_off, text!("mines-waste-flags-undone", count = 2 * self.flags_taken_off)),
        ];
        let kinds = Text::list(kinds.into_iter().filter(|&(count, _)| count > 0).map(|(_, kind)| kind));
        let moral = if on_flags >= self.idle_clicks { text!("mines-moral-flags") } else { text!("mines-moral-clicks") };
        let text = Finding::extended(text!("mines-waste", kinds, clicks = self.clicks), moral);
        (wasted >= FEWEST_WASTED && (is_fast || CLICKS_PER_WASTED * wasted >= self.clicks)).then(|| Finding {
            reason: Some("wasted-clicks".to_owned()),
            marks: Marks { lit: lit.iter().map(|&flag| Sign::Ring.on(flag, end.grid)).collect(), ..Marks::default() },
            weight: (30 * wasted / self.clicks) as u32,
            ..Finding::new(self.last_frame + 1, FindingKind::Note, text)
        })
    }
}
