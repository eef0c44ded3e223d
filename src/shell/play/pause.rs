//! The pause menu. It hides the game, so that a stopped clock is no help.

use crate::shell::Context;
use crate::shell::form::{Choice, Form, Row};
use crate::shell::page::Signal;
use crate::tape::{DAILY, Recorder};
use crate::video::{Canvas, Colour, Point, Rect, STAGE, widgets};

const PANEL: Rect = Rect::around(STAGE.centre(), 440, 320);

#[derive(Clone, Copy, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Item {
    Resume,
    #[strum(to_string = "restart this game")]
    Restart,
    #[strum(to_string = "new game")]
    NewGame,
    Help,
    Settings,
    #[strum(to_string = "share this game")]
    Share,
    #[strum(to_string = "share the board")]
    Challenge,
    Shelf,
    Quit,
}

pub struct PauseMenu(Form);

fn rows() -> Vec<Row<Item>> {
    <Item as strum::IntoEnumIterator>::iter().map(|item| Row::button(item, item.to_string())).collect()
}

impl PauseMenu {
    pub fn new() -> Self {
        Self(Form::new(Rect::new(PANEL.x + 220, PANEL.y + 62, 196, 26)))
    }

    pub fn handle(&mut self, signal: Signal, context: &mut Context) -> Option<Item> {
        let (Choice::Activate(item) | Choice::Adjust(item, _)) = self.0.handle(&rows(), signal, context)?;
        Some(item)
    }

    pub fn draw(&self, recorder: &Recorder, exclusion: Option<String>, screen: &mut Canvas) {
        let (header, game) = (&recorder.tape().header, recorder.game());
        let manifest = game.manifest();
        widgets::status_row(screen, manifest.title, manifest.accent, &[("seed", header.seed.to_string())]);
        widgets::backdrop(screen, STAGE);
        widgets::panel(screen, PANEL);
        let title = if game.status().has_ended() { "Finished" } else { "Paused" };
        screen.headline(Point::new(PANEL.centre().x, PANEL.y + 32), title, 2, manifest.accent);
        let (art, left) = (manifest.art.sprite("label"), Point::new(PANEL.x + 112, PANEL.y + 120));
        screen.blit_centred(art, left);
        widgets::well(screen, Rect::around(left, art.bounds().width, art.bounds().height));
        let mut facts = widgets::wrap(&header.cartridge.describe(&game.options()), 24);
        facts.truncate(3);
        facts.extend(header.facts.get(DAILY).map(|_| "daily challenge".to_owned()));
        facts.extend(exclusion);
        screen.text_centred(left.offset(0, 64), &game.result(), Colour::White);
        for (line, fact) in (0..).zip(&facts) {
            screen.text_centred(left.offset(0, 84 + 16 * line), fact, Colour::Grey);
        }
        self.0.draw(&rows(), screen);
    }
}
