//! A tape as the steps that the snake took, each with the key that chose it.

use super::food::is_food;
use super::judgement::Escape;
use super::{Judgement, dots};
use crate::console::{Direction, Finding, FindingKind, Marks, Replay};
use crate::games::snake::rules::{Cell, Sight, Snake, Turn};
use crate::games::snake::spots::spot;
use crate::text::Text;

/// When the choice of a step was made.
#[derive(Clone, Copy)]
pub struct Choice {
    /// The frame of the turn, or else of the step: the last on which another way could be chosen.
    pub frame: u32,
    /// The turn that was waiting in the queue then, if this was the second of a double turn.
    pub behind: Option<Direction>,
    /// That turn was given on the same frame, so the game cannot be stopped between the two.
    pub is_joined: bool,
}

#[derive(Clone)]
pub struct Taken {
    pub before: Snake,
    pub way: Direction,
    /// The frame of the step itself.
    pub frame: u32,
    pub choice: Choice,
}

/// Gives `keep` each step that `is_wanted` by its frame and the game before it.
pub fn each_step(
    replay: &Replay<Snake>,
    mut is_wanted: impl FnMut(u32, &Snake) -> bool,
    mut keep: impl FnMut(Taken),
) -> Snake {
    let mut queue: Vec<Choice> = Vec::new();
    replay.walk(|frame, game, turn| match turn {
        Some(&Turn(way)) if game.would_queue(way) => {
            let is_joined = queue.first().is_some_and(|first| first.frame == frame);
            queue.push(Choice { frame, behind: game.has_queued_turn().then(|| game.next_heading()), is_joined });
        }
        None if game.steps_on_next_tick() => {
            let choice =
                if queue.is_empty() { Choice { frame, behind: None, is_joined: false } } else { queue.remove(0) };
            if is_wanted(frame, game) {
                keep(Taken { before: game.clone(), way: game.next_heading(), frame, choice });
            }
        }
        _ => {}
    })
}

impl Taken {
    pub fn sight(&self) -> &Sight {
        self.before.sight()
    }

    pub fn is_turn(&self) -> bool {
        self.way != self.sight().heading
    }

    pub fn spots(&self, cells: &[Cell]) -> Vec<usize> {
        cells.iter().map(|&cell| spot(&self.sight().field, cell)).collect()
    }

    /// A finding with the way out that starts with `first`, as it has to be played from the frame of the choice.
    pub fn advising(&self, first: &[Direction], judgement: &Judgement, kind: FindingKind, mut text: Text) -> Finding {
        let Escape { steps, is_whole } = judgement.escape(&self.before, first);
        let Choice { frame, behind, is_joined } = self.choice;
        let mut route = self.sight().route(&steps);
        if !is_whole {
            text = Finding::extended(text, text!("snake-dots-not-whole"));
        }
        let is_explained = dots::explain(self.sight(), &mut route, &mut text);
        // A dot would hide the food.
        route.retain(|&cell| !is_food(self.sight().field.at(cell)));
        let mut lit = self.spots(&route);
        let mut answers: Vec<Direction> = judgement.answers().collect();
        // The line has a key for each step, and so one for the step of the turn that comes first.
        let lead_in = behind.map(|behind| if is_joined { behind } else { steps[0] });
        if let Some(behind) = behind.filter(|_| is_joined) {
            lit.splice(0..0, self.spots(&[self.sight().head()]));
            answers = vec![behind];
        }
        if is_whole && !is_explained && lit.len() > 1 {
            text = Finding::extended(text, text!("snake-dots"));
        }
        let line: Vec<String> = lead_in.iter().chain(&steps).map(Direction::to_string).collect();
        Finding {
            sure: is_whole,
            marks: Marks { lit, better: line.first().cloned(), ..Marks::default() },
            line,
            answers: answers.iter().map(Direction::to_string).collect(),
            ..Finding::new(frame, kind, text)
        }
    }

    /// Adds the step that was taken, and what it ran into.
    pub fn marking(&self, judgement: &Judgement, marks: Marks) -> Marks {
        let played = (!self.choice.is_joined).then(|| self.way.to_string());
        Marks { danger: self.spots(&judgement.pocket(self.way)), played, ..marks }
    }
}
