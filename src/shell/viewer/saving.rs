//! An export that runs behind the viewer.

use crate::console::{Poll, Task};
use crate::export::{Clip, write_gif, write_wav};
use crate::shell::Context;
use crate::store::files;
use crate::tape::Tape;
use crate::video::{Canvas, Colour, Rect, STAGE, widgets};

#[derive(Clone, Copy)]
pub enum Medium {
    Gif,
    Wav,
}

enum News {
    Done(u32),
    Ended(String),
}

pub struct Saving {
    task: Task<News>,
    done: u32,
    frames: u32,
}

impl Saving {
    pub fn start(tape: Tape, medium: Medium, skip_idle: bool, context: &Context) -> Self {
        let (folder, appearance, palette) =
            (context.home.exports.clone(), context.appearance().clone(), context.settings().palette);
        let frames = tape.last_frame();
        let task = Task::stream(move |cancel, give| {
            let progress = &|done| give(News::Done(done));
            let clip =
                Clip { tape: &tape, frames: 0..=frames, skip_idle, appearance, palette, scale: 1, cancel, progress };
            let name = tape.header.cartridge.manifest.name;
            let written = match medium {
                Medium::Gif => files::write_new(&folder, name, "gif", |file| write_gif(&clip, file)),
                Medium::Wav => files::write_new(&folder, name, "wav", |file| write_wav(&clip, file)),
            };
            give(News::Ended(match written {
                Ok((path, _)) => format!("Saved {}", files::shown(&path)),
                Err(error) => format!("Cannot save in {}: {}", files::shown(&folder), files::cause(&error)),
            }));
        });
        Self { task, done: 0, frames }
    }

    /// Whether it is still at work.
    pub fn listen(&mut self, context: &mut Context) -> bool {
        loop {
            match self.task.poll() {
                Poll::Ready(News::Done(done)) => self.done = done,
                Poll::Ready(News::Ended(notice)) => context.notify(notice),
                Poll::Working => return true,
                Poll::Finished => return false,
            }
        }
    }

    pub fn draw(&self, screen: &mut Canvas) {
        let area = Rect::around(STAGE.centre(), 280, 56);
        widgets::panel(screen, area);
        screen.text_centred(area.centre().offset(0, -10), "Saving...", Colour::White);
        let bar = Rect::around(area.centre().offset(0, 12), 240, 8);
        widgets::progress_bar(screen, bar, self.done as usize, self.frames as usize, Colour::Yellow);
    }
}
