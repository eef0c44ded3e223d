//! What a cartridge says of itself. The shelf, the options screen, the flags and the help are all made from this.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgMatches};

use super::{Options, Prompt, Tool};
use crate::video::{Colour, Sheet};

pub struct Label {
    /// On the command line and on tapes.
    pub name: &'static str,
    pub title: &'static str,
    pub tagline: &'static str,
    pub accent: Colour,
    /// Holds a 120×88 sprite named `label`.
    pub art: &'static Sheet,
    pub options: &'static [OptionSpec],
    pub presets: &'static [Preset],
    /// How to play, for the help screen.
    pub manual: &'static str,
    pub keys: &'static [Prompt],
    /// Time moves the game on: it waits for a first key, counts down after a pause, and its keys do not repeat.
    pub real_time: bool,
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
    pub tools: &'static [Tool],
}

/// Names and values of options.
pub type Values = &'static [(&'static str, &'static str)];

/// Describes an option. Its default and its exact bounds are the rules' to know.
pub struct OptionSpec {
    pub name: &'static str,
    pub help: &'static str,
    pub kind: OptionKind,
}

pub enum OptionKind {
    Number,
    Switch,
    Choice(&'static [&'static str]),
    /// A choice that decides which other options there are, so changing it resets them.
    Mode(&'static [&'static str]),
    /// A whole starting position. It is not on the options screen, and a new game does not keep it.
    Position,
}

impl OptionSpec {
    pub const fn new(name: &'static str, kind: OptionKind, help: &'static str) -> Self {
        Self { name, help, kind }
    }

    pub fn is_position(&self) -> bool {
        matches!(self.kind, OptionKind::Position)
    }

    fn argument(&self) -> Arg {
        let argument = Arg::new(self.name).long(self.name).help(self.help).help_heading("Game options");
        match self.kind {
            OptionKind::Number => argument.value_name("N").allow_negative_numbers(true),
            OptionKind::Switch => argument.value_name("true|false").num_args(0..=1).default_missing_value("true"),
            OptionKind::Choice(values) | OptionKind::Mode(values) => {
                argument.value_name("VALUE").value_parser(PossibleValuesParser::new(values)).ignore_case(true)
            }
            OptionKind::Position => argument.value_name("TEXT").allow_hyphen_values(true),
        }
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

impl Label {
    pub fn option(&self, name: &str) -> Option<&OptionSpec> {
        self.options.iter().find(|spec| spec.name == name)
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
        let preset = self.presets.iter().find(|preset| preset.matches(options));
        let in_preset = |name: &str| preset.is_some_and(|preset| preset.values.iter().any(|&(set, _)| set == name));
        let word = |(name, value): (&str, &str)| match self.option(name)?.kind {
            OptionKind::Mode(_) => Some(value.to_owned()),
            _ if in_preset(name) => None,
            _ if name == "width" => Some(format!("{value}x{}", options.get("height")?)),
            _ if name == "height" || defaults.get(name) == Some(value) => None,
            OptionKind::Switch => Some(name.to_owned()),
            OptionKind::Position => None,
            OptionKind::Number | OptionKind::Choice(_) => Some(format!("{name} {value}")),
        };
        let words: Vec<String> =
            preset.map(|preset| preset.name.to_owned()).into_iter().chain(options.iter().filter_map(word)).collect();
        if words.is_empty() { "standard".to_owned() } else { words.join(", ") }
    }

    /// A flag for each option, and `--preset` if there are presets.
    pub fn arguments(&self) -> impl Iterator<Item = Arg> {
        let names = PossibleValuesParser::new(self.presets.iter().map(|preset| preset.name));
        let preset = Arg::new("preset").long("preset").value_name("NAME").value_parser(names).ignore_case(true);
        let preset = preset.help("Sets several options at once").help_heading("Game options");
        (!self.presets.is_empty()).then_some(preset).into_iter().chain(self.options.iter().map(OptionSpec::argument))
    }

    /// The options that [`Self::arguments`] were given. A flag outranks the preset.
    pub fn options_from(&self, arguments: &ArgMatches) -> Options {
        let given = |name: &str| arguments.try_get_one::<String>(name).ok().flatten();
        let mut options = Options::default();
        let is_chosen = |preset: &&Preset| given("preset").is_some_and(|name| preset.name.eq_ignore_ascii_case(name));
        self.presets.iter().filter(is_chosen).for_each(|preset| preset.apply(&mut options));
        for spec in self.options {
            given(spec.name).into_iter().for_each(|value| options.set(spec.name, value));
        }
        options
    }
}
