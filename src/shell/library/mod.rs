//! The library screen: tapes and records, to watch, continue, keep or delete.

mod rows;

use super::help::Help;
use super::page::{Flow, Page, Signal};
use super::viewer::Viewer;
use super::{Context, launch};
use crate::console::text::{clock_time, printable, shortened};
use crate::console::{Button, Command, Cue, Direction, Footer, Key, Mouse, Poll, Prompt, Task};
use crate::store::library::{self, Library, Stored};
use crate::store::{TapeFile, files};
use crate::video::widgets::{self, Mood};
use crate::video::{Canvas, Colour, Point, Rect, STAGE};
use rows::Listed;

const LIST: Rect = Rect::new(8, 54, 292, 324);
const ROW_HEIGHT: i32 = 35;
const VISIBLE: usize = 9;
const PREVIEW: Rect = Rect::new(310, 56, 320, 200);
const DETAILS: Rect = Rect::new(308, 266, 324, 112);
const TABS: [Rect; 2] = [Rect::new(8, 23, 144, 25), Rect::new(156, 23, 144, 25)];
const FILTER: Rect = Rect::new(308, 23, 324, 25);

const MANUAL: &str = "Every game that has a move is here, the latest first. Nothing is ever deleted unless you ask.\n\n\
    A kept tape has a star. It lies in a folder of its own, and cannot be deleted while it is kept.\n\n\
    Records are worked out from the tapes, for each game and set of options, and each leads to the tape that \
    set it. Assisted games are counted apart. A game that was left for another counts as not won.";
const WATCH: Prompt = Prompt::command(Command::Act, "watch");
const CONTINUE: Prompt = Prompt::letter('c', "continue");
const KEEP: Prompt = Prompt::letter('s', "keep");
const DELETE: Prompt = Prompt::letter('d', "delete");
const SWITCH: Prompt = Prompt::key(Key::Tab, "tapes/records");

#[derive(Default)]
pub struct LibraryPage {
    shows_records: bool,
    /// 0 is every tape, then comes each cartridge, and last the kept ones.
    filter: usize,
    /// Made anew whenever the library or the choice of tapes changes.
    listed: Option<Vec<Listed>>,
    selected: usize,
    first_visible: usize,
    is_asking_to_delete: bool,
    preview: Option<Canvas>,
    /// With the tape that it is of.
    previewing: Option<(usize, Task<Option<Canvas>>)>,
}

impl LibraryPage {
    fn listed(&self) -> &[Listed] {
        self.listed.as_deref().unwrap_or_default()
    }

    fn current<'a>(&self, context: &'a Context) -> Option<(usize, &'a Stored)> {
        let tape = self.listed().get(self.selected)?.tape;
        Some((tape, context.library.as_ref()?.tapes.get(tape)?))
    }

    fn list(&self, library: &Library, context: &Context) -> Vec<Listed> {
        let is_wanted = |stored: &Stored| match self.filter.checked_sub(1).map(|index| context.cartridges.get(index)) {
            None => true,
            Some(Some(cartridge)) => stored.about.as_ref().is_ok_and(|about| about.game == cartridge.manifest.name),
            Some(None) => stored.is_kept,
        };
        if self.shows_records {
            rows::record_holders(library, context.cartridges, is_wanted)
        } else {
            rows::tapes(library, is_wanted)
        }
    }

    fn select(&mut self, index: usize) {
        self.selected = index.min(self.listed().len().saturating_sub(1));
        self.first_visible = self.first_visible.clamp(self.selected.saturating_sub(VISIBLE - 1), self.selected);
    }

    fn move_by(&mut self, rows: isize, context: &mut Context) {
        self.select(self.selected.saturating_add_signed(rows));
        context.sound(Cue::TICK);
    }

    fn show_other(&mut self, shows_records: bool, filter_step: isize, context: &mut Context) {
        let filter = (self.filter as isize + filter_step).rem_euclid(context.cartridges.len() as isize + 2) as usize;
        *self = Self { shows_records, filter, ..Self::default() };
        context.sound(Cue::TICK);
    }

    fn row_area(&self, index: usize) -> Rect {
        Rect::new(
            LIST.x + 4,
            LIST.y + 4 + (index - self.first_visible) as i32 * ROW_HEIGHT,
            LIST.width - 14,
            ROW_HEIGHT,
        )
    }

    fn visible(&self) -> std::ops::Range<usize> {
        self.first_visible..(self.first_visible + VISIBLE).min(self.listed().len())
    }

    fn click(&mut self, point: Point, context: &mut Context) -> Flow {
        match self.visible().find(|&index| self.row_area(index).contains(point)) {
            Some(index) if index == self.selected => return self.watch(false, context),
            Some(index) => self.move_by(index as isize - self.selected as isize, context),
            None if PREVIEW.contains(point) => return self.watch(false, context),
            None if LIST.contains(point) => {
                self.select(self.listed().len() * (point.y - LIST.y) as usize / LIST.height as usize)
            }
            None if FILTER.contains(point) => {
                self.show_other(self.shows_records, if point.x < FILTER.centre().x { -1 } else { 1 }, context)
            }
            None => TABS
                .iter()
                .position(|tab| tab.contains(point))
                .into_iter()
                .for_each(|tab| self.show_other(tab == 1, 0, context)),
        }
        Flow::Stay
    }

    fn watch(&self, with_coach: bool, context: &mut Context) -> Flow {
        let Some(path) = self.current(context).map(|(_, stored)| stored.path(&context.home)) else { return Flow::Stay };
        match library::load(&path, context.cartridges).map(Viewer::new) {
            Ok(viewer) => return Flow::push(if with_coach { viewer.with_coach() } else { viewer }),
            Err(problem) => context.notify(format!("{}: {problem}", files::shown(&path))),
        }
        Flow::Stay
    }

    /// The keys that act on the selected tape.
    fn act(&mut self, letter: char, context: &mut Context) -> Flow {
        let Some((tape, stored)) = self.current(context) else { return Flow::Stay };
        let has_ended = stored.about.as_ref().is_ok_and(|about| about.status.has_ended());
        match letter {
            'c' if has_ended => context.notify("This game has ended. Watch it, and take over where you like."),
            'c' => return launch::resume(&stored.path(&context.home), context),
            'd' if stored.is_kept => context.notify("A kept tape cannot be deleted. Take its star away first."),
            'd' => self.is_asking_to_delete = true,
            's' => self.change(context, |library, home| library.tapes[tape].toggle_kept(home)),
            _ => {}
        }
        Flow::Stay
    }

    fn delete(&mut self, context: &mut Context) {
        let Some((tape, _)) = self.current(context) else { return };
        self.change(context, |library, home| {
            TapeFile::claim(&library.tapes[tape].path(home))?.delete()?;
            library.tapes.remove(tape);
            Ok(())
        });
    }

    fn change(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut Library, &crate::store::Home) -> std::io::Result<()>,
    ) {
        if let Some(Err(error)) = context.library.as_mut().map(|library| change(library, &context.home)) {
            context.notify(format!("The tape is left as it is: {}.", files::cause(&error)));
        }
        (self.listed, self.previewing) = (None, None);
    }

    fn follow_with_preview(&mut self, context: &Context) {
        let Some((tape, stored)) = self.current(context) else { return (self.preview, self.previewing) = (None, None) };
        if self.previewing.as_ref().is_none_or(|(shown, _)| *shown != tape) {
            let (path, cartridges, appearance) =
                (stored.path(&context.home), context.cartridges, context.appearance().clone());
            let draw_end = move |_: &_| {
                let tape = library::load(&path, cartridges).ok()?;
                Some(tape.picture(tape.last_frame(), &appearance).halved())
            };
            self.previewing = Some((tape, Task::spawn(draw_end)));
        }
        if let Some(Poll::Ready(preview)) = self.previewing.as_ref().map(|(_, task)| task.poll()) {
            self.preview = preview;
        }
    }

    fn draw_list(&self, library: &Library, context: &Context, screen: &mut Canvas) {
        for index in self.visible().filter(|&index| self.listed()[index].tape < library.tapes.len()) {
            let (area, row) = (self.row_area(index), self.listed()[index].spell(library, context.cartridges));
            if index == self.selected {
                screen.rounded(area, 3, Colour::Yellow);
                screen.rounded(area.inset(1), 2, Colour::Slate);
            } else if context.pointer.is_some_and(|point| area.contains(point)) {
                screen.rounded(area, 3, Colour::Night);
            }
            let room = 32_usize.saturating_sub(row.title.chars().count());
            screen.text(area.corner().offset(6, 2), &row.title, row.accent);
            screen.text_right(Point::new(area.right() - 6, area.y + 2), &shortened(&row.figure, room), Colour::White);
            screen.text(area.corner().offset(6, 18), &shortened(&row.detail, 33), Colour::Grey);
        }
        let (count, track) = (self.listed().len() as i32, Rect::new(LIST.right() - 8, LIST.y + 5, 4, LIST.height - 10));
        if count > VISIBLE as i32 {
            let height = (track.height * VISIBLE as i32 / count).max(8);
            let y = track.y
                + ((track.height - height) as i64 * self.first_visible as i64 / i64::from(count - VISIBLE as i32))
                    as i32;
            screen.fill(track, Colour::Night);
            screen.fill(Rect { y, height, ..track }.overlap(track), Colour::Grey);
        }
    }
}

fn details(stored: &Stored) -> String {
    let name = printable(stored.name());
    match &stored.about {
        Ok(about) => {
            let assisted = if about.is_assisted { ", assisted" } else { "" };
            let (outcome, time) = (rows::outcome(about), clock_time(about.summary.frames));
            format!(
                "{outcome}{assisted}\n{}\nseed {}, time {time}\n{}",
                about.variant,
                about.seed,
                shortened(&name, 38)
            )
        }
        Err(problem) => format!("{}\n{problem}", shortened(&name, 38)),
    }
}

impl Page for LibraryPage {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        if self.is_asking_to_delete {
            self.is_asking_to_delete = signal.fresh_press().is_none();
            if signal.is_key(Key::Char('y')) {
                self.delete(context);
            }
            return Flow::Stay;
        }
        match (signal, signal.command(), signal.letter()) {
            (_, Some(Command::Menu), _) => return Flow::Back,
            (_, Some(command @ (Command::Act | Command::Watch | Command::Coach)), _) => {
                return self.watch(command == Command::Coach, context);
            }
            (_, _, Some(letter)) => return self.act(letter, context),
            _ if signal.is_key(Key::Delete) => return self.act('d', context),
            _ if signal.is_key(Key::Tab) => self.show_other(!self.shows_records, 0, context),
            (Signal::Key(press), ..) => match (press.leap(), press.direction()) {
                (Some(Direction::Left), _) => self.select(0),
                (Some(Direction::Right), _) => self.select(usize::MAX),
                (Some(leap), _) => self.move_by(leap.delta().1 as isize * VISIBLE as isize, context),
                (_, Some(step @ (Direction::Up | Direction::Down))) => self.move_by(step.delta().1 as isize, context),
                (_, Some(step)) => self.show_other(self.shows_records, step.delta().0 as isize, context),
                (None, None) => {}
            },
            (Signal::Wheel(notches), ..) => self.move_by(notches as isize, context),
            (Signal::Mouse(Mouse::Pressed(Button::Left, point)), ..) => return self.click(point, context),
            _ => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        // A scan that ends now puts the tapes in other places.
        if context.is_scanning() {
            (self.listed, self.previewing, self.is_asking_to_delete) = (None, None, false);
        } else if let Some(library) = context.library.as_ref().filter(|_| self.listed.is_none()) {
            self.listed = Some(self.list(library, context));
            self.select(self.selected);
        }
        self.follow_with_preview(context);
        Flow::Stay
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        let place =
            (!self.listed().is_empty()).then(|| ("", format!("{} of {}", self.selected + 1, self.listed().len())));
        widgets::status_row(screen, "Library", Colour::Yellow, place.as_slice());
        widgets::backdrop(screen, STAGE);
        for (tab, name) in ["tapes", "records"].into_iter().enumerate() {
            widgets::button(screen, TABS[tab], name, Mood::lit_if(self.shows_records == (tab == 1)));
        }
        let filter = self.filter.checked_sub(1).map_or("all games", |index| {
            context.cartridges.get(index).map_or("kept tapes", |cartridge| cartridge.manifest.title)
        });
        widgets::button(screen, FILTER, &format!("◀ {filter:^32} ▶"), Mood::Plain);
        [LIST, DETAILS].into_iter().for_each(|area| widgets::panel(screen, area));
        screen.fill(PREVIEW, Colour::Black);
        self.preview.iter().for_each(|preview| screen.blit(preview, PREVIEW.corner()));
        widgets::well(screen, PREVIEW);
        match context.library.as_ref().zip(self.current(context)) {
            Some((library, (_, stored))) => {
                self.draw_list(library, context, screen);
                widgets::paragraph(screen, DETAILS.inset(8), &details(stored), Colour::Silver);
            }
            None if self.listed.is_none() => screen.text_centred(LIST.centre(), "Reading the tapes...", Colour::Grey),
            None => screen.text_centred(LIST.centre(), "Nothing here yet. Go and play!", Colour::Grey),
        }
        if self.is_asking_to_delete {
            widgets::banner(
                screen,
                STAGE.centre(),
                "Delete this tape?",
                Colour::Pink,
                "It cannot be brought back. Y or N",
            );
        }
    }

    fn footer(&self, context: &Context) -> Option<Footer> {
        if self.is_asking_to_delete {
            return Some(Footer::new("", &[Prompt::letter('y', "delete it"), Prompt::letter('n', "leave it")]));
        }
        let Some((_, stored)) = self.current(context) else {
            return Some(Footer::new("", &[Prompt::HELP, Prompt::BACK]));
        };
        let is_unfinished = stored.about.as_ref().is_ok_and(|about| !about.status.has_ended());
        let keep = if stored.is_kept { Prompt::letter('s', "unkeep") } else { KEEP };
        Some(Footer::new(
            "",
            &[WATCH, if is_unfinished { CONTINUE } else { Prompt::COACH }, keep, DELETE, Prompt::HELP, Prompt::BACK],
        ))
    }

    fn help(&self) -> Option<Help> {
        let moving = [Prompt::several("↑↓", "choose a tape"), Prompt::several("←→", "choose a game"), SWITCH];
        Some(Help::new("Library", MANUAL, &[&moving[..], &[WATCH, Prompt::COACH, CONTINUE, KEEP, DELETE]].concat()))
    }
}
