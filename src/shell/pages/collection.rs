//! The games of a file that holds many, to choose one from.

use std::sync::Arc;

use crate::console::{Action, Button, Cartridge, Cue, Footer, Mouse, Pending, Prompt, facts};
use crate::shell::route::waiting::wait_for_store;
use crate::shell::route::{Flow, Page, opening};
use crate::shell::services::Context;
use crate::store::Store;
use crate::tape;
use crate::text::{counted, printable, shortened};
use crate::ui::form::highlight;
use crate::ui::{Help, Signal};
use crate::video::{Canvas, Colour, Point, Rect, STAGE, widgets};

const ROWS: usize = 15;
const FIRST_ROW: Rect = Rect::new(16, 34, 608, 22);
const MANUAL: &str = "This file holds several games. Choose one to watch it, and to hear the coach on it.";
const SHEET: Prompt = Prompt::several(&[], "←→", "another sheet");
const KEYS: &[Prompt] =
    &[Prompt::MOVE, SHEET, Prompt::several(&[], "with Shift", "a tenth of the file"), Prompt::act("watch")];

/// Who played, and the result; or what is wrong with the game.
type Row = Result<(String, String), String>;

pub struct Collection {
    name: String,
    bytes: Arc<Vec<u8>>,
    games: usize,
    /// From 0.
    selected: usize,
    /// Those of the selected game's sheet that have been read so far.
    rows: Vec<Row>,
    reading: Option<Pending<Row>>,
}

fn read_row(bytes: &[u8], cartridges: &'static [Cartridge], index: usize) -> Row {
    let tape = tape::import(bytes, cartridges, index, &Default::default()).map_err(|error| error.to_string())?.tape;
    let game = tape.end();
    let credits = Some(facts::credits(&tape.header.facts)).filter(|credits| !credits.is_empty());
    let has_begun = tape.moves().any(|(frame, _)| frame > 0);
    Ok((
        credits.unwrap_or_else(|| game.manifest().title.to_owned()),
        if has_begun { game.result() } else { String::new() },
    ))
}

impl Collection {
    pub fn new(name: &str, bytes: Vec<u8>, games: usize) -> Self {
        Self { name: printable(name), bytes: Arc::new(bytes), games, selected: 0, rows: Vec::new(), reading: None }
    }

    fn sheet(&self) -> std::ops::Range<usize> {
        let first = self.selected - self.selected % ROWS;
        first..self.games.min(first + ROWS)
    }

    fn area(game: usize) -> Rect {
        FIRST_ROW.offset(0, FIRST_ROW.height * (game % ROWS) as i32)
    }

    fn game_at(&self, point: Point) -> Option<usize> {
        self.sheet().find(|&game| Self::area(game).contains(point))
    }

    fn select(&mut self, game: usize, context: &mut Context) {
        let (sheet, before) = (self.sheet(), std::mem::replace(&mut self.selected, game.min(self.games - 1)));
        context.sound((self.selected != before).then_some(Cue::TICK));
        if self.sheet() != sheet {
            (self.rows, self.reading) = (Vec::new(), None);
        }
    }

    fn watch(&self, context: &Context) -> Flow {
        let (bytes, cartridges, index) = (self.bytes.clone(), context.cartridges, self.selected + 1);
        let read = move |_: &dyn Store| {
            tape::import(&bytes, cartridges, index, &Default::default())
                .map_err(|error| format!("Game {index}: {error}"))
        };
        wait_for_store(context, read, opening::show_and_warn)
    }
}

impl Page for Collection {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        let by = match (signal, signal.action()) {
            (_, Some(Action::MENU)) => return Flow::Back,
            (_, Some(Action::ACT)) => return self.watch(context),
            (Signal::Mouse(mouse), _) if let Some(game) = self.game_at(mouse.point()) => {
                self.select(game, context);
                return if matches!(mouse, Mouse::Pressed(Button::Left, _)) { self.watch(context) } else { Flow::Stay };
            }
            (Signal::Press(press), _) => {
                match (press.leap().map(|way| way.delta()), press.direction().map(|way| way.delta())) {
                    (Some((across, down)), _) => (across + down) * (self.games / 10).max(ROWS) as i32,
                    (_, Some((across, down))) => across * ROWS as i32 + down,
                    _ => 0,
                }
            }
            (Signal::Wheel(notches), _) => notches.signum() * ROWS as i32,
            _ => 0,
        };
        self.select(self.selected.saturating_add_signed(by as isize), context);
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        if let Some(row) = self.reading.as_mut().and_then(Pending::poll) {
            self.rows.push(row);
            self.reading = None;
        }
        if let Some(game) = self.sheet().nth(self.rows.len()).filter(|_| self.reading.is_none()) {
            let (bytes, cartridges) = (self.bytes.clone(), context.cartridges);
            self.reading = Some(context.with_store(move |_, _| read_row(&bytes, cartridges, game + 1)));
        }
        Flow::Stay
    }

    fn draw(&self, _: &Context, screen: &mut Canvas) {
        let readings = [("", shortened(&self.name, 50)), ("", counted(self.games, "game"))];
        widgets::status_row(screen, "Open", Colour::Yellow, &readings);
        widgets::backdrop(screen, STAGE);
        widgets::panel(screen, STAGE.inset(8));
        highlight(Self::area(self.selected), screen);
        for game in self.sheet() {
            let line = Self::area(game).corner().offset(0, 4);
            screen.text_right(line.offset(56, 0), &(game + 1).to_string(), Colour::Grey);
            match self.rows.get(game % ROWS) {
                Some(Ok((credits, result))) => {
                    screen.text(line.offset(72, 0), &shortened(credits, 64 - result.len()), Colour::White);
                    screen.text_right(line.offset(FIRST_ROW.width - 8, 0), result, Colour::Sand);
                }
                Some(Err(problem)) => _ = screen.text(line.offset(72, 0), &shortened(problem, 66), Colour::Pink),
                None => {}
            }
        }
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        let sheets = [Prompt::new(Action::LEFT, "earlier"), Prompt::new(Action::RIGHT, "later")];
        let mut prompts = vec![Prompt::new(Action::ACT, "watch")];
        prompts.extend(sheets.into_iter().filter(|_| self.games > ROWS).chain([Prompt::HELP, Prompt::BACK]));
        Some(Footer::new("", &prompts))
    }

    fn help(&self) -> Option<Help> {
        Some(Help::new("Open", MANUAL, KEYS))
    }

    fn is_busy(&self) -> bool {
        self.reading.is_some()
    }
}
