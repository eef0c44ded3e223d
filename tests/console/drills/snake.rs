//! Snake's drills and second tries, as read back from the screen's pixels.

use std::collections::BTreeSet;

use beepcade::internals::console::{Direction, FindingKind, Options, Rules, Status};
use beepcade::internals::games::snake::rules::{Ground, Snake, Turn};
use beepcade::internals::shell::Opening;
use beepcade::internals::tape::Drill;
use beepcade::internals::video::{Canvas, Colour, Point, Rect, Viewport};
use serde_json::json;

use super::{answer, each_drill, found, grade, moves_of, tip, wait_for_drill};
use crate::support::parse;
use crate::support::rig::Rig;

type Cell = (i32, i32);

fn beside((x, y): Cell, way: Direction) -> Cell {
    (x + way.delta().0, y + way.delta().1)
}

/// The field on a screen.
struct Picture {
    screen: Canvas,
    size: Cell,
    side: i32,
}

impl Picture {
    fn of(rig: &Rig) -> Self {
        let options = rig.game().options();
        let number = |name, arcade| options.get(name).map_or(arcade, |value| value.parse().unwrap());
        let (size, room) = ((number("width", 30), number("height", 16)), Viewport::DESK.stage().inset(16));
        Self { screen: rig.screen(), size, side: (room.width / size.0).min(room.height / size.1).min(48) }
    }

    fn area(&self, (x, y): Cell) -> Rect {
        let field = Rect::around(Viewport::DESK.stage().centre(), self.size.0 * self.side, self.size.1 * self.side);
        field.part(x * self.side, y * self.side, self.side, self.side)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.size.1).flat_map(|y| (0..self.size.0).map(move |x| (x, y)))
    }

    /// How much of a cell has this colour, in percent and rounded up.
    fn share(&self, cell: Cell, colour: Colour) -> usize {
        let area = self.area(cell);
        let points = (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| Point::new(x, y)));
        (100 * points.filter(|&point| self.screen.colour_at(point) == Some(colour)).count())
            .div_ceil(area.area() as usize)
    }

    fn white_arrow(&self) -> Option<Cell> {
        self.cells().find(|&cell| self.share(cell, Colour::White) > 40)
    }

    /// From the cell with the eyes, along the tube.
    fn body(&self) -> Vec<Cell> {
        let blue =
            self.cells().filter(|&cell| self.share(cell, Colour::Blue) > 10 && self.share(cell, Colour::Yellow) == 0);
        let mut body = Vec::from_iter(blue.max_by_key(|&cell| self.share(cell, Colour::White)));
        loop {
            let end = body[body.len() - 1];
            let is_joined = |&way: &Direction| {
                // The head's outline may reach into the next cell.
                let area = self.area(beside(end, way)).inset(1);
                let Point { x, y } = area.centre();
                let edge = [(x, area.bottom() - 1), (x, area.y), (area.right() - 1, y), (area.x, y)][way as usize];
                let is_inside = self.cells().any(|cell| cell == beside(end, way));
                is_inside
                    && !body.contains(&beside(end, way))
                    && self.screen.colour_at(Point::new(edge.0, edge.1)) == Some(Colour::Blue)
            };
            let Some(way) = Direction::ALL.into_iter().find(is_joined) else { return body };
            body.push(beside(end, way));
        }
    }

    /// Holds the picture to the position that is graded.
    fn read(&self, drill: &Drill) -> Position {
        let (body, state) = (self.body(), drill.recorder().game().state());
        let food: Vec<Cell> = self
            .cells()
            .filter(|&cell| self.screen.colour_at(self.area(cell).centre().offset(0, 2)) == Some(Colour::Red))
            .collect();
        assert_eq!((json!(body), json!(food)), (state["body"].clone(), state["food"].clone()));
        let ringed: Vec<Cell> = body.iter().copied().filter(|&cell| self.share(cell, Colour::Orange) > 5).collect();
        assert_eq!(ringed, Vec::from_iter(body.last().copied().filter(|_| body.len() > 4)));
        Position { size: self.size, body, food: food.first().copied() }
    }
}

/// A game of the simple mode, in which no new food falls.
#[derive(Clone)]
struct Position {
    size: Cell,
    body: Vec<Cell>,
    food: Option<Cell>,
}

impl Position {
    fn heading(&self) -> Direction {
        Direction::ALL.into_iter().find(|&way| beside(self.body[1], way) == self.body[0]).unwrap()
    }

    fn ways(&self) -> Vec<Direction> {
        Direction::ALL.into_iter().filter(|&way| way != self.heading().opposite()).collect()
    }

    fn is_wall(&self, (x, y): Cell) -> bool {
        !(0..self.size.0).contains(&x) || !(0..self.size.1).contains(&y)
    }

    fn meets_body(&self, way: Direction) -> bool {
        self.after(way).is_none() && !self.is_wall(beside(self.body[0], way))
    }

    fn after(&self, way: Direction) -> Option<Self> {
        let (mut next, head) = (self.clone(), beside(self.body[0], way));
        if next.food.take_if(|food| *food == head).is_none() {
            next.body.pop();
        }
        let lives = !self.is_wall(head) && !next.body.contains(&head);
        next.body.insert(0, head);
        lives.then_some(next)
    }

    /// The head's cell and the free ones in its reach.
    fn room(&self) -> usize {
        let (mut reached, mut pending) = (BTreeSet::from_iter(self.body.clone()), vec![self.body[0]]);
        while let Some(cell) = pending.pop() {
            let sides = Direction::ALL.map(|way| beside(cell, way));
            pending.extend(sides.into_iter().filter(|&side| !self.is_wall(side) && reached.insert(side)));
        }
        reached.len() - self.body.len() + 1
    }

    fn lasts(&self, steps: usize) -> bool {
        let mut nexts: Vec<Self> = self.ways().into_iter().filter_map(|way| self.after(way)).collect();
        nexts.sort_by_cached_key(|next| std::cmp::Reverse(next.room()));
        steps == 0 || nexts.iter().any(|next| next.lasts(steps - 1))
    }

    /// The only way on which the snake outlasts its body.
    fn only_way(&self) -> Direction {
        let is_safe = |&way: &Direction| self.after(way).is_some_and(|next| next.lasts(self.body.len() + 2));
        let [way] = self.ways().into_iter().filter(is_safe).collect::<Vec<_>>()[..] else { panic!("no only way") };
        way
    }

    fn nears_food(&self, way: Direction) -> bool {
        let distance = |(x, y): Cell| self.food.map(|food| (food.0 - x).abs() + (food.1 - y).abs());
        distance(beside(self.body[0], way)) < distance(self.body[0])
    }
}

/// The steps that a lesson's idea calls for, and the words that its tip and its verdict have to have.
fn by_the_idea(reason: &str, at: &Position) -> (Vec<Direction>, String) {
    let heading = at.heading();
    if reason == "rules" {
        let [way] = at.ways().into_iter().filter(|&way| at.nears_food(way)).collect::<Vec<_>>()[..] else { panic!() };
        assert_ne!(way, heading);
        return (vec![way], "at the apple".into());
    }
    let way = at.only_way();
    assert_eq!(way == heading, reason == "early-turn");
    // As the picture has it, where the tail has not moved yet.
    let room = |way| Position { body: [&[beside(at.body[0], way)], &at.body[..]].concat(), ..at.clone() }.room();
    let words = match reason {
        "no-turn" => {
            assert!(at.meets_body(heading) && at.nears_food(heading));
            "body is in the cell ahead".into()
        }
        "wrong-turn" => {
            assert!(at.is_wall(beside(at.body[0], heading)) && at.meets_body(way.opposite()));
            "free side".into()
        }
        "late-turn" => {
            assert!(room(heading) >= 3 && room(way) >= 2 * room(heading));
            "last turning".into()
        }
        "boxed-in" => {
            assert!(at.after(heading).is_none() && room(way) >= 2 * room(way.opposite()));
            format!("larger room, with {} cells", room(way))
        }
        _ => {
            let second = at.after(heading).unwrap();
            let turn = second.after(second.only_way()).unwrap().only_way();
            assert!(second.only_way() == heading && turn != heading && at.meets_body(turn));
            return (vec![heading, heading, turn], "gap".into());
        }
    };
    (vec![way], words)
}

fn spelled(steps: &[Direction]) -> Vec<String> {
    steps.iter().map(Direction::to_string).collect()
}

#[test]
fn each_lessons_drill_shows_the_graded_position_and_is_decided_by_its_idea() {
    each_drill("snake", "", 9, |lesson, drill, rig| {
        let position = Picture::of(rig).read(drill);
        let (steps, words) = by_the_idea(lesson.reason, &position);
        for (place, &right) in steps.iter().enumerate() {
            for wrong in position.ways().into_iter().filter(|&way| way != right) {
                let tried = spelled(&[&steps[..place], &[wrong]].concat());
                let verdict = grade(drill, Some(lesson.reason), &tried).unwrap();
                assert_eq!((verdict.kind, verdict.reason.as_deref()), (FindingKind::Mistake, Some(lesson.reason)));
            }
        }
        let verdict = grade(drill, Some(lesson.reason), &spelled(&steps)).unwrap();
        assert!(verdict.kind == FindingKind::Good && verdict.text.contains(&words), "{verdict:?}");
        let row = position.size.0 + 2;
        let is_on_body = |&spot: &usize| position.body.contains(&(spot as i32 % row - 1, spot as i32 / row - 1));
        assert_eq!(verdict.marks.lit.iter().any(is_on_body), verdict.text.contains("body moves off"), "{verdict:?}");
        let solution = found(drill.solving(lesson.reason)).unwrap();
        assert!(solution.line.starts_with(&spelled(&steps)) && solution.text == verdict.text, "{solution:?}");
        let said = tip(rig);
        let last = &said[said.len() - 1];
        assert!(last.contains(&words), "{said:?}");
        assert_eq!(rig.game().marks().better, Some(steps[0].to_string()));
        assert_eq!(said.len(), if ["late-turn", "boxed-in"].contains(&lesson.reason) { 2 } else { 1 });
        assert!(said.iter().all(|words| words.len() <= 69), "{said:?}");
        assert!(answer(rig, &spelled(&steps)));
    });
}

/// The tape of a greedy snake that makes a fatal double turn at its first chance while `is_ready`, and the game
/// between the two keys.
fn fatal_double_turn(mode: &str, seed: u64, is_ready: impl Fn(&Snake) -> bool) -> Option<(String, Snake)> {
    let mut game = Snake::new(&Options::of(&[("mode", mode)]), seed).unwrap();
    let mut tape = format!("beepcade 1\ngame snake\nseed {seed}\ndate 2020-01-01 10:00\nmode {mode}\n");
    for frame in (0..4000).step_by(8) {
        let sight = game.sight().clone();
        let food = sight
            .field
            .holding(Ground::Food)
            .next()
            .filter(|_| game.status() == Status::Playing && game.period() == 8)?;
        let next = |way| sight.field.beside(sight.head(), way);
        let free = Direction::ALL
            .into_iter()
            .filter(|&way| way != sight.heading.opposite() && !sight.field.at(next(way)).is_fatal());
        let way = free.min_by_key(|&way| next(way).x.abs_diff(food.x) + next(way).y.abs_diff(food.y))?;
        game.play(&Turn(way)).unwrap();
        tape += &format!("{frame} {way}\n");
        let crashes = |second: Direction| {
            let mut end = sight.clone();
            second != way
                && second != way.opposite()
                && end.step(way).met == Ground::Free
                && end.step(second).met.is_fatal()
        };
        if let Some(second) =
            Direction::ALL.into_iter().find(|&second| way != sight.heading && crashes(second) && is_ready(&game))
        {
            return Some((format!("{tape}{} {second}\n{} end\n", frame + 1, frame + 200), game));
        }
        (0..8).for_each(|_| _ = game.tick());
    }
    None
}

fn check_waiting_turn(rig: &mut Rig, game: &Snake) {
    let drill = wait_for_drill(rig);
    let picture = Picture::of(rig);
    let position = picture.read(&drill);
    assert_eq!(picture.white_arrow(), Some(beside(position.body[0], game.next_heading())));
    if let stays @ 1.. = game.sight().eating {
        let centre = picture.area(position.body[position.body.len() - 1]).centre();
        let mut expected = picture.screen.clone();
        expected.fill(Rect::around(centre, 5, 5), Colour::Orange);
        expected.tiny_text(centre, &stays.to_string(), Colour::Black);
        assert!(expected == picture.screen, "the tail does not say that it stays");
    }
}

#[test]
fn a_second_try_shows_the_waiting_turn_and_a_tail_that_stays() {
    let is_growing = |game: &Snake| game.sight().eating > 0 && game.sight().body.len() > 8;
    let games: Vec<_> = (0..40).filter_map(|seed| fatal_double_turn("arcade", seed, is_growing)).take(4).collect();
    assert_eq!(games.len(), 4);
    for (tape, game) in games {
        let mut rig = Rig::new(Opening::Tape(parse(&tape)));
        rig.keys("r");
        rig.wait(5);
        rig.keys("Enter");
        check_waiting_turn(&mut rig, &game);
    }
}

#[test]
fn a_drill_from_a_game_shows_the_waiting_turn_and_its_answer_passes() {
    for seed in 0..4 {
        let (tape, game) = fatal_double_turn("simple", seed, |game| game.sight().body.len() > 8).unwrap();
        let rig = Rig::new(Opening::Shelf);
        rig.put("tapes/lost.tape", &tape);
        let mut rig = rig.days_later(0);
        rig.keys("Down Right Enter Enter");
        check_waiting_turn(&mut rig, &game);
        let solution = found(wait_for_drill(&mut rig).solving("")).unwrap();
        assert!(answer(&mut rig, &moves_of(&solution)), "{solution:?}");
    }
}

#[test]
fn the_key_opposite_to_the_heading_is_no_answer() {
    each_drill("snake", "", 1, |lesson, drill, rig| {
        let position = Picture::of(rig).read(drill);
        rig.keys(&position.heading().opposite().to_string());
        rig.wait(60);
        assert!(rig.now() == drill.frame && rig.message().contains("cannot turn back"), "{}", rig.message());
        assert!(answer(rig, &spelled(&by_the_idea(lesson.reason, &position).0)) && rig.message().is_empty());
    });
}
