//! The review of a whole game, and the grade of a second try.
//!
//! A judgement takes a tenth of a second or more, so a glance at every move decides which to judge first.

use std::iter::repeat;

use super::{Judgement, name};
use crate::console::{Arrange, Cancel, Finding, FindingKind, Findings, Replay, Rules};
use crate::games::reversi::advisor::{Rating, board_of, final_lead};
use crate::games::reversi::rules::{Move, Position, Reversi, Side, Square};
use crate::text::Text;

/// With this many empty squares or fewer a judgement takes no time to speak of. Just above, it takes longest.
const QUICK_EMPTIES: u32 = 14;
const SLOW_EMPTIES: std::ops::RangeInclusive<u32> = 17..=20;
/// A loss that leaves the chance of winning much as it was gets a note from this many discs: exact, and estimated.
const NOTABLE_LOSS: [i32; 2] = [4, 8];
const MOST_NOTES: usize = 3;
const MOST_PRAISE: usize = 2;
/// A good move gets a word if at least half of the moves would have cost this much of the chance.
const PRAISEWORTHY: f64 = 0.1;

/// A disc placed in the game as it finally stands.
struct Placing {
    frame: u32,
    before: Position,
    square: Square,
}

struct Judged {
    judgement: Judgement,
    played: Rating,
}

impl Judged {
    fn new(judgement: Option<Judgement>, placing: &Placing) -> Option<Self> {
        judgement.and_then(|judgement| Some(Self { played: judgement.rating(placing.square)?, judgement }))
    }

    /// What there is to say of the move, short of calling it decisive.
    fn kind(&self) -> Option<FindingKind> {
        let (judgement, played) = (&self.judgement, self.played);
        if judgement.accepts(played) {
            (judgement.chance_at_stake() >= PRAISEWORTHY).then_some(FindingKind::Good)
        } else if judgement.is_mistake(played) {
            Some(FindingKind::Mistake)
        } else {
            (judgement.loss(played) >= NOTABLE_LOSS[usize::from(!judgement.is_exact)]).then_some(FindingKind::Note)
        }
    }

    fn interest(&self) -> f64 {
        let (judgement, played) = (&self.judgement, self.played);
        judgement.chance_lost(played) + f64::from(judgement.loss(played)) / 200.0 + judgement.chance_at_stake() / 10.0
    }

    /// From 0 to 1. The discs count too, or every move of a game that is as good as over would be perfect.
    fn accuracy(&self) -> f64 {
        let (judgement, played) = (&self.judgement, self.played);
        let lost = 4.0 * judgement.chance_lost(played) + f64::from(judgement.loss(played)) / 32.0;
        if judgement.accepts(played) { 1.0 } else { (-lost).exp() }
    }
}

struct Review<'a, 'b> {
    findings: &'a mut Findings<'b>,
    placings: Vec<Placing>,
    last_frame: u32,
    /// Whose chance the graph shows.
    home: Side,
    /// The placings that the coach speaks of, the most promising first.
    coached: Vec<usize>,
    judged: Vec<Option<Judged>>,
    told: Vec<Option<FindingKind>>,
}

pub fn review(replay: &Replay<Reversi>, findings: &mut Findings) {
    let (placings, end) = final_line(replay);
    let (judged, told) = (placings.iter().map(|_| None).collect(), vec![None; placings.len()]);
    let (home, last_frame) = (end.home_side(), replay.last_frame);
    Review { findings, placings, last_frame, home, coached: Vec::new(), judged, told }.run(&end);
}

/// Judges the first disc that was placed in the position before `from`.
pub fn grade(replay: &Replay<Reversi>, from: u32, _lesson: Option<&str>, cancel: &Cancel) -> Option<Finding> {
    let mut asked = replay.start.clone();
    for (_, played) in replay.moves.iter().take_while(|&(frame, _)| frame < from) {
        _ = asked.play(&played);
    }
    let is_answer = |placing: &Placing| placing.frame >= from && placing.before == asked.position();
    let placing = final_line(replay).0.into_iter().find(is_answer)?;
    let Judged { judgement, played } = Judged::new(Judgement::of(&placing.before, cancel), &placing)?;
    let remark = if judgement.accepts(played) { Judgement::praise } else { Judgement::reject };
    remark(&judgement, played, placing.frame, cancel)
}

/// Each method gives `None` if it is cancelled.
impl Review<'_, '_> {
    fn run(&mut self, end: &Reversi) -> Option<()> {
        // The computer's slips are of no use to the person who plays it.
        let is_coached = |side: Side| end.computer(side).is_none() || end.computer(side.other()).is_some();
        let loser = end.leader().filter(|_| end.ply.is_last).map(Side::other);
        self.findings.title_graph(text!("reversi-side-s-chance", side = name(self.home)));
        self.survey(is_coached)?;

        self.open(loser)?;
        for place in (0..self.placings.len()).rev() {
            if loser == Some(self.placings[place].before.turn) && self.coached.contains(&place) {
                let Judged { judgement, played } = self.judge(place)?;
                if judgement.throws_the_game(*played) {
                    self.tell(place, FindingKind::Decisive)?;
                    break;
                }
            }
        }
        for place in self.coached.clone() {
            self.remark(place)?;
        }
        self.sum_up(end, is_coached);
        Some(())
    }

    /// Gives something to read at once: from the endgame if it can, and if need be about a plain move.
    fn open(&mut self, loser: Option<Side>) -> Option<()> {
        let empties = |place: usize| board_of(&self.placings[place].before).empties();
        let mut places = self.coached.clone();
        places.arrange_by_key(|&place| (empties(place) > QUICK_EMPTIES, SLOW_EMPTIES.contains(&empties(place))));
        let quick = places.iter().filter(|&&place| empties(place) <= QUICK_EMPTIES).count();
        let (choosily, anyhow) = (places[..quick].iter().zip(repeat(false)), places.iter().zip(repeat(true)));
        for (&place, takes_any) in choosily.chain(anyhow) {
            let judged @ Judged { judgement, played } = self.judge(place)?;
            let plain = if judgement.accepts(*played) { FindingKind::Good } else { FindingKind::Note };
            let had_a_choice = judgement.answers().count() < judgement.ratings.len();
            // What may have decided the game has to wait for the moves after it.
            let waits = loser == Some(judgement.position.turn) && judgement.throws_the_game(*played);
            if let Some(kind) = judged.kind().or((takes_any && had_a_choice).then_some(plain)).filter(|_| !waits) {
                return self.tell(place, kind);
            }
        }
        Some(())
    }

    /// Sketches the graph, and puts the moves in the order in which to judge them.
    fn survey(&mut self, is_coached: impl Fn(Side) -> bool) -> Option<()> {
        let mut interests = Vec::new();
        for place in 0..self.placings.len() {
            let placing = &self.placings[place];
            let glance = Judged::new(Judgement::at_a_glance(&placing.before, self.findings.cancel()), placing)?;
            if is_coached(placing.before.turn) && glance.judgement.ratings.len() > 1 {
                interests.push((place, glance.interest()));
            }
            self.plot(place, &glance);
        }
        interests.arrange_by(|a, b| b.1.total_cmp(&a.1));
        self.coached = interests.into_iter().map(|(place, _)| place).collect();
        Some(())
    }

    /// The chance before the move, and after it unless the next position has a judgement of its own.
    fn plot(&mut self, place: usize, Judged { judgement, played }: &Judged) {
        let is_home = judgement.position.turn == self.home;
        let height = |rating| if is_home { judgement.chance(rating) } else { 1.0 - judgement.chance(rating) };
        self.findings.plot(self.placings[place].frame, height(judgement.best()));
        if self.judged.get(place + 1).is_none_or(Option::is_none) {
            let next = self.placings.get(place + 1).map_or(self.last_frame + 1, |next| next.frame);
            self.findings.plot(next, height(*played));
        }
    }

    fn judge(&mut self, place: usize) -> Option<&Judged> {
        if self.judged[place].is_none() {
            let placing = &self.placings[place];
            let judged = Judged::new(Judgement::of(&placing.before, self.findings.cancel()), placing)?;
            self.plot(place, &judged);
            self.judged[place] = Some(judged);
            self.findings.progress(self.judged.iter().flatten().count(), self.coached.len());
        }
        self.judged[place].as_ref()
    }

    /// Says what there is still to say of a move.
    fn remark(&mut self, place: usize) -> Option<()> {
        let kind = self.judge(place)?.kind().filter(|_| self.told[place].is_none());
        let has_room = |&kind: &FindingKind| match kind {
            FindingKind::Good => self.count(kind) < MOST_PRAISE,
            FindingKind::Note => self.count(kind) < MOST_NOTES,
            _ => true,
        };
        kind.filter(has_room).map_or(Some(()), |kind| self.tell(place, kind))
    }

    fn count(&self, kind: FindingKind) -> usize {
        self.told.iter().filter(|&&told| told == Some(kind)).count()
    }

    fn tell(&mut self, place: usize, kind: FindingKind) -> Option<()> {
        let (frame, cancel) = (self.placings[place].frame, self.findings.cancel());
        let Judged { judgement, played } = self.judge(place)?;
        let finding = match kind {
            FindingKind::Good => judgement.praise(*played, frame, cancel),
            _ => judgement.criticise(*played, frame, kind, cancel),
        };
        self.findings.note(finding?);
        self.told[place] = Some(kind);
        Some(())
    }

    fn sum_up(&mut self, end: &Reversi, is_coached: impl Fn(Side) -> bool) {
        let moves_of = |side| self.judged.iter().flatten().filter(move |judged| judged.judgement.position.turn == side);
        let sides = [Side::Black, Side::White].into_iter().filter(|&side| is_coached(side));
        let accounts = sides.filter(|&side| moves_of(side).next().is_some()).map(|side| {
            let good = moves_of(side).filter(|judged| judged.judgement.accepts(judged.played)).count();
            let mistakes = moves_of(side).filter(|judged| judged.judgement.is_mistake(judged.played)).count();
            let (choices, accuracy) =
                (moves_of(side).count(), (100.0 * accuracy(moves_of(side))).round_ties_even() as u8);
            text!("reversi-review-account", good, choices, mistakes, accuracy, side = name(side))
        });
        let result = match end.leader() {
            _ if !end.ply.is_last => text!("reversi-review-not-over"),
            None => text!("reversi-review-drawn"),
            Some(winner) => text!("reversi-review-won", side = name(winner), discs = final_lead(&end.position()).abs()),
        };
        let text = Text::sentences([result].into_iter().chain(accounts));
        self.findings.sum_up(accuracy(self.judged.iter().flatten()), text);
    }
}

fn accuracy<'a>(moves: impl Iterator<Item = &'a Judged>) -> f64 {
    let (sum, count) = moves.fold((0.0, 0.0), |(sum, count), judged| (sum + judged.accuracy(), count + 1.0));
    if count == 0.0 { 1.0 } else { sum / count }
}

/// The moves that were not taken back, and the game after them.
fn final_line(replay: &Replay<Reversi>) -> (Vec<Placing>, Reversi) {
    let (mut placings, mut game) = (Vec::new(), replay.start.clone());
    for (frame, played) in replay.moves.iter() {
        let Ok(event) = game.play(&played) else { continue };
        match (played, game.ply.placed) {
            (Move::Place(_) | Move::Redo, Some(square)) => {
                placings.push(Placing { frame, before: event.before, square })
            }
            _ => drop(placings.pop()),
        }
    }
    (placings, game)
}
