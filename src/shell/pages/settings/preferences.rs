//! The screen for the games' own settings.

use crate::console::{Action, Footer, Manifest, Preference, Prompt};
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::text::on_or_off;
use crate::ui::form::{Choice, Form, Row, cycled};
use crate::ui::{Help, Signal};
use crate::video::{Canvas, Colour, Point, Rect, STAGE, widgets};

const PANEL: Rect = Rect::around(STAGE.centre(), 540, 330);
const FIRST: Rect = Rect::new(PANEL.x + 130, PANEL.y + 16, PANEL.width - 146, 30);

type Id = (&'static Manifest, &'static Preference);

fn rows(context: &Context) -> Vec<Row<Id>> {
    let manifests = context.cartridges.iter().map(|cartridge| cartridge.manifest);
    let row = |id @ (manifest, preference): Id| {
        let value = preference.value(&context.settings().preferences(manifest.name));
        Row::field(id, preference.name.replace('-', " "), on_or_off(value))
    };
    manifests
        .flat_map(|manifest| manifest.preferences.iter().map(move |preference| (manifest, preference)))
        .map(row)
        .collect()
}

pub struct PreferencesPage(Form);

impl PreferencesPage {
    pub fn new() -> Self {
        Self(Form::new(FIRST))
    }
}

impl Page for PreferencesPage {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        let ((manifest, preference), by) = match self.0.handle(&rows(context), signal, &mut context.beeper) {
            Some(Choice::Activate(id)) => (id, 1),
            Some(Choice::Adjust(id, by)) => (id, by),
            None if signal.action() == Some(Action::MENU) => return Flow::Back,
            None => return Flow::Stay,
        };
        let value = cycled(preference.values, preference.value(&context.settings().preferences(manifest.name)), by);
        context.change_settings(|settings| settings.prefer(manifest.name, preference.name, value));
        Flow::Stay
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        widgets::status_row(screen, "Settings", Colour::Yellow, &[("", "the games".to_owned())]);
        widgets::backdrop(screen, STAGE);
        widgets::panel(screen, PANEL);
        let rows = rows(context);
        for (place, &Row { id: (manifest, preference), .. }) in (0..).zip(&rows) {
            if manifest.preferences.first() == Some(preference) {
                screen.text(
                    Point::new(PANEL.x + 18, FIRST.y + 8 + place * (FIRST.height + 2)),
                    manifest.title,
                    manifest.accent,
                );
            }
        }
        self.0.draw(&rows, screen);
        let help = self.0.current(&rows).map_or("", |(_, preference)| preference.help);
        screen.fill(Rect { y: PANEL.bottom() - 44, height: 1, ..PANEL.inset(16) }, Colour::Slate);
        screen.text_centred(Point::new(PANEL.centre().x, PANEL.bottom() - 22), help, Colour::Silver);
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        Some(Footer::new("", &[Prompt::CHANGE, Prompt::HELP, Prompt::BACK]))
    }

    fn help(&self) -> Option<Help> {
        Some(super::help())
    }
}
