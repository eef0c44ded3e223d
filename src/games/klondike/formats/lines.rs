//! A file's lines as the readers of deals share them, since each deal may be in another format.

use super::numbered;
use crate::text::{last_line_number, split_line};

/// Gives each line with its number, less any remark, if that leaves anything.
#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub rest: &'a str,
    /// Of the line that `rest` starts on.
    pub number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, number: 1 }
    }

    /// Passes blanks and remarks, and gives the text from the next word on. It reads no further than that word, so
    /// many deals on one line of JSON cost no more than on a line each.
    pub fn skip_to_word(&mut self) -> &'a str {
        loop {
            let word = self.rest.trim_start_matches(is_gap);
            self.pass(self.rest.len() - word.len());
            if !word.starts_with([';', '#']) {
                return word;
            }
            self.pass(split_line(word).0.len());
        }
    }

    pub fn pass(&mut self, bytes: usize) {
        self.number += last_line_number(&self.rest[..bytes]) - 1;
        self.rest = &self.rest[bytes..];
    }

    pub fn peek(mut self) -> Option<&'a str> {
        self.next().map(|(_, line)| line)
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (usize, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let (line, _) = split_line(self.skip_to_word());
        self.rest = &self.rest[line.len()..];
        (!line.is_empty()).then(|| (self.number, without_remark(line)))
    }
}

/// A remark starts with `;` or `#`, except for the `#` of `pysolfc:#12345`.
fn without_remark(line: &str) -> &str {
    let searched = numbered::split(line).map_or(line, |(_, number)| number);
    let remark = searched.find([';', '#']).map_or(0, |start| searched.len() - start);
    line[..line.len() - remark].trim_end()
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || letter == ','
}

/// Cards are parted by blanks or commas.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_gap).filter(|word| !word.is_empty())
}
