//! What a cartridge tells the coach. The cartridge only judges; the shell and `review` do the showing.

use serde::{Deserialize, Serialize};

use super::Cancel;

/// The most telling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum FindingKind {
    /// The avoidable mistake after which the game was lost for good. A game has at most one.
    Decisive,
    /// A loss that no better play would have avoided.
    BadLuck,
    Mistake,
    Note,
    /// A risk that had to be taken, and went well.
    Guess,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// The frame of the move or step that is judged. The coach shows the game as it stood before this frame.
    pub frame: u32,
    pub kind: FindingKind,
    /// One plain sentence of at most 140 ASCII letters.
    pub text: String,
    /// The move to play instead, spelled as on a tape.
    pub better: Option<String>,
    /// False where the judgement rests on an estimate or a search that was cut short.
    pub sure: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Report {
    Found(Finding),
    Progress { done: usize, total: usize },
}

/// Where a judge writes its findings, in any order, but best the most telling first.
pub struct Findings<'a> {
    report: &'a mut dyn FnMut(Report),
    cancel: &'a Cancel,
}

impl<'a> Findings<'a> {
    pub fn new(report: &'a mut dyn FnMut(Report), cancel: &'a Cancel) -> Self {
        Self { report, cancel }
    }

    /// Runs a judge to its end and gives its findings in the order of their frames.
    #[cfg(test)]
    pub fn collect(judge: impl FnOnce(&mut Findings)) -> Vec<Finding> {
        let mut found = Vec::new();
        let mut keep = |report| found.extend(if let Report::Found(finding) = report { Some(finding) } else { None });
        judge(&mut Findings::new(&mut keep, &Cancel::default()));
        found.sort_by_key(|finding| finding.frame);
        found
    }

    pub fn note(&mut self, finding: Finding) {
        (self.report)(Report::Found(finding));
    }

    pub fn progress(&mut self, done: usize, total: usize) {
        (self.report)(Report::Progress { done, total });
    }

    pub fn cancel(&self) -> &'a Cancel {
        self.cancel
    }
}
