//! Reversi's keys, clicks and taps, and what a screen reader chooses.

use super::manifest::{NEXT_MOVE, REMATCH, TYPE_SQUARE};
use super::rules::{Move, Ply, Reversi, Square};
use super::{Gesture, ReversiView, Typing, view};
use crate::console::{Action, Button, Input, Intent, Mouse, Question, Request, Rules, Scene};

/// A click this soon after the end was meant for the game, not for a new one.
const DEAF_FRAMES: u32 = 120;

pub fn interpret(
    view: &ReversiView,
    scene @ Scene { game, clock, viewport, .. }: Scene<ReversiView>,
    input: Input,
) -> Vec<Intent> {
    let cursor = view.cursor;
    let go_to = |square: Square| vec![Gesture::Cursor(square).into()];
    match input {
        Input::Do(Action::UNDO) => to_a_persons_turn(game, Move::Undo, game.history.past()),
        Input::Do(Action::ACT) | Input::Choose(..) | Input::Mouse(Mouse::Pressed(Button::Left, _))
            if clock.since_end() >= Some(DEAF_FRAMES) =>
        {
            vec![Intent::Request(Request::NewGame)]
        }
        Input::Do(REMATCH) if game.ply.is_last => {
            let options = game.options();
            let [black, white] = ["black", "white"].map(|side| options.get(side).unwrap_or_default().to_owned());
            vec![Intent::Request(Request::Start(options.with("black", white).with("white", black)))]
        }
        Input::Do(REMATCH) => vec![Intent::say(phrase!("reversi-rematch-follows-end"))],
        _ if game.ply.is_last => Vec::new(),
        Input::Do(Action::REDO) => to_a_persons_turn(game, Move::Redo, game.history.future()),
        Input::Do(Action::ACT) => place(game, cursor),
        Input::Do(Action::HINT) if game.computer(game.position().turn).is_none() => {
            vec![Intent::ask(Question::hint(cursor.index()), Intent::THINKING)]
        }
        Input::Do(NEXT_MOVE) => {
            go_to(game.position().legal_moves().min_by_key(|&square| (square <= cursor, square)).unwrap_or(cursor))
        }
        Input::Do(TYPE_SQUARE) => vec![Gesture::AskColumn.into()],
        Input::Typed(letter) => type_square(view, game, letter),
        Input::LetGo if view.typing.is_some() => vec![Gesture::StopTyping.into()],
        _ => {
            let aimed = match input {
                Input::Visit(row, column) | Input::Choose(row, column) => {
                    view::description::square_at(scene, row, column)
                }
                _ => view::facing(view::tiling(viewport), scene)
                    .aim(cursor.index(), input, 7)
                    .and_then(Square::from_index),
            };
            let Some(square) = aimed else { return Vec::new() };
            let mut intents = if square == cursor && view.typing.is_none() { Vec::new() } else { go_to(square) };
            if let Input::Choose(..) | Input::Mouse(Mouse::Pressed(Button::Left, _)) = input {
                intents.extend(place(game, square));
            }
            intents
        }
    }
}

fn place(game: &Reversi, square: Square) -> Vec<Intent> {
    if game.computer(game.position().turn).is_some() {
        return vec![Intent::say(phrase!("reversi-it-is-computers-turn"))];
    }
    vec![Intent::play(Move::Place(square))]
}

/// Repeats undo or redo past the computer's moves. All enter on one frame, so no answer can slip in between.
fn to_a_persons_turn<'a>(game: &Reversi, step: Move, plies: impl Iterator<Item = &'a Ply>) -> Vec<Intent> {
    let plies: Vec<&Ply> = plies.collect();
    let steps = match plies.iter().position(|ply| game.computer(ply.position.turn).is_none()) {
        Some(index) => index + 1,
        None if step == Move::Undo && !plies.is_empty() => {
            return vec![Intent::say(phrase!("reversi-you-have-no-move"))];
        }
        None => plies.len().max(1),
    };
    (0..steps).map(|_| Intent::play(step)).collect()
}

fn type_square(view: &ReversiView, game: &Reversi, letter: char) -> Vec<Intent> {
    let cursor = view.cursor;
    let gesture = match (letter, view.typing) {
        ('a'..='h', _) => Gesture::AskRow(Square::at(letter as i32 - 'a' as i32, cursor.row()).unwrap_or(cursor)),
        ('1'..='8', Some(Typing::Row)) => {
            let square = Square::at(cursor.column(), letter as i32 - '1' as i32).unwrap_or(cursor);
            return std::iter::once(Gesture::Cursor(square).into()).chain(place(game, square)).collect();
        }
        (_, Some(_)) => Gesture::StopTyping,
        (_, None) => return Vec::new(),
    };
    vec![gesture.into()]
}
