//! A sitting: one drill after another, each graded at once.

use std::collections::VecDeque;

use crate::console::{
    Action, Answer, Assist, Cartridge, Exercise, Footer, Game, Lesson, Level, Pending, Prompt, Report,
};
use crate::shell::play::exhibit::Exhibit;
use crate::shell::play::trial::Trial;
use crate::shell::play::{Mode, Play, exhibit};
use crate::shell::route::lesson::{self, NO_POSITION};
use crate::shell::route::{Flow, Page, Route};
use crate::shell::services::{Context, Tutor};
use crate::store::answers::Card;
use crate::store::ledger::help;
use crate::store::library;
use crate::store::schedule::own_cards;
use crate::tape::{Drill, Tape};
use crate::text::{Phrase, Text};
use crate::ui::{Elements, Help, Signal};
use crate::video::{Colour, TopRow};

/// A few minutes' worth.
const DRILLS_A_SITTING: usize = 8;

pub struct Sitting {
    waiting: VecDeque<Card>,
    /// The lesson that gives more drills for as long as they are wanted.
    endless: Option<Card>,
    /// The first try at each drill so far.
    results: Vec<(Card, bool)>,
    coming: Option<(Card, Coming)>,
    /// It stays on the screen until the next has come.
    shown: Option<Shown>,
}

enum Coming {
    Loading(Pending<Result<Tape, String>>),
    /// With the drill as it was played, which stands in if the game has no other way to show it.
    SettingUp(Pending<Answer>, Option<Box<Drill>>),
}

struct Shown {
    card: Card,
    drill: Drill,
    /// `None` for a drill from one of the player's games.
    lesson: Option<&'static Lesson>,
    /// What the top row says of it, and the same in short.
    label: [Text; 2],
    level: Level,
    trial: Trial,
    is_recorded: bool,
    solving: Option<Pending<Answer>>,
    solution: Option<(Exhibit, Box<dyn Game>)>,
}

fn question(drill: &Drill, lesson: Option<&Lesson>) -> Phrase {
    let usual = drill.ruleset().coach.as_ref().map(|coach| coach.question);
    lesson.map(|lesson| lesson.question).or(usual).unwrap_or(Phrase::NONE)
}

fn begin(drill: &Drill, lesson: Option<&'static Lesson>, context: &mut Context) -> Trial {
    let play = Play::new(Mode::Drill(question(drill, lesson)), drill.recorder(), context);
    Trial::new(play.teaching(lesson), drill.frame)
}

impl Sitting {
    fn new(waiting: VecDeque<Card>, endless: Option<Card>) -> Self {
        Self { waiting, endless, results: Vec::new(), coming: None, shown: None }
    }

    pub fn of_due(context: &Context) -> Self {
        Self::new(context.tutor.plan.due.iter().take(DRILLS_A_SITTING).cloned().collect(), None)
    }

    /// A lesson's drills. The latest of the player's own mistakes of that kind come first, unless they are resting.
    pub fn endless(lesson: Card, context: &Context) -> Self {
        let (tutor, today) = (&context.tutor, context.tutor.today(context));
        let own = context.ledger.iter().flat_map(|ledger| own_cards(ledger, &tutor.reviews));
        let alike = own.filter(|own| own.game == lesson.game && own.reason == lesson.reason);
        let due = alike.filter(|own| tutor.schedule.standing(own).is_none_or(|standing| standing.due <= today));
        Self::new(due.take(3).collect(), Some(lesson))
    }

    fn end(&mut self) -> Flow {
        let results = std::mem::take(&mut self.results);
        if results.is_empty() { Flow::Back } else { Flow::instead(Flow::open(Route::Summary(results))) }
    }

    /// Sends for the next drill that can be had, or ends the sitting.
    fn go_on(&mut self, context: &mut Context) -> Flow {
        while let Some(card) = self.waiting.pop_front().or_else(|| self.endless.clone()) {
            if let Some(coming) = send_for(&card, context) {
                return self.keep_waiting(card, coming);
            }
            self.endless.take_if(|endless| *endless == card);
        }
        self.end()
    }

    fn receive(&mut self, card: Card, coming: Coming, context: &mut Context) -> Flow {
        let Some(cartridge) = Cartridge::find(context.cartridges, &card.game) else { return self.go_on(context) };
        let drill = match coming {
            Coming::Loading(mut loading) => match loading.poll() {
                Some(Ok(tape)) => {
                    let drill = Drill::cut(&tape, card.source.as_ref().map_or(0, |&(_, frame)| frame));
                    let returns = context.tutor.schedule.standing(&card).map_or(0, |standing| standing.tally.answered);
                    if returns > 0 {
                        let turning = context.ask(drill.query(|script| Exercise::Turn(script, returns)));
                        return self.keep_waiting(card, Coming::SettingUp(turning, Some(Box::new(drill))));
                    }
                    Ok(drill)
                }
                Some(Err(problem)) => Err(text!("practice-passed-over", problem)),
                None => return self.keep_waiting(card, Coming::Loading(loading)),
            },
            Coming::SettingUp(mut asked, unturned) => match asked.poll() {
                None if !asked.is_finished() => return self.keep_waiting(card, Coming::SettingUp(asked, unturned)),
                Some(Answer::Setup(setup)) if let Some(drill) = Drill::set_up(cartridge, &setup) => Ok(drill),
                _ => unturned.map(|drill| *drill).ok_or(NO_POSITION.into()),
            },
        };
        match drill {
            Ok(drill) => self.show_drill(cartridge, card, drill, context),
            Err(problem) => {
                context.notify(problem);
                self.endless.take_if(|endless| *endless == card);
                return self.go_on(context);
            }
        }
        Flow::Stay
    }

    fn keep_waiting(&mut self, card: Card, coming: Coming) -> Flow {
        self.coming = Some((card, coming));
        Flow::Stay
    }

    fn show_drill(&mut self, cartridge: &Cartridge, card: Card, drill: Drill, context: &mut Context) {
        let (level, number) = (context.tutor.schedule.level(&card), self.results.len() + 1);
        let lesson = cartridge.lesson(&card.reason).filter(|_| card.source.is_none());

        let kind = if lesson.is_some() { level.words().into() } else { text!("practice-your-game") };
        let count = match self.endless {
            Some(_) => text!("practice-drill-number", number),
            None => Text::one_of(number, number + self.waiting.len()),
        };
        let (label, trial) = ([Text::list([count.clone(), kind]), count], begin(&drill, lesson, context));
        let (is_recorded, solving, solution) = (false, None, None);
        self.shown = Some(Shown { card, drill, lesson, label, level, trial, is_recorded, solving, solution });
    }

    /// The drill that takes input.
    fn current(&self) -> Option<&Shown> {
        self.shown.as_ref().filter(|_| self.coming.is_none())
    }
}

fn send_for(card: &Card, context: &mut Context) -> Option<Coming> {
    let cartridges = context.cartridges;
    let Some((id, _)) = &card.source else {
        let (level, seed) = (context.tutor.schedule.level(card), context.fresh_id());
        let inventing = lesson::invent(Cartridge::find(cartridges, &card.game)?, &card.reason, level, seed, context)?;
        return Some(Coming::SettingUp(inventing, None));
    };
    let ledger = context.ledger.as_ref()?;
    let name = ledger.tapes[ledger.find(id)?].path();
    Some(Coming::Loading(context.with_store(move |store, _| {
        let tape = library::load(store, &name, cartridges)?;
        let helped = help::helped_by_stored(&tape, Assist::Viewer, store, cartridges);
        if helped.iter().any(|game| game.is_in_progress) {
            return Err(text!("practice-game-is-replayed").into());
        }
        help::mark(&helped, store, cartridges).map(|()| tape)
    })))
}

impl Page for Sitting {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        if self.current().map_or(signal == Signal::BACK, |shown| shown.trial.is_leaving(signal)) {
            return self.end();
        }
        let Some(shown) = self.shown.as_mut().filter(|_| self.coming.is_none()) else { return Flow::Stay };
        let Some(verdict) = &mut shown.trial.verdict else { return shown.trial.play.handle(signal, context) };
        match signal.action() {
            Some(Action::ACT) => return self.go_on(context),
            Some(Action::UNDO) => {
                (shown.trial, shown.solving, shown.solution) = (begin(&shown.drill, shown.lesson, context), None, None)
            }
            Some(Action::HINT) if shown.solution.is_none() => {
                shown.solving = Some(context.ask(shown.drill.solving(&shown.card.reason)))
            }
            Some(action @ (Action::UP | Action::DOWN)) => {
                shown.solution.as_mut().map_or(&mut verdict.exhibit, |(solution, _)| solution).step(action);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        if let Some((card, coming)) = self.coming.take() {
            return self.receive(card, coming, context);
        }
        let Some(shown) = &mut self.shown else { return self.go_on(context) };
        let flow = shown.trial.tick(context);
        if let Some(verdict) = shown.trial.verdict.as_ref().filter(|_| !shown.is_recorded) {
            let is_right = verdict.is_right() && !shown.trial.play.recorder().is_assisted();
            Tutor::answer(shown.card.clone(), is_right, shown.level, context);
            self.results.push((shown.card.clone(), is_right));
            shown.is_recorded = true;
        }
        if let Some(Answer::Report(Report::Found(solution))) = shown.solving.as_mut().and_then(Pending::poll) {
            let asked = exhibit::as_preferred(shown.trial.play.recorder().recall(shown.drill.frame), context);
            shown.solution = Some((Exhibit::new(*solution), asked));
        }
        flow
    }

    fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        match &self.shown {
            Some(Shown { solution: Some((solution, game)), .. }) => {
                solution.lay_out(&**game, phrase!("practice-answer"), context, list)
            }
            Some(shown) => shown.trial.lay_out(context, list),
            None => _ = list.frame(TopRow::new(super::TITLE, Colour::Yellow)),
        }
        if let Some((Shown { label: [label, short], .. }, row)) = self.shown.as_ref().zip(list.top_row.as_mut()) {
            row.badge(label.clone(), short.clone(), true);
        }
        let end = Prompt::new(Action::MENU, phrase!("practice-end"));
        match self.current().map(|shown| (shown, &shown.trial.verdict)) {
            None => {
                list.cover();
                list.footer = Footer::new(phrase!("practice-setting-up"), &[end]);
            }
            // So that the mouse alone can steer.
            Some((shown, None))
                if list.footer.message == question(&shown.drill, shown.lesson).into() && self.keeps_a_beat() =>
            {
                let ways = [Action::LEFT, Action::DOWN, Action::UP, Action::RIGHT];
                list.footer.prompts.splice(..0, ways.map(|way| Prompt::new(way, Phrase::NONE)));
            }
            Some((_, None)) => {}
            Some((shown, Some(verdict))) => {
                let exhibit = shown.solution.as_ref().map_or(&verdict.exhibit, |(solution, _)| solution);
                let answer = shown.solution.is_none().then_some(Action::HINT);
                let mut prompts = vec![Prompt::new(Action::ACT, phrase!("console-next-value"))];
                if !verdict.is_right() {
                    prompts.push(Prompt::new(Action::UNDO, phrase!("practice-try-again")));
                    prompts.extend(answer.map(|key| Prompt::new(key, phrase!("practice-answer-label"))));
                }
                prompts.extend(exhibit.prompts().chain([end]));
                let has_had_help = verdict.is_right() && shown.trial.play.recorder().is_assisted();
                let message = if has_had_help { phrase!("practice-right-with-tip") } else { Phrase::NONE };
                list.offer([Action::UNDO].into_iter().chain(answer));
                list.footer = Footer::new(message, &prompts);
            }
        }
        list.bar(Action::PASTE, Mode::Drill(Phrase::NONE).refusal());
    }

    fn inner(&self) -> Option<&dyn Page> {
        Some(&self.current()?.trial.play)
    }

    fn help(&self) -> Option<Help> {
        let playing = self.current().filter(|shown| shown.trial.verdict.is_none());
        playing.map_or(Some(super::help()), |shown| shown.trial.play.help())
    }

    fn is_busy(&self) -> bool {
        self.inner().is_none_or(Page::is_busy)
    }

    fn cover(&mut self, context: &mut Context) {
        if let Some(shown) = &mut self.shown {
            shown.trial.play.cover(context);
        }
    }
}
