//! A live game and its files. A result is never overwritten: going back from one goes on as a branch.

use crate::console::Intent;
use crate::shell::Context;
use crate::shell::autosave::Autosave;
use crate::store::{TAPES, TapeFile};
use crate::tape::{Live, Recorder};

pub struct Taping {
    pub live: Live,
    /// A drill has none, nor has a variation unless it is wanted.
    file: Option<Autosave>,
    /// The tape was in the library before this sitting.
    is_resumed: bool,
    /// The coach or the viewer has seen the game at its end. From a dead end, that makes going on like going back from a result.
    pub has_shown_result: bool,
    /// The file of `--record`, which is written even without a move.
    extra: Option<Autosave>,
}

fn new_file(recorder: &Recorder, context: &Context) -> TapeFile {
    TapeFile::new(context.new_name(TAPES, recorder.game().manifest().name, "tape"))
}

impl Taping {
    /// `stored` is the tape's file, if it has one already.
    pub fn new(recorder: Recorder, stored: Option<TapeFile>, context: &mut Context) -> Self {
        Self {
            is_resumed: stored.is_some(),
            has_shown_result: false,
            file: Some(Autosave::new(stored.unwrap_or_else(|| new_file(&recorder, context)))),
            extra: context.record.take().map(Autosave::new),
            live: context.live(recorder),
        }
    }

    pub fn without_files(recorder: Recorder, context: &Context) -> Self {
        Self { live: context.live(recorder), file: None, is_resumed: false, has_shown_result: false, extra: None }
    }

    /// Gives a game that had no file one, and tells whether it had none.
    pub fn keep(&mut self, context: &Context) -> bool {
        let had_none = self.file.is_none();
        self.file.get_or_insert_with(|| Autosave::new(new_file(self.live.recorder(), context)));
        self.is_resumed = true;
        had_none
    }

    /// A board that the computer has helped with is known from then on, even if no move is left on it.
    fn has_shown_its_board(&self) -> bool {
        let recorder = self.live.recorder();
        recorder.is_assisted() && recorder.tape().header.parent().is_none() && recorder.game().outcome().board.is_some()
    }

    /// Called once a frame.
    pub fn save(&mut self, context: &Context) {
        let is_due = self.is_resumed || self.live.has_moved() || self.has_shown_its_board();
        let files = self.file.iter_mut().filter(|_| is_due).chain(&mut self.extra);
        files.for_each(|file| file.follow(self.live.recorder(), context));
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    fn has_result(&self) -> bool {
        self.has_shown_result || self.live.game().status().has_ended()
    }

    /// Reversi's undo is a move, and takes back a result as a rewind does.
    pub fn obey(&mut self, intents: Vec<Intent>, context: &mut Context) {
        let game = self.live.game();
        let is_allowed =
            |intent: &Intent| matches!(intent, Intent::Play(played) if game.snapshot().play(played, &mut None).is_ok());
        if self.has_result() && intents.iter().any(is_allowed) {
            self.keep_result(context);
            self.live.assist("rewind");
        }
        self.live.obey(intents);
    }

    pub fn rewind(&mut self, frames: u32, context: &mut Context) {
        self.keep_result(context);
        self.live.rewind(frames);
    }

    pub fn restore(&mut self, saved: &Recorder, context: &mut Context) {
        self.keep_result(context);
        self.live.restore(saved);
    }

    /// Puts a finished game's tape away, and goes on with a new one.
    fn keep_result(&mut self, context: &mut Context) {
        if !self.has_result() || self.file.is_none() {
            return;
        }
        let is_wanted = self.close(context);
        let (id, recorder) = (context.fresh_id(), self.live.recorder());
        let parent = self.file.replace(Autosave::new(new_file(recorder, context)));
        parent.into_iter().for_each(|parent| parent.finish(is_wanted, context));
        (self.is_resumed, self.has_shown_result) = (false, false);
        context.scan_library();
        self.live.branch(recorder.tape().branch(recorder.now(), &context.platform.now(), id));
    }

    /// Ends the tape, and tells whether it is worth keeping.
    fn close(&mut self, context: &Context) -> bool {
        self.live.close();
        self.save(context);
        self.extra.take().into_iter().for_each(|extra| extra.finish(true, context));
        let has_content = self.live.last_move().is_some() || self.live.game().status().has_ended();
        self.is_resumed || (self.live.has_moved() && has_content) || self.has_shown_its_board()
    }

    pub fn finish(mut self, context: &mut Context) {
        let is_wanted = self.close(context);
        let Some(file) = self.file else { return };
        // What is known of the library is from before this game.
        context.library = None;
        file.finish(is_wanted, context);
    }
}
