//! The real window: its start, memory, processor time, pace and delays. It needs what the window tests need, and
//! PulseAudio for its null sink. `SGT_MINES` names Simon Tatham's Mines, to be measured beside it, and
//! `OLDER` an earlier `beepcade`, for the part `library`.

#[cfg(target_os = "linux")]
#[path = "../tests/support/mod.rs"]
mod support;

fn main() {
    #[cfg(target_os = "linux")]
    linux::measure();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::collections::BTreeSet;
    use std::fs::File;
    use std::io::{Read, Write};
    use std::os::unix::fs::FileExt;
    use std::process::{Command, Stdio};
    use std::sync::mpsc;
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use crate::support::career::career;
    use crate::support::usage::{busy_seconds, mebibytes};
    use crate::support::x11::{Desktop, Running, eventually};
    use crate::support::{PROGRAM, load};

    struct Bench {
        desktop: Desktop,
        /// One xdotool that reads its commands as they come, so that starting it is not part of any delay.
        typist: Running,
        pixels: File,
    }

    type Part = fn(&mut Bench);

    pub fn measure() {
        let desktop = Desktop::new();
        let typist = Running(desktop.command("xdotool", "-").stdin(Stdio::piped()).spawn().unwrap());
        let mut bench = Bench { pixels: File::open(desktop.path("Xvfb_screen0")).unwrap(), desktop, typist };
        let _server = bench.sound_server();
        let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
        let parts: [(&str, Part); 5] = [
            ("library", Bench::library),
            ("start", Bench::start),
            ("cost", Bench::cost),
            ("delay", Bench::delay),
            ("pace", Bench::pace),
        ];
        parts
            .into_iter()
            .filter(|(name, _)| wanted.is_empty() || wanted.contains(&name.to_string()))
            .for_each(|(_, part)| part(&mut bench));
    }

    fn spread(mut times: Vec<Duration>) -> (Duration, Duration) {
        times.sort();
        (times[times.len() / 2], times[times.len() - 1])
    }

    impl Bench {
        fn command(&self, program: &str, arguments: &str) -> Command {
            let mut command = self.desktop.command(program, arguments);
            command
                .env("PULSE_SERVER", format!("unix:{}", self.desktop.path("pulse").display()))
                .env("HOME", self.desktop.path(""));
            command.env("ALSA_CONFIG_PATH", self.desktop.path("alsa.conf")).stderr(Stdio::null());
            command
        }

        fn sound_server(&self) -> Running {
            std::fs::write(self.desktop.path("alsa.conf"), "pcm.!default { type pulse }").unwrap();
            let socket =
                format!("module-native-protocol-unix auth-anonymous=1 socket={}", self.desktop.path("pulse").display());
            let mut server = self.command("pulseaudio", "-n --exit-idle-time=-1 --use-pid-file=no");
            let server = server
                .args(["-L", "module-null-sink rate=48000 norewinds=1", "-L", &socket])
                .spawn()
                .expect("PulseAudio is installed");
            eventually("the sound server", || self.desktop.path("pulse").exists().then_some(()));
            Running(server)
        }

        fn press(&mut self, key: &str) -> Instant {
            writeln!(self.typist.0.stdin.as_mut().unwrap(), "key --delay 0 {key}").unwrap();
            Instant::now()
        }

        /// Some rows of pixels from the middle of the display, where windows open.
        fn middle(&self) -> Vec<u8> {
            let first = self.pixels.metadata().unwrap().len() - 1600 * 1000 * 4;
            let row = |y: u64| {
                let mut row = vec![0; 200 * 4];
                self.pixels.read_exact_at(&mut row, first + (y * 1600 + 700) * 4).unwrap();
                row
            };
            (480..600).step_by(8).flat_map(row).collect()
        }

        fn watch(&self, has_come: impl Fn(&[u8]) -> bool) -> Instant {
            let start = Instant::now();
            while !has_come(&self.middle()) {
                assert!(start.elapsed().as_secs() < 20, "the display did not change");
                sleep(Duration::from_micros(200));
            }
            Instant::now()
        }

        /// Starts a program on an empty display, and times it until it has drawn something.
        fn launch(&self, program: &str, arguments: &str) -> (Running, Duration) {
            let colours = |pixels: &[u8]| pixels.chunks(4).map(|pixel| &pixel[..3]).collect::<BTreeSet<_>>().len();
            self.watch(|pixels| colours(pixels) == 1);
            sleep(Duration::from_millis(200));
            let start = Instant::now();
            let process = Running(self.command(program, arguments).spawn().unwrap());
            (process, self.watch(|pixels| colours(pixels) > 1) - start)
        }

        fn start(&mut self) {
            let (peer, mut ours, mut theirs) = (std::env::var("SGT_MINES").ok(), Vec::new(), Vec::new());
            // They take turns, so that both meet the machine in the same mood.
            for _ in 0..15 {
                ours.push(self.launch(PROGRAM, "").1);
                theirs.extend(peer.as_deref().map(|peer| self.launch(peer, "").1));
            }
            let worst = ours.iter().zip(&theirs).map(|(ours, &theirs)| ours.div_duration_f64(theirs)).reduce(f64::max);
            let ours = spread(ours);
            println!("First frame, median and slowest of 15: {ours:.1?}");
            if let Some(worst) = worst {
                let theirs = spread(theirs);
                let ratio = ours.0.div_duration_f64(theirs.0);
                println!("  Tatham's Mines: {theirs:.1?}; ratio {ratio:.2}, and in the worst pair {worst:.2}");
            }
        }

        fn cost(&mut self) {
            println!("Over 8 s: share of a core, and resident memory");
            let peer = std::env::var("SGT_MINES").ok();
            let ours = [
                "",
                "snake --seed 1",
                "snake --seed 1 --mode arcade --wrap",
                "mines --seed 1 --preset expert",
                "reversi --seed 1",
                "klondike --seed 1",
            ];
            for (program, arguments) in
                ours.map(|arguments| (PROGRAM, arguments)).into_iter().chain(peer.as_deref().map(|peer| (peer, "")))
            {
                let (process, _) = self.launch(program, arguments);
                sleep(Duration::from_secs(1));
                (program == PROGRAM).then(|| self.press("l"));
                let id = process.0.id();
                let mut share_over = |seconds: usize| {
                    let (start, before) = (Instant::now(), busy_seconds(id));
                    for turn in ["k", "h", "j", "l"].iter().cycle().take(seconds) {
                        sleep(Duration::from_secs(1));
                        arguments.starts_with("snake").then(|| self.press(turn));
                    }
                    100.0 * (busy_seconds(id) - before) / start.elapsed().as_secs_f64()
                };
                let (first, memory) = (share_over(8), mebibytes(id, "VmRSS"));
                // The speaker rests after 15 s, which one still screen is enough to show.
                let rested = arguments.starts_with("klondike").then(|| [share_over(8), share_over(8)][1]);
                let rested = rested.map_or_else(String::new, |share| format!("; {share:.1}% after 16 s"));
                println!("  {} {arguments}: {first:.1}%, {memory:.1} MiB{rested}", program.rsplit('/').next().unwrap());
            }
        }

        /// The games are the autopilot's, which the coach leaves alone, so that the shelf has nothing to do. Two
        /// cartridges have none, which is the worst case of a search for the game to continue.
        fn library(&mut self) {
            println!(
                "A large library: the idle shelf's share of a core, and the resident memory in a game, now and at most"
            );
            let (older, folder) = (std::env::var("OLDER").ok(), self.desktop.path("large"));
            std::fs::create_dir_all(folder.join("tapes")).unwrap();
            let games: Vec<String> = career(100).map(|(_, text)| text).collect();
            for (first, count) in [(0, 1000), (1000, 10_000), (10_000, 100_000)] {
                for (number, text) in (first..count).zip(games.iter().cycle()) {
                    let text = text.replace("\nx-id 00000000", &format!("\nx-id {number:08x}"));
                    let mut line_starts = text.match_indices('\n').map(|(end, _)| end + 1);
                    let moves = line_starts.find(|&at| text.as_bytes()[at].is_ascii_digit()).unwrap();
                    let text = format!("{}0 assist autopilot\n{}", &text[..moves], &text[moves..]);
                    std::fs::write(folder.join(format!("tapes/{number}.tape")), text).unwrap();
                }
                for (which, program) in [("now", Some(PROGRAM)), ("older", older.as_deref())] {
                    let Some(program) = program else { continue };
                    let command = |arguments| {
                        let mut command = self.command(program, arguments);
                        command.env("BEEPCADE_HOME", &folder).stdout(Stdio::null());
                        command
                    };
                    assert!(command("stats").status().unwrap().success(), "it fills the cache");
                    let process = Running(command("--mute").spawn().unwrap());
                    let id = process.0.id();
                    sleep(Duration::from_secs(6));
                    let (start, before) = (Instant::now(), busy_seconds(id));
                    sleep(Duration::from_secs(10));
                    let share = 100.0 * (busy_seconds(id) - before) / start.elapsed().as_secs_f64();
                    for key in ["F2", "space", "l", "f"] {
                        self.press(key);
                        sleep(Duration::from_secs(2));
                    }
                    let [memory, peak] = ["VmRSS", "VmHWM"].map(|field| mebibytes(id, field));
                    println!("  {count} tapes, {which}: {share:.1}%, {memory:.0} MiB, {peak:.0} MiB");
                }
            }
        }

        fn delay(&mut self) {
            let mut recorder =
                self.command("parec", "-d null.monitor --latency-msec=2 --channels=1 --rate=48000 --format=s16le");
            let mut recorder = Running(recorder.stdout(Stdio::piped()).spawn().unwrap());
            let (mut sound, (heard, hearing)) = (recorder.0.stdout.take().unwrap(), mpsc::channel());
            std::thread::spawn(move || {
                let mut block = [0; 96];
                while sound.read_exact(&mut block).is_ok() {
                    block.iter().any(|&byte| byte != 0).then(|| heard.send(Instant::now()));
                }
            });
            let (_process, _) = self.launch(PROGRAM, "mines --seed 1");
            sleep(Duration::from_secs(3));
            println!("From a key, median and slowest");
            for (trials, pause_ms, when) in [(60, 200, "in play"), (5, 16_000, "after the speaker has rested")] {
                let (mut to_picture, mut to_sound) = (Vec::new(), Vec::new());
                for trial in 0..trials {
                    // The presses fall on every part of a frame.
                    sleep(Duration::from_micros(1000 * pause_ms + 16_667 * trial / trials));
                    hearing.try_iter().for_each(drop);
                    let (before, pressed) = (self.middle(), self.press("f"));
                    to_picture.push(self.watch(|pixels| pixels != before) - pressed);
                    to_sound.push(hearing.recv_timeout(Duration::from_secs(5)).unwrap() - pressed);
                }
                let (to_picture, to_sound) = (spread(to_picture), spread(to_sound));
                println!("  {trials} {when}: to the display {to_picture:.1?}, to the sink {to_sound:.1?}");
            }
        }

        /// The frames on the tape between a first key and quitting, against the time between the two.
        fn pace(&mut self) {
            println!("Frames a second");
            for (arguments, key, seconds) in [
                ("snake --mode simple --width 40 --height 30 --period 1", "p", 60),
                ("reversi --black 10 --white 10", "l", 20),
            ] {
                let (mut process, _) =
                    self.launch(PROGRAM, &format!("{arguments} --seed 1 --record pace.tape --force"));
                sleep(Duration::from_millis(500));
                let start = self.press(key);
                sleep(Duration::from_secs(seconds));
                let elapsed = self.press("ctrl+q") - start;
                process.0.wait().unwrap();
                let tape = load(&self.desktop.path("pace.tape"));
                let frames = tape.last_frame() + 1 - tape.lines.frame(0).unwrap();
                println!("  {arguments}: {frames} in {elapsed:.3?}, {:.3}", f64::from(frames) / elapsed.as_secs_f64());
            }
        }
    }
}
