//! Snake's first seconds and its last.

use std::collections::BTreeMap;

use beepcade::internals::console::{Direction, Game, Options, Status};

use super::{cartridge, picture, start, tour, wait};

/// Tries every sequence of keys. Only their order between two steps matters, and a third there finds the queue full.
fn can_be_lost_within(start: &dyn Game, frames: u32) -> bool {
    let mut games = vec![start.snapshot()];
    while let Some(game) = games.pop() {
        let mut keyed = BTreeMap::from([(game.digest(), game)]);
        for _ in 0..2 {
            for game in keyed.clone().into_values() {
                for way in Direction::ALL {
                    let mut game = game.snapshot();
                    game.play(&way.to_string(), &mut None).unwrap();
                    keyed.insert(game.digest(), game);
                }
            }
        }
        // A turn that is left in the queue could as well have been given after the step.
        let mut stepped = BTreeMap::new();
        for mut game in keyed.into_values() {
            let revision = game.clock().revision;
            while game.clock().revision == revision && game.clock().now < frames {
                game.tick(&mut None);
            }
            if game.status() == Status::Lost {
                return true;
            }
            if game.clock().now < frames {
                stepped.entry(game.state()["body"].to_string()).or_insert_with(Vec::new).push(game);
            }
        }
        games.extend(stepped.into_values().filter_map(|alike| alike.into_iter().find(|game| has_empty_queue(&**game))));
    }
    false
}

/// Two more turns are both kept only if none is waiting.
fn has_empty_queue(game: &dyn Game) -> bool {
    use Direction::{Left, Up};
    [[Up, Left], [Left, Up]].into_iter().any(|turns| {
        let mut game = game.snapshot();
        turns.into_iter().all(|way| {
            let before = game.digest();
            game.play(&way.to_string(), &mut None).is_ok() && game.digest() != before
        })
    })
}

#[test]
fn no_keys_lose_a_first_game_in_its_first_two_seconds() {
    let suggested = cartridge("snake").manifest.starts.suggested;
    for seed in 0..24 {
        assert!(!can_be_lost_within(&*start("snake", suggested, seed), 120), "seed {seed}");
    }
    assert!(!can_be_lost_within(tour("snake")[0].1.invitation.header.start(), 120));
    // The search does find a loss where there is one.
    assert!(can_be_lost_within(&*start("snake", suggested, 0), 127));
    assert!(can_be_lost_within(&*start("snake", &[("mode", "arcade")], 0), 16));
}

#[test]
fn a_gentle_start_leads_to_an_apple_and_is_soon_at_full_speed() {
    for walls in ["open", "pillars", "lanes", "rooms"] {
        let mut game = start("snake", &[("mode", "arcade"), ("start", "gentle"), ("maze", walls)], 7);
        wait(&mut *game, 156);
        assert_eq!((game.outcome().score, game.outcome().steps), (Some(100), Some(11)), "{walls}");
        wait(&mut *game, 4 * 8);
        assert_eq!(game.outcome().steps, Some(15));
    }
}

#[test]
fn a_sudden_start_is_never_written_and_no_option_strays_into_another_mode() {
    let sudden = start("snake", &[("mode", "arcade"), ("start", "sudden")], 1);
    assert_eq!(sudden.options().get("start"), None);
    assert_eq!(sudden.digest(), start("snake", &[("mode", "arcade")], 1).digest());
    for (own, name, value) in [
        ("arcade", "start", "gentle"),
        ("maze", "layout", "o@a/.../..."),
        ("maze", "look", "snow"),
        ("maze", "growth", "1"),
    ] {
        for mode in ["classic", "simple", "arcade", "duel", "maze"] {
            let refusal = cartridge("snake").start(&Options::of(&[("mode", mode), (name, value)]), 0).err();
            assert_eq!(refusal.map(|bad| bad.name), (mode != own).then(|| name.to_owned()), "{mode}");
        }
    }
}

#[test]
fn an_end_moves_until_it_is_skipped() {
    for (options, status) in [
        (&[("mode", "arcade")][..], Status::Lost),
        (&[("mode", "maze"), ("layout", "...../oo@.#/....a")], Status::Lost),
        (&[("mode", "maze"), ("layout", "...../oo@ae/.....")], Status::Won),
    ] {
        let mut game = start("snake", options, 1);
        while !game.status().has_ended() {
            game.tick(&mut None);
        }
        wait(&mut *game, 5);
        let (moving, still) = (picture(&*game, false), picture(&*game, true));
        game.gesture("skip", &mut None);
        assert_eq!(game.status(), status);
        assert!(moving != still && picture(&*game, false) == still);
    }
}
