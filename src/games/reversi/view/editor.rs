//! Setting up a position, disc by disc.

use super::{area_in, aside, disc, draw_board, rim, tiling};
use crate::console::{Action, Button, Draft, Editor, Input, Key, Mouse, Prompt, View, key};
use crate::games::reversi::ReversiView;
use crate::games::reversi::rules::{Position, Side, Square};
use crate::text::Phrase;
use crate::video::widgets::{self, Mood};
use crate::video::{Canvas, Colour, FINGER, Rect, TopRow, Viewport};

const CHANGE_TURN: Action = Action::new("change-turn", phrase!("reversi-action-change-turn"), &[key(Key::Tab)]);
const RESET: Action = Action::new("reset-board", phrase!("reversi-action-reset-board"), &[key(Key::Delete)]);
const MANUAL: Phrase = phrase!("reversi-editor-manual");

pub const EDITOR: Editor = Editor {
    option: "position",
    fresh: || Draft { position: Position::START.to_string(), cursor: 19 },
    edit,
    draw,
    top_row,
    manual: MANUAL,
    keys: &[Prompt::MOVE, Prompt::act(phrase!("reversi-change-square")), Prompt::of(CHANGE_TURN), Prompt::of(RESET)],
};

fn position(draft: &Draft) -> Position {
    draft.position.parse().unwrap_or(Position::START)
}

fn top_row(draft: &Draft) -> TopRow {
    let (row, position) = (ReversiView::MANIFEST.top_row().saying(text!("reversi-setting-up")), position(draft));
    row.with(phrase!("reversi-white-reading"), position.count(Side::White))
        .with(phrase!("reversi-black-reading"), position.count(Side::Black))
}

fn turn_button(viewport: Viewport) -> Rect {
    let notes = aside(viewport);
    viewport.pick(notes.part(12, 13, 214, 26), notes.inset(8).top_part(FINGER))
}

fn edit(draft: &mut Draft, input: Input, viewport: Viewport) {
    let (before, aimed) = (position(draft), tiling(viewport).aim(draft.cursor, input, 7));
    draft.cursor = aimed.unwrap_or(draft.cursor);
    let bit = 1 << draft.cursor;
    let changed = |old: Position| {
        let [was_black, was_empty] = [old.black & bit, !(old.black | old.white) & bit];
        Position { black: old.black & !bit | was_empty, white: old.white & !bit | was_black, ..old }
    };
    let after = match input {
        Input::Do(Action::ACT) => changed(before),
        Input::Do(CHANGE_TURN) => before.passed(),
        Input::Do(RESET) => Position::START,
        Input::Mouse(Mouse::Pressed(_, point)) if turn_button(viewport).contains(point) => before.passed(),
        Input::Mouse(Mouse::Pressed(Button::Left, _)) if aimed.is_some() => changed(before),
        Input::Mouse(Mouse::Pressed(Button::Right, _)) if aimed.is_some() => changed(changed(before)),
        _ => before,
    };
    draft.position = after.to_string();
}

fn draw(draft: &Draft, screen: &mut Canvas) {
    let (position, viewport) = (position(draft), Viewport::of(screen));
    let (tiling, notes) = (tiling(viewport), aside(viewport));
    widgets::backdrop(screen, viewport.stage());
    draw_board(tiling, rim(viewport), screen);
    for square in Square::all() {
        if let Some(side) = position.owner(square) {
            screen.blit_centred(disc(side), area_in(tiling, square).centre());
        }
    }
    if let Some(cursor) = Square::from_index(draft.cursor) {
        widgets::brackets(screen, area_in(tiling, cursor), Colour::Yellow);
    }
    widgets::panel(screen, notes);
    let turn = text!("reversi-turn-button", side = position.turn.to_string());
    widgets::chooser(screen, turn_button(viewport), &turn, Mood::Plain);
    let (area, words) = viewport
        .pick((notes.inset(12).offset(0, 44), MANUAL), (notes.trim(12, 56, 8, 4), phrase!("reversi-editor-note")));
    widgets::paragraph(screen, area, &words, Colour::Silver);
}
