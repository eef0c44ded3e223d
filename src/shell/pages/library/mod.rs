//! The library screen: tapes to find, watch, continue, name, keep, export or delete.

mod changes;
mod layout;
mod rows;

use std::collections::HashSet;
use std::sync::Arc;

use layout::{VISIBLE, list_area};
use strum::VariantArray;

use crate::console::{Action, Arrange, Button, Cue, Direction, Mouse, Pending};
use crate::shell::actions::library::{
    BRANCHES, CONTINUE, DELETE, EXPORT, FILTER, FRIENDS, KEEP, KEYS, MARK, MARK_ALL, NOTE, ORDER, RECORDS, SAVE_ALL,
    SEARCH, TITLE,
};
use crate::shell::route::assistance::{watch_listed, with_stored_tape};
use crate::shell::route::{Flow, Page, Route, Start, launch};
use crate::shell::services::{Context, sharing};
use crate::store::ledger::daily::Dailies;
use crate::store::ledger::records::held_by;
use crate::store::library::{self, Stored};
use crate::store::listing::{Choice, Filter, Kind, Listed, Listing};
use crate::store::search::Order;
use crate::tape::Label;
use crate::text::{Phrase, Text};
use crate::ui::form::cycled;
use crate::ui::{Elements, Ending, Help, Signal, Spot, Typing};
use crate::video::{Canvas, Viewport};

const NAME: Phrase = phrase!("library-title");
const LONGEST_SEARCH: usize = 76;
/// They take about a millisecond.
const INDEXED_PER_FRAME: usize = 1000;
const MANUAL: Phrase = phrase!("library-manual");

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
    deleting: Option<(Text, Text)>,
    typing: Option<(Field, Typing)>,
    preview: Option<Canvas>,
    /// With the tape that it is of.
    previewing: Option<(usize, Pending<Option<Canvas>>)>,
}

enum Field {
    /// With the search as it was before.
    Search(String),
    Label(Label, Arc<Stored>),
}

impl LibraryPage {
    fn listed(&self) -> &[Listed] {
        self.listing.as_ref().map_or(&[], |listing| &listing.rows)
    }

    fn current<'a>(&self, context: &'a Context) -> Option<(usize, &'a Arc<Stored>)> {
        let tape = self.listed().get(self.selected)?.tape;
        Some((tape, context.ledger.as_ref()?.tapes.get(tape)?))
    }

    fn listed_tapes<'a>(&self, context: &'a Context) -> impl Iterator<Item = (usize, &'a Arc<Stored>)> {
        self.listed().iter().filter_map(|row| Some((row.tape, context.ledger.as_ref()?.tapes.get(row.tape)?)))
    }

    /// The marked tapes, or else the selected one.
    fn targets<'a>(&self, context: &'a Context) -> Vec<(usize, &'a Arc<Stored>)> {
        let mut marked: Vec<_> =
            self.listed_tapes(context).filter(|(_, stored)| self.marked.contains(&stored.name)).collect();
        marked.arrange_by_key(|&(tape, _)| tape);
        if marked.is_empty() { self.current(context).into_iter().collect() } else { marked }
    }

    fn copies_of_targets(&self, context: &Context) -> Vec<Arc<Stored>> {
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

    /// The name of the game that the selected row belongs to, if that has branches.
    fn family(&self, context: &Context) -> Option<String> {
        match &self.listed().get(self.selected)?.kind {
            Kind::Tape(1..) => Some(self.current(context)?.1.name.clone()),
            Kind::Branch(root) => Some(root.clone()),
            Kind::Tape(0) => None,
        }
    }

    fn fold_or_unfold(&mut self, context: &mut Context) {
        let Some(root) = self.family(context) else { return };
        self.selected =
            self.listed()[..=self.selected].iter().rposition(|row| matches!(row.kind, Kind::Tape(_))).unwrap_or(0);
        if !self.choice.unfolded.remove(&root) {
            self.choice.unfolded.insert(root);
        }
        self.list(context);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        match action {
            Action::MENU | MARK_ALL if !self.marked.is_empty() => self.marked.clear(),
            Action::MENU => return Flow::Back,
            Action::UP => self.move_by(-1, context),
            Action::DOWN => self.move_by(1, context),
            Action::LEFT | Action::RIGHT => {
                let games: Vec<_> = std::iter::once(None).chain((0..context.cartridges.len()).map(Some)).collect();
                let by = if action == Action::LEFT { -1 } else { 1 };
                self.choose(context, |choice| choice.game = cycled(&games, choice.game, by));
            }
            RECORDS => return Flow::open(Route::Records(self.choice.game.unwrap_or(context.latest_game_place()))),
            FRIENDS => return Flow::open(Route::Friends),
            FILTER => self.choose(context, |choice| choice.filter = cycled(Filter::VARIANTS, choice.filter, 1)),
            ORDER => self.choose(context, |choice| choice.order = cycled(Order::VARIANTS, choice.order, 1)),
            SEARCH => {
                let typing = Typing::new(phrase!("library-search-heading"), &self.choice.search, LONGEST_SEARCH);
                self.typing = Some((Field::Search(self.choice.search.clone()), typing));
            }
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
        let Some((tape, stored)) = self.current(context) else { return Flow::Stay };
        match action {
            Action::ACT | Action::WATCH | Action::COACH => {
                return watch_listed(tape, Start::of(action == Action::COACH), context);
            }
            CONTINUE => return launch::resume(stored.path(), context),
            Action::SHARE | Action::CHALLENGE => {
                return with_stored_tape(stored.path(), sharing::assist(action), context, move |tape, context| {
                    sharing::copy(tape, action, None, context);
                    Flow::Stay
                });
            }
            TITLE | NOTE => {
                let Ok(about) = &stored.about else { return context.stay_with(phrase!("library-is-damaged")) };
                let (label, heading, words) = match action {
                    TITLE => (Label::Title, phrase!("library-title-for-this-tape"), &about.title),
                    _ => (Label::Note, phrase!("library-note-on-this-tape"), &about.note),
                };
                self.typing =
                    Some((Field::Label(label, Arc::clone(stored)), Typing::new(heading, words, label.limit())));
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
            0 => return context.notify(phrase!("library-kept-tape-cannot-be")),
            tapes => text!("library-delete-question", tapes),
        };
        let tapes: HashSet<usize> = doomed.iter().map(|&(tape, _)| tape).collect();
        let Some(ledger) = &context.ledger else { return };
        let warning = match held_by(ledger, &tapes, context.cartridges) {
            _ if let Some(days) = Dailies::streak_cut_by(&tapes, ledger) => text!("library-cuts-streak", days),
            Some(record) => text!("library-holds-record", record, tapes = tapes.len()),
            None if kept.is_empty() => text!("library-can-be-undone"),
            None => text!("library-kept-ones-stay"),
        };
        self.deleting = Some((question, warning));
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
                return changes::label(stored, label, typing.text, context);
            }
            (field, None) => self.typing = Some((field, typing)),
            (_, Some(_)) => {}
        }
        Flow::Stay
    }

    fn follow_with_preview(&mut self, context: &Context) {
        let Some((tape, stored)) = self.current(context) else {
            (self.preview, self.previewing) = (None, None);
            return;
        };
        if self.previewing.as_ref().is_none_or(|(shown, _)| *shown != tape) {
            let (name, cartridges, appearance) = (stored.path(), context.cartridges, context.appearance().clone());
            let picture = context.with_store(move |store, cancel| {
                let tape = (!cancel.is_cancelled()).then(|| library::load(store, &name, cartridges))?.ok()?;
                Some(tape.picture(tape.last_frame(), Viewport::DESK, &appearance).halved())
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
        let (area, selected) = (list_area(context.viewport), self.selected as isize);
        match signal {
            Signal::Do(Action::YES) => {
                self.deleting = None;
                let doomed = self.copies_of_targets(context).into_iter().filter(|stored| !stored.is_kept()).collect();
                self.marked.clear();
                return changes::delete(doomed, context);
            }
            _ if self.deleting.is_some() => _ = self.deleting.take_if(|_| signal.action().is_some()),
            Signal::Do(action) => return self.act(action, context),
            Signal::Choose(Spot::Row(index)) if index == self.selected => return self.act(Action::ACT, context),
            Signal::Choose(Spot::Row(index)) => self.move_by(index as isize - selected, context),
            Signal::Choose(Spot::Cell(index, _)) => {
                self.move_by(index as isize - selected, context);
                self.toggle_mark(context);
            }
            Signal::Leap(Direction::Left, _) => self.select(0),
            Signal::Leap(Direction::Right, _) => self.select(usize::MAX),
            Signal::Leap(way, _) => self.move_by(way.delta().1 as isize * VISIBLE as isize, context),
            Signal::Wheel(notches) => self.move_by(notches as isize, context),
            Signal::Mouse(Mouse::Pressed(Button::Left, point))
                if area.contains(point) && !context.viewport.is_upright() =>
            {
                self.select(self.listed().len() * (point.y - area.y) as usize / area.height as usize);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        self.follow_ledger(context);
        self.follow_with_preview(context);
        if let Some(ledger) = &context.ledger {
            self.choice.prepare_search(INDEXED_PER_FRAME, ledger, context.ledger_edition, context.cartridges);
        }
        Flow::Stay
    }

    fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        self.lay_out_screen(context, list);
    }

    fn help(&self) -> Option<Help> {
        Some(Help::new(NAME, MANUAL, KEYS))
    }

    fn repeats(&self, action: Action) -> bool {
        matches!(action, Action::UP | Action::DOWN)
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
