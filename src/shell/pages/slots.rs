//! The screen that shows a cartridge's nine save slots.

use crate::console::{Action, Device, Footer, Layer, Pending, Prompt};
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::store::slots::{COUNT, Slot};
use crate::text::{Text, fine_time};
use crate::ui::{Elements, Signal, Spot, Typed};
use crate::video::{Canvas, Colour, Lens, TopRow, Viewport, fitted, text_width};

/// What the keys take of the bottom row.
const KEYS_WIDTH: i32 = 288;

/// What a slot holds: its picture, and lines of words.
type Card = (Option<Canvas>, Text);

/// Its rows are the slots, by their numbers.
pub struct SlotsPage {
    game: &'static str,
    /// What the pictures were drawn for.
    is_upright: bool,
    cards: Vec<Card>,
    reading: Pending<Vec<Card>>,
}

fn words_room(viewport: Viewport) -> i32 {
    viewport.pick(viewport.width - KEYS_WIDTH, 2 * viewport.width - 112)
}

fn chosen(context: &Context) -> usize {
    if let Some(Spot::Row(number)) = context.focus { number } else { context.slot.into() }
}

impl SlotsPage {
    pub fn new(game: &'static str, context: &Context) -> Self {
        let (cartridges, appearance) = (context.cartridges, context.appearance().clone());
        let (viewport, room) = (Viewport { lens: Lens::Whole, ..context.viewport }, words_room(context.viewport));
        let reading = context.with_store(move |store, _| {
            let card = |number| match (Slot { game, number }).load(store, cartridges) {
                Ok(Some(tape)) => {
                    let (end, mut screen) = (tape.end(), viewport.blank());
                    end.draw(Layer::Game(&appearance), &mut screen);
                    let variant = tape.header.cartridge.describe(&end.options());
                    let time = fine_time(end.clock().played());
                    let whole = text!("slots-contents", variant, time = &time, result = end.result());
                    let words =
                        if text_width(&whole) <= room { whole } else { Text::list([end.result(), time.into()]) };
                    (Some(screen.halved().halved()), words)
                }
                Ok(None) => (None, Text::default()),
                Err(problem) => (None, problem.into()),
            };
            (1..=COUNT).map(card).collect()
        });
        Self { game, is_upright: viewport.is_upright(), cards: Vec::new(), reading }
    }

    fn is_empty(&self, number: usize) -> bool {
        self.cards.get(number - 1).is_some_and(|(_, words)| words.is_empty())
    }
}

impl Page for SlotsPage {
    fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        let row =
            TopRow::new(phrase!("slots-title"), Colour::Yellow).saying(text!("slots-in-use", slot = context.slot));
        let (stage, chosen) = (list.frame(row), chosen(context));
        list.focus_from(Spot::Row(chosen));
        for place in 0..usize::from(COUNT) {
            let first = list
                .viewport
                .pick(stage.part(7, 5, stage.width / 3 - 7, stage.height / 3 - 5), stage.part(1, 2, 104, 152));
            let area = first.column(place % 3, list.viewport.pick(4, 3)).row(place / 3, list.viewport.pick(4, 3));
            if place + 1 != chosen {
                list.panel(area);
            }
            list.item(area, Spot::Row(place + 1));
            let ink = if place + 1 == chosen { Colour::Yellow } else { Colour::Grey };
            list.headline(area.corner().offset(list.viewport.pick(19, 11), 24), place + 1, 2, ink);
            let picture = self.cards.get(place).and_then(|(picture, _)| picture.as_ref());
            let centre = list
                .window(
                    list.viewport.pick(area.part(38, 8, 160, 100), area.part(21, 4, 80, 144)),
                    Colour::Night,
                    picture,
                )
                .area
                .centre();
            match self.cards.get(place) {
                Some(_) if self.is_empty(place + 1) => list.text_centred(centre, phrase!("slots-empty"), Colour::Steel),
                Some((None, _)) => list.text_centred(centre, phrase!("slots-damaged"), Colour::Pink),
                _ => {}
            }
        }
        list.controls.typed = Typed::Unbound;
        list.offer([Action::QUICK_SAVE, Action::QUICK_LOAD, Action::SLOTS]);
        let (save, load) = match list.device {
            Device::Touch => (Action::QUICK_SAVE, Action::QUICK_LOAD),
            Device::Keys | Device::Pad => (Action::ACT, Action::ACT),
        };
        let (save, load) = (Prompt::new(save, phrase!("slots-save")), Prompt::new(load, phrase!("slots-load")));
        let replace = Prompt::new(Action::QUICK_SAVE, phrase!("slots-replace"));
        list.footer = match self.cards.get(chosen - 1).map(|(_, words)| fitted(words, words_room(list.viewport))) {
            Some(_) if self.is_empty(chosen) => Footer::of(&[save, Prompt::BACK]),
            words => Footer::new(&*words.unwrap_or_default(), &[load, replace, Prompt::BACK]),
        };
    }

    /// Choosing a slot loads it if it holds a game, and otherwise saves there. A finger, which cannot point without
    /// choosing, has the row's buttons for that.
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        let (number, action) = match signal {
            Signal::Choose(_) if context.device == Device::Touch => return Flow::Stay,
            Signal::Choose(Spot::Row(number)) => {
                (number, if self.is_empty(number) { Action::QUICK_SAVE } else { Action::QUICK_LOAD })
            }
            Signal::Do(action @ (Action::QUICK_SAVE | Action::QUICK_LOAD)) => (chosen(context), action),
            Signal::Do(Action::SLOTS) => return Flow::Back,
            _ if let Some(number @ 1..) = signal.typed().and_then(|digit| digit.to_digit(10)) => {
                context.focus = Some(Spot::Row(number as usize));
                return Flow::Stay;
            }
            _ => return Flow::back_on(signal),
        };
        context.slot = number as u8;
        Flow::back_to(action)
    }

    fn show(&mut self, context: &mut Context) {
        if self.is_upright != context.viewport.is_upright() {
            *self = Self::new(self.game, context);
        }
    }

    fn tick(&mut self, _: &mut Context) -> Flow {
        if let Some(cards) = self.reading.poll() {
            self.cards = cards;
        }
        Flow::Stay
    }
}
