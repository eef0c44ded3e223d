//! The Minesweeper community's files. `docs/formats.md` describes each format.

pub mod mbf;
pub mod position;
pub mod rows;
pub mod video;

use super::rules::{Grid, Layout, MAX_HEIGHT, MAX_WIDTH, Mines, Move, Position};
use crate::console::{Format, FormatError, Formats, Imported, Options, Replay};
use crate::text;
use video::shoot::shoot;
use video::{Video, evf, rawvf};

/// The largest file that any of these readers takes.
pub const SIZE_LIMIT: usize = 16 << 20;

pub const FORMATS: Formats<Mines> = Formats {
    formats: &[
        Format { name: "mbf", extensions: &["mbf"] },
        Format { name: "mine", extensions: &["mine"] },
        Format { name: "evf", extensions: &["evf"] },
        Format { name: "rawvf", extensions: &["rawvf"] },
    ],
    import,
    export,
};

/// What a file holds.
pub enum Content<'a> {
    Layout(Layout),
    Layouts(rows::Layouts<'a>),
    Position(Position),
    Video(Video),
}

/// Reads a file of any of the formats, or gives `None` if it does not look like one.
pub fn read(bytes: &[u8]) -> Option<Result<Content<'_>, FormatError>> {
    if let Some(video) = (!mbf::is_whole(bytes)).then(|| video::read_binary(bytes)).flatten() {
        return Some(video.map(Content::Video));
    } else if mbf::is_binary(bytes) {
        return Some(mbf::parse(bytes).map(Content::Layout));
    }
    let text = text::decode(bytes);
    if rawvf::is_rawvf(&text) {
        Some(rawvf::parse(&text).map(Content::Video))
    } else if position::is_position(&text) {
        Some(position::parse(&text).map(Content::Position))
    } else if mbf::is_hex(&text) {
        Some(mbf::parse_hex(&text).map(Content::Layout))
    } else {
        rows::is_rows(&text).then(|| rows::parse(text).map(Content::Layouts))
    }
}

fn import(bytes: &[u8], index: usize) -> Option<Result<Imported<Move>, FormatError>> {
    Some(read(bytes)?.and_then(|content| {
        let warning = if let Content::Layouts(layouts) = &content { layouts.doubt() } else { None };
        let (count, layout) = match content {
            Content::Layout(layout) => (1, Some(layout).filter(|_| index == 1)),
            Content::Layouts(layouts) => match index.checked_sub(1).and_then(|skipped| layouts.iter().nth(skipped)) {
                None => (layouts.iter().count(), None),
                found => (index, found),
            },
            Content::Video(video) if index == 1 => return video::play(&video),
            Content::Video(_) => return Err(FormatError::no_such("game", index, 1)),
            Content::Position(_) => {
                return Err(FormatError::new(text!("mines-error-position-only")));
            }
        };
        let game = game_of(&layout.ok_or_else(|| FormatError::no_such("layout", index, count))?)?;
        Ok(Imported { warning, ..game })
    }))
}

fn game_of(layout: &Layout) -> Result<Imported<Move>, FormatError> {
    let (grid, mines) = (layout.grid, layout.mine_count());
    check_playable(grid).map_err(FormatError::new)?;
    if mines == grid.cells() {
        return Err(FormatError::new(text!("mines-error-all-mines")));
    }
    let options = Options::default().with("width", grid.width).with("height", grid.height).with("mines", mines);
    Ok(Imported::new(options, vec![Move::Lay(layout.to_string())]))
}

fn export(format: &str, replay: &Replay<Mines>) -> Result<Vec<u8>, FormatError> {
    let game = replay.end();
    let layout = || game.layout().ok_or_else(|| FormatError::new(text!("mines-error-no-layout")));
    match format {
        "mbf" => Ok(mbf::write(layout()?)),
        "mine" => Ok(position::write(&game).into_bytes()),
        "evf" => evf::write(&shoot(replay, layout()?)?),
        "rawvf" => Ok(rawvf::write(&shoot(replay, layout()?)?).into_bytes()),
        _ => Err(FormatError::new(text!("mines-error-no-format", format = text::quoted(format)))),
    }
}

fn check_playable(Grid { width, height }: Grid) -> Result<(), String> {
    if (1..=MAX_WIDTH).contains(&width) && (1..=MAX_HEIGHT).contains(&height) {
        return Ok(());
    }
    Err(text!("mines-error-board-size", width, height, max_width = MAX_WIDTH, max_height = MAX_HEIGHT).into())
}

/// The lines that hold anything but a `#` comment, each with its number and without its blanks.
fn lines(text: &str) -> impl Iterator<Item = (usize, String)> {
    let lines = text::numbered_lines(text).map(|(number, line)| (number, without_blanks(line)));
    lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// Stops once it has enough letters outside ASCII to refuse and quote the line: a bad byte takes three as text.
fn without_blanks(line: &str) -> String {
    let mut foreign = 0;
    let is_needed = |letter: &char| {
        foreign += usize::from(!letter.is_ascii());
        foreign <= 64
    };
    line.chars().filter(|letter| !letter.is_whitespace()).take_while(is_needed).collect()
}
