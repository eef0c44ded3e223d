//! Plays the tour's stages at a pace that a person could keep, and writes each one's proof beside it.
//!
//! `cargo run --example prove -- assets/tour/mines/*.stage`

mod klondike;
mod mines;
mod reversi;
mod snake;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::tape::{Medal, Recorder};
use beepcade::internals::tour::StageFile;

/// Prints the figures that the stage's goals can be set by.
fn prove(path: &Path) -> Result<(), Box<dyn Error>> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let stage = StageFile { folder: ".", name: &name, text: &std::fs::read(path)?, proof: &[] }.stage(CARTRIDGES)?;
    let mut recorder = Recorder::new(stage.invitation.header.clone());
    for intent in stage.invitation.opening() {
        recorder.obey(intent);
    }
    match recorder.game().manifest().name {
        "snake" => snake::play(&stage, &mut recorder)?,
        "mines" => mines::play(&stage, &mut recorder)?,
        "reversi" => reversi::play(&stage, &mut recorder)?,
        _ => klondike::play(&stage, &mut recorder)?,
    }
    let outcome = recorder.game().outcome();
    let criteria = recorder.game().ruleset().contest.criteria.iter();
    let figures: Vec<String> = criteria.map(|figure| (figure.words)((figure.of)(&outcome)).into()).collect();
    println!("{name}: {}, {}", recorder.game().status(), figures.join(", "));
    if !recorder.game().status().has_ended() || stage.challenge.medal(&outcome) != Some(Medal::Gold) {
        return Err("that is no gold".into());
    }
    while !recorder.game().is_settled() {
        recorder.tick();
    }
    Ok(std::fs::write(path.with_extension("tape"), recorder.closed_copy().to_string())?)
}

fn main() -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    for path in std::env::args_os().skip(1) {
        if let Err(problem) = prove(Path::new(&path)) {
            eprintln!("{}: {problem}", path.display());
            status = ExitCode::FAILURE;
        }
    }
    status
}
