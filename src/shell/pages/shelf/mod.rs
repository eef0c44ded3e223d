//! The first screen: the cartridges on their shelf.

mod room;

use jiff::civil::Date;

use crate::console::{Action, FRAMES_PER_SECOND, Footer, Prompt};
use crate::shell::actions::library::CONTINUE;
use crate::shell::route::launch::Launch;
use crate::shell::route::{Flow, Page, Route, launch};
use crate::shell::services::{Context, Output, Tutor};
use crate::store::ledger::daily::Dailies;
use crate::store::ledger::medals::Medals;
use crate::text::{Phrase, Text};
use crate::ui::{Elements, Help, Signal, Spot};
use crate::video::{Colour, TopRow};

const ATTRACT_FRAMES: u32 = 45 * FRAMES_PER_SECOND;
const LIBRARY: Action = Action::button("library", phrase!("shelf-library"));
const PRACTICE: Action = Action::button("practice", phrase!("shelf-practice"));
const PROGRESS: Action = Action::button("progress", phrase!("shelf-progress"));
const OPEN: Action = Action::button("open", phrase!("shelf-open"));
const SETTINGS: Action = Action::button("settings", phrase!("shelf-settings"));
const BUTTONS: [Action; 7] = [LIBRARY, PRACTICE, PROGRESS, OPEN, SETTINGS, Action::HELP, Action::QUIT];
const MANUAL: Phrase = phrase!("shelf-manual");
const KEYS: &[Prompt] = &[
    Prompt::MOVE,
    Prompt::act(phrase!("console-choose")),
    Prompt::new(Action::NEW_GAME, phrase!("shelf-play-at-once")),
    Prompt::new(CONTINUE, phrase!("shelf-continue-game")),
    Prompt::new(Action::PASTE, phrase!("shelf-open-copied-game")),
];

/// Its tabs are the cartridges, and its rows their buttons to continue.
#[derive(Default)]
pub struct Shelf {
    /// The frames since the focus last moved, and since any input.
    since_move: u32,
    since_input: u32,
    /// A game to continue was asked for before the library had been read.
    is_continuing: bool,
    /// For each cartridge, how far its tour has come.
    medals: Vec<Medals>,
    dailies_played: usize,
    /// The edition of the library and the day that these two are from.
    counted: Option<(u32, Date)>,
}

impl Shelf {
    fn count(&mut self, context: &Context) {
        let (ledger, now) = (context.ledger.as_ref(), (context.ledger_edition, context.today()));
        if self.counted.replace(now) == Some(now) {
            return;
        }
        let games = context.cartridges.iter().map(|cartridge| cartridge.manifest.name);
        let has_played = |game: &&str| ledger.is_some_and(|ledger| Dailies::of(ledger, game).0.contains_key(&now.1));
        self.dailies_played = games.clone().filter(has_played).count();
        self.medals = games.map(|game| Medals::of(ledger, game)).collect();
    }
}

/// It starts on the cartridge that was played last, in this run or else by the library.
fn focus(context: &Context) -> Spot {
    let first =
        if context.last_cartridge.is_some() { context.last_cartridge_place() } else { context.latest_game_place() };
    context.focus.unwrap_or(Spot::Tab(first))
}

fn chosen_cartridge(context: &Context) -> Option<usize> {
    if let Spot::Tab(index) | Spot::Row(index) = focus(context) { Some(index) } else { None }
}

fn footer(context: &Context) -> Footer {
    let (cartridge, due) =
        (chosen_cartridge(context).map(|index| &context.cartridges[index]), context.tutor.plan.due.len());
    let unfinished = cartridge.and_then(|cartridge| context.unfinished(cartridge));
    let message = match (focus(context), unfinished) {
        (Spot::Row(_), Some((_, about))) => Text::list([about.shown_date().into(), about.result(context.cartridges)]),
        _ if let Some(cartridge) = cartridge => cartridge.manifest.tagline.into(),
        (Spot::Do(LIBRARY), _) => text!("shelf-about-library"),
        (Spot::Do(PRACTICE), _) if due == 0 => text!("shelf-about-practice"),
        (Spot::Do(PRACTICE), _) => text!("shelf-drills-due", due),
        (Spot::Do(PROGRESS), _) => text!("shelf-about-progress"),
        (Spot::Do(OPEN), _) => text!("shelf-about-opening"),
        (Spot::Do(SETTINGS), _) => text!("shelf-about-settings"),
        _ => Text::default(),
    };
    let mut prompts = vec![Prompt::CHOOSE];
    prompts.extend((focus(context) == Spot::Do(OPEN)).then_some(Prompt::of(Action::PASTE)));
    prompts.extend(unfinished.map(|_| Prompt::of(CONTINUE)));
    prompts.extend(cartridge.map(|_| Prompt::new(Action::NEW_GAME, phrase!("shelf-play"))));
    // Its own button is scrolled out of view.
    prompts.extend(context.viewport.pick(None, Some(Prompt::of(OPEN).for_finger())));
    prompts.push(Prompt::HELP);
    Footer::new(message, &prompts)
}

impl Page for Shelf {
    fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        let row = TopRow::new(concat!("beepcade ", env!("CARGO_PKG_VERSION")), Colour::Grey);
        let dailies = Text::one_of(self.dailies_played, context.cartridges.len());
        let stage = list.frame(row.with(phrase!("shelf-dailies-reading"), dailies));
        list.focus_from(focus(context));
        match list.viewport.is_upright() {
            true => list.scrolling(stage, |room, list| self.lay_out_planks(room, context, list)),
            false => self.lay_out_one_plank(stage, context, list),
        }
        list.footer = footer(context);

        // The library may not have been read yet.
        if context.is_scanning() {
            list.offer([CONTINUE]);
        } else if !list.footer.prompts.contains(&Prompt::of(CONTINUE)) && chosen_cartridge(context).is_some() {
            list.bar(CONTINUE, launch::NOTHING_UNFINISHED);
        }
    }

    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        self.since_input = 0;
        let cartridge = chosen_cartridge(context).map(|index| &context.cartridges[index]);
        match (signal, cartridge) {
            (Signal::Visit(_) | Signal::Hover(_), _) => self.since_move = 0,
            (Signal::Choose(Spot::Tab(_)), Some(cartridge)) => return Flow::open(Route::Lobby(cartridge)),
            (Signal::Choose(Spot::Row(_)), Some(cartridge)) => return launch::resume_unfinished(cartridge, context),
            (Signal::Do(CONTINUE), _) if context.ledger.is_none() => self.is_continuing = true,
            (Signal::Do(CONTINUE), Some(cartridge)) => return launch::resume_unfinished(cartridge, context),
            (Signal::Do(Action::NEW_GAME), Some(cartridge)) => {
                return Launch::new(cartridge, context.usual_options(cartridge), None).go(context);
            }
            (Signal::Do(LIBRARY), _) => return Flow::open(Route::Library),
            (Signal::Do(PRACTICE), _) => return Flow::open(Route::Practice),
            (Signal::Do(PROGRESS), _) => return Flow::open(Route::Progress(context.latest_game_place())),
            (Signal::Do(SETTINGS), _) => return Flow::open(Route::Settings),
            (Signal::Do(OPEN), _) => context.output.push(Output::PickFile),
            _ => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        self.count(context);
        if context.ledger.is_some() && std::mem::take(&mut self.is_continuing) {
            return self.handle(Signal::Do(CONTINUE), context);
        }
        (self.since_move, self.since_input) = (self.since_move.saturating_add(1), self.since_input.saturating_add(1));
        let is_due = self.since_input > ATTRACT_FRAMES && !context.settings().reduced_motion;
        if is_due && context.cartridges.iter().any(|cartridge| cartridge.usual_ruleset().autopilot.is_some()) {
            return Flow::open(Route::Demonstration(chosen_cartridge(context).unwrap_or(0)));
        }
        Flow::Stay
    }

    fn help(&self) -> Option<Help> {
        Some(Help::new(Phrase::Plain("beepcade"), MANUAL, KEYS))
    }

    fn show(&mut self, context: &mut Context) {
        self.since_input = 0;
        self.count(context);
        context.scan_library();
        Tutor::refresh(context);
    }

    fn is_at_leisure(&self) -> bool {
        true
    }
}
