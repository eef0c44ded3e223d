//! Xlib ends the process when it loses the display or the window. The game is put away first.
//!
//! That is done inside Xlib's handlers, which never return: minifb is not written to go on with a dead connection.

use std::cell::Cell;
use std::ffi::c_int;

use x11_dl::xlib::{self, Display, XErrorEvent, Xlib};

/// As for a display that is missing at the start.
const EXIT_STATUS: i32 = 2;

type LastAct = Box<dyn FnOnce(&str)>;

// Xlib calls the handlers on the thread that uses the connection. These are set on the window's.
thread_local! {
    static LAST_ACT: Cell<Option<LastAct>> = const { Cell::new(None) };
    static WATCHED: Cell<*mut Display> = const { Cell::new(std::ptr::null_mut()) };
}

/// `last_act` must not use the display.
pub fn watch(xlib: &Xlib, display: *mut Display, last_act: LastAct) {
    WATCHED.set(display);
    LAST_ACT.set(Some(last_act));
    // SAFETY: the handlers have Xlib's signatures, and make no call to it.
    unsafe {
        (xlib.XSetIOErrorHandler)(Some(connection_broke));
        (xlib.XSetErrorHandler)(Some(request_failed));
    }
}

extern "C" fn connection_broke(display: *mut Display) -> c_int {
    // The input method's thread leaves the ending to the window's, which has the game.
    while display != WATCHED.get() {
        std::thread::park();
    }
    end("the connection to the display was lost")
}

unsafe extern "C" fn request_failed(display: *mut Display, error: *mut XErrorEvent) -> c_int {
    // SAFETY: Xlib passes a whole event.
    let XErrorEvent { error_code, request_code, .. } = unsafe { *error };
    match error_code {
        // The input method's requests fail when its program ends, and the console can do without it.
        _ if display != WATCHED.get() => 0,
        xlib::BadWindow | xlib::BadDrawable => end("the window was destroyed"),
        _ => end(&format!("the display refused request {request_code} with error {error_code}")),
    }
}

fn end(cause: &str) -> ! {
    if let Some(last_act) = LAST_ACT.take() {
        last_act(cause);
    }
    std::process::exit(EXIT_STATUS)
}
