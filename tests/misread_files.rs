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
fn blocks_of_mines_that_make_one_board_get_a_warning() {
    let blocks = "*..\n...\n\n..*\n...\n";
    assert_eq!(import(blocks, 1).says(0, "line 4: these rows are read as more of the board").header("height"), "4");
    run("mines analyze -", blocks).says(0, "line 4: these rows");
    import("*..\n\n...\n\n..*\n", 1).quiet();
    import("*../...\n.*./...\n\n..*/...\n", 3).quiet();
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
