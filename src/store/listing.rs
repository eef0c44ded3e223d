//! Which of the library's tapes are listed, and in what order.

use std::collections::{BTreeMap, HashSet};

use super::Ledger;
use super::library::Stored;
use super::search::{Index, Order, Query};
use crate::console::Cartridge;
use crate::text::Phrase;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Filter {
    /// But for those that were barely begun, unless there is a search.
    #[default]
    Any,
    Won,
    Lost,
    Unfinished,
    BarelyBegun,
    Kept,
}

impl Filter {
    pub fn words(self) -> Phrase {
        match self {
            Self::Any => phrase!("library-filter-any"),
            Self::Won => phrase!("library-filter-won"),
            Self::Lost => phrase!("library-filter-lost"),
            Self::Unfinished => phrase!("library-filter-unfinished"),
            Self::BarelyBegun => phrase!("library-filter-barely-begun"),
            Self::Kept => phrase!("library-filter-kept"),
        }
    }
}

#[derive(Default)]
pub struct Choice {
    /// A cartridge's place.
    pub game: Option<usize>,
    pub filter: Filter,
    pub order: Order,
    pub search: String,
    /// The names of the tapes whose branches are shown.
    pub unfolded: HashSet<String>,
    /// With the edition of the library that it is of.
    index: (u32, Index),
}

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

#[derive(Default)]
pub struct Listing {
    pub rows: Vec<Listed>,
    /// The games that are left out only for being barely begun.
    pub hidden: usize,
}

impl Choice {
    pub fn is_narrowed(&self) -> bool {
        self.game.is_some() || self.filter != Filter::Any || !self.search.trim().is_empty()
    }

    fn passes(&self, stored: &Stored, cartridges: &[Cartridge]) -> bool {
        let about = stored.about.as_ref().ok();
        self.game.is_none_or(|game| about.is_some_and(|about| about.game == cartridges[game].manifest.name))
            && match self.filter {
                Filter::Any => true,
                Filter::Won => about.is_some_and(|about| about.outcome.won),
                Filter::Lost => about.is_some_and(|about| about.is_lost()),
                Filter::Unfinished => about.is_some_and(|about| !about.is_finished() && !about.is_barely_begun),
                Filter::BarelyBegun => about.is_some_and(|about| about.is_barely_begun),
                Filter::Kept => stored.is_kept(),
            }
    }

    /// Indexes so many more tapes, so that a search's first letter need not wait for them all.
    pub fn prepare_search(&mut self, most: usize, ledger: &Ledger, edition: u32, cartridges: &[Cartridge]) {
        if self.index.0 != edition {
            self.index = (edition, Index::default());
        }
        self.index.1.extend(most, ledger, cartridges);
    }

    pub fn list(&mut self, ledger: &Ledger, edition: u32, cartridges: &[Cartridge]) -> Listing {
        let query = Some(Query::new(&self.search)).filter(|query| *query != Query::default());
        if query.is_some() {
            self.prepare_search(usize::MAX, ledger, edition, cartridges);
        }
        let is_wanted = |tape: usize| {
            let stored = &ledger.tapes[tape];
            self.passes(stored, cartridges) && query.as_ref().is_none_or(|query| self.index.1.has(tape, stored, query))
        };
        let open: Vec<usize> =
            cartridges.iter().filter_map(|known| Some(ledger.unfinished(known.manifest.name)?.0)).collect();
        let is_slight = |tape: usize| {
            let about = ledger.about(tape).filter(|_| self.filter == Filter::Any && query.is_none());
            about.is_some_and(|about| {
                about.is_barely_begun && about.title.is_empty() && about.note.is_empty() && about.parent.is_none()
            }) && !ledger.tapes[tape].is_kept()
                && !open.contains(&tape)
        };
        Listing {
            rows: families(ledger, self.order, &self.unfolded, |tape| is_wanted(tape) && !is_slight(tape)),
            hidden: (0..ledger.tapes.len()).filter(|&tape| is_slight(tape) && is_wanted(tape)).count(),
        }
    }
}

/// Each game with its branches under it, if its name is among the `unfolded`. The latest of either places them all.
fn families(
    ledger: &Ledger,
    order: Order,
    unfolded: &HashSet<String>,
    is_wanted: impl Fn(usize) -> bool,
) -> Vec<Listed> {
    let (mut roots, mut is_listed) = (Vec::new(), vec![false; ledger.tapes.len()]);
    let mut branches = BTreeMap::<usize, Vec<usize>>::new();
    for tape in (0..ledger.tapes.len()).filter(|&tape| is_wanted(tape)) {
        let root = Some(ledger.root(tape)).filter(|&root| root == tape || is_wanted(root)).unwrap_or(tape);
        if !std::mem::replace(&mut is_listed[root], true) {
            roots.push(root);
        }
        if tape != root {
            branches.entry(root).or_default().push(tape);
        }
    }
    order.sort(&mut roots, ledger);
    let family = |root: usize| {
        let (name, branches) = (&ledger.tapes[root].name, branches.get(&root).map_or(&[][..], Vec::as_slice));
        let shown = branches.iter().rev().filter(move |_| unfolded.contains(name));
        let head = Listed { tape: root, kind: Kind::Tape(branches.len()) };
        std::iter::once(head).chain(shown.map(move |&tape| Listed { tape, kind: Kind::Branch(name.clone()) }))
    };
    roots.into_iter().flat_map(family).collect()
}
