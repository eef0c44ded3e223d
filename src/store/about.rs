//! A tape summed up. All of it comes from the tape's text.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::reviews::Key;
use super::{Challenged, Met, Moves};
use crate::console::{Assist, Cartridge, Game, Options, Outcome, ResultForm, Status, facts};
use crate::tape::{self, Against, Label, Mark, Millis, Tape, Verdict};
use crate::text::{Phrase, Text, printable, shortened};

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
    /// The local time, as it is written.
    pub started: String,
    pub times: Times,
    pub last_frame: u32,
    pub moves: Moves,
    pub review_key: Key,
    /// The digest of the position at its end.
    position: u64,
    pub status: Status,
    pub outcome: Outcome,
    pub role: Role,
    pub is_assisted: bool,
    pub is_imported: bool,
    /// But for what other files of the game tell, and for a known board.
    pub exclusion: Option<Exclusion>,
    pub is_on_the_ledger: bool,
    /// These two are `None` where a tape from before the ledger does not say.
    pub given_up: Option<bool>,
    pub seen: Option<bool>,
    pub is_studied: bool,
    /// It was left after a move or two of each side.
    pub is_barely_begun: bool,
    /// The date whose daily challenge it is.
    pub daily: Option<String>,
    pub challenge: Option<Challenged>,
    pub met: Option<Met>,
    /// What is wrong with the facts of its challenge, with their line.
    pub damage: Option<String>,
    /// The player's words, safe to show. Without any, an imported game's title is its players.
    pub title: String,
    pub note: String,
}

/// As the header's methods of these names give them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Times {
    pub place: Option<Millis>,
    pub last_played: Option<Millis>,
    pub last_played_on_older_console: Option<Millis>,
    pub ended: Option<Millis>,
}

/// How a tape bears on the game that is in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// A game of the player's own, from its start. It takes that game's place.
    Main,
    /// A branch, a race, a challenge or a set position. It leaves that game open, and can be continued until the next.
    OnTheSide,
    /// An attempt or a variation, which is not offered to continue.
    Aside,
}

/// Why a game does not count towards the records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exclusion {
    /// With the first kind of assistance.
    Assisted(String),
    /// It says that it was imported, or has no date, as all games played here have.
    Imported,
    Attempt,
    Variation,
    NoPerson,
    SetPosition,
    /// It has the score with a friend in place of records.
    Match,
    /// It has medals in place of records.
    Stage,
    SeenBefore,
    /// Another file of the game has all its moves.
    Copy,
    /// Another file of the game went another way, and ended first or was played last.
    Fork,
}

impl Exclusion {
    /// What the library's JSON and its search call it, in every language.
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Assisted(kind) => kind.parse().map_or("assisted", Assist::keyword),
            Self::Imported => "imported",
            Self::Attempt => "an attempt",
            Self::Variation => "a variation",
            Self::NoPerson => "no player",
            Self::SetPosition => "set position",
            Self::Match => "a match",
            Self::Stage => "a stage",
            Self::SeenBefore => "seen before",
            Self::Copy => "a copy",
            Self::Fork => "a fork",
        }
    }

    pub fn no_record(&self) -> Text {
        text!("play-no-record", why = self.words())
    }

    /// In at most 12 letters.
    pub fn words(&self) -> &'static str {
        let words = match self {
            Self::Assisted(kind) => return kind.parse().unwrap_or(Assist::Solver).words(),
            Self::Imported => phrase!("store-exclusion-imported"),
            Self::Attempt => phrase!("store-exclusion-attempt"),
            Self::Variation => phrase!("store-exclusion-variation"),
            Self::NoPerson => phrase!("store-exclusion-no-person"),
            Self::SetPosition => phrase!("store-exclusion-set-position"),
            Self::Match => phrase!("store-exclusion-match"),
            Self::Stage => phrase!("store-exclusion-stage"),
            Self::SeenBefore => phrase!("store-exclusion-seen-before"),
            Self::Copy => phrase!("store-exclusion-copy"),
            Self::Fork => phrase!("store-exclusion-fork"),
        };
        words.as_str()
    }
}

impl About {
    /// `game` stands at the tape's end.
    pub fn new(tape: &Tape, game: &dyn Game) -> Self {
        let (header, outcome) = (&tape.header, tape.header.recorded_outcome(game));
        let has = |fact| header.facts.get(fact).is_some();
        let label = |label: Label| printable(header.facts.get(label.fact()).unwrap_or_default());
        let credits = || shortened(&facts::credits(&header.facts), Label::Title.limit());
        let (is_imported, is_set) = (has(tape::IMPORTED) || !has("date"), outcome.is_set || has(tape::SET));
        let challenge = header.challenge();
        let is_stage = challenge.as_ref().is_some_and(|challenge| challenge.stage.is_some());
        let exclusion = match tape.assist() {
            _ if header.has(Mark::Attempt) => Some(Exclusion::Attempt),
            _ if header.has(Mark::Variation) => Some(Exclusion::Variation),
            Some(kind) => Some(Exclusion::Assisted(kind.to_owned())),
            None if is_imported => Some(Exclusion::Imported),
            None if has(tape::MATCH) => Some(Exclusion::Match),
            None if outcome.has_no_person => Some(Exclusion::NoPerson),
            None if is_stage => Some(Exclusion::Stage),
            None => is_set.then_some(Exclusion::SetPosition),
        };
        let is_own_game = header.parent().is_none() && !is_imported && !is_set && !is_stage && !outcome.has_no_person;
        let role = match exclusion {
            Some(Exclusion::Attempt | Exclusion::Variation) => Role::Aside,
            _ if tape.is_answer() => Role::Aside,
            _ if is_own_game && !header.has(Mark::Race) && !has(tape::MATCH) => Role::Main,
            _ => Role::OnTheSide,
        };
        let result = Some(&outcome).filter(|_| game.status().has_ended() || outcome.is_dead_end);
        let challenge = challenge
            .filter(|_| role != Role::Aside || tape.is_answer())
            .map(|challenge| Challenged::new(&challenge, result, exclusion == Some(Exclusion::Stage)));
        let met = Met::of_match(tape).or_else(|| Met::of_challenge(tape, challenge.as_ref()?));
        let (challenge, moves) = (challenge.filter(|_| !tape.is_answer()), Moves::of(tape));
        let id = tape.id();
        Self {
            review_key: Key::new(&id, tape, &outcome),
            id,
            parent: header.parent().map(|(id, fork)| (id.to_owned(), fork)),
            game: game.manifest().name.to_owned(),
            options: game.manifest().lasting(&game.options()),
            seed: header.seed,
            date: header.facts.get("date").map(str::to_owned),
            started: header.started(),
            times: Times {
                place: header.place_in_time(),
                last_played: header.last_played(),
                last_played_on_older_console: header.last_played_on_older_console(),
                ended: header.ended(),
            },
            last_frame: tape.last_frame(),
            moves,
            position: game.digest(),
            status: game.status(),
            outcome,
            role,
            is_assisted: tape.assist().is_some(),
            is_imported,
            exclusion,
            is_on_the_ledger: header.is_on_the_ledger(),
            given_up: header.says(Mark::GivenUp),
            seen: header.says(Mark::Seen),
            is_studied: header.has(Mark::Studied),
            is_barely_begun: !game.status().has_ended() && !outcome.is_dead_end && moves.count <= 4 && met.is_none(),
            daily: header.facts.get(tape::DAILY).map(|date| date.chars().take(10).collect()),
            challenge,
            damage: header.damage.as_ref().map(|damage| printable(&damage.to_string())),
            title: Some(label(Label::Title))
                .filter(|title| !title.is_empty())
                .unwrap_or_else(|| if met.is_some() { String::new() } else { credits() }),
            met,
            note: label(Label::Note),
        }
    }

    /// Plays the tape, and names any check that fails.
    pub fn verified(tape: &Tape) -> Result<Self, String> {
        let verdict = tape::verify(tape, tape.last_frame(), |_, _| {});
        match verdict.failed {
            Some(failed) => Err(failed.to_string()),
            None => Ok(Self::new(tape, &*verdict.game)),
        }
    }

    /// Whether the two share their records.
    pub fn is_like(&self, other: &Self) -> bool {
        self.game == other.game && self.options == other.options
    }

    /// Whether to have seen this game is to know the other's board.
    pub fn shows_board_of(&self, other: &Self) -> bool {
        let is_shared = |own: Option<u64>, others: Option<u64>| own.is_some() && own == others;
        let (own, others) = (&self.outcome, &other.outcome);
        self.game == other.game && (is_shared(own.board, others.board) || is_shared(own.draws, others.draws))
    }

    /// Whether the two have come to the same position, as a game and its copied moves have.
    pub fn stands_like(&self, other: &Self) -> bool {
        self.game == other.game && self.position == other.position && self.moves.count > 0
    }

    /// The same for two files of one game, such as a folder-syncing program leaves.
    pub fn identity(&self) -> (&str, &str, u64) {
        (&self.id, &self.started, self.seed)
    }

    /// The order in which games were started. Tapes with a date alone may share a minute: then a game that was lost
    /// comes before its second try.
    pub fn order(&self) -> impl Ord {
        (self.times.place, self.is_assisted, self.outcome.won, self.last_frame, &self.id)
    }

    pub fn day(&self) -> Option<Date> {
        self.started.get(..10)?.parse().ok()
    }

    /// Whether it has come to an end, by the rules, for want of a useful move, or as a match.
    pub fn is_finished(&self) -> bool {
        self.status.has_ended() || self.outcome.is_dead_end || self.met.as_ref().is_some_and(|met| met.place.is_some())
    }

    pub fn is_lost(&self) -> bool {
        let is_drawn = self.status == Status::Over && self.outcome.tally[0] == self.outcome.tally[1];
        self.is_finished() && !self.outcome.won && !is_drawn
    }

    /// From the side of the person playing, as the library's search knows it in every language.
    pub fn ending(&self) -> &'static str {
        self.ending_and_words().0
    }

    /// The ending as it is shown.
    pub fn ending_words(&self) -> &'static str {
        self.ending_and_words().1.as_str()
    }

    fn ending_and_words(&self) -> (&'static str, Phrase) {
        match self.status {
            _ if let Some(Met { place: Some(place), rivals, .. }) = &self.met => match place {
                1 if rivals.iter().all(|(_, verdict)| *verdict == Some(Verdict::Beaten)) => {
                    ("won", phrase!("store-verdict-won"))
                }
                1 => ("drawn", phrase!("store-verdict-drawn")),
                _ => ("lost", phrase!("store-verdict-lost")),
            },
            Status::Playing if self.outcome.is_dead_end => ("dead end", phrase!("store-verdict-dead-end")),
            Status::Playing => ("unfinished", phrase!("store-verdict-unfinished")),
            _ if self.outcome.won => ("won", phrase!("store-verdict-won")),
            _ if self.is_lost() => ("lost", phrase!("store-verdict-lost")),
            _ => ("drawn", phrase!("store-verdict-drawn")),
        }
    }

    /// The verdict of its challenge or its match, with the help or the knowledge of the board that it was reached with.
    pub fn challenge_words(&self) -> Option<Text> {
        let verdict = match &self.met {
            Some(met) => met.words(),
            None => self.challenge.as_ref()?.words()?.into(),
        };
        Some(Text::list([verdict, self.advantage().unwrap_or_default()]))
    }

    /// What has made a challenge easier. A stage and a game of one's own are on a known board by their nature.
    pub fn advantage(&self) -> Option<Text> {
        let is_meant_to_be_new = matches!(self.challenge.as_ref()?.against, Against::Daily | Against::Friend);
        match &self.exclusion {
            Some(help @ Exclusion::Assisted(_)) => Some(help.words().into()),
            _ => (is_meant_to_be_new && self.seen == Some(true)).then(|| text!("store-board-seen-before")),
        }
    }

    /// Whether help would now cost its challenge something.
    pub fn is_unaided_challenge(&self) -> bool {
        self.challenge.is_some() && !self.is_assisted && !self.is_finished()
    }

    pub fn shown_title(&self) -> String {
        shortened(&self.title, Label::Title.limit())
    }

    /// To the minute.
    pub fn shown_date(&self) -> String {
        if self.started.is_empty() {
            text!("store-no-date").to_string()
        } else {
            self.started.chars().take(16).collect()
        }
    }

    /// The outcome in words.
    pub fn result(&self, cartridges: &[Cartridge]) -> Text {
        let cartridge = Cartridge::find(cartridges, &self.game);
        cartridge.map(|found| (found.ruleset(&self.options).scorekeeping.result)(&self.outcome)).unwrap_or_default()
    }

    pub(super) fn result_form(&self, cartridges: &[Cartridge]) -> Option<ResultForm> {
        let scorekeeping = &Cartridge::find(cartridges, &self.game)?.ruleset(&self.options).scorekeeping;
        Some((scorekeeping.result_form)(&self.outcome))
    }

    /// The ending with the outcome, such as "Lost 5–59" or "Won, 124 moves".
    pub fn summary(&self, cartridges: &[Cartridge]) -> Text {
        let result = self.result(cartridges);
        let verdict =
            if self.outcome.is_between_people && self.status == Status::Over { "ended" } else { self.ending() };
        let form = if self.result_form(cartridges) == Some(ResultForm::Words) { "words" } else { "figures" };
        text!("store-summary", form, result, verdict = verdict.replace(' ', "-"))
    }

    /// The options in words.
    pub fn variant(&self, cartridges: &[Cartridge]) -> Text {
        Cartridge::find(cartridges, &self.game).map(|found| found.describe(&self.options)).unwrap_or_default()
    }
}
