//! Turns keys into text: through the desktop's input method if that is running, and otherwise through Xlib's own, which
//! knows dead keys and Compose.
//!
//! It has a thread of its own, since Xlib waits for ever for an input method that fails in the middle of a request.

mod xim;

use std::ffi::{CStr, CString};
use std::os::unix::ffi::OsStringExt;
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use x11_dl::xlib::{self, Xlib};

use super::hook::RawKey;
use xim::Xim;

const XLIBS_OWN: &CStr = c"@im=none";
/// An input method that takes longer than this over a request is given up.
const PATIENCE: Duration = Duration::from_secs(2);

/// What `XMODIFIERS` said at the start.
static DESKTOPS: OnceLock<CString> = OnceLock::new();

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
    pub key: Option<RawKey>,
    pub text: String,
}

pub enum Request {
    /// Losing the focus drops what is half composed.
    Focus(bool),
    Key(RawKey),
    /// An input method that is another program answers in its own time.
    Poll,
}

pub struct InputMethod {
    requests: Sender<Request>,
    answers: Receiver<Vec<Typed>>,
}

impl InputMethod {
    /// It starts with the focus.
    pub fn open(window: xlib::Window) -> Option<Self> {
        DESKTOPS.get().and_then(|name| Self::open_named(name, window)).or_else(|| Self::open_named(XLIBS_OWN, window))
    }

    fn open_named(name: &'static CStr, window: xlib::Window) -> Option<Self> {
        let ((requests, asked), (given, answers)) = (mpsc::channel(), mpsc::channel());
        let thread = std::thread::Builder::new().name("input method".to_owned());
        thread.spawn(move || serve(name, window, &asked, &given)).ok()?;
        let method = Self { requests, answers };
        method.ask(Request::Focus(true))?;
        Some(method)
    }

    /// Gives all that has come of this request and those before it, or `None` if the input method has failed.
    pub fn ask(&self, request: Request) -> Option<Vec<Typed>> {
        self.requests.send(request).ok()?;
        self.answers.recv_timeout(PATIENCE).ok()
    }
}

fn serve(name: &CStr, window: xlib::Window, asked: &Receiver<Request>, given: &Sender<Vec<Typed>>) {
    let Some(xim) = Xim::open(name, window) else { return };
    for request in asked {
        let mut typed = xim.answers();
        match request {
            _ if xim.is_gone() => return,
            Request::Focus(on) => xim.set_focus(on),
            Request::Key(key) => typed.extend(xim.offer(key)),
            Request::Poll => {}
        }
        typed.extend(xim.answers());
        let _ = given.send(typed);
    }
}
