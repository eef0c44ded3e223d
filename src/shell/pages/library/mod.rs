//! The library screen: tapes to find, watch, continue, name, keep, export or delete.

mod changes;
mod choice;
mod layout;
mod rows;

use std::collections::HashSet;

use strum::VariantArray;

use crate::console::{Action, Arrange, Button, Cue, Direction, Footer, Mouse, Pending, Prompt, Stroke};
use crate::shell::actions::library::*;
use crate::shell::route::assistance::{watch_stored, with_stored_tape};
use crate::shell::route::{Flow, Page, Route, Start, launch};
use crate::shell::services::{Context, sharing};
use crate::store::ledger::daily::Dailies;
use crate::store::ledger::records::held_by;
use crate::store::library::{self, Stored};
use crate::store::search::Order;
use crate::tape::Label;
use crate::text::counted;
use crate::ui::form::cycled;
use crate::ui::{Ending, Help, Signal, Typing};
use crate::video::{Canvas, Point};
use choice::{Choice, Filter, Listing};
use layout::{BUTTONS, LIST, PREVIEW, TYPING, VISIBLE};
use rows::{Kind, Listed};

const LONGEST_SEARCH: usize = 76;

const MANUAL: &str = "Every game that has a move is here. Those that you left after a move or two are under 'barely \
    begun'. A branch is folded under its game.\n\n\
    Search by game, result, date, option, title or note: expert won 2026-12, \"draw 3\", since:2026-06 \
    until:2026-08.\n\n\
    Mark tapes to keep, export or delete them together. A kept tape has a star, and is never deleted. A deletion can \
    be undone for 30 days of play.\n\n\
    A game counts in the records if you played it here without help, from the start, on a board that you had not seen.";

#[derive(Default)]
pub struct LibraryPage {
    choice: Choice,
    /// Made anew whenever the library or the choice changes.
    listing: Option<Listing>,
    /// The ledger's edition that is listed.
    edition: u32,
    selected: usize,
    /// The name of the selected tape, which stays selected when the ledger is read anew.
    anchor: Option<String>,
    first_visible: usize,
    /// The names of listed tapes.
    marked: HashSet<String>,
    /// The question and the warning, while the person is asked whether to delete.
    deleting: Option<(String, String)>,
    typing: Option<(Field, Typing)>,
    preview: Option<Canvas>,
    /// With the tape that it is of.
    previewing: Option<(usize, Pending<Option<Canvas>>)>,
}

enum Field {
    /// With the search as it was before.
    Search(String),
    Label(Label, Box<Stored>),
}

impl LibraryPage {
    fn listed(&self) -> &[Listed] {
        self.listing.as_ref().map_or(&[], |listing| &listing.rows)
    }

    fn current<'a>(&self, context: &'a Context) -> Option<(usize, &'a Stored)> {
        let tape = self.listed().get(self.selected)?.tape;
        Some((tape, context.ledger.as_ref()?.tapes.get(tape)?))
    }

    fn listed_tapes<'a>(&self, context: &'a Context) -> impl Iterator<Item = (usize, &'a Stored)> {
        self.listed().iter().filter_map(|row| Some((row.tape, context.ledger.as_ref()?.tapes.get(row.tape)?)))
    }

    /// The marked tapes, or else the selected one.
    fn targets<'a>(&self, context: &'a Context) -> Vec<(usize, &'a Stored)> {
        let mut marked: Vec<_> =
            self.listed_tapes(context).filter(|(_, stored)| self.marked.contains(&stored.name)).collect();
        marked.arrange_by_key(|&(tape, _)| tape);
        if marked.is_empty() { self.current(context).into_iter().collect() } else { marked }
    }

    fn copies_of_targets(&self, context: &Context) -> Vec<Stored> {
        self.targets(context).into_iter().map(|(_, stored)| stored.clone()).collect()
    }

    fn select(&mut self, index: usize) {
        self.selected = index.min(self.listed().len().saturating_sub(1));
        let last_top = self.listed().len().saturating_sub(VISIBLE);
        self.first_visible =
            self.first_visible.min(last_top).clamp(self.selected.saturating_sub(VISIBLE - 1), self.selected);
    }

    fn list(&mut self, context: &Context) {
        self.edition = context.ledger_edition;
        self.listing = context.ledger.as_ref().map(|ledger| self.choice.list(ledger, self.edition, context.cartridges));
        if self.listing.is_some() && !self.marked.is_empty() {
            // Nothing is done to a tape that cannot be seen.
            self.marked =
                self.listed_tapes(context).filter_map(|(_, stored)| self.marked.get(&stored.name).cloned()).collect();
        }
        self.previewing = None;
        self.select(self.selected);
    }

    /// In another edition the tapes have other places.
    fn follow_ledger(&mut self, context: &Context) {
        if self.listing.is_none() || self.edition != context.ledger_edition {
            self.list(context);
            self.deleting = None;
            let same = self.listed_tapes(context).position(|(_, stored)| Some(&stored.name) == self.anchor.as_ref());
            self.select(same.unwrap_or(self.selected));
        }
        self.anchor = self.current(context).map(|(_, stored)| stored.name.clone());
    }

    fn move_by(&mut self, rows: isize, context: &mut Context) {
        self.select(self.selected.saturating_add_signed(rows));
        context.sound(Cue::TICK);
    }

    fn choose(&mut self, context: &mut Context, change: impl FnOnce(&mut Choice)) {
        change(&mut self.choice);
        self.selected = 0;
        self.list(context);
        context.sound(Cue::TICK);
    }

    fn toggle_mark(&mut self, context: &Context) {
        let Some((_, stored)) = self.current(context) else { return };
        if !self.marked.remove(&stored.name) {
            self.marked.insert(stored.name.clone());
        }
    }

    fn click(&mut self, point: Point, context: &mut Context) -> Flow {
        match self.visible().find(|&index| self.row_area(index).contains(point)) {
            Some(index) if layout::mark_area(self.row_area(index)).contains(point) => {
                self.move_by(index as isize - self.selected as isize, context);
                self.toggle_mark(context);
            }
            Some(index) if index == self.selected => return self.act(Action::ACT, context),
            Some(index) => self.move_by(index as isize - self.selected as isize, context),
            None if PREVIEW.contains(point) => return self.act(Action::ACT, context),
            None if LIST.contains(point) => {
                self.select(self.listed().len() * (point.y - LIST.y) as usize / LIST.height as usize)
            }
            None => {
                let button = BUTTONS.into_iter().find(|(_, area)| area.contains(point));
                return button.map_or(Flow::Stay, |(action, _)| self.act(action, context));
            }
        }
        Flow::Stay
    }

    /// The name of the game that the selected row belongs to, if that has branches.
    fn family(&self, context: &Context) -> Option<String> {
        match &self.listed().get(self.selected)?.kind {
            Kind::Tape(1..) => Some(self.current(context)?.1.name.clone()),
            Kind::Branch(root) => Some(root.clone()),
            Kind::Tape(0) => None,
        }
    }

    fn fold_or_unfold(&mut self, context: &mut Context) {
        let Some(root) = self.family(context) else { return context.notify("This game has no branches.") };
        self.selected =
            self.listed()[..=self.selected].iter().rposition(|row| matches!(row.kind, Kind::Tape(_))).unwrap_or(0);
        if !self.choice.unfolded.remove(&root) {
            self.choice.unfolded.insert(root);
        }
        self.list(context);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        match action {
            Action::MENU if !self.marked.is_empty() => self.marked.clear(),
            Action::MENU => return Flow::Back,
            Action::LEFT | Action::RIGHT => {
                let games: Vec<_> = std::iter::once(None).chain((0..context.cartridges.len()).map(Some)).collect();
                self.choose(context, |choice| {
                    choice.game = cycled(&games, choice.game, if action == Action::LEFT { -1 } else { 1 })
                });
            }
            RECORDS => {
                return Flow::open(Route::Records { game: self.choice.game.unwrap_or(context.latest_game_place()) });
            }
            FILTER => self.choose(context, |choice| choice.filter = cycled(Filter::VARIANTS, choice.filter, 1)),
            ORDER => self.choose(context, |choice| choice.order = cycled(Order::VARIANTS, choice.order, 1)),
            SEARCH => {
                let typing =
                    Typing::new("Game, result, date, option or words", &self.choice.search, LONGEST_SEARCH, TYPING);
                self.typing = Some((Field::Search(self.choice.search.clone()), typing));
            }
            MARK_ALL if !self.marked.is_empty() => self.marked.clear(),
            MARK_ALL => self.marked = self.listed_tapes(context).map(|(_, stored)| stored.name.clone()).collect(),
            MARK => {
                self.toggle_mark(context);
                self.move_by(1, context);
            }
            Action::UNDO => return changes::undo(context),
            SAVE_ALL => changes::save_all(context),
            BRANCHES => self.fold_or_unfold(context),
            _ => return self.act_on_tapes(action, context),
        }
        Flow::Stay
    }

    fn act_on_tapes(&mut self, action: Action, context: &mut Context) -> Flow {
        let Some((_, stored)) = self.current(context) else { return Flow::Stay };
        let has_ended = stored.about.as_ref().is_ok_and(|about| about.is_finished());
        match action {
            Action::ACT | Action::WATCH | Action::COACH => {
                return watch_stored(stored.path(), Start::of(action == Action::COACH), context);
            }
            CONTINUE if has_ended => context.notify("This game has ended. Watch it, and take over where you like."),
            CONTINUE => return launch::resume(stored.path(), context),
            Action::SHARE | Action::CHALLENGE => {
                return with_stored_tape(stored.path(), sharing::assist(action), context, move |tape, context| {
                    sharing::copy(tape, action, None, context);
                    Flow::Stay
                });
            }
            TITLE | NOTE => {
                let Ok(about) = &stored.about else { return context.stay_with("A damaged tape is left as it is.") };
                let (label, heading, words) = match action {
                    TITLE => (Label::Title, "A title for this tape", &about.title),
                    _ => (Label::Note, "A note on this tape", &about.note),
                };
                self.typing = Some((
                    Field::Label(label, Box::new(stored.clone())),
                    Typing::new(heading, words, label.limit(), TYPING),
                ));
            }
            KEEP => return changes::keep(self.copies_of_targets(context), context),
            EXPORT => return changes::export(&self.copies_of_targets(context), context),
            DELETE => self.ask_to_delete(context),
            _ => {}
        }
        Flow::Stay
    }

    fn ask_to_delete(&mut self, context: &mut Context) {
        let (kept, doomed): (Vec<_>, Vec<_>) =
            self.targets(context).into_iter().partition(|(_, stored)| stored.is_kept());
        let question = match doomed.len() {
            0 => return context.notify("A kept tape cannot be deleted. Take its star away first."),
            1 => "Delete this tape?".to_owned(),
            count => format!("Delete {count} tapes?"),
        };
        let tapes: HashSet<usize> = doomed.iter().map(|&(tape, _)| tape).collect();
        let Some(ledger) = &context.ledger else { return };
        let warning = match held_by(ledger, &tapes, context.cartridges) {
            _ if let Some(days) = Dailies::streak_cut_by(&tapes, ledger) => {
                format!("That cuts a daily streak of {}", counted(days, "day"))
            }
            Some(record) if tapes.len() == 1 => format!("It holds your record for {record}, which goes with it"),
            Some(record) => format!("One holds your record for {record}, which goes with it"),
            None if kept.is_empty() => "This can be undone".to_owned(),
            None => "The kept ones stay. This can be undone".to_owned(),
        };
        self.deleting = Some((question, warning.to_string()));
    }

    fn edit(&mut self, (field, mut typing): (Field, Typing), signal: Signal, context: &mut Context) -> Flow {
        let ending = typing.handle(signal);
        if let Field::Search(before) = &field {
            let search = if ending == Some(Ending::Cancelled) { before } else { &typing.text };
            if *search != self.choice.search {
                self.choose(context, |choice| choice.search.clone_from(search));
            }
        }
        match (field, ending) {
            (Field::Label(label, stored), Some(Ending::Done)) if typing.is_changed() => {
                return changes::label(*stored, label, typing.text, context);
            }
            (field, None) => self.typing = Some((field, typing)),
            (_, Some(_)) => {}
        }
        Flow::Stay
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
}

impl Page for LibraryPage {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        if let Some(typing) = self.typing.take() {
            return self.edit(typing, signal, context);
        }
        if self.deleting.is_some() {
            self.deleting.take_if(|_| signal.fresh_press().is_some());
            if signal.action() != Some(Action::YES) {
                return Flow::Stay;
            }
            let doomed = self.copies_of_targets(context).into_iter().filter(|stored| !stored.is_kept()).collect();
            self.marked.clear();
            return changes::delete(doomed, context);
        }
        match signal {
            Signal::Press(press) => match (press.leap(), press.direction()) {
                (Some(Direction::Left), _) => self.select(0),
                (Some(Direction::Right), _) => self.select(usize::MAX),
                (Some(leap), _) => self.move_by(leap.delta().1 as isize * VISIBLE as isize, context),
                (_, Some(step @ (Direction::Up | Direction::Down))) => self.move_by(step.delta().1 as isize, context),
                _ => return signal.action().map_or(Flow::Stay, |action| self.act(action, context)),
            },
            Signal::Wheel(notches) => self.move_by(notches as isize, context),
            Signal::Mouse(Mouse::Pressed(Button::Left, point)) => return self.click(point, context),
            Signal::Mouse(_) | Signal::FocusLost | Signal::Text(_) => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        self.follow_ledger(context);
        self.follow_with_preview(context);
        Flow::Stay
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        self.draw_screen(context, screen);
    }

    fn footer(&self, context: &Context) -> Option<Footer> {
        if self.typing.is_some() {
            return Some(Footer::new("Type, or click the keys. Enter ends.", &[Prompt::CANCEL]));
        }
        if self.deleting.is_some() {
            return Some(Footer::new("", &[Prompt::new(Action::YES, "delete"), Prompt::new(Action::NO, "leave it")]));
        }
        let Some((_, stored)) = self.current(context) else {
            return Some(Footer::new("", &[Prompt::of(SEARCH), Prompt::HELP, Prompt::BACK]));
        };
        let is_all_kept = match self.marked.len() {
            0 => stored.is_kept(),
            _ => self.listed_tapes(context).all(|(_, stored)| stored.is_kept() || !self.marked.contains(&stored.name)),
        };
        let keep = Prompt::new(KEEP, if is_all_kept { "unkeep" } else { "keep" });
        if !self.marked.is_empty() {
            let unmark = Prompt::new(Action::MENU, "unmark");
            return Some(Footer::new(
                "",
                &[Prompt::of(MARK), keep, Prompt::of(EXPORT), Prompt::of(DELETE), Prompt::HELP, unmark],
            ));
        }
        let is_unfinished = stored.about.as_ref().is_ok_and(|about| !about.is_finished());
        let go_on = if is_unfinished { Prompt::of(CONTINUE) } else { Prompt::COACH };
        let footer =
            Footer::new("", &[WATCH, go_on, Prompt::SHARE, Prompt::of(SEARCH), keep, Prompt::HELP, Prompt::BACK]);
        Some(if self.family(context).is_some() { footer.with(2, Prompt::of(BRANCHES)) } else { footer })
    }

    fn help(&self) -> Option<Help> {
        Some(Help::new("Library", MANUAL, KEYS))
    }

    fn takes_text(&self) -> bool {
        self.typing.is_some()
    }

    fn claims(&self, stroke: Stroke) -> bool {
        self.typing.is_some() && Typing::claims(stroke)
    }

    fn is_at_leisure(&self) -> bool {
        true
    }

    fn show(&mut self, context: &mut Context) {
        context.need_ledger();
        self.follow_ledger(context);
    }

    fn cover(&mut self, context: &mut Context) {
        self.follow_ledger(context);
    }
}
