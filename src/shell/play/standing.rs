//! Whether a live game counts towards the records, and whether it has beaten one.

use crate::shell::Context;
use crate::store::records::praise;
use crate::store::{About, Exclusion};
use crate::tape::Recorder;
use crate::video::{Canvas, widgets};

#[derive(Default)]
pub struct Standing {
    pub exclusion: Option<Exclusion>,
    /// What that was judged on: the edition, the revision, any assistance, and whether the library had been read.
    judged: Option<(u32, u64, bool, bool)>,
    /// Once the game has ended: whether it has been compared with the records.
    is_compared: Option<bool>,
}

impl Standing {
    /// Called once a frame, after the tape has been saved.
    pub fn follow(&mut self, recorder: &Recorder, context: &mut Context) {
        let clock = recorder.game().clock();
        let state = Some((recorder.edition(), clock.revision, recorder.is_assisted(), context.is_scanning()));
        // No game that has stopped counting ever counts again.
        if std::mem::replace(&mut self.judged, state) != state && self.exclusion.is_none() {
            let about = About::new(recorder.tape(), recorder.game());
            let is_met = context.library.as_ref().is_some_and(|library| library.has_met(&about));
            self.exclusion = about.exclusion.or(is_met.then_some(Exclusion::SeenBefore));
        }
        // Records come from the library, so that is read again with this game in it.
        let is_due = clock.ended.is_some() && self.exclusion.is_none();
        match self.is_compared {
            None if is_due => context.scan_library(),
            Some(false) if is_due && !context.is_scanning() => {
                let words = context.library.as_ref().and_then(|library| praise(library, &recorder.tape().id()));
                words.into_iter().for_each(|words| context.notify(words));
            }
            _ => {}
        }
        self.is_compared = is_due.then(|| !context.is_scanning());
    }

    pub fn words(&self) -> Option<String> {
        self.exclusion.as_ref().map(|exclusion| format!("no record: {}", exclusion.words()))
    }

    pub fn draw(&self, may_cover_title: bool, screen: &mut Canvas) {
        self.words().into_iter().for_each(|words| widgets::badge(screen, &words, "no record", may_cover_title));
    }
}
