//! A tape summed up. All of it comes from the tape's text.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::console::text::{capitalised, printable, shortened};
use crate::console::{Cartridge, Game, Options, Outcome, Status, facts};
use crate::tape::{self, Label, Tape};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct About {
    pub id: String,
    /// The parent's id, and how many frames the two have in common.
    pub parent: Option<(String, u32)>,
    pub game: String,
    /// All but a given position. Games that have the same share their records.
    pub options: Options,
    pub seed: u64,
    pub date: Option<String>,
    /// Times that sort as text.
    pub started: String,
    pub last_played: String,
    pub last_frame: u32,
    pub status: Status,
    pub outcome: Outcome,
    pub is_assisted: bool,
    /// As far as this tape alone tells.
    pub exclusion: Option<Exclusion>,
    /// It was left after a move or two of each side.
    pub is_barely_begun: bool,
    /// The date whose daily challenge it is.
    pub daily: Option<String>,
    /// The player's words, safe to show. Without any, an imported game's title is its players.
    pub title: String,
    pub note: String,
}

/// Why a game does not count towards the records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exclusion {
    /// With the first kind of assistance.
    Assisted(String),
    /// It says that it was imported, or has no date, as all games played here have.
    Imported,
    Attempt,
    NoPerson,
    SetPosition,
    SeenBefore,
    /// Another file has the same game, as far or further.
    Copy,
}

impl Exclusion {
    /// In at most 12 letters.
    pub fn words(&self) -> &'static str {
        match self {
            Self::Assisted(kind) => match kind.as_str() {
                "hint" => "tip taken",
                "analysis" => "analysed",
                "autopilot" => "autopilot",
                "rewind" => "rewound",
                "quick-load" => "quick load",
                "take-over" => "taken over",
                "viewer" => "tape viewed",
                "share" => "shared",
                "restart" => "restarted",
                "quick-save" => "quick save",
                "frame-advance" => "stepped",
                "speed" => "other speed",
                "edited" => "edited",
                _ => "assisted",
            },
            Self::Imported => "imported",
            Self::Attempt => "an attempt",
            Self::NoPerson => "no player",
            Self::SetPosition => "set position",
            Self::SeenBefore => "seen before",
            Self::Copy => "a copy",
        }
    }
}

impl About {
    /// `game` stands at the tape's end.
    pub fn new(tape: &Tape, game: &dyn Game) -> Self {
        let (header, outcome) = (&tape.header, game.outcome());
        let has = |fact| header.facts.get(fact).is_some();
        let label =
            |label: Label| shortened(&printable(header.facts.get(label.fact()).unwrap_or_default()), label.limit());
        let credits = || shortened(&facts::credits(&header.facts), Label::Title.limit());
        let exclusion = match tape.assist() {
            _ if has(tape::ATTEMPT) => Some(Exclusion::Attempt),
            Some(kind) => Some(Exclusion::Assisted(kind.to_owned())),
            None if has(tape::IMPORTED) || !has("date") => Some(Exclusion::Imported),
            None if outcome.has_no_person => Some(Exclusion::NoPerson),
            None => (outcome.is_set || has(tape::SET)).then_some(Exclusion::SetPosition),
        };
        Self {
            id: tape.id(),
            parent: header.parent().map(|(id, fork)| (id.to_owned(), fork)),
            game: game.manifest().name.to_owned(),
            options: game.manifest().lasting(&game.options()),
            seed: header.seed,
            date: header.facts.get("date").map(str::to_owned),
            started: header.started(),
            last_played: header.last_played(),
            last_frame: tape.last_frame(),
            status: game.status(),
            outcome,
            is_assisted: tape.assist().is_some(),
            exclusion,
            is_barely_begun: !game.status().has_ended() && !outcome.is_dead_end && tape.moves().nth(4).is_none(),
            daily: header.facts.get(tape::DAILY).map(|date| date.chars().take(10).collect()),
            title: Some(label(Label::Title)).filter(|title| !title.is_empty()).unwrap_or_else(credits),
            note: label(Label::Note),
        }
    }

    /// The same for two files of one game, such as a folder-syncing program leaves.
    pub fn identity(&self) -> (&str, &str, u64) {
        (&self.id, &self.started, self.seed)
    }

    /// The order in which games were started. Tapes with a date alone may share a minute: then a game that was lost
    /// comes before its second try.
    pub fn order(&self) -> impl Ord {
        (&self.started, self.is_assisted, self.outcome.won, self.last_frame, &self.id)
    }

    pub fn day(&self) -> Option<Date> {
        self.started.get(..10)?.parse().ok()
    }

    /// Whether it has come to an end, by the rules or for want of a useful move.
    pub fn is_finished(&self) -> bool {
        self.status.has_ended() || self.outcome.is_dead_end
    }

    pub fn is_lost(&self) -> bool {
        let is_drawn = self.status == Status::Over && self.outcome.tally[0] == self.outcome.tally[1];
        self.is_finished() && !self.outcome.won && !is_drawn
    }

    /// From the side of the person playing.
    pub fn verdict(&self) -> &'static str {
        match self.status {
            Status::Playing if self.outcome.is_dead_end => "dead end",
            Status::Playing => "unfinished",
            _ if self.outcome.won => "won",
            _ if self.is_lost() => "lost",
            _ => "drawn",
        }
    }

    /// To the minute.
    pub fn shown_date(&self) -> String {
        if self.started.is_empty() { "no date".to_owned() } else { self.started.chars().take(16).collect() }
    }

    /// The outcome in words.
    pub fn result(&self, cartridges: &[Cartridge]) -> String {
        let cartridge = Cartridge::find(cartridges, &self.game).map(|found| found.for_options(&self.options));
        cartridge.map(|found| (found.manifest.result)(&self.outcome)).unwrap_or_default()
    }

    /// The verdict with the outcome, such as "Lost 5–59" or "Won, 124 moves".
    pub fn summary(&self, cartridges: &[Cartridge]) -> String {
        let result = self.result(cartridges);
        let verdict =
            if self.outcome.is_between_people && self.status == Status::Over { "ended" } else { self.verdict() };
        format!("{}{} {result}", capitalised(verdict), if result.contains(' ') { "," } else { "" })
    }

    /// The options in words.
    pub fn variant(&self, cartridges: &[Cartridge]) -> String {
        Cartridge::find(cartridges, &self.game).map(|found| found.describe(&self.options)).unwrap_or_default()
    }
}
