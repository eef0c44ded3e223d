//! What the library lists: every tape, with its branches folded under it.

use std::collections::{HashMap, HashSet};

use crate::console::Cartridge;
use crate::store::Ledger;
use crate::store::search::Order;
use crate::text::{Text, clock_time};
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
    pub title: Text,
    pub accent: Colour,
    pub figure: Text,
    pub detail: Text,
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
            return Spelled {
                title: text!("library-damaged-tape"),
                accent: Colour::Pink,
                figure: Text::default(),
                detail: (&stored.name).into(),
            };
        };
        let manifest = Cartridge::find(cartridges, &about.game).map(|cartridge| cartridge.manifest);
        let (title, exclusion) =
            (manifest.map_or(Text::from(&about.game), |known| known.title.into()), ledger.exclusion(self.tape));
        let standing: Text = match exclusion {
            _ if !about.is_finished() => text!("library-filter-unfinished"),
            Some(exclusion) => exclusion.words().into(),
            None => about.variant(cartridges).into(),
        };
        let detail = if about.title.is_empty() {
            text!("library-date-and-standing", standing, date = about.shown_date())
        } else {
            (&about.title).into()
        };
        let title = match (&self.kind, &about.parent) {
            (Kind::Tape(0), _) => title,
            (Kind::Tape(branches), _) => format!("{title} +{branches}").into(),
            (Kind::Branch(_), Some((_, fork))) => text!("library-branch-from", time = clock_time(*fork)),
            (Kind::Branch(_), None) => {
                format!("→ {}", exclusion.map(|version| version.words().to_string()).unwrap_or_default()).into()
            }
        };
        Spelled {
            title: if stored.is_kept() { format!("{title} ★").into() } else { title },
            accent: manifest.map_or(Colour::White, |known| known.accent),
            figure: if about.is_finished() { about.summary(cartridges) } else { about.result(cartridges) }.into(),
            detail: if matches!(self.kind, Kind::Branch(_)) { format!("  {detail}").into() } else { detail },
        }
    }
}
