//! RAWVF, the replay as text: `Key: value` lines, the board, and an event a line.

use std::fmt::Write;

use super::shoot::{Mode, Shot};
use super::{Act, Fault, Video};
use crate::console::{FormatError, Options, facts};
use crate::games::mines::formats::{SIZE_LIMIT, check_playable};
use crate::games::mines::rules::{Grid, Layout};
use crate::text::{numbered_lines, quoted, whole_number};

const MOST_KEYS: usize = 200;
const FACTS: [(&str, &str); 3] = [("program", facts::PROGRAM), ("player", facts::PLAYER), ("timestamp", facts::DATE)];
/// Settings that change what a click does.
const TECHNIQUES: [&str; 3] = ["elmartechnique", "nonomouse", "superflag"];
/// The starts of events that follow from the clicks, or that scroll the window.
#[rustfmt::skip]
const REMARKS: [&str; 14] = [
    "number", "closed", "flag", "question", "pressed", "blast", "boom", "start", "lost", "nonstandard", "cell", "mine",
    "sx", "sy",
];

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    numbered_lines(text).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

fn key_and_value(line: &str) -> Option<(String, &str)> {
    line.split_once(':').filter(|(key, _)| key.len() < 64).map(|(key, value)| (key.trim().to_lowercase(), value.trim()))
}

pub fn is_rawvf(text: &str) -> bool {
    let mut keys = lines(text).take(MOST_KEYS).map_while(|(_, line)| key_and_value(line));
    keys.any(|(key, value)| key == "rawvf_version" || key == "width" || key == "board" && value.is_empty())
}

pub fn parse(text: &str) -> Result<Video, FormatError> {
    FormatError::check_size_of("RAWVF", text.len(), SIZE_LIMIT)?;
    let (mut lines, mut header) = (lines(text), Options::default());
    loop {
        let (number, line) = lines.next().ok_or_else(|| FormatError::new(text!("mines-rawvf-no-board")))?;
        match key_and_value(line).filter(|_| header.iter().count() < MOST_KEYS) {
            Some((key, _)) if key == "board" => break,
            Some((key, value)) => header.set(&key, value),
            None => return Err(FormatError::at(number, text!("mines-rawvf-expected-board", given = quoted(line)))),
        }
    }
    let size = |key: &str| {
        let size = header.get(key).and_then(whole_number).map(|size| size as usize);
        size.ok_or_else(|| FormatError::new(text!("mines-rawvf-no-number", key)))
    };
    let grid = Grid { width: size("width")?, height: size("height")? };
    check_playable(grid).map_err(FormatError::new)?;
    let mut mines = Vec::new();
    for _ in 0..grid.height {
        let (number, row) = lines.next().ok_or_else(|| FormatError::new(text!("mines-rawvf-cut-short")))?;
        if row.len() != grid.width || !row.bytes().all(|letter| matches!(letter, b'*' | b'.' | b'0'..=b'8')) {
            return Err(FormatError::at(number, text!("mines-rawvf-bad-row", given = quoted(row), width = grid.width)));
        }
        mines.extend(row.bytes().map(|letter| letter == b'*'));
    }
    let mut video = Video::new(Layout { grid, mines });
    if let Some(promised) = size("mines").ok().filter(|&promised| promised != video.layout.mine_count()) {
        return Err(FormatError::new(Fault::MineCount { promised, found: video.layout.mine_count() }));
    }
    for (key, value) in header.iter() {
        obey(key, value, &mut video).map_err(FormatError::new)?;
    }
    for (number, line) in lines {
        read_event(line, &mut video).map_err(|cause| FormatError::at(number, cause))?;
    }
    Ok(video)
}

fn obey(key: &str, value: &str, video: &mut Video) -> Result<(), Fault> {
    match (key, &*value.to_lowercase()) {
        ("marks", setting) => video.has_marks = setting == "on",
        ("superclick", setting) => video.left_chords = setting == "on",
        ("squaresize", pixels) => video.set_cell(whole_number(pixels).unwrap_or(0))?,
        ("status", status) => video.claims_win = status == "won",
        ("mode", "cheat") => video.is_cheat = true,
        ("level" | "mode", "marathon") => return Err(Fault::Unplayable(value.to_owned())),
        ("mode", mode) if mode.contains("recursive") => return Err(Fault::Unplayable(value.to_owned())),
        (_, "on") if TECHNIQUES.contains(&key) => return Err(Fault::Unplayable(key.to_owned())),
        _ => {
            if let Some((_, fact)) = FACTS.iter().find(|&&(known, _)| known == key) {
                video.note(fact, value.as_bytes());
            }
        }
    }
    Ok(())
}

/// `1.250 lc 2 2 (24 18)`: the time, the event, perhaps the cell, and the pixel.
fn read_event(line: &str, video: &mut Video) -> Result<(), String> {
    let mut words = line
        .split(|letter: char| letter.is_whitespace() || "()".contains(letter))
        .filter(|word| !word.is_empty())
        .peekable();
    let seconds =
        words.peek().filter(|word| word.len() < 20).and_then(|word| word.replace(',', ".").parse::<f64>().ok());
    let name: String = words.nth(usize::from(seconds.is_some())).unwrap_or_default().chars().take(20).collect();
    let name = name.to_lowercase();
    let unknown = || text!("mines-rawvf-bad-event", given = quoted(line)).to_string();
    let Some(&(act, _)) = Act::ALL.iter().find(|&&(_, known)| known == name) else {
        video.claims_win |= name == "won";
        let is_remark = ["won", "events:"].contains(&&*name) || REMARKS.iter().any(|start| name.starts_with(start));
        return if is_remark { Ok(()) } else { Err(unknown()) };
    };
    let numbers: Option<Vec<i32>> = words.take(4).map(|word| word.parse::<i16>().ok().map(i32::from)).collect();
    let [x, y] = match numbers.ok_or_else(unknown)?[..] {
        [column, row] if !line.contains('(') => [column, row].map(|index| index * video.cell - (video.cell + 1) / 2),
        [x, y] | [_, _, x, y] => [x, y],
        _ => return Err(unknown()),
    };
    let seconds = seconds.filter(|seconds| seconds.is_finite()).ok_or_else(unknown)?;
    Ok(video.add((1000.0 * seconds).round() as i64, act, x, y)?)
}

pub fn write(Shot { video, mode, duration }: &Shot) -> String {
    let seconds = |milliseconds: i32| format!("{}.{:03}", milliseconds / 1000, milliseconds % 1000);
    let (layout, Grid { width, height }, mines) = (&video.layout, video.layout.grid, video.layout.mine_count());
    let level = match (width, height, mines) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    let [program, player] = [facts::PROGRAM, facts::PLAYER].map(|fact| video.facts.get(fact).unwrap_or_default());
    let mut text = format!(
        "RawVF_Version: Rev6\nProgram: {program}\nPlayer: {player}\nLevel: {level}\nWidth: {width}\nHeight: {height}\n\
        Mines: {mines}\nMarks: Off\nTime: {}\nBBBV: {}\nMode: {}\n",
        seconds(*duration),
        layout.measures().bbbv,
        if *mode == Mode::Known { "UPK" } else { "Classic" },
    );
    text.extend(video.facts.get(facts::DATE).map(|date| format!("Timestamp: {date}\n")));
    text.extend(video.claims_win.then_some("Status: Won\n"));
    let _ = write!(text, "Board:\n{}\nEvents:\n", layout.rows().join("\n").replace('.', "0"));
    for event in &video.events {
        let (time, (_, name), x, y) = (seconds(event.milliseconds), Act::ALL[event.act.place()], event.x, event.y);
        let _ = writeln!(text, "{time} {name} {} {} ({x} {y})", x / video.cell + 1, y / video.cell + 1);
    }
    text
}
