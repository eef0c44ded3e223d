//! Holds Reversi's coach to its lines, losses, answers and reasons, with a plain solver of its own.

pub mod board;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use beepcade::internals::console::Rng;
use beepcade::internals::games::reversi::advisor::choose;
use board::{Board, CORNERS, Known, around, each, has, named, square_of};

use super::{Finding, review, seeds};

/// A fair player's game in which one move in eight is drawn by lot, and some of those are taken back.
/// Gives the tape of the part with so many empty squares, and for each frame of a move that stayed, the board before
/// it and its square.
fn planted_game(seed: u64, part: RangeInclusive<u32>) -> (String, BTreeMap<u32, (Board, usize)>) {
    let players = ["", "black 5\n", "white 5\n"][seed as usize % 3];
    let (mut tape, mut played) = (format!("beepcade 1\ngame reversi\n{players}"), BTreeMap::new());
    let (mut board, mut rng) = (Board::START, Rng::new(seed));
    for frame in (10..).step_by(10) {
        let moves: Vec<usize> = each(board.moves()).collect();
        let Some(&by_lot) = moves.get(rng.below(moves.len().max(1))) else { break };
        let [mine, theirs] = if board.is_blacks_turn { ['X', 'O'] } else { ['O', 'X'] };
        let letter = |square| {
            if has(board.mine, square) {
                mine
            } else if has(board.theirs, square) {
                theirs
            } else {
                '-'
            }
        };
        let letters = format!("{} {mine}", (0..64).map(letter).collect::<String>());
        let position = letters.parse().unwrap();
        let is_planted = rng.below(8) == 0;
        let square = if is_planted { by_lot } else { choose(&position, 6, seed, &Default::default()).unwrap().index() };
        if !part.contains(&board.empty().count_ones()) {
            board = board.after(square).settled();
            continue;
        } else if !tape.contains("position") {
            tape += &format!("position {letters}\n");
        }
        tape += &format!("{frame} place {}\n", named(square));
        if is_planted && rng.below(4) == 0 {
            tape += &format!("{} undo\n", frame + 5);
        } else {
            played.insert(frame, (board, square));
            board = board.after(square).settled();
        }
    }
    (tape, played)
}

/// The board before each move of the line, and after the last.
fn boards_along(start: Board, line: &[usize]) -> Vec<Board> {
    let mut boards = vec![start];
    line.iter().for_each(|&square| boards.push(boards[boards.len() - 1].after(square).settled()));
    boards
}

/// Confirms that the line is perfect play to the end, the loss, and the answers. Gives the lead that the line ends in.
fn check_exact(board: Board, played: usize, line: &[usize], finding: &Finding, known: &mut Known) -> i32 {
    let boards = boards_along(board, line);
    let end = boards[line.len()];
    assert_eq!(end.moves() | end.passed().moves(), 0, "the line stops short: {finding:?}");
    let lead_of = |side: Board| if side.is_blacks_turn == end.is_blacks_turn { end.lead() } else { -end.lead() };
    assert!(boards.iter().rev().all(|&on| on.is_worth(lead_of(on), known)), "not perfect play: {finding:?}");
    let best = lead_of(board);
    assert!(board.after(played).is_worth(finding.loss.unwrap_or(0) - best, known), "wrong loss: {finding:?}");
    let mut answers: Vec<usize> = finding.answers.iter().map(|answer| square_of(answer)).collect();
    answers.sort_unstable();
    let lossless = each(board.moves()).filter(|&square| !board.after(square).reaches(1 - best, known));
    assert_eq!(answers, lossless.collect::<Vec<_>>(), "{finding:?}");
    best
}

/// Whether the reason holds, with the squares and numbers that the text gives for it.
fn holds(reason: &str, board: Board, played: usize, line: &[usize], finding: &Finding) -> bool {
    let (better, says) = (line[0], |words: String| finding.text.contains(&words));
    let [worse, good] = [played, better].map(|square| board.after(square));
    let corners = |after: Board| each(after.moves()).filter(|square| CORNERS.contains(square));
    let compares = |left: usize, kept: usize, noun: &str| {
        says(format!(" {left} {noun}")) && says(if kept == 0 { " none".to_owned() } else { format!(" {kept}.") })
    };
    match reason {
        "gives-corner" => corners(good).count() == 0 && corners(worse).any(|at| says(format!("corner {}", named(at)))),
        "misses-corner" => CORNERS.contains(&better) && !CORNERS.contains(&played),
        "x-square" | "c-square" => {
            let [exposed, by_better] = [played, better].map(|square| board.corner_beside(square, reason == "x-square"));
            by_better.is_none() && exposed.is_some_and(|corner| says(format!("corner {}", named(corner))))
        }
        "wedge" => good.wedges().is_empty() && worse.wedges().iter().any(|&at| says(format!("at {}", named(at)))),
        "stable-discs" => {
            let (left, kept) = (worse.stable().len(), good.stable());
            let mover = |on: &Board| if on.is_blacks_turn == board.is_blacks_turn { on.mine } else { on.theirs };
            let stay = boards_along(board, line)[1..].iter().all(|on| kept.iter().all(|&disc| has(mover(on), disc)));
            kept.len() >= left + 3 && stay && compares(left, kept.len(), "stable")
        }
        "parity" => {
            let (even, odd) = (board.region(played), board.region(better));
            let last = line.iter().rposition(|square| odd.contains(square)).unwrap();
            (even.len() % 2, odd.len() % 2, finding.sure) == (0, 1, true)
                && odd.iter().all(|square| line.contains(square))
                && boards_along(board, line)[last].is_blacks_turn == board.is_blacks_turn
                && says(format!("of {} empty", even.len()))
        }
        "mobility" => {
            let [left, kept] = [worse, good].map(|after| after.moves().count_ones() as usize);
            left >= kept + 2 && compares(left, kept, "moves")
        }
        "frontier" => worse.frontier() >= good.frontier() + 3 && compares(worse.frontier(), good.frontier(), "discs"),
        "key-square" => has(worse.moves(), better) && says(format!("leaves {} to", named(better))),
        "safe-moves" => {
            let [left, kept] = [worse, good].map(|after| {
                let is_safe =
                    |&square: &usize| [true, false].iter().all(|&by| after.corner_beside(square, by).is_none());
                each(after.moves()).filter(is_safe).count()
            });
            left >= kept + 2 && compares(left, kept, "safe moves")
        }
        "loud-move" => {
            let [left, kept] = [worse, good].map(|after| {
                let is_outside = |&disc: &usize| around(disc).any(|near| has(after.empty(), near));
                each(after.theirs & board.theirs).filter(is_outside).count()
            });
            (left >= kept + 2 || left > 0 && kept == 0) && compares(left, kept, "outside")
        }
        "own-moves" => {
            let [left, kept] = [worse, good].map(|after| after.passed().moves().count_ones() as usize);
            kept >= left + 2 && compares(left, kept, "move")
        }
        // What holds by the table alone must have been named.
        "line" => {
            (corners(worse).count() == 0 || corners(good).count() > 0)
                && (!CORNERS.contains(&better) || CORNERS.contains(&played))
                && worse.moves().count_ones() < good.moves().count_ones() + 2
                && worse.frontier() < good.frontier() + 3
        }
        _ => false,
    }
}

#[test]
fn every_line_loss_and_reason_holds() {
    let (mut reasons, mut exact, mut all) = (BTreeMap::<String, usize>::new(), 0, 0);
    let (games, mut mistakes, mut with_reason) = (seeds(12), 0, 0);
    for seed in games.clone() {
        // Whole games take seconds each, so the usual run has short pieces.
        let part = match seed % 4 {
            _ if games.end > 12 => 0..=60,
            0 => 40..=41,
            _ => 0..=14,
        };
        let (tape, moves) = planted_game(seed, part);
        let (mut known, mut missed) = (Known::new(), Vec::new());
        for finding in review(&format!("reversi-{seed}"), &tape).findings.iter().rev() {
            let (board, played) = moves[&finding.frame];
            let line: Vec<usize> = finding.line.iter().map(|action| square_of(action)).collect();
            let is_mistake = ["decisive", "mistake"].contains(&&*finding.kind);
            assert!(!tape.contains(if board.is_blacks_turn { "black" } else { "white" }), "{seed}: {finding:?}");
            assert_eq!(finding.answers.contains(&format!("place {}", named(played))), finding.kind == "good");
            assert!(finding.answers.contains(&finding.line[0]) && boards_along(board, &line).len() > 1);
            if finding.kind != "good" {
                assert!(!finding.pages()[0].contains(&named(line[0])), "the answer is given away: {finding:?}");
                assert!(!missed.contains(&(board.is_blacks_turn, line[0])), "one move is told twice: {finding:?}");
                missed.push((board.is_blacks_turn, line[0]));
            }
            let is_countable = finding.sure && board.empty().count_ones() <= 8;
            assert!(finding.reason.as_deref() != Some("line") || is_countable || finding.kind == "decisive");
            all += 1;
            if finding.sure {
                let best = check_exact(board, played, &line, finding, &mut known);
                let left = best - finding.loss.unwrap_or(0);
                assert!(is_mistake || best.signum() == left.signum(), "{seed}: {finding:?}");
                assert!(finding.kind != "decisive" || best >= 0 && left < 0, "{seed}: {finding:?}");
                let worse = board.after(played);
                let replies = match finding.reason.as_deref() {
                    Some("wedge") => worse.wedges(),
                    Some("key-square") => vec![line[0]],
                    _ => Vec::new(),
                };
                let is_best = |&reply: &usize| worse.after(reply).is_worth(left, &mut known);
                assert!(replies.is_empty() || replies.iter().any(is_best), "{seed}: {finding:?}");
                exact += 1;
            }
            if let Some(reason) = &finding.reason {
                assert!(holds(reason, board, played, &line, finding), "{seed}: {finding:?}");
                *reasons.entry(reason.clone()).or_default() += usize::from(is_mistake);
            }
        }
        mistakes = reasons.values().sum();
        with_reason = mistakes - reasons.get("line").unwrap_or(&0);
        println!(
            "after game {seed}: {all} findings, {exact} exact; {with_reason} of {mistakes} mistakes named: {reasons:?}"
        );
    }
    assert!(exact > 0 && with_reason > 0);
    // A few games are too few for a share.
    assert!(mistakes < 200 || 3 * with_reason >= 2 * mistakes);
}
