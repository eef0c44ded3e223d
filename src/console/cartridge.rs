//! A cartridge with its types erased, so that the rest of the console can hold a plain list of them.

use super::formats::Import;
use super::game::Running;
use super::{BadOption, Format, FormatError, Game, Imported, Manifest, MoveOf, Options, Rules, View};

type Start = fn(&Options, u64) -> Result<Box<dyn Game>, BadOption>;

pub struct Cartridge {
    pub manifest: &'static Manifest,
    /// The community formats that it can export.
    pub formats: &'static [Format],
    pub import: Import<String>,
    /// Says what is wrong with a move's spelling, which is in lower case with single blanks.
    pub check_spelling: fn(&str) -> Result<(), String>,
    start: Start,
}

impl Cartridge {
    pub const fn of<C: View>() -> Self {
        Self {
            manifest: C::MANIFEST,
            formats: if let Some(formats) = C::FORMATS { formats.formats } else { &[] },
            import: import::<C>,
            check_spelling: |text| text.parse::<MoveOf<C>>().map(drop),
            start: |options, seed| Ok(Box::new(Running::<C>::new(C::Rules::new(options, seed)?))),
        }
    }

    pub fn find<'a>(cartridges: &'a [Self], name: &str) -> Option<&'a Self> {
        cartridges.iter().find(|cartridge| cartridge.manifest.name.eq_ignore_ascii_case(name))
    }

    /// A game before its frame 0.
    pub fn start(&self, options: &Options, seed: u64) -> Result<Box<dyn Game>, BadOption> {
        let game = (self.start)(options, seed)?;
        let applying = game.options();
        for (name, _) in options.iter() {
            let Some(spec) = self.manifest.option(name) else {
                return Err(BadOption::new(name, format!("is not an option of {}", self.manifest.name)));
            };
            // A given position that is the usual one need not be written back.
            if applying.get(name).is_none() && !spec.is_position() {
                return Err(BadOption::new(
                    name,
                    format!("does not belong to mode {}; choose another mode for it", self.manifest.mode(&applying).1),
                ));
            }
        }
        Ok(game)
    }

    /// Options in a few words.
    pub fn describe(&self, options: &Options) -> String {
        let (name, value) = self.manifest.mode(options);
        let only_mode = if name.is_empty() { Options::default() } else { Options::of(&[(name, value)]) };
        let defaults = self.start(&only_mode, 0).map(|game| game.options()).unwrap_or_default();
        self.manifest.describe(options, &defaults)
    }
}

fn import<C: View>(bytes: &[u8], index: usize) -> Option<Result<Imported<String>, FormatError>> {
    let spelled = |game: Imported<MoveOf<C>>| Imported {
        moves: game.moves.iter().map(ToString::to_string).collect(),
        options: game.options,
        facts: game.facts,
    };
    Some((C::FORMATS?.import)(bytes, index)?.map(spelled))
}
