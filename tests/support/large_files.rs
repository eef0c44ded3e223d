//! The files that cost each reader the most memory for their size, and the commands that read them.

use std::ffi::OsString;
use std::path::Path;

use beepcade::internals::cli;
use beepcade::internals::cli::games::TOOLS;
use beepcade::internals::games::CARTRIDGES;
use beepcade::internals::tape::code;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Plain,
    Utf16,
    /// Its size is what it unpacks to.
    Code,
}

pub struct Case {
    pub name: &'static str,
    /// The start, what is repeated, and the end.
    parts: [&'static [u8]; 3],
    form: Form,
    /// The most bytes that its format may have.
    pub limit: usize,
    pub commands: &'static [&'static str],
}

const SNAKE: &[&str] = &["verify IN", "share IN", "review IN", "export IN - --format png"];
const MINES: &[&str] = &["verify IN", "review IN", "export IN - --format evf"];
const REVERSI: &[&str] = &["verify IN", "export IN - --format ggf"];
const KLONDIKE: &[&str] = &[
    "verify IN",
    "share IN",
    "share IN --challenge",
    "review IN",
    "export IN - --format deal",
    "export IN - --format png",
];
const DEALS: &[&str] = &["import IN -", "klondike solve IN"];
const BOARDS: &[&str] = &["import IN -", "mines analyze IN"];
const POSITIONS: &[&str] = &["import IN -", "reversi solve IN"];
const IMPORT: &[&str] = &["import IN -"];
const ALL: &[&str] = &["verify IN", "import IN -", "klondike solve IN", "mines analyze IN", "reversi solve IN"];

const fn case(name: &'static str, parts: [&'static [u8]; 3], commands: &'static [&'static str]) -> Case {
    Case { name, parts, form: Form::Plain, limit: 64 << 20, commands }
}

const fn small_format(name: &'static str, parts: [&'static [u8]; 3], commands: &'static [&'static str]) -> Case {
    Case { limit: 16 << 20, ..case(name, parts, commands) }
}

const SNAKE_TAPE: &[u8] = b"beepcade 1\ngame snake\n";
const MINES_TAPE: &[u8] = b"beepcade 1\ngame mines\n0 open 5 5\n";
const KLONDIKE_TAPE: &[u8] = b"beepcade 1\ngame klondike\n";
const REVERSI_TAPE: &[u8] = b"beepcade 1\ngame reversi\n0 place f5\n";

#[rustfmt::skip]
pub const CASES: &[Case] = &[
    case("tape: draws", [KLONDIKE_TAPE, b"0 draw\n", b""], KLONDIKE),
    case("tape: draws, undo and redo", [KLONDIKE_TAPE, b"0 draw\n0 undo\n0 redo\n", b""], KLONDIKE),
    case("tape: refused moves", [KLONDIKE_TAPE, b"0 undo\n", b""], &["verify IN", "export IN - --format deal"]),
    case("tape: turns", [SNAKE_TAPE, b"0 up\n", b""], SNAKE),
    case("tape: flags", [MINES_TAPE, b"0 flag 0 0\n0 flag 9 9\n0 flag 0 9\n", b""], MINES),
    case("tape: Reversi's undo and redo", [REVERSI_TAPE, b"0 undo\n0 redo\n", b""], REVERSI),
    case("tape: gestures", [SNAKE_TAPE, b"0 ~\n", b""], SNAKE),
    case("tape: comments", [SNAKE_TAPE, b"#\n", b""], SNAKE),
    case("tape: comments between gestures", [SNAKE_TAPE, b"#\n0 ~\n", b""], SNAKE),
    case("tape: comments between turns", [SNAKE_TAPE, b"#\n0 up\n", b""], SNAKE),
    case("tape: short bad UTF-8", [SNAKE_TAPE, b"#\xff\n0 ~\xff\n", b""], SNAKE),
    case("tape: long bad UTF-8", [b"beepcade 1\ngame snake\n#", b"\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\n#", b""], SNAKE),
    Case { form: Form::Utf16, ..case("tape: UTF-16", [SNAKE_TAPE, b"#\n0 ~\n", b""], SNAKE) },
    Case { form: Form::Code, ..case("code: comments between gestures", [SNAKE_TAPE, b"#\n0 ~\n", b""], SNAKE) },
    Case { form: Form::Code, ..case("code: draws", [KLONDIKE_TAPE, b"0 draw\n", b""], &["share IN", "share IN --challenge"]) },
    case("one word of bad UTF-8", [b"", b"\xff", b""], ALL),
    small_format("one word of bad UTF-8, smaller", [b"a ", b"\xff", b""], ALL),
    case("one word of UTF-16", [b"\xff\xfe", b"\x30\x30", b""], ALL),
    case("deal line: one card for ever", [b"", b"AS ", b""], DEALS),
    case("deal line: bad UTF-8", [b"AS 2S 3S ", b"\xff", b""], DEALS),
    case("PySolFC: a card a line", [b"Talon:\n", b"AS\n", b""], DEALS),
    case("Solvitaire: empty cards", [b"{\"stock\":[", b"\"\",", b"\"\"]}"], DEALS),
    case("Solvitaire: empty piles", [b"{\"tableau piles\":[", b"[],", b"[]]}"], DEALS),
    case("Solvitaire: bad UTF-8", [b"{\"stock\":\"\\n", b"\xff", b"\"}"], DEALS),
    case("GGF: bad UTF-8", [b"(;GM[", b"\xff", b"];)"], IMPORT),
    case("WTHOR", [b"\x14\x01\x01\x01\xff\xff\xff\0\0\0\0\0\x08\0\0\0", b"\x38", b""], IMPORT),
    Case { limit: 4 << 20, ..case("transcript: a game a line", [b"", b"f5d6c3\n", b""], &["import IN - --index 9999999"]) },
    small_format("OBF: a long line", [b"", b"XO", b" X"], POSITIONS),
    small_format("layouts: tiny ones", [b"", b"./.\n", b""], BOARDS),
    small_format("layouts: a huge one", [b"", b"................................................................\n", b""], BOARDS),
    small_format("layouts: one row", [b"", b".", b""], BOARDS),
    small_format("position: a long row", [b"9x9x9\n", b"H", b""], BOARDS),
    small_format("MBF as hex", [b"09090001", b"00", b""], BOARDS),
];

impl Case {
    /// A file of at most `size` bytes, and nearly that many.
    pub fn content(&self, size: usize) -> Vec<u8> {
        let room = match self.form {
            Form::Plain => size,
            Form::Utf16 => size / 2 - 1,
            Form::Code => size - "x-sum 01234567\n".len(),
        };
        let [start, repeated, end] = self.parts;
        let bytes = [start, &repeated.repeat((room - start.len() - end.len()) / repeated.len()), end].concat();
        match self.form {
            Form::Plain => bytes,
            Form::Utf16 => {
                [0xfeff].into_iter().chain(bytes.into_iter().map(u16::from)).flat_map(u16::to_le_bytes).collect()
            }
            Form::Code => code::pack(str::from_utf8(&bytes).unwrap()).into(),
        }
    }
}

/// Runs one of a case's commands in this process.
pub fn run(command: &str, file: &Path) {
    let word = |word| if word == "IN" { file.into() } else { OsString::from(word) };
    cli::run(CARTRIDGES, TOOLS, ["beepcade"].into_iter().chain(command.split(' ')).map(word));
}
