//! What Minesweeper asks of its solver.

use super::advisor::{self, HintKind, Player};
use super::controls::play;
use super::rules::{Mines, Move, Tile};
use super::{Gesture, MinesView};
use crate::console::{Cancel, Errand, Intent, List, Request};

type Intents = Vec<Intent<MinesView>>;

/// Whether a board has to be made before a cell can be opened.
pub fn needs_board(game: &Mines) -> bool {
    game.no_guess && game.layout().is_none()
}

/// The move that lays a board which logic can clear from `start`, or the reason that there is none.
fn lay(game: &Mines, start: usize, cancel: &Cancel) -> Result<Intent<MinesView>, Intents> {
    match advisor::no_guess(game.grid, game.mines, start, game.opening, game.seed, cancel) {
        Ok(layout) => Ok(Intent::Play(Move::Lay(layout.to_string()))),
        Err(cause) => Err(vec![Intent::Say(format!("Sorry: {cause}.")), Intent::Request(Request::Land)]),
    }
}

fn open(game: &Mines, cell: usize, cancel: &Cancel) -> Intents {
    let mut intents = Vec::new();
    if needs_board(game) {
        match lay(game, cell, cancel) {
            Ok(laid) => intents.push(laid),
            Err(refusal) => return refusal,
        }
    }
    intents.extend((game.tiles()[cell] == Tile::Flagged).then(|| play(game, Move::Flag, cell)));
    intents.push(play(game, Move::Open, cell));
    intents
}

pub fn open_first(game: &Mines, cell: usize) -> Errand<MinesView> {
    let game = game.clone();
    Errand::new("Making a board without guesses", move |_, cancel| open(&game, cell, cancel))
}

/// Everyone starts on the middle cell, so that the board is the same too.
pub fn daily_opening(game: &Mines, start: usize, cancel: &Cancel) -> Intents {
    lay(game, start, cancel).map_or_else(|refusal| refusal, |laid| vec![laid, Intent::Gesture(Gesture::Start(start))])
}

/// `start` is the marked first cell, if it is still to be opened.
pub fn next_move(game: &Mines, start: Option<usize>) -> Errand<MinesView> {
    let game = game.clone();
    Errand::new("Thinking", move |player: &mut Option<Player>, cancel| {
        let player = player.get_or_insert_with(|| Player::new(game.opening));
        match start.or_else(|| player.choose(&game.position(), cancel)) {
            Some(cell) => open(&game, cell, cancel),
            None => vec![Intent::Request(Request::Land)],
        }
    })
}

pub fn hint(game: &Mines, cursor: usize) -> Errand<MinesView> {
    let (position, flags) = (game.position(), game.flags());
    Errand::new("Thinking", move |_, cancel| match advisor::hint(&position, &flags, cursor, cancel) {
        Some(hint) => vec![
            Intent::Assist("hint"),
            Intent::Gesture(Gesture::Hint(hint.cell, hint.kind != HintKind::Guess, List(hint.proof))),
            Intent::Say(hint.text),
        ],
        None => vec![Intent::Say("There is no tip for this position.".to_owned())],
    })
}
