//! Minesweeper: every proof, pattern, chance and accepted answer, by trying every way to place the mines.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use beepcade::internals::console::Rng;

use super::{Finding, review, seeds};
use crate::support::parse;

type Cell = (usize, usize);
type Cells = BTreeSet<Cell>;

#[derive(Clone)]
struct Board {
    size: (usize, usize),
    mines: Cells,
    open: Cells,
    flags: Cells,
}

impl Board {
    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (width, height) = self.size;
        (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    fn around(&self, (x, y): Cell) -> Cells {
        let span = |at: usize, size: usize| at.saturating_sub(1)..size.min(at + 2);
        let square = span(x, self.size.0).flat_map(|x| span(y, self.size.1).map(move |y| (x, y)));
        square.filter(|&near| near != (x, y)).collect()
    }

    fn number(&self, cell: Cell) -> usize {
        self.around(cell).intersection(&self.mines).count()
    }

    fn covered_around(&self, cell: Cell) -> Cells {
        &self.around(cell) - &self.open
    }

    fn covered(&self) -> Cells {
        self.cells().filter(|cell| !self.open.contains(cell)).collect()
    }

    fn numbers(&self) -> Vec<Cell> {
        self.open.iter().copied().filter(|&cell| !self.covered_around(cell).is_empty()).collect()
    }

    fn reveal(&mut self, cell: Cell) {
        if !self.flags.contains(&cell) && self.open.insert(cell) && self.number(cell) == 0 {
            self.around(cell).into_iter().for_each(|near| self.reveal(near));
        }
    }

    fn is_over(&self) -> bool {
        !self.open.is_disjoint(&self.mines) || self.covered() == self.mines
    }

    /// How many layouts fit `numbers`, the cells that are `given` as mines or not and, if asked, the total.
    fn layouts(&self, numbers: &[Cell], given: &[(Cell, bool)], by_total: bool) -> f64 {
        let mut sums: Vec<(Cells, usize)> =
            numbers.iter().map(|&cell| (self.covered_around(cell), self.number(cell))).collect();
        sums.extend(given.iter().map(|&(cell, is_mine)| (Cells::from([cell]), usize::from(is_mine))));
        let bound: Cells = sums.iter().flat_map(|(cells, _)| cells).copied().collect();
        let free = self.size.0 * self.size.1 - self.open.len() - bound.len();
        let rest = |placed: usize| match self.mines.len().checked_sub(placed) {
            _ if !by_total => 1.0,
            Some(left) if left <= free => (0..left).map(|n| (free - n) as f64 / (n + 1) as f64).product(),
            _ => 0.0,
        };
        ways_by_mines(&sums).into_iter().map(|(placed, ways)| ways * rest(placed)).sum()
    }

    fn proves_safe(&self, numbers: &[Cell], cell: Cell, by_total: bool) -> bool {
        self.layouts(numbers, &[(cell, true)], by_total) == 0.0
    }

    fn risk(&self, cells: &Cells) -> f64 {
        let (numbers, safe) = (self.numbers(), Vec::from_iter(cells.iter().map(|&cell| (cell, false))));
        1.0 - self.layouts(&numbers, &safe, true) / self.layouts(&numbers, &[], true)
    }

    fn safe_cells(&self) -> Cells {
        let numbers = self.numbers();
        let frontier: Cells = numbers.iter().flat_map(|&cell| self.covered_around(cell)).collect();
        let inland = &self.covered() - &frontier;
        let is_inland_safe = inland.first().is_some_and(|&cell| self.proves_safe(&numbers, cell, true));
        let safe = (&frontier - &self.mines).into_iter().filter(|&cell| self.proves_safe(&numbers, cell, true));
        safe.chain(inland.into_iter().filter(|_| is_inland_safe)).collect()
    }

    /// The cells that a beginner sees: beside a number whose mines single numbers have shown.
    fn plainly_safe(&self) -> Cells {
        let sums = self.numbers().into_iter().map(|cell| (self.covered_around(cell), self.number(cell)));
        let sums: Vec<_> = sums.collect();
        let full = sums.iter().filter(|(cells, mines)| cells.len() == *mines);
        let known: Cells = full.flat_map(|(cells, _)| cells).copied().collect();
        let done = sums.iter().filter(|(cells, mines)| cells.intersection(&known).count() == *mines);
        done.flat_map(|(cells, _)| cells - &known).collect()
    }
}

/// The ways to meet every sum, by how many mines they place. Goes a cell at a time, keeping what each sum still needs.
fn ways_by_mines(sums: &[(Cells, usize)]) -> BTreeMap<usize, f64> {
    let mut left: Vec<Cells> = sums.iter().map(|(cells, _)| cells.clone()).collect();
    let mut states = BTreeMap::from([((Vec::from_iter(sums.iter().map(|sum| sum.1)), 0), 1.0)]);
    // Finishing the sums that are begun keeps the states few.
    let urgency = |left: &[Cells], sum: usize| (left[sum].len() == sums[sum].0.len(), left[sum].len());
    while let Some(sum) = (0..sums.len()).filter(|&sum| !left[sum].is_empty()).min_by_key(|&sum| urgency(&left, sum)) {
        let cell = *left[sum].first().unwrap();
        let touched: Vec<usize> = (0..sums.len()).filter(|&sum| left[sum].remove(&cell)).collect();
        for ((needs, placed), ways) in std::mem::take(&mut states) {
            for mine in [0, 1] {
                if touched.iter().all(|&sum| (mine..=mine + left[sum].len()).contains(&needs[sum])) {
                    let mut needs = needs.clone();
                    touched.iter().for_each(|&sum| needs[sum] -= mine);
                    *states.entry((needs, placed + mine)).or_default() += ways;
                }
            }
        }
    }
    states.into_iter().map(|((_, placed), ways)| (placed, ways)).collect()
}

/// A click: the board before it, and the covered cells that it opened.
struct Click {
    board: Board,
    cells: Cells,
    is_chord: bool,
}

struct Game {
    board: Board,
    tape: String,
    frame: u32,
    clicks: BTreeMap<u32, Click>,
}

impl Game {
    fn play(&mut self, verb: &str, cell: Cell) {
        // Now and then, a long think.
        self.frame += if self.frame % 37 == 5 { 301 } else { 31 };
        writeln!(self.tape, "{} {verb} {} {}", self.frame, cell.0, cell.1).unwrap();
        let cells = match verb {
            "flag" => return assert!(self.board.flags.insert(cell)),
            "chord" => &self.board.covered_around(cell) - &self.board.flags,
            _ => Cells::from([cell]),
        };
        let board = self.board.clone();
        cells.iter().for_each(|&cell| self.board.reveal(cell));
        self.clicks.insert(self.frame, Click { board, cells, is_chord: verb == "chord" });
    }
}

fn any(cells: &Cells, rng: &mut Rng) -> Option<Cell> {
    cells.iter().nth(rng.below(cells.len().max(1))).copied()
}

/// A player who mostly opens what one number shows. Some slip at any moment, and the others only where one number is
/// not enough.
fn planted(seed: u64) -> Game {
    let mut rng = Rng::new(seed);
    let (width, height, mines) = [(9, 9, 10), (16, 16, 40), (9, 9, 16), (30, 16, 99), (16, 16, 40)][seed as usize % 5];
    let mut board = Board { size: (width, height), mines: Cells::new(), open: Cells::new(), flags: Cells::new() };
    let allowed = &board.covered() - &(&board.around((3, 3)) | &Cells::from([(3, 3)]));
    while board.mines.len() < mines {
        board.mines.extend(any(&allowed, &mut rng));
    }
    let row = |y| String::from_iter((0..width).map(|x| if board.mines.contains(&(x, y)) { '*' } else { '.' }));
    let rows = Vec::from_iter((0..height).map(row)).join("/");
    let tape = format!("beepcade 1\ngame mines\nseed 0\nwidth {width}\nheight {height}\nmines {mines}\n0 lay {rows}\n");
    let mut game = Game { board, tape, frame: 0, clicks: BTreeMap::new() };
    game.play("open", (3, 3));
    while !game.board.is_over() {
        let board = game.board.clone();
        let (plain, unflagged) = (&board.plainly_safe() - &board.flags, &board.covered() - &board.flags);
        let slips = if plain.is_empty() { rng.below(2) == 0 } else { seed.is_multiple_of(2) && rng.below(12) == 0 };
        let edge: Cells = board.numbers().into_iter().flat_map(|cell| &board.around(cell) & &unflagged).collect();
        let is_lone_one = |&cell: &Cell| {
            board.number(cell) == 1
                && board.around(cell).is_disjoint(&board.flags)
                && board.covered_around(cell).len() > 1
        };
        let one = any(&board.numbers().into_iter().filter(is_lone_one).collect(), &mut rng);
        if let Some(one) = one.filter(|_| slips && rng.below(8) == 0) {
            game.play("flag", any(&board.covered_around(one), &mut rng).unwrap());
            game.play("chord", one);
            continue;
        }
        let choices = match (slips, plain.is_empty()) {
            (true, _) => edge,
            (false, true) => &board.safe_cells() - &board.flags,
            (false, false) => plain,
        };
        let Some(cell) = any(&choices, &mut rng).or_else(|| any(&unflagged, &mut rng)) else { break };
        game.play("open", cell);
    }
    game
}

/// Whether some numbers of the proof read as `shape` once the mines that the others prove are taken off, and then
/// make `cell` safe on their own.
fn shows(board: &Board, proof: &[Cell], shape: &[usize], cell: Cell) -> bool {
    let cores: Vec<Vec<Cell>> = match shape.len() {
        1 => proof.iter().map(|&number| vec![number]).collect(),
        2 => proof.iter().flat_map(|&a| proof.iter().filter(move |&&b| b != a).map(move |&b| vec![a, b])).collect(),
        length => {
            let row = |(x, y): Cell, (across, down): Cell| (0..length).map(move |n| (x + n * across, y + n * down));
            proof.iter().flat_map(|&first| [(1, 0), (0, 1)].map(|way| row(first, way).collect())).collect()
        }
    };
    cores.iter().filter(|core| core.iter().all(|number| proof.contains(number))).any(|core| {
        let others = Vec::from_iter(proof.iter().copied().filter(|number| shape == [0] || !core.contains(number)));
        let beside: Cells = core.iter().flat_map(|&number| board.covered_around(number)).collect();
        let is_proved = |&near: &Cell| board.layouts(&others, &[(near, false)], false) == 0.0;
        let mines: Cells = beside.into_iter().filter(is_proved).collect();
        let reduced = core.iter().map(|&number| board.number(number) - (&board.around(number) & &mines).len());
        let given = Vec::from_iter(mines.iter().chain([&cell]).map(|&mine| (mine, true)));
        reduced.eq(shape.iter().copied()) && board.layouts(core, &given, false) == 0.0
    })
}

const SHAPES: [(&str, &[usize]); 5] =
    [("one-number", &[0]), ("1-1", &[1, 1]), ("1-2", &[1, 2]), ("1-2-1", &[1, 2, 1]), ("1-2-2-1", &[1, 2, 2, 1])];

fn cell_of(action: &str) -> Cell {
    let numbers: Vec<usize> = action.split(' ').skip(1).map(|word| word.parse().unwrap()).collect();
    (numbers[0], numbers[1])
}

fn check_proof(board: &Board, finding: &Finding, reason: &str) {
    let (proof, cell) = (finding.proof.as_ref().unwrap(), cell_of(finding.better.as_ref().unwrap()));
    let by_total = !board.proves_safe(proof, cell, false);
    assert!(reason == "wrong-flag" || by_total == (reason == "mine-count"));
    assert!(proof.iter().all(|number| board.open.contains(number)) && board.proves_safe(proof, cell, by_total));
    for spare in 0..proof.len() {
        assert!(!board.proves_safe(&[&proof[..spare], &proof[spare + 1..]].concat(), cell, by_total));
    }
    let mut shown = SHAPES.iter().filter(|(_, shape)| shows(board, proof, shape, cell)).map(|(name, _)| *name);
    match reason {
        "mine-count" | "wrong-flag" => {}
        "chain" => assert!(proof.len() > 12 || shown.next().is_none()),
        _ => assert!(shown.any(|name| name == reason)),
    }
}

/// Whether a guess could wait for ever: either its risk outlasts all that logic can open, or it has a neighbour that
/// no other cell could tell it from.
fn stays_a_guess(board: &Board, cell: Cell) -> bool {
    let is_twin = |&other: &Cell| {
        let mut apart = &board.around(cell) ^ &board.around(other);
        apart.retain(|&near| near != cell && near != other);
        let is_proved = |&near: &Cell| !board.open.contains(&near) && board.risk(&Cells::from([near])) > 1.0 - 1e-9;
        apart.iter().all(is_proved)
    };
    let (mut later, cells) = (Board { flags: Cells::new(), ..board.clone() }, Cells::from([cell]));
    while let safe = later.safe_cells()
        && !safe.is_empty()
    {
        safe.into_iter().for_each(|cell| later.reveal(cell));
    }
    !later.open.contains(&cell) && (later.risk(&cells) - board.risk(&cells)).abs() < 1e-9
        || board.covered_around(cell).iter().any(is_twin)
}

/// Whether a mine in the cell always lies on one diagonal of a square, where the other diagonal would look the same.
fn is_in_square(board: &Board, cell: Cell) -> bool {
    let layouts = |given: &[(Cell, bool)]| board.layouts(&board.numbers(), given, true);
    board.covered_around(cell).into_iter().filter(|far| far.0 != cell.0 && far.1 != cell.1).any(|far| {
        let mut given = vec![(cell, true), (far, true), ((cell.0, far.1), false), ((far.0, cell.1), false)];
        let square: Cells = given.iter().map(|&(inside, _)| inside).collect();
        let corners = board.cells().filter(|&near| (&board.around(near) & &square).len() == 1);
        given.extend(corners.map(|corner| (corner, true)));
        given.iter().all(|(cell, _)| !board.open.contains(cell))
            && layouts(&given) >= layouts(&given[..1]) * (1.0 - 1e-9)
    })
}

fn check_risky(click: &Click, finding: &Finding, risk: f64, all: &[Finding]) {
    let (board, safe) = (&click.board, click.board.safe_cells());
    let is_fatal = !click.cells.is_disjoint(&board.mines);
    assert_eq!(is_fatal, ["decisive", "bad-luck"].contains(&&*finding.kind));
    let first_page = finding.flaw.as_ref().unwrap_or(&finding.text);
    let said = first_page.rsplit_once('%').map(|(before, _)| before.rsplit(' ').next().unwrap().parse().unwrap());
    assert!(risk == 1.0 || (said.unwrap_or(100.0) - 100.0 * risk).abs() < 1.0);
    assert_eq!(
        ["certain mine", "certainly a mine", "bound to"].iter().any(|it| first_page.contains(it)),
        said.is_none()
    );
    let is_unresolvable = || (&click.cells - &safe).into_iter().all(|cell| stays_a_guess(board, cell));
    let Some(reason) = finding.reason.as_deref() else {
        assert!(finding.answers.is_empty() && risk < 1.0);
        return assert!(safe.is_empty() && !finding.text.contains("ever settle") || is_unresolvable());
    };
    assert!(!finding.text.contains("proved wrong") || !safe.is_disjoint(&board.flags));
    assert!(finding.flaw.is_some() && click.is_chord == (reason == "wrong-flag"));
    let better = Cells::from([cell_of(finding.better.as_ref().unwrap())]);
    if finding.proof.is_none() {
        assert!(finding.answers.is_empty() && (safe.is_empty() || is_unresolvable()));
        assert!((click.is_chord || reason == "worse-guess") && board.risk(&better) + 0.1 < risk + 1e-9);
    } else {
        let is_drilled_elsewhere = all.iter().any(|other| other.better == finding.better && !other.answers.is_empty());
        let answers: Cells = finding.answers.iter().map(|action| cell_of(action)).collect();
        assert!(answers.is_superset(&safe) || answers.is_empty() && is_drilled_elsewhere);
        assert!((&answers - &safe).into_iter().all(|cell| stays_a_guess(board, cell) || is_in_square(board, cell)));
        check_proof(board, finding, reason);
    }
}

#[test]
fn every_proof_pattern_and_chance_holds() {
    let mut decisive = BTreeMap::<String, usize>::new();
    for seed in seeds(10) {
        let game = planted(seed);
        let findings = review(&format!("mines-{seed}"), &game.tape).findings;
        let is_of_risk = |finding: &&Finding| !["good", "note"].contains(&&*finding.kind);
        // Only a guess beside a safe cell that takes more than one number may go untold.
        let (mut risky, mut due) = (0, 0);
        for (frame, click) in game.clicks.iter().skip(1) {
            let here = Vec::from_iter(findings.iter().filter(|finding| finding.frame == *frame));
            println!("game {seed}, frame {frame}: {here:?}");
            let plain = click.board.plainly_safe();
            let risk = if click.cells.is_subset(&plain) { 0.0 } else { click.board.risk(&click.cells) };
            if risk > 1e-12 {
                let is_fatal = !click.cells.is_disjoint(&click.board.mines);
                risky += 1;
                due += u32::from(is_fatal || !plain.is_empty() || click.board.safe_cells().is_empty());
                assert!((usize::from(is_fatal)..=1).contains(&here.len()) && here.iter().all(is_of_risk));
                here.iter().for_each(|finding| check_risky(click, finding, risk, &findings));
                continue;
            }
            for finding in here {
                assert!(!is_of_risk(&finding));
                match finding.reason.as_deref().unwrap() {
                    "missed-chord" => assert!(!click.is_chord && click.cells.is_subset(&plain)),
                    reason => check_proof(&click.board, finding, reason),
                }
            }
        }
        let told: u32 = findings.iter().filter(is_of_risk).map(|finding| 1 + finding.repeats).sum();
        assert!((due..=risky).contains(&told), "{told} told of {risky}, where {due} are due");
        for finding in findings.into_iter().filter(|finding| finding.kind == "decisive") {
            *decisive.entry(finding.reason.unwrap()).or_default() += 1;
        }
    }
    let named: usize = SHAPES.iter().filter_map(|(name, _)| decisive.get(*name)).sum();
    println!("{named} named, of the decisive mistakes {decisive:?}");
    assert!(named > 0 && 10 * named >= 6 * decisive.values().sum::<usize>());
}

#[test]
fn a_fifty_fifty_that_nothing_could_resolve_is_no_mistake_when_it_is_taken_early() {
    let review = review("mines-forced", include_str!("../../data/faults/mines-forced-guess.tape"));
    assert_eq!(Vec::from_iter(review.findings.iter().map(|finding| &*finding.kind)), ["guess"]);
    assert_eq!(review.accuracy, Some(100));
}

#[test]
fn the_review_counts_the_clicks_that_the_result_counts() {
    let tape = include_str!("../../data/faults/mines-forced-guess.tape")
        .replace("180 open", "150 ~wasted chord\n160 ~wasted left\n170 ~miss\n180 open")
        .replace("780 end", "750 ~wasted left\n780 end");
    assert_eq!(parse(&tape).end().outcome().moves, 15);
    let review = review("mines-clicks", &tape);
    assert!(review.summary.unwrap().contains("You took 15 clicks."));
    assert!(review.findings.iter().any(|finding| finding.text.starts_with("Of your 15 clicks, 3 did nothing.")));
}

/// An expert board, cleared at a click in so many frames, with one long think and six lucky guesses.
fn lucky_clear(frames: u32) -> String {
    let Game { mut board, tape, .. } = planted(3);
    let mut tape = tape[..tape.find(" open").unwrap()].rsplit_once('\n').unwrap().0.to_owned();
    (board.open, board.flags) = (Cells::new(), Cells::new());
    let (mut next, mut frame) = (Some((3, 3)), 0);
    for click in 1.. {
        let Some(cell) = next else { break };
        frame += if click == 25 { 8 * frames } else { frames };
        write!(tape, "\n{frame} open {} {}", cell.0, cell.1).unwrap();
        board.reveal(cell);
        let (plain, harmless) = (board.plainly_safe(), &board.covered() - &board.mines);
        let inland = harmless.iter().rev().find(|&&cell| board.around(cell).is_disjoint(&board.open));
        let sure = plain.first().copied().or_else(|| board.safe_cells().first().copied());
        next = inland.copied().filter(|_| click <= 60 && click % 10 == 0).or(sure).or(harmless.first().copied());
    }
    tape + "\n"
}

#[test]
fn a_fast_player_hears_of_speed_first_and_of_needless_guesses_once() {
    let [fast, slow] = [12, 120].map(|frames| review("mines-pace", &lucky_clear(frames)));
    let first = |review: &super::Review| review.findings.iter().find(|it| it.rank == Some(1)).unwrap().kind.clone();
    assert_eq!([first(&fast), first(&slow)], ["note", "mistake"]);
    let needless = Vec::from_iter(fast.findings.iter().filter(|it| it.kind == "mistake" && it.proof.is_some()));
    assert!(needless.len() == 1 && needless[0].repeats >= 3, "{needless:?}");
    assert!(fast.findings.iter().all(|finding| !finding.text.contains("Look for full numbers")));
    assert!(fast.accuracy == slow.accuracy && fast.accuracy >= Some(88), "{:?}", fast.accuracy);
}
