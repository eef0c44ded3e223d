//! How fast a live game's time passes: at some pace, or only as far as a key lets it.

use crate::console::{Action, Assist, Cue, FRAMES_PER_SECOND, Footer, Prompt, Tempo};
use crate::tape::{Live, Pace, Recorder};
use crate::text::Text;

/// A step ends with the next change to the game, or else after so long.
const LONGEST_STEP: u32 = 2 * FRAMES_PER_SECOND;

pub struct Throttle {
    pace: Pace,
    pub is_stepping: bool,
    /// The frames that a key has let pass, unless the game changes sooner.
    allowed: u32,
}

impl Throttle {
    pub const OPEN: Self = Self { pace: Pace::OF_A_GAME, is_stepping: false, allowed: 0 };

    pub fn step(&mut self, action: Action) {
        self.is_stepping = true;
        self.allowed = match action {
            Action::FRAME_ON => 1,
            Action::STEP_ON => LONGEST_STEP,
            _ => 0,
        };
    }

    /// From frame by frame, either way leads back to the pace that there was.
    pub fn change_pace(&mut self, by: isize) {
        if !std::mem::take(&mut self.is_stepping) {
            self.pace.change(by);
        }
    }

    /// The help that it is giving. In a board game, a faster clock is none.
    pub fn assist(&self, tempo: &Tempo) -> Option<Assist> {
        if self.is_stepping {
            return Some(Assist::FrameAdvance);
        }
        (self.pace.is_slow() || tempo.real_time && !self.pace.is_true()).then_some(Assist::Speed)
    }

    pub fn is_open(&self) -> bool {
        !self.is_stepping && self.pace.is_true()
    }

    /// Lets one of the window's frames pass.
    pub fn run(&mut self, live: &mut Live) -> Option<Cue> {
        if !self.is_stepping || live.game().status().has_ended() {
            let cue = (0..self.pace.frames()).fold(None, |cue, _| live.advance().or(cue));
            return cue.filter(|_| self.pace.is_heard());
        }
        live.listen();
        let mut cue = None;
        while self.allowed > 0 {
            let before = live.game().clock();
            cue = live.advance().or(cue);
            let after = live.game().clock();
            if after.now == before.now {
                // The computer's move is late, and the frame waits for it.
                break;
            }
            self.allowed = if after.revision == before.revision { self.allowed - 1 } else { 0 };
        }
        cue
    }

    /// What takes the place of the game's own bottom row, but for a message of the game's.
    pub fn footer(&self, recorder: &Recorder) -> Option<Footer> {
        let (back, on) = (
            Prompt::new(Action::FRAME_BACK, phrase!("console-back")),
            Prompt::new(Action::FRAME_ON, phrase!("play-frame-label")),
        );
        let (step, play) =
            (Prompt::new(Action::STEP_ON, phrase!("play-step")), Prompt::new(Action::FASTER, phrase!("play-play-on")));
        if self.is_open() {
            return None;
        }
        Some(match self.is_stepping {
            true => Footer::new(place(recorder), &[back, on, step, play, Prompt::HELP, Prompt::MENU]),
            false => Footer::new(
                text!("play-speed", speed = self.pace.name()),
                &[Prompt::of(Action::SLOWER), Prompt::of(Action::FASTER), on, Prompt::HELP, Prompt::MENU],
            ),
        })
    }
}

/// The frame, and in a real-time game the move that is waiting for its step, which nothing else shows.
fn place(recorder: &Recorder) -> Text {
    let (game, frame) = (recorder.game(), recorder.now());
    match recorder.tape().moves_on(game.clock().changed).last().filter(|_| game.ruleset().tempo.real_time) {
        Some(played) => text!("play-frame-with-move", frame, played = (game.ruleset().notation.move_in_words)(played)),
        None => text!("play-frame", frame),
    }
}
