//! What waits at the tour's chosen stop: a stage with its medals, or a lesson.

use super::TourPage;
use crate::console::{Action, Goal, Lesson};
use crate::tape::Medal;
use crate::text::Text;
use crate::tour::Stage;
use crate::ui::{ART, Elements, Spot, medal};
use crate::video::{Colour, Rect, fitted, text_width, wrap};

const MEDAL_HEIGHT: i32 = 56;

impl TourPage {
    /// Gives the row below it.
    pub(super) fn lay_out_stage<'a>(&'a self, place: usize, stage: &Stage, room: Rect, list: &mut Elements<'a>) -> i32 {
        let (viewport, upper) = (list.viewport, room.trim(0, 0, 0, MEDAL_HEIGHT + 6));
        let idea_height = 16 * wrap(&stage.idea, room.width - 16).len() as i32;
        let words = list.panel(viewport.pick(upper.trim(328, 0, 0, 0), room.top_part(idea_height + 70))).inset(8);
        let number = text!("tour-stage-of", number = place + 1, stages = self.medals.0.len());
        list.text(words.corner(), number, Colour::Grey);
        let title = fitted(&stage.title, words.width / 2);
        let title_centre = words.corner().offset(text_width(&title), viewport.pick(38, 34));
        list.headline(title_centre, &*title, 2, self.cartridge.manifest.accent);
        list.paragraph(words.trim(0, viewport.pick(64, 54), 0, 0), &stage.idea, Colour::Silver);
        let beside = room.bottom_part(MEDAL_HEIGHT).left_part((room.width - 12) / 3);
        let below = Rect { y: words.bottom() + 14, height: MEDAL_HEIGHT, ..room };
        for (offered, goal) in stage.challenge.medals() {
            let area = viewport.pick(beside.column(offered as usize, 6), below.row(offered as usize, 4));
            self.lay_out_medal(place, stage, (offered, &goal), area, list);
        }
        let picture = viewport.pick(upper.part(2, 2, 320, 184), below.row(3, 4).inset(2).top_part(184));
        list.window(picture, Colour::Black, None).spot = Some(Spot::Do(Action::ACT));
        if let Some(preview) = &self.preview {
            // Without the game's two rows, which could not be read at this size.
            let part = Rect::around(preview.bounds().centre(), picture.width, picture.height);
            list.scenery(picture, move |screen| screen.blit_part(preview, picture.corner() - part.corner(), part));
        }
        picture.bottom() + 2
    }

    fn lay_out_medal(
        &self,
        place: usize,
        stage: &Stage,
        (offered, goal): (Medal, &Goal),
        area: Rect,
        list: &mut Elements,
    ) {
        let (sprite, at, is_won) =
            (medal::sprite(offered), area.corner().offset(2, 2), self.held(place) >= Some(offered));
        list.panel(area);
        list.scenery(area, move |screen| {
            screen.blit(&sprite, at);
            if !is_won {
                screen.darken(sprite.bounds().offset(at.x, at.y));
            }
        });
        let after = list.text(area.corner().offset(46, 4), offered.words(), medal::metal(offered)[0]);
        if is_won {
            list.text(after.offset(8, 0), phrase!("tour-won"), Colour::Lime);
        }
        let (room, asked) = (area.trim(46, 20, 4, 2), goal.words(&stage.invitation.header.ruleset().contest));
        let words: Text = match offered {
            Medal::Bronze => stage.goal.clone(),
            _ if wrap(&asked, room.width).len() <= 2 => asked,
            _ => goal.figures(),
        };
        list.paragraph(room, words, Colour::White);
    }

    pub(super) fn lay_out_lesson(&self, lesson: &Lesson, room: Rect, list: &mut Elements) {
        let (panel, viewport, book) = (list.panel(room), list.viewport, ART.sprite("book"));
        let (centre, scale) =
            viewport.pick((panel.left_part(190).centre(), 6), (panel.top_part(64).right_part(64).centre(), 2));
        list.scenery(panel, move |screen| screen.blit_centred(&book.enlarged(scale), centre));
        let words = viewport.pick(panel.trim(190, 20, 24, 10), panel.trim(10, 26, 10, 10));
        list.text(words.corner(), phrase!("tour-a-lesson"), Colour::Grey);
        list.text(words.corner().offset(0, 26), lesson.title, self.cartridge.manifest.accent);
        list.paragraph(words.trim(0, 52, 0, 52), lesson.text, Colour::Silver);
        list.paragraph(words.bottom_part(viewport.pick(42, 48)), phrase!("tour-about-lesson"), Colour::Grey);
    }
}
