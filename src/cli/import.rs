//! `beepcade import`.

use std::collections::BTreeSet;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Arg, ArgMatches};

use super::accept;
use super::flags::flag;
use super::output::Overwrite;
use crate::cli::tool::{Failure, read_input};
use crate::console::{Cartridge, OptionSpec, Options};
use crate::tape::{self, MAX_BYTES};

#[derive(clap::Args)]
pub struct Import {
    /// A community's file, known by its content, or - for standard input
    file: PathBuf,
    /// The tape to make, or - for standard output
    out: PathBuf,
    /// Which of the file's games, counted from 1
    #[arg(long, value_name = "N", default_value = "1")]
    index: NonZeroUsize,
    #[command(flatten)]
    overwrite: Overwrite,
}

/// The options that a file may leave open, of all the games that read files.
fn open_options(cartridges: &[Cartridge]) -> impl Iterator<Item = &'static OptionSpec> {
    let readers = cartridges.iter().filter(|cartridge| !cartridge.formats.is_empty());
    let mut names = BTreeSet::new();
    readers
        .flat_map(|cartridge| cartridge.manifest.options)
        .filter(move |spec| !spec.is_position() && names.insert(spec.name))
}

impl Import {
    pub fn flags(cartridges: &[Cartridge]) -> impl Iterator<Item = Arg> {
        open_options(cartridges).map(|spec| flag(spec).help_heading("Options that the file does not give"))
    }

    pub fn run(
        &self,
        cartridges: &'static [Cartridge],
        arguments: &ArgMatches,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let bytes = read_input(&self.file, MAX_BYTES).map_err(|error| Failure::in_file(&self.file, error))?;
        let mut given = Options::default();
        for spec in open_options(cartridges) {
            if let Some(value) = arguments.get_one::<String>(spec.name) {
                given.set(spec.name, value);
            }
        }
        let text = accept(&self.file, tape::import(&bytes, cartridges, self.index.get(), &given))?.to_string();
        self.overwrite.write(&self.out, out, |file| file.write_all(text.as_bytes()))
    }
}
