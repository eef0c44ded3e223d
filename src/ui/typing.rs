//! A line of text being typed, with keys on the screen for a mouse or a finger.

use super::Signal;
use crate::console::{Action, Button, Key, Mouse, Stroke};
use crate::video::widgets::{self, Mood};
use crate::video::{Canvas, Colour, GLYPH_WIDTH, Point, Rect};

const ROWS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm,.:"];
const PITCH: Point = Point::new(31, 36);

pub struct Typing {
    pub text: String,
    before: String,
    heading: &'static str,
    limit: usize,
    area: Rect,
    /// For the next letter that is clicked.
    is_capital: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Done,
    Cancelled,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cap {
    Letter(char),
    Shift,
    Erase,
    Clear,
    End(Ending),
}

impl Typing {
    /// It takes an `area` of 324×322.
    pub fn new(heading: &'static str, text: &str, limit: usize, area: Rect) -> Self {
        Self { text: text.to_owned(), before: text.to_owned(), heading, limit, area, is_capital: false }
    }

    pub fn is_changed(&self) -> bool {
        self.text != self.before
    }

    pub fn claims(stroke: Stroke) -> bool {
        stroke.typed().is_some()
    }

    fn caps(&self) -> impl Iterator<Item = (Cap, Rect)> {
        let corner = self.area.corner().offset(8, 100);
        let cap = move |cap, column: i32, row: i32, span: i32| {
            (cap, Rect::at(corner.offset(column * PITCH.x, row * PITCH.y), span * PITCH.x - 2, PITCH.y - 2))
        };
        let letters = (0..).zip(ROWS).flat_map(move |(row, letters)| {
            (0..).zip(letters.chars()).map(move |(column, letter)| cap(Cap::Letter(letter), column, row, 1))
        });
        letters.chain([
            cap(Cap::Shift, 0, 4, 2),
            cap(Cap::Letter('"'), 2, 4, 1),
            cap(Cap::Letter(' '), 3, 4, 5),
            cap(Cap::Erase, 8, 4, 2),
            cap(Cap::Clear, 0, 5, 3),
            cap(Cap::End(Ending::Cancelled), 3, 5, 3),
            cap(Cap::End(Ending::Done), 6, 5, 4),
        ])
    }

    pub fn handle(&mut self, signal: Signal) -> Option<Ending> {
        let (cap, is_capital) = match signal {
            Signal::Press(press) => match (press.action, press.key()) {
                (_, Some(Key::Backspace)) => (Cap::Erase, false),
                (_, Some(Key::Delete)) => (Cap::Clear, false),
                (Some(Action::ACT), _) if !press.is_repeat => (Cap::End(Ending::Done), false),
                (Some(Action::MENU), _) => (Cap::End(Ending::Cancelled), false),
                _ => return None,
            },
            Signal::Text(letter) => (Cap::Letter(letter), false),
            Signal::Mouse(Mouse::Pressed(Button::Left, point)) => {
                let (cap, _) = self.caps().find(|(_, area)| area.inset(-1).contains(point))?;
                (cap, std::mem::take(&mut self.is_capital))
            }
            _ => return None,
        };
        match cap {
            Cap::Letter(_) if self.text.chars().count() >= self.limit => {}
            Cap::Letter(letter) => self.text.push(if is_capital { letter.to_uppercase().next()? } else { letter }),
            Cap::Shift => self.is_capital = !is_capital,
            Cap::Erase => _ = self.text.pop(),
            Cap::Clear => self.text.clear(),
            Cap::End(ending) => return Some(ending),
        }
        None
    }

    pub fn draw(&self, pointer: Option<Point>, screen: &mut Canvas) {
        widgets::panel(screen, self.area);
        screen.text(self.area.corner().offset(10, 10), self.heading, Colour::Yellow);
        let field = Rect::at(self.area.corner().offset(10, 34), 38 * GLYPH_WIDTH, 54);
        screen.fill(field, Colour::Night);
        widgets::well(screen, field);
        let letters: Vec<char> = self.text.chars().chain(['_']).collect();
        // A text that was written elsewhere may be longer than the field, which then shows its end.
        let lines: Vec<String> = letters.chunks(38).map(String::from_iter).collect();
        let lines = &lines[lines.len().saturating_sub(3)..];
        widgets::lines(screen, field.offset(0, 3), lines, Colour::White);
        for (cap, area) in self.caps() {
            let words = match cap {
                Cap::Letter(' ') => "space".to_owned(),
                Cap::Letter(letter) => if self.is_capital { letter.to_ascii_uppercase() } else { letter }.to_string(),
                Cap::Shift => "↑".to_owned(),
                Cap::Erase => "←".to_owned(),
                Cap::Clear => "clear".to_owned(),
                Cap::End(Ending::Cancelled) => "cancel".to_owned(),
                Cap::End(Ending::Done) => "done".to_owned(),
            };
            let is_lit = cap == Cap::End(Ending::Done) || (cap == Cap::Shift && self.is_capital);
            widgets::button(screen, area, &words, if is_lit { Mood::Lit } else { Mood::under(pointer, area) });
        }
    }
}
