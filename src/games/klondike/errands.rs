//! What Klondike asks of its solver, and the automatic finish.

use super::advisor::{self, Difficulty, Guide, LastWinnable};
use super::pile::Pile;
use super::rules::{Klondike, Move, Play, Table};
use super::{Gesture, KlondikeView, shortcuts};
use crate::console::text::counted;
use crate::console::{Cancel, Errand, Intent, Options, Request, Rules};

pub fn choose_deal(game: &Klondike, seed: u64, cancel: &Cancel) -> Result<Options, String> {
    let difficulty = match game.wanted_deal() {
        None => return Ok(game.options()),
        Some("easy") => Some(Difficulty::Easy),
        Some("medium") => Some(Difficulty::Medium),
        Some("hard") => Some(Difficulty::Hard),
        Some(_) => None,
    };
    let deal = advisor::winnable_deal(game.table.variant, difficulty, seed, cancel);
    deal.map(|deal| game.options().with("deal", deal))
        .ok_or_else(|| "No winnable deal of that kind was found.".to_owned())
}

pub fn finish(table: Table) -> Errand<KlondikeView> {
    Errand::new("Finishing", move |_, _| {
        let next = shortcuts::finish(&table).and_then(|plays| plays.first().copied());
        next.map(|play| Intent::Play(Move::Play(play))).into_iter().collect()
    })
}

/// The solver plays only a game that it can win.
pub fn next_move(table: Table) -> Errand<KlondikeView> {
    Errand::new("Solving", move |guide: &mut Guide, cancel| {
        let hint = guide.hint(&table, cancel);
        match hint.play.filter(|_| hint.winning) {
            Some(play) => vec![Intent::Play(Move::Play(play))],
            None => vec![Intent::Say("The solver finds no win from here.".to_owned()), Intent::Request(Request::Land)],
        }
    })
}

pub fn hint(table: Table) -> Errand<KlondikeView> {
    Errand::new("Looking at the hidden cards", move |guide: &mut Guide, cancel| {
        let hint = guide.hint(&table, cancel);
        let shown = match hint.play {
            Some(Play::Draw) => Gesture::HintDraw,
            Some(Play::Move(card, target)) => Gesture::HintMove(card, Pile::receiving(card, target)),
            None => Gesture::Stuck,
        };
        vec![Intent::Assist("hint"), Intent::Gesture(shown), Intent::Say(hint.text)]
    })
}

/// For when the stock has been gone through. It tells nothing that the cards have not shown, so it is no assistance.
pub fn notice_dead_end(table: Table) -> Errand<KlondikeView> {
    Errand::new("Looking for a useful move", move |_, cancel| match advisor::is_dead_end(&table, cancel) {
        true => vec![Intent::Gesture(Gesture::Stuck), Intent::Say(advisor::DEAD_END.to_owned())],
        false => Vec::new(),
    })
}

pub fn back_to_winnable(game: &Klondike) -> Errand<KlondikeView> {
    let line = game.line();
    Errand::new("Looking at the hidden cards", move |_, cancel| {
        let LastWinnable { index, certain } = advisor::last_winnable(&line, cancel);
        let back = index.map(|index| line.len() - 1 - index);
        let text = match (back, certain) {
            (Some(0), _) => "Judging by the hidden cards, you can still win from here.".to_owned(),
            (Some(back), true) => {
                format!("Back {}: by the hidden cards, the last winnable position.", counted(back, "move"))
            }
            (Some(back), false) => format!("Back {}: the last position known to be winnable.", counted(back, "move")),
            (None, true) => "Judging by the hidden cards, this deal could never be won.".to_owned(),
            (None, false) => "The solver found no winnable position, but is not sure.".to_owned(),
        };
        let undos = (0..back.unwrap_or(0)).map(|_| Intent::Play(Move::Undo));
        std::iter::once(Intent::Assist("solver")).chain(undos).chain([Intent::Say(text)]).collect()
    })
}
