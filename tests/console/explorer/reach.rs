//! Every element and every action on the bottom row can be reached by the one device that is in use.

use beepcade::internals::console::Action;
use beepcade::internals::console::{Device, Direction, Key, PadControl, Seat, key};
use beepcade::internals::ui::{Controls, Order, Signal, Spot, Typed};

use super::place::Place;

/// More than any of the explorer's lists is long.
const MOST_PRESSES: usize = 200;

/// The spots that the arrows can bring the shell's focus to, each with a shortest way there.
fn visited(mut controls: Controls) -> Vec<(Spot, Vec<Direction>)> {
    let mut spots = Vec::from_iter(controls.focus.map(|spot| (spot, Vec::new())));
    let mut next = 0;
    while let Some((from, way)) = spots.get(next).cloned() {
        controls.focus = Some(from);
        for step in Direction::ALL {
            if let Signal::Visit(spot) = controls.through_focus(Signal::Do(Action::towards(step)))
                && spots.iter().all(|&(known, _)| known != spot)
            {
                spots.push((spot, [&way[..], &[step]].concat()));
            }
        }
        next += 1;
    }
    spots
}

pub fn way_to(spot: Spot, controls: Controls) -> Vec<Direction> {
    visited(controls).into_iter().find(|&(known, _)| known == spot).map(|(_, way)| way).unwrap_or_default()
}

/// The spots that they pass where a page moves a cursor of its own, which takes real keys to find out.
fn passed(place: &Place) -> Vec<Spot> {
    let mut spots = Vec::new();
    for there_and_back in [[Direction::Up, Direction::Down], [Direction::Left, Direction::Right]] {
        let mut rig = place.rig();
        for way in there_and_back.into_iter().flat_map(|way| [way; MOST_PRESSES]) {
            spots.extend(rig.shell.elements().controls.focus);
            match place.device {
                Device::Pad => rig.pad(Seat::First, PadControl::Way(way)),
                _ => rig.stroke(key(Key::Arrow(way))),
            };
        }
    }
    spots
}

pub fn faults(place: &Place) -> Vec<String> {
    let rig = place.rig();
    let list = rig.shell.elements();
    let (controls, keys) = (&list.controls, rig.shell.keys_on(&list));
    // The keys on a field's screen stand for the keyboard's, and each line of the help names its key.
    if place.device == Device::Keys && (controls.typed == Typed::Text || rig.pages().last() == Some(&"HelpPage")) {
        return Vec::new();
    }
    let on_row: Vec<Action> = rig.buttons().into_iter().filter_map(|(prompt, _)| prompt.action()).collect();
    let on_pad: Vec<Action> = rig.shell.pad_on(&list).into_iter().map(|(_, action)| action).collect();
    // The help has a button for every action but the steps.
    let has_key = |action: Action| match place.device {
        Device::Keys => keys.strokes(action).any(|key| controls.signal(key, &keys) == Some(Signal::Do(action))),
        Device::Pad => action.direction.is_some() || on_pad.contains(&action) || on_pad.contains(&Action::HELP),
        Device::Touch => on_row.contains(&action) || on_row.contains(&Action::HELP),
    };
    let focused = match controls.order {
        _ if place.device == Device::Touch => controls.spots.iter().map(|&(spot, ..)| spot).collect(),
        Order::Own if controls.spots.iter().any(|(spot, ..)| matches!(spot, Spot::Row(_))) => passed(place),
        Order::Own => Vec::new(),
        Order::Placed | Order::Listed => {
            visited(rig.shell.elements().controls).into_iter().map(|(spot, _)| spot).collect()
        }
    };
    let mut faults = Vec::new();
    for &(spot, _, _, by) in &controls.spots {
        let is_reached = match spot {
            _ if focused.contains(&spot) => true,
            Spot::Do(action) => has_key(action),
            // A page with a cursor has keys for the parts of a row, and leaps for its arrows.
            Spot::Cell(row, _) => controls.order == Order::Own && focused.contains(&Spot::Row(row)),
            _ => controls.order == Order::Own && by != 0 && has_key(Action::LEFT),
        };
        // The pad has the help's second page in place of its list of keys.
        let is_listed_key = rig.pages().last() == Some(&"HelpPage") && matches!(spot, Spot::Cell(..));
        if !is_reached && !is_listed_key {
            faults.push(format!("no key reaches {spot:?}"));
        }
    }
    let keyless = list
        .footer
        .prompts
        .iter()
        .filter(|prompt| prompt.suits(place.device))
        .filter_map(|prompt| prompt.action())
        .filter(|&action| !has_key(action));
    faults.extend(keyless.map(|action| format!("the bottom row names '{}', which has no key here", action.name)));
    faults
}
