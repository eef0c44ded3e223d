//! What a cartridge tells the coach. The cartridge only judges; the shell and `review` do the showing.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Arrange, Cancel, Marks};
use crate::text::Text;
use crate::video::{GLYPH_WIDTH, text_width};

/// The most telling first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum FindingKind {
    /// The avoidable mistake after which the game was lost for good. A game has at most one.
    Decisive,
    /// A loss that no better play would have avoided.
    BadLuck,
    Mistake,
    /// A move that deserves a word, or an attempt that is accepted.
    Good,
    #[default]
    Note,
    /// What only the hidden part of the game shows, and so is no fault of the player's.
    Hindsight,
    /// A risk that had to be taken, and went well.
    Guess,
}

/// Moves are spelled as on a tape.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// The frame of the move or step that is judged. The coach shows the game as it stood before this frame.
    pub frame: u32,
    pub kind: FindingKind,
    /// What was better, why, and what to look for next time. It stands on its own, and [fits](Self::fits) the panel.
    pub text: Text,
    /// What was wrong with the move. A review shows it first, so that the player can try before seeing the rest.
    pub flaw: Option<Flaw>,
    /// How often the same idea came up besides.
    pub repeats: u32,
    /// Whose move it is about, where two players are coached.
    pub seat: u8,
    /// False where the judgement rests on an estimate or a search that was cut short.
    pub sure: bool,
    /// Though it is not sure, its answers are so far ahead of the other moves that it can be drilled.
    pub is_clear: bool,
    /// The name that the game's community has for it, in its stable spelling.
    pub reason: Option<String>,
    /// How much it mattered, from 0 to 1000: about the thousandths of a win that it cost.
    pub weight: u32,
    /// What to draw on the position, with the move that was played and the one to play instead.
    pub marks: Marks,
    /// The column and row of each number that proves the better move.
    pub proof: Option<Vec<(usize, usize)>>,
    /// What follows from the better move, which comes first. [`super::View::follow`] plays each one.
    pub line: Vec<String>,
    /// In the game's own unit.
    pub loss: Option<i32>,
    /// Every move that is good enough here. Without any, the position is no drill.
    pub answers: Vec<String>,
}

/// The first page of a finding. Neither its words nor its marks give the better move away.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flaw {
    pub text: Text,
    pub marks: Marks,
}

impl Finding {
    /// The coach's panel always has room for this many narrow letters.
    pub const MOST_LETTERS: usize = 180;
    /// A review leads with this many moments.
    pub const KEY_MOMENTS: usize = 3;

    pub fn new(frame: u32, kind: FindingKind, text: impl Into<Text>) -> Self {
        Self { frame, kind, text: text.into(), sure: true, ..Self::default() }
    }

    /// Whether the coach's panel has room for these words.
    pub fn fits(words: &str) -> bool {
        text_width(words) <= Self::MOST_LETTERS as i32 * GLYPH_WIDTH
    }

    /// `text` and then one more sentence, if the panel has room for it.
    pub fn extended(text: Text, sentence: Text) -> Text {
        let longer = Text::sentences([text.clone(), sentence]);
        if Self::fits(&longer) { longer } else { text }
    }

    /// The words of both its pages.
    pub fn whole_text(&self) -> Text {
        Text::sentences(self.flaw.iter().map(|flaw| flaw.text.clone()).chain([self.text.clone()]))
    }

    pub fn is_mistake(&self) -> bool {
        matches!(self.kind, FindingKind::Decisive | FindingKind::Mistake)
    }

    /// Whether it shows a line that only the hidden part of the game reveals. Nobody could learn to find that, so a review
    /// offers it after the summary, and does not count it among its moments.
    pub fn is_afterthought(&self) -> bool {
        self.kind == FindingKind::Hindsight && !self.line.is_empty()
    }

    /// Whether it is about a move that had a better one.
    pub fn can_be_tried_again(&self) -> bool {
        self.is_mistake() && self.marks.better.is_some()
    }

    /// Whether it makes a drill. That needs a clearly right answer in the position before its
    /// frame, so the move that it is about must be the frame's first.
    pub fn is_drill(&self, mut moves_on_frame: impl Iterator<Item = impl AsRef<str>>) -> bool {
        let is_first = moves_on_frame.next().is_none_or(|first| {
            moves_on_frame.next().is_none() || self.marks.played.as_deref() == Some(first.as_ref())
        });
        self.can_be_tried_again()
            && (self.sure || self.is_clear)
            && self.reason.is_some()
            && !self.answers.is_empty()
            && is_first
    }

    /// The places of the findings, from the one that mattered most to the least.
    pub fn ranking(findings: &[Self]) -> Vec<usize> {
        let mut places: Vec<usize> = (0..findings.len()).collect();
        places.arrange_by_key(|&place| findings[place].precedence());
        places
    }

    /// The same, but after the key moments in the order of their frames.
    pub fn order_of_telling(findings: &[Self]) -> Vec<usize> {
        let mut places = Self::ranking(findings);
        places[findings.len().min(Self::KEY_MOMENTS)..].arrange_by_key(|&place| findings[place].frame);
        places
    }

    /// Lower for what mattered more.
    pub fn precedence(&self) -> impl Ord + use<> {
        (self.kind != FindingKind::Decisive, Reverse(self.weight), self.kind, self.frame)
    }
}

/// The verdict on a whole game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// From 0 to 100.
    pub accuracy: u8,
    /// As a finding's.
    pub text: Text,
}

#[derive(Serialize, Deserialize)]
pub enum Report {
    Found(Box<Finding>),
    /// The move on this frame cost something, but there is nothing to learn from it. Only the graph marks it.
    Slip(u32),
    /// A closer look takes back what has been said of this frame.
    Withdrawn(u32),
    Progress {
        done: usize,
        total: usize,
    },
    /// What the graph's height stands for, in at most 23 letters.
    GraphTitle(Text),
    /// The graph's height before this frame, from 0 to 100.
    Height {
        frame: u32,
        percent: u8,
    },
    Summary(Summary),
}

/// Where a judge writes its findings, in any order, but best the most telling first.
pub struct Findings<'a> {
    report: &'a mut dyn FnMut(Report),
    cancel: &'a Cancel,
}

fn percent(share: f64) -> u8 {
    (100.0 * share).round().clamp(0.0, 100.0) as u8
}

impl<'a> Findings<'a> {
    pub fn new(report: &'a mut dyn FnMut(Report), cancel: &'a Cancel) -> Self {
        Self { report, cancel }
    }

    /// Runs a judge to its end and gives its findings in the order of their frames.
    #[cfg(test)]
    pub fn collect(judge: impl FnOnce(&mut Findings)) -> Vec<Finding> {
        let mut commentary = super::Commentary::default();
        judge(&mut Findings::new(&mut |report| commentary.take(report), &Cancel::default()));
        commentary.findings()
    }

    pub fn note(&mut self, finding: Finding) {
        (self.report)(Report::Found(Box::new(finding)));
    }

    pub fn slip(&mut self, frame: u32) {
        (self.report)(Report::Slip(frame));
    }

    pub fn withdraw(&mut self, frame: u32) {
        (self.report)(Report::Withdrawn(frame));
    }

    pub fn progress(&mut self, done: usize, total: usize) {
        (self.report)(Report::Progress { done, total });
    }

    pub fn title_graph(&mut self, title: Text) {
        (self.report)(Report::GraphTitle(title));
    }

    /// A point of the graph, from 0 to 1, in any order. A few hundred are enough.
    pub fn plot(&mut self, frame: u32, height: f64) {
        (self.report)(Report::Height { frame, percent: percent(height) });
    }

    /// `accuracy` is from 0 to 1.
    pub fn sum_up(&mut self, accuracy: f64, text: impl Into<Text>) {
        (self.report)(Report::Summary(Summary { accuracy: percent(accuracy), text: text.into() }));
    }

    pub fn cancel(&self) -> &'a Cancel {
        self.cancel
    }
}
