//! A taped pointer is on the board, and not on the screen.

use beepcade::internals::console::{Button, Game, Input, Intent, Mouse, Options, Pointer};
use beepcade::internals::tape::Entry;
use beepcade::internals::video::{Point, Viewport};

use crate::support::cartridge;
use crate::support::memory::Memory;
use crate::support::rig::{Rig, game};

const OTHER_SCREENS: [Viewport; 2] = [Viewport::sized(800, 480), Viewport::sized(1280, 720)];

/// The cell or the card that a press comes to.
fn pressed(game: &dyn Game, point: Point, viewport: Viewport) -> Vec<String> {
    let words = |intent| if let Intent::Play(words) | Intent::Gesture(words) = intent { Some(words) } else { None };
    game.input(Input::Mouse(Mouse::Pressed(Button::Left, point)), viewport).into_iter().filter_map(words).collect()
}

/// The desk is laid out as those releases were, which the golden frames hold.
#[test]
fn a_click_on_a_tape_of_the_first_releases_is_on_the_same_cell_or_card_of_any_screen() {
    let expert = [("width", "30"), ("height", "16"), ("mines", "99")];
    for (name, options) in [("mines", &[][..]), ("mines", &expert), ("reversi", &[]), ("klondike", &[])] {
        let mut game = cartridge(name).start(&Options::of(options), 1).unwrap();
        for _ in 0..200 {
            game.tick(&mut None);
        }
        let mut hits = 0;
        for pixel in (16..384).step_by(3).flat_map(|y| (0..640).step_by(3).map(move |x| Point::new(x, y))) {
            let taped = Pointer::read(&format!("left-click {} {}", pixel.x, pixel.y), || game.released_unit()).unwrap();
            assert_eq!(taped.on(game.unit(Viewport::DESK)), pixel, "{name}");
            let meant = pressed(&*game, pixel, Viewport::DESK);
            // Minesweeper's toolbar is no part of the board.
            if meant.is_empty() || meant.iter().any(|words| words.starts_with("hover")) {
                continue;
            }
            hits += 1;
            for viewport in OTHER_SCREENS {
                let moved = taped.on(game.unit(viewport));
                assert!(moved != pixel || name == "mines", "{name} is laid out as on the desk");
                assert_eq!(pressed(&*game, moved, viewport), meant, "{name} at {pixel:?} on {viewport:?}");
            }
        }
        assert!(hits > 1000, "{name}: {hits}");
    }
}

#[test]
fn the_same_click_is_taped_alike_on_any_screen() {
    for (name, at) in
        [("mines", "left-press 350 250"), ("reversi", "left-press 550 450"), ("klondike", "left-press 60 70")]
    {
        let tapes = [Viewport::DESK, OTHER_SCREENS[0]].map(|viewport| {
            let mut rig = Rig::on(viewport, Memory::default(), game(name, &[], 1));
            rig.wait(100);
            rig.click(Pointer::read(at, || unreachable!()).unwrap().on(rig.game().unit(viewport)));
            rig.wait(5);
            let lines = rig.tape().lines;
            let gestures = lines.iter().filter(|line| matches!(line.entry, Entry::Gesture(_) | Entry::Move(_)));
            gestures.map(|line| line.to_string()).collect::<Vec<_>>()
        });
        assert!(tapes[0] == tapes[1] && tapes[0].iter().any(|line| line.contains("~left-press")), "{tapes:?}");
    }
}
