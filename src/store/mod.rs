//! What the console keeps on disk: settings, and the library of tapes.

pub mod files;
pub mod library;
pub mod records;
mod settings;
mod tape_file;

use std::path::{Path, PathBuf};

pub use settings::{MAX_SCALE, MAX_VOLUME, Settings, SettingsFile};
pub use tape_file::TapeFile;

/// Where everything lives. No folder is made until there is something to put in it.
#[derive(Clone, Debug)]
pub struct Home {
    pub settings: PathBuf,
    pub tapes: PathBuf,
    /// Screenshots, and what the viewer exports.
    pub exports: PathBuf,
    pub cache: PathBuf,
}

impl Home {
    /// `$BEEPCADE_HOME` if it is set, and otherwise the platform's usual folders.
    pub fn find() -> Self {
        if let Some(root) = std::env::var_os("BEEPCADE_HOME").filter(|root| !root.is_empty()) {
            return Self::under(Path::new(&root));
        }
        match directories::ProjectDirs::from("", "", "beepcade") {
            Some(usual) => Self::spread(usual.config_dir(), usual.data_dir(), usual.cache_dir()),
            None => Self::under(Path::new(".beepcade")),
        }
    }

    pub fn under(root: &Path) -> Self {
        Self::spread(root, root, &root.join("cache"))
    }

    fn spread(config: &Path, data: &Path, cache: &Path) -> Self {
        Self {
            settings: config.join("settings.toml"),
            tapes: data.join("tapes"),
            exports: data.join("exports"),
            // What a summary says may change between versions, so each has a cache of its own.
            cache: cache.join(concat!("library-", env!("CARGO_PKG_VERSION"), ".json")),
        }
    }
}
