//! The drills of reversi.
