//! Keeps the page's words for a board up with it. Spelling all of a large board takes longer than a frame may, so only
//! the parts that have changed are sent, a few in each frame.

use serde::Serialize;

use crate::console::{Description, Marks, Part};
use crate::shell::outline::{BoardOutline, Node, describe_board};
use crate::text::Language;
use crate::ui::{Board, Elements};
use crate::video::Viewport;

const PARTS_PER_FRAME: usize = 32;

/// All that a board's description depends on.
#[derive(PartialEq)]
struct Stamp {
    position: (&'static str, u64),
    viewport: Viewport,
    language: Language,
    marks: Marks,
    followed: Option<usize>,
    /// For each value of each of the game's preferences, whether it has that.
    preferences: Vec<bool>,
}

impl Stamp {
    fn of(Board { game, viewport, study, .. }: &Board) -> Self {
        Self {
            position: (game.manifest().name, game.digest()),
            viewport: *viewport,
            language: Language::spoken(),
            marks: study.as_ref().map_or(game.marks(), |(marks, _)| marks).clone(),
            followed: study.as_ref().map(|(_, followed)| followed.len()),
            preferences: game
                .manifest()
                .preferences
                .iter()
                .flat_map(|known| known.values.iter().map(|value| game.has_preference(known, value)))
                .collect(),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum News {
    /// Another board, the same in another place, or none.
    Board(Option<BoardOutline>),
    /// Each with its row and its column.
    Parts(Vec<(usize, usize, Node)>),
    Whole(String),
}

#[derive(Default)]
pub struct Describer {
    stamp: Option<Stamp>,
    /// What the page has.
    sent: Option<Description>,
    /// It is sent to the end before the board is looked at again.
    newer: Option<Description>,
}

/// A board that has been moved is sent at once, or a finger would find its parts where they no longer are.
fn lie_alike(one: &Description, other: &Description) -> bool {
    let row_lies_alike = |(one, other): (&Vec<Part>, &Vec<Part>)| {
        one.iter().map(|part| part.area).eq(other.iter().map(|part| part.area))
    };
    one.rows.len() == other.rows.len() && one.rows.iter().zip(&other.rows).all(row_lies_alike)
}

impl Describer {
    pub fn follow(&mut self, list: &Elements) -> Option<News> {
        let stamp = list.board.as_ref().map(Stamp::of);
        let setting =
            |stamp: &Option<Stamp>| stamp.as_ref().map(|stamp| (stamp.position.0, stamp.language, stamp.viewport));
        let is_other_board = setting(&stamp) != setting(&self.stamp);
        if is_other_board || self.newer.is_none() && stamp != self.stamp {
            (self.stamp, self.newer) = (stamp, describe_board(list));
            let can_be_patched =
                self.sent.as_ref().zip(self.newer.as_ref()).is_some_and(|(sent, newer)| lie_alike(sent, newer));
            if is_other_board || !can_be_patched {
                self.sent = self.newer.take();
                return Some(News::Board(self.sent.as_ref().map(BoardOutline::of)));
            }
        }
        let (sent, newer) = self.sent.as_mut().zip(self.newer.as_ref())?;
        let mut parts = Vec::new();
        for (row, (sent, newer)) in sent.rows.iter_mut().zip(&newer.rows).enumerate() {
            for (column, (sent, newer)) in sent.iter_mut().zip(newer).enumerate() {
                if parts.len() < PARTS_PER_FRAME && sent != newer {
                    parts.push((row, column, Node::of_part(row, column, newer)));
                    sent.clone_from(newer);
                }
            }
        }
        if parts.is_empty() { Some(News::Whole(self.newer.take()?.whole.into())) } else { Some(News::Parts(parts)) }
    }
}
