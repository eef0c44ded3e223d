//! A position on the screen: as it is played, or with a finding's marks, its words, and its line to step through.

use crate::console::{Action, Appearance, Device, Finding, FindingKind, Flaw, Game, Layer, Marks, Over, Prompt, Study};
use crate::shell::services::Context;
use crate::text::{Phrase, Text};
use crate::ui::{Board, Elements, Role};
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, GLYPH_WIDTH, Lens, Rect, Viewport, text_width};

/// What the words leave of the panel.
pub fn aside(viewport: Viewport) -> Rect {
    viewport.pick(viewport.panel().trim(0, 6, 10, 6).right_part(186), viewport.panel().trim(8, 0, 8, 3).bottom_part(48))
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
    let viewport = list.viewport;
    list.board = Some(Board { game, viewport, study: None, is_live: false });
    let is_by_touch = list.device == Device::Touch;
    let draw = move |screen: &mut _| {
        let appearance = Appearance { is_by_touch, ..context.appearance().clone() };
        let at_rest = is_waiting.then(|| game.at_rest());
        at_rest.as_deref().unwrap_or(game).draw_stage(viewport, &appearance, screen);
    };
    list.drawn(Role::Board, list.viewport.stage(), draw).text = game.manifest().title.into();
}

pub fn as_preferred(mut game: Box<dyn Game>, context: &Context) -> Box<dyn Game> {
    let manifest = game.manifest();
    for preference in manifest.preferences {
        let value = preference.value(&context.settings().preferences(manifest.name));
        game.gesture(&preference.gesture(value), &mut None);
    }
    game
}

/// A game that has not begun, at half its size, as this player's preferences would show it.
pub fn preview(game: Box<dyn Game>, context: &Context) -> Canvas {
    let mut game = as_preferred(game, context);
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

/// On the handheld screen a study starts near to what is marked.
pub fn study_viewport(viewport: Viewport) -> Viewport {
    Viewport {
        lens: if viewport.is_upright() && viewport.lens == Lens::Whole { Lens::Near } else { viewport.lens },
        ..viewport
    }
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
    let (appearance, viewport) = (context.appearance(), study_viewport(list.viewport));
    list.board = Some(Board { game, viewport, study: Some((marks.clone(), followed)), is_live: false });
    let draw = move |screen: &mut _| {
        game.draw_in(viewport, Layer::Study(&Study { appearance, marks: &marks, followed }), screen)
    };
    list.drawn(Role::Board, list.viewport.study(), draw).text = game.manifest().title.into();
}

/// The panel under a study. The words leave room for the [`aside`] unless they are `wide`.
pub fn words([heading, remark, text]: [Text; 3], colour: Colour, wide: bool, list: &mut Elements) {
    let panel = list.panel(list.viewport.panel());
    if list.viewport.is_upright() {
        let room = panel.trim(8, 4, 6, 0);
        let rest = match text_width(&heading) + GLYPH_WIDTH + text_width(&remark) <= room.width {
            true => {
                let after = list.text(room.corner(), heading, colour);
                list.text(after.offset(GLYPH_WIDTH, 0), remark, Colour::Grey);
                room.trim(0, GLYPH_HEIGHT, 0, 0)
            }
            false => list.flow(room, Text::sentences([heading, remark]), colour),
        };
        return list.paragraph(
            rest.trim(0, 1, 0, if wide { 0 } else { aside(list.viewport).height + 2 }),
            text,
            Colour::White,
        );
    }
    let area = panel.trim(10, 25, if wide { 14 } else { 206 }, 0).top_part(4 * GLYPH_HEIGHT);
    let after = list.text(area.corner().offset(0, -19), heading, colour);
    list.text(after.offset(GLYPH_WIDTH, 0), remark, Colour::Grey);
    list.paragraph(area, text, Colour::White);
}

pub struct Exhibit {
    pub finding: Finding,
    /// What is shown before the answer, if that is held back at first.
    flaw: Option<Flaw>,
    /// The steps that have been taken: to the answer, and then along its line.
    steps: usize,
}

impl Exhibit {
    pub fn new(finding: Finding) -> Self {
        Self { finding, flaw: None, steps: 0 }
    }

    /// It starts with what was wrong, so that the player can look for the better move before seeing it.
    pub fn with_answer_held_back(finding: Finding) -> Self {
        let marks = Marks { played: finding.marks.played.clone(), ..Marks::default() };
        let plain = finding.can_be_tried_again().then(|| Flaw { text: text!("play-there-was-better"), marks });
        Self { flaw: finding.flaw.clone().or(plain), ..Self::new(finding) }
    }

    /// The moves of the line that have been played. `None` while the answer is held back.
    fn followed(&self) -> Option<usize> {
        self.steps.checked_sub(self.flaw.iter().count())
    }

    /// Down goes on, and up goes back.
    pub fn step(&mut self, action: Action) {
        let by = if action == Action::DOWN { 1 } else { -1 };
        self.steps = self.steps.saturating_add_signed(by).min(self.flaw.iter().count() + self.finding.line.len());
    }

    pub fn is_at_start(&self) -> bool {
        self.steps == 0
    }

    pub fn prompts(&self) -> impl Iterator<Item = Prompt> {
        let (on, back) = match self.followed() {
            None => (phrase!("practice-answer-label"), Phrase::NONE),
            Some(0) => (phrase!("play-play-line"), phrase!("play-hide-answer")),
            Some(_) => (phrase!("play-next-move"), phrase!("play-move-back")),
        };
        let on = (self.followed() < Some(self.finding.line.len())).then_some(Prompt::new(Action::DOWN, on));
        on.into_iter().chain((self.steps > 0).then_some(Prompt::new(Action::UP, back)))
    }

    /// `game` stands before the finding's frame.
    pub fn lay_out<'a>(&'a self, game: &'a dyn Game, heading: Phrase, context: &'a Context, list: &mut Elements<'a>) {
        let Finding { kind, text, reason, marks, line, repeats, .. } = &self.finding;
        let (colour, repeats) = (style(*kind).1, (*repeats > 0).then(|| text!("play-repeats", times = *repeats)));
        if let Some(flaw) = self.flaw.as_ref().filter(|_| self.steps == 0) {
            study(game, flaw.marks.clone(), &[], context, list);
            return words([heading.into(), repeats.unwrap_or_default(), flaw.text.clone()], colour, false, list);
        }
        let (followed, ahead) = line.split_at(self.followed().unwrap_or(0));
        if !followed.is_empty() {
            study(game, Marks { better: ahead.first().cloned(), ..Marks::default() }, followed, context, list);
            let heading = text!("play-along-the-line", moves = followed.len(), all = line.len());
            return words([heading, Text::default(), text.clone()], Colour::Lime, false, list);
        }
        let lesson = reason.as_deref().and_then(|reason| game.ruleset().coach.as_ref()?.lesson(reason));
        let (heading, remark) = match (lesson, repeats.filter(|_| self.flaw.is_none())) {
            (Some(lesson), Some(repeats)) => (lesson.title.into(), repeats),
            (Some(lesson), None) => {
                (text!("play-heading-with-reason", heading, reason = lesson.title), Text::default())
            }
            (None, repeats) => (heading.into(), repeats.unwrap_or_default()),
        };
        study(game, marks.clone(), &[], context, list);
        words([heading, remark, text.clone()], colour, false, list);
    }
}
