//! One game of the engine against itself, turned into lessons.

use beepcade::internals::console::Rng;
use beepcade::internals::games::reversi::advisor::board::{Board, Squares};
use beepcade::internals::games::reversi::advisor::engine::Engine;
use beepcade::internals::games::reversi::advisor::evaluation::DISC;
use beepcade::internals::games::reversi::advisor::kernel::{Kernel, Portable};

use crate::model::Lesson;

/// A game opens with fewer random moves than this.
const RANDOM_OPENING: usize = 14;
/// After that, one move in so many is random. A search spends most of its time on what follows bad moves, so the
/// evaluation has to know those positions too.
const STRAY_EVERY: usize = 12;
/// The first few positions are the same in every game, and the last few are never evaluated.
const TAUGHT_EMPTIES: std::ops::Range<u32> = 3..58;

#[derive(Clone, Copy)]
pub struct Style {
    pub depth: u32,
    pub exact_empties: u32,
    /// The λ of TD(λ): the share of a lesson that comes from the rest of the game rather than from its own search.
    pub lambda: f32,
}

struct Turn {
    /// With the search's score.
    lesson: Lesson,
    /// Whether the rest of the game says more than that score: it was a guess, and its move was played.
    learns_from_sequel: bool,
    /// Whether the other side then had to pass.
    moves_again: bool,
}

pub fn play(engine: &mut Engine, style: Style, rng: &mut Rng) -> impl Iterator<Item = Lesson> + use<> {
    let random_moves = rng.below(RANDOM_OPENING);
    let (mut turns, mut board) = (Vec::with_capacity(60), Board::START);
    loop {
        let exact = board.empties() <= style.exact_empties;
        let verdict = if exact { engine.solve(board) } else { engine.look_ahead(board, style.depth) };
        let verdict = verdict.expect("nothing stops this engine");
        let Some(best) = verdict.square else { break };
        let strays = turns.len() < random_moves || rng.below(STRAY_EVERY) == 0;
        let square = if strays { any_of(Portable.moves(board), rng) } else { best };
        let next = Portable.play(board, square);
        let moves_again = Portable.moves(next) == 0;
        let lesson = Lesson { board, lead: verdict.score as f32 / DISC as f32 };
        turns.push(Turn { lesson, learns_from_sequel: square == best && !exact, moves_again });
        board = if moves_again { next.passed() } else { next };
    }
    blend_backwards(&mut turns, board.final_lead() as f32, style.lambda);
    turns.into_iter().map(|turn| turn.lesson).filter(|lesson| TAUGHT_EMPTIES.contains(&lesson.board.empties()))
}

/// TD(λ): from the end to the start, blends each score with the one after it.
fn blend_backwards(turns: &mut [Turn], mut later: f32, lambda: f32) {
    for Turn { lesson, learns_from_sequel, moves_again } in turns.iter_mut().rev() {
        if *learns_from_sequel {
            lesson.lead += lambda * (if *moves_again { later } else { -later } - lesson.lead);
        }
        later = lesson.lead;
    }
}

fn any_of(moves: u64, rng: &mut Rng) -> u8 {
    Squares(moves).nth(rng.below(moves.count_ones() as usize)).expect("the index is below the count")
}
