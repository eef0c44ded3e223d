//! Reads a stage's file.

use crate::console::{Cartridge, Drawing, FormatError, Game, Goal, Lesson, Options};
use crate::tape::{Against, Challenge, Header, Tape};
use crate::text::{Text, decode, is_garbled, numbered_lines, printable, quoted, whole_number};

const SIGNATURE: [&str; 2] = ["beepcade", "stage"];
const VERSION: u32 = 1;
pub const MAX_BYTES: usize = 64 << 10;
/// All that follows this line is the board, where `#` is no comment.
const BOARD: &str = "board";
/// The names that are not a game's options.
const OWN_NAMES: [&str; 9] = ["game", "seed", "title", "goal", "idea", "lessons", "bronze", "silver", "gold"];

pub struct Stage {
    pub title: Text,
    /// In one line.
    pub goal: Text,
    /// What is new here, with any word that it needs explained.
    pub idea: Text,
    /// Those that lie before it on the path.
    pub lessons: Vec<&'static Lesson>,
    pub challenge: Challenge,
    pub invitation: Tape,
    first_move: Option<String>,
}

struct Named {
    name: String,
    value: String,
    number: usize,
}

struct Sheet<'a> {
    names: Vec<Named>,
    /// With the line of the word `board`.
    board: Option<(usize, Vec<(usize, &'a str)>)>,
}

fn is_content((_, line): &(usize, &str)) -> bool {
    !line.is_empty() && !line.starts_with('#')
}

/// What follows the two words of the signature, if the line starts with them.
fn version(line: &str) -> Option<&str> {
    let mut words = line.split_whitespace();
    let is_signed = SIGNATURE.iter().all(|word| words.next().is_some_and(|given| given.eq_ignore_ascii_case(word)));
    is_signed.then(|| words.next().unwrap_or_default())
}

pub fn is_stage(bytes: &[u8]) -> bool {
    let start = decode(&bytes[..bytes.len().min(MAX_BYTES)]);
    numbered_lines(&start).find(is_content).and_then(|(_, line)| version(line)).is_some()
}

impl<'a> Sheet<'a> {
    fn read(text: &'a str) -> Result<Self, FormatError> {
        let mut lines = numbered_lines(text);
        let (number, first) = lines.find(is_content).unwrap_or((1, ""));
        if version(first).and_then(whole_number) != Some(VERSION) {
            let cause = text!("tour-bad-signature", version = VERSION, given = quoted(first));
            return Err(FormatError::at(number, cause));
        }
        let mut sheet = Self { names: Vec::new(), board: None };
        while let Some((number, line)) = lines.find(is_content) {
            if line.eq_ignore_ascii_case(BOARD) {
                sheet.board = Some((number, lines.filter(|(_, row)| !row.is_empty()).collect()));
                break;
            }
            sheet.take(line, number).map_err(|cause| FormatError::at(number, cause))?;
        }
        Ok(sheet)
    }

    fn take(&mut self, line: &str, number: usize) -> Result<(), Text> {
        if is_garbled(line) {
            return Err(text!("tour-not-utf-8"));
        }
        let mut words = line.split_whitespace();
        let (name, value) =
            (words.next().unwrap_or_default().to_ascii_lowercase(), words.collect::<Vec<_>>().join(" "));
        match self.names.iter_mut().find(|named| named.name == name) {
            _ if value.is_empty() => return Err(text!("tour-no-value", name = quoted(&name))),
            Some(idea) if name == "idea" => idea.value.extend([" ", &value]),
            Some(earlier) => return Err(text!("tape-name-repeated", name = quoted(&name), line = earlier.number)),
            None => self.names.push(Named { name, value, number }),
        }
        Ok(())
    }

    fn named(&self, name: &str) -> Option<&Named> {
        self.names.iter().find(|named| named.name == name)
    }

    /// Reads a line that every stage has.
    fn needed<T>(&self, name: &str, read: impl FnOnce(&str) -> Result<T, Text>) -> Result<T, FormatError> {
        let Some(named) = self.named(name) else {
            let end = self.board.as_ref().map(|(number, _)| *number).or(self.names.last().map(|last| last.number));
            return Err(FormatError::at(end.unwrap_or(1), text!("tour-lacks", name)));
        };
        read(&named.value).map_err(|cause| FormatError::at(named.number, cause))
    }

    fn drawing(&self, cartridge: &Cartridge) -> Result<Drawing, FormatError> {
        let Some((number, rows)) = &self.board else {
            return Ok(Drawing::default());
        };
        let Some(read) = cartridge.manifest.starts.read_drawing else {
            return Err(FormatError::at(*number, text!("tour-no-drawing")));
        };
        read(&rows.iter().map(|&(_, row)| row).collect::<Vec<_>>()).map_err(|error| {
            let row = error.line.and_then(|row| rows.get(row.checked_sub(1)?));
            FormatError::at(row.map_or(*number, |&(number, _)| number), error.cause)
        })
    }

    /// `options` are the drawing's.
    fn header(&self, cartridge: &'static Cartridge, mut options: Options) -> Result<Header, FormatError> {
        for Named { name, value, number } in self.names.iter().filter(|named| !OWN_NAMES.contains(&&*named.name)) {
            let cause = match options.get(name) {
                _ if cartridge.manifest.option(name).is_none() => {
                    text!("tape-unknown-name", name = quoted(name), game = cartridge.manifest.name)
                }
                Some(drawn) if !drawn.eq_ignore_ascii_case(value) => text!("tour-against-drawing", name),
                _ => {
                    options.set(name, value);
                    continue;
                }
            };
            return Err(FormatError::at(*number, cause));
        }
        let read_seed = |value: &str| {
            value.parse().map_err(|_| text!("tape-bad-seed", most = u64::MAX.to_string(), given = quoted(value)))
        };
        let seed = if self.named("seed").is_some() { self.needed("seed", read_seed)? } else { 0 };
        Header::new(cartridge, &options, seed).map_err(|bad| {
            let own_line = self.named(&bad.name).map(|named| named.number);
            FormatError::at(own_line.or(self.board.as_ref().map(|(number, _)| *number)).unwrap_or(1), bad.to_string())
        })
    }
}

fn lessons(reasons: &str, cartridge: &Cartridge) -> Result<Vec<&'static Lesson>, Text> {
    let reasons = reasons.split([',', ' ']).filter(|reason| !reason.is_empty());
    let find = |reason: &str| {
        cartridge.lesson(&reason.to_ascii_lowercase()).ok_or_else(|| {
            let known = Text::list(cartridge.lessons().iter().map(|lesson| lesson.reason.into()));
            text!("tour-unknown-lesson", known, given = quoted(reason))
        })
    };
    reasons.map(find).collect()
}

/// Quick enough for a list, since it sets up no game.
pub fn title(bytes: &[u8]) -> Option<Text> {
    Some(printable(&Sheet::read(&decode(bytes)).ok()?.named("title")?.value).into())
}

impl Stage {
    pub fn read(id: &str, bytes: &[u8], cartridges: &'static [Cartridge]) -> Result<Self, FormatError> {
        FormatError::check_size(bytes.len(), MAX_BYTES)?;
        let text = decode(bytes);
        let sheet = Sheet::read(&text)?;
        let cartridge = sheet.needed("game", |name| Cartridge::named(cartridges, name))?;
        let Drawing { options, opening, first_move } = sheet.drawing(cartridge)?;
        let mut header = sheet.header(cartridge, options)?;

        let goal = |medal| sheet.needed(medal, |spelling| Goal::read(spelling, &header.ruleset().contest));
        let mut challenge = Challenge::new(Against::Stage, goal("bronze")?);
        challenge.stage = Some((id.to_ascii_lowercase(), [goal("silver")?, goal("gold")?]));
        header.set_challenge(&challenge);

        let words = |name| sheet.needed(name, |words| Ok(Text::from(printable(words))));
        let lessons = sheet.named("lessons").map(|_| sheet.needed("lessons", |reasons| lessons(reasons, cartridge)));
        Ok(Self {
            title: words("title")?,
            goal: words("goal")?,
            idea: words("idea")?,
            lessons: lessons.transpose()?.unwrap_or_default(),
            challenge,
            invitation: Tape::invitation(header, opening),
            first_move,
        })
    }

    /// The game as far as the player has no choice, for a picture.
    pub fn glimpse(&self) -> Box<dyn Game> {
        let mut game = self.invitation.end();
        if let Some(played) = &self.first_move {
            let _ = game.play(played, &mut None);
        }
        game
    }
}
