//! The names that players give to the common openings.

use super::rules::{Ply, Position, Square};
use crate::text::Phrase;

/// Each as it is played after c4. The other three first moves give the same, mirrored.
const NAMED: [(&str, Phrase); 26] = [
    ("c4c3", phrase!("reversi-opening-diagonal")),
    ("c4c3d3c5b3", phrase!("reversi-opening-snake")),
    ("c4c3d3c5b4", phrase!("reversi-opening-heath")),
    ("c4c3d3c5b5", phrase!("reversi-opening-raccoon-dog")),
    ("c4c3d3c5d6", phrase!("reversi-opening-cow")),
    ("c4c3d3c5d6e3", phrase!("reversi-opening-chimney")),
    ("c4c3d3c5f6", phrase!("reversi-opening-buffalo")),
    ("c4c3e6c5", phrase!("reversi-opening-wing")),
    ("c4c5", phrase!("reversi-opening-parallel")),
    ("c4e3", phrase!("reversi-opening-perpendicular")),
    ("c4e3f4c5d6e6", phrase!("reversi-opening-mimura")),
    ("c4e3f4c5d6f3c6", phrase!("reversi-opening-shaman")),
    ("c4e3f4c5d6f3d3", phrase!("reversi-opening-inoue")),
    ("c4e3f4c5d6f3e6c3d3e2", phrase!("reversi-opening-rose")),
    ("c4e3f4c5e6", phrase!("reversi-opening-horse")),
    ("c4e3f5b4", phrase!("reversi-opening-no-cat")),
    ("c4e3f5e6d3", phrase!("reversi-opening-italian")),
    ("c4e3f5e6f4", phrase!("reversi-opening-cat")),
    ("c4e3f6e6f5", phrase!("reversi-opening-tiger")),
    ("c4e3f6e6f5c5c3", phrase!("reversi-opening-stephenson")),
    ("c4e3f6e6f5c5c3b4", phrase!("reversi-opening-no-kung")),
    ("c4e3f6e6f5c5c3c6", phrase!("reversi-opening-compoth")),
    ("c4e3f6e6f5c5d3", phrase!("reversi-opening-leaders-tiger")),
    ("c4e3f6e6f5c5d6", phrase!("reversi-opening-brightwell")),
    ("c4e3f6e6f5c5f4g6f7", phrase!("reversi-opening-rose-bill")),
    ("c4e3f6e6f5g6", phrase!("reversi-opening-aubrey")),
];

type Symmetry = fn(i32, i32) -> (i32, i32);

/// The four ways to turn the board that leave the starting discs as they are.
const SYMMETRIES: [Symmetry; 4] = [|x, y| (x, y), |x, y| (y, x), |x, y| (7 - x, 7 - y), |x, y| (7 - y, 7 - x)];
const LONGEST: usize = 10;

/// The longest named opening that a game began with.
pub fn name(line: &[Ply]) -> Option<Phrase> {
    line.first().filter(|start| start.position == Position::START)?;
    let spelled = |turn: fn(i32, i32) -> (i32, i32)| {
        let turned =
            line.iter().filter_map(|ply| ply.placed).take(LONGEST).map(|square| turn(square.column(), square.row()));
        turned.filter_map(|(x, y)| Square::at(x, y)).map(|square| square.to_string()).collect::<String>()
    };
    let played = SYMMETRIES.into_iter().map(spelled).find(|played| played.starts_with("c4"))?;
    NAMED.iter().rfind(|(moves, _)| played.starts_with(moves)).map(|&(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::{Options, Rules};
    use crate::games::reversi::rules::{Move, Reversi};

    fn name_after(moves: &str) -> Option<&'static str> {
        let mut game = Reversi::new(&Options::default(), 0).unwrap();
        for at in (0..moves.len()).step_by(2) {
            assert!(game.play(&Move::Place(moves[at..at + 2].parse().unwrap())).is_ok(), "{moves}");
        }
        name(&game.line()).map(Phrase::as_str)
    }

    #[test]
    fn every_opening_is_legal_and_is_found_from_any_first_move() {
        for &(moves, name) in NAMED.iter() {
            assert_eq!(name_after(moves), Some(name.as_str()));
        }
        let games = ["f5", "f5d6c3d3c4", "f5f6e6f4e3", "d3c3", "e6f4", "f5d6c5f4e3c6d3f6e6d7g3"];
        assert_eq!(
            games.map(name_after),
            [None, Some("Tiger"), Some("Cow"), Some("Diagonal"), Some("Perpendicular"), Some("Rose")]
        );
    }
}
