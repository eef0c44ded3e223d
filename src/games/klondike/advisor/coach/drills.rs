//! Positions to practise on. An invented one is from a game of the steady player's: the lesson's idea decides it, and
//! the fair advisor agrees.

use super::super::fair::{Sight, steady_play};
use super::assessment::{Assessment, showing};
use super::puzzle::Puzzle;
use super::reason::Reason;
use super::ways::{self, card_moves, card_of};
use super::words::{self, spelled};
use crate::console::{Assignment, Cancel, Drills, Finding, FindingKind, Level, Options, Replay, Rng, Rules, Setup};
use crate::games::klondike::rules::{Card, Deal, Klondike, Move, Play, Start, Suit};

pub const DRILLS: Drills<Klondike> = Drills { turn, invent, solve };

const MOST_DEALS: usize = 50_000;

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

fn solve(replay: &Replay<Klondike>, reason: &str, cancel: &Cancel) -> Option<Finding> {
    let (sight, reason) = (Sight::of(&replay.end().table), reason.parse::<Reason>().ok());
    let assessment = Assessment::of(&sight, cancel).ok()?;
    // A drill from the player's own game may look like a lesson's, and yet have another answer.
    let holds = |puzzle: &Puzzle| {
        reason == Some(Reason::Rules)
            || assessment.weigh_line(&puzzle.solution.line, cancel).is_ok_and(|it| !it.is_clear())
    };
    let solution = match reason.and_then(|reason| Puzzle::of(&sight, reason)).filter(holds) {
        Some(puzzle) => {
            let mut solution = puzzle.solved(&puzzle.solution.line);
            solution.marks.played = puzzle.trap.as_ref().map(spelled);
            solution
        }
        None => assessment.solution(reason, cancel)?,
    };
    Some(Finding { frame: replay.last_frame, ..solution })
}

impl Assessment {
    /// The line that shows up a mistake with this reason, or else the plainest that is good.
    fn solution(&self, reason: Option<Reason>, cancel: &Cancel) -> Option<Finding> {
        for play in self.sight.plays() {
            let change = self.weigh(play, cancel).ok()?;
            if !change.is_accepted()
                && let Some((contrast, answers)) = self.explain(play, change, cancel).ok()?
                && Some(contrast.reason) == reason
            {
                let text = words::remedy(&self.table, Some(play), &contrast);
                let mut solution = showing(FindingKind::Good, text, &contrast.line, &answers);
                solution.marks.played = Some(spelled(&play));
                return Some(solution);
            }
        }
        let answers = self.answers(cancel).ok()?;
        let line = self.plainest_line(&answers, cancel).ok()?;
        (!line.is_empty()).then(|| showing(FindingKind::Good, words::steps(&self.table, &line), &line, &answers))
    }
}

/// How many plays into a game an easy drill may be. Some ideas take a while to come up at all.
fn early(reason: Reason) -> usize {
    match reason {
        Reason::Rules => 0,
        Reason::WrongColumn | Reason::MissedTurnUp | Reason::WastedPass | Reason::Line => 10,
        Reason::WrongKing | Reason::HomeTooEarly | Reason::StockOrder => 25,
        Reason::NeedlessCard | Reason::GaveUp => 60,
    }
}

impl Puzzle {
    fn is_of_level(&self, level: Level, choices: usize) -> bool {
        let (first, moves) = (self.solution.line[0], card_moves(&self.solution.line));
        match (self.solution.reason, level) {
            (Reason::Rules, Level::Easy) => ways::goes_home(first),
            (Reason::Rules, Level::Medium) => !self.answers.iter().any(|&play| ways::goes_home(play)),
            (Reason::Rules, Level::Hard) => card_of(first).is_some_and(|card| card.rank() == Card::KING),
            (Reason::Line | Reason::GaveUp, Level::Hard) => moves == 3,
            // Three moves would leave the verdict no room for the idea.
            (Reason::WastedPass | Reason::HomeTooEarly, _) if moves > 2 => false,
            (_, Level::Easy) => moves <= 2,
            (_, Level::Medium) => true,
            (_, Level::Hard) => choices >= 4,
        }
    }

    /// Whether the advisor accepts the solution, and finds the trap clearly worse.
    fn is_borne_out(&self, sight: &Sight, cancel: &Cancel) -> Option<bool> {
        if self.solution.reason == Reason::Rules {
            return Some(true);
        }
        let assessment = Assessment::of(sight, cancel).ok()?;
        let is_trap = |trap| assessment.weigh(trap, cancel).is_ok_and(|change| change.is_clear());
        Some(self.trap.is_none_or(is_trap) && assessment.weigh_line(&self.solution.line, cancel).ok()?.is_accepted())
    }
}

fn invent(assignment: &Assignment, cancel: &Cancel) -> Option<Setup> {
    let (reason, level) = (assignment.reason.parse::<Reason>().ok()?, assignment.level);
    let draws_three = reason == Reason::StockOrder || assignment.usual.get("draw") == Some("3");
    let mut options = Options::default().with("draw", if draws_three { 3 } else { 1 });
    if reason == Reason::WastedPass {
        options.set("scoring", "vegas");
    }
    let (first, last) = if level == Level::Easy { (0, early(reason)) } else { (early(reason) / 2, early(reason) + 25) };
    let mut rng = Rng::new(assignment.seed);
    (0..MOST_DEALS).take_while(|_| !cancel.is_cancelled()).find_map(|_| {
        let seed = rng.below(1_000_000) as u64;
        let (mut table, mut plays) = (Klondike::new(&options, seed).ok()?.table, Vec::new());
        while plays.len() <= last {
            let sight = Sight::of(&table);
            if plays.len() >= first
                && let Some(puzzle) = Puzzle::of(&sight, reason)
            {
                let choices = sight.plays().len();
                if 2 * puzzle.answers.len() < choices && puzzle.is_of_level(level, choices) {
                    // A deal gets one chance, since its next positions are much the same.
                    let setup = Setup { seed, ..Setup::at_once(options.clone(), plays) };
                    return puzzle.is_borne_out(&sight, cancel)?.then_some(setup);
                }
            }
            // A patient player has cards left in the stock that the steady one would have played.
            let play = match steady_play(&table) {
                play if reason == Reason::NeedlessCard
                    && ways::is_from_waste(&table, play)
                    && !ways::goes_home(play) =>
                {
                    Play::Draw
                }
                play => play,
            };
            table.play(play).ok().filter(|()| table.turnovers < 4)?;
            plays.push(play);
        }
        None
    })
}
