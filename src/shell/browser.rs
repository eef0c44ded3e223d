//! What only a browser asks of the shell.

use super::Shell;
use super::route::Flow;
use super::services::Tutor;
use crate::console::{Action, Event, Key, key};
use crate::text::Text;
use crate::ui::Signal;
use crate::video::Viewport;

impl Shell {
    /// What the host's own keyboard has made of the open field's text.
    pub fn retype(&mut self, text: &str) {
        if self.takes_text() {
            self.pass_on(Signal::Key(key(Key::Delete)));
            self.paste(text);
        }
    }

    /// A browser's Back.
    pub fn go_back(&mut self) {
        let back = self.controls().back;
        self.give(Signal::Do(back.unwrap_or(Action::MENU)));
    }

    /// Goes over to the other screen, which pauses a game.
    pub fn change_screen(&mut self, viewport: Viewport) {
        if viewport != self.viewport() {
            self.take(Event::FocusLost);
            (self.context.viewport, self.context.scrolled, self.context.pointer) = (viewport, 0, None);
            self.with_page(|page, context| {
                page.show(context);
                Flow::Stay
            });
        }
    }

    /// Shows a warning of the host's until it is taken back with `None`.
    pub fn warn(&mut self, warning: Option<Text>) {
        self.context.host_warning = warning;
    }

    /// Reads the store anew, since another console has changed it.
    pub fn store_changed(&mut self) {
        self.context.scan_library();
        Tutor::refresh(&mut self.context);
    }

    /// How often Back leads to another screen of the console's, at most.
    pub fn depth(&self) -> usize {
        let is_on_shelf =
            self.pages.len() == 1 && self.showing().is_none() && !self.controls().offered.contains(&Action::MENU);
        if is_on_shelf { 0 } else { self.pages.len() + 2 }
    }

    pub fn is_touched(&self) -> bool {
        self.touching.is_busy()
    }

    /// Says that the latest text to be copied has been, which only the host can know.
    pub fn confirm_copy(&mut self) {
        let notice = std::mem::take(&mut self.context.copy_notice);
        self.context.notify(notice);
    }

    /// The browser goes in and out of the full screen by itself too.
    pub fn follow_full_screen(&mut self, is_full: bool) {
        self.context.override_settings(|settings| settings.fullscreen = is_full);
    }
}
