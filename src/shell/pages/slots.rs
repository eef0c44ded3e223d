//! The screen that shows a cartridge's nine save slots.

use crate::console::{Action, Footer, Layer, Pending, Prompt};
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::store::slots::{COUNT, Slot};
use crate::text::{fine_time, shortened};
use crate::ui::form::highlight;
use crate::ui::{Focus, Signal};
use crate::video::{Canvas, Colour, Rect, STAGE, widgets};

/// What a slot holds: its picture, and lines of words.
type Card = (Option<Canvas>, String);

pub struct SlotsPage {
    focus: Focus<u8>,
    cards: Vec<Card>,
    reading: Pending<Vec<Card>>,
}

fn spots() -> Vec<(u8, Rect)> {
    let area = |place: i32| Rect::new(7 + place % 3 * 210, STAGE.y + 5 + place / 3 * 121, 206, 117);
    (1..=COUNT).map(|number| (number, area(i32::from(number) - 1))).collect()
}

impl SlotsPage {
    pub fn new(game: &'static str, context: &Context) -> Self {
        let (cartridges, appearance) = (context.cartridges, context.appearance().clone());
        let reading = context.with_store(move |store, _| {
            let card = |number| match (Slot { game, number }).load(store, cartridges) {
                Ok(Some(tape)) => {
                    let (end, mut screen) = (tape.end(), Canvas::screen());
                    end.draw(Layer::Game(&appearance), &mut screen);
                    let variant = tape.header.cartridge.describe(&end.options());
                    (
                        Some(screen.halved().halved()),
                        format!("{}, {}: {variant}", end.result(), fine_time(end.clock().played())),
                    )
                }
                Ok(None) => (None, String::new()),
                Err(problem) => (None, problem),
            };
            (1..=COUNT).map(card).collect()
        });
        Self { focus: Focus(context.slot), cards: Vec::new(), reading }
    }

    fn card(&self, number: u8) -> Option<&Card> {
        self.cards.get(usize::from(number) - 1)
    }

    /// Choosing a slot loads it if it holds a game, and otherwise saves there.
    fn usual_action(&self) -> Action {
        if self.card(self.focus.0).is_some_and(|(_, words)| words.is_empty()) {
            Action::QUICK_SAVE
        } else {
            Action::QUICK_LOAD
        }
    }
}

impl Page for SlotsPage {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        let digit = signal.fresh_press().and_then(|press| press.typed()?.to_digit(10));
        self.focus.0 = digit.filter(|&digit| digit > 0).map_or(self.focus.0, |digit| digit as u8);
        let chosen = self.focus.handle(&spots(), signal, &mut context.beeper).map(|_| self.usual_action());
        match chosen.or(signal.action()) {
            Some(action @ (Action::QUICK_SAVE | Action::QUICK_LOAD)) => {
                context.slot = self.focus.0;
                Flow::instead(Flow::Do(action))
            }
            Some(Action::MENU | Action::SLOTS) => Flow::Back,
            _ => Flow::Stay,
        }
    }

    fn tick(&mut self, _: &mut Context) -> Flow {
        self.reading.poll().into_iter().for_each(|cards| self.cards = cards);
        Flow::Stay
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        widgets::status_row(screen, "Save slots", Colour::Yellow, &[("", format!("slot {} is in use", context.slot))]);
        widgets::backdrop(screen, STAGE);
        for (number, area) in spots() {
            if number == self.focus.0 {
                highlight(area, screen)
            } else {
                widgets::panel(screen, area)
            }
            let ink = if number == self.focus.0 { Colour::Yellow } else { Colour::Grey };
            screen.headline(area.corner().offset(19, 24), &number.to_string(), 2, ink);
            let window = Rect::at(area.corner().offset(38, 8), 160, 100);
            screen.fill(window, Colour::Night);
            widgets::well(screen, window);
            match self.card(number) {
                Some((Some(picture), _)) => screen.blit(picture, window.corner()),
                Some((None, words)) if words.is_empty() => screen.text_centred(window.centre(), "empty", Colour::Steel),
                Some(_) => screen.text_centred(window.centre(), "damaged", Colour::Pink),
                None => {}
            }
        }
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        let words = self.card(self.focus.0).map_or("", |(_, words)| words);
        let usual = Prompt::new(Action::ACT, if self.usual_action() == Action::QUICK_SAVE { "save" } else { "load" });
        let other = (!words.is_empty()).then_some(Prompt::new(Action::QUICK_SAVE, "replace"));
        let prompts: Vec<Prompt> = [usual].into_iter().chain(other).chain([Prompt::BACK]).collect();
        Some(Footer::new(shortened(words, 44), &prompts))
    }
}
