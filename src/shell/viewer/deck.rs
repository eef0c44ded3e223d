//! The transport: where on a tape the viewer stands, and how it moves.

use crate::console::{Cue, Game};
use crate::tape::{Playhead, Tape, Timeline};

/// In quarters of the true speed.
const SPEEDS: [u32; 9] = [1, 2, 4, 8, 16, 32, 64, 128, 256];
const TRUE_SPEED: usize = 2;
/// Idle time passes this many frames in one, which is as good as a jump and cannot stall the window.
const IDLE_RUSH: u32 = 3600;

pub struct Deck {
    pub tape: Tape,
    pub is_playing: bool,
    pub skips_idle: bool,
    timeline: Timeline,
    head: Playhead,
    /// The position just after each frame that has a move.
    pub stops: Vec<u32>,
    speed: usize,
    /// Quarter frames that are owed to the tape.
    owed: u32,
}

impl Deck {
    pub fn new(tape: Tape) -> Self {
        let (timeline, _) = Timeline::survey(&tape, tape.last_frame() + 1);
        let mut stops: Vec<u32> = tape.moves().map(|(frame, _)| frame + 1).collect();
        stops.dedup();
        let head = Playhead::new(&tape);
        Self { head, tape, is_playing: true, skips_idle: false, timeline, stops, speed: TRUE_SPEED, owed: 0 }
    }

    pub fn game(&self) -> &dyn Game {
        &*self.head.game
    }

    /// The frames that have ticked.
    pub fn position(&self) -> u32 {
        self.head.now()
    }

    pub fn length(&self) -> u32 {
        self.tape.last_frame() + 1
    }

    pub fn speed_name(&self) -> String {
        match SPEEDS[self.speed] {
            quarters @ ..4 => format!("1/{}×", 4 / quarters),
            quarters => format!("{}×", quarters / 4),
        }
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    pub fn play_or_pause(&mut self) {
        if self.position() == self.length() {
            self.seek(0);
        }
        self.is_playing ^= true;
    }

    pub fn seek(&mut self, position: u32) {
        self.head = self.timeline.seek(&self.tape.lines, position.min(self.length()));
    }

    pub fn stop_at(&mut self, position: u32) {
        self.is_playing = false;
        self.seek(position);
    }

    pub fn step_frames(&mut self, by: i32) {
        self.stop_at(self.position().saturating_add_signed(by));
    }

    /// Goes to the next or the previous move, and on a little from it so that its animation is over.
    pub fn step_move(&mut self, is_forward: bool) {
        const SETTLING_FRAMES: u32 = 30;
        let settled = |index: usize| {
            let room = self.stops.get(index + 1).map_or(self.length(), |next| next - 1) - self.stops[index];
            self.stops[index] + if self.game().manifest().real_time { 0 } else { room.min(SETTLING_FRAMES) }
        };
        let (position, passed) = (self.position(), self.stops.partition_point(|&stop| stop <= self.position()));
        let goal = match is_forward {
            true if passed == self.stops.len() => self.length(),
            true => settled(passed),
            false => (0..passed).rev().map(settled).find(|&place| place < position).unwrap_or(0),
        };
        self.stop_at(goal);
    }

    /// Goes to just before the next or the previous move, which is where the coach speaks of it.
    pub fn step_before_move(&mut self, is_forward: bool) {
        let (position, mut frames) = (self.position(), self.stops.iter().map(|stop| stop - 1));
        let goal = match is_forward {
            true => frames.find(|&frame| frame > position).unwrap_or(u32::MAX),
            false => frames.rfind(|&frame| frame < position).unwrap_or(0),
        };
        self.stop_at(goal);
    }

    /// Lets one frame of the viewer's own time pass. Only speeds near the true one are heard.
    pub fn run(&mut self) -> Option<Cue> {
        if !self.is_playing {
            return None;
        }
        self.owed += SPEEDS[self.speed];
        let (mut frames, mut rush, mut cue) = (self.owed / 4, IDLE_RUSH, None);
        self.owed %= 4;
        while frames > 0 && self.position() < self.length() {
            cue = self.head.run_frame(&self.tape.lines).or(cue);
            if self.skips_idle && rush > 0 && self.head.is_idle() { rush -= 1 } else { frames -= 1 }
        }
        self.is_playing = self.position() < self.length();
        cue.filter(|_| self.speed <= TRUE_SPEED + 1)
    }
}
