//! The coach's review of a whole game.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::click::{Choice, Click, Risky, Verdict, proved};
use super::explain::why_safe;
use super::named::by_pattern;
use super::pattern::Pattern;
use super::speed;
use crate::console::{Arrange, Cancel, Finding, FindingKind, Findings, Flaw, Marks, Replay};
use crate::games::mines::rules::Mines;
use crate::text::Text;

/// In the accuracy, opening a certain mine counts against this many sound cells, and a lesser risk in proportion.
const CELLS_PER_MINE: f64 = 10.0;
/// The best deduction is looked for among this many of the last safe clicks.
const CLICKS_TO_ADMIRE: usize = 400;

/// Goes from the last click to the first, so that a fatal one comes at once.
pub fn review(replay: &Replay<Mines>, findings: &mut Findings) {
    let mut clicks = Vec::new();
    let end =
        replay.walk(|frame, game, played| clicks.extend(played.and_then(|played| Click::of(frame, game, played))));
    let is_fast = speed::is_fast(&clicks, &end);
    findings.title_graph(text!("mines-odds-of-getting-so"));
    let (mut safe, mut survived, mut risks) = (Vec::new(), Vec::new(), vec![0.0; clicks.len()]);
    let (mut sound, mut needless, mut mistakes, mut told) = (0, 0.0, 0, Told::new());
    for (place, click) in clicks.iter().enumerate().rev() {
        findings.progress(clicks.len() - place - 1, clicks.len());
        match click.judge(findings.cancel()) {
            None => return,
            Some(Verdict::Blind) if click.was_fatal() => {
                let text = text!("mines-first-cell-was-mine");
                findings.note(Finding::new(click.frame, FindingKind::BadLuck, text));
            }
            Some(Verdict::Blind) => {}
            Some(Verdict::Safe) => {
                sound += click.cells.len();
                safe.push(click);
            }
            Some(Verdict::Risky(mut risky)) => {
                risks[place] = risky.risk.unwrap_or_default();
                needless += risky.cost;
                if risky.finding.is_mistake() {
                    mistakes += 1;
                } else {
                    sound += click.cells.len();
                }
                add_moral(&mut risky, click, is_fast);
                if click.was_fatal() {
                    tell(risky.finding, &mut told, findings);
                } else {
                    survived.push(*risky);
                }
            }
        }
    }
    let mut odds = 1.0;
    for (click, risk) in clicks.iter().zip(risks) {
        findings.plot(click.frame, odds);
        odds *= 1.0 - risk;
    }
    findings.plot(replay.last_frame + 1, odds);
    let pace = speed::review(replay, &end, &safe, is_fast, findings);
    tell_survived(survived, is_fast, &mut told, findings);
    if let Some(finding) = finest(&safe, findings.cancel()) {
        findings.note(finding);
    }
    let share = sound as f64 / (sound as f64 + CELLS_PER_MINE * needless);
    // Rounding must not make a game with a mistake look faultless.
    let accuracy = if mistakes == 0 { 1.0 } else { share.min(0.99) };
    let risks = text!("mines-review-risks", mistakes);
    findings.sum_up(accuracy, Text::sentences(if is_fast { [pace, risks] } else { [risks, pace] }));
}

fn add_moral(risky: &mut Risky, click: &Click, is_fast: bool) {
    let moral = match risky.choice {
        Choice::NoneEver | Choice::NoneNow => return,
        _ if click.is_chord() => text!("mines-moral-chord"),
        Choice::SaferGuess => text!("mines-moral-odds"),
        // A fast player knows this one.
        Choice::Safe { pattern: Pattern::OneNumber, .. } if is_fast => return,
        Choice::Safe { pattern, .. } => pattern.moral(),
    };
    risky.finding.text = Finding::extended(risky.finding.text.clone(), moral);
}

/// The better move of the foremost mistake for each reason.
type Told = BTreeMap<String, String>;

/// One missed cell makes one drill, even if both a click and a chord passed it by.
fn tell(mut finding: Finding, told: &mut Told, findings: &mut Findings) {
    if let Some((reason, better)) = finding.reason.clone().zip(finding.marks.better.clone())
        && !told.contains_key(&reason)
    {
        if told.values().any(|known| *known == better) {
            finding.answers.clear();
        }
        told.insert(reason, better);
    }
    findings.note(finding);
}

/// Tells of the risks that went well, each idea once. To a fast player, all needless guesses are one idea.
fn tell_survived(mut risks: Vec<Risky>, is_fast: bool, told: &mut Told, findings: &mut Findings) {
    for risky in &mut risks {
        risky.finding.weight = risky.finding.weight.min(speed::FOREMOST - 1);
    }
    risks.arrange_by_key(|risky| risky.finding.precedence());
    let (mut unresolvable, mut forced, mut hasty) = (Vec::new(), Vec::new(), Vec::new());
    for risky in risks {
        match risky.choice {
            Choice::NoneEver => unresolvable.push(risky),
            Choice::NoneNow => forced.push(risky),
            Choice::Safe { is_learnable: false, .. } => findings.slip(risky.finding.frame),
            Choice::Safe { .. } if is_fast && risky.finding.reason.as_deref() != Some("wrong-flag") => {
                findings.slip(risky.finding.frame);
                hasty.push(risky);
            }
            Choice::Safe { .. } | Choice::SaferGuess => tell(risky.finding, told, findings),
        }
    }
    if let [riskiest, _, ..] = &hasty[..] {
        let survival: f64 = hasty.iter().map(|risky| 1.0 - risky.cost).product();
        let percent = ((100.0 * survival).ceil() as u32).max(1);
        let text = Finding::extended(text!("mines-flaw-hasty", guesses = hasty.len(), percent), riskiest.what.clone());
        let marks = Marks { played: riskiest.finding.marks.played.clone(), ..Marks::default() };
        hasty[0].finding.flaw = Some(Flaw { text, marks });
    }
    for alike in [hasty, unresolvable, forced] {
        let repeats = alike.len().saturating_sub(1) as u32;
        if let Some(foremost) = alike.into_iter().next() {
            tell(Finding { repeats, ..foremost.finding }, told, findings);
        }
    }
}

/// A word for the safe click that was hardest to see, if it took a pattern.
fn finest(safe: &[&Click], cancel: &Cancel) -> Option<Finding> {
    let opened = safe.iter().filter(|click| !click.is_chord()).take(CLICKS_TO_ADMIRE);
    let deduced = opened.filter_map(|click| Some((click, click.deduction(None, cancel)?)));
    // A chain is more likely a lucky guess than a feat.
    let admirable = deduced.filter(|(click, found)| {
        (Pattern::OneOne..Pattern::Chain).contains(&found.pattern)
            && found.proof.is_minimal
            && by_pattern(&click.game.position(), found).is_some_and(|why| why.is_learnable)
    });
    let (click, deduction) = admirable.min_by_key(|(_, found)| (Reverse(found.pattern), found.mines.len()))?;
    let why = why_safe(&click.game.position(), &deduction, cancel);
    let text = Finding::extended(why.text(), text!("mines-finest-found"));
    let finding = Finding { weight: 20, ..Finding::new(click.frame, FindingKind::Good, text) };
    Some(proved(finding, &deduction, &why, &click.game))
}
