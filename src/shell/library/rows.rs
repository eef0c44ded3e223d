//! What the library lists: every tape, or the records with the tapes that set them.

use crate::console::text::fine_time;
use crate::console::{Cartridge, Status};
use crate::store::library::{About, Library, Stored};
use crate::store::records::{Category, Record, records};
use crate::video::Colour;

/// A line of the list. Only the visible ones are ever spelled out.
pub struct Listed {
    /// Its place in the library.
    pub tape: usize,
    /// For a record: what it is a record of, and its figure.
    record: Option<(String, String)>,
}

pub struct Spelled {
    pub title: String,
    pub accent: Colour,
    pub figure: String,
    pub detail: String,
}

pub fn tapes(library: &Library, is_wanted: impl Fn(&Stored) -> bool) -> Vec<Listed> {
    let wanted = (0..library.tapes.len()).filter(|&tape| is_wanted(&library.tapes[tape]));
    wanted.map(|tape| Listed { tape, record: None }).collect()
}

pub fn record_holders(library: &Library, cartridges: &[Cartridge], is_wanted: impl Fn(&Stored) -> bool) -> Vec<Listed> {
    let mut records: Vec<(Category, Record)> = records(library).into_iter().collect();
    records.sort_by_key(|(category, _)| {
        (cartridges.iter().position(|cartridge| cartridge.manifest.name == category.game), category.is_assisted)
    });
    let lines = |(category, record): (Category, Record)| {
        let subject = format!("{}{}", if category.is_assisted { "assisted: " } else { "" }, category.variant);
        let streak = if record.streak > 0 { format!(", streak {}", record.streak) } else { String::new() };
        let tally = match record.won {
            0 => format!("played {}", record.played),
            won => format!("won {won} of {}{streak}", record.played),
        };
        let best_score = record.best_score.filter(|&(score, _)| score != 0);
        let figures = [
            best_score.map(|(score, tape)| (format!("best score {score}"), tape)),
            record.best_time.map(|(frames, tape)| (format!("best time {}", fine_time(frames)), tape)),
            record.best_streak.filter(|&(wins, _)| wins > 1).map(|(wins, tape)| (format!("best streak {wins}"), tape)),
            Some((tally, record.latest)),
        ];
        let listed = move |(figure, tape)| Listed { tape, record: Some((subject.clone(), figure)) };
        figures.into_iter().flatten().map(listed)
    };
    records.into_iter().flat_map(lines).filter(|listed| is_wanted(&library.tapes[listed.tape])).collect()
}

pub fn outcome(about: &About, cartridges: &[Cartridge]) -> String {
    let word = match about.status {
        Status::Playing => "",
        _ if about.outcome.won => "won, ",
        Status::Over => "over, ",
        Status::Won | Status::Lost => "lost, ",
    };
    format!("{word}{}", about.result(cartridges))
}

impl Listed {
    pub fn spell(&self, library: &Library, cartridges: &[Cartridge]) -> Spelled {
        let stored = &library.tapes[self.tape];
        let Ok(about) = &stored.about else {
            let (title, detail) = ("Damaged tape".to_owned(), stored.name.clone());
            return Spelled { title, accent: Colour::Pink, figure: String::new(), detail };
        };
        let (title, accent) = Cartridge::find(cartridges, &about.game)
            .map_or((about.game.as_str(), Colour::White), |cartridge| {
                (cartridge.manifest.title, cartridge.manifest.accent)
            });
        let kind = if about.status.has_ended() { &about.variant } else { "unfinished" };
        let of_tape = || (format!("{}  {kind}", about.date), outcome(about, cartridges));
        let (detail, figure) = self.record.clone().unwrap_or_else(of_tape);
        Spelled { title: format!("{title}{}", if stored.is_kept { " ★" } else { "" }), accent, figure, detail }
    }
}
