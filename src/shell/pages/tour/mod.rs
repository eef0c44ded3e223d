//! The tour's map: the path, and under it what waits at the stop that is chosen.

mod path;
mod stop;

use crate::console::{Action, Cartridge, Cue, Footer, Lesson, Prompt};
use crate::shell::Context;
use crate::shell::play::exhibit;
use crate::shell::route::assistance::watch_other;
use crate::shell::route::lesson::open_lesson;
use crate::shell::route::{self, Flow, Page, Start, launch};
use crate::store::answers::Card;
use crate::store::ledger::medals::Medals;
use crate::tape::Medal;
use crate::text::Phrase;
use crate::tour::{self, Stage, StageFile};
use crate::ui::{Elements, Help, Signal, Spot};
use crate::video::{Canvas, Colour};

const MANUAL: Phrase = phrase!("tour-manual");
const SHOW: Prompt = Prompt::new(Action::WATCH, phrase!("tour-show-me"));
const KEYS: &[Prompt] = &[
    Prompt::several(&[], Phrase::Plain("←→"), phrase!("tour-along-the-path")),
    Prompt::act(phrase!("tour-play")),
    SHOW,
];

enum Stop {
    /// With its place among the stages, and the stage or else what is wrong with it.
    Stage(usize, &'static StageFile<'static>, Result<Box<Stage>, String>),
    Lesson(&'static Lesson),
}

pub struct TourPage {
    cartridge: &'static Cartridge,
    stops: Vec<Stop>,
    chosen: usize,
    /// The first stop that is in view.
    first: usize,
    /// Until the player moves, the choice follows the medals as the library is read.
    follows_medals: bool,
    medals: Medals,
    can_continue: bool,
    edition: u32,
    preview: Option<Canvas>,
}

impl TourPage {
    pub fn new(cartridge: &'static Cartridge, opens_at: route::Stop, context: &Context) -> Self {
        let (mut stops, mut chosen) = (Vec::new(), 0);
        for (place, file) in tour::files_of(cartridge.manifest.name).enumerate() {
            let stage = file.stage(context.cartridges).map(Box::new);
            stops.extend(stage.iter().flat_map(|stage| &stage.lessons).map(|&lesson| Stop::Lesson(lesson)));
            match &opens_at {
                route::Stop::At(id) if id == file.id() => chosen = stops.len(),
                route::Stop::After(id) if id == file.id() => chosen = stops.len() + 1,
                _ => {}
            }
            stops.push(Stop::Stage(place, file, stage));
        }
        let follows_medals = opens_at == route::Stop::Next;
        Self {
            cartridge,
            stops,
            chosen,
            first: 0,
            follows_medals,
            medals: Medals::default(),
            can_continue: false,
            edition: 0,
            preview: None,
        }
    }

    fn refresh(&mut self, context: &Context) {
        (self.medals, self.edition) =
            (Medals::of(context.ledger.as_ref(), self.cartridge.manifest.name), context.ledger_edition);
        let next = self.medals.next().filter(|_| self.follows_medals);
        let is_next = |stop: &Stop| matches!(stop, Stop::Stage(place, ..) if Some(*place) == next);
        self.choose(self.stops.iter().position(is_next).unwrap_or(self.chosen), context);
    }

    fn choose(&mut self, stop: usize, context: &Context) {
        self.chosen = stop.min(self.stops.len().saturating_sub(1));
        self.first = path::first_in_view(self.first, self.chosen, self.stops.len(), context.viewport);
        (self.preview, self.can_continue) = (None, false);
        if let Some(Stop::Stage(_, file, Ok(stage))) = self.stops.get(self.chosen) {
            self.preview = Some(exhibit::preview(stage.glimpse(), context));
            let unfinished = context.ledger.as_ref().and_then(|ledger| ledger.unfinished_stage(file.folder, file.id()));
            self.can_continue = unfinished.is_some();
        }
    }

    fn go_by(&mut self, stops: isize, context: &mut Context) {
        (self.follows_medals, context.scrolled) = (false, 0);
        self.choose(self.chosen.saturating_add_signed(stops), context);
        context.sound(Cue::TICK);
    }

    fn enter(&self, context: &mut Context) -> Flow {
        match self.stops.get(self.chosen) {
            Some(Stop::Stage(_, file, Ok(stage))) => launch::stage(file.id(), stage, context),
            Some(Stop::Lesson(lesson)) => open_lesson(self.cartridge, lesson, context),
            _ => Flow::Stay,
        }
    }

    fn show_proof(&self, context: &mut Context) -> Flow {
        let Some(Stop::Stage(_, file, Ok(stage))) = self.stops.get(self.chosen) else { return Flow::Stay };
        match file.proof(stage, context.cartridges) {
            Ok(proof) => watch_other(proof, Start::Playing, context),
            Err(problem) => context.stay_with(problem),
        }
    }

    fn held(&self, stage: usize) -> Option<Medal> {
        *self.medals.0.get(stage)?
    }

    fn is_learnt(&self, lesson: &Lesson, context: &Context) -> bool {
        let card = Card::of_lesson(self.cartridge, lesson);
        context.tutor.schedule.standing(&card).is_some_and(|standing| standing.tally.right > 0)
    }
}

impl Page for TourPage {
    fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        let mut row = self.cartridge.manifest.top_row();
        for metal in Medal::ALL.into_iter().rev() {
            let count = self.medals.0.iter().filter(|&&held| held == Some(metal)).count();
            row = row.saying(text!("console-named-value", name = metal.words(), value = count));
        }
        let margin = list.viewport.pick(8, 4);
        let room = list.frame(row).trim(margin, path::HEIGHT + 6, margin, 6);
        self.lay_out_path(context, list);
        list.controls.focus = Some(Spot::Row(self.chosen));
        list.offer(Action::STEPS.iter().copied());
        let act = |meaning| Prompt::new(Action::ACT, meaning);
        let along = Prompt::several(&[], Phrase::Plain("←→"), phrase!("console-choose"));
        let prompts = match self.stops.get(self.chosen) {
            Some(Stop::Stage(place, _, Ok(stage))) => {
                list.scrolling(room, |room, list| self.lay_out_stage(*place, stage, room, list));
                vec![
                    act(if self.can_continue { phrase!("calendar-continue") } else { phrase!("tour-play") }),
                    along,
                    SHOW,
                ]
            }
            Some(Stop::Stage(.., Err(problem))) => {
                let panel = list.panel(room).inset(24);
                list.text(panel.corner(), phrase!("tour-damaged"), Colour::Pink);
                list.paragraph(panel.trim(0, 32, 0, 0), problem, Colour::Silver);
                vec![along]
            }
            Some(Stop::Lesson(lesson)) => {
                self.lay_out_lesson(lesson, room, list);
                vec![act(phrase!("tour-learn")), along]
            }
            None => Vec::new(),
        };
        list.footer = Footer::of_page("", &prompts);
    }

    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        match signal {
            Signal::Choose(Spot::Row(stop)) if stop != self.chosen => {
                self.go_by(stop as isize - self.chosen as isize, context)
            }
            Signal::Do(Action::ACT) | Signal::Choose(_) => return self.enter(context),
            Signal::Do(Action::WATCH) => return self.show_proof(context),
            Signal::Adjust(_, by) => self.go_by(by as isize * path::LEAP, context),
            Signal::Wheel(notches) => self.go_by(notches as isize, context),
            Signal::Leap(way, _) => self.go_by((way.delta().0 + way.delta().1) as isize * path::LEAP, context),
            _ if let Some(way) = signal.step() => self.go_by((way.delta().0 + way.delta().1) as isize, context),
            _ => return Flow::back_on(signal),
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        if self.edition != context.ledger_edition {
            self.refresh(context);
        }
        Flow::Stay
    }

    fn help(&self) -> Option<Help> {
        Some(Help::new(phrase!("tour-title"), MANUAL, KEYS))
    }

    fn show(&mut self, context: &mut Context) {
        context.need_ledger();
        self.refresh(context);
    }
}
