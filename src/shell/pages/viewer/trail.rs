//! The pointer's path.

use crate::console::{Mouse, Pointer};
use crate::tape::{Deck, Entry};
use crate::ui::ART;
use crate::video::{Canvas, Colour, Rect, Viewport, widgets};

const PATH_FRAMES: u32 = 40;
const POINTER_FRAMES: u32 = 240;
const CLICK_FRAMES: u32 = 14;
/// Bounds the work of a frame, however many lines a tape packs into a second.
const MOST_LINES: usize = 512;

pub fn draw_pointer(deck: &Deck, viewport: Viewport, screen: &mut Canvas) {
    let (lines, now, game) = (&deck.tape.lines, deck.position(), deck.game());
    let released_unit = game.released_unit();
    // Where it was, the latest first, with whether it clicked and how long ago.
    let mut places = Vec::new();
    for line in lines.range(lines.before(now.saturating_sub(POINTER_FRAMES))..lines.before(now)).rev().take(MOST_LINES)
    {
        if let Entry::Gesture(text) = line.entry
            && let Some(pointer) = Pointer::read(text, || released_unit)
        {
            let place = screen.bounds().inset(-64).nearest(game.pointed(viewport, pointer));
            places.push((place, matches!(pointer.0, Mouse::Pressed(..)), now - line.frame));
        }
    }
    for &[(to, ..), (from, ..)] in places.array_windows().take_while(|[_, (.., age)]| *age <= PATH_FRAMES) {
        screen.line(from.offset(0, 1), to.offset(0, 1), Colour::Black);
        screen.line(from, to, Colour::Violet);
    }
    for &(place, _, age) in places.iter().filter(|&&(_, is_click, age)| is_click && age < CLICK_FRAMES) {
        widgets::ring(screen, Rect::around(place, 8 + age as i32, 8 + age as i32), Colour::Violet);
    }
    if let Some(&(place, ..)) = places.first() {
        screen.blit(ART.sprite("pointer"), place);
    }
}
