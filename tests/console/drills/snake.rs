//! The drills of snake.
