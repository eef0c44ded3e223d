//! The ways into a game: a new one, the daily one, a race, and one that is on tape already.

use std::path::PathBuf;

use super::Context;
use super::page::Flow;
use super::play::Play;
use super::waiting::{wait, wait_for_store};
use crate::console::{Answer, Cartridge, Input, Intent, Options};
use crate::store::{Store, TapeFile, cause, library};
use crate::tape::{ATTEMPT, DAILY, Entry, Header, IMPORTED, Recorder, SET, Tape};

/// A game that is about to start.
pub struct Launch {
    cartridge: &'static Cartridge,
    options: Options,
    /// A fresh one unless given.
    seed: Option<u64>,
    /// For the header: that it is the daily challenge, or a set position.
    facts: Options,
    /// What enters on frame 0.
    opening: Vec<Intent>,
    ghost: Option<Tape>,
    /// Its options are the person's choice for later games.
    is_remembered: bool,
}

impl Launch {
    pub fn new(cartridge: &'static Cartridge, options: Options, seed: Option<u64>) -> Self {
        let is_set = options != cartridge.manifest.lasting(&options);
        let facts = if is_set { Options::of(&[(SET, "yes")]) } else { Options::default() };
        Self { cartridge, options, seed, facts, opening: Vec::new(), ghost: None, is_remembered: false }
    }

    pub fn remembered(self, is_remembered: bool) -> Self {
        Self { is_remembered, ..self }
    }

    /// Another game with a tape's options.
    pub fn like(header: &Header) -> Self {
        let options = header.cartridge.manifest.lasting(&header.start().options());
        Self::new(header.cartridge, options, None)
    }

    /// The game of a tape over again.
    pub fn again(header: &Header, opening: Vec<Intent>, ghost: Option<Tape>) -> Self {
        let mut facts = header.facts.clone();
        facts.retain(|name| [SET, IMPORTED].contains(&name));
        Self { facts, options: header.start().options(), seed: Some(header.seed), opening, ghost, ..Self::like(header) }
    }

    /// The game of a tape over again, beside its ghost.
    pub fn race(tape: Tape, context: &mut Context) -> Flow {
        let end = tape.end();
        if !end.manifest().races {
            return context
                .stay_with(format!("{} has no race. Take over at the start to play it.", end.manifest().title));
        }
        context.notify(format!("Race the ghost: {}.", end.result()));
        Self::again(&tape.header.clone(), end.input(Input::Restart), Some(tape)).go(context)
    }

    /// The seed is the date as a number, such as 20261225.
    pub fn daily(cartridge: &'static Cartridge, date: jiff::civil::Date) -> Self {
        let seed = date.strftime("%Y%m%d").to_string().parse().ok();
        Self {
            facts: Options::default().with(DAILY, date),
            ..Self::new(cartridge, Options::of(cartridge.manifest.daily), seed)
        }
    }

    pub fn go(self, context: &mut Context) -> Flow {
        let (cartridge, seed) = (self.cartridge, self.seed.unwrap_or_else(|| context.fresh_seed()));
        let header = match Header::new(cartridge, &self.options, seed) {
            Ok(header) => header,
            Err(bad) => return refuse(bad.to_string(), context),
        };
        if self.is_remembered {
            let options = cartridge.manifest.lasting(&header.start().options());
            context.change_settings(|settings| settings.remember(cartridge.manifest.name, &options));
        }
        let Some(query) = header.opening_query(self.facts.get(DAILY).is_some()) else {
            return self.begin(header, context);
        };
        wait("Choosing a game...", context.ask(query), move |answer, context| match answer {
            Answer::Options(options) => Self { options, seed: Some(seed), is_remembered: false, ..self }.go(context),
            Answer::Intents(opening) => Self { opening, ..self }.begin(header, context),
            Answer::Notice(problem) => refuse(problem, context),
            Answer::Tip(_) | Answer::Analysis(_) | Answer::Report(_) | Answer::Setup(_) => Flow::Shelf,
        })
    }

    fn begin(self, mut header: Header, context: &mut Context) -> Flow {
        header.begin(&context.platform.now(), context.fresh_id());
        self.facts.iter().for_each(|(name, value)| header.facts.set(name, value));
        let mut recorder = Recorder::new(header);
        self.opening.into_iter().for_each(|intent| _ = recorder.obey(intent));
        play(recorder, None, self.ghost, context)
    }
}

fn refuse(problem: String, context: &mut Context) -> Flow {
    context.notify(problem);
    Flow::Shelf
}

/// `stored` is the tape's file, if it has one already.
fn play(recorder: Recorder, stored: Option<TapeFile>, ghost: Option<Tape>, context: &mut Context) -> Flow {
    context.last_cartridge = Some(recorder.tape().header.cartridge);
    context.scan_library();
    Flow::Only(Box::new(Play::new(recorder, stored, ghost, context)))
}

pub fn resume_unfinished(cartridge: &Cartridge, context: &mut Context) -> Flow {
    match context.unfinished(cartridge) {
        Some((stored, _)) => resume(stored.path(), context),
        None => context.stay_with("This cartridge has no unfinished game."),
    }
}

/// Plays on in a stored tape, from its end.
pub fn resume(name: PathBuf, context: &Context) -> Flow {
    let (cartridges, now) = (context.cartridges, context.platform.now());
    let claim = move |store: &dyn Store| {
        let refusal = |problem: String| format!("Cannot continue {}: {problem}", store.locate(&name));
        let file = TapeFile::claim(name.clone(), store).map_err(|error| refusal(cause(&error)))?;
        let mut tape = library::load(store, &name, cartridges)?;
        tape.failed_check().map_or(Ok(()), |failed| Err(refusal(failed.to_string())))?;
        tape.take_up(&now);
        let frames = tape.last_frame() + 1;
        Ok((Recorder::continuing(tape, frames), file))
    };
    wait_for_store(context, claim, |(recorder, file), context| play(recorder, Some(file), None, context))
}

/// Plays on from where `frames` of a tape have ticked, on a branch.
pub fn take_over(tape: &Tape, frames: u32, context: &mut Context) -> Flow {
    play(branch(tape, frames, false, context), None, None, context)
}

pub fn branch(tape: &Tape, frames: u32, is_attempt: bool, context: &mut Context) -> Recorder {
    // What set the game up, such as a given layout, stays.
    let frames = frames.max(tape.header.earliest());
    let mut header = tape.branch(frames, &context.platform.now(), context.fresh_id());
    if is_attempt {
        header.facts.set(ATTEMPT, "yes");
    }
    let mut copy = Tape { header, lines: tape.lines.clone() };
    // The new tape says truly what its moves give, even if the old one did not.
    if tape.failed_check().is_some() {
        copy.lines = tape.lines.iter().filter(|line| !matches!(line.entry, Entry::Check(_))).collect();
    }
    let mut recorder = Recorder::continuing(copy, frames);
    recorder.assist("take-over");
    recorder
}
