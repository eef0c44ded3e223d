//! A clipboard manager that takes the text only when a program that is ending asks it to, and is slow about it.

use std::error::Error;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, CreateWindowAux, PropMode, WindowClass};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT, CURRENT_TIME, NONE};

x11rb::atom_manager! {
    Atoms: AtomsCookie { ATOM_PAIR, CLIPBOARD, CLIPBOARD_MANAGER, MULTIPLE, SAVE_TARGETS, TARGETS, UTF8_STRING, }
}

#[derive(Clone, Copy)]
pub enum Asks {
    ForText,
    /// As Xfce's does: for the list of forms, and then for all of them in one request.
    ForAllForms,
}

/// Gives each text that it has been handed. It ends with the display.
pub fn start(display: &str, asks: Asks) -> Receiver<String> {
    let (server, screen) = x11rb::connect(Some(display)).unwrap();
    let (atoms, window) = (Atoms::new(&server).unwrap().reply().unwrap(), server.generate_id().unwrap());
    let (root, class, plain) = (server.setup().roots[screen].root, WindowClass::INPUT_ONLY, CreateWindowAux::new());
    server.create_window(COPY_DEPTH_FROM_PARENT, window, root, 0, 0, 1, 1, 0, class, COPY_FROM_PARENT, &plain).unwrap();
    server.set_selection_owner(window, atoms.CLIPBOARD_MANAGER, CURRENT_TIME).unwrap().check().unwrap();
    let (sender, texts) = mpsc::channel();
    std::thread::spawn(move || _ = serve(&server, window, atoms, asks, &sender));
    texts
}

fn serve(
    server: &RustConnection,
    window: u32,
    atoms: Atoms,
    asks: Asks,
    texts: &Sender<String>,
) -> Result<(), Box<dyn Error>> {
    // Each form comes in the property of its own name.
    let ask = |form| server.convert_selection(window, atoms.CLIPBOARD, form, form, CURRENT_TIME).map(drop);
    let read = |form| server.get_property(true, window, form, AtomEnum::ANY, 0, 1 << 20);
    loop {
        match server.wait_for_event()? {
            Event::SelectionRequest(request) if request.target == atoms.SAVE_TARGETS => {
                std::thread::sleep(Duration::from_millis(200));
                ask(if matches!(asks, Asks::ForText) { atoms.UTF8_STRING } else { atoms.TARGETS })?;
            }
            Event::SelectionNotify(answer) if answer.property == atoms.TARGETS => {
                let forms = read(atoms.TARGETS)?.reply()?;
                let pairs: Vec<u32> = forms.value32().ok_or("no list")?.flat_map(|form| [form, form]).collect();
                server.change_property32(PropMode::REPLACE, window, atoms.MULTIPLE, atoms.ATOM_PAIR, &pairs)?;
                ask(atoms.MULTIPLE)?;
            }
            Event::SelectionNotify(answer) if answer.property != NONE => {
                texts.send(String::from_utf8(read(atoms.UTF8_STRING)?.reply()?.value)?)?;
                server.set_selection_owner(window, atoms.CLIPBOARD, CURRENT_TIME)?;
            }
            _ => {}
        }
        server.flush()?;
    }
}
