//! What minifb cannot do on X11: see every key, click, motion and exposure, wake for input, show part of a picture, fill
//! the screen, resize, stay open when asked to close, and save the game when the display goes.
#![allow(unsafe_code)]

mod bell;
mod display;
mod hook;
mod input_method;
mod keyboard;
mod loss;
mod offer;

use std::ffi::{c_long, c_ulong};
use std::os::fd::BorrowedFd;
use std::time::Duration;

pub use bell::wake;
pub use display::prepare_display;
use hook::Heard;
use keyboard::{Keyboard, Keymap};
pub use offer::offer;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use rustix::event::Timespec;
use x11_dl::xlib::{self, Display, XEvent, Xlib};

use super::picture::Picture;
use super::window::Seen;
use crate::shell;
use crate::video::{Palette, Point, Rect};

/// What minifb asks to be told of, and then what it does not.
const WANTED: c_long = xlib::StructureNotifyMask
    | xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::FocusChangeMask
    | (xlib::ExposureMask | xlib::PointerMotionMask | xlib::LeaveWindowMask);

/// It must not outlive the window that it is attached to.
pub struct System {
    xlib: Xlib,
    display: *mut Display,
    window: xlib::Window,
    keyboard: Keyboard,
}

impl System {
    /// minifb copies the pixels that it is given.
    pub const READS_PICTURE_LATER: bool = false;

    /// The window cannot be made smaller than `least`.
    pub fn attach(window: &mut minifb::Window, least: Point) -> Result<Self, String> {
        let handle = window.display_handle().map_err(|error| error.to_string())?.as_raw();
        let RawDisplayHandle::Xlib(raw_window_handle::XlibDisplayHandle { display: Some(display), .. }) = handle else {
            return Err("the window is not an X11 one".to_owned());
        };
        let (xlib, display) = (Xlib::open().map_err(|error| error.to_string())?, display.as_ptr().cast());
        // SAFETY: the display is minifb's new connection, which is open.
        unsafe { hook::install(&xlib, display) };
        input_method::adopt_locale(&xlib);
        let id = window.get_window_handle() as xlib::Window;
        let system = Self { xlib, display, window: id, keyboard: Keyboard::default() };
        system.describe_window(least);
        let icon = icon_property();
        window.set_icon(minifb::Icon::Buffer(icon.as_ptr().cast(), icon.len() as u32));
        Ok(system)
    }

    /// If the display or the window is taken away, `last_act` is told why, inside a call to the window.
    pub fn on_loss(&self, last_act: Box<dyn FnOnce(&str)>) {
        loss::watch(&self.xlib, self.display, last_act);
    }

    /// Gives the window its events, its smallest size, and the class by which a desktop finds its entry.
    fn describe_window(&self, least: Point) {
        let name = c"beepcade".as_ptr().cast_mut();
        // SAFETY: the window is open, all zeros is a valid set of hints, and Xlib only reads the names.
        unsafe {
            let mut hints = xlib::XSizeHints {
                flags: xlib::PMinSize,
                min_width: least.x,
                min_height: least.y,
                ..std::mem::zeroed()
            };
            (self.xlib.XSelectInput)(self.display, self.window, WANTED);
            (self.xlib.XSetWMNormalHints)(self.display, self.window, &raw mut hints);
            (self.xlib.XSetClassHint)(
                self.display,
                self.window,
                &mut xlib::XClassHint { res_name: name, res_class: name },
            );
        }
    }

    /// Has minifb take the events that are waiting, from which it learns of size and focus.
    pub fn catch_up(&mut self, window: &mut minifb::Window) {
        // SAFETY: the connection is open.
        let has_news = || unsafe { (self.xlib.XPending)(self.display) > 0 };
        // An update asks the server where the pointer is, which on a still screen would cost more than all the rest of
        // a frame. It may also bring in more events than it takes.
        for _ in (0..3).take_while(|_| has_news()) {
            window.update();
        }
    }

    /// Whether a key has gone down, or a button either way, since [`Self::take`], or the window needs its pixels.
    pub fn is_urgent(&self) -> bool {
        // SAFETY: the connection is open, and all zeros is a valid event to fill in. No event has an empty mask, so
        // this reads all that has arrived, past the hook, and leaves it queued for minifb.
        unsafe { (self.xlib.XCheckMaskEvent)(self.display, xlib::NoEventMask, &mut std::mem::zeroed()) };
        hook::has_input() || hook::is_exposed()
    }

    /// Sleeps for at most this long, and less if the server sends anything or [`wake`] is called.
    pub fn doze(&mut self, _: &mut minifb::Window, longest: Duration) {
        // SAFETY: the connection is open for longer than this call.
        let connection = unsafe { BorrowedFd::borrow_raw((self.xlib.XConnectionNumber)(self.display)) };
        bell::sleep(connection, Timespec::try_from(longest).unwrap_or_default());
    }

    /// Whether the window has lost its pixels since the last call.
    pub fn needs_refresh(&mut self) -> bool {
        hook::take_exposure()
    }

    /// `is_typing` says whether a text field is open.
    pub fn take(&mut self, is_typing: bool) -> Vec<Seen> {
        let keymap = Keymap { xlib: &self.xlib, display: self.display };
        let composed = self.keyboard.follow_field(is_typing, self.window, keymap);
        let mut seen = Vec::from_iter(composed.into_iter().map(Seen::Key));
        for heard in hook::take() {
            match heard {
                Heard::Pointer(pointer) => seen.push(pointer),
                Heard::Key(key) => seen.extend(self.keyboard.take(key, keymap).into_iter().map(Seen::Key)),
                Heard::FocusOut => seen.extend(self.keyboard.release_all().into_iter().map(Seen::Key)),
                Heard::CloseRequest => seen.push(Seen::CloseRequest),
            }
        }
        seen
    }

    /// Shows these areas of a picture whose corner is at `origin`. Tells whether it could.
    pub fn patch(&self, picture: &mut Picture, areas: &[Rect], origin: Point) -> bool {
        let mut is_complete = true;
        picture.each_strip(areas, |place, pixels| is_complete &= self.put(place.offset(origin.x, origin.y), pixels));
        // SAFETY: the connection is open.
        unsafe { (self.xlib.XFlush)(self.display) };
        is_complete
    }

    fn put(&self, place: Rect, pixels: &[u32]) -> bool {
        assert_eq!(pixels.len(), place.area() as usize);
        let Self { xlib, display, window, .. } = self;
        let (pixels, width, height) = (pixels.as_ptr().cast_mut().cast(), place.width as u32, place.height as u32);
        // SAFETY: the window is open. minifb gave it the default visual, after checking that this has 32 bits to a
        // pixel. Xlib only reads the pixels, within the size that it is told, and `XFree` leaves them alone.
        unsafe {
            let screen = (xlib.XDefaultScreen)(*display);
            let (visual, depth) = ((xlib.XDefaultVisual)(*display, screen), (xlib.XDefaultDepth)(*display, screen));
            let image =
                (xlib.XCreateImage)(*display, visual, depth as u32, xlib::ZPixmap, 0, pixels, width, height, 32, 0);
            if image.is_null() {
                return false;
            }
            let pen = (xlib.XDefaultGC)(*display, screen);
            (xlib.XPutImage)(*display, *window, pen, image, 0, 0, place.x, place.y, width, height);
            (xlib.XFree)(image.cast());
        }
        true
    }

    pub fn resize(&self, size: Point) {
        // SAFETY: the window is open.
        unsafe { (self.xlib.XResizeWindow)(self.display, self.window, size.x as u32, size.y as u32) };
    }

    /// Asks the window manager, in the words of the EWMH standard.
    pub fn set_fullscreen(&self, on: bool) {
        // SAFETY: the window is open, the names end in NUL, and all zeros is a valid event to fill in.
        unsafe {
            let atom = |name: &std::ffi::CStr| (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False);
            let mut message: xlib::XClientMessageEvent = std::mem::zeroed();
            (message.type_, message.window, message.format) = (xlib::ClientMessage, self.window, 32);
            message.message_type = atom(c"_NET_WM_STATE");
            message.data.set_long(0, on.into());
            message.data.set_long(1, atom(c"_NET_WM_STATE_FULLSCREEN") as c_long);
            let (root, mask) = (
                (self.xlib.XDefaultRootWindow)(self.display),
                xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask,
            );
            (self.xlib.XSendEvent)(self.display, root, xlib::False, mask, &mut XEvent::from(message));
        }
    }
}

/// `_NET_WM_ICON`: width, height, then ARGB pixels.
fn icon_property() -> Vec<c_ulong> {
    let (icon, table) = (shell::icon(), Palette::Colour.table());
    let argb = |&index: &u8| {
        table.get(usize::from(index)).map_or(0, |&[red, green, blue]| u32::from_be_bytes([255, red, green, blue]))
    };
    let size = [icon.bounds().width as u32, icon.bounds().height as u32];
    size.into_iter().chain(icon.rows().flatten().map(argb)).map(c_ulong::from).collect()
}
