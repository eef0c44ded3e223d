//! What of a tape goes into a share code: all that a watcher would miss.

use std::collections::HashSet;

use super::lineage::is_lineage;
use super::{Entry, IMPORTED, Line, Tape, code, ghost};
use crate::console::Pointer;
use crate::text::whole_number;

/// Chats and mail programs take a link of this many letters.
const SHORT: usize = 4000;
/// The frame that a shared game opens at.
const AT: &str = "x-at";

impl Tape {
    /// The code of the whole game. It opens at `frame`, if that is given.
    pub fn share(&self, frame: Option<u32>) -> String {
        let mut header = self.header.clone();
        header.facts.retain(|name| !is_lineage(name) && name != AT);
        header.facts.set(IMPORTED, "yes");
        if let Some(frame) = frame {
            header.facts.set(AT, frame);
        }
        let pointer = Pointer::verbs();
        let hands = [&pointer[..], header.ruleset().notation.fleeting].concat();
        let (keeps_checks, mut shared) = (self.failed_check().is_some(), String::new());
        for dropped in [&[][..], &pointer, &hands] {
            let lines = self.thinned(dropped, frame, keeps_checks).into_iter().rev().collect();
            shared = code::pack(&Tape { header: header.clone(), lines }.to_string());
            if shared.len() <= SHORT {
                break;
            }
        }
        shared
    }

    /// The lines from the last to the first, with only the last check, and without the `dropped` gestures. Of those the
    /// latest before the end and before `frame` stay, so that these two pictures are the same.
    fn thinned(&self, dropped: &[&str], mut frame: Option<u32>, keeps_checks: bool) -> Vec<Line<'_>> {
        let (mut seen, mut has_check) = (HashSet::new(), false);
        let is_kept = |line: &Line<'_>| match line.entry {
            Entry::Check(_) => !std::mem::replace(&mut has_check, true) || keeps_checks,
            Entry::Gesture(text) if ghost::is_gesture(text) => false,
            Entry::Gesture(text) => {
                if frame.take_if(|frame| line.frame <= *frame).is_some() {
                    seen.clear();
                }
                let verb = text.split(' ').next().unwrap_or_default();
                dropped.iter().position(|known| *known == verb).is_none_or(|verb| seen.insert(verb))
            }
            _ => true,
        };
        self.lines.iter().rev().filter(is_kept).collect()
    }

    /// The frame that it was shared from.
    pub fn opens_at(&self) -> Option<u32> {
        self.header.facts.get(AT).and_then(whole_number).map(|frame| frame.min(self.last_frame()))
    }
}
