//! A named pattern in words and marks: its known mines, what its numbers need besides, and what follows.

use super::explain::{Explanation, marked, shown};
use super::pattern::{Deduction, Pattern};
use super::sight::{Sight, is_tight, without};
use crate::console::{Finding, Marks};
use crate::games::mines::rules::Position;
use crate::games::mines::signs::Sign;
use crate::text::Text;

/// What a pattern says once the known mines are taken off.
struct Reading {
    /// The cells that its words point at.
    spots: Vec<usize>,
    /// What the numbers still need, in one sentence.
    needs: Text,
    /// Why a row has its mines where it does.
    cause: Option<Text>,
    premise: Text,
    /// For a page that has stated the needs.
    short_premise: Text,
    conclusion: Text,
}

pub fn by_pattern(position: &Position, deduction: &Deduction) -> Option<Explanation> {
    let Deduction { core, mines, proof, pattern, .. } = deduction;
    let framed = without(&proof.numbers, core);
    if *pattern == Pattern::OneNumber {
        return Some(by_full_number(position, deduction, *core.first()?, &framed));
    }
    let sight = Sight::knowing(position, mines.iter().copied());
    let Reading { spots, needs, cause, premise, short_premise, conclusion } = read(&sight, *pattern, core)?;
    let ring = ringed(position, core).map(|number| Sign::Ring.on(number, position.grid));
    if mines.is_empty() {
        let premises = cause.into_iter().chain([premise]).collect();
        return Some(Explanation::new(
            [&core[..], &spots, ring.as_slice()].concat(),
            Vec::new(),
            premises,
            vec![conclusion],
        ));
    }
    let tag = |&number: &usize| Some(Sign::Needs(sight.need(number)?).on(number, position.grid));
    let tagged: Vec<usize> = core.iter().copied().chain(core.iter().filter_map(tag)).chain(ring).collect();
    let known = all_known(position, deduction, &framed);
    let danger = [&known[..], &framed].concat();
    let (reduced, marks) = (marked(tagged.clone(), danger.clone()), marked([tagged, spots].concat(), danger.clone()));
    let mut premises = vec![(marked(core.clone(), danger), known_mines(position, deduction, &framed))];
    premises.extend(subtractions(&sight, core).into_iter().map(|words| (reduced.clone(), words)));
    premises.push((reduced, text!("mines-tags-make-pattern", pattern = pattern.to_string())));
    premises.extend(cause.into_iter().chain([premise]).map(|words| (marks.clone(), words)));
    let told = |opening: Text| Text::sentences([opening, needs.clone(), short_premise.clone(), conclusion.clone()]);
    let summary = Some(told(known_by(position, known.len(), &framed)))
        .filter(|words| Finding::fits(words))
        .unwrap_or_else(|| told(text!("mines-known-briefly", mines = known.len())));
    let conclusion: Vec<(Marks, Text)> = vec![(marks.clone(), conclusion)];
    Some(Explanation { marks, summary, premises, conclusion, is_learnable: deduction.is_plain })
}

fn by_full_number(position: &Position, deduction: &Deduction, number: usize, framed: &[usize]) -> Explanation {
    let danger = [&all_known(position, deduction, framed)[..], framed].concat();
    let known = (!deduction.mines.is_empty()).then(|| known_mines(position, deduction, framed));
    let conclusion = text!("mines-why-full", number = shown(position, number));
    let explanation = Explanation::new(vec![number], danger, Vec::from_iter(known), vec![conclusion]);
    Explanation { is_learnable: deduction.is_plain, ..explanation }
}

/// With the other mines of the framed numbers, without which those would not add up.
fn all_known(position: &Position, deduction: &Deduction, framed: &[usize]) -> Vec<usize> {
    let further = Sight::by(position, framed.iter().copied()).mines_beside(framed);
    [&deduction.mines[..], &without(&further, &deduction.mines)].concat()
}

/// What shows the mines that are taken from a pattern's numbers, and how.
fn known_mines(position: &Position, deduction: &Deduction, framed: &[usize]) -> Text {
    match *framed {
        [number] if is_tight(position, number) => {
            text!("mines-known-by-tight-number", number = shown(position, number))
        }
        [_, _, ..] if deduction.is_plain => text!("mines-known-by-tight-numbers"),
        _ => known_by(position, deduction.mines.len(), framed),
    }
}

fn known_by(position: &Position, mines: usize, framed: &[usize]) -> Text {
    match *framed {
        [number] => text!("mines-known-by-number", mines, number = shown(position, number)),
        _ => text!("mines-known-by-numbers", mines),
    }
}

/// The second of two equal numbers gets a ring on a wide board, which has no left or top that holds on every screen.
fn ringed(position: &Position, core: &[usize]) -> Option<usize> {
    let &[first, second] = core else { return None };
    (position.grid.is_wide() && shown(position, first) == shown(position, second)).then_some(second)
}

/// One of a pair, told from the other by its digit, or else by a ring or by its place.
fn name(position: &Position, core: &[usize], number: usize, other: usize) -> Text {
    let ((x, y), (other_x, other_y)) = (position.grid.place(number), position.grid.place(other));
    let place = match (x.abs_diff(other_x) >= y.abs_diff(other_y), x < other_x, y < other_y) {
        _ if shown(position, number) != shown(position, other) => "lit",
        _ if let Some(ringed) = ringed(position, core) => {
            if ringed == number {
                "ringed"
            } else {
                "plain"
            }
        }
        (true, true, _) => "left",
        (true, false, _) => "right",
        (false, _, true) => "upper",
        (false, _, false) => "lower",
    };
    text!("mines-number-name", place, number = shown(position, number))
}

/// A sentence for each number of a pair that touches a known mine, or one for a whole row.
fn subtractions(sight: &Sight, core: &[usize]) -> Vec<Text> {
    let &[first, second] = core else { return vec![text!("mines-subtract-row")] };
    let subtraction = |(number, other)| {
        let (mines, need) = (sight.mines_beside(&[number]).len(), sight.need(number)?);
        (mines > 0).then(|| text!("mines-subtract", name = name(sight.position, core, number, other), mines, need))
    };
    [(first, second), (second, first)].into_iter().filter_map(subtraction).collect()
}

fn read(sight: &Sight, pattern: Pattern, core: &[usize]) -> Option<Reading> {
    let position = sight.position;
    let &[one, other] = core else { return read_row(sight, pattern, core) };
    let spots = without(&sight.room(one), &without(&sight.room(one), &sight.room(other)));
    let (filled, name) = (name(position, core, one, other), name(position, core, other, one));
    Some(if pattern == Pattern::OneOne {
        Reading {
            spots,
            needs: text!("mines-why-1-1-needs"),
            cause: None,
            premise: text!("mines-why-1-1", name = name.clone()),
            short_premise: text!("mines-why-1-1-briefly", name),
            conclusion: text!("mines-why-1-1-safe"),
        }
    } else {
        Reading {
            spots,
            needs: text!("mines-why-1-2-needs", name = name.clone(), other = filled.clone()),
            cause: None,
            premise: text!("mines-why-1-2", name),
            short_premise: text!("mines-why-1-2-briefly"),
            conclusion: text!("mines-why-1-2-safe", name = filled),
        }
    })
}

fn read_row(sight: &Sight, pattern: Pattern, row: &[usize]) -> Option<Reading> {
    let spots = sight.mines_of_row(row)?.into_iter().map(|mine| Sign::Mine.on(mine, sight.position.grid)).collect();
    let digits = Vec::from_iter(row.iter().map(|&number| shown(sight.position, number).to_string())).join(", ");
    let (needs, cause, premise) = match pattern {
        Pattern::OneTwoOne => {
            (text!("mines-why-1-2-1-needs", digits), text!("mines-why-1-2-1-cause"), text!("mines-why-1-2-1"))
        }
        _ => (text!("mines-why-1-2-2-1-needs", digits), text!("mines-why-1-2-2-1-cause"), text!("mines-why-1-2-2-1")),
    };
    let conclusion = text!("mines-why-row-safe");
    Some(Reading { spots, needs, cause: Some(cause), short_premise: premise.clone(), premise, conclusion })
}
