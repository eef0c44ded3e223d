//! Lights Out, as a console with one cartridge. `docs/adding-a-cartridge.md` walks through it.

mod rules;
mod view;

use beepcade::internals::cli;
use beepcade::internals::console::Cartridge;

static CARTRIDGES: &[Cartridge] = &[Cartridge::of::<view::LightsView, ()>()];

fn main() -> std::process::ExitCode {
    cli::run(CARTRIDGES, &[], std::env::args_os())
}

#[cfg(test)]
mod tests {
    use beepcade::internals::console::{Options, Rules, Status};
    use beepcade::internals::tape::{self, Gestures};

    use super::CARTRIDGES;
    use super::rules::{Lights, Press};

    fn small_game(seed: u64) -> Lights {
        Lights::new(&Options::default().with("size", 3), seed).unwrap()
    }

    /// Tries every set of cells, since neither the order of presses nor a second press of a cell matters.
    fn solution(game: &Lights) -> Option<Vec<Press>> {
        let presses = |set: u32| (0..9).filter(|cell| set >> cell & 1 == 1).map(Press).collect::<Vec<_>>();
        (1..1 << 9).map(presses).find(|presses| {
            let mut game = game.clone();
            presses.iter().all(|press| game.play(press).is_ok()) && game.status() == Status::Won
        })
    }

    #[test]
    fn a_press_switches_its_neighbours_and_does_not_wrap() {
        let before = small_game(1);
        let mut after = before.clone();
        after.play(&Press(2)).unwrap();
        let switched: Vec<usize> = (0..9).filter(|&cell| before.lit[cell] != after.lit[cell]).collect();
        assert_eq!(switched, [1, 2, 5]);
    }

    #[test]
    fn a_tape_wins_in_spite_of_a_cursor_and_a_press_off_the_board() {
        let presses = solution(&small_game(7)).expect("every board can be put out");
        let moves: String = presses.iter().map(|press| format!("3 {press}\n")).collect();
        let text = format!("beepcade 1\ngame lights\nseed 7\nsize 3\n1 ~cursor 99\n2 press 9\n{moves}");
        let tape = tape::read(text.as_bytes(), CARTRIDGES, Gestures::Kept).unwrap().tape;
        let verdict = tape::verify(&tape, tape.last_frame(), |_, _| {});
        assert_eq!((verdict.game.status(), verdict.refused), (Status::Won, 1));
    }
}
