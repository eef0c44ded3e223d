//! The grade of a second try, or of the answer to a drill.

use super::Judgement;
use super::placings::{Placing, final_line};
use crate::console::{Cancel, Finding, Replay, Rules};
use crate::games::reversi::rules::Reversi;

/// Judges the first disc that was placed in the position before `from`.
pub fn grade(replay: &Replay<Reversi>, from: u32, lesson: Option<&str>, cancel: &Cancel) -> Option<Finding> {
    let mut asked = replay.start.clone();
    for (_, played) in replay.moves.iter().take_while(|&(frame, _)| frame < from) {
        _ = asked.play(&played);
    }
    let is_answer = |placing: &Placing| placing.frame >= from && placing.before == asked.position();
    let Placing { frame, before, square } = final_line(replay).0.into_iter().find(is_answer)?;
    let (judgement, lesson) = (Judgement::of(&before, cancel)?, lesson.and_then(|reason| reason.parse().ok()));
    let played = judgement.rating(square)?;
    let remark = if judgement.accepts(played) { Judgement::praise } else { Judgement::reject };
    Some(Finding { frame, ..remark(&judgement, played, lesson, cancel)? })
}
