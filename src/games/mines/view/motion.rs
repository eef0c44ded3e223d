//! What spreads from the latest click: the ripple of a flood, the mines going off, and the flags of a win.

use super::tiles::Tiles;
use crate::console::{Arrange, Rules, Status, Tiling};
use crate::games::mines::rules::{Grid, Mines, Tile};
use crate::games::mines::{MOST_WITHOUT_FLOOD, Ripple};
use crate::video::{Canvas, Colour, Point, Rect, eased};

/// A flood takes so long from one cell to the next, unless that would hide its last numbers for longer than in all.
const FLOOD_FRAMES_PER_CELL: u32 = 3;
const FLOOD_FRAMES: u32 = 24;
const CREST_FRAMES: u32 = 6;
/// The mines of a finished board are shown one by one: from this frame, within so many, and at most so far apart.
const FIRST_MINE_FRAME: u32 = 10;
const MINES_FRAMES: u32 = 44;
const MOST_FRAMES_PER_MINE: u32 = 8;
const BURST_FRAMES: u32 = 20;
/// The gleam of a win takes so long to cross the board.
const GLEAM_FRAMES: u32 = 44;

pub struct Motion<'a> {
    game: &'a Mines,
    ripple: &'a Ripple,
    /// The frames since the click.
    age: u32,
    /// Of a finished board: the cells whose truth has been shown, each with the frames since.
    shown: Vec<(usize, u32)>,
}

/// In halves of a cell, roughly as the crow flies.
fn distance(grid: Grid, from: usize, to: usize) -> u32 {
    let ((x, y), (other_x, other_y)) = (grid.place(from), grid.place(to));
    let (across, down) = (x.abs_diff(other_x), y.abs_diff(other_y));
    (2 * across.max(down) + across.min(down)) as u32
}

/// The nearest to the last click first.
fn shown(game: &Mines, from: usize, age: u32) -> Vec<(usize, u32)> {
    let Some(layout) = game.layout().filter(|_| game.status().has_ended()) else { return Vec::new() };
    let has_news = |&cell: &usize| match game.tiles()[cell] {
        Tile::Covered => layout.mines[cell],
        Tile::Flagged => game.status() == Status::Won || !layout.mines[cell],
        _ => false,
    };
    let mut cells: Vec<usize> = (0..game.grid.cells()).filter(has_news).collect();
    if age < FIRST_MINE_FRAME + MINES_FRAMES + BURST_FRAMES {
        cells.arrange_by_key(|&cell| distance(game.grid, from, cell));
    }
    let count = cells.len() as u32;
    let frames = MINES_FRAMES.min(count * MOST_FRAMES_PER_MINE);
    let since = |(place, cell)| Some((cell, age.checked_sub(FIRST_MINE_FRAME + place * frames / count)?));
    (0..).zip(cells).map_while(since).collect()
}

impl<'a> Motion<'a> {
    pub fn new(game: &'a Mines, ripple: &'a Ripple, age: u32) -> Self {
        Self { game, ripple, age, shown: shown(game, ripple.from, age) }
    }

    /// The cells of a flood that is still under way, each with the frame on which it is reached.
    fn flood(&self) -> Vec<(usize, u32)> {
        let Ripple { from, cells, .. } = self.ripple;
        if cells.len() <= MOST_WITHOUT_FLOOD || self.age > FLOOD_FRAMES + CREST_FRAMES {
            return Vec::new();
        }
        let distance = |cell| distance(self.game.grid, *from, cell);
        let farthest = cells.iter().map(|&cell| distance(cell)).max().unwrap_or(1);
        let frames = FLOOD_FRAMES.min(farthest * FLOOD_FRAMES_PER_CELL / 2);
        cells.iter().map(|&cell| (cell, distance(cell) * frames / farthest)).collect()
    }

    /// How far the board is knocked aside.
    pub fn shake(&self) -> i32 {
        let jolt = [5, -5, 4, -3, 2, -2, 1, -1].get(self.age as usize / 2).copied().unwrap_or(0);
        if self.game.status() == Status::Lost { jolt } else { 0 }
    }

    pub fn change_faces(&self, tiles: &'static Tiles, faces: &mut [&'static Canvas]) {
        for (cell, _) in self.flood().into_iter().filter(|&(_, reached)| self.age < reached) {
            faces[cell] = &tiles.covered;
        }
        for &(cell, since) in &self.shown {
            faces[cell] = match self.game.tiles()[cell] {
                _ if self.game.status() == Status::Won => &tiles.defused,
                Tile::Flagged => &tiles.wrong_flag,
                _ if since < BURST_FRAMES / 2 => &tiles.exploded,
                _ => &tiles.mine,
            };
        }
    }

    /// What lies over the tiles.
    pub fn draw(&self, tiling: Tiling, screen: &mut Canvas) {
        for (cell, reached) in self.flood() {
            if let Some(since) = self.age.checked_sub(reached).filter(|&since| since < CREST_FRAMES) {
                screen.tint(
                    tiling.area(cell),
                    Colour::Silver,
                    if since < CREST_FRAMES / 2 { Colour::Sky } else { Colour::White },
                );
            }
        }
        let bursting = self.shown.iter().filter(|&&(_, since)| since < BURST_FRAMES);
        match self.game.status() {
            Status::Won => {
                draw_gleam(tiling, self.age, screen);
                for &(cell, since) in bursting {
                    draw_confetti(tiling.area(cell), cell, since, screen);
                }
            }
            Status::Lost => {
                for &(cell, since) in bursting.filter(|&&(cell, _)| self.game.tiles()[cell] == Tile::Covered) {
                    draw_blast(tiling.area(cell).centre(), tiling.side, since, screen);
                }
                for &cell in self.ripple.cells.iter().filter(|&&cell| self.game.tiles()[cell] == Tile::Exploded) {
                    draw_blast(tiling.area(cell).centre(), (2 * tiling.side).clamp(40, 72), self.age, screen);
                }
            }
            _ => {}
        }
    }
}

/// From the top left to the bottom right.
fn draw_gleam(tiling: Tiling, age: u32, screen: &mut Canvas) {
    const BANDS: [Colour; 4] = [Colour::White, Colour::Yellow, Colour::Yellow, Colour::Sand];
    if age >= GLEAM_FRAMES {
        return;
    }
    let grid = tiling.grid;
    let front = age as usize * (grid.width + grid.height + BANDS.len()) / GLEAM_FRAMES as usize;
    for cell in 0..grid.cells() {
        let (x, y) = grid.place(cell);
        if let Some(&colour) = front.checked_sub(x + y).and_then(|behind| BANDS.get(behind)) {
            screen.tint(tiling.area(cell), Colour::Silver, colour);
        }
    }
}

/// Up and to the sides, in tenths.
const RAYS: [(i32, i32); 8] = [(9, -3), (6, -8), (1, -11), (-4, -9), (-9, -5), (-7, 3), (0, 6), (7, 4)];

/// Where a bit that is thrown `reach` pixels along a ray has got to.
fn thrown(centre: Point, (across, down): (i32, i32), reach: i32, age: u32) -> Point {
    let (reach, fall) = (reach * eased(age, BURST_FRAMES) / 256, reach * (age * age) as i32 / 1000);
    centre.offset(across * reach / 10, down * reach / 10 + fall)
}

fn draw_confetti(area: Rect, cell: usize, age: u32, screen: &mut Canvas) {
    const COLOURS: [Colour; 5] = [Colour::Yellow, Colour::Red, Colour::Lime, Colour::Violet, Colour::Blue];
    let size = (area.width / 5 * (BURST_FRAMES - age / 2) as i32 / BURST_FRAMES as i32).max(2);
    for (place, ray) in RAYS.into_iter().enumerate() {
        let bit = Rect::around(thrown(area.centre(), ray, area.width * 3 / 2, age), size, size);
        screen.fill(bit.offset(1, 1), Colour::Black);
        screen.fill(bit, COLOURS[(place + cell) % COLOURS.len()]);
    }
}

/// A ball of fire, which breaks up into embers and smoke.
fn draw_blast(centre: Point, size: i32, age: u32, screen: &mut Canvas) {
    if age >= BURST_FRAMES {
        return;
    }
    let left = (BURST_FRAMES - age) as i32;
    let ember = [Colour::Orange, Colour::Red, Colour::Maroon, Colour::Slate][(age * 4 / BURST_FRAMES) as usize];
    for ray in RAYS {
        screen.disc(thrown(centre, ray, size, age), 2 + size * left / 40, ember);
    }
    let ball = size * [6, 9, 11, 12, 12, 11, 9, 7, 4].get(age as usize).copied().unwrap_or(0) / 10;
    for (tenths, colour) in [(10, Colour::Orange), (8, Colour::Yellow), (4, Colour::White)] {
        screen.disc(centre, ball * tenths / 10, colour);
    }
}
