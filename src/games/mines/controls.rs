//! Keys and the mouse, as Minesweeper players expect them.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::manifest::{FLAG, FLAG_MODE, LEFT_CHORD, LEVELS, NEXT_CELL, PRESETS};
use super::rules::{Mines, Move, Tile};
use super::view::Layout;
use super::{Click, Gesture, MinesView, advice};
use crate::console::{Action, Button, Grip, Input, Intent, List, Mouse, Question, Request, Rules, Scene};

use crate::video::{Lens, Point};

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

    pub fn has(self, button: Button) -> bool {
        self.with(button, true) == Self { is_spent: false, ..self }
    }

    pub fn with(mut self, button: Button, is_down: bool) -> Self {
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

pub fn interpret(view: &MinesView, scene: Scene<MinesView>, input: Input) -> Vec<Intent> {
    let (game, cursor, layout) = (scene.game, view.cursor, Layout::of(Some(view), scene));
    match input {
        Input::Do(Action::UNDO) => vec![Intent::Request(Request::TakeBack)],
        Input::Restart => restart(view, game),
        Input::Mouse(Mouse::Pressed(Button::Left, point)) if is_on_face(scene, &layout, point) => {
            vec![Intent::Request(Request::NewGame)]
        }
        Input::Do(action) if let Some(level) = LEVELS.iter().position(|&level| level == action) => {
            let mut options = game.options();
            PRESETS[level].apply(&mut options);
            vec![Intent::Request(Request::Start(options))]
        }
        _ if game.status().has_ended() => Intent::play_again(input),
        Input::Step(..) | Input::Leap(..) => layout.board.tiling.aim(cursor, input, LEAP).map_or(Vec::new(), go_to),
        Input::Do(NEXT_CELL) => next_unsolved(game, cursor).map(go_to).unwrap_or_default(),
        Input::Do(FLAG_MODE) => vec![Gesture::Flagging(!view.is_flagging).into()],
        Input::Do(FLAG) => vec![play(game, Move::Flag, cursor)],
        Input::Do(Action::ACT) => act(view, game, cursor),
        Input::Do(Action::HINT) => {
            view.marked_start(game).map_or_else(|| vec![Intent::ask(Question::hint(cursor), Intent::THINKING)], go_to)
        }
        Input::Visit(row, column) => game.grid.cell(column, row).map_or(Vec::new(), go_to),
        Input::Choose(row, column) => match game.grid.cell(column, row) {
            Some(cell) => go_to(cell).into_iter().chain(act(view, game, cell)).collect(),
            None => Vec::new(),
        },
        Input::Mouse(mouse) => point(view, scene, mouse),
        Input::LetGo if view.held != Buttons::default() => vec![Gesture::Held(Buttons::default()).into()],
        _ => Vec::new(),
    }
}

/// The face is so near a board that pans, that a finger would hit it by mistake.
fn is_on_face(scene: Scene<MinesView>, layout: &Layout, point: Point) -> bool {
    let is_safe = scene.viewport.lens == Lens::Whole || scene.game.status().has_ended();
    is_safe && layout.face().is_some_and(|face| face.contains(point))
}

/// A long press sets a flag or takes it off. On a number it is only a slow tap.
pub fn grip(view: &MinesView, scene: Scene<MinesView>, point: Point) -> Grip {
    match Layout::of(Some(view), scene).board.cell_at(point) {
        Some(cell) if !scene.game.tiles()[cell].is_open() => Grip::Hold,
        _ => Grip::Tap,
    }
}

/// The seed alone does not give the board again: it also depends on the first cell.
fn restart(view: &MinesView, game: &Mines) -> Vec<Intent> {
    let Some(layout) = game.layout() else { return Vec::new() };
    let mut opening = vec![Intent::play(Move::Lay(layout.to_string()))];
    opening.extend(view.start.filter(|&cell| !layout.mines[cell]).map(|cell| Gesture::Start(cell).into()));
    opening
}

pub fn play(game: &Mines, verb: fn(usize, usize) -> Move, cell: usize) -> Intent {
    Intent::play(Move::at(verb, game.grid, cell))
}

fn go_to(cell: usize) -> Vec<Intent> {
    vec![Gesture::Cursor(cell).into()]
}

/// The next covered cell in reading order that touches a number, or failing that any.
fn next_unsolved(game: &Mines, cursor: usize) -> Option<usize> {
    let tiles = game.tiles();
    let mut covered = (cursor + 1..tiles.len()).chain(0..cursor).filter(|&cell| tiles[cell] == Tile::Covered);
    let touches_number = |&cell: &usize| game.grid.neighbours(cell).any(|near| tiles[near].is_open());
    covered.clone().find(touches_number).or_else(|| covered.next())
}

/// Unlike a click, a key that does nothing is played all the same, so that the rules say why.
fn act(view: &MinesView, game: &Mines, cell: usize) -> Vec<Intent> {
    match game.tiles()[cell] {
        Tile::Number(_) if game.can_chord(cell) => vec![play(game, Move::Chord, cell)],
        Tile::Number(_) => vec![Gesture::Wasted(Click::Chord).into(), play(game, Move::Chord, cell)],
        _ if view.is_flagging => vec![play(game, Move::Flag, cell)],
        _ => open(view, game, cell),
    }
}

fn open(view: &MinesView, game: &Mines, cell: usize) -> Vec<Intent> {
    if game.needs_board() && game.tiles()[cell] == Tile::Covered {
        return vec![advice::open_first(cell)];
    }
    if view.marked_start(game).is_some_and(|start| start != cell) {
        return vec![Intent::say(phrase!("mines-this-board-is-already"))];
    }
    vec![play(game, Move::Open, cell)]
}

fn point(view: &MinesView, scene: Scene<MinesView>, mouse: Mouse) -> Vec<Intent> {
    let (game, layout) = (scene.game, Layout::of(Some(view), scene));
    let cell = layout.board.cell_at(mouse.point());
    let button = layout.buttons.iter().position(|area| area.contains(mouse.point()));
    let mut intents = match cell {
        Some(cell) if cell != view.cursor || !view.is_pointer_on_board => go_to(cell),
        None if view.is_pointer_on_board => vec![Gesture::Away.into()],
        _ => Vec::new(),
    };
    if button != view.hovered_button {
        intents.push(Gesture::Hover(List(button.into_iter().collect())).into());
    }
    intents.extend(match (mouse, cell, button) {
        (Mouse::Pressed(Button::Left, _), _, Some(button)) => vec![Gesture::Flagging(button == 1).into()],
        (Mouse::Pressed(pressed, _), Some(cell), _) => press(view, game, pressed, cell),
        (Mouse::Released(released, _), ..) => release(view, game, released, cell, LEFT_CHORD.is_on(scene.preferences)),
        _ => Vec::new(),
    });
    intents
}

fn press(view: &MinesView, game: &Mines, button: Button, cell: usize) -> Vec<Intent> {
    let mut held = view.held.with(button, true);
    let flags = !held.would_chord() && (button == Button::Right || view.is_flagging) && !game.tiles()[cell].is_open();
    held.is_spent = flags && button == Button::Left;
    let mut intents = vec![Gesture::Held(held).into()];
    intents.extend(flags.then(|| play(game, Move::Flag, cell)));
    intents
}

fn release(view: &MinesView, game: &Mines, button: Button, cell: Option<usize>, left_chords: bool) -> Vec<Intent> {
    let held = view.held;
    if !held.has(button) {
        // It went down somewhere else.
        return Vec::new();
    }
    let mut intents = vec![Gesture::Held(held.with(button, false)).into()];
    match cell.filter(|_| held.would_chord() || held.would_open()) {
        Some(cell) if game.can_chord(cell) && (left_chords || held.would_chord()) => {
            intents.push(play(game, Move::Chord, cell))
        }
        Some(cell) if held.would_open() && !view.is_flagging && game.tiles()[cell] == Tile::Covered => {
            intents.extend(open(view, game, cell));
        }
        Some(_) => intents.push(Gesture::Wasted(if held.would_chord() { Click::Chord } else { Click::Left }).into()),
        None => {}
    }
    intents
}
