//! A proof that is no named pattern, in words and marks.

use super::argument::{Argument, Link, Step};
use super::explain::{Explanation, MOST_TO_FOLLOW, marked, shown, tags};
use super::sight::{Sight, is_tight, without};
use crate::console::Finding;
use crate::games::mines::rules::Position;
use crate::games::mines::signs::{Sign, letter};
use crate::text::Text;

/// A person keeps no more steps of a supposition in mind.
const MOST_LINKS: usize = 4;

/// Why `numbers` make a cell a mine, or safe.
pub fn by_argument(position: &Position, numbers: &[usize], argument: &Argument, is_mine: bool) -> Explanation {
    let (number, mut dotted) = (shown(position, argument.number), argument.cells.clone());
    // The numbers that only show an X would hide the few that matter.
    let mut lit = without(numbers, &[argument.number]);
    lit.retain(|&other| !is_tight(position, other));
    let (others, mut premises) = (lit.len(), Vec::from_iter(known_mines(argument)));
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
        Step::Overfills | Step::Starves => return by_supposing(position, argument, is_mine),
    };
    let sight = Sight::knowing(position, argument.known.iter().copied());
    let tags = if dotted.is_empty() { Vec::new() } else { tags(&sight, &[&lit[..], &[argument.number]].concat()) };
    let danger = [&argument.known[..], &[argument.number]].concat();
    let explanation = Explanation::new([lit, dotted, tags].concat(), danger, premises, conclusion);
    Explanation { is_learnable: others < MOST_TO_FOLLOW, ..explanation }
}

fn known_mines(argument: &Argument) -> Option<Text> {
    (!argument.known.is_empty()).then(|| text!("mines-known-plainly", mines = argument.known.len()))
}

/// Each step's cells get a letter. A tip shows one step at a time, with only its number lit.
fn by_supposing(position: &Position, argument: &Argument, is_mine: bool) -> Explanation {
    let Argument { known, links, .. } = argument;
    let (number, sight) = (shown(position, argument.number), Sight::knowing(position, known.iter().copied()));
    let supposition = if is_mine { text!("mines-mine-suppose") } else { text!("mines-why-suppose") };
    let outcome = match (argument.step == Step::Overfills, is_mine) {
        (true, true) => text!("mines-mine-overfills", number),
        (false, true) => text!("mines-mine-starves", number),
        (true, false) => text!("mines-why-overfills", number),
        (false, false) => text!("mines-why-starves", number),
    };
    let mut numbers: Vec<usize> = links.iter().map(|link| link.number).collect();
    let mut signs = tags(&sight, &[&numbers[..], &[argument.number]].concat());
    numbers.retain(|&other| other != argument.number);
    let opening = marked([&numbers[..], &signs].concat(), known.clone());
    let premises = Vec::from_iter(known_mines(argument).map(|words| (opening.clone(), words)));
    let (mut conclusion, mut in_full) = (vec![(opening, supposition.clone())], Vec::new());
    for (step, Link { number, cells, are_mines }) in links.iter().enumerate() {
        let sign = if *are_mines { Sign::WouldBeMine(step) } else { Sign::WouldBeSafe(step) };
        signs.extend(cells.iter().map(|&cell| sign.on(cell, position.grid)));
        let marks = marked([&[*number], &signs[..]].concat(), known.clone());
        let (number, letter, cells) = (shown(position, *number), letter(step), cells.len());
        if *are_mines {
            conclusion.push((marks, text!("mines-link-mines", number, letter = letter.clone(), cells)));
            in_full.push(text!("mines-link-mines-briefly", number, letter, cells));
        } else {
            conclusion.push((marks, text!("mines-link-safe", number, letter = letter.clone(), cells)));
            in_full.push(text!("mines-link-safe-briefly", number, letter));
        }
    }
    let marks = marked([numbers, signs].concat(), [&known[..], &[argument.number]].concat());
    conclusion.push((marks.clone(), outcome.clone()));
    let told = |middle: Vec<Text>| {
        let opening = known_mines(argument).into_iter().chain([supposition.clone()]);
        Text::sentences(opening.chain(middle).chain([outcome.clone()]))
    };
    let mut summary = told(in_full);
    // What is said of a mine shares its page with what the click risked.
    let risked = if is_mine { text!("mines-risk-chord-on-mine") } else { Text::default() };
    if !links.is_empty() && !Finding::fits(&Text::sentences([risked, summary.clone()])) {
        summary = told(vec![text!("mines-links", steps = links.len(), last = letter(links.len() - 1))]);
    }
    Explanation { marks, summary, premises, conclusion, is_learnable: links.len() <= MOST_LINKS }
}
