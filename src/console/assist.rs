//! The kinds of help that keep a game out of the records.

use serde::{Deserialize, Serialize};

use super::Outcome;

/// Spelled on a tape's `assist` line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Assist {
    Hint,
    Analysis,
    Autopilot,
    Solver,
    Rewind,
    /// Only older tapes have it: saving helps nobody until the slot is loaded.
    QuickSave,
    QuickLoad,
    TakeOver,
    Restart,
    Edited,
    Viewer,
    Share,
    /// Text that gives away what the board hides, and nothing else that the screen does not show.
    ShareBoard,
    Speed,
    FrameAdvance,
}

impl Assist {
    pub fn spelling(self) -> &'static str {
        self.into()
    }

    /// Whether it could help with an unfinished game that stands so.
    pub fn could_help(self, outcome: &Outcome) -> bool {
        self != Self::ShareBoard || outcome.board.is_some()
    }

    /// What the library's JSON and its search call it, in every language.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Hint => "tip taken",
            Self::Analysis => "analysed",
            Self::Autopilot => "autopilot",
            Self::Solver => "assisted",
            Self::Rewind => "rewound",
            Self::QuickSave => "quick save",
            Self::QuickLoad => "quick load",
            Self::TakeOver => "taken over",
            Self::Restart => "restarted",
            Self::Edited => "edited",
            Self::Viewer => "tape viewed",
            Self::Share | Self::ShareBoard => "shared",
            Self::Speed => "other speed",
            Self::FrameAdvance => "stepped",
        }
    }

    /// For the badge, in at most 12 letters.
    pub fn words(self) -> &'static str {
        let words = match self {
            Self::Hint => phrase!("console-assist-hint"),
            Self::Analysis => phrase!("console-assist-analysis"),
            Self::Autopilot => phrase!("console-assist-autopilot"),
            Self::Solver => phrase!("console-assist-solver"),
            Self::Rewind => phrase!("console-assist-rewind"),
            Self::QuickSave => phrase!("console-assist-quick-save"),
            Self::QuickLoad => phrase!("console-assist-quick-load"),
            Self::TakeOver => phrase!("console-assist-take-over"),
            Self::Restart => phrase!("console-assist-restart"),
            Self::Edited => phrase!("console-assist-edited"),
            Self::Viewer => phrase!("console-assist-viewer"),
            Self::Share | Self::ShareBoard => phrase!("console-assist-share"),
            Self::Speed => phrase!("console-assist-speed"),
            Self::FrameAdvance => phrase!("console-assist-frame-advance"),
        };
        words.as_str()
    }
}
