//! What Snake asks of its autopilot, which is shown the screen alone.

use super::SnakeView;
use super::advisor::{self, Pilot};
use super::rules::{Snake, Turn};
use crate::console::{Advisor, Answer, Cancel, Due, Findings, Intent, Marks, Occasion, Question, Replay, Scene};

impl Advisor<SnakeView> for Pilot {
    fn due(_: &SnakeView, Scene { game, .. }: Scene<SnakeView>, occasion: Occasion) -> Option<Due> {
        (occasion == Occasion::Turn { autopilot: true } && !game.has_queued_turn()).then(|| Due {
            pause: 0,
            deadline: Some(game.frames_to_step() - 1),
            intent: Intent::ask(Question::Move, "Steering"),
        })
    }

    fn answer(&mut self, game: &Snake, question: Question, _: &Cancel) -> Answer {
        let (sight, is_turning) = (game.sight(), game.has_queued_turn());
        let way = if is_turning { game.next_heading() } else { self.steer(sight) };
        if let Question::Hint { .. } = question {
            let words = if is_turning { "It is already turning" } else { "The autopilot would go" };
            return Answer::Tip(vec![Intent::tip(
                &Marks::advising(Turn(way)),
                format!("{words} {way}. Steer to go on."),
            )]);
        }
        (way != sight.heading).then(|| Intent::play(Turn(way))).into_iter().collect()
    }

    const REVIEW: fn(&Replay<Snake>, &mut Findings) = advisor::review;
}
