//! A maze's ground, its walls and the things that lie about, in each of its looks.

use std::sync::OnceLock;

use crate::console::Direction;
use crate::games::snake::manifest::ART;
use crate::games::snake::rules::Cell;
use crate::games::snake::rules::maze::LOOKS;
use crate::games::snake::rules::maze::board::{Board, Tile};
use crate::games::snake::rules::maze::world::World;
use crate::games::snake::view::within;
use crate::video::Colour::{self, *};
use crate::video::{Canvas, Point, Rect};

/// Of one cell as the art has it, in pixels.
pub const SIDE: i32 = 24;
/// Spikes show their tips for so many steps before they rise.
const WARNING_STEPS: u32 = 3;
/// The colours that a wall is drawn in in the art file, from light to dark.
const STONE: [Colour; 4] = [Grey, Steel, Slate, Navy];

struct Look {
    floor: [Colour; 2],
    /// A sprite that lies here and there, and its colour.
    litter: (&'static str, Colour),
    stone: [Colour; 4],
    /// The tips of a hedge's leaves.
    leaf: Colour,
    /// Of the blossoms or berries on some hedges.
    blossom: Colour,
    is_dark: bool,
}

const STYLES: [Look; LOOKS.len()] = [
    Look {
        floor: [Forest, Moss],
        litter: ("tuft", Green),
        stone: [Sand, Ochre, Wood, Brown],
        leaf: Lime,
        blossom: Pink,
        is_dark: false,
    },
    Look {
        floor: [Sand, Sand],
        litter: ("pebbles", Ochre),
        stone: [Pink, Red, Maroon, Brown],
        leaf: Lime,
        blossom: Orange,
        is_dark: false,
    },
    Look {
        floor: [Navy, Slate],
        litter: ("crack", Night),
        stone: [Silver, Grey, Steel, Slate],
        leaf: Lime,
        blossom: White,
        is_dark: false,
    },
    Look {
        floor: [White, White],
        litter: ("pebbles", Silver),
        stone: [Silver, Steel, Slate, Navy],
        leaf: White,
        blossom: Red,
        is_dark: false,
    },
    Look {
        floor: [Brown, Brown],
        litter: ("pebbles", Wood),
        stone: [Violet, Plum, Navy, Night],
        leaf: Lime,
        blossom: Sky,
        is_dark: true,
    },
];

pub struct Scenery {
    look: &'static Look,
    floors: [Canvas; 2],
    wall: Canvas,
    wall_front: Canvas,
    hedge: Canvas,
    blossom: Canvas,
    /// By [`Direction`].
    arrows: [Canvas; 4],
    portals: [Canvas; 3],
}

/// A canvas of a sprite's size, in which `ink` gives each pixel.
fn redrawn(sprite: &Canvas, ink: impl Fn(Point) -> Option<Colour>) -> Canvas {
    let Rect { width, height, .. } = sprite.bounds();
    let mut copy = Canvas::clear(width, height);
    for point in (0..height).flat_map(|y| (0..width).map(move |x| Point::new(x, y))) {
        if let Some(colour) = ink(point) {
            copy.plot(point, colour);
        }
    }
    copy
}

fn repainted(name: &str, from: &[Colour], to: &[Colour]) -> Canvas {
    let sprite = ART.sprite(name);
    let swap = |colour| from.iter().position(|&old| old == colour).map_or(colour, |place| to[place]);
    redrawn(sprite, |point| sprite.colour_at(point).map(swap))
}

/// The art file's points right.
fn arrow(way: Direction) -> Canvas {
    let (sprite, last) = (ART.sprite("arrow"), SIDE - 1);
    redrawn(sprite, |Point { x, y }| {
        let along = [last - y, y, last - x, x][way as usize];
        sprite.colour_at(Point::new(along, if way.delta().0 == 0 { x } else { y }))
    })
}

/// Unlike the rules, a picture does not wrap: beyond its edge lies more of the same.
fn neighbour(board: &Board, cell: Cell, across: i8, down: i8) -> Tile {
    let along = |at: i8, size: usize| at.clamp(0, size as i8 - 1);
    board.at(Cell { x: along(cell.x + across, board.grid.width), y: along(cell.y + down, board.grid.height) })
}

/// A number below 29 that looks random from cell to cell.
fn scatter(cell: Cell) -> i32 {
    let (x, y) = (i32::from(cell.x), i32::from(cell.y));
    (x * x * 7 + y * y * 13 + x * y * 5 + x) % 29
}

impl Scenery {
    pub fn of(look: usize) -> &'static Self {
        static DRAWN: [OnceLock<Scenery>; LOOKS.len()] = [const { OnceLock::new() }; LOOKS.len()];
        DRAWN[look].get_or_init(|| Self::new(&STYLES[look]))
    }

    fn new(look: &'static Look) -> Self {
        let mut floors = look.floor.map(|colour| Canvas::filled(SIDE, SIDE, colour));
        if look.floor[0] == look.floor[1] {
            // The palette has no second shade that is near enough.
            floors[1].stamp(ART.sprite("grain"), Point::default(), look.litter.1);
        }
        Self {
            look,
            floors,
            wall: repainted("wall top", &STONE, &look.stone),
            wall_front: repainted("wall front", &STONE, &look.stone),
            hedge: repainted("hedge", &[Lime], &[look.leaf]),
            blossom: repainted("blossom", &[Pink], &[look.blossom]),
            arrows: Direction::ALL.map(arrow),
            portals: [[Violet, Plum], [Lime, Green], [Orange, Red]].map(|to| repainted("portal", &[Violet, Plum], &to)),
        }
    }

    pub fn is_dark(&self) -> bool {
        self.look.is_dark
    }

    /// All that is part of the place. `now` moves the water.
    pub fn draw_ground(&self, world: &World, now: u32, field: &mut Canvas) {
        let board = &world.board;
        for (cell, tile) in board.cells() {
            let area = within(cell, SIDE);
            field.paste(&self.floors[((cell.x + cell.y) % 2) as usize], area.corner());
            match tile {
                Tile::Floor => self.draw_litter(cell, field),
                Tile::Hedge => field.darken(area),
                Tile::Water | Tile::Bridge => draw_water(board, cell, now, field),
                Tile::Mud => draw_patch(board, cell, [Wood, Brown], "mud", field),
                Tile::Ice => draw_patch(board, cell, [Blue, Sky], "ice", field),
                Tile::Arrow(way) => field.blit(&self.arrows[way as usize], area.corner()),
                Tile::Spikes(is_late) => {
                    let name = match world.steps_to_spikes(is_late) {
                        0 => "spikes up",
                        1..=WARNING_STEPS => "spikes rising",
                        _ => "spikes down",
                    };
                    field.blit(ART.sprite(name), area.corner());
                }
                _ => {}
            }
            if !matches!(tile, Tile::Wall | Tile::Hedge) {
                draw_shadows(board, cell, field);
            }
        }
        for (cell, tile) in board.cells() {
            match tile {
                Tile::Wall => self.draw_wall(board, cell, field),
                Tile::Hedge => self.draw_hedge(cell, field),
                _ => {}
            }
        }
    }

    fn draw_litter(&self, cell: Cell, field: &mut Canvas) {
        let (x, scatter) = (i32::from(cell.x), scatter(cell));
        if scatter < 5 {
            let (name, colour) = self.look.litter;
            field.stamp(ART.sprite(name), within(cell, SIDE).corner().offset(3 + 2 * scatter, 4 + x % 3 * 4), colour);
        }
    }

    fn draw_hedge(&self, cell: Cell, field: &mut Canvas) {
        let (centre, scatter) = (within(cell, SIDE).centre(), scatter(cell));
        field.blit_centred(&self.hedge, centre);
        if scatter < 10 {
            for place in [centre.offset(scatter - 7, -6), centre.offset(3 - scatter, 4)] {
                field.blit_centred(&self.blossom, place);
            }
        }
    }

    fn draw_wall(&self, board: &Board, cell: Cell, field: &mut Canvas) {
        let area = within(cell, SIDE);
        let is_open = |across, down| neighbour(board, cell, across, down) != Tile::Wall;
        field.paste(&self.wall, area.corner());
        if is_open(0, 1) {
            field.paste(&self.wall_front, area.bottom_part(self.wall_front.bounds().height).corner());
        }
        for (across, down, edge) in [
            (0, -1, area.top_part(1)),
            (-1, 0, area.left_part(1)),
            (1, 0, area.right_part(1)),
            (0, 1, area.bottom_part(1)),
        ] {
            if is_open(across, down) {
                field.fill(edge, Black);
            }
        }
    }

    /// What can be taken or entered. It shows in the dark too. `side` is that of a cell.
    pub fn draw_thing(&self, world: &World, cell: Cell, tile: Tile, side: i32, now: u32, field: &mut Canvas) {
        let centre = within(cell, side).centre();
        let bob = [0, -1, -2, -1][(now / 12 + cell.x as u32) as usize % 4];
        let (name, rise) = match tile {
            Tile::Apple => ("apple", 0),
            Tile::Star => ("large star", bob),
            Tile::Key => ("key", bob),
            Tile::Door => ("door", 0),
            Tile::Exit if world.apples_left > 0 => ("shut exit", 0),
            Tile::Exit => ("open exit", 0),
            Tile::Portal(number) => {
                draw_scaled(&self.portals[usize::from(number) - 1], side, centre, field);
                field.text_centred(centre.offset(0, 1), &number.to_string(), White);
                let (across, down) =
                    [(9, 0), (6, 6), (0, 9), (-6, 6), (-9, 0), (-6, -6), (0, -9), (6, -6)][now as usize / 6 % 8];
                for reach in [-side, side] {
                    field.disc(centre.offset(reach * across / SIDE, reach * down / SIDE), 3, White);
                }
                return;
            }
            _ => return,
        };
        // What is picked up is smaller than its cell, and stays sharp at its own size.
        let side = if matches!(tile, Tile::Apple | Tile::Star | Tile::Key) { SIDE } else { side };
        draw_scaled(ART.sprite(name), side, centre.offset(0, rise), field);
    }
}

/// Draws a sprite at the size that it has among cells of this `side`.
fn draw_scaled(sprite: &Canvas, side: i32, centre: Point, field: &mut Canvas) {
    if side == SIDE {
        return field.blit_centred(sprite, centre);
    }
    let Rect { width, height, .. } = sprite.bounds();
    field.blit_centred(&sprite.resized(width * side / SIDE, height * side / SIDE), centre);
}

/// The light comes from above and to the left.
fn draw_shadows(board: &Board, cell: Cell, field: &mut Canvas) {
    const DEPTH: i32 = 4;
    let (area, is_wall) = (within(cell, SIDE), |across, down| neighbour(board, cell, across, down) == Tile::Wall);
    let (above, left) = (is_wall(0, -1), is_wall(-1, 0));
    if above {
        field.darken(area.top_part(DEPTH));
    }
    if left {
        field.darken(area.left_part(DEPTH).trim(0, if above { DEPTH } else { 0 }, 0, 0));
    }
    if !above && !left && is_wall(-1, -1) {
        field.darken(area.part(0, 0, DEPTH, DEPTH));
    }
}

fn draw_water(board: &Board, cell: Cell, now: u32, field: &mut Canvas) {
    let area = within(cell, SIDE);
    let is_bank = |across, down| !matches!(neighbour(board, cell, across, down), Tile::Water | Tile::Bridge);
    field.fill(area, Indigo);
    let sway = [0, 1, 2, 1][(now / 20 + cell.y as u32) as usize % 4];
    field.blit(ART.sprite("waves"), area.corner().offset(2 + sway, 3 + i32::from(cell.x % 2) * 4));
    if is_bank(0, -1) {
        field.fill(area.top_part(5), Sky);
        field.fill(area.top_part(4), Brown);
    }
    for (across, down, edge) in [(-1, 0, area.left_part(1)), (1, 0, area.right_part(1)), (0, 1, area.bottom_part(1))] {
        if is_bank(across, down) {
            field.fill(edge, Sky);
        }
    }
    if board.at(cell) == Tile::Bridge {
        field.blit(ART.sprite("bridge"), area.corner());
    }
}

/// Ground that runs together with its like, and has a rim where it ends.
fn draw_patch(board: &Board, cell: Cell, [rim, inside]: [Colour; 2], name: &str, field: &mut Canvas) {
    let mut patch = Canvas::clear(SIDE, SIDE);
    let reach = |across, down| if neighbour(board, cell, across, down) == board.at(cell) { -SIDE } else { 0 };
    let shape = patch.bounds().trim(reach(-1, 0), reach(0, -1), reach(1, 0), reach(0, 1));
    patch.rounded(shape, 7, rim);
    patch.rounded(shape.inset(1), 6, inside);
    patch.blit_centred(ART.sprite(name), patch.bounds().centre());
    field.blit(&patch, within(cell, SIDE).corner());
}
