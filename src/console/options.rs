//! A game's options: the same names and values as flags, in a tape's header and on the options screen.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::text::{quoted, whole_number};

/// Names with their values, in the order that they were set.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Options(Vec<(String, String)>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name} {problem}")]
pub struct BadOption {
    pub name: String,
    /// Continues a sentence that starts with the name.
    pub problem: String,
}

impl BadOption {
    pub fn new(name: &str, problem: impl Into<String>) -> Self {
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
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => *old = value.to_string(),
            None => self.0.push((name.to_owned(), value.to_string())),
        }
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&str) -> bool) {
        self.0.retain(|(name, _)| keep(name));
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
            let given = self.get(name).map_or_else(|| format!("the default {default}"), quoted);
            BadOption::new(name, format!("must be a number from {} to {}, not {given}", range.start(), range.end()))
        })
    }

    /// The place of the option's value among `choices`, of which the first is the default.
    pub fn choice(&self, name: &str, choices: &[&str]) -> Result<usize, BadOption> {
        let Some(given) = self.get(name) else { return Ok(0) };
        choices.iter().position(|choice| choice.eq_ignore_ascii_case(given)).ok_or_else(|| {
            BadOption::new(name, format!("must be one of {}, not {}", choices.join(", "), quoted(given)))
        })
    }

    /// False unless given as `true`.
    pub fn switch(&self, name: &str) -> Result<bool, BadOption> {
        Ok(self.choice(name, &["false", "true"])? == 1)
    }

    /// An option with a spelling of its own, such as a deal.
    pub fn parsed<T: std::str::FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, BadOption> {
        let parsed = self.get(name).map(str::parse).transpose();
        parsed.map_err(|error| BadOption::new(name, format!("cannot be read: {error}")))
    }
}
