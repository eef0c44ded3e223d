//! Files that are easy to misread, through the real program, each with its right value.

use std::io::Write;
use std::process::{Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_beepcade");

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    errors: String,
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

fn export(file: impl AsRef<[u8]>, format: &str) -> String {
    run(&format!("export - - --format {format}"), file).out
}

impl Run {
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
fn review_share_and_export_open_a_communitys_file() {
    let table = "f5d6c3\nf5f6e6\n";
    assert_eq!(run("export - - --format transcript --index 2", table).quiet().out, "f5f6e6\n");
    assert_eq!(export(&run("share - --index 2", table).quiet().out, "transcript"), "f5f6e6\n");
    assert!(run("review - --json", table).says(0, "holds 2 games").out.contains("\"game\":\"reversi\""));
    run("share - --index 2", "beepcade 1\ngame snake\n").says(2, "has no game 2");
}
