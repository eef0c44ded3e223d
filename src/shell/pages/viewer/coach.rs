//! The coach in the viewer: it gathers a cartridge's findings in the background and presents one at a time.

use std::collections::BTreeSet;

use super::graph::{self, Graph};
use crate::console::{Answer, FRAMES_PER_SECOND, Finding, FindingKind, Marks, Pending, Report, Summary};
use crate::shell::play::exhibit::{self, Exhibit};
use crate::shell::services::Context;
use crate::tape::Deck;
use crate::text::Text;
use crate::ui::Elements;
use crate::video::{Colour, Point, Rect};

/// After this long the person is reading, and only the deciding moment is worth interrupting them for.
const LEADING_FRAMES: u32 = FRAMES_PER_SECOND;

#[derive(Default)]
pub struct Coach {
    task: Option<Pending<Answer>>,
    progress: (usize, usize),
    /// In the order in which they came.
    pub findings: Vec<Finding>,
    graph: Graph,
    summary: Option<Summary>,
    /// The finding that is on the screen, and its place.
    shown: Option<(usize, Exhibit)>,
    seen: BTreeSet<usize>,
    /// Until the person steers, the viewer goes to what matters most. This counts the frames that it has shown any.
    leading: Option<u32>,
}

impl Coach {
    pub fn new(deck: &mut Deck, context: &Context) -> Self {
        deck.stop_at(u32::MAX);
        Self { task: Some(context.ask(deck.tape.review())), progress: (0, 1), leading: Some(0), ..Self::default() }
    }

    pub fn stop_leading(&mut self) {
        self.leading = None;
    }

    pub fn exhibit(&self) -> Option<&Exhibit> {
        self.shown.as_ref().map(|(_, exhibit)| exhibit)
    }

    pub fn exhibit_mut(&mut self) -> Option<&mut Exhibit> {
        self.shown.as_mut().map(|(_, exhibit)| exhibit)
    }

    fn place(&self) -> Option<usize> {
        self.shown.as_ref().map(|&(place, _)| place)
    }

    /// Called once a frame: takes in what has been found, and keeps the exhibit and the deck together.
    pub fn follow(&mut self, deck: &mut Deck, context: &mut Context) {
        let known = self.findings.len();
        while let Some(answer) = self.task.as_mut().and_then(Pending::poll) {
            match answer {
                Answer::Notice(problem) => context.notify(problem),
                Answer::Report(Report::Progress { done, total }) => self.progress = (done, total),
                Answer::Report(Report::Found(finding)) => self.findings.push(*finding),
                Answer::Report(Report::GraphTitle(title)) => self.graph.title = title,
                Answer::Report(Report::Height { frame, percent }) => _ = self.graph.heights.insert(frame, percent),
                Answer::Report(Report::Summary(summary)) => self.summary = Some(summary),
                _ => {}
            }
        }
        self.task.take_if(|task| task.is_finished());
        self.leading = self.leading.map(|frames| frames.saturating_add(u32::from(self.shown.is_some())));
        if let Some(frames) = self.leading.filter(|_| self.findings.len() > known)
            && let Some(best) = self.best_of(|_| true).filter(|&best| self.place() != Some(best))
            && (frames < LEADING_FRAMES || self.findings[best].kind == FindingKind::Decisive)
        {
            self.seen.clear();
            self.show(Some(best), deck);
        }
        self.shown.take_if(|(_, exhibit)| deck.is_playing || exhibit.finding.frame != deck.position());
        if self.shown.is_none() && !deck.is_playing {
            let here = self.best_of(|finding| finding.frame == deck.position());
            self.shown = here.map(|place| (place, Exhibit::new(self.findings[place].clone())));
        }
    }

    fn best_of(&self, is_wanted: impl Fn(&Finding) -> bool) -> Option<usize> {
        let places = (0..self.findings.len()).filter(|&place| is_wanted(&self.findings[place]));
        places.min_by_key(|&place| self.findings[place].precedence())
    }

    /// With no finding, the summary at the game's end.
    fn show(&mut self, place: Option<usize>, deck: &mut Deck) {
        self.seen.extend(place);
        self.shown = place.map(|place| (place, Exhibit::new(self.findings[place].clone())));
        deck.stop_at(place.map_or(u32::MAX, |place| self.findings[place].frame));
    }

    /// Goes round the findings and the summary, but first to those that came too late to be passed.
    pub fn turn_page(&mut self, is_forward: bool, deck: &mut Deck) {
        self.stop_leading();
        let order = Finding::order_of_telling(&self.findings);
        let at = order.iter().position(|&place| Some(place) == self.place()).unwrap_or(order.len());
        let next = (at + if is_forward { 1 } else { order.len() }) % (order.len() + 1);
        let mut key_moments = order.iter().take(Finding::KEY_MOMENTS);
        let missed = key_moments.find(|place| is_forward && !self.seen.contains(place));
        self.show(missed.or(order.get(next)).copied(), deck);
    }

    /// A press on the graph goes to the flag there, and a drag goes from move to move.
    pub fn point(&mut self, point: Point, is_press: bool, area: Rect, deck: &mut Deck) {
        self.stop_leading();
        match self.graph.finding_at(point, &self.findings, area, deck).filter(|_| is_press) {
            Some(place) => self.show(Some(place), deck),
            None => deck.stop_at(graph::position_at(point.x, area, deck)),
        }
    }

    pub fn lay_out<'a>(&'a self, deck: &'a Deck, context: &'a Context, list: &mut Elements<'a>) {
        if let Some(exhibit) = self.exhibit() {
            exhibit.lay_out(deck.game(), exhibit::style(exhibit.finding.kind).0, context, list);
        } else {
            let text = match &self.summary {
                Some(summary) => summary.text.clone(),
                None if self.task.is_some() => text!("viewer-coach-at-work"),
                None if self.findings.is_empty() => text!("viewer-nothing-in-game"),
                None => text!("viewer-nothing-here"),
            };
            let heading = if self.summary.is_some() { text!("viewer-whole-game") } else { text!("viewer-coach") };
            exhibit::study(deck.game(), Marks::default(), &[], context, list);
            exhibit::words([heading, Text::default(), text], Colour::Yellow, false, list);
        }
        let (aside, area, order) =
            (exhibit::aside(list.viewport), graph::area(list.viewport), Finding::order_of_telling(&self.findings));
        list.scenery(area, move |screen| self.graph.draw(&self.findings, self.place(), area, deck, screen));
        if let Some(before) = order.iter().position(|&place| Some(place) == self.place()) {
            list.text(aside.corner(), Text::one_of(before + 1, order.len()), Colour::Grey);
        }
        list.text(aside.bottom_part(14).corner(), &self.graph.title, Colour::Grey);
        if self.task.is_some() {
            list.progress(aside.right_part(90).part(0, 5, 90, 6), self.progress.0, self.progress.1, Colour::Yellow);
        } else if let Some(Summary { accuracy, .. }) = self.summary {
            list.text_right(aside.right_part(0).corner(), text!("viewer-accuracy", accuracy), Colour::Yellow);
        }
    }
}
