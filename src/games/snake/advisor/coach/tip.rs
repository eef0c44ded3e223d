//! The tip, in steps: where to look, why, and the way to go.

use super::{Judgement, capitalised, going, obstacle};
use crate::console::{Cancel, Direction, Marks};
use crate::games::snake::advisor::escape::{Outlook, choices};
use crate::games::snake::rules::{Cell, Snake};
use crate::games::snake::spots::spot;
use crate::text::counted;

/// Each step's marks and words. `None` if the game is over, or if it is cancelled.
pub fn tip(game: &Snake, cancel: &Cancel) -> Option<Vec<(Marks, String)>> {
    let judgement = Judgement::of(game.sight(), cancel)?;
    let sight = judgement.sight;
    let spots = |cells: Vec<Cell>| cells.into_iter().map(|cell| spot(&sight.field, cell)).collect::<Vec<_>>();
    if game.has_queued_turn() {
        let way = game.next_heading();
        let verdict = if judgement.accepts(way) { "which is safe" } else { "with no way out in sight" };
        return Some(vec![(Marks::advising(way), format!("It is already turning {way}, {verdict}. Steer to go on."))]);
    }
    let beside = |way: Direction| sight.field.beside(sight.head(), way);
    let look = Marks { lit: spots(choices(sight).map(beside).collect()), ..Marks::default() };
    let rejected = || choices(sight).filter(|&way| !judgement.accepts(way));
    let danger =
        Marks { danger: spots(rejected().flat_map(|way| judgement.pocket(way)).collect()), ..Marks::default() };
    let worst = rejected().min_by_key(|&way| (judgement.is_fatal(way), judgement.outlook(way), way != sight.heading));
    let why =
        worst.map_or("All three leave a way out, so head for the food.".to_owned(), |way| why_not(&judgement, way));
    let best = judgement.best();
    let words = match judgement.outlook(best) {
        Outlook::Escapes => format!("Go {best}: it leaves a way out. Steer to go on."),
        Outlook::Unknown => format!("Try {best}, though the search found no way out. Steer to go on."),
        Outlook::Doomed => "No way leads out from here. Rewind, or steer to go on.".to_owned(),
    };
    let last = if judgement.outlook(best) == Outlook::Doomed { Marks::default() } else { Marks::advising(best) };
    Some(vec![(look, "Look at the three cells that the head can enter.".to_owned()), (danger, why), (last, words)])
}

fn why_not(judgement: &Judgement, way: Direction) -> String {
    let (taken, pocket) = (capitalised(going(judgement.sight, way)), counted(judgement.pocket(way).len(), "cell"));
    match judgement.outlook(way) {
        _ if judgement.is_fatal(way) => format!("{taken} hits {}.", obstacle(judgement.sight, way)),
        Outlook::Doomed if judgement.is_inside(way) => format!("{taken} wastes room in this pocket of {pocket}."),
        Outlook::Doomed => format!("{taken} enters a pocket of {pocket}, with no way out."),
        _ => format!("{taken} enters a pocket of {pocket}, maybe a trap."),
    }
}
