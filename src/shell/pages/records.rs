//! The records: a table for each game, with a row for each set of options, and the top ten of any of its columns.

use crate::console::{Action, Arrange, Cartridge, Footer, Measure, Prompt};
use crate::shell::actions::library::RECORDS;
use crate::shell::route::assistance::watch_stored;
use crate::shell::route::{Flow, Page, Start};
use crate::shell::services::Context;
use crate::store::Ledger;
use crate::store::ledger::records::{Record, ranked_value, records, top_ten};
use crate::text::shortened;
use crate::ui::form::highlight;
use crate::ui::{Focus, Help, Signal};
use crate::video::widgets::{self, Mood};
use crate::video::{Canvas, Colour, Point, Rect, STAGE, text_width};

const TABLE: Rect = Rect::new(8, 53, 624, 124);
const TEN: Rect = Rect::new(8, 183, 624, 196);
const ROWS: usize = 5;
const ROW_HEIGHT: i32 = 19;
const FIRST_RANKING: i32 = 310;
const LEAST_RANKING_WIDTH: i32 = 68;

const MANUAL: &str = "Each row is one set of options, the latest played first. Choose a figure to see its top ten, \
    and one of those to watch its tape.\n\n\
    A game counts if you played it here without help, from the start, on a board that you had not seen. One that you \
    gave up for a new game counts as not won.";
const KEYS: &[Prompt] = &[Prompt::MOVE, Prompt::act("choose"), Prompt::new(RECORDS, "the tapes")];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spot {
    Game(usize),
    /// The next rows of a long table.
    More,
    /// A row and a ranking.
    Figure(usize, usize),
    /// Of the top ten.
    Place(usize),
}

struct Row {
    variant: String,
    record: Record,
    rankings: &'static [Measure],
    /// For each ranking, its values and tapes.
    tens: Vec<Vec<(f64, usize)>>,
}

pub struct RecordsPage {
    game: usize,
    /// With the game and the library's edition that they are of.
    rows: Option<((usize, u32), Vec<Row>)>,
    /// The row and the ranking whose top ten is shown.
    chosen: (usize, usize),
    focus: Focus<Spot>,
}

fn rows_of(cartridge: &Cartridge, ledger: &Ledger) -> Vec<Row> {
    let own = records(ledger).into_iter().filter(|((game, _), _)| *game == cartridge.manifest.name);
    let games: Vec<_> = ledger.counted().filter(|(_, about)| about.game == cartridge.manifest.name).collect();
    let row = |((_, options), record): ((&str, &_), Record)| {
        let alike: Vec<_> = games.iter().copied().filter(|(_, about)| about.options == *options).collect();
        let rankings = cartridge.ruleset(options).scorekeeping.rankings;
        let tens = rankings.iter().map(|ranking| top_ten(ranking, alike.iter().copied())).collect();
        Row { variant: cartridge.describe(options), record, rankings, tens }
    };
    let mut rows: Vec<Row> = own.map(row).collect();
    rows.arrange_by_key(|row| row.record.latest);
    rows
}

/// The left edge and the width of each ranking's column.
fn columns(rankings: &[Measure]) -> impl Iterator<Item = (i32, i32)> {
    rankings.iter().scan(FIRST_RANKING, |x, ranking| {
        let width = (text_width(ranking.name) + 16).max(LEAST_RANKING_WIDTH);
        Some((std::mem::replace(x, *x + width), width))
    })
}

impl RecordsPage {
    pub fn of(game: usize) -> Self {
        Self { game, rows: None, chosen: (0, 0), focus: Focus(Spot::Game(game)) }
    }

    fn rows(&self) -> &[Row] {
        self.rows.as_ref().map_or(&[], |(_, rows)| rows)
    }

    /// The chosen row's. They head the columns, since a mode may have rankings of its own.
    fn rankings(&self) -> &'static [Measure] {
        self.rows().get(self.chosen.0).map_or(&[], |row| row.rankings)
    }

    fn ten(&self) -> &[(f64, usize)] {
        self.rows().get(self.chosen.0).and_then(|row| row.tens.get(self.chosen.1)).map_or(&[], Vec::as_slice)
    }

    /// The rows on the chosen one's page, each with how high it stands.
    fn shown(&self) -> impl Iterator<Item = (usize, &Row, i32)> {
        let page = self.rows().iter().enumerate().skip(self.chosen.0 / ROWS * ROWS).take(ROWS);
        page.map(|(place, row)| (place, row, TABLE.y + 24 + (place % ROWS) as i32 * ROW_HEIGHT))
    }

    fn spots(&self, context: &Context) -> Vec<(Spot, Rect)> {
        let width = (530 / context.cartridges.len() as i32).min(132);
        let mut spots: Vec<_> = (0..context.cartridges.len())
            .map(|game| (Spot::Game(game), Rect::new(8 + width * game as i32, 22, width - 4, 25)))
            .collect();
        spots.extend((self.rows().len() > ROWS).then_some((Spot::More, Rect::new(544, 22, 88, 25))));
        for (place, row, y) in self.shown() {
            let spot = |(ranking, (x, width))| (Spot::Figure(place, ranking), Rect::new(x, y, width, ROW_HEIGHT));
            spots.extend(columns(row.rankings).enumerate().map(spot));
        }
        let area = |place: usize| Rect::new(TEN.x + 5, TEN.y + 22 + 17 * place as i32, TEN.width - 10, 17);
        spots.extend((0..self.ten().len()).map(|place| (Spot::Place(place), area(place))));
        spots
    }

    fn draw_table(&self, cartridge: &Cartridge, screen: &mut Canvas) {
        let right = |x: i32, y: i32| Point::new(x, y + 2);
        for (name, x) in [("games", 204), ("won", 248), ("streak", 310)] {
            screen.text_right(right(x, TABLE.y + 3), name, Colour::Grey);
        }
        for ((x, width), ranking) in columns(self.rankings()).zip(self.rankings()) {
            screen.text_right(right(x + width - 3, TABLE.y + 3), ranking.name, Colour::Grey);
        }
        for (place, Row { variant, record, .. }, y) in self.shown() {
            let ink = if place == self.chosen.0 { cartridge.manifest.accent } else { Colour::Silver };
            screen.text(Point::new(TABLE.x + 8, y + 2), &shortened(variant, 19), ink);
            let streak = format!("{}/{}", record.streak, record.best_streak.map_or(0, |(best, _)| best));
            for (figure, x) in [(record.played.to_string(), 204), (record.share_won(), 248), (streak, 310)] {
                screen.text_right(right(x, y), &figure, Colour::Silver);
            }
        }
    }

    fn draw_place(&self, place: usize, area: Rect, context: &Context, screen: &mut Canvas) {
        let ((value, tape), rankings) = (self.ten()[place], self.rankings());
        let Some(about) = context.ledger.as_ref().and_then(|ledger| ledger.about(tape)) else { return };
        let at = |x: i32| area.corner().offset(x, 1);
        screen.text_right(at(26), &(place + 1).to_string(), Colour::Grey);
        screen.text_right(
            at(116),
            &(rankings[self.chosen.1].spell)(value),
            if place == 0 { Colour::Yellow } else { Colour::White },
        );
        screen.text(at(140), &about.shown_date(), Colour::Grey);
        let others = rankings.iter().filter(|ranking| ranking.name != rankings[self.chosen.1].name).take(2);
        let figure =
            |ranking: &Measure| Some(format!("{} {}", ranking.name, (ranking.spell)(ranked_value(ranking, about)?)));
        let figures = others.filter_map(figure).collect::<Vec<_>>().join(", ");
        let words = if about.title.is_empty() { figures } else { about.shown_title() };
        screen.text(at(292), &words, Colour::Silver);
    }
}

impl Page for RecordsPage {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        if matches!(signal.action(), Some(Action::MENU | RECORDS)) {
            return Flow::Back;
        }
        match self.focus.handle(&self.spots(context), signal, &mut context.beeper) {
            Some(Spot::Game(game)) => (self.game, self.chosen) = (game, (0, 0)),
            Some(Spot::More) => {
                self.chosen.0 =
                    Some((self.chosen.0 / ROWS + 1) * ROWS).filter(|&next| next < self.rows().len()).unwrap_or(0)
            }
            Some(Spot::Figure(row, ranking)) => self.chosen = (row, ranking),
            Some(Spot::Place(place)) => {
                let stored = self.ten().get(place).and_then(|&(_, tape)| context.ledger.as_ref()?.tapes.get(tape));
                return stored.map_or(Flow::Stay, |stored| watch_stored(stored.path(), Start::Playing, context));
            }
            None => {}
        }
        self.tick(context)
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        context.need_ledger();
        let wanted = (self.game, context.ledger_edition);
        if self.rows.as_ref().is_none_or(|(made, _)| *made != wanted) {
            self.rows = context.ledger.as_ref().map(|ledger| (wanted, rows_of(&context.cartridges[self.game], ledger)));
        }
        Flow::Stay
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        let cartridge = &context.cartridges[self.game];
        widgets::status_row(screen, "Records", Colour::Yellow, &[]);
        widgets::backdrop(screen, STAGE);
        [TABLE, TEN].into_iter().for_each(|area| widgets::panel(screen, area));
        match self.rows().get(self.chosen.0).zip(self.rankings().get(self.chosen.1)) {
            Some((row, ranking)) => {
                self.draw_table(cartridge, screen);
                let heading = shortened(&format!("Top ten by {}: {}", ranking.name, row.variant), 75);
                screen.text(TEN.corner().offset(10, 5), &heading, cartridge.manifest.accent);
                screen.text_centred(TEN.centre(), if self.ten().is_empty() { "None yet." } else { "" }, Colour::Grey);
            }
            None => screen.text_centred(TABLE.centre(), "No game that counts has been played yet.", Colour::Grey),
        }
        for (spot, area) in self.spots(context) {
            let is_focused = spot == self.focus.0;
            let mood = |is_lit| {
                if is_lit {
                    Mood::Lit
                } else if is_focused {
                    Mood::Hovered
                } else {
                    Mood::Plain
                }
            };
            match spot {
                Spot::Game(game) => {
                    widgets::button(screen, area, context.cartridges[game].manifest.title, mood(game == self.game))
                }
                Spot::More => widgets::button(screen, area, "more ▶", mood(false)),
                Spot::Figure(row, ranking) => {
                    is_focused.then(|| highlight(area, screen));
                    let best = self.rows()[row].tens[ranking].first();
                    let figure =
                        best.map_or("–".to_owned(), |&(value, _)| (self.rows()[row].rankings[ranking].spell)(value));
                    let ink = if self.chosen == (row, ranking) { Colour::Yellow } else { Colour::White };
                    screen.text_right(Point::new(area.right() - 3, area.y + 2), &figure, ink);
                }
                Spot::Place(place) => {
                    is_focused.then(|| highlight(area, screen));
                    self.draw_place(place, area, context, screen);
                }
            }
        }
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        let act = match self.focus.0 {
            Spot::Game(_) | Spot::More => "choose",
            Spot::Figure(..) => "top ten",
            Spot::Place(_) => "watch",
        };
        let prompts = [Prompt::new(Action::ACT, act), Prompt::new(RECORDS, "tapes"), Prompt::HELP, Prompt::BACK];
        let message = match self.focus.0 {
            Spot::Figure(row, _) => self.rows().get(row).map_or("", |row| &row.variant),
            _ if self.rows().is_empty() => "",
            _ => "Streak: now/best",
        };
        Some(Footer::new(message, &prompts))
    }

    fn help(&self) -> Option<Help> {
        Some(Help::new("Records", MANUAL, KEYS))
    }
}
