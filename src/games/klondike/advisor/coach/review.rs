//! The review of a whole game: how it ended, each play by what had been seen, and last a note of hindsight.

use super::super::fair::Sight;
use super::super::hindsight::{self, LastWinnable};
use super::super::{Verdict, solve};
use super::assessment::{Assessment, is_idle};
use super::words::{self, spelled};
use crate::console::{Budget, Cancel, Finding, FindingKind, Findings, Marks, Replay, Stopped};
use crate::games::klondike::rules::{Klondike, Move, Play, Table};
use crate::games::klondike::spot::Spot;
use crate::text::Text;

/// Of a longer game, only the end is judged.
const MOST_PLAYS: usize = 2000;
const MOST_PRAISE: usize = 2;
/// Leaving a game with this chance, after seeing the stock, is a mistake.
const WORTH_PLAYING_ON: f32 = 0.1;

/// When a play was made that was not taken back.
#[derive(Clone, Copy)]
struct Moment {
    frame: u32,
    /// The coach shows a game only between frames, so a later move of the same frame cannot be shown.
    is_first_of_frame: bool,
}

struct Turn {
    moment: Moment,
    table: Table,
    play: Play,
}

struct Record {
    game: Klondike,
    /// Of every play, and then of the end.
    moments: Vec<Moment>,
}

impl Record {
    fn of(replay: &Replay<Klondike>) -> Self {
        let (mut moments, mut latest) = (Vec::new(), None);
        let mut moment = |frame| Moment { frame, is_first_of_frame: latest.replace(frame) != Some(frame) };
        for (frame, played) in replay.moves.iter() {
            match (moment(frame), played) {
                (_, Move::Undo) => _ = moments.pop(),
                (moment, _) => moments.push(moment),
            }
        }
        moments.push(moment(replay.last_frame));
        Self { game: replay.end(), moments }
    }

    fn plays(&self) -> usize {
        self.moments.len() - 1
    }

    /// The latest first. They are made anew each time, since all those of a long game would not fit in memory.
    fn turns(&self) -> impl Iterator<Item = Turn> {
        let moments = self.moments[..self.plays()].iter().rev();
        moments.zip(self.game.past()).map(|(&moment, (table, play))| Turn { moment, table, play })
    }

    /// `None` is the end.
    fn turn(&self, index: usize) -> Option<Turn> {
        self.turns().nth(self.plays().checked_sub(index + 1)?)
    }
}

pub fn review(replay: &Replay<Klondike>, findings: &mut Findings) {
    let (record, cancel) = (Record::of(replay), findings.cancel());
    let mut turns: Vec<Turn> = record.turns().take(MOST_PLAYS).collect();
    turns.reverse();
    findings.title_graph(text!("klondike-fair-chance-to-win"));
    if note_ending(&record, &turns, findings).and_then(|()| note_plays(&record, &turns, findings)).is_ok()
        && !record.game.table.is_won()
    {
        let hindsight = in_hindsight(&record, cancel);
        if !cancel.is_cancelled() {
            findings.note(hindsight);
        }
    }
}

/// Moves that start from the position after a frame's first would not fit the picture.
fn at(moment: Moment, finding: Finding) -> Finding {
    let finding = Finding { frame: moment.frame, ..finding };
    if moment.is_first_of_frame {
        return finding;
    }
    Finding { marks: Marks::default(), line: Vec::new(), answers: Vec::new(), ..finding }
}

fn note_ending(record: &Record, turns: &[Turn], findings: &mut Findings) -> Result<(), Stopped> {
    let (table, end, cancel) = (&record.game.table, record.moments[record.plays()], findings.cancel());
    if table.is_won() {
        let known = turns.iter().position(|turn| Sight::of(&turn.table).knows_every_card()).unwrap_or(0);
        let text = text!("klondike-review-won", moves = turns.len() - known);
        findings.note(at(turns.get(known).map_or(end, |turn| turn.moment), Finding::new(0, FindingKind::Good, text)));
        findings.plot(end.frame, 1.0);
        return Ok(());
    }
    let assessment = Assessment::of(&Sight::of(table), cancel)?;
    findings.plot(end.frame, assessment.judgement.chance.share.into());
    findings.note(at(end, assessment.ending(cancel)?));
    Ok(())
}

impl Assessment {
    /// Of the position in which a game was left.
    fn ending(&self, cancel: &Cancel) -> Result<Finding, Stopped> {
        let (chance, line) = (self.judgement.chance, &self.judgement.line);
        if chance.is_lost() || line.is_empty() {
            let text = match (chance.sure, self.sight.knows_every_card()) {
                (true, true) => text!("klondike-review-no-win"),
                (true, false) => text!("klondike-review-dead-end"),
                (false, _) => text!("klondike-review-none-found"),
            };
            return Ok(Finding { sure: chance.sure, ..Finding::new(0, FindingKind::Note, text) });
        }
        let (goal, (way, next, column)) = (words::that_line(&self.table, line), words::way_in(line));
        let way_on = match goal.is_empty() && line == &[Play::Draw] {
            true => text!("klondike-review-stock-unseen"),
            false => text!("klondike-review-way-on", way, next, column),
        };
        let text = Text::sentences([way_on, goal, text!("klondike-review-chance-left", percent = chance.percent())]);
        let is_mistake = self.sight.knows_the_stock() && chance.share >= WORTH_PLAYING_ON;
        let mut finding =
            self.advice(if is_mistake { FindingKind::Mistake } else { FindingKind::Note }, text, cancel)?;
        finding.marks.lit.extend(words::first_card(line).map(|card| Spot::Card(card).number()));
        let weight = if is_mistake { (1000.0 * chance.share) as u32 } else { 0 };
        Ok(Finding { reason: Some("gave-up".to_owned()), weight, ..finding })
    }
}

fn note_plays(record: &Record, turns: &[Turn], findings: &mut Findings) -> Result<(), Stopped> {
    let cancel = findings.cancel();
    let (mut accuracy, mut decisions, mut accepted, mut mistakes) = (1.0, 0, 0, 0);
    let (mut traps, mut is_decided) = (Vec::new(), record.game.table.is_won());
    for (index, &Turn { moment, table, play }) in turns.iter().enumerate() {
        let sight = Sight::of(&table);
        if is_idle(&sight, play) {
            continue;
        }
        findings.progress(index, turns.len());
        // The rest of a game that was won needs no search.
        if record.game.table.is_won() && sight.knows_the_stock() && sight.knows_every_card() {
            findings.plot(moment.frame, 1.0);
            break;
        }
        let assessment = Assessment::of(&sight, cancel)?;
        let change = assessment.weigh(play, cancel)?;
        findings.plot(moment.frame, change.before.share.into());
        decisions += 1;
        if change.is_accepted() {
            accepted += 1;
            let wants_praise = traps.len() < MOST_PRAISE && moment.is_first_of_frame;
            let praise = if wants_praise { assessment.praise(play, cancel)? } else { None };
            // A trap that stays on the table is passed over again and again.
            if let Some(praise) = praise.filter(|praise| !traps.contains(&praise.marks.danger)) {
                traps.push(praise.marks.danger.clone());
                findings.note(at(moment, praise));
            }
            continue;
        }
        accuracy *= 1.0 - f64::from(change.loss());
        if change.is_mistake() {
            let mut mistake = assessment.mistake(play, change, cancel)?;
            if !is_decided && assessment.is_fatal(play, change, cancel) {
                (mistake.kind, is_decided) = (FindingKind::Decisive, true);
            }
            mistakes += 1;
            findings.note(at(moment, mistake));
        }
    }
    let scope = if record.plays() > turns.len() { "end" } else { "whole" };
    let text = text!("klondike-review-summary", accepted, scope, decisions, mistakes, moves = MOST_PLAYS);
    findings.sum_up(accuracy, text);
    Ok(())
}

/// What the all-seeing solver says of a game that was not won.
fn in_hindsight(record: &Record, cancel: &Cancel) -> Finding {
    let table_at = |index| record.turn(index).map_or(record.game.table, |turn| turn.table);
    let LastWinnable { index, certain } = hindsight::bisect(record.moments.len(), table_at, cancel);
    let turn = index.and_then(|index| record.turn(index));
    let text = match (index, turn.as_ref().map(|turn| words::deed(&turn.table, turn.play)), certain) {
        (None, _, true) => text!("klondike-hindsight-never"),
        (None, _, false) => text!("klondike-hindsight-none-found"),
        (_, None, _) => text!("klondike-hindsight-still-winnable"),
        (_, Some((deed, card)), true) => text!("klondike-hindsight-until", deed, card),
        (_, Some((deed, card)), false) => text!("klondike-hindsight-none-after", deed, card),
    };
    let line = match index.map(|index| solve(&table_at(index), Budget::new(hindsight::WORK, cancel), cancel)) {
        Some(Verdict::Won(plays)) => plays.iter().map(spelled).collect(),
        _ => Vec::new(),
    };
    let marks =
        Marks { played: turn.map(|turn| spelled(&turn.play)), better: line.first().cloned(), ..Marks::default() };
    let finding = Finding { marks, line, sure: certain, ..Finding::new(0, FindingKind::Hindsight, text) };
    index.map_or(finding.clone(), |index| at(record.moments[index], finding))
}
