//! What minifb cannot do on X11: see every click, motion and exposure, wake for input, show part of a picture, fill the
//! screen, resize, and tell the display's size.
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::ffi::{c_int, c_long, c_ulong};
use std::os::fd::BorrowedFd;
use std::time::Duration;

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use rustix::event::{PollFd, PollFlags, Timespec};
use x11_dl::xlib::{self, Display, XEvent, Xlib, xEvent};

use super::picture::Picture;
use super::window::Seen;
use crate::console::Button;
use crate::shell;
use crate::video::{HEIGHT, Palette, Point, Rect, WIDTH};

type Converter = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xEvent) -> c_int;

const HOOKED: [c_int; 6] =
    [xlib::KeyPress, xlib::ButtonPress, xlib::ButtonRelease, xlib::MotionNotify, xlib::LeaveNotify, xlib::Expose];
/// What minifb asks to be told of, and then what it does not.
const WANTED: c_long = xlib::StructureNotifyMask
    | xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::FocusChangeMask
    | (xlib::ExposureMask | xlib::PointerMotionMask | xlib::LeaveWindowMask);

// Xlib calls the hook on the thread that reads events, which is the window's.
thread_local! {
    static SEEN: RefCell<Vec<Seen>> = const { RefCell::new(Vec::new()) };
    static CONVERTERS: Cell<[Option<Converter>; 6]> = const { Cell::new([None; 6]) };
    static IS_EXPOSED: Cell<bool> = const { Cell::new(false) };
}

/// Stands in front of Xlib's own converter for the event type `HOOKED[KIND]`. minifb only polls the mouse, so
/// it would miss a click that is over within a frame, as a touchpad's is, and lose the order of motions and keys.
unsafe extern "C" fn hook<const KIND: usize>(display: *mut Display, event: *mut XEvent, wire: *mut xEvent) -> c_int {
    let Some(convert) = CONVERTERS.get()[KIND] else { return xlib::False };
    // SAFETY: these are the arguments that Xlib would have given its converter.
    let is_queued = unsafe { convert(display, event, wire) };
    // SAFETY: the converter has filled in an event of this kind.
    let seen = unsafe {
        match HOOKED[KIND] {
            xlib::KeyPress => Some(Seen::KeyPress),
            xlib::MotionNotify => Some(Seen::Motion(Point::new((*event).motion.x, (*event).motion.y))),
            xlib::LeaveNotify => Some(Seen::Motion(Point::new((*event).crossing.x, (*event).crossing.y))),
            xlib::ButtonPress | xlib::ButtonRelease => button_or_wheel((*event).button),
            _ => {
                IS_EXPOSED.set(true);
                None
            }
        }
    };
    seen.into_iter().for_each(|seen| SEEN.with_borrow_mut(|list| seen.join(list)));
    is_queued
}

fn button_or_wheel(xlib::XButtonEvent { type_, button, x, y, .. }: xlib::XButtonEvent) -> Option<Seen> {
    let is_down = type_ == xlib::ButtonPress;
    match button {
        1..=3 => {
            let button = [Button::Left, Button::Middle, Button::Right][button as usize - 1];
            Some(Seen::Button { button, is_down, at: Point::new(x, y) })
        }
        4 | 5 if is_down => Some(Seen::Wheel(if button == 4 { -1 } else { 1 })),
        _ => None,
    }
}

pub fn display_size() -> Result<Option<Point>, String> {
    let xlib = Xlib::open().map_err(|_| "libX11 is not installed")?;
    // SAFETY: the connection is checked before it is used.
    unsafe {
        // It has to be the first call to Xlib, and minifb's comes later.
        (xlib.XInitThreads)();
        let display = (xlib.XOpenDisplay)(std::ptr::null());
        if display.is_null() {
            return Err(std::env::var("DISPLAY")
                .map_or_else(|_| "DISPLAY is not set".into(), |name| format!("none answers at '{name}'")));
        }
        let screen = (xlib.XDefaultScreen)(display);
        let size = Point::new((xlib.XDisplayWidth)(display, screen), (xlib.XDisplayHeight)(display, screen));
        // The connection is left open: a server that loses its only client starts over, and turns the next away.
        Ok(Some(size))
    }
}

/// It must not outlive the window that it is attached to.
pub struct System {
    xlib: Xlib,
    display: *mut Display,
    window: xlib::Window,
}

impl System {
    pub fn attach(window: &mut minifb::Window) -> Result<Self, String> {
        let handle = window.display_handle().map_err(|error| error.to_string())?.as_raw();
        let RawDisplayHandle::Xlib(raw_window_handle::XlibDisplayHandle { display: Some(display), .. }) = handle else {
            return Err("the window is not an X11 one".to_owned());
        };
        let (xlib, display) = (Xlib::open().map_err(|error| error.to_string())?, display.as_ptr().cast());
        let hooks: [Converter; 6] = [hook::<0>, hook::<1>, hook::<2>, hook::<3>, hook::<4>, hook::<5>];
        // SAFETY: the display is minifb's open connection, and each hook passes on to the converter that it replaces.
        CONVERTERS.set(std::array::from_fn(|kind| unsafe {
            (xlib.XESetWireToEvent)(display, HOOKED[kind], Some(hooks[kind]))
        }));
        let system = Self { xlib, display, window: window.get_window_handle() as xlib::Window };
        system.describe_window();
        let icon = icon_property();
        window.set_icon(minifb::Icon::Buffer(icon.as_ptr().cast(), icon.len() as u32));
        Ok(system)
    }

    /// Gives the window its events, its smallest size, and the class by which a desktop finds its entry.
    fn describe_window(&self) {
        let name = c"beepcade".as_ptr().cast_mut();
        // SAFETY: the window is open, all zeros is a valid set of hints, and Xlib only reads the names.
        unsafe {
            let mut hints =
                xlib::XSizeHints { flags: xlib::PMinSize, min_width: WIDTH, min_height: HEIGHT, ..std::mem::zeroed() };
            (self.xlib.XSelectInput)(self.display, self.window, WANTED);
            (self.xlib.XSetWMNormalHints)(self.display, self.window, &raw mut hints);
            (self.xlib.XSetClassHint)(
                self.display,
                self.window,
                &mut xlib::XClassHint { res_name: name, res_class: name },
            );
        }
    }

    /// Has minifb take the events that are waiting, so that it knows of every key press that the hook has seen.
    pub fn catch_up(&mut self, window: &mut minifb::Window) {
        // SAFETY: the connection is open.
        let has_news = || unsafe { (self.xlib.XPending)(self.display) > 0 };
        // An update asks the server where the pointer is, which on a still screen would cost more than all the rest of
        // a frame. It may also bring in more events than it takes.
        (0..3).take_while(|_| has_news()).for_each(|_| window.update());
    }

    /// Whether a key has gone down, or a button either way, since [`Self::take`].
    pub fn has_input(&self) -> bool {
        // SAFETY: the connection is open, and all zeros is a valid event to fill in. No event has an empty mask, so
        // this reads all that has arrived, past the hook, and leaves it queued for minifb.
        unsafe { (self.xlib.XCheckMaskEvent)(self.display, xlib::NoEventMask, &mut std::mem::zeroed()) };
        SEEN.with_borrow(|list| list.iter().any(|seen| !matches!(seen, Seen::Motion(_))))
    }

    /// Sleeps for at most this long, and less if the server sends anything.
    pub fn doze(&mut self, _: &mut minifb::Window, longest: Duration) {
        // SAFETY: the connection is open for longer than this call.
        let connection = unsafe { BorrowedFd::borrow_raw((self.xlib.XConnectionNumber)(self.display)) };
        let timeout = Timespec::try_from(longest).unwrap_or_default();
        // A signal only cuts the sleep short.
        let _ = rustix::event::poll(&mut [PollFd::new(&connection, PollFlags::IN)], Some(&timeout));
    }

    /// Whether the window has lost its pixels since the last call.
    pub fn needs_refresh(&mut self) -> bool {
        IS_EXPOSED.take()
    }

    pub fn take(&mut self) -> Vec<Seen> {
        SEEN.take()
    }

    /// Shows these areas of a picture whose corner is at `origin`. Tells whether it could.
    pub fn patch(&self, picture: &Picture, areas: &[Rect], origin: Point) -> bool {
        let Self { xlib, display, window, .. } = self;
        let (pixels, size) = (picture.pixels().as_ptr().cast_mut().cast(), picture.size());
        // SAFETY: the window is open. minifb gave it the default visual, after checking that this has 32 bits to a
        // pixel. Xlib only reads the pixels, within the size that it is told, and `XFree` leaves them alone.
        unsafe {
            let screen = (xlib.XDefaultScreen)(*display);
            let (visual, depth) = ((xlib.XDefaultVisual)(*display, screen), (xlib.XDefaultDepth)(*display, screen));
            let (width, height) = (size.x as u32, size.y as u32);
            let image =
                (xlib.XCreateImage)(*display, visual, depth as u32, xlib::ZPixmap, 0, pixels, width, height, 32, 0);
            if image.is_null() {
                return false;
            }
            let pen = (xlib.XDefaultGC)(*display, screen);
            for area in areas {
                let (to, width, height) = (origin.offset(area.x, area.y), area.width as u32, area.height as u32);
                (xlib.XPutImage)(*display, *window, pen, image, area.x, area.y, to.x, to.y, width, height);
            }
            (xlib.XFree)(image.cast());
            (xlib.XFlush)(*display);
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
