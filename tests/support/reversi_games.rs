//! Games of Reversi for the benchmark and for fitting the chances: the computer's, and those of a WTHOR file.

use beepcade::internals::console::Cancel;
use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::games::reversi::advisor::choose;
use beepcade::internals::games::reversi::rules::{Move, Position, Square};
use beepcade::internals::tape;

/// Each position with the square that was played in it.
pub type Game = Vec<(Position, Square)>;

pub fn played_by(mut player: impl FnMut(&Position) -> Option<Square>) -> Game {
    let (mut game, mut position) = (Game::new(), Position::START);
    while let Some((square, after)) = player(&position).and_then(|square| Some((square, position.placed(square).ok()?)))
    {
        game.push((position, square));
        position = after.settled();
    }
    game
}

pub fn self_play(level: u8, seed: u64) -> Game {
    played_by(|position| choose(position, level, seed, &Cancel::default()))
}

/// Up to so many games, spread over the file that `WTHOR` names. `None` without one.
pub fn tournament_games(most: usize) -> Option<Vec<Game>> {
    let bytes = std::fs::read(std::env::var_os("WTHOR")?).expect("WTHOR names a file");
    let count = tape::count_games(&bytes, CARTRIDGES);
    let game = |index| {
        let tape = tape::import(&bytes, CARTRIDGES, index, &Default::default()).expect("a game").tape;
        let mut squares = tape.moves().filter_map(|(_, played)| match played.parse() {
            Ok(Move::Place(square)) => Some(square),
            _ => None,
        });
        played_by(|_| squares.next())
    };
    Some((1..=count).step_by(count.div_ceil(most)).map(game).collect())
}
