//! The progress screen: one game's charts, the reasons that cost most, and what to play next.

mod chart;
mod series;

use strum::VariantArray;

use crate::console::{Action, Cue, Direction, Footer, Options, Prompt};
use crate::shell::route::assistance::watch_stored;
use crate::shell::route::launch::Launch;
use crate::shell::route::lesson::open_lesson;
use crate::shell::route::{Flow, Page, Route, Start};
use crate::shell::services::Context;
use crate::store::schedule::Tally;
use crate::text::{counted, shortened};
use crate::ui::form::{cycled, highlight};
use crate::ui::{Focus, Help, Signal};
use crate::video::widgets;
use crate::video::{Canvas, Colour, Point, Rect, STAGE};
use chart::Chart;
use series::{Figures, Span};

const CHART: Rect = Rect::new(130, 54, 502, 208);
const COSTS: Rect = Rect::new(8, 270, 420, 108);
const NEXT: Rect = Rect::new(436, 270, 196, 108);
const MOST_COSTS: usize = 3;
/// While the coach is going through the library, the figures follow at this pace.
const FRAMES_PER_UPDATE: u32 = 30;

const MANUAL: &str = "The charts have the games that count in the records, for one set of options. Each mark is a \
    game, full if it was won. The line is their running mean, and the figure on each tab the mean of them all.\n\n\
    Choose a mark to open its tape with the coach.\n\n\
    Under the chart are the reasons for your mistakes that have cost most, with any options. Choose one for its \
    lesson and its drills, your own mistakes first.";
const KEYS: &[Prompt] =
    &[Prompt::MOVE, Prompt::act("choose"), Prompt::several(&[], "with Shift", "leap along the chart")];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spot {
    Game,
    Variant,
    Span,
    Series(usize),
    Chart,
    Cost(usize),
    Calendar,
    Suggestion,
}

pub struct ProgressPage {
    game: usize,
    /// With none, the options that were played last.
    variant: Option<Options>,
    span: Span,
    series: usize,
    /// The chosen game of the chart, counted back from the latest.
    from_latest: usize,
    focus: Focus<Spot>,
    figures: Figures,
    chart: Option<Chart>,
    /// The editions of the library and of the tutor that they are made from, and the frames since.
    editions: Option<(u32, u32)>,
    age: u32,
}

fn drills(Tally { right, answered }: Tally) -> String {
    if answered == 0 { "no drills yet".to_owned() } else { format!("drills: {right} of {answered} right") }
}

impl ProgressPage {
    pub fn of(game: usize) -> Self {
        let (variant, span, figures, chart, editions) = Default::default();
        Self {
            game,
            variant,
            span,
            series: 0,
            from_latest: 0,
            focus: Focus(Spot::Game),
            figures,
            chart,
            editions,
            age: 0,
        }
    }

    fn update(&mut self, context: &Context) {
        let Some(ledger) = &context.ledger else { return };
        let cartridge = &context.cartridges[self.game];
        self.figures =
            Figures::new(cartridge, self.variant.as_ref(), self.span, context.today(), ledger, &context.tutor);
        (self.editions, self.age) = (Some((context.ledger_edition, context.tutor.edition)), 0);
        self.series = self.series.min(self.figures.series.len() - 1);
        self.chart = Some(&self.figures.series[self.series])
            .filter(|shown| !shown.games.is_empty())
            .map(|shown| Chart::new(shown, CHART));
    }

    fn spots(&self) -> Vec<(Spot, Rect)> {
        let tab = |place: usize| (Spot::Series(place), Rect::new(8, CHART.y + 42 * place as i32, 116, 40));
        let cost = |place: usize| {
            (Spot::Cost(place), Rect::new(COSTS.x + 6, COSTS.y + 26 + 25 * place as i32, COSTS.width - 12, 25))
        };
        let button = |y| Rect::new(NEXT.x + 6, NEXT.y + y, NEXT.width - 12, 26);
        let mut spots = vec![
            (Spot::Game, Rect::new(8, 23, 144, 25)),
            (Spot::Variant, Rect::new(156, 23, 340, 25)),
            (Spot::Span, Rect::new(500, 23, 132, 25)),
            (Spot::Calendar, button(74)),
        ];
        spots.extend(
            (0..self.figures.series.len()).map(tab).chain((0..self.figures.costs.len().min(MOST_COSTS)).map(cost)),
        );
        spots.extend(self.chart.as_ref().map(|_| (Spot::Chart, CHART)));
        spots.extend(self.figures.suggestion.as_ref().map(|_| (Spot::Suggestion, button(44))));
        spots
    }

    fn charted(&self) -> &[series::Played] {
        self.figures.series.get(self.series).map_or(&[], |series| &series.games)
    }

    fn chosen(&self) -> Option<usize> {
        Some(self.charted().len().checked_sub(1)?.saturating_sub(self.from_latest))
    }

    /// Whether the signal was the chart's own.
    fn move_along_chart(&mut self, signal: Signal) -> bool {
        let last = self.charted().len().saturating_sub(1);
        let by = match signal {
            Signal::Mouse(mouse) if CHART.contains(mouse.point()) => {
                let nearest = self.chart.as_ref().and_then(|chart| chart.nearest(mouse.point()));
                self.from_latest = last - nearest.unwrap_or(last);
                return false;
            }
            Signal::Press(press) if self.focus.0 == Spot::Chart => match (press.leap(), press.direction()) {
                (Some(way @ (Direction::Left | Direction::Right)), _) => {
                    way.delta().0 as isize * (last as isize / 20).max(5)
                }
                (_, Some(Direction::Left)) if self.from_latest >= last => return false,
                (_, Some(way @ (Direction::Left | Direction::Right))) => way.delta().0 as isize,
                _ => return false,
            },
            _ => return false,
        };
        self.from_latest = self.from_latest.saturating_add_signed(-by).min(last);
        true
    }

    /// `by` is the way round that a choice goes.
    fn choose(&mut self, spot: Spot, by: i32, context: &mut Context) -> Flow {
        let (cartridge, figures) = (&context.cartridges[self.game], &self.figures);
        let round = |place: usize, count: usize| (place as i32 + by).rem_euclid(count.max(1) as i32) as usize;
        context.sound(Cue::CHOOSE);
        match spot {
            Spot::Game => {
                (self.game, self.variant, self.series) = (round(self.game, context.cartridges.len()), None, 0)
            }
            Spot::Variant => {
                self.variant = figures.variants.get(round(figures.variant, figures.variants.len())).cloned()
            }
            Spot::Span => self.span = cycled(Span::VARIANTS, self.span, by),
            Spot::Series(series) => self.series = series,
            Spot::Chart => {
                let tape = self.chosen().map(|place| self.charted()[place].tape);
                let Some(stored) = tape.and_then(|tape| context.ledger.as_ref()?.tapes.get(tape)) else {
                    return Flow::Stay;
                };
                return watch_stored(stored.path(), Start::WithCoach, context);
            }
            Spot::Cost(place) => {
                let lesson = figures.costs.get(place).and_then(|cost| cartridge.lesson(&cost.reason));
                return lesson.map_or(Flow::Stay, |lesson| open_lesson(cartridge, lesson, context));
            }
            Spot::Calendar => return Flow::open(Route::Calendar(cartridge)),
            Spot::Suggestion => {
                let Some(suggestion) = &figures.suggestion else { return Flow::Stay };
                return Launch::new(cartridge, suggestion.options.clone(), None).remembered(true).go(context);
            }
        }
        self.from_latest = 0;
        self.update(context);
        Flow::Stay
    }

    fn draw_tab(&self, place: usize, area: Rect, accent: Colour, screen: &mut Canvas) {
        let (series, is_shown) = (&self.figures.series[place], place == self.series);
        match self.focus.0 == Spot::Series(place) {
            true => highlight(area, screen),
            false => screen.rounded(area, 3, if is_shown { Colour::Slate } else { Colour::Navy }),
        }
        if is_shown {
            screen.fill(Rect::new(area.right(), area.y + 4, 4, area.height - 8), accent);
        }
        screen.text(area.corner().offset(8, 4), series.name, if is_shown { accent } else { Colour::Grey });
        screen.text_right(
            Point::new(area.right() - 8, area.y + 21),
            &series.mean().map_or("-".to_owned(), series.spell),
            Colour::White,
        );
    }

    fn draw_cost(&self, place: usize, area: Rect, context: &Context, screen: &mut Canvas) {
        let cost = &self.figures.costs[place];
        if self.focus.0 == Spot::Cost(place) {
            highlight(area, screen);
        }
        let title = context.cartridges[self.game]
            .lesson(&cost.reason)
            .map_or(cost.reason.as_str(), |lesson| lesson.title.as_str());
        screen.text(area.corner().offset(6, 5), &shortened(title, 30), Colour::White);
        let bar = Rect::new(area.x + 254, area.y + 9, 96, 7);
        widgets::progress_bar(screen, bar, cost.weight, self.figures.costs[0].weight, Colour::Orange);
        screen.text_right(Point::new(area.right() - 6, area.y + 5), &format!("{}x", cost.mistakes), Colour::Silver);
    }

    fn explanation(&self, context: &Context) -> Option<String> {
        let (figures, series) = (&self.figures, self.figures.series.get(self.series)?);
        Some(match self.focus.0 {
            Spot::Game | Spot::Variant | Spot::Span => {
                format!("{}; {}", counted(series.games.len(), "game"), drills(figures.drills))
            }
            Spot::Series(_) => format!("The line is the mean of the last {} games", self.chart.as_ref()?.window),
            Spot::Chart => {
                let played = &series.games[self.chosen()?];
                let about = context.ledger.as_ref()?.about(played.tape)?;
                match series.name {
                    "won" => format!("{}: {}", about.shown_date(), about.summary(context.cartridges)),
                    name => {
                        format!("{}: {}, {name} {}", about.shown_date(), about.verdict(), (series.spell)(played.value))
                    }
                }
            }
            Spot::Cost(place) => {
                let cost = figures.costs.get(place)?;
                format!("{}: {}; {}", cost.reason, counted(cost.mistakes, "mistake"), drills(cost.drills))
            }
            Spot::Calendar => "The days played, and your streak".to_owned(),
            Spot::Suggestion => figures.suggestion.as_ref()?.why.clone(),
        })
    }
}

impl Page for ProgressPage {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        if signal.action() == Some(Action::MENU) {
            return Flow::Back;
        }
        if self.move_along_chart(signal) {
            return Flow::Stay;
        }
        let spots = self.spots();
        let Some(chosen) = self.focus.handle(&spots, signal, &mut context.beeper) else { return Flow::Stay };
        let is_on_left_arrow = |(spot, area): &(Spot, Rect)| {
            *spot == chosen && matches!(signal, Signal::Mouse(mouse) if mouse.point().x < area.x + 28)
        };
        self.choose(chosen, if spots.iter().any(is_on_left_arrow) { -1 } else { 1 }, context)
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        self.age = self.age.saturating_add(1);
        let is_stale = self.editions.is_none_or(|(ledger, tutor)| {
            let is_due = self.age >= FRAMES_PER_UPDATE || context.tutor.unreviewed() == 0;
            ledger != context.ledger_edition || (tutor != context.tutor.edition && is_due)
        });
        if is_stale {
            self.update(context);
        }
        Flow::Stay
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        let (cartridge, figures, left) = (&context.cartridges[self.game], &self.figures, context.tutor.unreviewed());
        let manifest = cartridge.manifest;
        let reviewing = (left > 0).then(|| ("games to review", left.to_string()));
        widgets::status_row(screen, "Progress", Colour::Yellow, reviewing.as_slice());
        widgets::backdrop(screen, STAGE);
        [CHART, COSTS, NEXT].into_iter().for_each(|area| widgets::panel(screen, area));
        match &self.chart {
            Some(chart) => chart.draw(self.chosen().filter(|_| self.focus.0 == Spot::Chart), manifest.accent, screen),
            None => {
                let words = match self.editions {
                    None => "Reading the tapes...",
                    Some(_) if figures.variants.is_empty() => "Finish a game without help, and it will be here.",
                    Some(_) => "No game of these has this figure yet.",
                };
                screen.text_centred(CHART.centre(), words, Colour::Grey);
            }
        }
        screen.text(COSTS.corner().offset(12, 8), "What costs you most", Colour::Yellow);
        if figures.costs.is_empty() {
            screen.text(COSTS.corner().offset(12, 31), "The coach has found no mistakes yet.", Colour::Grey);
        }
        let Tally { right, answered } = figures.drills;
        screen.text(NEXT.corner().offset(12, 8), "Drills", Colour::Yellow);
        let tally = if answered == 0 { "none yet".to_owned() } else { format!("{right} of {answered}") };
        screen.text_right(NEXT.corner().offset(NEXT.width - 12, 8), &tally, Colour::White);
        widgets::progress_bar(
            screen,
            Rect::new(NEXT.x + 12, NEXT.y + 29, NEXT.width - 24, 6),
            right as usize,
            answered as usize,
            Colour::Lime,
        );
        for (spot, area) in self.spots() {
            let mood = self.focus.mood(spot);
            match spot {
                Spot::Game => widgets::chooser(screen, area, manifest.title, mood),
                Spot::Variant => {
                    let words = figures
                        .variants
                        .get(figures.variant)
                        .map_or("no games yet".to_owned(), |options| cartridge.describe(options));
                    widgets::chooser(screen, area, &shortened(&words, 36), mood);
                }
                Spot::Span => widgets::chooser(screen, area, &self.span.to_string(), mood),
                Spot::Series(place) => self.draw_tab(place, area, manifest.accent, screen),
                Spot::Chart if self.focus.0 == spot => screen.outline(area, Colour::Yellow),
                Spot::Chart => {}
                Spot::Cost(place) => self.draw_cost(place, area, context, screen),
                Spot::Calendar => widgets::button(screen, area, "daily calendar", mood),
                Spot::Suggestion => {
                    figures.suggestion.iter().for_each(|next| widgets::button(screen, area, &next.name, mood))
                }
            }
        }
    }

    fn footer(&self, context: &Context) -> Option<Footer> {
        let meaning = match self.focus.0 {
            Spot::Game | Spot::Variant | Spot::Span => "change",
            Spot::Series(_) | Spot::Calendar => "show",
            Spot::Chart => "open",
            Spot::Cost(_) => "drill",
            Spot::Suggestion => "play",
        };
        Some(Footer::new(
            self.explanation(context).unwrap_or_default(),
            &[Prompt::new(Action::ACT, meaning), Prompt::HELP, Prompt::BACK],
        ))
    }

    fn help(&self) -> Option<Help> {
        Some(Help::new("Progress", MANUAL, KEYS))
    }

    fn is_at_leisure(&self) -> bool {
        true
    }

    fn show(&mut self, context: &mut Context) {
        context.need_ledger();
        self.update(context);
    }
}
