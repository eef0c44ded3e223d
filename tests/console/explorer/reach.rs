//! Every element can be reached by keys alone.

use beepcade::internals::console::Action;
use beepcade::internals::ui::{Controls, Order, Signal, Spot, Typed};

use super::place::Place;

/// More than any of the explorer's lists is long.
const MOST_PRESSES: usize = 200;

/// The spots that the arrows can bring the shell's focus to.
fn visited(mut controls: Controls) -> Vec<Spot> {
    let mut spots = Vec::from_iter(controls.focus);
    let mut next = 0;
    while next < spots.len() {
        controls.focus = Some(spots[next]);
        for &step in Action::STEPS {
            if let Signal::Visit(spot) = controls.through_focus(Signal::Do(step))
                && !spots.contains(&spot)
            {
                spots.push(spot);
            }
        }
        next += 1;
    }
    spots
}

/// The same where a page moves a cursor of its own, which takes real keys to find out.
fn passed(place: &Place) -> Vec<Spot> {
    let mut spots = Vec::new();
    for there_and_back in [["Up", "Down"], ["Left", "Right"]] {
        let mut rig = place.rig();
        for key in there_and_back.into_iter().flat_map(|key| [key; MOST_PRESSES]) {
            spots.extend(rig.shell.elements().controls.focus);
            rig.keys(key);
        }
    }
    spots
}

pub fn faults(place: &Place) -> Vec<String> {
    let rig = place.rig();
    let list = rig.shell.elements();
    let (controls, keys) = (&list.controls, rig.shell.keys_on(&list));
    // The keys on a field's screen stand for the keyboard's, and each line of the help names its key.
    if controls.typed == Typed::Text || rig.pages().last() == Some(&"HelpPage") {
        return Vec::new();
    }
    let has_key = |action| keys.strokes(action).any(|key| controls.signal(key, &keys) == Some(Signal::Do(action)));
    let focused = match controls.order {
        Order::Own if controls.spots.iter().any(|(spot, ..)| matches!(spot, Spot::Row(_))) => passed(place),
        Order::Own => Vec::new(),
        Order::Placed | Order::Listed => visited(rig.shell.elements().controls),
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
        if !is_reached {
            faults.push(format!("no key reaches {spot:?}"));
        }
    }
    let keyless = list.footer.prompts.iter().filter_map(|prompt| prompt.action()).filter(|&action| !has_key(action));
    faults.extend(keyless.map(|action| format!("the bottom row names '{}', which has no key here", action.name)));
    faults
}
