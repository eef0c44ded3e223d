//! Where things are on the library screen, and how they look.

use super::LibraryPage;
use crate::console::{Action, Cartridge};
use crate::shell::actions::library::{DELETE, EXPORT, FILTER, KEEP, MARK_ALL, NOTE, ORDER, RECORDS, SEARCH, TITLE};
use crate::shell::services::Context;
use crate::store::Ledger;
use crate::tape::Label;
use crate::text::{fine_time, printable, shortened};
use crate::ui::form::highlight;
use crate::video::widgets::{self, Mood};
use crate::video::{Canvas, Colour, Point, Rect, STAGE};

pub const LIST: Rect = Rect::new(8, 86, 292, 292);
pub const VISIBLE: usize = 8;
const ROW_HEIGHT: i32 = 35;
pub const PREVIEW: Rect = Rect::new(310, 56, 320, 200);
const DETAILS: Rect = Rect::new(308, 262, 324, 88);
pub const TYPING: Rect = Rect::new(308, 54, 324, 324);
const SEARCH_BOX: Rect = Rect::new(38, 54, 262, 26);
const MARK_BOX: Rect = Rect::new(8, 54, 26, 26);

const fn chooser(place: i32) -> Rect {
    Rect::new(308 + 109 * place, 23, 106, 25)
}

const fn tool(x: i32, width: i32) -> Rect {
    Rect::new(308 + x, 355, width, 25)
}

/// What a click stands for.
pub const BUTTONS: [(Action, Rect); 12] = [
    (RECORDS, Rect::new(8, 23, 292, 25)),
    (Action::RIGHT, chooser(0)),
    (FILTER, chooser(1)),
    (ORDER, chooser(2)),
    (TITLE, tool(0, 52)),
    (NOTE, tool(54, 44)),
    (KEEP, tool(100, 46)),
    (EXPORT, tool(148, 62)),
    (DELETE, tool(212, 62)),
    (Action::UNDO, tool(276, 48)),
    (MARK_ALL, MARK_BOX),
    (SEARCH, SEARCH_BOX),
];

/// The part of a row that marks it.
pub fn mark_area(row: Rect) -> Rect {
    Rect { width: 22, ..row }
}

fn draw_mark(centre: Point, is_marked: bool, screen: &mut Canvas) {
    let area = Rect::around(centre, 12, 12);
    screen.fill(area, if is_marked { Colour::Yellow } else { Colour::Night });
    screen.outline(area, if is_marked { Colour::Yellow } else { Colour::Steel });
    screen.text_centred(centre, if is_marked { "✓" } else { "" }, Colour::Night);
}

impl LibraryPage {
    pub(super) fn row_area(&self, index: usize) -> Rect {
        let row = (index - self.first_visible) as i32;
        Rect::new(LIST.x + 4, LIST.y + 6 + row * ROW_HEIGHT, LIST.width - 14, ROW_HEIGHT)
    }

    pub(super) fn visible(&self) -> std::ops::Range<usize> {
        self.first_visible..(self.first_visible + VISIBLE).min(self.listed().len())
    }

    pub(super) fn draw_screen(&self, context: &Context, screen: &mut Canvas) {
        let counts = [
            ("barely begun", self.listing.as_ref().map_or(0, |listing| listing.hidden)),
            ("marked", self.marked.len()),
        ];
        let mut readings: Vec<_> =
            counts.iter().filter(|(_, count)| *count > 0).map(|&(name, count)| (name, count.to_string())).collect();
        readings.extend(
            (!self.listed().is_empty()).then(|| ("", format!("{} of {}", self.selected + 1, self.listed().len()))),
        );
        widgets::status_row(screen, "Library", Colour::Yellow, &readings);
        widgets::backdrop(screen, STAGE);
        self.draw_controls(context, screen);
        [LIST, DETAILS].into_iter().for_each(|area| widgets::panel(screen, area));
        screen.fill(PREVIEW, Colour::Black);
        self.preview.iter().for_each(|preview| screen.blit(preview, PREVIEW.corner()));
        widgets::well(screen, PREVIEW);
        let mut say = |words| screen.text_centred(LIST.centre(), words, Colour::Grey);
        match context.ledger.as_ref().zip(self.current(context)) {
            Some((ledger, (tape, _))) => {
                self.draw_list(ledger, context, screen);
                draw_details(ledger, tape, context.cartridges, screen);
            }
            None if self.listing.is_none() => say("Reading the tapes..."),
            None if self.choice.is_narrowed() => say("No tape is like that."),
            None => say("Nothing here yet. Go and play!"),
        }
        self.typing.iter().for_each(|(_, typing)| typing.draw(context.pointer, screen));
        if let Some((question, warning)) = &self.deleting {
            widgets::banner(screen, STAGE.centre(), question, Colour::Pink, warning);
        }
    }

    fn draw_controls(&self, context: &Context, screen: &mut Canvas) {
        let choice = &self.choice;
        for (action, area) in BUTTONS {
            let words = match action {
                Action::RIGHT => {
                    choice.game.map_or("all games", |game| context.cartridges[game].manifest.title).to_owned()
                }
                RECORDS => "★ records and top tens".to_owned(),
                FILTER => choice.filter.to_string(),
                ORDER => choice.order.to_string(),
                MARK_ALL => String::new(),
                SEARCH => continue,
                _ => action.name.to_owned(),
            };
            widgets::button(screen, area, &words, Mood::under(context.pointer, area));
        }
        draw_mark(MARK_BOX.centre().offset(0, -1), !self.marked.is_empty(), screen);
        screen.fill(SEARCH_BOX.inset(2), Colour::Black);
        widgets::well(screen, SEARCH_BOX.inset(2));
        let (words, colour) =
            if choice.search.is_empty() { ("search", Colour::Steel) } else { (&*choice.search, Colour::White) };
        screen.text(SEARCH_BOX.corner().offset(8, 6), &shortened(words, 31), colour);
    }

    fn draw_list(&self, ledger: &Ledger, context: &Context, screen: &mut Canvas) {
        for index in self.visible().filter(|&index| self.listed()[index].tape < ledger.tapes.len()) {
            let (area, listed) = (self.row_area(index), &self.listed()[index]);
            let row = listed.spell(ledger, context.cartridges);
            if index == self.selected {
                highlight(area, screen);
            } else if context.pointer.is_some_and(|point| area.contains(point)) {
                screen.rounded(area, 3, Colour::Night);
            }
            draw_mark(mark_area(area).centre(), self.marked.contains(&ledger.tapes[listed.tape].name), screen);
            let room = 30_usize.saturating_sub(row.title.chars().count());
            screen.text(area.corner().offset(22, 2), &row.title, row.accent);
            screen.text_right(Point::new(area.right() - 6, area.y + 2), &shortened(&row.figure, room), Colour::White);
            screen.text(area.corner().offset(22, 18), &shortened(&row.detail, 31), Colour::Grey);
        }
        let (count, track) = (self.listed().len() as i32, Rect::new(LIST.right() - 8, LIST.y + 5, 4, LIST.height - 10));
        if count > VISIBLE as i32 {
            let height = (track.height * VISIBLE as i32 / count).max(8);
            let y = track.y + (track.height - height) * self.first_visible as i32 / (count - VISIBLE as i32);
            screen.fill(track, Colour::Night);
            screen.fill(Rect { y, height, ..track }.overlap(track), Colour::Grey);
        }
    }
}

/// The player's own words lie on the foot of the picture.
fn draw_details(ledger: &Ledger, tape: usize, cartridges: &[Cartridge], screen: &mut Canvas) {
    let (stored, room) = (&ledger.tapes[tape], Rect { y: DETAILS.y + 4, height: 80, ..DETAILS.inset(8) });
    let name = shortened(&printable(&stored.name), 38);
    let about = match &stored.about {
        Ok(about) => about,
        Err(problem) => return widgets::paragraph(screen, room, &format!("{name}\n{problem}"), Colour::Silver),
    };
    let standing =
        ledger.exclusion(tape).map_or("counts in the records".into(), |why| format!("no record: {}", why.words()));
    let (outcome, time) = (about.summary(cartridges), fine_time(about.outcome.frames));
    let variant = shortened(&about.variant(cartridges), 38);
    widgets::paragraph(
        screen,
        room,
        &format!("{outcome}\n{standing}\n{variant}\nseed {}, time {time}\n{name}", about.seed),
        Colour::Silver,
    );
    let [title, note] =
        [about.shown_title(), shortened(&about.note, Label::Note.limit())].map(|words| widgets::wrap(&words, 38));
    let height = 16 * (title.len() + note.len()) as i32;
    if height > 0 {
        let plate = Rect { y: PREVIEW.bottom() - height - 6, height: height + 6, ..PREVIEW };
        screen.fill(plate, Colour::Sand);
        let words = Rect::new(plate.x + 6, plate.y + 3, plate.width, height);
        widgets::lines(screen, words, &title, Colour::Maroon);
        widgets::lines(screen, words.offset(0, 16 * title.len() as i32), &note, Colour::Brown);
    }
}
