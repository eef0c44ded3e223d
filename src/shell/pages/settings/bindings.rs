//! The screen for key bindings.

use crate::console::{Action, Cue, Footer, Key, Keymap, Mouse, Prompt, Screen, Stroke};
use crate::shell::actions::screens;
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::text::shortened;
use crate::ui::form::{Choice, Form, Row};
use crate::ui::{Help, Signal};
use crate::video::{Canvas, Colour, Rect, STAGE, widgets};

/// One sheet for the common actions, and then one for each screen's own.
pub struct KeysPage {
    form: Form,
    screens: Vec<Screen>,
    sheet: Option<usize>,
    /// The action that the next key is for.
    listening: Option<Action>,
}

#[derive(Clone, Copy)]
enum KeyRow {
    Action(Action),
    Reset,
    NextSheet,
}

impl KeysPage {
    pub fn new(context: &Context) -> Self {
        let form = Form::new(Rect::new(18, 31, 296, 24)).in_columns_of(13);
        Self { form, screens: screens(context.cartridges), sheet: None, listening: None }
    }

    fn next_sheet(&self) -> Option<usize> {
        Some(self.sheet.map_or(0, |sheet| sheet + 1)).filter(|&next| next < self.screens.len())
    }

    fn rows(&self, keys: &Keymap) -> Vec<Row<KeyRow>> {
        let row = |&action: &Action| {
            let names: Vec<String> = keys.strokes(action).map(|stroke| stroke.to_string()).collect();
            let value = if self.listening == Some(action) { "press a key".to_owned() } else { names.join(", ") };
            let name = if action.meaning.len() > 13 { action.name } else { action.meaning };
            Row::field(KeyRow::Action(action), name, shortened(&value, 17))
        };
        let next =
            format!("the keys of {} ▶", self.next_sheet().map_or("the console", |next| self.screens[next].title));
        let buttons = [Row::button(KeyRow::Reset, "all back to the usual keys"), Row::button(KeyRow::NextSheet, next)];
        let actions = self.sheet.map_or(Action::COMMON, |sheet| &self.screens[sheet].actions);
        actions.iter().map(row).chain(buttons).collect()
    }

    /// Refuses another action's key. A screen's own is taken, as WASD needs, but with a warning.
    fn bind(&self, action: Action, stroke: Stroke, context: &mut Context) {
        let (before, mut outcome) = (context.settings().keys.clone(), Ok(()));
        context.change_settings(|settings| outcome = settings.keys.bind(action, stroke, &self.screens));
        let lost_use = |screen: &Screen| {
            let is_lost = |own: &&Action| before.has(**own, stroke) && !context.settings().keys.has(**own, stroke);
            Some(format!("'{}' in {}", screen.actions.iter().find(is_lost)?.meaning, screen.title))
        };
        let lost: Vec<String> = self.screens.iter().filter_map(lost_use).collect();
        if let Err(clash) = outcome {
            context.sound(Cue::REFUSE);
            context.notify(clash);
        } else if !lost.is_empty() {
            context.notify(format!("{stroke} no longer means {}.", lost.join(", or ")));
        }
    }
}

impl Page for KeysPage {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        if let Some(action) = self.listening {
            let pressed = signal.fresh_press();
            if pressed.is_some() || matches!(signal, Signal::Mouse(Mouse::Pressed(..))) {
                self.listening = None;
            }
            if let Some(stroke) = pressed.and_then(|press| press.stroke).filter(|stroke| stroke.key != Key::Esc) {
                self.bind(action, stroke, context);
            }
            return Flow::Stay;
        }
        match self.form.handle(&self.rows(&context.settings().keys), signal, &mut context.beeper) {
            Some(Choice::Activate(row) | Choice::Adjust(row, _)) => match row {
                KeyRow::Action(action) => self.listening = Some(action),
                KeyRow::Reset => context.change_settings(|settings| settings.keys.reset()),
                KeyRow::NextSheet => (self.sheet, self.form.selected) = (self.next_sheet(), 0),
            },
            None if signal.action() == Some(Action::MENU) => return Flow::Back,
            None => {}
        }
        Flow::Stay
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        let title =
            self.sheet.map_or("key bindings".to_owned(), |sheet| format!("the keys of {}", self.screens[sheet].title));
        widgets::status_row(screen, "Settings", Colour::Yellow, &[("", title)]);
        widgets::backdrop(screen, STAGE);
        widgets::panel(screen, STAGE.inset(8));
        self.form.draw(&self.rows(&context.settings().keys), screen);
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        Some(match self.listening {
            Some(action) => Footer::new(format!("Press the key for '{}'.", action.meaning), &[Prompt::CANCEL]),
            None => Footer::new("", &[Prompt::new(Action::ACT, "change"), Prompt::HELP, Prompt::BACK]),
        })
    }

    fn help(&self) -> Option<Help> {
        Some(super::help())
    }

    fn claims(&self, _: Stroke) -> bool {
        self.listening.is_some()
    }
}
