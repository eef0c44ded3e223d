//! Unpacks a backup into the store. Nothing that is here is lost to it.

use std::collections::{BTreeSet, HashSet};
use std::fmt::{self, Display};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::merge::{Merge, Merged};
use super::save::all_files;
use super::{DEEPEST, MAX_UNPACKED, SIGNATURE, SIGNATURE_FILE, VERSION, is_litter};
use crate::console::{Arrange, Cartridge, Digest};
use crate::store::library::{Place, is_tape};
use crate::store::slots::Rescue;
use crate::store::{BOOKMARKS, CACHE, PRACTICE, SETTINGS, SLOTS, SPARE, Settings, Store, TAPES, bookmarks, cause};
use crate::tape::{self, Instant};
use crate::text::{Text, decode, printable, quoted, shortened, size, whole_number};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// How a load went.
#[derive(Default)]
pub struct Loaded {
    added: usize,
    present: usize,
    /// Of those that were present: the games that the backup had more of.
    furthered: usize,
    /// The other kinds of file that brought something new.
    extras: BTreeSet<Extra>,
    /// Each with its cause.
    pub left_out: Vec<String>,
}

/// A kind of file that is not a tape.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Extra {
    Answers,
    Bookmarks,
    Settings,
    Slots,
}

impl Extra {
    fn words(self) -> Text {
        match self {
            Self::Answers => text!("store-backup-answers"),
            Self::Bookmarks => text!("store-backup-bookmarks"),
            Self::Settings => text!("store-backup-settings"),
            Self::Slots => text!("store-backup-slots"),
        }
    }
}

impl Display for Loaded {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut sentences = vec![text!("store-backup-added", added = self.added, present = self.present)];
        if self.furthered > 0 {
            sentences.push(text!("store-backup-furthered", games = self.furthered));
        }
        if !self.extras.is_empty() {
            let kinds = Text::list(self.extras.iter().copied().map(Extra::words));
            sentences.push(text!("store-backup-also-added", kinds));
        }
        out.write_str(&Text::sentences(sentences))
    }
}

pub fn load(bytes: &[u8], now: Instant, store: &dyn Store, cartridges: &'static [Cartridge]) -> io::Result<Loaded> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    if zip.decompressed_size().is_some_and(|bytes| bytes > MAX_UNPACKED as u128) {
        return Err(io::Error::other(text!("store-backup-unpacks-too-large", limit = size(MAX_UNPACKED)).to_string()));
    }
    let mut entries = entries(&mut zip)?;
    // A slot is rescued only if no tape has its moves, so the tapes come first.
    entries.arrange_by_key(|(_, path)| path.first().is_some_and(|folder| folder == SLOTS));
    let mut loading = Loading {
        store,
        merge: Merge::begin(store, cartridges),
        rescue: Rescue { cartridges, now },
        known: digests_of_files(store),
        loaded: Loaded::default(),
    };
    for (index, path) in entries {
        if let Err(problem) = unpack(&mut zip, index).and_then(|bytes| loading.take(&path, &bytes)) {
            let name = shortened(&printable(&path.join("/")), 200);
            loading.loaded.left_out.push(text!("store-in-file", file = name, problem).into());
        }
    }
    loading.merge.finish();
    Ok(loading.loaded)
}

/// The files, by their numbers, with their paths from the backup's own top. That is where its signature is, since an
/// archiver puts everything under a folder when it packs a backup again.
fn entries(zip: &mut Archive) -> io::Result<Vec<(usize, Vec<String>)>> {
    let mut entries = Vec::new();
    for (index, name) in zip.file_names().enumerate() {
        let name = name?;
        let parts = name.split(['/', '\\']).filter(|part| !["", "."].contains(part));
        let path: Vec<String> = parts.map(str::to_owned).collect();
        if !name.ends_with(['/', '\\']) && !path.is_empty() {
            entries.push((index, path));
        }
    }
    let signatures = entries.iter().filter(|(_, path)| path.last().is_some_and(|name| name == SIGNATURE_FILE));
    let signature = signatures.min_by_key(|(_, path)| path.len()).cloned();
    if let Some((index, _)) = signature {
        check_signature(&decode(&unpack(zip, index).map_err(io::Error::other)?))?;
        entries.retain(|(other, _)| *other != index);
    }
    let top = signature.as_ref().map(|(_, path)| &path[..path.len() - 1]);
    for (_, path) in &mut entries {
        let is_own = |part: &String| [TAPES, PRACTICE, SLOTS, BOOKMARKS, SETTINGS, CACHE].contains(&part.as_str());
        let depth = top.filter(|top| path.starts_with(top) && path.len() > top.len()).map(<[_]>::len);
        let is_resource_fork = path.iter().any(|part| part == "__MACOSX");
        path.drain(..if is_resource_fork { 0 } else { depth.or(path.iter().position(is_own)).unwrap_or(0) });
    }
    entries.retain(|(_, path)| path[0] != CACHE && !path.iter().any(|part| is_litter(part)));
    Ok(entries)
}

fn check_signature(text: &str) -> io::Result<()> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    match text.strip_prefix(SIGNATURE).and_then(|version| whole_number(version.trim())) {
        Some(..=VERSION) => Ok(()),
        Some(_) => Err(io::Error::other(text!("store-backup-newer", signature = quoted(&text)).to_string())),
        None => Err(io::Error::other(
            text!("store-backup-bad-signature", signature_file = SIGNATURE_FILE, signature = SIGNATURE).to_string(),
        )),
    }
}

fn unpack(zip: &mut Archive, index: usize) -> Result<Vec<u8>, String> {
    let entry = zip.by_index(index).map_err(|error| printable(&error.to_string()))?;
    if entry.size() > tape::MAX_BYTES as u64 {
        return Err(text!("store-backup-file-too-large", limit = size(tape::MAX_BYTES)).into());
    }
    let (mut bytes, length) = (Vec::new(), entry.size());
    match entry.take(length + 1).read_to_end(&mut bytes) {
        Ok(read) if read as u64 == length => Ok(bytes),
        _ => Err(text!("store-backup-file-damaged").into()),
    }
}

/// Each of the store's files, by its folder and its bytes.
fn digests_of_files(store: &dyn Store) -> HashSet<u64> {
    let files = all_files(store, &mut Vec::new());
    files.iter().filter_map(|name| Some(digest_of(name, &store.read(name, tape::MAX_BYTES).ok()?))).collect()
}

fn digest_of(name: &Path, bytes: &[u8]) -> u64 {
    let folder = name.parent().unwrap_or(name).to_string_lossy();
    Digest::of(folder.bytes().chain(bytes.iter().copied()))
}

struct Loading<'a> {
    store: &'a dyn Store,
    merge: Merge<'a>,
    rescue: Rescue,
    known: HashSet<u64>,
    loaded: Loaded,
}

impl Loading<'_> {
    fn take(&mut self, path: &[String], bytes: &[u8]) -> Result<(), String> {
        let name = home_of(path).ok_or(phrase!("store-backup-stray-file").as_str())?;
        self.put(&name, bytes).map_err(|error| match error.kind() {
            ErrorKind::InvalidData => printable(&error.to_string()),
            _ => text!(
                "store-backup-cannot-write",
                folder = self.store.locate(name.parent().unwrap_or(&name)),
                cause = cause(&error)
            )
            .to_string(),
        })
    }

    fn put(&mut self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        let (kind, is_new) = match name.iter().next().and_then(|folder| folder.to_str()) {
            Some(TAPES) => return self.put_among_tapes(name, bytes),
            Some(SETTINGS) => (Extra::Settings, Settings::fill_gaps(&decode(bytes), self.store)?),
            Some(SLOTS) => (Extra::Slots, self.put_slot(name, bytes)?),
            Some(BOOKMARKS) => (Extra::Bookmarks, bookmarks::merge(name, bytes, self.store)?),
            _ => (Extra::Answers, self.add_unless_known(name, bytes)?),
        };
        if is_new {
            self.loaded.extras.insert(kind);
        }
        Ok(())
    }

    fn put_among_tapes(&mut self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        let merged = if self.known.contains(&digest_of(name, bytes)) {
            Merged::Present
        } else if let Some(merged) = self.merge.take(name, bytes)? {
            merged
        } else {
            self.add_unless_known(name, bytes)?;
            Merged::Added
        };
        let is_unlisted = [Place::Bin, Place::Seen].iter().any(|place| name.parent() == Some(&place.folder()));
        if is_tape(&name.to_string_lossy()) && !is_unlisted {
            self.loaded.added += usize::from(merged == Merged::Added);
            self.loaded.present += usize::from(merged != Merged::Added);
            self.loaded.furthered += usize::from(merged == Merged::Furthered);
        }
        Ok(())
    }

    /// A slot that is taken here stays as it is, and the backup's moves go into the library.
    fn put_slot(&mut self, name: &Path, bytes: &[u8]) -> io::Result<bool> {
        if self.store.stamp(name).is_err() || !is_tape(&name.to_string_lossy()) {
            return self.add_unless_known(name, bytes);
        }
        if !self.known.contains(&digest_of(name, bytes)) {
            self.rescue.keep(bytes, "slot", None, self.store)?;
        }
        Ok(false)
    }

    fn add_unless_known(&mut self, name: &Path, bytes: &[u8]) -> io::Result<bool> {
        let is_in_its_place = self.store.stamp(name).is_ok() || !name.starts_with(SLOTS);
        if self.known.contains(&digest_of(name, bytes)) && is_in_its_place {
            return Ok(false);
        }
        self.store.write_new(name, &mut |file| file.write_all(bytes))?;
        self.known.insert(digest_of(name, bytes));
        Ok(true)
    }
}

/// Where an entry belongs in the store. A tape in a folder of any other name belongs in the library.
fn home_of(path: &[String]) -> Option<PathBuf> {
    match path {
        [only] if only == SETTINGS => Some(SETTINGS.into()),
        [folder, _, ..] if [TAPES, PRACTICE, SLOTS, BOOKMARKS].contains(&folder.as_str()) && path.len() <= DEEPEST => {
            Some(path.iter().map(|part| plain(part)).collect())
        }
        [.., name] if is_tape(name) || path[0] == SPARE => Some(Path::new(TAPES).join(plain(name))),
        _ => None,
    }
}

/// A stranger's name for a file or a folder, fit for any file system. A long one keeps its ending.
fn plain(name: &str) -> String {
    const MOST_BYTES: usize = 200;
    const ENDING_BYTES: usize = 8;
    let fit = |letter: char| if letter.is_alphanumeric() || " -_.,()'&+!#=@[]".contains(letter) { letter } else { '_' };
    let mut name: String = name.trim_matches(['.', ' ']).chars().map(fit).collect();
    if name.len() > MOST_BYTES {
        let middle =
            name.floor_char_boundary(MOST_BYTES - ENDING_BYTES)..name.ceil_char_boundary(name.len() - ENDING_BYTES);
        name.replace_range(middle, "");
    }
    if name.is_empty() { "_".to_owned() } else { name }
}
