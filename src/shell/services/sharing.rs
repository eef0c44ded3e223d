//! Copies a game's code or link, or its moves as text.

use super::{Context, News};
use crate::console::{Action, Assist, Cue};
use crate::tape::{Tape, code};
use crate::text::decode;

/// The help that it is to do this with a game that is still on.
pub fn assist(action: Action) -> Assist {
    if action == Action::SHARE { Assist::Share } else { Assist::ShareBoard }
}

/// `action` is `share` or `challenge`. A game is shared from `frame`, if that is given.
pub fn copy(tape: Tape, action: Action, frame: Option<u32>, context: &mut Context) {
    let page = context.settings().share_page.clone();
    context.sound(Cue::CHOOSE);
    // Packing a long tape takes more than a frame.
    context.tell(move |_| {
        let (code, of) = match (action, frame) {
            (Action::CHALLENGE, _) => (tape.challenge(), "this board, without the moves"),
            (_, Some(_)) => (tape.share(frame), "this game, from this moment"),
            (_, None) => (tape.share(None), "this game"),
        };
        let (text, kind) = if page.is_empty() { (code, "code") } else { (code::link(&page, &code), "link") };
        Some(News::Copy(text, format!("Copied the {kind} of {of}.")))
    });
}

/// The moves that were made before `frames` had ticked, as the game's community writes them.
pub fn copy_moves(tape: &Tape, frames: u32, context: &mut Context) {
    let cartridge = tape.header.cartridge;
    let (start, script) = (tape.header.start(), tape.script(frames.saturating_sub(1)));
    let export = |format: &&str| (cartridge.export)(start.position(), &script, format);
    let Some((first, others)) = tape.header.ruleset().notation.transcript.split_first() else { return };
    match others.iter().fold(export(first), |made, format| made.or_else(|_| export(format))) {
        Ok(bytes) => {
            context.output.push(super::Output::Copy(decode(&bytes).trim_end().to_owned()));
            context.notify("Copied the moves.");
        }
        Err(error) => context.notify(format!("Cannot copy the moves: {error}.")),
    }
}
