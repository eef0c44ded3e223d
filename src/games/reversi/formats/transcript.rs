//! Transcripts as people type them: `f5d6c3`, with or without blanks, line breaks, move numbers and passes, and perhaps
//! under a title or the players' names and above the result. A file may hold many games.

mod boundary;
mod title;
mod words;

use super::{Ending, Record, Turn, content_lines, no_such_game};
use crate::console::{FormatError, Options, facts};
use crate::games::reversi::rules::{Position, Reversi, Square};
use crate::text::quoted;
use boundary::{Boundary, GameAbove, Gap, MOST_TURNS};
use words::{is_square, narrowed, opening_bit, split_title, words};

pub const SIZE_LIMIT: usize = 4 << 20;
/// Before the first move.
const MOST_TITLE_LINES: usize = 20;

pub fn is_transcript(text: &str) -> bool {
    if is_markup(text) {
        return false;
    }
    let mut lines = content_lines(text).take(MOST_TITLE_LINES).enumerate();
    lines.any(|(place, (_, line))| {
        let line = narrowed(&line[..line.floor_char_boundary(SIZE_LIMIT)]);
        let (_, moves) = split_title(&line);
        let first = words(moves).next().unwrap_or_default();
        // Under a title, more is asked: other games' files have words that look like squares.
        is_square(first) && (place == 0 || opening_bit(first) != 0)
    })
}

/// JSON or XML, whose squares may mean anything.
fn is_markup(text: &str) -> bool {
    let start = content_lines(text).flat_map(|(_, line)| line.bytes()).filter(|byte| !byte.is_ascii_whitespace());
    let start: Vec<u8> = start.take(2).collect();
    matches!(start[..], [b'{' | b'[', b'"' | b'{' | b'['] | [b'<', b'?' | b'!'])
}

/// The words since the last move.
#[derive(Default)]
struct Between {
    gap: Gap,
    /// What the words label, and the result among them.
    facts: Options,
    ending: Option<Ending>,
    /// The first line that is neither labelled nor a result, with its number. Above a game it is the title.
    remark: Option<(usize, String)>,
    /// The first line that looks like a mistyped move.
    slip: Option<FormatError>,
    /// Until it has, a result belongs to the game above.
    has_more_than_results: bool,
}

struct Reader {
    /// The game that is wanted, and the one that is being read, both from 1.
    index: usize,
    games: usize,
    record: Record,
    above: GameAbove,
    between: Between,
    has_titles: bool,
    /// The latest line up to the wanted game's end that could have been parted otherwise.
    doubt: Option<FormatError>,
}

impl Reader {
    fn take_words(&mut self, number: usize, words: &str, has_moves: bool) {
        let between = &mut self.between;
        let closes_game = self.games > 0 && !has_moves && !between.has_more_than_results;
        if title::is_result(words) {
            let ending = if closes_game { &mut self.record.ending } else { &mut between.ending };
            *ending = ending.or(title::ending(words));
            between.gap = Gap::Heading;
        } else if closes_game
            && self.record.facts.get(facts::BLACK).is_none()
            && title::players(words).is_some_and(|players| players.has_score)
        {
            title::note_labelled(&mut self.record.facts, words);
            between.gap = Gap::Heading;
        } else if title::note_labelled(&mut between.facts, words) {
            (between.gap, between.has_more_than_results) = (Gap::Heading, true);
        } else {
            let remark = if self.has_titles { Gap::Title } else { Gap::Remark };
            // Words before the moves on their own line name the game, as in `Tiger: f5d6c3`.
            between.gap = between.gap.max(if has_moves { Gap::Heading } else { remark });
            between.has_more_than_results = true;
            if !title::is_remark(words) && between.slip.is_none() {
                let cause = text!("reversi-transcript-bad-words", given = quoted(words));
                between.slip = Some(FormatError::at(number, cause));
            } else if between.remark.is_none() {
                between.remark = Some((number, words.to_owned()));
            }
        }
    }

    fn start_game(&mut self) {
        let Between { mut facts, ending, remark, .. } = std::mem::take(&mut self.between);
        if let Some((_, title)) = remark {
            self.has_titles |= self.games == 0;
            if facts.get(facts::EVENT).is_none() && !title.ends_with(':') {
                facts::note(&mut facts, facts::EVENT, &title);
            }
        }
        self.record = Record { facts, ending, ..Record::new(Position::START) };
        (self.games, self.above) = (self.games + 1, GameAbove::new());
    }

    /// Takes the words since the last move as a part of the game above them.
    fn go_on(&mut self) -> Result<(), FormatError> {
        let Between { facts, ending, remark, slip, .. } = std::mem::take(&mut self.between);
        if self.games != self.index {
            return Ok(());
        }
        for (name, value) in facts.iter() {
            if self.record.facts.get(name).is_none() {
                self.record.facts.set(name, value);
            }
        }
        self.record.ending = self.record.ending.or(ending);
        if let Some((number, remark)) = remark.filter(|_| self.record.warning.is_none()) {
            let cause = text!("reversi-transcript-remark", given = quoted(&remark));
            self.record.warning = Some(FormatError::at(number, cause));
        }
        slip.map_or(Ok(()), Err)
    }

    fn note_doubt(&mut self, number: usize, boundary: Boundary) {
        let cause = match boundary {
            Boundary::LikelyNew => text!("reversi-transcript-likely-new"),
            Boundary::LikelySame => text!("reversi-transcript-likely-same"),
            Boundary::New | Boundary::Same => return,
        };
        self.doubt = Some(FormatError::at(number, cause));
    }

    fn finish(self) -> Record {
        Record { warning: FormatError::join(self.doubt, self.record.warning.clone()), ..self.record }
    }
}

/// Reads game number `index`, counted from 1. A bad game does not hide those after it.
pub fn parse(text: &str, index: usize) -> Result<Record, FormatError> {
    FormatError::check_size_of("transcript", text.len(), SIZE_LIMIT)?;
    let (record, above, between) = (Record::new(Position::START), GameAbove::new(), Between::default());
    let mut reader = Reader { index, games: 0, record, above, between, has_titles: false, doubt: None };
    let mut lines = content_lines(text);
    while let Some((number, line)) = lines.next() {
        let line = narrowed(line);
        let (title, moves) = split_title(&line);
        let has_moves = words(moves).next().is_some();
        if !title.trim().is_empty() {
            reader.take_words(number, title.trim(), has_moves);
        }
        if !has_moves {
            continue;
        }
        let boundary = match reader.games {
            0 => Boundary::New,
            _ => reader.above.boundary(moves, reader.between.gap, || look_ahead(moves, lines.clone())),
        };
        reader.note_doubt(number, boundary);
        match boundary {
            Boundary::Same | Boundary::LikelySame => reader.go_on()?,
            _ if reader.games == index && index > 0 => return Ok(reader.finish()),
            _ => reader.start_game(),
        }
        reader.above.add(moves);
        if reader.games == index {
            play_line(&mut reader.record, moves).map_err(|cause| FormatError::at(number, cause))?;
            reader.record.ending = reader.record.ending.or(title::ending(moves));
        }
    }
    if !(1..=reader.games).contains(&index) {
        return Err(no_such_game(index, reader.games));
    }
    reader.go_on()?;
    Ok(reader.finish())
}

/// The turns of a line, and of the lines after it up to one that has words or may start a game.
fn look_ahead<'a>(moves: &str, later: impl Iterator<Item = (usize, &'a str)>) -> Vec<Option<Turn>> {
    let mut turns: Vec<_> = words(moves).take(MOST_TURNS).map(|word| word.parse().ok()).collect();
    for (_, line) in later {
        let line = narrowed(line);
        let (title, moves) = split_title(&line);
        if !title.is_empty() || words(moves).next().is_some_and(|first| opening_bit(first) != 0) {
            break;
        }
        turns.extend(words(moves).take(MOST_TURNS - turns.len()).map(|word| word.parse().ok()));
    }
    turns
}

pub(super) fn play_line(record: &mut Record, line: &str) -> Result<(), String> {
    for word in words(&narrowed(line)) {
        record.play_word(None, word)?;
    }
    Ok(())
}

pub(super) fn starts_with_a_move(line: &str) -> bool {
    words(line).next().is_some_and(|word| word.parse::<Square>().is_ok() || word.eq_ignore_ascii_case("pass"))
}

pub fn write(game: &Reversi) -> Result<String, FormatError> {
    if game.start != Position::START {
        return Err(FormatError::new(text!("reversi-transcript-set-position")));
    }
    Ok(game.line().iter().filter_map(|ply| ply.placed).map(|square| square.to_string()).collect::<String>() + "\n")
}
