//! The tip: the safe way to the food, and why if that leads away from it. A pocket gets a press of its own.

use super::food::{distance, is_towards};
use super::ideas::Idea;
use super::{Judgement, cells, obstacle};
use crate::console::{Cancel, Marks};
use crate::games::snake::advisor::escape::{Outlook, after, choices};
use crate::games::snake::remarks::{Reason, steering, subject};
use crate::games::snake::rules::{Cell, Sight, Snake};
use crate::games::snake::spots::spot;
use crate::text::Text;

/// Each press's marks and words. `None` if the game is over, or if it is cancelled.
pub fn tip(game: &Snake, lesson: Option<&str>, cancel: &Cancel) -> Option<Vec<(Marks, Text)>> {
    let judgement = Judgement::of(game.sight(), cancel)?;
    if !game.has_queued_turn() {
        let idea = Reason::of_lesson(lesson).and_then(|lesson| Idea::of(lesson, game.sight()));
        return Some(idea.map_or_else(|| advise(&judgement), |idea| teach(game.sight(), idea)));
    }
    let way = game.next_heading();
    if !judgement.accepts(way) {
        return Some(vec![(Marks::default(), text!("snake-tip-turning-into-trap"))]);
    }
    // The next key waits behind that turn, so the tip is about the step after it.
    let next = after(game.sight(), way);
    Some(match Judgement::of(&next, cancel).filter(|_| game.queued_turns() == 1) {
        Some(judgement) => advise(&judgement),
        None => vec![(Marks::default(), text!("snake-tip-turning-safely"))],
    })
}

fn spots(sight: &Sight, cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|&cell| spot(&sight.field, cell)).collect()
}

fn teach(sight: &Sight, idea: Idea) -> Vec<(Marks, Text)> {
    let danger = Marks { danger: spots(sight, &idea.danger), ..Marks::default() };
    let lit = spots(sight, &sight.route(&idea.steps));
    let answer = Marks { lit, better: Some(idea.steps[0].to_string()), ..danger.clone() };
    idea.hint.map(|hint| (danger, hint)).into_iter().chain([(answer, idea.tip)]).collect()
}

fn advise(judgement: &Judgement) -> Vec<(Marks, Text)> {
    let (sight, best) = (judgement.sight, judgement.best());
    let marking = |way| Marks { danger: spots(sight, &judgement.pocket(way)), ..Marks::default() };
    let way = steering(sight.heading, best);
    match judgement.outlook(best) {
        Outlook::Doomed => return vec![(Marks::default(), text!("snake-tip-doomed"))],
        Outlook::Unknown => return vec![(Marks::advising(best), text!("snake-tip-try"))],
        Outlook::Escapes => {}
    }

    if distance(sight, sight.head()).is_none() {
        return vec![(Marks::advising(best), text!("snake-tip-safe"))];
    } else if is_towards(sight, best) {
        return vec![(Marks::advising(best), text!("snake-tip-to-food"))];
    }
    let go = |why| Text::sentences([why, text!("snake-tip-go", way)]);
    let direct = choices(sight).filter(|&way| is_towards(sight, way)).min_by_key(|&way| judgement.is_fatal(way));
    let Some(direct) = direct else { return vec![(Marks::advising(best), go(text!("snake-tip-food-behind")))] };
    let marks = Marks { better: Some(best.to_string()), ..marking(direct) };
    if judgement.is_fatal(direct) {
        return vec![(marks, go(text!("snake-tip-food-barred", obstacle = obstacle(sight, direct))))];
    } else if judgement.accepts(direct) && !judgement.is_cramped(direct) {
        return vec![(Marks::advising(best), go(text!("snake-tip-food-blocked")))];
    }
    let (taken, cells) = (subject(sight.heading, direct), cells(judgement.pocket(direct).len()));
    let (look, why) = match judgement.outlook(direct) {
        Outlook::Doomed if judgement.is_inside(direct) => {
            (text!("snake-tip-wastes-room", taken, cells), text!("snake-tip-food-wastes-room"))
        }
        Outlook::Doomed => (text!("snake-tip-pocket", taken, cells), text!("snake-tip-food-trap")),
        _ => (text!("snake-tip-pocket", taken, cells), text!("snake-tip-food-cramped")),
    };
    vec![(marking(direct), look), (marks, go(why))]
}
