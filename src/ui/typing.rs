//! A line of text being typed, with keys on the screen for a mouse or a finger.

use super::{Elements, Look, Signal, Spot, Typed};
use crate::console::{Action, Key, Stroke};
use crate::text::{Phrase, Text};
use crate::video::widgets::Mood;
use crate::video::{Colour, Point, Rect, text_width};

const ROWS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm,.:"];
const PITCH: Point = Point::new(31, 36);

pub struct Typing {
    pub text: String,
    before: String,
    heading: Phrase,
    /// In letters.
    limit: usize,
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

/// Each key on the screen with its column, its row and the columns that it spans.
fn caps() -> impl Iterator<Item = (Cap, i32, i32, i32)> {
    let letters = (0..).zip(ROWS).flat_map(|(row, letters)| {
        (0..).zip(letters.chars()).map(move |(column, letter)| (Cap::Letter(letter), column, row, 1))
    });
    let fifth =
        [(Cap::Shift, 0, 4, 2), (Cap::Letter('"'), 2, 4, 1), (Cap::Letter(' '), 3, 4, 5), (Cap::Erase, 8, 4, 2)];
    let sixth = [(Cap::Clear, 0, 5, 3), (Cap::End(Ending::Cancelled), 3, 5, 3), (Cap::End(Ending::Done), 6, 5, 4)];
    letters.chain(fifth).chain(sixth)
}

impl Typing {
    pub fn new(heading: Phrase, text: &str, limit: usize) -> Self {
        Self { text: text.to_owned(), before: text.to_owned(), heading, limit, is_capital: false }
    }

    pub fn is_changed(&self) -> bool {
        self.text != self.before
    }

    pub fn handle(&mut self, signal: Signal) -> Option<Ending> {
        let (cap, is_capital) = match signal {
            Signal::Text(letter) => (Cap::Letter(letter), false),
            Signal::Key(Stroke { key: Key::Backspace, .. }) => (Cap::Erase, false),
            Signal::Key(Stroke { key: Key::Delete, .. }) => (Cap::Clear, false),
            Signal::Do(Action::ACT) => return Some(Ending::Done),
            Signal::BACK => return Some(Ending::Cancelled),
            Signal::Choose(Spot::Row(place)) => (caps().nth(place)?.0, std::mem::take(&mut self.is_capital)),
            _ => return None,
        };
        match cap {
            Cap::Letter(_) if self.text.chars().count() >= self.limit => {}
            Cap::Letter(letter) => self.text.push(if is_capital { letter.to_ascii_uppercase() } else { letter }),
            Cap::Shift => self.is_capital = !is_capital,
            Cap::Erase => _ = self.text.pop(),
            Cap::Clear => self.text.clear(),
            Cap::End(ending) => return Some(ending),
        }
        None
    }

    /// It needs an `area` of 324×322.
    pub fn lay_out(&self, area: Rect, list: &mut Elements) {
        list.cover();
        list.controls.typed = Typed::Text;
        list.offer([Action::ACT]);
        list.panel(area);
        list.text(area.corner().offset(10, 10), self.heading, Colour::Yellow);
        let field = list.window(area.part(10, 34, area.width - 20, 54), Colour::Night, None).area;
        let mut lines = vec![String::new()];
        for letter in self.text.chars().chain(['_']) {
            match lines.last_mut().filter(|line| text_width(&format!("{line}{letter}")) <= field.width) {
                Some(line) => line.push(letter),
                None => lines.push(letter.into()),
            }
        }
        // A text that was written elsewhere may be longer than the field, which then shows its end.
        for (row, line) in (0..).zip(lines.split_off(lines.len().saturating_sub(3))) {
            list.text(field.corner().offset(0, 3 + 16 * row), line, Colour::White);
        }
        for (place, (cap, column, row, span)) in caps().enumerate() {
            let words: Text = match cap {
                Cap::Letter(' ') => text!("console-cap-space"),
                Cap::Letter(letter) => if self.is_capital { letter.to_ascii_uppercase() } else { letter }.into(),
                Cap::Shift => '↑'.into(),
                Cap::Erase => '←'.into(),
                Cap::Clear => text!("console-cap-clear"),
                Cap::End(Ending::Cancelled) => text!("console-cancel"),
                Cap::End(Ending::Done) => text!("console-done"),
            };
            let face = area.part(8 + column * PITCH.x, 100 + row * PITCH.y, span * PITCH.x - 2, PITCH.y - 2);
            let button = list.button(face, words, Spot::Row(place));
            if cap == Cap::End(Ending::Done) || (cap == Cap::Shift && self.is_capital) {
                button.look = Look::Button(Mood::Lit);
            }
        }
    }
}
