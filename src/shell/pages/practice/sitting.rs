//! A sitting: one drill after another, each graded at once.

use std::collections::VecDeque;

use crate::console::{
    Action, Answer, Assist, Cartridge, Exercise, Footer, Game, Level, Pending, Prompt, Report, Stroke,
};
use crate::shell::play::exhibit::Exhibit;
use crate::shell::play::trial::Trial;
use crate::shell::play::{Mode, Play};
use crate::shell::route::lesson::{self, NO_POSITION};
use crate::shell::route::{Flow, Page, Route, assistance};
use crate::shell::services::{Context, Tutor};
use crate::store::answers::Card;
use crate::store::library;
use crate::store::schedule::own_cards;
use crate::tape::{Drill, Tape};
use crate::ui::{Help, Signal};
use crate::video::{Canvas, Colour, STAGE, widgets};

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
    question: &'static str,
    /// What the top row says of it.
    label: String,
    level: Level,
    trial: Trial,
    is_recorded: bool,
    solving: Option<Pending<Answer>>,
    solution: Option<(Exhibit, Box<dyn Game>)>,
}

fn begin(drill: &Drill, question: &'static str, context: &mut Context) -> Trial {
    Trial::new(Play::new(Mode::Drill { question }, drill.recorder(), context), drill.frame)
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
                self.coming = Some((card, coming));
                return Flow::Stay;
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
                        self.coming = Some((card, Coming::SettingUp(turning, Some(Box::new(drill)))));
                        return Flow::Stay;
                    }
                    Ok(drill)
                }
                Some(Err(problem)) => Err(format!("A drill is passed over. {problem}")),
                None => return self.keep_waiting(card, Coming::Loading(loading)),
            },
            Coming::SettingUp(mut asked, unturned) => match asked.poll() {
                None if !asked.is_finished() => return self.keep_waiting(card, Coming::SettingUp(asked, unturned)),
                Some(Answer::Setup(setup)) if let Some(drill) = Drill::set_up(cartridge, &setup) => Ok(drill),
                _ => unturned.map(|drill| *drill).ok_or(NO_POSITION.to_owned()),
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
        let question = lesson.map(|lesson| lesson.question).or(cartridge.coach().map(|coach| coach.question));
        let question = question.map_or("", |question| question.as_str());
        let kind = if lesson.is_some() { level.to_string() } else { "your game".to_owned() };
        let label = match self.endless {
            Some(_) => format!("drill {number}, {kind}"),
            None => format!("{number} of {}, {kind}", number + self.waiting.len()),
        };
        let trial = begin(&drill, question, context);
        self.shown = Some(Shown {
            card,
            drill,
            question,
            label,
            level,
            trial,
            is_recorded: false,
            solving: None,
            solution: None,
        });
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
        let helped = assistance::helped_by_stored(&tape, Assist::Viewer, store, cartridges);
        if helped.iter().any(|game| game.is_in_progress) {
            return Err("Its game is being played again.".to_owned());
        }
        assistance::mark(&helped, store, cartridges).map(|()| tape)
    })))
}

impl Page for Sitting {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        if self.current().map_or(signal.action() == Some(Action::MENU), |shown| shown.trial.is_leaving(signal)) {
            return self.end();
        }
        let Some(shown) = self.shown.as_mut().filter(|_| self.coming.is_none()) else { return Flow::Stay };
        let Some(verdict) = &mut shown.trial.verdict else { return shown.trial.play.handle(signal, context) };
        match signal.action() {
            Some(Action::ACT) => return self.go_on(context),
            Some(Action::UNDO) => {
                (shown.trial, shown.solving, shown.solution) =
                    (begin(&shown.drill, shown.question, context), None, None)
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
            shown.solution = Some((Exhibit::new(*solution), shown.trial.play.recorder().recall(shown.drill.frame)));
        }
        flow
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        let Some(shown) = &self.shown else {
            widgets::status_row(screen, "Practice", Colour::Yellow, &[]);
            return widgets::backdrop(screen, STAGE);
        };
        match &shown.solution {
            Some((solution, game)) => solution.draw(&**game, "The answer", context, screen),
            None => shown.trial.draw(context, screen),
        }
        widgets::badge(screen, &shown.label, shown.label.split(',').next().unwrap_or_default(), true);
    }

    fn footer(&self, context: &Context) -> Option<Footer> {
        let end = Prompt::new(Action::MENU, "end");
        let Some(shown) = self.current() else { return Some(Footer::new("Setting up...", &[end])) };
        let Some(verdict) = &shown.trial.verdict else {
            let mut footer = shown.trial.footer(context)?;
            if footer.message == shown.question && shown.trial.keeps_a_beat() {
                // So that the mouse alone can steer.
                footer.prompts.splice(
                    ..0,
                    [Action::LEFT, Action::DOWN, Action::UP, Action::RIGHT].map(|way| Prompt::new(way, "")),
                );
            }
            return Some(footer);
        };
        let exhibit = shown.solution.as_ref().map_or(&verdict.exhibit, |(solution, _)| solution);
        let mut prompts = vec![Prompt::new(Action::ACT, "next")];
        if !verdict.is_right() {
            prompts.push(Prompt::new(Action::UNDO, "try again"));
            prompts.extend(shown.solution.is_none().then_some(Prompt::new(Action::HINT, "the answer")));
        }
        prompts.extend(exhibit.prompts().chain([end]));
        let has_had_help = verdict.is_right() && shown.trial.play.recorder().is_assisted();
        Some(Footer::new(if has_had_help { "With a tip, it returns tomorrow." } else { "" }, &prompts))
    }

    fn help(&self) -> Option<Help> {
        let playing = self.current().filter(|shown| shown.trial.verdict.is_none());
        playing.map_or(Some(super::help()), |shown| shown.trial.play.help())
    }

    fn showing(&self) -> Option<(&Tape, &dyn Game)> {
        self.current()?.trial.play.showing()
    }

    fn claims(&self, stroke: Stroke) -> bool {
        self.current().is_some_and(|shown| shown.trial.claims(stroke))
    }

    fn is_busy(&self) -> bool {
        self.current().is_none_or(|shown| shown.trial.play.is_busy())
    }

    fn keeps_a_beat(&self) -> bool {
        self.current().is_some_and(|shown| shown.trial.keeps_a_beat())
    }

    fn cover(&mut self, context: &mut Context) {
        self.shown.iter_mut().for_each(|shown| shown.trial.play.cover(context));
    }
}
