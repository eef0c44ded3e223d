//! The practice screen: the drills that are due, and each game's lessons.

pub mod lesson;
pub mod sitting;
pub mod summary;

use crate::console::{Action, Cartridge, Cue, Footer, Lesson, Prompt};
use crate::shell::route::lesson::open_lesson;
use crate::shell::route::{Flow, Page, Route};
use crate::shell::services::{Context, Tutor};
use crate::store::answers::Card;
use crate::text::counted;
use crate::ui::form::highlight;
use crate::ui::{Focus, Help, Signal};
use crate::video::widgets::{self, Mood};
use crate::video::{Canvas, Colour, Point, Rect, STAGE};

const DUE: Rect = Rect::new(8, 24, 200, 352);
const LESSONS: Rect = Rect::new(218, 52, 414, 324);
const TALLEST_ROW: i32 = 26;

const MANUAL: &str = "The coach goes through your games, and each mistake that had a clearly better move becomes a \
    drill. Any move that is good enough is accepted.\n\n\
    A drill that you miss, or take a tip for, returns tomorrow. One that you get right returns after 3 days, then 7, \
    16, 35 and more, turned or mirrored where the game allows.\n\n\
    A lesson explains one idea, and has endless drills that get harder as you get them right. Once you have tried \
    it, it returns too.\n\n\
    Drills never count in the records.";
const KEYS: &[Prompt] = &[
    Prompt::MOVE,
    Prompt::act("choose, or go on"),
    Prompt::new(Action::HINT, "tip, or the answer"),
    Prompt::new(Action::UNDO, "try a drill again"),
    Prompt::several(&[], "↓↑", "play the line"),
];

fn help() -> Help {
    Help::new("Practice", MANUAL, KEYS)
}

fn card_of(cartridge: &Cartridge, lesson: &Lesson) -> Card {
    Card { game: cartridge.manifest.name.to_owned(), reason: lesson.reason.to_owned(), source: None }
}

/// "tomorrow", or "in 3 days".
fn when(day: jiff::civil::Date, context: &Context) -> String {
    match (day - context.tutor.today(context)).get_days() {
        ..=0 => "today".to_owned(),
        1 => "tomorrow".to_owned(),
        days => format!("in {days} days"),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spot {
    Start,
    Progress,
    Game(usize),
    Lesson(usize),
}

pub struct PracticePage {
    focus: Focus<Spot>,
    /// Whose lessons are listed.
    game: usize,
}

impl PracticePage {
    pub fn new(context: &Context) -> Self {
        let is_idle = context.tutor.is_ready() && context.tutor.plan.due.is_empty() && context.tutor.unreviewed() == 0;
        let game = context.latest_game_place();
        Self { focus: Focus(if is_idle { Spot::Game(game) } else { Spot::Start }), game }
    }

    fn spots(&self, context: &Context) -> Vec<(Spot, Rect)> {
        let width = (LESSONS.width + 2) / context.cartridges.len() as i32;
        let tab = |game: usize| (Spot::Game(game), Rect::new(LESSONS.x + width * game as i32, 23, width - 2, 26));
        let count = context.cartridges[self.game].lessons().len();
        let first = Rect { height: TALLEST_ROW.min((LESSONS.height - 8) / count.max(1) as i32), ..LESSONS.inset(5) };
        let row = |lesson: usize| (Spot::Lesson(lesson), first.offset(0, first.height * lesson as i32));
        let button = |y| Rect::new(DUE.x + 14, y, DUE.width - 28, 28);
        let lessons = (0..count).map(row);
        let buttons = [(Spot::Start, button(150)), (Spot::Progress, button(336))];
        buttons.into_iter().chain((0..context.cartridges.len()).map(tab)).chain(lessons).collect()
    }

    fn draw_due(context: &Context, screen: &mut Canvas) {
        let (tutor, middle) = (&context.tutor, DUE.centre().x);
        let (due, own) = (tutor.plan.due.len(), tutor.plan.due.iter().filter(|card| card.source.is_some()).count());
        screen.headline(
            Point::new(middle, 78),
            &due.to_string(),
            5,
            if due == 0 { Colour::Steel } else { Colour::Yellow },
        );
        screen.text_centred(
            Point::new(middle, 128),
            if due == 1 { "drill is due" } else { "drills are due" },
            Colour::White,
        );
        let mut news = vec![match (due, tutor.plan.next) {
            _ if !tutor.is_ready() => "Reading the tapes...".to_owned(),
            (0, Some(day)) => format!("All done. More return {}.", when(day, context)),
            (0, None) => "Finish a game, and its mistakes become drills. Or begin with a lesson.".to_owned(),
            _ if own == due => "They come from your own games.".to_owned(),
            _ => format!("{own} from your games, {} from lessons.", due - own),
        }];
        news.extend(
            (tutor.unreviewed() > 0)
                .then(|| format!("The coach has {} to go through.", counted(tutor.unreviewed(), "game"))),
        );
        news.extend(
            (tutor.plan.gone > 0).then(|| format!("Passed over, with no tape: {}.", counted(tutor.plan.gone, "drill"))),
        );
        widgets::paragraph(screen, Rect::new(DUE.x + 12, 190, DUE.width - 24, 144), &news.join("\n"), Colour::Grey);
    }

    fn draw_lesson(&self, place: usize, area: Rect, context: &Context, screen: &mut Canvas) {
        let (cartridge, schedule) = (&context.cartridges[self.game], &context.tutor.schedule);
        let lesson = &cartridge.lessons()[place];
        let (card, is_lit) = (card_of(cartridge, lesson), self.focus.0 == Spot::Lesson(place));
        if is_lit {
            highlight(area, screen);
        }
        let line = Point::new(area.x, area.centre().y - 7);
        screen.text_right(line.offset(24, 0), &(place + 1).to_string(), cartridge.manifest.accent);
        screen.text(line.offset(36, 0), lesson.title.as_str(), if is_lit { Colour::White } else { Colour::Silver });
        if let Some(tally) = schedule.standing(&card).map(|standing| standing.tally) {
            screen.text_right(
                line.offset(area.width - 50, 0),
                &format!("{}/{}", tally.right, tally.answered),
                Colour::Grey,
            );
        }
        for star in 0..3 {
            let colour = if star < schedule.levels_done(&card) { Colour::Yellow } else { Colour::Night };
            screen.text(line.offset(area.width - 40 + 11 * star as i32, 0), "★", colour);
        }
    }
}

impl Page for PracticePage {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        if signal.action() == Some(Action::MENU) {
            return Flow::Back;
        }
        let before = self.focus.0;
        let chosen = self.focus.handle(&self.spots(context), signal, &mut context.beeper);
        // A tab opens under the keys, but not under a pointer that passes over it.
        match (before, self.focus.0, signal) {
            (Spot::Game(_), Spot::Game(game), Signal::Press(_)) => self.game = game,
            (_, Spot::Game(_), Signal::Press(_)) => self.focus.0 = Spot::Game(self.game),
            _ => {}
        }
        let (Some(chosen), cartridge) = (chosen, &context.cartridges[self.game]) else { return Flow::Stay };
        context.sound(Cue::CHOOSE);
        match chosen {
            Spot::Start if context.tutor.plan.due.is_empty() => {
                context.stay_with("No drill is due. Each lesson has endless ones.")
            }
            Spot::Start => Flow::open(Route::Sitting(None)),
            Spot::Progress => Flow::open(Route::Progress { game: self.game }),
            Spot::Game(game) => {
                (self.game, self.focus.0) = (game, Spot::Lesson(0));
                Flow::Stay
            }
            Spot::Lesson(place) => {
                cartridge.lessons().get(place).map_or(Flow::Stay, |lesson| open_lesson(cartridge, lesson, context))
            }
        }
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        widgets::status_row(screen, "Practice", Colour::Yellow, &[]);
        widgets::backdrop(screen, STAGE);
        [DUE, LESSONS].into_iter().for_each(|area| widgets::panel(screen, area));
        Self::draw_due(context, screen);
        for (spot, area) in self.spots(context) {
            let mood = self.focus.mood(spot);
            match spot {
                Spot::Start => widgets::button(screen, area, "▶ start a sitting", mood),
                Spot::Progress => widgets::button(screen, area, "your progress", mood),
                Spot::Game(game) => {
                    let manifest = context.cartridges[game].manifest;
                    let is_open = game == self.game;
                    widgets::button(
                        screen,
                        area,
                        manifest.title,
                        if is_open && mood == Mood::Plain { Mood::Hovered } else { mood },
                    );
                    if is_open {
                        screen.fill(Rect::new(area.x + 3, area.bottom(), area.width - 6, 4), manifest.accent);
                    }
                }
                Spot::Lesson(place) => self.draw_lesson(place, area, context, screen),
            }
        }
    }

    fn footer(&self, context: &Context) -> Option<Footer> {
        let message = match self.focus.0 {
            Spot::Start => format!("{} due", counted(context.tutor.plan.due.len(), "drill")),
            Spot::Progress => "Charts, and what costs you most".to_owned(),
            Spot::Game(game) => format!("The lessons of {}", context.cartridges[game].manifest.title),
            Spot::Lesson(_) => "A star for each level: easy, medium, hard".to_owned(),
        };
        Some(Footer::new(message, &[Prompt::new(Action::ACT, "choose"), Prompt::HELP, Prompt::BACK]))
    }

    fn help(&self) -> Option<Help> {
        Some(help())
    }

    fn is_at_leisure(&self) -> bool {
        true
    }

    fn show(&mut self, context: &mut Context) {
        context.need_ledger();
        Tutor::refresh(context);
    }
}
