use super::super::fair::{Chance, Sight};
use super::assessment::{Change, is_idle};
use super::reason::Reason;
use super::words::{self, spelled};
use super::*;
use crate::console::{Cancel, Finding, FindingKind, Findings, Options, Replay, Rules};
use crate::games::klondike::rules::{Card, Klondike, Move, Play, Target};

/// Sends home or builds whatever it can, in draw 3, with move `n` on frame `n`.
fn greedy_game(seed: u64) -> (Klondike, Vec<Move>) {
    let start = Klondike::new(&Options::of(&[("draw", "3")]), seed).unwrap();
    let (mut table, mut moves) = (start.table, Vec::new());
    for _ in 0..70 {
        let sight = Sight::of(&table);
        let is_keen = |&play: &Play| match play {
            Play::Move(card, _) => table.foundation_top(card.suit()) != Some(card) && !is_idle(&sight, play),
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
    for seed in 0..4 {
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

#[test]
fn the_longest_words_fit_the_panel() {
    let (queen, table): (Card, _) = ("QD".parse().unwrap(), greedy_game(0).0.table);
    let reasons =
        [Reason::WrongKing, Reason::WrongColumn, Reason::HomeTooEarly, Reason::StockOrder, Reason::MissedTurnUp];
    let plays = [Play::Draw, Play::Move(queen, Target::Foundation), Play::Move(queen, Target::Column(0))];
    for after in [Chance { share: 0.0, sure: true }, Chance { share: 0.5, sure: false }] {
        let change = Change { before: Chance { share: 1.0, sure: true }, after };
        for (played, other) in plays.into_iter().flat_map(|played| plays.map(|other| (played, other))) {
            let reasons = reasons.into_iter().map(|reason| reason(queen)).chain([Reason::Line(Some(queen))]);
            let texts = reasons.map(|reason| words::mistake(&table, played, &[other, plays[1]], reason, change));
            for text in texts.chain([words::praise(&table, played, other, change)]) {
                assert!(Finding::fits(&text), "{text}");
            }
        }
    }
}
