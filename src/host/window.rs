//! The window: shows the screen at a whole scale, and gathers what the person does.

use std::ops::Range;
use std::time::Instant;

use minifb::{ScaleMode, WindowOptions};

use super::picture::{Channels, Picture, Style};
use super::system::{self, System};
use crate::console::{Button, Event, Mouse};
use crate::store::Settings;
use crate::video::{Canvas, Palette, Point, Viewport};

/// For a title bar and a desktop's panel.
const DECORATION_HEIGHT: i32 = 64;

/// What the platform saw, in the window's own pixels.
pub enum Seen {
    Button {
        button: Button,
        is_down: bool,
        at: Point,
    },
    Motion(Point),
    Wheel(i32),
    /// A key went down or up, or typed something.
    Key(Event),
    /// The close button, where the system leaves the closing to the console.
    #[cfg_attr(target_os = "macos", expect(dead_code, reason = "macOS closes the window itself"))]
    CloseRequest,
}

/// What is known of the display before there is a window.
#[derive(Default)]
pub struct Monitor {
    pub size: Option<Point>,
    pub channels: Channels,
}

/// The settings that the window follows.
#[derive(Clone, Copy)]
pub struct Look {
    scale: u8,
    fullscreen: bool,
    palette: Palette,
    scanlines: bool,
}

impl From<&Settings> for Look {
    fn from(&Settings { scale, fullscreen, palette, scanlines, .. }: &Settings) -> Self {
        Self { scale, fullscreen, palette, scanlines }
    }
}

pub struct Window {
    // It uses the window's connection, so it is dropped first.
    system: System,
    window: minifb::Window,
    viewport: Viewport,
    pointer: Option<Point>,
    was_active: bool,
    is_asked_to_close: bool,
    /// The scale and full-screen settings that have been put into effect.
    shape: (u8, bool),
    display: Option<Point>,
    picture: Picture,
    /// The window's size when the picture was last shown.
    shown_in: Option<(usize, usize)>,
}

impl Window {
    pub fn open(settings: &Settings, viewport: Viewport) -> Result<Self, String> {
        let Monitor { size: display, channels } = system::prepare_display()?;
        let size = size_at(settings.scale, viewport, display);
        // The first touch of a picture's memory takes some 5 ms, which can pass while the window opens.
        let preparation = std::thread::Builder::new().spawn(move || {
            let mut picture = Picture::new(channels, viewport);
            picture.make_room(size);
            picture
        });
        let preparation = preparation.map_err(|error| error.to_string())?;
        let options = WindowOptions { resize: true, scale_mode: ScaleMode::Center, ..WindowOptions::default() };
        let mut window = minifb::Window::new("beepcade", size.x as usize, size.y as usize, options)
            .map_err(|error| error.to_string())?;
        window.set_target_fps(0);
        Ok(Self {
            system: System::attach(&mut window, Point::new(viewport.width, viewport.height))?,
            window,
            viewport,
            pointer: None,
            was_active: false,
            is_asked_to_close: false,
            shape: (settings.scale, false),
            display,
            picture: preparation.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            shown_in: None,
        })
    }

    /// Where losing the display ends the process, `last_act` is first told why, inside one of the calls below.
    pub fn on_loss(&self, last_act: impl FnOnce(&str) + 'static) {
        self.system.on_loss(Box::new(last_act));
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    /// Whether the close button was among the [`Self::events`] since the last call, or has closed the window already.
    pub fn take_close_request(&mut self) -> bool {
        std::mem::take(&mut self.is_asked_to_close) || !self.is_open()
    }

    /// As of the last [`Self::events`].
    pub fn has_focus(&self) -> bool {
        self.was_active
    }

    /// Sleeps to the end of `span`, or within it until a key or a button is used, the picture is lost or `has_news`
    /// holds, and tells whether that happened. Then takes in what is new.
    pub fn wait(&mut self, span: Range<Instant>, mut has_news: impl FnMut() -> bool) -> bool {
        let (mut until, mut is_urgent) = (span.end, false);
        while Instant::now() < until {
            if self.system.is_urgent() || has_news() {
                (until, is_urgent) = (span.start, true);
            }
            if let Some(left) = until.checked_duration_since(Instant::now()) {
                self.system.doze(&mut self.window, left);
            }
        }
        self.system.catch_up(&mut self.window);
        is_urgent
    }

    /// What has been taken in since the last call, in order. `is_typing` says whether a text field is open.
    pub fn events(&mut self, is_typing: bool) -> Vec<Event> {
        let mut events = Vec::new();
        for seen in self.system.take(is_typing && self.window.is_active()) {
            let event = match seen {
                Seen::CloseRequest => {
                    self.is_asked_to_close = true;
                    continue;
                }
                Seen::Key(event) => event,
                Seen::Wheel(notches) => Event::Wheel(notches),
                Seen::Motion(to) if self.pointer == Some(self.on_screen(to)) => continue,
                Seen::Motion(to) => Event::Mouse(Mouse::Moved(self.on_screen(to))),
                Seen::Button { button, is_down: true, at } => Event::Mouse(Mouse::Pressed(button, self.on_screen(at))),
                Seen::Button { button, is_down: false, at } => {
                    Event::Mouse(Mouse::Released(button, self.on_screen(at)))
                }
            };
            if let Event::Mouse(mouse) = event {
                self.pointer = Some(mouse.point());
            }
            events.push(event);
        }
        if std::mem::replace(&mut self.was_active, self.window.is_active()) && !self.was_active {
            events.push(Event::FocusLost);
        }
        events
    }

    fn scale(&self) -> i32 {
        let (width, height) = self.window.get_size();
        (width as i32 / self.viewport.width).min(height as i32 / self.viewport.height).max(1)
    }

    /// Where minifb puts the picture's corner when it centres it.
    fn origin(&self) -> Point {
        let ((width, height), scale) = (self.window.get_size(), self.scale());
        Point::new((width as i32 - self.viewport.width * scale) / 2, (height as i32 - self.viewport.height * scale) / 2)
    }

    fn on_screen(&self, point: Point) -> Point {
        let (point, scale) = (point - self.origin(), self.scale());
        Point::new(point.x.div_euclid(scale), point.y.div_euclid(scale))
    }

    /// Sends what has changed, since a whole picture costs about 3 ms at ×2. Tells whether anything was sent.
    pub fn show(&mut self, screen: &Canvas, look: Look) -> bool {
        self.reshape(look);
        let style = Style { scale: self.scale(), palette: look.palette, scanlines: look.scanlines };
        let (changed, size) = (self.picture.follow(screen, style), self.window.get_size());
        let is_lost = self.system.needs_refresh() | (self.shown_in.replace(size) != Some(size));
        if !is_lost && changed.is_empty() {
            return false;
        }
        let origin = self.origin();
        if is_lost || !self.system.patch(&mut self.picture, &changed, origin) {
            let Point { x: width, y: height } = self.picture.size();
            // It fails only if the buffer is smaller than it is said to be.
            let _ = self.window.update_with_buffer(self.picture.whole(&changed), width as usize, height as usize);
            if !System::READS_PICTURE_LATER {
                self.picture.let_go();
            }
        }
        true
    }

    fn reshape(&mut self, look: Look) {
        // A full screen cannot be resized, so a new scale waits until it is left.
        let wanted = if look.fullscreen { self.shape.0 } else { look.scale };
        let (scale, fullscreen) = std::mem::replace(&mut self.shape, (wanted, look.fullscreen));
        if fullscreen != look.fullscreen {
            self.system.set_fullscreen(look.fullscreen);
        }
        if scale != wanted {
            self.system.resize(size_at(wanted, self.viewport, self.display));
        }
    }
}

fn size_at(scale: u8, viewport: Viewport, display: Option<Point>) -> Point {
    let is_small = display
        .is_some_and(|display| display.x < 2 * viewport.width || display.y < 2 * viewport.height + DECORATION_HEIGHT);
    let scale = if scale == 0 { 2 - i32::from(is_small) } else { scale.into() };
    Point::new(viewport.width * scale, viewport.height * scale)
}
