//! The end of a sitting: what was learnt, what was not yet, and when each returns.

use super::when;
use crate::console::{Action, Cartridge, Cue, Footer, Lesson, Prompt};
use crate::shell::route::lesson::open_lesson;
use crate::shell::route::{Flow, Page, Route};
use crate::shell::services::Context;
use crate::store::answers::Card;
use crate::store::schedule::Tally;
use crate::text::{counted, shortened};
use crate::ui::form::highlight;
use crate::ui::{Focus, Help, Signal};
use crate::video::{Canvas, Colour, Point, Rect, STAGE, widgets};

const PANEL: Rect = Rect::new(8, 24, 624, 352);
const FIRST_ROW: Rect = Rect::new(18, 114, 604, 26);
const MORAL: Rect = Rect::new(18, 222, 604, 106);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spot {
    Row(usize),
    More,
    Done,
}

pub struct Summary {
    /// Each card once, with whether its latest drill was right.
    rows: Vec<(Card, Tally, bool)>,
    whole: Tally,
    focus: Focus<Spot>,
}

impl Summary {
    pub fn new(results: Vec<(Card, bool)>) -> Self {
        let mut summary = Self { rows: Vec::new(), whole: Tally::default(), focus: Focus(Spot::Done) };
        for (card, is_right) in results {
            summary.whole.add(Tally::of(is_right));
            match summary.rows.iter_mut().find(|(known, ..)| *known == card) {
                Some((_, tally, latest)) => (_, *latest) = (tally.add(Tally::of(is_right)), is_right),
                None => summary.rows.push((card, Tally::of(is_right), is_right)),
            }
        }
        summary
    }

    fn spots(&self, context: &Context) -> Vec<(Spot, Rect)> {
        let rows = (0..self.rows.len()).map(|row| (Spot::Row(row), FIRST_ROW.offset(0, FIRST_ROW.height * row as i32)));
        let button = |x| Rect::around(Point::new(STAGE.centre().x + x, 350), 180, 28);
        let buttons = match context.tutor.plan.due.len() {
            0 => vec![(Spot::Done, button(0))],
            _ => vec![(Spot::Done, button(-96)), (Spot::More, button(96))],
        };
        rows.chain(buttons).collect()
    }

    fn lesson(&self, row: usize, context: &Context) -> Option<(&'static Cartridge, &'static Lesson)> {
        let card = &self.rows[row].0;
        let cartridge = Cartridge::find(context.cartridges, &card.game)?;
        Some((cartridge, cartridge.lesson(&card.reason)?))
    }

    /// Where there is room: the idea of the chosen row, or else of the first that was missed.
    fn draw_moral(&self, context: &Context, screen: &mut Canvas) {
        let missed = self.rows.iter().position(|&(.., is_right)| !is_right).unwrap_or(0);
        let row = if let Spot::Row(row) = self.focus.0 { row } else { missed };
        let Some((_, lesson)) = self.lesson(row, context).filter(|_| self.rows.len() <= 4) else { return };
        screen.rounded(MORAL, 4, Colour::Night);
        screen.text(MORAL.corner().offset(10, 4), lesson.title.as_str(), Colour::Yellow);
        widgets::paragraph(
            screen,
            Rect::new(MORAL.x + 10, MORAL.y + 22, MORAL.width - 20, 80),
            lesson.text.as_str(),
            Colour::Silver,
        );
    }

    fn draw_row(&self, row: usize, area: Rect, context: &Context, screen: &mut Canvas) {
        let (card, tally, is_right) = &self.rows[row];
        let Some(cartridge) = Cartridge::find(context.cartridges, &card.game) else { return };
        if self.focus.0 == Spot::Row(row) {
            highlight(area, screen);
        }
        let (line, schedule) = (area.corner().offset(8, 6), &context.tutor.schedule);
        let (sign, colour) = if *is_right { ("✓", Colour::Lime) } else { ("X", Colour::Pink) };
        screen.text(line, sign, colour);
        screen.text(line.offset(20, 0), cartridge.manifest.title, cartridge.manifest.accent);
        let title = cartridge.lesson(&card.reason).map_or(card.reason.as_str(), |lesson| lesson.title.as_str());
        screen.text(line.offset(120, 0), &shortened(title, 30), Colour::White);
        let whence = if card.source.is_some() {
            "your game".to_owned()
        } else {
            format!("{} of {}", tally.right, tally.answered)
        };
        screen.text(line.offset(368, 0), &whence, Colour::Grey);
        let due = schedule.standing(card).map(|standing| format!("due {}", when(standing.due, context)));
        screen.text_right(line.offset(area.width - 16, 0), &due.unwrap_or_default(), Colour::Silver);
    }
}

impl Page for Summary {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        let chosen = self.focus.handle(&self.spots(context), signal, &mut context.beeper);
        context.sound(chosen.map(|_| Cue::CHOOSE));
        match chosen.or((signal.action() == Some(Action::MENU)).then_some(Spot::Done)) {
            Some(Spot::Done) => Flow::Back,
            Some(Spot::More) => Flow::instead(Flow::open(Route::Sitting(None))),
            Some(Spot::Row(row)) => self
                .lesson(row, context)
                .map_or(Flow::Stay, |(cartridge, lesson)| open_lesson(cartridge, lesson, context)),
            None => Flow::Stay,
        }
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        widgets::status_row(screen, "Practice", Colour::Yellow, &[("", "what you have learnt".to_owned())]);
        widgets::backdrop(screen, STAGE);
        widgets::panel(screen, PANEL);
        let Tally { right, answered } = self.whole;
        let colour = if right == answered { Colour::Lime } else { Colour::Yellow };
        screen.headline(Point::new(PANEL.centre().x, 60), &format!("{right} of {answered} right"), 3, colour);
        widgets::progress_bar(
            screen,
            Rect::around(Point::new(PANEL.centre().x, 96), 300, 6),
            right as usize,
            answered as usize,
            colour,
        );
        self.draw_moral(context, screen);
        for (spot, area) in self.spots(context) {
            match spot {
                Spot::Row(row) => self.draw_row(row, area, context, screen),
                Spot::Done => widgets::button(screen, area, "done", self.focus.mood(spot)),
                Spot::More => {
                    let words = format!("▶ {} to go", counted(context.tutor.plan.due.len(), "drill"));
                    widgets::button(screen, area, &words, self.focus.mood(spot));
                }
            }
        }
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        let meaning = if matches!(self.focus.0, Spot::Row(_)) { "its lesson" } else { "choose" };
        let message = format!("{} of {} right", self.whole.right, self.whole.answered);
        Some(Footer::new(message, &[Prompt::new(Action::ACT, meaning), Prompt::HELP, Prompt::BACK]))
    }

    fn help(&self) -> Option<Help> {
        Some(super::help())
    }

    fn is_at_leisure(&self) -> bool {
        true
    }
}
