//! What of a tape goes into a share code: all that a watcher would miss.

use std::collections::HashSet;
use std::fmt;

use super::lineage::is_lineage;
use super::{Entry, Header, IMPORTED, Line, Mark, Tape, code, ghost, rivals};
use crate::console::{Pointer, facts};
use crate::text::whole_number;

/// It marks a try at a friend's challenge that is sent back to them.
const ANSWER: &str = "x-answer";
/// The frame that a shared game opens at.
const AT: &str = "x-at";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rivals {
    Kept,
    Left,
}

impl Tape {
    /// The code of the whole game, for a link to this `page`. It opens at `frame`, if that is given.
    pub fn share(&self, frame: Option<u32>, page: &str) -> String {
        let mut header = self.shared_header();
        if let Some(frame) = frame {
            header.facts.set(AT, frame);
        }
        self.shortest_needed(&header, frame, &[Rivals::Left], page)
    }

    /// The code that sends a challenge's verdict back, from the player with this `name`. The friend's own moves come along if there is room for them.
    pub fn answer(&self, name: &str, page: &str) -> String {
        let mut header = self.shared_header();
        header.facts.set(ANSWER, "yes");
        header.facts.set(facts::PLAYER, name);
        if self.header.has(Mark::Seen) {
            header.set(Mark::Seen, true);
        }
        self.shortest_needed(&header, None, &[Rivals::Kept, Rivals::Left], page)
    }

    pub fn is_answer(&self) -> bool {
        self.header.facts.get(ANSWER).is_some()
    }

    fn shared_header(&self) -> Header {
        let mut header = self.header.clone();
        header.facts.retain(|name| !is_lineage(name) && name != AT && name != ANSWER);
        header.facts.set(IMPORTED, "yes");
        header
    }

    /// Leaves out more and more, until the link fits a chat.
    fn shortest_needed(&self, header: &Header, frame: Option<u32>, rivals: &[Rivals], page: &str) -> String {
        let pointer = Pointer::verbs();
        let hands = [&pointer[..], header.ruleset().notation.fleeting].concat();
        let (keeps_checks, mut shared, mut tried) = (self.failed_check().is_some(), String::new(), None);
        for &rivals in rivals {
            for dropped in [&[][..], &pointer, &hands] {
                let kept = self.thinned(dropped, rivals, frame, keeps_checks);
                if tried.as_ref() == Some(&kept) {
                    continue;
                }
                let lines = fmt::from_fn(|out| {
                    let mut lines = self.lines.iter().zip(kept.iter().rev());
                    lines.try_for_each(|(line, &is_kept)| if is_kept { writeln!(out, "{line}") } else { Ok(()) })
                });
                shared = code::pack_parts(&header.to_string(), &lines);
                tried = Some(kept);
                if code::fits_a_chat(&code::link(page, &shared)) {
                    return shared;
                }
            }
        }
        shared
    }

    /// Whether each line stays, from the last to the first: only the last check does, and none of the `dropped` gestures but
    /// the latest before the end and before `frame`, so that these two pictures are the same.
    fn thinned(&self, dropped: &[&str], others: Rivals, mut frame: Option<u32>, keeps_checks: bool) -> Vec<bool> {
        let (mut seen, mut has_check) = (HashSet::new(), false);
        let is_kept = |line: Line<'_>| match line.entry {
            Entry::Check(_) => !std::mem::replace(&mut has_check, true) || keeps_checks,
            Entry::Gesture(text) if ghost::is_gesture(text) || rivals::is_gesture(text) => others == Rivals::Kept,
            Entry::Gesture(text) => {
                if frame.take_if(|frame| line.frame <= *frame).is_some() {
                    seen.clear();
                }
                let verb = text.split(' ').next().unwrap_or_default();
                dropped.iter().position(|known| *known == verb).is_none_or(|verb| seen.insert(verb))
            }
            _ => true,
        };
        self.lines.iter().rev().map(is_kept).collect()
    }

    /// The frame that it was shared from.
    pub fn opens_at(&self) -> Option<u32> {
        self.header.facts.get(AT).and_then(whole_number).map(|frame| frame.min(self.last_frame()))
    }
}
