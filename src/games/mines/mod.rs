//! The Minesweeper cartridge.

mod advice;
pub mod advisor;
mod controls;
mod drawing;
pub mod formats;
mod lessons;
pub mod manifest;
pub mod rules;
mod signs;
mod spoken;
mod view;

use std::sync::Arc;

pub use advice::MinesAdvisor;
use controls::Buttons;
use rules::{Event, Mines, Move, Tile};
use spoken::Latest;
use view::Board;

use crate::console::sound::{note, rest};
use crate::console::{
    Action, Cue, Description, Effects, Footer, Formats, Grip, Input, Intent, Layer, List, Manifest, Marks, Mouse,
    Outcome, Over, Pointer, Prompt, Rules, Ruleset, Scene, Status, View,
};
use crate::text::{Phrase, Text};
use crate::video::{Canvas, Framing, Point, Rect, TopRow};

const OPEN: Cue = Cue::quiet(&[note(740, 16)]);
const FLOOD: Cue = Cue::quiet(&[note(587, 22), note(740, 22), note(880, 22), note(1175, 34)]);
const FLAG: Cue = Cue::quiet(&[note(988, 18), note(1480, 26)]);
const UNFLAG: Cue = Cue::quiet(&[note(1480, 18), note(988, 26)]);
/// The mine that was opened, and then the others, further and further away.
#[rustfmt::skip]
const BLAST: Cue = Cue::loud(&[
    note(196, 40), note(82, 50), note(147, 40), note(65, 70), rest(50),
    note(165, 30), note(73, 60), rest(50), note(147, 30), note(65, 60), rest(50),
    note(131, 30), note(58, 60), rest(50), note(110, 30), note(49, 260),
]);
/// A bugle's all-clear, which is over within a second.
#[rustfmt::skip]
const ALL_CLEAR: Cue = Cue::loud(&[
    note(523, 60), rest(20), note(523, 60), rest(20), note(698, 130), note(880, 130), rest(20),
    note(698, 70), note(880, 70), note(1047, 110), note(1397, 250),
]);
/// A click that opens more cells than this has started a flood.
const MOST_WITHOUT_FLOOD: usize = 8;

crate::console::gestures! {
    Cursor(cell: usize) = "cursor",
    /// The pointer has left the board.
    Away = "away",
    /// Which of the two buttons is lit.
    Flagging(on: bool) = "flagging",
    Held(buttons: Buttons) = "held",
    /// A click that did nothing, which still counts against efficiency.
    Wasted(click: Click) = "wasted",
    /// The same as the first release taped it.
    Miss = "miss",
    /// The pointer is over this one of the two buttons, or over neither.
    Hover(button: List<usize>) = "hover",
    /// A board that is laid beforehand has to be started on this cell.
    Start(cell: usize) = "start",
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Click {
    Left,
    Right,
    Chord,
}

impl Click {
    fn of(played: &Move) -> Option<Self> {
        match played {
            Move::Open(..) => Some(Self::Left),
            Move::Flag(..) => Some(Self::Right),
            Move::Chord(..) => Some(Self::Chord),
            Move::Lay(_) => None,
        }
    }

    fn verb(self) -> fn(usize, usize) -> Move {
        match self {
            Self::Left => Move::Open,
            Self::Right => Move::Flag,
            Self::Chord => Move::Chord,
        }
    }
}

#[derive(Clone)]
pub struct MinesView {
    cursor: usize,
    is_pointer_on_board: bool,
    is_flagging: bool,
    held: Buttons,
    hovered_button: Option<usize>,
    /// The cell that was opened first, or has to be.
    start: Option<usize>,
    /// By [`Click`], with those that did nothing.
    clicks: [u32; 3],
    ripple: Option<Ripple>,
    /// The solved and the whole 3BV, once the game has ended.
    bbbv: Option<(usize, usize)>,
    latest: Option<Latest>,
}

/// The cells that the latest click opened, which are drawn opening outwards from it.
#[derive(Clone)]
struct Ripple {
    from: usize,
    cells: Arc<[usize]>,
    frame: u32,
}

impl MinesView {
    /// The cell that has to be opened first, while it is still to be.
    fn marked_start(&self, game: &Mines) -> Option<usize> {
        self.start.filter(|_| !game.is_timed())
    }
}

impl View for MinesView {
    type Rules = Mines;
    type Gesture = Gesture;

    const MANIFEST: &'static Manifest = &manifest::MANIFEST;
    const RULESET: &'static Ruleset = &manifest::RULESET;
    const FORMATS: Option<Formats<Mines>> = Some(formats::FORMATS);

    fn new(game: &Mines) -> Self {
        Self {
            cursor: game.middle(),
            is_pointer_on_board: false,
            is_flagging: false,
            held: Buttons::default(),
            hovered_button: None,
            start: None,
            clicks: [0; 3],
            ripple: None,
            bbbv: None,
            latest: None,
        }
    }

    fn input(&self, scene: Scene<Self>, input: Input) -> Vec<Intent> {
        controls::interpret(self, scene, input)
    }

    fn gesture(&mut self, game: &Mines, gesture: Gesture, effects: &mut Effects) {
        let cells = game.grid.cells();
        match gesture {
            Gesture::Cursor(cell) | Gesture::Start(cell) if cell >= cells => {}
            Gesture::Cursor(cell) => (self.cursor, self.is_pointer_on_board) = (cell, true),
            Gesture::Away => self.is_pointer_on_board = false,
            Gesture::Flagging(on) => {
                (self.is_flagging, self.latest) = (on, Some(Latest::Switched));
                effects.sound(Cue::TICK);
            }
            Gesture::Held(buttons) => self.held = buttons,
            Gesture::Miss | Gesture::Wasted(_) if game.status().has_ended() => {}
            Gesture::Miss => self.clicks[Click::Left as usize] += 1,
            Gesture::Wasted(click) => self.clicks[click as usize] += 1,
            Gesture::Hover(List(button)) => self.hovered_button = button.first().copied(),
            Gesture::Start(cell) => (self.cursor, self.start) = (cell, Some(cell)),
        }
    }

    fn react(&mut self, game: &Mines, event: Event, effects: &mut Effects) {
        let cue = match event {
            Event::Laid => return,
            Event::Flagged(cell) => {
                (self.cursor, self.latest) = (cell, Some(Latest::Flagged(cell)));
                self.clicks[Click::Right as usize] += 1;
                if game.tiles()[cell] == Tile::Flagged { FLAG } else { UNFLAG }
            }
            Event::Opened { from, cells } => {
                if self.ripple.is_none() {
                    self.start = Some(from);
                }
                (self.cursor, self.latest) = (from, Some(Latest::Opened));
                self.clicks[if cells.contains(&from) { Click::Left } else { Click::Chord } as usize] += 1;
                let cue = if cells.len() > MOST_WITHOUT_FLOOD { FLOOD } else { OPEN };
                self.ripple = Some(Ripple { from, cells: cells.into(), frame: effects.now });
                cue
            }
        };
        if let Some(layout) = game.layout().filter(|_| game.status().has_ended()) {
            self.bbbv = Some((layout.solved_bbbv(|cell| game.tiles()[cell].is_open()), layout.measures().bbbv));
        }
        effects.sound(match game.status() {
            Status::Won => ALL_CLEAR,
            Status::Lost => BLAST,
            _ => cue,
        });
    }

    fn draw(&self, scene: Scene<Self>, layer: Layer, screen: &mut Canvas) {
        match layer {
            Layer::Game(appearance) => view::draw(self, scene, appearance, screen),
            Layer::Analysis(chances, over, row) => {
                // A study lies where its lens says: the marks here are the game's, and not the coach's.
                let scene = if over == Over::Study { Scene { marks: Marks::NONE, ..scene } } else { scene };
                view::analysis::draw(scene.game, Board::of(Some(self), scene, over), chances, row, screen)
            }
            Layer::Study(_) => view::study::draw(scene, screen),
            // Even the rival's cursor would show which cells are safe.
            Layer::Ghost => {}
        }
    }

    fn top_row(&self, scene: Scene<Self>, over: Over) -> TopRow {
        view::toolbar::top_row(self, scene, over)
    }

    fn unit(scene: Scene<Self>) -> Rect {
        Board::of(None, scene, Over::Game).tiling.area(0)
    }

    fn pointer(&self, scene: Scene<Self>, mouse: Mouse) -> Pointer {
        Board::of(Some(self), scene, Over::Game).tiling.pointer(mouse)
    }

    fn pointed(&self, scene: Scene<Self>, pointer: Pointer) -> Point {
        Board::of(Some(self), scene, Over::Game).tiling.pointed(pointer)
    }

    fn grip(&self, scene: Scene<Self>, point: Point) -> Grip {
        controls::grip(self, scene, point)
    }

    fn framing(&self, scene: Scene<Self>, over: Over) -> Option<Framing> {
        Board::of(Some(self), scene, over).framing
    }

    fn describe(scene: Scene<Self>, over: Over) -> Description {
        spoken::describe(scene, over)
    }

    fn cursor(&self, scene: Scene<Self>) -> Option<(usize, usize)> {
        let (column, row) = scene.game.grid.place(self.cursor);
        Some((row, column))
    }

    fn news(&self, scene: Scene<Self>) -> Text {
        spoken::news(self, scene)
    }

    fn released_unit(scene: Scene<Self>) -> Rect {
        view::released_unit(scene.game.grid, scene.preferences)
    }

    fn progress(game: &Mines) -> Option<Text> {
        Some(match game.status() {
            Status::Playing => text!("mines-result", cells = game.remain()),
            Status::Won => text!("mines-ghost-won"),
            _ => text!("mines-ghost-lost"),
        })
    }

    fn amend(&self, outcome: Outcome) -> Outcome {
        Outcome { moves: self.clicks.iter().sum(), ..outcome }
    }

    fn footer(&self, game: &Mines) -> Footer {
        if game.status().has_ended() {
            return Footer::play_again();
        }
        let act = Prompt::new(
            Action::ACT,
            if self.is_flagging { phrase!("mines-action-flag") } else { phrase!("mines-open") },
        );
        let (flag, switch) = (Prompt::of(manifest::FLAG).at_cursor(), Prompt::of(manifest::FLAG_MODE).for_reader());
        Footer::new(
            if self.marked_start(game).is_some() { phrase!("mines-start-on-star") } else { Phrase::NONE },
            &[act.at_cursor(), flag, switch, Prompt::HINT, Prompt::HELP, Prompt::MENU],
        )
    }
}
