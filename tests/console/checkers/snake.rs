//! Holds Snake's coach to its lines, answers, pockets and frames, with rules of its own and a search of every way.

use std::collections::{BTreeMap, VecDeque};

use beepcade::internals::console::Rng;

use super::{Finding, review, seeds};
use crate::support::rig::{Rig, game};

type Cell = (i32, i32);

const WAYS: [(&str, Cell); 4] = [("up", (0, -1)), ("down", (0, 1)), ("left", (-1, 0)), ("right", (1, 0))];
const PILLARS: [Cell; 6] = [(6, 4), (14, 4), (22, 4), (6, 10), (14, 10), (22, 10)];
/// A search that looks at more positions has no answer.
const PATIENCE: u32 = 200_000;

fn way_of(name: &str) -> Cell {
    WAYS.iter().find(|way| way.0 == name).unwrap().1
}

fn name_of(way: Cell) -> &'static str {
    WAYS.iter().find(|known| known.1 == way).unwrap().0
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Classic,
    Simple,
    Arcade,
}

#[derive(Clone)]
struct Game {
    mode: Mode,
    size: Cell,
    wraps: bool,
    body: VecDeque<Cell>,
    heading: Cell,
    food: Vec<Cell>,
    /// These two with the last step of each.
    star: Option<(Cell, u32)>,
    droppings: Vec<(Cell, u32)>,
    steps: u32,
    eating: u32,
    apples: u32,
    score: u32,
    is_dead: bool,
    /// Without it no food falls, which is all that a player can reckon with.
    rng: Option<Rng>,
}

impl Game {
    /// With the lines of its tape's header.
    fn new(seed: u64) -> (Self, String) {
        let (mode, size, wraps, body, heading, options): (_, _, _, &[Cell], _, _) = match seed % 6 {
            0 => (Mode::Classic, (78, 21), false, &[(39, 10), (39, 9), (39, 8)], "down", "mode classic"),
            1 => (Mode::Arcade, (30, 16), false, &[(4, 1), (3, 1), (2, 1)], "right", "mode arcade\nmaze pillars"),
            2 => (Mode::Simple, (8, 7), true, &[(4, 3)], "down", "mode simple\nwidth 8\nheight 7\nwrap true"),
            3 => (Mode::Simple, (20, 15), false, &[(10, 7)], "down", "mode simple"),
            4 => (Mode::Simple, (9, 6), false, &[(4, 3)], "down", "mode simple\nwidth 9\nheight 6"),
            _ => (Mode::Simple, (40, 30), false, &[(20, 15)], "down", "mode simple\nwidth 40\nheight 30"),
        };
        let (body, heading, rng) = (body.iter().copied().collect(), way_of(heading), Some(Rng::new(seed)));
        let (food, droppings, star, is_dead) = (Vec::new(), Vec::new(), None, false);
        let [steps, eating, apples, score] = [0; 4];
        let mut game = Self {
            mode,
            size,
            wraps,
            body,
            heading,
            food,
            star,
            droppings,
            steps,
            eating,
            apples,
            score,
            is_dead,
            rng,
        };
        (0..if mode == Mode::Classic { 10 } else { 1 }).for_each(|_| game.drop_food());
        (game, format!("beepcade 1\ngame snake\nseed {seed}\n{options}\nperiod 8\n"))
    }

    fn period(&self) -> u32 {
        if self.mode == Mode::Arcade { 8_u32.saturating_sub(self.score / 2500).max(3) } else { 8 }
    }

    fn beside(&self, (x, y): Cell, way: Cell) -> Cell {
        let (x, y) = (x + way.0, y + way.1);
        if self.wraps { (x.rem_euclid(self.size.0), y.rem_euclid(self.size.1)) } else { (x, y) }
    }

    fn is_wall(&self, (x, y): Cell) -> bool {
        let is_pillar = self.mode == Mode::Arcade && PILLARS.contains(&(x / 2 * 2, y / 2 * 2));
        is_pillar || !(0..self.size.0).contains(&x) || !(0..self.size.1).contains(&y)
    }

    fn is_barred(&self, cell: Cell) -> bool {
        self.is_wall(cell) || self.droppings.iter().any(|dropping| dropping.0 == cell)
    }

    fn is_fatal(&self, cell: Cell) -> bool {
        self.is_barred(cell) || self.body.contains(&cell)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.size.1).flat_map(|y| (0..self.size.0).map(move |x| (x, y))).filter(|&cell| !self.is_wall(cell))
    }

    /// The head's cell, and those that it reaches without entering one that `is_shut`.
    fn flood(&self, is_shut: impl Fn(Cell) -> bool) -> std::collections::BTreeSet<Cell> {
        let (mut reached, mut pending) = (std::collections::BTreeSet::from([self.body[0]]), vec![self.body[0]]);
        while let Some(cell) = pending.pop() {
            let sides = WAYS.map(|(_, way)| self.beside(cell, way));
            pending.extend(sides.into_iter().filter(|&side| !is_shut(side) && reached.insert(side)));
        }
        reached
    }

    fn free_cell(&mut self) -> Option<Cell> {
        self.rng.as_ref()?;
        let reached = self.flood(|cell| self.is_barred(cell));
        let is_taken =
            |cell| self.is_fatal(cell) || self.food.contains(&cell) || self.star.is_some_and(|star| star.0 == cell);
        let free: Vec<Cell> = self.cells().filter(|&cell| !is_taken(cell) && reached.contains(&cell)).collect();
        (!free.is_empty()).then(|| free[self.rng.as_mut().unwrap().below(free.len())])
    }

    fn drop_food(&mut self) {
        let cell = self.free_cell();
        self.food.extend(cell);
    }

    fn step(&mut self, way: Cell) {
        self.steps += 1;
        let (head, now) = (self.beside(self.body[0], way), self.steps);
        let is_gift = self.mode == Mode::Classic && now.is_multiple_of(25);
        if is_gift {
            self.drop_food();
        }
        let eats = self.food.contains(&head);
        let grows = is_gift || self.eating > 0 || self.mode == Mode::Simple && eats;
        let left = if grows { None } else { self.body.pop_back() };
        (self.is_dead, self.heading, self.eating) = (self.is_fatal(head), way, self.eating.saturating_sub(1));
        self.body.push_front(head);
        self.food.retain(|&food| food != head);
        self.score += 100 * u32::from(eats) + 500 * u32::from(self.star.take_if(|star| star.0 == head).is_some());
        match self.mode {
            Mode::Classic if eats => self.eating = 5,
            Mode::Simple if eats => self.drop_food(),
            Mode::Arcade if !self.is_dead => {
                self.star.take_if(|star| star.1 <= now);
                self.droppings.retain(|dropping| dropping.1 > now);
                let is_due = now.is_multiple_of(50) && self.body.len() * 4 <= self.cells().count();
                self.droppings.extend(left.filter(|&cell| is_due && cell != head).map(|cell| (cell, now + 200)));
                if eats {
                    (self.eating, self.apples) = (self.eating + 2, self.apples + 1);
                    self.drop_food();
                    if self.apples.is_multiple_of(5) && self.star.is_none() {
                        self.star = self.free_cell().map(|cell| (cell, now + 40));
                    }
                }
            }
            _ => {}
        }
    }

    fn choices(&self) -> impl Iterator<Item = Cell> + use<> {
        let back = (-self.heading.0, -self.heading.1);
        WAYS.map(|way| way.1).into_iter().filter(move |&way| way != back)
    }

    /// As the player foresees it.
    fn after(&self, way: Cell) -> Self {
        let mut next = Self { rng: None, ..self.clone() };
        next.step(way);
        next
    }

    fn room(&self) -> usize {
        self.flood(|cell| self.is_fatal(cell)).len()
    }

    /// The cell that a way enters and the free ones in its reach, with the tail where the picture has it.
    fn pocket(&self, way: Cell) -> usize {
        self.after(way).flood(|cell| self.is_fatal(cell)).len()
    }

    /// Whether it can outlast its whole body by 20 steps. `None` if the search cannot tell.
    fn is_safe(&self) -> Option<bool> {
        self.lasts(self.body.len() as u32 + 20, &mut { PATIENCE })
    }

    /// Whether its room is used up within so many steps, before any part of the body beside it can have left.
    fn is_walled_in(&self, steps: u32) -> bool {
        let looked_at = std::cell::Cell::new(0);
        let room = self.flood(|cell| self.is_fatal(cell) || looked_at.replace(looked_at.get() + 1) > 4 * steps);
        let mut leaving = self.body.iter().rev().take(room.len());
        let can_be_left = leaving.any(|&cell| WAYS.iter().any(|&(_, way)| room.contains(&self.beside(cell, way))));
        let is_whole = looked_at.get() <= 4 * steps && room.len() < steps as usize;
        is_whole && !can_be_left && self.droppings.is_empty() && self.body.len() + room.len() <= self.cells().count()
    }

    fn lasts(&self, steps: u32, patience: &mut u32) -> Option<bool> {
        if self.is_dead || steps == 0 || self.body.len() == (self.size.0 * self.size.1) as usize {
            return Some(!self.is_dead);
        }
        *patience = patience.checked_sub(1)?;
        let mut nexts: Vec<Self> = self.choices().map(|way| self.after(way)).filter(|next| !next.is_dead).collect();
        if nexts.len() > 1 {
            if self.is_walled_in(steps) {
                return Some(false);
            }
            // Open ground first, by a count that stops early to stay cheap.
            nexts.sort_by_cached_key(|next| {
                let counted = std::cell::Cell::new(0);
                let is_shut = |cell| next.is_fatal(cell) || counted.replace(counted.get() + 1) > 3 * steps.min(40);
                std::cmp::Reverse(next.flood(is_shut).len().min(steps.min(40) as usize))
            });
        }
        nexts
            .iter()
            .map(|next| next.lasts(steps - 1, patience))
            .find(|lasts| *lasts != Some(false))
            .unwrap_or(Some(false))
    }
}

/// A game on its clock, with its queue of turns.
#[derive(Clone)]
struct Clocked {
    game: Game,
    queue: Vec<Cell>,
    /// The frame of the next step.
    due: u32,
}

impl Clocked {
    /// Whether the turn is kept.
    fn press(&mut self, way: Cell) -> bool {
        let last = *self.queue.last().unwrap_or(&self.game.heading);
        let is_kept = self.queue.len() < 2 && way != last && way != (-last.0, -last.1);
        self.queue.extend(is_kept.then_some(way));
        is_kept
    }

    fn step(&mut self) {
        let way = if self.queue.is_empty() { self.game.heading } else { self.queue.remove(0) };
        self.game.step(way);
        self.due += self.game.period();
    }

    /// The game before `frame`.
    fn at(start: &Game, keys: &[(u32, Cell)], frame: u32) -> Self {
        let mut clocked = Self { game: start.clone(), queue: Vec::new(), due: start.period() - 1 };
        for (pressed, way) in
            keys.iter().filter(|key| key.0 < frame).map(|key| (key.0, Some(key.1))).chain([(frame, None)])
        {
            while clocked.due < pressed && !clocked.game.is_dead {
                clocked.step();
            }
            way.into_iter().for_each(|way| _ = clocked.press(way));
        }
        clocked
    }
}

/// A greedy player's keys. From some step on it is careless in one way: it dozes, is late or early with a turn, makes a
/// fatal double turn, or enters pockets. The last key may come after the crash.
fn planted_keys(start: &Game, seed: u64) -> Vec<(u32, Cell)> {
    let (mut rng, mut keys) = (Rng::new(seed), Vec::<(u32, Cell)>::new());
    let (fault, careless_from) = (rng.below(8), 60 + rng.below(if start.size.0 == 40 { 900 } else { 300 }) as u32);
    let (mut game, mut last_step, mut double) = (start.clone(), -1_i64, None);
    while !game.is_dead && game.steps < 3000 && !game.food.is_empty() {
        let due = (last_step + i64::from(game.period())) as u32;
        let is_careless = game.steps >= careless_from;
        let distance = |next: &Game| {
            let head = next.body[0];
            game.food.iter().map(|food| (food.0 - head.0).abs() + (food.1 - head.1).abs()).min()
        };
        let merit = |&way: &Cell| {
            let next = game.after(way);
            let is_roomy = !next.is_dead && next.room() > next.body.len();
            (next.is_dead, is_roomy == (is_careless && (5..7).contains(&fault)), distance(&next), way != game.heading)
        };
        let mut way = game.choices().min_by_key(merit).unwrap();
        let fatal_turn = |game: &Game| game.choices().find(|&way| way != game.heading && game.after(way).is_dead);
        let mut frame = due - rng.below(game.period() as usize) as u32;
        match (double.take(), fault) {
            (Some((earlier, second)), _) => (frame, way) = (earlier, second),
            _ if !is_careless => {}
            (_, 0) => way = game.heading,
            (_, 1) if game.after(game.heading).is_dead => {
                keys.push((due + 1 + rng.below(12) as u32, way));
                break;
            }
            (_, 2) => way = fatal_turn(&game).unwrap_or(way),
            (_, 7) => {
                let further = game.after(game.heading);
                let is_early = |&way: &Cell| game.after(way).is_dead && !further.is_dead && !further.after(way).is_dead;
                way = game.choices().filter(|&way| way != game.heading).find(is_early).unwrap_or(way);
            }
            (_, 3 | 4) if way != game.heading => {
                let second_frame = if fault == 3 { due } else { frame };
                double = fatal_turn(&game.after(way)).map(|second| (second_frame, second));
            }
            _ => {}
        }
        keys.extend((way != game.heading).then_some((frame, way)));
        game.step(way);
        last_step = due.into();
    }
    keys
}

#[derive(Default)]
struct Tally {
    reasons: BTreeMap<String, usize>,
    lines: usize,
    double_turns: usize,
    unsure: usize,
    /// Claims that the checker's search could neither confirm nor refute.
    open: usize,
}

impl Tally {
    fn confirm(&mut self, game: &Game, is_safe: bool, finding: &Finding) {
        let found = game.is_safe();
        assert_ne!(found, Some(!is_safe), "{finding:?}");
        self.open += usize::from(found.is_none());
    }
}

fn check_line(mut clocked: Clocked, finding: &Finding, tally: &mut Tally) {
    for action in &finding.line {
        clocked.press(way_of(action));
        clocked.step();
        assert!(!clocked.game.is_dead, "{finding:?}");
    }
    assert!(clocked.queue.is_empty(), "{finding:?}");
    if finding.sure {
        tally.confirm(&clocked.game, true, finding);
        tally.lines += 1;
    }
}

fn check_decisive(start: &Game, keys: &[(u32, Cell)], finding: &Finding, tally: &mut Tally) {
    // The step in question is that of the last turn on the finding's frame, or else the next one.
    let mut clocked = Clocked::at(start, keys, finding.frame);
    let kept = keys.iter().filter(|key| key.0 == finding.frame).filter(|key| clocked.press(key.1)).count();
    tally.double_turns += usize::from(clocked.queue.len() == 2);
    if clocked.queue.len() == 2 {
        clocked.step();
    }
    let (game, due) = (&clocked.game, clocked.due);
    let way = *clocked.queue.first().unwrap_or(&game.heading);
    let next = game.after(way);
    if finding.sure {
        tally.confirm(&next, false, finding);
    }
    for other in game.choices().filter(|_| kept < 2 && finding.sure) {
        tally.confirm(&game.after(other), finding.answers.iter().any(|answer| answer == name_of(other)), finding);
    }
    // The first page says what went wrong, and names no better way.
    let (flaw, better) = (finding.pages()[0].to_lowercase(), finding.better.as_deref().unwrap());
    let (across, down) = game.heading;
    let sense = [("clockwise", (-down, across)), ("anticlockwise", (down, -across))];
    let gives_away =
        sense.iter().any(|&(name, way)| way == way_of(better) && flaw.contains(&format!("turning {name}")));
    assert!(!flaw.is_empty() && (!gives_away || kept == 2), "{finding:?}");
    let frames = finding.loss.unwrap_or(0) as u32;
    let says = |words: String| assert!(finding.text.contains(&words), "{words}: {finding:?}");
    // With that one key moved by so many frames the snake takes its turn and lives, and with one frame less it does not.
    let mut check_shift = |pressed: u32, key: Cell, by: i32| {
        says(format!("but {} frame", by.abs()));
        let moved = |by: i32| {
            let frame = pressed.checked_add_signed(by).unwrap();
            let mut keys = keys.to_vec();
            keys.truncate(keys.iter().rposition(|&other| other == (pressed, key)).unwrap());
            keys.push((frame, key));
            let mut clocked = Clocked::at(start, &keys, frame + 1);
            while !clocked.queue.is_empty() && !clocked.game.is_dead {
                clocked.step();
            }
            clocked.game
        };
        assert!(moved(by).heading == key && moved(by - by.signum()).is_safe() != Some(true), "{finding:?}");
        tally.confirm(&moved(by), true, finding);
    };
    match finding.reason.as_deref().unwrap() {
        "no-turn" => assert!(next.is_dead && way == game.heading, "{finding:?}"),
        "wrong-turn" => assert!(next.is_dead && way != game.heading, "{finding:?}"),
        "boxed-in" if !next.is_dead => says(format!("pocket of {} cell", game.pocket(way))),
        "late-turn" if way == game.heading => {
            let &(pressed, key) = keys.iter().find(|key| key.0 > due).unwrap();
            check_shift(pressed, key, -frames.cast_signed());
        }
        "late-turn" => check_shift(finding.frame, way, -frames.cast_signed()),
        "early-turn" => check_shift(finding.frame, way, frames.cast_signed()),
        _ => panic!("{finding:?}"),
    }
}

#[test]
fn every_line_answer_and_reason_holds() {
    let mut tally = Tally::default();
    for seed in seeds(24) {
        let (start, mut tape) = Game::new(seed);
        let keys = planted_keys(&start, seed);
        let end = Clocked::at(&start, &keys, 30_000);
        for &(frame, way) in &keys {
            let is_late = end.game.is_dead && frame > end.due - end.game.period() && seed % 4 != 0;
            tape += &format!("{frame} {}{}\n", if is_late { "~late " } else { "" }, name_of(way));
        }
        let findings = review(&format!("snake-{seed}"), &format!("{tape}{} end\n", end.due + 30)).findings;
        let verdicts = findings.iter().filter(|finding| ["decisive", "bad-luck"].contains(&&*finding.kind));
        assert!(
            verdicts.count() == usize::from(end.game.is_dead) || findings.iter().any(|found| !found.sure),
            "{seed}"
        );
        for finding in &findings {
            tally.unsure += usize::from(!finding.sure);
            if !finding.line.is_empty() {
                assert!(finding.answers.contains(&finding.line[0]), "{finding:?}");
                check_line(Clocked::at(&start, &keys, finding.frame), finding, &mut tally);
            }
            if finding.kind == "decisive" {
                check_decisive(&start, &keys, finding, &mut tally);
                *tally.reasons.entry(finding.reason.clone().unwrap()).or_default() += 1;
            }
        }
    }
    let Tally { reasons, lines, double_turns, unsure, open } = tally;
    println!("{reasons:?}; {lines} lines, {double_turns} double turns, {unsure} unsure, {open} claims left open");
    assert!(reasons.len() >= 4 && double_turns > 0 && open * 20 < lines);
}

#[test]
fn a_turn_just_after_the_crash_is_taped_and_called_late() {
    let mut rig = Rig::new(game("snake", &[("mode", "simple")], 0));
    rig.keys("j");
    rig.wait_until("the crash", |rig| rig.offers("yes"));
    rig.wait(2);
    rig.keys("h");
    rig.wait(200);
    let tape = rig.tape().to_string();
    let pressed: i32 = tape.lines().find_map(|line| line.strip_suffix(" ~late left")).expect(&tape).parse().unwrap();
    let [finding] = &review("snake-late", &tape).findings[..] else { panic!() };
    // From row 7 of 15, the eighth step down leaves the field, on frame 63.
    assert_eq!((finding.reason.as_deref(), finding.loss), (Some("late-turn"), Some(pressed - 63)));
    assert_eq!(finding.better.as_deref(), Some("left"));
}
