//! The settings screen.

pub mod bindings;
pub mod preferences;

use crate::console::{Action, Footer, Prompt};
use crate::shell::route::{Flow, Page, Route};
use crate::shell::services::Context;
use crate::store::{MAX_SCALE, MAX_VOLUME, Settings};
use crate::text::shortened;
use crate::ui::form::{Choice, Form, Row, cycled};
use crate::ui::{Help, Signal};
use crate::video::{Canvas, Colour, Palette, Point, Rect, STAGE, widgets};

const PANEL: Rect = Rect::around(STAGE.centre().offset(0, -10), 392, 306);

const MANUAL: &str = "Settings take effect at once and are kept in settings.toml, which you may also edit.\n\n\
    None of them changes what a tape does.\n\n\
    Reduced motion leaves out the gliding, turning and bouncing, and the demonstration on the shelf.\n\n\
    The arrows, hjkl, Enter and Esc always keep their meaning. A key that you give to one of their \
    commands works as well.";

const KEYS: &[Prompt] = &[Prompt::several(&[], "↑↓", "choose"), Prompt::several(&[], "←→ Enter", "change")];

pub fn help() -> Help {
    Help::new("Settings", MANUAL, KEYS)
}

#[derive(Clone, Copy)]
enum Item {
    /// Takes a setting one step up or down through its values.
    Setting(fn(&mut Settings, i32)),
    Games,
    Keys,
}

fn rows(settings: &Settings) -> [Row<Item>; 10] {
    let field = |name, value: &str, adjust| -> Row<Item> { Row::field(Item::Setting(adjust), name, value) };
    let switch = |name, is_on, adjust| field(name, if is_on { "on" } else { "off" }, adjust);
    let scale = if settings.scale == 0 { "automatic".to_owned() } else { format!("×{}", settings.scale) };
    [
        field("volume", &settings.volume.to_string(), |set, by| step(&mut set.volume, by, MAX_VOLUME)),
        switch("mute", settings.mute, |set, _| set.mute ^= true),
        field("scale", &scale, |set, by| step(&mut set.scale, by, MAX_SCALE)),
        switch("full screen", settings.fullscreen, |set, _| set.fullscreen ^= true),
        field("palette", settings.palette.name(), |set, by| set.palette = cycled(&Palette::ALL, set.palette, by)),
        switch("scanlines (from ×2)", settings.scanlines, |set, _| set.scanlines ^= true),
        switch("reduced motion", settings.reduced_motion, |set, _| set.reduced_motion ^= true),
        switch("four-colour deck", settings.four_colour_deck, |set, _| set.four_colour_deck ^= true),
        Row::button(Item::Games, "the games' own settings"),
        Row::button(Item::Keys, "key bindings"),
    ]
}

fn step(value: &mut u8, by: i32, most: u8) {
    *value = value.saturating_add_signed(by as i8).min(most);
}

pub struct SettingsPage(Form);

impl SettingsPage {
    pub fn new() -> Self {
        Self(Form::new(Rect::new(PANEL.x + 16, PANEL.y + 14, PANEL.width - 32, 26)))
    }
}

impl Page for SettingsPage {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        match self.0.handle(&rows(context.settings()), signal, &mut context.beeper) {
            Some(Choice::Activate(Item::Keys) | Choice::Adjust(Item::Keys, _)) => {
                return Flow::open(Route::Bindings);
            }
            Some(Choice::Activate(Item::Games) | Choice::Adjust(Item::Games, _)) => {
                return Flow::open(Route::Preferences);
            }
            Some(Choice::Activate(Item::Setting(adjust))) => context.change_settings(|settings| adjust(settings, 1)),
            Some(Choice::Adjust(Item::Setting(adjust), by)) => context.change_settings(|settings| adjust(settings, by)),
            None if signal.action() == Some(Action::MENU) => return Flow::Back,
            None => {}
        }
        Flow::Stay
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        widgets::status_row(screen, "Settings", Colour::Yellow, &[]);
        widgets::backdrop(screen, STAGE);
        widgets::panel(screen, PANEL);
        self.0.draw(&rows(context.settings()), screen);
        let path = shortened(&context.settings_place, 76);
        screen.text_centred(Point::new(STAGE.centre().x, PANEL.bottom() + 22), &path, Colour::Steel);
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        Some(Footer::new("", &[Prompt::CHANGE, Prompt::HELP, Prompt::BACK]))
    }

    fn help(&self) -> Option<Help> {
        Some(help())
    }
}
