//! The viewer's actions and help, which an attempt and a variation share.

use crate::console::{Action, Key, Prompt, Ruleset, key, letter};
use crate::ui::Help;

const MANUAL: &str = "A tape plays a game's inputs again, exactly. Drag the timeline, or show the controls for the \
    frame's number and a list of the moves.\n\n\
    Two marks make a clip, which loops and is what a GIF or WAV holds. Bookmarks last.\n\n\
    While it stands still, click the board to try a variation. Take over to play on, on a branch. Green arrows show \
    where branches part.\n\n\
    The coach starts with the three moments that mattered most. Down and up play its line, and Enter lets you try again.";
pub const PLAY: Action = Action::new("play", "play or pause", &[letter(' ')]);
pub const TO_START: Action = Action::new("to-start", "the start", &[key(Key::Home)]);
pub const TO_END: Action = Action::new("to-end", "the end", &[key(Key::End)]);
pub const SKIP_IDLE: Action = Action::new("skip-idle", "skip idle time", &[letter('i')]);
pub const HIDE: Action = Action::new("hide-controls", "all the controls", &[key(Key::Tab)]);
pub const TAKE_OVER: Action = Action::new("take-over", "take over here", &[key(Key::Enter)]);
pub const NEXT_FINDING: Action = Action::new("next-finding", "next finding", &[letter('n')]);
pub const LAST_FINDING: Action = Action::new("last-finding", "previous finding", &[letter('b')]);
pub const FORK: Action = Action::new("fork", "next fork", &[letter('f')]);
pub const RACE: Action = Action::new("race", "race this game", &[letter('c')]);
pub const SAVE_GIF: Action = Action::new("save-gif", "save as a GIF", &[letter('g')]);
pub const SAVE_WAV: Action = Action::new("save-wav", "save as a WAV", &[letter('w')]);
pub const GO_TO: Action = Action::spare("go-to", "go to a time", &[letter('/'), letter(':')]);
pub const BOOKMARK: Action = Action::spare("bookmark", "bookmark", &[letter('a')]);
pub const NEXT_BOOKMARK: Action = Action::spare("next-bookmark", "next bookmark", &[letter('s')]);
pub const CLIP_START: Action = Action::spare("clip-start", "clip from here", &[letter('[')]);
pub const CLIP_END: Action = Action::spare("clip-end", "clip to here", &[letter(']')]);
pub const VARY: Action = Action::spare("variation", "try a variation", &[letter('e')]);
pub const KEEP_VARIATION: Action = Action::spare("keep-variation", "keep", &[letter('s').with_ctrl()]);
pub const KEYS: &[Prompt] = &[
    Prompt::of(PLAY),
    Prompt::several(&[], "←→", "a move back or on"),
    Prompt::several(&[], "with Shift", "ten seconds"),
    Prompt::several(&[Action::FRAME_BACK, Action::FRAME_ON], ", .", "a frame back or on"),
    Prompt::several(&[TO_START, TO_END], "Home End", "the start, the end"),
    Prompt::several(&[Action::FASTER, Action::SLOWER], "↑↓", "speed, or the line"),
    Prompt::of(GO_TO),
    Prompt::of(SKIP_IDLE),
    Prompt::of(HIDE),
    Prompt::new(TAKE_OVER, "take over, try again"),
    Prompt::of(VARY),
    Prompt::new(FORK, "to a fork, or over"),
    Prompt::of(RACE),
    Prompt::of(Action::COACH),
    Prompt::of(NEXT_FINDING),
    Prompt::of(LAST_FINDING),
    Prompt::of(Action::ANALYSIS),
    Prompt::of(BOOKMARK),
    Prompt::of(NEXT_BOOKMARK),
    Prompt::of(CLIP_START),
    Prompt::of(CLIP_END),
    Prompt::of(SAVE_GIF),
    Prompt::of(SAVE_WAV),
    Prompt::SHARE,
    Prompt::of(Action::CHALLENGE),
];

pub fn help() -> Help {
    Help::new("Viewer", MANUAL, KEYS)
}

/// False for an action that a game of these rules has no use for.
pub fn offers(action: Action, ruleset: &Ruleset) -> bool {
    match action {
        VARY => ruleset.by_hand.is_some(),
        RACE => ruleset.races,
        NEXT_FINDING | LAST_FINDING => ruleset.coach.is_some(),
        _ => ruleset.offers(action),
    }
}
