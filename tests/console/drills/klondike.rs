//! Klondike's lessons, for a player of each draw.

mod position;
mod reader;

use beepcade::internals::console::{FindingKind, Lesson};
use beepcade::internals::tape::Drill;
use position::{Card, Move, Position};
use reader::Reader;

use super::{each_drill, found, grade, moves_of, tip};
use crate::support::rig::Rig;

/// Whether the lesson's idea decides a position, in which just the `right` first moves are not turned down.
fn decides(reason: &str, position: &Position, right: &[Move], draw: usize) -> bool {
    let moves = position.moves();
    let just =
        |is_right: &dyn Fn(Move) -> bool| right.iter().copied().eq(moves.iter().copied().filter(|&it| is_right(it)));
    let (first, on_waste) = (right[0], position.waste.last().copied());
    let from_waste = || moves.iter().copied().filter(|it| it.card() == on_waste);
    let turns_up = |played| position.uncovers(played) > 0;
    let is_rival = |other: &Move| {
        let (one, two) = (first.card().unwrap(), other.card().unwrap());
        matches!(other, Move::To(..)) && one != two && one.0 == two.0 && (one.0 == 13 || one.is_red() == two.is_red())
    };
    // After the other move, a card that the right one frees can no longer be freed.
    let spoils = |other: Move| position.frees(first, 2).iter().any(|card| !position.frees(other, 3).contains(card));
    let is_shortest = || {
        let more = (1..=2).find(|&more| moves.iter().any(|&it| !position.frees(it, more).is_empty()));
        !moves.iter().any(|&it| turns_up(it))
            && more.is_some_and(|more| just(&|it| !position.frees(it, more).is_empty()))
    };
    let helps = |card: Card| {
        let mut drawn = position.clone();
        let mut all = [&position.waste[..], &position.stock].concat();
        all.truncate(all.iter().position(|&it| it == card).unwrap() + 1);
        drawn.waste = all;
        drawn.places(card).into_iter().any(|it| !drawn.frees(it, 2).is_empty())
    };
    match reason {
        "rules" => just(&turns_up),
        "missed-turn-up" => just(&turns_up) && from_waste().any(spoils),
        "wrong-column" => {
            let is_shallower = |twin: Move| (1..position.uncovers(first)).contains(&position.uncovers(twin));
            just(&|it| it.card() == first.card() && turns_up(it))
                && moves.iter().copied().filter(is_rival).any(is_shallower)
        }
        "wrong-king" => {
            right.iter().all(|it| it.card() == first.card() && it.card().unwrap().0 == 13)
                && moves.iter().copied().filter(is_rival).any(spoils)
        }
        "home-too-early" => {
            let Move::To(_, column) = first else { return false };
            position.top(column).map(Move::Home).is_some_and(|home| moves.contains(&home) && spoils(home))
        }
        "stock-order" => {
            let skips = |taken: Move, card: &Card| !position.after(taken).comes_up(draw).contains(card);
            let is_lost = |card: Card| Some(card) != on_waste && from_waste().any(|taken| skips(taken, &card));
            right.contains(&Move::Draw) && position.comes_up(draw).into_iter().any(|card| is_lost(card) && helps(card))
        }
        "needless-card" => {
            right.contains(&Move::Draw)
                && from_waste().any(|it| matches!(it, Move::To(..)) && !right.contains(&it))
                && position.comes_up(draw).into_iter().any(|card| Some(card) != on_waste && helps(card))
        }
        "wasted-pass" => right.iter().all(|&it| it.card() == on_waste && !position.frees(it, 2).is_empty()),
        "gave-up" => is_shortest() && position.comes_up(draw).into_iter().all(|card| position.places(card).is_empty()),
        "line" => is_shortest(),
        _ => false,
    }
}

/// What the tip says, a right answer's verdict, and a wrong one's: one of the words that `|` parts.
fn words(reason: &str) -> [&'static str; 3] {
    match reason {
        "rules" => ["turns up a card", "turns up a card", "turns up no card"],
        "missed-turn-up" => ["a card to turn up", "turns up a card", "turns up a card"],
        "wrong-column" => ["twin", "covers only", "twin"],
        "wrong-king" => ["Which king", "the king of", "the king that frees more"],
        "home-too-early" => ["goes home", "must stay down|while another needs it", "could go home"],
        "stock-order" => ["of the stock", "raw to the", "stock's order"],
        "needless-card" => ["need not help", "turns up a card", "play no other"],
        "wasted-pass" => ["A draw buries", "before a draw", "card of the waste"],
        "gave-up" => ["split a column", "turns up a card", "splitting a column"],
        _ => ["Work backwards", "turns up a card", "work backwards"],
    }
}

fn check(lesson: &Lesson, drill: &Drill, rig: &mut Rig, reader: &Reader, usual_draw: usize) {
    let (reason, recorder) = (lesson.reason, drill.recorder());
    let (game, draw) = (recorder.game(), if reason == "stock-order" { 3 } else { usual_draw });
    assert_eq!(game.options().get("draw"), Some(&*draw.to_string()));
    assert_eq!(game.options().get("scoring") == Some("vegas"), reason == "wasted-pass");
    assert!(
        !rig.top_row().contains("easy")
            || game.outcome().moves <= if ["gave-up", "needless-card"].contains(&reason) { 60 } else { 25 }
    );

    let (position, raised) = reader.read(&rig.screen());
    assert_eq!(position, Position::of(&game.state(), game.outcome().passes > 1));
    if reason == "stock-order" {
        assert_eq!(raised, position.comes_up(draw));
    }

    let says = |text: &str, words: &str| assert!(words.split('|').any(|word| text.contains(word)), "{words}: {text}");
    let [in_tip, when_right, when_wrong] = words(reason);
    let may_draw = game.snapshot().play("draw", &mut None).is_ok();
    let (mut right, mut wrong) = (Vec::new(), 0);
    for played in position.moves().into_iter().chain(may_draw.then_some(Move::Draw)) {
        match grade(drill, Some(reason), &[played.spelled()]).filter(|verdict| verdict.kind != FindingKind::Good) {
            Some(verdict) => {
                says(&verdict.text, when_wrong);
                wrong += 1;
            }
            None => right.push(played),
        }
    }
    assert!(wrong > right.len() && decides(reason, &position, &right, draw), "{right:?} in {position:?}");

    let solution = moves_of(&found(drill.solving(reason)).unwrap());
    let verdict = grade(drill, Some(reason), &solution).unwrap();
    assert_eq!(verdict.kind, FindingKind::Good, "{solution:?} in {position:?}");
    says(&verdict.text, when_right);
    let tip = tip(rig);
    says(&tip[0], in_tip);
    assert_eq!(tip.len() == 1, reason == "rules");
    let is_told = |played: &Move| {
        let order = &tip[tip.len() - 1];
        played
            .card()
            .map_or(order.starts_with("Draw") || order.starts_with("Turn"), |card| order.contains(&card.name()))
    };
    assert!(right.iter().any(is_told), "{tip:?}");
}

fn check_each_drill(draw: usize) {
    let (reader, settings) = (Reader::new(), format!("[games.klondike]\ndraw = {draw}\n"));
    each_drill("klondike", &settings, 3, |lesson, drill, rig| check(lesson, drill, rig, &reader, draw));
}

#[test]
fn every_drill_in_draw_1_shows_its_position_and_is_decided_by_its_lesson() {
    check_each_drill(1);
}

#[test]
fn every_drill_in_draw_3_shows_its_position_and_is_decided_by_its_lesson() {
    check_each_drill(3);
}
