//! The first screen: the cartridges on their shelf.

use crate::console::{Action, Arrange, Cue, FRAMES_PER_SECOND, Footer, Manifest, Prompt};
use crate::shell::actions::library::CONTINUE;
use crate::shell::route::launch::Launch;
use crate::shell::route::{Flow, Page, Route, launch};
use crate::shell::services::{Context, Output, Tutor};
use crate::text::counted;
use crate::ui::{ART, Focus, Help, Signal};
use crate::video::widgets::{self, Mood};
use crate::video::{Canvas, Colour, Point, Rect, STAGE, WIDTH, eased, text_width};

const ATTRACT_FRAMES: u32 = 45 * FRAMES_PER_SECOND;
const PLANK: i32 = 290;
const CARTRIDGE_WIDTH: i32 = 136;
const CARTRIDGE_HEIGHT: i32 = 160;
const BUTTONS: [Spot; 7] =
    [Spot::Library, Spot::Practice, Spot::Progress, Spot::Open, Spot::Settings, Spot::Help, Spot::Quit];

const MANUAL: &str = "Pick a cartridge to choose its options and play.\n\n\
    The tape is always running: every game is recorded as you play it. Leave whenever you like, and \
    continue from here.\n\n\
    The library has all your tapes and records. Watch any game again, take over at any moment, \
    or ask the coach why it was lost. Practice turns those mistakes into drills.\n\n\
    In a game, hold Backspace to rewind. Rewinds and tips keep a game out of the records, and a badge \
    says so. A result is never lost: going back from one starts a branch.";
const KEYS: &[Prompt] = &[
    Prompt::MOVE,
    Prompt::act("choose"),
    Prompt::new(Action::NEW_GAME, "play at once"),
    Prompt::new(CONTINUE, "continue a game"),
    Prompt::new(Action::PASTE, "open a copied game"),
];

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Spot {
    Cartridge(usize),
    Continue(usize),
    Library,
    Practice,
    Progress,
    Open,
    Settings,
    Help,
    Quit,
}

pub struct Shelf {
    focus: Focus<Spot>,
    /// The frames since the spot last changed, and since any input.
    since_move: u32,
    since_input: u32,
    /// A game to continue was asked for before the library had been read.
    waiting: Option<Spot>,
    /// Nothing has been played or pointed at yet, so the library's latest game is chosen once that is known.
    is_untouched: bool,
}

/// Every spot that can be chosen now, with its place.
fn spots(context: &Context) -> Vec<(Spot, Rect)> {
    let count = context.cartridges.len() as i32;
    // More than four overlap like a hand of cards.
    let pitch = ((WIDTH - 24 - CARTRIDGE_WIDTH) / (count - 1).max(1)).min(152);
    let mut spots = Vec::new();
    for (index, cartridge) in context.cartridges.iter().enumerate() {
        let x = (WIDTH - CARTRIDGE_WIDTH - pitch * (count - 1)) / 2 + pitch * index as i32;
        let area = Rect::new(x, PLANK - CARTRIDGE_HEIGHT + 4, CARTRIDGE_WIDTH, CARTRIDGE_HEIGHT);
        spots.push((Spot::Cartridge(index), area));
        spots.extend(
            context.unfinished(cartridge).map(|_| (Spot::Continue(index), Rect::new(x + 16, PLANK + 12, 104, 24))),
        );
    }
    spots.extend((0..).zip(BUTTONS).map(|(place, spot)| (spot, Rect::new(14 + 88 * place, 346, 84, 26))));
    spots
}

impl Shelf {
    pub fn new(context: &Context) -> Self {
        Self {
            focus: Focus(Spot::Cartridge(context.last_cartridge_place())),
            since_move: 0,
            since_input: 0,
            waiting: None,
            is_untouched: context.last_cartridge.is_none(),
        }
    }

    fn cartridge(&self) -> Option<usize> {
        if let Spot::Cartridge(index) | Spot::Continue(index) = self.focus.0 { Some(index) } else { None }
    }

    fn choose(&mut self, spot: Spot, context: &mut Context) -> Flow {
        self.waiting = (matches!(spot, Spot::Continue(_)) && context.is_scanning()).then_some(spot);
        if self.waiting.is_some() {
            return Flow::Stay;
        }
        context.sound(Cue::CHOOSE);
        match spot {
            Spot::Cartridge(index) => Flow::open(Route::Options(&context.cartridges[index], None)),
            Spot::Continue(index) => launch::resume_unfinished(&context.cartridges[index], context),
            Spot::Library => Flow::open(Route::Library),
            Spot::Practice => Flow::open(Route::Practice),
            Spot::Progress => Flow::open(Route::Progress { game: context.latest_game_place() }),
            Spot::Open => {
                context.output.push(Output::PickFile);
                Flow::Stay
            }
            Spot::Settings => Flow::open(Route::Settings),
            Spot::Help => Flow::Do(Action::HELP),
            Spot::Quit => Flow::Quit,
        }
    }
}

impl Page for Shelf {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        self.since_input = 0;
        if let Some(index) = self.cartridge().filter(|_| signal.action() == Some(Action::NEW_GAME)) {
            let cartridge = &context.cartridges[index];
            self.is_untouched = false;
            return Launch::new(cartridge, context.usual_options(cartridge), None).go(context);
        }
        let before = self.focus.0;
        let continued = self.cartridge().filter(|_| signal.action() == Some(CONTINUE)).map(Spot::Continue);
        let chosen = continued.or(self.focus.handle(&spots(context), signal, &mut context.beeper));
        self.is_untouched &= chosen.is_none() && self.focus.0 == before;
        if self.focus.0 != before {
            self.since_move = 0;
        }
        chosen.map_or(Flow::Stay, |spot| self.choose(spot, context))
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        if let Some(spot) = self.waiting {
            return self.choose(spot, context);
        }
        if context.ledger.is_some() && std::mem::take(&mut self.is_untouched) {
            self.focus.0 = Spot::Cartridge(context.latest_game_place());
        }
        (self.since_move, self.since_input) = (self.since_move.saturating_add(1), self.since_input.saturating_add(1));
        let is_due = self.since_input > ATTRACT_FRAMES && !context.settings().reduced_motion;
        if is_due && context.cartridges.iter().any(|cartridge| cartridge.usual_ruleset().autopilot.is_some()) {
            return Flow::open(Route::Demonstration { game: self.cartridge().unwrap_or(0) });
        }
        Flow::Stay
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        let tapes = context.ledger.as_ref().map(|ledger| ("tapes", ledger.tapes.len().to_string()));
        widgets::status_row(screen, concat!("beepcade ", env!("CARGO_PKG_VERSION")), Colour::Grey, tapes.as_slice());
        draw_room(screen);
        let (mut spots, due) = (spots(context), context.tutor.plan.due.len());
        spots.arrange_by_key(|&(spot, _)| spot == self.focus.0);
        for (spot, area) in spots {
            let mood = self.focus.mood(spot);
            match spot {
                Spot::Cartridge(index) => {
                    let raised = if context.settings().reduced_motion { 256 } else { eased(self.since_move, 8) };
                    let lift = if mood == Mood::Lit { 12 * raised / 256 } else { 0 };
                    screen.darken(Rect::new(area.x + 4, area.bottom() - 3, area.width, 5));
                    draw_cartridge(context.cartridges[index].manifest, area.offset(0, -lift), mood, screen);
                }
                Spot::Continue(_) => widgets::button(screen, area, "▶ continue", mood),
                _ => widgets::button(screen, area, spot.into(), mood),
            }
            if spot == Spot::Practice && due > 0 {
                let (count, corner) = (due.min(999).to_string(), Point::new(area.right() - 14, area.y - 3));
                let bubble = Rect::around(corner, text_width(&count) + 10, 17);
                screen.rounded(bubble.inset(-1), 9, Colour::Black);
                screen.rounded(bubble, 8, Colour::Red);
                screen.text_centred(corner.offset(0, 1), &count, Colour::White);
            }
        }
    }

    fn footer(&self, context: &Context) -> Option<Footer> {
        let unfinished = self.cartridge().and_then(|index| context.unfinished(&context.cartridges[index]));
        let message = match (self.focus.0, unfinished) {
            (Spot::Continue(_), Some((_, about))) => {
                format!("{}, {}", about.shown_date(), about.result(context.cartridges))
            }
            (Spot::Cartridge(index) | Spot::Continue(index), _) => {
                context.cartridges[index].manifest.tagline.to_owned()
            }
            (Spot::Library, _) => "Your tapes and records".to_owned(),
            (Spot::Practice, _) => match context.tutor.plan.due.len() {
                0 => "Lessons, and drills from your own mistakes".to_owned(),
                due => format!("{} due", counted(due, "drill")),
            },
            (Spot::Progress, _) => "Charts of your games, and what costs you most".to_owned(),
            (Spot::Open, _) => "A tape, or a game from another program".to_owned(),
            (Spot::Settings, _) => "Sound, picture and keys".to_owned(),
            (Spot::Help | Spot::Quit, _) => String::new(),
        };
        let mut prompts = vec![Prompt::new(Action::ACT, "choose"), Prompt::HELP];
        prompts.splice(1..1, self.cartridge().map(|_| Prompt::new(Action::NEW_GAME, "play")));
        prompts.splice(1..1, unfinished.map(|_| Prompt::of(CONTINUE)));
        prompts.splice(1..1, (self.focus.0 == Spot::Open).then_some(Prompt::of(Action::PASTE)));
        Some(Footer::new(message, &prompts))
    }

    fn help(&self) -> Option<Help> {
        Some(Help::new("beepcade", MANUAL, KEYS))
    }

    fn show(&mut self, context: &mut Context) {
        self.since_input = 0;
        context.scan_library();
        Tutor::refresh(context);
    }

    fn is_at_leisure(&self) -> bool {
        true
    }
}

fn draw_room(screen: &mut Canvas) {
    let wall = Rect { height: PLANK - STAGE.y, ..STAGE };
    widgets::backdrop(screen, STAGE);
    // The wall glows towards the shelf, in dithered bands.
    for (height, colour) in [(150, Colour::Navy), (70, Colour::Plum)] {
        screen.dither(Rect { y: wall.bottom() - height - 14, height: 14, ..wall }, colour);
        screen.fill(Rect { y: wall.bottom() - height, height, ..wall }, colour);
    }
    screen.blit_centred(ART.sprite("logo"), Point::new(WIDTH / 2, 58));
    screen.text_centred(Point::new(WIDTH / 2, 103), "the tape is always running", Colour::Grey);
    for (y, height, colour) in
        [(-6, 14, Colour::Wood), (8, 1, Colour::Sand), (9, 13, Colour::Brown), (22, 3, Colour::Black)]
    {
        screen.fill(Rect::new(0, PLANK + y, WIDTH, height), colour);
    }
    for grain in 0..24 {
        let (x, y) = (grain * 149 % WIDTH, PLANK - 4 + grain * 7 % 24);
        screen.fill(Rect::new(x, y, 18 + grain * 11 % 40, 1), if y < PLANK + 9 { Colour::Brown } else { Colour::Wood });
    }
}

fn draw_cartridge(manifest: &Manifest, area: Rect, mood: Mood, screen: &mut Canvas) {
    let shell = if mood == Mood::Lit { Colour::Silver } else { Colour::Grey };
    if mood == Mood::Lit {
        screen.rounded(area.inset(-3), 9, Colour::Yellow);
    }
    screen.rounded(area.inset(-1), 7, Colour::Black);
    screen.rounded(area, 6, shell.darker());
    screen.rounded(Rect { width: area.width - 3, height: area.height - 3, ..area }, 6, shell);
    screen.fill(Rect::new(area.x + 6, area.y + 1, area.width - 15, 1), Colour::White);
    for rib in 0..3 {
        screen.fill(Rect::new(area.x + 10, area.y + 6 + 4 * rib, area.width - 23, 2), shell.darker());
    }
    let sticker = Rect::new(area.x + 7, area.y + 22, 120, 114);
    screen.fill(sticker.inset(-1), Colour::Black);
    screen.blit(manifest.art.sprite("label"), sticker.corner());
    screen.fill(Rect { y: sticker.y + 88, height: 2, ..sticker }, manifest.accent);
    let ink = if mood == Mood::Lit { Colour::White } else { manifest.accent };
    screen.text_centred(Point::new(sticker.centre().x, sticker.y + 103), manifest.title, ink);
    let connector = Rect::new(area.x + 20, area.bottom() - 16, area.width - 43, 16);
    screen.fill(connector, Colour::Black);
    screen.fill(Rect { y: connector.y + 3, height: 13, ..connector.inset(3) }, Colour::Forest);
    for x in (connector.x + 5..connector.right() - 6).step_by(6) {
        screen.fill(Rect::new(x, connector.y + 7, 4, 9), Colour::Ochre);
        screen.fill(Rect::new(x, connector.y + 7, 1, 9), Colour::Yellow);
    }
}
