//! The tour's map: the path, and under it what waits at the stop that is chosen.

mod path;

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
use crate::ui::{ART, Elements, Help, Signal, Spot, medal};
use crate::video::{Canvas, Colour, Rect, fitted, text_width, wrap};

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
        self.follows_medals = false;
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

    fn lay_out_stage<'a>(&'a self, place: usize, stage: &Stage, room: Rect, list: &mut Elements<'a>) {
        let upper = room.trim(0, 0, 0, 62);
        let picture = list.window(upper.part(2, 2, 320, 184), Colour::Black, None);
        picture.spot = Some(Spot::Do(Action::ACT));
        if let Some((preview, area)) = self.preview.as_ref().zip(Some(picture.area)) {
            // Without the game's two rows, which could not be read at this size.
            list.scenery(area, move |screen| {
                screen.blit_part(preview, area.corner().offset(0, -8), Rect::new(0, 8, 320, 184))
            });
        }
        let panel = list.panel(upper.trim(328, 0, 0, 0)).trim(8, 8, 8, 8);
        list.text(
            panel.corner(),
            text!("tour-stage-of", number = place + 1, stages = self.medals.0.len()),
            Colour::Grey,
        );
        let title = fitted(&stage.title, panel.width / 2);
        list.headline(panel.corner().offset(text_width(&title), 38), &*title, 2, self.cartridge.manifest.accent);
        list.paragraph(panel.trim(0, 64, 0, 0), &stage.idea, Colour::Silver);

        let first = room.bottom_part(56).left_part((room.width - 12) / 3);
        for (offered, goal) in stage.challenge.medals() {
            let (area, is_won) = (list.panel(first.column(offered as usize, 6)), self.held(place) >= Some(offered));
            let (sprite, at) = (medal::sprite(offered), area.corner().offset(2, 2));
            list.scenery(area, move |screen| {
                screen.blit(&sprite, at);
                if !is_won {
                    screen.darken(sprite.bounds().offset(at.x, at.y));
                }
            });
            let after = list.text(area.corner().offset(46, 4), offered.words(), medal::metal(offered)[0]);
            if is_won {
                list.text(after.offset(8, 0), phrase!("tour-won"), Colour::Lime);
            }
            let (room, asked) = (area.trim(46, 20, 4, 2), goal.words(&stage.invitation.header.ruleset().contest));
            let words = match offered {
                Medal::Bronze => stage.goal.clone(),
                _ if wrap(&asked, room.width).len() <= 2 => asked,
                _ => goal.figures(),
            };
            list.paragraph(room, words, Colour::White);
        }
    }

    fn lay_out_lesson(&self, lesson: &Lesson, room: Rect, list: &mut Elements) {
        let panel = list.panel(room);
        let (book, centre) = (ART.sprite("book"), panel.left_part(190).centre());
        list.scenery(panel, move |screen| screen.blit_centred(&book.enlarged(6), centre));
        let words = panel.trim(190, 20, 24, 10);
        list.text(words.corner(), phrase!("tour-a-lesson"), Colour::Grey);
        list.text(words.corner().offset(0, 26), lesson.title, self.cartridge.manifest.accent);
        list.paragraph(words.trim(0, 52, 0, 52), lesson.text, Colour::Silver);
        list.paragraph(words.bottom_part(42), phrase!("tour-about-lesson"), Colour::Grey);
    }
}

impl Page for TourPage {
    fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        let mut row = self.cartridge.manifest.top_row();
        for metal in Medal::ALL.into_iter().rev() {
            let count = self.medals.0.iter().filter(|&&held| held == Some(metal)).count();
            row = row.saying(text!("console-named-value", name = metal.words(), value = count));
        }
        let room = list.frame(row).trim(8, path::HEIGHT + 6, 8, 6);
        self.lay_out_path(context, list);
        list.controls.focus = Some(Spot::Row(self.chosen));
        list.offer(Action::STEPS.iter().copied());
        let act = |meaning| Prompt::new(Action::ACT, meaning);
        let along = Prompt::several(&[], Phrase::Plain("←→"), phrase!("console-choose"));
        let prompts = match self.stops.get(self.chosen) {
            Some(Stop::Stage(place, _, Ok(stage))) => {
                self.lay_out_stage(*place, stage, room, list);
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
