//! A position as a lesson's drill: the lesson's idea decides it, by plain logic that the learner can check.

use super::super::fair::{Sight, is_spare};
use super::assessment::{showing, spots};
use super::reason::{Contrast, Reason, contrasts};
use super::ways::{self, Horizon, MOST_MOVES, card_moves, card_of, last_card};
use super::words::{self, spelled};
use crate::console::{Finding, FindingKind, Marks};
use crate::games::klondike::rules::{Card, Play, Table, Target};
use crate::text::Text;

pub struct Puzzle {
    pub table: Table,
    horizon: Horizon,
    pub solution: Contrast,
    /// The tempting play that the lesson warns of, if it has one.
    pub trap: Option<Play>,
    /// The first plays that are right.
    pub answers: Vec<Play>,
}

/// What a lesson's ways may use.
pub fn horizon(sight: &Sight, reason: Reason) -> Horizon {
    if reason.needs_the_stock() { Horizon::of(sight) } else { Horizon::of(sight).without_drawing() }
}

/// The plays that could be this lesson's trap, at a glance.
fn traps(table: &Table, moves: &[Play], reason: Reason) -> Vec<Play> {
    let has_rival = |play: Play| {
        let is_alike = |one: Card, other: Card| one != other && one.rank() == other.rank();
        let mut others = moves.iter().filter(|&&other| !ways::goes_home(other)).filter_map(|&other| card_of(other));
        !ways::goes_home(play) && card_of(play).is_some_and(|card| others.any(|other| is_alike(card, other)))
    };
    let lands_on =
        |play| if let Play::Move(_, Target::Column(column)) = play { table.columns[column].top() } else { None };
    let is_trap = |&play: &Play| match reason {
        Reason::MissedTurnUp => ways::is_from_waste(table, play) && has_rival(play),
        Reason::WrongColumn => ways::turns_up(table, play) && has_rival(play),
        Reason::WrongKing => card_of(play).is_some_and(|card| card.rank() == Card::KING) && has_rival(play),
        Reason::HomeTooEarly => ways::goes_home(play) && moves.iter().any(|&other| lands_on(other) == card_of(play)),
        Reason::StockOrder | Reason::NeedlessCard => table.turnovers > 0 && ways::is_from_waste(table, play),
        Reason::WastedPass => play == Play::Draw && moves.iter().any(|&play| ways::is_from_waste(table, play)),
        Reason::Rules | Reason::GaveUp | Reason::Line => false,
    };
    moves.iter().copied().chain([Play::Draw]).filter(is_trap).filter(|&play| table.allows(play)).collect()
}

impl Puzzle {
    pub fn of(sight: &Sight, reason: Reason) -> Option<Self> {
        let (table, horizon) = (sight.any_table(), horizon(sight, reason));
        let mut moves = horizon.moves(&table);
        // A king that has a column to itself gains nothing by another.
        let is_settled = |card: Card| {
            card.rank() == Card::KING
                && table.columns.iter().any(|it| it.cards().first() == Some(&card) && it.hidden() == 0)
        };
        moves.retain(|&play| ways::goes_home(play) || !card_of(play).is_some_and(is_settled));
        // A card that can safely go home would be a good move too, and beside the point.
        let is_free = |&play: &Play| ways::goes_home(play) && card_of(play).is_some_and(|card| is_spare(&table, card));
        if reason != Reason::Rules && moves.iter().any(is_free) {
            return None;
        }
        let turns_up = moves.iter().any(|&play| ways::turns_up(&table, play));
        let is_posed = match reason {
            Reason::Rules => turns_up,
            Reason::Line => !turns_up,
            Reason::GaveUp => {
                let is_plain =
                    |&play: &Play| ways::goes_home(play) || !sight.is_idle(play) || ways::is_from_waste(&table, play);
                sight.knows_the_stock() && !moves.iter().any(is_plain) && Horizon::of(sight).fetches(&table).is_empty()
            }
            _ => return Self::with_trap(table, horizon, &moves, reason),
        };
        let mut ways = if is_posed { horizon.ways(&table, MOST_MOVES) } else { Vec::new() };
        let line = ways.first()?.clone();
        ways.retain(|way| way.len() == line.len());
        let solution = Contrast { reason, card: last_card(&line)?, line };
        Some(Self { table, horizon, solution, trap: None, answers: starts(&ways) })
    }

    fn with_trap(table: Table, horizon: Horizon, moves: &[Play], reason: Reason) -> Option<Self> {
        let traps = traps(&table, moves, reason);
        let mut ways = if traps.is_empty() { Vec::new() } else { horizon.ways(&table, MOST_MOVES) };
        ways.first()?;
        let fits = |contrast: &Contrast| {
            let first = contrast.line[0];
            let opens_with_the_idea = match reason {
                Reason::WrongColumn => contrast.line.len() == 1,
                Reason::StockOrder | Reason::NeedlessCard => first == Play::Draw,
                Reason::WastedPass => ways::is_from_waste(&table, first),
                _ => card_of(first) == Some(contrast.card),
            };
            contrast.reason == reason && opens_with_the_idea && ways.contains(&contrast.line)
        };
        let (trap, solution) = traps
            .into_iter()
            .find_map(|trap| Some((trap, contrasts(&table, &horizon, &ways, trap).into_iter().find(fits)?)))?;
        // Any other way that is as short would be an answer that the lesson does not speak of.
        let is_trap = |way: &[Play]| way.len() == 1 && card_of(way[0]) == card_of(trap);
        ways.retain(|way| card_moves(way) <= card_moves(&solution.line) && !is_trap(way));
        let is_the_same = |way: &Vec<Play>| {
            last_card(way) == last_card(&solution.line) && card_of(way[0]) == card_of(solution.line[0])
        };
        let answers = starts(&ways);
        ways.iter().all(is_the_same).then_some(Self { table, horizon, solution, trap: Some(trap), answers })
    }

    /// `line` is the solution, or another that is right.
    pub fn solved(&self, line: &[Play]) -> Finding {
        let solution = Contrast { line: line.to_vec(), ..self.solution.clone() };
        let mut finding =
            showing(FindingKind::Good, words::remedy(&self.table, self.trap, &solution), line, &self.answers);
        finding.marks.lit = spots(last_card(line));
        finding
    }

    /// The verdict on the plays so far. Where the lesson asks for a whole way, there is none while they follow one.
    pub fn grade(&self, plays: &[Play]) -> Option<Finding> {
        let (&last, earlier) = plays.split_last()?;
        let (reason, before) = (self.solution.reason, ways::after(self.table, earlier));
        if !matches!(reason, Reason::Line | Reason::GaveUp) && !reason.needs_the_stock() {
            let ways = self.horizon.ways(&self.table, card_moves(&self.solution.line));
            let way = ways.iter().find(|way| way[0] == last && self.answers.contains(&last));
            return Some(way.map_or_else(|| self.refusal(&before, last), |way| self.solved(way)));
        }
        if ways::turns_up(&before, last) {
            return Some(self.solved(plays));
        }
        let left = card_moves(&self.solution.line).saturating_sub(card_moves(plays));
        let may_be_played = last != Play::Draw || reason.needs_the_stock();
        let is_trap =
            reason == Reason::NeedlessCard && card_of(last).is_some() && card_of(last) == self.trap.and_then(card_of);
        let goes_on = may_be_played && !is_trap && !self.horizon.ways(&ways::after(before, &[last]), left).is_empty();
        (!goes_on).then(|| self.refusal(&before, last))
    }

    /// It gives nothing away, since there may be another try.
    fn refusal(&self, before: &Table, play: Play) -> Finding {
        let (reason, (deed, card)) = (self.solution.reason, words::deed(before, play));
        let is_trap = self.trap.is_some_and(|trap| {
            card_of(trap) == card_of(play) && ways::goes_home(trap) == ways::goes_home(play) && *before == self.table
        });
        let what = if is_trap { words::flaw(before, play, reason, 1) } else { text!("klondike-you-did", deed, card) };
        let text = Finding::extended(what, task(reason, card_moves(&self.solution.line)));
        let marks = Marks { played: Some(spelled(&play)), ..Marks::default() };
        Finding { marks, ..Finding::new(0, FindingKind::Mistake, text) }
    }
}

fn starts(ways: &[Vec<Play>]) -> Vec<Play> {
    let mut starts = Vec::new();
    for way in ways {
        if !starts.contains(&way[0]) {
            starts.push(way[0]);
        }
    }
    starts
}

/// What the lesson asks for, said again after a wrong answer.
fn task(reason: Reason, moves: usize) -> Text {
    match reason {
        Reason::Rules => text!("klondike-task-rules"),
        Reason::MissedTurnUp => text!("klondike-task-missed-turn-up"),
        Reason::WrongColumn => text!("klondike-task-wrong-column"),
        Reason::WrongKing => text!("klondike-task-wrong-king"),
        Reason::HomeTooEarly => text!("klondike-task-home-too-early"),
        Reason::StockOrder => text!("klondike-task-stock-order"),
        Reason::NeedlessCard => text!("klondike-task-needless-card"),
        Reason::WastedPass => text!("klondike-task-wasted-pass"),
        Reason::GaveUp => text!("klondike-task-gave-up", moves),
        Reason::Line => text!("klondike-task-line", moves),
    }
}
