//! The window: shows the screen at a whole scale, and gathers what the person does.

use std::ops::Range;
use std::time::Instant;

use minifb::{MouseMode, ScaleMode, WindowOptions};

use super::keys::Keyboard;
use super::platform::{self, Platform};
use crate::console::{Button, Event, Mouse};
use crate::store::Settings;
use crate::video::{Canvas, HEIGHT, Palette, Point, WIDTH};

/// For a title bar and a desktop's panel.
const DECORATION_HEIGHT: i32 = 64;

/// What the platform saw, in the window's own pixels.
pub enum Seen {
    Button {
        button: Button,
        is_down: bool,
        at: Point,
    },
    Wheel(i32),
    /// A key went down here, among the clicks. minifb says which.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    KeyPress,
}

/// Everything besides the pixels that decides what the window shows.
#[derive(Clone, Copy, PartialEq)]
struct Presentation {
    size: (usize, usize),
    palette: Palette,
    scanlines: bool,
}

pub struct Window {
    // It uses the window's connection, so it is dropped first.
    platform: Platform,
    window: minifb::Window,
    keyboard: Keyboard,
    pointer: Option<Point>,
    was_active: bool,
    /// The scale and full-screen settings that have been put into effect.
    shape: (u8, bool),
    display: Option<Point>,
    shown: Canvas,
    shown_as: Option<Presentation>,
    buffer: Vec<u32>,
}

impl Window {
    pub fn open(settings: &Settings) -> Result<Self, String> {
        let display = platform::display_size()?;
        let size = size_at(settings.scale, display);
        let options = WindowOptions { resize: true, scale_mode: ScaleMode::Center, ..WindowOptions::default() };
        let mut window = minifb::Window::new("beepcade", size.x as usize, size.y as usize, options)
            .map_err(|error| error.to_string())?;
        window.set_target_fps(0);
        let keyboard = Keyboard::default();
        window.set_input_callback(Box::new(keyboard.callback.clone()));
        Ok(Self {
            platform: Platform::attach(&mut window)?,
            window,
            keyboard,
            pointer: None,
            was_active: false,
            shape: (settings.scale, false),
            display,
            shown: Canvas::screen(),
            shown_as: None,
            buffer: Vec::new(),
        })
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    /// Sleeps to the end of `span`, or within it until a key or a button is used. Then takes in what has happened.
    pub fn wait(&mut self, span: Range<Instant>) {
        loop {
            let (has_input, now) = (self.platform.has_input(), Instant::now());
            let until = if has_input { span.start } else { span.end };
            if now >= until {
                break;
            }
            self.platform.doze(&mut self.window, until - now);
        }
        if self.platform.has_news() {
            self.window.update();
            self.platform.listen(&self.window);
        }
    }

    /// What has been taken in since the last call, in order.
    pub fn events(&mut self) -> Vec<Event> {
        let (keys, presses) = self.keyboard.events();
        let (mut keys, mut presses_passed) = (keys.into_iter().peekable(), 0);
        let mut events = Vec::new();
        for seen in self.platform.take(presses) {
            let event = match seen {
                Seen::KeyPress => {
                    presses_passed += 1;
                    continue;
                }
                Seen::Wheel(notches) => Event::Wheel(notches),
                Seen::Button { button, is_down: true, at } => Event::Mouse(Mouse::Pressed(button, self.on_screen(at))),
                Seen::Button { button, is_down: false, at } => {
                    Event::Mouse(Mouse::Released(button, self.on_screen(at)))
                }
            };
            events.extend(
                std::iter::from_fn(|| keys.next_if(|&(before, _)| before < presses_passed)).map(|(_, key)| key),
            );
            events.push(event);
        }
        events.extend(keys.map(|(_, key)| key));
        // `get_mouse_pos` is wrong after a resize.
        if let Some((x, y)) = self.window.get_unscaled_mouse_pos(MouseMode::Pass).filter(|_| self.shown_as.is_some()) {
            let point = self.on_screen(Point::new(x as i32, y as i32));
            // Where the pointer happens to lie when the window opens is not a movement.
            if self.pointer.replace(point).is_some_and(|before| before != point) {
                events.push(Event::Mouse(Mouse::Moved(point)));
            }
        }
        if std::mem::replace(&mut self.was_active, self.window.is_active()) && !self.was_active {
            self.keyboard.release_all();
            events.push(Event::FocusLost);
        }
        events
    }

    fn scale(&self) -> i32 {
        let (width, height) = self.window.get_size();
        (width as i32 / WIDTH).min(height as i32 / HEIGHT).max(1)
    }

    fn on_screen(&self, point: Point) -> Point {
        let ((width, height), scale) = (self.window.get_size(), self.scale());
        let point = point.offset((WIDTH * scale - width as i32) / 2, (HEIGHT * scale - height as i32) / 2);
        Point::new(point.x.div_euclid(scale), point.y.div_euclid(scale))
    }

    /// Showing costs about 3 ms, far more than drawing, so an unchanged screen is skipped. Tells whether it was shown.
    pub fn show(&mut self, screen: &Canvas, settings: &Settings) -> bool {
        self.reshape(settings);
        let (palette, scanlines) = (settings.palette, settings.scanlines);
        let presentation = Presentation { size: self.window.get_size(), palette, scanlines };
        let is_alike = self.shown_as == Some(presentation);
        if !self.platform.needs_refresh() && is_alike && *screen == self.shown {
            return false;
        }
        let scale = self.scale() as usize;
        let (width, height) = (WIDTH as usize * scale, HEIGHT as usize * scale);
        self.buffer.resize(width * height, 0);
        let mut colours = [0; 256];
        colours
            .iter_mut()
            .zip(palette.table())
            .for_each(|(rgb, [red, green, blue])| *rgb = u32::from_be_bytes([0, red, green, blue]));
        for ((row, old), band) in screen.rows().zip(self.shown.rows()).zip(self.buffer.chunks_exact_mut(width * scale))
        {
            if !is_alike || row != old {
                enlarge(row, &colours, scale, scanlines, band);
            }
        }
        // It fails only if the buffer is smaller than it is said to be.
        let _ = self.window.update_with_buffer(&self.buffer, width, height);
        self.platform.listen(&self.window);
        self.shown.clone_from(screen);
        self.shown_as = Some(presentation);
        true
    }

    fn reshape(&mut self, settings: &Settings) {
        let (scale, fullscreen) = std::mem::replace(&mut self.shape, (settings.scale, settings.fullscreen));
        if fullscreen != settings.fullscreen {
            self.platform.set_fullscreen(settings.fullscreen);
        }
        if scale != settings.scale {
            self.platform.resize(size_at(settings.scale, self.display));
        }
    }
}

fn size_at(scale: u8, display: Option<Point>) -> Point {
    let is_small = display.is_some_and(|display| display.x < 2 * WIDTH || display.y < 2 * HEIGHT + DECORATION_HEIGHT);
    let scale = if scale == 0 { 2 - i32::from(is_small) } else { scale.into() };
    Point::new(WIDTH * scale, HEIGHT * scale)
}

/// Turns one row of indices into `scale` rows of colours. minifb's own scaling has no ×3.
fn enlarge(row: &[u8], colours: &[u32; 256], scale: usize, scanlines: bool, band: &mut [u32]) {
    let (first, rest) = band.split_at_mut(row.len() * scale);
    first.chunks_exact_mut(scale).zip(row).for_each(|(run, &index)| run.fill(colours[usize::from(index)]));
    rest.chunks_exact_mut(first.len()).for_each(|copy| copy.copy_from_slice(first));
    if let Some(last) = rest.rchunks_exact_mut(first.len()).next().filter(|_| scanlines) {
        // Five eighths as bright.
        last.iter_mut().for_each(|rgb| *rgb = (*rgb >> 1 & 0x7f_7f7f) + (*rgb >> 3 & 0x1f_1f1f));
    }
}
