//! What has to be said of a dotted way that looks impossible: over the body, or off the field.

use crate::console::Finding;
use crate::games::snake::rules::{Cell, Ground, Sight};
use crate::text::Text;

/// Adds the word that a route from the head needs, and tells whether it did. Where the panel has no room for that, the
/// route is cut short instead.
pub fn explain(sight: &Sight, route: &mut Vec<Cell>, text: &mut Text) -> bool {
    let over_body = route.iter().position(|&cell| sight.field.at(cell) == Ground::Snake);
    let mut steps = [sight.head()].into_iter().chain(route.iter().copied()).zip(route.iter());
    let over_edge = steps.position(|(from, to)| from.x.abs_diff(to.x) + from.y.abs_diff(to.y) > 1);
    let (first, word) = match (over_body, over_edge) {
        (None, None) => return false,
        (Some(body), None) => (body, text!("snake-dots-over-body")),
        (None, Some(edge)) => (edge, text!("snake-dots-over-edge")),
        (Some(body), Some(edge)) => (body.min(edge), text!("snake-dots-over-both")),
    };
    let longer = Text::sentences([text.clone(), word]);
    let fits = Finding::fits(&longer);
    if fits {
        *text = longer;
    } else {
        route.truncate(first);
    }
    fits
}
