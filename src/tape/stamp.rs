//! Makes the checks of an edited tape anew.

use super::lineage::ID;
use super::recorder::FRAMES_PER_CHECK;
use super::{Entry, Line, Lines, Playhead, Tape};
use crate::console::Assist;

impl Tape {
    /// Each check holds again where it stood, and there are at least as many as a recorder would write.
    /// The tape loses its id and its written result, since it is no longer the game that it was edited from.
    pub fn stamped(&self) -> Self {
        let (mut lines, mut head) = (Lines::default(), Playhead::new(self));
        head.skips_gestures = true;
        let mut write = |frame, entry: Entry| lines.push(Line { frame, number: 0, entry });
        let edited = Entry::Assist(Assist::Edited.spelling());
        if !self.lines.iter().any(|line| line.entry == edited) {
            write(0, edited);
        }
        let (mut source, mut checked) = (self.lines.iter().peekable(), None);
        for frame in 0..=self.last_frame() {
            let mut digests = Vec::new();
            head.apply(&self.lines, |line, game, _| {
                if matches!(line.entry, Entry::Check(_)) {
                    digests.push((game.digest(), game.clock().revision));
                }
            });
            let mut digests = digests.into_iter();
            while let Some(line) = source.next_if(|line| line.frame == frame && line.entry != Entry::End) {
                let renewed = matches!(line.entry, Entry::Check(_)).then(|| digests.next()).flatten();
                checked = renewed.map(|(_, revision)| (frame, revision)).or(checked);
                write(frame, renewed.map_or(line.entry, |(digest, _)| Entry::Check(digest)));
            }
            let ((then, revision), now) = (checked.unwrap_or_default(), head.game.clock().revision);
            let is_last = frame == self.last_frame() && checked != Some((frame, now));
            if is_last || revision != now && frame >= then + FRAMES_PER_CHECK + FRAMES_PER_CHECK / 2 {
                checked = Some((frame, now));
                write(frame, Entry::Check(head.game.digest()));
            }
            head.tick();
        }
        for line in source {
            write(line.frame, line.entry);
        }
        let mut header = self.header.clone();
        header.facts.remove(ID);
        header.erase_result();
        Self { header, lines }
    }
}
