//! The console's colours. Pixels are indices, and a palette is the table that is applied last.

use crate::text::Phrase;

/// Declares the colours and their table from one list, so that the two cannot fall out of step.
macro_rules! colours {
    ($($name:ident: $letter:literal, $usual:literal, $high_contrast:literal, $shadow:ident;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Colour { $($name),+ }

        const COLOURS: [(Colour, u8, u32, u32, Colour); Colour::COUNT] =
            [$((Colour::$name, $letter, $usual, $high_contrast, Colour::$shadow)),+];
    };
}

// Each colour with its letter in art files, its usual and high-contrast values, and the colour of its shadow.
colours! {
    Black: b'k', 0x000000, 0x000000, Black;
    Night: b'n', 0x12132a, 0x000000, Black;
    Navy: b'N', 0x1f2448, 0x000030, Night;
    Slate: b'd', 0x394070, 0x303060, Navy;
    Steel: b'D', 0x626c9c, 0x7078a0, Slate;
    Grey: b'g', 0x969fbe, 0xc0c0d0, Steel;
    Silver: b's', 0xc9cede, 0xe8e8e8, Grey;
    White: b'w', 0xf9f7ef, 0xffffff, Silver;
    Maroon: b'm', 0x7a1a30, 0x700018, Night;
    Red: b'r', 0xdc3038, 0xe80000, Maroon;
    Pink: b'p', 0xff9590, 0xffb0b0, Red;
    Brown: b'u', 0x54301f, 0x301800, Night;
    Wood: b'U', 0x99602e, 0x905010, Brown;
    Ochre: b'O', 0xcf9a24, 0xe0a000, Wood;
    Orange: b'o', 0xf5822a, 0xff8800, Wood;
    Yellow: b'y', 0xffdc42, 0xffff00, Ochre;
    Sand: b'f', 0xf7d0a2, 0xffe0b8, Wood;
    Pine: b'P', 0x0b3528, 0x001800, Black;
    Forest: b'F', 0x125c3b, 0x003c10, Pine;
    Moss: b'M', 0x187044, 0x005018, Forest;
    Green: b'G', 0x23954f, 0x008828, Forest;
    Lime: b'l', 0x7de05c, 0x50ff50, Green;
    Indigo: b'i', 0x203a9e, 0x0000b0, Navy;
    Blue: b'b', 0x3f76f5, 0x3870ff, Indigo;
    Sky: b'B', 0x93cfff, 0x80e8ff, Blue;
    Teal: b't', 0x148a92, 0x007880, Pine;
    Plum: b'V', 0x55287f, 0x480080, Night;
    Violet: b'v', 0xc961f5, 0xff60ff, Plum;
}

impl Colour {
    pub const COUNT: usize = 28;

    pub(super) fn from_letter(letter: u8) -> Option<Self> {
        COLOURS.iter().find(|entry| entry.1 == letter).map(|entry| entry.0)
    }

    pub(super) fn from_index(index: u8) -> Option<Self> {
        COLOURS.get(usize::from(index)).map(|entry| entry.0)
    }

    pub const fn darker(self) -> Self {
        COLOURS[self as usize].4
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(ascii_case_insensitive, serialize_all = "kebab-case")]
pub enum Palette {
    #[default]
    #[strum(to_string = "colour", serialize = "color")]
    Colour,
    #[strum(to_string = "green", serialize = "green phosphor")]
    Green,
    Amber,
    #[strum(to_string = "high-contrast", serialize = "high contrast")]
    HighContrast,
}

serde_plain::derive_serialize_from_display!(Palette);
serde_plain::derive_deserialize_from_fromstr!(Palette, "colour, green, amber or high-contrast");

impl Palette {
    pub const ALL: [Self; 4] = [Self::Colour, Self::Green, Self::Amber, Self::HighContrast];

    pub fn name(self) -> Phrase {
        [
            phrase!("console-palette-colour"),
            phrase!("console-palette-green"),
            phrase!("console-palette-amber"),
            phrase!("console-palette-contrast"),
        ][self as usize]
    }

    /// Red, green and blue for each index.
    pub fn table(self) -> [[u8; 3]; Colour::COUNT] {
        COLOURS.map(|(colour, _, usual, high_contrast, _)| {
            // These are grounds, and as bright as the red things that lie on them.
            let is_ground = matches!(colour, Colour::Pine | Colour::Forest | Colour::Moss);
            let glow = channels(usual).map(|part| if is_ground { part / 3 } else { part });
            match self {
                Self::Colour => channels(usual),
                Self::HighContrast => channels(high_contrast),
                Self::Green => phosphor(glow, [40, 235, 90]),
                Self::Amber => phosphor(glow, [255, 168, 16]),
            }
        })
    }
}

fn channels(rgb: u32) -> [u8; 3] {
    let [_, red, green, blue] = rgb.to_be_bytes();
    [red, green, blue]
}

/// A one-colour tube: the tint grows with brightness, and the brightest spots burn towards white.
fn phosphor([red, green, blue]: [u8; 3], tint: [u32; 3]) -> [u8; 3] {
    const FULL_TINT: u32 = 200;
    let brightness = (66 * u32::from(red) + 160 * u32::from(green) + 30 * u32::from(blue)) / 256;
    let burn = brightness.saturating_sub(FULL_TINT);
    tint.map(|full| (full * brightness.min(FULL_TINT) / FULL_TINT + (255 - full) * burn / 80) as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_the_order_of_the_colours_and_letters_are_unique() {
        for (index, &(colour, letter, ..)) in COLOURS.iter().enumerate() {
            assert_eq!((colour as usize, Colour::from_letter(letter)), (index, Some(colour)));
        }
    }
}
