//! A position on the screen: as it is played, or with a finding's marks, its words, and its line to step through.

use crate::console::{Action, Finding, FindingKind, Game, Layer, Marks, Over, Prompt, Study};
use crate::shell::services::Context;
use crate::text::{Phrase, Text};
use crate::ui::{Elements, Role};
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, GLYPH_WIDTH, Rect, Viewport};

/// What the words leave of the panel.
pub fn aside(viewport: Viewport) -> Rect {
    viewport.panel().trim(0, 6, 10, 6).right_part(186)
}

/// A heading, a colour, and a sign that does not rely on the colour.
pub fn style(kind: FindingKind) -> (Phrase, Colour, &'static str) {
    match kind {
        FindingKind::Decisive => (phrase!("play-deciding-moment"), Colour::Pink, "X"),
        FindingKind::Mistake => (phrase!("play-mistake"), Colour::Orange, "!"),
        FindingKind::Good => (phrase!("play-well-played"), Colour::Lime, "+"),
        FindingKind::Guess => (phrase!("play-guess"), Colour::Yellow, "?"),
        FindingKind::BadLuck => (phrase!("play-bad-luck"), Colour::Violet, "%"),
        FindingKind::Hindsight => (phrase!("play-hindsight-by-hidden-cards"), Colour::Violet, "H"),
        FindingKind::Note => (phrase!("play-note"), Colour::Sky, "I"),
    }
}

/// The game on the whole stage. While it `is_waiting`, a snake that was between two cells is drawn in the one that it has reached.
pub fn board<'a>(game: &'a dyn Game, is_waiting: bool, context: &'a Context, list: &mut Elements<'a>) {
    list.top_row = Some(game.top_row(Over::Game, list.viewport));
    let draw = move |screen: &mut _| {
        let at_rest = is_waiting.then(|| game.at_rest());
        at_rest.as_deref().unwrap_or(game).draw_stage(context.appearance(), screen);
    };
    list.drawn(Role::Board, list.viewport.stage(), draw).text = game.manifest().title.into();
}

/// A game that has not begun, at half its size, as this player's preferences would show it.
pub fn preview(mut game: Box<dyn Game>, context: &Context) -> Canvas {
    let manifest = game.manifest();
    for preference in manifest.preferences {
        let value = preference.value(&context.settings().preferences(manifest.name));
        game.gesture(&preference.gesture(value), &mut None);
    }
    if !game.ruleset().tempo.real_time {
        // Past any opening animation.
        for _ in 0..50 {
            game.tick(&mut None);
        }
    }
    let mut screen = Canvas::screen();
    game.draw(Layer::Game(context.appearance()), &mut screen);
    screen.halved()
}

/// The position above the panel, after the `followed` moves of a line.
pub fn study<'a>(
    game: &'a dyn Game,
    marks: Marks,
    followed: &'a [String],
    context: &'a Context,
    list: &mut Elements<'a>,
) {
    // The top row of a position that is further along a line is the view's to draw.
    list.top_row = followed.is_empty().then(|| game.top_row(Over::Study, list.viewport));
    let appearance = context.appearance();
    let draw = move |screen: &mut _| game.draw(Layer::Study(&Study { appearance, marks: &marks, followed }), screen);
    list.drawn(Role::Board, list.viewport.study(), draw).text = game.manifest().title.into();
}

/// The panel under a study. The words leave room for the [`aside`] unless they are `wide`.
pub fn words([heading, remark, text]: [Text; 3], colour: Colour, wide: bool, list: &mut Elements) {
    let panel = list.panel(list.viewport.panel());
    let area = panel.trim(10, 25, if wide { 14 } else { 206 }, 0).top_part(4 * GLYPH_HEIGHT);
    let after = list.text(area.corner().offset(0, -19), heading, colour);
    list.text(after.offset(GLYPH_WIDTH, 0), remark, Colour::Grey);
    list.paragraph(area, text, Colour::White);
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
        let on = if self.followed == 0 { phrase!("play-play-line") } else { phrase!("play-next-move") };
        let on = Prompt::new(Action::DOWN, on);
        let back = Prompt::new(Action::UP, phrase!("play-move-back"));
        (self.followed < self.finding.line.len()).then_some(on).into_iter().chain((self.followed > 0).then_some(back))
    }

    /// `game` stands before the finding's frame.
    pub fn lay_out<'a>(&'a self, game: &'a dyn Game, heading: Phrase, context: &'a Context, list: &mut Elements<'a>) {
        let Finding { kind, text, sure, reason, marks, line, .. } = &self.finding;
        let (followed, ahead) = line.split_at(self.followed);
        let next = Marks { better: ahead.first().cloned(), ..Marks::default() };
        study(game, if followed.is_empty() { marks.clone() } else { next }, followed, context, list);
        let lesson = reason.as_deref().and_then(|reason| game.ruleset().coach.as_ref()?.lesson(reason));
        let (heading, colour) = match (followed.len(), lesson) {
            (0, None) => (heading.into(), style(*kind).1),
            (0, Some(lesson)) => (text!("play-heading-with-reason", heading, reason = lesson.title), style(*kind).1),
            (moves, _) => (text!("play-along-the-line", moves, all = line.len()), Colour::Lime),
        };
        let doubt = if *sure { Text::default() } else { text!("play-unsure") };
        words([heading, doubt, text.clone()], colour, false, list);
    }
}
