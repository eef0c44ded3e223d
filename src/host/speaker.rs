//! The beeper on the sound card. Whatever goes wrong with that, the game goes on.

use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::source::EmptyCallback;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::voice::{RATE, Throat};
use crate::console::{Cue, FRAMES_PER_SECOND, Pending, Reply};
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
/// A healthy stream may report errors as it starts. A dead one never stops.
const BAD_SPELLS_OF_A_DEAD_STREAM: u32 = 3;
/// A system takes a moment to choose its new default, so the sound may be away for this many spells without a notice.
const PATIENCE: u32 = 8;
/// Once the sound is away, a device is looked for at an input, and no more often than this.
const FRAMES_BETWEEN_SEARCHES: u32 = FRAMES_PER_SECOND;

#[derive(Default)]
pub struct Speaker {
    /// The device is not opened while the sound is off.
    device: Option<Device>,
    idle_frames: u32,
    /// Whether the player has been told that there is no sound, and there has been none since.
    is_away: bool,
    frames_to_search: u32,
}

struct Device {
    cues: Sender<Cue>,
    volume: Arc<AtomicU8>,
    /// Opening may take long, so a thread does it.
    keeper: Pending<Report>,
}

enum Report {
    Playing,
    /// The keeper's last word.
    GaveUp(Phrase),
}

impl Speaker {
    /// Plays this frame's cue. Gives a notice, once, if the sound stays away.
    pub fn update(&mut self, cue: Option<Cue>, is_active: bool, settings: &Settings) -> Option<Phrase> {
        let volume = if settings.mute { 0 } else { settings.volume };
        self.idle_frames = if is_active { 0 } else { self.idle_frames.saturating_add(1) };
        self.frames_to_search = self.frames_to_search.saturating_sub(1);
        let may_open = volume > 0 && (!self.is_away || (is_active && self.frames_to_search == 0));
        if self.idle_frames >= FRAMES_TO_REST || (self.device.is_none() && !may_open) {
            self.device = None;
            return None;
        }
        let patience = if self.is_away { 0 } else { PATIENCE };
        let device = self.device.get_or_insert_with(|| Device::open(volume, patience));
        device.volume.store(volume, Ordering::Relaxed);
        // Nobody receives once the keeper has given up.
        let _ = cue.map(|cue| device.cues.send(cue));
        match device.keeper.poll()? {
            Report::Playing => {
                self.is_away = false;
                None
            }
            Report::GaveUp(notice) => {
                (self.device, self.frames_to_search) = (None, FRAMES_BETWEEN_SEARCHES);
                let was_away = std::mem::replace(&mut self.is_away, true);
                (!was_away).then_some(notice)
            }
        }
    }
}

impl Device {
    fn open(volume: u8, patience: u32) -> Self {
        let ((cues, receiver), volume) = (mpsc::channel(), Arc::new(AtomicU8::new(volume)));
        let keeper = Pending::new(|reply| {
            let keeper = Keeper { cues: receiver, volume: Arc::clone(&volume), reply, patience };
            let _ = std::thread::Builder::new().spawn(move || keeper.keep_playing());
        });
        Self { cues, volume, keeper }
    }
}

/// Plays on whichever device is the default.
struct Keeper {
    cues: Receiver<Cue>,
    volume: Arc<AtomicU8>,
    reply: Reply<Report>,
    /// The spells without sound that are left before it gives up.
    patience: u32,
}

impl Keeper {
    fn keep_playing(mut self) {
        // A card may take one stream only, and the keeper before this one may still be closing its own.
        static CARD: Mutex<()> = Mutex::new(());
        let _turn = CARD.lock();
        let mut notice = phrase!("host-no-sound-device");
        while !self.reply.cancel.is_cancelled() {
            hush_alsa();
            let health = Arc::new(Health::default());
            if let Some(sink) = open_default(&health) {
                self.play_while_it_lasts(&sink, &health);
                notice = phrase!("host-sound-device-failed");
            } else if self.patience > 0 {
                // A beep that came late would be taken for another.
                self.spend_a_spell(drop);
                self.patience -= 1;
            }
            if self.patience == 0 {
                return self.reply.give(Report::GaveUp(notice));
            }
        }
    }

    fn play_while_it_lasts(&mut self, sink: &MixerDeviceSink, health: &Health) {
        // The last stream's throat may have a voice in a mixer that is gone, and would wait for it for ever.
        let throat = Throat::new(Arc::clone(&self.volume));
        let (mut bad_spells, mut is_gone) = (0, false);
        while bad_spells < BAD_SPELLS_OF_A_DEAD_STREAM && !is_gone && !self.reply.cancel.is_cancelled() {
            self.spend_a_spell(|cue| throat.play(cue, sink.mixer()));
            is_gone = health.is_gone.load(Ordering::Relaxed);
            if is_gone || health.errors.swap(0, Ordering::Relaxed) > ERRORS_IN_A_BAD_SPELL {
                (bad_spells, self.patience) = (bad_spells + 1, self.patience.saturating_sub(1));
            } else {
                (bad_spells, self.patience) = (0, PATIENCE);
                self.reply.give(Report::Playing);
            }
        }
    }

    fn spend_a_spell(&self, play: impl Fn(Cue)) {
        let end = Instant::now() + SPELL;
        while let Ok(cue) = self.cues.recv_timeout(end.saturating_duration_since(Instant::now())) {
            play(cue);
        }
    }
}

fn open_default(health: &Arc<Health>) -> Option<MixerDeviceSink> {
    let builder = || {
        let health = Arc::clone(health);
        Ok(DeviceSinkBuilder::from_default_device()?.with_error_callback(move |error| health.suffer(&error)))
    };
    let prompt = builder().and_then(|builder| {
        builder.with_sample_rate(RATE).with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES)).open_stream()
    });
    let mut sink = prompt.or_else(|_| builder()?.open_stream()).ok()?;
    sink.log_on_drop(false);
    // It runs on the stream's thread.
    sink.mixer().add(EmptyCallback::new(Box::new(hush_alsa)));
    Some(sink)
}

/// Keeps what ALSA says on this thread off standard error, and forgets what it has said so far.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

#[derive(Default)]
struct Health {
    errors: AtomicU32,
    /// An unplugged device, or a new default, is reported only once.
    is_gone: AtomicBool,
}

impl Health {
    /// Runs on the stream's thread.
    fn suffer(&self, error: &cpal::Error) {
        hush_alsa();
        self.errors.fetch_add(1, Ordering::Relaxed);
        let is_gone = matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated);
        self.is_gone.fetch_or(is_gone, Ordering::Relaxed);
        std::thread::sleep(REST_AFTER_ERROR);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_word_of_a_new_default_or_an_unplugged_device_ends_a_stream_and_an_underrun_does_not() {
        let ends_it = |kind| {
            let health = Health::default();
            health.suffer(&cpal::Error::new(kind));
            health.is_gone.into_inner()
        };
        let kinds = [ErrorKind::StreamInvalidated, ErrorKind::DeviceNotAvailable, ErrorKind::Xrun];
        assert_eq!(kinds.map(ends_it), [true, true, false]);
    }
}
