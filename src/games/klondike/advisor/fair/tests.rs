use super::super::Guide;
use super::super::coach::Assessment;
use super::*;
use crate::console::{Cancel, Footer, Rng};
use crate::games::klondike::rules::{Card, Deal, Play, Scoring, Table, Variant};
use crate::video::{Viewport, text_width};

const VARIANTS: [Variant; 4] = [
    Variant { draw: 3, scoring: Scoring::Standard },
    Variant { draw: 1, scoring: Scoring::Standard },
    Variant { draw: 3, scoring: Scoring::Vegas },
    Variant { draw: 1, scoring: Scoring::Vegas },
];

/// The plays of the fair advisor, up to `most` of them.
fn plays(deal: &Deal, variant: Variant, most: usize) -> (Vec<Play>, Table) {
    let (mut table, mut guide, mut plays) = (Table::new(deal, variant), Guide::default(), Vec::new());
    while let Some(play) = guide.fair_play(&Sight::of(&table), &Cancel::default()).filter(|_| plays.len() < most) {
        table.play(play).unwrap();
        plays.push(play);
    }
    (plays, table)
}

/// What has never been face up while `plays` were made. It is worked out by watching, without a [`Sight`].
fn never_shown(deal: &Deal, variant: Variant, plays: &[Play]) -> Vec<Card> {
    let (mut table, mut unseen) = (Table::new(deal, variant), Card::deck().to_vec());
    for play in [None].into_iter().chain(plays.iter().map(Some)) {
        play.into_iter().for_each(|&play| table.play(play).unwrap());
        let is_up = |card: &Card| table.columns.iter().any(|column| column.face_up().contains(card));
        unseen.retain(|card| !is_up(card) && !table.waste().contains(card));
    }
    unseen
}

#[test]
fn swapping_unseen_cards_never_changes_a_move() {
    let mut rng = Rng::new(1);
    for seed in 0..16 {
        let (deal, variant) = (Deal::from_seed(seed), VARIANTS[seed as usize % 4]);
        let (played, _) = plays(&deal, variant, 1 + rng.below(if seed < 8 { 10 } else { 50 }));
        let unseen = never_shown(&deal, variant, &played[..played.len() - 1]);
        let mut others = unseen.clone();
        rng.pick(&mut others, unseen.len());
        let swap = |card: Card| unseen.iter().position(|&hidden| hidden == card).map_or(card, |place| others[place]);
        let cards: Vec<Card> = deal.to_string().split(' ').map(|card| swap(card.parse().unwrap())).collect();
        let swapped = Deal::from_cards(&cards).unwrap();
        assert_ne!(swapped, deal);
        assert_eq!(plays(&swapped, variant, played.len()).0, played, "seed {seed}");
    }
}

#[test]
fn it_wins_far_more_than_a_casual_player_and_always_stops() {
    let games: Vec<_> = (0..24).map(|seed| plays(&Deal::from_seed(seed), VARIANTS[0], 1000)).collect();
    assert!(games.iter().all(|(plays, _)| plays.len() < 1000));
    assert!(games.iter().filter(|(_, table)| table.is_won()).count() >= 8);
}

#[test]
fn a_tip_fits_its_row_and_the_coach_accepts_it() {
    let cancel = Cancel::default();
    for (seed, variant) in (0..).zip(VARIANTS) {
        let (mut table, mut guide) = (Table::new(&Deal::from_seed(seed), variant), Guide::default());
        for _ in 0..60 {
            let sight = Sight::of(&table);
            let tip = guide.tip(&sight, &cancel).unwrap();
            let room = Footer::message_area(Viewport::DESK).width;
            assert!(tip.iter().all(|(_, words)| text_width(words) <= room), "{tip:?}");
            let Some(play) = guide.fair_play(&sight, &cancel) else { break };
            let moves: Vec<_> = tip.iter().map(|(marks, _)| marks.better.clone()).collect();
            let last = Some(play.to_string().to_lowercase());
            let is_obvious = play == Play::Draw || sight.is_news(play);
            assert!(moves == [last.clone()] || !is_obvious && moves == [None, None, last], "{tip:?}");
            assert!(Assessment::of(&sight, &cancel).unwrap().weigh(play, &cancel).unwrap().is_accepted());
            table.play(play).unwrap();
        }
    }
}

#[test]
fn a_cancelled_judgement_is_none() {
    let (sight, cancel) = (Sight::of(&Table::new(&Deal::from_seed(0), VARIANTS[0])), Cancel::default());
    cancel.cancel();
    assert!(judge(&sight, &cancel).is_err() && worth_after(&sight, &[Play::Draw], &cancel).is_err());
}
