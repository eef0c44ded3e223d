//! Snapshots along a tape, so that any frame is a short play away.

use super::{Entry, Lines, Playhead, Tape};

/// Past this many, every other snapshot goes, which bounds the memory of the longest tape.
const MOST_SNAPSHOTS: usize = 1024;

#[derive(Clone)]
pub struct Timeline {
    /// In order of time, each taken before any line of its frame. The first is the start.
    snapshots: Vec<Playhead>,
    /// The work between two snapshots, where a frame and a line count one each.
    spacing: usize,
}

impl Timeline {
    /// Plays a tape until `frames` have ticked, and gives the game there too.
    pub fn survey(tape: &Tape, frames: u32) -> (Self, Playhead) {
        Self::survey_moves(tape, frames, drop)
    }

    /// The same, telling `note` the frame of each move that the rules take.
    pub fn survey_moves(tape: &Tape, frames: u32, mut note: impl FnMut(u32)) -> (Self, Playhead) {
        let mut head = Playhead::new(tape);
        let mut timeline = Self { snapshots: vec![head.clone()], spacing: 512 };
        while head.now() < frames {
            head.apply(&tape.lines, |line, _, refusal| {
                if matches!(line.entry, Entry::Move(_)) && refusal.is_none() {
                    note(line.frame);
                }
            });
            head.tick();
            timeline.pass(&head);
        }
        (timeline, head)
    }

    /// To be called after each tick at the end of the timeline.
    pub(super) fn pass(&mut self, head: &Playhead) {
        let work = |head: &Playhead| head.now() as usize + head.applied;
        if self.snapshots.last().is_some_and(|last| work(head) < work(last) + self.spacing) {
            return;
        }
        self.snapshots.push(head.clone());
        if self.snapshots.len() > MOST_SNAPSHOTS {
            self.snapshots = std::mem::take(&mut self.snapshots).into_iter().step_by(2).collect();
            self.spacing *= 2;
        }
    }

    /// The game when `frames` have ticked.
    pub fn seek(&self, lines: &Lines, frames: u32) -> Playhead {
        let mut head = self.snapshots[self.reaching(frames) - 1].clone();
        head.run_to(lines, frames);
        head
    }

    /// Forgets what came after `frames` had ticked.
    pub(super) fn truncate(&mut self, frames: u32) {
        self.snapshots.truncate(self.reaching(frames));
    }

    fn reaching(&self, frames: u32) -> usize {
        self.snapshots.partition_point(|snapshot| snapshot.now() <= frames)
    }
}
