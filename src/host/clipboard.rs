//! The clipboard, on a thread of its own, since its owner may be slow to answer.

use std::sync::mpsc::{self, Receiver, Sender};

use arboard::Error;

/// What was pasted, or a notice.
type Heard = Result<String, String>;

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
    let words = |error: Error| match error {
        Error::ContentNotAvailable => "There is no text to paste.".to_owned(),
        error => format!("The clipboard cannot be used: {error}"),
    };
    // On X11, what was copied lasts only as long as this does.
    let mut clipboard = arboard::Clipboard::new().map_err(words);
    for job in asked {
        let done = match (&mut clipboard, job) {
            (Err(problem), _) => Err(problem.clone()),
            (Ok(clipboard), Some(text)) => clipboard.set_text(text).map(|()| None).map_err(words),
            (Ok(clipboard), None) => clipboard.get_text().map(Some).map_err(words),
        };
        let _ = done.transpose().map(|heard| answers.send(heard));
    }
}
