//! Xlib's side of an input method. It has a connection of its own: on the window's, minifb would swallow the answers.

use std::cell::Cell;
use std::ffi::{CStr, c_int, c_void};
use std::ptr::{null, null_mut};

use x11_dl::xlib::{self, Display, XEvent, XIC, XIM, XKeyEvent, Xlib};

use super::{RawKey, Typed};

// Xlib calls back on the thread that reads events.
thread_local! {
    static IS_GONE: Cell<bool> = const { Cell::new(false) };
}

pub struct Xim {
    xlib: Xlib,
    display: *mut Display,
    window: xlib::Window,
    context: XIC,
}

impl Xim {
    pub fn open(name: &CStr, window: xlib::Window) -> Option<Self> {
        let xlib = Xlib::open().ok()?;
        // SAFETY: no name means the usual display.
        let display = unsafe { (xlib.XOpenDisplay)(null()) };
        if display.is_null() {
            return None;
        }
        let mut opened = Self { xlib, display, window, context: null_mut() };
        let mut on_end = xlib::XIMCallback { client_data: null_mut(), callback: Some(note_end) };
        // The input method shows what is being composed in a window of its own.
        let style = (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as std::ffi::c_ulong;
        // SAFETY: the connection is open, the names end in NUL, each list of values ends in a null pointer, and Xlib
        // copies the callback.
        unsafe {
            (opened.xlib.XSetLocaleModifiers)(name.as_ptr());
            let method = (opened.xlib.XOpenIM)(display, null_mut(), null_mut(), null_mut());
            if method.is_null() {
                return None;
            }
            let end = null::<c_void>();
            (opened.xlib.XSetIMValues)(method, xlib::XNDestroyCallback_0.as_ptr(), &raw mut on_end, end);
            opened.context = (opened.xlib.XCreateIC)(
                method,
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

    /// Gives the key back at once if the input method does not want to see it.
    pub fn offer(&self, key: RawKey) -> Option<Typed> {
        self.filter(XEvent::from(XKeyEvent {
            type_: if key.is_down { xlib::KeyPress } else { xlib::KeyRelease },
            display: self.display,
            window: self.window,
            keycode: key.code,
            state: key.state,
            time: key.time,
            same_screen: xlib::True,
            // SAFETY: all zeros is a valid event.
            ..unsafe { std::mem::zeroed() }
        }))
    }

    /// Composed text and the keys that the input method has no use for come back as events.
    pub fn answers(&self) -> Vec<Typed> {
        let mut typed = Vec::new();
        // SAFETY: the connection is open, and all zeros is a valid event to fill in.
        unsafe {
            // The round trip brings news of a changed keymap, or of the method's end.
            (self.xlib.XSync)(self.display, xlib::False);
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
        Some(Typed { key: (key.keycode != 0).then_some(key.into()), text })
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

impl Drop for Xim {
    fn drop(&mut self) {
        // An input method that is another program sees the connection close. Taking leave of it would wait for its answer.
        // SAFETY: the connection is open, and nothing that belongs to it is used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}

extern "C" fn note_end(_: XIM, _: xlib::XPointer, _: xlib::XPointer) {
    IS_GONE.set(true);
}
