//! Undo and redo that are cheap to clone, because a timeline keeps hundreds of copies of a game.

use rpds::ListSync;
use serde::{Deserialize, Serialize};

use super::Refusal;

/// The states before and after the present one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct History<T> {
    past: ListSync<T>,
    future: ListSync<T>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { past: ListSync::new_sync(), future: ListSync::new_sync() }
    }
}

impl<T: Clone> History<T> {
    /// Notes the state that a new move leaves behind, and forgets what could be redone.
    pub fn record(&mut self, before: T) {
        self.past.push_front_mut(before);
        self.future = ListSync::new_sync();
    }

    pub fn undo(&mut self, present: &mut T) -> Result<(), Refusal> {
        let earlier = pop(&mut self.past).ok_or(Refusal("There is nothing to undo."))?;
        self.future.push_front_mut(std::mem::replace(present, earlier));
        Ok(())
    }

    pub fn redo(&mut self, present: &mut T) -> Result<(), Refusal> {
        let later = pop(&mut self.future).ok_or(Refusal("There is nothing to redo."))?;
        self.past.push_front_mut(std::mem::replace(present, later));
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

fn pop<T: Clone>(stack: &mut ListSync<T>) -> Option<T> {
    let top = stack.first().cloned();
    stack.drop_first_mut();
    top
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
