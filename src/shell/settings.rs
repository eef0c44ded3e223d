//! The settings screen, and the one for key bindings.

use super::Context;
use super::form::{Choice, Form, Row, cycled};
use super::help::Help;
use super::page::{Flow, Page, Signal};
use crate::console::text::shortened;
use crate::console::{Command, Cue, Footer, Key, Keymap, Manifest, Mouse, Prompt, Stroke};
use crate::store::{MAX_SCALE, MAX_VOLUME, Settings, files};
use crate::video::{Canvas, Colour, Point, Rect, STAGE, widgets};

const PANEL: Rect = Rect::around(STAGE.centre().offset(0, -10), 380, 300);

const MANUAL: &str = "Settings take effect at once and are kept in settings.toml, which you may also edit.\n\n\
    None of them changes what a tape does.\n\n\
    Reduced motion leaves out the gliding, turning and bouncing, and the demonstration on the shelf.\n\n\
    The arrows, hjkl, Enter and Esc always keep their meaning. A key that you give to one of their \
    commands works as well.";

fn help() -> Option<Help> {
    Some(Help::new("Settings", MANUAL, &[Prompt::several("↑↓", "choose"), Prompt::several("←→ Enter", "change")]))
}

#[derive(Clone, Copy)]
enum Id {
    Volume,
    Mute,
    Scale,
    Fullscreen,
    Palette,
    Scanlines,
    ReducedMotion,
    FourColourDeck,
    Keys,
}

fn rows(settings: &Settings) -> [Row<Id>; 9] {
    let switch = |id, name, is_on| Row::field(id, name, if is_on { "on" } else { "off" });
    [
        Row::field(Id::Volume, "volume", settings.volume.to_string()),
        switch(Id::Mute, "mute", settings.mute),
        Row::field(
            Id::Scale,
            "scale",
            if settings.scale == 0 { "automatic".to_owned() } else { format!("×{}", settings.scale) },
        ),
        switch(Id::Fullscreen, "full screen", settings.fullscreen),
        Row::field(Id::Palette, "palette", settings.palette.name()),
        switch(Id::Scanlines, "scanlines (from ×2)", settings.scanlines),
        switch(Id::ReducedMotion, "reduced motion", settings.reduced_motion),
        switch(Id::FourColourDeck, "four-colour deck", settings.four_colour_deck),
        Row::button(Id::Keys, "key bindings"),
    ]
}

fn adjust(settings: &mut Settings, id: Id, by: i32) {
    let stepped = |value: u8, most: u8| value.saturating_add_signed(by as i8).min(most);
    match id {
        Id::Volume => settings.volume = stepped(settings.volume, MAX_VOLUME),
        Id::Mute => settings.mute ^= true,
        Id::Scale => settings.scale = stepped(settings.scale, MAX_SCALE),
        Id::Fullscreen => settings.fullscreen ^= true,
        Id::Palette => settings.palette = cycled(&crate::video::Palette::ALL, settings.palette, by),
        Id::Scanlines => settings.scanlines ^= true,
        Id::ReducedMotion => settings.reduced_motion ^= true,
        Id::FourColourDeck => settings.four_colour_deck ^= true,
        Id::Keys => {}
    }
}

pub struct SettingsPage(Form);

impl SettingsPage {
    pub fn new() -> Self {
        Self(Form::new(Rect::new(PANEL.x + 16, PANEL.y + 14, PANEL.width - 32, 28)))
    }
}

impl Page for SettingsPage {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        match self.0.handle(&rows(context.settings()), signal, context) {
            Some(Choice::Activate(Id::Keys)) => return Flow::push(KeysPage::new()),
            Some(Choice::Activate(id)) => context.change_settings(|settings| adjust(settings, id, 1)),
            Some(Choice::Adjust(id, by)) => context.change_settings(|settings| adjust(settings, id, by)),
            None if signal.command() == Some(Command::Menu) => return Flow::Back,
            None => {}
        }
        Flow::Stay
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        widgets::status_row(screen, "Settings", Colour::Yellow, &[]);
        widgets::backdrop(screen, STAGE);
        widgets::panel(screen, PANEL);
        self.0.draw(&rows(context.settings()), screen);
        let path = shortened(&files::shown(&context.home.settings), 76);
        screen.text_centred(Point::new(STAGE.centre().x, PANEL.bottom() + 22), &path, Colour::Steel);
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        Some(Footer::new("", &[Prompt::several("←→", "change"), Prompt::HELP, Prompt::BACK]))
    }

    fn help(&self) -> Option<Help> {
        help()
    }
}

struct KeysPage {
    form: Form,
    /// The command that the next key is for.
    listening: Option<Command>,
}

impl KeysPage {
    fn new() -> Self {
        Self { form: Form::new(Rect::new(18, 32, 296, 26)).in_columns_of(12), listening: None }
    }

    /// The row without a command puts all keys back.
    fn rows(&self, keys: &Keymap) -> Vec<Row<Option<Command>>> {
        let row = |command: Command| {
            let names: Vec<String> = keys.strokes(command).map(|stroke| stroke.to_string()).collect();
            let value = if self.listening == Some(command) {
                "press a key".to_owned()
            } else {
                shortened(&names.join(", "), 14)
            };
            Row::field(Some(command), command.meaning(), value)
        };
        Command::all().map(row).chain([Row::button(None, "all back to the usual keys")]).collect()
    }
}

/// Refuses another command's key. A game's own is taken, as WASD needs, but with a warning.
fn bind(command: Command, stroke: Stroke, context: &mut Context) {
    let mut outcome = Ok(());
    context.change_settings(|settings| outcome = settings.keys.bind(command, stroke));
    if let Err(clash) = outcome {
        context.sound(Cue::REFUSE);
        return context.notify(clash);
    }
    let keys = &context.settings().keys;
    let lost_use = |manifest: &Manifest| {
        let mut outranked = manifest.keys.iter().filter(|prompt| prompt.shortcut.is_outranked(keys));
        let lost = outranked.find(|prompt| prompt.shortcut.stroke(keys) == Some(stroke.unshifted()))?;
        Some(format!("'{}' in {}", lost.meaning, manifest.title))
    };
    let lost: Vec<String> = context.cartridges.iter().filter_map(|cartridge| lost_use(cartridge.manifest)).collect();
    if !lost.is_empty() {
        context.notify(format!("{stroke} no longer means {}.", lost.join(", or ")));
    }
}

impl Page for KeysPage {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        if let Some(command) = self.listening {
            let pressed = signal.fresh_press().map(|press| press.stroke);
            if pressed.is_some() || matches!(signal, Signal::Mouse(Mouse::Pressed(..))) {
                self.listening = None;
            }
            if let Some(stroke) = pressed.filter(|stroke| stroke.key != Key::Esc) {
                bind(command, stroke, context);
            }
            return Flow::Stay;
        }
        match self.form.handle(&self.rows(&context.settings().keys), signal, context) {
            Some(Choice::Activate(None)) => context.change_settings(|settings| settings.keys = Keymap::default()),
            Some(Choice::Activate(command) | Choice::Adjust(command, _)) => self.listening = command,
            None if signal.command() == Some(Command::Menu) => return Flow::Back,
            None => {}
        }
        Flow::Stay
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        widgets::status_row(screen, "Settings", Colour::Yellow, &[("", "key bindings".to_owned())]);
        widgets::backdrop(screen, STAGE);
        widgets::panel(screen, STAGE.inset(8));
        self.form.draw(&self.rows(&context.settings().keys), screen);
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        Some(match self.listening {
            Some(command) => Footer::new(
                format!("Press the key for '{}'.", command.meaning()),
                &[Prompt::command(Command::Menu, "cancel")],
            ),
            None => Footer::new("", &[Prompt::command(Command::Act, "change"), Prompt::HELP, Prompt::BACK]),
        })
    }

    fn help(&self) -> Option<Help> {
        help()
    }

    fn claims(&self, _: Stroke) -> bool {
        self.listening.is_some()
    }
}
