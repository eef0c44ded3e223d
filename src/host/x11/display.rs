//! Looks at the display before minifb does, which crashes on most of the faults that it finds.

use std::ptr::null;

use x11_dl::xcursor::Xcursor;
use x11_dl::xlib::{Display, Xlib};

use super::input_method;
use crate::host::picture::Channels;
use crate::host::window::Monitor;
use crate::video::Point;

pub fn prepare_display() -> Result<Monitor, String> {
    let xlib = Xlib::open().map_err(|_| "libX11 is not installed")?;
    input_method::hide_from_minifb();
    // SAFETY: XInitThreads is the first call to Xlib, as it has to be, and no name means the usual display.
    let display = unsafe {
        (xlib.XInitThreads)();
        // It is left open: a server that loses its only client starts over, and turns the next away.
        (xlib.XOpenDisplay)(null())
    };
    if display.is_null() {
        let cause = std::env::var("DISPLAY")
            .map_or_else(|_| "DISPLAY is not set".into(), |name| format!("none answers at '{name}'"));
        return Err(format!("there is no display ({cause})"));
    }
    Xcursor::open().map_err(|_| "libXcursor is not installed")?;
    // SAFETY: the connection is open.
    unsafe { measure(&xlib, display) }
}

/// # Safety
/// The connection must be open.
unsafe fn measure(xlib: &Xlib, display: *mut Display) -> Result<Monitor, String> {
    // SAFETY: the default screen has a visual, and the list has as many formats as Xlib says, until it is freed.
    unsafe {
        let (screen, mut count) = ((xlib.XDefaultScreen)(display), 0);
        let (depth, visual) = ((xlib.XDefaultDepth)(display, screen), *(xlib.XDefaultVisual)(display, screen));
        let formats = (xlib.XListPixmapFormats)(display, &raw mut count);
        let format = (0..count as usize).map(|n| *formats.add(n)).find(|format| format.depth == depth);
        (xlib.XFree)(formats.cast());
        if format.is_none_or(|format| format.bits_per_pixel != 32) {
            return Err(format!("the display has {depth}-bit colour, and 24 or 30 bits in a 32-bit pixel are needed"));
        }
        Ok(Monitor {
            size: Some(Point::new((xlib.XDisplayWidth)(display, screen), (xlib.XDisplayHeight)(display, screen))),
            channels: Channels([visual.red_mask, visual.green_mask, visual.blue_mask].map(|mask| mask as u32)),
        })
    }
}
