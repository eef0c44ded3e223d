//! The tours of Snake and Minesweeper, and the rules and pictures that they stand on.

mod mazes;
mod mines;
#[allow(dead_code, reason = "the prover uses the rest")]
#[path = "../../examples/prove/mines/reasoning.rs"]
mod reasoning;
mod snake;
mod stages;

use beepcade::internals::console::{Appearance, Cartridge, Game, Layer, Options};
use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::tape::Tape;
use beepcade::internals::tour::{Stage, files_of};
use beepcade::internals::video::Canvas;

fn cartridge(name: &str) -> &'static Cartridge {
    Cartridge::find(CARTRIDGES, name).unwrap()
}

fn start(game: &str, options: &[(&str, &str)], seed: u64) -> Box<dyn Game> {
    cartridge(game).start(&Options::of(options), seed).unwrap()
}

/// Each with its id and its proof.
fn tour(game: &str) -> Vec<(&'static str, Stage, Tape)> {
    files_of(game).map(|file| (file.id(), file.stage(CARTRIDGES).unwrap(), file.proof(CARTRIDGES).unwrap())).collect()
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
