//! What the library lists: every tape, or the records with the tapes that set them.

use std::collections::{HashMap, HashSet};

use crate::console::Cartridge;
use crate::console::text::{clock_time, fine_time};
use crate::store::About;
use crate::store::library::Library;
use crate::store::records::{Category, Record, records};
use crate::store::search::Order;
use crate::video::Colour;

/// A line of the list. Only the visible ones are ever spelled out.
pub struct Listed {
    /// Its place in the library.
    pub tape: usize,
    pub kind: Kind,
}

pub enum Kind {
    /// With the number of tapes that fold under it.
    Tape(usize),
    /// Folded under the tape of this name.
    Branch(String),
    /// What it is a record of, and its figure.
    Record(String, String),
}

pub struct Spelled {
    pub title: String,
    pub accent: Colour,
    pub figure: String,
    pub detail: String,
}

/// Each game with its branches under it, if its name is among the `unfolded`. The latest of either places them all.
pub fn tapes(
    library: &Library,
    order: Order,
    unfolded: &HashSet<String>,
    is_wanted: impl Fn(usize) -> bool,
) -> Vec<Listed> {
    let (mut roots, mut branches) = (Vec::new(), HashMap::<usize, Vec<usize>>::new());
    for tape in (0..library.tapes.len()).filter(|&tape| is_wanted(tape)) {
        let root = Some(library.root(tape)).filter(|&root| root == tape || is_wanted(root)).unwrap_or(tape);
        roots.extend((!branches.contains_key(&root)).then_some(root));
        branches.entry(root).or_default().extend((tape != root).then_some(tape));
    }
    order.sort(&mut roots, library);
    let family = |root: usize| {
        let (name, branches) = (&library.tapes[root].name, &branches[&root]);
        let shown = branches.iter().rev().filter(move |_| unfolded.contains(name));
        let head = Listed { tape: root, kind: Kind::Tape(branches.len()) };
        std::iter::once(head).chain(shown.map(move |&tape| Listed { tape, kind: Kind::Branch(name.clone()) }))
    };
    roots.into_iter().flat_map(family).collect()
}

pub fn record_holders(library: &Library, cartridges: &[Cartridge], is_wanted: impl Fn(usize) -> bool) -> Vec<Listed> {
    let mut records: Vec<(Category, Record)> = records(library).into_iter().collect();
    records.sort_by_key(|((game, _), _)| cartridges.iter().position(|cartridge| cartridge.manifest.name == *game));
    let lines = |(_, record): (Category, Record)| {
        let subject = library.about(record.latest).map(|about| about.variant(cartridges)).unwrap_or_default();
        let streak = if record.streak > 0 { format!(", streak {}", record.streak) } else { String::new() };
        let tally = match record.won {
            0 => format!("played {}", record.played),
            won => format!("won {won} of {}{streak}", record.played),
        };
        let best_score = record.best_score.filter(|&(score, _)| score != 0);
        let figures = [
            best_score.map(|(score, tape)| (format!("best score {score}"), tape)),
            record.best_time.map(|(frames, tape)| (format!("best time {}", fine_time(frames)), tape)),
            record.best_streak.filter(|&(wins, _)| wins > 1).map(|(wins, tape)| (format!("best streak {wins}"), tape)),
            Some((tally, record.latest)),
        ];
        let listed = move |(figure, tape)| Listed { tape, kind: Kind::Record(subject.clone(), figure) };
        figures.into_iter().flatten().map(listed)
    };
    records.into_iter().flat_map(lines).filter(|listed| is_wanted(listed.tape)).collect()
}

pub fn outcome(about: &About, cartridges: &[Cartridge]) -> String {
    let result = about.result(cartridges);
    if about.status.has_ended() { format!("{}, {result}", about.verdict()) } else { result }
}

impl Listed {
    pub fn spell(&self, library: &Library, cartridges: &[Cartridge]) -> Spelled {
        let stored = &library.tapes[self.tape];
        let Ok(about) = &stored.about else {
            let (title, detail) = ("Damaged tape".to_owned(), stored.name.clone());
            return Spelled { title, accent: Colour::Pink, figure: String::new(), detail };
        };
        let (title, accent) = Cartridge::find(cartridges, &about.game)
            .map_or((about.game.as_str(), Colour::White), |cartridge| {
                (cartridge.manifest.title, cartridge.manifest.accent)
            });
        let standing = match library.exclusion(self.tape) {
            _ if !about.status.has_ended() => "unfinished".to_owned(),
            Some(exclusion) => exclusion.words().to_owned(),
            None => about.variant(cartridges),
        };
        let detail =
            if about.title.is_empty() { format!("{}  {standing}", about.shown_date()) } else { about.title.clone() };
        let figure = outcome(about, cartridges);
        let (title, detail, figure) = match &self.kind {
            Kind::Tape(0) => (title.to_owned(), detail, figure),
            Kind::Tape(branches) => (format!("{title} +{branches}"), detail, figure),
            Kind::Branch(_) => {
                let fork = about.parent.as_ref().map(|&(_, fork)| format!("from {}", clock_time(fork)));
                (format!("→ {}", fork.unwrap_or("a copy".to_owned())), format!("  {detail}"), figure)
            }
            Kind::Record(subject, figure) => (title.to_owned(), subject.clone(), figure.clone()),
        };
        Spelled { title: format!("{title}{}", if stored.is_kept { " ★" } else { "" }), accent, figure, detail }
    }
}
