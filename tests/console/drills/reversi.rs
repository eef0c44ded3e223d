//! Reversi's drills, held to the checker's own rules.

use beepcade::internals::console::FindingKind;
use beepcade::internals::video::{Canvas, Colour, Point};

use super::{at_question, each_drill, found, grade, tip, wait_for_drill};
use crate::checkers::reversi::board::{Board, CORNERS, Known, around, each, has, named, square_of};
use crate::support::cartridge;

/// By a pixel of each square that a disc covers, and no dot, ring or arrow does.
fn board_in(screen: &Canvas) -> String {
    let letter = |place: i32| match screen
        .colour_at(Point::new(30 + 41 * (place % 8) + 21, 36 + 41 * (place / 8) + 35))
        .unwrap()
    {
        Colour::Green | Colour::Moss | Colour::Pine | Colour::Forest => '-',
        Colour::Black | Colour::Night | Colour::Navy => 'X',
        _ => 'O',
    };
    (0..64).map(letter).collect()
}

/// Less is better. `None` for the ideas that take a search.
fn demerit(reason: &str, board: Board, square: usize) -> Option<i32> {
    let after = board.after(square);
    let is_safe = |&reply: &usize| [true, false].iter().all(|&by| after.corner_beside(reply, by).is_none());
    let turned = after.theirs & board.theirs;
    Some(match reason {
        "rules" => -(turned.count_ones() as i32),
        "misses-corner" => (!CORNERS.contains(&square)).into(),
        "gives-corner" => each(after.moves()).any(|reply| CORNERS.contains(&reply)).into(),
        "x-square" | "c-square" => board.corner_beside(square, reason == "x-square").is_some().into(),
        "mobility" => after.moves().count_ones() as i32,
        "frontier" => after.frontier() as i32,
        "loud-move" => each(turned).filter(|&disc| around(disc).any(|near| has(after.empty(), near))).count() as i32,
        "safe-moves" => each(after.moves()).filter(is_safe).count() as i32,
        "own-moves" => -(after.passed().moves().count_ones() as i32),
        "wedge" => (!after.wedges().is_empty()).into(),
        "stable-discs" => -(after.stable().len() as i32),
        "parity" => board.region(square).len().is_multiple_of(2).into(),
        _ => return None,
    })
}

/// A word that the lesson's tip and its verdicts all have.
fn catchword(reason: &str) -> &str {
    match reason {
        "rules" | "loud-move" => "turn",
        "misses-corner" | "gives-corner" => "corner",
        "x-square" => "X-square",
        "c-square" => "C-square",
        "mobility" | "safe-moves" => "move",
        "frontier" => "beside empty squares",
        "own-moves" => "next",
        "key-square" => "want",
        "stable-discs" => "disc",
        "parity" => "region",
        "line" => "answer",
        other => other,
    }
}

#[test]
fn each_drill_shows_its_position_and_is_decided_by_its_lesson() {
    each_drill("reversi", "", 1, |lesson, drill, rig| {
        let (state, reason) = (drill.recorder().game().state(), lesson.reason);
        let letters = state["board"].as_str().unwrap();
        assert_eq!(board_in(&rig.screen()), letters);
        let is_blacks_turn = state["turn"] == "black";
        let discs = |letter| letters.match_indices(letter).map(|(square, _)| 1 << square).sum::<u64>();
        let [mine, theirs] = if is_blacks_turn { ['X', 'O'] } else { ['O', 'X'] }.map(discs);
        let board = Board { mine, theirs, is_blacks_turn };

        let solution = found(drill.solving(reason)).unwrap();
        let right: Vec<usize> = solution.answers.iter().map(|answer| square_of(answer)).collect();
        let wrong: Vec<usize> = each(board.moves()).filter(|square| !right.contains(square)).collect();
        assert!(wrong.len() > right.len(), "{letters}");
        for (&right, &wrong) in right.iter().flat_map(|right| wrong.iter().map(move |wrong| (right, wrong))) {
            match [right, wrong].map(|square| demerit(reason, board, square)) {
                [Some(kept), Some(left)] => assert!(kept < left, "{letters}"),
                _ => assert!(reason == "line" || has(board.after(wrong).moves(), right), "{letters}"),
            }
        }
        if solution.sure {
            let mut known = Known::new();
            let best = (-64..=64).rev().find(|&lead| board.reaches(lead, &mut known)).unwrap();
            assert!(
                each(board.moves())
                    .all(|square| board.after(square).reaches(1 - best, &mut known) != right.contains(&square))
            );
        }

        let refusal = grade(drill, Some(reason), &[format!("place {}", named(wrong[0]))]).unwrap();
        assert_eq!((solution.kind, refusal.kind), (FindingKind::Good, FindingKind::Mistake));
        assert_eq!([solution.reason.as_deref(), refusal.reason.as_deref()], [Some(reason); 2]);
        rig.keys("Enter");
        assert!(
            rig.shell
                .showing()
                .unwrap()
                .0
                .moves()
                .all(|(_, played)| !solution.answers.iter().any(|answer| answer == played))
        );
        let steps = tip(rig);
        assert!(
            steps.iter().all(|step| step.len() <= 69) && steps[steps.len() - 1].contains(&named(right[0])),
            "{steps:?}"
        );
        for words in [&steps.join(" "), &*solution.text, &*refusal.text] {
            assert!(words.contains(catchword(reason)), "{words}");
        }
    });
}

#[test]
fn a_drill_shows_its_position_on_a_board_that_is_turned_round() {
    let mut rig =
        at_question("reversi", "[preferences.reversi]\nturned = true\n", &cartridge("reversi").lessons()[0], 0);
    let state = wait_for_drill(&mut rig).recorder().game().state();
    rig.wait(1);
    assert_eq!(board_in(&rig.screen()).chars().rev().collect::<String>(), state["board"]);
}
