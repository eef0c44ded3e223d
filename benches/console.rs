//! Seeking, verifying, drawing, the library and the readers, without a window.
//!
//! `cargo bench --bench console -- large` gives the readers' peak memory on the worst files instead, and `-- practice`
//! the times of practice, progress and search.

#[path = "../tests/support/large_files.rs"]
mod large_files;
#[path = "../tests/support/mod.rs"]
mod support;

use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::time::{Duration, Instant};

use beepcade::internals::cli::autoplay;
use beepcade::internals::console::{
    Action, Appearance, Button, Event, Input, Layer, Mouse, Options, Prompt, Question, Rng, Stroke,
};
use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::host::{Desktop, Disk};
use beepcade::internals::shell::{Context, Opening, Shell};
use beepcade::internals::store::Settings;
use beepcade::internals::tape::{self, Gestures, Header, Playhead, Recorder, Tape, Timeline};
use beepcade::internals::video::{Canvas, Point, Viewport};
use support::career::career;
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
        ["think", name] => return thinking(name),
        ["read", name, size] => return read(name, size.parse().unwrap()),
        ["large", ..] => return large(),
        ["practice", ..] => return practice(),
        ["peak", command, folder] => {
            large_files::run(command, &Path::new(folder).join("file"));
            return std::fs::write(Path::new(folder).join("peak"), mebibytes("self", "VmHWM").to_string()).unwrap();
        }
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
    println!("The slowest frame of the shell while advisors think, over 15 s");
    ["reversi", "klondike", "mines"].into_iter().for_each(|name| print!("  {name}: {}", alone(&["think", name])));
    println!("Readers, at a sample of 2,000 and of 20,000");
    for reader in READERS {
        let [small, large] = ["2000", "20000"].map(|size| alone(&["read", reader.name, size]));
        println!("  {:<11}{}  |  {}", reader.name, small.trim(), large.trim());
    }
}

fn large() {
    println!("Peak memory of the process, in times the size of the file");
    let folder = tempfile::tempdir().unwrap();
    for case in large_files::CASES {
        let bytes = if case.name.starts_with("code") { case.limit } else { case.limit.min(24_000_000) };
        std::fs::write(folder.path().join("file"), case.content(bytes)).unwrap();
        let size = bytes as f64 / f64::from(1 << 20);
        let ratio = |command: &&str| {
            let mut again = Command::new(std::env::current_exe().unwrap());
            again.args(["peak", command]).arg(folder.path()).env("BEEPCADE_HOME", folder.path());
            assert!(again.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success());
            let peak: f64 = std::fs::read_to_string(folder.path().join("peak")).unwrap().parse().unwrap();
            format!("{} {:.1}", command.replace(" IN", "").replace(" - --format", ""), peak / size)
        };
        println!("  {}, {size:.0} MiB: {}", case.name, case.commands.iter().map(ratio).collect::<Vec<_>>().join(", "));
    }
}

fn alone(arguments: &[&str]) -> String {
    String::from_utf8(Command::new(std::env::current_exe().unwrap()).args(arguments).output().unwrap().stdout).unwrap()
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
        "snake" => Recorder::continuing(
            autoplay::play(cartridge(name), &options, 1, || Question::Move).unwrap().recorder().tape().clone(),
            HOUR,
        ),
        _ => Recorder::new(Header::new(cartridge(name), &options, 1).unwrap()),
    };
    let actions = Prompt::own_actions(cartridge(name).usual_ruleset().keys);
    let own = |name: &str| Input::Do(*actions.iter().find(|action| action.name == name).unwrap());
    let (mut rng, mut point) = (Rng::new(1), Point::new(320, 200));
    for frame in recorder.now()..HOUR {
        point = Point::new((point.x + rng.below(9) as i32) % 640, (point.y + rng.below(5) as i32) % 384);
        (frame % 3 == 0).then(|| recorder.gesture(&format!("pointer {} {}", point.x, point.y)));
        let input = match (name, frame % 60) {
            ("mines", _) if frame == 0 => Input::Do(Action::ACT),
            ("mines", 1 | 31) => Input::Mouse(Mouse::Pressed(Button::Right, point)),
            ("reversi", 0) if recorder.game().status().has_ended() => Input::Do(Action::UNDO),
            ("reversi", 1 | 31) => own("next-move"),
            ("reversi", 2 | 32) if !recorder.game().status().has_ended() => Input::Do(Action::ACT),
            ("klondike", 1) => own("draw"),
            ("klondike", 31) => own("send"),
            _ => Input::Mouse(Mouse::Moved(point)),
        };
        recorder.game().input(input, Viewport::DESK).into_iter().for_each(|intent| _ = recorder.obey(intent));
        recorder.tick();
    }
    recorder.close();
    recorder.tape().clone()
}

fn seek(path: &str) {
    let tape = load(path.as_ref());
    let (timeline, _) = Timeline::survey(&tape, HOUR);
    let (mut rng, mut screen) = (Rng::new(2), Canvas::screen());
    let mut seek = |goal| {
        milliseconds(|| timeline.seek(&tape.lines, goal).game.draw(Layer::Game(&Appearance::default()), &mut screen))
    };
    let slowest = (0..3000).map(|_| seek(rng.below(HOUR as usize) as u32)).fold(0.0, f64::max);
    let (peak, lines) = (mebibytes("self", "VmHWM"), tape.lines.count());
    let verify = best_of(5, || {
        let tape = tape::read(&std::fs::read(path).unwrap(), CARTRIDGES, Gestures::Skipped).unwrap().tape;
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
            slowest =
                slowest.max(best_of(5, || head.game.draw(Layer::Game(&Appearance::default()), black_box(&mut screen))));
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
        ("options", "Enter F3"),
        ("library", "Esc j j h h Enter"),
    ] {
        rig.keys(keys);
        rig.wait(20);
        println!("  {name}: {:.3}", best_of(5, || rig.shell.draw(black_box(&mut screen))));
    }
}

/// The shell on the desktop's threads and disk, without a window.
fn on_desktop(home: &Path, opening: Opening) -> Shell {
    let (desktop, settings) =
        (Desktop::start(CARTRIDGES, Disk::under(home)).unwrap(), Settings::load(&Disk::under(home)));
    Shell::new(Context::new(CARTRIDGES, Rc::new(desktop), settings, 1), opening)
}

/// Taps the keys in one frame, and draws it.
fn frame(shell: &mut Shell, keys: &str) {
    let strokes = keys.split_whitespace().map(|name| name.parse::<Stroke>().unwrap());
    shell.update(&strokes.flat_map(|stroke| [Event::KeyDown(stroke), Event::KeyUp(stroke.key)]).collect::<Vec<_>>());
    shell.draw(black_box(&mut Canvas::screen()));
}

fn library() {
    let home = tempfile::tempdir().unwrap();
    let texts: Vec<Vec<u8>> = tapes_in(&data("reference")).iter().map(|path| std::fs::read(path).unwrap()).collect();
    std::fs::create_dir_all(home.path().join("tapes")).unwrap();
    for (number, text) in (0..10_000).zip(texts.iter().cycle()) {
        std::fs::write(home.path().join(format!("tapes/{number}.tape")), text).unwrap();
    }
    let start = || {
        let start = Instant::now();
        let mut shell = on_desktop(home.path(), Opening::Shelf);
        frame(&mut shell, "");
        let shelf = start.elapsed();
        frame(&mut shell, "j Enter");
        while shell.is_reading_library() {
            std::thread::sleep(Duration::from_micros(300));
            shell.update(&[]);
        }
        frame(&mut shell, "");
        (start.elapsed(), shelf)
    };
    let (cold, _) = start();
    let (library, shelf) = (0..9).map(|_| start()).max().unwrap();
    println!(
        "10,000 tapes, slowest of 9 starts: shelf {shelf:.1?}, library {library:.1?}; without the cache {cold:.1?}"
    );
}

/// Each figure is from the key to the drawn screen, and each frame is timed while the coach goes through the games.
fn practice() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(home.path().join("tapes")).unwrap();
    career(10_000).for_each(|(name, text)| std::fs::write(home.path().join(name), text).unwrap());
    let (mut shell, start) = (on_desktop(home.path(), Opening::Shelf), Instant::now());
    let (mut keys, mut times) =
        (["j l Enter", "Esc l Enter", "Esc h h Enter", "Esc k"].into_iter().cycle(), Vec::new());
    for count in (0_u32..).take_while(|_| start.elapsed() < Duration::from_secs(3600)) {
        let keys = if count % 300 == 299 { keys.next().unwrap() } else { "" };
        times.extend(keys.split(' ').map(|key| milliseconds(|| frame(&mut shell, key))));
        std::thread::sleep(Duration::from_millis(1));
        if shell.unreviewed() == Some(0) {
            break;
        }
    }
    let (late, slowest) =
        (times.iter().filter(|&&time| time > 1e3 / 60.0).count(), times.iter().copied().fold(0.0, f64::max));
    println!(
        "10,000 games reviewed in {:.0?}; of {} frames meanwhile {late} were late, and the slowest took {slowest:.1} ms",
        start.elapsed(),
        times.len()
    );
    shell.quit();

    let line = |game: usize| format!("2026-05-{:02} 20:00:00 right mines 1-1 tape 60 {game:016x}\n", 1 + game % 28);
    std::fs::create_dir_all(home.path().join("practice")).unwrap();
    for sitting in 0..500 {
        let lines: String = (8 * sitting..8 * sitting + 8).map(line).collect();
        std::fs::write(home.path().join(format!("practice/{sitting}.txt")), format!("beepcade practice 1\n{lines}"))
            .unwrap();
    }
    let (mut shell, start) = (on_desktop(home.path(), Opening::Shelf), Instant::now());
    let settle = |shell: &mut Shell| {
        while shell.unreviewed().is_none() || shell.is_reading_library() {
            std::thread::sleep(Duration::from_micros(300));
            shell.update(&[]);
        }
    };
    settle(&mut shell);
    println!("With 4,000 answers: from the start to the number of drills due {:.0?}", start.elapsed());
    let screens = [
        ("Practice", "j l", "Enter", "Esc"),
        ("Progress", "l", "Enter", "Esc"),
        ("a search", "h h Enter /", "w", "Esc"),
    ];
    for (name, before, key, after) in screens {
        before.split(' ').for_each(|key| frame(&mut shell, key));
        let time = |_| {
            settle(&mut shell);
            let time = milliseconds(|| frame(&mut shell, key));
            frame(&mut shell, if name == "a search" { "Backspace" } else { after });
            time
        };
        println!("  {name}, slowest of 9: {:.1} ms", (0..9).map(time).fold(0.0, f64::max));
    }
}

/// At the window's pace, so that the advisor's thread has its usual share of the machine.
fn thinking(name: &str) {
    let (opening, first, again) = match name {
        "reversi" => (game(name, &[("black", "10"), ("white", "10")], 1), "o", "q"),
        "klondike" => (game(name, &[("scoring", "vegas")], 3), "o", "d t d d t d z"),
        _ => (Opening::Tape(load(&data("faults/mines-huge-frontier.tape"))), "End Enter o", "f t Right"),
    };
    beepcade::internals::host::return_large_blocks();
    let home = tempfile::tempdir().unwrap();
    let (mut shell, mut keys) = (on_desktop(home.path(), opening), again.split(' ').cycle());
    frame(&mut shell, first);
    let time = |count: u32| {
        // Quick keys cut each search short, and slow ones let it finish.
        let is_due = count.is_multiple_of(if count < 300 { 4 } else { 60 });
        std::thread::sleep(Duration::from_millis(16));
        milliseconds(|| frame(&mut shell, if is_due { keys.next().unwrap() } else { "" }))
    };
    println!("{:.1} ms, peak {:.0} MiB", (0..900).map(time).fold(0.0, f64::max), mebibytes("self", "VmHWM"));
}

fn read(name: &str, size: usize) {
    let reader = READERS.iter().find(|reader| reader.name == name).unwrap();
    let (sample, is_one_board) = ((reader.sample)(size), name.starts_with("mbf"));
    let time = best_of(3, || assert!((reader.read)(&sample, if is_one_board { 1 } else { size })));
    println!("{:>5} KiB {time:>6.2} ms, peak {:>4.1} MiB", sample.len() / 1024, mebibytes("self", "VmHWM"));
}
