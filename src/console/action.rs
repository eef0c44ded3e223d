//! What keys are bound to. A screen lists its own actions once, and its bindings, help and bottom row come from that.

use super::{Direction, Key, Stroke};

/// Whose key it is, where two people share the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

/// What an action does to a game in play. A mode of play allows some of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A move, a step of the cursor, a tip, or something that is no concern of the game's.
    Play,
    Analysis,
    Autopilot,
    TakeBack,
    Pace,
    Slots,
    Watch,
    Share,
    /// Another game, or a screen that leads to one.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// In `settings.toml`. Once released, it keeps its meaning.
    pub name: &'static str,
    pub meaning: &'static str,
    pub seat: Seat,
    pub purpose: Purpose,
    /// The way that it moves or steers.
    pub direction: Option<Direction>,
    pub(super) default: &'static [Stroke],
    /// Keys that the settings can neither take away nor give to another action.
    pub(super) fixed: &'static [Stroke],
    /// Keys that give way to any other use, so that a new one never displaces a binding that a player has made.
    pub(super) spare: &'static [Stroke],
}

pub const fn letter(letter: char) -> Stroke {
    key(Key::Char(letter))
}

pub const fn key(key: Key) -> Stroke {
    Stroke { key, ctrl: false, shift: false }
}

const fn arrow(direction: Direction) -> Stroke {
    key(Key::Arrow(direction))
}

impl Action {
    pub const UP: Self = Self::step("up", Direction::Up, &[arrow(Direction::Up), letter('k')]);
    pub const DOWN: Self = Self::step("down", Direction::Down, &[arrow(Direction::Down), letter('j')]);
    pub const LEFT: Self = Self::step("left", Direction::Left, &[arrow(Direction::Left), letter('h')]);
    pub const RIGHT: Self = Self::step("right", Direction::Right, &[arrow(Direction::Right), letter('l')]);
    pub const ACT: Self = Self { fixed: &[key(Key::Enter)], ..Self::new("act", "act", &[letter(' ')]) };
    pub const MENU: Self = Self { fixed: &[key(Key::Esc)], ..Self::new("menu", "menu, or back", &[]) };
    pub const HELP: Self = Self::new("help", "help", &[letter('?'), key(Key::Function(1))]);
    pub const NEW_GAME: Self = Self::new("new-game", "new game", &[key(Key::Function(2))]).to(Purpose::Leave);
    pub const UNDO: Self =
        Self { spare: &[letter('z').with_ctrl()], ..Self::new("undo", "undo", &[letter('u')]) }.to(Purpose::TakeBack);
    pub const REDO: Self =
        Self { spare: &[letter('y').with_ctrl()], ..Self::new("redo", "redo", &[letter('r').with_ctrl()]) }
            .to(Purpose::TakeBack);
    pub const HINT: Self = Self::new("hint", "tip", &[letter('t')]);
    pub const REWIND: Self = Self::new("rewind", "rewind (hold)", &[key(Key::Backspace)]).to(Purpose::TakeBack);
    pub const ANALYSIS: Self = Self::new("analysis", "live analysis", &[letter('o')]).to(Purpose::Analysis);
    pub const AUTOPILOT: Self = Self::new("autopilot", "autopilot", &[letter('p')]).to(Purpose::Autopilot);
    pub const QUICK_SAVE: Self = Self::new("quick-save", "quick save", &[key(Key::Function(5))]).to(Purpose::Slots);
    pub const QUICK_LOAD: Self = Self::new("quick-load", "quick load", &[key(Key::Function(9))]).to(Purpose::Slots);
    pub const COACH: Self = Self::new("coach", "the coach", &[letter('r')]).to(Purpose::Watch);
    pub const WATCH: Self = Self::new("watch", "view the tape", &[letter('v')]).to(Purpose::Watch);
    pub const MUTE: Self = Self::new("mute", "mute", &[letter('m')]);
    pub const FULLSCREEN: Self = Self::new("fullscreen", "full screen", &[key(Key::Function(11))]);
    pub const SCREENSHOT: Self = Self::new("screenshot", "screenshot", &[key(Key::Function(12))]);
    pub const QUIT: Self = Self::new("quit", "quit", &[letter('q').with_ctrl()]);

    /// The console's own, whose keys mean the same on every screen.
    #[rustfmt::skip]
    pub const COMMON: &[Self] = &[
        Self::UP, Self::DOWN, Self::LEFT, Self::RIGHT, Self::ACT, Self::MENU, Self::HELP, Self::NEW_GAME, Self::UNDO,
        Self::REDO, Self::HINT, Self::REWIND, Self::ANALYSIS, Self::AUTOPILOT, Self::QUICK_SAVE, Self::QUICK_LOAD,
        Self::COACH, Self::WATCH, Self::MUTE, Self::FULLSCREEN, Self::SCREENSHOT, Self::QUIT,
    ];

    pub const YES: Self = Self::new("yes", "yes", &[letter('y')]).to(Purpose::Leave);
    pub const NO: Self = Self::new("no", "no", &[letter('n')]).to(Purpose::Leave);
    pub const SHARE: Self = Self::new("share", "share", &[letter('x'), letter('c').with_ctrl()]).to(Purpose::Share);
    pub const CHALLENGE: Self =
        Self::new("challenge", "share the board", &[letter('x').with_ctrl()]).to(Purpose::Share);
    pub const PASTE: Self = Self::new("paste", "paste", &[letter('v').with_ctrl()]);

    pub const PAUSE: Self = Self::spare("pause", "pause", &[key(Key::Pause)]).to(Purpose::Leave);
    pub const RESTART: Self = Self::spare("restart", "same game again", &[key(Key::Function(7))]).to(Purpose::Leave);
    pub const OPTIONS: Self = Self::spare("options", "options", &[key(Key::Function(3))]).to(Purpose::Leave);
    pub const COPY_MOVES: Self =
        Self::spare("copy-moves", "copy the moves", &[key(Key::Function(4))]).to(Purpose::Share);
    pub const SLOTS: Self = Self::spare("slots", "save slots", &[key(Key::Function(6))]).to(Purpose::Slots);
    pub const FRAME_BACK: Self = Self::new("frame-back", "a frame back", &[letter(',')]).to(Purpose::TakeBack);
    pub const FRAME_ON: Self = Self::new("frame-on", "a frame on", &[letter('.')]).to(Purpose::Pace);
    pub const STEP_ON: Self = Self::spare("step-on", "a step on", &[letter('>')]).to(Purpose::Pace);
    pub const FASTER: Self = Self::new("faster", "faster", &[letter('+'), letter('=')]).to(Purpose::Pace);
    pub const SLOWER: Self = Self::new("slower", "slower", &[letter('-')]).to(Purpose::Pace);

    /// These three groups have their keys wherever nothing else does.
    pub const ANSWERS: &[Self] = &[Self::YES, Self::NO];
    pub const SHARING: &[Self] = &[Self::SHARE, Self::CHALLENGE, Self::PASTE];
    #[rustfmt::skip]
    pub const TOOLS: &[Self] = &[
        Self::PAUSE, Self::RESTART, Self::OPTIONS, Self::COPY_MOVES, Self::SLOTS, Self::FRAME_BACK, Self::FRAME_ON,
        Self::STEP_ON, Self::FASTER, Self::SLOWER,
    ];

    pub const fn new(name: &'static str, meaning: &'static str, default: &'static [Stroke]) -> Self {
        Self {
            name,
            meaning,
            seat: Seat::First,
            purpose: Purpose::Play,
            direction: None,
            default,
            fixed: &[],
            spare: &[],
        }
    }

    pub const fn to(self, purpose: Purpose) -> Self {
        Self { purpose, ..self }
    }

    /// One whose keys give way to any other use.
    pub const fn spare(name: &'static str, meaning: &'static str, spare: &'static [Stroke]) -> Self {
        Self { spare, ..Self::new(name, meaning, &[]) }
    }

    const fn step(name: &'static str, direction: Direction, fixed: &'static [Stroke]) -> Self {
        Self { direction: Some(direction), fixed, ..Self::new(name, name, &[]) }
    }

    /// The same for the second player, under a name and with keys of its own.
    pub const fn for_second_seat(self, name: &'static str, keys: &'static [Stroke]) -> Self {
        Self { seat: Seat::Second, direction: self.direction, ..Self::spare(name, self.meaning, keys) }
    }

    pub const fn towards(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::UP,
            Direction::Down => Self::DOWN,
            Direction::Left => Self::LEFT,
            Direction::Right => Self::RIGHT,
        }
    }

    pub fn is_common(self) -> bool {
        Self::COMMON.iter().any(|common| common.name == self.name)
    }
}
