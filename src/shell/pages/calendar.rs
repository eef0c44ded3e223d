//! The calendar of a game's daily challenges.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::console::{Action, Cartridge, Cue, Footer, Prompt};
use crate::shell::route::assistance::watch_listed;
use crate::shell::route::{Flow, Page, Start, launch};
use crate::shell::services::Context;
use crate::store::ledger::daily::{Dailies, Day};
use crate::store::{Challenged, Exclusion};
use crate::text::{Phrase, Text, dates, fine_time};
use crate::ui::{Elements, Help, Look, Role, Signal, Spot};
use crate::video::widgets::{self, Mood};
use crate::video::{Colour, FINGER, Point, Rect};

const MONTH: Spot = Spot::Tab(0);
const EARLIEST: Date = jiff::civil::date(2000, 1, 1);
const MANUAL: Phrase = phrase!("calendar-manual");
const COPY: Prompt = Prompt::new(Action::SHARE_MENU, phrase!("calendar-copy-result"));
const KEYS: &[Prompt] = &[
    Prompt::MOVE,
    Prompt::leap(phrase!("calendar-another-month")),
    Prompt::act(phrase!("calendar-play-that-day")),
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

    fn go_by(&mut self, span: jiff::Span, context: &mut Context) {
        self.chosen = self.chosen.saturating_add(span).max(EARLIEST).min(context.today());
        context.sound(Cue::TICK);
    }

    /// Weeks start on Monday.
    fn lay_out_month(&self, panel: Rect, today: Date, list: &mut Elements) {
        let (first, viewport) = (self.chosen.first_of_month(), list.viewport);
        let title = viewport.pick(panel.trim(10, 8, 10, 0).top_part(26), panel.inset(6).top_part(FINGER));
        let cell = viewport.pick(
            panel.part(11, 62, (panel.width - 20) / 7 - 2, (panel.height - 70) / 6 - 2),
            panel.part(6, 68, FINGER + 1, FINGER),
        );
        list.add(Role::Text, title, dates::month_and_year(first), Look::Chooser(Mood::Plain));
        list.arrow(title.left_part(title.width / 2), MONTH, -1);
        list.arrow(title.right_part(title.width / 2), MONTH, 1);
        for weekday in 0..7 {
            let above = Point::new(cell.column(weekday, 2).centre().x, cell.y - 12);
            list.text_centred(above, dates::short_weekday(weekday), Colour::Grey);
        }
        let places = (first.weekday().to_monday_zero_offset() as usize..).take(first.days_in_month() as usize);
        for (date, place) in first.series(1.day()).zip(places) {
            self.lay_out_day(date, cell.column(place % 7, 2).row(place / 7, 2), today, list);
        }
    }

    fn lay_out_day(&self, date: Date, area: Rect, today: Date, list: &mut Elements) {
        let day = self.dailies.0.get(&date);
        let (face, ink) = match day {
            _ if date > today => (Colour::Navy, Colour::Slate),
            None => (Colour::Night, Colour::Grey),
            Some(Day { is_late: true, .. }) => (Colour::Slate, Colour::White),
            Some(day) => (if day.is_met() { Colour::Moss } else { Colour::Indigo }, Colour::White),
        };
        let item = list.drawn(Role::Item, area, move |screen| screen.rounded(area, 3, face));
        item.name = Some(dates::weekday_and_day(date));
        item.spot = (date <= today).then_some(Spot::Row(date.day() as usize));
        list.text(area.corner().offset(5, 4), date.day(), if date == today { Colour::Yellow } else { ink });
        if let Some(day) = day {
            let nudge = list.viewport.pick(0, 4);
            let (sign, is_won) = (
                Point::new(area.right() - 14 + nudge, area.y + if day.is_late { 12 } else { 29 - nudge }),
                day.is_met(),
            );
            list.scenery(area, move |screen| match is_won {
                true => screen.headline(sign, "✓", 2, Colour::Lime),
                false => screen.disc(sign, 8, Colour::Sky),
            });
            let remark = if day.is_late { phrase!("calendar-late") } else { Phrase::NONE };
            list.text(area.corner().offset(5, 26 - nudge), remark, Colour::Sand);
        }
        if date == self.chosen {
            list.scenery(area, move |screen| widgets::ring(screen, area, Colour::Yellow));
        }
    }

    fn lay_out_streak(&self, top: Point, today: Date, list: &mut Elements) {
        let streak = self.dailies.streak(today);
        list.headline(top.offset(0, 36), streak, 4, if streak == 0 { Colour::Steel } else { Colour::Yellow });
        list.text_centred(top.offset(0, 74), text!("calendar-in-a-row", streak), Colour::White);
        let best = text!("calendar-best-streak", days = self.dailies.best_streak());
        list.text_centred(top.offset(0, 98), best, Colour::Grey);
        list.text_centred(top.offset(0, 115), text!("calendar-days-played", days = self.dailies.0.len()), Colour::Grey);
    }

    fn lay_out_chosen(&self, panel: Rect, context: &Context, list: &mut Elements) {
        let (room, goal_height) =
            (list.viewport.pick(panel.trim(12, 10, 12, 8), panel.trim(10, 5, 6, 2)), list.viewport.pick(48, 32));
        list.text(room.corner(), dates::weekday_and_day(self.chosen), Colour::Yellow);
        let (goal, rest) =
            (self.cartridge.daily_goal_words(self.chosen), room.trim(0, list.viewport.pick(22, 16), 0, 0));
        list.paragraph(rest.top_part(goal_height), text!("calendar-goal", words = goal), Colour::White);
        list.paragraph(rest.trim(0, goal_height + list.viewport.pick(4, 0), 0, 0), self.story(context), Colour::Silver);
    }

    fn story(&self, context: &Context) -> Text {
        let Some(Day { about, is_late, exclusion, .. }) = self.dailies.0.get(&self.chosen) else {
            return match self.chosen == context.today() {
                _ if context.is_scanning() => text!("console-reading-tapes"),
                true => text!("calendar-not-played-yet"),
                false => text!("calendar-missed"),
            };
        };
        let time = text!("calendar-time", time = fine_time(about.outcome.frames));
        let remarks = [is_late.then(|| text!("calendar-played-late")), exclusion.as_ref().map(Exclusion::no_record)];
        let verdict = about.challenge.as_ref().and_then(Challenged::words).map(Text::from).unwrap_or_default();
        Text::lines([verdict, about.summary(context.cartridges), time].into_iter().chain(remarks.into_iter().flatten()))
    }
}

impl Page for Calendar {
    fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        let today = context.today();
        let room = list.room(self.cartridge.manifest.top_row().saying(phrase!("calendar-daily-challenge")));
        list.scrolling(room, |room, list| {
            let side = room.right_part(202);
            let (day, month) = (room.top_part(136), room.top_part(324));
            let month = month.offset(0, day.height + 6);
            let areas = list.viewport.pick(
                [room.trim(0, 0, 212, 0), side.top_part(132), side.trim(0, 140, 0, 0)],
                [month, month.top_part(132).offset(0, 330), day],
            );
            let [month, streak, day] = areas.map(|area| list.panel(area));
            self.lay_out_month(month, today, list);
            self.lay_out_streak(streak.top_part(0).centre(), today, list);
            self.lay_out_chosen(day, context, list);
            streak.bottom()
        });
        list.controls.focus = Some(Spot::Row(self.chosen.day() as usize));
        list.offer(Action::STEPS.iter().copied());
        let play = |meaning| Prompt::new(Action::ACT, meaning);
        let prompts = match self.dailies.0.get(&self.chosen) {
            None => vec![play(phrase!("calendar-play"))],
            Some(day) if !day.about.is_finished() => vec![play(phrase!("calendar-continue")), COPY],
            Some(_) => vec![play(phrase!("calendar-play-again")), Prompt::COACH, COPY],
        };
        list.offer(prompts.contains(&COPY).then_some(Action::SHARE));
        list.offer(prompts.contains(&Prompt::COACH).then_some(Action::WATCH));
        list.footer = Footer::of_page("", &prompts);
    }

    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        let chosen = self.chosen;
        match signal {
            Signal::Choose(Spot::Row(day)) if day != chosen.day() as usize => {
                self.go_by((day as i8 - chosen.day()).days(), context);
            }
            Signal::Do(Action::ACT) | Signal::Choose(_) => return launch::daily(self.cartridge, chosen, context),
            Signal::Do(action @ (Action::WATCH | Action::COACH)) if let Some(day) = self.dailies.0.get(&chosen) => {
                return watch_listed(day.tape, Start::of(action == Action::COACH), context);
            }
            Signal::Do(Action::SHARE | Action::SHARE_MENU)
                if let Some(lines) = self.dailies.boast(chosen, self.cartridge) =>
            {
                context.copy(lines, phrase!("calendar-result-is-copied"));
            }
            Signal::Adjust(_, by) | Signal::Wheel(by) => self.go_by(by.signum().months(), context),
            Signal::Leap(way, _) => self.go_by((way.delta().0 + way.delta().1).months(), context),
            _ if let Some(way) = signal.step() => self.go_by((way.delta().0 + 7 * way.delta().1).days(), context),
            _ => return Flow::back_on(signal),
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

    fn help(&self) -> Option<Help> {
        Some(Help::new(phrase!("calendar-daily-challenge-title"), MANUAL, KEYS))
    }

    fn is_at_leisure(&self) -> bool {
        true
    }

    fn show(&mut self, context: &mut Context) {
        context.scan_library();
    }
}
