//! The console as a whole, without a window.

#[path = "../support/mod.rs"]
mod support;

mod backup;
mod challenge;
mod checkers;
mod coach;
mod command_line;
mod community;
mod controls;
mod drills;
mod duel;
mod explorer;
mod golden;
mod handheld;
mod keeping;
mod languages;
mod ledger;
mod library;
mod model;
mod pictures;
mod platform;
mod pointers;
mod practice;
mod progress;
mod properties;
mod readers;
mod records;
mod regulars;
mod releases;
mod rules;
mod scans;
mod shape;
mod sharing;
mod shell;
mod simple;
mod tapes;
mod tools;
mod tour;
mod video;
mod viewer;
