//! The solver, and each of its pruning rules, against a plain exhaustive search through the game's own rules.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::cards::Cards;
use super::relaxed::Relaxed;
use super::spell::spell;
use super::state::Step;
use super::*;
use crate::console::{Finding, FindingKind, Findings, Options, Replay, Rng, Rules};
use crate::games::klondike::rules::{COLUMNS, Card, Deal, Klondike, Move, Scoring, Suit, Target, Variant};

const VARIANTS: [Variant; 4] = [
    Variant { draw: 1, scoring: Scoring::None },
    Variant { draw: 3, scoring: Scoring::None },
    Variant { draw: 1, scoring: Scoring::Vegas },
    Variant { draw: 3, scoring: Scoring::Vegas },
];
/// How many small positions are tried, and how many tables the plain search may see for each.
const POSITIONS: u64 = 1200;
const MOST_TABLES: usize = 600;
/// Seeds of positions that are won only by fetching a twin to bare a card, or only from one place in the talon.
const RARE_POSITIONS: [u64; 4] = [19336, 59720, 11621, 53935];
const AMPLE: u64 = 10_000_000;

/// The table without what cannot matter: the score, the order of the columns, and passes that are not limited.
fn plain(mut table: Table) -> Table {
    table.score = 0;
    table.turnovers *= u32::from(table.turnovers_left().is_some());
    table.columns.sort_by_key(|column| column.cards().first().copied());
    table
}

fn tables_after(table: &Table) -> Vec<Table> {
    let tops = Suit::ALL.into_iter().filter_map(|suit| table.foundation_top(suit));
    let cards =
        table.columns.iter().flat_map(|column| column.face_up()).chain(table.waste().last()).copied().chain(tops);
    let targets = |card: Card| {
        let fits = move |&column: &usize| {
            table.columns[column].top().map_or(card.rank() == Card::KING, |top| card.fits_on(top))
        };
        (0..COLUMNS).filter(fits).map(Target::Column).chain([Target::Foundation]).map(move |to| Play::Move(card, to))
    };
    let after = |play| {
        let mut table = *table;
        table.play(play).ok().map(|()| plain(table))
    };
    cards.flat_map(targets).chain([Play::Draw]).filter_map(after).collect()
}

/// Whether any sequence of plays reaches the `goal`; `None` if there are too many to try. No play is left out, except
/// that cards lower than every card still in play stay home, since nothing could be put on them.
fn plays_reach(start: &Table, goal: impl Fn(&Table) -> bool) -> Option<bool> {
    let floor = start.foundations.into_iter().min()?;
    let (mut pending, mut seen) = (vec![plain(*start)], HashSet::new());
    while let Some(table) = pending.pop() {
        if goal(&table) {
            return Some(true);
        } else if seen.len() > MOST_TABLES {
            return None;
        }
        let mut next = tables_after(&table);
        next.retain(|after| after.foundations.iter().all(|&top| top >= floor) && seen.insert(*after));
        next.sort_by_key(|after| after.foundations.iter().sum::<u8>());
        pending.extend(next);
    }
    Some(false)
}

fn plainly_wins(table: &Table) -> Option<bool> {
    plays_reach(table, Table::is_won)
}

fn after_step(table: &Table, step: Step) -> Table {
    let (mut table, last) = *spell(table, &[step]).unwrap().last().unwrap();
    table.play(last).unwrap();
    table
}

/// Small positions, each with whether it can be won.
fn samples() -> impl Iterator<Item = (&'static Table, bool)> {
    static SAMPLES: LazyLock<Vec<(Table, bool)>> = LazyLock::new(|| {
        (0..POSITIONS)
            .chain(RARE_POSITIONS)
            .map(small_position)
            .filter_map(|table| Some((table, plainly_wins(&table)?)))
            .collect()
    });
    SAMPLES.iter().map(|(table, wins)| (table, *wins))
}

/// The highest few ranks, dealt to a talon and to piles deep enough that many are lost, and then played at random.
fn small_position(seed: u64) -> Table {
    let mut rng = Rng::new(seed);
    let floor = 6 + rng.below(3) as u8;
    let foundations = [(); 4].map(|()| floor + rng.below(3) as u8);
    let in_play = |card: &Card| card.rank() > foundations[card.suit() as usize];
    let mut cards: Vec<Card> = Card::deck().into_iter().filter(in_play).collect();
    let count = cards.len();
    rng.pick(&mut cards, count);
    let (talon, piles) = cards.split_at(2 + rng.below(7));
    let mut piles = piles.chunks(4 + rng.below(3));
    let columns = std::array::from_fn(|_| piles.next().map_or((&[][..], 0), |pile| (pile, pile.len() - 1)));
    let mut table = Table::arranged(VARIANTS[seed as usize % 4], columns, foundations, &[], talon);
    for _ in 0..rng.below(12) {
        let next = tables_after(&table);
        table = next.get(rng.below(next.len())).copied().unwrap_or(table);
    }
    table
}

fn assert_wins(mut table: Table, plays: &[Play]) {
    plays.iter().for_each(|&play| table.play(play).unwrap());
    assert!(table.is_won());
}

#[test]
fn verdicts_agree_with_exhaustive_search() {
    let mut counts = HashMap::new();
    for (table, wins) in samples() {
        match solve(table, Budget::new(AMPLE, &Cancel::default()), &Cancel::default()) {
            Verdict::Won(plays) if wins => assert_wins(*table, &plays),
            verdict => assert!(!wins && verdict == Verdict::Lost, "{verdict:?} for {table:?}"),
        }
        *counts.entry((table.variant, wins)).or_insert(0) += 1;
    }
    assert!(counts.len() == 8 && counts.values().all(|&count| count > 20), "{counts:?}");
}

/// Checks that no table that `leads_to` gives for a winnable sample is lost, and that enough were decided to tell.
fn assert_keeps_wins(leads_to: impl Fn(&Table) -> Vec<Table>) {
    let mut decided = 0;
    for (table, _) in samples().filter(|&(_, wins)| wins) {
        for wins in leads_to(table).iter().filter_map(plainly_wins) {
            assert!(wins, "{table:?}");
            decided += 1;
        }
    }
    assert!(decided > 20, "{decided}");
}

#[test]
fn a_safe_step_never_spoils_a_win() {
    assert_keeps_wins(|table| {
        let (state, setup) = State::of(table);
        state.safe_step(&setup).map(|step| after_step(table, step)).into_iter().collect()
    });
}

#[test]
fn a_step_within_a_family_never_spoils_a_win() {
    assert_keeps_wins(|table| {
        let (state, setup) = State::of(table);
        let steps = state.steps(&setup).of_cards(state.tableau.attached | state.tableau.home);
        steps.map(|step| after_step(table, step)).collect()
    });
}

#[test]
fn a_play_that_the_solver_does_not_see_never_spoils_a_win() {
    let seen = |table: &Table| {
        let State { tableau, talon } = State::of(table).0;
        (tableau.home, tableau.bases, tableau.attached, talon.progress())
    };
    assert_keeps_wins(|table| tables_after(table).into_iter().filter(|after| seen(after) == seen(table)).collect());
}

#[test]
fn the_relaxed_game_and_a_free_talon_never_lose_a_win() {
    let (cancel, mut refuted) = (Cancel::default(), 0);
    for (table, wins) in samples() {
        let (state, setup) = State::of(table);
        let mut relaxed = Relaxed::new(setup.piles, state.talon.cards);
        let has_hope = relaxed.has_hope(state.tableau, &mut Budget::new(AMPLE, &cancel)).unwrap();
        // A free talon's cards are attached only as supports, so this puts that rule to the test as well.
        let mut freed = *table;
        freed.variant = VARIANTS[0];
        assert!(!wins || has_hope && can_win(&freed, AMPLE, &cancel) == Some(true), "{table:?}");
        refuted += usize::from(!has_hope);
    }
    assert!(refuted > 20);
}

/// The tables that drawing alone leads to, this one first.
fn drawing_on(table: Table) -> impl Iterator<Item = Table> {
    std::iter::successors(Some(table), |&(mut table)| table.play(Play::Draw).ok().map(|()| table)).take(60)
}

#[test]
fn the_talon_knows_exactly_what_drawing_reaches() {
    let deck = Card::deck();
    for (variant, len) in VARIANTS.into_iter().flat_map(|variant| [0, 1, 2, 3, 7, 8, 24].map(|len| (variant, len))) {
        let at = |(drawn, turnovers)| {
            let mut table = Table::arranged(variant, [(&[], 0); COLUMNS], [0; 4], &deck[..drawn], &deck[drawn..len]);
            table.turnovers = turnovers;
            table
        };
        let tables: Vec<Table> = (0..=len).flat_map(|drawn| [(drawn, 0), (drawn, 1), (drawn, 2)]).map(at).collect();
        let talon = |table: &Table| State::of(table).0.talon;
        for table in &tables {
            let (state, setup) = State::of(table);
            let tops: Vec<Card> = drawing_on(*table).filter_map(|table| table.waste().last().copied()).collect();
            assert_eq!(state.talon.reachable(&setup.row), tops.iter().collect());
            for card in tops {
                let draws = drawing_on(*table).position(|table| table.waste().last() == Some(&card));
                assert_eq!(Some(state.talon.draws_to(Cards::of(card), &setup.row).into()), draws);
            }
            let reached: HashSet<u8> = drawing_on(*table).map(|table| talon(&table).progress()).collect();
            for other in tables.iter().map(talon).filter(|other| other.follows_from(state.talon.progress(), &setup.row))
            {
                // To have fewer passes left than drawing would leave is no better.
                assert!(
                    (0..3)
                        .any(|spare| other.progress() % 4 + spare < 4 && reached.contains(&(other.progress() + spare)))
                );
            }
        }
    }
}

#[test]
fn no_useful_moves_is_said_only_when_true() {
    let hidden = |table: &Table| table.columns.iter().map(|column| column.hidden()).sum::<usize>();
    let home = |table: &Table| table.foundations.iter().sum::<u8>();
    let mut stuck = 0;
    for (&(mut table), _) in samples().filter(|&(_, wins)| !wins) {
        let mut guide = Guide::default();
        let last = (0..500).find_map(|_| {
            let (marks, words) = guide.tip(&fair::Sight::of(&table), &Cancel::default()).unwrap().pop().unwrap();
            let Some((Move::Play(play), _)) = marks.moves().next() else { return Some(words.to_string()) };
            table.play(play).err().map(|refusal| refusal.to_string())
        });
        assert_eq!(last.as_deref(), Some("No useful moves left."));
        let useful = plays_reach(&table, |later| hidden(later) < hidden(&table) || home(later) > home(&table));
        assert_ne!(useful, Some(true), "{table:?}");
        stuck += usize::from(useful.is_some());
    }
    assert!(stuck > 20);
}

#[test]
fn following_the_solver_wins_what_can_be_won() {
    let cancel = Cancel::default();
    let mut outcomes = HashSet::new();
    for seed in 0..24 {
        let mut table = Table::new(&Deal::from_seed(seed), VARIANTS[[0, 1, 3][seed as usize % 3]]);
        let Some(winnable) = can_win(&table, 50_000, &cancel) else { continue };
        let (mut guide, mut visited) = (Guide::default(), HashSet::new());
        while let Some(play) = guide.winning_play(&table, &cancel) {
            assert!(visited.insert(table) && visited.len() < 1000);
            table.play(play).unwrap();
        }
        assert_eq!(table.is_won(), winnable);
        outcomes.insert(winnable);
    }
    assert_eq!(outcomes.len(), 2);
}

#[test]
fn a_limit_or_a_cancel_gives_unknown() {
    let (table, cancel) = (Table::new(&Deal::from_seed(969), VARIANTS[1]), Cancel::default());
    assert_eq!(solve(&table, Budget::new(1000, &cancel), &cancel), Verdict::Unknown);
    cancel.cancel();
    assert_eq!(solve(&table, Budget::new(AMPLE, &cancel), &cancel), Verdict::Unknown);
    assert_eq!(winnable_deal(VARIANTS[0], None, 0, &cancel), None);
}

#[test]
fn winnable_deals_are_won_rated_and_repeatable() {
    let cancel = Cancel::default();
    for variant in VARIANTS {
        for difficulty in [None, Some(Difficulty::Easy), Some(Difficulty::Medium), Some(Difficulty::Hard)] {
            let deal = winnable_deal(variant, difficulty, 7, &cancel);
            let table = Table::new(&deal.unwrap(), variant);
            let Verdict::Won(plays) = solve(&table, Budget::new(CONSOLE_WORK, &cancel), &cancel) else {
                panic!("{deal:?}")
            };
            assert_wins(table, &plays);
            assert!(difficulty.is_none_or(|wanted| wanted == Difficulty::of(&table)));
            assert_eq!(deal, winnable_deal(variant, difficulty, 7, &cancel));
        }
    }
}

/// The note of hindsight on a Vegas game of a winnable deal, with one move a frame from frame 1.
fn finding(moves: &[Move]) -> (Finding, Vec<Table>) {
    let deal = winnable_deal(VARIANTS[2], None, 1, &Cancel::default()).unwrap();
    let game = Klondike::new(&Options::of(&[("scoring", "vegas")]).with("deal", deal), 0).unwrap();
    let replay = Replay::new(game, (1..).zip(moves.iter().copied()), 200);
    let mut findings = Findings::collect(|findings| coach::review(&replay, findings));
    findings.retain(|finding| finding.kind == FindingKind::Hindsight);
    let [finding] = findings.try_into().unwrap();
    (finding, replay.end().line())
}

#[test]
fn hindsight_finds_the_move_that_lost_through_undo_and_redo() {
    let (draws, undos, redos) = ([Move::Play(Play::Draw); 24], [Move::Undo; 24], [Move::Redo; 24]);
    let (lost, line) = finding(&draws);
    let turning_point = line.iter().position(|table| can_win(table, AMPLE, &Cancel::default()) == Some(false)).unwrap();
    assert_eq!((lost.frame as usize, lost.sure), (turning_point, true));
    assert!(lost.marks.better.is_some_and(|better| better.starts_with("move")));
    assert_eq!(
        last_winnable(&line, &Cancel::default()),
        LastWinnable { index: Some(turning_point - 1), certain: true }
    );

    assert!(
        finding(&[draws, undos].concat()).0.text.starts_with("With every card known, this game can still be won. ")
    );
    assert_eq!(finding(&[draws, undos, redos].concat()).0.frame as usize, 48 + turning_point);
}
