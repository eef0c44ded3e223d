//! This game's own subcommands.
