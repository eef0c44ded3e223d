//! The settings, and the TOML file that holds them.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::Path;

use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_edit::{DocumentMut, Item, TableLike};

use super::{Existing, SETTINGS, Store, cause};
use crate::console::{Appearance, Cartridge, Keymap, Options, PadMap};
use crate::tape::{LONGEST_NAME, tidy_name};
use crate::text::{Language, Text, decode, printable, quoted, size};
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
    /// Without one, the system's.
    pub language: Option<Language>,
    /// The address of a console in the browser. With one, a game is shared as a link and not as a code.
    pub share_page: String,
    /// What friends see.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The address of the relay to invite through. Without one, the window starts its own.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub relay: String,
    /// Where that one listens, as `HOST:PORT`. Without it, on this machine's address in the local network.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub listen: String,
    pub keys: Keymap,
    #[serde(skip_serializing_if = "PadMap::is_usual")]
    pub pad: PadMap,
    /// The options that each cartridge was last played with.
    games: BTreeMap<String, toml::Table>,
    /// Each cartridge's own settings.
    preferences: BTreeMap<String, toml::Table>,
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
            language: None,
            share_page: Self::BUILT_IN_PAGE.to_owned(),
            name: String::new(),
            relay: String::new(),
            listen: String::new(),
            keys: Keymap::default(),
            pad: PadMap::default(),
            games: BTreeMap::new(),
            preferences: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub const DEFAULT_VOLUME: u8 = 5;
    /// A release is built with the address at which its page is published.
    const BUILT_IN_PAGE: &str = if let Some(address) = option_env!("BEEPCADE_PAGE") { address } else { "" };

    /// What brings the beeper's samples to between -1 and 1. It is squared, because the ear hears ratios.
    #[cfg(any(feature = "sound", target_family = "wasm"))]
    pub fn gain(volume: u8) -> f32 {
        (f32::from(volume) / f32::from(Self::DEFAULT_VOLUME)).powi(2) / 32768.0
    }

    /// A bad value costs only itself. Each is named with its line.
    pub fn parse(text: &str) -> (Self, Vec<Text>) {
        let at = |offset: usize, cause: Text| {
            let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
            (line, text!("console-error-at-line", line, cause))
        };
        let (document, errors) = DeTable::parse_recoverable(text);
        let mut problems: BTreeMap<usize, Text> = errors
            .iter()
            .rev()
            .map(|error| at(error.span().map_or(0, |span| span.start), printable(error.message().trim()).into()))
            .collect();
        let mut document = document.into_inner();
        sift(&mut document, &Self::of, &mut |offset, cause| {
            let (line, problem) = at(offset, cause);
            problems.entry(line).or_insert(problem);
        });
        (Self::of(document).unwrap_or_default(), problems.into_values().collect())
    }

    fn of(table: DeTable) -> Result<Self, Text> {
        let deserializer = toml::de::Deserializer::from(Spanned::new(0..0, table));
        let settings = Self::deserialize(deserializer).map_err(|error| printable(error.message().trim()))?;
        if !settings.name.trim().is_empty() && settings.name().is_none() {
            return Err(text!("friend-name-too-long", most = LONGEST_NAME));
        }
        let ranges = [(settings.volume, MAX_VOLUME), (settings.scale, MAX_SCALE)];
        match ranges.into_iter().find(|(value, most)| value > most) {
            Some((value, most)) => Err(text!("store-setting-out-of-range", most, value)),
            None => Ok(settings),
        }
    }

    /// The defaults if there is no file.
    pub fn load(store: &dyn Store) -> Loaded {
        let (settings, problems) = match read(store) {
            Ok(text) => Self::parse(&text),
            Err(error) => (Self::default(), vec![cause(&error)]),
        };
        Loaded { settings, problems, place: store.locate(Path::new(SETTINGS)) }
    }

    /// Writes only what differs from `before`, so that a person's comments stay, and so does whatever another console
    /// has changed meanwhile. A file that is not TOML is left alone.
    pub fn save(&self, before: &Self, store: &dyn Store) -> io::Result<()> {
        let _lock = store.lock(Path::new(SETTINGS));
        let not_toml = |error: toml_edit::TomlError| io::Error::other(printable(error.message().trim()));
        let mut stored: DocumentMut = read(store)?.parse().map_err(not_toml)?;
        let [before, after]: [DocumentMut; 2] =
            [before, self].map(|settings| toml::to_string(settings).unwrap_or_default().parse().unwrap_or_default());
        patch(stored.as_table_mut(), before.as_table(), after.as_table());
        store.write(Path::new(SETTINGS), Existing::Replace, &mut |file| file.write_all(stored.to_string().as_bytes()))
    }

    /// Takes from another settings file whatever is not set here, and tells whether there was any.
    pub(super) fn fill_gaps(other: &str, store: &dyn Store) -> io::Result<bool> {
        let _lock = store.lock(Path::new(SETTINGS));
        let before = read(store)?;
        let not_toml = |error: toml_edit::TomlError| io::Error::new(ErrorKind::InvalidData, error.message().trim());
        let after = if before.is_empty() || before == other {
            other.to_owned()
        } else {
            let (mut stored, other): (DocumentMut, DocumentMut) =
                (before.parse().map_err(not_toml)?, other.parse().map_err(not_toml)?);
            if !fill_gaps(stored.as_table_mut(), other.as_table(), 1) {
                return Ok(false);
            }
            stored.to_string()
        };
        if after.len() > MAX_BYTES {
            return Err(io::Error::new(
                ErrorKind::InvalidData,
                text!("store-settings-too-large", limit = size(MAX_BYTES)).to_string(),
            ));
        }
        if after != before {
            store.write(Path::new(SETTINGS), Existing::Replace, &mut |file| file.write_all(after.as_bytes()))?;
        }
        Ok(after != before)
    }

    pub fn name(&self) -> Option<String> {
        tidy_name(&self.name)
    }

    pub fn appearance(&self) -> Appearance {
        Appearance {
            four_colour_deck: self.four_colour_deck,
            reduced_motion: self.reduced_motion,
            keys: self.keys.clone(),
            is_by_touch: false,
        }
    }

    pub fn remembered(&self, game: &str) -> Option<Options> {
        self.games.get(game).map(as_options)
    }

    pub fn remember(&mut self, game: &str, options: &Options) {
        self.games
            .insert(game.to_owned(), options.iter().map(|(name, value)| (name.to_owned(), typed(value))).collect());
    }

    pub fn preferences(&self, game: &str) -> Options {
        self.preferences.get(game).map(as_options).unwrap_or_default()
    }

    pub fn prefer(&mut self, game: &str, name: &str, value: &str) {
        self.preferences.entry(game.to_owned()).or_default().insert(name.to_owned(), typed(value));
    }

    /// Names each preference that no cartridge has, or whose value is none of its own.
    pub fn faulty_preferences(&self, cartridges: &[Cartridge]) -> Vec<String> {
        let faults_of = |game: &String| {
            let known = cartridges
                .iter()
                .find(|known| known.manifest.name == game)
                .map_or(&[][..], |known| known.manifest.preferences);
            let chosen = self.preferences(game);
            let fault = |(name, _): (&str, &str)| match known.iter().find(|known| known.name == name) {
                Some(known) => chosen.choice(name, known.values).err().map(|bad| bad.to_string()),
                None => Some(text!("store-unknown-preference", game = quoted(game), name = quoted(name)).to_string()),
            };
            chosen.iter().filter_map(fault).collect::<Vec<_>>()
        };
        self.preferences.keys().flat_map(faults_of).collect()
    }
}

fn as_options(table: &toml::Table) -> Options {
    table.iter().fold(Options::default(), |options, (name, value)| match value.as_str() {
        Some(text) => options.with(name, text),
        None => options.with(name, value),
    })
}

/// A number or a switch is written as one.
fn typed(value: &str) -> toml::Value {
    value.parse().unwrap_or_else(|_| value.into())
}

pub struct Loaded {
    pub settings: Settings,
    /// What was left out, and why.
    pub problems: Vec<Text>,
    /// Where the file is.
    pub place: String,
}

fn read(store: &dyn Store) -> io::Result<String> {
    match store.read(Path::new(SETTINGS), MAX_BYTES) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(String::new()),
        bytes => Ok(decode(&bytes?).into_owned()),
    }
}

/// Tries each entry by itself, and drops those that `read` refuses. Of a section, it drops only the entries at fault.
fn sift<'i>(
    table: &mut DeTable<'i>,
    read: &dyn Fn(DeTable<'i>) -> Result<Settings, Text>,
    complain: &mut dyn FnMut(usize, Text),
) {
    for (name, mut value) in std::mem::take(table) {
        let alone = |value| read([(name.clone(), Spanned::new(0..0, value))].into_iter().collect());
        let section = |entries| alone(DeValue::Table(entries));
        if let (DeValue::Table(entries), Ok(_)) = (value.get_mut(), section(DeTable::new())) {
            sift(entries, &section, complain);
        }
        match alone(value.get_ref().clone()) {
            Ok(_) => _ = table.insert(name, value),
            Err(cause) => {
                complain(name.span().start, text!("store-setting-left-out", cause, name = printable(name.get_ref())))
            }
        }
    }
}

/// Tells whether anything was taken. Below the given `levels` a section goes whole, as a game's options have to.
fn fill_gaps(stored: &mut dyn TableLike, other: &dyn TableLike, levels: u8) -> bool {
    let mut has_filled = false;
    for (name, item) in other.iter() {
        let Some(own) = stored.get_mut(name) else {
            stored.insert(name, item.clone());
            has_filled = true;
            continue;
        };
        if let (Some(own), Some(section), 1..) = (own.as_table_like_mut(), item.as_table_like(), levels) {
            has_filled |= fill_gaps(own, section, levels - 1);
        }
    }
    has_filled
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
            if let Some((value, comments)) = item.as_value_mut().zip(comments) {
                *value.decor_mut() = comments;
            }
        }
    }
}
