//! The Snake cartridge.

pub mod advisor;
pub mod rules;
