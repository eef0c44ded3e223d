//! The viewer's controls: a strip on the bottom row, or a desk under a board that has shrunk for it.

use super::deck::Deck;
use super::track::{Signs, Track};
use crate::console::{Action, Study};
use crate::shell::actions::viewer::{BOOKMARK, CLIP_END, CLIP_START, GO_TO, NEXT_BOOKMARK, PLAY, SAVE_GIF, SKIP_IDLE};
use crate::text::shortened;
use crate::video::widgets::{self, Mood};
use crate::video::{BOTTOM_ROW, Canvas, Colour, Point, Rect, STAGE};

const DESK: Rect = Rect { y: Study::STAGE.bottom(), height: STAGE.bottom() - Study::STAGE.bottom(), ..STAGE };
/// What the strip takes of the bottom row.
pub const STRIP_WIDTH: i32 = 276;
const LIST: Rect = Rect::new(6, DESK.y + 46, 628, 48);
const LIST_ROWS: usize = 3;
const LIST_COLUMNS: usize = 4;

/// Each with its left edge and width, its face, and what it does in words.
const BUTTONS: [(Action, i32, i32, &str, &str); 14] = [
    (Action::LEFT, 6, 26, "◀◀", "Back one move"),
    (Action::FRAME_BACK, 32, 20, "◀", "Back one frame"),
    (PLAY, 52, 30, "▷", "Play or pause"),
    (Action::FRAME_ON, 82, 20, "▶", "On one frame"),
    (Action::RIGHT, 102, 26, "▶▶", "On one move"),
    (Action::SLOWER, 132, 18, "-", "Slower"),
    (Action::FASTER, 184, 18, "+", "Faster"),
    (SKIP_IDLE, 206, 42, "idle", "Skip idle time"),
    (GO_TO, 252, 216, "", "Go to a time or a frame"),
    (BOOKMARK, 472, 42, "mark", "Set a bookmark, or take it away"),
    (NEXT_BOOKMARK, 514, 20, "→", "The next bookmark"),
    (CLIP_START, 540, 24, "[", "A clip starts here, and loops"),
    (CLIP_END, 564, 24, "]", "The clip ends here"),
    (SAVE_GIF, 592, 42, "GIF", "Save the clip, or all, as a GIF"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Controls {
    Strip,
    /// With how many columns its list of moves has been scrolled from the latest move.
    Desk(isize),
}

fn button(x: i32, width: i32) -> Rect {
    Rect::new(x, DESK.y + 22, width, 22)
}

impl Controls {
    pub fn track(self) -> Track {
        Track(if self == Self::Strip {
            Rect::new(104, BOTTOM_ROW.y + 5, STRIP_WIDTH - 112, 6)
        } else {
            Rect::new(12, DESK.y + 8, 616, 8)
        })
    }

    pub fn control_at(self, point: Point) -> Option<(Action, &'static str)> {
        if self == Self::Strip {
            return (Rect { width: 96, ..BOTTOM_ROW }).contains(point).then_some(if point.x < 24 {
                (PLAY, "")
            } else {
                (GO_TO, "")
            });
        }
        let found = BUTTONS.into_iter().find(|&(_, x, width, ..)| button(x, width).contains(point));
        found.map(|(action, .., words)| (action, words))
    }

    /// The stops that the list shows, by their places among the deck's.
    fn listed(self, deck: &Deck) -> impl Iterator<Item = (usize, Rect)> {
        let Self::Desk(scrolled) = self else { return None.into_iter().flatten() };
        let last = deck.stops.len().div_ceil(LIST_ROWS).saturating_sub(LIST_COLUMNS);
        let followed = (deck.passed().saturating_sub(1) / LIST_ROWS).saturating_sub(LIST_COLUMNS / 2).min(last);
        let first = followed.saturating_add_signed(scrolled).min(last) * LIST_ROWS;
        let (width, height) = (LIST.width / LIST_COLUMNS as i32, LIST.height / LIST_ROWS as i32);
        let area = move |place: usize| {
            Rect::at(
                LIST.corner().offset((place / LIST_ROWS) as i32 * width, (place % LIST_ROWS) as i32 * height),
                width,
                height,
            )
        };
        Some((first..deck.stops.len()).take(LIST_ROWS * LIST_COLUMNS).map(move |stop| (stop, area(stop - first))))
            .into_iter()
            .flatten()
    }

    pub fn stop_at(self, point: Point, deck: &Deck) -> Option<usize> {
        self.listed(deck).find(|(_, area)| area.contains(point)).map(|(stop, _)| stop)
    }

    /// Scrolls the list if the pointer is on it and there is more that way, and tells whether the pointer is.
    pub fn scroll(&mut self, columns: i32, pointer: Option<Point>, deck: &Deck) -> bool {
        let Self::Desk(scrolled) = *self else { return false };
        let (further, first) = (Self::Desk(scrolled + columns.signum() as isize), |list: Self| {
            list.listed(deck).next().map(|(stop, _)| stop)
        });
        let is_on_list = pointer.is_some_and(|point| LIST.contains(point));
        if is_on_list && first(further) != first(*self) {
            *self = further;
        }
        is_on_list
    }

    /// Brings the list back to the latest move.
    pub fn follow(&mut self) {
        if let Self::Desk(scrolled) = self {
            *scrolled = 0;
        }
    }

    pub fn draw(self, deck: &Deck, signs: &Signs, pointer: Option<Point>, screen: &mut Canvas) {
        let play = if deck.is_playing { "‖" } else { "▷" };
        if self == Self::Strip {
            screen.fill(Rect { width: STRIP_WIDTH, ..BOTTOM_ROW }, Colour::Black);
            screen.text(BOTTOM_ROW.corner().offset(8, 0), play, Colour::Yellow);
            screen.text(BOTTOM_ROW.corner().offset(24, 0), &shortened(&deck.time(), 9), Colour::Sky);
            return self.track().draw(deck, signs, screen);
        }
        screen.fill(DESK, Colour::Navy);
        screen.bevel(DESK, Colour::Steel, Colour::Night);
        self.track().draw(deck, signs, screen);
        let frame = deck.position().checked_sub(1).map_or("the start".to_owned(), |frame| format!("frame {frame}"));
        let place = format!("{}  {frame}", deck.time());
        for (action, x, width, face, _) in BUTTONS {
            let (face, is_lit) = match action {
                PLAY => (play, false),
                GO_TO => (place.as_str(), false),
                SKIP_IDLE => (face, deck.skips_idle),
                BOOKMARK => (face, signs.bookmarks.contains(&deck.position())),
                CLIP_START | CLIP_END => (face, deck.marks[usize::from(action == CLIP_END)].is_some()),
                _ => (face, false),
            };
            widgets::button(
                screen,
                button(x, width),
                face,
                if is_lit { Mood::Lit } else { Mood::under(pointer, button(x, width)) },
            );
        }
        screen.text_centred(button(150, 34).centre(), &deck.pace.name(), Colour::White);
        self.draw_list(deck, pointer, screen);
    }

    fn draw_list(self, deck: &Deck, pointer: Option<Point>, screen: &mut Canvas) {
        screen.fill(LIST, Colour::Night);
        screen.text_centred(LIST.centre(), if deck.stops.is_empty() { "no moves" } else { "" }, Colour::Steel);
        for (stop, area) in self.listed(deck) {
            let is_latest = stop + 1 == deck.passed();
            if is_latest || pointer.is_some_and(|point| area.contains(point)) {
                screen.rounded(area, 3, if is_latest { Colour::Indigo } else { Colour::Slate });
            }
            let played = deck.tape.moves_on(deck.stops[stop] - 1).last().unwrap_or_default();
            screen.text_right(area.corner().offset(44, 0), &(stop + 1).to_string(), Colour::Grey);
            let ink = if stop < deck.passed() { Colour::White } else { Colour::Grey };
            screen.text(
                area.corner().offset(52, 0),
                &shortened(&(deck.game().ruleset().notation.move_in_words)(played), 13),
                ink,
            );
        }
    }
}
