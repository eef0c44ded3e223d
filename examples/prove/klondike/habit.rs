//! A player who goes by habit and never plans ahead. Where it wins, its line is easier to follow than the solver's.

use beepcade::internals::console::Rng;
use beepcade::internals::games::klondike::rules::{COLUMNS, Card, Play, Source, Suit, Table, Target};

/// Two passes through the largest stock.
const FRUITLESS_DRAWS: usize = 50;
/// The most that chance adds to a play's appeal.
const WHIM: usize = 14;

fn is_safe_at_home(table: &Table, card: Card) -> bool {
    let mut others = Suit::ALL.into_iter().filter(|suit| suit.is_red() != card.suit().is_red());
    card.rank() <= 2 || others.all(|suit| table.foundations[suit as usize] + 1 >= card.rank())
}

/// `None` for a play that could be played back, and so might go round in circles.
fn appeal(table: &Table, play: Play) -> Option<usize> {
    let Play::Move(card, target) = play else { return Some(20) };
    let is_home = target == Target::Foundation;
    match table.source(card)? {
        Source::Foundation => None,
        _ if is_home && is_safe_at_home(table, card) => Some(90),
        Source::Column { column, depth } if depth > 0 && depth == table.columns[column].hidden() => Some(70 + depth),
        Source::Waste => Some(if is_home { 38 } else { 42 }),
        Source::Column { .. } if is_home => Some(32),
        Source::Column { depth, .. } => (depth == 0 && card.rank() != Card::KING).then_some(34),
    }
}

pub fn win(mut table: Table, luck: u64) -> Option<Vec<Play>> {
    let targets = || (0..COLUMNS).map(Target::Column).chain([Target::Foundation]);
    let (mut rng, mut line, mut draws) = (Rng::new(luck), Vec::new(), 0);
    while !table.is_won() && draws <= FRUITLESS_DRAWS {
        let movable = Card::deck().into_iter().filter(|&card| table.source(card).is_some());
        let moves = movable.flat_map(|card| targets().map(move |target| Play::Move(card, target)));
        let allowed = moves.chain([Play::Draw]).filter(|&play| table.allows(play));
        let rated = allowed.filter_map(|play| Some((appeal(&table, play)? + rng.below(WHIM), play)));
        let (_, play) = rated.max_by_key(|&(appeal, _)| appeal)?;
        draws = if play == Play::Draw { draws + 1 } else { 0 };
        table.play(play).ok()?;
        line.push(play);
    }
    table.is_won().then_some(line)
}
