//! The coach's judgement: the discs that each move gave away.
//!
//! It goes from the last move to the first. The endgame is quickest and certain that way round, since each solved
//! position helps with the one before, and the first losing move that it meets is the one never made good.

use super::engine::{Engine, Verdict};
use super::evaluation::Weights;
use super::kernel::{Kernel, Portable};
use super::{board_of, final_lead, square_of};
use crate::console::text::counted;
use crate::console::{Finding, FindingKind, Findings, Marks, Replay, Rules};
use crate::games::reversi::rules::{Move, Position, Reversi, Side, Square};

const EXACT_EMPTIES: u32 = 22;
const NODES_PER_PROOF: u64 = 12_000_000;
const DEPTH: u32 = 14;
/// An estimated loss of fewer discs may be the estimate's own error.
const SMALLEST_GUESSED_LOSS: i32 = 3;
/// A side that is estimated to be further behind than this has probably lost already.
const LARGEST_OPEN_DEFICIT: i32 = 5;

/// A disc placed in the game as it finally stands.
struct Placing {
    frame: u32,
    before: Position,
    square: Square,
}

/// What a move led to and what the best would have, as the mover's final lead.
struct Comparison {
    played: i32,
    best: i32,
    better: Square,
    exact: bool,
}

impl Comparison {
    fn is_mistake(&self) -> bool {
        self.best - self.played >= if self.exact { 1 } else { SMALLEST_GUESSED_LOSS }
    }

    fn throws_the_game(&self) -> bool {
        let was_open = self.best >= if self.exact { 0 } else { -LARGEST_OPEN_DEFICIT };
        self.is_mistake() && was_open && self.played < 0
    }
}

pub fn review(replay: &Replay<Reversi>, findings: &mut Findings) {
    let (placings, end) = final_line(replay);
    let lead = if end.ply.is_last { final_lead(&end.position()) } else { 0 };
    let mut unexplained_loser = (lead != 0).then_some(if lead > 0 { Side::White } else { Side::Black });
    // The computer's slips are of no use to its opponent, unless they decided the game.
    let is_coached = |side: Side| end.level(side).is_none() || end.level(side.other()).is_some();

    let mut engine = Engine::new(Weights::trained(), findings.cancel(), 19);
    let (mut is_faultless, mut sure) = (true, true);
    for (done, placing) in placings.iter().rev().enumerate() {
        findings.progress(done, placings.len());
        let mover = placing.before.turn;
        if !is_coached(mover) && unexplained_loser != Some(mover) {
            continue;
        }
        let Some(comparison) = compare(&mut engine, placing) else { return };
        sure &= comparison.exact;
        let is_decisive = unexplained_loser == Some(mover) && comparison.throws_the_game();
        if is_decisive || is_coached(mover) && comparison.is_mistake() {
            unexplained_loser = unexplained_loser.filter(|_| !is_decisive);
            is_faultless = false;
            findings.note(finding(placing, &comparison, is_decisive));
        }
    }
    if is_faultless && let Some(last) = placings.last() {
        let text = "No move was found that gave discs away.".to_owned();
        findings.note(Finding { sure, ..Finding::new(last.frame, FindingKind::Note, text) });
    }
    findings.progress(placings.len(), placings.len());
}

/// The moves that were not taken back, and the game after them.
fn final_line(replay: &Replay<Reversi>) -> (Vec<Placing>, Reversi) {
    let (mut placings, mut game) = (Vec::new(), replay.start.clone());
    for (frame, played) in replay.moves.iter() {
        let Ok(event) = game.play(&played) else { continue };
        match (played, game.ply.placed) {
            (Move::Place(_) | Move::Redo, Some(square)) => {
                placings.push(Placing { frame, before: event.before, square })
            }
            _ => drop(placings.pop()),
        }
    }
    (placings, game)
}

/// Gives `None` only if it is cancelled.
fn compare(engine: &mut Engine, placing: &Placing) -> Option<Comparison> {
    let board = board_of(&placing.before);
    let square = placing.square.index() as u8;
    let mut compare_by = |nodes: u64, search: &dyn Fn(&mut Engine, _, u32) -> Option<Verdict>| {
        engine.allow(nodes);
        let best = search(engine, board, DEPTH)?;
        let played = match best.square {
            Some(choice) if choice == square => best,
            // One move less deep, so that both moves are judged at the same horizon.
            _ => search(engine, Portable.play(board, square), DEPTH - 1)?.negated(),
        };
        Some(Comparison {
            played: played.discs(),
            best: best.discs(),
            better: square_of(best.square?)?,
            exact: best.exact,
        })
    };
    let may_solve = board.empties() <= EXACT_EMPTIES;
    let proof = may_solve.then(|| compare_by(NODES_PER_PROOF, &|engine, board, _| engine.solve(board).ok())).flatten();
    proof.or_else(|| compare_by(u64::MAX, &|engine, board, depth| engine.look_ahead(board, depth).ok()))
}

fn finding(placing: &Placing, &Comparison { played, best, better, exact }: &Comparison, is_decisive: bool) -> Finding {
    let mover = if placing.before.turn == Side::Black { "Black" } else { "White" };
    let (square, discs) = (placing.square, counted(best.abs_diff(played) as usize, "disc"));
    let cost = match (is_decisive, exact) {
        (true, true) => format!("{discs} and the game"),
        (true, false) => format!("about {discs}, and probably the game"),
        (false, true) => discs,
        (false, false) => format!("about {discs}"),
    };
    let outcome = match (best.signum(), exact) {
        (1, true) => format!("wins by {best}"),
        (0, true) => "draws".to_owned(),
        (_, true) => format!("holds the loss to {}", -best),
        (1, false) => format!("keeps a lead of about {best}"),
        (0, false) => "keeps it even".to_owned(),
        (_, false) => format!("holds the deficit to about {}", -best),
    };
    Finding {
        frame: placing.frame,
        kind: if is_decisive { FindingKind::Decisive } else { FindingKind::Mistake },
        text: format!("{mover}'s {square} gave away {cost}: {better} {outcome}."),
        marks: Marks { played: Some(Move::Place(square).to_string()), ..Marks::advising(Move::Place(better)) },
        sure: exact,
        ..Finding::default()
    }
}
