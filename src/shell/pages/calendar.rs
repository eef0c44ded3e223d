//! The calendar of a game's daily challenges.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::console::{Action, Button, Cartridge, Cue, Footer, Mouse, Prompt};
use crate::shell::route::assistance::watch_stored;
use crate::shell::route::{Flow, Page, Start, launch};
use crate::shell::services::{Context, Output};
use crate::store::ledger::daily::{Dailies, Day};
use crate::text::fine_time;
use crate::ui::{Help, Signal};
use crate::video::widgets::{self, Mood};
use crate::video::{Canvas, Colour, Point, Rect, STAGE};

const MONTH: Rect = Rect::new(8, 24, 412, 352);
const TITLE: Rect = Rect::new(18, 32, 392, 26);
const FIRST_DAY: Rect = Rect::new(19, 86, 54, 45);
const STREAK: Rect = Rect::new(430, 24, 202, 164);
const DAY: Rect = Rect::new(430, 198, 202, 178);
const EARLIEST: Date = jiff::civil::date(2000, 1, 1);

const MANUAL: &str = "Each day has one challenge, the same for everyone. A tick marks a day that you won, and a dot \
    one that you played.\n\n\
    The streak is the days in a row on which you played that day's challenge, won or not. A missed day can be \
    played later. It is marked as late, and mends no streak.\n\n\
    A day's result is that of its first finished game. It can be copied as a few lines that tell nothing of the board.";
const COPY: Prompt = Prompt::new(Action::SHARE, "copy result");
const KEYS: &[Prompt] = &[
    Prompt::MOVE,
    Prompt::several(&[], "with Shift", "another month"),
    Prompt::act("play that day"),
    Prompt::WATCH,
    Prompt::COACH,
    COPY,
];

pub struct Calendar {
    cartridge: &'static Cartridge,
    chosen: Date,
    dailies: Dailies,
    /// The edition of the library that they are from.
    edition: Option<u32>,
}

impl Calendar {
    pub fn new(cartridge: &'static Cartridge, context: &Context) -> Self {
        Self { cartridge, chosen: context.today(), dailies: Dailies::default(), edition: None }
    }

    /// The chosen month's. Weeks start on Monday.
    fn days(&self) -> impl Iterator<Item = (Date, Rect)> {
        let first = self.chosen.first_of_month();
        let places = (i32::from(first.weekday().to_monday_zero_offset())..).take(first.days_in_month() as usize);
        first.series(1.day()).zip(places.map(|place| FIRST_DAY.offset(place % 7 * 56, place / 7 * 47)))
    }

    fn go_to(&mut self, date: Date, context: &mut Context) {
        self.chosen = date.max(EARLIEST).min(context.today());
        context.sound(Cue::TICK);
    }

    fn tape(&self, context: &Context) -> Option<std::path::PathBuf> {
        Some(context.ledger.as_ref()?.tapes.get(self.dailies.0.get(&self.chosen)?.tape)?.path())
    }

    fn is_unfinished(&self) -> bool {
        self.dailies.0.get(&self.chosen).is_some_and(|day| !day.about.is_finished())
    }

    fn play(&self, context: &mut Context) -> Flow {
        launch::daily(self.cartridge, self.chosen, context)
    }

    fn draw_day(&self, date: Date, area: Rect, today: Date, screen: &mut Canvas) {
        let day = self.dailies.0.get(&date);
        let (face, ink) = match day {
            _ if date > today => (Colour::Navy, Colour::Slate),
            None => (Colour::Night, Colour::Grey),
            Some(Day { is_late: true, .. }) => (Colour::Slate, Colour::White),
            Some(day) => (if day.about.outcome.won { Colour::Moss } else { Colour::Indigo }, Colour::White),
        };
        screen.rounded(area, 3, face);
        screen.text(
            area.corner().offset(5, 4),
            &date.day().to_string(),
            if date == today { Colour::Yellow } else { ink },
        );
        if let Some(day) = day {
            let sign = Point::new(area.right() - 14, area.y + if day.is_late { 12 } else { 29 });
            if day.about.outcome.won {
                screen.headline(sign, "✓", 2, Colour::Lime)
            } else {
                screen.disc(sign, 8, Colour::Sky)
            }
            screen.text(area.corner().offset(5, 26), if day.is_late { "late" } else { "" }, Colour::Sand);
        }
        if date == self.chosen {
            widgets::ring(screen, area, Colour::Yellow);
        }
    }

    fn story(&self, context: &Context) -> String {
        let Some(Day { about, is_late, exclusion, .. }) = self.dailies.0.get(&self.chosen) else {
            let words = match self.chosen == context.today() {
                _ if context.is_scanning() => "Reading the tapes...",
                true => "Not played yet.",
                false => "Missed. Play it now, and it is marked as late.",
            };
            return words.to_owned();
        };
        let mut lines = vec![about.summary(context.cartridges), format!("time {}", fine_time(about.outcome.frames))];
        lines.extend(is_late.then(|| "played late".to_owned()));
        lines.extend(exclusion.as_ref().map(|why| format!("no record: {}", why.words())));
        lines.join("\n")
    }
}

impl Page for Calendar {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        let chosen = self.chosen;
        match (signal, signal.action()) {
            (_, Some(Action::MENU)) => return Flow::Back,
            (_, Some(Action::ACT)) => return self.play(context),
            (_, Some(action @ (Action::WATCH | Action::COACH))) => {
                let Some(name) = self.tape(context).filter(|_| !self.is_unfinished()) else { return Flow::Stay };
                return watch_stored(name, Start::of(action == Action::COACH), context);
            }
            (_, Some(Action::SHARE)) => {
                let Some(lines) = self.dailies.boast(chosen, self.cartridge) else { return Flow::Stay };
                context.output.push(Output::Copy(lines));
                context.notify("The result is copied.");
            }
            (Signal::Press(press), _) => {
                match (press.leap().map(|way| way.delta()), press.direction().map(|way| way.delta())) {
                    (Some((across, down)), _) => self.go_to(chosen.saturating_add((across + down).months()), context),
                    (_, Some((across, down))) => self.go_to(chosen.saturating_add((across + 7 * down).days()), context),
                    (None, None) => {}
                }
            }
            (Signal::Wheel(notches), _) => self.go_to(chosen.saturating_add(notches.signum().months()), context),
            (Signal::Mouse(Mouse::Pressed(Button::Left, point)), _) if TITLE.contains(point) => {
                self.go_to(chosen.saturating_add(if point.x < TITLE.centre().x { -1 } else { 1 }.months()), context);
            }
            (Signal::Mouse(Mouse::Pressed(Button::Left, point)), _) => {
                let clicked = self.days().find(|(_, area)| area.contains(point));
                match clicked.filter(|&(date, _)| date <= context.today()) {
                    Some((date, _)) if date == chosen => return self.play(context),
                    Some((date, _)) => self.go_to(date, context),
                    None => {}
                }
            }
            _ => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        if let Some(ledger) = context.ledger.as_ref().filter(|_| self.edition != Some(context.ledger_edition)) {
            (self.dailies, self.edition) =
                (Dailies::of(ledger, self.cartridge.manifest.name), Some(context.ledger_edition));
        }
        Flow::Stay
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        let (manifest, today, middle) = (self.cartridge.manifest, context.today(), STREAK.centre().x);
        widgets::status_row(screen, manifest.title, manifest.accent, &[("", "daily challenge".to_owned())]);
        widgets::backdrop(screen, STAGE);
        [MONTH, STREAK, DAY].into_iter().for_each(|area| widgets::panel(screen, area));
        widgets::chooser(screen, TITLE, &self.chosen.strftime("%B %Y").to_string(), Mood::Plain);
        for (place, name) in (0..).zip(["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]) {
            screen.text_centred(Point::new(FIRST_DAY.centre().x + 56 * place, FIRST_DAY.y - 12), name, Colour::Grey);
        }
        self.days().for_each(|(date, area)| self.draw_day(date, area, today, screen));
        let streak = self.dailies.streak(today);
        screen.headline(
            Point::new(middle, 72),
            &streak.to_string(),
            5,
            if streak == 0 { Colour::Steel } else { Colour::Yellow },
        );
        screen.text_centred(
            Point::new(middle, 120),
            if streak == 1 { "day in a row" } else { "days in a row" },
            Colour::White,
        );
        screen.text_centred(
            Point::new(middle, 148),
            &format!("best streak {}", self.dailies.best_streak()),
            Colour::Grey,
        );
        screen.text_centred(Point::new(middle, 166), &format!("days played {}", self.dailies.0.len()), Colour::Grey);
        screen.text(DAY.corner().offset(12, 10), &self.chosen.strftime("%A %-d %b").to_string(), Colour::Yellow);
        widgets::paragraph(
            screen,
            Rect { y: DAY.y + 36, height: 128, ..DAY.inset(12) },
            &self.story(context),
            Colour::Silver,
        );
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        let play = |meaning| Prompt::new(Action::ACT, meaning);
        Some(match self.dailies.0.get(&self.chosen) {
            None => Footer::new("", &[play("play"), Prompt::HELP, Prompt::BACK]),
            Some(_) if self.is_unfinished() => Footer::new("", &[play("continue"), COPY, Prompt::HELP, Prompt::BACK]),
            Some(_) => {
                Footer::new("", &[COPY, Prompt::COACH, Prompt::WATCH, play("play again"), Prompt::HELP, Prompt::BACK])
            }
        })
    }

    fn help(&self) -> Option<Help> {
        Some(Help::new("Daily challenge", MANUAL, KEYS))
    }

    fn is_at_leisure(&self) -> bool {
        true
    }

    fn show(&mut self, context: &mut Context) {
        context.scan_library();
    }
}
