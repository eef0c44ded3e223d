//! Positions to practise on. An invented one is from a game of the fair advisor's, where a play of the lesson's kind
//! would be a clear mistake.

use super::super::fair::Sight;
use super::assessment::{Assessment, Change, is_idle};
use super::reason::Reason;
use super::words;
use crate::console::{Assignment, Cancel, Drills, Finding, FindingKind, Level, Options, Replay, Rng, Rules, Setup};
use crate::games::klondike::pile::Pile;
use crate::games::klondike::rules::{Card, Deal, Klondike, Move, Play, Start, Suit, Target};
use crate::text::Text;

pub const DRILLS: Drills<Klondike> = Drills { turn, invent, solve };

const MOST_DEALS: usize = 20_000;
const MOST_LINES: usize = 60;

/// Suits are exchanged within a colour, or colour for colour.
fn turn(replay: &Replay<Klondike>, way: u32) -> Option<Setup> {
    let other = |card: Card| {
        let (is_red, is_major) = (card.suit().is_red(), matches!(card.suit(), Suit::Hearts | Suit::Spades));
        let is_major = is_major ^ (way & if is_red { 2 } else { 1 } != 0);
        let suits = if is_red ^ (way & 4 != 0) { [Suit::Diamonds, Suit::Hearts] } else { [Suit::Clubs, Suit::Spades] };
        Card::new(card.rank(), suits[usize::from(is_major)]).unwrap_or(card)
    };
    let options = match &replay.start.start {
        Start::Shuffled(deal) | Start::Given(deal) => {
            let cards: Vec<Card> =
                (0..7).flat_map(|column| deal.column(column)).chain(deal.stock()).copied().map(other).collect();
            replay.start.options().with("deal", Deal::from_cards(&cards).ok()?)
        }
        Start::Arranged(arrangement) => replay.start.options().with("table", arrangement.exchanged(other)),
    };
    let moves = replay.moves.iter().map(|(_, played)| match played {
        Move::Play(Play::Move(card, target)) => Move::Play(Play::Move(other(card), target)),
        played => played,
    });
    Some(Setup::at_once(options, moves))
}

impl Assessment {
    /// The plays that decide something.
    fn choices(&self) -> impl Iterator<Item = Play> {
        self.sight.plays().into_iter().filter(|&play| !is_idle(&self.sight, play))
    }

    /// A play that would be a clear mistake, for this reason.
    fn trap(&self, reason: &str, cancel: &Cancel) -> Option<(Play, Change)> {
        let has_reason = |&play: &Play| {
            !self.advises(play) && Reason::of(&self.sight, play, &self.judgement.line).to_string() == reason
        };
        let mut weighed =
            self.choices().filter(has_reason).filter_map(|play| Some((play, self.weigh(play, cancel).ok()?)));
        weighed.find(|(_, change)| change.is_clear())
    }

    fn teaches(&self, reason: &str, level: Level, cancel: &Cancel) -> bool {
        let Some(&first @ Play::Move(card, target)) = self.judgement.line.first() else { return false };
        let choices = self.choices().count();
        let is_plain = |play: Play| match play {
            Play::Move(card, target) => {
                target == Target::Foundation
                    || self.sight.is_news(play)
                    || Pile::holding(&self.table, card) == Some(Pile::Waste)
            }
            Play::Draw => self.sight.is_news(play),
        };
        match reason {
            "rules" => match level {
                Level::Easy => target == Target::Foundation && card.rank() == Card::ACE && self.sight.is_news(first),
                Level::Medium => target != Target::Foundation && self.sight.is_news(first),
                Level::Hard => card.rank() == Card::KING && self.sight.is_news(first),
            },
            "gave-up" => {
                self.judgement.line.len() >= 2 + level as usize / 2
                    && self.judgement.chance.share >= 0.2
                    && !self.choices().any(is_plain)
            }
            _ => {
                let is_of_level = match level {
                    Level::Easy => choices <= 3,
                    Level::Medium => true,
                    Level::Hard => choices >= 4,
                };
                is_of_level && self.trap(reason, cancel).is_some()
            }
        }
    }
}

fn solve(replay: &Replay<Klondike>, reason: &str, cancel: &Cancel) -> Option<Finding> {
    let assessment = Assessment::of(&Sight::of(&replay.end().table), cancel).ok()?;
    let (table, line) = (&assessment.table, &assessment.judgement.line);
    let ((deed, card), percent) = (words::deed(table, *line.first()?), assessment.judgement.chance.percent());
    let mut text = text!("klondike-solution", deed, card, percent);
    let rival = assessment.trap(reason, cancel);
    if let Some((play, change)) = rival {
        let ((deed, card), (before, after)) = (words::deed(table, play), words::percents(change));
        text = Text::sentences([text, text!("klondike-solution-rival", deed, card, before, after)]);
    }
    let text = Finding::extended(text, words::this_line(table, line));
    let mut solution = assessment.advice(FindingKind::Good, text, cancel).ok()?;
    solution.marks.played = rival.map(|(play, _)| words::spelled(&play));
    Some(Finding { frame: replay.last_frame, ..solution })
}

fn invent(assignment: &Assignment, cancel: &Cancel) -> Option<Setup> {
    let (reason, level, seed) = (assignment.reason.as_str(), assignment.level, assignment.seed);
    let options = Options::default().with("draw", if reason == "rules" { 1 } else { 3 });
    let mut rng = Rng::new(seed);
    (0..MOST_DEALS).take_while(|_| !cancel.is_cancelled()).find_map(|_| {
        let seed = rng.below(1_000_000) as u64;
        let (mut game, mut moves) = (Klondike::new(&options, seed).ok()?, Vec::new());
        for _ in 0..MOST_LINES {
            let sight = Sight::of(&game.table);
            let thorough = || Assessment::of(&sight, cancel).ok();
            // The rules are taught on a fresh deal, where a glance would only draw.
            let assessment = if reason == "rules" { thorough()? } else { Assessment::at_a_glance(&sight, cancel) };
            // Once all is known, or little is left to lose, there is no choice worth making.
            if assessment.sight.knows_every_card() || assessment.judgement.chance.share < 0.1 {
                return None;
            }
            if assessment.teaches(reason, level, cancel) && thorough()?.teaches(reason, level, cancel) {
                return Some(Setup { seed, ..Setup::at_once(options.clone(), moves) });
            }
            let line = &assessment.judgement.line;
            // It stops again before the next card that is moved after a draw.
            let draws = line.iter().take_while(|&&play| play == Play::Draw).count();
            for &play in line.get(..draws.max(1))? {
                game.play(&Move::Play(play)).ok()?;
                moves.push(Move::Play(play));
            }
        }
        None
    })
}
