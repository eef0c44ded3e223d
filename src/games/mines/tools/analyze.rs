//! `mines analyze`: the measures of a layout, or the odds of a position.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use serde_json::json;

use crate::cli::tool::{Failure, Tool, read_input};
use crate::console::Cancel;
use crate::console::text::counted;
use crate::games::mines::advisor::{self, Odds, percent};
use crate::games::mines::formats::{self, Content};
use crate::games::mines::rules::{Layout, Measures, Position};

pub const TOOL: Tool = Tool { game: "mines", command: || Arguments::augment_args(Command::new("analyze")), run };

/// Give a layout's 3BV, openings and islands, or a position's exact odds
#[derive(Args)]
struct Arguments {
    /// A layout (rows of * and ., or MBF) or a position (.mine); - reads standard input
    file: PathBuf,
    /// Write one JSON object for each layout or position
    #[arg(long)]
    json: bool,
}

fn run(matches: &ArgMatches, out: &mut dyn Write) -> Result<(), Failure> {
    let Arguments { file, json } = Arguments::from_arg_matches(matches)?;
    let bytes = read_input(&file, formats::SIZE_LIMIT).map_err(|error| Failure::in_file(&file, error))?;
    let unknown = "is not a layout (rows of * and ., or MBF) or a position (a line like 30x16x99, then rows)";
    let content = formats::read(&bytes).ok_or_else(|| Failure::in_file(&file, unknown))?;
    match content.map_err(|error| Failure::in_file(&file, error))? {
        Content::Layout(layout) => write_measures(&layout, json, out)?,
        Content::Layouts(layouts) => layouts.iter().try_for_each(|layout| write_measures(&layout, json, out))?,
        Content::Position(position) => {
            let odds = advisor::thorough_odds(&position, &Cancel::default())
                .map_err(|error| Failure::in_file(&file, error))?;
            if json { write_odds_as_json(&position, &odds, out) } else { write_odds(&position, &odds, out) }?;
        }
    }
    Ok(())
}

fn write_measures(layout: &Layout, json: bool, out: &mut dyn Write) -> io::Result<()> {
    let Measures { bbbv, openings, islands } = layout.measures();
    if json {
        return writeln!(out, "{}", json!({ "bbbv": bbbv, "openings": openings, "islands": islands }));
    }
    let (grid, mines) = (layout.grid, counted(layout.mine_count(), "mine"));
    let (openings, islands) = (counted(openings, "opening"), counted(islands, "island"));
    writeln!(out, "{}x{} with {mines}: 3BV {bbbv}, {openings}, {islands}", grid.width, grid.height)
}

fn write_odds_as_json(position: &Position, odds: &Odds, out: &mut dyn Write) -> io::Result<()> {
    let chances: Vec<Option<f64>> = (0..position.grid.cells()).map(|cell| odds.chance(cell)).collect();
    writeln!(out, "{}", json!({ "probabilities": chances.chunks(position.grid.width).collect::<Vec<_>>() }))
}

fn write_odds(position: &Position, odds: &Odds, out: &mut dyn Write) -> io::Result<()> {
    let show = |cell: usize| match (position.numbers[cell], odds.chance(cell).map_or(0, percent)) {
        (Some(number), _) => format!(" [{number}]"),
        (None, 0) => "   -".to_owned(),
        (None, 100) => "   *".to_owned(),
        (None, percent) => format!("{percent:4}"),
    };
    let width = position.grid.width;
    for y in 0..position.grid.height {
        writeln!(out, "{}", (y * width..(y + 1) * width).map(show).collect::<String>())?;
    }
    writeln!(out, "Chance of a mine in percent; - is safe, * a mine, [n] open.")
}
