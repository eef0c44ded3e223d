//! Hints. They follow one line of play for as long as the player does, which is why they never go round in circles.

use super::seen::Seen;
use super::spell::{Line, spell};
use super::state::{State, Step};
use super::{CONSOLE_WORK, winning_line};
use crate::console::{Budget, Cancel, Stopped};
use crate::games::klondike::rules::{Play, Table, Target};

/// The work allowed for finding a useful move where there is no win.
const PROGRESS_WORK: u64 = 300_000;

pub const DEAD_END: &str = "No useful moves left.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub play: Option<Play>,
    /// Following the hints from here wins the game.
    pub winning: bool,
    /// One line of ASCII, at most 68 characters long.
    pub text: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Outlook {
    Winning,
    Lost,
    #[default]
    Unknown,
}

/// Gives the hints for one game, and is to be kept from one to the next.
#[derive(Clone, Debug, Default)]
pub struct Guide {
    line: Line,
    outlook: Outlook,
}

impl Guide {
    /// The next play towards a win if the solver finds one, and otherwise towards the nearest progress.
    pub fn hint(&mut self, table: &Table, cancel: &Cancel) -> Hint {
        let no_play = |winning, text: &str| Hint { play: None, winning, text: text.to_owned() };
        if table.is_won() {
            return no_play(true, "The game is won.");
        }
        let planned = if self.next_play(table).is_some() { Ok(()) } else { self.plan(table, cancel) };
        match (self.next_play(table), planned) {
            (Some(play), _) => {
                Hint { play: Some(play), winning: self.outlook == Outlook::Winning, text: self.words(table, play) }
            }
            (None, Ok(())) => no_play(false, DEAD_END),
            (None, Err(_)) => no_play(false, "No useful move was found, though there may be one."),
        }
    }

    fn next_play(&self, table: &Table) -> Option<Play> {
        self.line.iter().rfind(|(before, _)| before == table).map(|&(_, play)| play)
    }

    fn plan(&mut self, table: &Table, cancel: &Cancel) -> Result<(), Stopped> {
        (self.outlook, self.line) = match winning_line(table, Budget::new(CONSOLE_WORK, cancel), cancel) {
            Ok(Some(line)) => (Outlook::Winning, line),
            Ok(None) => (Outlook::Lost, line_to_progress(table, cancel)?),
            // A search that was cut short must not be remembered as having found nothing.
            Err(Stopped::Cancelled) => return Err(Stopped::Cancelled),
            Err(Stopped::Spent) => (Outlook::Unknown, line_to_progress(table, cancel)?),
        };
        Ok(())
    }

    fn words(&self, table: &Table, play: Play) -> String {
        let outlook = match self.outlook {
            Outlook::Winning => "",
            Outlook::Lost => "No win is left. ",
            Outlook::Unknown => "No win was found. ",
        };
        match play {
            Play::Draw if table.stock().is_empty() => format!("{outlook}Turn the waste over."),
            Play::Draw => format!("{outlook}Draw from the stock."),
            Play::Move(card, Target::Foundation) => format!("{outlook}Move the {} to its foundation.", card.name()),
            Play::Move(card, Target::Column(column)) => {
                format!("{outlook}Move the {} to column {}.", card.name(), column + 1)
            }
        }
    }
}

/// Whether it is certain that no card can be turned up or gained for home. That depends on no face-down card.
pub fn is_dead_end(table: &Table, cancel: &Cancel) -> bool {
    !table.is_won() && line_to_progress(table, cancel).is_ok_and(|line| line.is_empty())
}

/// The fewest steps that turn a card up or leave more cards home than now; none if no steps can. Neither can happen
/// without end, so one such line after another comes to a stop.
fn line_to_progress(table: &Table, cancel: &Cancel) -> Result<Line, Stopped> {
    let (start, setup) = State::of(table);
    let is_progress = |state: &State| {
        state.tableau.face_down != start.tableau.face_down || state.tableau.home.len() > start.tableau.home.len()
    };
    let (mut budget, mut seen) = (Budget::new(PROGRESS_WORK, cancel), Seen::default());
    let mut queue: Vec<(State, Option<(usize, Step)>)> = vec![(start, None)];
    let mut index = 0;
    while let Some(&(state, origin)) = queue.get(index) {
        if is_progress(&state) {
            let origins = std::iter::successors(origin, |&(before, _)| queue[before].1);
            let mut steps: Vec<Step> = origins.map(|(_, step)| step).collect();
            steps.reverse();
            return spell(table, &steps).ok_or(Stopped::Spent);
        }
        let mut steps: Vec<Step> = state.steps(&setup).collect();
        steps.sort_by_key(|&step| state.cost(step, &setup));
        for step in steps {
            budget.tick()?;
            let after = state.after(step, &setup);
            if !seen.has_tag(after.key(), |progress| after.talon.follows_from(progress, &setup.row)) {
                seen.add(after.key(), after.talon.progress());
                queue.push((after, Some((index, step))));
            }
        }
        index += 1;
    }
    Ok(Vec::new())
}
