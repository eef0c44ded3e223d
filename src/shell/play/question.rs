//! The question before help that costs a record.

use crate::console::{Action, Assist, Footer, Manifest, Prompt};
use crate::video::{Canvas, Colour, Rect, STAGE, widgets};

const PANEL: Rect = Rect::around(STAGE.centre(), 520, 176);

/// It fills the stage, so that the time spent on it is no help with the game.
pub fn draw(manifest: &Manifest, kind: Assist, screen: &mut Canvas) {
    let reason = match kind {
        Assist::Share | Assist::ShareBoard => "Whoever has a copy of it can have a solver look at it.",
        Assist::Speed | Assist::FrameAdvance => "This would slow its clock.",
        Assist::QuickLoad => "This slot would let you play ahead in it.",
        _ => "The viewer, with its coach and its analysis, would help with it.",
    };
    widgets::status_row(screen, manifest.title, manifest.accent, &[]);
    widgets::backdrop(screen, STAGE);
    widgets::panel(screen, PANEL);
    screen.headline(PANEL.centre().offset(0, -52), "Give up the record?", 2, Colour::Yellow);
    let text = format!("Your game is not finished yet. {reason}\n\nYou can still play on, but it will set no record.");
    widgets::paragraph(screen, Rect { y: PANEL.y + 72, height: 96, ..PANEL.inset(24) }, &text, Colour::Silver);
}

pub fn footer() -> Footer {
    Footer::new("", &[Prompt::new(Action::YES, "go ahead"), Prompt::new(Action::NO, "keep the record")])
}
