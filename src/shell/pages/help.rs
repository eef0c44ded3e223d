//! The rules and actions of a screen. Each action can be chosen here, so a mouse, a finger or a gamepad alone can do all
//! that keys can.

use crate::console::{Action, Button, Device, Footer, Legend, Mouse, Prompt};
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::text::Phrase;
use crate::ui::{Elements, Help, Look, Signal, Spot};
use crate::video::widgets::Mood;
use crate::video::{Colour, FINGER, Point, Rect, TopRow};

/// With the bottom row's two, that is fewer than ten.
const FIRST_KEYS: usize = 7;

pub struct HelpPage {
    help: Help,
    /// What the page below takes just now. The other keys are only told of.
    offered: Vec<Action>,
    shows_all_keys: bool,
}

impl HelpPage {
    pub fn new(help: Help, offered: Vec<Action>) -> Self {
        Self { help, offered, shows_all_keys: false }
    }

    fn prompts(&self) -> impl Iterator<Item = Prompt> + Clone {
        let common = self.help.common.iter().chain(Action::EVERYWHERE).copied().map(Prompt::of);
        self.help.own_keys.iter().copied().chain(common)
    }

    /// Every action that the page below takes, but for those that the bottom row, the cross or a finger give as it is.
    fn actions(&self) -> Vec<Prompt> {
        let on_row =
            self.help.row.iter().copied().filter(|prompt| prompt.action().is_some() && prompt.suits(Device::Touch));
        let is_apart = |action: Action| action.direction.is_some() || [Action::ACT, Action::PAUSE].contains(&action);
        let others = self.prompts().chain(self.offered.iter().copied().map(Prompt::of));
        let others = others.filter(|prompt| prompt.action().is_some_and(|action| !is_apart(action)));
        let mut actions: Vec<Prompt> = Vec::new();
        for prompt in on_row.chain(others) {
            let is_wanted = |action| self.offered.contains(&action) && ![Action::MENU, Action::HELP].contains(&action);
            if prompt.action().is_some_and(is_wanted) && actions.iter().all(|known| known.action() != prompt.action()) {
                actions.push(prompt);
            }
        }
        actions
    }

    /// What gives each action on the page below.
    fn legend(&self, context: &Context) -> Legend {
        let row = self.help.row.iter().filter(|prompt| prompt.suits(Device::Pad)).filter_map(|prompt| prompt.action());
        match context.device {
            Device::Keys => Legend::Keys(context.settings().keys.beside(&Prompt::own_actions(&self.help.own_keys))),
            Device::Pad => Legend::Pad(context.settings().pad.assign(&self.offered, &row.collect::<Vec<_>>())),
            Device::Touch => Legend::Touch,
        }
    }

    /// The actions as buttons, which a focus can reach.
    fn lay_out_actions(&self, panel: Rect, context: &Context, list: &mut Elements) {
        let (legend, is_touch) = (self.legend(context), context.device == Device::Touch);
        let (columns, height) = if is_touch { (panel.width / 150, FINGER) } else { (panel.width / 300, 24) };
        list.focus_from(Spot::Row(0));
        list.scrolling(panel.inset(6), |room, list| {
            let (first, mut bottom) = (room.part(0, 0, (room.width + 2) / columns - 2, height), room.y);
            for (place, prompt) in self.actions().into_iter().enumerate() {
                let area = first.column(place % columns as usize, 2).row(place / columns as usize, 2);
                if is_touch {
                    let mood = Mood::under(list.pointer, area);
                    list.button(area, prompt.meaning, Spot::Row(place)).look = Look::Button(mood);
                } else {
                    list.item(area, Spot::Row(place)).text = prompt.meaning.into();
                    let after_names = area.corner().offset(90, 5);
                    list.text_right(after_names, prompt.names(&legend).unwrap_or_default(), Colour::Yellow);
                    list.text(after_names.offset(8, 0), prompt.meaning, Colour::White);
                }
                bottom = area.bottom();
            }
            bottom
        });
    }

    /// The first `count` keys, each in the area that `place` gives it.
    fn lay_out_keys(&self, count: usize, place: impl Fn(usize) -> Rect, context: &Context, list: &mut Elements) {
        let legend = self.legend(context);
        for (index, prompt) in self.prompts().take(count).enumerate() {
            let area = place(index);
            if prompt.action().is_some_and(|action| self.offered.contains(&action)) {
                if list.pointer.is_some_and(|point| area.contains(point)) {
                    list.plate(area, 3, Colour::Slate);
                }
                list.hotspot(area, prompt.meaning, Spot::Cell(index, 0));
            }
            let (names, after_names) =
                (prompt.names(&legend).unwrap_or_default(), Point::new(area.x + 90, area.centre().y - 7));
            match names.is_empty() {
                true => list.text_right(after_names, phrase!("help-no-key"), Colour::Steel),
                false => list.text_right(after_names, names, Colour::Yellow),
            }
            let ink = if index < self.help.own_keys.len() { Colour::White } else { Colour::Grey };
            list.text(after_names.offset(8, 0), prompt.meaning, ink);
        }
    }

    /// Gives the row below the last line.
    fn lay_out_manual(&self, room: Rect, list: &mut Elements) -> i32 {
        let mut rest = room;
        for paragraph in list.worded(self.help.manual).split("\n\n") {
            // Paragraphs are less than a line apart.
            rest = list.flow(rest, paragraph, Colour::Silver).trim(0, 8, 0, 0);
        }
        rest.y - 8
    }

    fn lay_out_first_sheet(&self, room: Rect, context: &Context, list: &mut Elements) {
        let left = list.panel(list.viewport.pick(room.trim(0, 0, 276, 0), room));
        let words = list.viewport.pick(left.trim(10, 10, 10, 2), left.inset(8));
        let mut end = 0;
        list.scrolling(words, |room, list| {
            end = self.lay_out_manual(room, list);
            end
        });
        let mut foot = Rect { y: end, height: left.bottom() - end, ..left };
        if !list.viewport.is_upright() {
            let right = list.panel(room.right_part(270));
            let first = right.trim(4, 8, 4, 0).top_part(24);
            let count = if context.device == Device::Touch { 0 } else { self.help.own_keys.len().min(FIRST_KEYS) };
            self.lay_out_keys(count, |index| first.row(index, 0), context, list);
            foot = if count == 0 { right } else { right.bottom_part(160) };
        }
        if let Some(picture) = self.help.picture.filter(|picture| picture.bounds().height + 16 <= foot.height) {
            list.window(picture.around(foot.centre()), Colour::Navy, Some(picture));
        }
    }
}

impl Page for HelpPage {
    fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        let room = list.frame(TopRow::new(self.help.title, self.help.accent).saying(Action::HELP.meaning));
        let (room, has_keys) =
            (list.viewport.pick(room.trim(8, 5, 8, 5), room.inset(4)), context.device == Device::Keys);
        let other_sheet = if self.shows_all_keys && (!has_keys || list.viewport.is_upright()) {
            self.lay_out_actions(list.panel(room), context, list);
            Prompt::new(Action::MORE_KEYS, phrase!("help-first-sheet"))
        } else if self.shows_all_keys {
            let (panel, count) = (list.panel(room), self.prompts().count());
            let down = count.div_ceil(2);
            let first = panel.part(4, 8, panel.width / 2 - 4, ((panel.height - 16) / down as i32).min(24));
            self.lay_out_keys(count, |index| first.row(index % down, 0).column(index / down, 0), context, list);
            Prompt::new(Action::MORE_KEYS, phrase!("help-first-sheet"))
        } else {
            self.lay_out_first_sheet(room, context, list);
            if has_keys {
                Prompt::of(Action::MORE_KEYS)
            } else {
                Prompt::new(Action::MORE_KEYS, phrase!("help-all-actions"))
            }
        };
        list.offer([Action::ACT, Action::HELP]);
        let message =
            if has_keys && !list.viewport.is_upright() { phrase!("help-keys-can-be-clicked") } else { Phrase::NONE };
        list.footer = Footer::new(message, &[other_sheet, Prompt::BACK]);
    }

    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        match signal {
            Signal::Do(Action::MORE_KEYS) => (self.shows_all_keys, context.scrolled) = (!self.shows_all_keys, 0),
            Signal::Choose(Spot::Row(place)) => {
                return self.actions().get(place).and_then(|prompt| prompt.action()).map_or(Flow::Back, Flow::back_to);
            }
            Signal::Do(action) if action.direction.is_some() => {}
            // A finger that has only missed a button is not done with the page.
            Signal::Mouse(_) if context.device == Device::Touch => {}
            Signal::Choose(Spot::Cell(index, _)) => {
                return self.prompts().nth(index).and_then(Prompt::action).map_or(Flow::Back, Flow::back_to);
            }
            Signal::Do(_) | Signal::Mouse(Mouse::Pressed(Button::Left, _)) => return Flow::Back,
            _ => {}
        }
        Flow::Stay
    }
}
