//! The chance of winning by what has been seen, and the plays that give it.

use super::super::progress::{steps_to_progress, steps_to_turn_up};
use super::super::search::Search;
use super::super::spell::spell;
use super::super::state::{Setup, State, Step};
use super::super::{can_win, winning_line};
use super::network::Network;
use super::sight::Sight;
use super::survey::{Plan, Veiled, best_plans, turns_up};
use crate::console::{Budget, Cancel, Stopped};
use crate::games::klondike::rules::{Play, Table};

/// The states for a survey of the table itself, and of one that is only imagined.
const SURVEY_WORK: u64 = 2000;
const GLANCE_WORK: u64 = 100;
/// The solver's states, likewise, once every card is known.
const ENDING_WORK: u64 = 200_000;
const IMAGINED_ENDING_WORK: u64 = 2000;
/// So many plans are looked into, if the network puts them this near the best.
const RIVALS: usize = 4;
const NEAR: f32 = 0.06;
/// The orders that an unseen stock is imagined in.
const STOCKS: usize = 16;
/// A move is made before the stock has been seen if waiting would gain less than this.
const IMPATIENCE: f32 = 0.003;
/// A game is hopeless if the solver loses so many imagined tables, with this work for each.
const HOPELESS_TABLES: usize = 24;
const HOPELESS_WORK: u64 = 20_000;

/// Of winning, for a player as good as the advisor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    /// From 0 to 1.
    pub share: f32,
    /// It is exactly 0 or 1, and proved.
    pub sure: bool,
}

impl Chance {
    fn estimated(share: f32) -> Self {
        Self { share, sure: false }
    }

    fn proved(wins: bool) -> Self {
        Self { share: wins.into(), sure: true }
    }

    pub fn is_lost(self) -> bool {
        self == Self::proved(false)
    }

    /// Only what is proved is 0 or 100.
    pub fn percent(self) -> u8 {
        let percent = (100.0 * self.share + 0.5) as u8;
        if self.sure { percent } else { percent.clamp(1, 99) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub chance: Chance,
    /// What to play, no further than the next unseen card. With no win left it gains a card, or is empty if none can.
    pub line: Vec<Play>,
}

/// Plays to win, whatever the scoring. It fails only if it is cancelled.
pub fn judge(sight: &Sight, cancel: &Cancel) -> Result<Judgement, Stopped> {
    let judgement = match (sight.knows_the_stock(), sight.knows_every_card()) {
        (false, _) => before_the_stock_is_seen(sight, cancel),
        (true, false) => between_turn_ups(sight, cancel),
        (true, true) => with_every_card_known(&sight.any_table(), cancel),
    };
    unless_cancelled(judgement, cancel)
}

/// The chance that allowed plays leave, before any card that the last of them shows is looked at. Where they show
/// none, it may come with the line that follows.
pub(super) fn judge_after(sight: &Sight, line: &[Play], cancel: &Cancel) -> Result<Judgement, Stopped> {
    let end = after(sight.any_table(), line);
    let is_all_known = sight.knows_the_stock() && sight.knows_every_card();
    let shows_a_card = !is_all_known && line.last().is_some_and(|&last| sight.is_news(last));
    let chance = match (shows_a_card, sight.knows_the_stock()) {
        (true, true) => Chance::estimated(over_the_next_card(sight, line, cancel)),
        (true, false) => Chance::estimated(over_stocks(sight, line, cancel)),
        // With limited passes, the cards that a lost game still sends home count too.
        _ if is_all_known && end.turnovers_left().is_none() => {
            can_win(&end, ENDING_WORK, cancel).map_or(Chance::estimated(0.5), Chance::proved)
        }
        _ => return judge(&Sight::of(&end), cancel),
    };
    unless_cancelled(Judgement { chance, line: Vec::new() }, cancel)
}

/// Whether the all-seeing solver loses wherever the unseen cards are imagined to lie.
pub fn is_hopeless(sight: &Sight, cancel: &Cancel) -> bool {
    sight.shuffles().take(HOPELESS_TABLES).all(|table| can_win(&table, HOPELESS_WORK, cancel) == Some(false))
}

/// Searches that are cancelled give up quietly, so what was made of them must not get out.
fn unless_cancelled<T>(answer: T, cancel: &Cancel) -> Result<T, Stopped> {
    if cancel.is_cancelled() { Err(Stopped::Cancelled) } else { Ok(answer) }
}

fn with_every_card_known(table: &Table, cancel: &Cancel) -> Judgement {
    match winning_line(table, Budget::new(ENDING_WORK, cancel), cancel) {
        Ok(Some(line)) => {
            Judgement { chance: Chance::proved(true), line: line.iter().map(|&(_, play)| play).collect() }
        }
        Ok(None) => salvage(table, Chance::proved(false), cancel),
        Err(_) => salvage(table, Chance::estimated(0.5), cancel),
    }
}

fn between_turn_ups(sight: &Sight, cancel: &Cancel) -> Judgement {
    let table = sight.any_table();
    let (state, setup) = State::of(&table);
    let plans = best_plans(state, &setup, Network::trained(), RIVALS, Budget::new(SURVEY_WORK, cancel));
    let plans = plans.unwrap_or_default();
    let rivals = plans.iter().filter(|plan| plan.chance >= plans[0].chance - NEAR);
    let mut lines: Vec<Vec<Play>> = rivals.map(|plan| plays(&table, &plan.steps)).collect();
    if lines.is_empty() {
        // The survey cuts corners, so only a full search can show that nothing turns up.
        match steps_to_turn_up(state, &setup, cancel) {
            Ok(steps) if !steps.is_empty() => lines.push(plays(&table, &steps)),
            searched => return salvage(&table, Chance { share: 0.0, sure: searched.is_ok() }, cancel),
        }
    }
    best(lines.into_iter().map(|line| (over_the_next_card(sight, &line, cancel), line)))
}

/// Each imagined stock proposes the part of its best plan that can be played without drawing.
fn before_the_stock_is_seen(sight: &Sight, cancel: &Cancel) -> Judgement {
    let mut lines = Vec::new();
    for table in sight.shuffles().take(STOCKS) {
        let (state, setup) = State::of(&table);
        // With few passes, a card that is drawn past may never come back, whether or not a plan needs it.
        let pressing = state.steps(&setup).filter(|_| setup.row.is_limited);
        let singles = state.safe_step(&setup).into_iter().chain(pressing).map(|step| vec![step]);
        for steps in singles.chain(first_plan(state, &setup, cancel).map(|plan| plan.steps)) {
            let line = plays(&table, lasting_part(state, &setup, &steps));
            if !line.is_empty() && !lines.contains(&line) {
                lines.push(line);
            }
        }
    }
    let moves = lines.into_iter().map(|line| (over_stocks(sight, &line, cancel), line));
    let drawing = over_stocks(sight, &[Play::Draw], cancel);
    let judgement = best(moves.chain([(drawing - IMPATIENCE, vec![Play::Draw])]));
    if judgement.line == [Play::Draw] {
        Judgement { chance: Chance::estimated(drawing), ..judgement }
    } else {
        judgement
    }
}

/// The steps before the first draw, up to the last that cannot be taken back, so that lines never go round in circles.
fn lasting_part<'a>(mut state: State, setup: &Setup, steps: &'a [Step]) -> &'a [Step] {
    let mut lasting = 0;
    for (index, &step) in steps.iter().enumerate() {
        if state.cost(step, setup) > 1 {
            break;
        }
        if step.card().meets(state.tableau.bases | state.talon.cards) || state.safe_step(setup) == Some(step) {
            lasting = index + 1;
        }
        if turns_up(step, &state, setup) {
            break;
        }
        state = state.after(step, setup);
    }
    &steps[..lasting]
}

/// The first of the best.
fn best(lines: impl Iterator<Item = (f32, Vec<Play>)>) -> Judgement {
    let (share, line) = lines.reduce(|best, next| if next.0 > best.0 { next } else { best }).unwrap_or_default();
    Judgement { chance: Chance::estimated(share), line }
}

/// Cards that are sent home still score.
fn salvage(table: &Table, chance: Chance, cancel: &Cancel) -> Judgement {
    let (state, setup) = State::of(table);
    Judgement { chance, line: plays(table, &steps_to_progress(state, &setup, cancel).unwrap_or_default()) }
}

fn plays(table: &Table, steps: &[Step]) -> Vec<Play> {
    spell(table, steps).into_iter().flatten().map(|(_, play)| play).collect()
}

/// The mean, over every card that `line` may turn up, of the best plan that follows.
fn over_the_next_card(sight: &Sight, line: &[Play], cancel: &Cancel) -> f32 {
    mean(sight.rotations().map(|table| glance(&after(table, line), cancel)))
}

/// The mean over imagined stocks. A card that `line` turns up stays veiled, or its luck would drown the differences.
fn over_stocks(sight: &Sight, line: &[Play], cancel: &Cancel) -> f32 {
    let Some((&last, before)) = line.split_last() else { return 0.0 };
    mean(sight.shuffles().take(STOCKS).map(|table| veiled_glance(after(table, before), last, cancel)))
}

/// The chance after a play, without looking at a card that it turns up.
fn veiled_glance(table: Table, play: Play, cancel: &Cancel) -> f32 {
    let (state, setup) = State::of(&table);
    match Step::of(play).filter(|&step| turns_up(step, &state, &setup) && state.tableau.face_down.len() > 1) {
        Some(step) => Network::trained().chance(&Veiled::after(&state, step, &setup).features(&setup)),
        None => glance(&after(table, &[play]), cancel),
    }
}

pub(super) fn after(mut table: Table, line: &[Play]) -> Table {
    line.iter().for_each(|&play| _ = table.play(play));
    table
}

/// The chance on an imagined table, by the order of its stock but not of its face-down cards.
fn glance(table: &Table, cancel: &Cancel) -> f32 {
    let (state, setup) = State::of(table);
    if state.tableau.face_down.len() > 1 {
        return first_plan(state, &setup, cancel).map_or(0.0, |plan| plan.chance);
    }
    let plan = Search::new(&state, setup).run(state, &mut Budget::new(IMAGINED_ENDING_WORK, cancel));
    plan.map_or(0.5, |plan| plan.is_some().into())
}

fn first_plan(state: State, setup: &Setup, cancel: &Cancel) -> Option<Plan> {
    best_plans(state, setup, Network::trained(), 1, Budget::new(GLANCE_WORK, cancel)).ok()?.pop()
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}
