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
            let throat = self.clone();
            // rodio may ask again after the end, when the beeper can be another voice's.
            mixer.add(Voice(std::iter::from_fn(move || throat.next_samples()).fuse().flatten()));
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

struct Voice<Samples>(Samples);

impl<Samples: Iterator<Item = rodio::Sample>> Iterator for Voice<Samples> {
    type Item = rodio::Sample;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

impl<Samples: Iterator<Item = rodio::Sample>> Source for Voice<Samples> {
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
