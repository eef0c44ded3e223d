//! The one-voice square-wave beeper. The speaker and WAV export both take their samples from here.

pub const SAMPLE_RATE: u32 = 48_000;
/// A note swells and fades over this many samples, so that it does not click.
const RAMP: u32 = 96;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    /// 0 is a rest.
    hertz: u16,
    milliseconds: u16,
}

pub const fn note(hertz: u16, milliseconds: u16) -> Note {
    Note { hertz, milliseconds }
}

pub const fn rest(milliseconds: u16) -> Note {
    note(0, milliseconds)
}

/// Something to play. It cuts off whatever was playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    notes: &'static [Note],
    amplitude: i16,
}

impl Cue {
    pub const SILENCE: Self = Self::quiet(&[]);
    pub const BOOT: Self = Self::loud(&[note(2000, 90), note(1000, 130)]);
    pub const TICK: Self = Self::quiet(&[note(880, 14)]);
    pub const CHOOSE: Self = Self::quiet(&[note(880, 30), note(1319, 45)]);
    pub const REFUSE: Self = Self::loud(&[note(98, 110)]);
    pub const UNDO: Self = Self::quiet(&[note(659, 25), note(440, 35)]);
    pub const RIGHT: Self = Self::loud(&[note(784, 60), note(1047, 60), note(1568, 140)]);
    pub const HINT: Self = Self::quiet(&[note(1175, 35), note(1568, 60)]);
    pub const WIN: Self =
        Self::loud(&[note(523, 90), note(659, 90), note(784, 90), note(1047, 180), note(784, 90), note(1047, 360)]);
    pub const LOSE: Self = Self::loud(&[note(392, 140), note(311, 140), note(262, 140), note(196, 380)]);

    pub const fn loud(notes: &'static [Note]) -> Self {
        Self { notes, amplitude: 5000 }
    }

    pub const fn quiet(notes: &'static [Note]) -> Self {
        Self { notes, amplitude: 2200 }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Beeper {
    playing: Option<Tone>,
    /// What is left of the cue after the note that is playing.
    next: Option<Cue>,
}

#[derive(Clone, Copy, Debug)]
struct Tone {
    hertz: u32,
    amplitude: i32,
    played: u32,
    length: u32,
}

impl Tone {
    fn level(&self) -> u32 {
        self.played.min(self.length - self.played).min(RAMP)
    }
}

impl Beeper {
    pub fn play(&mut self, cue: Cue) {
        if let Some(tone) = &mut self.playing {
            tone.length = tone.played + tone.level();
        }
        self.next = Some(cue);
    }

    pub fn is_silent(&self) -> bool {
        self.playing.is_none() && self.next.is_none()
    }

    pub fn sample(&mut self) -> i16 {
        if self.playing.is_none_or(|tone| tone.played >= tone.length) {
            self.playing = self.next_tone();
        }
        let Some(tone) = &mut self.playing else { return 0 };
        let half_waves = u64::from(tone.played) * u64::from(2 * tone.hertz) / u64::from(SAMPLE_RATE);
        let height = tone.amplitude * tone.level() as i32 / RAMP as i32;
        tone.played += 1;
        (if half_waves % 2 == 0 { height } else { -height }) as i16
    }

    fn next_tone(&mut self) -> Option<Tone> {
        let cue = self.next.take()?;
        let (note, notes) = cue.notes.split_first()?;
        self.next = Some(Cue { notes, ..cue });
        Some(Tone {
            hertz: note.hertz.into(),
            amplitude: if note.hertz == 0 { 0 } else { cue.amplitude.into() },
            played: 0,
            length: u32::from(note.milliseconds) * (SAMPLE_RATE / 1000),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const A: Cue = Cue::loud(&[note(440, 500)]);

    #[test]
    fn a_note_has_its_pitch_and_length() {
        let mut beeper = Beeper::default();
        beeper.play(A);
        let samples: Vec<i16> = (0..SAMPLE_RATE).map(|_| beeper.sample()).collect();
        assert_eq!(samples.windows(2).filter(|pair| pair[0] > 0 && pair[1] < 0).count(), 220);
        assert_eq!(samples.iter().rposition(|&sample| sample != 0), Some(23_999));
        assert!(beeper.is_silent());
    }

    #[test]
    fn a_note_that_is_cut_off_fades_out() {
        let mut beeper = Beeper::default();
        beeper.play(A);
        let mut levels: Vec<i16> = (0..1000).map(|_| beeper.sample().abs()).collect();
        beeper.play(Cue::TICK);
        levels.extend((0..1000).map(|_| beeper.sample().abs()));
        assert!(levels.windows(2).all(|pair| (pair[0] - pair[1]).abs() <= 53));
    }
}
