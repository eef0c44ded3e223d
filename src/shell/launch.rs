//! The ways into a game: a new one, the daily one, a race, and one that is on tape already.

use std::path::Path;

use super::Context;
use super::help::Help;
use super::page::{Flow, Page, Signal};
use super::play::{Autosave, Live, Play};
use crate::console::{Cancel, Cartridge, Command, Footer, Options, Order, Poll, Prompt, Task};
use crate::store::{TapeFile, files, library};
use crate::tape::{Entry, Header, Recorder, Tape};
use crate::video::{Canvas, Colour, STAGE, widgets};

/// A game that is about to start.
pub struct Launch {
    cartridge: &'static Cartridge,
    options: Options,
    /// A fresh one unless given.
    seed: Option<u64>,
    /// The date, if it is the daily challenge.
    daily: Option<String>,
    /// What enters on frame 0.
    opening: Vec<Order>,
    ghost: Option<Tape>,
    is_remembered: bool,
}

/// A header whose options are settled, and what enters on frame 0.
pub type Prepared = Result<(Header, Vec<Order>), String>;

impl Launch {
    pub fn new(cartridge: &'static Cartridge, options: Options, seed: Option<u64>) -> Self {
        Self { cartridge, options, seed, daily: None, opening: Vec::new(), ghost: None, is_remembered: true }
    }

    /// Its options are not the person's choice for later games.
    pub fn once(self) -> Self {
        Self { is_remembered: false, ..self }
    }

    /// Another game with a tape's options.
    pub fn like(header: &Header) -> Self {
        let options = header.cartridge.manifest.lasting(&header.start().options());
        Self::new(header.cartridge, options, None).once()
    }

    /// The game of a tape over again.
    pub fn again(header: &Header, opening: Vec<Order>, ghost: Option<Tape>) -> Self {
        Self { options: header.start().options(), seed: Some(header.seed), opening, ghost, ..Self::like(header) }
    }

    /// The seed is the date as a number, such as 20261225.
    pub fn daily(cartridge: &'static Cartridge, date: jiff::civil::Date) -> Self {
        let seed = date.strftime("%Y%m%d").to_string().parse().ok();
        Self {
            daily: Some(date.to_string()),
            ..Self::new(cartridge, Options::of(cartridge.manifest.daily), seed).once()
        }
    }

    pub fn go(mut self, context: &mut Context) -> Flow {
        let (cartridge, seed) = (self.cartridge, self.seed.unwrap_or_else(|| context.fresh_seed()));
        let game = match cartridge.start(&self.options, seed) {
            Ok(game) => game,
            Err(bad) => return refuse(bad.to_string(), context),
        };
        if self.is_remembered {
            context.change_settings(|settings| {
                settings.remember(cartridge.manifest.name, &cartridge.manifest.lasting(&game.options()))
            });
        }
        let (ghost, is_quick) = (self.ghost.take(), game.is_prepared() && self.daily.is_none());
        if is_quick {
            return begin(self.prepare(seed, &Cancel::default()), ghost, context);
        }
        Flow::push(Preparing { cartridge, task: Task::spawn(move |cancel| self.prepare(seed, cancel)), ghost })
    }

    pub fn prepare(self, seed: u64, cancel: &Cancel) -> Prepared {
        let options =
            self.cartridge.start(&self.options, seed).map_err(|bad| bad.to_string())?.prepare(seed, cancel)?;
        let mut header = Header::new(self.cartridge, &options, seed).map_err(|bad| bad.to_string())?.dated();
        let Some(date) = self.daily else { return Ok((header, self.opening)) };
        header.facts.set("x-daily", date);
        let opening = header.start().daily_opening(cancel);
        Ok((header, opening))
    }
}

fn refuse(problem: String, context: &mut Context) -> Flow {
    context.notify(problem);
    Flow::Shelf
}

fn begin(prepared: Prepared, ghost: Option<Tape>, context: &mut Context) -> Flow {
    let (header, opening) = match prepared {
        Ok(prepared) => prepared,
        Err(problem) => return refuse(problem, context),
    };
    let mut recorder = Recorder::new(header);
    opening.into_iter().for_each(|order| _ = recorder.obey(order));
    play(recorder, TapeFile::within(&context.home.tapes), ghost, context)
}

fn play(recorder: Recorder, file: TapeFile, ghost: Option<Tape>, context: &mut Context) -> Flow {
    context.last_cartridge = Some(recorder.tape().header.cartridge);
    context.forget_library();
    Flow::Only(Box::new(Play::new(Live::new(recorder), Autosave::new(file, context.record.take()), ghost)))
}

pub fn resume_unfinished(cartridge: &Cartridge, context: &mut Context) -> Flow {
    let Some((stored, _)) = context.unfinished(cartridge) else {
        context.notify("This cartridge has no unfinished game.");
        return Flow::Stay;
    };
    resume(&stored.path(&context.home), context)
}

/// Plays on in a stored tape, from its end.
pub fn resume(path: &Path, context: &mut Context) -> Flow {
    let claimed = TapeFile::claim(path).map_err(|error| files::cause(&error)).and_then(|file| {
        let tape = library::load(path, context.cartridges)?;
        tape.failed_check().map_or(Ok((file, tape)), |failed| Err(failed.to_string()))
    });
    match claimed {
        Ok((file, tape)) => {
            let frames = tape.last_frame() + 1;
            play(Recorder::continuing(tape, frames), file, None, context)
        }
        Err(problem) => {
            context.notify(format!("Cannot continue {}: {problem}", files::shown(path)));
            Flow::Stay
        }
    }
}

/// Plays on from where `frames` of a tape have ticked, on a new tape.
pub fn take_over(tape: &Tape, frames: u32, context: &mut Context) -> Flow {
    let mut copy = Tape { header: tape.header.clone().dated(), lines: tape.lines.clone() };
    // The new tape says truly what its moves give, even if the old one did not.
    if tape.failed_check().is_some() {
        copy.lines = tape.lines.iter().filter(|line| !matches!(line.entry, Entry::Check(_))).collect();
    }
    let mut recorder = Recorder::continuing(copy, frames);
    recorder.assist("take-over");
    play(recorder, TapeFile::within(&context.home.tapes), None, context)
}

/// Shown while a deal or a board is being chosen.
struct Preparing {
    cartridge: &'static Cartridge,
    task: Task<Prepared>,
    ghost: Option<Tape>,
}

impl Page for Preparing {
    fn handle(&mut self, signal: Signal, _: &mut Context) -> Flow {
        if signal.command() == Some(Command::Menu) { Flow::Back } else { Flow::Stay }
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        // Most are ready at once, and then this page is never seen.
        match self.task.wait(std::time::Duration::from_millis(10)) {
            Poll::Ready(prepared) => begin(prepared, self.ghost.take(), context),
            Poll::Working => Flow::Stay,
            Poll::Finished => refuse("The game could not be prepared.".to_owned(), context),
        }
    }

    fn draw(&self, _: &Context, screen: &mut Canvas) {
        widgets::status_row(screen, self.cartridge.manifest.title, self.cartridge.manifest.accent, &[]);
        widgets::backdrop(screen, STAGE);
        screen.text_centred(STAGE.centre(), "Choosing a game...", Colour::Silver);
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        Some(Footer::new("", &[Prompt::BACK]))
    }

    fn help(&self) -> Option<Help> {
        Some(Help::of_game(self.cartridge.manifest))
    }
}
