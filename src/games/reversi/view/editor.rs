//! Setting up a position, disc by disc.

use super::{RIM, TILING, area, disc, draw_board};
use crate::console::{Action, Button, Draft, Editor, Input, Key, Mouse, Prompt, key};
use crate::games::reversi::manifest::MANIFEST;
use crate::games::reversi::rules::{Position, Side, Square};
use crate::text::capitalised;
use crate::video::widgets::{self, Mood};
use crate::video::{Canvas, Colour, Rect, STAGE};

const CHANGE_TURN: Action = Action::spare("change-turn", "side to move", &[key(Key::Tab)]);
const RESET: Action = Action::spare("reset-board", "reset", &[key(Key::Delete)]);
const NOTES: Rect = Rect::new(390, 19, 238, 360);
const TURN_BUTTON: Rect = Rect::new(402, 32, 214, 26);
const MANUAL: &str = "A click, or Enter, turns a square from empty to black, to white, and to empty again. The right \
    button goes the other way round.\n\nThe players are those of the options. A game from here sets no record.";

pub const EDITOR: Editor = Editor {
    option: "position",
    fresh: || Draft { position: Position::START.to_string(), cursor: 19 },
    edit,
    draw,
    manual: MANUAL,
    keys: &[Prompt::MOVE, Prompt::act("change the square"), Prompt::of(CHANGE_TURN), Prompt::of(RESET)],
};

fn position(draft: &Draft) -> Position {
    draft.position.parse().unwrap_or(Position::START)
}

fn edit(draft: &mut Draft, input: Input) {
    let (before, aimed) = (position(draft), TILING.aim(draft.cursor, input, 7));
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
        Input::Mouse(Mouse::Pressed(_, point)) if TURN_BUTTON.contains(point) => before.passed(),
        Input::Mouse(Mouse::Pressed(Button::Left, _)) if aimed.is_some() => changed(before),
        Input::Mouse(Mouse::Pressed(Button::Right, _)) if aimed.is_some() => changed(changed(before)),
        _ => before,
    };
    draft.position = after.to_string();
}

fn draw(draft: &Draft, screen: &mut Canvas) {
    let position = position(draft);
    let [white, black] = [Side::White, Side::Black].map(|side| position.count(side).to_string());
    widgets::status_row(
        screen,
        MANIFEST.title,
        MANIFEST.accent,
        &[("", "setting up".to_owned()), ("WHITE", white), ("BLACK", black)],
    );
    widgets::backdrop(screen, STAGE);
    draw_board(TILING, RIM, screen);
    for square in Square::all() {
        position.owner(square).into_iter().for_each(|side| screen.blit_centred(disc(side), area(square).centre()));
    }
    Square::from_index(draft.cursor)
        .into_iter()
        .for_each(|cursor| widgets::brackets(screen, area(cursor), Colour::Yellow));
    widgets::panel(screen, NOTES);
    widgets::chooser(screen, TURN_BUTTON, &capitalised(&format!("{} to move", position.turn)), Mood::Plain);
    widgets::paragraph(screen, NOTES.inset(12).offset(0, 44), MANUAL, Colour::Silver);
}
