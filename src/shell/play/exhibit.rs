//! One finding on the screen: the position with its marks, the coach's words under it, and its line to step through.

use crate::console::{Action, Finding, FindingKind, Game, Layer, Marks, Prompt, Study};
use crate::shell::services::Context;
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, GLYPH_WIDTH, Rect, STAGE, widgets};

pub const PANEL: Rect = Rect { y: Study::STAGE.bottom(), height: STAGE.height - Study::STAGE.height, ..STAGE };
const WORDS: Rect = Rect::new(10, PANEL.y + 25, 53 * GLYPH_WIDTH, 4 * GLYPH_HEIGHT);
const WIDE_WORDS: Rect = Rect { width: 77 * GLYPH_WIDTH, ..WORDS };
/// What the words leave of the panel.
pub const ASIDE: Rect = Rect::new(WORDS.right() + 10, PANEL.y + 6, PANEL.right() - WORDS.right() - 20, 84);

/// A heading, a colour, and a sign that does not rely on the colour.
pub fn style(kind: FindingKind) -> (&'static str, Colour, &'static str) {
    match kind {
        FindingKind::Decisive => ("The deciding moment", Colour::Pink, "X"),
        FindingKind::Mistake => ("A mistake", Colour::Orange, "!"),
        FindingKind::Good => ("Well played", Colour::Lime, "+"),
        FindingKind::Guess => ("A guess", Colour::Yellow, "?"),
        FindingKind::BadLuck => ("Bad luck", Colour::Violet, "%"),
        FindingKind::Hindsight => ("Hindsight, by the hidden cards", Colour::Violet, "H"),
        FindingKind::Note => ("A note", Colour::Sky, "I"),
    }
}

/// A position with nothing marked, and words that are about no one move.
pub fn draw_plain(game: &dyn Game, heading: &str, text: &str, context: &Context, screen: &mut Canvas) {
    game.draw(Layer::Study(&Study { appearance: context.appearance(), marks: Marks::NONE, followed: &[] }), screen);
    draw_panel(WORDS, heading, Colour::Yellow, "", text, screen);
}

/// A marked position, with words that take the panel's whole width.
pub fn draw_example(
    game: &dyn Game,
    marks: &Marks,
    [heading, remark, text]: [&str; 3],
    context: &Context,
    screen: &mut Canvas,
) {
    game.draw(Layer::Study(&Study { appearance: context.appearance(), marks, followed: &[] }), screen);
    draw_panel(WIDE_WORDS, heading, Colour::Yellow, remark, text, screen);
}

fn draw_panel(words: Rect, heading: &str, colour: Colour, remark: &str, text: &str, screen: &mut Canvas) {
    widgets::panel(screen, PANEL);
    let after = screen.text(WORDS.corner().offset(0, -19), heading, colour);
    screen.text(after.offset(GLYPH_WIDTH, 0), remark, Colour::Grey);
    widgets::paragraph(screen, words, text, Colour::White);
}

pub struct Exhibit {
    pub finding: Finding,
    /// The moves of its line that have been played.
    followed: usize,
}

impl Exhibit {
    pub fn new(finding: Finding) -> Self {
        Self { finding, followed: 0 }
    }

    /// Down goes on along the line, and up goes back.
    pub fn step(&mut self, action: Action) {
        let by = if action == Action::DOWN { 1 } else { -1 };
        self.followed = self.followed.saturating_add_signed(by).min(self.finding.line.len());
    }

    pub fn is_at_start(&self) -> bool {
        self.followed == 0
    }

    pub fn prompts(&self) -> impl Iterator<Item = Prompt> {
        let on = Prompt::new(Action::DOWN, if self.followed == 0 { "play the line" } else { "next move" });
        let back = Prompt::new(Action::UP, "move back");
        (self.followed < self.finding.line.len()).then_some(on).into_iter().chain((self.followed > 0).then_some(back))
    }

    /// `game` stands before the finding's frame.
    pub fn draw(&self, game: &dyn Game, heading: &str, context: &Context, screen: &mut Canvas) {
        let Finding { kind, text, sure, reason, marks, line, .. } = &self.finding;
        let (followed, ahead) = line.split_at(self.followed);
        let next = Marks { better: ahead.first().cloned(), ..Marks::default() };
        let marks = if followed.is_empty() { marks } else { &next };
        game.draw(Layer::Study(&Study { appearance: context.appearance(), marks, followed }), screen);
        let (heading, colour) = match (followed.len(), reason.as_deref()) {
            (0, None | Some("line")) => (heading.to_owned(), style(*kind).1),
            (0, Some(reason)) => (format!("{heading}: {reason}"), style(*kind).1),
            (moves, _) => (format!("The better line, after move {moves} of {}", line.len()), Colour::Lime),
        };
        draw_panel(WORDS, &heading, colour, if *sure { "" } else { "(unsure)" }, text, screen);
    }
}
