//! The stored tapes, each summed up. The summaries are cached, but all come from the tapes.

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};

use super::files::{self, Existing};
use super::{Home, TapeFile};
use crate::console::text::{printable, shortened};
use crate::console::{Cancel, Cartridge, Status, Summary};
use crate::tape::{self, Gestures, Tape};

/// The folder, within the library, of the tapes that the player has chosen to keep.
const KEPT: &str = "kept";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stored {
    name: String,
    pub is_kept: bool,
    size: u64,
    /// In nanoseconds since 1970.
    modified: u64,
    /// Or what is wrong with the tape.
    pub about: Result<About, String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct About {
    pub game: String,
    /// The options in a few words. Games that are described alike share their records.
    pub variant: String,
    pub seed: u64,
    pub date: String,
    pub status: Status,
    pub is_assisted: bool,
    pub summary: Summary,
}

#[derive(Default)]
pub struct Library {
    /// The most recently played first.
    pub tapes: Vec<Stored>,
    /// Names a cache or a folder that could not be read.
    pub problem: Option<String>,
}

impl Stored {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn path(&self, home: &Home) -> PathBuf {
        folder(home, self.is_kept).join(&self.name)
    }

    /// Moves the tape into the folder of kept ones, or out of it.
    pub fn toggle_kept(&mut self, home: &Home) -> io::Result<()> {
        let claimed = TapeFile::claim(&self.path(home))?;
        let folder = folder(home, !self.is_kept);
        fs::create_dir_all(&folder)?;
        if folder.join(&self.name).exists() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        fs::rename(claimed.path(), folder.join(&self.name))?;
        self.is_kept = !self.is_kept;
        Ok(())
    }
}

fn folder(home: &Home, is_kept: bool) -> PathBuf {
    if is_kept { home.tapes.join(KEPT) } else { home.tapes.clone() }
}

impl Library {
    /// Lists the tapes, and plays those that the cache does not know.
    pub fn scan(home: &Home, cartridges: &'static [Cartridge], cancel: &Cancel) -> Self {
        let (cached, cache_problem) =
            read_cache(&home.cache).map_or_else(|problem| (Vec::new(), Some(problem)), |cached| (cached, None));
        let mut cached: HashMap<_, _> =
            cached.into_iter().map(|old| ((old.name, old.size, old.modified), old.about)).collect();
        let (mut library, mut has_news) = (Self::default(), false);
        for is_kept in [false, true] {
            let folder = folder(home, is_kept);
            let listed = list(&folder).inspect_err(|error| {
                library.problem = Some(format!("{}: {}", files::shown(&folder), files::cause(error)))
            });
            for key in listed.unwrap_or_default() {
                let about = match cached.remove(&key) {
                    Some(about) => about,
                    None if cancel.is_cancelled() => continue,
                    None => sum_up(&folder.join(&key.0), key.2, cartridges).inspect(|_| has_news = true),
                };
                library.tapes.push(Stored { name: key.0, is_kept, size: key.1, modified: key.2, about });
            }
        }
        library.tapes.sort_unstable_by(|a, b| (b.modified, &b.name).cmp(&(a.modified, &a.name)));
        if cache_problem.is_none() && (has_news || !cached.is_empty()) {
            // Without a cache the next scan is slower, and nothing worse.
            let _ = library.write_cache(&home.cache);
        }
        library.problem = library.problem.or(cache_problem);
        library
    }

    fn write_cache(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(files::folder_of(path))?;
        // What kept a tape from being read may pass without the tape changing.
        let readable: Vec<&Stored> = self.tapes.iter().filter(|stored| stored.about.is_ok()).collect();
        files::write(path, Existing::Replace, |file| file.write_all(&serde_json::to_vec(&readable)?)).map(drop)
    }

    /// A game's tapes that can be read, the latest first.
    pub fn of(&self, game: &str) -> impl Iterator<Item = (&Stored, &About)> {
        self.tapes
            .iter()
            .filter_map(move |stored| Some((stored, stored.about.as_ref().ok().filter(|about| about.game == game)?)))
    }

    /// The game's latest tape, if it can be played on.
    pub fn unfinished(&self, game: &str) -> Option<(&Stored, &About)> {
        self.of(game).next().filter(|(_, about)| !about.status.has_ended())
    }
}

fn read_cache(path: &Path) -> Result<Vec<Stored>, String> {
    let Ok(text) = fs::read(path) else { return Ok(Vec::new()) };
    serde_json::from_slice(&text)
        .map_err(|_| format!("{} is damaged. Delete it, and it will be made anew.", files::shown(path)))
}

/// Each tape's name, size and time of change.
fn list(folder: &Path) -> io::Result<Vec<(String, u64, u64)>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(Vec::new()),
        entries => entries?,
    };
    let describe = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        Path::new(&name).extension().filter(|extension| extension.eq_ignore_ascii_case("tape"))?;
        let about = entry.metadata().ok()?;
        let about = if about.is_symlink() { fs::metadata(entry.path()).ok()? } else { about };
        let modified = about.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
        about.is_file().then_some((name, about.len(), modified.as_nanos() as u64))
    };
    Ok(entries.flatten().filter_map(describe).collect())
}

/// Reads a stored tape, or says in one line what is wrong with it.
pub fn load(path: &Path, cartridges: &'static [Cartridge]) -> Result<Tape, String> {
    read(path, cartridges, Gestures::Kept)
}

fn read(path: &Path, cartridges: &'static [Cartridge], gestures: Gestures) -> Result<Tape, String> {
    tape::read_file(path, cartridges, gestures)
        .map(|reading| reading.tape)
        .map_err(|error| printable(&error.to_string()))
}

fn sum_up(path: &Path, modified: u64, cartridges: &'static [Cartridge]) -> Result<About, String> {
    let tape = read(path, cartridges, Gestures::Skipped)?;
    let verdict = tape::verify(&tape, tape.last_frame(), |_, _| {});
    if let Some(failed) = verdict.failed {
        return Err(failed.to_string());
    }
    let file_date = || {
        let time = jiff::Timestamp::from_nanosecond(modified.into()).unwrap_or_default();
        time.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
    };
    let header = &tape.header;
    Ok(About {
        game: header.cartridge.manifest.name.to_owned(),
        variant: header.cartridge.describe(&verdict.game.options()),
        seed: header.seed,
        date: header.facts.get("date").map_or_else(file_date, |date| shortened(date, 16)),
        status: verdict.game.status(),
        is_assisted: tape.is_assisted(),
        summary: verdict.game.summary(),
    })
}
