//! A chart of games: a mark for each, side by side, with their running mean and the calendar under them.

use jiff::civil::Date;

use crate::store::progress::Series;
use crate::text::{Text, dates};
use crate::ui::Elements;
use crate::video::{Canvas, Colour, Point, Rect, text_width};

/// Up to here each game has a mark that tells a win from a loss by its shape.
const MOST_LARGE_MARKS: usize = 80;

pub struct Chart {
    plot: Rect,
    /// For each game, its mark and whether it was won.
    marks: Vec<(Point, bool)>,
    mean: Vec<Point>,
    /// Heights with their values, and the first game of a day, week, month or year with its name.
    levels: Vec<(i32, String)>,
    dates: Vec<(i32, Text)>,
    /// The number of games that the running mean is over.
    pub window: usize,
}

impl Chart {
    pub fn new(series: &Series, area: Rect) -> Self {
        let games = &series.games;
        let values = || games.iter().map(|game| game.value);
        let (low, high) = (values().reduce(f64::min).unwrap_or(0.0), values().reduce(f64::max).unwrap_or(0.0));
        let (low, high) =
            if series.measure.is_share { (0.0, high.max(100.0)) } else { (low.min(0.0), high.max(low.min(0.0) + 1.0)) };
        let spelled = [low, (low + high) / 2.0, high].map(|value| (value, (series.measure.spell)(value)));
        let margin = spelled.iter().map(|(_, words)| text_width(words)).max().unwrap_or(0) + 14;
        let plot = Rect::new(area.x + margin, area.y + 12, area.width - margin - 10, area.height - 38);
        let y =
            |value: f64| plot.bottom() - 1 - ((value - low) / (high - low) * f64::from(plot.height - 1)).round() as i32;
        let x = |place: usize| plot.x + (plot.width as usize * (2 * place + 1) / (2 * games.len())) as i32;
        let window = (games.len() / 12).max(5);
        let mut sum = 0.0;
        let running = |(place, value): (usize, f64)| {
            sum += value - place.checked_sub(window).map_or(0.0, |left| games[left].value);
            Point::new(x(place), y(sum / window.min(place + 1) as f64))
        };
        // The mean of the first few of many games would only leap about.
        let mut mean: Vec<Point> =
            values().enumerate().map(running).skip(if window > 5 { window / 2 } else { 0 }).collect();
        mean.dedup_by_key(|point| point.x);
        let days: Vec<Date> = games.iter().map(|game| game.day).collect();
        let left_edge = |place| plot.x + (plot.width as usize * place / games.len()) as i32;
        let marks = (0..).zip(games).map(|(place, game)| (Point::new(x(place), y(game.value)), game.is_won)).collect();
        let levels = spelled.map(|(value, words)| (y(value), words)).into();
        Self { plot, marks, mean, levels, dates: periods(&days, left_edge, area.right() - 4), window }
    }

    pub fn nearest(&self, point: Point) -> Option<usize> {
        let away = |place: &usize| self.marks[*place].0 - point;
        (0..self.marks.len()).min_by_key(|place| 3 * away(place).x.abs() + away(place).y.abs())
    }

    /// It was made for a page that is not scrolled.
    pub fn lay_out<'a>(&'a self, chosen: Option<usize>, accent: Colour, list: &mut Elements<'a>) {
        let (plot, up) = (self.plot.offset(0, -list.scrolled), list.scrolled);
        list.scenery(plot, move |screen| {
            let mut picture = Canvas::clear(screen.bounds().width, self.plot.bottom() + 32);
            self.draw(chosen, accent, &mut picture);
            screen.blit(&picture, Point::new(0, -up));
        });
        for (y, words) in &self.levels {
            list.text_right(Point::new(plot.x - 6, y - up - 7), words, Colour::Grey);
        }
        for (x, words) in &self.dates {
            list.text(Point::new(x + 4, plot.bottom() + 7), words, Colour::Grey);
        }
    }

    fn draw(&self, chosen: Option<usize>, accent: Colour, screen: &mut Canvas) {
        let plot = self.plot;
        screen.fill(Rect { y: plot.y - 5, height: plot.height + 10, ..plot }, Colour::Night);
        for &(y, _) in &self.levels {
            screen.dither(Rect { y, height: 1, ..plot }, Colour::Slate);
        }
        for &(x, _) in &self.dates {
            screen.fill(Rect::new(x, plot.y - 5, 1, plot.height + 24), Colour::Slate);
        }
        let is_crowded = self.marks.len() > MOST_LARGE_MARKS;
        let side = if self.marks.len() > 6 * MOST_LARGE_MARKS { 1 } else { 2 };
        for &(mark, _) in self.marks.iter().filter(|_| is_crowded) {
            screen.fill(Rect::at(mark, side, side), Colour::Steel);
        }
        for pair in self.mean.windows(2) {
            screen.line(pair[0], pair[1], accent);
            screen.line(pair[0].offset(0, 1), pair[1].offset(0, 1), accent);
        }
        for &(mark, is_won) in self.marks.iter().filter(|_| !is_crowded) {
            screen.disc(mark, 7, if is_won { Colour::White } else { Colour::Grey });
            if !is_won {
                screen.disc(mark, 3, Colour::Night);
            }
        }
        if let Some(&(mark, _)) = chosen.and_then(|place| self.marks.get(place)) {
            screen.dither(Rect { x: mark.x, width: 1, ..plot }, Colour::Yellow);
            screen.disc(mark, 11, Colour::Black);
            screen.disc(mark, 9, Colour::Yellow);
        }
    }
}

/// Where each new period starts, as far as their names have room.
fn periods(days: &[Date], x: impl Fn(usize) -> i32, right: i32) -> Vec<(i32, Text)> {
    let (mut dates, mut free_from) = (Vec::new(), 0);
    for (place, words) in dates::periods(days) {
        if x(place) >= free_from && x(place) + text_width(&words) + 4 <= right {
            free_from = x(place) + text_width(&words) + 14;
            dates.push((x(place), words));
        }
    }
    dates
}
