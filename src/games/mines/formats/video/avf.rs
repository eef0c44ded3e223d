//! AVF, Minesweeper Arbiter's replays.

use super::bytes::Bytes;
use super::{Act, Fault, Video, lay};
use crate::console::Button::{Left, Middle, Right};
use crate::console::facts;
use crate::games::mines::rules::Grid;
use crate::text::decode;

/// Between the mines and the bracket lies a checksum of a few dozen bytes.
const LONGEST_GAP: usize = 200;
const MARKS_ON: u8 = 17;

/// The board's size and its number of mines.
fn level(bytes: &mut Bytes) -> Result<(Grid, u32), Fault> {
    let [.., level] = bytes.array::<6>()?;
    let (width, height, mines) = match level {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (usize::from(bytes.byte()?) + 1, usize::from(bytes.byte()?) + 1, bytes.number(2)?),
        _ => return Err(Fault::UnknownLevel(level)),
    };
    Ok((Grid { width, height }, mines))
}

/// Passes `[0|`, and gives the setting for question marks that stands before it.
fn enter_bracket(bytes: &mut Bytes) -> Result<u8, Fault> {
    let is_start = |window: &[u8]| matches!(window, [MARKS_ON | 127, _, b'[', b'0'..=b'3', b'|']);
    bytes.take(bytes.0.windows(5).take(LONGEST_GAP).position(is_start).ok_or(Fault::NoSummary)?)?;
    bytes.array::<5>().map(|[marks, ..]| marks)
}

/// There is no magic number.
pub fn is_avf(bytes: &[u8]) -> bool {
    let mut bytes = Bytes(bytes);
    level(&mut bytes).is_ok_and(|(_, mines)| bytes.places(mines, 1).is_ok()) && enter_bracket(&mut bytes).is_ok()
}

pub fn parse(bytes: &[u8]) -> Result<Video, Fault> {
    let mut bytes = Bytes(bytes);
    let (grid, mines) = level(&mut bytes)?;
    let mut video = Video::new(lay(grid, bytes.places(mines, 1)?.map(|(row, column)| (column, row)))?);
    video.has_marks = enter_bracket(&mut bytes)? == MARKS_ON;
    let summary = decode(bytes.until(b"]")?);
    if let Some(date) = summary.split('|').find_map(date) {
        video.facts.set(facts::DATE, date);
    }

    // More checksum follows. The first event is known by its second, which is counted from 1.
    bytes.take(bytes.0.windows(3).position(|event| event[2] == 1 && event[1] <= 1).ok_or(Fault::NoEvents)?)?;
    loop {
        let [kind, x_high, second_low, x_low, hundredths, y_high, second_high, y_low] = bytes.array()?;
        let Some(second) = u16::from_be_bytes([second_high, second_low]).checked_sub(1) else { break };
        let act = match kind {
            1 => Act::Move,
            3 => Act::Press(Left),
            5 | 21 => Act::Release(Left),
            9 => Act::Press(Right),
            11 => Act::PressShifted,
            17 | 145 => Act::Release(Right),
            33 => Act::Press(Middle),
            65 | 193 => Act::Release(Middle),
            _ => return Err(Fault::UnknownEvent(kind)),
        };
        let [x, y] = [[x_high, x_low], [y_high, y_low]].map(|pair| i16::from_be_bytes(pair).into());
        video.add(1000 * i64::from(second) + 10 * i64::from(hundredths), act, x, y)?;
    }
    // The file ends with a line for the player and one for the program.
    let mut lines = bytes.0.rsplit(|&byte| byte == b'\r').skip_while(|line| !line.starts_with(b"Minesweeper Arbiter"));
    if let Some(name) = lines.nth(1).filter(|name| name.len() < 200) {
        video.note(facts::PLAYER, name);
    }
    video.note(facts::PROGRAM, b"Minesweeper Arbiter");
    Ok(video)
}

/// From `17.4.2018.19:45:57:5503`.
fn date(field: &str) -> Option<jiff::civil::Date> {
    let [day, month, year, _] = field.split('.').collect::<Vec<_>>()[..] else { return None };
    jiff::civil::Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
}
