//! The rules and keys of a screen. Clicking a key presses it, so the mouse alone can do all that keys can.

use std::cell::OnceCell;

use super::Context;
use super::page::{Flow, Page, Signal};
use crate::console::{Action, Button, Footer, Manifest, Mouse, Prompt};
use crate::video::{Canvas, Colour, Point, Rect, STAGE, widgets};

const MANUAL: Rect = Rect::new(8, 22, 344, 356);
const KEYS: Rect = Rect::new(360, 22, 272, 356);
const COLUMNS: usize = 40;
const KEY_HEIGHT: i32 = 15;

const IN_A_GAME: &[Action] = &[
    Action::NEW_GAME,
    Action::REWIND,
    Action::QUICK_SAVE,
    Action::QUICK_LOAD,
    Action::AUTOPILOT,
    Action::WATCH,
    Action::COACH,
];
const EVERYWHERE: &[Action] = &[Action::MUTE, Action::FULLSCREEN, Action::SCREENSHOT, Action::QUIT];

pub struct Help {
    title: &'static str,
    accent: Colour,
    manual: &'static str,
    /// The manual, wrapped when it is first drawn.
    lines: OnceCell<Vec<String>>,
    /// They also tell the shell which actions the screen has.
    pub own_keys: &'static [Prompt],
    common: &'static [Action],
}

impl Help {
    pub fn new(title: &'static str, manual: &'static str, own_keys: &'static [Prompt]) -> Self {
        Self { title, accent: Colour::Yellow, manual, lines: OnceCell::new(), own_keys, common: &[] }
    }

    pub fn of_game(manifest: &Manifest) -> Self {
        Self { accent: manifest.accent, common: IN_A_GAME, ..Self::new(manifest.title, manifest.manual, manifest.keys) }
    }

    /// The way to this help, where every other key can be clicked, and a key that has to be held, which it cannot.
    #[cfg(target_family = "wasm")]
    pub fn handy_keys(&self, shows_a_game: bool) -> impl Iterator<Item = Prompt> {
        let rewind =
            (shows_a_game && self.common.contains(&Action::REWIND)).then_some(Prompt::new(Action::REWIND, "rewind"));
        rewind.into_iter().chain([Prompt::HELP])
    }

    fn rows(&self) -> impl Iterator<Item = (Prompt, Rect)> {
        let spare = KEYS.height - KEY_HEIGHT * (self.own_keys.len() + self.common.len() + EVERYWHERE.len()) as i32 - 8;
        let (margin, gap) = ((spare / 4).min(6), (spare / 2).min(12));
        let prompts =
            self.own_keys.iter().copied().chain(self.common.iter().chain(EVERYWHERE).copied().map(Prompt::of));
        prompts.enumerate().map(move |(index, prompt)| {
            let y =
                KEYS.y + 4 + margin + index as i32 * KEY_HEIGHT + if index >= self.own_keys.len() { gap } else { 0 };
            (prompt, Rect::new(KEYS.x + 4, y, KEYS.width - 8, KEY_HEIGHT))
        })
    }
}

impl Page for Help {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        match signal {
            Signal::Mouse(Mouse::Pressed(Button::Left, point)) => {
                let clicked = self.rows().find(|(_, area)| area.contains(point));
                clicked
                    .and_then(|(prompt, _)| prompt.stroke(&context.settings().keys))
                    .map_or(Flow::Back, |stroke| Flow::Instead(Box::new(Flow::Press(stroke))))
            }
            _ if matches!(signal.action(), Some(Action::MENU | Action::ACT)) => Flow::Back,
            _ => Flow::Stay,
        }
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        let keys = &context.settings().keys;
        widgets::status_row(screen, self.title, self.accent, &[("", "help".to_owned())]);
        widgets::backdrop(screen, STAGE);
        [MANUAL, KEYS].into_iter().for_each(|area| widgets::panel(screen, area));
        let lines = self.lines.get_or_init(|| widgets::wrap(self.manual, COLUMNS));
        widgets::lines(screen, MANUAL.inset(10), lines, Colour::Silver);
        for (index, (prompt, area)) in self.rows().enumerate() {
            if context.pointer.is_some_and(|point| area.contains(point)) && prompt.stroke(keys).is_some() {
                screen.rounded(area, 3, Colour::Slate);
            }
            screen.text_right(Point::new(area.x + 92, area.y), &prompt.key_names(keys), Colour::Yellow);
            let ink = if index < self.own_keys.len() { Colour::White } else { Colour::Grey };
            screen.text(area.corner().offset(102, 0), prompt.meaning, ink);
        }
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        Some(Footer::new("A key in the list can also be clicked.", &[Prompt::BACK]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cartridges_help_fits() {
        for cartridge in crate::games::CARTRIDGES {
            let help = Help::of_game(cartridge.manifest);
            assert!(widgets::wrap(help.manual, COLUMNS).len() <= 21, "{}", help.title);
            assert!(
                help.rows().all(|(prompt, area)| area.bottom() < KEYS.bottom() && prompt.meaning.len() <= 20),
                "{}",
                help.title
            );
        }
    }
}
