//! What the library lists: every tape, with its branches folded under it.

use std::collections::{HashMap, HashSet};

use crate::console::Cartridge;
use crate::store::Ledger;
use crate::store::search::Order;
use crate::text::clock_time;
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
}

pub struct Spelled {
    pub title: String,
    pub accent: Colour,
    pub figure: String,
    pub detail: String,
}

/// Each game with its branches under it, if its name is among the `unfolded`. The latest of either places them all.
pub fn tapes(
    ledger: &Ledger,
    order: Order,
    unfolded: &HashSet<String>,
    is_wanted: impl Fn(usize) -> bool,
) -> Vec<Listed> {
    let (mut roots, mut branches) = (Vec::new(), HashMap::<usize, Vec<usize>>::new());
    for tape in (0..ledger.tapes.len()).filter(|&tape| is_wanted(tape)) {
        let root = Some(ledger.root(tape)).filter(|&root| root == tape || is_wanted(root)).unwrap_or(tape);
        roots.extend((!branches.contains_key(&root)).then_some(root));
        branches.entry(root).or_default().extend((tape != root).then_some(tape));
    }
    order.sort(&mut roots, ledger);
    let family = |root: usize| {
        let (name, branches) = (&ledger.tapes[root].name, &branches[&root]);
        let shown = branches.iter().rev().filter(move |_| unfolded.contains(name));
        let head = Listed { tape: root, kind: Kind::Tape(branches.len()) };
        std::iter::once(head).chain(shown.map(move |&tape| Listed { tape, kind: Kind::Branch(name.clone()) }))
    };
    roots.into_iter().flat_map(family).collect()
}

impl Listed {
    pub fn spell(&self, ledger: &Ledger, cartridges: &[Cartridge]) -> Spelled {
        let stored = &ledger.tapes[self.tape];
        let Ok(about) = &stored.about else {
            let (title, detail) = ("Damaged tape".to_owned(), stored.name.clone());
            return Spelled { title, accent: Colour::Pink, figure: String::new(), detail };
        };
        let (title, accent) = Cartridge::find(cartridges, &about.game)
            .map_or((about.game.as_str(), Colour::White), |cartridge| {
                (cartridge.manifest.title, cartridge.manifest.accent)
            });
        let standing = match ledger.exclusion(self.tape) {
            _ if !about.is_finished() => "unfinished".to_owned(),
            Some(exclusion) => exclusion.words().to_owned(),
            None => about.variant(cartridges),
        };
        let detail =
            if about.title.is_empty() { format!("{}  {standing}", about.shown_date()) } else { about.title.clone() };
        let figure = if about.is_finished() { about.summary(cartridges) } else { about.result(cartridges) };
        let (title, detail, figure) = match &self.kind {
            Kind::Tape(0) => (title.to_owned(), detail, figure),
            Kind::Tape(branches) => (format!("{title} +{branches}"), detail, figure),
            Kind::Branch(_) => {
                let fork = about.parent.as_ref().map(|&(_, fork)| format!("from {}", clock_time(fork)));
                let version = ledger.exclusion(self.tape).map_or("", |exclusion| exclusion.words());
                (format!("→ {}", fork.unwrap_or(version.to_owned())), format!("  {detail}"), figure)
            }
        };
        Spelled { title: format!("{title}{}", if stored.is_kept() { " ★" } else { "" }), accent, figure, detail }
    }
}
