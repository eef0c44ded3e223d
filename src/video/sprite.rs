//! Pixel art from text files. `assets/README.md` describes them.

use std::sync::OnceLock;

use super::{Canvas, Colour, Point};

/// An embedded art file, read when it is first drawn from.
pub struct Sheet {
    text: &'static str,
    sprites: OnceLock<Vec<(&'static str, Canvas)>>,
}

impl Sheet {
    pub const fn new(text: &'static str) -> Self {
        Self { text, sprites: OnceLock::new() }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &Canvas)> {
        let sprites = self.sprites.get_or_init(|| self.text.split("\n= ").skip(1).filter_map(read_sprite).collect());
        sprites.iter().map(|(name, sprite)| (*name, sprite))
    }

    pub fn find(&self, name: &str) -> Option<&Canvas> {
        self.iter().find(|&(known, _)| known == name).map(|(_, sprite)| sprite)
    }

    /// Art is part of the program, so a missing sprite is a bug and not bad input.
    pub fn sprite(&self, name: &str) -> &Canvas {
        self.find(name).unwrap_or_else(|| panic!("the art file has no sprite named {name}"))
    }
}

fn read_sprite(section: &'static str) -> Option<(&'static str, Canvas)> {
    let mut lines = section.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let name = lines.next()?;
    let rows: Vec<&str> = lines.collect();
    let mut sprite = Canvas::clear(rows.iter().map(|row| row.len()).max()? as i32, rows.len() as i32);
    let inks: [Option<Colour>; 256] = std::array::from_fn(|letter| Colour::from_letter(letter as u8));
    for (y, row) in (0..).zip(rows) {
        for (x, letter) in (0..).zip(row.bytes()) {
            match inks[usize::from(letter)] {
                Some(colour) => sprite.plot(Point::new(x, y), colour),
                None => debug_assert_eq!(letter, b'.', "sprite {name} has an unknown colour"),
            }
        }
    }
    Some((name, sprite))
}
