//! Random input through the whole shell, watching memory: `cargo bench --bench soak -- FRAMES`.

#[path = "../tests/support/mod.rs"]
mod support;

use beepcade::internals::shell::Opening;
use beepcade::internals::video::Canvas;
use support::monkey::{GAME_KEYS, Monkey, SHELL_KEYS, TIME_TRAVEL_KEYS};
use support::rig::Rig;
use support::usage::mebibytes;

/// Drawing changes no state, and costs more than all the rest.
const FRAMES_PER_DRAW: u64 = 16;
/// The library's list grows with the library, which is no leak, so that is emptied this often.
const FRAMES_PER_SWEEP: u64 = 50_000;

fn main() {
    let frames: u64 = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(10_000_000);
    beepcade::internals::host::return_large_blocks();
    let mut rig = Rig::new(Opening::Shelf);
    let (mut monkey, mut screen) = (Monkey::new(1, &[GAME_KEYS, TIME_TRAVEL_KEYS, SHELL_KEYS]), Canvas::screen());
    monkey.is_loose = true;
    let (mut tapes, mut resident) = (0, Vec::new());
    for frame in 1..=frames {
        rig.update(&monkey.frame());
        if frame % FRAMES_PER_DRAW == 0 {
            rig.shell.draw(&mut screen);
        }
        if rig.shell.has_quit() {
            rig = Rig::at(rig.store(), Opening::Shelf);
        }
        if frame % FRAMES_PER_SWEEP == 0 {
            tapes += rig.verify_library();
            // Keys that it has rebound go too, or it would end up with none that work.
            rig.store().contents().files.clear();
            resident.push(mebibytes("self", "VmRSS"));
        }
        if frame % (20 * FRAMES_PER_SWEEP) == 0 {
            resident.sort_by(f64::total_cmp);
            println!(
                "{frame} frames, {tapes} tapes verified; resident: least {:.1} MiB, median {:.1}",
                resident[0], resident[10]
            );
            resident.clear();
        }
    }
}
