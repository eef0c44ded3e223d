//! A lesson's drill: a random board, played by logic until that lesson's idea is the only way on.

use super::CLEARLY_SAFER;
use super::argument::Step;
use super::drills::set_up;
use super::explain::why_safe;
use super::knowledge::{Fact, Knowledge};
use super::outlook::{Best, Outlook};
use super::pattern::{Pattern, easiest};
use super::sight::{Sight, Sighting};
use crate::console::{Assignment, Cancel, Level, Options, Rng, Rules, Setup};
use crate::games::mines::rules::{Grid, Mines, Move, Position};

const MOST_BOARDS: usize = 20_000;
/// The best guess of a drill stands out only if it is this safe.
const HIGHEST_GOOD_RISK: f64 = 0.21;

pub fn invent(assignment: &Assignment, cancel: &Cancel) -> Option<Setup> {
    let (reason, level) = (assignment.reason.as_str(), assignment.level);
    let (width, height, mines) = match (reason, level) {
        ("rules", Level::Easy) => (5, 5, 3),
        ("rules", Level::Medium) => (6, 6, 5),
        // So dense that a cell away from the numbers is a poor guess.
        ("worse-guess", Level::Easy) => (7, 6, 12),
        ("worse-guess", Level::Medium) => (9, 7, 18),
        ("worse-guess", Level::Hard) => (11, 8, 26),
        ("1-2-2-1", Level::Easy) => (8, 7, 9),
        ("rules", Level::Hard) | (_, Level::Easy) => (7, 6, 7),
        ("1-2-2-1" | "mine-count", Level::Hard) => (11, 9, 20),
        (_, Level::Medium) => (10, 9, 16),
        (_, Level::Hard) => (14, 10, 28),
    };
    let (grid, mut rng) = (Grid { width, height }, Rng::new(assignment.seed));
    let options = Options::default().with("width", width).with("height", height).with("mines", mines);
    // Guesses are weighed between lone numbers, such as a game has before its first opening.
    let (first, more_starts) = if reason == "worse-guess" { ("safe", 2 + 2 * level as usize) } else { ("opening", 0) };
    let options = options.with("first", first);
    let is_first_step = pattern_of(reason, level) == Some(Pattern::OneNumber);
    (0..MOST_BOARDS).take_while(|_| !cancel.is_cancelled()).find_map(|_| {
        let mut game = Mines::new(&options, rng.next_u64()).ok()?;
        let start = rng.below(grid.cells());
        game.play(&Move::at(Move::Open, grid, start)).ok()?;
        let layout = game.layout()?;
        let mut harmless: Vec<usize> = (0..grid.cells()).filter(|&cell| !layout.mines[cell]).collect();
        let mut next = [&[start], rng.pick(&mut harmless, more_starts)].concat();
        while !next.is_empty() {
            for cell in next {
                // It may be open already.
                let _ = game.play(&Move::at(Move::Open, grid, cell));
            }
            if game.status().has_ended() {
                break;
            }
            let position = game.position();
            let sight = Sight::of(&position);
            next = sight.full_numbers().into_iter().flat_map(|full| full.safe).collect();
            if next.is_empty() != is_first_step
                && let Some(flags) = flags_of_drill(reason, level, &sight, cancel)
            {
                for cell in flags {
                    game.play(&Move::at(Move::Flag, grid, cell)).ok()?;
                }
                return set_up(&game, grid, |cell| cell);
            }
            if next.is_empty() {
                next.extend(Knowledge::of(&position).ok()?.cells_that_are(Fact::Safe).take(1));
            }
        }
        None
    })
}

/// The pattern that makes a cell safe in a drill.
fn pattern_of(reason: &str, level: Level) -> Option<Pattern> {
    match reason {
        "wrong-flag" => Some([Pattern::OneNumber, Pattern::OneOne, Pattern::OneTwo][level as usize]),
        _ => Pattern::of_lesson(reason),
    }
}

/// If the position is a drill for the reason, the flags that it needs.
fn flags_of_drill(reason: &str, level: Level, sight: &Sight, cancel: &Cancel) -> Option<Vec<usize>> {
    let (position, pattern, sightings) = (sight.position, pattern_of(reason, level), sight.sightings());
    let taught: Vec<&Sighting> = sightings.iter().filter(|seen| Some(seen.pattern) == pattern).collect();
    // A row is made of 1-2s, which therefore cannot be ruled out.
    let is_easier = |seen: &Sighting| seen.pattern <= Pattern::OneOne && Some(seen.pattern) < pattern;
    let is_promising = match pattern {
        Some(Pattern::Chain | Pattern::MineCount) | None => sightings.is_empty(),
        _ => !taught.is_empty() && !sightings.iter().any(is_easier),
    };
    if !is_promising || !taught.iter().all(|seen| suits(reason, level, sight, &seen.core)) {
        return None;
    }
    let mut outlook = Outlook::of(position, cancel).ok()?;
    let (safe, unknown): (Vec<usize>, _) = (outlook.safe_cells().collect(), outlook.unknown_cells());
    let covered = || (0..position.grid.cells()).filter(|&cell| position.numbers[cell].is_none());
    let flags: Vec<usize> = match reason {
        "wrong-flag" => covered().filter(|&cell| sight.is_mine(cell) || outlook.is_safe(cell)).collect(),
        // The counter then shows the mines that are still to be found.
        "mine-count" => Knowledge::of(position).ok()?.cells_that_are(Fact::Mine).collect(),
        _ => Vec::new(),
    };
    // A blind click should seldom pass.
    let is_choice = match reason {
        "wrong-flag" => safe.len() == 1 && flags.len() > 3,
        "mine-count" => 2 * safe.len() < covered().count() - flags.len(),
        _ => 3 * safe.len() <= covered().count(),
    };
    let is_decided = match pattern {
        None => reason == "worse-guess" && safe.is_empty() && has_clear_odds(&mut outlook, &unknown),
        Some(_) if safe.is_empty() || !is_choice => false,
        Some(pattern @ (Pattern::Chain | Pattern::MineCount)) => {
            safe.iter().all(|&cell| is_argued(pattern, level, position, cell, cancel))
        }
        Some(_) => safe.iter().all(|cell| taught.iter().any(|seen| seen.safe.contains(cell))),
    };
    // A guess that can never be resolved would be a right answer too.
    (is_decided && unknown.into_iter().all(|cell| outlook.unresolvable(cell).is_none())).then_some(flags)
}

/// Whether the known mines beside a pattern's numbers are right for the level.
fn suits(reason: &str, level: Level, sight: &Sight, core: &[usize]) -> bool {
    let mines = sight.mines_beside(core).len();
    match (reason, level) {
        ("rules", Level::Easy) => sight.proof_of(core).iter().all(|&number| sight.position.numbers[number] == Some(1)),
        ("rules", _) | ("wrong-flag", Level::Easy) => mines == 1,
        ("one-number", Level::Easy) => mines <= 2,
        ("one-number", _) => mines > 1,
        ("wrong-flag", _) | (_, Level::Easy) => mines == 0,
        ("1-2-2-1", _) | (_, Level::Medium) => mines <= 2,
        (_, Level::Hard) => mines > 0,
    }
}

/// Whether a chain, or the count, makes the cell safe in a way that a person at this level can follow.
fn is_argued(pattern: Pattern, level: Level, position: &Position, cell: usize, cancel: &Cancel) -> bool {
    let Some(deduction) = easiest(position, vec![cell], cell, None, cancel) else { return false };
    let is_supposed = deduction.argument.as_ref().is_some_and(|it| matches!(it.step, Step::Overfills | Step::Starves));
    if deduction.pattern != pattern || pattern == Pattern::Chain && !is_supposed {
        return false;
    }
    let why = why_safe(position, &deduction, cancel);
    let numbers = why.marks.lit.iter().filter(|&&lit| position.numbers.get(lit).is_some_and(Option::is_some)).count();
    let fewest = usize::from(level > Level::Easy);
    why.is_learnable && (fewest..=2 + level as usize).contains(&numbers)
}

/// Whether few guesses are good enough, none is near the limit, and a rule of thumb finds each of the safest.
fn has_clear_odds(outlook: &mut Outlook, unknown: &[usize]) -> bool {
    let Some((_, lowest)) = outlook.safest(unknown, 0) else { return false };
    let within = |margin: f64| unknown.iter().filter(|&&cell| outlook.chance(cell) <= Some(lowest + margin)).count();
    let mut safest = unknown.iter().filter(|&&cell| outlook.chance(cell) <= Some(lowest + 0.001));
    let good = within(0.8 * CLEARLY_SAFER);
    lowest <= HIGHEST_GOOD_RISK
        && 3 * good <= unknown.len()
        && good == within(1.2 * CLEARLY_SAFER)
        && safest.all(|&cell| outlook.rule_of_thumb(cell).is_some())
        && matches!(outlook.best(0, None, |_| true), Some(Best::Guess { chance, .. }) if chance <= lowest + CLEARLY_SAFER)
}
