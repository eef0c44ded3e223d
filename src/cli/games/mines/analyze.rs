//! `mines analyze`: the measures of a layout, or the odds of a position.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use serde_json::json;

use crate::cli::position::{Frame, Source};
use crate::cli::tool::{Failure, Tool, complain};
use crate::console::Cancel;
use crate::games::mines::MinesView;
use crate::games::mines::advisor::{self, Odds, percent};
use crate::games::mines::formats::{self, Content};
use crate::games::mines::rules::{Layout, Measures, Position};
use crate::text::counted;

pub const TOOL: Tool = Tool { game: "mines", command: || Arguments::augment_args(Command::new("analyze")), run };

/// Give a layout's 3BV, openings and islands, or a position's exact odds
#[derive(Args)]
struct Arguments {
    /// A layout (rows of * and ., or MBF), a position (.mine), a replay or a tape; - reads standard input
    file: PathBuf,
    #[command(flatten)]
    frame: Frame,
    /// Write one JSON object for each layout or position
    #[arg(long)]
    json: bool,
}

fn run(matches: &ArgMatches, out: &mut dyn Write) -> Result<(), Failure> {
    let Arguments { file, frame, json } = Arguments::from_arg_matches(matches)?;
    let mut report = |layout: Option<&Layout>, position: Option<Position>| {
        let odds = position.as_ref().map(|position| advisor::thorough_odds(position, &Cancel::default())).transpose();
        let odds = odds.map_err(|error| Failure::in_file(&file, error))?;
        Ok(if json { write_json } else { write_text }(layout, position.as_ref().zip(odds.as_ref()), out)?)
    };
    frame.read::<MinesView>(&file, formats::SIZE_LIMIT, |source| {
        let bytes = match source {
            Source::Game(game) => return report(game.layout(), Some(game.position())),
            Source::File(bytes) => bytes,
        };
        let unknown = "is not a layout (rows of * and ., or MBF), a position (a line like 30x16x99, then rows), a replay or a tape";
        let content = formats::read(&bytes).ok_or_else(|| Failure::in_file(&file, unknown))?;
        match content.map_err(|error| Failure::in_file(&file, error))? {
            Content::Layout(layout) => report(Some(&layout), None),
            Content::Layouts(layouts) => {
                if let Some(doubt) = layouts.doubt() {
                    complain(format!("warning: {}", Failure::in_file(&file, doubt)));
                }
                layouts.iter().try_for_each(|layout| report(Some(&layout), None))
            }
            Content::Position(position) => report(None, Some(position)),
            Content::Video(video) => report(Some(&video.layout), None),
        }
    })
}

fn write_json(layout: Option<&Layout>, odds: Option<(&Position, &Odds)>, out: &mut dyn Write) -> io::Result<()> {
    let mut object = match layout.map(Layout::measures) {
        Some(Measures { bbbv, openings, islands }) => json!({ "bbbv": bbbv, "openings": openings, "islands": islands }),
        None => json!({}),
    };
    if let Some((position, odds)) = odds {
        let chances: Vec<Option<f64>> = (0..position.grid.cells()).map(|cell| odds.chance(cell)).collect();
        object["probabilities"] = json!(chances.chunks(position.grid.width).collect::<Vec<_>>());
    }
    writeln!(out, "{object}")
}

fn write_text(layout: Option<&Layout>, odds: Option<(&Position, &Odds)>, out: &mut dyn Write) -> io::Result<()> {
    if let Some(layout) = layout {
        let Measures { bbbv, openings, islands } = layout.measures();
        let (grid, mines) = (layout.grid, counted(layout.mine_count(), "mine"));
        let (openings, islands) = (counted(openings, "opening"), counted(islands, "island"));
        writeln!(out, "{}x{} with {mines}: 3BV {bbbv}, {openings}, {islands}", grid.width, grid.height)?;
    }
    odds.map_or(Ok(()), |(position, odds)| write_odds(position, odds, out))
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
