//! From the host's events to the signals of the page in front, by what its elements offer.

use super::route::{Flow, Route};
use super::{Output, Shell};
use crate::console::{Action, Button, Cue, Event, Mouse};
use crate::export::write_png;
use crate::store::EXPORTS;
use crate::ui::{Controls, Order, Signal, Source, Touched, Typed};
use crate::video::{Canvas, Colour};

/// No field holds more letters.
const LONGEST_PASTE: usize = 1000;

impl Shell {
    fn controls(&self) -> Controls {
        self.elements().controls
    }

    /// Whether a text field is open, for which a host may want to call its input method.
    pub fn takes_text(&self) -> bool {
        self.controls().typed == Typed::Text
    }

    /// Whether the key does anything here. A browser keeps those that do not.
    #[cfg(target_family = "wasm")]
    pub fn is_bound(&self, stroke: crate::console::Stroke) -> bool {
        self.controls().signal(stroke, &self.settings().keys).is_some()
    }

    /// Types the clipboard's text into the field that is open, as one line, or else opens it.
    pub fn paste(&mut self, text: &str) {
        if !self.takes_text() {
            return self.open(&phrase!("console-what-you-pasted"), text.into());
        }
        let lines = text.split(char::is_control).filter(|line| !line.is_empty());
        for letter in lines.flat_map(|line| [' '].into_iter().chain(line.chars())).skip(1).take(LONGEST_PASTE) {
            self.pass_on(Signal::Text(letter));
        }
    }

    pub(super) fn take(&mut self, event: Event) {
        let is_press =
            matches!(event, Event::KeyDown(_) | Event::Mouse(Mouse::Pressed(..)) | Event::Touch(Mouse::Pressed(..)));
        if let Some(page) = self.pages.last_mut().filter(|_| is_press) {
            page.skip(&mut self.context);
        }
        match event {
            Event::KeyDown(stroke) => {
                (self.aimed_at, self.opening_key) = (None, (!self.takes_text()).then_some(stroke.key));
                self.press(Source::Key(stroke));
            }
            Event::KeyUp(key) => {
                self.opening_key.take_if(|opening| *opening == key);
                self.held.key_up(key);
            }
            Event::Text(letter) if self.opening_key.is_none() && !letter.is_control() && self.takes_text() => {
                self.pass_on(Signal::Text(letter));
            }
            Event::Text(_) => {}
            Event::ButtonDown(action) => self.press(Source::Button(action)),
            Event::ButtonUp => self.held.button_up(),
            Event::Mouse(mouse) => self.point(mouse),
            Event::Touch(touch) => {
                let touched = self.finger.follow(touch, self.keeps_a_beat());
                self.touch(touched);
            }
            Event::Wheel(notches) => self.give(Signal::Wheel(notches)),
            Event::FocusLost => {
                (self.held, self.finger, self.opening_key) = Default::default();
                self.pass_on(Signal::FocusLost);
            }
        }
    }

    /// Called once a frame, for the finger, the key or the button that stays down.
    pub(super) fn follow_held(&mut self) {
        let touched = self.finger.wait(self.keeps_a_beat());
        self.touch(touched);
        if let Some(signal) = self.held.repeat().and_then(|source| self.signal_of(source)) {
            let repeats = match signal {
                Signal::Do(action) => self.pages.last().is_some_and(|page| page.repeats(action)),
                Signal::Leap(..) => !self.keeps_a_beat(),
                _ => self.takes_text(),
            };
            if repeats {
                self.give(signal);
            }
        }
        self.context.is_rewind_held = self.held.holds(Action::REWIND, &self.settings().keys);
    }

    fn touch(&mut self, touched: Vec<Touched>) {
        for touched in touched {
            match touched {
                Touched::Mouse(mouse) => self.point(mouse),
                Touched::Swipe(direction) => self.give(Signal::Do(Action::towards(direction))),
            }
        }
    }

    fn point(&mut self, mouse: Mouse) {
        let (point, row) = (mouse.point(), self.context.viewport.bottom_row());
        self.context.pointer = Some(point);
        let list = self.elements();
        let (keys, found) = (self.keys_on(&list), row.contains(point).then(|| self.row_under(&list, None).footer));
        let controls = { list }.controls;
        if self.aimed_at.as_ref().zip(found.as_ref()).is_none_or(|(before, now)| before.prompts != now.prompts) {
            self.aimed_at = found;
        }
        let under = controls.under(point);
        // A click may have sent the focus on, and letting go must not fetch it back.
        let moves_focus = controls.order != Order::Own && !matches!(mouse, Mouse::Released(..));
        if let Some((spot, _)) = under.filter(|&(spot, _)| moves_focus && controls.focus != Some(spot)) {
            self.give(Signal::Hover(spot));
        }
        match mouse {
            Mouse::Pressed(Button::Left, _) => {
                let buttons = self.aimed_at.as_ref().map_or_else(Vec::new, |footer| footer.buttons(&keys, row));
                let prompt =
                    buttons.into_iter().find(|(.., area)| area.contains(point)).and_then(|(key, ..)| key.action());
                match (prompt, under) {
                    (Some(action), _) => return self.press(Source::Button(action)),
                    (None, Some((spot, by))) => match spot.signal(by) {
                        Signal::Do(own) if controls.order == Order::Own => return self.press(Source::Button(own)),
                        signal => return self.choose(signal, &controls),
                    },
                    (None, None) => self.context.retire_notice(),
                }
            }
            Mouse::Released(Button::Left, _) => self.held.button_up(),
            _ => {}
        }
        self.pass_on(Signal::Mouse(mouse));
    }

    fn signal_of(&self, source: Source) -> Option<Signal> {
        match source {
            Source::Button(action) => Some(Signal::Do(action)),
            Source::Key(stroke) => self.controls().signal(stroke, &self.settings().keys),
        }
    }

    fn press(&mut self, source: Source) {
        self.held.down(source);
        match self.signal_of(source) {
            Some(signal) => self.give(signal),
            None => self.context.retire_notice(),
        }
    }

    /// Gives the page in front a signal, unless it is an action that is not offered there.
    pub fn give(&mut self, signal: Signal) {
        let controls = self.controls();
        if let Some(action) = signal.action().filter(|action| !controls.offered.contains(action)) {
            if let Some(why) = controls.why_barred(action) {
                self.context.notify(why);
            }
            return;
        }
        match controls.through_focus(signal) {
            visit @ (Signal::Visit(spot) | Signal::Hover(spot)) => {
                self.context.focus = Some(spot);
                self.context.sound(Cue::TICK);
                if matches!(visit, Signal::Visit(_)) {
                    self.context.retire_notice();
                }
                self.pass_on(visit);
            }
            chosen if chosen != signal => self.choose(chosen, &controls),
            _ => self.obey(signal, controls),
        }
    }

    /// For an element that has been clicked, or had the focus for a key.
    fn choose(&mut self, signal: Signal, controls: &Controls) {
        if controls.order != Order::Own {
            self.context.focus = self.context.focus.or(controls.focus);
            self.context.sound(if matches!(signal, Signal::Adjust(..)) { Cue::TICK } else { Cue::CHOOSE });
        }
        self.obey(signal, self.controls());
    }

    /// Does what means the same on every screen, and hands the rest to the page in front.
    fn obey(&mut self, signal: Signal, controls: Controls) {
        self.context.retire_notice();
        match signal.action() {
            Some(Action::PASTE) => self.context.output.push(Output::Paste),
            Some(Action::QUIT) => self.ask_to_quit(),
            Some(Action::MUTE) => {
                self.context.change_settings(|settings| settings.mute = !settings.mute);
                let is_mute = self.settings().mute;
                self.context.notify(if is_mute { phrase!("console-sound-off") } else { phrase!("console-sound-on") });
            }
            Some(Action::FULLSCREEN) => self.context.change_settings(|settings| settings.fullscreen ^= true),
            Some(Action::SCREENSHOT) => self.save_screenshot(),
            Some(Action::HELP) if let Some(help) = self.pages.last().and_then(|page| page.help()) => {
                self.follow(Flow::open(Route::Help(help, controls.offered)));
            }
            Some(Action::SHARE_MENU) if controls.offered.contains(&Action::CHALLENGE) => {
                self.follow(Flow::open(Route::Sharing(controls.offered)));
            }
            _ => self.pass_on(signal),
        }
    }

    fn pass_on(&mut self, signal: Signal) {
        self.with_page(|page, context| page.handle(signal, context));
    }

    fn save_screenshot(&mut self) {
        let mut screen = Canvas::filled(self.context.viewport.width, self.context.viewport.height, Colour::Black);
        self.draw(&mut screen);
        let (name, palette) = (self.context.new_name(EXPORTS, "screenshot", "png"), self.settings().palette);
        self.context
            .announce(move |store| store.export(&name, &mut |file| write_png(&screen, palette, 1, file)).into());
    }
}
