//! The viewer's actions and help, which an attempt and a variation share.

use crate::console::{Action, Key, PadButton, Prompt, Ruleset, key, letter};
use crate::text::Phrase;
use crate::ui::Help;

const MANUAL: Phrase = phrase!("viewer-manual");
pub const PLAY: Action = Action::new("play", phrase!("viewer-action-play"), &[letter(' ')]).on_pad(PadButton::X);
pub const TO_START: Action = Action::new("to-start", phrase!("viewer-action-to-start"), &[key(Key::Home)]);
pub const TO_END: Action = Action::new("to-end", phrase!("viewer-action-to-end"), &[key(Key::End)]);
pub const SKIP_IDLE: Action = Action::new("skip-idle", phrase!("viewer-action-skip-idle"), &[letter('>')]);
pub const HIDE: Action = Action::new("hide-controls", phrase!("viewer-action-hide-controls"), &[key(Key::Tab)]);
pub const TAKE_OVER: Action =
    Action::new("take-over", phrase!("viewer-action-take-over"), &[key(Key::Enter)]).on_pad(PadButton::A);
pub const NEXT_FINDING: Action =
    Action::new("next-finding", phrase!("viewer-action-next-finding"), &[letter('w')]).on_pad(PadButton::RightBumper);
pub const LAST_FINDING: Action =
    Action::new("last-finding", phrase!("viewer-action-last-finding"), &[letter('b')]).on_pad(PadButton::LeftBumper);
pub const FORK: Action = Action::new("fork", phrase!("viewer-action-fork"), &[letter('b').with_ctrl()]);
pub const RACE: Action = Action::new("race", phrase!("viewer-action-race"), &[letter('c')]);
pub const COMPARE: Action = Action::new("side-by-side", phrase!("friend-side-by-side"), &[letter('d').with_ctrl()]);
pub const SAVE_GIF: Action = Action::new("save-gif", phrase!("viewer-action-save-gif"), &[letter('e').with_ctrl()]);
pub const SAVE_WAV: Action = Action::new("save-wav", phrase!("viewer-action-save-wav"), &[letter('u').with_ctrl()]);
pub const SAVE_VIDEO: Action =
    Action::new("save-video", phrase!("viewer-action-save-video"), &[letter('m').with_ctrl()]);
pub const GO_TO: Action = Action::new("go-to", phrase!("viewer-action-go-to"), &[letter('/'), letter(':')]);
pub const BOOKMARK: Action = Action::new("bookmark", phrase!("viewer-action-bookmark"), &[letter('f')]);
pub const NEXT_BOOKMARK: Action = Action::new("next-bookmark", phrase!("viewer-action-next-bookmark"), &[letter(';')]);
pub const CLIP_START: Action = Action::new("clip-start", phrase!("viewer-action-clip-start"), &[letter('[')]);
pub const CLIP_END: Action = Action::new("clip-end", phrase!("viewer-action-clip-end"), &[letter(']')]);
pub const VARY: Action = Action::new("variation", phrase!("viewer-action-variation"), &[letter('e')]);
pub const KEEP_VARIATION: Action =
    Action::new("keep-variation", phrase!("viewer-action-keep-variation"), &[letter('s').with_ctrl()]);
pub const KEYS: &[Prompt] = &[
    Prompt::of(PLAY),
    Prompt::several(&[], Phrase::Plain("←→"), phrase!("viewer-move-back-or-on")),
    Prompt::COACH,
    Prompt::of(NEXT_FINDING),
    Prompt::of(RACE),
    Prompt::SHARE,
    Prompt::of(HIDE),
    Prompt::leap(phrase!("viewer-ten-seconds")),
    Prompt::several(&[Action::FRAME_BACK, Action::FRAME_ON], Phrase::Plain(", ."), phrase!("viewer-frame-back-or-on")),
    Prompt::several(&[TO_START, TO_END], Phrase::Plain("Home End"), phrase!("viewer-start-end")),
    Prompt::several(&[Action::FASTER, Action::SLOWER], Phrase::Plain("↑↓"), phrase!("viewer-speed-or-line")),
    Prompt::of(GO_TO),
    Prompt::of(SKIP_IDLE),
    Prompt::new(TAKE_OVER, phrase!("viewer-take-over-try-again")),
    Prompt::of(VARY),
    Prompt::new(FORK, phrase!("viewer-to-fork-or-over")),
    Prompt::of(COMPARE),
    Prompt::of(LAST_FINDING),
    Prompt::of(Action::ANALYSIS),
    Prompt::of(Action::TURN_BOARD),
    Prompt::of(BOOKMARK),
    Prompt::of(NEXT_BOOKMARK),
    Prompt::of(CLIP_START),
    Prompt::of(CLIP_END),
    Prompt::of(SAVE_GIF),
    Prompt::of(SAVE_VIDEO),
    Prompt::of(SAVE_WAV),
    Prompt::of(Action::SHARE),
    Prompt::of(Action::CHALLENGE),
];

pub fn help() -> Help {
    Help::new(phrase!("viewer-title"), MANUAL, KEYS)
}

/// False for an action that a game of these rules has no use for.
pub fn offers(action: Action, ruleset: &Ruleset) -> bool {
    match action {
        VARY => ruleset.by_hand.is_some(),
        Action::COACH | NEXT_FINDING | LAST_FINDING => ruleset.coach.is_some(),
        _ => ruleset.offers(action),
    }
}
