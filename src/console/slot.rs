//! A cartridge with its types erased, so that the rest of the console can hold a plain list of them.

use super::exchange::Import;
use super::machine::Running;
use super::{BadOption, Cartridge, Format, FormatError, Imported, Label, Machine, MoveOf, Options, Rules};

type Start = fn(&Options, u64) -> Result<Box<dyn Machine>, BadOption>;

pub struct Slot {
    pub label: &'static Label,
    /// The community formats that it can export.
    pub formats: &'static [Format],
    pub import: Import<String>,
    /// Says what is wrong with a move's spelling, which is in lower case with single blanks.
    pub check_spelling: fn(&str) -> Result<(), String>,
    start: Start,
}

impl Slot {
    pub const fn of<C: Cartridge>() -> Self {
        Self {
            label: C::LABEL,
            formats: if let Some(exchange) = C::EXCHANGE { exchange.formats } else { &[] },
            import: import::<C>,
            check_spelling: |text| text.parse::<MoveOf<C>>().map(drop),
            start: |options, seed| Ok(Box::new(Running::<C>::new(C::Rules::new(options, seed)?))),
        }
    }

    pub fn find<'a>(slots: &'a [Self], name: &str) -> Option<&'a Self> {
        slots.iter().find(|slot| slot.label.name.eq_ignore_ascii_case(name))
    }

    /// A game before its frame 0.
    pub fn start(&self, options: &Options, seed: u64) -> Result<Box<dyn Machine>, BadOption> {
        let machine = (self.start)(options, seed)?;
        let applying = machine.options();
        for (name, _) in options.iter() {
            let Some(spec) = self.label.option(name) else {
                return Err(BadOption::new(name, format!("is not an option of {}", self.label.name)));
            };
            // A given position that is the usual one need not be written back.
            if applying.get(name).is_none() && !spec.is_position() {
                return Err(BadOption::new(
                    name,
                    format!("does not belong to mode {}; choose another mode for it", self.label.mode(&applying).1),
                ));
            }
        }
        Ok(machine)
    }

    /// Options in a few words.
    pub fn describe(&self, options: &Options) -> String {
        let (name, value) = self.label.mode(options);
        let only_mode = if name.is_empty() { Options::default() } else { Options::of(&[(name, value)]) };
        let defaults = self.start(&only_mode, 0).map(|machine| machine.options()).unwrap_or_default();
        self.label.describe(options, &defaults)
    }
}

fn import<C: Cartridge>(bytes: &[u8], index: usize) -> Option<Result<Imported<String>, FormatError>> {
    let spelled = |game: Imported<MoveOf<C>>| Imported {
        moves: game.moves.iter().map(ToString::to_string).collect(),
        options: game.options,
        facts: game.facts,
    };
    Some((C::EXCHANGE?.import)(bytes, index)?.map(spelled))
}
