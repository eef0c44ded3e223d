//! The stages of Reversi and Klondike, and what they rest on: characters, drawings, set tables and new figures.

use beepcade::internals::console::{Advisor, Answer, Cancel, Drawing, FormatError, Intent, Occasion, Options, Rules};
use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::games::klondike::advisor::{CONSOLE_WORK, can_win, is_dead_end};
use beepcade::internals::games::klondike::rules::Klondike;
use beepcade::internals::games::reversi::ReversiAdvisor;
use beepcade::internals::games::reversi::advisor::board::{CORNERS, RIM, touching};
use beepcade::internals::games::reversi::advisor::{board_of, choose, move_of, solve};
use beepcade::internals::games::reversi::players::{Character, Computer};
use beepcade::internals::games::reversi::rules::{Position, Reversi, Square};
use beepcade::internals::tape::Recorder;
use beepcade::internals::tour::files_of;

fn start_of<R: Rules>(game: &str, id: &str) -> R {
    let stage = files_of(game).find(|file| file.id() == id).unwrap().stage(CARTRIDGES).unwrap();
    Recorder::new(stage.invitation.header).game().position().open().unwrap()
}

fn after<R: Rules>(mut game: R, moves: &str) -> R {
    for played in moves.split(", ") {
        assert!(game.play(&played.parse().unwrap()).is_ok(), "{played}");
    }
    game
}

fn read_drawing(game: &str, rows: &[&str]) -> Result<Drawing, FormatError> {
    let cartridge = CARTRIDGES.iter().find(|cartridge| cartridge.manifest.name == game).unwrap();
    cartridge.manifest.starts.read_drawing.unwrap()(rows)
}

/// The move that the console makes by itself now.
fn unasked_move(recorder: &Recorder) -> Option<String> {
    let game = recorder.game();
    let intent = match game.due(Occasion::Turn { autopilot: false })?.intent {
        Intent::Ask(question, _) if game.manifest().name == "reversi" => {
            match ReversiAdvisor.answer(&game.position().open().unwrap(), question, &Cancel::default()) {
                Answer::Intents(mut intents) => intents.remove(0),
                _ => panic!("the opponent has no move"),
            }
        }
        intent => intent,
    };
    if let Intent::Play(played) = intent { Some(played.to_ascii_lowercase()) } else { None }
}

#[test]
fn a_proof_holds_the_moves_that_the_console_makes_in_live_play() {
    for game in ["reversi", "klondike"] {
        let mut unasked = 0;
        for file in files_of(game) {
            let stage = file.stage(CARTRIDGES).unwrap();
            let proof = file.proof(&stage, CARTRIDGES).unwrap();
            let mut recorder = Recorder::new(stage.invitation.header);
            for (frame, played) in proof.moves() {
                if let Some(due) = unasked_move(&recorder) {
                    assert_eq!(played, due, "{game}/{}, frame {frame}", file.name);
                    unasked += 1;
                }
                recorder.play(played);
            }
            assert!(recorder.game().outcome().won, "{game}/{}", file.name);
        }
        assert!(unasked > 100, "{game}");
    }
}

/// Positions with a choice, from games of a weak level.
fn positions() -> Vec<Position> {
    let game = |seed| {
        std::iter::successors(Some(Position::START), move |position| {
            Some(position.placed(choose(position, 2, seed, &Cancel::default())?).ok()?.settled())
        })
    };
    (0..4).flat_map(game).filter(|position| position.legal_moves().count() > 1).collect()
}

fn region_size(position: &Position, square: Square) -> u32 {
    let grow = |region, _| region | touching(region) & board_of(position).empty();
    (0..64).fold(square.bit(), grow).count_ones()
}

/// How much a move is to a character's taste.
fn taste(character: Character, position: &Position, square: Square) -> i32 {
    let (after, count) = (position.placed(square).unwrap(), |set: u64| set.count_ones() as i32);
    match character {
        Character::Pip => 0,
        Character::Gus => after.count(position.turn) as i32,
        Character::Edie => count(square.bit() & RIM),
        Character::Dash if square.bit() & CORNERS != 0 => 1,
        Character::Dash => -count(square.bit() & touching(CORNERS & board_of(position).empty())),
        Character::Hush => -count(position.flips(square) & touching(board_of(&after).empty())),
        Character::Octavia => -(after.legal_moves().count() as i32),
        Character::Todd => region_size(position, square) as i32 % 2,
        Character::Sage if board_of(position).empties() > 14 => 0,
        Character::Sage => -solve(&after, None, &Cancel::default()).unwrap().score,
    }
}

#[test]
fn every_character_keeps_to_its_style_and_no_two_play_alike() {
    let (positions, mut choices) = (positions(), Vec::<Vec<Square>>::new());
    for character in Character::ALL {
        let chosen = |position| move_of(Computer::Character(character), position, 7, &Cancel::default()).unwrap();
        let moves: Vec<Square> = positions.iter().map(chosen).collect();
        for (position, &square) in positions.iter().zip(&moves) {
            let best = position.legal_moves().map(|other| taste(character, position, other)).max();
            assert_eq!(Some(taste(character, position, square)), best, "{character:?} in {position}");
        }
        for other in &choices {
            let differing = moves.iter().zip(other).filter(|(one, other)| one != other).count();
            assert!(differing * 3 > moves.len(), "{character:?}");
        }
        choices.push(moves);
    }
}

#[test]
fn the_endgames_are_won_by_the_moves_that_their_ideas_tell_of() {
    for (id, winning) in [
        ("count-it-out", "a8"),
        ("no-presents", "h2 e8"),
        ("go-twice", "b8"),
        ("the-wedge", "h6"),
        ("odd-one-in", "b7"),
        ("key-square", "c8"),
        ("bait", "g7"),
        ("to-the-end", "a5 a8"),
    ] {
        let position = start_of::<Reversi>("reversi", id).position();
        let wins =
            |&square: &Square| solve(&position.placed(square).unwrap(), None, &Cancel::default()).unwrap().score < 0;
        let found: Vec<String> = position.legal_moves().filter(wins).map(|square| square.to_string()).collect();
        assert_eq!(found.join(" "), winning, "{id}");
        assert!(!wins(&position.legal_moves().next().unwrap()), "{id}: the cursor starts on the answer");
    }
}

#[test]
fn the_traps_that_klondikes_ideas_warn_of_lose() {
    for (id, right, wrong) in [
        ("columns-first", "move td 5", "draw, move th 5"),
        ("twins", "move 9d 3", "move 9h 3"),
        ("the-right-king", "draw, draw, move ks 6", "draw, move kd 6"),
        ("not-so-fast", "move 8s 6", "move 9d f"),
        ("let-it-go", "draw, draw, move jd 3", "draw, move jh 3"),
    ] {
        let wins = |moves| {
            can_win(&after(start_of::<Klondike>("klondike", id), moves).table, CONSOLE_WORK, &Cancel::default())
        };
        assert_eq!([wins(right), wins(wrong)], [Some(true), Some(false)], "{id}");
    }
    for file in files_of("klondike") {
        assert!(!is_dead_end(&start_of::<Klondike>("klondike", file.id()).table, &Cancel::default()), "{}", file.name);
    }
}

#[test]
fn reversi_counts_only_the_persons_moves_undos_and_corners() {
    let position = format!("-OX-----XO------{}O X", "-".repeat(47));
    let game = Reversi::new(&Options::of(&[("white", "pip"), ("position", &position)]), 0).unwrap();
    let figures = |game: &Reversi| [game.outcome().moves, game.outcome().undos, game.outcome().prizes];
    assert_eq!(figures(&after(game.clone(), "place a1")), [1, 0, 1]);
    assert_eq!(figures(&after(game, "place c2, place d1, undo, undo")), [0, 1, 0]);
}

const TABLE: &str = "- / KS | QH / KH | QS JH / - / - / - / - / KC";

#[test]
fn a_set_table_has_the_other_cards_home_and_counts_passes_and_undos() {
    let game = Klondike::new(&Options::of(&[("table", &TABLE.to_lowercase().replace(' ', "  "))]), 0).unwrap();
    assert_eq!((game.options().get("table"), game.table.foundations), (Some(TABLE), [12, 13, 10, 11]));
    let game: Klondike = serde_json::from_value(serde_json::to_value(game).unwrap()).unwrap();
    let outcome =
        after(game, "draw, draw, undo, redo, draw, move kc f, move jh f, move qh f, move qs f, move kh f, move ks f")
            .outcome();
    assert!(outcome.won && outcome.is_set);
    assert_eq!([outcome.passes, outcome.undos, outcome.moves], [2, 1, 9]);
}

#[test]
fn a_bad_table_is_refused_with_its_cause() {
    let deal = start_of::<Klondike>("klondike", "whole-pack").options();
    for (options, cause) in [
        (deal.with("table", TABLE), "together with deal"),
        (Options::of(&[("table", "KS / KH")]), "not 2 piles"),
        (Options::of(&[("table", "///////")]), "no card left"),
    ] {
        assert!(Klondike::new(&options, 0).unwrap_err().problem.contains(cause), "{cause}");
    }
}

#[test]
fn a_bad_drawing_names_its_row_and_cause() {
    let start = ["--------", "--------", "--------", "- - - O X - - -", "...xo...", "--------", "--------", "--------"];
    let with = |row: usize, text| [&start[..row], &[text], &start[(row + 1).min(8)..]].concat();
    let white_first = read_drawing("reversi", &with(8, "O to move")).ok().unwrap().options;
    assert_eq!(white_first.get("position"), Some(&*Position::START.passed().to_string()));
    let large_stock = ["stock AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC", "stock AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD"];
    for (game, rows, row, cause) in [
        ("reversi", with(2, "-------"), Some(3), "8 squares, not 7"),
        ("reversi", with(5, "-?------"), Some(6), "b6 holds '?'"),
        ("reversi", with(8, "white"), Some(9), "'X to move' or 'O to move'"),
        ("reversi", start[..7].to_vec(), Some(7), "8 rows"),
        ("reversi", vec!["XXXXXXXX"; 8], None, "neither side can move"),
        ("klondike", vec!["1 KS", "8 KH"], Some(2), "not with '8'"),
        ("klondike", vec!["1 KS", "1 KH"], Some(2), "column 1 is there twice"),
        ("klondike", vec!["1 KS", "2 KH", "stock KS"], Some(3), "KS is there twice"),
        ("klondike", vec!["2 KS | KS"], Some(1), "KS is there twice"),
        ("klondike", vec!["2 KS KH | KD"], Some(1), "at most 1 face down"),
        ("klondike", vec!["2 KS |"], Some(1), "needs a face-up card"),
        ("klondike", vec!["2 KS QS"], Some(1), "QS cannot lie face up on KS"),
        ("klondike", vec!["2 KX"], Some(1), "'KX' is not a card"),
        ("klondike", large_stock.to_vec(), Some(2), "at most 24 cards"),
        ("klondike", vec!["2 QS"], None, "KS is missing"),
    ] {
        let error = read_drawing(game, &rows).err().unwrap();
        assert!(error.line == row && error.cause.contains(cause), "{rows:?}: {error}");
    }
}
