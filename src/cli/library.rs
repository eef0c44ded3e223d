//! `beepcade library` and `beepcade stats`.

use std::io::Write;
use std::path::PathBuf;

use serde_json::{Map, Value, json};

use super::BAD_INPUT;
use super::output::Overwrite;
use super::tool::{Failure, complain, read_input};
use crate::console::Cartridge;
use crate::host::Disk;
use crate::store::ledger::records::records;
use crate::store::{Exclusion, Ledger, Scan, backup, cause};
use crate::text::{fine_time, printable, quoted};

pub fn scan(disk: &Disk, cartridges: &'static [Cartridge]) -> Ledger {
    let ledger = Scan::whole(disk, cartridges);
    if let Some(problem) = &ledger.problem {
        complain(format!("warning: {problem}"));
    }
    for stored in &ledger.tapes {
        if let Some(problem) = stored.about.as_ref().map_or_else(Some, |about| about.damage.as_ref()) {
            complain(format!("warning: {}", Failure::in_file(&disk.path(&stored.path()), problem)));
        }
    }
    ledger
}

/// The cartridge that a command's GAME names, or else all.
pub fn wanted(game: Option<&str>, cartridges: &'static [Cartridge]) -> Result<&'static [Cartridge], Failure> {
    let Some(name) = game else { return Ok(cartridges) };
    Cartridge::find(cartridges, name).map(std::slice::from_ref).ok_or_else(|| {
        let known = cartridges.iter().map(|known| known.manifest.name).collect::<Vec<_>>().join(", ");
        Failure::Bad(format!("GAME must be one of {known}, not {}", quoted(name)))
    })
}

fn name_left_out(files: &[String]) -> Result<(), Failure> {
    for file in files {
        complain(format!("left out: {file}"));
    }
    if files.is_empty() { Ok(()) } else { Err(Failure::Reported(BAD_INPUT)) }
}

#[derive(clap::Args)]
pub struct List {
    /// Print a line of JSON for each tape
    #[arg(long)]
    json: bool,
    /// Save the tapes, answers, slots, bookmarks and settings to one ZIP file instead
    #[arg(long, value_name = "FILE", conflicts_with_all = ["json", "load"])]
    save: Option<PathBuf>,
    /// Add what such a file holds instead
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    load: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl List {
    pub fn run(&self, cartridges: &'static [Cartridge], out: &mut dyn Write) -> Result<(), Failure> {
        let disk = Disk::find();
        if let Some(path) = &self.save {
            let mut left_out = Vec::new();
            self.overwrite.write(path, out, |file| backup::save(&disk, file).map(|files| left_out = files))?;
            return name_left_out(&left_out);
        }
        if let Some(path) = &self.load {
            let bytes = read_input(path, backup::MAX_BYTES).map_err(|error| Failure::in_file(path, error))?;
            let loaded = backup::load(&bytes, jiff::ZonedDateTime::now().into(), &disk, cartridges);
            let loaded = loaded.map_err(|error| Failure::in_file(path, cause(&error)))?;
            let said = writeln!(out, "{loaded}");
            name_left_out(&loaded.left_out)?;
            return Ok(said?);
        }
        let ledger = scan(&disk, cartridges);
        let file = |tape: usize| disk.path(&ledger.tapes[tape].path()).to_string_lossy().into_owned();
        for (tape, stored) in ledger.tapes.iter().enumerate() {
            let exclusion = ledger.exclusion(tape);
            match (&stored.about, self.json) {
                (Ok(about), true) => {
                    let object = json!({
                        "file": file(tape),
                        "game": about.game,
                        "date": about.date,
                        "status": about.status,
                        "assisted": about.is_assisted,
                        "counts": exclusion.is_none(),
                        "why_not": exclusion.as_ref().map(|why| why.keyword()),
                        "title": Some(&about.title).filter(|title| !title.is_empty()),
                        "note": Some(&about.note).filter(|note| !note.is_empty()),
                        "parent": ledger.parent(tape).map(file),
                        "verdict": about.challenge.as_ref().and_then(|challenge| challenge.verdict),
                    });
                    writeln!(out, "{object}")?;
                }
                (Ok(about), false) => {
                    let (date, summary) = (about.shown_date(), about.summary(cartridges));
                    let note = about.challenge_words().or(exclusion.map(Exclusion::no_record)).unwrap_or_default();
                    let line = format!("{date:<16}  {:<8}  {summary:<27}  {note:<23}  {}", about.game, file(tape));
                    writeln!(out, "{}", printable(&line))?;
                }
                (Err(problem), true) => writeln!(out, "{}", json!({ "file": file(tape), "error": problem }))?,
                (Err(_), false) => {}
            }
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Stats {
    /// Only this game's
    game: Option<String>,
    /// Print a line of JSON for each game and set of options
    #[arg(long)]
    json: bool,
}

impl Stats {
    pub fn run(&self, cartridges: &'static [Cartridge], out: &mut dyn Write) -> Result<(), Failure> {
        let (wanted, ledger) = (wanted(self.game.as_deref(), cartridges)?, scan(&Disk::find(), cartridges));
        let records = records(&ledger);
        for cartridge in wanted {
            for ((game, options), record) in records.iter().filter(|((game, _), _)| *game == cartridge.manifest.name) {
                let (score, frames) =
                    (record.best_score.map(|(score, _)| score), record.best_time.map(|(frames, _)| frames));
                let best_streak = record.best_streak.map_or(0, |(wins, _)| wins);
                if self.json {
                    let object = json!({
                        "game": game,
                        "options": options.iter().map(|(name, value)| (name.into(), value.into())).collect::<Map<_, Value>>(),
                        "played": record.played,
                        "won": record.won,
                        "streak": record.streak,
                        "best_streak": best_streak,
                        "best_score": score,
                        "best_frames": frames,
                    });
                    writeln!(out, "{object}")?;
                    continue;
                }
                write!(
                    out,
                    "{}, {}: won {} of {}",
                    cartridge.manifest.title,
                    cartridge.describe(options),
                    record.won,
                    record.played
                )?;
                write!(out, ", streak {} (best {best_streak})", record.streak)?;
                score.map_or(Ok(()), |score| write!(out, ", best score {score}"))?;
                frames.map_or(Ok(()), |frames| write!(out, ", best time {}", fine_time(frames)))?;
                writeln!(out)?;
            }
        }
        if records.is_empty() && !self.json {
            writeln!(out, "No game that counts has been played yet.")?;
        }
        Ok(())
    }
}
