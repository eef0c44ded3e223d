use super::arena::{Arena, Ending, FREE_STEPS, HEIGHT, WIDTH};
use super::rival::steer;
use super::rules::Duel;
use crate::console::Direction::{self, Down, Left, Right, Up};
use crate::console::{Options, Rng, Rules, Status};
use crate::games::snake::rules::Ground;

fn bare() -> Arena {
    let mut arena = Arena::new(&mut Rng::new(0));
    arena
        .field
        .holding(Ground::Food)
        .collect::<Vec<_>>()
        .into_iter()
        .for_each(|apple| arena.field.set(apple, Ground::Free));
    arena
}

fn walk(arena: &mut Arena, legs: &[(Direction, Direction, usize)]) -> Option<Ending> {
    for &(green, orange, steps) in legs {
        for _ in 0..steps {
            assert_eq!(arena.ending(), None);
            arena.step([green, orange]);
        }
    }
    arena.ending()
}

#[test]
fn a_head_on_crash_goes_to_the_longer_snake() {
    let passing_through = [(Up, Down, 4), (Left, Down, 1), (Left, Right, 9)];
    let on_one_cell = [(Up, Down, 4), (Up, Right, 1), (Left, Right, 9)];
    for legs in [passing_through, on_one_cell] {
        assert_eq!(walk(&mut bare(), &legs), Some(Ending::Drawn));
        for seat in 0..2 {
            let mut arena = bare();
            arena.snakes[seat].eating = 1;
            assert_eq!(walk(&mut arena, &legs), Some(Ending::Won(seat)));
        }
    }
}

#[test]
fn a_snake_that_crashes_alone_loses_however_long_it_is() {
    let mut arena = bare();
    arena.snakes[0].eating = 3;
    assert_eq!(walk(&mut arena, &[(Down, Right, 4)]), Some(Ending::Won(1)));
}

#[test]
fn chasing_the_tail_is_safe_until_the_tails_stand_still() {
    let (mut arena, circle) = (bare(), [Up, Right, Down, Left]);
    while arena.ending().is_none() {
        let way = circle[arena.steps as usize % 4];
        arena.step([way, way.opposite()]);
    }
    assert_eq!((arena.steps, arena.ending()), (FREE_STEPS + 1, Some(Ending::Drawn)));
}

/// So the rules favour neither seat, wherever the apples fall.
#[test]
fn mirrored_play_keeps_the_field_mirrored_and_draws() {
    for seed in 0..20 {
        let mut rng = Rng::new(seed);
        let mut arena = Arena::new(&mut rng);
        while arena.ending().is_none() {
            let way = steer(&arena, 0, 2, &mut rng);
            arena.step([way, way.opposite()]);
            arena.restock(&mut rng);
            assert!(arena.field.ground().iter().eq(arena.field.ground().iter().rev()));
        }
        assert_eq!(arena.ending(), Some(Ending::Drawn));
        assert!(arena.steps <= FREE_STEPS + (WIDTH * HEIGHT) as u32 / 2);
    }
}

#[test]
fn a_match_that_nobody_plays_ends_all_the_same() {
    let mut duel = Duel::new(&Options::of(&[("wins", "9")]), 3).unwrap();
    (0..27 * 500).for_each(|_| _ = duel.tick());
    assert_eq!((duel.status(), duel.round, duel.wins), (Status::Over, 27, [0, 0]));
}

#[test]
fn each_level_wins_most_rounds_against_the_one_below() {
    for level in 2..=4 {
        let wins = |&seed: &u64| {
            let (mut rng, better) = (Rng::new(seed), seed as usize % 2);
            let mut arena = Arena::new(&mut rng);
            while arena.ending().is_none() {
                arena.step([0, 1].map(|seat| steer(&arena, seat, level - usize::from(seat != better), &mut rng)));
                arena.restock(&mut rng);
            }
            arena.ending() == Some(Ending::Won(better))
        };
        assert!((0..30).filter(wins).count() > 15, "level {level}");
    }
}
