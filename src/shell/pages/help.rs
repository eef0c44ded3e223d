//! The rules and keys of a screen. Clicking a key gives its action, so the mouse alone can do all that keys can.

use crate::console::{Action, Button, Footer, Mouse, Prompt};
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::ui::{Elements, Help, Signal, Spot};
use crate::video::{Colour, Point, Rect, TopRow, wrap};

const LINE_HEIGHT: i32 = 15;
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

    /// The first `count` keys, each in the area that `place` gives it.
    fn lay_out_keys(&self, count: usize, place: impl Fn(usize) -> Rect, context: &Context, list: &mut Elements) {
        let keys = context.settings().keys.beside(&Prompt::own_actions(&self.help.own_keys));
        for (index, prompt) in self.prompts().take(count).enumerate() {
            let area = place(index);
            if prompt.action().is_some_and(|action| self.offered.contains(&action)) {
                if list.pointer.is_some_and(|point| area.contains(point)) {
                    list.plate(area, 3, Colour::Slate);
                }
                list.hotspot(area, prompt.meaning, Spot::Cell(index, 0));
            }
            let (names, after_names) = (prompt.key_names(&keys), Point::new(area.x + 90, area.centre().y - 7));
            match names.is_empty() {
                true => list.text_right(after_names, phrase!("help-no-key"), Colour::Steel),
                false => list.text_right(after_names, names, Colour::Yellow),
            }
            let ink = if index < self.help.own_keys.len() { Colour::White } else { Colour::Grey };
            list.text(after_names.offset(8, 0), prompt.meaning, ink);
        }
    }

    fn lay_out_first_sheet(&self, room: Rect, context: &Context, list: &mut Elements) {
        let [left, right] = [room.trim(0, 0, 276, 0), room.right_part(270)].map(|area| list.panel(area));
        let mut at = left.corner().offset(10, 10);
        for line in wrap(&self.help.manual, left.width - 20) {
            list.text(at, line, Colour::Silver);
            // Paragraphs are less than a line apart.
            at.y += if line.is_empty() { 8 } else { LINE_HEIGHT + 1 };
        }
        let first = right.trim(4, 8, 4, 0).top_part(24);
        self.lay_out_keys(self.help.own_keys.len().min(FIRST_KEYS), |index| first.row(index, 0), context, list);
        if let Some(picture) = self.help.picture {
            list.window(picture.around(right.bottom_part(160).centre()), Colour::Navy, Some(picture));
        }
    }
}

impl Page for HelpPage {
    fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        let room =
            list.frame(TopRow::new(self.help.title, self.help.accent).saying(Action::HELP.meaning)).trim(8, 5, 8, 5);
        let other_sheet = if self.shows_all_keys {
            let (panel, count) = (list.panel(room), self.prompts().count());
            let down = count.div_ceil(2);
            let first = panel.part(4, 8, panel.width / 2 - 4, ((panel.height - 16) / down as i32).min(24));
            self.lay_out_keys(count, |index| first.row(index % down, 0).column(index / down, 0), context, list);
            Prompt::new(Action::MORE_KEYS, phrase!("help-first-sheet"))
        } else {
            self.lay_out_first_sheet(room, context, list);
            Prompt::of(Action::MORE_KEYS)
        };
        list.offer([Action::ACT, Action::HELP]);
        list.footer = Footer::new(phrase!("help-keys-can-be-clicked"), &[other_sheet, Prompt::BACK]);
    }

    fn handle(&mut self, signal: Signal, _: &mut Context) -> Flow {
        match signal {
            Signal::Do(Action::MORE_KEYS) => self.shows_all_keys ^= true,
            Signal::Choose(Spot::Cell(index, _)) => {
                return self.prompts().nth(index).and_then(Prompt::action).map_or(Flow::Back, Flow::back_to);
            }
            Signal::Do(_) | Signal::Mouse(Mouse::Pressed(Button::Left, _)) => return Flow::Back,
            _ => {}
        }
        Flow::Stay
    }
}
