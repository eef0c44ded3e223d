//! Minesweeper's rules.

mod layout;

use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

pub use layout::{Layout, Measures};

pub use crate::console::Grid;
use crate::console::{BadOption, Digest, Options, Outcome, Refusal, Rng, Rules, Status};
use crate::text::whole_number;

pub const MAX_WIDTH: usize = 78;
pub const MAX_HEIGHT: usize = 45;
/// The values of the option `first`.
pub const FIRSTS: &[&str] = &["opening", "safe"];
/// The values of the option `difficulty`.
pub const DIFFICULTIES: &[&str] = &["any", "easy", "medium", "hard"];

/// The hardest reasoning that a no-guess board needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    /// One number at a time.
    Easy = 1,
    /// Two numbers together, as in 1-1 and 1-2.
    Medium = 2,
    /// Longer chains, or the mine count.
    Hard = 3,
}

/// All that a fair player can see and trust: the numbers and the mine total, but no flags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub grid: Grid,
    pub mines: usize,
    /// `None` where covered.
    pub numbers: Vec<Option<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tile {
    Covered,
    Flagged,
    Number(u8),
    /// An opened mine.
    Exploded,
}

impl Tile {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Number(_) | Self::Exploded)
    }

    fn letter(self) -> char {
        // Matching straight to letters compiles to a jump for each cell, which was half the time of verifying a tape.
        let kind = match self {
            Self::Covered => 0,
            Self::Flagged => 1,
            Self::Number(_) => 2,
            Self::Exploded => 3,
        };
        char::from(b"?F0*"[kind] + if let Self::Number(number) = self { number } else { 0 })
    }
}

/// Coordinates are column and row, and may lie off the board.
#[derive(Clone, Debug, PartialEq, Eq, strum::Display)]
pub enum Move {
    #[strum(to_string = "open {0} {1}")]
    Open(usize, usize),
    #[strum(to_string = "flag {0} {1}")]
    Flag(usize, usize),
    #[strum(to_string = "chord {0} {1}")]
    Chord(usize, usize),
    /// Rows of `*` and `.` joined by `/`, as a [`Layout`] is displayed.
    #[strum(to_string = "lay {0}")]
    Lay(String),
}

impl Move {
    pub fn at(verb: fn(usize, usize) -> Self, grid: Grid, cell: usize) -> Self {
        let (x, y) = grid.place(cell);
        verb(x, y)
    }

    /// The cell that is clicked, if it is on the board.
    pub fn cell(&self, grid: Grid) -> Option<usize> {
        match *self {
            Self::Open(x, y) | Self::Flag(x, y) | Self::Chord(x, y) => grid.cell(x, y),
            Self::Lay(_) => None,
        }
    }
}

impl FromStr for Move {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
        let at = |make: fn(usize, usize) -> Self| {
            let place = rest.split_once(' ').and_then(|(x, y)| whole_number(x).zip(whole_number(y)));
            let place = place.ok_or_else(|| text!("mines-error-bad-place", verb).to_string());
            place.map(|(x, y)| make(x as usize, y as usize))
        };
        match verb {
            "open" => at(Self::Open),
            "flag" => at(Self::Flag),
            "chord" => at(Self::Chord),
            "lay" if !rest.is_empty() && rest.bytes().all(|letter| b"*./".contains(&letter)) => {
                Ok(Self::Lay(rest.into()))
            }
            "lay" => Err(text!("mines-error-bad-lay").into()),
            _ => Err(text!("mines-error-bad-move").into()),
        }
    }
}

pub enum Event {
    Laid,
    /// A flag was set or taken off.
    Flagged(usize),
    /// A click on `from` opened these cells; a chord may open none.
    Opened {
        from: usize,
        cells: Vec<usize>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mines {
    pub grid: Grid,
    pub mines: usize,
    /// The first click is promised an opening, not only safety.
    pub opening: bool,
    pub no_guess: bool,
    /// Changes no rule: it tells which board to lay.
    pub difficulty: Option<Difficulty>,
    pub seed: u64,
    layout: Option<Arc<Layout>>,
    /// The layout came from `lay`, and was not asked for as a no-guess board.
    is_set: bool,
    tiles: Vec<Tile>,
    remain: usize,
    exploded: bool,
    clicks: u32,
    /// Those that opened something.
    chords: u32,
    has_flagged: bool,
}

impl Mines {
    /// `None` until the mines are laid.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_deref()
    }

    /// Whether a board has to be made before a cell can be opened.
    pub fn needs_board(&self) -> bool {
        self.no_guess && self.layout.is_none()
    }

    pub fn middle(&self) -> usize {
        self.grid.height / 2 * self.grid.width + self.grid.width / 2
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The safe cells still covered.
    pub fn remain(&self) -> usize {
        self.remain
    }

    pub fn flags(&self) -> Vec<bool> {
        self.tiles.iter().map(|&tile| tile == Tile::Flagged).collect()
    }

    /// The flags that stand, right or wrong.
    pub fn flag_count(&self) -> usize {
        self.tiles.iter().filter(|&&tile| tile == Tile::Flagged).count()
    }

    /// Whether this is an open number with that many flags around it.
    pub fn can_chord(&self, cell: usize) -> bool {
        let flags = self.grid.neighbours(cell).filter(|&near| self.tiles[near] == Tile::Flagged).count();
        self.tiles[cell] == Tile::Number(flags as u8)
    }

    pub fn position(&self) -> Position {
        let number = |tile: &Tile| if let Tile::Number(number) = *tile { Some(number) } else { None };
        Position { grid: self.grid, mines: self.mines, numbers: self.tiles.iter().map(number).collect() }
    }

    fn cell(&self, x: usize, y: usize) -> Result<usize, Refusal> {
        self.grid.cell(x, y).ok_or(Refusal(phrase!("mines-that-is-off-board")))
    }

    fn lay(&mut self, rows: &str) -> Result<Event, Refusal> {
        if self.layout.is_some() {
            return Err(Refusal(phrase!("mines-mines-are-already-laid")));
        }
        let layout = Layout::from_rows(rows.split('/'))
            .filter(|layout| layout.grid == self.grid && layout.mine_count() == self.mines)
            .ok_or(Refusal(phrase!("mines-that-layout-has-another")))?;
        self.layout = Some(Arc::new(layout));
        self.is_set = !self.no_guess;
        Ok(Event::Laid)
    }

    fn flag(&mut self, cell: usize) -> Result<Event, Refusal> {
        self.tiles[cell] = match self.tiles[cell] {
            Tile::Covered => Tile::Flagged,
            Tile::Flagged => Tile::Covered,
            _ => return Err(Refusal(phrase!("mines-open-cell-takes-no"))),
        };
        self.has_flagged = true;
        Ok(Event::Flagged(cell))
    }

    fn open(&mut self, cell: usize) -> Result<Event, Refusal> {
        match self.tiles[cell] {
            Tile::Covered => {}
            Tile::Flagged => return Err(Refusal(phrase!("mines-take-flag-off-first"))),
            _ => return Err(Refusal(phrase!("mines-that-cell-is-already"))),
        }
        if self.layout.is_none() {
            if self.no_guess {
                return Err(Refusal(phrase!("mines-no-guess-board-has")));
            }
            let layout = Layout::random(self.grid, self.mines, cell, self.opening, &mut Rng::new(self.seed));
            self.layout = Some(Arc::new(layout));
        }
        Ok(Event::Opened { from: cell, cells: self.flood(vec![cell]) })
    }

    fn chord(&mut self, cell: usize) -> Result<Event, Refusal> {
        if !matches!(self.tiles[cell], Tile::Number(_)) {
            return Err(Refusal(phrase!("mines-only-open-number-can")));
        }
        if !self.can_chord(cell) {
            return Err(Refusal(phrase!("mines-number-opens-its-neighbours")));
        }
        let cells = self.flood(self.grid.neighbours(cell).collect());
        self.chords += u32::from(!cells.is_empty());
        Ok(Event::Opened { from: cell, cells })
    }

    /// Opens the covered cells among `pending`, and around every zero that turns up.
    fn flood(&mut self, mut pending: Vec<usize>) -> Vec<usize> {
        let mut opened = Vec::new();
        let Some(layout) = &self.layout else { return opened };
        while let Some(cell) = pending.pop() {
            if self.tiles[cell] != Tile::Covered {
                continue;
            }
            opened.push(cell);
            if layout.mines[cell] {
                self.tiles[cell] = Tile::Exploded;
                self.exploded = true;
                continue;
            }
            let number = layout.number(cell);
            self.tiles[cell] = Tile::Number(number);
            self.remain -= 1;
            if number == 0 {
                pending.extend(self.grid.neighbours(cell));
            }
        }
        opened
    }
}

impl Rules for Mines {
    type Move = Move;
    type Event = Event;

    fn new(options: &Options, seed: u64) -> Result<Self, BadOption> {
        let grid = Grid {
            width: options.number("width", 1..=MAX_WIDTH as u32, 10)? as usize,
            height: options.number("height", 1..=MAX_HEIGHT as u32, 10)? as usize,
        };
        let mines = options.number("mines", 0..=grid.cells() as u32 - 1, 10)? as usize;
        let difficulties = [None, Some(Difficulty::Easy), Some(Difficulty::Medium), Some(Difficulty::Hard)];
        let (no_guess, difficulty) =
            (options.switch("no-guess")?, difficulties[options.choice("difficulty", DIFFICULTIES)?]);
        if difficulty.is_some() && !no_guess {
            return Err(BadOption::new("difficulty", text!("mines-error-difficulty")));
        }
        Ok(Self {
            grid,
            mines,
            opening: options.choice("first", FIRSTS)? == 0,
            no_guess,
            difficulty,
            seed,
            layout: None,
            is_set: false,
            tiles: vec![Tile::Covered; grid.cells()],
            remain: grid.cells() - mines,
            exploded: false,
            clicks: 0,
            chords: 0,
            has_flagged: false,
        })
    }

    fn options(&self) -> Options {
        let options = Options::default()
            .with("width", self.grid.width)
            .with("height", self.grid.height)
            .with("mines", self.mines)
            .with("first", FIRSTS[usize::from(!self.opening)])
            .with("no-guess", self.no_guess);
        self.difficulty
            .iter()
            .fold(options, |options, &wanted| options.with("difficulty", DIFFICULTIES[wanted as usize]))
    }

    fn play(&mut self, played: &Move) -> Result<Event, Refusal> {
        if self.status().has_ended() {
            return Err(Refusal::ENDED);
        }
        let event = match *played {
            Move::Open(x, y) => self.open(self.cell(x, y)?),
            Move::Flag(x, y) => self.flag(self.cell(x, y)?),
            Move::Chord(x, y) => self.chord(self.cell(x, y)?),
            Move::Lay(ref rows) => return self.lay(rows),
        };
        event.inspect(|_| self.clicks += 1)
    }

    fn status(&self) -> Status {
        match (self.exploded, self.remain) {
            (true, _) => Status::Lost,
            (false, 0) => Status::Won,
            _ => Status::Playing,
        }
    }

    fn outcome(&self) -> Outcome {
        let tally = [self.grid.cells() - self.mines - self.remain, self.remain].map(|cells| cells as u32);
        let board = self
            .layout()
            .map(|layout| Digest::of(layout.mines.iter().map(|&mine| mine.into()).chain([self.grid.width as u8])));
        // Another first click, width or number of mines moves few of the mines that a seed draws.
        let draws = Digest::of(self.seed.to_le_bytes().into_iter().chain((self.grid.cells() as u32).to_le_bytes()));
        let ended = self.layout().filter(|_| self.status().has_ended());
        let par = ended.map(|layout| layout.solved_bbbv(|cell| self.tiles[cell].is_open()) as u32);
        let won = self.status() == Status::Won;
        Outcome {
            won,
            tally,
            moves: self.clicks,
            par,
            prizes: self.flag_count() as u32,
            chords: self.chords,
            board,
            draws: (board.is_some() && !self.is_set).then_some(draws),
            is_set: self.is_set,
            is_pure: !self.has_flagged,
            ..Outcome::default()
        }
    }

    fn is_timed(&self) -> bool {
        self.exploded || self.remain + self.mines < self.grid.cells()
    }

    fn digest(&self, digest: &mut Digest) {
        digest.bytes(self.tiles.iter().map(|tile| tile.letter() as u8));
        if let Some(layout) = &self.layout {
            digest.bytes(layout.mines.iter().map(|&mine| if mine { b'*' } else { b'.' }));
        }
    }

    fn state(&self) -> serde_json::Value {
        json!({
            "view": self.grid.rows(|cell| self.tiles[cell].letter()),
            "layout": self.layout().map(Layout::rows),
            "remain": self.remain,
        })
    }
}
