//! A proof in words and marks.
//!
//! The numbers that a sentence is about are lit, and its covered cells are dotted. Known mines are marked X. Numbers
//! among the dangers are framed in red: those that show the X, or the one that an argument comes down to.

use super::ONE_COUNT;
use super::argument::{Argument, Step, argue};
use super::counter::Counter;
use super::knowledge::{Fact, Knowledge};
use super::pattern::{Deduction, MOST_NUMBERS, Pattern};
use super::proof::Prover;
use super::sight::{Sight, covered_around, is_tight, without};
use crate::console::{Cancel, Marks};
use crate::games::mines::rules::Position;
use crate::text::Text;

/// A person follows an argument through no more numbers than this.
const MOST_TO_FOLLOW: usize = 6;

/// Each sentence fits the bottom row, and all of them the coach's panel.
#[derive(Clone, Default)]
pub struct Explanation {
    pub marks: Marks,
    /// What can be said without pointing at the cell.
    pub premises: Vec<Text>,
    pub conclusion: Vec<Text>,
    /// Whether a person could find the like.
    pub is_learnable: bool,
}

impl Explanation {
    pub fn new(lit: Vec<usize>, danger: Vec<usize>, premises: Vec<Text>, conclusion: Vec<Text>) -> Self {
        Self { marks: Marks { lit, danger, ..Marks::default() }, premises, conclusion, is_learnable: true }
    }

    fn unlearnable(lit: &[usize], sentence: Text) -> Self {
        Self { is_learnable: false, ..Self::new(lit.to_vec(), Vec::new(), Vec::new(), vec![sentence]) }
    }

    pub fn text(&self) -> Text {
        Text::sentences(self.premises.iter().chain(&self.conclusion).cloned())
    }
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
    by_pattern(position, deduction)
        .or_else(|| Some(by_argument(position, &proof.numbers, argument.as_ref()?, false)))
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

/// What shows the mines that are taken from a pattern's numbers.
fn known_mines(position: &Position, deduction: &Deduction, framed: &[usize]) -> Text {
    let mines = deduction.mines.len();
    match *framed {
        [number] if deduction.pattern == Pattern::OneNumber && is_tight(position, number) => {
            text!("mines-known-by-tight-number", number = shown(position, number))
        }
        _ if deduction.pattern == Pattern::OneNumber && deduction.is_plain => text!("mines-known-by-tight-numbers"),
        [number] => text!("mines-known-by-number", mines, number = shown(position, number)),
        _ => text!("mines-known-by-numbers", mines),
    }
}

fn by_pattern(position: &Position, deduction: &Deduction) -> Option<Explanation> {
    let Deduction { core, mines, proof, pattern, .. } = deduction;
    let (sight, is_reduced) = (Sight::knowing(position, mines.iter().copied()), !mines.is_empty());
    let (framed, number) = (without(&proof.numbers, core), shown(position, *core.first()?));
    let shared = |one: usize, other: usize| without(&sight.room(one), &without(&sight.room(one), &sight.room(other)));
    let (dotted, premise, conclusion) = match (pattern, &core[..]) {
        (Pattern::OneNumber, _) => (Vec::new(), None, text!("mines-why-full", number)),
        (Pattern::OneOne, &[one, other]) => {
            let premise = if is_reduced { text!("mines-why-1-1-reduced") } else { text!("mines-why-1-1-plain") };
            (shared(one, other), Some(premise), text!("mines-why-1-1-safe"))
        }
        (Pattern::OneTwo, &[one, two]) if shown(position, two) == number => {
            let premise = text!("mines-why-1-2-twins", number);
            (shared(one, two), Some(premise), text!("mines-why-1-2-twins-safe", number))
        }
        (Pattern::OneTwo, &[one, two]) => {
            let premise = text!("mines-why-1-2-needs", number = shown(position, two));
            (shared(one, two), Some(premise), text!("mines-why-1-2-safe", number))
        }
        _ => {
            let premise = match (pattern, is_reduced) {
                (Pattern::OneTwoOne, false) => text!("mines-why-1-2-1-plain"),
                (Pattern::OneTwoOne, true) => text!("mines-why-1-2-1-reduced"),
                (_, false) => text!("mines-why-1-2-2-1-plain"),
                (_, true) => text!("mines-why-1-2-2-1-reduced"),
            };
            (sight.mines_of_row(core)?, Some(premise), text!("mines-why-row-safe"))
        }
    };
    let known = is_reduced.then(|| known_mines(position, deduction, &framed));
    let (lit, mut danger) = ([&core[..], &dotted].concat(), [&mines[..], &framed].concat());
    if *pattern == Pattern::OneNumber {
        // Its words speak of all the cells of these numbers.
        let further = Sight::by(position, framed.iter().copied()).mines_beside(&framed);
        danger.extend(without(&further, mines));
    }
    let explanation = Explanation::new(lit, danger, known.into_iter().chain(premise).collect(), vec![conclusion]);
    Some(Explanation { is_learnable: deduction.is_plain || framed.len() <= 3, ..explanation })
}

fn by_argument(position: &Position, numbers: &[usize], argument: &Argument, is_mine: bool) -> Explanation {
    let (number, mut dotted) = (shown(position, argument.number), argument.cells.clone());
    // The numbers that only show an X would hide the few that matter.
    let mut lit = without(numbers, &[argument.number]);
    lit.retain(|&other| !is_tight(position, other));
    let (others, mut premises) = (lit.len(), Vec::new());
    if !argument.known.is_empty() {
        premises.push(text!("mines-known-plainly", mines = argument.known.len()));
    }
    let conclusion = match argument.step {
        Step::Fills(mines) => {
            premises.push(text!("mines-why-others-need", others, mines));
            vec![text!("mines-why-others-fill", number)]
        }
        Step::Caps(0) => {
            // They are safe, which is for the player to find.
            dotted.clear();
            vec![text!("mines-mine-beside-full", others, number)]
        }
        Step::Caps(mines) => vec![text!("mines-mine-others-allow", others, mines), text!("mines-mine-needed", number)],
        Step::Overfills | Step::Starves => {
            let supposition = match (is_mine, dotted.is_empty()) {
                (true, true) => text!("mines-mine-suppose"),
                (true, false) => text!("mines-mine-suppose-forcing"),
                (false, true) => text!("mines-why-suppose"),
                (false, false) => text!("mines-why-suppose-forcing"),
            };
            let outcome = match (argument.step == Step::Overfills, is_mine) {
                (true, true) => text!("mines-mine-overfills", number),
                (false, true) => text!("mines-mine-starves", number),
                (true, false) => text!("mines-why-overfills", number),
                (false, false) => text!("mines-why-starves", number),
            };
            vec![supposition, outcome]
        }
    };
    let danger = [&argument.known[..], &[argument.number]].concat();
    let explanation = Explanation::new([lit, dotted].concat(), danger, premises, conclusion);
    Explanation { is_learnable: others < MOST_TO_FOLLOW, ..explanation }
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
    Some(Explanation {
        is_learnable,
        ..Explanation::new([lit, dotted].concat(), known, vec![premise], vec![conclusion])
    })
}
