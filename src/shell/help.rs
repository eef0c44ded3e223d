//! The rules and keys of a screen. Clicking a key presses it, so the mouse alone can do all that keys can.

use std::cell::OnceCell;

use super::Context;
use super::page::{Flow, Page, Signal};
use crate::console::{Action, Button, Footer, Manifest, Mouse, Prompt, Ruleset};
use crate::video::{Canvas, Colour, Point, Rect, STAGE, widgets};

const AREA: Rect = Rect::new(8, 21, 624, 358);
const MANUAL_WIDTH: i32 = 348;
const COLUMNS: usize = 41;
const LINE_HEIGHT: i32 = 15;
/// A screen with more keys of its own has the rest at the foot, among the common ones.
const MOST_KEYS_BESIDE: usize = 17;
const KEYS_ACROSS: usize = 3;

#[rustfmt::skip]
const IN_A_GAME: &[Action] = &[
    Action::NEW_GAME, Action::RESTART, Action::OPTIONS, Action::COACH, Action::WATCH, Action::AUTOPILOT,
    Action::REWIND, Action::FRAME_BACK, Action::FRAME_ON, Action::STEP_ON, Action::SLOWER, Action::FASTER,
    Action::QUICK_SAVE, Action::QUICK_LOAD, Action::SLOTS,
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

    pub fn of_game(manifest: &Manifest, ruleset: &Ruleset) -> Self {
        Self { accent: manifest.accent, common: IN_A_GAME, ..Self::new(manifest.title, ruleset.manual, ruleset.keys) }
    }

    /// The way to this help, where every other key can be clicked, and a key that has to be held, which it cannot.
    #[cfg(target_family = "wasm")]
    pub fn handy_keys(&self, shows_a_game: bool) -> impl Iterator<Item = Prompt> {
        let rewind =
            (shows_a_game && self.common.contains(&Action::REWIND)).then_some(Prompt::new(Action::REWIND, "rewind"));
        rewind.into_iter().chain([Prompt::HELP])
    }

    /// The keys beside the manual, and those at the foot.
    fn keys(&self) -> (&[Prompt], Vec<Prompt>) {
        let (beside, rest) = self.own_keys.split_at(self.own_keys.len().min(MOST_KEYS_BESIDE));
        (beside, rest.iter().copied().chain(self.common.iter().chain(EVERYWHERE).copied().map(Prompt::of)).collect())
    }

    /// Of the manual, the keys beside it, and the foot.
    fn panels(&self) -> [Rect; 3] {
        let foot = self.keys().1.len().div_ceil(KEYS_ACROSS) as i32 * LINE_HEIGHT + 10;
        let upper = Rect { height: AREA.height - foot - 6, ..AREA };
        let beside = Rect { x: AREA.x + MANUAL_WIDTH + 6, width: AREA.width - MANUAL_WIDTH - 6, ..upper };
        [Rect { width: MANUAL_WIDTH, ..upper }, beside, Rect { y: AREA.bottom() - foot, height: foot, ..AREA }]
    }

    /// Each key with its place, and the width of its name's part of that.
    fn rows(&self) -> Vec<(Prompt, Rect, i32)> {
        let ((own, common), [_, beside, foot]) = (self.keys(), self.panels());
        let row = |panel: Rect, place: usize| Rect {
            y: panel.y + 5 + place as i32 * LINE_HEIGHT,
            height: LINE_HEIGHT,
            ..panel.inset(4)
        };
        let (down, width) = (common.len().div_ceil(KEYS_ACROSS), (foot.width - 8) / KEYS_ACROSS as i32);
        let common = common.into_iter().enumerate().map(|(place, prompt)| {
            (prompt, Rect { width, ..row(foot, place % down) }.offset((place / down) as i32 * width, 0), 76)
        });
        own.iter().enumerate().map(|(place, &prompt)| (prompt, row(beside, place), 90)).chain(common).collect()
    }

    /// Each line of the manual with how far down it is. Paragraphs are less than a line apart.
    fn manual_lines(&self) -> impl Iterator<Item = (&str, i32)> {
        self.lines.get_or_init(|| widgets::wrap(self.manual, COLUMNS)).iter().scan(6, |y, line| {
            let height = if line.is_empty() { 6 } else { LINE_HEIGHT };
            Some((line.as_str(), std::mem::replace(y, *y + height)))
        })
    }
}

impl Page for Help {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        match signal {
            Signal::Mouse(Mouse::Pressed(Button::Left, point)) => {
                let clicked = self.rows().into_iter().find(|(_, area, _)| area.contains(point));
                clicked
                    .and_then(|(prompt, ..)| prompt.stroke(&context.settings().keys))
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
        self.panels().into_iter().for_each(|area| widgets::panel(screen, area));
        self.manual_lines().for_each(|(line, y)| _ = screen.text(AREA.corner().offset(10, y), line, Colour::Silver));
        for (index, (prompt, area, name_width)) in self.rows().into_iter().enumerate() {
            if context.pointer.is_some_and(|point| area.contains(point)) && prompt.stroke(keys).is_some() {
                screen.rounded(area, 3, Colour::Slate);
            }
            screen.text_right(Point::new(area.x + name_width, area.y), &prompt.key_names(keys), Colour::Yellow);
            let ink = if index < self.own_keys.len() { Colour::White } else { Colour::Grey };
            screen.text(area.corner().offset(name_width + 8, 0), prompt.meaning, ink);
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
    fn every_help_fits_one_screen() {
        let (cartridges, duel) = (crate::games::CARTRIDGES, crate::console::Options::of(&[("mode", "duel")]));
        let games = cartridges.iter().flat_map(|game| {
            [game.usual_ruleset(), game.ruleset(&duel)].map(|ruleset| Help::of_game(game.manifest, ruleset))
        });
        for help in games.chain([crate::shell::viewer::help(), crate::shell::settings::help()]) {
            let [manual, beside, _] = help.panels();
            assert!(help.manual_lines().all(|(_, y)| y + LINE_HEIGHT < manual.height), "{}", help.title);
            assert!(help.keys().0.len() as i32 * LINE_HEIGHT + 8 <= beside.height, "{}", help.title);
            for (prompt, area, name_width) in help.rows() {
                assert!(name_width + 8 + crate::video::text_width(prompt.meaning) <= area.width, "{}", prompt.meaning);
            }
        }
    }
}
