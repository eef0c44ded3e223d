//! Seeking, verifying, drawing, the library and the readers, without a window.

#[path = "../tests/support/mod.rs"]
mod support;

use std::hint::black_box;
use std::time::{Duration, Instant};

use beepcade::internals::cli::autoplay;
use beepcade::internals::console::{Appearance, Button, Input, Mouse, Options, Rng};
use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::shell::Opening;
use beepcade::internals::tape::{self, Gestures, Header, Playhead, Recorder, Tape, Timeline};
use beepcade::internals::video::{Canvas, Point};
use support::readers::READERS;
use support::rig::{Rig, game};
use support::usage::mebibytes;
use support::{cartridge, data, load, tapes_in};

const HOUR: u32 = 216_000;
const LONG_GAMES: [(&str, &[(&str, &str)]); 5] = [
    ("snake", &[("mode", "simple"), ("width", "40"), ("height", "30"), ("period", "3")]),
    ("mines", &[("width", "78"), ("height", "45"), ("mines", "400")]),
    ("mines", &[("width", "30"), ("height", "16"), ("mines", "99")]),
    ("reversi", &[]),
    ("klondike", &[]),
];

fn main() {
    // Memory is measured in a process that has done nothing else.
    match std::env::args().skip(1).collect::<Vec<_>>().iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["seek", path] => return seek(path),
        ["read", name, size] => return read(name, size.parse().unwrap()),
        _ => {}
    }
    let folder = tempfile::tempdir().unwrap();
    let mut tapes = Vec::new();
    println!("An hour-long tape");
    for (name, options) in LONG_GAMES {
        let (tape, path) = (an_hour_of(name, options), folder.path().join(name));
        std::fs::write(&path, tape.to_string()).unwrap();
        print!("  {name} {options:?}: {}", alone(&["seek", path.to_str().unwrap()]));
        tapes.push((format!("an hour of {name}"), tape, 199));
    }
    let archived = tapes_in(&data("archive"))
        .into_iter()
        .map(|path| (path.file_stem().unwrap().display().to_string(), load(&path), 5));
    drawing(tapes.into_iter().chain(archived));
    library();
    thinking();
    println!("Readers, at a sample of 2,000 and of 20,000");
    for reader in READERS {
        let [small, large] = ["2000", "20000"].map(|size| alone(&["read", reader.name, size]));
        println!("  {:<11}{}  |  {}", reader.name, small.trim(), large.trim());
    }
}

fn alone(arguments: &[&str]) -> String {
    String::from_utf8(
        std::process::Command::new(std::env::current_exe().unwrap()).args(arguments).output().unwrap().stdout,
    )
    .unwrap()
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

/// The least of several runs, which leaves out what the system did meanwhile.
fn best_of(runs: usize, mut work: impl FnMut()) -> f64 {
    (0..runs).map(|_| milliseconds(&mut work)).fold(f64::MAX, f64::min)
}

/// The autopilot in Snake. In the board games, a pointer that never rests and two moves a second.
fn an_hour_of(name: &str, options: &[(&str, &str)]) -> Tape {
    let options = Options::of(options);
    let mut recorder = match name {
        "snake" => Recorder::continuing(autoplay::play(cartridge(name), &options, 1).unwrap().tape().clone(), HOUR),
        _ => Recorder::new(Header::new(cartridge(name), &options, 1).unwrap()),
    };
    let (mut rng, mut point) = (Rng::new(1), Point::new(320, 200));
    for frame in recorder.now()..HOUR {
        point = Point::new((point.x + rng.below(9) as i32) % 640, (point.y + rng.below(5) as i32) % 384);
        (frame % 3 == 0).then(|| recorder.gesture(&format!("pointer {} {}", point.x, point.y)));
        let input = match (name, frame % 60) {
            ("mines", _) if frame == 0 => Input::Act,
            ("mines", 1 | 31) => Input::Mouse(Mouse::Pressed(Button::Right, point)),
            ("reversi", 0) if recorder.game().status().has_ended() => Input::Undo,
            ("reversi", 1 | 31) => Input::Typed('w'),
            ("reversi", 2 | 32) if !recorder.game().status().has_ended() => Input::Act,
            ("klondike", 1) => Input::Typed('d'),
            ("klondike", 31) => Input::Typed('s'),
            _ => Input::Mouse(Mouse::Moved(point)),
        };
        recorder.game().interpret(input).into_iter().for_each(|order| _ = recorder.obey(order));
        recorder.tick();
    }
    recorder.close();
    recorder.tape().clone()
}

fn seek(path: &str) {
    let tape = load(path.as_ref());
    let (timeline, _) = Timeline::survey(&tape, HOUR);
    let (mut rng, mut screen) = (Rng::new(2), Canvas::screen());
    let mut seek =
        |goal| milliseconds(|| timeline.seek(&tape.lines, goal).game.draw(&Appearance::default(), &mut screen));
    let slowest = (0..3000).map(|_| seek(rng.below(HOUR as usize) as u32)).fold(0.0, f64::max);
    let (peak, lines) = (mebibytes("self", "VmHWM"), tape.lines.count());
    let verify = best_of(5, || {
        let tape = tape::read_file(path.as_ref(), CARTRIDGES, Gestures::Skipped).unwrap().tape;
        assert_eq!(tape::verify(&tape, tape.last_frame(), |_, _| {}).failed, None);
    });
    let rate = f64::from(HOUR) / verify / 1e3;
    println!(
        "{lines} lines; slowest of 3,000 seeks {slowest:.2} ms; peak {peak:.1} MiB; verify {rate:.1} million frames/s"
    );
}

fn drawing(tapes: impl Iterator<Item = (String, Tape, u32)>) {
    println!("The slowest frame to draw, in ms (best of 5 each)");
    let mut screen = Canvas::screen();
    for (name, tape, stride) in tapes {
        let (mut head, mut slowest) = (Playhead::new(&tape), 0.0_f64);
        let celebration = tape.last_frame().saturating_sub(120)..=tape.last_frame();
        for frame in (0..*celebration.start()).step_by(stride as usize).chain(celebration) {
            head.run_to(&tape.lines, frame + 1);
            slowest = slowest.max(best_of(5, || head.game.draw(&Appearance::default(), black_box(&mut screen))));
        }
        println!("  {name}: {slowest:.3}");
    }
    let mut rig = Rig::new(game("mines", &[], 5));
    for (name, keys) in [
        ("odds", "Space o"),
        ("viewer", "v End"),
        ("help", "Esc ?"),
        ("pause", "Esc Esc"),
        ("shelf", "k k Enter"),
        ("options", "Enter"),
        ("library", "Esc j j h Enter"),
    ] {
        rig.keys(keys);
        rig.settle();
        rig.wait(20);
        println!("  {name}: {:.3}", best_of(5, || rig.shell.draw(black_box(&mut screen))));
    }
}

fn library() {
    let rig = Rig::new(Opening::Shelf);
    let texts: Vec<Vec<u8>> = tapes_in(&data("reference")).iter().map(|path| std::fs::read(path).unwrap()).collect();
    std::fs::create_dir_all(rig.home().tapes).unwrap();
    for (number, text) in (0..10_000).zip(texts.iter().cycle()) {
        std::fs::write(rig.home().tapes.join(format!("{number}.tape")), text).unwrap();
    }
    let cold = milliseconds(|| drop(rig.beside()));
    let start = || {
        let start = Instant::now();
        let mut console = Rig::at(rig.folder.clone(), Opening::Shelf);
        black_box(console.screen());
        let shelf = start.elapsed();
        console.keys("j Enter");
        console.settle();
        black_box(console.screen());
        (start.elapsed(), shelf)
    };
    let (library, shelf) = (0..9).map(|_| start()).max().unwrap();
    println!(
        "10,000 tapes, slowest of 9 starts: shelf {shelf:.1?}, library {library:.1?}; without the cache {cold:.0} ms"
    );
}

/// At the window's pace, so that the advisor's threads have their usual share of the machine.
fn thinking() {
    println!("The slowest frame of the shell while advisors think, over 15 s");
    for (name, options, seed, keys) in [
        ("reversi", &[("black", "10"), ("white", "10")][..], 1, "o"),
        ("klondike", &[("scoring", "vegas")], 3, "o d t d d t d z"),
    ] {
        let (mut rig, mut slowest) = (Rig::new(game(name, options, seed)), 0.0_f64);
        for (frame, key) in (0..900).zip(keys.split(' ').cycle().flat_map(|key| [key; 30])) {
            slowest = slowest.max(milliseconds(|| {
                if frame % 30 == 0 && (key != "o" || frame == 0) {
                    rig.keys(key)
                } else {
                    rig.wait(1)
                };
                black_box(rig.screen());
            }));
            std::thread::sleep(Duration::from_millis(16));
        }
        println!("  {name}: {slowest:.1} ms");
    }
}

fn read(name: &str, size: usize) {
    let reader = READERS.iter().find(|reader| reader.name == name).unwrap();
    let (sample, is_one_board) = ((reader.sample)(size), name.starts_with("mbf"));
    let time = best_of(3, || assert!((reader.read)(&sample, if is_one_board { 1 } else { size })));
    println!("{:>5} KiB {time:>6.2} ms, peak {:>4.1} MiB", sample.len() / 1024, mebibytes("self", "VmHWM"));
}
