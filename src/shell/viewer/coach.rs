//! The coach in the viewer: it gathers a cartridge's findings in the background and presents one at a time.

use super::deck::Deck;
use crate::console::{Answer, Finding, FindingKind, Layer, Pending, Question, Report};
use crate::shell::Context;
use crate::tape::Tape;
use crate::video::{Canvas, Colour, GLYPH_WIDTH, HEIGHT, Point, Rect, WIDTH, widgets};

/// The letters that fit on a line of the panel.
const COLUMNS: usize = 77;

pub struct Coach {
    task: Option<Pending<Answer>>,
    progress: (usize, usize),
    /// In the order of their frames.
    pub findings: Vec<Finding>,
    /// The viewer goes to the most telling finding so far, until the person steers it themselves.
    pub is_leading: bool,
    led_to: Option<FindingKind>,
}

/// A heading, a colour, and a sign for the timeline that does not rely on the colour.
pub fn style(kind: FindingKind) -> (&'static str, Colour, &'static str) {
    match kind {
        FindingKind::Decisive => ("The deciding moment", Colour::Pink, "X"),
        FindingKind::Mistake => ("A mistake", Colour::Orange, "!"),
        FindingKind::Guess => ("A guess", Colour::Yellow, "?"),
        FindingKind::BadLuck => ("Bad luck", Colour::Violet, "%"),
        FindingKind::Note => ("A note", Colour::Sky, "I"),
    }
}

impl Coach {
    pub fn new(tape: &Tape, context: &Context) -> Self {
        let task = context.ask(tape.header.start().query(Question::Review(tape.script(tape.last_frame()))));
        Self { task: Some(task), progress: (0, 1), findings: Vec::new(), is_leading: true, led_to: None }
    }

    /// Takes in what has been found, and gives the frame to go to if there is a better one now.
    pub fn listen(&mut self, context: &mut Context) -> Option<u32> {
        let mut goal = None;
        while let Some(answer) = self.task.as_mut().and_then(Pending::poll) {
            match answer {
                Answer::Notice(problem) => context.notify(problem),
                Answer::Report(Report::Progress { done, total }) => self.progress = (done, total),
                Answer::Report(Report::Found(finding)) => {
                    if self.is_leading && self.led_to.is_none_or(|shown| finding.kind < shown) {
                        (self.led_to, goal) = (Some(finding.kind), Some(finding.frame));
                    }
                    self.findings.insert(self.findings.partition_point(|known| known.frame <= finding.frame), finding);
                }
                _ => {}
            }
        }
        self.task.take_if(|task| task.is_finished());
        goal
    }

    /// The most telling finding about the frame that is about to be played.
    pub fn at(&self, position: u32) -> Option<&Finding> {
        self.findings.iter().filter(|finding| finding.frame == position).min_by_key(|finding| finding.kind)
    }

    /// The frame of the next or the previous finding, round and round.
    pub fn neighbour(&self, position: u32, is_forward: bool) -> Option<u32> {
        let mut frames = self.findings.iter().map(|finding| finding.frame);
        match is_forward {
            true => frames.clone().find(|&frame| frame > position).or_else(|| frames.next()),
            false => frames.clone().rfind(|&frame| frame < position).or_else(|| frames.next_back()),
        }
    }

    /// Whether there is a panel to show here.
    pub fn has_words(&self, position: u32) -> bool {
        self.is_leading || self.at(position).is_some()
    }

    /// The move that was played and the better one on a clear screen, and whether they lie towards its bottom.
    pub fn advice(&self, deck: &Deck) -> Option<(Canvas, bool)> {
        let finding = self.at(deck.position())?;
        let mut overlay = Canvas::clear(WIDTH, HEIGHT);
        let played = deck.tape.moves().rfind(|&(frame, _)| frame == finding.frame).map(|(_, played)| (played, false));
        for (shown, is_better) in played.into_iter().chain(finding.better.as_deref().map(|better| (better, true))) {
            deck.game().draw(Layer::Advice { shown: &shown.to_ascii_lowercase(), is_better }, &mut overlay);
        }
        let is_inked = |y: &i32| (0..WIDTH).any(|x| overlay.colour_at(Point::new(x, *y)).is_some());
        let (top, bottom) = (0..HEIGHT).find(is_inked).zip((0..HEIGHT).rfind(is_inked)).unwrap_or_default();
        Some((overlay, top > HEIGHT - bottom))
    }

    /// No higher than the words need, since it covers the game.
    pub fn panel_height(&self, position: u32) -> i32 {
        if self.at(position).is_some_and(|finding| finding.text.len() > COLUMNS) { 56 } else { 40 }
    }

    pub fn draw(&self, position: u32, area: Rect, screen: &mut Canvas) {
        widgets::panel(screen, area);
        let (heading, colour, text) = match self.at(position) {
            Some(finding) => (style(finding.kind).0, style(finding.kind).1, finding.text.as_str()),
            None if self.task.is_some() => ("The coach", Colour::Yellow, "Going through the game..."),
            None => ("The coach", Colour::Yellow, "There is nothing to point out in this game."),
        };
        let doubt = if self.at(position).is_some_and(|finding| !finding.sure) { " (the coach is unsure)" } else { "" };
        screen.text(area.corner().offset(10, 4), &format!("{heading}{doubt}"), colour);
        let lines = Rect::new(area.x + 10, area.y + 20, COLUMNS as i32 * GLYPH_WIDTH, 32);
        widgets::paragraph(screen, lines, text, Colour::White);
        let corner = Point::new(area.right() - 10, area.y + 4);
        if self.task.is_some() {
            let (done, total) = self.progress;
            widgets::progress_bar(screen, Rect::at(corner.offset(-100, 4), 100, 6), done, total, Colour::Yellow);
        } else if let Some(index) = self.findings.iter().position(|finding| finding.frame == position) {
            screen.text_right(corner, &format!("{} of {}", index + 1, self.findings.len()), Colour::Grey);
        }
    }
}
