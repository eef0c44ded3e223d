//! The screen for the games' own settings.

use crate::console::{Footer, Manifest, Preference, Prompt};
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::ui::form::{Row, cycled};
use crate::ui::{Elements, Help, Signal, Spot};
use crate::video::{Colour, Point, Rect, TopRow};

/// Each with its value.
fn preferences(context: &Context) -> Vec<(&'static Manifest, &'static Preference, &'static str)> {
    let mut all = Vec::new();
    for manifest in context.cartridges.iter().map(|cartridge| cartridge.manifest) {
        let chosen = context.settings().preferences(manifest.name);
        all.extend(manifest.preferences.iter().map(|preference| (manifest, preference, preference.value(&chosen))));
    }
    all
}

pub struct PreferencesPage;

impl Page for PreferencesPage {
    fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        let stage = list.frame(TopRow::new(super::TITLE, Colour::Yellow).saying(phrase!("settings-games")));
        let panel = list.panel(Rect::around(stage.centre(), 540, 356));
        let (first, all, mut rows) = (panel.trim(130, 16, 16, 0).top_part(27), preferences(context), Vec::new());
        for (place, &(manifest, preference, value)) in all.iter().enumerate() {
            if manifest.preferences.first() == Some(preference) {
                list.text(Point::new(panel.x + 18, first.row(place, 2).y + 6), manifest.title, manifest.accent);
            }
            rows.push(Row::field(Spot::Row(place), preference.label, manifest.spell(preference.name, value)));
        }
        if let Some(Spot::Row(place)) = list.form(first, 27, 1, rows) {
            list.text_centred(panel.bottom_part(44).centre(), all[place].1.help, Colour::Silver);
        }
        list.plate(panel.bottom_part(44).trim(16, 0, 16, 43), 0, Colour::Slate);
        list.footer = Footer::of_page("", &[Prompt::CHANGE]);
    }

    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        let (place, by) = match signal {
            Signal::Choose(Spot::Row(place)) => (place, 1),
            Signal::Adjust(Spot::Row(place), by) => (place, by),
            _ => return Flow::back_on(signal),
        };
        let (manifest, preference, value) = preferences(context)[place];
        context.change_settings(|settings| {
            settings.prefer(manifest.name, preference.name, cycled(preference.values, value, by))
        });
        Flow::Stay
    }

    fn help(&self) -> Option<Help> {
        Some(super::help())
    }
}
