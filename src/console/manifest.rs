//! What a cartridge says of itself. The shelf, the options screen, the flags and the help are all made from this.

use super::{Editor, Lesson, Measure, Options, Outcome, Preference, Prompt, Question, Suggest};
use crate::video::{Colour, Sheet};

pub struct Manifest {
    /// On the command line and on tapes.
    pub name: &'static str,
    pub title: &'static str,
    pub tagline: &'static str,
    pub accent: Colour,
    /// Holds a 120×88 sprite named `label`.
    pub art: &'static Sheet,
    /// In the manifest of a mode that has rules of its own.
    pub own_mode: Option<&'static str>,
    pub options: &'static [OptionSpec],
    /// Options in a few words, where they are not best said one by one.
    pub variant: Option<fn(&Options) -> String>,
    pub preferences: &'static [Preference],
    pub editor: Option<&'static Editor>,
    pub presets: &'static [Preset],
    /// Other programs' numbers for its starting positions, which the options screen takes in place of a seed.
    pub numberings: &'static [Numbering],
    /// How to play, for the help screen.
    pub manual: &'static str,
    /// The help's list of keys. The game's own actions are those that stand in it.
    pub keys: &'static [Prompt],
    /// An outcome in at most 22 letters.
    pub result: fn(&Outcome) -> String,
    /// How many frames go on ticking after the end.
    pub celebration: u32,
    /// Time moves the game on: it waits for a first key, counts down after a pause, and its keys do not repeat.
    pub real_time: bool,
    /// The verbs of the gestures that only show where the hand is. A share code leaves them out if it would be long.
    pub fleeting: &'static [&'static str],
    /// The verbs of those that the outcome takes account of. They are read even where no other gesture is.
    pub telling: &'static [&'static str],
    /// Its moves are copied as text in the first of these formats that can hold them.
    pub transcript: &'static [&'static str],
    /// A move for a list of them, from its spelling on a tape.
    pub move_in_words: fn(&str) -> String,
    /// The options with which a person makes every move, in a game where variations can be tried in the viewer.
    pub by_hand: Option<Values>,
    /// What its live analysis shows, if it has any. It is said when that is switched on.
    pub analysis: Option<&'static str>,
    /// The best game can be raced as a ghost.
    pub races: bool,
    /// What the options screen offers on a first visit, where that is not the default.
    pub suggested: Values,
    /// What the daily challenge is played with.
    pub daily: Values,
    /// What the computer plays in attract mode, if the cartridge has a computer player.
    pub demo: Option<Values>,
    /// What a drill from one of the player's games asks, in at most 48 letters.
    pub question: &'static str,
    /// At most 15, in the order to learn them in.
    pub lessons: &'static [Lesson],
    /// At most four, to chart beside the coach's accuracy.
    pub measures: &'static [Measure],
    /// At most four, to keep records of. The first that has a record is in view during play.
    pub rankings: &'static [Measure],
    /// The sum of all scores in words, if it is in view instead with these options and preferences.
    pub total: fn(i64, &Options, &Options) -> Option<String>,
    pub suggest: Suggest,
    /// Where the computer player sees what is hidden: the question for a move that is made without looking.
    pub fair_move: Option<fn() -> Question>,
}

/// Names and values of options.
pub type Values = &'static [(&'static str, &'static str)];

/// Describes an option. Its default and its exact bounds are the rules' to know.
pub struct OptionSpec {
    pub name: &'static str,
    pub help: &'static str,
    pub kind: OptionKind,
    /// A player's word for it, in at most nine letters.
    pub label: &'static str,
    /// A player's words for a value, in at most 18.
    pub words: Option<fn(&str) -> String>,
    /// A default that is never written, so that games from before the option keep their headers and their records.
    pub unwritten: Option<&'static str>,
    /// The switch that has to be on for it.
    pub needs: Option<&'static str>,
}

pub enum OptionKind {
    Number,
    /// A number that players know by its inverse, such as a period.
    Inverse,
    Switch,
    Choice(&'static [&'static str]),
    /// A choice that decides which other options there are, so changing it resets them.
    Mode(&'static [&'static str]),
    /// A whole starting position. It is not on the options screen, and a new game does not keep it.
    Position,
}

impl OptionSpec {
    pub const fn new(name: &'static str, kind: OptionKind, help: &'static str) -> Self {
        Self { name, help, kind, label: name, words: None, unwritten: None, needs: None }
    }

    /// Who plays a side: `human`, or a level of the computer.
    pub const fn seat(name: &'static str, players: &'static [&'static str], help: &'static str) -> Self {
        Self { words: Some(super::text::player), ..Self::new(name, OptionKind::Choice(players), help) }
    }

    pub fn spell(&self, value: &str) -> String {
        self.words.map_or_else(|| super::text::on_or_off(value).to_owned(), |words| words(value))
    }

    pub fn is_position(&self) -> bool {
        matches!(self.kind, OptionKind::Position)
    }
}

/// A name for several options' values. It is not taped.
pub struct Preset {
    pub name: &'static str,
    pub values: Values,
}

impl Preset {
    pub fn apply(&self, options: &mut Options) {
        self.values.iter().for_each(|(name, value)| options.set(name, value));
    }

    pub fn matches(&self, options: &Options) -> bool {
        self.values.iter().all(|&(name, value)| options.get(name) == Some(value))
    }
}

pub struct Numbering {
    /// The program's.
    pub name: &'static str,
    /// The option that takes a position, and its value for a number.
    pub option: &'static str,
    pub position: fn(u128) -> Result<String, String>,
}

impl Manifest {
    /// For the fields that a game has no use for: `..Manifest::plain(…)`.
    pub const fn plain(name: &'static str, art: &'static Sheet, result: fn(&Outcome) -> String) -> Self {
        Self {
            name,
            title: name,
            tagline: "",
            accent: Colour::Yellow,
            art,
            own_mode: None,
            options: &[],
            variant: None,
            preferences: &[],
            editor: None,
            presets: &[],
            numberings: &[],
            manual: "",
            keys: &[],
            result,
            celebration: 120,
            real_time: false,
            fleeting: &[],
            telling: &[],
            transcript: &[],
            move_in_words: str::to_owned,
            by_hand: None,
            analysis: None,
            races: false,
            suggested: &[],
            daily: &[],
            demo: None,
            question: "Find a better move.",
            lessons: &[],
            measures: &[Measure::RESULTS, Measure::SCORE, Measure::TIME],
            rankings: &[Measure::SCORE, Measure::TIME],
            total: |_, _, _| None,
            suggest: |_| None,
            fair_move: None,
        }
    }

    pub fn option(&self, name: &str) -> Option<&OptionSpec> {
        self.options.iter().find(|spec| spec.name == name)
    }

    /// Whether a gesture, or the line that starts with it, is among the telling ones.
    pub fn is_telling(&self, gesture: &[u8]) -> bool {
        self.telling
            .iter()
            .any(|verb| gesture.get(..verb.len()).is_some_and(|start| start.eq_ignore_ascii_case(verb.as_bytes())))
    }

    /// A coach comes with the lessons that its reasons lead to.
    pub fn has_coach(&self) -> bool {
        !self.lessons.is_empty()
    }

    pub fn lesson(&self, reason: &str) -> Option<&'static Lesson> {
        self.lessons.iter().find(|lesson| lesson.reason == reason)
    }

    /// The name and value of the option that is the mode, or blanks if none is.
    pub fn mode<'a>(&self, options: &'a Options) -> (&'a str, &'a str) {
        let is_mode = |name: &str| self.option(name).is_some_and(|spec| matches!(spec.kind, OptionKind::Mode(_)));
        options.iter().find(|(name, _)| is_mode(name)).unwrap_or_default()
    }

    /// The options that make games alike: all but a given position.
    pub fn lasting(&self, options: &Options) -> Options {
        let mut lasting = options.clone();
        lasting.retain(|name| self.option(name).is_some_and(|spec| !spec.is_position()));
        lasting
    }

    /// Options in a few words, such as "expert, no-guess". Those at their `defaults` go without saying.
    pub fn describe(&self, options: &Options, defaults: &Options) -> String {
        if let Some(variant) = self.variant {
            return variant(options);
        }
        let preset = self.presets.iter().find(|preset| preset.matches(options));
        let in_preset = |name: &str| preset.is_some_and(|preset| preset.values.iter().any(|&(set, _)| set == name));
        let word = |(name, value): (&str, &str)| match self.option(name)?.kind {
            OptionKind::Mode(_) => Some(value.to_owned()),
            _ if in_preset(name) => None,
            _ if name == "width" => Some(format!("{value}×{}", options.get("height")?)),
            _ if name == "height" || defaults.get(name) == Some(value) => None,
            OptionKind::Switch => Some(name.to_owned()),
            OptionKind::Position => None,
            _ => self.option(name).map(|spec| format!("{} {}", spec.label, spec.spell(value))),
        };
        let words: Vec<String> =
            preset.map(|preset| preset.name.to_owned()).into_iter().chain(options.iter().filter_map(word)).collect();
        if words.is_empty() { "standard".to_owned() } else { words.join(", ") }
    }
}
