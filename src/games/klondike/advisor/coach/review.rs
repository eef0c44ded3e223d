//! The review of a whole game: how it ended, each play by what had been seen, and last a note of hindsight.

use super::super::fair::Sight;
use super::super::hindsight::{self, LastWinnable};
use super::super::{Verdict, solve};
use super::assessment::{Assessment, Change};
use super::reason::{Contrast, Reason};
use super::ways::{self, last_card};
use super::words::{self, spelled};
use crate::console::{Budget, Cancel, Finding, FindingKind, Findings, Flaw, Marks, Replay, Stopped};
use crate::games::klondike::rules::{Card, Klondike, Move, Play, Table};
use crate::text::Text;

/// Of a longer game, only the end is judged.
const MOST_PLAYS: usize = 2000;
const MOST_PRAISE: usize = 2;
/// What is kept of the accuracy by each round of the stock that passes a plain way on.
const KEPT_BY_A_ROUND: f64 = 0.9;
/// Such a round loses no chance, so it ranks among the smallest mistakes.
const WEIGHT_OF_A_ROUND: u32 = 30;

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
    let is_vegas = record.game.table.turnovers_left().is_some();
    findings.title_graph(if is_vegas {
        text!("klondike-cards-to-expect")
    } else {
        text!("klondike-fair-chance-to-win")
    });
    let mut judge = Judge {
        findings,
        accuracy: 1.0,
        is_decided: false,
        ideas: Vec::new(),
        traps: Vec::new(),
        tally: Tally::default(),
    };
    if judge.note_ending(&record, &turns).and_then(|()| judge.note_plays(&record, &turns)).is_err() {
        return;
    }
    let (accuracy, Tally { decisions, accepted, mistakes, slips }) = (judge.accuracy, judge.tally);
    if !record.game.table.is_won() {
        let hindsight = in_hindsight(&record, cancel);
        if cancel.is_cancelled() {
            return;
        }
        findings.note(hindsight);
    }
    let (scope, aim) =
        (if record.plays() > turns.len() { "end" } else { "whole" }, if is_vegas { "score" } else { "win" });
    let text = text!("klondike-review-summary", accepted, scope, decisions, aim, mistakes, moves = MOST_PLAYS);
    let slips = if slips > 0 { text!("klondike-review-slips", slips) } else { Text::default() };
    findings.sum_up(accuracy, Finding::extended(text, slips));
}

/// Moves that start from the position after a frame's first would not fit the picture.
fn at(moment: Moment, finding: Finding) -> Finding {
    let finding = Finding { frame: moment.frame, ..finding };
    if moment.is_first_of_frame {
        return finding;
    }
    let flaw = finding.flaw.clone().map(|flaw| Flaw { marks: Marks::default(), ..flaw });
    Finding { flaw, marks: Marks::default(), line: Vec::new(), answers: Vec::new(), ..finding }
}

/// The draws in a row with which `turns` start.
fn draws(turns: &[Turn]) -> &[Turn] {
    &turns[..turns.iter().take_while(|turn| turn.play == Play::Draw).count()]
}

/// The whole rounds that these draws make of a stock which had been seen, and could be gone through for ever.
fn rounds(draws: &[Turn]) -> Vec<&[Turn]> {
    let Some(start) = draws.iter().position(|turn| Sight::of(&turn.table).is_idle(Play::Draw)) else {
        return Vec::new();
    };
    let table = &draws[start].table;
    let length = (table.stock().len() + table.waste().len()).div_ceil(table.variant.draw.into()) + 1;
    draws[start..].chunks_exact(length).collect()
}

#[derive(Clone, Copy, Default)]
struct Tally {
    decisions: usize,
    accepted: usize,
    mistakes: usize,
    /// Costly plays with no reason that a person could see.
    slips: usize,
}

struct Judge<'a, 'b> {
    findings: &'a mut Findings<'b>,
    accuracy: f64,
    is_decided: bool,
    /// The card that each mistake's line was to move last, with its reason and its frame.
    ideas: Vec<(Option<Card>, Reason, u32)>,
    /// The cards whose temptation has been praised.
    traps: Vec<Vec<usize>>,
    tally: Tally,
}

impl Judge<'_, '_> {
    fn note_ending(&mut self, record: &Record, turns: &[Turn]) -> Result<(), Stopped> {
        let (table, end, cancel) = (&record.game.table, record.moments[record.plays()], self.findings.cancel());
        if table.is_won() {
            let known = turns.iter().position(|turn| Sight::of(&turn.table).knows_every_card()).unwrap_or(0);
            let finding = Finding::new(0, FindingKind::Good, text!("klondike-review-won", moves = turns.len() - known));
            self.findings.note(at(turns.get(known).map_or(end, |turn| turn.moment), finding));
            self.findings.plot(end.frame, 1.0);
            self.is_decided = true;
            return Ok(());
        }
        let last_draws =
            turns.iter().rposition(|turn| turn.play != Play::Draw).map_or(turns, |last| &turns[last + 1..]);
        let assessment = Assessment::of(&Sight::of(table), cancel)?;
        let rounds = rounds(last_draws);
        self.findings.plot(end.frame, assessment.advice.worth.share().into());
        let Some(ending) = assessment.ending(!rounds.is_empty(), cancel)? else { return Ok(()) };
        if ending.is_mistake() {
            rounds.iter().for_each(|_| self.accuracy *= KEPT_BY_A_ROUND);
            self.tally.mistakes += 1;
        }
        self.findings.note(at(end, ending));
        Ok(())
    }

    fn note_plays(&mut self, record: &Record, turns: &[Turn]) -> Result<(), Stopped> {
        let (cancel, mut next) = (self.findings.cancel(), 0);
        while let Some(turn) = turns.get(next) {
            let (index, sight) = (next, Sight::of(&turn.table));
            next += 1;
            self.findings.progress(index, turns.len());
            // The rest of a game that was won needs no search.
            if record.game.table.is_won() && sight.knows_the_stock() && sight.knows_every_card() {
                self.findings.plot(turn.moment.frame, 1.0);
                break;
            }
            if sight.is_idle(turn.play) {
                let draws = draws(&turns[index..]);
                next = next.max(index + draws.len());
                // Those that end the tape have been spoken of.
                if next < turns.len() {
                    self.note_rounds(&rounds(draws))?;
                }
                continue;
            }
            let (assessment, mut change) = self.weigh(turn)?;
            if change.is_accepted() {
                self.praise(&assessment, turn)?;
                continue;
            }
            let (explained, mut count) = (assessment.explain(turn.play, change, cancel)?, 1);
            let is_fatal = !self.is_decided && assessment.is_fatal(turn.play, change, cancel);
            if explained.as_ref().is_some_and(|(contrast, _)| contrast.reason == Reason::WastedPass) {
                // Draws in a row are one mistake, which costs what they all do.
                for later in draws(&turns[next..]) {
                    let Change { before, after } = self.weigh(later)?.1;
                    let lost = before.cards.zip(after.cards).map_or(0.0, |(before, after)| (before - after).max(0.0));
                    change.after.cards = change.after.cards.map(|cards| (cards - lost).max(0.0));
                    (next, count) = (next + 1, count + 1);
                }
            }
            match explained {
                _ if !change.is_mistake() => {}
                Some(explained) => {
                    let mut mistake = assessment.costly_mistake((turn.play, count), change, &explained);
                    if is_fatal {
                        (mistake.kind, self.is_decided) = (FindingKind::Decisive, true);
                    }
                    self.note_mistake(turn.moment, mistake, &explained.0);
                }
                None => {
                    self.is_decided |= is_fatal;
                    self.tally.slips += 1;
                    self.findings.slip(turn.moment.frame);
                }
            }
        }
        Ok(())
    }

    /// Judges a decision, for the graph and the accuracy.
    fn weigh(&mut self, turn: &Turn) -> Result<(Assessment, Change), Stopped> {
        let assessment = Assessment::of(&Sight::of(&turn.table), self.findings.cancel())?;
        let change = assessment.weigh(turn.play, self.findings.cancel())?;
        self.findings.plot(turn.moment.frame, change.before.share().into());
        self.accuracy *= change.kept();
        self.tally.decisions += 1;
        self.tally.accepted += usize::from(change.is_accepted());
        Ok((assessment, change))
    }

    fn praise(&mut self, assessment: &Assessment, turn: &Turn) -> Result<(), Stopped> {
        if self.traps.len() < MOST_PRAISE
            && turn.moment.is_first_of_frame
            && let Some(praise) = assessment.praise(turn.play, self.findings.cancel())?
            && !self.traps.contains(&praise.marks.danger)
        {
            self.traps.push(praise.marks.danger.clone());
            self.findings.note(at(turn.moment, praise));
        }
        Ok(())
    }

    /// A round of the stock loses no chance, but one that passes a plain way on shows that the way was not seen.
    fn note_rounds(&mut self, rounds: &[&[Turn]]) -> Result<(), Stopped> {
        let cancel = self.findings.cancel();
        for turn in rounds.first().copied().unwrap_or_default() {
            let sight = Sight::of(&turn.table);
            if ways::Horizon::of(&sight).without_drawing().ways(&sight.any_table(), 2).is_empty() {
                continue;
            }
            let assessment = Assessment::of(&sight, cancel)?;
            let answers = assessment.answers(cancel)?;
            let line = assessment.plainest_line(&answers, cancel)?;
            let freed = last_card(&line).filter(|&card| ways::covered_by(&assessment.table, card) > 0);
            let Some(card) = freed.filter(|_| !answers.contains(&Play::Draw)) else { continue };
            let reason = if line.len() == 1 { Reason::MissedTurnUp } else { Reason::Line };
            let contrast = Contrast { reason, card, line };
            let mistake = assessment.mistake(Play::Draw, text!("klondike-flaw-circled"), &contrast, &answers);
            rounds.iter().for_each(|_| self.accuracy *= KEPT_BY_A_ROUND);
            self.note_mistake(turn.moment, Finding { weight: WEIGHT_OF_A_ROUND, ..mistake }, &contrast);
            break;
        }
        Ok(())
    }

    /// Mistakes that all failed to move one card are one idea, and would make the same drill, whatever their reasons.
    fn note_mistake(&mut self, moment: Moment, mistake: Finding, contrast: &Contrast) {
        let card = last_card(&contrast.line);
        self.tally.mistakes += 1;
        let is_same = |&(other, reason, _): &(Option<Card>, Reason, u32)| other == card && reason != contrast.reason;
        if self.ideas.iter().any(is_same) && mistake.kind != FindingKind::Decisive {
            return self.findings.slip(moment.frame);
        }
        for (.., frame) in self.ideas.extract_if(.., |idea| is_same(idea)) {
            self.findings.withdraw(frame);
            self.findings.slip(frame);
        }
        self.ideas.push((card, contrast.reason, moment.frame));
        self.findings.note(at(moment, mistake));
    }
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
    let plays = match index.map(|index| solve(&table_at(index), Budget::new(hindsight::WORK, cancel), cancel)) {
        Some(Verdict::Won(plays)) => plays,
        _ => Vec::new(),
    };
    // A move that lost by the hidden cards alone has nothing to be learnt from, so no other is held up against it.
    let sequel = match turn {
        Some(_) => text!("klondike-hindsight-no-fault"),
        None => words::steps(&record.game.table, to_a_turn_up(&record.game.table, &plays)),
    };
    let text = Finding::extended(text, sequel);
    let line: Vec<String> = plays.iter().map(spelled).collect();
    let marks =
        Marks { played: turn.map(|turn| spelled(&turn.play)), better: line.first().cloned(), ..Marks::default() };
    let finding = Finding { marks, line, sure: certain, ..Finding::new(0, FindingKind::Hindsight, text) };
    index.map_or(finding.clone(), |index| at(record.moments[index], finding))
}

/// A line as far as it turns up a card, if a person could follow it so far, and otherwise its start.
fn to_a_turn_up<'a>(table: &Table, line: &'a [Play]) -> &'a [Play] {
    let turns_up = |&last: &usize| ways::turns_up(&ways::after(*table, &line[..last]), line[last]);
    let short = (0..line.len().min(ways::MOST_MOVES)).find(turns_up);
    short.map_or_else(|| ways::opening(line), |last| &line[..=last])
}
