//! The drills of klondike.
