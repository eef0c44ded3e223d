//! Checkers that hold the coach to what it says. Each has its own model of a game's rules, shares no code with the
//! coach, and sees only tapes and `review --json`.
//!
//! `PLANTED_GAMES=200` checks that many games a cartridge. `COACH_PICTURES=FOLDER` also saves each finding's screen.

mod klondike;
mod mines;
pub mod reversi;
mod snake;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use beepcade::internals::shell::Opening;
use beepcade::internals::video::{GLYPH_WIDTH, wrap};
use serde::Deserialize;

use crate::pictures::save;
use crate::support::rig::Rig;
use crate::support::{PROGRAM, parse};

/// The coach's panel, in letters.
const PANEL: (i32, usize) = (53 * GLYPH_WIDTH, 4);

#[derive(Debug, Deserialize)]
pub struct Review {
    pub accuracy: Option<u8>,
    pub summary: Option<String>,
    pub findings: Vec<Finding>,
}

#[derive(Debug, Deserialize)]
pub struct Finding {
    pub frame: u32,
    pub kind: String,
    pub text: String,
    /// The start of the text, which is shown first.
    pub flaw: Option<String>,
    pub repeats: u32,
    pub better: Option<String>,
    pub sure: bool,
    pub reason: Option<String>,
    pub proof: Option<Vec<(usize, usize)>>,
    #[serde(default)]
    pub line: Vec<String>,
    pub loss: Option<i32>,
    #[serde(default)]
    pub answers: Vec<String>,
    pub rank: Option<usize>,
}

impl Finding {
    /// The words before the answer, and those with it.
    pub fn pages(&self) -> [&str; 2] {
        let flaw = self.flaw.as_deref().unwrap_or_default();
        [flaw, self.text.strip_prefix(flaw).unwrap().trim_start()]
    }
}

/// The seeds of the games to plant mistakes in.
pub fn seeds(usually: u64) -> std::ops::Range<u64> {
    0..std::env::var("PLANTED_GAMES").map_or(usually, |games| games.parse().unwrap())
}

fn json_lines(verb: &str, tape: &str) -> Vec<u8> {
    let mut command = Command::new(PROGRAM);
    let mut program = command.args([verb, "-", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    program.stdin.take().unwrap().write_all(tape.as_bytes()).unwrap();
    program.wait_with_output().unwrap().stdout
}

/// Every sure mistake is a drill, and every drill has the answers of a finding, which the game's checker confirms.
fn check_drills(tape: &str, findings: &[Finding]) {
    #[derive(Debug, Deserialize)]
    struct Drill {
        frame: u32,
        reason: String,
        answers: Vec<String>,
    }
    let lines = json_lines("drills", tape);
    let drills: Vec<Drill> = serde_json::Deserializer::from_slice(&lines).into_iter().map(Result::unwrap).collect();
    let is_of = |drill: &Drill, found: &Finding| {
        (drill.frame, Some(&drill.reason), &drill.answers) == (found.frame, found.reason.as_ref(), &found.answers)
    };
    assert!(drills.iter().all(|drill| findings.iter().any(|found| is_of(drill, found))), "{drills:?}");
    let (whole, is_mistake) = (parse(tape), |found: &&Finding| ["decisive", "mistake"].contains(&&*found.kind));
    for found in findings.iter().filter(is_mistake).filter(|found| found.sure && !found.answers.is_empty()) {
        assert!(whole.moves_on(found.frame).count() > 1 || drills.iter().any(|drill| is_of(drill, found)), "{found:?}");
    }
}

/// Reviews a tape, and checks what holds in every game. `name` starts the names of its pictures.
pub fn review(name: &str, tape: &str) -> Review {
    let review: Review = serde_json::from_slice(&json_lines("review", tape)).expect(tape);
    let findings = &review.findings;
    assert!(review.accuracy.is_some_and(|accuracy| accuracy <= 100), "{name}");
    assert!(findings.is_sorted_by_key(|finding| finding.frame), "{name}");
    assert_eq!(findings.iter().flat_map(|finding| finding.rank).count(), findings.len().min(3), "{name}");
    let ideas = findings.iter().filter(|finding| ["decisive", "mistake"].contains(&&*finding.kind));
    let ideas: Vec<_> = ideas.map(|finding| &finding.reason).collect();
    let sides = if name.starts_with("reversi") { 2 } else { 1 };
    assert!(ideas.iter().all(|idea| ideas.iter().filter(|other| idea == *other).count() <= sides), "{name}: {ideas:?}");
    for text in findings.iter().flat_map(Finding::pages).chain(review.summary.as_deref()) {
        assert!(text.is_ascii() && wrap(text, PANEL.0).len() <= PANEL.1, "{name}: {text}");
    }
    for finding in findings {
        assert!(finding.kind != "decisive" || finding.rank == Some(1), "{name}: {finding:?}");
        if ["decisive", "mistake"].contains(&&*finding.kind) {
            assert!(finding.reason.is_some(), "{name}: {finding:?}");
        }
        assert!(finding.line.is_empty() || finding.line.first() == finding.better.as_ref(), "{name}: {finding:?}");
    }
    if name.ends_with('1') {
        check_drills(tape, findings);
    }
    if let Some(folder) = std::env::var_os("COACH_PICTURES") {
        let moments = findings.iter().filter(|finding| finding.kind != "hindsight" || finding.line.is_empty());
        save_pictures(&Path::new(&folder).join(name), tape, moments.count());
    }
    review
}

fn save_pictures(stem: &Path, tape: &str, findings: usize) {
    let mut rig = Rig::new(Opening::Tape(parse(tape)));
    rig.keys("r");
    rig.wait(5);
    for page in 1..=findings + 1 {
        save(&rig.screen(), Path::new(&format!("{}-{page}-a.png", stem.display())));
        if rig.has_prompt("the answer") {
            rig.keys("Down");
            save(&rig.screen(), Path::new(&format!("{}-{page}-b.png", stem.display())));
        }
        rig.keys("w");
    }
}
