//! What Klondike asks of its solver, and the automatic finish.

use serde::{Deserialize, Serialize};

use super::advisor::{self, Difficulty, Guide, LastWinnable};
use super::rules::{Klondike, Move, Table};
use super::{Finish, Gesture, KlondikeView, shortcuts};
use crate::console::text::counted;
use crate::console::{
    Advisor, Answer, Cancel, Due, Findings, Intent, Marks, Occasion, Packet, Question, Replay, Request, Rules, Scene,
};

/// Between two moves of the automatic finish, and of the solver.
const FINISH_FRAMES: u32 = 7;
const AUTOPLAY_FRAMES: u32 = 20;
pub const PEEKING: &str = "Looking at the hidden cards";

#[derive(Serialize, Deserialize)]
pub enum Ask {
    /// For when the stock has been gone through. It tells nothing that the cards have not shown, so it is no assistance.
    IsDeadEnd,
    BackToWinnable,
}

impl From<Ask> for Intent {
    fn from(ask: Ask) -> Self {
        let doing = if let Ask::IsDeadEnd = ask { "Looking for a useful move" } else { PEEKING };
        Self::ask(Question::Own(Packet::new(ask)), doing)
    }
}

impl Advisor<KlondikeView> for Guide {
    fn due(view: &KlondikeView, Scene { game, .. }: Scene<KlondikeView>, occasion: Occasion) -> Option<Due> {
        match occasion {
            Occasion::Opening { .. } => game.wanted_deal().map(|_| Due::after(0, Intent::ask(Question::Opening, ""))),
            _ if view.finish == Finish::Running => {
                Some(Due::after(FINISH_FRAMES, Intent::play(shortcuts::finish(&game.table)?.first()?)))
            }
            Occasion::Turn { autopilot: true } => {
                Some(Due::after(AUTOPLAY_FRAMES, Intent::ask(Question::Move, "Solving")))
            }
            _ => (game.table.stock().is_empty() && !view.is_stuck).then(|| Due::after(0, Ask::IsDeadEnd.into())),
        }
    }

    fn answer(&mut self, game: &Klondike, question: Question, cancel: &Cancel) -> Answer {
        let table = &game.table;
        Answer::Intents(match question {
            Question::Opening => return choose_deal(game, cancel),
            Question::Analysis if !table.is_won() => {
                return Answer::Analysis(Packet::new(advisor::can_win(table, advisor::CONSOLE_WORK, cancel)));
            }
            // The solver plays only a game that it can win.
            Question::Move => {
                match Some(self.hint(table, cancel)).filter(|hint| hint.winning).and_then(|hint| hint.play) {
                    Some(play) => vec![Intent::play(play)],
                    None => {
                        vec![Intent::say("The solver finds no win from here."), Intent::Request(Request::StopAutopilot)]
                    }
                }
            }
            Question::Hint { .. } => {
                let hint = self.hint(table, cancel);
                let marks = Marks { better: hint.play.map(|play| play.to_string().to_lowercase()), ..Marks::default() };
                let mut step = Intent::tip(&marks, hint.text);
                step.extend(hint.play.is_none().then(|| Gesture::Stuck.into()));
                return Answer::Tip(vec![step]);
            }
            Question::Own(ask) => match ask.open() {
                Some(Ask::BackToWinnable) => back_to_winnable(&game.line(), cancel),
                _ if advisor::is_dead_end(table, cancel) => vec![Gesture::Stuck.into(), Intent::say(advisor::DEAD_END)],
                _ => Vec::new(),
            },
            Question::Analysis | Question::Review(_) | Question::Grade(..) | Question::Drill(_) => Vec::new(),
        })
    }

    const REVIEW: fn(&Replay<Klondike>, &mut Findings) = advisor::review;
}

fn choose_deal(game: &Klondike, cancel: &Cancel) -> Answer {
    let difficulty = match game.wanted_deal() {
        Some("easy") => Some(Difficulty::Easy),
        Some("medium") => Some(Difficulty::Medium),
        Some("hard") => Some(Difficulty::Hard),
        _ => None,
    };
    match advisor::winnable_deal(game.table.variant, difficulty, game.seed, cancel) {
        Some(deal) => Answer::Options(game.options().with("deal", deal)),
        None => Answer::Notice("No winnable deal of that kind was found.".to_owned()),
    }
}

fn back_to_winnable(line: &[Table], cancel: &Cancel) -> Vec<Intent> {
    let LastWinnable { index, certain } = advisor::last_winnable(line, cancel);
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
    let undos = (0..back.unwrap_or(0)).map(|_| Intent::play(Move::Undo));
    std::iter::once(Intent::Assist("solver".to_owned())).chain(undos).chain([Intent::say(text)]).collect()
}
