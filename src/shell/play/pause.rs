//! The pause menu. It hides the game, so that a stopped clock is no help.

use crate::console::{Action, Game};
use crate::shell::services::Context;
use crate::tape::{DAILY, Recorder};
use crate::ui::Signal;
use crate::ui::form::{Choice, Form, Row};
use crate::video::{Canvas, Colour, Point, Rect, STAGE, widgets};

const PANEL: Rect = Rect::around(STAGE.centre(), 600, 320);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    /// It does what its key does.
    Do(Action),
    Settings,
    Shelf,
}

const ITEMS: [(Item, &str); 14] = [
    (Item::Do(Action::MENU), "resume"),
    (Item::Do(Action::RESTART), "same game again"),
    (Item::Do(Action::NEW_GAME), "new game"),
    (Item::Do(Action::OPTIONS), "options"),
    (Item::Do(Action::COACH), "the coach"),
    (Item::Do(Action::WATCH), "view the tape"),
    (Item::Do(Action::SLOTS), "save slots"),
    (Item::Do(Action::HELP), "help"),
    (Item::Settings, "settings"),
    (Item::Do(Action::SHARE), "share this game"),
    (Item::Do(Action::CHALLENGE), "share the board"),
    (Item::Do(Action::COPY_MOVES), "copy the moves"),
    (Item::Shelf, "shelf"),
    (Item::Do(Action::QUIT), "quit"),
];

pub struct PauseMenu {
    form: Form,
    rows: Vec<Row<Item>>,
}

impl PauseMenu {
    pub fn new(game: &dyn Game) -> Self {
        let applies = |(item, _): &(Item, &str)| match *item {
            Item::Do(action) => game.ruleset().offers(action),
            _ => true,
        };
        let row = |(item, name)| {
            Row::button(
                item,
                if item == Item::Do(Action::MENU) && game.status().has_ended() { "the result" } else { name },
            )
        };
        Self {
            form: Form::new(Rect::new(PANEL.x + 226, PANEL.y + 66, 172, 31)).in_columns_of(7),
            rows: ITEMS.into_iter().filter(applies).map(row).collect(),
        }
    }

    pub fn handle(&mut self, signal: Signal, context: &mut Context) -> Option<Item> {
        let (Choice::Activate(item) | Choice::Adjust(item, _)) =
            self.form.handle(&self.rows, signal, &mut context.beeper)?;
        Some(item)
    }

    /// `standing` says how the game stands to the records.
    pub fn draw(&self, recorder: &Recorder, standing: Vec<String>, screen: &mut Canvas) {
        let (header, game) = (&recorder.tape().header, recorder.game());
        let manifest = game.manifest();
        widgets::status_row(screen, manifest.title, manifest.accent, &[("seed", header.seed.to_string())]);
        widgets::backdrop(screen, STAGE);
        widgets::panel(screen, PANEL);
        let title = if game.status().has_ended() { "Finished" } else { "Paused" };
        screen.headline(Point::new(PANEL.centre().x, PANEL.y + 32), title, 2, manifest.accent);
        let (art, left) = (manifest.art.sprite("label"), Point::new(PANEL.x + 114, PANEL.y + 114));
        screen.blit_centred(art, left);
        widgets::well(screen, Rect::around(left, art.bounds().width, art.bounds().height));
        let mut facts = widgets::wrap(&header.cartridge.describe(&game.options()), 24);
        facts.truncate(3);
        facts.extend(header.facts.get(DAILY).map(|_| "daily challenge".to_owned()));
        screen.text_centred(left.offset(0, 62), &game.result(), Colour::White);
        let lines =
            facts.iter().map(|fact| (fact, Colour::Grey)).chain(standing.iter().map(|line| (line, Colour::Sand)));
        for (row, (line, ink)) in (0..).zip(lines) {
            screen.text_centred(left.offset(0, 82 + 16 * row), line, ink);
        }
        self.form.draw(&self.rows, screen);
    }
}
