//! Finding tapes by their words, and putting them in order.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use super::library::Stored;
use super::{About, Challenged, Ledger};
use crate::console::{Arrange, Cartridge};
use crate::text::{Phrase, folded, is_east_asian};

/// Folded, with one blank before each word. Dates, times and names such as no-guess stay whole, and each East Asian
/// letter is a word.
fn words_of(text: &str) -> String {
    let (mut spaced, mut is_in_word) = (String::with_capacity(text.len() + 1), false);
    for letter in folded(text).chars() {
        let (counts, stands_alone) = (letter.is_alphanumeric() || "-:.".contains(letter), is_east_asian(letter));
        if counts {
            spaced.extend((stands_alone || !is_in_word).then_some(' '));
            spaced.push(letter);
        }
        is_in_word = counts && !stands_alone;
    }
    spaced
}

/// All that can be searched for, by tape: its keywords, which every language has, and the words that are shown for them.
#[derive(Default)]
pub struct Index(Vec<String>);

impl Index {
    /// Takes in at most so many more of the tapes.
    pub fn extend(&mut self, most: usize, ledger: &Ledger, cartridges: &[Cartridge]) {
        let mut kinds = BTreeMap::new();
        let kind = |about: &About| {
            let title =
                Cartridge::find(cartridges, &about.game).map_or("", |cartridge| cartridge.manifest.title.as_str());
            let options: Vec<String> = about
                .options
                .iter()
                .filter(|(_, value)| *value != "false")
                .map(|(name, value)| format!("{name} {value}"))
                .collect();
            words_of(&format!("{} {title} {} {}", about.game, about.variant(cartridges), options.join(" ")))
        };
        let index = &mut self.0;
        for (tape, stored) in ledger.tapes.iter().enumerate().skip(index.len()).take(most) {
            let Ok(about) = &stored.about else {
                index.push(words_of(&format!("damaged {}", stored.name)));
                continue;
            };
            let kind = kinds.entry((&about.game, &about.options)).or_insert_with(|| kind(about));
            let (daily, exclusion) = (about.daily.as_ref().map_or("", |_| "daily"), ledger.exclusion(tape));
            let (why_not, why_not_shown) = exclusion.map_or(("", ""), |why| (why.keyword(), why.words()));
            let challenge = about.challenge.as_ref();
            let verdict: &str = challenge.and_then(|challenge| challenge.verdict).map_or("", Into::into);
            let verdict_shown = challenge.and_then(Challenged::words).map_or("", Phrase::as_str);
            let own =
                [about.ending(), verdict, &about.shown_date(), &about.title, &about.note, daily, why_not, &stored.name];
            let mut words = format!("{kind} seed {}{}", about.seed, words_of(&own.join(" ")));
            for (keyword, shown) in
                [(about.ending(), about.ending_words()), (why_not, why_not_shown), (verdict, verdict_shown)]
            {
                if shown != keyword {
                    words += &words_of(shown);
                }
            }
            words.extend(about.met.iter().flat_map(|met| &met.rivals).map(|(name, _)| words_of(name)));
            index.push(words);
        }
    }

    pub fn has(&self, tape: usize, stored: &Stored, query: &Query) -> bool {
        let started = stored.about.as_ref().map_or("", |about| &about.started);
        let up_to = |bound: &str| started.get(..bound.len()).filter(|_| !started.is_empty());
        query.since.as_deref().is_none_or(|since| up_to(since) >= Some(since))
            && query.until.as_deref().is_none_or(|until| up_to(until).is_some_and(|day| day <= until))
            && self.0.get(tape).is_some_and(|words| query.phrases.iter().all(|phrase| words.contains(phrase)))
    }
}

/// Each word, or phrase in double quotes, must start a word of the tape's. `since:` and `until:` take the start of a date.
#[derive(Default, PartialEq, Eq)]
pub struct Query {
    phrases: Vec<String>,
    since: Option<String>,
    until: Option<String>,
}

impl Query {
    pub fn new(text: &str) -> Self {
        let mut query = Self::default();
        for (place, part) in folded(text).split(['"', '“', '”', '「', '」']).enumerate() {
            let phrases = if place % 2 == 1 { vec![part] } else { part.split_whitespace().collect() };
            for phrase in phrases {
                match phrase.split_once(':') {
                    Some(("since", date)) => query.since = Some(date.to_owned()),
                    Some(("until", date)) => query.until = Some(date.to_owned()),
                    _ => query.phrases.push(words_of(phrase)),
                }
            }
        }
        query
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Order {
    #[default]
    Newest,
    Oldest,
    Game,
    Options,
    Result,
    Title,
}

impl Order {
    pub fn words(self) -> Phrase {
        match self {
            Self::Newest => phrase!("store-order-newest"),
            Self::Oldest => phrase!("store-order-oldest"),
            Self::Game => phrase!("store-order-game"),
            Self::Options => phrase!("store-order-options"),
            Self::Result => phrase!("store-order-result"),
            Self::Title => phrase!("store-order-title"),
        }
    }

    /// `tapes` come newest first, and stay so among equals. Damaged ones go last.
    pub fn sort(self, tapes: &mut [usize], ledger: &Ledger) {
        fn merit(about: &About) -> impl Ord {
            let outcome = &about.outcome;
            let time = if outcome.won { outcome.frames } else { 0 };
            (&about.game, Reverse((outcome.won, about.is_finished(), outcome.score)), time, outcome.tally[1])
        }
        let compare = |a: &About, b: &About| match self {
            Self::Newest | Self::Oldest => Ordering::Equal,
            Self::Game => a.game.cmp(&b.game),
            Self::Options => (&a.game, &a.options).cmp(&(&b.game, &b.options)),
            Self::Result => merit(a).cmp(&merit(b)),
            Self::Title => a.title.is_empty().cmp(&b.title.is_empty()),
        };
        match self {
            Self::Oldest => tapes.reverse(),
            // Folding a title at every comparison would make a frame late.
            Self::Title => tapes.sort_by_cached_key(|&tape| ledger.about(tape).map(|about| folded(&about.title))),
            _ => {}
        }
        tapes.arrange_by(|&a, &b| match (ledger.about(a), ledger.about(b)) {
            (Some(a), Some(b)) => compare(a, b),
            (a, b) => a.is_none().cmp(&b.is_none()),
        });
    }
}
