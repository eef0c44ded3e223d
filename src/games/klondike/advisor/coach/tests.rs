use super::super::fair::Sight;
use super::words::spelled;
use super::*;
use crate::console::{Cancel, Finding, FindingKind, Findings, Options, Replay, Rules};
use crate::games::klondike::rules::{Klondike, Move, Play};

/// Sends home or builds whatever it can, in draw 3, with move `n` on frame `n`.
fn greedy_game(seed: u64) -> (Klondike, Vec<Move>) {
    let start = Klondike::new(&Options::of(&[("draw", "3")]), seed).unwrap();
    let (mut table, mut moves) = (start.table, Vec::new());
    for _ in 0..70 {
        let sight = Sight::of(&table);
        let is_keen = |&play: &Play| match play {
            Play::Move(card, _) => table.foundation_top(card.suit()) != Some(card) && !sight.is_idle(play),
            Play::Draw => true,
        };
        let Some(play) = sight.plays().into_iter().find(is_keen) else { break };
        table.play(play).unwrap();
        moves.push(Move::Play(play));
    }
    (start, moves)
}

fn replay(start: &Klondike, moves: &[Move]) -> Replay<Klondike> {
    Replay::new(start.clone(), (0..).zip(moves.iter().copied()), moves.len() as u32)
}

#[test]
fn a_grade_accepts_just_the_answers_and_gives_none_away() {
    let mut rejected = 0;
    for seed in 0..8 {
        let (start, moves) = greedy_game(seed);
        let findings = Findings::collect(|findings| review(&replay(&start, &moves), findings));
        for finding in findings.iter().filter(|finding| finding.can_be_tried_again()) {
            let before = &moves[..finding.frame as usize];
            let try_out =
                |played| grade(&replay(&start, &[before, &[played]].concat()), finding.frame, None, &Cancel::default());
            for play in Sight::of(&replay(&start, before).end().table).plays() {
                let grade = try_out(Move::Play(play));
                let is_right = grade.as_ref().is_some_and(|grade| grade.kind == FindingKind::Good);
                assert_eq!(is_right, finding.answers.contains(&spelled(&play)), "{play} in {finding:?}");
                if let Some(Finding { marks, line, answers, reason, .. }) = grade.filter(|_| !is_right) {
                    assert!(marks.better.or(reason).is_none() && marks.lit.len() + line.len() + answers.len() == 0);
                    rejected += 1;
                }
            }
            assert!(before.is_empty() || try_out(Move::Undo).is_some_and(|grade| grade.kind != FindingKind::Good));
        }
    }
    assert!(rejected > 0);
}

fn reviewed(options: &[(&str, &str)], table: &str, moves: &str) -> Vec<Finding> {
    let start = Klondike::new(&Options::of(options).with("table", table), 0).unwrap();
    let moves: Vec<Move> = moves.split_terminator(", ").map(|played| played.parse().unwrap()).collect();
    let replay = replay(&start, &moves);
    assert_eq!(replay.moves.iter().count(), moves.len());
    Findings::collect(|findings| review(&replay, findings))
}

/// The jack of spades can move to the queen of hearts, which turns up a card.
const OPEN_WAY: &str = "QH / QS | JS / JD JH | KC / KD / KH / KS / - / QC QD JC";

#[test]
fn a_game_that_only_stops_is_no_mistake_but_circling_past_a_way_on_is() {
    let ending = |moves: &str| {
        let findings = reviewed(&[], OPEN_WAY, moves);
        findings.into_iter().find(|finding| finding.reason.as_deref() == Some("gave-up")).unwrap()
    };
    for moves in ["", "draw, draw, draw", "draw, draw, draw, draw, draw"] {
        let note = ending(moves);
        assert!(note.kind == FindingKind::Note && note.text.starts_with("The game can go on"), "{note:?}");
    }
    let mistake = ending(&["draw"; 8].join(", "));
    assert!(mistake.kind == FindingKind::Mistake && mistake.whole_text().contains("right through the stock"));
}

#[test]
fn mistakes_have_short_lines_and_two_pages_and_make_different_drills() {
    let mut mistakes = 0;
    for seed in 8..20 {
        let (start, moves) = greedy_game(seed);
        let mut wanted = Vec::new();
        let findings = Findings::collect(|findings| review(&replay(&start, &moves), findings));
        for finding in findings.iter().filter(|finding| finding.is_mistake()) {
            let moved: Vec<&String> = finding.line.iter().filter(|step| *step != "draw").collect();
            let flaw = finding.flaw.as_ref().unwrap();
            // The answer to a needless card may be just to draw.
            let fewest = usize::from(finding.reason.as_deref() != Some("needless-card"));
            assert!((fewest..=3).contains(&moved.len()), "{finding:?}");
            assert!(Finding::fits(&finding.text) && Finding::fits(&flaw.text), "{finding:?}");
            assert!(flaw.marks.better.is_none() && flaw.marks.lit.is_empty());
            if finding.is_clear {
                assert!(!wanted.contains(&moved.last().copied()), "{findings:?}");
                wanted.push(moved.last().copied());
            }
            mistakes += 1;
        }
    }
    assert!(mistakes >= 5);
}
