//! Undo and redo that are cheap to clone, because a timeline keeps hundreds of copies of a game.

use rpds::ListSync;
use serde::{Deserialize, Serialize};

use super::Refusal;

/// What lies before and after the present: whole states, or in a game that has no end, small steps between them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct History<T> {
    past: Stack<T>,
    future: Stack<T>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { past: Stack::default(), future: Stack::default() }
    }
}

impl<T: Clone> History<T> {
    /// Notes what a new move leaves behind, and forgets what could be redone.
    pub fn record(&mut self, before: T) {
        self.past.push(before);
        self.future.clear();
    }

    pub fn undo(&mut self, present: &mut T) -> Result<(), Refusal> {
        self.undo_with(|earlier| std::mem::replace(present, earlier))
    }

    pub fn redo(&mut self, present: &mut T) -> Result<(), Refusal> {
        self.redo_with(|later| std::mem::replace(present, later))
    }

    /// `go_back` gets the latest entry, and gives the one that redo will need.
    pub fn undo_with(&mut self, go_back: impl FnOnce(T) -> T) -> Result<(), Refusal> {
        self.future.push(go_back(self.past.pop().ok_or(Refusal(phrase!("console-there-is-nothing")))?));
        Ok(())
    }

    /// `go_on` gets the next entry, and gives the one that undo will need.
    pub fn redo_with(&mut self, go_on: impl FnOnce(T) -> T) -> Result<(), Refusal> {
        self.past.push(go_on(self.future.pop().ok_or(Refusal(phrase!("console-there-is-nothing-to-redo")))?));
        Ok(())
    }

    /// The states that undo would reach, the latest first.
    pub fn past(&self) -> impl Iterator<Item = &T> {
        self.past.iter()
    }

    /// The game from its start to the present, without what was taken back.
    pub fn line(&self, present: &T) -> Vec<T> {
        let mut line: Vec<T> = std::iter::once(present).chain(self.past()).cloned().collect();
        line.reverse();
        line
    }

    /// The states that redo would reach, the next first.
    pub fn future(&self) -> impl Iterator<Item = &T> {
        self.future.iter()
    }

    pub fn undoable(&self) -> u32 {
        self.past.len() as u32
    }

    pub fn redoable(&self) -> u32 {
        self.future.len() as u32
    }
}

/// A list's node is several times the size of a small entry, so each holds this many.
const CHUNK: usize = 64;

/// A clone copies the top, and shares the full chunks under it.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Stack<T> {
    top: Vec<T>,
    chunks: ListSync<Vec<T>>,
}

impl<T> Default for Stack<T> {
    fn default() -> Self {
        Self { top: Vec::new(), chunks: ListSync::new_sync() }
    }
}

impl<T: Clone> Stack<T> {
    fn push(&mut self, entry: T) {
        if self.top.len() == CHUNK {
            self.chunks.push_front_mut(std::mem::replace(&mut self.top, Vec::with_capacity(CHUNK)));
        }
        self.top.push(entry);
    }

    fn pop(&mut self) -> Option<T> {
        if self.top.is_empty() {
            self.top.clone_from(self.chunks.first()?);
            self.chunks.drop_first_mut();
        }
        self.top.pop()
    }

    fn clear(&mut self) {
        self.top.clear();
        if !self.chunks.is_empty() {
            self.chunks = ListSync::new_sync();
        }
    }

    /// From the top.
    fn iter(&self) -> impl Iterator<Item = &T> {
        std::iter::once(&self.top).chain(&self.chunks).flat_map(|chunk| chunk.iter().rev())
    }

    fn len(&self) -> usize {
        self.top.len() + CHUNK * self.chunks.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_move_forgets_the_future_but_not_in_a_clone() {
        let (mut history, mut present) = (History::default(), 2);
        history.record(1);
        history.undo(&mut present).unwrap();
        let mut clone = history.clone();
        history.record(present);
        assert!(history.redo(&mut present).is_err());
        clone.redo(&mut present).unwrap();
        assert_eq!(present, 2);
    }

    #[test]
    fn a_million_moves_do_not_overflow_the_stack() {
        let mut history = History::default();
        for state in 0..1_000_000 {
            history.record(state);
        }
        assert_eq!(history.undoable(), 1_000_000);
    }
}
