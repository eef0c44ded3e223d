//! The solver against brute force on small boards, and its users against the solver.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::counter::Counter;
use super::explain::{why_mine, why_safe};
use super::knowledge::Knowledge;
use super::layouts::Layouts;
use super::outlook::{Best, Outlook};
use super::pattern::easiest;
use super::*;
use crate::console::{Cancel, Finding, FindingKind, Findings, Options, Replay, Rng, Rules, Status};
use crate::games::mines::formats;
use crate::games::mines::rules::{Grid, Layout, Mines, Move, Position};

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// Some of the safe cells of a random layout, open in no particular pattern.
fn scattered(grid: Grid, mines: usize, one_in: usize, rng: &mut Rng) -> Position {
    let layout = Layout::random(grid, mines, 0, false, rng);
    let shown = |cell: usize| (cell == 0 || !layout.mines[cell] && rng.below(one_in) == 0).then(|| layout.number(cell));
    Position { grid, mines, numbers: (0..grid.cells()).map(shown).collect() }
}

fn small_positions() -> impl Strategy<Value = Position> {
    (1..=5usize, 2..=4usize, any::<u64>()).prop_map(|(width, height, seed)| {
        let (grid, mut rng) = (Grid { width, height }, Rng::new(seed));
        scattered(grid, rng.below(grid.cells().min(7)), 2 + rng.below(4), &mut rng)
    })
}

fn number_in(grid: Grid, mines: u32, cell: usize) -> u8 {
    grid.neighbours(cell).filter(|&near| mines >> near & 1 == 1).count() as u8
}

/// Every set of covered cells that satisfies the numbers on `cells` and, if asked, the total.
fn brute_force(position: &Position, cells: &[usize], by_total: bool) -> Vec<u32> {
    let covered: u32 =
        (0..position.grid.cells()).filter(|&cell| position.numbers[cell].is_none()).map(|cell| 1 << cell).sum();
    let subsets = std::iter::successors(Some(covered), |&set| (set != 0).then(|| (set - 1) & covered));
    let fits = |mines, cell: usize| {
        position.numbers[cell].is_none_or(|number| number == number_in(position.grid, mines, cell))
    };
    subsets
        .filter(|mines| !by_total || mines.count_ones() as usize == position.mines)
        .filter(|&mines| cells.iter().all(|&cell| fits(mines, cell)))
        .collect()
}

fn all_layouts(position: &Position) -> Vec<u32> {
    brute_force(position, &(0..position.grid.cells()).collect::<Vec<_>>(), true)
}

/// The most of `layouts` that any strategy wins, with no pruning and no memory.
fn best_wins(grid: Grid, layouts: &[u32]) -> usize {
    (0..grid.cells()).filter_map(|cell| wins_by_opening(grid, layouts, cell)).max().unwrap_or(1)
}

/// `None` if opening `cell` would neither risk nor teach anything.
fn wins_by_opening(grid: Grid, layouts: &[u32], cell: usize) -> Option<usize> {
    let mut parts = BTreeMap::<u8, Vec<u32>>::new();
    for &mines in layouts.iter().filter(|&mines| mines >> cell & 1 == 0) {
        parts.entry(number_in(grid, mines, cell)).or_default().push(mines);
    }
    let changes_something = !parts.is_empty() && parts.values().all(|part| part.len() < layouts.len());
    changes_something.then(|| parts.values().map(|part| best_wins(grid, part)).sum())
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn odds_agree_with_brute_force(mut position in small_positions(), slip in 0..4usize) {
        // A changed number or total often makes the position impossible.
        match slip {
            0 => position.numbers[0] = position.numbers[0].map(|number| number + 1),
            1 => position.mines += 2,
            _ => {}
        }
        let layouts = all_layouts(&position);
        let odds = odds(&position, &Cancel::default());
        prop_assert_eq!(odds.as_ref().err(), layouts.is_empty().then_some(&Unsolved::Inconsistent));
        for cell in (0..position.grid.cells()).filter(|&cell| odds.is_ok() && position.numbers[cell].is_none()) {
            let exact = layouts.iter().filter(|&mines| mines >> cell & 1 == 1).count() as f64 / layouts.len() as f64;
            let chance = odds.as_ref().unwrap().chance(cell).unwrap();
            prop_assert!((chance - exact).abs() < 1e-12);
            prop_assert_eq!((chance == 0.0, chance == 1.0), (exact == 0.0, exact == 1.0));
        }
    }

    #[test]
    fn a_safe_cell_is_proved_by_its_numbers_and_needs_them_all(position in small_positions()) {
        let (layouts, cancel) = (all_layouts(&position), Cancel::default());
        let is_safe_in = |layouts: &[u32], cell: usize| layouts.iter().all(|mines| mines >> cell & 1 == 0);
        let mut covered = (0..position.grid.cells()).filter(|&cell| position.numbers[cell].is_none());
        let any_safe = covered.any(|cell| is_safe_in(&layouts, cell));
        let best = Outlook::of(&position, &cancel).unwrap().best(0, None, |_| true);
        prop_assert_eq!(matches!(best, Some(Best::Safe(_))), any_safe);
        if let Some(Best::Safe(deduction)) = best {
            let (cell, proof) = (deduction.cell, &deduction.proof);
            let proves = |numbers: &[usize]| is_safe_in(&brute_force(&position, numbers, proof.by_total), cell);
            prop_assert!(proves(&proof.numbers));
            for left_out in 0..proof.numbers.len() {
                prop_assert!(!proves(&[&proof.numbers[..left_out], &proof.numbers[left_out + 1..]].concat()));
            }
        }
    }

    #[test]
    fn what_is_marked_is_proof_enough_of_a_safe_cell_and_of_a_mine(position in small_positions()) {
        let (layouts, cancel) = (all_layouts(&position), Cancel::default());
        for cell in (0..position.grid.cells()).filter(|&cell| position.numbers[cell].is_none()) {
            let bit = layouts[0] >> cell & 1;
            if layouts.iter().any(|mines| mines >> cell & 1 != bit) {
                continue;
            }
            let why = match bit {
                1 => why_mine(&position, cell, &cancel),
                _ => why_safe(&position, &easiest(&position, vec![cell], 0, None, &cancel).unwrap(), &cancel),
            };
            let known = why.marks.danger.iter().filter(|&&mine| mine != cell && position.numbers[mine].is_none());
            let known: u32 = known.fold(0, |set, mine| set | 1 << mine);
            prop_assert!(layouts.iter().all(|mines| mines & known == known));
            let (mut marked, text) = ([why.marks.lit.clone(), why.marks.danger.clone()].concat(), why.text());
            marked.retain(|&spot| spot < position.grid.cells());
            let by_total = ["Count the mines", "add up", "fit all"].iter().any(|words| text.contains(words));
            let fitting = brute_force(&position, &marked, by_total);
            prop_assert!(fitting.iter().all(|mines| mines & known != known || mines >> cell & 1 == bit), "{}", text);
            prop_assert!(Finding::fits(&text), "{}", text);
            let mut steps_of_tip = why.premises.iter().chain(&why.conclusion);
            prop_assert!(bit == 1 || steps_of_tip.all(|(_, words)| words.len() <= 69), "{}", text);
        }
    }

    #[test]
    fn the_endgame_is_played_perfectly(position in small_positions()) {
        let (layouts, cancel) = (all_layouts(&position), Cancel::default());
        if (2..=12).contains(&layouts.len()) {
            let knowledge = Knowledge::of(&position).unwrap();
            let mut counter = Counter::new(ONE_COUNT, &cancel);
            counter.census(&knowledge).unwrap();
            prop_assert_eq!(Layouts::list(&knowledge, &counter).unwrap().mines.len(), layouts.len());
            let cell = Player::new(false).choose(&position, &cancel).unwrap();
            let best = best_wins(position.grid, &layouts);
            prop_assert_eq!(wins_by_opening(position.grid, &layouts, cell).unwrap_or(best), best);
        }
    }
}

fn position(text: &str) -> Position {
    formats::position::parse(&text.replace(' ', "\n")).unwrap()
}

#[test]
fn more_layouts_than_an_f64_holds_are_still_counted() {
    let grid = Grid { width: 78, height: 45 };
    let mut position = Position { grid, mines: 1700, numbers: vec![None; grid.cells()] };
    position.numbers[0] = Some(1);
    let odds = odds(&position, &Cancel::default()).unwrap();
    assert!((odds.chance(1).unwrap() - 1.0 / 3.0).abs() < 1e-12);
    assert!((odds.chance(500).unwrap() - 1699.0 / 3506.0).abs() < 1e-12);
}

#[test]
fn a_tangle_is_reported_and_still_gets_a_move() {
    let grid = Grid { width: 78, height: 45 };
    let lattice = |cell: usize| (cell % 2 == 1 && cell / 78 % 2 == 1 && cell % 78 < 77).then_some(3);
    let position = Position { grid, mines: 1000, numbers: (0..grid.cells()).map(lattice).collect() };
    let cancel = Cancel::default();
    assert_eq!(odds(&position, &cancel), Err(Unsolved::TooTangled));
    assert!(Player::new(false).choose(&position, &cancel).is_some_and(|cell| position.numbers[cell].is_none()));
    cancel.cancel();
    assert_eq!(odds(&position, &cancel), Err(Unsolved::Cancelled));
}

#[test]
fn a_flag_on_a_safe_cell_is_pointed_out_first() {
    let position = position("3x2x2 HHH 121");
    let with_flag_on = |cell| tip(&position, &[cell == 0, cell == 1], 0, None, &Cancel::default()).unwrap();
    let told = |tip: tip::Tip| (tip.cell, tip.steps[0].1.contains("flags is wrong"));
    assert_eq!((told(with_flag_on(0)), told(with_flag_on(1))), ((1, false), (1, true)));
}

#[test]
fn the_risk_of_a_fifty_fifty_is_all_unavoidable() {
    let cancel = Cancel::default();
    let mut counter = Counter::new(ONE_COUNT, &cancel);
    let mut risk = |text| {
        let mut knowledge = Knowledge::of(&position(text)).unwrap();
        let layouts = counter.layouts(&knowledge).unwrap();
        fifty::unavoidable_risk(&mut knowledge, &mut counter, layouts, 0, 0).unwrap()
    };
    assert_eq!(risk("2x2x1 HH 11"), 0.5);
    assert_eq!(risk("3x2x1 HHH 11H"), 0.0);
}

#[test]
fn a_guess_that_is_called_unresolvable_wins_as_many_layouts_as_waiting_would() {
    let (mut rng, cancel, mut early) = (Rng::new(1), Cancel::default(), 0);
    for _ in 0..3000 {
        let grid = Grid { width: 3 + rng.below(3), height: 2 + rng.below(3) };
        let position = scattered(grid, 2 + rng.below(4), 1 + rng.below(3), &mut rng);
        let mut outlook = Outlook::of(&position, &cancel).unwrap();
        let regions: Vec<_> = outlook.unknown_cells().into_iter().filter_map(|x| outlook.unresolvable(x)).collect();
        if regions.is_empty() || outlook.safe_cells().next().is_none() {
            continue;
        }
        let layouts = all_layouts(&position);
        if layouts.len() <= 8 {
            let best = best_wins(grid, &layouts);
            for region in regions {
                let wins = region.iter().filter_map(|&cell| wins_by_opening(grid, &layouts, cell)).max();
                assert_eq!(wins, Some(best), "{position:?} {region:?}");
                early += 1;
            }
        }
    }
    assert!(early >= 50, "{early}");
}

#[test]
fn a_region_is_sealed_only_if_neither_a_cell_nor_the_count_could_tell() {
    let region = |text| {
        let region = Outlook::of(&position(text), &Cancel::default()).unwrap().unresolvable(0);
        region.map(|cells| cells.len())
    };
    // Two cells on either side of a 1, which is more than a pair side by side.
    assert_eq!(region("3x1x1 H1H"), Some(2));
    // The fourth cell is safe, and would tell.
    assert_eq!(region("4x1x1 H1HH"), None);
    // The first five hold one mine or two. Nothing touches them, but the safe cell beyond the two mines tells whether
    // the last cell is a mine, and so does the count.
    assert_eq!(region("11x1x4 H1H1HH2H1HH"), None);
}

fn game_on(layout: &Layout) -> Mines {
    let grid = layout.grid;
    let options = Options::default().with("width", grid.width).with("height", grid.height);
    let mut game = Mines::new(&options.with("mines", layout.mine_count()), 0).unwrap();
    game.play(&Move::Lay(layout.to_string())).unwrap();
    game
}

/// Whether opening only cells with no chance of a mine wins.
fn needs_no_guess(layout: &Layout, start: usize) -> bool {
    let (mut game, mut safe) = (game_on(layout), vec![start]);
    while !safe.is_empty() && game.status() == Status::Playing {
        for (x, y) in safe.iter().map(|&cell| layout.grid.place(cell)) {
            let _ = game.play(&Move::Open(x, y));
        }
        let odds = odds(&game.position(), &Cancel::default()).unwrap();
        safe = (0..layout.grid.cells()).filter(|&cell| odds.chance(cell) == Some(0.0)).collect();
    }
    game.status() == Status::Won
}

#[test]
fn no_guess_boards_need_no_guess_at_any_size_or_density() {
    let boards = [
        (1, 1, 0),
        (9, 1, 2),
        (3, 3, 8),
        (9, 9, 10),
        (9, 9, 35),
        (9, 9, 70),
        (30, 16, 99),
        (30, 16, 170),
        (30, 16, 300),
    ];
    for (width, height, mines) in boards {
        for (seed, opening) in [(0, true), (1, false), (2, true)] {
            let grid = Grid { width, height };
            let start = Rng::new(seed).below(grid.cells());
            let make = || no_guess(grid, mines, start, opening, seed, &Cancel::default()).unwrap();
            let layout = make();
            assert!(layout.mine_count() == mines && needs_no_guess(&layout, start), "{layout}");
            assert!(!opening || mines == 8 || layout.number(start) == 0);
            assert!(seed > 0 || make() == layout);
        }
    }
}

#[test]
fn no_guess_boards_are_drawn_uniformly() {
    let (grid, draws_each) = (Grid { width: 4, height: 3 }, 100);
    let layouts = (0..1u32 << 12).filter(|mines| mines.count_ones() == 2 && mines & 1 == 0);
    let layouts = layouts.map(|mines| Layout { grid, mines: (0..12).map(|cell| mines >> cell & 1 == 1).collect() });
    let mut drawn: BTreeMap<_, u64> =
        layouts.filter(|layout| needs_no_guess(layout, 0)).map(|layout| (layout.mines, 0)).collect();
    for seed in 0..draws_each * drawn.len() as u64 {
        *drawn.get_mut(&no_guess(grid, 2, 0, false, seed, &Cancel::default()).unwrap().mines).unwrap() += 1;
    }
    // Four standard deviations.
    assert!(drawn.len() > 10 && drawn.values().all(|count| count.abs_diff(draws_each) <= 40), "{drawn:?}");
}

#[test]
fn no_board_is_better_than_a_guessing_one() {
    let make = |mines| no_guess(Grid { width: 2, height: 2 }, mines, 0, true, 0, &Cancel::default());
    assert_eq!((make(1), make(4)), (Err(NoBoard::NotFound), Err(NoBoard::Impossible)));
}

/// The findings on `moves`, which are parted by commas and played one a frame.
fn findings(rows: &str, moves: &str) -> Vec<Finding> {
    let start = game_on(&Layout::from_rows(rows.split('/')).unwrap());
    let replay = Replay::new(start, (0..).zip(moves.split(", ").map(|played| played.parse().unwrap())), 10);
    Findings::collect(|findings| review(&replay, findings))
}

#[test]
fn the_coach_tells_mistakes_from_luck() {
    use FindingKind::*;
    let cases = [
        ("*./..", "open 0 1, open 1 1, open 0 0", vec![(1, Guess, "33%"), (2, BadLuck, "50%")]),
        ("*./..", "open 0 0", vec![(0, BadLuck, "first cell")]),
        ("*.*/.../...", "open 1 2, open 0 0", vec![(1, Decisive, "certainly a mine")]),
        ("*.*/.../...", "open 1 2, flag 1 0, chord 0 1", vec![(2, Decisive, "opened a certain mine")]),
        ("*.*/.../...", "open 1 2, open 1 0", vec![(1, Good, "1-2-1")]),
        (".*...*", "open 0 0, open 2 0, open 4 0", vec![(1, Guess, "25%"), (2, Mistake, "50%")]),
    ];
    for (rows, moves, expected) in cases {
        let found = findings(rows, moves);
        assert_eq!(found.len(), expected.len(), "{found:?}");
        for (finding, (frame, kind, words)) in found.iter().zip(expected) {
            assert!(
                (finding.frame, finding.kind) == (frame, kind) && finding.whole_text().contains(words),
                "{finding:?}"
            );
        }
    }
    assert_eq!(findings("*.*/.../...", "open 1 2, open 0 0")[0].marks.better.as_deref(), Some("open 1 0"));
}

#[test]
fn a_certain_mine_is_proved_before_the_safe_cell_is_shown() {
    let found = findings("*../.../..*/...", "open 2 0, open 0 3, open 0 0");
    let flaw = found.last().unwrap().flaw.as_ref().unwrap();
    assert_eq!(&flaw.text[..76], "Your cell (?) was certainly a mine. The lit 1 touches no other covered cell.");
    assert!(flaw.marks.lit.len() == 1 && [1, 3, 4].contains(&flaw.marks.lit[0]) && flaw.marks.better.is_none());
}

#[test]
fn a_likely_mine_beside_a_much_safer_cell_is_never_bad_luck() {
    let (mut rng, cancel, mut blamed) = (Rng::new(2), Cancel::default(), 0);
    for _ in 0..1500 {
        let layout = Layout::random(Grid { width: 5, height: 4 }, 5, 0, false, &mut rng);
        let mut game = game_on(&layout);
        for cell in (0..20).filter(|&cell| !layout.mines[cell] && rng.below(3) == 0) {
            let _ = game.play(&Move::at(Move::Open, game.grid, cell));
        }
        let odds = odds(&game.position(), &cancel).unwrap();
        let lowest = (0..20).filter_map(|cell| odds.chance(cell)).fold(1.0, f64::min);
        let is_likely = |&cell: &usize| layout.mines[cell] && odds.chance(cell) > Some(0.65);
        if let Some(mine) = (0..20).find(is_likely).filter(|_| lowest > 0.0 && lowest < 0.15) {
            let replay = Replay::new(game.clone(), [(0, Move::at(Move::Open, game.grid, mine))], 1);
            let found = Findings::collect(|findings| review(&replay, findings));
            assert_eq!((found[0].kind, found[0].reason.as_deref()), (FindingKind::Decisive, Some("worse-guess")));
            blamed += 1;
        }
    }
    assert!(blamed >= 20, "{blamed}");
}

#[test]
fn the_grade_accepts_a_guess_that_nothing_could_resolve_and_no_other() {
    let rows = "*.*....../..*....../........./.......*./.....*.*./......*../........./.......*./.........";
    let kind = |played: &str| {
        let moves = [(0, Move::Open(1, 6)), (1, played.parse().unwrap())];
        let replay = Replay::new(game_on(&Layout::from_rows(rows.split('/')).unwrap()), moves, 2);
        grade(&replay, 1, None, &Cancel::default()).unwrap().kind
    };
    assert_eq!(["open 1 0", "open 0 0"].map(kind), [FindingKind::Good; 2]);
    assert_eq!(kind("open 2 0"), FindingKind::Mistake);
}

#[test]
fn every_reason_for_a_mistake_has_a_lesson() {
    use pattern::Pattern::*;
    let patterns = [OneNumber, OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Chain, MineCount].map(|it| it.to_string());
    for reason in patterns.iter().map(String::as_str).chain(["wrong-flag", "worse-guess"]) {
        assert!(crate::games::mines::lessons::LESSONS.iter().any(|lesson| lesson.reason == reason), "{reason}");
    }
}

#[test]
fn the_answers_are_the_cells_that_the_grade_accepts() {
    let (mut rng, cancel, mut guesses) = (Rng::new(3), Cancel::default(), 0);
    for _ in 0..300 {
        let layout = Layout::random(Grid { width: 5, height: 4 }, 5, 0, false, &mut rng);
        let mut game = game_on(&layout);
        for cell in (0..20).filter(|&cell| !layout.mines[cell] && rng.below(3) > 0) {
            let _ = game.play(&Move::at(Move::Open, game.grid, cell));
        }
        let position = game.position();
        let mut outlook = Outlook::of(&position, &cancel).unwrap();
        if game.status().has_ended() || outlook.safe_cells().next().is_none() {
            continue;
        }
        let answers = click::openings(&mut outlook);
        guesses += answers.len() - outlook.safe_cells().count();
        for cell in (0..20).filter(|&cell| position.numbers[cell].is_none()) {
            let played = Move::at(Move::Open, game.grid, cell);
            let verdict = grade(&Replay::new(game.clone(), [(0, played.clone())], 1), 0, None, &cancel).unwrap();
            assert_eq!(answers.contains(&played.to_string()), verdict.kind == FindingKind::Good, "{layout} {played}");
        }
    }
    assert!(guesses > 0);
}

#[test]
fn a_chord_on_a_flag_that_the_numbers_disprove_is_answered_with_that_proof() {
    let found = findings("*.*/.../...", "open 1 2, flag 1 0, chord 0 1");
    assert!(found[0].flaw.as_ref().unwrap().text.ends_with("A flag could be proved wrong."), "{found:?}");
    assert_eq!(found[0].marks.better.as_deref(), Some("flag 1 0"));
}

#[test]
fn a_guess_that_had_to_come_is_compared_with_the_safest() {
    let found = findings("*./..", "open 0 1, open 1 1, open 0 0");
    assert!(found.iter().all(|finding| !finding.marks.lit.is_empty()), "{found:?}");
    let found = findings("..*...../......../.....*../*......./..*...*./........", "open 1 0, open 7 5");
    assert!(found[0].text.contains("lowest risk") && found[0].text.contains("cells that touch no number"), "{found:?}");
}

#[test]
fn tags_and_letters_say_what_the_board_does_and_every_explanation_fits() {
    use crate::games::mines::signs::Sign;
    let (mut rng, cancel, mut tags, mut letters) = (Rng::new(4), Cancel::default(), 0, 0);
    for _ in 0..300 {
        let layout = Layout::random(Grid { width: 7, height: 6 }, 10, 0, false, &mut rng);
        let (mut game, grid) = (game_on(&layout), layout.grid);
        for cell in (0..42).filter(|&cell| !layout.mines[cell] && rng.below(2) == 0) {
            let _ = game.play(&Move::at(Move::Open, grid, cell));
        }
        let position = game.position();
        for cell in Outlook::of(&position, &cancel).unwrap().safe_cells() {
            let why = why_safe(&position, &easiest(&position, vec![cell], cell, None, &cancel).unwrap(), &cancel);
            assert!(Finding::fits(&why.text()), "{}", why.text());
            for (marks, words) in why.premises.iter().chain(&why.conclusion) {
                assert!(words.len() <= 69, "{words}");
                let is_known = |near: &usize| marks.danger.contains(near) && position.numbers[*near].is_none();
                for (sign, at) in marks.lit.iter().filter_map(|&spot| Sign::at(spot, grid)) {
                    match sign {
                        Sign::Needs(need) => {
                            let known = grid.neighbours(at).filter(is_known).count();
                            assert_eq!(position.numbers[at].map(usize::from), Some(need + known));
                            tags += 1;
                        }
                        Sign::Mine => assert!(layout.mines[at]),
                        _ => letters += 1,
                    }
                }
            }
        }
    }
    assert!(tags > 100 && letters > 100, "{tags} {letters}");
}
