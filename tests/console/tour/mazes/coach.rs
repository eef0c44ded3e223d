//! The coach of a maze: what it says of each way to lose, and that its lines hold in every stage of the tour.

use std::path::Path;

use beepcade::internals::console::{Direction, FindingKind, Rng, Status};
use beepcade::internals::shell::Opening;
use beepcade::internals::tape::Drill;

use crate::checkers::{Finding, review, seeds};
use crate::drills::{answer, found, grade, moves_of, wait_for_drill};
use crate::support::rig::{Rig, game};
use crate::support::{parse, tapes_in, verified};

const ROOM: &str = "#########/#.......#/#.......#/#oo@....#/#.......#/#a......#/#########";
const PASSAGE: &str = "#########/#....####/#....####/#oo@....#/#....####/#a...####/#########";

/// It steps on frames 9, 19 and so on.
fn tape(layout: &str, keys: &str) -> String {
    format!(
        "beepcade 1\ngame snake\ndate 2020-01-01 10:00\nmode maze\nlayout {layout}\n{}\n900 end\n",
        keys.replace(", ", "\n")
    )
}

/// The line lives, and as a second try it is accepted.
fn check_line(tape: &str, finding: &Finding) {
    let drill = Drill::cut(&parse(tape), finding.frame);
    let mut recorder = drill.recorder();
    for key in &finding.line {
        let steps = recorder.game().outcome().steps;
        recorder.play(key);
        while recorder.game().outcome().steps == steps {
            recorder.tick();
        }
        assert_ne!(recorder.game().status(), Status::Lost, "{tape}{finding:?}");
    }
    let kind = |keys: &[String]| grade(&drill, None, keys).map(|grade| grade.kind);
    assert_eq!(kind(&finding.line), Some(FindingKind::Good), "{tape}{finding:?}");
    for key in finding.answers.chunks(1) {
        assert_eq!(kind(key), Some(FindingKind::Good), "{tape}{finding:?}");
    }
}

#[test]
fn each_way_to_lose_is_named_at_the_last_step_that_had_a_way_out() {
    let in_a_row = |row: &str| ROOM.replace("#oo@....#", row);
    let gap = "#########/#oo@....#/#%%%%.%%#/#a......#/#.......#/#########";
    let island = "#########/#...ww..#/#oo@bb..#/#...ww..#/#a..ww..#/#########";
    let cases = [
        (ROOM, "", 49, "no-turn", None, "runs into the wall"),
        (ROOM, "45 left", 49, "no-turn", None, "the key for backwards"),
        (ROOM, "52 ~late down", 49, "late-turn", Some(3), "but 3 frames (50 ms) too late"),
        (ROOM, "5 up, 25 right, 35 up", 35, "wrong-turn", None, "Turning anticlockwise runs into the wall"),
        (&gap.replace('%', "#"), "16 down", 16, "early-turn", Some(4), "but 4 frames (67 ms) too early"),
        (&gap.replace('%', "#"), "32 down", 29, "late-turn", Some(3), "too late"),
        (&gap.replace("#oo@....#", "#oo@..###"), "16 down", 29, "early-turn", Some(4), "that side was still shut"),
        (PASSAGE, "", 19, "boxed-in", None, "dead end"),
        (&in_a_row("#oo@.w..#"), "", 19, "no-turn", None, "the water"),
        (&in_a_row("#oo@.x..#"), "", 19, "no-turn", None, "raised spikes"),
        (&in_a_row("#oo@.===#"), "", 19, "no-turn", None, "over the ice"),
        (&in_a_row("#oo@.>>>#"), "", 19, "no-turn", None, "arrows"),
        (island, "", 9, "boxed-in", None, "no way back to the crossed apple"),
        (island, "", 9, "boxed-in", None, "You ran into the wall 4 steps later"),
    ];
    for (number, (layout, keys, frame, reason, loss, words)) in cases.into_iter().enumerate() {
        let tape = tape(layout, keys);
        let [finding] = &review(&format!("maze-case-{number}"), &tape).findings[..] else { panic!("{tape}") };
        assert_eq!(
            (finding.frame, finding.reason.as_deref(), finding.loss),
            (frame, Some(reason), loss),
            "{finding:?}"
        );
        assert!(finding.sure && finding.flaw.is_some() && finding.text.contains(words), "{finding:?}");
        check_line(&tape, finding);
    }
}

#[test]
fn a_win_hears_of_its_stars_and_bumps_and_a_better_win_scores_more() {
    let layout = "%%%%%%%/%oo@.*%/%.....%/%...a.%/%%%%%%%";
    let [starless, slow, best] = ["15 down", "90 down, 115 left", "25 down, 45 left"]
        .map(|keys| review(&format!("maze-won-{}", &keys[..2]), &tape(layout, keys)));
    assert!(starless.findings[0].text.contains("The framed star was left"), "{starless:?}");
    assert!(slow.findings[0].text.contains("cost 7 steps"), "{slow:?}");
    assert!(best.findings.len() == 1 && best.findings[0].kind == "good", "{best:?}");
    let lost = review("maze-lost", &tape(ROOM, ""));
    assert!(best.accuracy == Some(100) && slow.accuracy.max(starless.accuracy) < best.accuracy);
    assert!(lost.accuracy < slow.accuracy.min(starless.accuracy));
}

/// Each stage's proof is followed up to a key drawn by lot. That comes too late or too early, or goes astray.
#[test]
fn every_lost_stage_has_a_deciding_step_and_a_line_that_lives() {
    let (proofs, mut lost) = (tapes_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/tour/snake")), 0);
    for seed in seeds(24) {
        let (mut rng, proof) =
            (Rng::new(seed), std::fs::read_to_string(&proofs[seed as usize % proofs.len()]).unwrap());
        let header = proof.lines().take_while(|line| !line.starts_with(char::is_numeric));
        let mut keys: Vec<(u32, String)> = parse(&proof).moves().map(|(frame, key)| (frame, key.to_owned())).collect();
        let place = rng.below(keys.len());
        match rng.below(3) {
            0 => keys[place].1 = Direction::ALL[rng.below(4)].to_string(),
            _ => keys[place].0 = (keys[place].0 + [0, 24][rng.below(2)]).saturating_sub(12),
        }
        keys.sort_by_key(|&(frame, _)| frame);
        let keys = keys.iter().map(|(frame, key)| format!("{frame} {key}"));
        let tape = header.map(str::to_owned).chain(keys).collect::<Vec<_>>().join("\n") + "\n6000 end\n";
        let findings = review(&format!("maze-{seed}"), &tape).findings;
        let decisive = findings.iter().find(|finding| finding.kind == "decisive");
        assert!(decisive.is_some() || verified(&parse(&tape)).status() != Status::Lost, "{tape}{findings:?}");
        if let Some(finding) = decisive {
            check_line(&tape, finding);
            lost += 1;
        }
    }
    println!("{lost} lost");
    assert!(lost >= 8);
}

#[test]
fn a_lost_maze_is_reviewed_tried_again_and_drilled() {
    let mut rig = Rig::new(game("snake", &[("mode", "maze"), ("layout", PASSAGE)], 0));
    rig.keys("Right");
    rig.wait_until("the crash", |rig| rig.offers("yes"));
    rig.keys("Down");
    rig.wait(200);
    assert!(rig.tape().to_string().contains("~late down"));

    let rig = Rig::new(Opening::Shelf);
    rig.put("tapes/lost.tape", &tape(PASSAGE, "1 up, 15 right, 25 down, 35 right"));
    let mut rig = rig.days_later(0);
    rig.keys("Down Right Enter Enter");
    let drill = wait_for_drill(&mut rig);
    assert!(!answer(&mut rig, &["right".to_owned()]) && rig.shows("dead end"));
    rig.keys("u");
    assert!(answer(&mut rig, &moves_of(&found(drill.solving("")).unwrap())));
}
