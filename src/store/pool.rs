//! One of each value, for the many tapes of a library to share.

use std::collections::HashSet;
use std::hash::Hash;

/// It is for values whose clones share their memory.
#[derive(Clone, Default)]
pub struct Pool<T>(HashSet<T>);

impl<T: Clone + Eq + Hash> Pool<T> {
    pub fn share(&mut self, value: &mut T) {
        match self.0.get(value) {
            Some(known) => value.clone_from(known),
            None => _ = self.0.insert(value.clone()),
        }
    }
}
