//! The coach's screen: its line, its graph, and trying again.

use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::shell::Opening;
use beepcade::internals::video::Point;

use crate::support::hands::make_move;
use crate::support::rig::{Rig, game};
use crate::support::{data, parse};

/// The cell 2 5 is certainly a mine.
const SLIP: &str =
    "beepcade 1\ngame mines\nseed 1\nwidth 9\nheight 9\nmines 10\n10 open 4 4\n20 open 0 8\n30 open 2 5\n";

fn coached(tape: &str) -> Rig {
    let mut rig = Rig::new(Opening::Tape(parse(tape)));
    rig.keys("r");
    rig.wait(4);
    rig
}

fn frame(rig: &Rig) -> u32 {
    rig.shell.showing().unwrap().1.clock().now
}

#[test]
fn another_try_is_graded_at_once_and_kept_as_a_branch_that_never_counts() {
    let mut rig = coached(SLIP);
    assert_eq!(frame(&rig), 30);
    for (played, is_right) in [("open 2 5", false), ("open 2 6", true), ("open 8 7", true)] {
        rig.keys("Enter");
        assert_eq!(rig.message(), "Find a better move.");
        make_move(&mut rig, played);
        rig.wait(2);
        let first = rig.bottom_row().footer.prompts[0].meaning.as_str();
        assert_eq!(first, if is_right { "next moment" } else { "try again" }, "{played}");
    }
    rig.keys("w");
    assert_eq!((rig.shows("The whole game"), rig.verify_library()), (true, 3));
    let branch = rig.load(&rig.stored()[0]);
    assert!(branch.header.parent().is_some_and(|(_, fork)| fork == 30) && branch.assist().is_some());
    assert!(!rig.beside().offers("continue"));
}

#[test]
fn a_click_on_the_graph_goes_to_the_finding_there() {
    let mut rig = coached(SLIP);
    let mut frames: Vec<u32> = (448..626).step_by(4).map(|x| (rig.click(Point::new(x, 330)), frame(&rig)).1).collect();
    frames.dedup();
    assert!(frames.is_sorted() && frames.contains(&20) && frames.contains(&30), "{frames:?}");
}

#[test]
fn a_line_is_played_and_taken_back_step_by_step() {
    let mut rig = coached("beepcade 1\ngame snake\nmode simple\n200 end\n");
    let board = |rig: &Rig| rig.screen().rows().take(288).flatten().copied().collect::<Vec<u8>>();
    rig.keys("Down");
    let start = board(&rig);
    rig.keys("Down");
    let second = board(&rig);
    rig.keys("Down");
    assert!(start != second && second != board(&rig));
    rig.keys("Up Up");
    assert!(start == board(&rig));
}

#[test]
fn a_tip_comes_in_steps_unless_it_is_obvious() {
    for (name, first, is_obvious) in
        [("snake", "Left", true), ("mines", "Space", true), ("reversi", "f 5", false), ("klondike", "q", true)]
    {
        let mut rig = Rig::new(game(name, &[], 5));
        rig.keys(first);
        rig.wait(90);
        let mut said = crate::drills::tip(&mut rig);
        said.dedup();
        assert!((said.len() == 1) == is_obvious && said.iter().all(|words| !words.is_empty()), "{name}: {said:?}");
    }
}

#[test]
fn the_answer_is_held_back_until_it_is_asked_for() {
    let mut rig = coached(SLIP);
    let (words, picture) = (rig.words(), rig.screen());
    assert!(rig.offers("try again") && rig.offers("the answer"));
    rig.keys("Down");
    assert!(
        !rig.offers("the answer")
            && rig.words() != words
            && !rig.screen().rows().take(288).eq(picture.rows().take(288))
    );
    rig.keys("Up");
    assert_eq!(rig.words(), words);
}

#[test]
fn a_review_says_while_it_is_thinking_and_is_kept_for_the_next_console() {
    let opened = |store| {
        let mut rig = Rig::at(store, Opening::Tape(parse(SLIP)));
        rig.wait(4);
        rig.keys("r");
        rig.wait(1);
        rig
    };
    let mut first = opened(Default::default());
    assert!(first.shows("still thinking") && !first.shows("accuracy"));
    first.wait(3);
    assert!(!first.shows("still thinking") && first.shows("accuracy"));
    assert_eq!(opened(first.store()).words(), first.words());
}

fn reviewed(name: &str) -> crate::checkers::Review {
    let tape = beepcade::internals::tape::open(&std::fs::read(data(name)).unwrap(), CARTRIDGES).unwrap().tape;
    crate::checkers::review(name, &tape.to_string())
}

#[test]
fn the_moves_that_xot_deals_are_not_judged_and_a_resigned_game_is_over() {
    assert!(reviewed("faults/xot.pgn").findings.is_empty());
    assert!(reviewed("faults/resigned.pgn").summary.unwrap().contains("white won by resignation"));
}

#[test]
fn a_blind_loss_at_reversi_has_a_deciding_moment_and_a_low_accuracy() {
    let review = reviewed("faults/reversi-lost-to-level-2.tape");
    assert!(review.accuracy < Some(30), "{:?}", review.accuracy);
    assert!(review.findings.iter().any(|finding| finding.kind == "decisive"));
    assert!(review.findings.iter().any(|finding| finding.repeats > 0));
}

#[test]
fn reversis_board_turns_round_in_play_and_in_the_viewer() {
    let mut rig = Rig::new(game("reversi", &[], 1));
    rig.keys("q");
    rig.wait(2);
    // The square that is d3 on a board that is not turned.
    rig.click(Point::new(174, 138));
    rig.keys("Right Enter");
    assert_eq!(rig.moves(), ["place e6", "place d6"]);

    let mut rig = coached("beepcade 1\ngame reversi\n1 place f5\n60 end\n");
    let board = |rig: &Rig| rig.screen().rows().take(288).flatten().copied().collect::<Vec<u8>>();
    let upright = board(&rig);
    rig.keys("q Left Right");
    assert!(board(&rig) != upright);
    rig.keys("q");
    assert!(board(&rig) == upright);
}

#[test]
fn a_line_by_the_hidden_cards_is_no_moment_and_is_offered_by_the_summary() {
    let mut rig = Rig::new(Opening::Tape(parse("beepcade 1\ngame klondike\nseed 1\n10 draw\n20 end\n")));
    rig.keys("r");
    rig.wait(5);
    while !rig.shows("The whole game") {
        assert!(!rig.shows("Hindsight"), "{:?}", rig.words());
        rig.keys("w");
    }
    assert!(rig.has_prompt("hindsight"));
    rig.keys("Down");
    assert!(rig.shows("Hindsight") && rig.shows("can still be won"), "{:?}", rig.words());
}
