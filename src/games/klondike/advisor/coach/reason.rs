//! The name of a mistake. `docs/klondike-solver.md` defines each; the first that holds is given.

use super::super::fair::Sight;
use crate::games::klondike::pile::Pile;
use crate::games::klondike::rules::{Card, Play, Source, Table, Target};

/// More draws than two passes have.
const MOST_DRAWS: usize = 50;

/// Each with the card that shows it.
#[derive(Clone, Copy, Debug, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    /// The king that the line puts in an empty column.
    WrongKing(Card),
    /// The twin that the line moves.
    WrongColumn(Card),
    /// A card that could have lain on the one sent home.
    HomeTooEarly(Card),
    /// A card that drawing no longer reaches.
    StockOrder(Card),
    /// The card whose move turns one up.
    MissedTurnUp(Card),
    /// The first card that the line moves.
    Line(Option<Card>),
}

/// A card of the line, where it goes, and what it then lies on.
struct Landing {
    card: Card,
    target: Target,
    on: Option<Card>,
}

struct Case<'a> {
    sight: &'a Sight,
    before: Table,
    after: Table,
    played: Play,
    line: Vec<Landing>,
}

impl Reason {
    pub fn of(sight: &Sight, played: Play, line: &[Play]) -> Self {
        let before = sight.any_table();
        let mut after = before;
        let _ = after.play(played);
        let case = Case { sight, before, after, played, line: landings(before, line) };
        (case.other_king().map(Self::WrongKing))
            .or_else(|| case.twin().map(Self::WrongColumn))
            .or_else(|| case.child_in_line().map(Self::HomeTooEarly))
            .or_else(|| case.out_of_reach().map(Self::StockOrder))
            .or_else(|| case.waiting_child().map(Self::HomeTooEarly))
            .or_else(|| case.turn_up().map(Self::MissedTurnUp))
            .unwrap_or(Self::Line(case.line.first().map(|landing| landing.card)))
    }

    pub fn card(self) -> Option<Card> {
        match self {
            Self::WrongKing(card) | Self::WrongColumn(card) | Self::HomeTooEarly(card) => Some(card),
            Self::StockOrder(card) | Self::MissedTurnUp(card) => Some(card),
            Self::Line(card) => card,
        }
    }
}

fn landings(mut table: Table, line: &[Play]) -> Vec<Landing> {
    let mut landings = Vec::new();
    for &play in line {
        if let Play::Move(card, target) = play {
            let on = if let Target::Column(column) = target { table.columns[column].top() } else { None };
            landings.push(Landing { card, target, on });
        }
        let _ = table.play(play);
    }
    landings
}

impl Case<'_> {
    fn put_in_columns(&self) -> impl Iterator<Item = Card> {
        self.line.iter().filter(|landing| landing.target != Target::Foundation).map(|landing| landing.card)
    }

    /// The first card that the line puts in a column in place of the one played, of those that are `alike`.
    fn instead(&self, alike: impl Fn(Card, Card) -> bool) -> Option<Card> {
        let Play::Move(card, Target::Column(_)) = self.played else { return None };
        let other = self.put_in_columns().find(|&other| other.rank() == card.rank() && alike(card, other));
        other.filter(|_| self.put_in_columns().all(|other| other != card))
    }

    fn other_king(&self) -> Option<Card> {
        self.instead(|card, _| card.rank() == Card::KING)
    }

    fn twin(&self) -> Option<Card> {
        self.instead(|card, other| card.suit().is_red() == other.suit().is_red())
    }

    fn sent_home(&self) -> Option<Card> {
        if let Play::Move(card, Target::Foundation) = self.played { Some(card) } else { None }
    }

    fn child_in_line(&self) -> Option<Card> {
        let home = self.sent_home()?;
        self.line.iter().find(|landing| landing.on == Some(home)).map(|landing| landing.card)
    }

    /// A card that is neither home nor on another face-up card, if the one sent home cannot come straight back.
    fn waiting_child(&self) -> Option<Card> {
        let home = self.sent_home().filter(|&home| {
            self.line.iter().all(|landing| landing.card != home || landing.target != Target::Foundation)
        })?;
        let is_waiting = |card: &Card| match self.before.source(*card) {
            Some(Source::Column { column, depth }) => depth == self.before.columns[column].hidden(),
            _ => card.rank() > self.before.foundations[card.suit() as usize],
        };
        let has_room = self.before.columns.iter().any(|column| column.top().is_some_and(|top| home.fits_on(top)));
        let children = Card::deck().into_iter().filter(|card| card.fits_on(home) && card.rank() > Card::ACE);
        // One that is on the table shows it best.
        children.filter(is_waiting).min_by_key(|&card| self.before.source(card).is_none()).filter(|_| !has_room)
    }

    /// The first card that the line takes from the talon, or else any that a pile would take now, if drawing reached
    /// it before the play and no longer does.
    fn out_of_reach(&self) -> Option<Card> {
        let taken = match self.played {
            _ if self.before.variant.draw != 3 => return None,
            Play::Draw => None,
            Play::Move(card, _) if Pile::holding(&self.before, card) == Some(Pile::Waste) => Some(card),
            Play::Move(..) => return None,
        };
        let is_seen = |card: &Card| self.sight.knows_the_stock() || self.before.waste().contains(card);
        let (reached, still_reached) = (reach(self.before), reach(self.after));
        let lost = |card: &Card| is_seen(card) && Some(*card) != taken && !still_reached.contains(card);
        let wanted = self.line.iter().map(|landing| landing.card).find(|card| reached.contains(card));
        wanted.filter(lost).or_else(|| reached.iter().copied().filter(lost).find(|&card| has_place(&self.before, card)))
    }

    fn turn_up(&self) -> Option<Card> {
        let play = self.line.last().map(|last| Play::Move(last.card, last.target))?;
        let passed_over = self.before.allows(play) && self.sight.is_news(play);
        let turned_one_up = self.played != Play::Draw && self.sight.is_news(self.played);
        self.line.last().map(|last| last.card).filter(|_| passed_over && !turned_one_up)
    }
}

/// The cards that drawing alone brings to the top of the waste.
pub fn reach(table: Table) -> Vec<Card> {
    let tables = std::iter::successors(Some(table), |&(mut table)| table.play(Play::Draw).ok().map(|()| table));
    tables.take(MOST_DRAWS).filter_map(|table| table.waste().last().copied()).collect()
}

fn has_place(table: &Table, card: Card) -> bool {
    table.foundations[card.suit() as usize] + 1 == card.rank()
        || table.columns.iter().any(|column| column.top().map_or(card.rank() == Card::KING, |top| card.fits_on(top)))
}
