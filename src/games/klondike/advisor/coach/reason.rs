//! What a person could see to be wrong with a play, by plain logic. Whether it did cost anything is the advisor's to say.
//! `docs/klondike-coach.md` defines each reason.

use super::ways::{self, Horizon, MOST_MOVES, after, card_of, covered_by, last_card, reach};
use crate::games::klondike::rules::{Card, Play, Table, Target};

/// Each has a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Rules,
    MissedTurnUp,
    WrongColumn,
    WrongKing,
    HomeTooEarly,
    StockOrder,
    NeedlessCard,
    WastedPass,
    GaveUp,
    Line,
}

impl Reason {
    /// Whether its lesson asks for a way that starts by drawing.
    pub fn needs_the_stock(self) -> bool {
        matches!(self, Self::StockOrder | Self::NeedlessCard)
    }
}

/// A short line, and why it looks better than a play.
#[derive(Clone, Debug)]
pub struct Contrast {
    pub reason: Reason,
    /// The card of the line that shows it: the other king or twin, the one that needed a place or is out of reach, or
    /// else the last.
    pub card: Card,
    pub line: Vec<Play>,
}

struct Case<'a> {
    before: &'a Table,
    after: Table,
    played: Play,
}

/// The plainest first. `ways` are those of the table.
pub fn contrasts(table: &Table, horizon: &Horizon, ways: &[Vec<Play>], played: Play) -> Vec<Contrast> {
    let case = Case { before: table, after: after(*table, &[played]), played };
    let mut found = Vec::new();
    let mut note = |line: &[Play], why: Option<(Reason, Card)>| {
        if let Some((reason, card)) = why.filter(|_| line.first() != Some(&played)) {
            found.push(Contrast { reason, card, line: line.to_vec() });
        }
    };
    if played == Play::Draw && table.turnovers_left().is_some() {
        let is_gain = |&play: &Play| ways::goes_home(play) || ways::is_from_waste(table, play);
        let gains = horizon.moves(table).into_iter().filter(is_gain).map(|play| vec![play]);
        for line in ways.iter().cloned().chain(gains) {
            note(&line, line.first().copied().and_then(card_of).map(|card| (Reason::WastedPass, card)));
        }
        return found;
    }
    let left = horizon.ways(&case.after, MOST_MOVES);
    let gained = card_of(played).map_or(0, |card| covered_by(table, card));
    for way in ways {
        let Some(last) = last_card(way) else { continue };
        let is_spoiled = left.iter().all(|other| last_card(other) != Some(last));
        if is_spoiled && covered_by(table, last) > gained {
            note(way, Some(case.what_spoils(way, last)));
        }
    }
    for fetch in horizon.fetches(table) {
        let lost = case.out_of_reach(&fetch).filter(|_| fetch.last().is_some_and(|&play| ways::goes_home(play)));
        let homeless = case.child(&fetch).filter(|&child| horizon.places(&case.after, child).is_empty());
        note(&fetch, lost.map(|card| (Reason::StockOrder, card)).or(homeless.map(|card| (Reason::HomeTooEarly, card))));
    }
    if let Some(child) = case.waiting_child(horizon) {
        let spares_both = |line: &Vec<Play>| {
            // A longer line would crowd out the reason.
            line.len() == 1 && line.iter().all(|&play| card_of(play) != card_of(played) && card_of(play) != Some(child))
        };
        let draw = table.allows(Play::Draw).then(|| vec![Play::Draw]);
        for line in ways.iter().cloned().chain(draw).filter(spares_both) {
            note(&line, Some((Reason::HomeTooEarly, child)));
        }
    }
    if let Some(rival) = case.unseen_rival(horizon, ways) {
        let leaves_it = |line: &Vec<Play>| line.iter().all(|&play| card_of(play) != card_of(played));
        // A longer line would crowd out the reason.
        let short = ways.iter().filter(|way| ways::card_moves(way) <= 2).cloned();
        for line in short.chain([vec![Play::Draw]]).filter(leaves_it) {
            note(&line, Some((Reason::NeedlessCard, rival)));
        }
    }
    found
}

/// Whether they fit the same places: twins do, and so do all kings.
fn is_alike(card: Card, other: Card) -> bool {
    other.rank() == card.rank() && (card.rank() == Card::KING || other.suit().is_red() == card.suit().is_red())
}

impl Case<'_> {
    /// A card that is neither home nor built on another, and whose only place in sight has been sent home for nothing.
    fn waiting_child(&self, horizon: &Horizon) -> Option<Card> {
        let Play::Move(home, Target::Foundation) = self.played else { return None };
        let table = self.before;
        let runs = || table.columns.iter().map(|column| column.face_up());
        let can_return = horizon.places(table, home).len() > 1;
        if can_return || ways::turns_up(table, self.played) || ways::is_from_waste(table, self.played) {
            return None;
        }
        let is_waiting = |&child: &Card| {
            child.fits_on(home)
                && child.rank() > table.foundations[child.suit() as usize] + 1
                && runs().all(|run| !run.iter().skip(1).any(|&lying| lying == child))
                && runs().flatten().all(|&other| other == home || !child.fits_on(other))
        };
        // One that is on the table shows it best.
        Card::deck().into_iter().filter(is_waiting).min_by_key(|&child| table.source(child).is_none())
    }

    /// A card that has not been seen, and whose only place a card from the waste has taken though no way needs that one.
    fn unseen_rival(&self, horizon: &Horizon, ways: &[Vec<Play>]) -> Option<Card> {
        let Play::Move(card, Target::Column(_)) = self.played else { return None };
        let table = self.before;
        let is_of_use = ways.iter().flatten().any(|&play| card_of(play) == Some(card));
        let can_wait = table.turnovers_left().is_none() && ways::is_from_waste(table, self.played);
        let places = horizon.places(table, card).into_iter().filter(|&play| !ways::goes_home(play)).count();
        if is_of_use || !can_wait || places > 1 {
            return None;
        }
        horizon.unseen().iter().copied().find(|&other| is_alike(card, other))
    }

    fn what_spoils(&self, way: &[Play], last: Card) -> (Reason, Card) {
        let passes_over = way.len() == 1 && !ways::turns_up(self.before, self.played);
        if let Some(other) = self.alike(way) {
            if other.rank() == Card::KING {
                return (Reason::WrongKing, other);
            }
            if !(passes_over && ways::is_from_waste(self.before, self.played)) {
                return (Reason::WrongColumn, other);
            }
        }
        if let Some(child) = self.child(way) {
            return (Reason::HomeTooEarly, child);
        }
        if let Some(lost) = self.out_of_reach(way) {
            return (Reason::StockOrder, lost);
        }
        (if passes_over { Reason::MissedTurnUp } else { Reason::Line }, last)
    }

    /// The twin, or the other king, that the line puts in a column in place of the card played.
    fn alike(&self, line: &[Play]) -> Option<Card> {
        let Play::Move(card, Target::Column(_)) = self.played else { return None };
        let built: Vec<Card> =
            line.iter().filter(|&&play| !ways::goes_home(play)).filter_map(|&play| card_of(play)).collect();
        built.iter().copied().find(|&other| is_alike(card, other)).filter(|_| !built.contains(&card))
    }

    /// The card that the line lays on the one that was sent home.
    fn child(&self, line: &[Play]) -> Option<Card> {
        let Play::Move(home, Target::Foundation) = self.played else { return None };
        let mut table = *self.before;
        for &play in line {
            if let Play::Move(card, Target::Column(column)) = play
                && table.columns[column].top() == Some(home)
            {
                return Some(card);
            }
            _ = table.play(play);
        }
        None
    }

    /// A card of the line that drawing reached before the play, and no longer does.
    fn out_of_reach(&self, line: &[Play]) -> Option<Card> {
        let shifts_stock = self.played == Play::Draw || ways::is_from_waste(self.before, self.played);
        // Before the stock has been seen, nobody can tell what will come up.
        let is_known = self.before.turnovers > 0 || self.before.stock().is_empty();
        if self.before.variant.draw != 3 || !shifts_stock || !is_known {
            return None;
        }
        let (reached, still_reached) = (reach(*self.before), reach(self.after));
        let mut cards =
            line.iter().filter_map(|&play| card_of(play)).filter(|&card| Some(card) != card_of(self.played));
        cards.find(|card| reached.contains(card) && !still_reached.contains(card))
    }
}
