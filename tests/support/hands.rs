//! Makes a move of any game by its keys, as a person would.

use super::rig::Rig;

fn repeated(key: &str, times: usize) -> String {
    format!("{key} ").repeat(times)
}

/// Takes the cursor to a card of Klondike, and picks it up.
fn pick_up(rig: &Rig, card: &str) -> String {
    let (state, card) = (rig.shell.showing().unwrap().1.state(), card.to_uppercase());
    let cards_on_it = |column: &serde_json::Value| column.as_array()?.iter().rev().position(|lying| *lying == card);
    match (0..7).find_map(|column| Some((column, cards_on_it(&state["columns"][column])?))) {
        Some((column, above)) => {
            format!("SHIFT+Down SHIFT+Left {}{}Space", repeated("Right", column), repeated("Up", above))
        }
        None if cards_on_it(&state["waste"]).is_some() => "0".to_owned(),
        None => format!("SHIFT+Up SHIFT+Left {}Space", repeated("Right", 2 + "CDHS".find(&card[1..]).unwrap())),
    }
}

/// In Snake, it waits for the step too.
pub fn make_move(rig: &mut Rig, played: &str) {
    let steps = |rig: &Rig| rig.shell.showing().unwrap().1.outcome().steps;
    let before = steps(rig);
    let keys = match played.split(' ').collect::<Vec<_>>()[..] {
        ["open", x, y] => {
            let ways = [("Left", 30), ("Up", 16), ("Right", x.parse().unwrap()), ("Down", y.parse().unwrap())];
            let view = &rig.shell.showing().unwrap().1.state()["view"];
            let is_flagged = view[ways[3].1].as_str().unwrap().as_bytes()[ways[2].1] == b'F';
            ways.map(|(key, times)| repeated(key, times)).concat() + if is_flagged { "f Space" } else { "Space" }
        }
        ["place", square] => format!("/ {} {}", &square[..1], &square[1..]),
        ["draw"] => "d".to_owned(),
        ["move", card, to] => format!("{} {}", pick_up(rig, card), if to == "f" { "g" } else { to }),
        _ => played.to_owned(),
    };
    for key in keys.split_whitespace() {
        match key.strip_prefix("SHIFT+") {
            Some(key) => rig.shifted(key),
            None => _ = rig.keys(key),
        }
    }
    rig.wait_until("the step", |rig| before.is_none() || steps(rig) != before);
}
