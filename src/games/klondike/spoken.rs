//! The table in words, for a screen reader.
//!
//! The first row has the stock, the waste and the homes. Then each column is a row, with a part for each face-up card.

use super::advisor::coach::reach;
use super::advisor::fair::Sight;
use super::pile::Pile;
use super::rules::{COLUMNS, Card, Klondike, Move, Play, Source, Table, Target};
use super::spot::Spot;
use super::view::layout::Layout;
use super::view::{carried, study};
use super::{Hand, KlondikeView};
use crate::console::{Description, Marks, Over, Part, Scene};
use crate::text::Text;

/// What was done last.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Latest {
    Played,
    Undone,
    PutBack,
}

fn upper_row() -> impl Iterator<Item = Pile> {
    Pile::all().filter(|pile| !matches!(pile, Pile::Column(_)))
}

/// The cursor that is on a part of the description.
pub fn cursor_at(table: &Table, row: usize, column: usize) -> Option<(Pile, usize)> {
    let Some(index) = row.checked_sub(1) else { return Some((upper_row().nth(column)?, 1)) };
    let parts = table.columns.get(index)?.face_up().len().max(1);
    (column < parts).then(|| (Pile::Column(index), parts - column))
}

/// The row and the column of the part that a cursor is on.
pub fn part_of(table: &Table, (pile, run): (Pile, usize)) -> (usize, usize) {
    match pile {
        Pile::Column(index) => (index + 1, pile.movable(table).len().saturating_sub(run)),
        _ => (0, upper_row().take_while(|&other| other != pile).count()),
    }
}

fn names(cards: impl IntoIterator<Item = Card>) -> Text {
    Text::list(cards.into_iter().map(Card::name))
}

fn pile_name(pile: Pile) -> Text {
    match pile {
        Pile::Stock => text!("klondike-stock-label"),
        Pile::Waste => text!("klondike-waste-label"),
        Pile::Foundation(suit) => text!("klondike-spoken-home", suit = suit.name()),
        Pile::Column(index) => text!("klondike-spoken-column", column = index + 1),
    }
}

/// All that is seen of a pile.
fn pile_in_words(table: &Table, pile: Pile) -> Text {
    let (name, movable) = (pile_name(pile), pile.movable(table));
    match (pile, movable.last()) {
        (Pile::Stock, _) if !table.stock().is_empty() => {
            text!("klondike-spoken-stock", cards = table.stock().len(), pass = table.pass())
        }
        (Pile::Stock, _) if table.allows(Play::Draw) => text!("klondike-spoken-stock-turns"),
        (_, None) => text!("klondike-spoken-empty", name),
        (Pile::Waste, Some(top)) if table.variant.draw > 1 && table.waste().len() > 1 => {
            let fanned = table.waste().iter().rev().take(table.variant.draw.into()).skip(1);
            text!("klondike-spoken-fan", card = top.name(), cards = names(fanned.copied()))
        }
        (Pile::Column(index), _) => {
            text!("klondike-spoken-run", name, hidden = table.columns[index].hidden(), cards = names(movable))
        }
        (_, Some(top)) => text!("klondike-spoken-top", name, card = top.name()),
    }
}

fn play_in_words(play: Play) -> Text {
    match play {
        Play::Draw => text!("klondike-tip-draw"),
        Play::Move(card, Target::Foundation) => text!("klondike-step", way = "home", card = card.name(), column = 0),
        Play::Move(card, Target::Column(index)) => {
            text!("klondike-step", way = "move", card = card.name(), column = index + 1)
        }
    }
}

/// A tape can mark any card, and a name gives nothing away as long as it comes without a place.
fn marks_in_words(marks: &Marks) -> Vec<Text> {
    let name = |&spot: &usize| match Spot::numbered(spot)? {
        Spot::Card(card) => Some(card.name()),
        Spot::Pile(pile) => Some(pile_name(pile)),
    };
    let mut sentences = Vec::new();
    for (shown, is_better) in marks.moves() {
        if let Move::Play(play) = shown {
            let kind = if is_better { "better" } else { "played" };
            sentences.push(text!("klondike-spoken-arrow", kind, step = play_in_words(play)));
        }
    }
    for (kind, spots) in [("lit", &marks.lit), ("danger", &marks.danger)] {
        let spots = Text::list(spots.iter().filter_map(name));
        if !spots.is_empty() {
            sentences.push(text!("klondike-spoken-marked", kind, spots));
        }
    }
    sentences
}

/// What the tray of a study or a drill shows.
fn tray_in_words(table: &Table) -> Text {
    let stock = if Sight::of(table).knows_the_stock() { table.stock() } else { &[] };
    let (seen, reached) = ([table.waste(), stock].concat(), reach(*table));
    if seen.is_empty() {
        return Text::default();
    }
    let order = text!("klondike-spoken-tray", cards = names(seen.iter().copied()));
    let skipped = names(seen.into_iter().filter(|card| !reached.contains(card)));
    if table.variant.draw == 1 || skipped.is_empty() {
        return order;
    }
    Text::sentences([order, text!("klondike-spoken-skipped", cards = skipped)])
}

pub fn describe(scene: Scene<KlondikeView>, over: Over) -> Description {
    let (table, layout) = (&scene.game.table, Layout::on_screen(scene));
    let area = |spot| match over {
        Over::Game => layout.area(table, spot).unwrap_or_default(),
        Over::Study => study::area(layout, table, spot).unwrap_or_default(),
    };
    let whole_pile = |pile| Part { name: pile_in_words(table, pile), area: area(Spot::Pile(pile)) };
    let mut rows = vec![upper_row().map(whole_pile).collect()];
    for (index, column) in table.columns.iter().enumerate() {
        let (mut parts, cards) = (Vec::new(), column.face_up());
        for (place, &card) in cards.iter().enumerate() {
            let (hidden, mut own) = (if place == 0 { column.hidden() } else { 0 }, area(Spot::Card(card)));
            if let Some(&next) = cards.get(place + 1) {
                own.height = area(Spot::Card(next)).y - own.y;
            }
            let over = cards.len() - 1 - place;
            let name = text!("klondike-spoken-card", column = index + 1, card = card.name(), hidden, over);
            parts.push(Part { name, area: own });
        }
        if parts.is_empty() {
            parts.push(whole_pile(Pile::Column(index)));
        }
        rows.push(parts);
    }
    let mut sentences = marks_in_words(scene.marks);
    sentences.extend(Pile::all().map(|pile| text!("klondike-spoken-pile", pile = pile_in_words(table, pile))));
    if over == Over::Study {
        sentences.push(tray_in_words(table));
    }
    Description { whole: Text::sentences(sentences), rows }
}

/// With the places that are ringed for it.
fn hand_in_words(table: &Table, hand: Hand) -> Text {
    let from = Pile::holding(table, hand.card);
    let place = |target| match from?.play_to(table, target)? {
        Play::Move(card, target) => Some(pile_name(Pile::receiving(card, target))),
        Play::Draw => None,
    };
    let places = Text::list((0..COLUMNS).map(Target::Column).chain([Target::Foundation]).filter_map(place));
    let held = text!("klondike-spoken-hand", cards = names(carried(table, hand)));
    let places =
        if places.is_empty() { text!("klondike-spoken-no-place") } else { text!("klondike-spoken-places", places) };
    Text::sentences([held, places])
}

fn move_in_words(game: &Klondike) -> Text {
    let Some((before, play)) = game.past().next() else { return Text::default() };
    let (table, number) = (&game.table, game.history.undoable());
    let waste = || text!("klondike-spoken-pile", pile = pile_in_words(table, Pile::Waste));
    let (card, target) = match play {
        Play::Draw if table.turnovers > before.turnovers => return text!("klondike-spoken-turned", number),
        Play::Draw => {
            return Text::sentences([text!("klondike-spoken-drew", number, cards = table.stock().len()), waste()]);
        }
        Play::Move(card, target) => (card, target),
    };
    let moved =
        text!("klondike-spoken-moved", number, card = card.name(), to = pile_name(Pile::receiving(card, target)));
    let left = match before.source(card) {
        Some(Source::Column { column, depth }) => match table.columns[column].top() {
            Some(top) if depth == before.columns[column].hidden() => {
                text!("klondike-spoken-turns-up", card = top.name(), column = column + 1)
            }
            Some(_) => Text::default(),
            None => text!("klondike-spoken-emptied", column = column + 1),
        },
        Some(Source::Waste) => waste(),
        Some(Source::Foundation) | None => Text::default(),
    };
    Text::sentences([moved, left])
}

pub fn news(view: &KlondikeView, game: &Klondike) -> Text {
    let table = &game.table;
    let latest = match (view.hand, view.latest) {
        (Some(hand), _) => return hand_in_words(table, hand),
        (None, Latest::PutBack) => text!("klondike-spoken-put-back"),
        (None, Latest::Undone) => text!("klondike-spoken-undone", number = game.history.undoable() + 1),
        (None, Latest::Played) => move_in_words(game),
    };
    let state = if table.is_won() {
        text!("klondike-you-win")
    } else if view.is_dead_end {
        text!("klondike-spoken-dead-end")
    } else if view.has_tray(table) {
        tray_in_words(table)
    } else {
        Text::default()
    };
    Text::sentences([latest, state])
}
