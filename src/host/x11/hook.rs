//! Hears input as Xlib reads it. minifb polls the mouse, so it misses a click that is over within a frame, as a
//! touchpad's is. Its keys lack their modifiers, and those of other scripts are not reported at all. Once it
//! has heard the close button, it takes the window for closed for good.

use std::cell::{Cell, RefCell};
use std::ffi::{c_int, c_uint};

use x11_dl::xlib::{self, Display, XEvent, XKeyEvent, Xlib, xEvent};

use crate::console::Button;
use crate::host::window::Seen;
use crate::video::Point;

type Converter = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xEvent) -> c_int;

const HOOKED: [(c_int, Converter); 9] = [
    (xlib::KeyPress, hook::<0>),
    (xlib::KeyRelease, hook::<1>),
    (xlib::ButtonPress, hook::<2>),
    (xlib::ButtonRelease, hook::<3>),
    (xlib::MotionNotify, hook::<4>),
    (xlib::LeaveNotify, hook::<5>),
    (xlib::FocusOut, hook::<6>),
    (xlib::Expose, hook::<7>),
    (xlib::ClientMessage, hook::<8>),
];

/// A press or a release.
#[derive(Clone, Copy)]
pub struct RawKey {
    pub is_down: bool,
    pub code: c_uint,
    /// The modifiers and the group of that moment.
    pub state: c_uint,
    pub time: xlib::Time,
}

impl From<XKeyEvent> for RawKey {
    fn from(XKeyEvent { type_, keycode, state, time, .. }: XKeyEvent) -> Self {
        Self { is_down: type_ == xlib::KeyPress, code: keycode, state, time }
    }
}

/// Keys are looked up later, since Xlib cannot be called from the hook.
pub enum Heard {
    Pointer(Seen),
    Key(RawKey),
    FocusOut,
    CloseRequest,
}

impl Heard {
    fn is_motion(&self) -> bool {
        matches!(self, Self::Pointer(Seen::Motion(_)))
    }
}

// Xlib calls the hook on the thread that reads events, which is the window's.
thread_local! {
    static HEARD: RefCell<Vec<Heard>> = const { RefCell::new(Vec::new()) };
    static CONVERTERS: Cell<[Option<Converter>; HOOKED.len()]> = const { Cell::new([None; HOOKED.len()]) };
    static IS_EXPOSED: Cell<bool> = const { Cell::new(false) };
    static DELETE_WINDOW: Cell<xlib::Atom> = const { Cell::new(0) };
}

/// # Safety
/// The connection must be open, and not yet hooked.
pub unsafe fn install(xlib: &Xlib, display: *mut Display) {
    // SAFETY: the connection is open, and the name ends in NUL.
    DELETE_WINDOW.set(unsafe { (xlib.XInternAtom)(display, c"WM_DELETE_WINDOW".as_ptr(), xlib::False) });
    // SAFETY: each hook passes on to the converter that it replaces.
    CONVERTERS.set(HOOKED.map(|(kind, hook)| unsafe { (xlib.XESetWireToEvent)(display, kind, Some(hook)) }));
}

/// What has happened since the last call, in order. A run of motions counts as its last.
pub fn take() -> Vec<Heard> {
    HEARD.take()
}

pub fn has_input() -> bool {
    let is_input = |heard: &Heard| match heard {
        Heard::Key(key) => key.is_down,
        Heard::Pointer(_) => !heard.is_motion(),
        Heard::FocusOut | Heard::CloseRequest => false,
    };
    HEARD.with_borrow(|list| list.iter().any(is_input))
}

pub fn is_exposed() -> bool {
    IS_EXPOSED.get()
}

pub fn take_exposure() -> bool {
    IS_EXPOSED.take()
}

/// Stands in front of Xlib's own converter for the event type at `HOOKED[PLACE]`.
unsafe extern "C" fn hook<const PLACE: usize>(display: *mut Display, event: *mut XEvent, wire: *mut xEvent) -> c_int {
    let Some(convert) = CONVERTERS.get()[PLACE] else { return xlib::False };
    // SAFETY: these are the arguments that Xlib would have given its converter.
    let is_queued = unsafe { convert(display, event, wire) };
    let motion = |x, y| Some(Heard::Pointer(Seen::Motion(Point::new(x, y))));
    // SAFETY: the converter has filled in an event of the type that it names.
    let heard = unsafe {
        match (*event).type_ {
            xlib::KeyPress | xlib::KeyRelease => Some(Heard::Key((*event).key.into())),
            xlib::MotionNotify => motion((*event).motion.x, (*event).motion.y),
            xlib::LeaveNotify => motion((*event).crossing.x, (*event).crossing.y),
            xlib::ButtonPress | xlib::ButtonRelease => button_or_wheel((*event).button).map(Heard::Pointer),
            xlib::FocusOut => Some(Heard::FocusOut),
            xlib::ClientMessage => is_close_request(&(*event).client_message).then_some(Heard::CloseRequest),
            _ => {
                IS_EXPOSED.set(true);
                None
            }
        }
    };
    let is_for_minifb = !matches!(heard, Some(Heard::CloseRequest));
    if let Some(heard) = heard {
        HEARD.with_borrow_mut(|list| {
            list.pop_if(|last| last.is_motion() && heard.is_motion());
            list.push(heard);
        });
    }
    if is_for_minifb { is_queued } else { xlib::False }
}

fn is_close_request(message: &xlib::XClientMessageEvent) -> bool {
    message.format == 32 && message.data.get_long(0) as xlib::Atom == DELETE_WINDOW.get()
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
