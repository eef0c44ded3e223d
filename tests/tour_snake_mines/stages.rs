//! What holds for the stages of both games.

use beepcade::internals::console::{Goal, Options};
use beepcade::internals::tape::{Medal, verify};
use beepcade::internals::video::{GLYPH_WIDTH, wrap};

use crate::{cartridge, tour};

#[test]
fn each_proof_wins_its_stages_gold_at_a_persons_pace() {
    for (game, least, mean) in [("snake", 8, 8), ("mines", 15, 28)] {
        let stages = tour(game);
        assert!((20..=24).contains(&stages.len()));
        for (id, stage, proof) in stages {
            let played = verify(&proof, proof.last_frame(), |_, refusal| panic!("{id}: {refusal}"));
            assert_eq!((played.failed, proof.assist()), (None, None), "{id}");
            assert_eq!(stage.challenge.medal(&proof.end().outcome()), Some(Medal::Gold), "{id}");
            assert!(proof.header.start().options() == stage.invitation.header.start().options(), "{id}");
            assert_eq!(played.game.outcome().board, stage.invitation.end().outcome().board, "{id}");

            let frames: Vec<u32> = proof.moves().map(|(frame, _)| frame).filter(|&frame| frame > 0).collect();
            let gaps: Vec<u32> = frames.windows(2).map(|pair| pair[1] - pair[0]).collect();
            assert!(gaps.iter().all(|&gap| gap >= least), "{id}: {gaps:?}");
            assert!(gaps.iter().sum::<u32>() >= mean * gaps.len() as u32, "{id}: {gaps:?}");
        }
    }
}

#[test]
fn each_lesson_stands_once_on_the_path_and_none_before_the_first_stage() {
    for game in ["snake", "mines"] {
        let stages = tour(game);
        assert!(stages[0].1.lessons.is_empty());
        let mut met: Vec<_> =
            stages.iter().flat_map(|(_, stage, _)| &stage.lessons).map(|lesson| lesson.reason).collect();
        let mut all: Vec<_> = cartridge(game).lessons().iter().map(|lesson| lesson.reason).collect();
        met.sort_unstable();
        all.sort_unstable();
        assert_eq!(met, all);
    }
}

#[test]
fn the_words_of_stages_and_daily_goals_fit_their_places() {
    let fits = |words: &str, letters: usize| assert!(words.chars().count() <= letters, "{words}");
    for game in ["snake", "mines"] {
        for (id, stage, _) in tour(game) {
            fits(&stage.title, 17);
            fits(&stage.goal, 30);
            assert!(wrap(&stage.idea, 35 * GLYPH_WIDTH).len() <= 6, "{id}");
            for (_, goal) in stage.challenge.medals() {
                fits(&goal.words(&stage.invitation.header.ruleset().contest), 32);
            }
        }
        let starts = &cartridge(game).manifest.starts;
        let contest = &cartridge(game).ruleset(&Options::of(starts.daily)).contest;
        for spelling in starts.daily_goals {
            fits(&Goal::read(spelling, contest).map_err(String::from).unwrap().words(contest), 30);
        }
    }
}
