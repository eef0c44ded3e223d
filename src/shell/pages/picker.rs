//! Chooses a file to open, on a host that has folders.

use std::path::PathBuf;

use crate::console::{Action, Footer, Prompt};
use crate::shell::route::{Flow, Page, opening};
use crate::shell::services::Context;
use crate::store::backup;
use crate::text::{printable, shortened};
use crate::ui::form::{Choice, Form, Row};
use crate::ui::{Help, Signal};
use crate::video::{Canvas, Colour, Rect, STAGE, widgets};

const ROWS: usize = 12;
/// Two columns, less a row for the way up and one for the next sheet.
const PER_SHEET: usize = 2 * ROWS - 2;
const MANUAL: &str = "Open a tape, a file with a share code, a game from another program, or a whole library that was \
    saved to one file.\n\n\
    A code, a link, a transcript or a deal can also be pasted, on any screen.";
const KEYS: &[Prompt] = &[Prompt::MOVE, Prompt::act("open"), Prompt::of(Action::PASTE)];

pub struct Picker {
    folder: PathBuf,
    /// The folders first, each with whether it is one.
    entries: Vec<(String, bool)>,
    sheet: usize,
    form: Form,
}

#[derive(Clone, Copy)]
enum Id {
    Up,
    Entry(usize),
    More,
}

impl Picker {
    pub fn new(folder: PathBuf, entries: Vec<(String, bool)>) -> Self {
        Self { folder, entries, sheet: 0, form: Form::new(Rect::new(18, 32, 296, 26)).in_columns_of(ROWS) }
    }

    fn sheets(&self) -> usize {
        self.entries.len().div_ceil(PER_SHEET)
    }

    fn rows(&self) -> Vec<Row<Id>> {
        let shown = self.entries.iter().enumerate().skip(self.sheet * PER_SHEET).take(PER_SHEET);
        let row = |(index, (name, is_folder)): (usize, &(String, bool))| {
            let name = shortened(&printable(name), 32) + if *is_folder { "/" } else { "" };
            Row::button(Id::Entry(index), format!("{name:<34}"))
        };
        let more = (self.sheets() > 1)
            .then(|| Row::button(Id::More, format!("{} of {}, more ▶", self.sheet + 1, self.sheets())));
        std::iter::once(Row::button(Id::Up, "↑ the folder above")).chain(shown.map(row)).chain(more).collect()
    }
}

impl Page for Picker {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        match self.form.handle(&self.rows(), signal, &mut context.beeper) {
            Some(Choice::Activate(Id::Up)) => {
                self.folder.parent().map_or(Flow::Stay, |above| opening::browse(above.into(), true, context))
            }
            Some(Choice::Activate(Id::Entry(index))) => {
                match (self.folder.join(&self.entries[index].0), &self.entries[index]) {
                    (folder, (_, true)) => opening::browse(folder, true, context),
                    (file, (name, false)) => {
                        opening::open(name.clone(), move |store| store.read(&file, backup::MAX_BYTES), context)
                    }
                }
            }
            Some(Choice::Activate(Id::More)) => {
                self.sheet = (self.sheet + 1) % self.sheets();
                self.form.selected = self.rows().len() - 1;
                Flow::Stay
            }
            _ if signal.action() == Some(Action::MENU) => Flow::Back,
            _ => Flow::Stay,
        }
    }

    fn draw(&self, _: &Context, screen: &mut Canvas) {
        let folder: Vec<char> = printable(&self.folder.to_string_lossy()).chars().collect();
        let place = folder[folder.len().saturating_sub(68)..].iter().collect();
        widgets::status_row(screen, "Open", Colour::Yellow, &[("", place)]);
        widgets::backdrop(screen, STAGE);
        widgets::panel(screen, STAGE.inset(8));
        self.form.draw(&self.rows(), screen);
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        Some(Footer::new(
            "",
            &[Prompt::new(Action::ACT, "open"), Prompt::of(Action::PASTE), Prompt::HELP, Prompt::BACK],
        ))
    }

    fn help(&self) -> Option<Help> {
        Some(Help::new("Open", MANUAL, KEYS))
    }
}
