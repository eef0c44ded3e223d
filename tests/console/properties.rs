//! What has to hold for any input. Every case follows from a seed, which a failure names.

use std::collections::BTreeSet;

use beepcade::internals::console::{Cue, Rng};
use beepcade::internals::shell::Opening;
use beepcade::internals::store::About;
use beepcade::internals::tape::{Entry, Playhead, Tape, Timeline};
use beepcade::internals::video::Canvas;

use crate::support::monkey::{GAME_KEYS, Monkey, SHELL_KEYS, TIME_TRAVEL_KEYS};
use crate::support::rig::{Rig, game};
use crate::support::{assists, picture, verified};

type Setup = (&'static str, &'static [(&'static str, &'static str)]);

const GAMES: [Setup; 11] = [
    ("snake", &[("period", "5")]),
    ("snake", &[("mode", "simple"), ("width", "5"), ("height", "4"), ("wrap", "true"), ("period", "3")]),
    ("snake", &[("mode", "arcade"), ("maze", "pillars"), ("wrap", "true"), ("period", "2")]),
    ("snake", &[("mode", "duel"), ("period", "3")]),
    ("snake", &[("mode", "maze"), ("period", "3")]),
    ("mines", &[("width", "30"), ("height", "16"), ("mines", "12"), ("first", "safe")]),
    ("mines", &[("width", "78"), ("height", "45"), ("mines", "300")]),
    ("mines", &[("no-guess", "true")]),
    ("reversi", &[("white", "1")]),
    ("klondike", &[]),
    ("klondike", &[("draw", "3"), ("scoring", "vegas")]),
];

fn cases(seeds: u64) -> impl Iterator<Item = (Setup, u64)> {
    GAMES.into_iter().flat_map(move |setup| (0..seeds).map(move |seed| (setup, seed)))
}

/// A picture, the number of its rows that are the game's own, and a sound.
type Frame = (Canvas, usize, Option<Cue>);

/// Plays at random, and gives the tape with what was seen and heard on each frame.
fn play((name, options): Setup, seed: u64, frames: usize, is_watched: bool) -> (Tape, Vec<Frame>) {
    let (mut rig, mut shown) = (Rig::new(game(name, options, seed)), Vec::new());
    let mut monkey =
        Monkey::new(seed, &[GAME_KEYS, if matches!(name, "reversi" | "klondike") { "u Ctrl+R" } else { "Up" }]);
    for frame in 0..frames {
        // Space starts Snake, so that a frame of the shell is a frame of the game.
        let cue = if frame == 0 { rig.keys("Space").pop() } else { rig.update(&monkey.frame()) };
        if is_watched {
            // The shell may have a message of its own for the bottom row, such as that the advisor is at work.
            let rows = if rig.bottom_row().footer == rig.game().footer() { 400 } else { 384 };
            // A first win's card is the console's own, as are its tune and the silence that cuts that short.
            match rig.shows("Your first win!") {
                true => shown.push((rig.screen(), 0, None)),
                false => shown.push((rig.screen(), rows, cue.filter(|&cue| cue != Cue::SILENCE))),
            }
        }
    }
    rig.wait_until("a move", |rig| !rig.stored().is_empty());
    rig.shell.quit();
    (rig.first_tape(), shown)
}

#[test]
fn a_tape_gives_the_frames_and_cues_that_were_played() {
    for (setup, seed) in cases(3) {
        let (tape, shown) = play(setup, seed, 300, true);
        assert!(shown.iter().filter(|(_, rows, _)| *rows == 400).count() > 150, "{setup:?}, seed {seed}");
        let mut head = Playhead::new(&tape);
        // A board game has had its frame 0 before the first input.
        head.run_to(&tape.lines, u32::from(!tape.header.ruleset().tempo.real_time));
        for (frame, (screen, rows, cue)) in shown.iter().enumerate() {
            let heard = (head.now() <= tape.last_frame()).then(|| head.run_frame(&tape.lines)).flatten();
            assert_eq!(heard, *cue, "{setup:?}, seed {seed}, frame {frame}");
            let taped = picture(&*head.game);
            let is_same = taped.rows().zip(screen.rows()).take(*rows).all(|(taped, live)| taped == live);
            assert!(is_same, "{setup:?}, seed {seed}, frame {frame}");
        }
    }
}

#[test]
fn deleting_the_gestures_changes_no_result() {
    let mut told_by_gestures = BTreeSet::new();
    for (setup, seed) in cases(4) {
        let (tape, _) = play(setup, seed, 1500, false);
        let lines = tape.lines.iter().filter(|line| !matches!(line.entry, Entry::Gesture(_))).collect();
        let bare = Tape { lines, header: tape.header.clone() };
        assert!(setup.0 == "snake" || bare.lines.count() < tape.lines.count());
        let mut head = Playhead::new(&tape);
        head.run_to(&tape.lines, tape.last_frame() + 1);
        assert_eq!(verified(&bare).state(), head.game.state(), "{setup:?}, seed {seed}");
        let outcome = About::verified(&bare).unwrap().outcome;
        assert_eq!(outcome, About::verified(&tape).unwrap().outcome, "{setup:?}, seed {seed}");
        if head.game.has_result() {
            assert_eq!(outcome, head.game.outcome(), "{setup:?}, seed {seed}");
            told_by_gestures.extend((outcome != head.game.outcome_by_the_rules()).then_some(setup.0));
        }
    }
    assert_eq!(told_by_gestures, BTreeSet::from(["klondike", "mines"]));
}

#[test]
fn seeking_in_any_order_gives_the_pixels_of_straight_play() {
    for (setup, seed) in cases(1) {
        let (tape, _) = play(setup, seed, 2500, false);
        let (mut rng, mut head) = (Rng::new(seed), Playhead::new(&tape));
        let goals: BTreeSet<u32> = (0..40).map(|_| rng.below(tape.last_frame() as usize + 2) as u32).collect();
        let straight = |goal| {
            head.run_to(&tape.lines, goal);
            (goal, picture(&*head.game))
        };
        let mut expected: Vec<(u32, Canvas)> = goals.into_iter().map(straight).collect();
        let (count, (timeline, _)) = (expected.len(), Timeline::survey(&tape, tape.last_frame() + 1));
        for (goal, screen) in rng.pick(&mut expected, count) {
            assert!(picture(&*timeline.seek(&tape.lines, *goal).game) == *screen, "{setup:?}, frame {goal}");
        }
    }
}

#[test]
fn tapes_verify_after_any_mix_of_the_tools_take_over_and_resume() {
    let mut marks = BTreeSet::new();
    for ((name, options), seed) in cases(2) {
        let (mut rig, mut monkey) =
            (Rig::new(game(name, options, seed)), Monkey::new(seed, &[GAME_KEYS, TIME_TRAVEL_KEYS]));
        let mut rng = Rng::new(seed);
        for _ in 0..8 {
            (0..150).for_each(|_| _ = rig.update(&monkey.frame()));
            rig.hold("Backspace", 1);
            rig.keys(&format!("F6 {} Enter", 1 + rng.below(3)));
            rig.wait(3);
            match rng.below(3) {
                0 => _ = rig.keys("v y End Left Left , Enter"),
                // It is dropped without quitting half of the time, as in a crash.
                leaving => {
                    (leaving == 1).then(|| rig.shell.quit());
                    rig = Rig::shelf_of(rig.store());
                    let place =
                        ["snake", "mines", "reversi", "klondike"].iter().position(|&game| game == name).unwrap();
                    rig.keys(&format!("{}c", "Right ".repeat(place)));
                    rig.wait(1);
                    if rig.message().contains("no unfinished game") {
                        rig = Rig::at(rig.store(), game(name, options, seed));
                    }
                }
            }
            for tape in rig.stored().iter().map(|path| rig.load(path)) {
                verified(&tape);
                marks.extend(assists(&tape));
            }
        }
    }
    assert!(
        ["rewind", "quick-load", "frame-advance", "speed", "take-over"].iter().all(|&kind| marks.contains(kind)),
        "{marks:?}"
    );
}

#[test]
fn klondike_always_has_52_different_cards() {
    for (setup, seed) in cases(6).filter(|(setup, _)| setup.0 == "klondike") {
        let (tape, _) = play(setup, seed, 1500, false);
        let mut head = Playhead::new(&tape);
        while head.now() <= tape.last_frame() {
            head.run_frame(&tape.lines);
            let state = head.game.state();
            let piles = state["columns"].as_array().unwrap().iter().chain([&state["stock"], &state["waste"]]);
            let mut cards: Vec<String> = piles
                .flat_map(|pile| pile.as_array().unwrap())
                .map(|card| card.as_str().unwrap().to_uppercase())
                .collect();
            for (suit, top) in state["foundations"].as_object().unwrap() {
                cards.extend(
                    "A23456789TJQK".chars().take(top.as_u64().unwrap() as usize).map(|rank| format!("{rank}{suit}")),
                );
            }
            assert_eq!((cards.len(), cards.iter().collect::<BTreeSet<_>>().len()), (52, 52), "seed {seed}");
        }
    }
}

#[test]
fn no_input_makes_the_shell_panic_or_spoils_a_tape() {
    let mut tapes = 0;
    for seed in 0..12 {
        let (name, options) = GAMES[seed as usize % GAMES.len()];
        let mut rig = Rig::new(if seed < 10 { game(name, options, seed) } else { Opening::Shelf });
        let (mut monkey, mut screen) =
            (Monkey::new(seed, &[GAME_KEYS, TIME_TRAVEL_KEYS, SHELL_KEYS]), Canvas::screen());
        monkey.is_loose = true;
        for _ in 0..2500 {
            rig.update(&monkey.frame());
            rig.shell.draw(&mut screen);
            if rig.shell.has_quit() {
                rig = Rig::at(rig.store(), Opening::Shelf);
            }
        }
        tapes += rig.verify_library();
    }
    assert!(tapes > 12);
}
