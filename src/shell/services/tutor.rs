//! Keeps up what practice and progress stand on: the history of answers, the coach's reviews of the library's games,
//! and the plan for today.

use std::path::PathBuf;

use jiff::civil::Date;

use super::{Context, News};
use crate::console::{Answer, Cartridge, Commentary, Level, Pending};
use crate::store::answers::{self, Answered, Card, History};
use crate::store::reviews::{Key, Review, Reviews, worth_reviewing};
use crate::store::schedule::{Plan, Schedule};
use crate::store::{PRACTICE, cause, library};
use crate::tape::Tape;

/// The browser stores a file whole at each change, so reviews are cached in batches.
const REVIEWS_PER_SAVE: usize = 20;

#[derive(Default)]
pub struct Tutor {
    pub reviews: Reviews,
    pub schedule: Schedule,
    pub plan: Plan,
    /// It changes with any of these three.
    pub edition: u32,
    reading: Option<Pending<Read>>,
    has_read: bool,
    /// The library's edition that the backlog is of, and the day that the plan is for.
    planned: Option<(u32, Date)>,
    is_plan_stale: bool,
    /// The tapes to review, the next one last.
    backlog: Vec<(Key, PathBuf)>,
    job: Option<(Key, Job)>,
    uncached: Vec<(Key, Review)>,
    /// This console's answers, and the file that they go to.
    own: Vec<Answered>,
    journal: Option<PathBuf>,
}

struct Read {
    reviews: Option<Reviews>,
    schedule: Schedule,
    problems: Vec<String>,
    /// How many of this console's answers the schedule has.
    own: usize,
}

enum Job {
    Loading(Pending<Option<Tape>>),
    Reviewing { tape: Box<Tape>, reports: Pending<Answer>, commentary: Box<Commentary> },
}

impl Tutor {
    pub fn is_ready(&self) -> bool {
        self.planned.is_some()
    }

    pub fn unreviewed(&self) -> usize {
        self.backlog.len()
    }

    /// The day of practice, which may be behind the calendar's.
    pub fn today(&self, context: &Context) -> Date {
        self.schedule.day_at(context.now())
    }

    /// Reads the history anew, since another console may have added to it.
    pub fn refresh(context: &mut Context) {
        let (own, has_read, today) = (context.tutor.own.clone(), context.tutor.has_read, context.today());
        context.tutor.reading = Some(context.with_store(move |store, _| {
            let (count, history) = (own.len(), History::load(store, own));
            let (reviews, schedule) =
                ((!has_read).then(|| Reviews::load(store)), Schedule::new(&history.answers, today));
            Read { reviews, schedule, problems: history.problems, own: count }
        }));
    }

    pub fn answer(card: Card, is_right: bool, level: Level, context: &mut Context) {
        if context.tutor.journal.is_none() {
            let id = format!("{:08x}", context.fresh_id() as u32);
            context.tutor.journal = Some(context.new_name(PRACTICE, &id, "txt"));
        }
        let when = context.now();
        let (tutor, level) = (&mut context.tutor, if card.source.is_some() { Level::default() } else { level });
        let answered = Answered { when, card, is_right, level };
        tutor.schedule.add(&answered);
        tutor.own.push(answered);
        tutor.is_plan_stale = true;
        context.tutor.save_answers(context);
    }

    /// Writes all of this console's answers, so it also makes up for a save that has failed.
    pub fn save_answers(&self, context: &Context) {
        let Some((name, own)) = self.journal.clone().map(|name| (name, self.own.clone())) else { return };
        context.tell(move |store| {
            let problem =
                |error| text!("console-cannot-save-answers", file = store.locate(&name), cause = cause(&error));
            Some(News::Answers(answers::save(&name, &own, store).err().map(problem)))
        });
    }

    /// Called once a frame. A review is given up as soon as the console is not at leisure.
    pub fn work(is_at_leisure: bool, context: &mut Context) {
        let mut tutor = std::mem::take(&mut context.tutor);
        if let Some(read) = tutor.reading.as_mut().and_then(Pending::poll) {
            tutor.take_in(read, context);
        }
        if is_at_leisure && tutor.has_read {
            tutor.review(context);
            tutor.replan(context);
        } else {
            tutor.job = None;
        }
        if tutor.uncached.len() >= if tutor.job.is_some() { REVIEWS_PER_SAVE } else { 1 } {
            let reviews = std::mem::take(&mut tutor.uncached);
            context.tell(move |store| {
                Reviews::save(&reviews, store);
                None
            });
        }
        context.tutor = tutor;
    }

    fn take_in(&mut self, Read { reviews, schedule, problems, own }: Read, context: &mut Context) {
        for problem in problems {
            context.warn_once(problem);
        }
        if let answers @ 1.. = schedule.from_the_future {
            context.warn_once(text!("console-answers-from-future", answers));
        }
        if let Some(reviews) = reviews {
            self.reviews = reviews;
        }
        (self.schedule, self.reading, self.has_read, self.is_plan_stale) = (schedule, None, true, true);
        for answered in &self.own[own..] {
            self.schedule.add(answered);
        }
    }

    fn replan(&mut self, context: &Context) {
        let Some(ledger) = &context.ledger else { return };
        let now = (context.ledger_edition, self.today(context));
        if self.planned.replace(now) != Some(now) {
            let unreviewed = worth_reviewing(ledger).filter(|(_, about)| self.reviews.of(about).is_none());
            self.backlog = unreviewed.map(|(tape, about)| (about.review_key, ledger.tapes[tape].path())).collect();
            self.backlog.reverse();
            self.job.take_if(|(key, _)| self.backlog.last().is_none_or(|(next, _)| next != key));
            self.is_plan_stale = true;
        }
        if std::mem::take(&mut self.is_plan_stale) {
            let is_taught = |card: &Card| {
                Cartridge::find(context.cartridges, &card.game).and_then(|found| found.lesson(&card.reason)).is_some()
            };
            self.plan = self.schedule.plan(ledger, &self.reviews, now.1, is_taught);
            self.edition += 1;
        }
    }

    fn review(&mut self, context: &Context) {
        match &mut self.job {
            None => {}
            Some((key, Job::Loading(loading))) => match loading.poll() {
                Some(Some(tape)) => {
                    let (reports, tape) = (context.ask(tape.review()), Box::new(tape));
                    self.job = Some((*key, Job::Reviewing { tape, reports, commentary: Box::default() }));
                }
                // The library names a tape that cannot be read.
                Some(None) => (self.job, _) = (None, self.backlog.pop()),
                None => {}
            },
            Some((key, Job::Reviewing { tape, reports, commentary })) => {
                while let Some(answer) = reports.poll() {
                    if let Answer::Report(report) = answer {
                        commentary.take(report);
                    }
                }
                if reports.is_finished() {
                    let review = Review::new(tape, std::mem::take(commentary));
                    // One that broke off is tried again at the next start.
                    self.uncached.extend(review.accuracy.map(|_| (*key, review.clone())));
                    self.reviews.insert(*key, review);
                    (self.job, self.is_plan_stale, _) = (None, true, self.backlog.pop());
                }
            }
        }
        if let Some((key, name)) = self.backlog.last().filter(|_| self.job.is_none() && !context.is_scanning()).cloned()
        {
            let cartridges = context.cartridges;
            let loading = context.with_store(move |store, _| library::load(store, &name, cartridges).ok());
            self.job = Some((key, Job::Loading(loading)));
        }
    }
}
