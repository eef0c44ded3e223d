//! What reaches ALSA.
#![cfg(feature = "sound")]

use std::fs::{self, File};
use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::support::x11::{Console, Desktop, eventually};
use crate::support::{PROGRAM, data, load, verified};

/// Runs of sound, told apart by 20 ms of silence.
fn beeps(samples: &[i16]) -> Vec<&[i16]> {
    let loud: Vec<usize> = (0..samples.len()).filter(|&at| samples[at] != 0).collect();
    loud.chunk_by(|a, b| b - a < 960).map(|run| &samples[run[0]..=run[run.len() - 1]]).collect()
}

/// Takes ALSA's stereo floats from a pipe at a sound card's pace, until the program ends. Gives one channel.
fn listen(mut pipe: File) -> Vec<i16> {
    let (mut samples, mut block, start) = (Vec::new(), [0; 480 * 8], Instant::now());
    while pipe.read_exact(&mut block).is_ok() {
        samples.extend(
            block.chunks(8).map(|frame| (f32::from_le_bytes(frame[..4].try_into().unwrap()) * 32768.0).round() as i16),
        );
        std::thread::sleep(
            (start + Duration::from_secs(samples.len() as u64) / 48_000).saturating_duration_since(Instant::now()),
        );
    }
    samples
}

#[test]
#[ignore = "needs Xvfb"]
fn classic_snake_beeps_once_for_a_food_and_three_times_for_a_crash_as_its_wav_does() {
    let desktop = Desktop::new();
    desktop.run("mkfifo", "sound");
    fs::write(
        desktop.path("alsa.conf"),
        r#"pcm.!default { type file; slave.pcm { type null }; file "sound"; format "raw" }"#,
    )
    .unwrap();
    let pipe = desktop.path("sound");
    let listener = std::thread::spawn(move || listen(File::open(pipe).unwrap()));
    // Seed 101 has one food on the way up column 41.
    let mut command = desktop.command(PROGRAM, "snake --seed 101 --scale 1 --period 8 --record game.tape");
    let console = desktop.open_with(command.env("ALSA_CONFIG_PATH", desktop.path("alsa.conf")));
    std::thread::sleep(Duration::from_secs(1));
    desktop.xdotool("key --delay 0 l k");
    crate::await_the_end(&desktop);
    console.quit();
    assert_eq!(verified(&load(&desktop.path("game.tape"))).state()["score"], 100);
    desktop.run(PROGRAM, "export game.tape game.wav");
    let exported: Vec<i16> =
        hound::WavReader::open(desktop.path("game.wav")).unwrap().into_samples().map(Result::unwrap).collect();
    let heard = listener.join().unwrap();
    assert_eq!(beeps(&heard).len(), 4);
    assert!(beeps(&heard) == beeps(&exported));
}

/// A sound card that is ALSA's default from now on. It is unplugged when it is dropped.
struct Card(Arc<Heard>);

#[derive(Default)]
struct Heard {
    silence: AtomicBool,
    sound: AtomicBool,
}

impl Card {
    fn plug(desktop: &Desktop, name: &str) -> Self {
        desktop.run("mkfifo", name);
        let (path, heard) = (desktop.path(name), Arc::new(Heard::default()));
        let while_plugged = Arc::downgrade(&heard);
        std::thread::spawn(move || {
            let (mut pipe, mut block) = (File::open(path).unwrap(), [0; 480 * 8]);
            while let Some(heard) = pipe.read_exact(&mut block).ok().and_then(|()| while_plugged.upgrade()) {
                let is_silent = block.iter().all(|&byte| byte == 0);
                if is_silent { &heard.silence } else { &heard.sound }.store(true, Ordering::Relaxed);
                std::thread::sleep(Duration::from_millis(10));
            }
        });
        set_default(desktop, &format!(r#"type file; slave.pcm {{ type null }}; file "{name}"; format "raw""#));
        Self(heard)
    }

    /// Presses the keys again and again, until their beep comes out of this card.
    fn await_a_beep(&self, console: &Console, keys: &str) {
        eventually("a beep", || {
            console.keys(keys);
            self.0.sound.load(Ordering::Relaxed).then_some(())
        });
    }
}

/// ALSA reads its configuration again if that is another file.
fn set_default(desktop: &Desktop, device: &str) {
    fs::write(desktop.path("next.conf"), format!("pcm.!default {{ {device} }}")).unwrap();
    fs::rename(desktop.path("next.conf"), desktop.path("alsa.conf")).unwrap();
}

fn open_reversi(desktop: &Desktop) -> Console<'_> {
    let mut command = desktop.command(PROGRAM, "reversi --seed 0 --scale 1 --record game.tape");
    command.env("ALSA_CONFIG_PATH", desktop.path("alsa.conf"));
    desktop.open_with(command.stderr(File::create(desktop.path("errors")).unwrap()))
}

fn errors(desktop: &Desktop) -> String {
    fs::read_to_string(desktop.path("errors")).unwrap()
}

#[test]
#[ignore = "needs Xvfb"]
fn when_the_device_is_unplugged_the_new_default_plays_without_a_notice() {
    let desktop = Desktop::new();
    let first = Card::plug(&desktop, "first");
    let console = open_reversi(&desktop);
    first.await_a_beep(&console, "f 5 u");
    let second = Card::plug(&desktop, "second");
    drop(first);
    eventually("the new stream, with no key pressed", || second.0.silence.load(Ordering::Relaxed).then_some(()));
    second.await_a_beep(&console, "f 5 u");
    console.quit();
    assert_eq!(errors(&desktop), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn without_a_sound_device_there_is_one_notice_and_play_goes_on_until_one_comes() {
    let desktop = Desktop::new();
    set_default(&desktop, "type hw; card 99");
    let console = open_reversi(&desktop);
    eventually("the notice", || errors(&desktop).contains("beepcade:").then_some(()));
    // By now a key looks for a device again, in vain.
    std::thread::sleep(Duration::from_millis(1200));
    console.keys("f 5");
    assert_eq!(crate::await_moves(&desktop, 1), ["place f5"]);
    let card = Card::plug(&desktop, "late");
    card.await_a_beep(&console, "u f 5");
    console.quit();
    assert_eq!(errors(&desktop), "beepcade: No sound device: playing in silence.\n");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_device_that_dies_in_play_gives_one_notice_and_no_core_spins() {
    let desktop = Desktop::new();
    let mut command = desktop.command(PROGRAM, "reversi --seed 0 --scale 1 --record game.tape");
    command.env("ALSA_CONFIG_PATH", data("faults/dying-sink.asoundrc"));
    let console = desktop.open_with(command.stderr(File::create(desktop.path("errors")).unwrap()));
    let errors = || fs::read_to_string(desktop.path("errors")).unwrap();
    eventually("the notice", || errors().contains("beepcade:").then_some(()));
    let status = fs::read_to_string(format!("/proc/{}/stat", console.process.0.id())).unwrap();
    let hundredths: u32 = status.split(' ').skip(13).take(2).map(|time| time.parse::<u32>().unwrap()).sum();
    console.keys("f 5");
    console.quit();
    assert_eq!(
        errors().lines().take(2).collect::<Vec<_>>(),
        ["beepcade: The sound device has failed: playing in silence."]
    );
    assert!(hundredths < 40, "{hundredths} hundredths of a second on the processor");
    assert_eq!(crate::recorded(&desktop), ["place f5"]);
}
