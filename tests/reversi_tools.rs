//! `reversi solve`, `perft` and `gtp`, through the real program.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// The exit status, standard output and standard error.
fn reversi(arguments: &str, input: &str) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_beepcade"));
    command.arg("reversi").args(arguments.split(' '));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

fn gtp(arguments: &str, commands: &[&str]) -> Vec<String> {
    let (status, out, _) = reversi(arguments, &commands.join("\r\n"));
    assert_eq!(status, Some(0));
    out.split_terminator("\n\n").map(str::to_owned).collect()
}

const OPENING: &str = "---------------------------OX------XO--------------------------- X";

#[test]
fn solve_gives_up_at_its_limit_and_goes_on() {
    let input = format!("{OPENING}\n{:-<64} O\n", "XXX");
    let (status, out, errors) = reversi("solve - --json --limit-ms 50 --threads 2", &input);
    let lines: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let found: Vec<Value> =
        lines.iter().map(|line| json!([line["score"], line["move"], line["nodes"].is_u64()])).collect();
    assert_eq!(found, [json!([null, null, true]), json!([-64, null, true])]);
    assert_eq!((status, errors.as_str()), (Some(0), ""));
}

#[test]
fn solve_names_its_limit_before_a_search_that_will_not_end() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_beepcade"));
    command.args(["reversi", "solve", "-", "--threads", "1"]);
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(OPENING.as_bytes()).unwrap();
    let (errors, (said, heard)) = (BufReader::new(child.stderr.take().unwrap()), std::sync::mpsc::channel());
    std::thread::spawn(move || said.send(errors.lines().next()));
    let warning = heard.recv_timeout(std::time::Duration::from_secs(60));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(warning.unwrap().unwrap().unwrap().contains("--limit-ms"));
}

#[test]
fn perft_ends_with_the_count() {
    assert_eq!(reversi("perft 11", "").1.split_whitespace().last(), Some("212258800"));
}

#[test]
fn solve_tells_a_move_a_pass_and_a_finished_game_apart_and_goes_on_after_a_bad_line() {
    let board = |start: &str| format!("{start:-<64}");
    let input = format!("{0} X\n{0} O; a remark\nnonsense\n{1} O\n", board("XO"), board("XXX"));
    let (status, out, errors) = reversi("solve - --json --threads 2", &input);
    let lines: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let found: Vec<Value> = lines.iter().map(|line| json!([line["score"], line["move"]])).collect();
    assert_eq!(found, [json!([64, "c1"]), json!([-64, "pass"]), json!([null, null]), json!([-64, null])]);
    assert_eq!(status, Some(2));
    assert!(errors.contains("line 3: a position needs 64 squares"), "{errors}");
}

#[test]
fn gtp_refuses_what_is_wrong_and_carries_on() {
    let long_line = "x".repeat(10_000);
    let script = [
        ("7 boardsize 8", "=7"),
        ("boardsize 10", "? unacceptable size"),
        ("play white f5", "? illegal move"),
        ("play black pass", "? illegal move"),
        ("PLAY B F5 # a comment", "="),
        ("genmove black", "= pass"),
        ("final_score", "? cannot score"),
        ("undo", "="),
        ("undo", "="),
        ("undo", "? cannot undo"),
        ("play black", "? syntax error"),
        (&long_line, "? line is longer than 4096 bytes"),
        ("8 dance", "?8 unknown command"),
        ("quit", "="),
    ];
    assert_eq!(gtp("gtp --level 1", &script.map(|(command, _)| command)), script.map(|(_, answer)| answer));
}

#[test]
fn gtp_takes_a_forced_pass_spelled_out_or_not() {
    let opening = "b d3,w c3,b b3,w b2,b f5,w a3,b a1,w c1";
    for rest in ["w e3", "b pass,w e3"] {
        let commands: Vec<String> =
            opening.split(',').chain(rest.split(',')).map(|turn| format!("play {turn}")).collect();
        let answers = gtp("gtp", &commands.iter().map(String::as_str).collect::<Vec<_>>());
        assert_eq!(answers, vec!["="; commands.len()]);
    }
}

#[test]
fn gtp_takes_back_a_generated_pass_and_no_disc() {
    let commands: Vec<&str> = include_str!("data/faults/gtp-undo-pass.txt").lines().collect();
    let (answers, before) = (gtp("gtp", &commands), gtp("gtp", &[&commands[..8], &["showboard"]].concat()));
    assert_eq!((&*answers[8], answers.last()), ("= pass", before.last()));
}

/// The first line that starts with `answer`, unless it takes longer than the five seconds on the clock.
fn answer_in_time(arguments: &str, input: &str, answer: &'static str) -> Option<String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_beepcade"));
    command.arg("reversi").args(arguments.split(' '));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    let (out, (said, heard)) = (BufReader::new(child.stdout.take().unwrap()), std::sync::mpsc::channel());
    std::thread::spawn(move || said.send(out.lines().map_while(Result::ok).find(|line| line.starts_with(answer))));
    let line = heard.recv_timeout(std::time::Duration::from_secs(5));
    child.kill().unwrap();
    child.wait().unwrap();
    line.ok().flatten()
}

#[test]
fn an_engine_moves_before_its_clock_runs_out() {
    let script = include_str!("data/faults/nboard-clock.txt");
    let nearly_spent = script.replace("TI[0:05]", "TI[1:00:00]").replace("B[F5]", "B[F5//3595]");
    for script in [script, &nearly_spent] {
        assert!(answer_in_time("nboard", script, "=== ").is_some_and(|line| !line.contains("PA")));
    }
    for clock in ["time_settings 5 0 0", "time_settings 0 1 1", "time_left white 5 0"] {
        let script = format!("{clock}\nplay black f5\n7 genmove white\n");
        let played = answer_in_time("gtp --depth 40", &script, "=7").unwrap();
        assert!(["=7 D6", "=7 F4", "=7 F6"].contains(&&*played), "{played}");
    }
}

#[test]
fn gtp_plays_a_whole_game_and_scores_it() {
    let commands = [["genmove black", "genmove white"].repeat(60), vec!["showboard", "final_score"]].concat();
    let answers = gtp("gtp --depth 2 --exact 8", &commands);
    let [.., board, score] = &answers[..] else { panic!() };
    let count = |disc| board.matches(disc).count() as i32;
    let lead = count('X') - count('O');
    let expected = format!("= {}+{}", if lead > 0 { 'B' } else { 'W' }, lead.abs() + count('-'));
    assert_eq!(score, if lead == 0 { "= 0" } else { &expected });
}

#[test]
fn quarry_is_told_that_the_game_is_othello() {
    let answers = gtp("gtp", &["known_command list_games", "list_games", "set_game Othello", "set_game Go"]);
    assert_eq!(answers, ["= true", "= Othello", "=", "? unsupported game"]);
}

#[test]
fn nboard_gets_a_move_without_its_being_played_and_hints_and_passes() {
    let game = format!("set game (;GM[Othello]TY[8]BO[8 {:-<64} *];)", "*O-OO");
    let commands = [
        "nboard 2",
        "set depth 4",
        "set contempt 0",
        &game,
        "go",
        "hint 2",
        "move A8",
        "move c1/0/1",
        "go",
        "ping 7",
        "learn",
    ];
    let (status, out, errors) = reversi("nboard", &commands.join("\r\n"));
    let words: Vec<String> =
        out.lines().map(|line| line.split([' ', '/']).take(2).collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(words, ["set myname", "=== C1", "search C1", "status", "status move", "=== PA", "pong 7", "learned"]);
    assert!(status == Some(0) && errors.contains("black cannot play a8"));
}

#[test]
fn a_ping_stops_a_search_that_would_never_end() {
    assert!(reversi("nboard", "set depth 60\nhint 4\nping 1\n").1.ends_with("pong 1\n"));
}

#[test]
fn solve_takes_a_tape_at_its_end_or_at_a_frame() {
    let tape = format!("beepcade 1\ngame reversi\nposition {:-<64} X\n5 place c1\n", "XO-OO");
    let best = |flags| serde_json::from_str::<Value>(&reversi(flags, &tape).1).unwrap()["move"].clone();
    assert_eq!([best("solve - --json --frame 4"), best("solve - --json")], ["c1", "f1"]);
    assert!(reversi("solve -", "beepcade 1\ngame snake\n").2.contains("is a tape of snake, not of reversi"));
    assert!(reversi("solve - --frame 1", OPENING).2.contains("is not a tape"));
}
