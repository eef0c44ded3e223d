//! The Minesweeper cartridge.

pub mod advisor;
mod controls;
mod errands;
pub mod formats;
mod manifest;
mod overlay;
pub mod rules;
pub mod tools;
mod view;

use std::sync::Arc;

use controls::Buttons;
use rules::{Event, Mines, Move, Tile};

use crate::console::sound::note;
use crate::console::text::fine_time;
use crate::console::{
    Appearance, Cancel, Clock, Command, Cue, Effects, Errand, Findings, Footer, Formats, Input, Intent, List, Manifest,
    Prompt, Replay, Rules, Status, Summary, View,
};
use crate::video::Canvas;

const OPEN: Cue = Cue::quiet(&[note(740, 16)]);
const FLOOD: Cue = Cue::quiet(&[note(587, 22), note(740, 22), note(880, 22), note(1175, 34)]);
const FLAG: Cue = Cue::quiet(&[note(988, 18), note(1480, 26)]);
const UNFLAG: Cue = Cue::quiet(&[note(1480, 18), note(988, 26)]);
const BLAST: Cue = Cue::loud(&[note(196, 40), note(82, 50), note(147, 40), note(65, 70), note(110, 50), note(49, 330)]);

/// Between two moves of the computer.
const AUTOPLAY_FRAMES: u32 = 6;

crate::console::gestures! {
    Cursor(cell: usize) = "cursor",
    /// The pointer has left the board.
    Away = "away",
    /// Which of the two buttons is lit.
    Flagging(on: bool) = "flagging",
    Held(buttons: Buttons) = "held",
    /// A click that did nothing, which still counts against efficiency.
    Miss = "miss",
    /// The pointer is over this one of the two buttons, or over neither.
    Hover(button: List<usize>) = "hover",
    /// A board that is laid beforehand has to be started on this cell.
    Start(cell: usize) = "start",
    Hint(cell: usize, is_safe: bool, proof: List<usize>) = "hint",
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
    first_opened: Option<u32>,
    clicks: u32,
    ripple: Option<Ripple>,
    hint: Option<Lit>,
    /// The solved and the whole 3BV, once the game has ended.
    bbbv: Option<(usize, usize)>,
}

/// The cells that the latest click opened, which are drawn opening outwards from it.
#[derive(Clone)]
struct Ripple {
    from: usize,
    cells: Arc<[usize]>,
    frame: u32,
}

#[derive(Clone)]
struct Lit {
    cell: usize,
    is_safe: bool,
    proof: Vec<usize>,
}

impl MinesView {
    /// The cell that has to be opened first, while it is still to be.
    fn marked_start(&self) -> Option<usize> {
        self.start.filter(|_| self.first_opened.is_none())
    }

    fn time(&self, clock: Clock) -> u32 {
        clock.played_since(self.first_opened)
    }
}

impl View for MinesView {
    type Rules = Mines;
    type Gesture = Gesture;
    type Mind = Option<advisor::Player>;

    const MANIFEST: &'static Manifest = &manifest::MANIFEST;
    const FORMATS: Option<Formats<Mines>> = Some(formats::FORMATS);

    fn new(game: &Mines) -> Self {
        Self {
            cursor: game.grid.height / 2 * game.grid.width + game.grid.width / 2,
            is_pointer_on_board: false,
            is_flagging: false,
            held: Buttons::default(),
            hovered_button: None,
            start: None,
            first_opened: None,
            clicks: 0,
            ripple: None,
            hint: None,
            bbbv: None,
        }
    }

    fn interpret(&self, game: &Mines, _: Clock, input: Input) -> Vec<Intent<Self>> {
        controls::interpret(self, game, input)
    }

    fn gesture(&mut self, game: &Mines, gesture: Gesture, effects: &mut Effects) {
        let cells = game.grid.cells();
        match gesture {
            Gesture::Cursor(cell) | Gesture::Start(cell) | Gesture::Hint(cell, ..) if cell >= cells => {}
            Gesture::Cursor(cell) => (self.cursor, self.is_pointer_on_board) = (cell, true),
            Gesture::Away => self.is_pointer_on_board = false,
            Gesture::Flagging(on) => {
                self.is_flagging = on;
                effects.sound(Cue::TICK);
            }
            Gesture::Held(buttons) => self.held = buttons,
            Gesture::Miss => self.clicks += 1,
            Gesture::Hover(List(button)) => self.hovered_button = button.first().copied(),
            Gesture::Start(cell) => (self.cursor, self.start) = (cell, Some(cell)),
            Gesture::Hint(cell, is_safe, List(mut proof)) => {
                proof.retain(|&number| number < cells);
                (self.cursor, self.hint) = (cell, Some(Lit { cell, is_safe, proof }));
                effects.sound(Cue::HINT);
            }
        }
    }

    fn react(&mut self, game: &Mines, event: Event, effects: &mut Effects) {
        self.hint = None;
        let cue = match event {
            Event::Laid => return,
            Event::Flagged(cell) => {
                self.cursor = cell;
                if game.tiles()[cell] == Tile::Flagged { FLAG } else { UNFLAG }
            }
            Event::Opened { from, cells } => {
                if self.first_opened.is_none() {
                    (self.first_opened, self.start) = (Some(effects.now), Some(from));
                }
                self.cursor = from;
                let cue = if cells.len() > 8 { FLOOD } else { OPEN };
                self.ripple = Some(Ripple { from, cells: cells.into(), frame: effects.now });
                cue
            }
        };
        self.clicks += 1;
        if let Some(layout) = game.layout().filter(|_| game.status().has_ended()) {
            self.bbbv = Some((layout.solved_bbbv(|cell| game.tiles()[cell].is_open()), layout.measures().bbbv));
        }
        effects.sound(match game.status() {
            Status::Won => Cue::WIN,
            Status::Lost => BLAST,
            _ => cue,
        });
    }

    fn draw(&self, game: &Mines, clock: Clock, appearance: &Appearance, screen: &mut Canvas) {
        view::draw(self, game, clock, appearance, screen);
    }

    fn footer(&self, game: &Mines, _: Clock) -> Footer {
        if game.status().has_ended() {
            return Footer::play_again().with(3, Prompt::UNDO);
        }
        let act = Prompt::command(Command::Act, if self.is_flagging { "flag" } else { "open" });
        let odds = Prompt::command(Command::Analysis, "odds");
        Footer::new(
            if self.marked_start().is_some() { "Start on the star." } else { "" },
            &[act, Prompt::letter('f', "flag"), Prompt::HINT, odds, Prompt::UNDO, Prompt::HELP, Prompt::MENU],
        )
    }

    fn summary(&self, game: &Mines, clock: Clock) -> Summary {
        let (won, frames) = (game.status() == Status::Won, self.time(clock));
        let result = if won { fine_time(frames) } else { format!("{} cells left", game.remain()) };
        Summary { won, result, frames, ..Summary::default() }
    }

    fn restart_opening(&self, game: &Mines) -> Vec<Intent<Self>> {
        let Some(layout) = game.layout() else { return Vec::new() };
        let mut opening = vec![Intent::Play(Move::Lay(layout.to_string()))];
        opening
            .extend(self.start.filter(|&cell| !layout.mines[cell]).map(|cell| Intent::Gesture(Gesture::Start(cell))));
        // Whoever has seen part of a board sets no record on it.
        opening.extend(self.first_opened.map(|_| Intent::Assist("restart")));
        opening
    }

    fn computer_turn(&self, game: &Mines, clock: Clock, autopilot: bool) -> Option<Errand<Self>> {
        (autopilot && clock.since(clock.changed) >= AUTOPLAY_FRAMES)
            .then(|| errands::next_move(game, self.marked_start()))
    }

    fn daily_opening(game: &Mines, cancel: &Cancel) -> Vec<Intent<Self>> {
        errands::daily_opening(game, Self::new(game).cursor, cancel)
    }

    fn analyse(game: &Mines, cancel: &Cancel) -> Option<Canvas> {
        overlay::odds(game, cancel)
    }

    fn review(replay: &Replay<Mines>, findings: &mut Findings) {
        advisor::review(replay, findings);
    }

    fn draw_advice(&self, game: &Mines, shown: &Move, is_better: bool, screen: &mut Canvas) {
        view::draw_advice(game, shown, is_better, screen);
    }
}
