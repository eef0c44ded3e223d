//! The drills of mines.
