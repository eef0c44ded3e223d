//! A proof in words and marks.
//!
//! The numbers that a sentence is about are lit, and the cells among which their mines lie are dotted. Known mines are
//! marked X. Numbers among the dangers are framed in red: those that show the X, or the one that an argument comes down
//! to.

use super::ONE_COUNT;
use super::argument::argue;
use super::chain::by_argument;
use super::counter::Counter;
use super::knowledge::{Fact, Knowledge};
use super::named::by_pattern;
use super::pattern::{Deduction, MOST_NUMBERS};
use super::proof::Prover;
use super::sight::{Sight, covered_around, is_tight};
use crate::console::{Cancel, Marks};
use crate::games::mines::rules::Position;
use crate::games::mines::signs::Sign;
use crate::text::Text;

/// A person follows an argument through no more numbers than this.
pub const MOST_TO_FOLLOW: usize = 6;

#[derive(Clone, Default)]
pub struct Explanation {
    /// All of it in one picture, and in words that fit the coach's panel.
    pub marks: Marks,
    pub summary: Text,
    /// The steps of a tip that do not point at the cell. Each sentence fits the bottom row.
    pub premises: Vec<(Marks, Text)>,
    /// Those that do.
    pub conclusion: Vec<(Marks, Text)>,
    /// Whether a person could find the like.
    pub is_learnable: bool,
}

impl Explanation {
    /// With one picture for all its steps.
    pub fn new(lit: Vec<usize>, danger: Vec<usize>, premises: Vec<Text>, conclusion: Vec<Text>) -> Self {
        let (marks, summary) = (marked(lit, danger), Text::sentences(premises.iter().chain(&conclusion).cloned()));
        let steps = |sentences: Vec<Text>| sentences.into_iter().map(|words| (marks.clone(), words)).collect();
        Self { premises: steps(premises), conclusion: steps(conclusion), marks, summary, is_learnable: true }
    }

    fn unlearnable(lit: &[usize], sentence: Text) -> Self {
        Self { is_learnable: false, ..Self::new(lit.to_vec(), Vec::new(), Vec::new(), vec![sentence]) }
    }

    pub fn text(&self) -> Text {
        self.summary.clone()
    }
}

pub fn marked(lit: Vec<usize>, danger: Vec<usize>) -> Marks {
    Marks { lit, danger, ..Marks::default() }
}

/// What each of the numbers that touch a known mine still needs.
pub fn tags(sight: &Sight, numbers: &[usize]) -> Vec<usize> {
    let reduced = numbers.iter().filter(|&&number| !sight.mines_beside(&[number]).is_empty());
    reduced.filter_map(|&number| Some(Sign::Needs(sight.need(number)?).on(number, sight.position.grid))).collect()
}

pub fn shown(position: &Position, number: usize) -> u8 {
    position.numbers[number].unwrap_or_default()
}

pub fn why_safe(position: &Position, deduction: &Deduction, cancel: &Cancel) -> Explanation {
    let Deduction { cell, proof, argument, .. } = deduction;
    if proof.by_total {
        return by_count(position, &proof.numbers, *cell, false, cancel).unwrap_or_else(|| {
            Explanation::unlearnable(&proof.numbers, text!("mines-why-total", mines = position.mines))
        });
    }
    let named = by_pattern(position, deduction);
    let argued = argument.as_ref().map(|argument| by_argument(position, &proof.numbers, argument, false));
    // A pattern takes its known mines for granted. Where those are hard to see, the steps say more.
    [named, argued]
        .into_iter()
        .flatten()
        .min_by_key(|why| !why.is_learnable)
        .unwrap_or_else(|| Explanation::unlearnable(&proof.numbers, text!("mines-why-no-way")))
}

/// For a cell that is certainly a mine, and is marked (?).
pub fn why_mine(position: &Position, cell: usize, cancel: &Cancel) -> Explanation {
    let tight = position.grid.neighbours(cell).filter(|&number| is_tight(position, number));
    if let Some(number) = tight.min_by_key(|&number| position.numbers[number]) {
        let sentence = text!("mines-mine-by-one-number", number = shown(position, number));
        return Explanation::new(vec![number], covered_around(position, number).collect(), vec![], vec![sentence]);
    }
    let proof = Prover::new(position, cancel).prove(cell, Fact::Mine);
    let numbers = &proof.numbers;
    if proof.by_total {
        return by_count(position, numbers, cell, true, cancel).unwrap_or_else(|| {
            Explanation::unlearnable(numbers, text!("mines-mine-by-total", mines = position.mines))
        });
    }
    match (numbers.len() <= MOST_NUMBERS).then(|| argue(position, numbers, cell, true)).flatten() {
        Some(argument) => by_argument(position, numbers, &argument, true),
        None => Explanation::unlearnable(numbers, text!("mines-mine-every-way")),
    }
}

/// Takes the mines that the local rules show from the total, and finds that the opposite needs more or fewer.
fn by_count(
    position: &Position,
    numbers: &[usize],
    cell: usize,
    is_mine: bool,
    cancel: &Cancel,
) -> Option<Explanation> {
    let known: Vec<usize> = Knowledge::of(position).ok()?.cells_that_are(Fact::Mine).filter(|&x| x != cell).collect();
    let sight = Sight::knowing(position, known.iter().copied());
    let lit: Vec<usize> = numbers.iter().copied().filter(|&number| !sight.room(number).is_empty()).collect();
    let mut supposed = Knowledge::blank(position.grid, position.mines);
    for other in supposed.cells() {
        if lit.contains(&other) {
            supposed.set_number(other, shown(position, other));
        } else if position.numbers[other].is_some() || other == cell && is_mine {
            supposed.settle(other, Fact::Safe);
        } else if sight.is_mine(other) || other == cell {
            supposed.settle(other, Fact::Mine);
        }
    }
    let mut counter = Counter::new(ONE_COUNT, cancel);
    supposed.deduce().and_then(|()| counter.satisfy_numbers(&supposed)).ok()?;
    let placed = supposed.cells_that_are(Fact::Mine).count() - known.len();
    let fewest = placed + counter.trellis.end().mine_counts().min()?;
    let most = placed + counter.trellis.end().mine_counts().max()? + counter.frontier.interior;
    let (mines, left) = (position.mines, position.mines.checked_sub(known.len())?);
    let is_beside = lit.iter().any(|&number| sight.room(number).contains(&cell));
    let conclusion = match is_mine {
        true if fewest > left => text!("mines-mine-count-over", fewest),
        true if most < left => text!("mines-mine-count-under", most),
        false if left == 0 => text!("mines-why-count-none"),
        false if fewest > left && !is_beside => text!("mines-why-count-used"),
        false if fewest > left => text!("mines-why-count-over", fewest),
        false if most < left => text!("mines-why-count-under", most),
        _ => return None,
    };
    let premise = text!("mines-count-left", known = known.len(), mines, left);
    let is_learnable = lit.len() <= MOST_TO_FOLLOW && left <= MOST_TO_FOLLOW;
    let is_used_up = !is_mine && fewest > left && !is_beside;
    let dotted: Vec<usize> = lit.iter().filter(|_| is_used_up).flat_map(|&number| sight.room(number)).collect();
    let tags = tags(&sight, &lit);
    Some(Explanation {
        is_learnable,
        ..Explanation::new([lit, dotted, tags].concat(), known, vec![premise], vec![conclusion])
    })
}
