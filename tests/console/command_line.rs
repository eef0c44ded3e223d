//! The program as scripts see it, with no display.

use std::fs;
use std::process::{Command, Stdio};

use beepcade::internals::tape::Playhead;
use beepcade::internals::video::Palette;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{PROGRAM, data, load, picture};

struct Folder(TempDir);

impl Folder {
    /// With `snake.tape`, which eats once and crashes, and `mines.tape`.
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::copy(data("reference/snake-classic-wall.tape"), folder.0.path().join("snake.tape")).unwrap();
        fs::copy(data("reference/mines-laid.tape"), folder.0.path().join("mines.tape")).unwrap();
        folder
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.0)
            .env("BEEPCADE_HOME", self.0.path())
            .env_remove("DISPLAY");
        command
    }

    /// The exit status, standard output and standard error.
    fn run(&self, arguments: &str) -> (i32, String, String) {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        (output.status.code().unwrap(), text(&output.stdout), text(&output.stderr))
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{arguments} --json")).1).unwrap()
    }

    fn made(&self, arguments: &str, name: &str) -> Vec<u8> {
        assert_eq!(self.run(arguments), (0, String::new(), String::new()));
        fs::read(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn bad_arguments_get_one_line_and_status_2() {
    let folder = Folder::new();
    for (arguments, cause) in [
        ("--nonsense", "unexpected argument '--nonsense'"),
        ("mines --width 79", "--width must be a number from 1 to 78, not '79'"),
        ("mines --preset beginner --mines 81", "--mines must be a number from 0 to 80"),
        ("snake --seed 1 --wrap", "--wrap does not belong to mode classic"),
        ("klondike --draw 2", "[possible values: 1, 3]"),
        ("reversi --position --XO", "--position cannot be read"),
        ("snake --scale 0", "--scale"),
        ("snake --record -", "--record needs a file"),
        ("snake --record snake.tape", "snake.tape: already exists; give --force"),
        ("verify missing.tape", "missing.tape: cannot be read"),
        ("verify snake.tape --frame 201", "--frame 201 is past the end: the last frame is 200"),
        ("export snake.tape mines.tape --format png", "already exists"),
        ("export snake.tape out.mbf", "--format for snake is one of png, gif, wav, mp4, webm"),
        ("export snake.tape out.gif --from 9 --to 8", "--from 9 comes after"),
        ("import snake.tape out.tape", "snake.tape: is in no format"),
        #[cfg(target_os = "linux")]
        ("snake", "no display (DISPLAY is not set). verify, export, import"),
    ] {
        let (status, out, error) = folder.run(arguments);
        assert!(
            status == 2 && out.is_empty() && error.lines().count() == 1 && error.contains(cause),
            "{arguments}: {error}"
        );
    }
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
}

#[test]
fn verify_tries_every_tape_and_the_highest_status_wins() {
    let folder = Folder::new();
    folder.run("snake autoplay --mode simple --width 6 --height 6 --seed 5 --record-dir .");
    let text = fs::read_to_string(folder.0.path().join("snake-5.tape")).unwrap();
    let checks: Vec<&str> = text.lines().filter(|line| line.contains("check")).collect();
    let frame = |line: &str| line.split(' ').next().unwrap().to_owned();
    fs::write(
        folder.0.path().join("bad.tape"),
        text.replace(checks[1], &format!("{} check {:016}", frame(checks[1]), 0)),
    )
    .unwrap();
    let (status, _, error) = folder.run("verify bad.tape snake-5.tape");
    let named =
        format!("the check at frame {} failed; the last good one was at frame {}", frame(checks[1]), frame(checks[0]));
    assert!(status == 1 && error.contains(&named), "{error}");
    let (status, out, _) = folder.run("verify missing.tape bad.tape snake-5.tape --json");
    let lines: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(status == 2 && lines[0]["error"].is_string() && lines[1]["failed_check"].is_u64());
    let good = ["status", "failed_check", "complete", "assisted", "checks"].map(|name| lines[2][name].clone());
    assert_eq!(good, [json!("won"), json!(null), json!(true), json!(true), json!(checks.len())]);
}

#[test]
fn verify_names_refused_lines_and_stops_where_told() {
    let folder = Folder::new();
    assert!(
        folder
            .run("verify mines.tape")
            .1
            .contains("mines.tape: line 12: 'open 3 0' was refused. That is off the board.")
    );
    assert_eq!(folder.json("verify snake.tape --frame 11")["state"]["body"][0], json!([40, 13]));
    assert_eq!(folder.json("verify snake.tape --frame 10")["state"]["body"][0], json!([40, 12]));
}

#[test]
fn standard_input_is_read_and_a_closed_pipe_is_quiet() {
    let folder = Folder::new();
    let output =
        folder.command("verify -").stdin(fs::File::open(folder.0.path().join("snake.tape")).unwrap()).output().unwrap();
    assert!(output.stdout.starts_with(b"-: ok: snake, lost at frame 200"));
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = folder.command("verify snake.tape").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_closed_pipe_never_turns_a_failure_into_success() {
    let folder = Folder::new();
    let deal = include_str!("../data/klondike/deals.txt").lines().next().unwrap();
    for (name, text) in [
        ("failed.tape", "beepcade 1\ngame snake\n0 check 0000000000000000\n".to_owned()),
        ("deals", format!("{}nonsense\n", format!("{deal}\n").repeat(200))),
        ("positions", format!("{:-<64} X\nnonsense\n", "XO")),
    ] {
        fs::write(folder.0.path().join(name), text).unwrap();
    }
    for (arguments, status) in [
        ("verify failed.tape", 1),
        ("verify --json snake.tape failed.tape", 1),
        ("verify --json failed.tape missing.tape", 2),
        ("review failed.tape", 1),
        ("review --json missing.tape", 2),
        ("export failed.tape - --format png", 1),
        ("klondike solve deals --limit-ms 0 --threads 1", 2),
        ("reversi solve positions", 2),
        ("export snake.tape - --format gif", 0),
        #[cfg(target_os = "linux")]
        ("export snake.tape /dev/stdout --force --format gif", 0),
        ("stats", 0),
        ("desktop .", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.command(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr.is_empty()), (Some(status), status == 0), "{arguments}");
    }
    assert!(folder.0.path().join("icons").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn an_export_that_is_killed_leaves_nothing() {
    let folder = Folder::new();
    fs::write(folder.0.path().join("long.tape"), "beepcade 1\ngame klondike\n5000000 draw\n").unwrap();
    let exports = folder.0.path().canonicalize().unwrap().join("exports");
    fs::create_dir(&exports).unwrap();
    let mut export = folder.command("export long.tape exports/long.gif").spawn().unwrap();
    let open_files = format!("/proc/{}/fd", export.id());
    let is_draft = |file: fs::DirEntry| file.path().read_link().is_ok_and(|path| path.starts_with(&exports));
    while !fs::read_dir(&open_files).unwrap().flatten().any(is_draft) {
        assert_eq!(export.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    export.kill().unwrap();
    export.wait().unwrap();
    assert_eq!(fs::read_dir(&exports).unwrap().count(), 0);
}

#[test]
fn a_picture_is_exported_on_either_screen() {
    let folder = Folder::new();
    for (screen, size) in [("desk", (640, 400)), ("handheld", (320, 576))] {
        let png = folder.made(&format!("export snake.tape {screen}.png --screen {screen}"), &format!("{screen}.png"));
        assert_eq!(png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap().info().size(), size);
        let gif = folder.made(&format!("export snake.tape {screen}.gif --screen {screen}"), &format!("{screen}.gif"));
        let gif = gif::DecodeOptions::new().read_info(&gif[..]).unwrap();
        assert_eq!((u32::from(gif.width()), u32::from(gif.height())), size);
    }
}

#[test]
fn a_gif_has_the_tapes_time_and_pixels_and_stores_only_changes() {
    let folder = Folder::new();
    let bytes = folder.made("export snake.tape out.gif", "out.gif");
    let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    assert!(decoder.global_palette().unwrap().starts_with(&Palette::Colour.table().concat()));
    let (mut screen, mut delays, mut areas) = (vec![0; 640 * 400], Vec::new(), Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let (left, top, width) = (usize::from(frame.left), usize::from(frame.top), usize::from(frame.width));
        for (at, &index) in frame.buffer.iter().enumerate().filter(|&(_, &index)| Some(index) != frame.transparent) {
            screen[(top + at / width) * 640 + left + at % width] = index;
        }
        delays.push(frame.delay);
        areas.push(frame.buffer.len());
    }
    assert_eq!((delays.iter().sum::<u16>(), delays[1], areas[1] < 1000), (335, 20, true));
    let tape = load(&data("reference/snake-classic-wall.tape"));
    let mut head = Playhead::new(&tape);
    head.run_to(&tape.lines, 201);
    assert!(picture(&*head.game).rows().flatten().eq(&screen));
}

#[test]
fn a_wav_has_the_tapes_time_and_idle_time_can_be_left_out() {
    let folder = Folder::new();
    let samples = |arguments: &str| {
        let bytes = folder.made(&format!("export --force {arguments} out.wav"), "out.wav");
        hound::WavReader::new(&bytes[..]).unwrap().into_samples().map(Result::unwrap).collect::<Vec<i16>>()
    };
    let whole = samples("snake.tape");
    assert_eq!((whole.len(), whole.iter().position(|&sample| sample != 0)), (201 * 800, Some(131 * 800 + 1)));
    assert_eq!(samples("--from 133 --to 140 snake.tape"), whole[133 * 800..141 * 800]);
    fs::write(folder.0.path().join("slow.tape"), "beepcade 1\ngame reversi\n6000 place f5\n6010 end\n").unwrap();
    assert!(samples("--skip-idle slow.tape").len() < 80 * 800);
}

#[test]
fn an_exported_game_imports_as_the_same_game() {
    let folder = Folder::new();
    fs::copy(data("reference/reversi-whole-game.tape"), folder.0.path().join("game.tape")).unwrap();
    folder.made("export game.tape game.ggf", "game.ggf");
    folder.made("import game.ggf again.tape", "again.tape");
    assert_eq!(folder.json("verify again.tape")["state"], folder.json("verify game.tape")["state"]);
}

#[test]
fn review_finds_the_last_step_that_could_have_saved_the_snake() {
    let findings = Folder::new().json("review snake.tape")["findings"].clone();
    assert_eq!((&findings[0]["kind"], &findings[0]["frame"]), (&json!("decisive"), &json!(131)));
}

#[test]
fn the_program_writes_its_own_completions_man_page_and_desktop_entry() {
    let folder = Folder::new();
    assert!(folder.run("completions bash").1.contains("--no-guess"));
    assert!(folder.run("man").1.contains(".SS beepcade reversi solve"));
    assert_eq!(folder.run("desktop share").1.lines().filter(|path| folder.0.path().join(path).is_file()).count(), 3);
}

#[test]
fn whatever_reads_a_tape_reads_its_link() {
    let folder = Folder::new();
    let (status, link, _) = folder.run("share mines.tape --page https://example.org/play/");
    assert!(status == 0 && link.starts_with("https://example.org/play/#beep1."), "{link}");
    fs::write(folder.0.path().join("link.txt"), &link).unwrap();
    for source in ["link.txt", &link] {
        assert_eq!(folder.json(&format!("verify {source}"))["state"], folder.json("verify mines.tape")["state"]);
    }
    let (status, _, problem) = folder.run(&format!("verify {}", &link[..link.len() / 2]));
    assert!(status == 2 && problem.contains("cut short"), "{problem}");
    let (status, _, problem) = folder.run("verfy");
    assert!(status == 2 && problem.contains("'verify'"), "{problem}");
}

#[test]
fn a_library_is_saved_and_loaded_elsewhere() {
    let (from, to) = (Folder::new(), Folder::new());
    fs::create_dir(from.0.path().join("tapes")).unwrap();
    fs::rename(from.0.path().join("snake.tape"), from.0.path().join("tapes/snake.tape")).unwrap();
    fs::write(to.0.path().join("all.zip"), from.made("library --save all.zip", "all.zip")).unwrap();
    assert!(to.run("library --load all.zip").1.starts_with("Added 1 tape"));
    assert_eq!(to.json("library")["game"], "snake");
}

/// Standard output, or else standard error.
fn answer(arguments: &str, input: &str) -> String {
    let mut command = std::process::Command::new(crate::support::PROGRAM);
    let piped = std::process::Stdio::piped;
    let mut program =
        command.args(arguments.split(' ')).stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
    let _ = std::io::Write::write_all(&mut program.stdin.take().unwrap(), input.as_bytes());
    let output = program.wait_with_output().unwrap();
    String::from_utf8(if output.status.success() { output.stdout } else { output.stderr }).unwrap()
}

#[test]
fn numbered_deals_are_those_of_their_programs() {
    let cases = [
        ("pysolfc:24", "5C 7H 9H 2D 9S AC"),
        ("PySolFC:123456", "3C 6H KD AC 8S JD"),
        ("pysolfc:73920481556017342991", "5H AS 4D AH 3H JD"),
        ("kpat:24", "4C 5H 7S QC 2C JS"),
        ("kpat:2147483648", "beepcade: KPat's deals are numbered from 1 to 2147483647"),
        ("aisleriot:1", "beepcade: 'aisleriot:1' is not a numbered deal"),
    ];
    cases
        .into_iter()
        .for_each(|(deal, start)| assert!(answer(&format!("klondike deal {deal}"), "").starts_with(start), "{deal}"));
}

#[test]
fn import_takes_the_options_that_a_file_leaves_open() {
    let deck: String = (0..52).map(|card| format!("{:02}{}", card / 4 + 1, card % 4 + 1)).collect();
    let tape = answer("import - - --draw 3 --scoring vegas", &format!("# ShootMe\r\n{deck}\r\n"));
    assert!(tape.contains("\ndraw 3\nscoring vegas\n") && tape.contains("\ndeal AC AD 2S AH 3C 4D "), "{tape}");
    assert!(answer("import - -", &deck[1..]).contains("a deck has 156 digits, not 155"));
    assert!(answer("import - - --draw 3", "f5d6").contains("draw is not an option of reversi"));
    assert!(answer("import - - --width 3", "*./..").contains("has width 2, so it cannot be given '3'"));
}

#[test]
fn a_half_played_tape_is_analysed_and_solved() {
    let mines = "beepcade 1\ngame mines\nwidth 3\nheight 1\nmines 1\n0 lay ..*\n9 open 1 0\n";
    assert!(answer("mines analyze - --json", mines).contains(r#""probabilities":[[0.5,null,0.5]]"#));
    assert!(answer("mines analyze - --json --frame 8", mines).contains("[[0.33"));

    let start = "beepcade 1\ngame klondike\nseed 1\ndraw 3\n1 draw\n2 draw\n";
    let verdict: serde_json::Value = serde_json::from_str(&answer("klondike solve - --json", start)).unwrap();
    let rest: String =
        verdict["moves"].as_array().unwrap().iter().map(|played| format!("3 {}\n", played.as_str().unwrap())).collect();
    assert!(crate::support::parse(&format!("{start}{rest}")).end().outcome().won);
    assert!(answer("klondike solve - --draw 1", start).contains("is not a game with --draw 1"));
}

#[test]
fn stamp_makes_an_edited_tape_verify_as_an_assisted_one() {
    let folder = Folder::new();
    let recorded = fs::read_to_string(data("archive/snake-arcade-open.tape")).unwrap();
    fs::write(folder.0.path().join("edited.tape"), recorded.replacen("\nseed ", "\nseed 1", 1)).unwrap();
    assert_eq!(folder.run("verify edited.tape").0, 1);
    folder.made("stamp edited.tape stamped.tape", "stamped.tape");
    let [edited, stamped] = ["edited", "stamped"].map(|name| folder.json(&format!("verify {name}.tape")));
    assert_eq!((&stamped["failed_check"], &stamped["assisted"]), (&json!(null), &json!(true)));
    assert_eq!((&stamped["state"], &stamped["checks"]), (&edited["state"], &edited["checks"]));
}

#[test]
fn a_frame_can_be_given_as_a_time() {
    let folder = Folder::new();
    let by_time = folder.made("export snake.tape time.wav --from 0:01 --to 0:02.5", "time.wav");
    assert_eq!(by_time, folder.made("export snake.tape frame.wav --from 60 --to 150", "frame.wav"));
    let (status, _, error) = folder.run("replay snake.tape --frame 9:00");
    assert!(status == 2 && error.contains("--frame"), "{error}");
}

#[test]
fn the_computer_duels_itself_to_the_end() {
    let folder = Folder::new();
    let tally = folder.json("snake autoplay --mode duel --games 2 --seed 0 --wins 1 --record-dir duels");
    assert_eq!(tally["games"], 2);
    for tape in crate::support::tapes_in(&folder.0.path().join("duels")) {
        assert_eq!(folder.json(&format!("verify {}", tape.display()))["status"], "over");
    }
}

#[test]
fn an_imported_title_cannot_steer_a_terminal() {
    let folder = Folder::new();
    fs::write(folder.0.path().join("game.txt"), "\x1b[32mClub night\nf5d6\n").unwrap();
    assert!(folder.run("import game.txt -").1.contains("x-event \\u{1b}[32mClub night\n"));
}
