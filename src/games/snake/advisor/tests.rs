use super::*;
use crate::console::{Commentary, Finding, FindingKind, Findings, Options, Replay, Rng, Rules};
use crate::games::snake::rules::{Cell, Snake, Turn};

/// A game that steps on every frame, with options such as `"mode simple width 4"`.
fn game(options: &str, seed: u64) -> Snake {
    let words: Vec<&str> = options.split(' ').collect();
    let options = words.chunks(2).fold(Options::of(&[("period", "1")]), |all, pair| all.with(pair[0], pair[1]));
    Snake::new(&options, seed).unwrap()
}

fn step(game: &mut Snake, direction: Direction) {
    game.play(&Turn(direction)).unwrap();
    game.tick();
}

/// Lets `pilot` play until the game ends or `is_done`, and gives its turns.
fn fly(game: &mut Snake, pilot: &mut Pilot, is_done: impl Fn(&Sight) -> bool) -> Vec<Direction> {
    let mut turns = Vec::new();
    while !game.status().has_ended() && !is_done(game.sight()) {
        assert!(turns.len() < 30_000, "the pilot goes round in circles");
        let direction = pilot.steer(game.sight());
        assert_ne!(direction, game.sight().heading.opposite());
        step(game, direction);
        turns.push(direction);
    }
    turns
}

fn finish(mut game: Snake) -> Sight {
    fly(&mut game, &mut Pilot::default(), |_| false);
    game.sight().clone()
}

#[test]
fn it_fills_fields_of_every_shape() {
    for (width, height) in (4..=7).flat_map(|width| (4..=7).map(move |height| (width, height))) {
        for (seed, wrap) in (0..6).zip([false, true].into_iter().cycle()) {
            let options = format!("mode simple width {width} height {height} wrap {wrap}");
            assert_eq!(finish(game(&options, seed)).status, Status::Won, "{options}, seed {seed}");
        }
    }
}

#[test]
fn it_takes_far_fewer_steps_than_a_fixed_round_trip() {
    // A fixed round trip of 144 cells takes about 144² / 4 steps.
    let end = finish(game("mode simple width 12 height 12", 1));
    assert!(end.status == Status::Won && end.steps < 144 * 144 / 8, "{} steps", end.steps);
}

#[test]
fn it_copes_with_growth_mazes_and_droppings() {
    assert_eq!(finish(game("mode arcade maze rooms", 2)).status, Status::Won);
    let mut classic = game("mode classic", 2);
    fly(&mut classic, &mut Pilot::default(), |sight| sight.body.len() > 300);
    assert_eq!(classic.status(), Status::Playing);
}

#[test]
fn it_takes_over_a_snake_that_ignored_the_streets() {
    for seed in 0..8 {
        let (mut game, mut rng) = (game("mode simple width 8 height 8", seed), Rng::new(seed));
        let streets = Streets::new(&game.sight().field);
        while game.sight().body.len() < 16 {
            let sight = game.sight();
            let is_safe = |&way: &Direction| {
                outlook(&streets, &after(sight, way), Budget::new(100, &Cancel::default())) == Outlook::Escapes
            };
            let ways: Vec<Direction> = choices(sight).filter(is_safe).collect();
            step(&mut game, ways[rng.below(ways.len())]);
        }
        assert!(!streets.carry(game.sight()));
        assert_eq!(finish(game).status, Status::Won, "seed {seed}");
    }
}

#[test]
fn a_rewound_game_gets_a_new_plan() {
    let (start, mut pilot) = (game("mode simple width 10 height 10", 3), Pilot::default());
    let first_time = fly(&mut start.clone(), &mut pilot, |sight| sight.body.len() == 30);
    // It is left in the middle of a plan, at a position further on.
    let mut later = start.clone();
    first_time.iter().for_each(|&direction| step(&mut later, direction));
    pilot.steer(later.sight());
    assert!(!pilot.plan.is_empty());
    assert_eq!(fly(&mut start.clone(), &mut pilot, |sight| sight.body.len() == 30), first_time);
}

fn findings(start: Snake, turns: impl IntoIterator<Item = (u32, Direction)>) -> Vec<Finding> {
    let replay = Replay::new(start, turns.into_iter().map(|(frame, turn)| (frame, Turn(turn))), 2000);
    let mut found = Findings::collect(|findings| review(&replay, findings));
    found.sort_by_key(Finding::precedence);
    found
}

#[test]
fn a_crash_into_the_wall_is_decided_by_its_last_step() {
    // From row 7 of 15, the eighth step down leaves the field.
    let [finding] = &findings(game("mode simple period 8", 0), [])[..] else { panic!() };
    assert_eq!((finding.frame, finding.kind, finding.sure), (63, FindingKind::Decisive, true));
    assert_eq!(
        (finding.reason.as_deref(), &finding.answers[..]),
        (Some("no-turn"), &["left", "right"].map(String::from)[..])
    );
}

#[test]
fn a_key_for_backwards_is_named_as_the_cause() {
    let flaw = |turns: &[(u32, Direction)]| findings(game("mode simple period 8", 0), turns.to_vec())[0].whole_text();
    assert!(flaw(&[(60, Direction::Up)]).contains("backwards") && !flaw(&[(20, Direction::Up)]).contains("backwards"));
}

#[test]
fn a_fatal_turn_is_shown_before_it_was_given() {
    // Seven steps reach the bottom row and one goes along it. The turn on frame 66 takes effect on frame 71.
    let found = findings(game("mode simple period 8", 0), [(57, Direction::Left), (66, Direction::Down)]);
    assert_eq!((found[0].frame, found[0].reason.as_deref()), (66, Some("wrong-turn")));
}

#[test]
fn a_second_try_is_graded_once_its_steps_are_taken() {
    use Direction::{Down, Left, Up};
    // The snake is on the bottom row from frame 55, and steps on frames 63 and 71.
    let graded = |turns: &[(u32, Direction)], from, last_frame| {
        let turns = turns.iter().map(|&(frame, way)| (frame, Turn(way)));
        grade(&Replay::new(game("mode simple period 8", 0), turns, last_frame), from, None, &Cancel::default())
    };
    let kind = |turns: &[_], from, last_frame| graded(turns, from, last_frame).map(|finding| finding.kind);
    let (good, bad) = (Some(FindingKind::Good), Some(FindingKind::Mistake));
    assert_eq!([62, 63].map(|now| kind(&[(58, Left)], 57, now)), [None, good]);
    assert_eq!([62, 63].map(|now| kind(&[], 57, now)), [None, bad]);
    for from in [57, 59] {
        assert_eq!([70, 71].map(|now| kind(&[(58, Left), (60, Down)], from, now)), [None, bad]);
        assert_eq!([70, 71].map(|now| kind(&[(58, Left), (60, Up)], from, now)), [None, good]);
    }
    let rejected = graded(&[], 57, 63).unwrap();
    assert!(
        rejected.marks.lit.is_empty()
            && rejected.answers.is_empty()
            && &*rejected.text == "Going straight on hit the wall."
    );
}

/// Whether some way of playing lasts `steps` more steps, with no new food.
fn can_last(sight: &Sight, steps: usize) -> bool {
    let goes_on = || steps == 0 || choices(sight).any(|direction| can_last(&after(sight, direction), steps - 1));
    sight.status == Status::Won || sight.status == Status::Playing && goes_on()
}

#[test]
fn the_review_agrees_with_trying_everything() {
    let mut shut_in = 0;
    for seed in 0..40 {
        let start = game("mode simple width 6 height 6", seed);
        let (mut game, mut rng) = (start.clone(), Rng::new(seed));
        let mut turns = fly(&mut game, &mut Pilot::default(), |sight| sight.body.len() == 18);
        let mut last_chance = None;
        while game.status() == Status::Playing {
            let sight = game.sight();
            let ways: Vec<Direction> = choices(sight).filter(|&way| can_last(&after(sight, way), 0)).collect();
            let way = ways.get(rng.below(ways.len())).copied().unwrap_or(sight.heading);
            if choices(sight).any(|other| other != way && can_last(&after(sight, other), 36)) {
                last_chance = Some(sight.steps);
            }
            let cancel = Cancel::default();
            let (judgement, steps) = (Judgement::of(sight, &cancel).unwrap(), tip(&game, None, &cancel).unwrap());
            let lasting: Vec<Direction> = choices(sight).filter(|&way| can_last(&after(sight, way), 36)).collect();
            assert_eq!(judgement.answers().collect::<Vec<_>>(), lasting, "seed {seed}");
            let advised = steps[steps.len() - 1].0.moves().next().map(|(Turn(way), _)| way);
            assert!(advised.map_or(lasting.is_empty(), |way| lasting.contains(&way)), "seed {seed}");
            assert!(steps.iter().all(|(_, words)| words.len() <= 69));
            turns.push(way);
            step(&mut game, way);
        }
        if let Some(frame) = last_chance.filter(|_| game.status() == Status::Lost) {
            shut_in += usize::from(frame + 1 < game.sight().steps);
            let found = findings(start, (0..).zip(turns));
            // Food that closes a way out may fall later, and then that is the moment.
            let is_luck = found[0].kind == FindingKind::BadLuck && found[0].frame >= frame;
            assert!(is_luck || found[0].frame == frame, "seed {seed}");
        }
    }
    assert!(shut_in > 20);
}

#[test]
fn a_tip_heads_for_the_food_in_one_press_or_says_why_it_does_not() {
    let (cancel, mut excuses) = (Cancel::default(), std::collections::BTreeSet::new());
    for (options, seed) in
        [("mode simple width 10 height 8", 1), ("mode simple width 12 height 9", 2), ("mode arcade maze rooms", 3)]
    {
        let mut game = game(options, seed);
        while game.sight().steps < 600 && game.status() == Status::Playing {
            let (sight, presses) = (game.sight().clone(), tip(&game, None, &cancel).unwrap());
            let (marks, words) = &presses[presses.len() - 1];
            let Some((Turn(way), _)) = marks.moves().next() else { break };
            let foods = || [Ground::Food, Ground::Special].into_iter().flat_map(|food| sight.field.holding(food));
            let distance = |at: Cell| foods().map(|food| food.x.abs_diff(at.x) + food.y.abs_diff(at.y)).min();
            if distance(sight.field.beside(sight.head(), way)) < distance(sight.head()) {
                assert!(presses.len() == 1 && words.contains("heads for the food"), "{words}");
            } else {
                let (excuse, way_on) = words.split_once(". ").unwrap_or_else(|| panic!("{words}"));
                assert!(["Go straight on.", "Follow the arrow."].contains(&way_on), "{words}");
                assert!(excuse.contains("food") && words.len() <= 69, "{words}");
                excuses.insert(excuse.to_owned());
            }
            step(&mut game, way);
        }
        assert!(game.sight().score >= 2000, "{options}: {}", game.sight().score);
    }
    assert!(excuses.len() >= 4, "{excuses:?}");
}

#[test]
fn accuracy_rises_with_what_was_eaten_and_circling_earns_none() {
    let start = game("mode simple width 12 height 12", 0);
    // The pilot plays up to a length, and then the snake circles for so many steps and runs into the wall.
    let reviewed = |length: usize, circling: usize| {
        let mut game = start.clone();
        let mut turns = fly(&mut game, &mut Pilot::default(), |sight| sight.body.len() >= length);
        let heading = game.sight().heading;
        let side = choices(game.sight()).find(|&way| way != heading && !after(game.sight(), way).status.has_ended());
        let round = side.map(|side| [side, heading.opposite(), side.opposite(), heading]);
        turns.extend(round.into_iter().flatten().cycle().take(circling));
        let moves = (0..).zip(turns.into_iter().map(Turn));
        let mut commentary = Commentary::default();
        let (replay, cancel) = (Replay::new(start.clone(), moves, 9000), Cancel::default());
        review(&replay, &mut Findings::new(&mut |report| commentary.take(report), &cancel));
        commentary
    };
    let accuracy = |length, circling| reviewed(length, circling).summary.unwrap().accuracy;
    let rising = [1, 4, 20, 72].map(|length| accuracy(length, 0));
    assert!(rising[0] == 0 && rising.is_sorted_by(|less, more| less + 10 < *more) && rising[3] > 70, "{rising:?}");
    assert!(accuracy(4, 400) < 5);
    assert!(reviewed(4, 400).findings().iter().any(|finding| finding.text.contains("ate nothing")));
}
