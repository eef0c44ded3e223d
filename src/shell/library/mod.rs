//! The library screen: tapes and records, to watch, continue, keep or delete.

mod rows;

use std::collections::HashSet;
use std::io;

use super::context::News;
use super::form::highlight;
use super::help::Help;
use super::page::{Flow, Page, Signal};
use super::shelf::CONTINUE;
use super::viewer::{Start, Viewer};
use super::waiting::{wait_for_store, with_tape};
use super::{Context, launch, sharing};
use crate::console::text::{clock_time, printable, shortened};
use crate::console::{Action, Button, Cartridge, Cue, Direction, Footer, Key, Mouse, Pending, Prompt, key, letter};
use crate::store::library::{self, Library, Stored};
use crate::store::records::held_by;
use crate::store::{EXPORTS, Store, bundle, cause};
use crate::video::widgets::{self, Mood};
use crate::video::{Canvas, Colour, Point, Rect, STAGE};
use rows::{Kind, Listed};

const LIST: Rect = Rect::new(8, 54, 292, 324);
const ROW_HEIGHT: i32 = 35;
const VISIBLE: usize = 9;
const PREVIEW: Rect = Rect::new(310, 56, 320, 200);
const DETAILS: Rect = Rect::new(308, 266, 324, 112);
const TABS: [Rect; 2] = [Rect::new(8, 23, 144, 25), Rect::new(156, 23, 144, 25)];
const FILTER: Rect = Rect::new(308, 23, 324, 25);

const MANUAL: &str = "Every game that has a move is here, the latest first. Nothing is deleted unless you ask, \
    and never a kept tape, which has a star.\n\n\
    Going back from a result, or taking over, makes a branch. It is folded under its game.\n\n\
    Records are worked out from the tapes, for each game and set of options. A game counts if you played it here \
    without help, from the start, on a board that you had not met. One that was left for another counts as not won.";
const WATCH: Prompt = Prompt::new(Action::ACT, "watch");
const KEEP: Action = Action::new("keep", "keep", &[letter('s')]);
const DELETE: Action = Action::new("delete", "delete", &[letter('d'), key(Key::Delete)]);
const BRANCHES: Action = Action::new("branches", "branches", &[letter('b')]);
const SAVE_ALL: Action = Action::new("save-all", "save all to a file", &[letter('s').with_ctrl()]);
const SWITCH: Action = Action::new("records", "tapes/records", &[key(Key::Tab)]);
pub const KEYS: &[Prompt] = &[
    Prompt::several(&[], "↑↓", "choose a tape"),
    Prompt::several(&[], "←→", "choose a game"),
    Prompt::of(SWITCH),
    WATCH,
    Prompt::COACH,
    Prompt::of(CONTINUE),
    Prompt::new(BRANCHES, "show, fold branches"),
    Prompt::of(KEEP),
    Prompt::of(DELETE),
    Prompt::SHARE,
    Prompt::of(Action::CHALLENGE),
    Prompt::of(SAVE_ALL),
];

#[derive(Default)]
pub struct LibraryPage {
    shows_records: bool,
    /// 0 is every tape, then comes each cartridge, and last the kept ones.
    filter: usize,
    /// Made anew whenever the library or the choice of tapes changes.
    listed: Option<Vec<Listed>>,
    selected: usize,
    first_visible: usize,
    /// The names of the tapes whose branches are shown.
    unfolded: HashSet<String>,
    /// What the person is warned of, while they are asked whether to delete a tape.
    deleting: Option<String>,
    preview: Option<Canvas>,
    /// With the tape that it is of.
    previewing: Option<(usize, Pending<Option<Canvas>>)>,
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
            rows::tapes(library, &self.unfolded, is_wanted)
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
        let row = (index - self.first_visible) as i32;
        Rect::new(LIST.x + 4, LIST.y + 4 + row * ROW_HEIGHT, LIST.width - 14, ROW_HEIGHT)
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
            None if TABS[0].span(TABS[1]).contains(point) => self.show_other(point.x >= TABS[1].x, 0, context),
            None => {}
        }
        Flow::Stay
    }

    /// The name of the game that the selected row belongs to, if that has branches.
    fn family(&self, context: &Context) -> Option<String> {
        match &self.listed().get(self.selected)?.kind {
            Kind::Tape(1..) => Some(self.current(context)?.1.name.clone()),
            Kind::Branch(root) => Some(root.clone()),
            Kind::Tape(0) | Kind::Record(..) => None,
        }
    }

    fn fold_or_unfold(&mut self, context: &mut Context) {
        let Some(root) = self.family(context) else { return context.notify("This game has no branches.") };
        self.selected =
            self.listed()[..=self.selected].iter().rposition(|row| matches!(row.kind, Kind::Tape(_))).unwrap_or(0);
        if !self.unfolded.remove(&root) {
            self.unfolded.insert(root);
        }
        self.show(context);
    }

    fn watch(&self, with_coach: bool, context: &Context) -> Flow {
        let Some((_, stored)) = self.current(context) else { return Flow::Stay };
        with_tape(stored.path(), context, move |tape, context| Viewer::open(tape, Start::of(with_coach), context))
    }

    /// The keys that act on the selected tape.
    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        let Some((tape, stored)) = self.current(context) else { return Flow::Stay };
        let has_ended = stored.about.as_ref().is_ok_and(|about| about.status.has_ended());
        match action {
            CONTINUE if has_ended => context.notify("This game has ended. Watch it, and take over where you like."),
            CONTINUE => return launch::resume(stored.path(), context),
            Action::SHARE | Action::CHALLENGE => {
                return with_tape(stored.path(), context, move |tape, context| {
                    sharing::copy(tape, action, None, context);
                    Flow::Stay
                });
            }
            SAVE_ALL => {
                let name = context.new_name(EXPORTS, "library", "zip");
                context
                    .tell(move |store| Some(News::Notice(store.export(&name, &mut |file| bundle::save(store, file)))));
            }
            DELETE if stored.is_kept => context.notify("A kept tape cannot be deleted. Take its star away first."),
            DELETE => {
                let record = context.library.as_ref().and_then(|library| held_by(library, tape));
                let loss = record.map_or("It cannot be brought back".into(), |record| {
                    format!("It holds your {record}, which goes with it")
                });
                self.deleting = Some(format!("{loss}. Y or N"));
            }
            _ => return self.change(context, |stored, store| stored.toggle_kept(store).map(Some)),
        }
        Flow::Stay
    }

    /// `change` gives what the selected tape has become, unless it is gone.
    fn change(&self, context: &Context, change: fn(&Stored, &dyn Store) -> io::Result<Option<Stored>>) -> Flow {
        let Some((tape, stored)) = self.current(context).map(|(tape, stored)| (tape, stored.clone())) else {
            return Flow::Stay;
        };
        let refusal = |error| format!("The tape is left as it is: {}.", cause(&error));
        let work = move |store: &dyn Store| change(&stored, store).map_err(refusal);
        wait_for_store(context, work, move |changed, context| {
            if let Some(library) = &mut context.library {
                library.replace(tape, changed);
            }
            Flow::Stay
        })
    }

    fn follow_with_preview(&mut self, context: &Context) {
        let Some((tape, stored)) = self.current(context) else { return (self.preview, self.previewing) = (None, None) };
        if self.previewing.as_ref().is_none_or(|(shown, _)| *shown != tape) {
            let (name, cartridges, appearance) = (stored.path(), context.cartridges, context.appearance().clone());
            let picture = context.with_store(move |store, cancel| {
                let tape = (!cancel.is_cancelled()).then(|| library::load(store, &name, cartridges))?.ok()?;
                Some(tape.picture(tape.last_frame(), &appearance).halved())
            });
            self.previewing = Some((tape, picture));
        }
        if let Some(preview) = self.previewing.as_mut().and_then(|(_, picture)| picture.poll()) {
            self.preview = preview;
        }
    }

    fn draw_list(&self, library: &Library, context: &Context, screen: &mut Canvas) {
        for index in self.visible().filter(|&index| self.listed()[index].tape < library.tapes.len()) {
            let (area, row) = (self.row_area(index), self.listed()[index].spell(library, context.cartridges));
            if index == self.selected {
                highlight(area, screen);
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
            let y = track.y + (track.height - height) * self.first_visible as i32 / (count - VISIBLE as i32);
            screen.fill(track, Colour::Night);
            screen.fill(Rect { y, height, ..track }.overlap(track), Colour::Grey);
        }
    }
}

fn details(library: &Library, tape: usize, cartridges: &[Cartridge]) -> String {
    let name = shortened(&printable(&library.tapes[tape].name), 38);
    match &library.tapes[tape].about {
        Ok(about) => {
            let standing = library
                .exclusion(tape)
                .map_or("counts in the records".into(), |why| format!("no record: {}", why.words()));
            let (outcome, time) = (rows::outcome(about, cartridges), clock_time(about.outcome.frames));
            let variant = shortened(&about.variant(cartridges), 38);
            format!("{outcome}\n{standing}\n{variant}\nseed {}, time {time}\n{name}", about.seed)
        }
        Err(problem) => format!("{name}\n{problem}"),
    }
}

impl Page for LibraryPage {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        if self.deleting.is_some() {
            self.deleting.take_if(|_| signal.fresh_press().is_some());
            let delete = |stored: &Stored, store: &dyn Store| stored.delete(store).map(|()| None);
            return if signal.action() == Some(Action::YES) { self.change(context, delete) } else { Flow::Stay };
        }
        match (signal, signal.action()) {
            (_, Some(Action::MENU)) => return Flow::Back,
            (_, Some(action @ (Action::ACT | Action::WATCH | Action::COACH))) => {
                return self.watch(action == Action::COACH, context);
            }
            (_, Some(action @ (CONTINUE | KEEP | DELETE | SAVE_ALL | Action::SHARE | Action::CHALLENGE))) => {
                return self.act(action, context);
            }
            (_, Some(BRANCHES)) => self.fold_or_unfold(context),
            (_, Some(SWITCH)) => self.show_other(!self.shows_records, 0, context),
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
            (self.listed, self.previewing, self.deleting) = (None, None, None);
        } else if self.listed.is_none() {
            self.show(context);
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
            Some((library, (tape, _))) => {
                self.draw_list(library, context, screen);
                widgets::paragraph(
                    screen,
                    DETAILS.inset(8),
                    &details(library, tape, context.cartridges),
                    Colour::Silver,
                );
            }
            None if self.listed.is_none() => screen.text_centred(LIST.centre(), "Reading the tapes...", Colour::Grey),
            None => screen.text_centred(LIST.centre(), "Nothing here yet. Go and play!", Colour::Grey),
        }
        if let Some(warning) = &self.deleting {
            widgets::banner(screen, STAGE.centre(), "Delete this tape?", Colour::Pink, warning);
        }
    }

    fn footer(&self, context: &Context) -> Option<Footer> {
        if self.deleting.is_some() {
            return Some(Footer::new(
                "",
                &[Prompt::new(Action::YES, "delete it"), Prompt::new(Action::NO, "leave it")],
            ));
        }
        let Some((_, stored)) = self.current(context) else {
            return Some(Footer::new("", &[Prompt::HELP, Prompt::BACK]));
        };
        let is_unfinished = stored.about.as_ref().is_ok_and(|about| !about.status.has_ended());
        let keep = Prompt::new(KEEP, if stored.is_kept { "unkeep" } else { "keep" });
        let go_on = if is_unfinished { Prompt::of(CONTINUE) } else { Prompt::COACH };
        let footer =
            Footer::new("", &[WATCH, go_on, Prompt::SHARE, keep, Prompt::of(DELETE), Prompt::HELP, Prompt::BACK]);
        Some(if self.family(context).is_some() { footer.with(2, Prompt::of(BRANCHES)) } else { footer })
    }

    fn help(&self) -> Option<Help> {
        Some(Help::new("Library", MANUAL, KEYS))
    }

    fn show(&mut self, context: &mut Context) {
        self.listed =
            context.library.as_ref().filter(|_| !context.is_scanning()).map(|library| self.list(library, context));
        self.previewing = None;
        self.select(self.selected);
    }
}
