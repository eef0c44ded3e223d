//! EVF, Metasweeper's replays. Versions 0 to 4 are read, and version 3 is written.

use super::bytes::Bytes;
use super::shoot::Shot;
use super::{Act, Fault, Video, lay};
use crate::console::{Button, FormatError, facts};
use crate::games::mines::rules::Grid;

const NEWEST: u8 = 4;
const WRITTEN: u8 = 3;
const NO_CHECKSUM: u8 = 0xff;

// Bits of the summary. Those for "official" and "fair" are never set: a tape can be written by anyone.
const COMPLETED: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const TRANSCODED: u8 = 0x08;
const RESERVED: u8 = 0x07;
// A bit of the settings.
const NO_QUESTION_MARKS: u8 = 0x80;

struct Head {
    version: u8,
    summary: u8,
    grid: Grid,
    mines: usize,
    cell: u8,
}

fn head(bytes: &mut Bytes) -> Result<Head, Fault> {
    let [version, summary] = bytes.array()?;
    bytes.take(usize::from(version >= 3))?;
    let [height, width] = bytes.array()?.map(usize::from);
    Ok(Head { version, summary, grid: Grid { width, height }, mines: bytes.number(2)? as usize, cell: bytes.byte()? })
}

/// There is no magic number. A few versions to come are known too, so that they can be refused by name.
pub fn is_evf(bytes: &[u8]) -> bool {
    head(&mut Bytes(bytes)).is_ok_and(|Head { version, summary, grid, mines, cell }| {
        version < 8 && summary & RESERVED == 0 && mines < grid.cells() && cell >= 5
    })
}

pub fn parse(bytes: &[u8]) -> Result<Video, Fault> {
    let mut bytes = Bytes(bytes);
    let Head { version, summary, grid, mines, cell } = head(&mut bytes)?;
    if version > NEWEST {
        return Err(Fault::EvfVersion { version, newest: NEWEST });
    }
    let mode = bytes.number(2)?;
    let (program, player, microseconds) =
        if version == NEWEST { new_texts(&mut bytes, summary) } else { old_texts(&mut bytes, version) }?;
    let bitmap = bytes.take(grid.cells().div_ceil(8))?;
    let places = (0..grid.cells()).filter(|cell| bitmap[cell / 8] << (cell % 8) >= 0x80).map(|cell| grid.place(cell));
    let mut video = Video { claims_win: summary & COMPLETED != 0, ..Video::new(lay(grid, places)?) };
    if video.layout.mine_count() != mines {
        return Err(Fault::MineCount { promised: mines, found: video.layout.mine_count() });
    }
    video.set_mode(mode)?;
    video.set_cell(cell.into())?;
    video.note(facts::PROGRAM, program);
    video.note(facts::PLAYER, player);
    video.note_time(microseconds / 1_000_000);
    if version == NEWEST { new_events(bytes, &mut video) } else { old_events(bytes, &mut video) }.map(|()| video)
}

/// The program, the player and the start.
type Texts<'a> = (&'a [u8], &'a [u8], i64);

fn old_texts<'a>(bytes: &mut Bytes<'a>, version: u8) -> Result<Texts<'a>, Fault> {
    bytes.take(5)?;
    let texts = (0..if version < 2 { 7 } else { 8 }).map(|_| bytes.until(b"\0")).collect::<Result<Vec<_>, _>>()?;
    // Only Metasweeper's own start is in microseconds, and has this many digits.
    let start = str::from_utf8(texts[4]).ok().filter(|start| start.len() == 16).and_then(|start| start.parse().ok());
    Ok((texts[0], texts[1], start.unwrap_or(0)))
}

fn new_texts<'a>(bytes: &mut Bytes<'a>, summary: u8) -> Result<Texts<'a>, Fault> {
    bytes.take(8)?;
    let (start, _) = (i64::from_be_bytes(bytes.array()?), bytes.take(8)?);
    let count = if summary & TRANSCODED == 0 { 4 } else { 6 };
    let texts = (0..count).map(|_| bytes.until(b"\0")).collect::<Result<Vec<_>, _>>()?;
    bytes.counted(2)?;
    Ok((texts[0], texts[count - 3], start))
}

fn old_events(mut bytes: Bytes, video: &mut Video) -> Result<(), Fault> {
    loop {
        match bytes.byte()? {
            0 | NO_CHECKSUM => return Ok(()),
            kind => video.add(bytes.number(3)?.into(), Act::numbered(kind)?, bytes.signed()?, bytes.signed()?)?,
        }
    }
}

/// Each time and place is a step from the one before.
fn new_events(mut bytes: Bytes, video: &mut Video) -> Result<(), Fault> {
    for _ in 0..bytes.number(2)? {
        bytes.until(b"\0")?;
    }
    let (mut time, mut x, mut y) = (0, 0_i32, 0_i32);
    loop {
        let kind = bytes.byte()?;
        if kind == 0 {
            return Ok(());
        }
        time += i64::from(bytes.number(if kind == 255 { 2 } else { 1 })?);
        match kind {
            ..=80 => {
                (x, y) = (x.saturating_add(bytes.signed()?), y.saturating_add(bytes.signed()?));
                video.add(time, Act::numbered(kind)?, x, y)?;
            }
            // The rest tell of an ending, a pause, what a cell shows, or a figure that is a number or a text.
            81..=99 | 255 => {}
            100..=199 => _ = bytes.take(2)?,
            200 => _ = bytes.take(10)?,
            201 => _ = (bytes.take(2)?, bytes.until(b"\0")?),
            _ => return Err(Fault::UnknownEvent(kind)),
        }
    }
}

pub fn write(Shot { video, mode, duration }: &Shot) -> Result<Vec<u8>, FormatError> {
    let (layout, grid) = (&video.layout, video.layout.grid);
    let completed = if video.claims_win { COMPLETED } else { 0 };
    let no_flags = if video.events.iter().any(|event| event.act == Act::Press(Button::Right)) { 0 } else { NO_FLAGS };
    let mut bytes = vec![WRITTEN, completed | no_flags, NO_QUESTION_MARKS, grid.height as u8, grid.width as u8];
    bytes.extend((layout.mine_count() as u16).to_be_bytes());
    bytes.push(video.cell as u8);
    bytes.extend((*mode as u16).to_be_bytes());
    bytes.extend((layout.measures().bbbv as u16).to_be_bytes());
    bytes.extend(three_bytes(*duration)?);

    // Program, player, contest, player's mark, start and end in microseconds, country, device.
    let [program, player] = [facts::PROGRAM, facts::PLAYER].map(|fact| video.facts.get(fact).unwrap_or_default());
    for text in [program, player, "", "", "0", &(1000 * i64::from(*duration)).to_string(), "", ""] {
        bytes.extend(text.bytes().chain([0]));
    }
    let bits =
        |cells: &[bool]| cells.iter().enumerate().map(|(index, &mine)| u8::from(mine) << (7 - index)).sum::<u8>();
    bytes.extend(layout.mines.chunks(8).map(bits));
    for event in &video.events {
        bytes.push(event.act.place() as u8 + 1);
        bytes.extend(three_bytes(event.milliseconds)?);
        bytes.extend([event.x, event.y].into_iter().flat_map(|pixels| (pixels as u16).to_be_bytes()));
    }
    bytes.push(NO_CHECKSUM);
    Ok(bytes)
}

fn three_bytes(milliseconds: i32) -> Result<[u8; 3], FormatError> {
    match milliseconds.to_be_bytes() {
        [0, high, middle, low] => Ok([high, middle, low]),
        _ => Err(FormatError::new(text!("mines-evf-too-long"))),
    }
}
