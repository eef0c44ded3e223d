//! Chooses a file to open, on a host that has folders.

use std::path::PathBuf;

use crate::console::{Action, Footer, Prompt};
use crate::shell::route::{Flow, Page, opening};
use crate::shell::services::Context;
use crate::store::backup;
use crate::text::{Phrase, printable};
use crate::ui::form::Row;
use crate::ui::{Elements, Help, Signal, Spot};
use crate::video::{Colour, TopRow, fitted, fitted_end, text_width};

const ROWS: usize = 12;
/// Two columns, less a row for the way up and one for the next sheet.
const PER_SHEET: usize = 2 * ROWS - 2;
const TITLE: Phrase = phrase!("picker-title");
const ABOVE: Action = Action::button("folder-above", phrase!("picker-folder-above"));
const MORE: Spot = Spot::Tab(0);
const MANUAL: Phrase = phrase!("picker-manual");
const KEYS: &[Prompt] = &[Prompt::MOVE, Prompt::act(phrase!("picker-open")), Prompt::of(Action::PASTE)];

pub struct Picker {
    folder: PathBuf,
    /// The folders first, each with whether it is one.
    entries: Vec<(String, bool)>,
    sheet: usize,
}

impl Picker {
    pub fn new(folder: PathBuf, entries: Vec<(String, bool)>) -> Self {
        Self { folder, entries, sheet: 0 }
    }

    fn sheets(&self) -> usize {
        self.entries.len().div_ceil(PER_SHEET)
    }
}

impl Page for Picker {
    fn lay_out<'a>(&'a self, _: &'a Context, list: &mut Elements<'a>) {
        let folder = printable(&self.folder.to_string_lossy());
        let stage = list.frame(
            TopRow::new(TITLE, Colour::Yellow)
                .saying(fitted_end(&folder, list.viewport.width - list.viewport.pick(96, 16))),
        );
        let room = list.panel(stage.inset(list.viewport.pick(8, 2))).trim(10, 8, 10, 8);
        let first = room.left_part(list.viewport.pick(room.width / 2 - 6, room.width));
        let mut rows = Vec::from_iter(self.folder.parent().map(|_| Row::action(ABOVE)));
        for (index, (name, is_folder)) in self.entries.iter().enumerate().skip(self.sheet * PER_SHEET).take(PER_SHEET) {
            let name = fitted(&printable(name), first.width - 40).into_owned() + if *is_folder { "/" } else { "" };
            // Blanks keep the names to the left of their buttons.
            let blanks = " ".repeat(((first.width - 24 - text_width(&name)) / text_width(" ")) as usize);
            rows.push(Row::button(Spot::Row(index), name + &blanks));
        }
        if self.sheets() > 1 {
            rows.push(Row::button(MORE, text!("picker-more", sheet = self.sheet + 1, sheets = self.sheets())));
        }
        list.form(room, 26, 2, rows);
        list.footer =
            Footer::of_page("", &[Prompt::new(Action::ACT, phrase!("picker-open")), Prompt::of(Action::PASTE)]);
    }

    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        match signal {
            Signal::Do(ABOVE) if let Some(above) = self.folder.parent() => opening::browse(above.into(), true, context),
            Signal::Choose(Spot::Row(index)) => {
                let (name, is_folder) = self.entries[index].clone();
                let path = self.folder.join(&name);
                match is_folder {
                    true => opening::browse(path, true, context),
                    false => opening::open(name, move |store| store.read(&path, backup::MAX_BYTES), context),
                }
            }
            Signal::Choose(MORE) => {
                self.sheet = (self.sheet + 1) % self.sheets();
                Flow::Stay
            }
            _ => Flow::back_on(signal),
        }
    }

    fn help(&self) -> Option<Help> {
        Some(Help::new(TITLE, MANUAL, KEYS))
    }
}
