//! The review of a whole game: a first look at every move, then the deciding moment, and then a closer look at the
//! moves that seem to matter.

use super::judgement::LARGEST_OPEN_DEFICIT;
use super::placings::{Placing, final_line};
use super::reason::{Fault, Reason};
use super::{Accuracy, Judgement, name};
use crate::console::{Arrange, Finding, FindingKind, Findings, Replay, facts};
use crate::games::reversi::advisor::chance::Curve;
use crate::games::reversi::advisor::{Rating, Strength, board_of};
use crate::games::reversi::formats::Ending;
use crate::games::reversi::players::Computer;
use crate::games::reversi::rules::{Reversi, Side};
use crate::text::Text;

const SIDES: [Side; 2] = [Side::Black, Side::White];
/// In XOT these are dealt, and are nobody's choice.
const XOT_MOVES: usize = 8;
/// The chance of winning that a mistake costs at least, unless it changes the result with perfect play.
const SMALLEST_MISTAKE: f64 = 0.1;
/// The discs by which a first look may well be out.
const FIRST_LOOKS_ERROR: i32 = 4;
/// For each side: at the moves that seem worst, and at those that seem the hardest to find.
const CLOSER_LOOKS: [usize; 2] = [10, 3];
/// A loss that leaves the chance of winning much as it was gets a note from this many discs: exact, and estimated.
const NOTABLE_LOSS: [i32; 2] = [4, 8];
/// In a game that is more lopsided, a few discs more or less are of no interest.
const LARGEST_NOTABLE_LEAD: i32 = 30;
const MOST_NOTES: usize = 2;
const MOST_PRAISE: usize = 2;
/// A good move gets a word if at least half of the moves would have cost this much of the chance.
const PRAISEWORTHY: f64 = 0.1;
/// What is no mistake weighs less than one.
const HEAVIEST_ASIDE: u32 = 50;

/// A move of the game, by the closest look that it has had.
struct Judged {
    frame: u32,
    judgement: Judgement,
    played: Rating,
    is_coached: bool,
    is_close: bool,
}

impl Judged {
    fn side(&self) -> Side {
        self.judgement.position.turn
    }

    fn loss(&self) -> i32 {
        self.judgement.loss(self.played)
    }

    fn is_accepted(&self) -> bool {
        self.judgement.accepts(self.played)
    }

    /// With the best move, and with this one.
    fn chances(&self, rating: Rating, curve: &Curve) -> [f64; 2] {
        [self.judgement.best(), rating].map(|rating| self.judgement.chance(rating, curve))
    }

    fn chance_lost(&self, rating: Rating, curve: &Curve) -> f64 {
        let [kept, left] = self.chances(rating, curve);
        kept - left
    }

    /// What the middle one of the moves would cost: much, where a good move is hard to hit by chance.
    fn chance_at_stake(&self, curve: &Curve) -> f64 {
        self.chance_lost(self.judgement.ratings[self.judgement.ratings.len() / 2], curve)
    }

    fn is_mistake(&self, curve: &Curve) -> bool {
        let changes_result =
            self.judgement.is_exact && self.judgement.best().discs.signum() != self.played.discs.signum();
        !self.is_accepted() && (changes_result || self.chance_lost(self.played, curve) >= SMALLEST_MISTAKE)
    }

    /// In thousandths of a win.
    fn weight(&self, curve: &Curve) -> u32 {
        ((1000.0 * self.chance_lost(self.played, curve)).round() as u32)
            .max(self.loss().unsigned_abs().min(HEAVIEST_ASIDE))
    }
}

/// Each method that gives an `Option` gives `None` if it is cancelled.
struct Review<'a, 'b> {
    findings: &'a mut Findings<'b>,
    moves: Vec<Judged>,
    curve: &'static Curve,
    /// Whose chance the graph shows.
    home: Side,
    /// What has been said of moves that were not accepted.
    told: Vec<Finding>,
}

pub fn review(replay: &Replay<Reversi>, findings: &mut Findings) {
    let (placings, end) = final_line(replay);
    let is_xot = [facts::VARIANT, facts::EVENT]
        .into_iter()
        .filter_map(|name| replay.facts.get(name))
        .any(|fact| fact.split(|letter: char| !letter.is_alphanumeric()).any(|word| word.eq_ignore_ascii_case("xot")));
    let dealt = if is_xot && !end.is_balanced { XOT_MOVES } else { 0 };
    findings.title_graph(text!("reversi-side-s-chance", side = name(end.home_side())));
    if let Some(moves) = look_at_all(&placings, dealt, &end, findings) {
        let (curve, home) = (curve(&end, &moves), end.home_side());
        let mut review = Review { findings, moves, curve, home, told: Vec::new() };
        review.run(Ending::of(&end, &replay.facts), &end, replay.last_frame);
    }
}

fn look_at_all(placings: &[Placing], dealt: usize, end: &Reversi, findings: &mut Findings) -> Option<Vec<Judged>> {
    let mut moves = Vec::new();
    for (place, &Placing { frame, before, square }) in placings.iter().enumerate() {
        let judgement = Judgement::at_first_look(&before, findings.cancel())?;
        // The computer's slips are of no use to the person who plays it.
        let is_wanted = end.computer(before.turn).is_none() || end.computer(before.turn.other()).is_some();
        let is_coached = is_wanted && place >= dealt && judgement.ratings.len() > 1;
        moves.push(Judged { frame, played: judgement.rating(square)?, judgement, is_coached, is_close: false });
        findings.progress(place, 4 * placings.len());
    }
    Some(moves)
}

fn accuracy<'a>(moves: impl Iterator<Item = &'a Judged>) -> f64 {
    let mut accuracy = Accuracy::default();
    for judged in moves {
        accuracy.add(&judged.judgement, judged.played);
    }
    accuracy.share()
}

/// That of the computer's level, or where there is none, of the level that plays as well as these two did.
fn curve(end: &Reversi, moves: &[Judged]) -> &'static Curve {
    let level = |side| if let Some(Computer::Level(level)) = end.computer(side) { Some(level) } else { None };
    match SIDES.into_iter().filter_map(level).min() {
        Some(level) => Curve::of_level(level),
        None => Curve::of_accuracy(accuracy(moves.iter())),
    }
}

impl Review<'_, '_> {
    fn run(&mut self, ending: Option<Ending>, end: &Reversi, last_frame: u32) -> Option<()> {
        for place in 0..self.moves.len() {
            self.plot(place);
        }
        if let Some(last) = self.moves.last() {
            self.findings.plot(last_frame + 1, self.height(last, last.played));
        }
        // A loss on time says nothing of the moves.
        if let Some(Ending::Win(winner, _)) = ending.filter(|ending| !ending.is_off_the_board()) {
            self.tell_deciding_moment(winner.other())?;
        }
        let [faulty, good] = self.worth_a_closer_look();
        for (done, &place) in faulty.iter().enumerate() {
            self.findings.progress(faulty.len() + 3 * done, 4 * faulty.len() + good.len());
            self.look_closer(place)?;
            if self.moves[place].is_mistake(self.curve) {
                self.criticise(place, FindingKind::Mistake)?;
            }
        }
        for &place in &faulty {
            let judged = &self.moves[place];
            let is_notable = judged.loss() >= NOTABLE_LOSS[usize::from(!judged.judgement.is_exact)]
                && judged.judgement.best().discs.abs() <= LARGEST_NOTABLE_LEAD;
            let has_room = self.told.iter().filter(|told| told.kind == FindingKind::Note).count() < MOST_NOTES;
            if is_notable && has_room && !judged.is_mistake(self.curve) {
                self.criticise(place, FindingKind::Note)?;
            }
        }
        self.praise(&good)?;
        self.sum_up(ending, end);
        Some(())
    }

    fn height(&self, judged: &Judged, rating: Rating) -> f64 {
        let chance = judged.judgement.chance(rating, self.curve);
        if judged.side() == self.home { chance } else { 1.0 - chance }
    }

    fn plot(&mut self, place: usize) {
        let Judged { frame, judgement, .. } = &self.moves[place];
        let chance = self.curve.chance(judgement.best().discs, judgement.empties());
        self.findings.plot(*frame, if judgement.position.turn == self.home { chance } else { 1.0 - chance });
    }

    fn look_closer(&mut self, place: usize) -> Option<&Judged> {
        let judged = &mut self.moves[place];
        if !judged.is_close {
            judged.judgement = Judgement::of(&judged.judgement.position, self.findings.cancel())?;
            (judged.played, judged.is_close) = (judged.judgement.rating(judged.played.square)?, true);
            self.plot(place);
        }
        Some(&self.moves[place])
    }

    /// Goes back from the end to the last move before which the loser was still in the game.
    fn tell_deciding_moment(&mut self, loser: Side) -> Option<()> {
        for place in (0..self.moves.len()).rev() {
            let judged @ Judged { judgement, played, .. } = &self.moves[place];
            if !judged.is_coached || judged.side() != loser {
                continue;
            }
            let may_be_it = match judgement.is_exact {
                true => judgement.throws_the_game(*played),
                false => Strength::ANALYSIS.can_hold(board_of(&judgement.position), self.findings.cancel()).unwrap_or(
                    judgement.best().discs >= -LARGEST_OPEN_DEFICIT - FIRST_LOOKS_ERROR
                        && played.discs < FIRST_LOOKS_ERROR
                        && judged.loss() > 0,
                ),
            };
            if may_be_it {
                let Judged { judgement, played, .. } = self.look_closer(place)?;
                if judgement.throws_the_game(*played) {
                    return self.criticise(place, FindingKind::Decisive);
                }
            }
        }
        Some(())
    }

    /// The places of the moves that seem to have cost most, and of the good ones that seem hardest to find.
    fn worth_a_closer_look(&self) -> [Vec<usize>; 2] {
        let coached = (0..self.moves.len()).filter(|&place| self.moves[place].is_coached);
        let (mut good, mut faulty): (Vec<_>, Vec<_>) = coached.partition(|&place| self.moves[place].is_accepted());
        faulty.arrange_by_key(|&place| std::cmp::Reverse(self.moves[place].weight(self.curve)));
        good.retain(|&place| self.moves[place].chance_at_stake(self.curve) >= PRAISEWORTHY);
        good.arrange_by_key(|&place| {
            std::cmp::Reverse((1000.0 * self.moves[place].chance_at_stake(self.curve)) as u32)
        });
        for (places, most) in [&mut faulty, &mut good].into_iter().zip(CLOSER_LOOKS) {
            let mut counts = [0; 2];
            places.retain(|&place| {
                let count = &mut counts[self.moves[place].side() as usize];
                *count += 1;
                *count <= most
            });
        }
        [faulty, good]
    }

    /// Tells of a move that is not accepted, if it is news and can be learnt from. The deciding moment is always told.
    fn criticise(&mut self, place: usize, kind: FindingKind) -> Option<()> {
        let (judged @ Judged { judgement, played, frame, .. }, cancel) = (&self.moves[place], self.findings.cancel());
        if self.told.iter().any(|told| told.frame == *frame) {
            return Some(());
        }
        let (fault, seat) =
            (Fault::of(judgement, played.square, judgement.best().square, cancel)?, judged.side() as u8);
        let (reason, better) = (Some(fault.reason.to_string()), Some(format!("place {}", fault.better)));
        // A move that is missed turn after turn is one idea, whatever was played in its place.
        let is_alike =
            |told: &Finding| told.marks.better == better || told.reason == reason && fault.can_be_learnt(judgement);
        if let Some(told) = self.told.iter_mut().find(|told| told.seat == seat && is_alike(told)) {
            if kind != FindingKind::Note {
                told.repeats += 1;
                self.findings.withdraw(told.frame);
                self.findings.note(told.clone());
            }
        } else if kind == FindingKind::Decisive || fault.can_be_learnt(judgement) {
            let percent =
                judged.chances(*played, self.curve).map(|chance| (100.0 * chance).round().clamp(1.0, 99.0) as u8);
            let finding = judgement.criticise(&fault, (kind != FindingKind::Note).then_some(percent), cancel)?;
            self.told.push(Finding { frame: *frame, kind, seat, weight: judged.weight(self.curve), ..finding });
            self.findings.note(self.told.last()?.clone());
        }
        Some(())
    }

    /// For moves that have avoided a trap, each of another kind.
    fn praise(&mut self, places: &[usize]) -> Option<()> {
        let (cancel, curve, mut praised) = (self.findings.cancel(), self.curve, Vec::<Reason>::new());
        for &place in places {
            if praised.len() == MOST_PRAISE {
                break;
            }
            let judged @ Judged { judgement, played, frame, .. } = self.look_closer(place)?;
            if judged.is_accepted()
                && judged.chance_at_stake(curve) >= PRAISEWORTHY
                && let Some(trap) = judgement.trap(played.square, None, cancel)
                && !praised.contains(&trap.reason)
            {
                let weight = (judged.chance_at_stake(curve) * f64::from(HEAVIEST_ASIDE)) as u32;
                let finding = Finding { frame: *frame, weight, ..judgement.commend(&trap, cancel)? };
                self.findings.note(finding);
                praised.push(trap.reason);
            }
        }
        Some(())
    }

    fn sum_up(&mut self, ending: Option<Ending>, end: &Reversi) {
        let coached = || self.moves.iter().filter(|judged| judged.is_coached);
        let mut sentences = vec![match ending {
            None => text!("reversi-review-not-over"),
            Some(ending) if !end.ply.is_last => text!("reversi-review-decided", ending = ending.words()),
            Some(Ending::Draw) => text!("reversi-review-drawn"),
            Some(Ending::Win(side, _)) => {
                text!(
                    "reversi-review-won",
                    side = name(side),
                    points = end.points(side),
                    other = end.points(side.other())
                )
            }
        }];
        for side in SIDES {
            let own: Vec<&Judged> = coached().filter(|judged| judged.side() == side).collect();
            // Where every move is as good as any other, there was nothing to choose.
            let mattered = || own.iter().filter(|judged| judged.judgement.rejected().next().is_some());
            let mistakes: Vec<&&Judged> = own.iter().filter(|judged| judged.is_mistake(self.curve)).collect();
            for mistake in &mistakes {
                self.findings.slip(mistake.frame);
            }
            let (good, choices) = (mattered().filter(|judged| judged.is_accepted()).count(), mattered().count());
            if choices > 0 {
                let (mistakes, accuracy) = (mistakes.len(), (100.0 * accuracy(own.iter().copied())).round() as u8);
                sentences.push(text!("reversi-review-account", good, choices, mistakes, accuracy, side = name(side)));
            }
        }
        let text = Finding::extended(Text::sentences(sentences), text!("reversi-review-scale"));
        self.findings.sum_up(accuracy(coached()), text);
    }
}
