//! The coach's review of a whole game, and its grade for another try.

use super::click::{Click, Verdict, proved};
use super::pattern::Pattern;
use super::speed;
use crate::console::{Cancel, Finding, FindingKind, Findings, Marks, Replay};
use crate::games::mines::rules::Mines;
use crate::text::Text;

/// In the accuracy, a mistake counts for this many clicks.
const CLICKS_PER_MISTAKE: usize = 10;
/// The best deduction is looked for among this many of the last safe clicks.
const CLICKS_TO_ADMIRE: usize = 400;

/// Goes from the last click to the first, so that a fatal one comes at once.
pub fn review(replay: &Replay<Mines>, findings: &mut Findings) {
    let mut clicks = Vec::new();
    let end =
        replay.walk(|frame, game, played| clicks.extend(played.and_then(|played| Click::of(frame, game, played))));
    findings.title_graph(text!("mines-odds-of-getting-so"));
    let (mut safe, mut risks, mut mistakes) = (Vec::new(), vec![0.0; clicks.len()], 0);
    for (place, click) in clicks.iter().enumerate().rev() {
        findings.progress(clicks.len() - place - 1, clicks.len());
        match click.judge(findings.cancel()) {
            None => return,
            Some(Verdict::Blind) if click.was_fatal() => {
                let text = text!("mines-first-cell-was-mine");
                findings.note(Finding::new(click.frame, FindingKind::BadLuck, text));
            }
            Some(Verdict::Blind) => {}
            Some(Verdict::Safe) => safe.push(click),
            Some(Verdict::Risky(risk, finding)) => {
                risks[place] = risk.unwrap_or_default();
                mistakes += usize::from(finding.can_be_tried_again());
                findings.note(*finding);
            }
        }
    }
    let mut odds = 1.0;
    for (click, risk) in clicks.iter().zip(risks) {
        findings.plot(click.frame, odds);
        odds *= 1.0 - risk;
    }
    findings.plot(replay.last_frame + 1, odds);
    if let Some(finding) = finest(&safe, findings.cancel()) {
        findings.note(finding);
    }
    let pace = speed::review(replay, &end, &safe, findings);
    let judged = clicks.len().saturating_sub(1);
    let sound = judged.saturating_sub(mistakes);
    let accuracy = if judged == 0 { 1.0 } else { sound as f64 / (sound + CLICKS_PER_MISTAKE * mistakes) as f64 };
    let risks = text!("mines-review-risks", mistakes);
    findings.sum_up(accuracy, Text::sentences([risks, pace]));
}

/// A word for the safe click that was hardest to see, if it took more than one number.
fn finest(safe: &[&Click], cancel: &Cancel) -> Option<Finding> {
    let opened = safe.iter().filter(|click| !click.is_chord()).take(CLICKS_TO_ADMIRE);
    let deduced = opened.filter_map(|click| Some((click, click.deduction(cancel)?)));
    let admirable =
        deduced.filter(|(_, deduction)| deduction.pattern != Pattern::OneNumber && deduction.proof.is_minimal);
    // A long chain is more likely a lucky guess than a feat.
    let (click, deduction) = admirable.max_by_key(|(_, found)| (found.pattern < Pattern::Chain, found.pattern))?;
    let text = Text::sentences([text!("mines-finest-click"), deduction.why(&click.game.position())]);
    Some(proved(Finding { weight: 20, ..Finding::new(click.frame, FindingKind::Good, text) }, &deduction, &click.game))
}

/// Judges the first click from a frame on. A cell that only happened to be safe is wrong.
pub fn grade(replay: &Replay<Mines>, from: u32, _lesson: Option<&str>, cancel: &Cancel) -> Option<Finding> {
    let mut first = None;
    replay.walk(|frame, game, played| {
        if frame >= from && first.is_none() {
            first = played.and_then(|played| Click::of(frame, game, played));
        }
    });
    let click = first?;
    let right = |text: Text| Finding::new(click.frame, FindingKind::Good, text);
    Some(match click.judge(cancel)? {
        Verdict::Blind => right(text!("mines-grade-blind")),
        Verdict::Safe => {
            let deduction = click.deduction(cancel)?;
            let text = Text::sentences([text!("mines-ticked-is-safe"), deduction.why(&click.game.position())]);
            proved(right(text), &deduction, &click.game)
        }
        Verdict::Risky(risk, finding) if finding.can_be_tried_again() => {
            let what = match click.was_fatal() {
                true => text!("mines-grade-fatal", risk = click.describe(risk)),
                false => text!("mines-grade-lucky", risk = click.describe(risk)),
            };
            let better = match finding.answers.is_empty() {
                true => text!("mines-grade-another-is-safer"),
                false => text!("mines-grade-another-is-certain"),
            };
            let text = Text::sentences([what, better]);
            let marks = Marks { played: finding.marks.played, ..Marks::default() };
            Finding { marks, sure: finding.sure, ..Finding::new(click.frame, FindingKind::Mistake, text) }
        }
        Verdict::Risky(risk, finding) => {
            let text = text!("mines-grade-good-guess", risk = click.describe(risk));
            Finding { marks: finding.marks, sure: finding.sure, ..right(text) }
        }
    })
}
