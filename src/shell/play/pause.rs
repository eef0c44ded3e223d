//! The pause menu. It hides the game, so that a stopped clock is no help.

use crate::console::{Action, Footer, Prompt};
use crate::tape::{DAILY, Recorder};
use crate::text::Text;
use crate::ui::form::Row;
use crate::ui::{Elements, Spot};
use crate::video::{Colour, Rect, wrap};

pub const SETTINGS: Action = Action::button("settings", phrase!("play-settings"));
pub const SHELF: Action = Action::button("shelf", phrase!("play-shelf"));
const WORDS_WIDTH: i32 = 192;

#[rustfmt::skip]
const ITEMS: [Action; 14] = [
    Action::MENU, Action::RESTART, Action::NEW_GAME, Action::OPTIONS, Action::COACH, Action::WATCH, Action::SLOTS,
    Action::HELP, SETTINGS, Action::SHARE, Action::CHALLENGE, Action::COPY_MOVES, SHELF, Action::QUIT,
];

/// `standing` says how the game stands to the records.
pub fn lay_out<'a>(recorder: &'a Recorder, standing: [Text; 2], list: &mut Elements<'a>) {
    let (header, game) = (&recorder.tape().header, recorder.game());
    let (manifest, has_ended) = (game.manifest(), game.status().has_ended());
    let stage = list.frame(manifest.top_row().with(phrase!("play-seed-reading"), header.seed.to_string()));
    let panel = list.panel(Rect::around(stage.centre(), 600, 320));
    let title = if has_ended { phrase!("play-finished") } else { phrase!("play-paused") };
    list.headline(panel.top_part(64).centre(), title, 2, manifest.accent);
    let (art, left) = (manifest.art.sprite("label"), panel.corner().offset(114, 114));
    list.window(art.around(left), Colour::Navy, Some(art));
    list.text_centred(left.offset(0, 62), game.result(), Colour::White);
    let daily = header.facts.get(DAILY).map(|_| text!("play-daily-challenge")).unwrap_or_default();
    let facts = [header.cartridge.describe(&game.options()), daily].map(|fact| (fact, Colour::Grey));
    let mut at = left.offset(0, 82);
    for (words, ink) in facts.into_iter().chain(standing.map(|words| (words, Colour::Sand))) {
        for line in wrap(&words, WORDS_WIDTH) {
            list.text_centred(at, line, ink);
            at.y += 16;
        }
    }
    let resume = phrase!("play-resume");
    let row = |action| match action {
        Action::MENU => Row::button(Spot::Do(action), if has_ended { phrase!("play-result") } else { resume }),
        Action::SHARE => Row::button(Spot::Do(action), phrase!("play-share-this-game")),
        _ => Row::action(action),
    };
    let offered = ITEMS.into_iter().filter(|&action| game.ruleset().offers(action));
    list.form(panel.part(226, 66, 172, 31), 7, offered.map(row));
    list.offer([Action::PAUSE, Action::QUICK_SAVE, Action::QUICK_LOAD]);
    list.offer([Action::FRAME_ON, Action::STEP_ON, Action::FRAME_BACK]);
    list.footer = Footer::of(&[Prompt::CHOOSE, Prompt::new(Action::MENU, resume)]);
}
