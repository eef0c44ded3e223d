//! The tour, and the rules and pictures of each game that its stages stand on.

mod mazes;
mod mines;
mod path;
#[allow(dead_code, reason = "the prover uses the rest")]
#[path = "../../../examples/prove/mines/reasoning.rs"]
mod reasoning;
mod set_positions;
mod snake;

use beepcade::internals::console::{Appearance, Game, Layer, Options};
use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::tape::Tape;
use beepcade::internals::tour::{Stage, files_of};
use beepcade::internals::video::Canvas;

use crate::support::cartridge;

fn start(game: &str, options: &[(&str, &str)], seed: u64) -> Box<dyn Game> {
    cartridge(game).start(&Options::of(options), seed).unwrap()
}

/// Each with its id and its proof.
fn tour(game: &str) -> Vec<(&'static str, Stage, Tape)> {
    let mut stages = Vec::new();
    for file in files_of(game) {
        let stage = file.stage(CARTRIDGES).unwrap();
        let proof = file.proof(&stage, CARTRIDGES).unwrap();
        stages.push((file.id(), stage, proof));
    }
    stages
}

fn wait(game: &mut dyn Game, frames: u32) {
    for _ in 0..frames {
        game.tick(&mut None);
    }
}

fn picture(game: &dyn Game, reduced_motion: bool) -> Canvas {
    let mut screen = Canvas::screen();
    game.draw(Layer::Game(&Appearance { reduced_motion, ..Appearance::default() }), &mut screen);
    screen
}
