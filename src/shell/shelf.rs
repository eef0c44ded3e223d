//! The first screen: the cartridges on their shelf.

use super::attract::Attract;
use super::help::Help;
use super::library::LibraryPage;
use super::options::OptionsPage;
use super::page::{Flow, Page, Signal};
use super::settings::SettingsPage;
use super::{ART, Context, Output, launch};
use crate::console::{Action, Button, Cue, Direction, FRAMES_PER_SECOND, Footer, Manifest, Mouse, Prompt, letter};
use crate::video::widgets::{self, Mood};
use crate::video::{Canvas, Colour, Point, Rect, STAGE, WIDTH, eased};

const ATTRACT_FRAMES: u32 = 45 * FRAMES_PER_SECOND;
const PLANK: i32 = 290;
const CARTRIDGE_WIDTH: i32 = 136;
const CARTRIDGE_HEIGHT: i32 = 160;
const BUTTONS: [Spot; 5] = [Spot::Library, Spot::Open, Spot::Settings, Spot::Help, Spot::Quit];

const MANUAL: &str = "Pick a cartridge to choose its options and play.\n\n\
    The tape is always running: every game is recorded as you play it. Leave whenever you like, and \
    continue from here.\n\n\
    The library has all your tapes and records. Watch any game again, take over at any moment, \
    or ask the coach where it was lost.\n\n\
    In a game, hold Backspace to rewind. Rewinds and tips keep a game out of the records, and a badge \
    says so. A result is never lost: going back from one starts a branch.";
pub const CONTINUE: Action = Action::new("continue", "continue", &[letter('c')]);
pub const KEYS: &[Prompt] = &[
    Prompt::MOVE,
    Prompt::act("choose"),
    Prompt::new(CONTINUE, "continue a game"),
    Prompt::new(Action::PASTE, "open a copied game"),
];

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Spot {
    Cartridge(usize),
    Continue(usize),
    Library,
    Open,
    Settings,
    Help,
    Quit,
}

pub struct Shelf {
    spot: Spot,
    /// The frames since the spot last changed, and since any input.
    since_move: u32,
    since_input: u32,
    /// A game to continue was asked for before the library had been read.
    waiting: Option<Spot>,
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
    spots.extend((0..).zip(BUTTONS).map(|(place, spot)| (spot, Rect::new(28 + 120 * place, 346, 104, 26))));
    spots
}

impl Shelf {
    pub fn new(context: &Context) -> Self {
        let last = context
            .cartridges
            .iter()
            .position(|cartridge| context.last_cartridge.is_some_and(|last| std::ptr::eq(cartridge, last)));
        Self { spot: Spot::Cartridge(last.unwrap_or(0)), since_move: 0, since_input: 0, waiting: None }
    }

    fn cartridge(&self) -> Option<usize> {
        if let Spot::Cartridge(index) | Spot::Continue(index) = self.spot { Some(index) } else { None }
    }

    fn go_to(&mut self, spot: Option<Spot>, context: &mut Context) {
        if let Some(spot) = spot.filter(|&spot| spot != self.spot) {
            (self.spot, self.since_move) = (spot, 0);
            context.sound(Cue::TICK);
        }
    }

    /// The nearest spot that way. Sideways it keeps to its row, and wraps around.
    fn neighbour(&self, direction: Direction, context: &Context) -> Option<Spot> {
        let spots = spots(context);
        let from = spots.iter().find(|(spot, _)| *spot == self.spot).unwrap_or(spots.first()?).1.centre();
        let (across, down) = direction.delta();
        let distance = |area: Rect| match area.centre() - from {
            way if across != 0 && way.y == 0 => Some((way.x * across - 1).rem_euclid(WIDTH)),
            way => (way.y * down > 0).then(|| way.y.abs() + 2 * way.x.abs()),
        };
        let reachable = spots.iter().filter_map(|&(spot, area)| Some((distance(area)?, spot)));
        reachable.min_by_key(|&(distance, _)| distance).map(|(_, spot)| spot)
    }

    fn choose(&mut self, spot: Spot, context: &mut Context) -> Flow {
        self.waiting = (matches!(spot, Spot::Continue(_)) && context.is_scanning()).then_some(spot);
        if self.waiting.is_some() {
            return Flow::Stay;
        }
        context.sound(Cue::CHOOSE);
        match spot {
            Spot::Cartridge(index) => Flow::push(OptionsPage::new(&context.cartridges[index], context)),
            Spot::Continue(index) => launch::resume_unfinished(&context.cartridges[index], context),
            Spot::Library => Flow::push(LibraryPage::default()),
            Spot::Open => {
                context.output.push(Output::PickFile);
                Flow::Stay
            }
            Spot::Settings => Flow::push(SettingsPage::new()),
            Spot::Help => self.help().map_or(Flow::Stay, Flow::push),
            Spot::Quit => Flow::Quit,
        }
    }
}

impl Page for Shelf {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        self.since_input = 0;
        match signal {
            Signal::Mouse(mouse) => {
                let spot =
                    spots(context).into_iter().rfind(|(_, area)| area.contains(mouse.point())).map(|(spot, _)| spot);
                match (mouse, spot) {
                    (Mouse::Pressed(Button::Left, _), Some(spot)) => {
                        self.spot = spot;
                        return self.choose(spot, context);
                    }
                    (Mouse::Moved(_), _) => self.go_to(spot, context),
                    _ => {}
                }
            }
            _ if signal.action() == Some(Action::ACT) => return self.choose(self.spot, context),
            _ if signal.action() == Some(CONTINUE) => {
                return self.cartridge().map_or(Flow::Stay, |index| self.choose(Spot::Continue(index), context));
            }
            Signal::Key(press) => {
                self.go_to(press.direction().and_then(|direction| self.neighbour(direction, context)), context)
            }
            Signal::Wheel(_) | Signal::FocusLost => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        if let Some(spot) = self.waiting {
            return self.choose(spot, context);
        }
        (self.since_move, self.since_input) = (self.since_move.saturating_add(1), self.since_input.saturating_add(1));
        let is_due = self.since_input > ATTRACT_FRAMES && !context.settings().reduced_motion;
        is_due.then(|| Attract::new(self.cartridge().unwrap_or(0), context)).flatten().map_or(Flow::Stay, Flow::push)
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        let tapes = context.library.as_ref().map(|library| ("tapes", library.tapes.len().to_string()));
        widgets::status_row(screen, concat!("beepcade ", env!("CARGO_PKG_VERSION")), Colour::Grey, tapes.as_slice());
        draw_room(screen);
        let mut spots = spots(context);
        spots.sort_by_key(|&(spot, _)| spot == self.spot);
        for (spot, area) in spots {
            let mood = Mood::lit_if(spot == self.spot);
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
        }
    }

    fn footer(&self, context: &Context) -> Option<Footer> {
        let unfinished = self.cartridge().and_then(|index| context.unfinished(&context.cartridges[index]));
        let message = match (self.spot, unfinished) {
            (Spot::Continue(_), Some((_, about))) => {
                format!("{}, {}", about.shown_date(), about.result(context.cartridges))
            }
            (Spot::Cartridge(index) | Spot::Continue(index), _) => {
                context.cartridges[index].manifest.tagline.to_owned()
            }
            (Spot::Library, _) => "Your tapes and records".to_owned(),
            (Spot::Open, _) => "A tape, or a game from another program".to_owned(),
            (Spot::Settings, _) => "Sound, picture and keys".to_owned(),
            (Spot::Help | Spot::Quit, _) => String::new(),
        };
        let mut prompts = vec![Prompt::new(Action::ACT, "choose"), Prompt::HELP];
        prompts.splice(1..1, unfinished.map(|_| Prompt::of(CONTINUE)));
        prompts.splice(1..1, (self.spot == Spot::Open).then_some(Prompt::of(Action::PASTE)));
        Some(Footer::new(message, &prompts))
    }

    fn help(&self) -> Option<Help> {
        Some(Help::new("beepcade", MANUAL, KEYS))
    }

    fn show(&mut self, context: &mut Context) {
        self.since_input = 0;
        context.scan_library();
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
