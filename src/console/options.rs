//! A game's options: the same names and values as flags, in a tape's header and on the options screen.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::text::{Text, quoted, whole_number};

/// Names with their values, in the order that they were set. Clones share them, as a library's many games can.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Options(Arc<Vec<(String, String)>>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub struct BadOption {
    pub name: String,
    /// A whole clause, which starts with the name: the command line puts `--` before it.
    pub problem: String,
}

impl BadOption {
    pub fn new(name: &str, problem: Text) -> Self {
        Self { name: name.to_owned(), problem: problem.into() }
    }
}

impl Options {
    pub fn of(pairs: &[(&str, &str)]) -> Self {
        pairs.iter().fold(Self::default(), |options, (name, value)| options.with(name, value))
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.set(name, value);
        self
    }

    pub fn set(&mut self, name: &str, value: impl Display) {
        let pairs = Arc::make_mut(&mut self.0);
        match pairs.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => *old = value.to_string(),
            None => pairs.push((name.to_owned(), value.to_string())),
        }
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&str) -> bool) {
        Arc::make_mut(&mut self.0).retain(|(name, _)| keep(name));
    }

    pub fn remove(&mut self, name: &str) {
        self.retain(|known| known != name);
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|&(known, _)| known == name).map(|(_, value)| value)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The default has to be in the range too, since a range may depend on other options.
    pub fn number(&self, name: &str, range: RangeInclusive<u32>, default: u32) -> Result<u32, BadOption> {
        let number = self.get(name).map_or(Some(default), whole_number);
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = (*range.start(), *range.end());
            let problem = match self.get(name) {
                Some(given) => text!("console-option-out-of-range", name, least, most, given = quoted(given)),
                None => text!("console-option-default-out-of-range", name, least, most, default),
            };
            BadOption::new(name, problem)
        })
    }

    /// The place of the option's value among `choices`, of which the first is the default.
    pub fn choice(&self, name: &str, choices: &[&str]) -> Result<usize, BadOption> {
        let Some(given) = self.get(name) else { return Ok(0) };
        choices.iter().position(|choice| choice.eq_ignore_ascii_case(given)).ok_or_else(|| {
            let choices = Text::list(choices.iter().copied().map(Text::from));
            BadOption::new(name, text!("console-option-unknown-value", name, choices, given = quoted(given)))
        })
    }

    /// False unless given as `true`.
    pub fn switch(&self, name: &str) -> Result<bool, BadOption> {
        Ok(self.choice(name, &["false", "true"])? == 1)
    }

    /// An option with a spelling of its own, such as a deal.
    pub fn parsed<T: std::str::FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, BadOption> {
        let parsed = self.get(name).map(str::parse::<T>).transpose();
        parsed
            .map_err(|error| BadOption::new(name, text!("console-option-unreadable", name, cause = error.to_string())))
    }
}
