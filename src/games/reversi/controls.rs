//! Reversi's keys and clicks.

use super::rules::{Move, Ply, Reversi, Square};
use super::{DEAF_FRAMES, Gesture, ReversiView, Typing, errands, view};
use crate::console::{Button, Clock, Direction, Input, Intent, Mouse, Request};

type Intents = Vec<Intent<ReversiView>>;

pub fn interpret(view: &ReversiView, game: &Reversi, clock: Clock, input: Input) -> Intents {
    let cursor = view.cursor;
    let go_to = |square: Square| vec![Intent::Gesture(Gesture::Cursor(square))];
    match input {
        Input::Undo => to_a_persons_turn(game, Move::Undo, game.history.past()),
        Input::Act | Input::Mouse(Mouse::Pressed(Button::Left, _)) if clock.since_end() >= Some(DEAF_FRAMES) => {
            vec![Intent::Request(Request::NewGame)]
        }
        _ if game.ply.is_last => Vec::new(),
        Input::Redo => to_a_persons_turn(game, Move::Redo, game.history.future()),
        Input::Step(direction) => go_to(moved(cursor, direction, 1)),
        Input::Leap(direction) => go_to(moved(cursor, direction, 7)),
        Input::Act => place(game, cursor),
        Input::Hint if game.level(game.position().turn).is_none() => vec![Intent::Ask(errands::hint(game))],
        Input::Typed('w') if view.typing.is_none() => {
            let position = game.position();
            go_to(position.legal_moves().min_by_key(|&square| (square <= cursor, square)).unwrap_or(cursor))
        }
        Input::Typed(letter) => type_square(view, game, letter),
        Input::LetGo if view.typing.is_some() => vec![Intent::Gesture(Gesture::StopTyping)],
        Input::Mouse(mouse) => {
            let Some(square) = view::square_at(mouse.point()) else { return Vec::new() };
            let mut intents = if square == cursor { Vec::new() } else { go_to(square) };
            if let Mouse::Pressed(Button::Left, _) = mouse {
                intents.extend(place(game, square));
            }
            intents
        }
        _ => Vec::new(),
    }
}

fn moved(square: Square, direction: Direction, distance: i32) -> Square {
    let (across, down) = direction.delta();
    let (column, row) = (square.column() + across * distance, square.row() + down * distance);
    Square::at(column.clamp(0, 7), row.clamp(0, 7)).unwrap_or(square)
}

fn place(game: &Reversi, square: Square) -> Intents {
    if game.level(game.position().turn).is_some() {
        return vec![Intent::Say("It is the computer's turn.".to_owned())];
    }
    vec![Intent::Play(Move::Place(square))]
}

/// Repeats undo or redo past the computer's moves. All enter on one frame, so no answer can slip in between.
fn to_a_persons_turn<'a>(game: &Reversi, step: Move, plies: impl Iterator<Item = &'a Ply>) -> Intents {
    let plies: Vec<&Ply> = plies.collect();
    let steps = match plies.iter().position(|ply| game.level(ply.position.turn).is_none()) {
        Some(index) => index + 1,
        None if step == Move::Undo && !plies.is_empty() => {
            return vec![Intent::Say("You have no move to undo.".to_owned())];
        }
        None => plies.len().max(1),
    };
    (0..steps).map(|_| Intent::Play(step)).collect()
}

fn type_square(view: &ReversiView, game: &Reversi, letter: char) -> Intents {
    let cursor = view.cursor;
    let gesture = match (letter, view.typing) {
        ('/' | ':', _) => Gesture::AskColumn,
        ('a'..='h', _) => Gesture::AskRow(Square::at(letter as i32 - 'a' as i32, cursor.row()).unwrap_or(cursor)),
        ('1'..='8', Some(Typing::Row)) => {
            let square = Square::at(cursor.column(), letter as i32 - '1' as i32).unwrap_or(cursor);
            return std::iter::once(Intent::Gesture(Gesture::Cursor(square))).chain(place(game, square)).collect();
        }
        (_, Some(_)) => Gesture::StopTyping,
        (_, None) => return Vec::new(),
    };
    vec![Intent::Gesture(gesture)]
}
