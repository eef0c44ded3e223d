//! Which tapes branch from which.

use super::Ledger;
use crate::console::Arrange;
use crate::tape::Tape;

impl Ledger {
    pub fn parent(&self, tape: usize) -> Option<usize> {
        self.find(&self.about(tape)?.parent.as_ref()?.0).filter(|&parent| parent != tape)
    }

    /// The tape that a branch, a copy or a fork is folded under, or else itself.
    pub fn root(&self, tape: usize) -> usize {
        /// Tapes that were edited by hand may be each other's parents.
        const DEEPEST: usize = 1000;
        let original = self.about(tape).filter(|_| self.is_other_version(tape)).and_then(|about| self.find(&about.id));
        let line = std::iter::successors(original.or(Some(tape)), |&tape| self.parent(tape));
        line.take(DEEPEST).last().filter(|&root| self.parent(root).is_none()).unwrap_or(tape)
    }

    /// The frames at which other tapes part from this one, in order. Each comes with the next of the ways that part
    /// there, so that taking it again and again goes round them all.
    pub fn forks(&self, tape: &Tape) -> Vec<(u32, usize)> {
        let id = tape.id();
        let children = |parent: &str| {
            let forks = self.history().filter_map(|(child, about)| Some((child, about, about.parent.as_ref()?)));
            forks
                .filter(|(.., (of, _))| of == parent)
                .map(|(child, about, (_, fork))| (*fork, child, &about.id))
                .collect::<Vec<_>>()
        };
        let mut forks: Vec<(u32, usize)> = children(&id).into_iter().map(|(fork, child, _)| (fork, child)).collect();
        if let Some((parent, fork)) = tape.header.parent() {
            let siblings = children(parent).into_iter().filter(|&(at, ..)| at == fork);
            let next = siblings.skip_while(|(.., sibling)| **sibling != id).nth(1).map(|(_, sibling, _)| sibling);
            forks.extend(next.or(self.find(parent)).map(|next| (fork, next)));
        }
        forks.arrange_by_key(|&(fork, _)| fork);
        forks.dedup_by_key(|&mut (fork, _)| fork);
        forks
    }
}
