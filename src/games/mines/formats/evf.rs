//! EVF 0.3, a replay as mouse events. Each move is written as a press and a release in the middle of its cell.

use crate::console::{FRAMES_PER_SECOND, FormatError, Replay, Rules, Status};
use crate::games::mines::rules::{Layout, Mines, Move};

const VERSION: u8 = 3;
const CELL_PIXELS: u8 = 16;
const NO_CHECKSUM: u8 = 0xff;

// Bits of the summary. Those for "official" and "fair" are never set: a tape can be written by anyone.
const COMPLETED: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
// A bit of the settings.
const NO_QUESTION_MARKS: u8 = 0x80;

enum Mode {
    Standard = 0,
    /// The board could have been known beforehand.
    Known = 1,
    FirstClickOpens = 4,
    NoGuess = 5,
}

/// The event of pressing each button. The next number is its release.
#[derive(Clone, Copy, PartialEq)]
enum Button {
    Left = 2,
    Right = 4,
    Middle = 6,
}

struct Click {
    frame: u32,
    button: Button,
    place: [usize; 2],
}

/// `game` is how `replay` ends, and `layout` its mines.
pub fn write(replay: &Replay<Mines>, game: &Mines, layout: &Layout) -> Result<Vec<u8>, FormatError> {
    let clicks = || replay.moves.iter().filter_map(|(frame, played)| Click::of(frame, &played));
    let first_open = clicks().find(|click| click.button == Button::Left);
    let (Some(first), Some(first_open), Some(last)) = (clicks().next(), first_open, clicks().next_back()) else {
        return Err(FormatError::new("no cell was opened, so there is nothing to replay"));
    };
    let duration = milliseconds(last.frame - first_open.frame);
    let completed = if game.status() == Status::Won { COMPLETED } else { 0 };
    let no_flags = if clicks().any(|click| click.button == Button::Right) { 0 } else { NO_FLAGS };

    let mut bytes =
        vec![VERSION, completed | no_flags, NO_QUESTION_MARKS, game.grid.height as u8, game.grid.width as u8];
    bytes.extend((game.mines as u16).to_be_bytes());
    bytes.push(CELL_PIXELS);
    bytes.extend((mode(replay) as u16).to_be_bytes());
    bytes.extend((layout.measures().bbbv as u16).to_be_bytes());
    bytes.extend(three_bytes(duration)?);

    // Program, player, contest, player's mark, start and end in microseconds, country, device.
    let program = concat!("beepcade ", env!("CARGO_PKG_VERSION"));
    for text in [program, "", "", "", "0", &(1000 * duration).to_string(), "", ""] {
        bytes.extend(text.bytes().chain([0]));
    }
    let bits =
        |cells: &[bool]| cells.iter().enumerate().map(|(index, &mine)| u8::from(mine) << (7 - index)).sum::<u8>();
    bytes.extend(layout.mines.chunks(8).map(bits));

    for click in clicks() {
        for event in [click.button as u8, click.button as u8 + 1] {
            bytes.push(event);
            bytes.extend(three_bytes(milliseconds(click.frame - first.frame))?);
            let middle = |index: usize| index as u16 * u16::from(CELL_PIXELS) + u16::from(CELL_PIXELS / 2);
            bytes.extend(click.place.into_iter().flat_map(|index| middle(index).to_be_bytes()));
        }
    }
    bytes.push(NO_CHECKSUM);
    Ok(bytes)
}

impl Click {
    fn of(frame: u32, played: &Move) -> Option<Self> {
        let (button, place) = match *played {
            Move::Open(x, y) => (Button::Left, [x, y]),
            Move::Flag(x, y) => (Button::Right, [x, y]),
            Move::Chord(x, y) => (Button::Middle, [x, y]),
            Move::Lay(_) => return None,
        };
        Some(Self { frame, button, place })
    }
}

fn mode(replay: &Replay<Mines>) -> Mode {
    if replay.start.no_guess {
        Mode::NoGuess
    } else if replay.moves.iter().any(|(_, played)| matches!(played, Move::Lay(_))) {
        Mode::Known
    } else if replay.start.opening {
        Mode::FirstClickOpens
    } else {
        Mode::Standard
    }
}

fn milliseconds(frames: u32) -> u64 {
    (u64::from(frames) * 1000 + u64::from(FRAMES_PER_SECOND / 2)) / u64::from(FRAMES_PER_SECOND)
}

fn three_bytes(milliseconds: u64) -> Result<[u8; 3], FormatError> {
    match milliseconds.to_be_bytes() {
        [0, 0, 0, 0, 0, high, middle, low] => Ok([high, middle, low]),
        _ => Err(FormatError::new("the game is longer than EVF's limit of 4 hours 39 minutes")),
    }
}
