use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::console::{Options, Rng, Rules};
use crate::games::reversi::rules::{Position, Square};

/// Black has to pass after these eight moves.
const UP_TO_A_PASS: &str = "d3c3b3b2f5a3a1c1";

fn read(text: impl AsRef<[u8]>, index: usize) -> Result<String, String> {
    let imported = import(text.as_ref(), index).expect("the format is known").map_err(|error| error.to_string())?;
    Ok(imported.moves.iter().map(|played| played.to_string().replace("place ", "")).collect())
}

fn refusal(text: impl AsRef<[u8]>) -> String {
    read(text, 1).unwrap_err()
}

fn random_replay(options: &Options, seed: u64) -> Replay<Reversi> {
    let (start, mut rng) = (Reversi::new(options, 0).unwrap(), Rng::new(seed));
    let mut game = start.clone();
    let moves = std::iter::from_fn(|| {
        let legal: Vec<Square> = game.position().legal_moves().collect();
        let played = Move::Place(*legal.get(rng.below(legal.len()))?);
        game.play(&played).ok().map(|_| (0, played))
    });
    Replay::new(start, moves, 0)
}

fn wthor_file(games: &[&[u8]]) -> Vec<u8> {
    let mut file = vec![20, 24, 1, 31, games.len() as u8, 0, 0, 0, 0, 0, 232, 7, 8, 0, 22, 0];
    for moves in games {
        file.extend([1, 0, 2, 1, 3, 0, 32, 32]);
        file.extend((0..60).map(|index| moves.get(index).copied().unwrap_or(0)));
    }
    file
}

#[test]
fn transcripts_are_read_as_people_write_them() {
    let forms = [
        "f5d6c3",
        "F5 D6 C3\n",
        "\u{feff}1. F5 d6\r\n\r\n2. c3",
        "# mine\n1.f5 2.d6 3.c3",
        "f5,d6-c3; 21-43",
        "f5\rd6\rc3",
    ];
    for form in forms {
        assert_eq!(read(form, 1).as_deref(), Ok("f5d6c3"), "{form:?}");
    }
}

#[test]
fn a_pass_is_accepted_only_where_it_is_forced() {
    for pass in ["", "PA", "ps", " -- ", "@@", " Pass "] {
        assert_eq!(read(format!("{UP_TO_A_PASS}{pass}e3"), 1), Ok(format!("{UP_TO_A_PASS}e3")));
    }
    assert_eq!(refusal("f5 pa"), "line 1: move 2: white cannot pass, as it can play f4");
}

#[test]
fn a_bad_move_is_refused_with_its_number_and_the_reason() {
    assert_eq!(
        refusal("f5d6\na1"),
        "line 2: move 3: black cannot play a1. A disc must trap a line of the other colour."
    );
    assert_eq!(refusal("f5 d6\nf5 c3"), "line 2: move 3: black cannot play f5. That square is taken.");
    assert_eq!(refusal("f5i9"), "line 1: move 2: 'i9' is neither a square from a1 to h8 nor a pass");
    assert_eq!(refusal("(;GM[Othello]\nB[f5]B[d6];)"), "line 2: move 2: it is white's turn, not black's");
    assert_eq!(refusal(wthor_file(&[&[56, 99]])), "game 1, move 2: 99 is not the code of a square");
}

#[test]
fn a_file_may_hold_many_games() {
    let ggf = "2 (;GM[Othello]B[f5];)(;gm[othello]b[D3/1.5/2]w[c3//9]B[b3];)\n".as_bytes().to_vec();
    for file in [b"f5d6c3\nd3\nd3c3b3".to_vec(), ggf, wthor_file(&[&[56], &[34, 33, 32]])] {
        assert_eq!(read(&file, 2).as_deref(), Ok("d3c3b3"));
        assert_eq!(read(&file, 3), Err("has no game 3: it holds 2 games".to_owned()));
        assert_eq!(read(&file, 0), Err("has no game 0: it holds 2 games".to_owned()));
    }
}

#[test]
fn obf_takes_every_spelling_and_names_what_is_wrong() {
    let start = Position::START.passed().to_string();
    let other_letters = start.replace('X', "*").replace('O', "w").replace('-', ".");
    let file = format!("% comment\n\n{start}; E3:+0;\n{other_letters}\n{}\n", &start[1..]);
    for index in [1, 2] {
        assert_eq!(import(file.as_bytes(), index).unwrap().unwrap().options.get("position"), Some(start.as_str()));
    }
    assert_eq!(read(file, 3), Err("line 5: the board has 63 squares instead of 64".to_owned()));
}

fn names(text: &str, index: usize) -> String {
    crate::console::facts::credits(&import(text.as_bytes(), index).unwrap().unwrap().facts)
}

#[test]
fn titles_names_and_results_stand_around_the_moves() {
    let forms = [
        ("Club night, round 3\n---\n1. f5 d6\n2. c3\n", "Club night, round 3"),
        ("Black: Ada\nWhite: Bo, Jr\nDate: 2024-05-18\nf5, d6, c3 30-34", "Ada v Bo, Jr, 2024-05-18"),
        ("Black: Ada, White: Bo\nMoves: f5d6c3 (Black wins)\nFinal score: 34-30", "Ada v Bo"),
        ("Ada vs Bo: 1. f5 d6 2. c3 B+4", "Ada v Bo"),
        ("Ada 34-30 Bo f5d6c3", "Ada v Bo"),
        ("f5d6c3\nAda vs. Bo", "Ada v Bo"),
        ("Ｆ５Ｄ６　Ｃ３", ""),
        ("+f5-d6+c3: -04 10", ""),
        ("[Event \"?\"]\n[Black \"A \\\"x\\\"\"]\n\n1. f5 {[no] a1} d6! (1... f4 (f6)) $2 2.c3 ; a1\n0-1", "A \"x\""),
        ("(;FF[4]GM[2]PB[Ada]C[a \\] (];B[fe](;W[DF];B[c3])(;W[f4]))", "Ada"),
        ("(;GM[Othello]PW[Bo]TY[0]B[f5]W[d6]B[c3];)", "Bo"),
    ];
    for (form, credits) in forms {
        assert_eq!((read(form, 1).as_deref(), &*names(form, 1)), (Ok("f5d6c3"), credits), "{form:?}");
    }
}

#[test]
fn no_word_is_dropped_unsaid() {
    let cases = [
        ("f5 d6\nc9\nc3", "line 2: 'c9' is neither a move nor a result"),
        ("f5 d6\nc3\nd 3", "line 3: 'd 3' is neither"),
        ("f5 d6 c3 b 3", "move 4: 'b ' is neither"),
        ("Title\nfS d6 c3\nd3 c3", "line 2: move 1: 'fS' is neither"),
        ("+f5+d6", "move 2: it is white's turn"),
        ("+f5: +04 oops", "'oops' is left over"),
        ("[Event \"\"]\n1. f5 {", "is not closed"),
        ("(;FF[4]GM[1];B[dd])", "not Othello's"),
        ("(;GM[2]SZ[10])", "not 8 by 8"),
        ("(;GM[2];B[fe];AB[aa])", "the board comes after the first move"),
    ];
    for (text, cause) in cases {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}

#[test]
fn the_moves_after_a_board_are_played() {
    let (board, start) = (Position::START.board(), Position::START.passed().to_string());
    let rows: String = board.as_bytes().chunks(8).map(|row| str::from_utf8(row).unwrap().to_owned() + "\n").collect();
    for text in [
        format!("{start};E3F3"),
        format!("{board}O\ne3 f3\n"),
        format!("{board}oe3f3"),
        format!("{rows}white\n1. e3 f3"),
    ] {
        let text = format!("{text}\n{text}");
        assert_eq!(import(text.as_bytes(), 2).unwrap().unwrap().options.get("position"), Some(&*start), "{text}");
        assert_eq!(read(text, 1).as_deref(), Ok("e3f3"));
    }
    assert!(refusal(format!("{start};E3A1")).contains("move 2: black cannot play a1"));
}

#[test]
fn each_of_many_games_has_its_own_names() {
    let typed = "Ada vs Bo\n1. f5 d6\n34-30\n\nBo vs Cy\n1. f5 f6\n";
    let pgn = "[Black \"Ada\"]\n1. f5\n[Black \"Bo\"][White \"Cy\"]\n1. f5 f6 1/2-1/2\n";
    for text in [typed, pgn, "(;GM[2]PB[Ada];B[fe])\n(;GM[2]PB[Bo]PW[Cy];B[fe];W[ff])"] {
        assert_eq!((read(text, 2).as_deref(), &*names(text, 2)), (Ok("f5f6"), "Bo v Cy"));
        assert_eq!(import(text.as_bytes(), 3).unwrap().unwrap_err().games, Some(2));
    }
}

#[test]
fn variants_and_broken_files_are_refused() {
    assert!(refusal("(;GM[Othello]TY[8a];)").contains("not ordinary Reversi"));
    assert!(refusal("(;GM[Othello]TY[10];)").contains("not ordinary Reversi"));
    assert!(refusal("(;GM[Othello]B[f5]").contains("not closed"));
    assert_eq!(refusal(&wthor_file(&[&[56]])[..50]), "is cut short before the end of game 1");
    assert_eq!(refusal("f5 ".repeat(2 << 20)), "is larger than a transcript's limit of 4 MiB");
}

#[test]
fn other_games_files_are_left_to_them() {
    let mines_layout = format!("{}\n", "*..".repeat(22)).repeat(3);
    for file in ["", "30x16x99\nHHH", "1e 10 00 63", "Talon: 4H AC", "{\"stock\": []}", "AC 2C 3C", &mines_layout] {
        assert!(import(file.as_bytes(), 1).is_none(), "{file}");
    }
}

#[test]
fn a_name_cannot_add_moves_to_an_export() {
    let mut replay = Replay::new(Reversi::new(&Options::default(), 0).unwrap(), [], 0);
    replay.facts.set("x-black", "a]B[f5];)\\");
    for format in ["ggf", "sgf", "pgn"] {
        let imported = import(&export(format, &replay).unwrap(), 1).unwrap().unwrap();
        assert_eq!((imported.moves.len(), imported.facts.get("x-black")), (0, Some("a)B(f5),)/")));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn exports_are_read_back(seed: u64, elsewhere: bool) {
        let must_pass = transcript::parse(UP_TO_A_PASS, 1).unwrap().position;
        let options = if elsewhere { Options::default().with("position", must_pass) } else { Options::default() };
        let replay = random_replay(&options, seed);
        let moves: Vec<Move> = replay.moves.iter().map(|(_, played)| played).collect();
        let again = |format| export(format, &replay).map(|file| import(&file, 1).unwrap().unwrap());

        for format in ["ggf", "pgn", "sgf", "sgf-quarry"] {
            prop_assert_eq!(again(format).map(|game| (game.options, game.moves)), Ok((options.clone(), moves.clone())));
        }
        prop_assert_eq!(again("transcript").ok().map(|game| game.moves), (!elsewhere).then_some(moves));
        prop_assert_eq!(again("obf").unwrap().options.parsed("position"), Ok(Some(replay.end().position())));
    }
}
