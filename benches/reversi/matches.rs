//! Matches from paired openings: each opening is played twice, with the colours swapped.

use beepcade::internals::console::{Cancel, Rng};
use beepcade::internals::games::reversi::advisor::{Strength, estimate, final_lead};
use beepcade::internals::games::reversi::formats::{Record, Turn};
use beepcade::internals::games::reversi::rules::{Position, Side, Square};

const OPENING_MOVES: usize = 8;

pub trait Player {
    /// Starts game `number` as `side`, from `opening`.
    fn begin(&mut self, _number: u64, _side: Side, _opening: &Record) {}

    fn choose(&mut self, position: &Position) -> Square;

    /// Tells of the opponent's move.
    fn observe(&mut self, _before: &Position, _square: Square) {}
}

pub struct Computer {
    strength: Strength,
    seed: u64,
}

impl Computer {
    pub fn new(strength: Strength) -> Self {
        Self { strength, seed: 0 }
    }
}

impl Player for Computer {
    fn begin(&mut self, number: u64, _: Side, _: &Record) {
        self.seed = number;
    }

    fn choose(&mut self, position: &Position) -> Square {
        self.strength.choose(position, self.seed, &Cancel::default()).expect("there is a move")
    }
}

pub struct RandomPlayer(Rng);

impl Default for RandomPlayer {
    fn default() -> Self {
        Self(Rng::new(0))
    }
}

impl Player for RandomPlayer {
    fn choose(&mut self, position: &Position) -> Square {
        let moves: Vec<Square> = position.legal_moves().collect();
        moves[self.0.below(moves.len())]
    }
}

/// Random moves, from the first seed onwards that leaves neither side clearly ahead: a lopsided opening would be won
/// by the same colour twice, and tell nothing.
fn openings() -> impl Iterator<Item = Record> {
    let opening = |seed| {
        let (mut player, mut record) = (RandomPlayer(Rng::new(seed)), Record::new(Position::START));
        for _ in 0..OPENING_MOVES {
            record.play(None, Turn::Place(player.choose(&record.position.settled()))).expect("a legal move");
        }
        record
    };
    (0..).map(opening).filter(|record| estimate(&record.position).abs() <= 4)
}

/// Plays `games` games, and describes how `first` did.
pub fn play_match(first: &mut dyn Player, second: &mut dyn Player, games: u64) -> String {
    let mut leads = Vec::new();
    for (pair, opening) in (0..games.div_ceil(2)).zip(openings()) {
        leads.push(play_game([first, second], 2 * pair, &opening));
        leads.push(-play_game([second, first], 2 * pair + 1, &opening));
    }
    let [won, drawn, lost] = [1, 0, -1].map(|sign| leads.iter().filter(|lead| lead.signum() == sign).count());
    let count = leads.len() as f64;
    let share = (won as f64 + drawn as f64 / 2.0) / count;
    let margin = 1.96 * (share * (1.0 - share) / count).sqrt();
    let mean_lead = f64::from(leads.iter().sum::<i32>()) / count;
    format!("{:.1}% ± {:.1} (+{won} ={drawn} -{lost}), {mean_lead:+.1} discs a game", 100.0 * share, 100.0 * margin)
}

/// Black's final lead. `players` are black and white.
fn play_game(players: [&mut dyn Player; 2], number: u64, opening: &Record) -> i32 {
    players[0].begin(number, Side::Black, opening);
    players[1].begin(number, Side::White, opening);
    let mut position = opening.position.settled();
    while position.can_move() {
        let square = players[position.turn as usize].choose(&position);
        players[position.turn.other() as usize].observe(&position, square);
        position = position.placed(square).expect("a legal move").settled();
    }
    final_lead(&position)
}
