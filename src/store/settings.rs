//! The settings, and the TOML file that holds them.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item, TableLike};

use super::files::{self, Existing};
use crate::cli::tool::read_input;
use crate::console::text::{decode, printable};
use crate::console::{Appearance, FormatError, Keymap, Options};
use crate::video::Palette;

pub const MAX_VOLUME: u8 = 10;
pub const MAX_SCALE: u8 = 8;
const MAX_BYTES: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub volume: u8,
    pub mute: bool,
    /// 0 chooses by the size of the display.
    pub scale: u8,
    pub fullscreen: bool,
    pub palette: Palette,
    pub scanlines: bool,
    pub reduced_motion: bool,
    pub four_colour_deck: bool,
    pub keys: Keymap,
    /// The options that each cartridge was last played with.
    games: BTreeMap<String, toml::Table>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: Self::DEFAULT_VOLUME,
            mute: false,
            scale: 0,
            fullscreen: false,
            palette: Palette::default(),
            scanlines: false,
            reduced_motion: false,
            four_colour_deck: false,
            keys: Keymap::default(),
            games: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub const DEFAULT_VOLUME: u8 = 5;

    pub fn parse(text: &str) -> Result<Self, FormatError> {
        let settings: Self = toml::from_str(text).map_err(|error: toml::de::Error| FormatError {
            line: error.span().map(|span| text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1),
            cause: printable(error.message().trim()),
        })?;
        for (name, value, most) in [("volume", settings.volume, MAX_VOLUME), ("scale", settings.scale, MAX_SCALE)] {
            if value > most {
                return Err(FormatError::new(format!("{name} must be a number from 0 to {most}, not {value}")));
            }
        }
        Ok(settings)
    }

    pub fn appearance(&self) -> Appearance {
        Appearance {
            four_colour_deck: self.four_colour_deck,
            reduced_motion: self.reduced_motion,
            keys: self.keys.clone(),
        }
    }

    pub fn remembered(&self, game: &str) -> Option<Options> {
        let add = |options: Options, (name, value): (&String, &toml::Value)| match value.as_str() {
            Some(text) => options.with(name, text),
            None => options.with(name, value),
        };
        Some(self.games.get(game)?.iter().fold(Options::default(), add))
    }

    pub fn remember(&mut self, game: &str, options: &Options) {
        let typed = |(name, value): (&str, &str)| (name.to_owned(), value.parse().unwrap_or_else(|_| value.into()));
        self.games.insert(game.to_owned(), options.iter().map(typed).collect());
    }
}

pub struct SettingsFile {
    path: PathBuf,
}

impl SettingsFile {
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned() }
    }

    /// The defaults if there is no file. The error names a damaged one.
    pub fn load(&self) -> Result<Settings, String> {
        self.read().map(|(settings, _)| settings)
    }

    fn read(&self) -> Result<(Settings, String), String> {
        let read = || {
            let text = if self.path.exists() {
                decode(&read_input(&self.path, MAX_BYTES)?).into_owned()
            } else {
                String::new()
            };
            Ok((Settings::parse(&text)?, text))
        };
        read().map_err(|error: FormatError| format!("{}: {error}", files::shown(&self.path)))
    }

    /// Writes only what differs between `before` and `after`, so that a person's comments stay, and so does
    /// whatever another console has changed meanwhile. A damaged file is left alone.
    pub fn save(&self, before: &Settings, after: &Settings) -> Result<(), String> {
        let unwritable = |error: io::Error| format!("{}: {}", files::shown(&self.path), files::cause(&error));
        fs::create_dir_all(files::folder_of(&self.path)).map_err(unwritable)?;
        let lock = File::create(self.path.with_extension("lock")).map_err(unwritable)?;
        lock.lock().map_err(unwritable)?;
        let spelled = |settings: &Settings| toml::to_string(settings).unwrap_or_default();
        let [stored, before, after] =
            [self.read()?.1, spelled(before), spelled(after)].map(|text| text.parse::<DocumentMut>());
        let (mut stored, before, after) =
            (stored.map_err(|error| error.to_string())?, before.unwrap_or_default(), after.unwrap_or_default());
        patch(stored.as_table_mut(), before.as_table(), after.as_table());
        let text = stored.to_string();
        // Two consoles may have given one key to two commands.
        Settings::parse(&text).map_err(|error| error.cause)?;
        files::write(&self.path, Existing::Replace, |file| file.write_all(text.as_bytes()))
            .map(drop)
            .map_err(unwritable)
    }
}

fn patch(stored: &mut dyn TableLike, before: &dyn TableLike, after: &dyn TableLike) {
    for (name, _) in before.iter().filter(|(name, _)| !after.contains_key(name)) {
        stored.remove(name);
    }
    let empty = toml_edit::Table::new();
    for (name, new) in after.iter() {
        let old = before.get(name);
        if let Some(new) = new.as_table_like() {
            let mut section = toml_edit::Table::new();
            section.set_implicit(true);
            if let Some(stored) = stored.entry(name).or_insert(Item::Table(section)).as_table_like_mut() {
                patch(stored, old.and_then(Item::as_table_like).unwrap_or(&empty), new);
            }
        } else if old.is_none_or(|old| old.to_string() != new.to_string()) {
            let item = stored.entry(name).or_insert(Item::None);
            let comments = item.as_value().map(|value| value.decor().clone());
            *item = new.clone();
            item.as_value_mut().zip(comments).into_iter().for_each(|(value, comments)| *value.decor_mut() = comments);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_consoles_keep_each_others_changes_and_the_comments() {
        let folder = tempfile::tempdir().unwrap();
        let file = SettingsFile::new(&folder.path().join("settings.toml"));
        fs::write(&file.path, "\u{feff}# mine\r\nvolume = 2 # quiet\r\n").unwrap();
        let loaded = file.load().unwrap();
        let (mut first, mut second) = (loaded.clone(), loaded.clone());
        first.volume = 3;
        second.remember("mines", &Options::of(&[("width", "9"), ("first", "safe")]));
        file.save(&loaded, &first).unwrap();
        file.save(&loaded, &second).unwrap();
        let text = fs::read_to_string(&file.path).unwrap();
        assert!(text.starts_with("# mine\nvolume = 3 # quiet\n"), "{text}");
        assert_eq!(file.load().unwrap().remembered("mines").unwrap().get("width"), Some("9"));
    }

    #[test]
    fn a_damaged_file_is_named_and_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let file = SettingsFile::new(&folder.path().join("settings.toml"));
        fs::write(&file.path, "mute = true\npalete = 'amber'\n").unwrap();
        assert!(file.load().unwrap_err().contains("settings.toml: line 2: unknown field `palete`"));
        assert!(file.save(&Settings::default(), &Settings { volume: 1, ..Settings::default() }).is_err());
        assert_eq!(fs::read_to_string(&file.path).unwrap(), "mute = true\npalete = 'amber'\n");
    }
}
