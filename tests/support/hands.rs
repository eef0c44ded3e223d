//! Makes a move of any game by its keys, as a person would.

use super::rig::Rig;

pub fn make_move(rig: &mut Rig, played: &str) {
    let repeated = |key: &str, times: &str| vec![key; times.parse().unwrap()].join(" ");
    let keys = match played.split(' ').collect::<Vec<_>>()[..] {
        ["open", x, y] => {
            [repeated("Left", "30"), repeated("Up", "16"), repeated("Right", x), repeated("Down", y), "Space".into()]
                .join(" ")
        }
        _ => panic!("no keys for {played}"),
    };
    keys.split_whitespace().for_each(|key| _ = rig.keys(key));
}
