//! Files that are easy to misread, through the real program, each with its right value.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use beepcade::internals::tape::code;

const PROGRAM: &str = env!("CARGO_BIN_EXE_beepcade");

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    errors: String,
}

fn fault(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/faults").join(name)).unwrap()
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split(' ')).env("BEEPCADE_HOME", home.path());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run { status: output.status.code().unwrap(), out: text(&output.stdout), errors: text(&output.stderr) }
}

fn import(file: impl AsRef<[u8]>, index: usize) -> Run {
    run(&format!("import - - --index {index}"), file)
}

fn export(file: impl AsRef<[u8]>, format: &str) -> String {
    run(&format!("export - - --format {format}"), file).out
}

impl Run {
    /// The squares of an imported Reversi tape.
    fn squares(&self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.out.lines().filter_map(|line| Some(line.split_once(" place ")?.1)).collect()
    }

    fn header(&self, name: &str) -> &str {
        assert_eq!(self.status, 0, "{self:?}");
        self.out.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')).unwrap_or_default()
    }

    fn players(&self) -> [&str; 2] {
        [self.header("x-black"), self.header("x-white")]
    }

    #[track_caller]
    fn says(&self, status: i32, words: &str) -> &Self {
        assert!(self.status == status && self.errors.contains(words), "{self:?}");
        self
    }

    #[track_caller]
    fn quiet(&self) -> &Self {
        assert_eq!((self.status, &*self.errors), (0, ""));
        self
    }
}

#[test]
fn a_line_after_a_finished_game_is_a_new_game() {
    let table = fault("merged-after-wipeout.txt");
    assert_eq!(import(&table, 2).quiet().squares(), "f5f6e6f4g6d7c3c5d3g4");
    assert_eq!(import(&table, 3).quiet().squares(), "d3c3b3e3f3c5f6g2b5c6");
    let with_a_slip = "d3c3b3d2e1d6d7e3f4\na5f6e6\nf5d6c3\n";
    import(with_a_slip, 2).says(2, "line 2: move 1: black cannot play a5");
    assert_eq!(import(with_a_slip, 3).quiet().squares(), "f5d6c3");
}

#[test]
fn the_rules_part_lines_into_games_and_a_doubt_is_named() {
    let openings = fault("merged-openings.txt");
    assert_eq!(import(&openings, 1).says(0, "line 2: this line is read as a new game").squares(), "f5d6c3");
    assert_eq!(import(&openings, 2).says(0, "could go on").squares(), "d3c5f6");
    assert_eq!(import("f5d6c3\ne6f4c3\n", 2).quiet().squares(), "e6f4c3");
    assert_eq!(import("f5d6c3\nd3c4f4\n", 1).quiet().squares(), "f5d6c3d3c4f4");
    assert_eq!(import("Tiger: f5d6c3\nOther: d3c5f6\n", 2).quiet().squares(), "d3c5f6");
    assert_eq!(import("f5d6c3\nf5f6\nf5f4e3\n", 2).says(0, "is read as a new game").squares(), "f5f6");
    assert_eq!(import("1. f5d6c3\n1. d3c5f6\n", 2).quiet().squares(), "d3c5f6");
}

#[test]
fn blocks_of_mines_that_make_one_board_get_a_warning() {
    let blocks = "*..\n...\n\n..*\n...\n";
    assert_eq!(import(blocks, 1).says(0, "line 4: these rows are read as more of the board").header("height"), "4");
    run("mines analyze -", blocks).says(0, "line 4: these rows");
    import("*..\n\n...\n\n..*\n", 1).quiet();
    import("*../...\n.*./...\n\n..*/...\n", 3).quiet();
}

#[test]
fn a_game_is_whole_however_its_lines_are_broken() {
    let game = import(fault("app-share-text.txt"), 1).squares();
    for width in 1..=20 {
        let lines: Vec<&[u8]> = game.as_bytes().chunks(2 * width).collect();
        assert_eq!(import(lines.join(&b'\n'), 1).squares(), game, "{width} moves a line");
    }
}

#[test]
fn a_remark_between_moves_drops_none() {
    for text in ["f5d6c3\nnice move\nd3c4\n", "Club night\nf5 d6\nthe usual\nc3 d3\nand then\nc4\nSent from my phone"] {
        assert_eq!(import(text, 1).says(0, "is passed over as a remark").squares(), "f5d6c3d3c4");
    }
    for remark in ["here b3 or f4 is better", "better: b3 or f4", "https://example.org/a1b2c3"] {
        let text = format!("f5d6c3\n{remark}\nd3c4\n");
        assert_eq!(import(text, 1).says(0, "is passed over as a remark").squares(), "f5d6c3d3c4");
    }
    import("f5d6c3\nthen: f4 f6\n", 1).says(0, "line 2: 'then:' is passed over");
    for remark in ["Black: too greedy", "5-2", "Tiger vs Rose"] {
        let text = format!("f5d6c3\n{remark}\nd3c4\n");
        assert_eq!(import(text, 1).says(0, "line 3: this line is read as a part").squares(), "f5d6c3d3c4");
    }
    assert_eq!(import("Game 1\nf5d6\nGame 2\nd3c3\n", 2).quiet().squares(), "d3c3");
}

#[test]
fn names_are_not_moves() {
    for (title, players) in [
        ("alice1 vs bob2\n", ["alice1", "bob2"]),
        ("alice1 vs bob2: ", ["alice1", "bob2"]),
        ("c3po 34-30 r2d2\n", ["c3po", "r2d2"]),
        ("a1 vs b2\n", ["a1", "b2"]),
        ("Black: dave7, White: ed4\n", ["dave7", "ed4"]),
        ("Bo (W) vs Ann (B)\n", ["Ann", "Bo"]),
        ("Round b2, table c3\n", ["", ""]),
        ("Played at 20:44 today\n", ["", ""]),
    ] {
        let read = import(format!("{title}f5d6c3\n"), 1);
        assert_eq!((&*read.quiet().squares(), read.players()), ("f5d6c3", players), "{title}");
    }
}

#[test]
fn an_apps_text_has_its_players_under_the_moves() {
    let text = fault("app-share-text.txt");
    let read = import(&text, 1);
    assert_eq!(read.quiet().players(), ["Ann", "Bo"]);
    assert!(export(&text, "pgn").contains("[Result \"20-44\"]"));
    let two = format!("{}\nf5d6c3\nCy (B) 40:24 (W) Di\n", String::from_utf8(text).unwrap());
    assert_eq!([import(&two, 1).players(), import(&two, 2).players()], [["Ann", "Bo"], ["Cy", "Di"]]);
}

#[test]
fn a_board_may_stand_in_brackets() {
    let board = "-------------------OO-----OOOX---O-XXXX---X---O--X-------------- X";
    assert_eq!(import(fault("ggs-board.txt"), 1).quiet().header("position"), board);
    assert_eq!(import(format!("BO[8 {board}]"), 1).header("position"), board);
}

#[test]
fn another_programs_json_is_in_no_format() {
    import(fault("othello-quest.json"), 1).says(2, "in no format");
    import("{\"stockfish\": 17}", 1).says(2, "in no format");
    import("[\n {\"moves\": \"f5d6c3\"}\n]", 1).says(2, "in no format");
}

#[test]
fn a_game_that_stops_early_keeps_its_result_in_every_format() {
    let resigned = fault("resigned.pgn");
    assert_eq!(import(&resigned, 1).quiet().header("x-result"), "white won by resignation");
    assert!(run("verify -", import(&resigned, 1).out).out.contains("(white won by resignation)"));
    assert!(export(&resigned, "pgn").ends_with("\n0-1\n"));
    assert!(run("export - - --format pgn --frame 50", &resigned).out.ends_with("\n*\n"));
    for (file, result) in [
        ("(;GM[2]RE[B+Resign];B[f5])", "black won by resignation"),
        ("(;GM[2]RE[W+T];B[f5])", "white won on time"),
        ("(;GM[Othello]RE[-64.000:r]B[f5];)", "white won by resignation"),
        ("(;GM[Othello]RE[+0.000]B[f5];)", ""),
        ("[Result \"20-44\"]\n1. f5 20-44", "white won by 24 discs"),
        ("[Event \"\"]\n1. f5 1/2-1/2", "drawn"),
        ("+f5-d6+c3: -04 10", "white won by 4 discs"),
        ("f5d6c3\nWhite resigns", "black won by resignation"),
        ("f5d6c3 (white wins on time)", "white won on time"),
        ("[Result \"0-1\"]\nd3c3b3d2e1d6d7e3f4 0-1", ""),
    ] {
        assert_eq!(import(file, 1).quiet().header("x-result"), result, "{file}");
        for format in ["pgn", "sgf", "ggf"] {
            assert_eq!(import(export(file, format), 1).header("x-result"), result, "{file} as {format}");
        }
    }
}

#[test]
fn a_wthor_game_that_stops_early_keeps_its_score() {
    let mut file = vec![20, 24, 1, 31, 1, 0, 0, 0, 0, 0, 232, 7, 8, 0, 22, 0, 1, 0, 2, 0, 3, 0, 40, 32, 56];
    file.resize(16 + 68, 0);
    assert_eq!(import(file, 1).header("x-result"), "black won by 16 discs");
}

#[test]
fn the_last_picture_of_a_resigned_game_shows_the_result() {
    let tape = import(fault("resigned.pgn"), 1).out;
    let bare: String = tape.split_inclusive('\n').filter(|line| !line.starts_with("x-result")).collect();
    let picture = |tape: &str, flags| run(&format!("export - - --format png{flags}"), tape).out;
    assert!(picture(&tape, "") != picture(&bare, ""));
    assert!(picture(&tape, " --frame 50") == picture(&bare, " --frame 50"));
}

#[test]
fn each_sgf_game_is_read_in_the_character_set_that_it_names() {
    let unnamed = "(;GM[2]PB[Zoë]PW[Łuk];B[f5])".as_bytes().to_vec();
    let games = [fault("name-declared-latin1.sgf"), fault("shift-jis.sgf"), unnamed];
    for (place, players) in [["Müller", "Léa"], ["黒番", "人工知能"], ["Zoë", "Łuk"]].into_iter().enumerate()
    {
        assert_eq!(import(&games[place], 1).quiet().players(), players);
        assert_eq!(import(games.concat(), place + 1).quiet().players(), players);
    }
    import("(;GM[2]CA[Klingon];B[f5])", 1).says(0, "'Klingon' is not known");
}

#[test]
fn text_in_a_character_set_that_is_not_named_gets_a_warning() {
    assert_eq!(import(fault("latin1.pgn"), 1).says(0, "white's name are not UTF-8").squares(), "f5d6c3d3");
    assert_eq!(import(fault("name-gbk.rawvf"), 1).says(0, "the player's name is not UTF-8").header("game"), "mines");
    import(b"J\xfcrgen vs Bo\nf5d6", 1).says(0, "black's name is not UTF-8");
    // The second half of this letter looks like a backslash, and hides the last move.
    import(b"(;GM[2];B[f5]C[\x94\\];W[d6])", 1).says(0, "the value of C is not UTF-8");
    run("verify -", b"beepcade 1\ngame snake\nx-title Andr\xe9\n").says(0, "line 3: the line is not UTF-8");
}

#[test]
fn exported_dates_have_their_formats_forms() {
    for (line, pgn, sgf) in [
        ("date 2026-03-01 20:44", "2026.03.01", "DT[2026-03-01]"),
        ("x-started 2026-12-31 00:22:58.123+01:00", "2026.12.31", "DT[2026-12-31]"),
        ("x-started 2026-12-31 07:22:58.123", "2026.12.31", "DT[2026-12-31]"),
        ("x-date 1996-05,06", "1996.05.??", "DT[1996-05]"),
        ("x-date 18.05.2024", "2024.05.18", "DT[2024-05-18]"),
        ("x-date 18.05.24", "????.??.??", "PC[beepcade]PB["),
        ("x-date 2024.5.18", "2024.05.18", "DT[2024-05-18]"),
        ("x-date 2003.12.15_13:24:03.MST", "2003.12.15", "DT[2003-12-15]"),
        ("x-date 18 May 2024", "2024.05.18", "DT[2024-05-18]"),
        ("x-date 1716050623", "2024.05.18", "DT[2024-05-18]"),
        ("x-date 2024-02-31", "2024.02.??", "DT[2024-02]"),
        ("x-date 01/02/2024", "2024.??.??", "DT[2024]"),
        ("x-date last week", "????.??.??", "PC[beepcade]PB["),
    ] {
        let tape = format!("beepcade 1\ngame reversi\n{line}\n");
        assert!(export(&tape, "pgn").contains(&format!("[Date \"{pgn}\"]")), "{line}");
        assert!(export(&tape, "sgf").contains(sgf), "{line}");
    }
}

#[test]
fn a_game_in_progress_is_not_a_deal() {
    import(fault("mid-game.json"), 1).says(2, "only fresh deals are read");
    let pysol = export("kpat:24", "pysol");
    import(format!("{pysol}Foundations: H-0 C-A"), 1).says(2, "line 9: there are cards on a foundation");
    import(format!("{pysol}Foundations: H-0 C-0"), 1).quiet();
}

#[test]
fn each_deal_of_a_file_has_its_own_format() {
    assert!(import(fault("mixed-deals.txt"), 2).quiet().header("deal").starts_with("7H "));
    let formats = ["pysol", "deal", "solvitaire", "pysol", "solvitaire", "deal"];
    let deals = (1..).zip(formats).map(|(number, format)| export(format!("kpat:{number}"), format));
    let file = deals.collect::<String>() + "kpat:7\nAS\n";
    for number in 1..=7 {
        assert_eq!(import(&file, number).header("deal"), import(format!("kpat:{number}"), 1).header("deal"));
    }
    import(&file, 8).says(2, "line 22: ");
}

#[test]
fn a_deals_number_may_have_its_sign() {
    let deal = run("klondike deal pysolfc:12345", "").out;
    assert_eq!(run("klondike deal pysolfc:#12345", "").out, deal);
    for line in ["pysolfc:#12345", "PySolFC #12345 # a hard one"] {
        assert_eq!(export(line, "deal"), deal);
    }
}

#[test]
fn a_carriage_return_ends_a_line() {
    assert_eq!(import("# mine\rf5d6\rc3\n", 1).squares(), "f5d6c3");
    assert_eq!(import("# mine\r03 03 00 01\r00 00\r", 1).header("width"), "3");
    import("[Event \"\"]\r\r1. f5 a1\r", 1).says(2, "line 3: ");
    import("(;GM[2]\r;B[a1])", 1).says(2, "line 2: ");
}

#[test]
fn no_code_ends_in_a_sign_and_old_ones_that_do_still_open() {
    let (tape, old) = (fault("code-ends-in-a-sign.tape"), fault("code-ends-in-a-sign.txt"));
    let new = run("share -", &tape).out;
    assert!(old.trim_ascii().ends_with(b"_") && !new.trim().ends_with(['_', '-']));
    for shared in [new.as_bytes(), &old] {
        assert_eq!(export(shared, "transcript"), "d3c3b3d2c4b2f5g6d1e1g5b4\n");
    }
    let tape = String::from_utf8(tape).unwrap();
    assert!((0..3000).all(|seed| !code::pack(&tape.replace("200", &seed.to_string())).ends_with(['_', '-'])));
}

#[test]
fn review_share_and_export_open_a_communitys_file() {
    let table = "f5d6c3\nf5f6e6\n";
    assert_eq!(run("export - - --format transcript --index 2", table).quiet().out, "f5f6e6\n");
    assert_eq!(export(&run("share - --index 2", table).quiet().out, "transcript"), "f5f6e6\n");
    assert!(run("review - --json", table).says(0, "holds 2 games").out.contains("\"game\":\"reversi\""));
    run("share - --index 2", "beepcade 1\ngame snake\n").says(2, "has no game 2");
}

const HOSTILE: &str = "beepcade 1\ngame reversi\nx-black \u{202e}Ann\n# \x1b[2J\u{9b}é\n0 ~say \x1b[1m\n";

#[test]
fn stamp_spells_out_escape_codes_on_standard_output() {
    let stamped = run("stamp - -", HOSTILE).out;
    assert!(stamped.contains(r"# \u{1b}[2J\u{9b}é") && !stamped.contains('\x1b'), "{stamped:?}");
    run("verify -", stamped).quiet();
}

#[cfg(target_os = "linux")]
#[test]
fn no_command_passes_a_strangers_codes_to_a_terminal() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in.tape"), HOSTILE).unwrap();
    for arguments in ["stamp in.tape -", "stamp in.tape /dev/stdout --force", "export in.tape - --format pgn"] {
        // `script` gives the command a terminal.
        let mut command = Command::new("script");
        command.args(["-qec", &format!("\"$PROGRAM\" {arguments}"), "/dev/null"]);
        let shown = command.env("PROGRAM", PROGRAM).current_dir(&folder).output().unwrap().stdout;
        let shown = String::from_utf8(shown).unwrap();
        assert!(shown.contains(r"\u{202e}Ann") && !shown.contains(['\x1b', '\u{9b}']), "{shown:?}");
    }
}
