//! MBF: width, height, a two-byte mine count, then a column and a row for each mine; as bytes or as hex text.

use super::SIZE_LIMIT;
use crate::console::FormatError;
use crate::games::mines::rules::{Grid, Layout};
use crate::text::{numbered_lines, quoted};

const HEADER_BYTES: usize = 4;

/// The board, the mine count, and the bytes that follow them.
fn header(bytes: &[u8]) -> Option<(Grid, usize, &[u8])> {
    let (&[width, height, high, low], rest) = bytes.split_first_chunk::<HEADER_BYTES>()?;
    Some((Grid { width: width.into(), height: height.into() }, u16::from_be_bytes([high, low]).into(), rest))
}

/// Whether it is exactly as long as its header says.
pub fn is_whole(bytes: &[u8]) -> bool {
    header(bytes).is_some_and(|(_, mines, places)| places.len() == 2 * mines)
}

/// MBF has no magic number. It is known by a length that fits its header or, so that a damaged file is told what is
/// wrong with it, by a playable size and mines that all lie on the board.
pub fn is_binary(bytes: &[u8]) -> bool {
    header(bytes).is_some_and(|(grid, mines, places)| {
        let on_board = |place: &[u8]| grid.cell(place[0].into(), place[1].into()).is_some();
        let plausible = || super::check_playable(grid).is_ok() && places.chunks_exact(2).all(on_board);
        grid.cells() > 0 && mines <= grid.cells() && (places.len() == 2 * mines || plausible())
    })
}

/// Whether the text starts with hex that is an MBF. Being hex is not enough: so is a Reversi game such as `f5d6c3`.
pub fn is_hex(text: &str) -> bool {
    let bytes: Vec<u8> = hex_bytes(text).map_while(Result::ok).collect();
    is_binary(&bytes) || bytes.get(..HEADER_BYTES).is_some_and(is_binary)
}

pub fn parse(bytes: &[u8]) -> Result<Layout, FormatError> {
    let (grid, mines, places) = header(bytes).ok_or_else(|| FormatError::new(text!("mines-mbf-no-header")))?;
    let Grid { width, height } = grid;
    if grid.cells() == 0 {
        return Err(FormatError::new(text!("mines-mbf-no-cells", width, height)));
    }
    if places.len() != 2 * mines {
        let due = HEADER_BYTES + 2 * mines;
        return Err(FormatError::new(text!("mines-mbf-length", mines, due, bytes = bytes.len())));
    }
    let mut layout = Layout { grid, mines: vec![false; grid.cells()] };
    for (number, place) in (1..).zip(places.chunks_exact(2)) {
        let (x, y) = (place[0], place[1]);
        let off_board = || text!("mines-mbf-mine-off-board", number, x, y, width, height);
        let cell = grid.cell(x.into(), y.into()).ok_or_else(|| FormatError::new(off_board()))?;
        if std::mem::replace(&mut layout.mines[cell], true) {
            return Err(FormatError::new(text!("mines-mbf-mine-twice", number, x, y)));
        }
    }
    Ok(layout)
}

pub fn parse_hex(text: &str) -> Result<Layout, FormatError> {
    FormatError::check_size(text.len(), SIZE_LIMIT)?;
    parse(&hex_bytes(text).collect::<Result<Vec<u8>, _>>()?)
}

/// Pairs of hex digits, run together or parted by blanks or commas, with or without `0x`.
fn hex_bytes(text: &str) -> impl Iterator<Item = Result<u8, FormatError>> {
    let lines = numbered_lines(text).filter(|(_, line)| !line.starts_with('#'));
    let words = lines.flat_map(|(number, line)| {
        line.split(|letter: char| letter.is_whitespace() || letter == ',').map(move |word| (number, word))
    });
    words.flat_map(|(line, word)| {
        let digits = word.strip_prefix("0x").or_else(|| word.strip_prefix("0X")).unwrap_or(word);
        digits.as_bytes().chunks(2).map(move |pair| {
            let digit = |index: usize| char::from(*pair.get(index)?).to_digit(16);
            let byte = digit(0).zip(digit(1)).map(|(high, low)| (16 * high + low) as u8);
            byte.ok_or_else(|| FormatError::at(line, text!("mines-mbf-not-hex", given = quoted(word))))
        })
    })
}

/// The layout is at most 255 cells wide and high, as every playable one is.
pub fn write(layout: &Layout) -> Vec<u8> {
    let grid = layout.grid;
    let mut bytes = vec![grid.width as u8, grid.height as u8];
    bytes.extend((layout.mine_count() as u16).to_be_bytes());
    for (x, y) in (0..grid.cells()).filter(|&cell| layout.mines[cell]).map(|cell| grid.place(cell)) {
        bytes.extend([x as u8, y as u8]);
    }
    bytes
}
