//! How one game has gone for the player, worked out from the library and the coach's reviews.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;

use super::reviews::{Reviews, worth_reviewing};
use super::schedule::{Schedule, Tally};
use super::{About, Ledger};
use crate::console::{Arrange, Cartridge, Measure, Options, Suggestion};
use crate::text::Phrase;

/// Its values are the coach's, and no outcome's.
const ACCURACY: Measure = Measure { name: phrase!("progress-accuracy"), ..Measure::RESULTS };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Span {
    Weeks,
    Months,
    #[default]
    All,
}

impl Span {
    pub fn words(self) -> Phrase {
        [phrase!("progress-weeks"), phrase!("progress-months"), phrase!("progress-all-time")][self as usize]
    }

    fn first_day(self, today: Date) -> Option<Date> {
        match self {
            Self::Weeks => Some(today.saturating_sub(27.days())),
            Self::Months => Some(today.saturating_sub(6.months())),
            Self::All => None,
        }
    }
}

pub struct Played {
    pub tape: usize,
    pub day: Date,
    pub value: f64,
    pub is_won: bool,
}

pub struct Series {
    pub measure: &'static Measure,
    /// In the order that they were started.
    pub games: Vec<Played>,
}

impl Series {
    pub fn mean(&self) -> Option<f64> {
        (!self.games.is_empty())
            .then(|| self.games.iter().map(|game| game.value).sum::<f64>() / self.games.len() as f64)
    }
}

/// A reason for mistakes.
#[derive(Default)]
pub struct Cost {
    pub reason: String,
    pub mistakes: usize,
    /// The sum of their weights.
    pub weight: usize,
    pub drills: Tally,
}

#[derive(Default)]
pub struct Figures {
    /// Every set of options that has a game that counts, the latest first.
    pub variants: Vec<Options>,
    /// The one that is charted.
    pub variant: usize,
    pub series: Vec<Series>,
    /// The costliest first, with any options and any help.
    pub costs: Vec<Cost>,
    pub drills: Tally,
    pub suggestion: Option<Suggestion>,
}

impl Figures {
    pub fn new(
        cartridge: &Cartridge,
        variant: Option<&Options>,
        span: Span,
        today: Date,
        ledger: &Ledger,
        reviews: &Reviews,
        schedule: &Schedule,
    ) -> Self {
        let (manifest, first_day) = (cartridge.manifest, span.first_day(today));
        let counted: Vec<(usize, &About)> =
            ledger.counted().filter(|(_, about)| about.game == manifest.name && !about.is_barely_begun).collect();
        let runs = counted.chunk_by(|(_, one), (_, next)| one.options == next.options);
        let mut latest = BTreeMap::new();
        latest.extend(runs.enumerate().map(|(place, run)| (&run[0].1.options, place)));
        let mut variants: Vec<Options> = latest.keys().map(|&options| options.clone()).collect();
        variants.arrange_by_key(|options| Reverse(latest[options]));
        let variant = variants.iter().position(|known| Some(known) == variant).unwrap_or(0);

        let scorekeeping = &cartridge.ruleset(variants.get(variant).unwrap_or(&Options::default())).scorekeeping;
        let alike = counted.iter().filter(|(_, about)| Some(&about.options) == variants.get(variant));
        let dated = alike.filter_map(|&(tape, about)| Some((tape, about, about.day()?)));
        let charted: Vec<_> = dated.filter(|&(.., day)| Some(day) >= first_day).collect();
        let series = |measure, of: &dyn Fn(&About) -> Option<f64>| {
            let played = |&(tape, about, day): &(_, &About, _)| {
                Some(Played { tape, day, value: of(about)?, is_won: about.outcome.won })
            };
            Series { measure, games: charted.iter().filter_map(played).collect() }
        };
        let own = scorekeeping.measures.iter().map(|measure| series(measure, &|about| (measure.of)(&about.outcome)));
        let accuracy = series(&ACCURACY, &|about| reviews.of(about)?.accuracy.map(f64::from));

        let ended = counted.iter().filter(|(_, about)| about.is_finished());
        let suggestion =
            (scorekeeping.suggest)(&ended.map(|(_, about)| (&about.options, about.outcome)).collect::<Vec<_>>());
        let (tallies, mut drills) = (schedule.tallies(manifest.name), Tally::default());
        for &tally in tallies.values() {
            drills.add(tally);
        }
        let mut costs = costs(manifest.name, first_day, ledger, reviews);
        for cost in &mut costs {
            cost.drills = tallies.get(&*cost.reason).copied().unwrap_or_default();
        }
        Self { series: own.chain([accuracy]).collect(), variants, variant, costs, drills, suggestion }
    }
}

fn costs(game: &str, first_day: Option<Date>, ledger: &Ledger, reviews: &Reviews) -> Vec<Cost> {
    let games = worth_reviewing(ledger)
        .filter(|(_, about)| about.game == game && (first_day.is_none() || about.day() >= first_day));
    let mut sums = BTreeMap::<&str, (usize, usize)>::new();
    for mistake in games.filter_map(|(_, about)| reviews.of(about)).flat_map(|review| &review.mistakes) {
        let (mistakes, weight) = sums.entry(&mistake.reason).or_default();
        (*mistakes, *weight) = (*mistakes + mistake.times as usize, *weight + mistake.weight as usize);
    }
    let cost = |(reason, (mistakes, weight)): (&str, _)| Cost {
        reason: reason.to_owned(),
        mistakes,
        weight,
        ..Cost::default()
    };
    let mut costs: Vec<Cost> = sums.into_iter().map(cost).collect();
    costs.arrange_by_key(|cost| Reverse(cost.weight));
    costs
}
