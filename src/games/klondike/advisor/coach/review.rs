//! The review of a whole game: how it ended, each play by what had been seen, and last a note of hindsight.

use super::super::fair::Sight;
use super::assessment::{Assessment, Change};
use super::looking_back::in_hindsight;
use super::reason::{Contrast, Reason};
use super::record::{Moment, Record, Turn, at};
use super::ways::{self, last_card};
use crate::console::{Finding, FindingKind, Findings, Replay, Stopped};
use crate::games::klondike::rules::{Card, Klondike, Play};
use crate::text::Text;

/// Of a longer game, only the end is judged.
const MOST_PLAYS: usize = 2000;
const MOST_PRAISE: usize = 2;
/// What is kept of the accuracy by each round of the stock that passes a plain way on.
const KEPT_BY_A_ROUND: f64 = 0.9;
/// Such a round loses no chance, so it ranks among the smallest mistakes.
const WEIGHT_OF_A_ROUND: u32 = 30;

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
        standstill: Text::default(),
        plan: Vec::new(),
    };
    if judge.note_ending(&record, &turns).and_then(|()| judge.note_plays(&record, &turns)).is_err() {
        return;
    }
    let (accuracy, Tally { decisions, accepted, mistakes, slips }) = (judge.accuracy, judge.tally);
    let standstill = judge.standstill;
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
    findings.sum_up(accuracy, Finding::extended(Finding::extended(text, standstill), slips));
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
    /// Why the game could not go on, if it could not.
    standstill: Text,
    /// What is left of a line that was advised, and that the player has kept to since.
    plan: Vec<Play>,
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
        self.standstill = assessment.standstill();
        let Some(ending) = assessment.ending(!rounds.is_empty(), cancel)? else { return Ok(()) };
        if ending.is_mistake() {
            self.accuracy *= KEPT_BY_A_ROUND.powi(rounds.len() as i32);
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
                if turn.table.turnovers_left().is_some() {
                    self.keeps_to_plan(&Assessment::of(&sight, cancel)?, turn.play);
                }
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
        let change = match turn.table.turnovers_left() {
            // In Vegas every loss counts, even that between two estimates of one line.
            Some(_) if self.keeps_to_plan(&assessment, turn.play) => {
                Change { before: assessment.advice.worth, after: assessment.advice.worth }
            }
            _ => assessment.weigh(turn.play, self.findings.cancel())?,
        };
        self.findings.plot(turn.moment.frame, change.before.share().into());
        self.accuracy *= change.kept();
        self.tally.decisions += 1;
        self.tally.accepted += usize::from(change.is_accepted());
        Ok((assessment, change))
    }

    fn keeps_to_plan(&mut self, assessment: &Assessment, play: Play) -> bool {
        if self.plan.first() != Some(&play) {
            self.plan.clone_from(&assessment.advice.line);
        }
        let keeps_to_it = self.plan.first() == Some(&play);
        self.plan.drain(..if keeps_to_it { 1 } else { self.plan.len() });
        keeps_to_it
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
            self.accuracy *= KEPT_BY_A_ROUND.powi(rounds.len() as i32);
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
