//! The progress screen: one game's charts, the reasons that cost most, and what to play next.

mod chart;

use chart::Chart;
use strum::VariantArray;

use crate::console::{Action, Footer, Measure, Options, Prompt};
use crate::shell::route::assistance::watch_listed;
use crate::shell::route::launch::Launch;
use crate::shell::route::lesson::open_lesson;
use crate::shell::route::{Flow, Page, Start};
use crate::shell::services::{Context, Tutor};
use crate::store::progress::{Figures, Played, Span};
use crate::store::schedule::Tally;
use crate::text::{Phrase, Text};
use crate::ui::form::cycled;
use crate::ui::{Elements, Help, Look, Role, Signal, Spot};
use crate::video::widgets::Mood;
use crate::video::{Colour, FINGER, Point, Rect, TopRow, Viewport, fitted};

const TITLE: Phrase = phrase!("progress-title");
const MOST_COSTS: usize = 3;
/// While the coach is going through the library, the figures follow at this pace, and a frame later for each
/// so many tapes, since they are worked out from them all.
const FRAMES_PER_UPDATE: usize = 30;
const TAPES_PER_FRAME: usize = 50;
const MANUAL: Phrase = phrase!("progress-manual");
const KEYS: &[Prompt] =
    &[Prompt::MOVE, Prompt::act(phrase!("console-choose")), Prompt::leap(phrase!("progress-leap-along-chart"))];

// Its tabs are the series, and its rows the reasons that cost most.
const GAME: Spot = Spot::Cell(0, 0);
const VARIANT: Spot = Spot::Cell(0, 1);
const SPAN: Spot = Spot::Cell(0, 2);
const CHART: Spot = Spot::Cell(1, 0);
const SUGGESTION: Spot = Spot::Cell(2, 0);

#[derive(Default)]
pub struct ProgressPage {
    game: usize,
    /// With none, the options that were played last.
    variant: Option<Options>,
    span: Span,
    series: usize,
    /// The chosen game of the chart, counted back from the latest.
    from_latest: usize,
    figures: Figures,
    chart: Option<Chart>,
    /// The editions of the library and of the tutor that they are made from, and the frames since.
    editions: Option<(u32, u32)>,
    age: usize,
}

fn drills(Tally { right, answered }: Tally) -> Text {
    if answered == 0 { text!("progress-no-drills-yet") } else { text!("progress-drills-right", right, answered) }
}

fn chart_area(viewport: Viewport) -> Rect {
    viewport.pick(viewport.stage().trim(130, 38, 8, 122), viewport.stage().trim(4, 176, 4, 0).top_part(170))
}

impl ProgressPage {
    pub fn of(game: usize) -> Self {
        Self { game, ..Self::default() }
    }

    fn update(&mut self, context: &Context) {
        let Some(ledger) = &context.ledger else { return };
        let (cartridge, Tutor { reviews, schedule, .. }) = (&context.cartridges[self.game], &context.tutor);
        let variant = self.variant.as_ref();
        self.figures = Figures::new(cartridge, variant, self.span, context.today(), ledger, reviews, schedule);
        (self.editions, self.age) = (Some((context.ledger_edition, context.tutor.edition)), 0);
        self.series = self.series.min(self.figures.series.len() - 1);
        let shown = &self.figures.series[self.series];
        self.chart = (!shown.games.is_empty()).then(|| Chart::new(shown, chart_area(context.viewport)));
    }

    fn charted(&self) -> &[Played] {
        self.figures.series.get(self.series).map_or(&[], |series| &series.games)
    }

    fn chosen(&self) -> Option<usize> {
        Some(self.charted().len().checked_sub(1)?.saturating_sub(self.from_latest))
    }

    /// From the first game, the focus goes on to the tabs.
    fn move_along_chart(&mut self, by: isize, context: &mut Context) {
        let last = self.charted().len().saturating_sub(1);
        if by == -1 && self.from_latest >= last {
            context.focus = Some(Spot::Tab(self.series));
        }
        self.from_latest = self.from_latest.saturating_add_signed(-by).min(last);
    }

    /// `by` is the way round that a choice goes.
    fn choose(&mut self, spot: Spot, by: i32, context: &mut Context) -> Flow {
        let (cartridge, figures) = (&context.cartridges[self.game], &self.figures);
        let round = |place: usize, count: usize| (place as i32 + by).rem_euclid(count.max(1) as i32) as usize;
        match spot {
            GAME => (self.game, self.variant, self.series) = (round(self.game, context.cartridges.len()), None, 0),
            VARIANT => self.variant = figures.variants.get(round(figures.variant, figures.variants.len())).cloned(),
            SPAN => self.span = cycled(Span::VARIANTS, self.span, by),
            Spot::Tab(series) => self.series = series,
            CHART if let Some(place) = self.chosen() => {
                return watch_listed(self.charted()[place].tape, Start::WithCoach, context);
            }
            Spot::Row(place) if let Some(lesson) = cartridge.lesson(&figures.costs[place].reason) => {
                return open_lesson(cartridge, lesson, context);
            }
            SUGGESTION if let Some(suggestion) = &figures.suggestion => {
                return Launch::new(cartridge, suggestion.options.clone(), None).remembered(true).go(context);
            }
            _ => {}
        }
        self.from_latest = 0;
        self.update(context);
        Flow::Stay
    }

    fn lay_out_chart<'a>(&'a self, panel: Rect, accent: Colour, list: &mut Elements<'a>) {
        for (place, series) in self.figures.series.iter().enumerate() {
            let above = panel.part(0, -86, 102, FINGER).column(place % 3, 3).row(place / 3, 2);
            let (area, is_shown) =
                (list.viewport.pick(panel.part(-122, 0, 116, 40).row(place, 2), above), place == self.series);
            list.plate(area, 3, if is_shown { Colour::Slate } else { Colour::Navy });
            list.item(area, Spot::Tab(place));
            if is_shown && !list.viewport.is_upright() {
                list.plate(area.part(area.width, 4, 4, area.height - 8), 0, accent);
            }
            list.text(area.corner().offset(8, 4), series.measure.name, if is_shown { accent } else { Colour::Grey });
            let mean = series.mean().map_or("-".to_owned(), series.measure.spell);
            list.text_right(Point::new(area.right() - 8, area.y + 21), mean, Colour::White);
        }
        let Some(chart) = &self.chart else {
            let words = match self.editions {
                None => phrase!("console-reading-tapes"),
                Some(_) if self.figures.variants.is_empty() => phrase!("progress-no-games"),
                Some(_) => phrase!("progress-no-figure"),
            };
            list.flow_centred(panel.trim(8, panel.height / 2 - 8, 8, 0), words, Colour::Grey);
            return;
        };
        chart.lay_out(self.chosen().filter(|_| list.has_focus(CHART)), accent, list);
        list.hotspot(panel, phrase!("progress-chart"), CHART).role = Role::Field;
        if list.has_focus(CHART) {
            list.scenery(panel, move |screen| screen.outline(panel, Colour::Yellow));
        }
    }

    fn lay_out_costs(&self, panel: Rect, context: &Context, list: &mut Elements) {
        let costs = &self.figures.costs;
        list.text(panel.corner().offset(12, 8), phrase!("progress-costs"), Colour::Yellow);
        if costs.is_empty() {
            list.text(panel.corner().offset(12, 31), phrase!("progress-no-mistakes"), Colour::Grey);
        }
        for (place, cost) in costs.iter().enumerate().take(MOST_COSTS) {
            let lesson = context.cartridges[self.game].lesson(&cost.reason);
            let (height, down) = list.viewport.pick((25, 0), (FINGER, 16));
            let area = panel.trim(6, 26, 6, 0).top_part(height).row(place, 0);
            list.item(area, Spot::Row(place)).spot.take_if(|_| lesson.is_none());
            let name = lesson.map_or(Text::from(&cost.reason), |lesson| lesson.title.into());
            list.text(area.corner().offset(6, 5), name, Colour::White);
            list.progress(area.right_part(154).part(0, 9 + down, 96, 7), cost.weight, costs[0].weight, Colour::Orange);
            let times = text!("progress-times", times = cost.mistakes);
            list.text_right(Point::new(area.right() - 6, area.y + 5 + down), times, Colour::Silver);
        }
    }

    /// Gives the row below them.
    fn lay_out_figures<'a>(&'a self, stage: Rect, context: &Context, list: &mut Elements<'a>) -> i32 {
        let (cartridge, figures, viewport) = (&context.cartridges[self.game], &self.figures, list.viewport);
        let (chart, foot) = (chart_area(viewport).offset(0, -list.scrolled), stage.trim(8, 0, 8, 6).bottom_part(108));
        let below = |down, height| Rect { y: chart.bottom() + down, height, ..chart };
        let areas = viewport
            .pick([chart, foot.trim(0, 0, 204, 0), foot.right_part(196)], [chart, below(6, 152), below(164, 108)]);
        let [chart, costs, next] = areas.map(|area| list.panel(area));
        let (top, first) = (stage.trim(8, 7, 8, 0).top_part(25), stage.inset(4).top_part(FINGER));
        let [game, middle, span] = viewport.pick(
            [top.left_part(144), top.trim(148, 0, 136, 0), top.right_part(132)],
            [first.left_part(164), first.row(1, 2), first.right_part(146)],
        );
        list.chooser(game, cartridge.manifest.title_within(game.width - 40), GAME);
        let variant = figures
            .variants
            .get(figures.variant)
            .map_or(text!("progress-no-games-yet"), |options| cartridge.describe(options));
        let variant = Text::from(&*fitted(&variant, middle.width - 52));
        match figures.variants.len() {
            0 | 1 => _ = list.add(Role::Text, middle, variant, Look::Chooser(Mood::Plain)),
            _ => list.chooser(middle, variant, VARIANT),
        }
        list.chooser(span, self.span.words(), SPAN);
        let Tally { right, answered } = figures.drills;
        list.text(next.corner().offset(12, 8), phrase!("progress-drills-heading"), Colour::Yellow);
        let tally = if answered == 0 { text!("progress-none-yet") } else { Text::one_of(right, answered) };
        list.text_right(next.corner().offset(next.width - 12, 8), tally, Colour::White);
        list.progress(next.trim(12, 29, 12, 0).top_part(6), right as usize, answered as usize, Colour::Lime);
        self.lay_out_costs(costs, context, list);
        self.lay_out_chart(chart, cartridge.manifest.accent, list);
        if let Some(suggestion) = &figures.suggestion {
            list.button(next.trim(6, 62, 6, 0).top_part(viewport.pick(30, FINGER)), &suggestion.name, SUGGESTION);
        }
        next.bottom() + 4
    }

    /// The bottom row's message, and what choosing the spot does.
    fn explanation(&self, spot: Spot, context: &Context) -> Option<(Text, Phrase)> {
        let (figures, series) = (&self.figures, self.figures.series.get(self.series)?);
        let games = series.games.len();
        Some(match spot {
            Spot::Tab(_) => {
                let line = self.chart.as_ref().map(|chart| text!("progress-about-line", games = chart.window));
                (line.unwrap_or_default(), phrase!("progress-show"))
            }
            CHART => {
                let played = &series.games[self.chosen()?];
                let (about, &Measure { name, spell, .. }) =
                    (context.ledger.as_ref()?.about(played.tape)?, series.measure);
                let (date, verdict) = (about.shown_date(), about.ending_words());
                let words = match name == Measure::RESULTS.name {
                    true => text!("progress-game-result", date, result = about.summary(context.cartridges)),
                    false => text!("progress-game-figure", date, verdict, name, value = spell(played.value)),
                };
                (words, phrase!("progress-open"))
            }
            Spot::Row(place) => {
                let cost = figures.costs.get(place)?;

                (
                    text!("progress-cost", drills = drills(cost.drills), mistakes = cost.mistakes),
                    phrase!("progress-drill"),
                )
            }

            SUGGESTION => (figures.suggestion.as_ref()?.why.clone(), phrase!("progress-play")),
            _ => (text!("progress-games", games, drills = drills(figures.drills)), phrase!("progress-change")),
        })
    }
}

impl Page for ProgressPage {
    fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        let left = context.tutor.unreviewed();
        let mut row = TopRow::new(TITLE, Colour::Yellow);
        row.readings.extend((left > 0).then(|| (phrase!("progress-backlog-reading"), left.into())));
        let (stage, focus) = (list.frame(row), list.focus_from(GAME));
        list.scrolling(stage.trim(0, 0, 4, 0), |room, list| {
            self.lay_out_figures(Rect { width: stage.width, ..room }, context, list)
        });
        let (message, meaning) = self.explanation(focus, context).unwrap_or((Text::default(), Prompt::CHOOSE.meaning));
        list.footer = Footer::of_page(message, &[Prompt::new(Action::ACT, meaning)]);
    }

    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        let last = self.charted().len().saturating_sub(1);
        match signal {
            Signal::Mouse(mouse)
                if let point = mouse.point().offset(0, context.scrolled)
                    && chart_area(context.viewport).contains(point) =>
            {
                self.from_latest = last - self.chart.as_ref().and_then(|chart| chart.nearest(point)).unwrap_or(last);
            }
            Signal::Adjust(CHART, by) => self.move_along_chart(by as isize, context),
            Signal::Leap(way, _) if context.focus == Some(CHART) => {
                self.move_along_chart(way.delta().0 as isize * (last as isize / 20).max(5), context)
            }
            Signal::Adjust(spot, by) => return self.choose(spot, by, context),
            Signal::Choose(spot) => return self.choose(spot, 1, context),

            _ => return Flow::back_on(signal),
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        self.age = self.age.saturating_add(1);
        let is_stale = self.editions.is_none_or(|(ledger, tutor)| {
            let tapes = context.ledger.as_ref().map_or(0, |ledger| ledger.tapes.len());
            let is_due = self.age >= FRAMES_PER_UPDATE + tapes / TAPES_PER_FRAME || context.tutor.unreviewed() == 0;
            ledger != context.ledger_edition || (tutor != context.tutor.edition && is_due)
        });
        if is_stale {
            self.update(context);
        }
        Flow::Stay
    }

    fn help(&self) -> Option<Help> {
        Some(Help::new(TITLE, MANUAL, KEYS))
    }

    fn is_at_leisure(&self) -> bool {
        true
    }

    fn show(&mut self, context: &mut Context) {
        context.need_ledger();
        self.update(context);
    }
}
