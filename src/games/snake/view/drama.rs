//! How the end of a game is felt: the jolt of a crash, and the fireworks of a win. Each takes the frames since then.

use crate::console::Direction;
use crate::video::{Canvas, Colour, Point, Rect, eased};

/// Twelve points on a circle with a radius of eight.
const RAYS: [(i32, i32); 12] =
    [(8, 0), (7, 4), (4, 7), (0, 8), (-4, 7), (-7, 4), (-8, 0), (-7, -4), (-4, -7), (0, -8), (4, -7), (7, -4)];
const IMPACT_FRAMES: u32 = 14;
const ROCKET_FRAMES: u32 = 34;

/// How far the field is knocked from its place.
pub fn shake(heading: Direction, frames: u32) -> Point {
    let reach = [7, 4, -4, -2, 3, 1, -2, -1, 1].get(frames as usize / 2).copied().unwrap_or(0);
    let (across, down) = heading.delta();
    Point::new(across * reach, down * reach)
}

/// A burst where the head has struck.
pub fn impact(centre: Point, frames: u32, field: &mut Canvas) {
    if frames >= IMPACT_FRAMES {
        return;
    }
    let (outer, inner) = (10 + 22 * eased(frames, IMPACT_FRAMES) / 256, 2 * frames as i32);
    for (ray, (across, down)) in RAYS.into_iter().enumerate() {
        let (outer, colour) = if ray % 2 == 0 { (outer, Colour::Yellow) } else { (outer * 2 / 3, Colour::White) };
        for reach in (inner..outer).step_by(2) {
            let size = 2 + (outer - reach) / 5;
            field.disc(centre.offset(across * reach / 8, down * reach / 8), size, colour);
        }
    }
}

pub fn fireworks(stage: Rect, frames: u32, screen: &mut Canvas) {
    // Each with its frame, and its place in hundredths of the stage.
    const ROCKETS: [(u32, i32, i32, Colour); 7] = [
        (2, 50, 40, Colour::Yellow),
        (9, 22, 32, Colour::Pink),
        (16, 78, 30, Colour::Sky),
        (23, 34, 66, Colour::Lime),
        (30, 68, 64, Colour::Violet),
        (38, 13, 56, Colour::Orange),
        (46, 87, 54, Colour::Yellow),
    ];
    for (start, x, y, colour) in ROCKETS {
        let Some(age) = frames.checked_sub(start).filter(|&age| age < ROCKET_FRAMES) else { continue };
        let centre = stage.corner().offset(stage.width * x / 100, stage.height * y / 100 + (age * age / 50) as i32);
        let (reach, size) = (12 + 76 * eased(age, ROCKET_FRAMES) / 256, 12 - age as i32 / 4);
        for (across, down) in RAYS {
            for (eighths, size, colour) in [(4, size - 3, Colour::White), (6, size - 2, colour), (8, size, colour)] {
                let place = centre.offset(across * reach * eighths / 64, down * reach * eighths / 64);
                if size > 0 {
                    screen.disc(place, size + 2, Colour::Black);
                    screen.disc(place, size, colour);
                }
            }
        }
    }
}

/// In the half that the head is not in, so that the end stays in view, and clear of the middle, where a medal goes.
pub fn banner_place(stage: Rect, head: Rect) -> Point {
    let reach = stage.height / 2 - 44;
    stage.centre().offset(0, if head.y < stage.centre().y { reach } else { -reach })
}
