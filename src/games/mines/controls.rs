//! Keys and the mouse, as Minesweeper players expect them.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::rules::{Mines, Move, Tile};
use super::view::Layout;
use super::{Gesture, MinesView, errands};
use crate::console::{Button, Direction, Input, Intent, List, Mouse, Request, Rules};

type Intents = Vec<Intent<MinesView>>;

const LEAP: i32 = 5;

/// The mouse buttons that went down on the board and are still down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    left: bool,
    middle: bool,
    right: bool,
    /// The press has had its effect, so the release has none.
    is_spent: bool,
}

impl Buttons {
    /// Both buttons chord in either order, which gives the 1.5 click: flag, keep the right down, add the left.
    pub fn would_chord(self) -> bool {
        !self.is_spent && (self.middle || (self.left && self.right))
    }

    pub fn would_open(self) -> bool {
        !self.is_spent && self.left && !self.would_chord()
    }

    fn with(mut self, button: Button, is_down: bool) -> Self {
        *match button {
            Button::Left => &mut self.left,
            Button::Middle => &mut self.middle,
            Button::Right => &mut self.right,
        } = is_down;
        Self { is_spent: !is_down && (self.left || self.middle || self.right), ..self }
    }
}

impl Display for Buttons {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let marks = [(self.left, 'l'), (self.middle, 'm'), (self.right, 'r'), (self.is_spent, 's')];
        marks.into_iter().try_for_each(|(is_set, mark)| write!(out, "{}", if is_set { mark } else { '-' }))
    }
}

impl FromStr for Buttons {
    type Err = ();

    fn from_str(marks: &str) -> Result<Self, ()> {
        let [left, middle, right, is_spent] = ['l', 'm', 'r', 's'].map(|mark| marks.contains(mark));
        Ok(Self { left, middle, right, is_spent })
    }
}

pub fn interpret(view: &MinesView, game: &Mines, input: Input) -> Intents {
    let cursor = view.cursor;
    match input {
        Input::Undo => vec![Intent::Request(Request::TakeBack)],
        _ if game.status().has_ended() => Intent::play_again(input),
        Input::Step(direction) => go_to(moved(game, cursor, direction, 1)),
        Input::Leap(direction) => go_to(moved(game, cursor, direction, LEAP)),
        Input::Typed('w') => next_unsolved(game, cursor).map(go_to).unwrap_or_default(),
        Input::Typed('\t') => vec![Intent::Gesture(Gesture::Flagging(!view.is_flagging))],
        Input::Typed('f') => vec![play(game, Move::Flag, cursor)],
        Input::Act => act(view, game),
        Input::Hint => view.marked_start().map_or_else(|| vec![Intent::Ask(errands::hint(game, cursor))], go_to),
        Input::Mouse(mouse) => point(view, game, mouse),
        Input::LetGo if view.held != Buttons::default() => {
            vec![Intent::Gesture(Gesture::Held(Buttons::default()))]
        }
        _ => Vec::new(),
    }
}

pub fn play(game: &Mines, verb: fn(usize, usize) -> Move, cell: usize) -> Intent<MinesView> {
    let (x, y) = game.grid.place(cell);
    Intent::Play(verb(x, y))
}

fn go_to(cell: usize) -> Intents {
    vec![Intent::Gesture(Gesture::Cursor(cell))]
}

fn moved(game: &Mines, cell: usize, direction: Direction, distance: i32) -> usize {
    let ((x, y), (across, down)) = (game.grid.place(cell), direction.delta());
    let along = |at: usize, by: i32, size: usize| at.saturating_add_signed((by * distance) as isize).min(size - 1);
    along(y, down, game.grid.height) * game.grid.width + along(x, across, game.grid.width)
}

/// The next covered cell in reading order that touches a number, or failing that any.
fn next_unsolved(game: &Mines, cursor: usize) -> Option<usize> {
    let tiles = game.tiles();
    let mut covered = (cursor + 1..tiles.len()).chain(0..cursor).filter(|&cell| tiles[cell] == Tile::Covered);
    covered
        .clone()
        .find(|&cell| game.grid.neighbours(cell).any(|near| tiles[near].is_open()))
        .or_else(|| covered.next())
}

/// Unlike a click, a key that does nothing is played all the same, so that the rules say why.
fn act(view: &MinesView, game: &Mines) -> Intents {
    let cell = view.cursor;
    match game.tiles()[cell] {
        Tile::Number(_) if game.can_chord(cell) => vec![play(game, Move::Chord, cell)],
        Tile::Number(_) => vec![Intent::Gesture(Gesture::Miss), play(game, Move::Chord, cell)],
        _ if view.is_flagging => vec![play(game, Move::Flag, cell)],
        _ => open(view, game, cell),
    }
}

fn open(view: &MinesView, game: &Mines, cell: usize) -> Intents {
    if errands::needs_board(game) && game.tiles()[cell] == Tile::Covered {
        return vec![Intent::Ask(errands::open_first(game, cell))];
    }
    if view.marked_start().is_some_and(|start| start != cell) {
        return vec![Intent::Say("This board is already laid: start on the star.".to_owned())];
    }
    vec![play(game, Move::Open, cell)]
}

fn point(view: &MinesView, game: &Mines, mouse: Mouse) -> Intents {
    let layout = Layout::of(game.grid);
    let cell = layout.cell_at(mouse.point());
    let button = layout.buttons.iter().position(|area| area.contains(mouse.point()));
    let mut gestures = Vec::new();
    match cell {
        Some(cell) if cell != view.cursor || !view.is_pointer_on_board => gestures.push(Gesture::Cursor(cell)),
        None if view.is_pointer_on_board => gestures.push(Gesture::Away),
        _ => {}
    }
    if button != view.hovered_button {
        gestures.push(Gesture::Hover(List(button.into_iter().collect())));
    }
    let mut intents: Intents = gestures.into_iter().map(Intent::Gesture).collect();
    intents.extend(match (mouse, cell, button) {
        (Mouse::Pressed(Button::Left, _), _, Some(button)) => vec![Intent::Gesture(Gesture::Flagging(button == 1))],
        (Mouse::Pressed(pressed, _), Some(cell), _) => press(view, game, pressed, cell),
        (Mouse::Released(released, _), ..) => release(view, game, released, cell),
        _ => Vec::new(),
    });
    intents
}

fn press(view: &MinesView, game: &Mines, button: Button, cell: usize) -> Intents {
    let mut held = view.held.with(button, true);
    let flags = !held.would_chord() && (button == Button::Right || view.is_flagging) && !game.tiles()[cell].is_open();
    held.is_spent = flags && button == Button::Left;
    let mut intents = vec![Intent::Gesture(Gesture::Held(held))];
    intents.extend(flags.then(|| play(game, Move::Flag, cell)));
    intents
}

fn release(view: &MinesView, game: &Mines, button: Button, cell: Option<usize>) -> Intents {
    let held = view.held;
    if held.with(button, true) != (Buttons { is_spent: false, ..held }) {
        // It went down somewhere else.
        return Vec::new();
    }
    let mut intents = vec![Intent::Gesture(Gesture::Held(held.with(button, false)))];
    match cell.filter(|_| held.would_chord() || held.would_open()) {
        Some(cell) if game.can_chord(cell) => intents.push(play(game, Move::Chord, cell)),
        Some(cell) if held.would_open() && !view.is_flagging && game.tiles()[cell] == Tile::Covered => {
            intents.extend(open(view, game, cell));
        }
        Some(_) => intents.push(Intent::Gesture(Gesture::Miss)),
        None => {}
    }
    intents
}
