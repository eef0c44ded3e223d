//! The beeper on the sound card. Whatever goes wrong with that, the game goes on.

use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rodio::DeviceSinkBuilder;
use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::source::EmptyCallback;

use super::voice::{RATE, Throat};
use crate::console::{Cancel, Cue, FRAMES_PER_SECOND, Pending};
use crate::store::Settings;
use crate::text::Phrase;

/// rodio's default buffer makes a beep 60 to 85 ms late.
const BUFFER_FRAMES: u32 = 512;
/// A stream of silence costs over 1% of a core through PulseAudio, so the device is closed when nothing has happened for
/// this long. Any input opens it again. Closing sooner would let the card fall asleep between two moves.
const FRAMES_TO_REST: u32 = 15 * FRAMES_PER_SECOND;
/// A dead stream fails as fast as it is tried, so its thread is made to rest after each error.
const REST_AFTER_ERROR: Duration = Duration::from_millis(1);
const SPELL: Duration = Duration::from_millis(250);
/// More than the underruns of a busy machine, which come at most once a buffer.
const ERRORS_IN_A_BAD_SPELL: u32 = 40;

#[derive(Default)]
pub struct Speaker {
    /// The device is not opened while the sound is off.
    device: Option<Device>,
    idle_frames: u32,
    has_failed: bool,
}

struct Device {
    cues: Sender<Cue>,
    volume: Arc<AtomicU8>,
    /// Opening may take long, so a thread does it. It ends, with a notice, if the device fails.
    keeper: Pending<Phrase>,
}

impl Speaker {
    /// Plays this frame's cue. Gives a notice, once, if there turns out to be no sound.
    pub fn update(&mut self, cue: Option<Cue>, is_active: bool, settings: &Settings) -> Option<Phrase> {
        let volume = if settings.mute { 0 } else { settings.volume };
        self.idle_frames = if is_active { 0 } else { self.idle_frames.saturating_add(1) };
        if self.has_failed || self.idle_frames >= FRAMES_TO_REST || (volume == 0 && self.device.is_none()) {
            self.device = None;
            return None;
        }
        let device = self.device.get_or_insert_with(Device::open);
        device.volume.store(volume, Ordering::Relaxed);
        // Nobody receives once the device has failed.
        let _ = cue.map(|cue| device.cues.send(cue));
        let notice = device.keeper.poll()?;
        self.has_failed = true;
        Some(notice)
    }
}

impl Device {
    fn open() -> Self {
        let ((cues, receiver), volume) = (mpsc::channel(), Arc::new(AtomicU8::new(0)));
        let throat = Throat::new(Arc::clone(&volume));
        let keeper = Pending::new(|reply| {
            let _ =
                std::thread::Builder::new().spawn(move || reply.give(keep_playing(&receiver, &throat, &reply.cancel)));
        });
        Self { cues, volume, keeper }
    }
}

fn keep_playing(cues: &Receiver<Cue>, throat: &Throat, cancel: &Cancel) -> Phrase {
    // A card may take one stream only, and the keeper before this one may still be closing its own.
    static CARD: Mutex<()> = Mutex::new(());
    let _turn = CARD.lock();
    hush_alsa();
    let health = Arc::new(Health::default());
    let builder = || {
        let health = Arc::clone(&health);
        Ok(DeviceSinkBuilder::from_default_device()?.with_error_callback(move |error| health.suffer(&error)))
    };
    let prompt = builder().and_then(|builder| {
        builder.with_sample_rate(RATE).with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES)).open_stream()
    });
    let opened = prompt.or_else(|_| builder()?.open_stream());
    let Ok(mut sink) = opened else { return phrase!("host-no-sound-device") };
    sink.log_on_drop(false);
    // It runs on the stream's thread.
    sink.mixer().add(EmptyCallback::new(Box::new(hush_alsa)));
    // A healthy stream may report errors as it starts. A dead one never stops.
    let mut bad_spells = 0;
    while bad_spells < 3 && !health.is_gone.load(Ordering::Relaxed) && !cancel.is_cancelled() {
        let end = Instant::now() + SPELL;
        while let Ok(cue) = cues.recv_timeout(end.saturating_duration_since(Instant::now())) {
            throat.play(cue, sink.mixer());
        }
        bad_spells = if health.errors.swap(0, Ordering::Relaxed) > ERRORS_IN_A_BAD_SPELL { bad_spells + 1 } else { 0 };
    }
    phrase!("host-sound-device-failed")
}

/// Keeps what ALSA says on this thread off standard error, and forgets what it has said so far.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

#[derive(Default)]
struct Health {
    errors: AtomicU32,
    /// An unplugged device is reported only once.
    is_gone: AtomicBool,
}

impl Health {
    /// Runs on the stream's thread.
    fn suffer(&self, error: &cpal::Error) {
        hush_alsa();
        self.errors.fetch_add(1, Ordering::Relaxed);
        self.is_gone.fetch_or(error.kind() == ErrorKind::DeviceNotAvailable, Ordering::Relaxed);
        std::thread::sleep(REST_AFTER_ERROR);
    }
}
