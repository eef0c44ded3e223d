//! Plays a stage against its real opponent: as the engine would, and in the last squares by trying everything.

use beepcade::internals::console::{Cancel, Rules};
use beepcade::internals::games::reversi::advisor::{board_of, choose, move_of};
use beepcade::internals::games::reversi::rules::{Move, Reversi, Square};
use beepcade::internals::tape::{Medal, Recorder};
use beepcade::internals::tour::Stage;

/// With so few empty squares every line is tried.
const FEW: u32 = 10;
/// On a nearly empty board, so is every line of this many moves that might take all the other side's discs.
const FEW_MOVES: u32 = 6;
const LEVELS: [u8; 4] = [8, 7, 6, 5];
const TRIES: u64 = 400;
/// In frames: before the cursor moves, from then until the disc is placed, and before the computer's move.
const LOOK: u32 = 50;
const AIM: u32 = 40;
const REPLY: u32 = 45;

/// With the opponent's moves after it, up to the person's next turn.
fn after(game: &Reversi, square: Option<Square>) -> Option<Reversi> {
    let mut game = game.clone();
    if let Some(square) = square {
        game.play(&Move::Place(square)).ok()?;
    }
    while let Some(computer) = game.computer(game.position().turn).filter(|_| !game.ply.is_last) {
        game.play(&Move::Place(move_of(computer, &game.position(), game.seed, &Cancel::default())?)).ok()?;
    }
    Some(game)
}

/// The best end that so many of the person's moves can reach.
fn best_end(stage: &Stage, game: Reversi, moves: u32) -> Option<Reversi> {
    if game.ply.is_last || moves == 0 {
        return game.ply.is_last.then_some(game);
    }
    let position = game.position();
    let ends = position.legal_moves().filter_map(|square| best_end(stage, after(&game, Some(square))?, moves - 1));
    ends.max_by_key(|end| {
        let outcome = end.outcome();
        (stage.challenge.medal(&outcome), outcome.tally[0], -outcome.moves.cast_signed())
    })
}

fn attempt(stage: &Stage, start: &Reversi, luck: u64) -> Option<Reversi> {
    let mut game = after(start, None)?;
    let is_sparse = |game: &Reversi| board_of(&game.position()).empties() > 40;
    if luck == 0 && game.moves_made().is_some() && is_sparse(&game) {
        return best_end(stage, game, FEW_MOVES);
    }
    while !game.ply.is_last && board_of(&game.position()).empties() > FEW {
        let square = choose(&game.position(), LEVELS[luck as usize % LEVELS.len()], luck, &Cancel::default())?;
        game = after(&game, Some(square))?;
    }
    best_end(stage, game, FEW)
}

pub fn play(stage: &Stage, recorder: &mut Recorder) -> Result<(), String> {
    let start: Reversi = recorder.game().position().open().ok_or("this is no game of Reversi")?;
    let mut ends = (0..TRIES).filter_map(|luck| attempt(stage, &start, luck));
    let end = ends.find(|end| stage.challenge.medal(&end.outcome()) == Some(Medal::Gold)).ok_or("no try won gold")?;
    for pair in end.line().windows(2) {
        let square = pair[1].placed.ok_or("a move has no square")?;
        if end.computer(pair[0].position.turn).is_some() {
            wait(recorder, if pair[0].after_pass { 2 * REPLY } else { REPLY });
        } else {
            wait(recorder, LOOK);
            recorder.gesture(&format!("cursor {square}"));
            wait(recorder, AIM);
        }
        recorder.play(&Move::Place(square).to_string());
    }
    Ok(())
}

fn wait(recorder: &mut Recorder, frames: u32) {
    for _ in 0..frames {
        recorder.tick();
    }
}
