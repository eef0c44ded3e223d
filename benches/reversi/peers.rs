//! Other programs as players.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use beepcade::internals::games::reversi::formats::Record;
use beepcade::internals::games::reversi::rules::{Position, Side, Square};
use tempfile::TempDir;

use crate::matches::Player;

/// A program that is ended when it is dropped.
struct Process(Child);

impl Process {
    fn send(&mut self, text: &str) {
        // Zebra leaves as soon as its game is over, without reading the rest.
        let _ = self.0.stdin.as_mut().expect("a pipe").write_all(text.as_bytes());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Gtp {
    process: Process,
    answers: BufReader<ChildStdout>,
}

impl Gtp {
    pub fn start(program: &Path, arguments: &[&str]) -> Self {
        let child = Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.expect("the program starts");
        let answers = BufReader::new(child.stdout.take().expect("a pipe"));
        let mut gtp = Self { process: Process(child), answers };
        gtp.ask("boardsize 8");
        gtp
    }

    fn ask(&mut self, command: &str) -> String {
        self.process.send(&format!("{command}\n"));
        let answer: String =
            (&mut self.answers).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
        answer.strip_prefix('=').unwrap_or_else(|| panic!("{command}: {answer}")).trim().to_owned()
    }
}

impl Player for Gtp {
    fn begin(&mut self, _: u64, _: Side, opening: &Record) {
        self.ask("clear_board");
        opening.squares.iter().fold(opening.start, |position, &square| {
            self.observe(&position, square);
            position.placed(square).expect("a legal move").settled()
        });
    }

    fn choose(&mut self, position: &Position) -> Square {
        self.ask(&format!("genmove {}", position.turn)).parse().expect("a square")
    }

    fn observe(&mut self, before: &Position, square: Square) {
        self.ask(&format!("play {} {square}", before.turn));
    }
}

/// Zebra speaks no protocol, and holds back what it prints to a pipe. But it reads moves from standard input, and
/// before each turn it writes the game so far to a file, from which its own moves can be read.
pub struct Zebra {
    programs: PathBuf,
    folder: TempDir,
    game: Option<Process>,
}

impl Zebra {
    const GAME_FILE: &str = "current.mov";

    pub fn new(programs: PathBuf) -> Self {
        let folder = TempDir::new().expect("a scratch folder");
        std::fs::copy(programs.join("coeffs2.bin"), folder.path().join("coeffs2.bin")).expect("Zebra's weights");
        Self { programs, folder, game: None }
    }

    /// On one thread, with no book, and quiet.
    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.programs.join(program));
        command.current_dir(&self.folder).args(["-n", "1", "-b", "0", "-e", "0"]).stdout(Stdio::null());
        command
    }

    pub fn solve_all(&self, positions: &[(Position, i32)]) {
        let script: String = positions.iter().map(|(position, _)| format!("{position}\n")).collect();
        std::fs::write(self.folder.path().join("script"), script).expect("a scratch file");
        assert!(self.command("scrzebra").args(["-script", "script", "results"]).status().expect("it starts").success());
        let results = std::fs::read_to_string(self.folder.path().join("results")).expect("Zebra's results");
        assert_eq!(results.lines().filter(|line| line.contains(" - ")).count(), positions.len());
    }

    /// The disc placed after `before` others, if it is in the file yet.
    fn written_move(&self, before: usize) -> Option<Square> {
        let game = std::fs::read_to_string(self.folder.path().join(Self::GAME_FILE)).ok()?;
        game.split_whitespace().filter_map(|word| word.parse().ok()).nth(before)
    }

    /// A game's last move is written only to the log.
    fn logged_move(&self, before: usize) -> Option<Square> {
        let log = std::fs::read_to_string(self.folder.path().join("log")).ok()?;
        log.lines().last().filter(|line| !line.starts_with('#'))?.get(2 * before..2 * before + 2)?.parse().ok()
    }
}

impl Player for Zebra {
    fn begin(&mut self, _: u64, side: Side, opening: &Record) {
        self.game = None;
        for stale in [Self::GAME_FILE, "log"] {
            let _ = std::fs::remove_file(self.folder.path().join(stale));
        }
        // A depth, the empties for an exact and for a win-or-loss search; depth 0 is a person.
        let levels = if side == Side::Black { ["6", "12", "12", "0"] } else { ["0", "6", "12", "12"] };
        let moves: String = opening.squares.iter().map(Square::to_string).collect();
        let mut command = self.command("zebra");
        command.args(["-r", "0", "-h", "18", "-log", "log", "-seq", &moves, "-l"]).args(levels).stdin(Stdio::piped());
        self.game = Some(Process(command.spawn().expect("Zebra starts")));
    }

    fn choose(&mut self, position: &Position) -> Square {
        let before = (position.black | position.white).count_ones() as usize - 4;
        let deadline = Instant::now() + Duration::from_secs(30);
        loop {
            if let Some(square) = self.written_move(before).or_else(|| self.logged_move(before)) {
                return square;
            }
            assert!(Instant::now() < deadline, "Zebra gave no move in {position}");
            std::thread::sleep(Duration::from_micros(300));
        }
    }

    fn observe(&mut self, _: &Position, square: Square) {
        // It wants Enter for each pass, and skips spare ones when it next reads a move.
        self.game.as_mut().expect("a game").send(&format!("{square}{}", "\n".repeat(30)));
    }
}
