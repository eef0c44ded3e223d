//! The grade of another try, or of a drill's answer.

use super::click::{Choice, Click, Risky, Verdict, proved, with_reason};
use super::explain::why_safe;
use super::pattern::{Deduction, Pattern};
use crate::console::{Cancel, Finding, FindingKind, Replay};
use crate::games::mines::rules::{Mines, Move, Tile};
use crate::text::Text;

/// Judges the first click from a frame on. A cell that only happened to be safe is wrong.
pub fn grade(replay: &Replay<Mines>, from: u32, lesson: Option<&str>, cancel: &Cancel) -> Option<Finding> {
    let (mut first, mut unflagged) = (None, Vec::new());
    replay.walk(|frame, game, played| {
        let Some(played) = played.filter(|_| frame >= from && first.is_none()) else { return };
        if let Move::Flag(..) = played {
            unflagged.extend(played.cell(game.grid).filter(|&cell| game.tiles()[cell] == Tile::Flagged));
        }
        first = Click::of(frame, game, played);
    });
    let click = first?;
    Some(match click.judge(cancel)? {
        Verdict::Blind => Finding::new(click.frame, FindingKind::Good, text!("mines-grade-blind")),
        Verdict::Safe => {
            let deduction = click.deduction(lesson.and_then(Pattern::of_lesson), cancel)?;
            let found = solution(click.frame, &click.game, &deduction, unflagged.contains(&deduction.cell), cancel);
            Finding { reason: lesson.map(str::to_owned).or(found.reason.clone()), ..found }
        }
        Verdict::Risky(risky) if risky.finding.is_mistake() => refusal(&risky, lesson),
        Verdict::Risky(risky) => {
            let Risky { what, why, choice, finding, .. } = *risky;
            let (text, marks) = match choice {
                Choice::NoneEver => (Text::sentences([what, text!("mines-guess-unresolvable")]), finding.marks),
                _ if !finding.sure => (finding.text, finding.marks),
                _ => with_reason(what, &why, text!("mines-grade-good-odds")),
            };
            let (reason, sure) = (lesson.map(str::to_owned), finding.sure);
            Finding { marks, reason, sure, ..Finding::new(click.frame, FindingKind::Good, text) }
        }
    })
}

/// A right answer with its proof.
pub fn solution(frame: u32, game: &Mines, deduction: &Deduction, was_flagged: bool, cancel: &Cancel) -> Finding {
    let why = why_safe(&game.position(), deduction, cancel);
    let moral = if was_flagged { text!("mines-grade-flag-was-wrong") } else { deduction.pattern.moral() };
    proved(Finding::new(frame, FindingKind::Good, Finding::extended(why.text(), moral)), deduction, &why, game)
}

/// Says what was wrong and what to look for, but not where.
fn refusal(risky: &Risky, lesson: Option<&str>) -> Finding {
    let advice = match (lesson, lesson.and_then(Pattern::of_lesson), risky.choice) {
        (_, Some(pattern), _) => pattern.moral(),
        (Some("wrong-flag"), ..) => text!("mines-moral-check-flags"),
        (.., Choice::SaferGuess) => text!("mines-grade-safer-guess"),
        _ => text!("mines-grade-safe-cell"),
    };
    let (text, marks) = with_reason(risky.what.clone(), &risky.why, advice);
    Finding { marks, sure: risky.finding.sure, ..Finding::new(risky.finding.frame, FindingKind::Mistake, text) }
}
