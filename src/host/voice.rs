//! The beeper as a source for rodio. It is in the mixer only while it sounds, as mixing silence is not free.

use std::num::NonZero;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rodio::mixer::Mixer;
use rodio::{ChannelCount, SampleRate, Source};

use crate::console::Cue;
use crate::console::sound::{Beeper, SAMPLE_RATE};
use crate::store::Settings;

pub const RATE: SampleRate = NonZero::new(SAMPLE_RATE).unwrap();
const SAMPLES_PER_LOOK: usize = 32;

/// What lasts from one voice to the next.
#[derive(Clone)]
pub struct Throat {
    /// `None` while no voice is in the mixer.
    beeper: Arc<Mutex<Option<Beeper>>>,
    volume: Arc<AtomicU8>,
}

impl Throat {
    pub fn new(volume: Arc<AtomicU8>) -> Self {
        Self { beeper: Arc::default(), volume }
    }

    /// Gives `cue` to the voice in the mixer, which is first put there if there is none.
    pub fn play(&self, cue: Cue, mixer: &Mixer) {
        let mut beeper = self.beeper();
        let is_new = beeper.is_none();
        beeper.get_or_insert_default().play(cue);
        drop(beeper);
        if is_new {
            mixer.add(Voice {
                throat: self.clone(),
                samples: Default::default(),
                next: SAMPLES_PER_LOOK,
                has_ended: false,
            });
        }
    }

    fn beeper(&self) -> MutexGuard<'_, Option<Beeper>> {
        self.beeper.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Nothing once the beeper is silent, and then the next cue needs a new voice.
    fn next_samples(&self) -> Option<[rodio::Sample; SAMPLES_PER_LOOK]> {
        let (mut beeper, gain) = (self.beeper(), Settings::gain(self.volume.load(Ordering::Relaxed)));
        beeper.take_if(|beeper| beeper.is_silent());
        beeper.as_mut().map(|beeper| std::array::from_fn(|_| f32::from(beeper.sample()) * gain))
    }
}

struct Voice {
    throat: Throat,
    samples: [rodio::Sample; SAMPLES_PER_LOOK],
    next: usize,
    /// rodio may ask again after the end, when the beeper can be another voice's.
    has_ended: bool,
}

impl Iterator for Voice {
    type Item = rodio::Sample;

    fn next(&mut self) -> Option<Self::Item> {
        if self.next == SAMPLES_PER_LOOK && !self.has_ended {
            match self.throat.next_samples() {
                Some(samples) => (self.samples, self.next) = (samples, 0),
                None => self.has_ended = true,
            }
        }
        let sample = *self.samples.get(self.next)?;
        self.next += 1;
        Some(sample)
    }
}

impl Source for Voice {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<std::time::Duration> {
        None
    }
}
