//! Reads a drawn maze.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::board::{Board, SIGNS, Tile};
use super::world::Crawler;
use crate::console::{Direction, FormatError, Grid};
use crate::games::snake::rules::Cell;
use crate::text::{Text, quoted};

const WIDTHS: RangeInclusive<usize> = 3..=26;
const HEIGHTS: RangeInclusive<usize> = 3..=15;
const MOST_RIVALS: usize = 4;

/// The signs of a head and of its body. Both lie on bare floor.
const SNAKE: [char; 2] = ['@', 'o'];
const RIVAL: [char; 2] = ['r', 's'];

/// A maze before its first step.
pub struct Layout {
    pub board: Board,
    pub snake: Crawler,
    pub rivals: Vec<Crawler>,
}

fn fault_at(cell: Cell, cause: Text) -> FormatError {
    FormatError::at(cell.y as usize + 1, cause)
}

fn read_grid(rows: &[&str]) -> Result<Grid, FormatError> {
    if !HEIGHTS.contains(&rows.len()) {
        let cause = text!("snake-layout-rows", least = *HEIGHTS.start(), most = *HEIGHTS.end(), rows = rows.len());
        return Err(FormatError::at(rows.len().clamp(1, HEIGHTS.end() + 1), cause));
    }
    let width = rows[0].chars().count();
    if !WIDTHS.contains(&width) {
        let cause = text!("snake-layout-width", least = *WIDTHS.start(), most = *WIDTHS.end(), cells = width);
        return Err(FormatError::at(1, cause));
    }
    for (number, row) in (1..).zip(rows) {
        let cells = row.chars().count();
        if cells != width {
            return Err(FormatError::at(number, text!("snake-layout-ragged", cells, width)));
        }
    }
    Ok(Grid { width, height: rows.len() })
}

fn read_tile(sign: char) -> Result<Tile, Text> {
    if SNAKE.contains(&sign) || RIVAL.contains(&sign) {
        return Ok(Tile::Floor);
    }
    SIGNS.iter().find(|&&(known, _)| known == sign).map(|&(_, tile)| tile).ok_or_else(|| {
        let known: String = SIGNS.iter().map(|&(known, _)| known).chain(SNAKE).chain(RIVAL).collect();
        text!("snake-layout-bad-sign", given = quoted(&sign.to_string()), known)
    })
}

/// Follows a body from its head, and rubs it out of `signs`.
fn trace(board: &Board, signs: &mut [char], head: Cell, piece: char) -> Result<Crawler, FormatError> {
    let (mut body, mut end, mut heading) = (VecDeque::from([head]), head, None);
    loop {
        let mut ways = Direction::ALL.into_iter().filter(|&way| signs[board.index(board.beside(end, way))] == piece);
        let Some(way) = ways.next() else { break };
        if ways.next().is_some() {
            return Err(fault_at(end, text!("snake-layout-forked-body", column = end.x as usize + 1)));
        }
        heading.get_or_insert(way.opposite());
        end = board.beside(end, way);
        signs[board.index(end)] = '.';
        body.push_back(end);
    }
    let no_body = || text!("snake-layout-no-body", column = head.x as usize + 1, sign = quoted(&piece.to_string()));
    heading.map(|heading| Crawler::new(body, heading)).ok_or_else(|| fault_at(head, no_body()))
}

fn check_tiles(board: &Board) -> Result<(), FormatError> {
    for (cell, tile) in board.cells() {
        if let Tile::Portal(number) = tile
            && let ends @ (1 | 3..) = board.holding(tile).count()
        {
            return Err(fault_at(cell, text!("snake-layout-lone-portal", number = u32::from(number), ends)));
        }
    }
    let has_goal = board.tiles.iter().any(|tile| matches!(tile, Tile::Apple | Tile::Exit));
    if has_goal { Ok(()) } else { Err(FormatError::new(text!("snake-layout-no-goal"))) }
}

impl Layout {
    /// An error's line is its row, from 1.
    pub fn read(rows: &[&str]) -> Result<Self, FormatError> {
        let mut board = Board { grid: read_grid(rows)?, tiles: Vec::new() };
        let mut signs: Vec<char> =
            rows.iter().flat_map(|row| row.chars()).map(|sign| sign.to_ascii_lowercase()).collect();
        for (index, &sign) in signs.iter().enumerate() {
            let tile = read_tile(sign).map_err(|cause| fault_at(board.cell(index), cause))?;
            board.tiles.push(tile);
        }
        let (mut snake, mut rivals) = (None, Vec::new());
        for (index, (cell, _)) in board.cells().enumerate() {
            if signs[index] == SNAKE[0] {
                if snake.is_some() {
                    return Err(fault_at(cell, text!("snake-layout-second-head")));
                }
                snake = Some(trace(&board, &mut signs, cell, SNAKE[1])?);
            } else if signs[index] == RIVAL[0] {
                if rivals.len() == MOST_RIVALS {
                    return Err(fault_at(cell, text!("snake-layout-many-rivals", most = MOST_RIVALS)));
                }
                rivals.push(trace(&board, &mut signs, cell, RIVAL[1])?);
            }
        }
        let snake = snake.ok_or_else(|| FormatError::new(text!("snake-layout-no-head")))?;
        if let Some(stray) = signs.iter().position(|sign| [SNAKE[1], RIVAL[1]].contains(sign)) {
            let cell = board.cell(stray);
            return Err(fault_at(cell, text!("snake-layout-stray-body", column = cell.x as usize + 1)));
        }
        check_tiles(&board)?;
        Ok(Self { board, snake, rivals })
    }
}

/// As the option spells it, with its rows joined by `/`.
impl FromStr for Layout {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::read(&text.split('/').collect::<Vec<_>>()).map_err(|error| match error.line {
            Some(row) => text!("snake-layout-in-row", row, cause = error.cause).into(),
            None => error.cause,
        })
    }
}
