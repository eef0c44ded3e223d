//! Minesweeper: the board is read from the screen, and solved by plain rules and by trying every layout.

use std::collections::{BTreeMap, BTreeSet};

use beepcade::internals::console::{FindingKind, Grid};
use beepcade::internals::tape::Drill;
use beepcade::internals::video::{Colour, GLYPH_WIDTH, Point, wrap};

use super::{each_drill, found, grade, tip};
use crate::support::rig::Rig;

type Cells = BTreeSet<usize>;

/// The rows as `state` spells them. A tile is told by its face, and a number by its ink.
fn on_screen(rig: &Rig, width: usize, height: usize) -> Vec<String> {
    use Colour::*;
    let (screen, first) = (rig.screen(), rig.shell.showing().unwrap().1.unit(rig.shell.elements().viewport));
    let side = first.width;
    let letter = |cell: usize| {
        let corner = first.corner().offset((cell % width) as i32 * side, (cell / width) as i32 * side);
        let colour = |x, y| screen.colour_at(Point::new(corner.x + x, corner.y + y)).unwrap();
        let inside: Vec<Colour> =
            (4..side - 4).flat_map(|y| (4..side - 4).map(move |x| (x, y))).map(|(x, y)| colour(x, y)).collect();
        let inks = [Indigo, Forest, Red, Plum, Maroon, Teal, Black, Slate];
        match colour(3, 3) {
            Steel => '?',
            Navy => 'F',
            Silver => ('1'..).zip(inks).find(|(_, ink)| inside.contains(ink)).map_or('0', |(digit, _)| digit),
            other => panic!("cell {cell} is {other:?}"),
        }
    };
    Grid { width, height }.rows(letter)
}

struct Board {
    grid: Grid,
    letters: Vec<u8>,
    mines: usize,
}

/// A number: its cell, the cells that its mines may be in, and how many those are.
#[derive(Clone)]
struct Sum(usize, Cells, usize);

impl Board {
    fn cells(&self, letters: &[u8]) -> Cells {
        (0..self.letters.len()).filter(|&cell| letters.contains(&self.letters[cell])).collect()
    }

    fn sums(&self) -> Vec<Sum> {
        let covered = self.cells(b"?F");
        let sum = |cell: usize| {
            let around = self.grid.neighbours(cell).filter(|near| covered.contains(near));
            Sum(cell, around.collect(), usize::from(self.letters[cell] - b'0'))
        };
        self.cells(b"012345678").into_iter().map(sum).filter(|sum| !sum.1.is_empty()).collect()
    }

    /// The numbers without the mines that a single number shows.
    fn reduced(&self) -> Vec<Sum> {
        let sums = self.sums();
        let mines: Cells = sums.iter().filter(|sum| sum.1.len() == sum.2).flat_map(|sum| sum.1.clone()).collect();
        sums.iter().map(|Sum(at, cells, need)| Sum(*at, cells - &mines, need - (cells & &mines).len())).collect()
    }

    fn safe_by_full_number(&self) -> Cells {
        self.reduced().into_iter().filter(|sum| sum.2 == 0).flat_map(|sum| sum.1).collect()
    }

    /// By a 1 and a number that needs `need`, and has one cell fewer than that to itself.
    fn safe_by_pair(&self, need: usize) -> Cells {
        let (sums, mut safe) = (self.reduced(), Cells::new());
        for one in sums.iter().filter(|sum| sum.2 == 1) {
            for other in sums.iter().filter(|sum| sum.2 == need && (&sum.1 - &one.1).len() == need - 1) {
                safe.extend(&one.1 - &other.1);
            }
        }
        safe
    }

    fn safe_by_row(&self, needs: &[usize]) -> Cells {
        let (sums, mut safe) = (self.reduced(), Cells::new());
        for (first, (across, down)) in sums.iter().flat_map(|sum| [(sum.0, (1, 0)), (sum.0, (0, 1))]) {
            let (x, y) = self.grid.place(first);
            let at =
                |step: usize| sums.iter().find(|sum| Some(sum.0) == self.grid.cell(x + step * across, y + step * down));
            let row: Vec<Sum> = (0..needs.len()).filter_map(at).cloned().collect();
            if row.iter().map(|sum| sum.2).eq(needs.iter().copied()) {
                safe.extend(safe_by(&row));
            }
        }
        safe
    }

    /// Whether a mine in the cell breaks a number, going one number at a time.
    fn breaks_a_number(&self, cell: usize) -> bool {
        let (sums, mut mines, mut clear) = (self.sums(), Cells::from([cell]), Cells::new());
        for Sum(_, cells, need) in sums.iter().cycle().take(sums.len() * sums.len()) {
            let (placed, room) = ((cells & &mines).len(), cells - &clear);
            if placed > *need || room.len() < *need {
                return true;
            } else if placed == *need {
                clear.extend(cells - &mines);
            } else if room.len() == *need {
                mines.extend(room);
            }
        }
        false
    }

    /// Of a mine in each covered cell. Those that touch the same numbers are counted together.
    fn chances(&self) -> Vec<(usize, f64)> {
        let (sums, covered) = (self.sums(), self.cells(b"?F"));
        let mut alike = BTreeMap::<Vec<usize>, Vec<usize>>::new();
        for &cell in &covered {
            let touched = (0..sums.len()).filter(|&sum| sums[sum].1.contains(&cell));
            // The total is one more number, which touches every cell.
            alike.entry(touched.chain([sums.len()]).collect()).or_default().push(cell);
        }
        let groups = Vec::from_iter(alike);
        let left: Vec<_> = sums.iter().map(|sum| (sum.2, sum.1.len())).chain([(self.mines, covered.len())]).collect();
        let mut mined = vec![0.0; self.letters.len()];
        let all = count(&groups, &left, 1.0, &mut mined);
        covered.into_iter().map(|cell| (cell, mined[cell] / all)).collect()
    }

    fn opening(&self, cell: usize) -> String {
        format!("open {} {}", cell % self.grid.width, cell / self.grid.width)
    }
}

/// The layouts that follow from `ways` partial ones, which leave each number so many mines and cells. A group is the
/// numbers that its cells touch, and those cells. Adds the layouts with a mine in each cell to `mined`.
fn count(groups: &[(Vec<usize>, Vec<usize>)], left: &[(usize, usize)], ways: f64, mined: &mut [f64]) -> f64 {
    let Some(((numbers, cells), rest)) = groups.split_first() else { return ways };
    let (mut all, mut ways) = (0.0, ways);
    for mines in 0..=cells.len() {
        if numbers.iter().all(|&it| (mines..=mines + left[it].1 - cells.len()).contains(&left[it].0)) {
            let mut after = left.to_vec();
            numbers.iter().for_each(|&it| after[it] = (left[it].0 - mines, left[it].1 - cells.len()));
            let layouts = count(rest, &after, ways, mined);
            cells.iter().for_each(|&cell| mined[cell] += layouts * mines as f64 / cells.len() as f64);
            all += layouts;
        }
        ways *= (cells.len() - mines) as f64 / (mines + 1) as f64;
    }
    all
}

/// Visits each way to meet the sums, taking the one with the fewest open cells first.
fn each_layout(sums: &[Sum], mines: &mut Cells, decided: &Cells, visit: &mut dyn FnMut(&Cells)) {
    let open = |sum: &Sum| sum.1.difference(decided).count();
    let placed = |sum: &Sum| sum.1.intersection(mines).count();
    if sums.iter().any(|sum| !(placed(sum)..=placed(sum) + open(sum)).contains(&sum.2)) {
        return;
    }
    let Some(sum) = sums.iter().filter(|sum| open(sum) > 0).min_by_key(|sum| open(sum)) else { return visit(mines) };
    let cell = *sum.1.difference(decided).next().unwrap();
    let decided = decided | &Cells::from([cell]);
    each_layout(sums, mines, &decided, visit);
    mines.insert(cell);
    each_layout(sums, mines, &decided, visit);
    mines.remove(&cell);
}

/// The cells that these numbers alone make safe.
fn safe_by(sums: &[Sum]) -> Cells {
    let mut safe: Cells = sums.iter().flat_map(|sum| sum.1.clone()).collect();
    each_layout(sums, &mut Cells::new(), &Cells::new(), &mut |mines| safe.retain(|cell| !mines.contains(cell)));
    safe
}

/// The right answers, which the lesson's idea has to give, and nothing easier.
fn decided_by(reason: &str, board: &Board) -> Cells {
    let chances = board.chances();
    let within = |most: f64| -> Cells { chances.iter().filter(|it| it.1 <= most).map(|it| it.0).collect() };
    let (safe, full, ones, twos) =
        (within(0.0), board.safe_by_full_number(), board.safe_by_pair(1), board.safe_by_pair(2));
    let (by_idea, easier) = match reason {
        "rules" | "one-number" => (full, Cells::new()),
        "1-1" => (ones, full),
        "1-2" => (twos, &full | &ones),
        "1-2-1" => (board.safe_by_row(&[1, 2, 1]), &full | &ones),
        "1-2-2-1" => (board.safe_by_row(&[1, 2, 2, 1]), &full | &ones),
        "chain" => {
            (safe.iter().copied().filter(|&cell| board.breaks_a_number(cell)).collect(), &(&full | &ones) | &twos)
        }
        "mine-count" => (safe.clone(), safe_by(&board.sums())),
        "wrong-flag" => (&board.cells(b"F") & &within(0.999), Cells::new()),
        "worse-guess" => {
            assert_eq!(safe, Cells::new());
            return within(chances.iter().map(|it| it.1).fold(1.0, f64::min) + 0.1);
        }
        _ => panic!("say what decides {reason}"),
    };
    assert_eq!((&by_idea, easier), (&safe, Cells::new()));
    safe
}

/// Words of the idea: in the tip, in the verdict on a right answer, and in that on a wrong one.
fn words_of(reason: &str) -> [&str; 3] {
    match reason {
        "rules" | "one-number" => ["is full", "full numbers", "full numbers"],
        "1-1" => ["1-1 pattern", "fills both", "a 1-1."],
        "1-2" => ["1-2 pattern", "only one fits", "a 1-2."],
        "1-2-1" | "1-2-2-1" => [reason; 3],
        "chain" => ["chain", "Suppose a mine", "chain"],
        "mine-count" => ["Count the mines", "Count the mines", "count the mines"],
        "wrong-flag" => ["flag", "The flag on it was wrong", "Check each flag"],
        _ => ["odds"; 3],
    }
}

fn check(reason: &str, drill: &Drill, rig: &mut Rig) {
    let recorder = drill.recorder();
    let rows: Vec<String> = serde_json::from_value(recorder.game().state()["view"].clone()).unwrap();
    let grid = Grid { width: rows[0].len(), height: rows.len() };
    let shown = on_screen(rig, grid.width, grid.height);
    assert_eq!(shown, rows);
    println!("{}", shown.join("\n"));
    let mines = recorder.game().options().get("mines").unwrap().parse().unwrap();
    let board = Board { grid, letters: shown.concat().into_bytes(), mines };

    let right = decided_by(reason, &board);
    let wrong = &board.cells(if reason == "wrong-flag" { b"?F" } else { b"?" }) - &right;
    assert!(!right.is_empty() && wrong.len() > right.len());
    let [in_tip, if_right, if_wrong] = words_of(reason);
    let some = |cells: &Cells| Vec::from_iter(cells.iter().copied().step_by(cells.len().div_ceil(5)));
    for cell in [some(&right), some(&wrong)].concat() {
        let verdict = grade(drill, Some(reason), &[board.opening(cell)]).unwrap();
        let is_right = right.contains(&cell);
        assert_eq!(verdict.kind == FindingKind::Good, is_right, "{cell}: {verdict:?}");
        assert!(verdict.text.contains(if is_right { if_right } else { if_wrong }), "{}", verdict.text);
        assert!(wrap(&verdict.text, 53 * GLYPH_WIDTH).len() <= 4, "{}", verdict.text);
        assert!(!is_right || verdict.reason.as_deref() == Some(reason));
    }
    let answers = found(drill.solving(reason)).unwrap().answers;
    assert!(reason == "worse-guess" || answers == Vec::from_iter(right.iter().map(|&cell| board.opening(cell))));

    let said = tip(rig);
    assert!(said.concat().contains(in_tip) && said.iter().all(|words| words.len() <= 69), "{said:?}");
    // A pattern is named only after its known mines, and a chain is told step by step.
    let step_with = |words: &str| said.iter().position(|step| step.contains(words));
    assert!(
        step_with("red-framed").is_none_or(|known| step_with(" pattern").is_none_or(|named| known < named)),
        "{said:?}"
    );
    assert!(reason != "chain" || step_with("would be").is_some(), "{said:?}");
    assert!(!["rules", "one-number"].contains(&reason) || said.len() == 1, "{said:?}");
}

#[test]
fn each_drill_is_shown_as_it_is_graded_and_is_decided_by_its_lesson() {
    each_drill("mines", "", 3, |lesson, drill, rig| check(lesson.reason, drill, rig));
}
