//! A cartridge's live analysis, kept up with a game that moves on.

use crate::console::{Answer, Game, Layer, Over, Packet, Pending, Question};
use crate::shell::services::Context;
use crate::ui::Elements;
use crate::video::{Canvas, Colour, Framing, Point, TopRow, Viewport};

/// The overlay of the position before stays this long, or it would blink at every move.
const STALE_FRAMES: u32 = 3;

#[derive(Default)]
pub struct Analysis {
    over: Over,
    /// The revision and the digest of the position that it is about. Time travel can repeat a revision.
    /// With them, whether the board is turned.
    position: Option<(u64, u64, bool)>,
    answer: Option<Pending<Answer>>,
    /// Since the last answer.
    frames_waited: u32,
    /// With what it takes of the top row.
    overlay: Option<(Canvas, TopRow)>,
    /// The answer that it shows, and where it was drawn, since a board can be turned, panned and zoomed.
    shown: Option<(Packet, Viewport)>,
}

impl Analysis {
    pub fn toggle(analysis: &mut Option<Self>, game: &dyn Game, context: &mut Context) {
        if analysis.take().is_some() {
            context.notify(phrase!("play-analysis-off"));
        } else if let Some(explanation) = game.ruleset().analysis {
            *analysis = Some(Self::default());
            context.notify(explanation);
        }
    }

    /// Called once a frame.
    pub fn follow(&mut self, game: &dyn Game, over: Over, viewport: Viewport, context: &mut Context) {
        // A board that follows its cursor or a tip moves while the lens stays the same.
        let framing = game.framing(viewport, None).filter(|_| over == Over::Game);
        let viewport = Viewport { lens: framing.map_or(viewport.lens, Framing::pinned), ..viewport };
        if self.over != over {
            *self = Self { over, ..Self::default() };
        }
        if let Some(answer) = self.answer.as_mut().and_then(Pending::poll) {
            *self = Self { over, position: self.position, ..Self::default() };
            match answer {
                Answer::Analysis(found) => self.draw(found, game, viewport),
                Answer::Notice(problem) => context.notify(problem),
                _ => {}
            }
        }
        if let Some((found, _)) = self.shown.take_if(|(_, drawn_in)| *drawn_in != viewport) {
            self.overlay = None;
            if self.answer.is_none() {
                self.draw(found, game, viewport);
            }
        }
        let position =
            (game.clock().revision, game.digest(), game.ruleset().turning.is_some_and(|switch| game.prefers(switch)));
        if self.position.replace(position) != Some(position) {
            self.answer = None;
            self.answer = Some(context.ask(game.query(Question::Analysis)));
        }
        self.frames_waited += u32::from(self.is_working());
        self.overlay.take_if(|_| self.frames_waited > STALE_FRAMES);
    }

    fn draw(&mut self, found: Packet, game: &dyn Game, viewport: Viewport) {
        let (overlay, row) =
            self.overlay.insert((Canvas::clear(viewport.width, viewport.height), TopRow::new("", Colour::Black)));
        game.draw_in(viewport, Layer::Analysis(found.clone(), self.over, row), overlay);
        self.shown = Some((found, viewport));
    }

    pub fn is_working(&self) -> bool {
        self.answer.is_some()
    }

    /// It goes on top of the game's board.
    pub fn lay_out<'a>(&'a self, list: &mut Elements<'a>) {
        if let Some(((overlay, own), row)) = self.overlay.as_ref().zip(list.top_row.as_mut()) {
            row.overlay(own);
            let taken = own.taken.clone().unwrap_or_default();
            let strip = list.viewport.top_row().left_part(taken.end).trim(taken.start, 0, 0, 0);
            list.scenery(overlay.bounds(), move |screen| {
                screen.fill(strip, Colour::Black);
                screen.blit(overlay, Point::default());
            });
        }
    }
}
