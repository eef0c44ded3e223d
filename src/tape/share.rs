//! What of a tape goes into a share code: all that a watcher would miss.

use std::collections::HashSet;

use super::lineage::is_lineage;
use super::{Entry, IMPORTED, Line, Playhead, Recorder, Tape, code};
use crate::console::{Intent, Pointer};
use crate::text::{Text, whole_number};

/// Chats and mail programs take a link of this many letters.
const SHORT: usize = 4000;
/// The frame that a shared game opens at.
const AT: &str = "x-at";
/// It marks a challenge. In older codes it holds the result to beat, in words.
const CHALLENGE: &str = "x-challenge";
/// The result to beat, as a message.
const TO_BEAT: &str = "x-to-beat";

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

    /// The code of the board alone, with this game's result as the one to beat.
    pub fn challenge(&self) -> String {
        let (mut head, mut header) = (Playhead::new(self), self.header.clone());
        head.run_to(&self.lines, self.last_frame() + 1);
        header.facts.retain(|_| false);
        header.facts.set(IMPORTED, "yes");
        header.facts.set(CHALLENGE, "");
        if head.game.status().has_ended() {
            header.facts.set(TO_BEAT, head.game.result().spelling());
        }
        let mut recorder = Recorder::new(header);
        for intent in head.game.opening() {
            recorder.obey(intent);
        }
        recorder.close();
        code::pack(&recorder.tape().to_string())
    }

    /// The frame that it was shared from.
    pub fn opens_at(&self) -> Option<u32> {
        self.header.facts.get(AT).and_then(whole_number).map(|frame| frame.min(self.last_frame()))
    }

    /// For a challenge: the result to beat, which may be empty, and what sets the board up.
    pub fn as_challenge(&self) -> Option<(Text, Vec<Intent>)> {
        let intent = |line: Line| match line.entry {
            Entry::Move(played) => Some(Intent::Play(played.to_owned())),
            Entry::Gesture(gesture) => Some(Intent::Gesture(gesture.to_owned())),
            _ => None,
        };
        let result = self.header.facts.get(CHALLENGE).filter(|_| self.last_frame() == 0)?;
        let result = self.header.facts.get(TO_BEAT).and_then(Text::from_spelling).unwrap_or_else(|| result.into());
        Some((result, self.lines.iter().filter_map(intent).collect()))
    }
}
