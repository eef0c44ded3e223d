//! The board in words, for a screen reader. Rows and columns are the board's own, however it is turned.

use super::rules::{Grid, Mines, Move, Tile};
use super::signs::{Sign, letter};
use super::view::Board;
use super::{MOST_WITHOUT_FLOOD, MinesView, Ripple};
use crate::console::{Description, Marks, Over, Part, Rules, Scene, Status};
use crate::text::{Text, fine_time};

/// What was done last.
#[derive(Clone, Copy)]
pub enum Latest {
    /// The view's ripple has the cells.
    Opened,
    Flagged(usize),
    /// Between explore and flag.
    Switched,
}

fn place(grid: Grid, cell: usize) -> Text {
    let (x, y) = grid.place(cell);
    text!("mines-spoken-place", row = y + 1, column = x + 1)
}

/// What a cell shows. A game that has ended shows its mines, but a study does not.
fn content(game: &Mines, cell: usize, over: Over) -> Text {
    let shown = game.layout().filter(|_| over == Over::Game && game.status().has_ended());
    let kind = match (game.tiles()[cell], shown.map(|layout| layout.mines[cell])) {
        (Tile::Number(0), _) => "blank",
        (Tile::Number(number), _) => return u32::from(number).into(),
        (Tile::Exploded, _) => "exploded",
        (Tile::Flagged, Some(false)) => "wrong",
        (Tile::Flagged, _) => "flag",
        (Tile::Covered, Some(true)) => "mine",
        (Tile::Covered, _) => "covered",
    };
    text!("mines-spoken-content", kind)
}

fn cell_in_words(game: &Mines, cell: usize, over: Over) -> Text {
    text!("mines-spoken-cell", place = place(game.grid, cell), content = content(game, cell, over))
}

/// Each mark with its cell, under the name that the coach's words have for it.
fn named_marks(game: &Mines, marks: &Marks) -> Vec<(Text, usize)> {
    let (name, mut named) = (|kind: &'static str| text!("mines-spoken-mark", kind), Vec::new());
    let signs: Vec<(Sign, usize)> = marks.lit.iter().filter_map(|&spot| Sign::at(spot, game.grid)).collect();
    for (shown, is_better) in marks.moves::<Move>() {
        // A better guess has only its ring, as in the picture.
        match shown.cell(game.grid) {
            Some(cell) if !is_better => named.push((name("played"), cell)),
            Some(cell) if signs.iter().all(|&(_, signed)| signed != cell) => named.push((name("tick"), cell)),
            _ => {}
        }
    }
    for (spots, open, covered) in [(&marks.lit, "lit", "dot"), (&marks.danger, "frame", "cross")] {
        for &cell in spots {
            if let Some(tile) = game.tiles().get(cell) {
                named.push((name(if tile.is_open() { open } else { covered }), cell));
            }
        }
    }
    for (sign, cell) in signs {
        let words = match sign {
            Sign::Ring => name("ring"),
            Sign::Mine => name("mine"),
            Sign::Needs(mines) => text!("mines-spoken-tag", mines),
            Sign::WouldBeMine(step) => text!("mines-spoken-would-be-mine", letter = letter(step)),
            Sign::WouldBeSafe(step) => text!("mines-spoken-would-be-safe", letter = letter(step)),
        };
        named.push((words, cell));
    }
    named
}

/// Cells of one kind that follow each other are counted.
fn row_in_words(game: &Mines, row: usize, over: Over) -> Text {
    let cells = row * game.grid.width..(row + 1) * game.grid.width;
    let contents: Vec<(bool, Text)> =
        cells.map(|cell| (matches!(game.tiles()[cell], Tile::Number(1..)), content(game, cell, over))).collect();
    let runs = contents.chunk_by(|(is_number, one), (_, next)| !is_number && one == next).map(|run| match run {
        [(_, content)] => content.clone(),
        _ => text!("mines-spoken-run", content = run[0].1.clone(), cells = run.len()),
    });
    text!("mines-spoken-row", row = row + 1, cells = Text::list(runs))
}

pub fn describe(scene: Scene<MinesView>, over: Over) -> Description {
    let (game, tiling) = (scene.game, Board::of(None, scene, over).tiling);
    let (Grid { width, height }, marks) = (game.grid, named_marks(game, scene.marks));
    let mut names: Vec<Text> = (0..game.grid.cells()).map(|cell| cell_in_words(game, cell, over)).collect();
    let mut sentences = Vec::new();
    for (mark, cell) in marks {
        names[cell] = Text::list([names[cell].clone(), mark.clone()]);
        sentences.push(text!("mines-spoken-marked", mark, cell = cell_in_words(game, cell, over)));
    }
    let (mines, flags, cells) = (game.mines, game.flag_count(), game.remain());
    sentences.push(text!("mines-spoken-board", rows = height, columns = width, mines, flags, cells));
    sentences.extend((0..height).map(|row| row_in_words(game, row, over)));
    let mut parts = names.into_iter().enumerate().map(|(cell, name)| Part { name, area: tiling.area(cell) });
    let rows = (0..height).map(|_| parts.by_ref().take(width).collect()).collect();
    Description { whole: paired(&sentences), rows }
}

/// Joined by halves, since thousands of marks one after another would nest too deeply.
fn paired(sentences: &[Text]) -> Text {
    if sentences.len() <= 2 {
        return Text::sentences(sentences.iter().cloned());
    }
    let (first, second) = sentences.split_at(sentences.len() / 2);
    Text::sentences([paired(first), paired(second)])
}

fn opening_in_words(view: &MinesView, game: &Mines, Ripple { from, cells, .. }: &Ripple) -> Text {
    let (place, left) = (place(game.grid, *from), game.remain());
    if cells.is_empty() {
        return text!("mines-spoken-idle", place, click = view.clicks.iter().sum::<u32>());
    }
    if cells.len() > MOST_WITHOUT_FLOOD {
        return text!("mines-spoken-flood", place, cells = cells.len(), left);
    }
    let cells = Text::list(cells.iter().map(|&cell| cell_in_words(game, cell, Over::Game)));
    text!("mines-spoken-opened", cells, left)
}

pub fn news(view: &MinesView, Scene { game, clock, .. }: Scene<MinesView>) -> Text {
    let latest = match (view.latest, &view.ripple) {
        (Some(Latest::Opened), Some(ripple)) => opening_in_words(view, game, ripple),
        (Some(Latest::Flagged(cell)), _) => {
            let left = game.mines as i64 - game.flag_count() as i64;
            text!("mines-spoken-flagged", cell = cell_in_words(game, cell, Over::Game), left)
        }
        (Some(Latest::Switched), _) if view.is_flagging => text!("mines-spoken-flagging"),
        (Some(Latest::Switched), _) => text!("mines-spoken-exploring"),
        _ => Text::default(),
    };
    let state = match (game.status(), view.marked_start(game)) {
        (Status::Won, _) => text!("mines-spoken-won", time = fine_time(clock.played())),
        (Status::Lost, _) => text!("mines-spoken-lost"),
        (_, Some(start)) => text!("mines-spoken-star", place = place(game.grid, start)),
        _ => Text::default(),
    };
    Text::sentences([latest, state])
}
