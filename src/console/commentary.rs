//! All that a review has reported so far, with each idea said once.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Arrange, Finding, FindingKind, Report, Summary};
use crate::text::Text;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Commentary {
    /// As they came, repeats and all.
    reported: Vec<Finding>,
    slips: BTreeSet<u32>,
    pub graph_title: Text,
    /// The graph in percent, by frame.
    pub heights: BTreeMap<u32, u8>,
    /// It comes last, so a review that has one is whole.
    pub summary: Option<Summary>,
    /// The work that is done, and all of it.
    pub progress: (usize, usize),
}

/// Findings that agree in this say the same thing. One without a reason is always news.
fn idea(finding: &Finding) -> Option<(&str, FindingKind, u8)> {
    let kind = if finding.is_mistake() { FindingKind::Mistake } else { finding.kind };
    Some((finding.reason.as_deref()?, kind, finding.seat))
}

impl Commentary {
    pub fn take(&mut self, report: Report) {
        match report {
            Report::Found(finding) => self.reported.push(*finding),
            Report::Slip(frame) => _ = self.slips.insert(frame),
            Report::Withdrawn(frame) => {
                self.reported.retain(|finding| finding.frame != frame);
                self.slips.remove(&frame);
            }
            Report::Progress { done, total } => self.progress = (done, total),
            Report::GraphTitle(title) => self.graph_title = title,
            Report::Height { frame, percent } => _ = self.heights.insert(frame, percent),
            Report::Summary(summary) => self.summary = Some(summary),
        }
    }

    /// In the order of their frames. Of those with one idea, the one that mattered most stands for all.
    pub fn findings(&self) -> Vec<Finding> {
        let (mut findings, mut places) = (Vec::<Finding>::new(), BTreeMap::new());
        for finding in Finding::ranking(&self.reported).into_iter().map(|place| &self.reported[place]) {
            let next = findings.len();
            let place = idea(finding).map_or(next, |idea| *places.entry(idea).or_insert(next));
            match findings.get_mut(place) {
                Some(foremost) => foremost.repeats += 1 + finding.repeats,
                None => findings.push(finding.clone()),
            }
        }
        findings.arrange_by_key(|finding| finding.frame);
        findings
    }

    pub fn forget_before(&mut self, frame: u32) {
        self.reported.retain(|finding| finding.frame >= frame);
    }

    /// Whether a closer look has left this standing, as a finding or as a repeat.
    pub fn upholds(&self, finding: &Finding) -> bool {
        self.reported.iter().any(|reported| reported.frame == finding.frame && reported.text == finding.text)
    }

    /// The frames of all moves that cost something, whether or not a finding tells of them.
    pub fn slips(&self) -> impl Iterator<Item = u32> {
        let mistakes = self.reported.iter().filter(|finding| finding.is_mistake());
        self.slips.iter().copied().chain(mistakes.map(|finding| finding.frame))
    }
}

#[cfg(test)]
mod tests {
    use FindingKind::{Decisive, Good, Mistake};

    use super::*;

    fn told(commentary: &Commentary) -> Vec<(u32, u32)> {
        commentary.findings().iter().map(|finding| (finding.frame, finding.repeats)).collect()
    }

    #[test]
    fn repeats_are_counted_under_the_one_that_mattered_most_until_that_is_withdrawn() {
        let mut commentary = Commentary::default();
        for (frame, kind, reason, weight, seat) in [
            (1, Mistake, Some("wedge"), 900, 0),
            (2, Decisive, Some("wedge"), 100, 0),
            (3, Mistake, Some("wedge"), 300, 0),
            (4, Mistake, Some("wedge"), 300, 1),
            (5, Good, Some("wedge"), 0, 0),
            (6, Mistake, Some("parity"), 0, 0),
            (7, Good, None, 0, 0),
            (8, Good, None, 0, 0),
        ] {
            let finding = Finding { reason: reason.map(str::to_owned), weight, seat, ..Finding::new(frame, kind, "") };
            commentary.take(Report::Found(Box::new(finding)));
        }
        assert_eq!(told(&commentary), [(2, 2), (4, 0), (5, 0), (6, 0), (7, 0), (8, 0)]);
        commentary.take(Report::Withdrawn(2));
        assert_eq!(told(&commentary)[..2], [(1, 1), (4, 0)]);
        assert_eq!(commentary.slips().collect::<Vec<_>>(), [1, 3, 4, 6]);
    }
}
