//! The viewer's controls: a strip on the bottom row, or a desk under a board that has shrunk for it.

use super::track::{Signs, Track};
use crate::console::{Action, Grip};
use crate::shell::actions::viewer::{
    BOOKMARK, CLIP_END, CLIP_START, GO_TO, NEXT_BOOKMARK, PLAY, SAVE_GIF, SAVE_VIDEO, SKIP_IDLE,
};
use crate::tape::Deck;
use crate::text::Phrase::{self, Plain};
use crate::text::Text;
use crate::ui::{Elements, Look, Role, Spot};
use crate::video::widgets::Mood;
use crate::video::{Colour, FINGER, GLYPH_HEIGHT, Rect, Viewport, fitted, text_width};

/// What the strip takes of the bottom row.
pub const STRIP_WIDTH: i32 = 256;
const GO_TO_WIDTH: i32 = 188;
const LIST_ROWS: usize = 3;
const LIST_COLUMNS: usize = 4;

/// Each with its left edge and width, its face, and what it does in words.
const BUTTONS: [(Action, i32, i32, Phrase, Phrase); 15] = [
    (Action::LEFT, 6, 26, Plain("◀◀"), phrase!("viewer-back-one-move")),
    (Action::FRAME_BACK, 32, 20, Plain("◀"), phrase!("viewer-back-one-frame")),
    (PLAY, 52, 30, Phrase::NONE, phrase!("viewer-play-or-pause")),
    (Action::FRAME_ON, 82, 20, Plain("▶"), phrase!("viewer-on-one-frame")),
    (Action::RIGHT, 102, 26, Plain("▶▶"), phrase!("viewer-on-one-move")),
    (Action::SLOWER, 132, 18, Plain("-"), phrase!("viewer-slower")),
    (Action::FASTER, 184, 18, Plain("+"), phrase!("viewer-faster")),
    (SKIP_IDLE, 206, 42, phrase!("viewer-idle"), phrase!("viewer-skip-idle-time")),
    (GO_TO, 252, GO_TO_WIDTH, Phrase::NONE, phrase!("viewer-go-to-time")),
    (BOOKMARK, 444, 42, phrase!("viewer-mark"), phrase!("viewer-set-bookmark-or-take")),
    (NEXT_BOOKMARK, 486, 20, Plain("→"), phrase!("viewer-next-bookmark")),
    (CLIP_START, 510, 22, Plain("["), phrase!("viewer-clip-starts-here")),
    (CLIP_END, 532, 22, Plain("]"), phrase!("viewer-clip-ends-here")),
    (SAVE_GIF, 558, 38, Plain("GIF"), phrase!("viewer-save-clip-or-all")),
    (SAVE_VIDEO, 596, 38, Plain("MP4"), phrase!("viewer-save-clip-as-video")),
];

/// On the handheld screen: the row of each of those, its left edge and its width.
#[rustfmt::skip]
const UPRIGHT_PLACES: [(usize, i32, i32); BUTTONS.len()] = [
    (0, 6, 56), (0, 64, 56), (0, 122, 76), (0, 200, 56), (0, 258, 56),
    (1, 6, 42), (1, 88, 42), (1, 132, 48), (1, 182, 132),
    (2, 6, 58), (2, 66, 48), (2, 116, 48), (2, 166, 48), (2, 216, 48), (2, 266, 48),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Controls {
    Strip,
    /// With how many columns its list of moves has been scrolled from the latest move.
    Desk(isize),
}

pub fn list_area(viewport: Viewport) -> Rect {
    viewport.panel().trim(6, 46, 6, 2)
}

/// The first of the deck's stops that the list shows.
fn first_listed(scrolled: isize, deck: &Deck) -> usize {
    let last = deck.stops.len().div_ceil(LIST_ROWS).saturating_sub(LIST_COLUMNS);
    let followed = (deck.passed().saturating_sub(1) / LIST_ROWS).saturating_sub(LIST_COLUMNS / 2).min(last);
    followed.saturating_add_signed(scrolled).min(last) * LIST_ROWS
}

impl Controls {
    pub fn track(self, viewport: Viewport) -> Track {
        Track(match self {
            Self::Strip => viewport.pick(
                viewport.bottom_row().part(104, 5, STRIP_WIDTH - 112, 6),
                viewport.bottom_row().trim(104, 12, 12, 0).top_part(8),
            ),
            Self::Desk(_) => viewport.panel().trim(12, viewport.pick(8, 22), 12, 0).top_part(8),
        })
    }

    /// Scrolls the list if there is more that way.
    pub fn scroll(&mut self, columns: isize, deck: &Deck) {
        if let Self::Desk(scrolled) = self
            && first_listed(*scrolled + columns, deck) != first_listed(*scrolled, deck)
        {
            *scrolled += columns;
        }
    }

    /// Brings the list back to the latest move.
    pub fn follow(&mut self) {
        if let Self::Desk(scrolled) = self {
            *scrolled = 0;
        }
    }

    /// Gives the words for the button that the pointer is on.
    pub fn lay_out<'a>(
        self,
        deck: &'a Deck,
        signs: Signs<'a>,
        has_video: bool,
        list: &mut Elements<'a>,
    ) -> Option<Phrase> {
        let (play, track, mut hovered) = (if deck.is_playing { '‖' } else { '▷' }, self.track(list.viewport), None);
        if let Self::Desk(scrolled) = self {
            let desk = list.viewport.panel();
            list.drawn(Role::Panel, desk, move |screen| {
                screen.fill(desk, Colour::Navy);
                screen.bevel(desk, Colour::Steel, Colour::Night);
            });
            let place = match deck.position().checked_sub(1) {
                Some(frame) => text!("viewer-at-frame", frame, time = deck.time()),
                None => text!("viewer-at-start", time = deck.time()),
            };
            let has_room = !list.viewport.is_upright() && text_width(&place) < GO_TO_WIDTH - 4;
            let place = if has_room { place } else { deck.time().into() };
            for ((action, x, width, face, words), (row, left, wide)) in BUTTONS.into_iter().zip(UPRIGHT_PLACES) {
                let (face, is_lit): (Text, _) = match action {
                    SAVE_VIDEO if !has_video => continue,
                    PLAY => (play.into(), false),
                    GO_TO => (place.clone(), false),
                    SKIP_IDLE => (face.into(), deck.skips_idle),
                    BOOKMARK => (face.into(), signs.bookmarks.contains(&deck.position())),
                    CLIP_START | CLIP_END => (face.into(), deck.marks[usize::from(action == CLIP_END)].is_some()),
                    _ => (face.into(), false),
                };
                let (width, wide) =
                    if action == SAVE_GIF && !has_video { (2 * width, 2 * wide + 2) } else { (width, wide) };
                let area =
                    list.viewport.pick(desk.part(x, 22, width, 22), desk.part(left, 52, wide, FINGER).row(row, 3));
                hovered = list.pointer.filter(|&point| area.contains(point)).map(|_| words).or(hovered);
                let button = list.button(area, face, Spot::Do(action));
                button.name = Some(words.into());
                if is_lit {
                    button.look = Look::Button(Mood::Lit);
                }
            }
            let pace = list.viewport.pick(desk.part(150, 22, 34, 22), desk.part(48, 52, 40, FINGER).row(1, 3));
            list.text_centred(pace.centre(), deck.pace.name(), Colour::White);
            if !list.viewport.is_upright() {
                lay_out_moves(first_listed(scrolled, deck), deck, list);
            }
        } else if list.viewport.is_upright() {
            let row = list.viewport.bottom_row().top_part(2 * GLYPH_HEIGHT);
            list.plate(row, 0, Colour::Black);
            list.text(row.corner().offset(8, 8), play, Colour::Yellow);
            list.text(row.corner().offset(24, 8), &*fitted(&deck.time(), 72), Colour::Sky);
        } else {
            let row = list.viewport.bottom_row();
            list.plate(row.left_part(STRIP_WIDTH), 0, Colour::Black);
            list.text(row.corner().offset(8, 0), play, Colour::Yellow);
            list.text(row.corner().offset(24, 0), &*fitted(&deck.time(), 72), Colour::Sky);
            list.hotspot(row.left_part(96), GO_TO.meaning, Spot::Do(GO_TO));
            list.hotspot(row.left_part(24), PLAY.meaning, Spot::Do(PLAY));
        }
        list.grip(track.reach(list.viewport), Grip::Drag);
        list.scenery(track.0, move |screen| track.draw(deck, &signs, screen));
        hovered
    }
}

/// Its rows are the deck's stops.
fn lay_out_moves(first: usize, deck: &Deck, list: &mut Elements) {
    let whole = list_area(list.viewport);
    let cell = whole.part(0, 0, whole.width / LIST_COLUMNS as i32, whole.height / LIST_ROWS as i32);
    list.plate(whole, 0, Colour::Night);
    list.grip(whole, Grip::Roll(cell.width / 2));
    if deck.stops.is_empty() {
        list.text_centred(whole.centre(), phrase!("viewer-no-moves"), Colour::Steel);
    }
    for (place, stop) in (first..deck.stops.len()).take(LIST_ROWS * LIST_COLUMNS).enumerate() {
        let (area, is_latest) =
            (cell.column(place / LIST_ROWS, 0).row(place % LIST_ROWS, 0), stop + 1 == deck.passed());
        if is_latest || list.pointer.is_some_and(|point| area.contains(point)) {
            list.plate(area, 3, if is_latest { Colour::Indigo } else { Colour::Slate });
        }
        let played = deck.tape.moves_on(deck.stops[stop] - 1).last().unwrap_or_default();
        let played = deck.game().move_in_words(played, list.viewport);
        list.text_right(area.corner().offset(44, 0), stop + 1, Colour::Grey);
        let ink = if stop < deck.passed() { Colour::White } else { Colour::Grey };
        list.text(area.corner().offset(52, 0), &*fitted(&played, area.width - 52), ink);
        list.hotspot(area, played, Spot::Row(stop));
    }
}
