//! What Snake asks of its autopilot, which is shown the screen alone.

use super::SnakeView;
use super::advisor::{self, Judgement, Pilot};
use super::rules::{Snake, Turn};
use crate::console::{
    Advisor, Answer, Cancel, Drills, Due, Findings, Grade, Intent, Occasion, Packet, Question, Replay, Scene,
};

impl Advisor<SnakeView> for Pilot {
    fn due(_: &SnakeView, Scene { game, .. }: Scene<SnakeView>, occasion: Occasion) -> Option<Due> {
        (occasion == Occasion::Turn { autopilot: true } && !game.has_queued_turn()).then(|| Due {
            pause: 0,
            deadline: Some(game.frames_to_step() - 1),
            intent: Intent::ask(Question::Move, phrase!("snake-steering")),
        })
    }

    fn answer(&mut self, game: &Snake, question: Question, cancel: &Cancel) -> Answer {
        let sight = game.sight();
        match question {
            Question::Hint { lesson, .. } => {
                let steps = advisor::tip(game, lesson.as_deref(), cancel).unwrap_or_default();
                Answer::Tip(steps.iter().map(|(marks, words)| Intent::tip(marks, words)).collect())
            }
            Question::Analysis => {
                Judgement::of(sight, cancel).map_or(Answer::NOTHING, |found| Answer::Analysis(Packet::new(found.ways)))
            }
            _ => {
                let way = if game.has_queued_turn() { game.next_heading() } else { self.steer(sight) };
                (way != sight.heading).then(|| Intent::play(Turn(way))).into_iter().collect()
            }
        }
    }

    const REVIEW: fn(&Replay<Snake>, &mut Findings) = advisor::review;
    const GRADE: Grade<Snake> = advisor::grade;
    const DRILLS: Drills<Snake> = advisor::DRILLS;
}
