//! Text on the clipboard, which on X11 its program has to serve until a clipboard manager has taken it. arboard cannot
//! answer a request for several forms at once, which is how the managers of Xfce and its kin ask.

use std::error::Error;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt, CreateWindowAux, EventMask, PropMode, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent,
    SelectionRequestEvent, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT, CURRENT_TIME, NONE};

/// Some managers answer first and fetch afterwards, and some only watch the clipboard.
const GRACE: Duration = Duration::from_millis(100);
const MOST_PAIRS: u32 = 256;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        CLIPBOARD, CLIPBOARD_MANAGER, SAVE_TARGETS, TARGETS, MULTIPLE, UTF8_STRING,
        PLAIN_TEXT: b"text/plain;charset=utf-8",
    }
}

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Dropping it hands the text to the clipboard manager, and waits for as long as that takes.
pub struct Offer {
    owner: Arc<Owner>,
    /// It hears of the manager's answer, and is closed once the clipboard is another program's.
    answered: Receiver<()>,
}

pub fn offer(text: String) -> Outcome<Offer> {
    let (server, screen) = RustConnection::connect(None)?;
    let (atoms, window) = (Atoms::new(&server)?.reply()?, server.generate_id()?);
    let (root, class, plain) = (server.setup().roots[screen].root, WindowClass::INPUT_ONLY, CreateWindowAux::new());
    server.create_window(COPY_DEPTH_FROM_PARENT, window, root, 0, 0, 1, 1, 0, class, COPY_FROM_PARENT, &plain)?;
    server.set_selection_owner(window, atoms.CLIPBOARD, CURRENT_TIME)?.check()?;
    let (owner, (answers, answered)) = (Arc::new(Owner { server, window, atoms, text }), mpsc::channel());
    let serving = Arc::clone(&owner);
    std::thread::Builder::new().name("offer".to_owned()).spawn(move || serving.serve(&answers))?;
    Ok(Offer { owner, answered })
}

impl Drop for Offer {
    fn drop(&mut self) {
        // Where there is no manager, the server answers in its place.
        if self.owner.call_manager().unwrap_or(false) && self.answered.recv().is_ok() {
            let _ = self.answered.recv_timeout(GRACE);
        }
    }
}

struct Owner {
    server: RustConnection,
    window: Window,
    atoms: Atoms,
    text: String,
}

impl Owner {
    /// Tells whether it did, as it does only if the text is still on the clipboard.
    fn call_manager(&self) -> Outcome<bool> {
        let Self { server, window, atoms, .. } = self;
        let is_ours = server.get_selection_owner(atoms.CLIPBOARD)?.reply()?.owner == *window;
        if is_ours {
            server.convert_selection(*window, atoms.CLIPBOARD_MANAGER, atoms.SAVE_TARGETS, NONE, CURRENT_TIME)?;
            server.flush()?;
        }
        Ok(is_ours)
    }

    fn serve(&self, answers: &Sender<()>) {
        while let Ok(event) = self.server.wait_for_event() {
            match event {
                // Whoever asked may be gone by now.
                Event::SelectionRequest(request) => _ = self.answer(request),
                Event::SelectionNotify(_) => _ = answers.send(()),
                Event::SelectionClear(_) => return,
                _ => {}
            }
        }
    }

    fn answer(&self, request: SelectionRequestEvent) -> Outcome {
        let SelectionRequestEvent { time, requestor, selection, target, property, .. } = request;
        let given = if target == self.atoms.MULTIPLE {
            self.give_several(requestor, property)
        } else {
            self.give(requestor, target, property)
        };
        let (response_type, property) = (SELECTION_NOTIFY_EVENT, if given.is_ok() { property } else { NONE });
        let notice = SelectionNotifyEvent { response_type, sequence: 0, time, requestor, selection, target, property };
        self.server.send_event(false, requestor, EventMask::NO_EVENT, notice)?;
        Ok(self.server.flush()?)
    }

    /// `list` has pairs of a form and a property for it. Those that cannot be given are struck out there.
    fn give_several(&self, to: Window, list: Atom) -> Outcome {
        let asked = self.server.get_property(false, to, list, AtomEnum::ANY, 0, 2 * MOST_PAIRS)?.reply()?;
        let mut pairs: Vec<Atom> = asked.value32().ok_or("it is no list")?.collect();
        for [form, property] in pairs.as_chunks_mut().0 {
            if self.give(to, *form, *property).is_err() {
                *property = NONE;
            }
        }
        self.server.change_property32(PropMode::REPLACE, to, list, asked.type_, &pairs)?;
        Ok(())
    }

    fn give(&self, to: Window, form: Atom, property: Atom) -> Outcome {
        let Self { server, atoms, text, .. } = self;
        let mut forms = vec![atoms.UTF8_STRING, atoms.PLAIN_TEXT];
        // X11's own STRING is Latin-1.
        forms.extend(text.is_ascii().then_some(Atom::from(AtomEnum::STRING)));
        if forms.contains(&form) {
            server.change_property8(PropMode::REPLACE, to, property, form, text.as_bytes())?;
        } else if form == atoms.TARGETS {
            forms.extend([atoms.TARGETS, atoms.MULTIPLE, atoms.SAVE_TARGETS]);
            server.change_property32(PropMode::REPLACE, to, property, AtomEnum::ATOM, &forms)?;
        } else {
            return Err("the text has no such form".into());
        }
        Ok(())
    }
}
