//! Makes a video of a tape: the pointer's path, and a press and a release for each click.

use super::{Act, USUAL_CELL, Video};
use crate::console::{Button, FRAMES_PER_SECOND, FormatError, Options, Pointer, Replay, Rules, Status, facts};
use crate::games::mines::manifest::CELL_SIZE;
use crate::games::mines::rules::{Layout, Mines, Move, Tile};
use crate::games::mines::{Click, Gesture, view};
use crate::text::printable;
use crate::video::Rect;

/// The first cell, in a video's pixels.
const CELL: Rect = Rect::new(0, 0, USUAL_CELL, USUAL_CELL);

/// With its number in EVF.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Standard = 0,
    /// The board could have been known beforehand.
    Known = 1,
    FirstClickOpens = 4,
    NoGuess = 5,
}

pub struct Shot {
    pub(super) video: Video,
    pub(super) mode: Mode,
    /// In milliseconds, from the first open cell to the last click.
    pub(super) duration: i32,
}

struct Camera {
    video: Video,
    /// The frame of the first click.
    start: u32,
    pointer: [i32; 2],
    preferences: Options,
}

pub fn shoot(replay: &Replay<Mines>, layout: &Layout) -> Result<Shot, FormatError> {
    let (mut game, grid) = (replay.start.clone(), layout.grid);
    let clicks = || replay.moves.iter().filter(|(_, played)| played.cell(grid).is_some()).map(|(frame, _)| frame);
    let first_open = replay.moves.iter().find(|(_, played)| matches!(played, Move::Open(..)));
    let (Some(start), Some((first_open, _)), Some(last)) = (clicks().next(), first_open, clicks().next_back()) else {
        return Err(FormatError::new(text!("mines-nothing-to-replay")));
    };
    let mut camera =
        Camera { video: Video::new(layout.clone()), start, pointer: [0; 2], preferences: Options::default() };
    let has_pointer = replay.gestures.iter().any(|(_, text)| Pointer::read(&text, || CELL).is_some());
    let mut gestures = replay.gestures.iter().peekable();
    for (frame, played) in replay.moves.iter() {
        while let Some((at, text)) = gestures.next_if(|&(at, _)| at <= frame) {
            camera.follow(at, &text, has_pointer, &game).map_err(FormatError::new)?;
        }
        if let Some((click, cell)) = Click::of(&played).zip(played.cell(grid)) {
            camera.click(frame, click, Some(cell)).map_err(FormatError::new)?;
        }
        let _ = game.play(&played);
    }
    let mut video = Video { claims_win: game.status() == Status::Won, ..camera.video };
    video.facts.set(facts::PROGRAM, concat!("beepcade ", env!("CARGO_PKG_VERSION")));
    for (fact, own) in [(facts::PLAYER, facts::PLAYER), (facts::DATE, "date")] {
        let value = replay.facts.get(fact).or(replay.facts.get(own));
        if let Some(value) = value {
            video.facts.set(fact, printable(value));
        }
    }
    let duration = milliseconds(last - start) - milliseconds(first_open - start);
    Ok(Shot { video, mode: mode(replay), duration: duration as i32 })
}

impl Camera {
    fn cell(&self) -> Option<usize> {
        let [x, y] = self.pointer.map(|pixels| (pixels / USUAL_CELL) as usize);
        self.video.layout.grid.cell(x, y)
    }

    /// With no cell, the place that stands for anywhere off the board.
    fn aim(&mut self, cell: Option<usize>) {
        let grid = self.video.layout.grid;
        let (x, y) = cell.map_or((grid.width, grid.height), |cell| grid.place(cell));
        self.pointer = [x, y].map(|index| index as i32 * USUAL_CELL + cell.map_or(0, |_| USUAL_CELL / 2));
    }

    fn add(&mut self, frame: u32, act: Act) -> Result<(), String> {
        // A video starts with its first click.
        let is_early = self.video.events.is_empty() && act == Act::Move;
        let [x, y] = self.pointer;
        if is_early { Ok(()) } else { Ok(self.video.add(milliseconds(frame - self.start), act, x, y)?) }
    }

    fn follow(&mut self, frame: u32, text: &str, has_pointer: bool, game: &Mines) -> Result<(), String> {
        if let Some(value) = CELL_SIZE.value_in(text) {
            // It moves the cells from under an older tape's pointer.
            self.preferences.set(CELL_SIZE.name, value);
        }
        match (Pointer::read(text, || view::released_unit(game.grid, &self.preferences)), text.parse()) {
            (Some(pointer), _) => {
                let (point, grid) = (pointer.on(CELL), game.grid);
                self.pointer = [point.x, point.y];
                if !CELL.part(0, 0, grid.width as i32 * USUAL_CELL, grid.height as i32 * USUAL_CELL).contains(point) {
                    self.aim(None);
                }
            }
            (_, Ok(Gesture::Cursor(cell))) if !has_pointer && cell < game.grid.cells() => self.aim(Some(cell)),
            (_, Ok(Gesture::Wasted(click))) if game.is_timed() => {
                // It has to change nothing there either. The moves of its frame may have come before it.
                let is_harmless = |&cell: &usize| match click {
                    Click::Left => game.tiles()[cell] != Tile::Covered,
                    Click::Right => game.tiles()[cell].is_open(),
                    Click::Chord => !game.can_chord(cell),
                };
                return self.click(frame, click, self.cell().into_iter().chain(0..game.grid.cells()).find(is_harmless));
            }
            _ => return Ok(()),
        }
        self.add(frame.max(self.start), Act::Move)
    }

    fn click(&mut self, frame: u32, click: Click, cell: Option<usize>) -> Result<(), String> {
        if self.cell() != cell || self.video.events.is_empty() {
            self.aim(cell);
        }
        let button = match click {
            Click::Left => Button::Left,
            Click::Right => Button::Right,
            Click::Chord => Button::Middle,
        };
        self.add(frame, Act::Press(button)).and_then(|()| self.add(frame, Act::Release(button)))
    }
}

fn mode(replay: &Replay<Mines>) -> Mode {
    if replay.start.no_guess {
        Mode::NoGuess
    } else if replay.moves.iter().any(|(_, played)| matches!(played, Move::Lay(_))) {
        Mode::Known
    } else if replay.start.opening {
        Mode::FirstClickOpens
    } else {
        Mode::Standard
    }
}

fn milliseconds(frames: u32) -> i64 {
    (i64::from(frames) * 1000 + i64::from(FRAMES_PER_SECOND / 2)) / i64::from(FRAMES_PER_SECOND)
}
