//! Turns keys into text: through the desktop's input method if that is running, and otherwise through Xlib's own, which
//! knows dead keys and Compose.
//!
//! It has a connection of its own. minifb would swallow the answers on the window's, and keeps its own input method
//! switched on at all times.

use std::cell::Cell;
use std::ffi::{CStr, CString, c_int, c_void};
use std::os::unix::ffi::OsStringExt;
use std::ptr::{null, null_mut};
use std::sync::OnceLock;

use x11_dl::xlib::{self, Display, XEvent, XIC, XIM, XKeyEvent, Xlib};

const XLIBS_OWN: &CStr = c"@im=none";

/// What `XMODIFIERS` said at the start.
static DESKTOPS: OnceLock<CString> = OnceLock::new();

// Xlib calls back on the thread that reads events, which is the window's.
thread_local! {
    static IS_GONE: Cell<bool> = const { Cell::new(false) };
}

/// minifb crashes if the input method that is named is not running, so it is told of none.
pub fn hide_from_minifb() {
    if let Some(named) = std::env::var_os("XMODIFIERS") {
        DESKTOPS.get_or_init(|| CString::new(named.into_vec()).unwrap_or_default());
        // SAFETY: the only other threads so far are the disk's and the advisors'. They read the environment through
        // `std` alone, whose lock this takes.
        unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
    }
}

/// Xlib finds its table of dead keys by the locale, and that of plain "C" has only Latin-1. This comes after minifb has
/// opened its window, which would wait for the large table to be read.
pub fn adopt_locale(xlib: &Xlib) {
    for name in [c"", c"C.UTF-8", c"C"] {
        // SAFETY: the name ends in NUL, as does the answer. No thread that runs C code has been started yet.
        unsafe {
            let found = libc::setlocale(libc::LC_CTYPE, name.as_ptr());
            if !found.is_null() && CStr::from_ptr(found) != c"C" && (xlib.XSupportsLocale)() != 0 {
                return;
            }
        }
    }
}

/// A press that the input method has let through, or text that it has composed.
pub struct Typed {
    pub key: Option<XKeyEvent>,
    pub text: String,
}

pub struct InputMethod {
    xlib: Xlib,
    display: *mut Display,
    method: XIM,
    context: XIC,
}

impl InputMethod {
    pub fn open(window: xlib::Window) -> Option<Self> {
        let desktops = DESKTOPS.get().and_then(|name| Self::open_named(name, window));
        desktops.or_else(|| Self::open_named(XLIBS_OWN, window))
    }

    fn open_named(name: &CStr, window: xlib::Window) -> Option<Self> {
        let xlib = Xlib::open().ok()?;
        // SAFETY: no name means the usual display.
        let display = unsafe { (xlib.XOpenDisplay)(null()) };
        if display.is_null() {
            return None;
        }
        IS_GONE.set(false);
        let mut opened = Self { xlib, display, method: null_mut(), context: null_mut() };
        let mut on_end = xlib::XIMCallback { client_data: null_mut(), callback: Some(note_end) };
        // The input method shows what is being composed in a window of its own.
        let style = (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as std::ffi::c_ulong;
        // SAFETY: the connection is open, the names end in NUL, each list of values ends in a null pointer, and Xlib
        // copies the callback.
        unsafe {
            (opened.xlib.XSetLocaleModifiers)(name.as_ptr());
            opened.method = (opened.xlib.XOpenIM)(display, null_mut(), null_mut(), null_mut());
            if opened.method.is_null() {
                return None;
            }
            let end = null::<c_void>();
            (opened.xlib.XSetIMValues)(opened.method, xlib::XNDestroyCallback_0.as_ptr(), &raw mut on_end, end);
            opened.context = (opened.xlib.XCreateIC)(
                opened.method,
                xlib::XNInputStyle_0.as_ptr(),
                style,
                xlib::XNClientWindow_0.as_ptr(),
                window,
                xlib::XNFocusWindow_0.as_ptr(),
                window,
                end,
            );
        }
        (!opened.context.is_null()).then_some(opened)
    }

    /// Whether the input method's program has ended. Xlib has then freed the method and its context.
    pub fn is_gone(&self) -> bool {
        IS_GONE.get()
    }

    /// Losing the focus drops what is half composed.
    pub fn set_focus(&self, on: bool) {
        // SAFETY: the connection is open and the context lives. The dropped text is the caller's to free.
        unsafe {
            if on {
                (self.xlib.XSetICFocus)(self.context);
            } else {
                (self.xlib.XFree)((self.xlib.Xutf8ResetIC)(self.context).cast());
                (self.xlib.XUnsetICFocus)(self.context);
            }
            (self.xlib.XFlush)(self.display);
        }
    }

    /// Hands over a press or a release, and gives all that has come of this one and those before it.
    pub fn offer(&self, key: XKeyEvent) -> Vec<Typed> {
        // SAFETY: the connection is open. The round trip brings news of a changed keymap, or of the method's end.
        unsafe { (self.xlib.XSync)(self.display, xlib::False) };
        let mut typed = self.answers();
        typed.extend(self.filter(XKeyEvent { display: self.display, ..key }.into()));
        typed.extend(self.answers());
        typed
    }

    /// Composed text and the keys that the input method has no use for come back as events.
    pub fn answers(&self) -> Vec<Typed> {
        let mut typed = Vec::new();
        // SAFETY: the connection is open, and all zeros is a valid event to fill in.
        unsafe {
            while (self.xlib.XPending)(self.display) > 0 {
                let mut event = std::mem::zeroed();
                (self.xlib.XNextEvent)(self.display, &raw mut event);
                typed.extend(self.filter(event));
            }
        }
        typed
    }

    fn filter(&self, mut event: XEvent) -> Option<Typed> {
        // SAFETY: the event names this connection, which is open.
        let is_taken = unsafe { (self.xlib.XFilterEvent)(&raw mut event, 0) } != 0;
        if is_taken || event.get_type() != xlib::KeyPress || self.is_gone() {
            return None;
        }
        let mut key = XKeyEvent::from(event);
        let text = self.text_of(&mut key);
        // Composed text comes as a key that has no code.
        Some(Typed { key: (key.keycode != 0).then_some(key), text })
    }

    fn text_of(&self, key: &mut XKeyEvent) -> String {
        let mut bytes = vec![0_u8; 16];
        loop {
            let (buffer, room, mut symbol, mut status) = (bytes.as_mut_ptr().cast(), bytes.len() as c_int, 0, 0);
            // SAFETY: the context lives, and Xlib writes no more than it is told that there is room for.
            let length = unsafe {
                (self.xlib.Xutf8LookupString)(self.context, key, buffer, room, &raw mut symbol, &raw mut status)
            };
            bytes.resize(length.max(0) as usize, 0);
            if status != xlib::XBufferOverflow {
                return String::from_utf8_lossy(&bytes).into_owned();
            }
        }
    }
}

impl Drop for InputMethod {
    fn drop(&mut self) {
        // An input method that is another program sees the connection close. Taking leave of it would wait for its answer.
        // SAFETY: the connection is open, and nothing that belongs to it is used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}

extern "C" fn note_end(_: XIM, _: xlib::XPointer, _: xlib::XPointer) {
    IS_GONE.set(true);
}
