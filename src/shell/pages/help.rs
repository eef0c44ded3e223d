//! The rules and keys of a screen. Clicking a key gives its action, so the mouse alone can do all that keys can.

use crate::console::{Action, Button, Footer, Mouse, Prompt};
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::ui::{Elements, Help, Signal, Spot};
use crate::video::{Colour, Rect, TopRow, wrap};

const LINE_HEIGHT: i32 = 15;
/// A screen with more keys of its own has the rest at the foot, among the common ones.
const MOST_KEYS_BESIDE: usize = 17;
const KEYS_ACROSS: usize = 3;

pub struct HelpPage {
    pub help: Help,
    /// What the page below takes just now. The other keys are only told of.
    pub offered: Vec<Action>,
}

impl Page for HelpPage {
    fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        let Help { title, accent, manual, own_keys, common } = &self.help;
        let room = list.frame(TopRow::new(*title, *accent).saying(Action::HELP.meaning)).trim(8, 5, 8, 5);
        let common = common.iter().chain(Action::EVERYWHERE).copied().map(Prompt::of);
        let (prompts, beside) = (own_keys.iter().copied().chain(common), own_keys.len().min(MOST_KEYS_BESIDE));
        let down = (prompts.clone().count() - beside).div_ceil(KEYS_ACROSS);
        let foot = room.bottom_part(down as i32 * LINE_HEIGHT + 10);
        let upper = room.trim(0, 0, 0, foot.height + 6);
        let [left, right, foot] = [upper.trim(0, 0, 276, 0), upper.right_part(270), foot].map(|area| list.panel(area));
        let mut at = left.corner().offset(10, 6);
        for line in wrap(manual, left.width - 20) {
            list.text(at, line, Colour::Silver);
            // Paragraphs are less than a line apart.
            at.y += if line.is_empty() { 6 } else { LINE_HEIGHT };
        }
        let keys = context.settings().keys.beside(&Prompt::own_actions(own_keys));
        let first = |panel: Rect| panel.trim(4, 5, 4, 0).top_part(LINE_HEIGHT);
        for (index, prompt) in prompts.enumerate() {
            let narrow = first(foot).left_part((foot.width - 8) / KEYS_ACROSS as i32);
            let (area, names_width) = match index.checked_sub(beside) {
                None => (first(right).row(index, 0), 90),
                Some(place) => (narrow.row(place % down, 0).column(place / down, 0), 76),
            };
            if prompt.action().is_some_and(|action| self.offered.contains(&action)) {
                if list.pointer.is_some_and(|point| area.contains(point)) {
                    list.plate(area, 3, Colour::Slate);
                }
                list.hotspot(area, prompt.meaning, Spot::Cell(index, 0));
            }
            list.text_right(area.corner().offset(names_width, 0), prompt.key_names(&keys), Colour::Yellow);
            let ink = if index < own_keys.len() { Colour::White } else { Colour::Grey };
            list.text(area.corner().offset(names_width + 8, 0), prompt.meaning, ink);
        }
        list.offer([Action::ACT, Action::HELP]);
        list.footer = Footer::new(phrase!("help-keys-can-be-clicked"), &[Prompt::BACK]);
    }

    fn handle(&mut self, signal: Signal, _: &mut Context) -> Flow {
        match signal {
            Signal::Choose(Spot::Cell(index, _)) => {
                let common = self.help.common.iter().chain(Action::EVERYWHERE).copied().map(Some);
                let mut actions = self.help.own_keys.iter().map(|prompt| prompt.action()).chain(common);
                actions.nth(index).flatten().map_or(Flow::Back, Flow::back_to)
            }
            Signal::Do(_) | Signal::Mouse(Mouse::Pressed(Button::Left, _)) => Flow::Back,
            _ => Flow::Stay,
        }
    }
}
