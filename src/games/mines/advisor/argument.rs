//! A way for a person to follow a proof that is no named pattern.

use super::sight::{Sight, without};
use crate::games::mines::rules::Position;

/// It comes down to one of the proof's numbers.
pub struct Argument {
    pub number: usize,
    /// The mines that single numbers of the proof show, and that it takes for granted.
    pub known: Vec<usize>,
    /// Those that it shares with the other numbers, where they are compared.
    pub cells: Vec<usize>,
    /// What follows in turn, where the opposite is supposed.
    pub links: Vec<Link>,
    pub step: Step,
}

/// A number that is full and clears its other cells, or that has none to spare.
pub struct Link {
    pub number: usize,
    pub cells: Vec<usize>,
    pub are_mines: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// The other numbers need so many mines in the cells, which are all that this one needs.
    Fills(usize),
    /// They allow only so many in the cells, so this one needs all its others.
    Caps(usize),
    /// Supposing the opposite gives the number too many.
    Overfills,
    /// Or leaves it too few cells.
    Starves,
}

/// Why `numbers` make `cell` a mine, or safe.
pub fn argue(position: &Position, numbers: &[usize], cell: usize, is_mine: bool) -> Option<Argument> {
    let sight = Sight::by(position, numbers.iter().copied());
    let unfinished: Vec<usize> = numbers.iter().copied().filter(|&number| !sight.room(number).is_empty()).collect();
    let mut beside = unfinished.iter().copied().filter(|&number| sight.room(number).contains(&cell));
    let compared = beside.find_map(|number| compare(&sight, number, &without(&unfinished, &[number]), cell, is_mine));
    let known = sight.mines_beside(&unfinished);
    // Several numbers are easier to take in turn than to weigh all at once.
    if (compared.is_none() || !is_mine && unfinished.len() > 2)
        && let Some((number, links, step)) = suppose(&sight, &unfinished, cell, !is_mine)
    {
        return Some(Argument { number, known, cells: Vec::new(), links, step });
    }
    compared.map(|(number, cells, step)| Argument { number, known, cells, links: Vec::new(), step })
}

/// Weighs what a number needs against what the others put into the cells that they share with it.
fn compare(
    sight: &Sight,
    number: usize,
    others: &[usize],
    cell: usize,
    is_mine: bool,
) -> Option<(usize, Vec<usize>, Step)> {
    let (room, need) = (sight.room(number), sight.need(number)?);
    let (mut shared, mut fewest, mut most) = (Vec::new(), 0, 0);
    for &other in others {
        let (theirs, their_need) = (sight.room(other), sight.need(other)?);
        let own = without(&theirs, &room);
        let common = without(&theirs, &own);
        if common.is_empty() || common.iter().any(|near| *near == cell || shared.contains(near)) {
            return None;
        }
        fewest += their_need.saturating_sub(own.len());
        most += their_need;
        shared.extend(common);
    }
    if is_mine {
        (most + room.len() - shared.len() == need).then_some((number, shared, Step::Caps(most)))
    } else {
        (fewest == need && need > 0).then_some((number, shared, Step::Fills(need)))
    }
}

/// Follows a supposition one number at a time, until a number breaks.
fn suppose(sight: &Sight, numbers: &[usize], cell: usize, is_mine: bool) -> Option<(usize, Vec<Link>, Step)> {
    let (mut mines, mut clear, mut links) = (Vec::new(), Vec::new(), Vec::new());
    if is_mine { &mut mines } else { &mut clear }.push(cell);
    loop {
        let mut next = None;
        for &number in numbers {
            let (room, need) = (without(&sight.room(number), &clear), sight.need(number)?);
            let open = without(&room, &mines);
            let placed = room.len() - open.len();
            if placed > need || room.len() < need {
                let step = if placed > need { Step::Overfills } else { Step::Starves };
                return Some((number, needed(sight, links, number, step), step));
            }
            if next.is_none() && !open.is_empty() && (placed == need || room.len() == need) {
                next = Some(Link { number, cells: open, are_mines: placed != need });
            }
        }
        let link = next?;
        if link.are_mines { &mut mines } else { &mut clear }.extend(&link.cells);
        links.push(link);
    }
}

/// Of the links and their cells, those on which the breaking of `last` rests.
fn needed(sight: &Sight, mut links: Vec<Link>, last: usize, step: Step) -> Vec<Link> {
    // Mines fill a number, and safe cells leave it short.
    let mut resting = vec![(last, step == Step::Overfills)];
    for link in links.iter_mut().rev() {
        let counts = |cell: &usize| {
            resting.iter().any(|&(number, on_mines)| on_mines == link.are_mines && sight.room(number).contains(cell))
        };
        link.cells.retain(counts);
        if !link.cells.is_empty() {
            resting.push((link.number, !link.are_mines));
        }
    }
    links.retain(|link| !link.cells.is_empty());
    links
}
