//! MVF, Minesweeper Clone's replays. An event is the state of the three buttons, and from 0.97 on its bits are shuffled.

use std::ops::Range;

use super::bytes::Bytes;
use super::{Act, Fault, Video, lay};
use crate::console::{Arrange, Button, facts};
use crate::games::mines::rules::Grid;

const MAGIC: &[u8] = b"\x11Minesweeper Clone";
/// The last digit of the copyright's year tells the versions apart.
const YEAR_AT: usize = 27;
const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];
const CHEAT: u8 = 4;

/// The mouse at one moment.
struct Sample {
    milliseconds: i64,
    /// In the order of [`BUTTONS`].
    down: [bool; 3],
    x: i32,
    y: i32,
}

/// Before 0.97 there is no header: a file starts with one of the three levels' boards, and ends with a checksum.
pub fn is_mvf(bytes: &[u8]) -> bool {
    let is_level = matches!(bytes, [8, 8, 0, 10, ..] | [16, 16, 0, 40, ..] | [30, 16, 0, 99, ..]);
    bytes.starts_with(MAGIC) || is_level && parse_headless(bytes).is_ok_and(|video| !video.events.is_empty())
}

pub fn parse(bytes: &[u8]) -> Result<Video, Fault> {
    let mut video = match bytes.get(YEAR_AT) {
        _ if !bytes.starts_with(MAGIC) => parse_headless(bytes),
        Some(b'5' | b'8') => parse_shuffled(Bytes(bytes), true),
        Some(b'6' | b'7') => parse_shuffled(Bytes(bytes), false),
        _ => Err(Fault::CloneVersion),
    }?;
    video.note(facts::PROGRAM, &MAGIC[1..]);
    Ok(video)
}

fn board(bytes: &mut Bytes, first: usize) -> Result<Video, Fault> {
    let (grid, mines) = (Grid { width: bytes.byte()?.into(), height: bytes.byte()?.into() }, bytes.number(2)?);
    lay(grid, bytes.places(mines, first)?).map(Video::new)
}

/// Version 0.97, or else those of 2006 and 2007.
fn parse_shuffled(mut bytes: Bytes, is_097: bool) -> Result<Video, Fault> {
    bytes.take(if is_097 { 74 } else { 71 })?;
    let [month, day, year_high, year_low, _, _, _, _, mode, ..] = bytes.array::<12>()?;
    let bbbv = if is_097 { Some((bytes.number(2)?, bytes.number(2)?, bytes.take(6)?)) } else { None };
    let has_marks = bytes.byte()? != 0;
    let claims_win = bbbv.is_some_and(|(whole, solved, _)| whole == solved);
    let mut video = Video { has_marks, claims_win, is_cheat: mode == CHEAT, ..board(&mut bytes, 1)? };
    let date = jiff::civil::Date::new(i16::from_be_bytes([year_high, year_low]), month as i8, day as i8);
    if let Ok(date) = date {
        video.facts.set(facts::DATE, date);
    }
    video.note(facts::PLAYER, bytes.counted(1)?);

    let (order, count) = (bit_order(bytes.number(2)?, is_097), bytes.number(3)?);
    let sample = |event: &[u8]| {
        let bit = |place: usize| i32::from(event[order[place] / 8] >> (order[place] % 8) & 1);
        let field = |places: Range<usize>| places.rev().fold(0, |number, place| number << 1 | bit(place));
        let (milliseconds, x, y) = match is_097 {
            true => (1000 * field(28..38) + 10 * field(21..28), field(12..21), field(3..12)),
            false => (field(25..47), field(14..25) - 32, field(3..14) - 32),
        };
        Sample { milliseconds: milliseconds.into(), down: [2, 0, 1].map(|place| bit(place) == 1), x, y }
    };
    let width = order.len() / 8;
    follow(bytes.take(width * count as usize)?.chunks(width).map(sample), &mut video).map(|()| video)
}

/// Where each bit of an event lies. The key makes a digit for each place, and the places go in the order of their digits.
fn bit_order(key: u32, is_097: bool) -> Vec<usize> {
    let (first, second) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let (third, fourth) = ((first + 1000.0).sqrt(), (second + 1000.0).sqrt());
    let waves = [
        (third + 1000.0).cos(),
        second.sqrt().sin(),
        third.cos(),
        (first.sqrt() + 1000.0).sin(),
        fourth.cos(),
        fourth.sin(),
    ];
    let bytes = if is_097 { 5 } else { 6 };
    let spell =
        |wave: &f64| format!("{:08}", (wave.abs() * 1e8).round_ties_even() as u32).into_bytes().into_iter().take(8);
    let digits: Vec<u8> = waves[..bytes].iter().flat_map(spell).collect();
    let mut order: Vec<usize> = (0..digits.len()).collect();
    order.arrange_by_key(|&place| digits[place]);
    order
}

fn parse_headless(file: &[u8]) -> Result<Video, Fault> {
    const NAME: usize = 100;
    let mut bytes = Bytes(file);
    let mut video = board(&mut bytes, 0)?;
    video.has_marks = bytes.array().map(|[marks, _]| marks != 0)?;
    // The time and, from 0.76 on, the name stand before the checksum: ten digits, or from 0.8 on twenty between zeros.
    let (name, checksum) = match bytes.0.last_chunk::<22>() {
        Some([first, .., last]) if !first.is_ascii_digit() && !last.is_ascii_digit() => (NAME, 22),
        Some(end) if end[9..12] == *b"   " => (NAME, 10),
        _ => (0, 10),
    };
    let events = bytes.take(bytes.0.len().saturating_sub(3 + name + checksum))?;
    let end = 1000 * i64::from(bytes.number(2)?) + 10 * i64::from(bytes.byte()?);
    video.note(facts::PLAYER, bytes.take(name)?);
    let sample = |&[second, hundredths, buttons, x_high, x_low, y_high, y_low, _]: &[u8; 8]| Sample {
        milliseconds: 1000 * i64::from(second) + 10 * i64::from(hundredths),
        down: [1, 4, 2].map(|bit| buttons & bit != 0),
        x: i16::from_be_bytes([x_high, x_low]).into(),
        y: i16::from_be_bytes([y_high, y_low]).into(),
    };
    // Nothing counts the events: they go on for as long as their times rise towards the game's.
    let mut latest = 0;
    let is_event = |sample: &Sample| (std::mem::replace(&mut latest, sample.milliseconds)..=end).contains(&latest);
    let mut samples: Vec<Sample> = events.as_chunks().0.iter().map(sample).take_while(is_event).collect();
    // The release that ends the game is left out.
    samples.extend(samples.last().map(|last| Sample { milliseconds: end, down: [false; 3], ..*last }));
    follow(samples.into_iter(), &mut video).map(|()| video)
}

fn follow(samples: impl Iterator<Item = Sample>, video: &mut Video) -> Result<(), Fault> {
    let mut before = [false; 3];
    for Sample { milliseconds, down, x, y } in samples {
        let gone = |is_down: bool| (0..3).filter(move |&button| down[button] == is_down && before[button] != is_down);
        let presses = gone(true).map(|button| Act::Press(BUTTONS[button]));
        let releases = gone(false).map(|button| Act::Release(BUTTONS[button]));
        for act in presses.chain(releases).chain((down == before).then_some(Act::Move)) {
            video.add(milliseconds, act, x, y)?;
        }
        before = down;
    }
    Ok(())
}
