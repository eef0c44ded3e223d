//! The rules and keys of a screen. Clicking a key gives its action, so the mouse alone can do all that keys can.

use crate::console::{Action, Button, Footer, Mouse, Prompt};
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::ui::{Help, Signal};
use crate::video::{Canvas, Colour, Point, Rect, STAGE, widgets};

const AREA: Rect = Rect::new(8, 21, 624, 358);
const MANUAL_WIDTH: i32 = 348;
const COLUMNS: usize = 41;
const LINE_HEIGHT: i32 = 15;
/// A screen with more keys of its own has the rest at the foot, among the common ones.
const MOST_KEYS_BESIDE: usize = 17;
const KEYS_ACROSS: usize = 3;

const EVERYWHERE: &[Action] = &[Action::MUTE, Action::FULLSCREEN, Action::SCREENSHOT, Action::QUIT];

pub struct HelpPage {
    help: Help,
    /// Its manual, wrapped.
    lines: Vec<String>,
}

impl HelpPage {
    pub fn new(help: Help) -> Self {
        Self { lines: widgets::wrap(help.manual, COLUMNS), help }
    }

    /// The keys beside the manual, and those at the foot.
    fn keys(&self) -> (&[Prompt], Vec<Prompt>) {
        let (beside, rest) = self.help.own_keys.split_at(self.help.own_keys.len().min(MOST_KEYS_BESIDE));
        (
            beside,
            rest.iter().copied().chain(self.help.common.iter().chain(EVERYWHERE).copied().map(Prompt::of)).collect(),
        )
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
        self.lines.iter().scan(6, |y, line| {
            let height = if line.is_empty() { 6 } else { LINE_HEIGHT };
            Some((line.as_str(), std::mem::replace(y, *y + height)))
        })
    }
}

impl Page for HelpPage {
    fn handle(&mut self, signal: Signal, _: &mut Context) -> Flow {
        match signal {
            Signal::Mouse(Mouse::Pressed(Button::Left, point)) => {
                let clicked = self.rows().into_iter().find(|(_, area, _)| area.contains(point));
                clicked
                    .and_then(|(prompt, ..)| prompt.action())
                    .map_or(Flow::Back, |action| Flow::instead(Flow::Do(action)))
            }
            _ if matches!(signal.action(), Some(Action::MENU | Action::ACT)) => Flow::Back,
            _ => Flow::Stay,
        }
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        let keys = &context.settings().keys;
        widgets::status_row(screen, self.help.title, self.help.accent, &[("", "help".to_owned())]);
        widgets::backdrop(screen, STAGE);
        self.panels().into_iter().for_each(|area| widgets::panel(screen, area));
        self.manual_lines().for_each(|(line, y)| _ = screen.text(AREA.corner().offset(10, y), line, Colour::Silver));
        for (index, (prompt, area, name_width)) in self.rows().into_iter().enumerate() {
            if context.pointer.is_some_and(|point| area.contains(point)) && prompt.action().is_some() {
                screen.rounded(area, 3, Colour::Slate);
            }
            screen.text_right(Point::new(area.x + name_width, area.y), &prompt.key_names(keys), Colour::Yellow);
            let ink = if index < self.help.own_keys.len() { Colour::White } else { Colour::Grey };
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
        for help in
            games.chain([crate::shell::actions::viewer::help(), super::super::settings::help()]).map(HelpPage::new)
        {
            let [manual, beside, _] = help.panels();
            assert!(help.manual_lines().all(|(_, y)| y + LINE_HEIGHT < manual.height), "{}", help.help.title);
            assert!(help.keys().0.len() as i32 * LINE_HEIGHT + 8 <= beside.height, "{}", help.help.title);
            for (prompt, area, name_width) in help.rows() {
                assert!(name_width + 8 + crate::video::text_width(prompt.meaning) <= area.width, "{}", prompt.meaning);
            }
        }
    }
}
