//! The pieces that every screen is built from, so that all look alike.

use super::{Canvas, Colour, GLYPH_HEIGHT, GLYPH_WIDTH, Point, Rect, TOP_ROW, WIDTH, text_width};

/// The top row: a title on the left, and readings as `name:value` on the right.
pub fn status_row(screen: &mut Canvas, title: &str, accent: Colour, readings: &[(&str, String)]) {
    screen.fill(TOP_ROW, Colour::Black);
    screen.text(Point::new(GLYPH_WIDTH, 0), title, accent);
    let mut end = Point::new(WIDTH - GLYPH_WIDTH, 0);
    for (name, value) in readings.iter().rev() {
        screen.text_right(end, value, Colour::White);
        end.x -= text_width(value);
        if !name.is_empty() {
            screen.text_right(end, &format!("{name}:"), Colour::Grey);
            end.x -= text_width(name) + GLYPH_WIDTH;
        }
        end.x -= 2 * GLYPH_WIDTH;
    }
}

/// Whether the top row has nothing in this column.
fn is_free(screen: &Canvas, x: i32) -> bool {
    (0..TOP_ROW.height).all(|y| screen.colour_at(Point::new(x, y)) == Some(Colour::Black))
}

/// Where the first gap in the top row that takes this text starts.
fn gap(screen: &Canvas, text: &str) -> Option<i32> {
    let (needed, mut run) = (text_width(text) + 20, 0);
    let is_enough = |&x: &i32| {
        run = if is_free(screen, x) { run + 1 } else { 0 };
        run == needed
    };
    (0..WIDTH).find(is_enough).map(|end| end - needed + 8)
}

fn plate(screen: &mut Canvas, x: i32, text: &str, ink: Colour) {
    // A reading that it would cut in two goes whole.
    let ends_a_reading = |&end: &i32| (end..end + 12).all(|x| is_free(screen, x));
    let end = (x + text_width(text)..WIDTH).find(ends_a_reading).unwrap_or(WIDTH);
    screen.fill(Rect { x: x - 4, width: end - x + 16, ..TOP_ROW }, Colour::Black);
    screen.rounded(Rect { x, width: text_width(text) + 8, ..TOP_ROW }, 4, Colour::Slate);
    screen.text(Point::new(x + 4, 0), text, ink);
}

/// A lasting remark in the top row: in the first gap that takes it, or its short form; failing that, on the title
/// if it may.
pub fn badge(screen: &mut Canvas, text: &str, short: &str, may_cover_title: bool) {
    let place = [text, short].into_iter().find_map(|text| Some((gap(screen, text)?, text)));
    place
        .or(may_cover_title.then_some((8, short)))
        .into_iter()
        .for_each(|(x, text)| plate(screen, x, text, Colour::Sand));
}

/// The same for one that has no short form.
pub fn wide_badge(screen: &mut Canvas, text: &str, ink: Colour) {
    plate(screen, gap(screen, text).unwrap_or(4), text, ink);
}

/// Quiet words in the top row, if they find a gap.
pub fn aside(screen: &mut Canvas, text: &str) {
    gap(screen, text).into_iter().for_each(|x| _ = screen.text(Point::new(x + 8, 0), text, Colour::Ochre));
}

/// The wall behind menus and boards.
pub fn backdrop(screen: &mut Canvas, area: Rect) {
    screen.fill(area, Colour::Night);
    for (row, y) in (area.y + 4..area.bottom()).step_by(8).enumerate() {
        for x in (area.x + 4 + 8 * (row as i32 % 2)..area.right()).step_by(16) {
            screen.plot(Point::new(x, y), Colour::Navy);
        }
    }
}

/// A raised plate with a shadow.
pub fn panel(screen: &mut Canvas, area: Rect) {
    screen.darken(Rect::new(area.x + 4, area.bottom(), area.width, 4));
    screen.darken(Rect::new(area.right(), area.y + 4, 4, area.height - 4));
    screen.fill(area, Colour::Navy);
    screen.outline(area, Colour::Black);
    screen.bevel(area.inset(1), Colour::Steel, Colour::Night);
}

/// A sunken edge around `area`.
pub fn well(screen: &mut Canvas, area: Rect) {
    screen.outline(area.inset(-1), Colour::Black);
    screen.bevel(area.inset(-2), Colour::Night, Colour::Steel);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Plain,
    /// The pointer is over it.
    Hovered,
    /// It is chosen, or has the keyboard.
    Lit,
}

impl Mood {
    pub fn under(pointer: Option<Point>, area: Rect) -> Self {
        if pointer.is_some_and(|point| area.contains(point)) { Self::Hovered } else { Self::Plain }
    }

    pub fn lit_if(is_lit: bool) -> Self {
        if is_lit { Self::Lit } else { Self::Plain }
    }
}

pub fn button(screen: &mut Canvas, area: Rect, text: &str, mood: Mood) {
    let (face, light, ink) = match mood {
        Mood::Plain => (Colour::Slate, Colour::Steel, Colour::Silver),
        Mood::Hovered => (Colour::Steel, Colour::Grey, Colour::White),
        Mood::Lit => (Colour::Yellow, Colour::White, Colour::Night),
    };
    screen.rounded(area, 3, Colour::Black);
    screen.rounded(area.inset(1), 2, face.darker());
    screen.rounded(Rect { height: area.height - 4, ..area.inset(1) }, 2, face);
    screen.fill(Rect::new(area.x + 3, area.y + 1, area.width - 6, 1), light);
    screen.text_centred(area.centre(), text, ink);
}

/// A button that goes round several values, with an arrow at each end.
pub fn chooser(screen: &mut Canvas, area: Rect, text: &str, mood: Mood) {
    button(screen, area, text, mood);
    for (x, arrow) in [(area.x + 12, "◀"), (area.right() - 12, "▶")] {
        screen.text_centred(
            Point::new(x, area.centre().y - 1),
            arrow,
            if mood == Mood::Lit { Colour::Night } else { Colour::Grey },
        );
    }
}

/// Four corners around `area`: the cursor of every board.
pub fn brackets(screen: &mut Canvas, area: Rect, colour: Colour) {
    let (arm, thickness) = ((area.width.min(area.height) / 3).min(10), if area.width < 14 { 1 } else { 2 });
    for (grow, colour) in [(-1, Colour::Black), (0, colour)] {
        for (width, height) in [(arm, thickness), (thickness, arm)] {
            for x in [area.x, area.right() - width] {
                for y in [area.y, area.bottom() - height] {
                    screen.fill(Rect::new(x, y, width, height).inset(grow), colour);
                }
            }
        }
    }
}

/// A two-pixel ring just inside `area`, edged in black so that it shows on any colour.
pub fn ring(screen: &mut Canvas, area: Rect, colour: Colour) {
    screen.outline(area.inset(-1), Colour::Black);
    screen.outline(area, colour);
    screen.outline(area.inset(1), colour);
}

pub fn progress_bar(screen: &mut Canvas, area: Rect, done: usize, total: usize, colour: Colour) {
    screen.fill(area.inset(-1), Colour::Black);
    screen.fill(area, Colour::Slate);
    let width = (area.width as u64 * done.min(total) as u64 / total.max(1) as u64) as i32;
    screen.fill(Rect { width, ..area }, colour);
}

/// The plate that announces the end of a game, with a line of small print.
pub fn banner(screen: &mut Canvas, centre: Point, title: &str, colour: Colour, detail: &str) {
    let width = (2 * text_width(title)).max(text_width(detail)) + 40;
    let area = Rect::around(centre, width, if detail.is_empty() { 48 } else { 66 });
    panel(screen, area);
    screen.outline(area.inset(3), colour.darker());
    screen.headline(Point::new(centre.x, area.y + 25), title, 2, colour);
    screen.text_centred(Point::new(centre.x, area.y + 50), detail, Colour::Silver);
}

/// Breaks text into lines of at most `columns` letters, at blanks where it can and at every line end.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let options = textwrap::Options::new(columns).word_splitter(textwrap::WordSplitter::NoHyphenation);
    text.lines().flat_map(|line| textwrap::wrap(line, &options)).map(String::from).collect()
}

/// Wrapped text, as much as fits in `area`.
pub fn paragraph(screen: &mut Canvas, area: Rect, text: &str, colour: Colour) {
    lines(screen, area, &wrap(text, (area.width / GLYPH_WIDTH) as usize), colour);
}

pub fn lines(screen: &mut Canvas, area: Rect, lines: &[String], colour: Colour) {
    for (row, line) in (0..area.height / GLYPH_HEIGHT).zip(lines) {
        screen.text(area.corner().offset(0, row * GLYPH_HEIGHT), line, colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_at_blanks_and_within_words_that_are_too_long() {
        assert_eq!(wrap("one two three\n\nabcdefghij", 7), ["one two", "three", "", "abcdefg", "hij"]);
    }
}
