//! Positions to practise on: setting one up, turning it, and its solution.

use super::click::{advised_guess, openings};
use super::grade::solution;
use super::invent::invent;
use super::outlook::{Best, Outlook, percent};
use super::pattern::Pattern;
use crate::console::{Cancel, Drills, Finding, FindingKind, Options, Replay, Rules, Setup};
use crate::games::mines::rules::{Grid, Layout, Mines, Move, Tile};

pub const DRILLS: Drills<Mines> = Drills { turn, invent, solve };

/// The layout and the moves that give this position, with each cell put where `place` says.
pub fn set_up(game: &Mines, grid: Grid, place: impl Fn(usize) -> usize) -> Option<Setup> {
    let (mut mines, cells) = (vec![false; grid.cells()], || 0..grid.cells());
    let layout = game.layout()?;
    for cell in cells() {
        mines[place(cell)] = layout.mines[cell];
    }
    let options = Options::default().with("width", grid.width).with("height", grid.height).with("mines", game.mines);
    let flags =
        cells().filter(|&cell| game.tiles()[cell] == Tile::Flagged).map(|cell| (Move::Flag as fn(_, _) -> _, cell));
    // A flag that has been taken off may have kept a flood from a cell, so all cells that stay covered are flagged
    // while the others open.
    let covered = || cells().filter(|&cell| game.tiles()[cell] == Tile::Covered && !layout.mines[cell]);
    let is_by_zero =
        |&cell: &usize| game.grid.neighbours(cell).any(|near| game.tiles()[near].is_open() && layout.number(near) == 0);
    let dams = || covered().filter(is_by_zero).map(|cell| (Move::Flag as fn(_, _) -> _, cell));
    let opened = cells().filter(|&cell| game.tiles()[cell].is_open()).map(|cell| (Move::Open as fn(_, _) -> _, cell));
    let clicks = flags.chain(dams()).chain(opened).chain(dams()).map(|(verb, cell)| Move::at(verb, grid, place(cell)));
    let mut copy = Mines::new(&options, 0).ok()?;
    let moves = std::iter::once(Move::Lay(Layout { grid, mines }.to_string())).chain(clicks);
    Some(Setup::at_once(options, moves.filter(|played| copy.play(played).is_ok())))
}

/// Only a square board is turned on its side.
fn turn(replay: &Replay<Mines>, way: u32) -> Option<Setup> {
    let game = replay.end();
    let grid = game.grid;
    let way = way % if grid.width == grid.height { 8 } else { 4 };
    set_up(&game, grid, |cell| {
        let (x, y) = grid.place(cell);
        let x = if way & 1 == 0 { x } else { grid.width - 1 - x };
        let y = if way & 2 == 0 { y } else { grid.height - 1 - y };
        if way & 4 == 0 { y * grid.width + x } else { x * grid.width + y }
    })
}

fn solve(replay: &Replay<Mines>, reason: &str, cancel: &Cancel) -> Option<Finding> {
    let (game, frame) = (replay.end(), replay.last_frame);
    let (position, flags) = (game.position(), game.flags());
    let mut outlook = Outlook::of(&position, cancel).ok()?;
    let is_preferred = |cell: usize| flags[cell] == (reason == "wrong-flag");
    Some(match outlook.best(game.middle(), Pattern::of_lesson(reason), is_preferred)? {
        Best::Safe(deduction) => {
            let is_flagged = flags[deduction.cell];
            Finding { answers: openings(&mut outlook), ..solution(frame, &game, &deduction, is_flagged, cancel) }
        }
        Best::Guess { cell, chance, is_exact } => {
            let (cell, chance) = outlook.safest(&outlook.unknown_cells(), game.middle()).unwrap_or((cell, chance));
            let lead = match is_exact {
                true => text!("mines-solution-safest", percent = percent(chance)),
                false => text!("mines-safer-by-estimate", percent = percent(chance)),
            };
            let (text, marks) = advised_guess(lead, cell, &outlook, &game);
            let reason = Some("worse-guess".to_owned());
            Finding { marks, reason, sure: is_exact, ..Finding::new(frame, FindingKind::Good, text) }
        }
    })
}
