//! The library's actions, which the shelf and the records share.

use crate::console::{Action, Key, Prompt, key, letter};

pub const CONTINUE: Action = Action::new("continue", "continue", &[letter('c')]);
pub const WATCH: Prompt = Prompt::new(Action::ACT, "watch");
pub const KEEP: Action = Action::new("keep", "keep", &[letter('s')]);
pub const DELETE: Action = Action::new("delete", "delete", &[letter('d'), key(Key::Delete)]);
pub const BRANCHES: Action = Action::new("branches", "branches", &[letter('b')]);
pub const SAVE_ALL: Action = Action::new("save-all", "save all to a file", &[letter('s').with_ctrl()]);
pub const RECORDS: Action = Action::new("records", "records", &[key(Key::Tab)]);
pub const SEARCH: Action = Action::new("search", "search", &[letter('/'), letter('f').with_ctrl()]);
pub const FILTER: Action = Action::new("filter", "by result", &[letter('f')]);
pub const ORDER: Action = Action::new("order", "sort", &[letter('g')]);
pub const MARK: Action = Action::new("mark", "mark", &[letter('a')]);
pub const MARK_ALL: Action = Action::new("mark-all", "mark all", &[letter('a').with_ctrl()]);
pub const TITLE: Action = Action::new("title", "title", &[letter('i')]);
pub const NOTE: Action = Action::new("note", "note", &[letter('w')]);
pub const EXPORT: Action = Action::new("export", "export", &[letter('e')]);
pub const KEYS: &[Prompt] = &[
    Prompt::several(&[], "↑↓ ←→", "a tape, a game"),
    Prompt::of(RECORDS),
    Prompt::of(SEARCH),
    Prompt::several(&[FILTER, ORDER], "f g", "by result, sort"),
    WATCH,
    Prompt::COACH,
    Prompt::of(CONTINUE),
    Prompt::new(BRANCHES, "show, fold branches"),
    Prompt::several(&[TITLE, NOTE], "i w", "title, note"),
    Prompt::several(&[MARK, MARK_ALL], "a Ctrl+A", "mark, mark all"),
    Prompt::of(KEEP),
    Prompt::of(EXPORT),
    Prompt::of(DELETE),
    Prompt::new(Action::UNDO, "undo a deletion"),
    Prompt::SHARE,
    Prompt::of(Action::CHALLENGE),
    Prompt::of(SAVE_ALL),
];
