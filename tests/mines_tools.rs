//! Minesweeper's commands and files, against the reference boards and positions.

use beepcade::internals::cli::games::mines::TOOLS;
use beepcade::internals::cli::tool::Failure;
use beepcade::internals::console::{Cancel, Options, Replay, Rules};
use beepcade::internals::games::mines::advisor::{Unsolved, odds_or_estimate, tip};
use beepcade::internals::games::mines::formats::{FORMATS, mbf};
use beepcade::internals::games::mines::rules::{Grid, Layout, Mines, Move, Position};
use serde_json::Value;

fn run(words: &[&str]) -> Result<String, Failure> {
    let tool = TOOLS.iter().find(|tool| (tool.command)().get_name() == words[0]).unwrap();
    let mut out = Vec::new();
    (tool.run)(&(tool.command)().try_get_matches_from(words)?, &mut out)?;
    Ok(String::from_utf8(out).unwrap())
}

fn analyze(content: impl AsRef<[u8]>) -> Result<Value, Failure> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, content).unwrap();
    Ok(serde_json::from_str(&run(&["analyze", file.path().to_str().unwrap(), "--json"])?).unwrap())
}

fn generate(arguments: &str) -> Result<String, Failure> {
    run(&format!("generate {arguments}").split(' ').collect::<Vec<_>>())
}

fn rows(reference: &Value) -> String {
    reference["rows"].as_array().unwrap().iter().map(|row| format!("{}\n", row.as_str().unwrap())).collect()
}

/// The game that importing `content` gives, with `moves` played a second apart.
fn imported(content: impl AsRef<[u8]>, moves: &[&str]) -> Replay<Mines> {
    let game = (FORMATS.import)(content.as_ref(), 1).unwrap().unwrap();
    let moves = game.moves.into_iter().chain(moves.iter().map(|played| played.parse().unwrap()));
    Replay::new(Mines::new(&game.options, 0).unwrap(), (0..).step_by(60).zip(moves), 600)
}

#[test]
fn the_reference_boards_measure_the_same_as_text_and_as_mbf() {
    let boards: Vec<Value> = serde_json::from_str(include_str!("data/mines/boards.json")).unwrap();
    assert!(boards.len() > 10);
    for board in boards {
        let mbf = mbf::write(&Layout::from_rows(rows(&board).lines()).unwrap());
        let hex: String = mbf.iter().map(|byte| format!("{byte:02x} ")).collect();
        for measures in [analyze(rows(&board)), analyze(mbf), analyze(hex)].map(Result::unwrap) {
            assert!(
                ["bbbv", "openings", "islands"].iter().all(|name| measures[name] == board[name]),
                "{}",
                board["name"]
            );
        }
    }
}

#[test]
fn the_reference_positions_have_their_exact_odds() {
    let positions: Vec<Value> = serde_json::from_str(include_str!("data/mines/positions.json")).unwrap();
    assert!(positions.len() > 10);
    let chances =
        |of: &Value| serde_json::from_value::<Vec<Vec<Option<f64>>>>(of["probabilities"].clone()).unwrap().concat();
    for position in positions {
        let header = format!("{}x{}x{}", position["width"], position["height"], position["mines"]);
        let ours = chances(&analyze(format!("{header}\n{}", rows(&position).replace('?', "H"))).unwrap());
        let agree =
            |(ours, exact): (&Option<f64>, Option<f64>)| (ours.unwrap_or(-1.0) - exact.unwrap_or(-1.0)).abs() < 1e-9;
        assert!(
            ours.len() == chances(&position).len() && ours.iter().zip(chances(&position)).all(agree),
            "{}",
            position["name"]
        );
    }
}

#[test]
fn files_are_read_as_people_save_them() {
    let utf16: Vec<u8> = "\u{feff}..*\r\n*..\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spellings: [&[u8]; 8] = [
        b"\xef\xbb\xbf..*\r\n\r\n*..",
        b"# mine\n . . * \n\t* . .\n",
        b"..*\r*..\r",
        b"..*/*..\n",
        &utf16,
        &[3, 2, 0, 2, 2, 0, 0, 1],
        b"0x03, 0X02, 0x00, 0x02,\r\n0x00, 0x01, 0x02, 0x00",
        b"0302000202000001",
    ];
    for spelling in spellings {
        assert_eq!(
            imported(spelling, &[]).moves.iter().collect::<Vec<_>>(),
            [(0, Move::Lay("..*/*..".into()))],
            "{spelling:?}"
        );
    }
    assert_eq!(analyze("\u{feff}3 X 1 x 1\r\n\r\nf 1 h\r\n").unwrap(), analyze("3x1x1\nH1H").unwrap());
}

#[test]
fn a_bad_file_is_told_where_and_why() {
    let cases: [(&[u8], &str); 13] = [
        (b"", "is not a layout"),
        (b"..*\n*.\n", "line 2: row 2 has 2 cells, but the first has 3"),
        (b"..*\n\n*x.\n", "line 3: 'x' is neither"),
        (b"..x\n*..\n", "line 1: 'x' is neither"),
        (&[3, 2, 0, 2, 2, 0], "an MBF of 2 mines has 8 bytes, but this has 6"),
        (&[3, 2, 0, 1, 3, 0], "mine 1, at 3,0, is off the 3x2 board"),
        (&[3, 2, 0, 2, 1, 1, 1, 1], "mine 2, at 1,1, is there twice"),
        (b"03 02 00 01\n0g 00", "line 2: '0g' is not pairs of hex digits"),
        (b"3x1x1\nH9H", "line 2: '9' is not 0 to 8"),
        (b"3x2x1\nH1H", "has 1 row, but its first line says 2"),
        (b"3x1x1\nH1H\nHHH", "line 3: there should be only 1 row"),
        (b"99999999999x1x1", "must be from 1x1 to 78x45"),
        (b"3x1x1\nH2H", "no layout of mines fits"),
    ];
    for (content, cause) in cases {
        let message = analyze(content).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn import_picks_a_layout_by_number_and_leaves_other_games_alone() {
    let import = |text: &str, index| (FORMATS.import)(text.as_bytes(), index);
    assert_eq!(import("*./..\n../.*\n", 2).unwrap().unwrap().moves, [Move::Lay("../.*".into())]);
    assert_eq!(import("*./..\n", 2).unwrap().unwrap_err().cause, "has no layout 2: it holds 1 layout");
    assert!(import(&".".repeat(79), 1).unwrap().is_err() && import("**", 1).unwrap().is_err());
    let reversi_position = format!("{0}O*......*O{0} *", ".".repeat(27));
    assert!(["f5d6c3d3c4", "9C 2D 4C 8D", &reversi_position].iter().all(|text| import(text, 1).is_none()));
}

#[test]
fn a_game_is_exported_as_a_layout_a_position_and_a_replay() {
    let replay = imported("*..\n...", &["flag 0 0", "open 1 1", "chord 1 1"]);
    assert_eq!((FORMATS.export)("mbf", &replay).unwrap(), [3, 2, 0, 1, 0, 0]);
    assert_eq!((FORMATS.export)("mine", &replay).unwrap(), b"3x2x1\nF10\n110\n");

    let mut expected = vec![3, 0x80, 0x80, 2, 3, 0, 1, 16, 0, 1, 0, 2, 0, 0x03, 0xe8];
    expected.extend(format!("beepcade {}||||0|1000000|||", env!("CARGO_PKG_VERSION")).replace('|', "\0").bytes());
    expected.push(0b1000_0000);
    for (press, [high, low], pixel) in
        [(4, 0u16.to_be_bytes(), 8), (2, 1000u16.to_be_bytes(), 24), (6, 2000u16.to_be_bytes(), 24)]
    {
        expected.extend([press, press + 1].into_iter().flat_map(|event| [event, 0, high, low, 0, pixel, 0, pixel]));
    }
    expected.push(0xff);
    assert_eq!((FORMATS.export)("evf", &replay).unwrap(), expected);
    assert!((FORMATS.export)("evf", &imported("*.", &[])).is_err());
}

#[test]
fn generate_gives_the_layouts_of_games_whatever_the_threads() {
    let mut game = Mines::new(&Options::default(), 8).unwrap();
    game.play(&Move::Open(2, 3)).unwrap();
    assert_eq!(
        generate("--count 2 --seed 7 --start 2,3").unwrap().lines().nth(1),
        Some(&*game.layout().unwrap().to_string())
    );

    let with_threads =
        |threads| generate(&format!("--count 20 --start 0,0 --mines 20 --no-guess --threads {threads}")).unwrap();
    assert_eq!((with_threads(1).lines().count(), with_threads(1)), (20, with_threads(3)));
    assert_eq!(generate("--preset expert --start 0,0").unwrap().matches('*').count(), 99);
    assert!(generate("--start 10,0").unwrap_err().to_string().contains("off the 10x10 board"));
    let impossible = generate("--start 0,0 --width 2 --height 2 --mines 1 --no-guess");
    assert!(impossible.unwrap_err().to_string().contains("no board without guessing"));
}

/// Numbers at every other cell of every other row, which is as wide a frontier as there is.
fn lattice(width: usize, height: usize, mines: usize) -> Position {
    let grid = Grid { width, height };
    let number = |(x, y): (usize, usize)| (x % 2 == 1 && y % 2 == 1 && x + 1 < width).then_some(3);
    Position { grid, mines, numbers: (0..grid.cells()).map(|cell| number(grid.place(cell))).collect() }
}

#[test]
fn a_tangle_gets_an_estimate_that_is_certain_only_where_that_is_proved() {
    let (mut position, cancel) = (lattice(78, 45, 1000), Cancel::default());
    let cell = |x: usize, y: usize| y * 78 + x;
    (position.numbers[cell(1, 1)], position.numbers[cell(75, 43)]) = (Some(0), Some(8));
    let odds = odds_or_estimate(&position, &cancel).unwrap();
    assert!(!odds.is_exact());
    assert_eq!([cell(0, 0), cell(1, 1), cell(76, 44)].map(|cell| odds.chance(cell)), [Some(0.0), None, Some(1.0)]);
    // The 3 next to the 0 has five cells left. A cell that touches no number gets the density of the unknown ones.
    assert_eq!((odds.chance(cell(40, 20)), odds.chance(cell(4, 0))), (Some(3.0 / 8.0), Some(3.0 / 5.0)));
    let unknown = (0..position.grid.cells()).filter_map(|cell| odds.chance(cell)).filter(|&c| c > 0.0 && c < 1.0);
    let mines = (0..position.grid.cells()).filter(|&cell| odds.chance(cell) == Some(1.0)).count();
    assert_eq!(odds.chance(cell(77, 0)), Some((1000 - mines) as f64 / unknown.count() as f64));
    cancel.cancel();
    assert_eq!(odds_or_estimate(&position, &cancel), Err(Unsolved::Cancelled));
}

#[test]
fn a_tip_says_when_its_chance_is_an_estimate() {
    let tip = tip(&lattice(77, 45, 1000), &[], 0, None, &Cancel::default()).unwrap();
    assert_eq!(&*tip.steps[0].1, "Too tangled to count. By an estimate, the ringed cell is 63% safe.");
}

#[test]
fn analyze_counts_what_the_console_only_estimates() {
    let position = lattice(13, 13, 62);
    assert!(!odds_or_estimate(&position, &Cancel::default()).unwrap().is_exact());
    let rows = position.grid.rows(|cell| position.numbers[cell].map_or('H', |_| '3'));
    let answer = analyze(format!("13x13x62\n{}", rows.join("\n"))).unwrap();
    let chances = answer["probabilities"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    assert!((chances.filter_map(Value::as_f64).sum::<f64>() - 62.0).abs() < 1e-9);
}

#[test]
fn a_huge_frontier_is_still_counted_exactly() {
    let tape = include_str!("data/faults/mines-huge-frontier.tape");
    let moves = tape.lines().filter_map(|line| line.split_once(' ')?.1.parse::<Move>().ok());
    let options = Options::of(&[("width", "78"), ("height", "45"), ("mines", "1400")]);
    let position = Replay::new(Mines::new(&options, 0).unwrap(), moves.map(|played| (0, played)), 0).end().position();
    assert!(position.numbers.iter().flatten().count() >= 500);
    let odds = odds_or_estimate(&position, &Cancel::default()).unwrap();
    assert!(odds.is_exact());
    assert!(((0..78 * 45).filter_map(|cell| odds.chance(cell)).sum::<f64>() - 1400.0).abs() < 1e-6);
}
