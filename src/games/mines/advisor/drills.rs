//! Positions to practise on. An invented one is a random board, played by logic until its lesson is the easiest way on.

use std::collections::BTreeSet;

use super::CLEARLY_SAFER;
use super::click::{guess_marks, proved};
use super::knowledge::{Fact, Knowledge};
use super::odds::odds;
use super::outlook::{Best, Outlook, percent};
use super::pattern::Pattern;
use crate::console::{
    Assignment, Cancel, Drills, Finding, FindingKind, Level, Marks, Options, Replay, Rng, Rules, Setup,
};
use crate::games::mines::rules::{Grid, Layout, Mines, Move, Position, Tile};
use crate::text::Text;

pub const DRILLS: Drills<Mines> = Drills { turn, invent, solve };

const MOST_BOARDS: usize = 20_000;

/// The layout and the moves that give this position, with each cell put where `place` says.
fn set_up(game: &Mines, grid: Grid, place: impl Fn(usize) -> usize) -> Option<Setup> {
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
    let answers = outlook.safe_cells().map(|cell| Move::at(Move::Open, game.grid, cell).to_string()).collect();
    let good = |text| Finding { answers, ..Finding::new(frame, FindingKind::Good, text) };
    Some(match outlook.best(game.middle(), |cell| !flags[cell])? {
        // Two of its numbers are proof enough, but people see the row as a whole.
        Best::Safe(deduction)
            if reason == "1-2-2-1"
                && let Some(row) = row_of_four(&position, deduction.cell) =>
        {
            let text = Text::sentences([text!("mines-ticked-is-safe"), text!("mines-solution-row-of-four")]);
            let finding = proved(good(text), &deduction, &game);
            Finding {
                reason: Some(Pattern::OneTwoTwoOne.to_string()),
                marks: Marks { better: finding.marks.better, ..row },
                ..finding
            }
        }
        Best::Safe(deduction) => {
            let text = Text::sentences([text!("mines-ticked-is-safe"), deduction.why(&position), deduction.moral()]);
            proved(good(text), &deduction, &game)
        }
        Best::Guess { cell, chance, is_exact } => {
            let text = text!("mines-solution-best-guess", percent = percent(chance));
            Finding { marks: guess_marks(cell, &game), sure: is_exact, ..good(text) }
        }
    })
}

fn invent(assignment: &Assignment, cancel: &Cancel) -> Option<Setup> {
    let (reason, level, seed) = (assignment.reason.as_str(), assignment.level, assignment.seed);
    let (width, height, mines) = match (reason, level) {
        ("rules", Level::Easy) => (5, 5, 3),
        ("rules", Level::Medium) => (6, 6, 5),
        ("1-2-2-1", Level::Easy) => (10, 8, 13),
        ("rules", Level::Hard) | (_, Level::Easy) => (7, 6, 7),
        (_, Level::Medium) => (10, 9, 16),
        (_, Level::Hard) => (16, 11, 36),
    };
    let (grid, mut rng) = (Grid { width, height }, Rng::new(seed));
    let options = Options::default().with("width", width).with("height", height).with("mines", mines);
    (0..MOST_BOARDS).take_while(|_| !cancel.is_cancelled()).find_map(|_| {
        let mut game = Mines::new(&options, rng.next_u64()).ok()?;
        let mut next = Some(rng.below(grid.cells()));
        while let Some(cell) = next {
            game.play(&Move::at(Move::Open, grid, cell)).ok().filter(|_| !game.status().has_ended())?;
            let position = game.position();
            let plain = plainly_safe(&position);
            // A single number is the easiest way on for as long as there is one.
            let is_due = plain.is_empty() != ["rules", "one-number"].contains(&reason);
            if is_due && teaches(reason, level, &mut game, cancel) {
                return set_up(&game, grid, |cell| cell);
            }
            next = plain.first().copied().or_else(|| Outlook::of(&position, cancel).ok()?.safe_cells().next());
        }
        None
    })
}

fn covered_around(position: &Position, cell: usize) -> impl Iterator<Item = usize> {
    position.grid.neighbours(cell).filter(|&near| position.numbers[near].is_none())
}

/// By cell: whether it is a mine by a number that has no cell to spare.
fn plain_mines(position: &Position) -> Vec<bool> {
    let is_full = |cell: usize| position.numbers[cell].map(usize::from) == Some(covered_around(position, cell).count());
    let is_mine = |cell: usize| position.numbers[cell].is_none() && position.grid.neighbours(cell).any(is_full);
    (0..position.grid.cells()).map(is_mine).collect()
}

/// By cell: its number, less the plain mines beside it.
fn reduced(position: &Position, mines: &[bool]) -> Vec<Option<usize>> {
    let taken = |cell| position.grid.neighbours(cell).filter(|&near| mines[near]).count();
    position.numbers.iter().enumerate().map(|(cell, number)| Some(usize::from((*number)?) - taken(cell))).collect()
}

fn plainly_safe(position: &Position) -> Vec<usize> {
    let mines = plain_mines(position);
    let left = reduced(position, &mines);
    let is_safe = |&cell: &usize| !mines[cell] && position.grid.neighbours(cell).any(|near| left[near] == Some(0));
    (0..position.grid.cells()).filter(|&cell| position.numbers[cell].is_none()).filter(is_safe).collect()
}

/// A row that reads 1-2-2-1 less its plain mines, has its unknown cells in one straight wall, and makes `safe` so.
/// Lit, with all its mines.
fn row_of_four(position: &Position, safe: usize) -> Option<Marks> {
    let (grid, mines) = (position.grid, plain_mines(position));
    let left = reduced(position, &mines);
    let marked = |first: usize, (across, down): (usize, usize)| {
        let (x, y) = grid.place(first);
        let row: Vec<usize> = (0..4).filter_map(|step| grid.cell(x + step * across, y + step * down)).collect();
        if !row.iter().map(|&cell| left[cell]).eq([1, 2, 2, 1].map(Some)) {
            return None;
        }
        let beside: BTreeSet<usize> = row.iter().flat_map(|&cell| covered_around(position, cell)).collect();
        let wall = |cell: usize| grid.place(cell).0 * down + grid.place(cell).1 * across;
        let is_by_both_twos = |cell: usize| row[1..3].iter().all(|&two| grid.neighbours(two).any(|near| near == cell));
        let is_straight = beside.iter().all(|&cell| mines[cell] || wall(cell) == wall(safe));
        let danger = beside.iter().copied().filter(|&cell| mines[cell] || is_by_both_twos(cell)).collect();
        (is_straight && beside.contains(&safe)).then_some(Marks { lit: row, danger, ..Marks::default() })
    };
    (0..grid.cells()).find_map(|first| marked(first, (1, 0)).or_else(|| marked(first, (0, 1))))
}

/// Whether the position is a drill for the reason. If so, it has the flags that the drill needs.
fn teaches(reason: &str, level: Level, game: &mut Mines, cancel: &Cancel) -> bool {
    let (position, grid) = (game.position(), game.grid);
    let Ok(mut outlook) = Outlook::of(&position, cancel) else { return false };
    let safe: Vec<usize> = outlook.safe_cells().collect();
    let covered = position.numbers.iter().filter(|number| number.is_none()).count();
    // A blind click should seldom pass.
    if reason == "worse-guess" {
        let Some(odds) = safe.is_empty().then(|| odds(&position, cancel).ok()).flatten() else { return false };
        let Some(Best::Guess { chance, is_exact: true, .. }) = outlook.best(game.middle(), |_| true) else {
            return false;
        };
        let chances = || (0..grid.cells()).filter_map(|cell| odds.chance(cell)).filter(|&other| other < 1.0);
        return 3 * chances().filter(|&other| other <= chance + CLEARLY_SAFER).count() <= chances().count();
    }
    if safe.is_empty() || 3 * safe.len() > covered || (reason == "wrong-flag" && safe.len() > 1) {
        return false;
    }
    let Some(Best::Safe(easiest)) = outlook.best(game.middle(), |_| true) else { return false };
    let (numbers, is_reduced) = (&easiest.proof.numbers, !easiest.mines.is_empty());
    let is_of_level = match level {
        Level::Easy => !is_reduced,
        Level::Medium => true,
        Level::Hard => is_reduced,
    };
    match (reason, easiest.pattern) {
        ("rules", Pattern::OneNumber) => {
            numbers.len() == 2 && numbers.iter().all(|&cell| position.numbers[cell] == Some(1))
        }
        ("one-number", Pattern::OneNumber) => easiest.mines.len() > 1 && safe.len() <= 4,
        ("1-1", Pattern::OneOne) | ("1-2", Pattern::OneTwo) => is_of_level,
        ("1-2-1", Pattern::OneTwoOne) => is_of_level || level == Level::Hard,
        ("1-2-2-1", Pattern::OneOne | Pattern::OneTwo) => {
            row_of_four(&position, easiest.cell).is_some_and(|row| level > Level::Easy || row.danger.len() == 2)
        }
        ("chain", Pattern::Chain) => numbers.len() <= 3 + 2 * level as usize,
        ("mine-count", Pattern::MineCount) => easiest.proof.is_minimal && covered - game.mines <= 8,
        ("wrong-flag", Pattern::OneOne | Pattern::OneTwo | Pattern::OneTwoOne) => {
            let Ok(known) = Knowledge::of(&position) else { return false };
            let flags: Vec<usize> = known.cells_that_are(Fact::Mine).chain(safe).collect();
            flags.len() > 3 && flags.into_iter().all(|cell| game.play(&Move::at(Move::Flag, grid, cell)).is_ok())
        }
        _ => false,
    }
}
