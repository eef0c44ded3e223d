//! The level to play next.

use crate::console::{Options, Outcome, Suggestion};

const LEVELS: std::ops::RangeInclusive<u32> = 1..=10;
/// Of the latest games at a level, this many won or lost move the player on.
const RECENT: usize = 4;
const ENOUGH: usize = 3;

/// The computer's side and its level, in a game against one person.
fn opponent(options: &Options) -> Option<(&'static str, u32)> {
    ["white", "black"].into_iter().find_map(|side| Some((side, options.get(side)?.parse().ok()?)))
}

pub fn suggest(games: &[(&Options, Outcome)]) -> Option<Suggestion> {
    let mut latest_first =
        games.iter().rev().filter_map(|(options, outcome)| Some((opponent(options)?, outcome))).peekable();
    let (side, level) = latest_first.peek().map_or(("white", *LEVELS.start()), |&(opponent, _)| opponent);
    let recent: Vec<&Outcome> =
        latest_first.take_while(|((_, other), _)| *other == level).map(|(_, outcome)| outcome).take(RECENT).collect();
    let count = |is_so: fn(&Outcome) -> bool| recent.iter().filter(|outcome| is_so(outcome)).count();
    let (won, lost) = (count(|outcome| outcome.won), count(|outcome| outcome.tally[0] < outcome.tally[1]));
    let next = (level + u32::from(won >= ENOUGH) - u32::from(lost >= ENOUGH)).clamp(*LEVELS.start(), *LEVELS.end());
    let why = match recent.len() {
        0 => text!("reversi-first-game"),
        played => text!("reversi-recent-games", won, played, level),
    };
    Some(Suggestion { name: text!("reversi-play-level", next), why, options: Options::default().with(side, next) })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each game is the computer's level as white, and `+` for a win or `-` for a loss.
    fn next_level(games: &str) -> String {
        let game = |game: &str| {
            let (level, won) = (&game[..game.len() - 1], game.ends_with('+'));
            let tally = if won { [40, 24] } else { [24, 40] };
            (Options::of(&[("black", "human"), ("white", level)]), Outcome { won, tally, ..Outcome::default() })
        };
        let games: Vec<_> = games.split_whitespace().map(game).collect();
        let games: Vec<_> = games.iter().map(|(options, outcome)| (options, *outcome)).collect();
        suggest(&games).unwrap().options.get("white").unwrap().to_owned()
    }

    #[test]
    fn three_of_the_last_four_games_move_the_player_up_or_down() {
        let cases = [
            ("", "1"),
            ("3+ 3+", "3"),
            ("3+ 3- 3+ 3+ human+", "4"),
            ("3+ 3+ 3+ 3- 3-", "3"),
            ("3+ 3+ 3+ 4- 4- 4-", "3"),
            ("3+ 3+ 3+ 4- 4- 4- 3+", "3"),
            ("1- 1- 1-", "1"),
            ("10+ 10+ 10+", "10"),
        ];
        for (games, level) in cases {
            assert_eq!(next_level(games), level, "{games}");
        }
    }
}
