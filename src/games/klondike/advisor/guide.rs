//! Play after play, for the autopilot and for tips. It keeps to one line for as long as the player does, which is why
//! it never goes round in circles.

use super::coach::{Assessment, Tip};
use super::fair::{Sight, advise};
use super::spell::Line;
use super::{CONSOLE_WORK, winning_line};
use crate::console::{Budget, Cancel, Stopped};
use crate::games::klondike::rules::{Play, Table};

/// To be kept from one play of a game to the next.
#[derive(Clone, Debug, Default)]
pub struct Guide {
    /// The all-seeing solver's.
    winning: Line,
    fair: Vec<(Sight, Play)>,
}

impl Guide {
    /// The next play of a win, if the all-seeing solver finds one.
    pub fn winning_play(&mut self, table: &Table, cancel: &Cancel) -> Option<Play> {
        let next = |line: &Line| line.iter().rfind(|(before, _)| before == table).map(|&(_, play)| play);
        next(&self.winning).or_else(|| {
            self.winning = winning_line(table, Budget::new(CONSOLE_WORK, cancel), cancel).ok()??;
            next(&self.winning)
        })
    }

    /// The fair advisor's next play, unless it sees none that is of use.
    pub fn fair_play(&mut self, sight: &Sight, cancel: &Cancel) -> Option<Play> {
        if self.rest_of_line(sight).is_empty() {
            self.keep(sight, &advise(sight, cancel).ok()?.line);
        }
        self.rest_of_line(sight).first().copied()
    }

    /// A line that the coach would no longer accept is dropped.
    pub fn tip(&mut self, sight: &Sight, cancel: &Cancel) -> Result<Tip, Stopped> {
        let assessment = Assessment::of(sight, cancel)?;
        match self.rest_of_line(sight).first() {
            Some(&play) if assessment.weigh(play, cancel)?.is_accepted() => {}
            _ => self.keep(sight, &assessment.advice.line),
        }
        Ok(assessment.tip(&self.rest_of_line(sight), cancel))
    }

    fn rest_of_line(&self, sight: &Sight) -> Vec<Play> {
        let place = self.fair.iter().rposition(|(before, _)| before == sight).unwrap_or(self.fair.len());
        self.fair[place..].iter().map(|&(_, play)| play).collect()
    }

    fn keep(&mut self, sight: &Sight, line: &[Play]) {
        let with_sight = |table: &mut Table, &play: &Play| {
            let before = Sight::of(table);
            table.play(play).ok().map(|()| (before, play))
        };
        self.fair = line.iter().scan(sight.any_table(), with_sight).collect();
    }
}
