//! When each drill returns, worked out from the history of answers.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;

use super::Ledger;
use super::answers::{Answered, Card};
use super::reviews::{Reviews, worth_reviewing};
use crate::console::{Arrange, Finding, Level};
use crate::tape::{Instant, Millis};

/// In days: after a wrong answer, and then after each right one that was due.
const INTERVALS: [i32; 7] = [1, 3, 7, 16, 35, 80, 180];
/// So that a library of years does not all fall due at once.
const NEW_A_DAY: usize = 12;
/// A lesson's next level takes so many more right answers than wrong ones.
const POINTS_PER_LEVEL: u32 = 3;
/// The day turns only after a break of this length, not at midnight under someone who is still answering.
const BREAK: Millis = 4 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub right: u32,
    pub answered: u32,
}

impl Tally {
    pub fn add(&mut self, other: Self) {
        *self = Self { right: self.right + other.right, answered: self.answered + other.answered };
    }

    pub fn of(is_right: bool) -> Self {
        Self { right: is_right.into(), answered: 1 }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Standing {
    first_met: Date,
    pub due: Date,
    /// Its place among the intervals.
    step: usize,
    points: u32,
    pub tally: Tally,
}

#[derive(Default)]
pub struct Schedule {
    cards: BTreeMap<Card, Standing>,
    /// When the latest answer was given, and the day that it belongs to.
    latest: Option<(Instant, Date)>,
    /// The answers that were passed over, since they are dated later than tomorrow.
    pub from_the_future: usize,
}

/// What there is to do today.
#[derive(Default)]
pub struct Plan {
    /// The longest overdue first, and then the new ones.
    pub due: Vec<Card>,
    /// The next day on which any returns.
    pub next: Option<Date>,
    /// Those that are passed over, since their tape has left the library.
    pub gone: usize,
}

impl Schedule {
    /// A day ahead may be another time zone. More is a clock that was wrong, then or now.
    pub fn new(answers: &[Answered], today: Date) -> Self {
        let mut schedule = Self::default();
        for answered in answers {
            if answered.when.date() <= today.saturating_add(1.day()) {
                schedule.add(answered);
            } else {
                schedule.from_the_future += 1;
            }
        }
        schedule
    }

    /// The day of practice that it is at this instant.
    pub fn day_at(&self, now: Instant) -> Date {
        match self.latest {
            Some((then, day)) if (now.millis() - then.millis()).abs() < BREAK => {
                day.max(now.date().saturating_sub(1.day()))
            }
            _ => now.date(),
        }
    }

    pub fn add(&mut self, Answered { when, card, is_right, .. }: &Answered) {
        let day = self.day_at(*when);
        self.latest = Some((*when, day));
        let new = Standing { first_met: day, due: day, step: 0, points: 0, tally: Tally::default() };
        let standing = self.cards.entry(card.clone()).or_insert(new);
        standing.tally.add(Tally::of(*is_right));
        standing.points =
            standing.points.saturating_add_signed(if *is_right { 1 } else { -1 }).min(3 * POINTS_PER_LEVEL);
        // To know it before it is due shows nothing new.
        if !is_right || day >= standing.due {
            standing.step = if *is_right { (standing.step + 1).min(INTERVALS.len() - 1) } else { 0 };
            standing.due = day.saturating_add(INTERVALS[standing.step].days());
        }
    }

    pub fn standing(&self, card: &Card) -> Option<&Standing> {
        self.cards.get(card)
    }

    /// How many of a lesson's three levels are done.
    pub fn levels_done(&self, card: &Card) -> u32 {
        self.standing(card).map_or(0, |standing| standing.points / POINTS_PER_LEVEL)
    }

    pub fn level(&self, card: &Card) -> Level {
        [Level::Easy, Level::Medium, Level::Hard][self.levels_done(card).min(2) as usize]
    }

    /// Of the drills of a game, by their reasons.
    pub fn tallies(&self, game: &str) -> BTreeMap<&str, Tally> {
        let mut tallies = BTreeMap::<_, Tally>::new();
        let cards = self.cards.iter().filter(|(card, _)| card.game == game);
        for (card, standing) in cards {
            tallies.entry(card.reason.as_str()).or_default().add(standing.tally);
        }
        tallies
    }

    /// `is_taught` says whether this console has a lesson's card.
    pub fn plan(&self, ledger: &Ledger, reviews: &Reviews, today: Date, is_taught: impl Fn(&Card) -> bool) -> Plan {
        let (mut plan, mut returning, mut room) = (Plan::default(), Vec::new(), NEW_A_DAY);
        for (card, standing) in &self.cards {
            room = room.saturating_sub(usize::from(card.source.is_some() && standing.first_met >= today));
            let can_be_set = card.source.as_ref().map_or_else(
                || Some(is_taught(card)),
                |(id, frame)| {
                    let review = reviews.of(ledger.about(ledger.find(id)?)?);
                    Some(review.is_some_and(|review| {
                        review.mistakes.iter().any(|known| known.is_drill && known.frame == *frame)
                    }))
                },
            );
            match can_be_set {
                Some(true) if standing.due <= today => returning.push((standing.due, card)),
                Some(true) => plan.next = plan.next.into_iter().chain([standing.due]).min(),
                Some(false) => {}
                None => plan.gone += 1,
            }
        }
        returning.arrange_by(Ord::cmp);
        let new = own_cards(ledger, reviews).filter(|card| !self.cards.contains_key(card));
        plan.due = returning.into_iter().map(|(_, card)| card.clone()).chain(new.take(room)).collect();
        plan
    }
}

/// The drills of the latest games first, and of each game those that mattered most.
pub fn own_cards<'a>(ledger: &'a Ledger, reviews: &'a Reviews) -> impl Iterator<Item = Card> + 'a {
    worth_reviewing(ledger).flat_map(|(_, about)| {
        let mistakes = reviews.of(about).into_iter().flat_map(|review| &review.mistakes);
        mistakes.filter(|mistake| mistake.is_drill).take(Finding::KEY_MOMENTS).map(|mistake| Card {
            game: about.game.clone(),
            reason: mistake.reason.to_string(),
            source: Some((about.id.clone(), mistake.frame)),
        })
    })
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    fn schedule(answers: &[(&str, &str)]) -> (Schedule, Card) {
        let line =
            |(day, result): &(&str, &str)| format!("{day} 12:00 {result} mines 1-1 lesson easy").parse().unwrap();
        let answers: Vec<Answered> = answers.iter().map(line).collect();
        (Schedule::new(&answers, date(2026, 6, 30)), answers[0].card.clone())
    }

    fn due(answers: &[(&str, &str)]) -> Date {
        let (schedule, card) = schedule(answers);
        schedule.standing(&card).unwrap().due
    }

    #[test]
    fn intervals_grow_only_with_right_answers_that_were_due() {
        assert_eq!(due(&[("2026-06-01", "wrong")]), date(2026, 6, 2));
        assert_eq!(due(&[("2026-06-01", "right"), ("2026-06-02", "right")]), date(2026, 6, 4));
        assert_eq!(
            due(&[("2026-06-01", "right"), ("2026-06-04", "right"), ("2026-06-12", "right")]),
            date(2026, 6, 28)
        );
        assert_eq!(due(&[("2026-06-01", "right"), ("2026-06-04", "right"), ("2026-06-05", "wrong")]), date(2026, 6, 6));
    }

    #[test]
    fn the_day_turns_after_a_break_and_not_at_midnight() {
        let wrong_at = |time: &str| format!("{time}+02:00 wrong mines 1-1 lesson easy").parse::<Answered>().unwrap();
        let answers = [wrong_at("2026-06-01 23:58"), wrong_at("2026-06-02 00:03")];
        let schedule = Schedule::new(&answers, date(2026, 6, 2));
        assert_eq!(schedule.standing(&answers[0].card).unwrap().due, date(2026, 6, 2));
        let days =
            ["2026-06-02 00:10+02:00", "2026-06-02 08:00+02:00"].map(|now| schedule.day_at(now.parse().unwrap()));
        assert_eq!(days, [date(2026, 6, 1), date(2026, 6, 2)]);
    }

    #[test]
    fn an_answer_from_the_future_is_counted_and_passed_over() {
        let answers = [("2026-06-01", "wrong"), ("2031-01-01", "right")];
        assert_eq!((due(&answers), schedule(&answers).0.from_the_future), (date(2026, 6, 2), 1));
    }

    #[test]
    fn a_lesson_gets_harder_with_right_answers_and_easier_with_wrong_ones() {
        let level = |right, wrong| {
            let answers = [vec![("2026-06-01", "right"); right], vec![("2026-06-01", "wrong"); wrong]].concat();
            let (schedule, card) = schedule(&answers);
            schedule.level(&card)
        };
        assert_eq!(
            [level(2, 0), level(3, 0), level(20, 0), level(20, 4)],
            [Level::Easy, Level::Medium, Level::Hard, Level::Medium]
        );
    }
}
