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

    /// A line that the coach would no longer accept is dropped, unless its advice would only lead back along it.
    pub fn tip(&mut self, sight: &Sight, cancel: &Cancel) -> Result<Tip, Stopped> {
        let assessment = Assessment::of(sight, cancel)?;
        let mut advised = sight.any_table();
        let leads_back = assessment.advice.line.first().is_some_and(|&play| advised.play(play).is_ok())
            && self
                .fair
                .iter()
                .take_while(|(before, _)| before != sight)
                .any(|(before, _)| *before == Sight::of(&advised));
        match self.rest_of_line(sight).first() {
            Some(&play) if leads_back || assessment.weigh(play, cancel)?.is_accepted() => {}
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::{Options, Rules};
    use crate::games::klondike::rules::Klondike;

    /// Near its end, the line takes back cards from home that the coach would send there again.
    const DEAL: &str = "jh 3d 8c qd ks 2h 7h 4s 4d 9d 6h 9c th 4h 2c 8d jd 3s 9h js ad 5s 8s 6s 3h tc kc td 5d 7s 4c kd \
        8h ts 2d qh jc 6c 5c 5h as 3c qc 2s kh 9s ah 7c 6d ac 7d qs";

    #[test]
    fn tips_in_vegas_do_not_go_round_in_circles() {
        let options = Options::of(&[("deal", DEAL), ("draw", "3"), ("scoring", "vegas")]);
        let (mut table, mut guide) = (Klondike::new(&options, 0).unwrap().table, Guide::default());
        let mut met = Vec::new();
        loop {
            let sight = Sight::of(&table);
            assert!(!met.contains(&sight), "after {} plays", met.len());
            guide.tip(&sight, &Cancel::default()).unwrap();
            let Some(&play) = guide.rest_of_line(&sight).first() else { break };
            table.play(play).unwrap();
            met.push(sight);
        }
        assert!(met.len() > 40);
    }
}
