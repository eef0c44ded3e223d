use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::board::Squares;
use super::evaluation::DISC;
use super::kernel::{Kernel, Portable, with_best_kernel};
use super::patterns::Patterns;
use super::perft::{perft, perft_with};
use super::*;
use crate::console::{Finding, FindingKind, Findings, Options, Replay, Rng, Rules};
use crate::games::reversi::rules::{Move, Reversi};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// Any discs at all, with a share of them that varies, so that long runs occur.
fn any_position() -> impl Strategy<Value = Position> {
    (any::<[u64; 4]>(), 0..3).prop_map(|([a, b, c, d], density)| {
        let (taken, black) = [(a, c), (a | b, c), (a | b, c & d)][density as usize];
        Position { black: taken & black, white: taken & !black, turn: Side::Black }
    })
}

/// The position after random moves, once only `empties` squares are left or the game is over.
fn random_game(seed: u64, empties: u32) -> Position {
    let (mut position, mut rng) = (Position::START, Rng::new(seed));
    while board_of(&position).empties() > empties && position.settled().can_move() {
        let moves: Vec<Square> = position.settled().legal_moves().collect();
        position = position.settled().placed(moves[rng.below(moves.len())]).unwrap();
    }
    position
}

fn children(board: Board) -> impl Iterator<Item = Board> {
    Squares(Portable.moves(board)).map(move |square| Portable.play(board, square))
}

/// Every line to `depth`, with nothing left out and nothing remembered.
fn minimax(board: Board, depth: u32) -> i32 {
    let moves = [Portable.moves(board), Portable.moves(board.passed())];
    match (moves, depth) {
        ([0, 0], _) => board.final_lead() * DISC,
        ([0, _], _) => -minimax(board.passed(), depth),
        (_, 0) => Weights::trained().evaluate(Portable, board, &Patterns::of(board), moves),
        _ => children(board).map(|next| -minimax(next, depth - 1)).max().unwrap(),
    }
}

/// The final lead by alpha-beta and nothing else.
fn plain_solve(board: Board, mut alpha: i32, beta: i32) -> i32 {
    if Portable.moves(board) == 0 {
        let is_over = Portable.moves(board.passed()) == 0;
        return if is_over { board.final_lead() } else { -plain_solve(board.passed(), -beta, -alpha) };
    }
    for next in children(board) {
        alpha = alpha.max(-plain_solve(next, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// As `with_best_kernel`, for each of the vector kernels that this processor has.
macro_rules! with_each_kernel {
    (|$kernel:ident| $work:expr) => {
        #[cfg(target_arch = "x86_64")]
        if let Some($kernel) = super::kernel::Avx2::detect() {
            $work;
        }
        with_best_kernel!(|$kernel| $work);
    };
}

fn assert_follows_the_rules(kernel: impl Kernel, position: &Position) {
    let board = board_of(position);
    assert_eq!(kernel.moves(board), position.legal_moves().map(Square::bit).sum::<u64>());
    for square in Squares(board.empty()) {
        assert_eq!(kernel.flips(board, square), position.flips(square_of(square).unwrap()));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn all_kernels_follow_the_rules(position in any_position()) {
        assert_follows_the_rules(Portable, &position);
        with_each_kernel!(|kernel| assert_follows_the_rules(kernel, &position));
    }

    #[test]
    fn all_kernels_evaluate_alike_and_blind_to_symmetry(position in any_position()) {
        fn evaluate(kernel: impl Kernel, board: Board) -> i32 {
            let moves = [kernel.moves(board), kernel.moves(board.passed())];
            Weights::trained().evaluate(kernel, board, &Patterns::of(board), moves)
        }
        let board = board_of(&position);
        let upside_down = Board { own: board.own.swap_bytes(), other: board.other.swap_bytes() };
        with_each_kernel!(|kernel| assert_eq!(evaluate(kernel, board), evaluate(Portable, board)));
        prop_assert_eq!(evaluate(Portable, upside_down), evaluate(Portable, board));
    }

    #[test]
    fn patterns_kept_up_by_moves_equal_fresh_ones(position in any_position()) {
        let board = board_of(&position);
        for square in Squares(Portable.moves(board)) {
            let flips = Portable.flips(board, square);
            prop_assert_eq!(Patterns::of(board).after(square, flips), Patterns::of(board.after(square, flips)));
        }
    }

    /// Any disc that outflanks may be placed, by either side, in any order.
    #[test]
    fn stable_discs_never_turn(position in any_position(), seed: u64) {
        let (mut board, mut rng) = (board_of(&position), Rng::new(seed));
        let stable = Portable.stable(board.own, board.empty()) | Portable.stable(board.other, board.empty());
        with_each_kernel!(|kernel| assert_eq!(kernel.stable(board.own, board.empty()) | kernel.stable(board.other, board.empty()), stable));
        let mut squares: Vec<u8> = Squares(board.empty()).collect();
        for &square in rng.pick(&mut squares, board.empties() as usize) {
            board = if rng.below(2) == 0 { board } else { board.passed() };
            prop_assert_eq!(Portable.flips(board, square) & stable, 0);
            board = Portable.play(board, square);
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_solver_agrees_with_plain_alpha_beta(seed: u64, empties in 0..=12_u32) {
        let (board, cancel) = (board_of(&random_game(seed, empties)), Cancel::default());
        let engine = || Engine::new(Weights::trained(), &cancel, 8);
        let verdict = engine().solve(board).unwrap();
        prop_assert_eq!(verdict.discs(), plain_solve(board, -65, 65));
        prop_assert_eq!(engine().solve_with(Portable, board), Ok(verdict));
        prop_assert_eq!(verdict.square.is_some(), Portable.moves(board) != 0);
        if let Some(square) = verdict.square {
            prop_assert_eq!(-plain_solve(Portable.play(board, square), -65, 65), verdict.discs());
        }
    }

    #[test]
    fn looking_ahead_agrees_with_minimax(seed: u64, empties in 2..60_u32, depth in 0..=4_u32) {
        let (board, cancel) = (board_of(&random_game(seed, empties)), Cancel::default());
        let mut engine = Engine::new(Weights::trained(), &cancel, 10);
        engine.selective = false;
        prop_assert_eq!(engine.look_ahead(board, depth).unwrap().score, minimax(board, depth));
    }
}

#[test]
fn an_edge_held_from_its_corner_is_stable() {
    assert_eq!(Portable.stable(0b0010_0111, !0b0010_0111), 0b0111);
}

#[test]
fn perft_gives_the_known_counts() {
    let known = [1, 4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288, 24_571_284];
    for (depth, leaves) in (0..).zip(known) {
        assert_eq!(perft(Board::START, depth), leaves);
    }
    assert_eq!(perft_with(Portable, Board::START, 9), known[9]);
}

/// These are large enough for rehearsals and forks, and their successors too small for a rehearsal.
#[test]
fn threads_and_rehearsals_change_no_score() {
    #[expect(clippy::disallowed_methods, reason = "it stands in for the command's pool")]
    let threads: Threads = |most, job| std::thread::scope(|scope| (0..most.min(3)).for_each(|_| _ = scope.spawn(job)));
    let cancel = Cancel::default();
    for position in (0..4).map(|seed| random_game(seed, 16).settled()) {
        let after = |square| -solve(&position.placed(square).unwrap(), None, &cancel).unwrap().score;
        let solution = solve(&position, Some(threads), &cancel).unwrap();
        assert_eq!(Some(solution.score), position.legal_moves().map(after).max());
        assert_eq!(solution.square.map(after), Some(solution.score));
    }
}

/// Large enough for every way of ordering moves.
#[test]
fn all_kernels_visit_the_same_nodes() {
    fn solve_with(kernel: impl Kernel) -> (i32, Option<u8>, u64) {
        let cancel = Cancel::default();
        let mut engine = Engine::new(Weights::trained(), &cancel, 15);
        let verdict = engine.solve_with(kernel, board_of(&random_game(7, 17))).unwrap();
        (verdict.score, verdict.square, engine.nodes())
    }
    with_each_kernel!(|kernel| assert_eq!(solve_with(kernel), solve_with(Portable)));
}

#[test]
fn moves_are_rated_exactly_near_the_end() {
    let position = random_game(5, 10).settled();
    let ratings = rate_moves(&position, &Cancel::default());
    assert_eq!(ratings.len(), position.legal_moves().count());
    assert!(ratings.is_sorted_by_key(|rating| -rating.discs));
    for Rating { square, discs, exact, .. } in ratings {
        assert_eq!((discs, exact), (-plain_solve(board_of(&position.placed(square).unwrap()), -65, 65), true));
    }
    assert_eq!(estimate(&position), for_black(&position, plain_solve(board_of(&position), -65, 65)));
}

#[test]
fn cancelled_work_gives_nothing() {
    let (position, cancel) = (random_game(1, 40).settled(), Cancel::default());
    cancel.cancel();
    assert_eq!(choose(&position, 10, 0, &cancel), None);
    assert_eq!(rate_moves(&position, &cancel), []);
    assert_eq!(solve(&position, None, &cancel), None);
}

/// The moves and the last position of a game between two levels.
fn duel(black: u8, white: u8, seed: u64) -> (Vec<Square>, Position) {
    let (mut moves, mut position) = (Vec::new(), Position::START);
    let level = |side| if side == Side::Black { black } else { white };
    while let Some(square) = choose(&position, level(position.turn), seed, &Cancel::default()) {
        moves.push(square);
        position = position.placed(square).unwrap().settled();
    }
    (moves, position)
}

#[test]
fn a_higher_level_wins_and_the_seed_varies_the_game() {
    assert!((0..4).all(|seed| final_lead(&duel(6, 2, seed).1) > 0 && final_lead(&duel(2, 6, seed).1) < 0));
    assert_eq!(duel(6, 6, 1), duel(6, 6, 1));
    assert_ne!(duel(6, 6, 1).0, duel(6, 6, 2).0);
}

fn findings(start: Position, moves: impl IntoIterator<Item = Move>) -> Vec<Finding> {
    let game = Reversi::new(&Options::default().with("position", start), 0).unwrap();
    let replay = Replay::new(game, (0..).zip(moves), 100);
    Findings::collect(|findings| review(&replay, findings))
}

fn perfect_play(mut position: Position) -> Vec<Move> {
    let next = || {
        let square = solve(&position.settled(), None, &Cancel::default())?.square?;
        position = position.settled().placed(square).ok()?;
        Some(Move::Place(square))
    };
    std::iter::from_fn(next).collect()
}

#[test]
fn the_review_finds_the_one_move_that_lost_unless_it_was_taken_back() {
    let can_go_either_way = |start: Position| {
        let ratings = rate_moves(&start, &Cancel::default());
        let (best, worst) = (*ratings.first()?, *ratings.last()?);
        (best.discs > 0 && worst.discs < 0).then_some((start, best, worst))
    };
    let (start, best, worst) = (0..).map(|seed| random_game(seed, 10).settled()).find_map(can_go_either_way).unwrap();
    let blunder = Move::Place(worst.square);
    let rest = perfect_play(start.placed(worst.square).unwrap());

    let faults = |moves: Vec<Move>| {
        findings(start, moves).into_iter().filter(|finding| finding.kind != FindingKind::Good).collect::<Vec<_>>()
    };
    let [finding] = &faults([vec![blunder, Move::Undo, Move::Redo], rest].concat())[..] else { panic!() };
    assert_eq!((finding.frame, finding.kind, finding.sure), (2, FindingKind::Decisive, true));
    assert!(finding.loss == Some(best.discs - worst.discs) && finding.weight > 100, "{finding:?}");
    assert_eq!(finding.marks.better, Some(format!("place {}", best.square)));
    assert_eq!(faults([vec![blunder, Move::Undo], perfect_play(start)].concat()), []);
}

#[test]
fn the_tip_the_grade_and_the_review_agree() {
    let cancel = Cancel::default();
    for (seed, empties) in (0..).zip([6, 8, 9, 10, 11, 12, 13, 14, 55]) {
        let start = random_game(seed, empties).settled();
        let judgement = Judgement::of(&start, &cancel).unwrap();
        let steps = tip(&judgement, None, &cancel);
        assert!(steps.iter().all(|(_, words)| words.len() <= 69), "{steps:?}");
        let ((last, _), earlier) = steps.split_last().unwrap();
        let best = judgement.best().square;
        let keeps_it = |words: &str| !words.contains(&best.to_string());
        assert!(earlier.iter().all(|(marks, words)| marks.lit.contains(&best.index()) && keeps_it(words)), "{steps:?}");
        for square in start.legal_moves().take(if empties > 20 { 2 } else { 64 }) {
            let game = Reversi::new(&Options::default().with("position", start), 0).unwrap();
            assert_eq!(grade(&Replay::new(game.clone(), [], 9), 5, None, &cancel), None);
            let graded = grade(&Replay::new(game, [(7, Move::Place(square))], 9), 5, None, &cancel).unwrap();
            let is_right = graded.kind == FindingKind::Good;
            assert_eq!(is_right, judgement.answers().any(|answer| answer == square));
            assert!(is_right || keeps_it(&graded.text) && graded.marks.lit.is_empty(), "{graded:?}");
            for found in findings(start, [Move::Place(square)]) {
                assert_eq!(found.kind == FindingKind::Good, is_right);
                assert!(is_right || found.marks.better == last.better && found.loss == graded.loss);
                assert!(found.flaw.is_none_or(|flaw| keeps_it(&flaw.text) && flaw.marks.better.is_none()));
            }
        }
    }
}

#[test]
fn only_the_person_is_coached_against_the_computer() {
    let start = random_game(3, 14).settled();
    let mut game = Reversi::new(&Options::default().with("position", start).with("black", 3), 0).unwrap();
    let (first, mut moves, mut turns) = (game.clone(), Vec::new(), Vec::new());
    while let Some(worst) = rate_moves(&game.position(), &Cancel::default()).last() {
        turns.push(game.position().turn);
        moves.push(Move::Place(worst.square));
        game.play(&Move::Place(worst.square)).unwrap();
    }
    let found = Findings::collect(|findings| review(&Replay::new(first, (0..).zip(moves), 100), findings));
    assert!(!found.is_empty() && found.iter().all(|finding| turns[finding.frame as usize] == Side::White));
}

#[test]
fn a_chance_grows_with_the_lead_and_is_surer_later_and_between_better_players() {
    let chance = |level, lead, empties| chance::Curve::of_level(level).chance(lead, empties);
    for (level, empties) in (1..=10).flat_map(|level| (1..=64).map(move |empties| (level, empties))) {
        assert!((-64..64).all(|lead| chance(level, lead, empties) <= chance(level, lead + 1, empties)));
        assert!((0.4..0.6).contains(&chance(level, 0, empties)), "{level} {empties}");
    }
    assert!(chance(2, 8, 40) < chance(2, 8, 10) && chance(2, 8, 30) < chance(7, 8, 30));
    // An endgame that the engine can solve is not one that the players can.
    assert!(chance(4, 4, 20) < 0.8 && (chance(4, 4, 20) - chance(4, 4, 21)).abs() < 0.03);
}
