//! The tip, in steps: where to look, why, and the way to go.

use super::{Judgement, obstacle, subject};
use crate::console::{Cancel, Direction, Marks};
use crate::games::snake::advisor::escape::{Outlook, choices};
use crate::games::snake::rules::{Cell, Snake};
use crate::games::snake::spots::spot;
use crate::text::Text;

/// Each step's marks and words. `None` if the game is over, or if it is cancelled.
pub fn tip(game: &Snake, cancel: &Cancel) -> Option<Vec<(Marks, Text)>> {
    let judgement = Judgement::of(game.sight(), cancel)?;
    let sight = judgement.sight;
    let spots = |cells: Vec<Cell>| cells.into_iter().map(|cell| spot(&sight.field, cell)).collect::<Vec<_>>();
    if game.has_queued_turn() {
        let way = game.next_heading();
        let words = match judgement.accepts(way) {
            true => text!("snake-tip-turning-safely", way = way.to_string()),
            false => text!("snake-tip-turning-into-trap", way = way.to_string()),
        };
        return Some(vec![(Marks::advising(way), words)]);
    }
    let beside = |way: Direction| sight.field.beside(sight.head(), way);
    let look = Marks { lit: spots(choices(sight).map(beside).collect()), ..Marks::default() };
    let rejected = || choices(sight).filter(|&way| !judgement.accepts(way));
    let danger =
        Marks { danger: spots(rejected().flat_map(|way| judgement.pocket(way)).collect()), ..Marks::default() };
    let worst = rejected().min_by_key(|&way| (judgement.is_fatal(way), judgement.outlook(way), way != sight.heading));
    let why = worst.map_or(text!("snake-tip-all-safe"), |way| why_not(&judgement, way));
    let best = judgement.best();
    let words = match judgement.outlook(best) {
        Outlook::Escapes => text!("snake-tip-go", way = best.to_string()),
        Outlook::Unknown => text!("snake-tip-try", way = best.to_string()),
        Outlook::Doomed => text!("snake-tip-doomed"),
    };
    let last = if judgement.outlook(best) == Outlook::Doomed { Marks::default() } else { Marks::advising(best) };
    Some(vec![(look, text!("snake-tip-look")), (danger, why), (last, words)])
}

fn why_not(judgement: &Judgement, way: Direction) -> Text {
    let (taken, cells) = (subject(judgement.sight, way), judgement.pocket(way).len());
    match judgement.outlook(way) {
        _ if judgement.is_fatal(way) => text!("snake-tip-hits", taken, obstacle = obstacle(judgement.sight, way)),
        Outlook::Doomed if judgement.is_inside(way) => text!("snake-tip-wastes-room", taken, cells),
        Outlook::Doomed => text!("snake-tip-trap", taken, cells),
        _ => text!("snake-tip-maybe-trap", taken, cells),
    }
}
