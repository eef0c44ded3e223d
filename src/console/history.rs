//! Undo and redo that are cheap to clone, because a timeline keeps hundreds of copies of a game.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Refusal;

/// The states before and after the present one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct History<T> {
    past: Stack<T>,
    future: Stack<T>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { past: Stack::EMPTY, future: Stack::EMPTY }
    }
}

impl<T: Clone> History<T> {
    /// Notes the state that a new move leaves behind, and forgets what could be redone.
    pub fn record(&mut self, before: T) {
        self.past.push(before);
        self.future = Stack::EMPTY;
    }

    pub fn undo(&mut self, present: &mut T) -> Result<(), Refusal> {
        let earlier = self.past.pop().ok_or(Refusal("There is nothing to undo."))?;
        self.future.push(std::mem::replace(present, earlier));
        Ok(())
    }

    pub fn redo(&mut self, present: &mut T) -> Result<(), Refusal> {
        let later = self.future.pop().ok_or(Refusal("There is nothing to redo."))?;
        self.past.push(std::mem::replace(present, later));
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
        self.past.len
    }

    pub fn redoable(&self) -> u32 {
        self.future.len
    }
}

/// A linked stack whose clones share their items.
#[derive(Clone, Debug)]
struct Stack<T> {
    top: Option<Arc<Link<T>>>,
    len: u32,
}

#[derive(Debug)]
struct Link<T> {
    item: T,
    below: Option<Arc<Link<T>>>,
}

impl<T> Stack<T> {
    const EMPTY: Self = Self { top: None, len: 0 };

    fn push(&mut self, item: T) {
        self.top = Some(Arc::new(Link { item, below: self.top.take() }));
        self.len += 1;
    }

    fn pop(&mut self) -> Option<T>
    where
        T: Clone,
    {
        let link = self.top.take()?;
        self.top = link.below.clone();
        self.len -= 1;
        Some(link.item.clone())
    }

    fn iter(&self) -> impl Iterator<Item = &T> {
        std::iter::successors(self.top.as_deref(), |link| link.below.as_deref()).map(|link| &link.item)
    }
}

impl<T: Serialize> Serialize for Stack<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Stack<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut stack = Self::EMPTY;
        Vec::deserialize(deserializer)?.into_iter().rev().for_each(|item| stack.push(item));
        Ok(stack)
    }
}

impl<T> Drop for Stack<T> {
    // The derived drop would recurse once for each move of a long game.
    fn drop(&mut self) {
        let mut next = self.top.take();
        while let Some(link) = next.and_then(Arc::into_inner) {
            next = link.below;
        }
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
        (0..1_000_000).for_each(|state| history.record(state));
        assert_eq!(history.undoable(), 1_000_000);
    }
}
