//! The clipboard, on a thread of its own, since its owner may be slow to answer.

use std::fmt::Display;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use arboard::Error;

use super::system;
use crate::text::Text;

/// Quitting waits this long for a clipboard that does not answer.
const PATIENCE: Duration = Duration::from_secs(2);

/// What was pasted, or a notice.
type Heard = Result<String, Text>;

/// It starts on first use. A job is a text to copy, or `None` to paste.
#[derive(Default)]
pub struct Clipboard(Option<(Sender<Option<String>>, Receiver<Heard>)>);

impl Clipboard {
    pub fn copy(&mut self, text: String) {
        self.send(Some(text));
    }

    pub fn paste(&mut self) {
        self.send(None);
    }

    pub fn poll(&self) -> Option<Heard> {
        self.0.as_ref()?.1.try_recv().ok()
    }

    /// Ends the thread and waits for it, since its last act is to give what was copied to the clipboard manager.
    pub fn hand_over(&mut self) {
        let Some((jobs, heard)) = self.0.take() else { return };
        drop(jobs);
        while heard.recv_timeout(PATIENCE).is_ok() {}
    }

    fn send(&mut self, job: Option<String>) {
        let (jobs, _) = self.0.get_or_insert_with(|| {
            let ((jobs, asked), (answers, heard)) = (mpsc::channel(), mpsc::channel());
            let _ = std::thread::Builder::new().name("clipboard".to_owned()).spawn(move || serve(&asked, &answers));
            (jobs, heard)
        });
        let _ = jobs.send(job);
    }
}

fn serve(asked: &Receiver<Option<String>>, answers: &Sender<Heard>) {
    let unusable = |error: &dyn Display| text!("host-clipboard-unusable", cause = error.to_string());
    // On X11, what was copied lasts only as long as this does. Dropping it calls the clipboard manager.
    let mut _offer = None;
    for job in asked {
        let heard = match job.map(system::offer) {
            Some(Ok(new)) => {
                _offer = Some(new);
                continue;
            }
            Some(Err(error)) => Err(unusable(&error)),
            None => match arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()) {
                Ok(text) => Ok(text),
                Err(Error::ContentNotAvailable) => Err(text!("host-nothing-to-paste")),
                Err(error) => Err(unusable(&error)),
            },
        };
        let _ = answers.send(heard);
    }
}
