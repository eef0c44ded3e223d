//! RMV, Viennasweeper's replays, in versions 1 and 2.

use super::bytes::Bytes;
use super::{Act, Fault, Video, lay};
use crate::console::facts;
use crate::games::mines::rules::Grid;

const MAGIC: &[u8] = b"*rmv";
/// Version 1 counts pixels from the window's corner.
const OLD_CORNER: (i32, i32) = (12, 56);
const WON: u8 = 16;

pub fn is_rmv(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub fn parse(bytes: &[u8]) -> Result<Video, Fault> {
    let mut bytes = Bytes(bytes);
    bytes.take(MAGIC.len())?;
    let is_old = match bytes.number(2)? {
        1 => true,
        2 => false,
        version => return Err(Fault::RmvVersion(version)),
    };
    bytes.take(if is_old { 4 } else { 6 })?;
    // The header gives each section's length. Version 1 starts with a result, and version 2 ends with extensions.
    let lengths = (0..6).map(|_| bytes.number(2)).collect::<Result<Vec<_>, _>>()?;
    bytes.take(6)?;
    let sections = lengths.into_iter().map(|length| bytes.take(length as usize).map(Bytes));
    let mut sections = sections.collect::<Result<Vec<_>, _>>()?;
    let [program, player, board, flags, properties, ..] = &mut sections[usize::from(is_old)..] else {
        return Err(Fault::NoSection);
    };

    let laid = board.number(4)?;
    let (grid, mines) = (Grid { width: board.byte()?.into(), height: board.byte()?.into() }, board.number(2)?);
    let mut video = Video::new(lay(grid, board.places(mines, 0)?)?);
    video.note_time(laid.into());
    video.note(facts::PROGRAM, program.0.split(|&byte| byte == b'-').next().unwrap_or_default());
    if player.number(2)? > 0 {
        video.note(facts::PLAYER, player.counted(1)?);
    }
    let [marks, _, mode, _] = properties.array()?;
    video.has_marks = marks == 1;
    video.set_mode(mode.into())?;
    if !is_old {
        properties.array().and_then(|[_, _, cell]| video.set_cell(cell.into()))?;
    }
    let count = if flags.0.is_empty() { 0 } else { flags.number(2)? };
    for (x, y) in flags.places(count, 0)? {
        let [x, y] = [x, y].map(|index| index as i32 * video.cell + video.cell / 2);
        video.add(0, Act::Flag, x, y)?;
    }
    read_events(bytes, is_old, &mut video).map(|()| video)
}

fn read_events(mut bytes: Bytes, is_old: bool, video: &mut Video) -> Result<(), Fault> {
    let (left, top) = if is_old { OLD_CORNER } else { (0, 0) };
    let (mut time, mut x, mut y) = (0, 0, 0);
    loop {
        match bytes.byte()? {
            0 if is_old => _ = bytes.take(4)?,
            kind @ 1..=7 => {
                (time, x, y) = (i64::from(bytes.number(4)? >> 8), bytes.signed()? - left, bytes.signed()? - top);
                video.add(time, Act::numbered(kind)?, x, y)?;
            }
            // A short move, with four signed bits for each direction.
            28 if !is_old => {
                let (later, step) = (bytes.byte()?, bytes.byte()?.cast_signed());
                (time, x, y) = (time + i64::from(later), x + i32::from(step >> 4), y + i32::from(step << 4 >> 4));
                video.add(time, Act::Move, x, y)?;
            }
            // What a cell shows, which follows from the clicks.
            9..=14 | 18..=27 => _ = bytes.take(2)?,
            ending @ 15..=17 => {
                video.claims_win = ending == WON;
                return Ok(());
            }
            kind => return Err(Fault::UnknownEvent(kind)),
        }
    }
}
