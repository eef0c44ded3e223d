//! From the host's events to the signals of the page in front, by what its elements offer.

use super::route::{Flow, Route};
use super::{Output, Shell};
use crate::console::{Action, Button, Cue, Device, Event, Mouse, Phase, Touch};
use crate::export::write_png;
use crate::store::EXPORTS;
use crate::ui::{Controls, Element, Elements, Help, Order, Scroll, Signal, Source, Typed};
use crate::video::{FINGER, Framing, Lens};

/// No field holds more letters.
const LONGEST_PASTE: usize = 1000;

impl Shell {
    pub(super) fn controls(&self) -> Controls {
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
        let pressed = match event {
            Event::KeyDown(_) | Event::Mouse(Mouse::Pressed(..)) => Some(Device::Keys),
            Event::Touch(Touch { phase: Phase::Down, .. }) => Some(Device::Touch),
            Event::PadDown(..) => Some(Device::Pad),
            _ => None,
        };

        // A click is on the row as it was shown, so the mouse takes over only when its button comes up.
        if let Some(device) = pressed.filter(|_| !matches!(event, Event::Mouse(_))) {
            self.use_device(device);
        }
        if pressed.is_some() {
            self.skip();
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
            Event::Mouse(mouse) => {
                // A board that followed its cursor would run from the pointer.
                if let Some(framing) = self.framing().filter(|_| self.context.viewport.is_upright()) {
                    self.context.viewport.lens = framing.pinned();
                }
                self.point(mouse);
                if matches!(mouse, Mouse::Released(..)) {
                    self.use_device(Device::Keys);
                }
            }
            Event::Touch(touch) => self.touch(touch),
            Event::PadDown(seat, control) => self.press_pad(seat, control),
            Event::PadUp(seat, control) => self.held.pad_up(seat, control),
            Event::PadPlugged | Event::PadPulled => {
                let is_plugged = event == Event::PadPlugged;
                self.take(Event::FocusLost);
                self.use_device(if is_plugged { Device::Pad } else { self.context.device_without_pad });
                self.context.notify(if is_plugged {
                    phrase!("console-pad-plugged")
                } else {
                    phrase!("console-pad-pulled")
                });
            }
            Event::Wheel(notches) => self.roll(notches),
            Event::FocusLost => {
                (self.held, self.touching, self.opening_key) = Default::default();
                self.pass_on(Signal::FocusLost);
            }
        }
    }

    /// Any press cuts a celebration short.
    pub(super) fn skip(&mut self) {
        if let Some(page) = self.pages.last_mut() {
            page.skip(&mut self.context);
        }
    }

    /// The bottom row and the help then speak of it.
    pub fn use_device(&mut self, device: Device) {
        if self.context.device != device {
            (self.context.device, self.aimed_at) = (device, None);
        }
        if device != Device::Pad {
            self.context.device_without_pad = device;
        }
    }

    /// The wheel scrolls what scrolls, and on the handheld screen zooms a board. Otherwise it is the page's.
    fn roll(&mut self, notches: i32) {
        let zoomed = self.framing().zip(self.context.pointer).filter(|_| self.context.viewport.is_upright());
        if let Some((framing, point)) = zoomed {
            self.context.viewport.lens =
                framing.zoomed(if notches > 0 { framing.side * 2 / 3 } else { framing.side * 3 / 2 }, point, point);
        } else if self.elements().scroll.is_some() {
            self.scroll_by(notches * FINGER);
        } else {
            self.give(Signal::Wheel(notches));
        }
    }

    pub(super) fn framing(&self) -> Option<Framing> {
        self.elements().board?.framing()
    }

    /// Tells whether anything has moved.
    pub(super) fn scroll_by(&mut self, pixels: i32) -> bool {
        let Elements { scrolled, scroll, .. } = self.elements();
        self.context.scrolled = scroll.map_or(0, |scroll| (scrolled + pixels).clamp(0, scroll.most));
        self.context.scrolled != scrolled
    }

    /// Scrolls the focus into view.
    pub(super) fn reveal_focus(&mut self) {
        let list = self.elements();
        let focused = |scroll: &Scroll| {
            let has_focus = |element: &&Element| element.spot.is_some() && element.spot == list.controls.focus;
            let elements = &list.list[scroll.elements.clone()];
            let element = elements.iter().find(has_focus)?;
            // What stands above the first control could not be reached otherwise.
            let is_first = elements.iter().find_map(|element| element.spot) == element.spot;
            let is_near_top = element.area.bottom() + list.scrolled <= scroll.window.bottom();
            Some(if is_first && is_near_top { -list.scrolled } else { scroll.way_to(element.area) })
        };
        let way = list.scroll.as_ref().and_then(focused);
        drop(list);
        if let Some(way) = way {
            self.scroll_by(way);
        }
    }

    /// Called once a frame, for the finger, the key or the button that stays down.
    pub(super) fn follow_held(&mut self) {
        self.follow_fingers();
        if let Some(signal) = self.held.repeat().and_then(|source| self.signal_of(source)) {
            let repeats = match signal {
                Signal::Do(action) => self.pages.last().is_some_and(|page| page.repeats(action)),
                Signal::Leap(..) => !self.keeps_a_beat(),
                _ => self.takes_text(),
            };
            if repeats {
                self.give(signal);
                self.reveal_focus();
            }
        }
        self.context.is_rewind_held = self.held.holds(Action::REWIND, &self.settings().keys);
    }

    pub(super) fn point(&mut self, mouse: Mouse) {
        let (point, viewport) = (mouse.point(), self.context.viewport);
        self.context.pointer = Some(point);
        let list = self.elements();
        let (legend, found) =
            (self.legend_on(&list), viewport.bottom_row().contains(point).then(|| self.row_under(&list, None).footer));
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
                let buttons = self.aimed_at.as_ref().map_or_else(Vec::new, |footer| footer.buttons(&legend, viewport));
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
            Source::Button(action) | Source::Pad(.., action) => Some(Signal::Do(action)),
            Source::Key(stroke) => self.controls().signal(stroke, &self.settings().keys),
        }
    }

    pub(super) fn press(&mut self, source: Source) {
        self.held.down(source);
        let Some(signal) = self.signal_of(source) else { return self.context.retire_notice() };
        self.give(signal);
        if !matches!(source, Source::Button(_)) && !self.keeps_a_beat() {
            // The keys may take the cursor anywhere, so the board follows it again.
            if signal.step().is_some() || matches!(signal, Signal::Leap(..)) {
                self.context.viewport.lens = Lens::Whole;
            }
            self.reveal_focus();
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
    pub(super) fn choose(&mut self, signal: Signal, controls: &Controls) {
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
                let row = self.elements().footer.prompts;
                self.follow(Flow::open(Route::Help(Help { row, ..help }, controls.offered)));
            }
            Some(Action::SHARE_MENU) if controls.offered.contains(&Action::CHALLENGE) => {
                self.follow(Flow::open(Route::Sharing(controls.offered)));
            }
            _ => self.pass_on(signal),
        }
    }

    pub(super) fn pass_on(&mut self, signal: Signal) {
        self.with_page(|page, context| page.handle(signal, context));
    }

    fn save_screenshot(&mut self) {
        let mut screen = self.context.viewport.blank();
        self.draw(&mut screen);
        let (name, palette) = (self.context.new_name(EXPORTS, "screenshot", "png"), self.settings().palette);
        self.context
            .announce(move |store| store.export(&name, &mut |file| write_png(&screen, palette, 1, file)).into());
    }
}
