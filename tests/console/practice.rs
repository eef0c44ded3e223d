//! Lessons, drills and their history.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use beepcade::internals::console::{Answer, Assignment, Exercise, FindingKind, Level, Mouse, Question};
use beepcade::internals::export::write_png;
use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::games::reversi::advisor::{Reason, rate_moves};
use beepcade::internals::shell::Opening;
use beepcade::internals::store::Store;
use beepcade::internals::tape::Drill;
use beepcade::internals::ui::Spot;
use beepcade::internals::video::{GLYPH_WIDTH, Palette, Point, wrap};

use crate::drills::{answer, ask, found, grade, moves_of, wait_for_drill};
use crate::golden::pin;
use crate::support::cartridge;
use crate::support::hands::make_move;
use crate::support::rig::{Rig, game};

const PRACTICE: &str = "Down Right Enter";

/// The usual run has the levels in turn. `LESSON_SEEDS=20` tries that many drills at each.
#[test]
fn every_lesson_has_drills_at_every_level_whose_solutions_pass_however_they_are_turned() {
    let seeds: Option<u64> = std::env::var("LESSON_SEEDS").ok().map(|seeds| seeds.parse().unwrap());
    let lessons = CARTRIDGES.iter().flat_map(|known| known.lessons().iter().map(move |lesson| (known, lesson)));
    for (number, (cartridge, lesson)) in lessons.enumerate() {
        let name = format!("{} {}", cartridge.manifest.name, lesson.reason);
        assert!(
            wrap(&lesson.text, 77 * GLYPH_WIDTH).len() <= 4 && lesson.title.len() <= 30 && lesson.question.len() <= 48,
            "{name}"
        );
        for (level, seed) in [Level::Easy, Level::Medium, Level::Hard]
            .into_iter()
            .filter(|&level| seeds.is_some() || level as usize == number % 3)
            .flat_map(|level| (0..seeds.unwrap_or(1)).map(move |seed| (level, seed)))
        {
            let invent = Exercise::Invent(Assignment {
                reason: lesson.reason.to_owned(),
                level,
                seed,
                usual: Default::default(),
            });
            let start = cartridge.start(&Default::default(), 0).unwrap();
            let Answer::Setup(setup) = ask(start.query(Question::Drill(invent))) else {
                panic!("no {level} {name} {seed}")
            };
            println!("{level} {name} {seed}");
            let drill = Drill::set_up(cartridge, &setup).unwrap();
            let turned = match ask(drill.query(|script| Exercise::Turn(script, 1 + level as u32 * 2 + seed as u32))) {
                Answer::Setup(turned) => Drill::set_up(cartridge, &turned),
                _ => None,
            };
            let mut counts = Vec::new();
            for drill in std::iter::once(drill).chain(turned) {
                let solution = found(drill.solving(lesson.reason)).expect(&name);
                assert!(wrap(&solution.text, 53 * GLYPH_WIDTH).len() <= 4, "{name}: {}", solution.text);
                let kind = grade(&drill, Some(lesson.reason), &moves_of(&solution)).map(|grade| grade.kind);
                assert_eq!(kind, Some(FindingKind::Good), "{level} {name} {seed}: {solution:?}");
                counts.extend(solution.sure.then_some(solution.answers.len()));
            }
            assert!(counts.iter().all(|&count| count == counts[0]), "{level} {name} {seed}: {counts:?}");
        }
    }
}

/// `LESSON_PICTURES=FOLDER` saves each lesson, its example and its first drill.
#[test]
fn every_lesson_opens_and_leads_to_a_drill() {
    for (place, cartridge) in CARTRIDGES.iter().enumerate() {
        for (row, lesson) in cartridge.lessons().iter().enumerate() {
            let mut rig = Rig::new(Opening::Shelf).reviewed();
            rig.keys(PRACTICE);
            rig.click(Point::new(260 + 104 * place as i32, 36));
            (0..row).for_each(|_| _ = rig.keys("Down"));
            for (keys, screen) in [("Enter", "lesson"), ("Down", "example"), ("Enter", "drill")] {
                rig.keys(keys);
                rig.wait(5);
                if let Some(folder) = std::env::var_os("LESSON_PICTURES") {
                    let name = Path::new(&folder).join(format!("{}-{row:02}-{screen}.png", cartridge.manifest.name));
                    write_png(&rig.screen(), Palette::Colour, 1, &mut std::fs::File::create(name).unwrap()).unwrap();
                }
            }
            assert_eq!(rig.message(), *lesson.question);
        }
    }
}

fn answer_rightly(rig: &mut Rig) {
    let drill = wait_for_drill(rig);
    assert!(answer(rig, &moves_of(&found(drill.solving("")).unwrap())));
}

fn history(rig: &Rig) -> Vec<PathBuf> {
    rig.store()
        .list(Path::new("practice"))
        .unwrap()
        .into_iter()
        .map(|(name, _)| Path::new("practice").join(name))
        .collect()
}

fn due(rig: &mut Rig) -> String {
    rig.keys("Down Right");
    let message = rig.message();
    rig.keys("Up");
    message
}

/// A game, the moves that lose it, and how many of them at the end are its mistake.
struct Loss {
    opening: Opening,
    moves: Vec<String>,
    mistake: usize,
}

fn loss(name: &str, options: &[(&str, &str)], seed: u64, moves: &str, mistake: usize) -> Loss {
    Loss { opening: game(name, options, seed), moves: moves.split(", ").map(str::to_owned).collect(), mistake }
}

fn mines_loss() -> Loss {
    loss("mines", &[("width", "9"), ("height", "9"), ("mines", "10")], 1, "open 4 4, open 2 5", 1)
}

/// A game that is played up to a lesson's position, and into its trap.
fn loss_by_trap(name: &str, reason: &str) -> Loss {
    let cartridge = cartridge(name);
    let invent = |seed| {
        let invent = Exercise::Invent(Assignment {
            reason: reason.to_owned(),
            level: Level::Easy,
            seed,
            usual: Default::default(),
        });
        let Answer::Setup(setup) = ask(cartridge.start(&Default::default(), 0).unwrap().query(Question::Drill(invent)))
        else {
            panic!()
        };
        let solution = found(Drill::set_up(cartridge, &setup)?.solving(reason))?;
        let trap = solution.marks.played?;
        let loses_a_win = |position: &str| {
            let position = position.parse().unwrap();
            let ratings = rate_moves(&position, &Default::default());
            // The review has to find this reason too, and not one that comes before it.
            let is_plain = |square| {
                [Reason::XSquare, Reason::CSquare, Reason::GivesCorner]
                    .iter()
                    .all(|other| other.squares(&position, square) == 0)
            };
            ratings.iter().all(|rating| is_plain(rating.square))
                && ratings[0].discs > 0
                && ratings.iter().any(|rating| rating.discs < 0 && trap.ends_with(&rating.square.to_string()))
        };
        // A game of Klondike has to be more than barely begun.
        let counts = if name == "reversi" {
            setup.options.get("position").is_some_and(loses_a_win)
        } else {
            setup.moves.len() > 4
        };
        counts.then_some((setup, trap))
    };
    let (setup, trap) = (0..200).find_map(invent).unwrap();
    let moves = setup.moves.into_iter().map(|(_, played)| played).chain([trap]).collect();
    Loss { opening: Opening::Game { cartridge, options: setup.options, seed: Some(setup.seed) }, moves, mistake: 1 }
}

/// Gives a console at its shelf, and the mistake.
fn lose(Loss { opening, moves, mistake }: Loss) -> (Rig, Vec<String>) {
    let mut rig = Rig::new(opening);
    moves.iter().for_each(|played| make_move(&mut rig, played));
    rig.wait(60);
    let game = rig.shell.showing().unwrap().1;
    match game.manifest().name {
        // It is never lost, but given up for another deal.
        "klondike" => _ = rig.keys("F2 q q d"),
        "reversi" => {
            while !rig.shell.showing().unwrap().1.status().has_ended() {
                let (tape, game) = rig.shell.showing().unwrap();
                let best = found(Drill::cut(tape, game.clock().now).solving("")).unwrap().marks.better.unwrap();
                make_move(&mut rig, &best);
            }
        }
        _ => assert!(game.status().has_ended()),
    }
    rig.shell.quit();
    (rig.days_later(0), moves[moves.len() - mistake..].to_vec())
}

/// `costs` are what the progress screen says of each reason in the end.
fn goes_from_a_loss_to_progress(name: &str, loss: Loss, costs: &[&str]) {
    let (mut rig, mistake) = lose(loss);
    let tapes = rig.stored().len();
    assert_eq!(due(&mut rig), "1 drill due");
    rig.keys("Down Right Enter Enter");
    let first = wait_for_drill(&mut rig).recorder().game().digest();
    pin(&format!("{name}-drill"), &rig);
    assert!(!answer(&mut rig, &mistake));
    pin(&format!("{name}-drill-failed"), &rig);
    rig.keys("t");
    rig.wait(2);
    pin(&format!("{name}-drill-answer"), &rig);
    rig.keys("Enter");
    assert_eq!(rig.message(), "0 of 1 right");
    assert!(!due(&mut rig.days_later(0)).contains("due"));

    let mut rig = rig.days_later(1);
    assert_eq!(due(&mut rig), "1 drill due");
    rig.keys("Down Right Enter Enter");
    let is_turned = wait_for_drill(&mut rig).recorder().game().digest() != first;
    assert_eq!(is_turned, name != "snake");
    answer_rightly(&mut rig);
    rig.keys("Enter");
    assert_eq!(rig.message(), "1 of 1 right");
    rig.keys("Enter Down Enter");
    rig.wait(2);
    let is_listed = |place| rig.shell.elements().controls.spots.iter().any(|&(spot, ..)| spot == Spot::Row(place));
    let listed = (0..3).filter(|&place| is_listed(place)).count() as i32;
    let said = |row| {
        rig.mouse(&[Mouse::Moved(Point::new(100, 306 + 25 * row))]);
        let shown = rig.words();
        let mut lessons = Vec::from_iter(cartridge(name).lessons());
        lessons.retain(|lesson| shown.contains(&lesson.title.to_string()));
        lessons.sort_by_key(|lesson| shown.iter().position(|words| **words == *lesson.title));
        format!("{}: {}", lessons[row as usize].reason, rig.message())
    };
    assert_eq!((0..listed).map(said).collect::<Vec<_>>(), costs);
    assert_eq!(rig.stored().len(), tapes);
    assert!(!due(&mut rig.days_later(2)).contains("due"));
    assert_eq!(due(&mut rig.days_later(1)), "1 drill due");
}

#[test]
fn a_lost_game_of_snake_is_drilled_until_it_is_learnt() {
    let moves = "left, up, right, right, right, right";
    goes_from_a_loss_to_progress(
        "snake",
        loss("snake", &[("mode", "simple"), ("width", "6"), ("height", "6")], 3, moves, 1),
        &["no-turn: 1 mistake; drills: 1 of 2 right"],
    );
}

#[test]
fn a_lost_game_of_reversi_is_drilled_until_it_is_learnt() {
    goes_from_a_loss_to_progress(
        "reversi",
        loss_by_trap("reversi", "parity"),
        &["parity: 1 mistake; drills: 1 of 2 right"],
    );
}

#[test]
fn a_lost_game_of_klondike_is_drilled_until_it_is_learnt() {
    goes_from_a_loss_to_progress(
        "klondike",
        loss_by_trap("klondike", "wrong-column"),
        &["wrong-column: 1 mistake; drills: 1 of 2 right"],
    );
}

#[test]
fn a_lost_game_of_minesweeper_is_drilled_until_it_is_learnt() {
    goes_from_a_loss_to_progress("mines", mines_loss(), &["one-number: 1 mistake; drills: 1 of 2 right"]);
}

fn first_mines_lesson(rig: &mut Rig) {
    rig.keys(PRACTICE);
    [(360, 36), (400, 70)].into_iter().for_each(|(x, y)| rig.tap(Point::new(x, y)));
    rig.wait(4);
    rig.tap(rig.button("try it yourself"));
}

#[test]
fn a_lessons_drills_get_harder_and_two_consoles_both_keep_their_answers() {
    let mut rig = Rig::new(Opening::Shelf).reviewed();
    let mut other = rig.beside();
    [&mut rig, &mut other].into_iter().for_each(first_mines_lesson);
    let mut sizes = Vec::new();
    for _ in 0..7 {
        sizes.push(wait_for_drill(&mut rig).recorder().game().options().get("width").unwrap().to_owned());
        answer_rightly(&mut rig);
        rig.tap(rig.button("next"));
    }
    assert_eq!(sizes.concat(), "5556667");
    answer_rightly(&mut other);
    rig.keys("Esc");
    rig.wait(2);
    pin("sitting-summary", &rig);
    // Neither has quit.
    let mut third = rig.days_later(0);
    third.keys("Down Right Right Enter Enter");
    assert!(third.message().ends_with("drills: 8 of 8 right"), "{}", third.message());
    assert_eq!((history(&rig).len(), rig.stored().len()), (2, 0));
}

#[test]
fn a_tip_makes_a_drill_return_tomorrow_and_time_cannot_be_turned_back() {
    let (mut rig, _) = lose(mines_loss());
    rig.keys("Down Right Enter Enter");
    wait_for_drill(&mut rig);
    rig.keys("u");
    assert_eq!(rig.message(), "Not in a drill.");
    rig.keys("t t t");
    answer_rightly(&mut rig);
    assert!(rig.text(&history(&rig)[0]).contains(" wrong mines "));
}

#[test]
fn a_drill_whose_tape_is_gone_is_passed_over() {
    let (mut rig, mistake) = lose(mines_loss());
    rig.keys("Down Right Enter Enter");
    wait_for_drill(&mut rig);
    answer(&mut rig, &mistake);
    let mut rig = rig.days_later(1);
    rig.keys(PRACTICE);
    rig.store().remove(&rig.stored()[0]).unwrap();
    rig.keys("Enter");
    rig.wait(3);
    assert!(rig.message().starts_with("A drill is passed over. home/tapes/"), "{}", rig.message());
    assert!(!due(&mut rig.days_later(0)).contains("due"));
}

const ONE_ANSWER: &str = "beepcade practice 1\n2026-05-20 10:00:00 wrong mines 1-1 lesson easy\n";

fn with_history(bytes: &[u8]) -> Rig {
    let rig = Rig::new(Opening::Shelf);
    rig.store().contents().put("practice/a.txt", bytes);
    rig.days_later(0)
}

#[test]
fn a_history_is_read_as_people_save_it() {
    let utf16: Vec<u8> = format!("\u{feff}{ONE_ANSWER}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let untidy =
        format!("\u{feff}# mine\r\n\r\n{}", ONE_ANSWER.to_uppercase().replace(' ', " \t").replace('\n', " \r\n"));
    for bytes in [ONE_ANSWER.trim().as_bytes(), &utf16, untidy.as_bytes()] {
        assert_eq!(due(&mut with_history(bytes)), "1 drill due");
    }
}

#[test]
fn a_damaged_history_and_a_clock_set_back_are_named_and_the_rest_goes_on() {
    let cases = [
        (format!("{ONE_ANSWER}2026-05-21 10:0"), "home/practice/a.txt: line 3: it has too few words", true),
        (format!("{ONE_ANSWER}2026-13-01 10:00 right mines 1-1 lesson easy"), "is not a date and time", true),
        (
            format!("{ONE_ANSWER}2031-01-01 10:00 right mines 1-1 lesson easy"),
            "passes over 1 answer from a later date",
            true,
        ),
        (format!("{ONE_ANSWER}2026-05-21 10:00 wrong chess fork lesson easy"), "", true),
        (ONE_ANSWER.replace("practice 1", "practice 2"), "version '2' is not one that this beepcade reads", false),
    ];
    for (text, problem, is_due) in cases {
        let mut rig = with_history(text.as_bytes());
        assert!(rig.message().contains(problem), "{}", rig.message());
        rig.wait(600);
        assert_eq!((due(&mut rig) == "1 drill due", rig.text("practice/a.txt")), (is_due, text));
    }
}

#[test]
fn answers_that_a_full_disk_refused_are_saved_once_it_has_room() {
    let mut rig = Rig::new(Opening::Shelf).reviewed();
    first_mines_lesson(&mut rig);
    rig.store().world().fault = Some(ErrorKind::StorageFull);
    answer_rightly(&mut rig);
    rig.wait(2);
    assert!(rig.message().starts_with("Your answers are not being saved") && history(&rig).is_empty());
    rig.store().world().fault = None;
    rig.shell.quit();
    assert!(rig.text(&history(&rig)[0]).ends_with(" right mines rules lesson easy\n"));
}

#[test]
fn a_review_gives_way_to_a_game_and_is_not_made_twice() {
    let rig = Rig::new(Opening::Shelf);
    crate::support::career::career(3).for_each(|(name, text)| rig.put(&name, &text));
    let mut rig = Rig::at(rig.store(), Opening::Shelf);
    rig.host.holds_tasks.set(true);
    rig.wait(9);
    assert_eq!(rig.host.open_questions(), 1);
    rig.keys("Enter Enter");
    rig.wait(9);
    assert_eq!(rig.host.open_questions(), 0);

    let store = rig.days_later(0).store();
    let cache = store.read(Path::new("cache/reviews-2.bin"), usize::MAX).unwrap();
    let unreviewed = || {
        let mut rig = Rig::at(store.clone(), Opening::Shelf);
        rig.host.holds_tasks.set(true);
        rig.wait(9);
        rig.shell.unreviewed()
    };
    assert_eq!(unreviewed(), Some(0));
    store.contents().put("cache/reviews-2.bin", &cache[..cache.len() - 1]);
    assert_eq!(unreviewed(), Some(1));
}
