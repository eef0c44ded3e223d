//! The library of a made-up player who gets better, up to the last of May 2026.

use beepcade::internals::console::{Cancel, Options, Rng, Rules};
use beepcade::internals::games::mines::advisor::Player;
use beepcade::internals::games::mines::rules::{Mines, Move, Tile};
use jiff::SignedDuration;

use super::{data, load};

/// Clicks as the solver does but for a slip now and then, the fewer and the faster the greater its `skill` in per cent.
fn mines(seed: u64, skill: usize) -> String {
    let options = Options::of(&[("width", "9"), ("height", "9"), ("mines", "10")]);
    let (mut game, mut player, mut rng) = (Mines::new(&options, seed).unwrap(), Player::new(true), Rng::new(seed));
    let (mut moves, mut frame) = (String::new(), 0);
    while !game.status().has_ended() {
        let covered: Vec<usize> = (0..81).filter(|&cell| game.tiles()[cell] == Tile::Covered).collect();
        let cell = match rng.below(1000) < 130 - skill {
            true => covered[rng.below(covered.len())],
            false => player.choose(&game.position(), &Cancel::default()).unwrap(),
        };
        let played = Move::at(Move::Open, game.grid, cell);
        game.play(&played).unwrap();
        frame += 20 + rng.below(260 - 2 * skill);
        moves += &format!("{frame} {played}\n");
    }
    format!("game mines\nseed {seed}\nwidth 9\nheight 9\nmines 10\n{moves}")
}

/// Goes round a ring for a while, and then into the wall.
fn snake(seed: u64, skill: usize) -> String {
    let turns = (0..4 + Rng::new(seed).below(8 + skill)).zip(["left", "up", "right", "down"].iter().cycle());
    let moves: String = turns.map(|(turn, way)| format!("{} {way}\n", 60 * (turn + 1))).collect();
    format!("game snake\nseed {seed}\n{moves}{} end\n", 60 * moves.lines().count() + 900)
}

/// Names and texts. Most are Minesweeper and Snake, which the coach is quickest with.
pub fn career(games: usize) -> impl Iterator<Item = (String, String)> {
    let borrowed = |name: &str| load(&data(&format!("reference/{name}.tape"))).to_string().replace("beepcade 1\n", "");
    let (reversi, klondike) = (borrowed("reversi-whole-game"), borrowed("klondike-won"));
    let minutes_apart = (400 * 24 * 60 / games.max(1)).min(30 * 60) as i64;
    (0..games).map(move |game| {
        let ago = SignedDuration::from_mins(minutes_apart * (games - 1 - game) as i64);
        let (date, skill) = (jiff::civil::date(2026, 5, 31).at(20, 0, 0, 0) - ago, 100 * game / games);
        let body = match game % 200 {
            100 => reversi.clone(),
            150 => klondike.clone(),
            _ if game % 4 == 3 => snake(game as u64, skill),
            _ => mines(game as u64, skill),
        };
        let facts = format!("date {}\nx-id {game:016x}\n", date.strftime("%Y-%m-%d %H:%M"));
        let lines: String = body.split_inclusive('\n').filter(|line| !line.starts_with("date ")).collect();
        (format!("tapes/{game}.tape"), format!("beepcade 1\n{facts}{lines}"))
    })
}
