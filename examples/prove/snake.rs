//! Plays a maze by the planner, with few turns, and presses each key halfway between two steps.

use beepcade::internals::console::{Budget, Cancel};
use beepcade::internals::games::snake::maze::planner::{Wish, plan};
use beepcade::internals::games::snake::rules::maze::Maze;
use beepcade::internals::tape::Recorder;
use beepcade::internals::tour::Stage;

fn maze(recorder: &Recorder) -> Result<Maze, String> {
    recorder.game().position().open().ok_or_else(|| "only a maze can be proved".into())
}

pub fn play(stage: &Stage, recorder: &mut Recorder) -> Result<(), String> {
    let limit = |name: &str| {
        let limits = stage.challenge.medals().flat_map(|(_, goal)| goal.limits);
        limits.filter(|limit| limit.criterion.name == name).last().map(|limit| limit.value.cast_unsigned())
    };
    let wish = Wish {
        stars: limit("stars").unwrap_or(0),
        turn_cost: if limit("turns").is_some() { 40 } else { 9 },
        may_bump: limit("bumps") != Some(0),
        breadth: 1200,
    };
    let (world, cancel) = (maze(recorder)?.world, Cancel::default());
    for turn in plan(&world, wish, &mut Budget::new(u64::MAX, &cancel)).ok_or("no way was found")? {
        let frames = maze(recorder)?.frames_to_step();
        for frame in 0..frames {
            if let Some(way) = turn.filter(|_| frame == frames / 2) {
                recorder.play(&way.to_string());
            }
            recorder.tick();
        }
    }
    Ok(())
}
