//! The coach in the viewer: it gathers a cartridge's findings in the background and presents one at a time.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::graph::{self, Graph};
use crate::console::{
    Answer, Commentary, FRAMES_PER_SECOND, Finding, FindingKind, Grip, Marks, Pending, Report, Summary,
};
use crate::shell::play::exhibit::{self, Exhibit};
use crate::shell::services::Context;
use crate::store::commentaries;
use crate::tape::{Deck, Tape};
use crate::text::Text;
use crate::ui::Elements;
use crate::video::{Colour, Point, Rect, text_width};

/// After this long the person is reading, and only the deciding moment is worth interrupting them for.
const LEADING_FRAMES: u32 = FRAMES_PER_SECOND;

pub struct Coach {
    work: Option<Work>,
    /// Where the review is kept.
    name: PathBuf,
    commentary: Commentary,
    /// The commentary's.
    pub findings: Vec<Finding>,
    shown: Option<Exhibit>,
    /// The frames of the findings that have been shown.
    seen: BTreeSet<u32>,
    /// Until the person steers, the viewer goes to what matters most. This counts the frames that it has shown any.
    leading: Option<u32>,
}

enum Work {
    Recalling(Pending<Option<Commentary>>),
    Reviewing(Pending<Answer>),
}

impl Coach {
    pub fn new(deck: &mut Deck, context: &Context) -> Self {
        deck.stop_at(u32::MAX);
        let name = commentaries::name(&deck.tape);
        let kept = name.clone();
        Self {
            work: Some(Work::Recalling(context.with_store(move |store, _| commentaries::load(&kept, store)))),
            name,
            commentary: Commentary::default(),
            findings: Vec::new(),
            shown: None,
            seen: BTreeSet::new(),
            leading: Some(0),
        }
    }

    pub fn stop_leading(&mut self) {
        self.leading = None;
    }

    pub fn exhibit(&self) -> Option<&Exhibit> {
        self.shown.as_ref()
    }

    pub fn exhibit_mut(&mut self) -> Option<&mut Exhibit> {
        self.shown.as_mut()
    }

    /// That of the finding on the screen, unless another has come to stand for it.
    fn place(&self) -> Option<usize> {
        let shown = &self.shown.as_ref()?.finding;
        self.findings.iter().position(|finding| finding.frame == shown.frame && finding.text == shown.text)
    }

    /// Takes in what has come, and tells whether the findings may have changed.
    fn listen(&mut self, tape: &Tape, context: &mut Context) -> bool {
        let mut has_news = false;
        match &mut self.work {
            Some(Work::Recalling(kept)) => match kept.poll() {
                Some(Some(commentary)) => (self.commentary, self.work, has_news) = (commentary, None, true),
                Some(None) => self.work = Some(Work::Reviewing(context.ask(tape.review()))),
                None => {}
            },
            Some(Work::Reviewing(answers)) => {
                while let Some(answer) = answers.poll() {
                    match answer {
                        Answer::Notice(problem) => context.notify(problem),
                        Answer::Report(report) => {
                            has_news |= matches!(report, Report::Found(_) | Report::Withdrawn(_));
                            self.commentary.take(report);
                        }
                        _ => {}
                    }
                }
                if answers.is_finished() {
                    self.work = None;
                    self.keep(context);
                }
            }
            None => {}
        }
        has_news
    }

    /// A review that has broken off is not kept.
    fn keep(&self, context: &Context) {
        if self.commentary.summary.is_some() {
            let (name, commentary) = (self.name.clone(), self.commentary.clone());
            context.tell(move |store| {
                commentaries::save(&name, &commentary, store);
                None
            });
        }
    }

    /// Called once a frame: takes in what has been found, and keeps the exhibit and the deck together.
    pub fn follow(&mut self, deck: &mut Deck, context: &mut Context) {
        self.leading = self.leading.map(|frames| frames.saturating_add(u32::from(self.shown.is_some())));
        if self.listen(&deck.tape, context) {
            self.findings = self.commentary.findings();
            self.shown.take_if(|exhibit| !self.commentary.upholds(&exhibit.finding));
            if let Some((exhibit, place)) = self.place().and_then(|place| Some((self.shown.as_mut()?, place))) {
                exhibit.finding.repeats = self.findings[place].repeats;
            }
            if let Some(frames) = self.leading
                && let Some(best) =
                    self.best_of(|finding| !finding.is_afterthought()).filter(|&best| self.place() != Some(best))
                && (frames < LEADING_FRAMES
                    || self.shown.is_none()
                    || self.findings[best].kind == FindingKind::Decisive)
            {
                self.seen.clear();
                self.show(Some(best), deck);
            }
        }
        self.shown.take_if(|exhibit| deck.is_playing || exhibit.finding.frame != deck.position());
        if self.shown.is_none() && !deck.is_playing {
            self.shown = self.best_of(|finding| finding.frame == deck.position()).map(|place| self.present(place));
        }
    }

    fn present(&self, place: usize) -> Exhibit {
        Exhibit::with_answer_held_back(self.findings[place].clone())
    }

    fn best_of(&self, is_wanted: impl Fn(&Finding) -> bool) -> Option<usize> {
        let places = (0..self.findings.len()).filter(|&place| is_wanted(&self.findings[place]));
        places.min_by_key(|&place| self.findings[place].precedence())
    }

    /// With no finding, the summary at the game's end.
    pub fn show(&mut self, place: Option<usize>, deck: &mut Deck) {
        let frame = place.map(|place| self.findings[place].frame);
        self.seen.extend(frame);
        self.shown = place.map(|place| self.present(place));
        deck.stop_at(frame.unwrap_or(u32::MAX));
    }

    /// The findings that the pages go through.
    fn moments(&self) -> Vec<usize> {
        let mut order = Finding::order_of_telling(&self.findings);
        order.retain(|&place| !self.findings[place].is_afterthought());
        order
    }

    /// The note of hindsight that the summary offers, while that is shown.
    pub fn afterthought(&self) -> Option<usize> {
        self.best_of(Finding::is_afterthought).filter(|_| self.shown.is_none())
    }

    /// Goes round the findings and the summary, but first to those that came too late to be passed.
    pub fn turn_page(&mut self, is_forward: bool, deck: &mut Deck) {
        self.stop_leading();
        let order = self.moments();
        let at = order.iter().position(|&place| Some(place) == self.place()).unwrap_or(order.len());
        let next = (at + if is_forward { 1 } else { order.len() }) % (order.len() + 1);
        let mut key_moments = order.iter().take(Finding::KEY_MOMENTS);
        let missed = key_moments.find(|&&place| is_forward && !self.seen.contains(&self.findings[place].frame));
        self.show(missed.or(order.get(next)).copied(), deck);
    }

    fn graph(&self) -> Graph<'_> {
        Graph { commentary: &self.commentary, findings: &self.findings }
    }

    /// A press on the graph goes to the flag there, and a drag goes from move to move.
    pub fn point(&mut self, point: Point, is_press: bool, area: Rect, deck: &mut Deck) {
        self.stop_leading();
        match self.graph().finding_at(point, area, deck).filter(|_| is_press) {
            Some(place) => self.show(Some(place), deck),
            None => deck.stop_at(graph::position_at(point.x, area, deck)),
        }
    }

    pub fn lay_out<'a>(&'a self, deck: &'a Deck, context: &'a Context, list: &mut Elements<'a>) {
        let Commentary { summary, graph_title, progress: (done, total), .. } = &self.commentary;
        if let Some(exhibit) = self.exhibit() {
            exhibit.lay_out(deck.game(), exhibit::style(exhibit.finding.kind).0, context, list);
        } else {
            let text = match summary {
                Some(summary) => summary.text.clone(),
                None if self.work.is_some() => text!("viewer-coach-at-work"),
                None if self.findings.is_empty() => text!("viewer-nothing-in-game"),
                None => text!("viewer-nothing-here"),
            };
            let heading = if summary.is_some() { text!("viewer-whole-game") } else { text!("viewer-coach") };
            exhibit::study(deck.game(), Marks::default(), &[], context, list);
            exhibit::words([heading, Text::default(), text], Colour::Yellow, false, list);
        }
        let (aside, area) = (exhibit::aside(list.viewport), graph::area(list.viewport));
        list.scenery(area, move |screen| self.graph().draw(self.place(), area, deck, screen));
        list.grip(area.inset(-4), Grip::Drag);
        list.text(Point::new(area.x, aside.bottom() - 14), graph_title, Colour::Grey);
        // On the handheld screen these stand to the left of the graph.
        let second = aside.corner().offset(0, 18);
        // The count of the findings would be wrong before the last has come.
        if self.work.is_some() {
            list.text(aside.corner(), phrase!("viewer-still-thinking"), Colour::Yellow);
            return list.progress(
                list.viewport.pick(aside.right_part(66).part(0, 5, 66, 6), Rect::at(second.offset(0, 4), 108, 6)),
                *done,
                (*total).max(1),
                Colour::Yellow,
            );
        }
        let order = self.moments();
        if let Some(before) = order.iter().position(|&place| Some(place) == self.place()) {
            list.text(aside.corner(), Text::one_of(before + 1, order.len()), Colour::Grey);
        }
        if let Some(Summary { accuracy, .. }) = *summary {
            let accuracy = text!("viewer-accuracy", accuracy);
            let right = aside.right_part(text_width(&accuracy)).corner();
            list.text(list.viewport.pick(right, second), accuracy, Colour::Yellow);
        }
    }
}
