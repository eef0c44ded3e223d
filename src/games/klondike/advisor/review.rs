//! Looking back: where a game stopped being winnable.

use super::{Verdict, can_win, solve};
use crate::console::{Budget, Cancel, Finding, FindingKind, Findings, Marks, Replay};
use crate::games::klondike::rules::{Klondike, Move, Play, Table, Target};

/// The work for each of the few positions that are tried.
const WORK: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastWinnable {
    /// The last position in which the solver found a win, if it found any.
    pub index: Option<usize>,
    /// False if the solver could not decide the position after that one, which may be winnable too.
    pub certain: bool,
}

/// Finds the last winnable position of a `line` in which each follows from the one before.
pub fn last_winnable(line: &[Table], cancel: &Cancel) -> LastWinnable {
    bisect(line.len(), |index| line[index], cancel, |_| {})
}

/// What follows a lost position is lost, so halving finds the turning point. `progress` is told the positions settled.
fn bisect(
    positions: usize,
    table_at: impl Fn(usize) -> Table,
    cancel: &Cancel,
    mut progress: impl FnMut(usize),
) -> LastWinnable {
    let (mut open, mut certain) = (0..positions, true);
    // The end comes first, since a game that can still be won needs nothing more.
    let mut probe = positions.saturating_sub(1);
    while !open.is_empty() {
        match can_win(&table_at(probe), WORK, cancel) {
            Some(true) => open.start = probe + 1,
            verdict => (open.end, certain) = (probe, verdict.is_some()),
        }
        probe = open.start.midpoint(open.end);
        progress(positions - open.len());
    }
    LastWinnable { index: open.start.checked_sub(1), certain }
}

/// Notes the move that made the deal unwinnable, or that it never was winnable, or that it still is.
pub fn review(replay: &Replay<Klondike>, findings: &mut Findings) {
    let (game, frames) = (replay.end(), frames_of_plays(replay));
    if game.table.is_won() {
        return;
    }
    let cancel = findings.cancel();
    // The few tables that are tried are made anew, since all those of a long game would not fit in memory.
    let earlier = |index: usize| game.past().nth(frames.len().checked_sub(index + 1)?);
    let (table_at, positions) = (|index| earlier(index).map_or(game.table, |(table, _)| table), frames.len() + 1);
    let LastWinnable { index, certain } =
        bisect(positions, table_at, cancel, |done| findings.progress(done, positions));
    let better = index.and_then(|index| match solve(&table_at(index), Budget::new(WORK, cancel), cancel) {
        Verdict::Won(plays) => plays.first().map(Play::to_string),
        Verdict::Lost | Verdict::Unknown => None,
    });
    let (frame, kind, text) =
        match (index.map(|index| earlier(index).map(|(table, play)| (frames[index], deed(&table, play)))), certain) {
            (None, true) => {
                (0, FindingKind::BadLuck, "This deal could never be won, even with every card known.".into())
            }
            (None, false) => {
                (0, FindingKind::Note, "No way to win this deal was found, though there may be one.".into())
            }
            (Some(None), _) => (replay.last_frame, FindingKind::Note, "This game can still be won.".into()),
            (Some(Some((frame, deed))), true) => {
                (frame, FindingKind::Decisive, format!("The deal could be won until you {deed}."))
            }
            (Some(Some((frame, deed))), false) => {
                let text = format!("No win was found after you {deed}, though there may be one.");
                (frame, FindingKind::Mistake, text)
            }
        };
    // The coach shows the game before the frame, so advice for after a move on that same frame would not fit it.
    let fits = kind != FindingKind::Note || replay.moves.iter().next_back().is_none_or(|(last, _)| last < frame);
    if !cancel.is_cancelled() {
        let marks = Marks { better: better.filter(|_| fits), ..Marks::default() };
        findings.note(Finding { marks, sure: certain, ..Finding::new(frame, kind, text) });
    }
}

/// The latest frame of each play that was not taken back.
fn frames_of_plays(replay: &Replay<Klondike>) -> Vec<u32> {
    let mut frames = Vec::new();
    for (frame, played) in replay.moves.iter() {
        match played {
            Move::Play(_) | Move::Redo => frames.push(frame),
            Move::Undo => _ = frames.pop(),
        }
    }
    frames
}

fn deed(table: &Table, play: Play) -> String {
    match play {
        Play::Draw if table.stock().is_empty() => "turned the waste over".to_owned(),
        Play::Draw => "drew from the stock".to_owned(),
        Play::Move(card, Target::Foundation) => format!("sent the {} home", card.name()),
        Play::Move(card, Target::Column(column)) => format!("moved the {} to column {}", card.name(), column + 1),
    }
}
