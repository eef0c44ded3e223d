//! What a player can know of a table, and the moves on it, written apart from the game's own rules.

use serde_json::Value;

pub const RANKS: [&str; 13] = ["ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"];

/// Its rank from 1, and its suit's place in `CDHS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card(pub usize, pub usize);

impl Card {
    pub fn read(code: &Value) -> Self {
        let code = code.as_str().unwrap().to_uppercase();
        Self("A23456789TJQK".find(&code[..1]).unwrap() + 1, "CDHS".find(&code[1..]).unwrap())
    }

    pub fn name(self) -> String {
        format!("{} of {}", RANKS[self.0 - 1], ["clubs", "diamonds", "hearts", "spades"][self.1])
    }

    pub fn is_red(self) -> bool {
        self.1 == 1 || self.1 == 2
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Draw,
    Home(Card),
    To(Card, usize),
}

impl Move {
    pub fn card(self) -> Option<Card> {
        if let Self::Home(card) | Self::To(card, _) = self { Some(card) } else { None }
    }

    pub fn spelled(self) -> String {
        let code = |Card(rank, suit)| format!("{}{}", &"a23456789tjqk"[rank - 1..rank], &"cdhs"[suit..=suit]);
        match self {
            Self::Draw => "draw".to_owned(),
            Self::Home(card) => format!("move {} f", code(card)),
            Self::To(card, column) => format!("move {} {}", code(card), column + 1),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// How many cards are face down, and those face up.
    pub columns: [(usize, Vec<Card>); 7],
    pub home: [usize; 4],
    pub waste: Vec<Card>,
    /// Next card first. It is empty here until it has been seen.
    pub stock: Vec<Card>,
}

impl Position {
    pub fn of(state: &Value, has_seen_stock: bool) -> Self {
        let cards = |pile: &Value| pile.as_array().unwrap().iter().map(Card::read).collect::<Vec<_>>();
        let columns = std::array::from_fn(|column| {
            let pile = &state["columns"][column];
            let is_down = |code: &&Value| code.as_str().unwrap().ends_with(char::is_lowercase);
            let down = pile.as_array().unwrap().iter().filter(is_down).count();
            (down, cards(pile).split_off(down))
        });
        Self {
            columns,
            home: ["C", "D", "H", "S"].map(|suit| state["foundations"][suit].as_u64().unwrap() as usize),
            waste: cards(&state["waste"]),
            stock: if has_seen_stock { cards(&state["stock"]) } else { Vec::new() },
        }
    }

    pub fn top(&self, column: usize) -> Option<Card> {
        self.columns[column].1.last().copied()
    }

    /// The moves that a card would have if it could be picked up by itself.
    pub fn places(&self, card: Card) -> Vec<Move> {
        let takes =
            |&to: &usize| self.top(to).map_or(card.0 == 13, |top| top.0 == card.0 + 1 && top.is_red() != card.is_red());
        let home = (self.home[card.1] + 1 == card.0).then_some(Move::Home(card));
        (0..7).filter(takes).map(|to| Move::To(card, to)).chain(home).collect()
    }

    /// All but the draw.
    pub fn moves(&self) -> Vec<Move> {
        let homes = (0..4).map(|suit| Card(self.home[suit], suit)).filter(|card| card.0 > 0);
        let cards = self.columns.iter().flat_map(|(_, up)| up).chain(self.waste.last()).copied().chain(homes);
        let is_covered = |card| self.columns.iter().any(|(_, up)| up.contains(&card) && up.last() != Some(&card));
        cards
            .flat_map(|card| self.places(card))
            .filter(|&it| !matches!(it, Move::Home(card) if is_covered(card)))
            .collect()
    }

    /// The face-down cards that a move uncovers a pile of.
    pub fn uncovers(&self, played: Move) -> usize {
        self.columns
            .iter()
            .find(|(_, up)| up.first().is_some_and(|&first| played.card() == Some(first)))
            .map_or(0, |pile| pile.0)
    }

    /// For a move of a card that turns none up.
    pub fn after(&self, played: Move) -> Self {
        let (mut next, card) = (self.clone(), played.card().unwrap());
        let mut run = vec![card];
        if let Some((_, up)) = next.columns.iter_mut().find(|(_, up)| up.contains(&card)) {
            run = up.split_off(up.iter().position(|&lying| lying == card).unwrap());
        } else if next.waste.pop_if(|top| *top == card).is_none() {
            next.home[card.1] -= 1;
        }
        match played {
            Move::To(_, to) => next.columns[to].1.extend(run),
            _ => next.home[card.1] += 1,
        }
        next
    }

    /// The covering cards that this move, and at most `more` others without a draw, can take off.
    pub fn frees(&self, played: Move, more: usize) -> Vec<Card> {
        if self.uncovers(played) > 0 {
            return played.card().into_iter().collect();
        }
        if more == 0 || played == Move::Draw {
            return Vec::new();
        }
        let next = self.after(played);
        next.moves().into_iter().flat_map(|then| next.frees(then, more - 1)).collect()
    }

    /// The cards that drawing so many at a time brings up, in this pass and the next.
    pub fn comes_up(&self, draw: usize) -> Vec<Card> {
        let all = [&self.waste[..], &self.stock].concat();
        let is_top = |depth: usize| {
            depth == all.len()
                || depth.is_multiple_of(draw)
                || depth >= self.waste.len() && (depth - self.waste.len()).is_multiple_of(draw)
        };
        (1..=all.len()).filter(|&depth| is_top(depth)).map(|depth| all[depth - 1]).collect()
    }
}
