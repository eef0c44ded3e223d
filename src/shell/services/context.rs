//! What all pages share: the cartridges, the settings, the library, the beeper and the notices.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};
use std::sync::mpsc::{self, Receiver, Sender};

use super::autosave::{Refused, Saving};
use super::{Output, Platform, Task, Tutor};
use crate::console::{
    Action, Answer, Appearance, Cancel, Cartridge, Cue, Device, FRAMES_PER_SECOND, Game, Options, Pending, Query, Rng,
};
use crate::store::library::Stored;
use crate::store::{About, Ledger, Loaded, Scan, Settings, Store, TapeFile, cause};
use crate::tape::{Instant, Live, Recorder};
use crate::text::{Language, Text};
use crate::ui::Spot;
use crate::video::{Lens, Point, Viewport, text_width};

/// Fresh seeds are short enough to read out to a friend.
const SEEDS: usize = 1_000_000_000;
const MOST_NOTICES: usize = 4;
const FRAMES_PER_RETRY: u32 = 3 * FRAMES_PER_SECOND;

pub struct Context {
    pub cartridges: &'static [Cartridge],
    pub platform: Rc<dyn Platform>,
    pub settings_place: String,
    pub viewport: Viewport,
    pub pointer: Option<Point>,
    /// On the page in front, once it has been moved.
    pub focus: Option<Spot>,
    /// How far the page in front has been scrolled.
    pub scrolled: i32,
    pub device: Device,
    /// What was in use before a gamepad, and is again once that is pulled out.
    pub device_without_pad: Device,
    pub is_rewind_held: bool,
    /// The cartridge that was played last, which the shelf comes back to.
    pub last_cartridge: Option<&'static Cartridge>,
    /// The number of the save slot that the keys use.
    pub slot: u8,
    /// Where `--record` wants the first game.
    pub record: Option<TapeFile>,
    /// `None` until it has been scanned.
    pub ledger: Option<Ledger>,
    /// It changes whenever the library is read anew, and its tapes may have other places.
    pub ledger_edition: u32,
    /// The games from elsewhere that have been shown, whose boards are known although the library does not have them.
    pub watched: Vec<About>,
    /// The id of the game that was put away last.
    pub left: Option<String>,
    /// The ids of the games that this console's pages are playing.
    in_play: Vec<Weak<str>>,
    pub tutor: Tutor,
    scan: Option<Pending<Ledger>>,
    settings: Settings,
    appearance: Appearance,
    rng: Rng,
    /// This frame's sound. The beeper has one voice, so a later cue replaces an earlier one.
    cue: Option<Cue>,
    notices: VecDeque<Text>,
    /// How long the first of them has been shown.
    notice_frames: i32,
    /// Problems that are told only once.
    told: Vec<Text>,
    news: (Sender<News>, Receiver<News>),
    /// They are tried again and again, even after their game is left.
    pub refused: Vec<Refused>,
    /// Why the answers to drills are not saved, for as long as they are not.
    pub unsaved_answers: Option<Text>,
    pub host_warning: Option<Text>,
    pub output: Vec<Output>,
    pub copy_notice: Text,
    frames: u32,
}

/// What a chore has to tell.
pub enum News {
    Notice(Text),
    Problem(Text),
    Saving(Saving),
    /// With what kept them from being saved, if anything.
    Answers(Option<Text>),
    /// For the clipboard, with a notice.
    Copy(String, Text),
}

impl Context {
    pub fn new(cartridges: &'static [Cartridge], platform: Rc<dyn Platform>, loaded: Loaded, entropy: u64) -> Self {
        let Loaded { mut settings, mut problems, place } = loaded;
        settings.language.unwrap_or_else(|| platform.language()).speak();
        let screens = crate::shell::actions::screens(cartridges);
        problems.extend(std::iter::from_fn(|| settings.keys.drop_a_fault(&screens)));
        let actions: Vec<Action> =
            screens.iter().flat_map(|screen| &screen.actions).chain(Action::COMMON).copied().collect();
        problems.extend(std::iter::from_fn(|| settings.pad.drop_a_fault(&actions)));
        problems.extend(settings.faulty_preferences(cartridges).into_iter().map(Text::from));
        let mut context = Self {
            cartridges,
            platform,
            settings_place: place.clone(),
            viewport: Viewport::DESK,
            pointer: None,
            focus: None,
            scrolled: 0,
            device: Device::Keys,
            device_without_pad: Device::Keys,
            is_rewind_held: false,
            last_cartridge: None,
            slot: 1,
            record: None,
            ledger: None,
            ledger_edition: 0,
            watched: Vec::new(),
            left: None,
            in_play: Vec::new(),
            tutor: Tutor::default(),
            scan: None,
            appearance: settings.appearance(),
            settings,
            rng: Rng::new(entropy),
            cue: None,
            notices: VecDeque::new(),
            notice_frames: 0,
            told: Vec::new(),
            news: mpsc::channel(),
            refused: Vec::new(),
            unsaved_answers: None,
            host_warning: None,
            output: Vec::new(),
            copy_notice: Text::default(),
            frames: 0,
        };
        for problem in problems {
            context.warn_once(text!("store-in-file", file = &place, problem));
        }
        context
    }

    pub fn ask(&self, query: Query) -> Pending<Answer> {
        Pending::new(|reply| self.platform.ask(Task::Advise(query), reply))
    }

    pub fn live(&self, recorder: Recorder) -> Live {
        let platform = Rc::clone(&self.platform);
        Live::new(recorder, move |query| Pending::new(|reply| platform.ask(Task::Advise(query), reply)))
    }

    /// Work on the store, in one step. It is done even if nobody waits for it any more, unless it looks at `Cancel`.
    pub fn with_store<T: Send + 'static>(
        &self,
        work: impl FnOnce(&dyn Store, &Cancel) -> T + Send + 'static,
    ) -> Pending<T> {
        Pending::new(|reply| {
            self.tell(move |store| {
                reply.give(work(store, &reply.cancel));
                None
            })
        })
    }

    /// Work on the store whose outcome is for the person, on whatever page they are by then.
    pub fn tell(&self, work: impl FnOnce(&dyn Store) -> Option<News> + Send + 'static) {
        let (mut work, news) = (Some(work), self.news.0.clone());
        self.queue(move |store| {
            if let Some(told) = work.take().and_then(|work| work(store)) {
                let _ = news.send(told);
            }
            ControlFlow::Break(())
        });
    }

    /// A chore names its problems in the player's language.
    fn queue(&self, mut chore: impl FnMut(&dyn Store) -> ControlFlow<()> + Send + 'static) {
        let language = self.language();
        self.platform.queue(Box::new(move |store| language.during(|| chore(store))));
    }

    /// As [`Self::tell`], for work that always has a notice to give.
    pub fn announce(&self, work: impl FnOnce(&dyn Store) -> Text + Send + 'static) {
        self.tell(|store| Some(News::Notice(work(store))));
    }

    /// A name for a new file, from the time and `subject`.
    pub fn new_name(&self, folder: &str, subject: &str, extension: &str) -> PathBuf {
        Path::new(folder).join(format!("{}-{subject}.{extension}", self.platform.now().strftime("%Y-%m-%d-%H%M%S")))
    }

    /// A game that may be played by finger starts with cells that are large enough for that.
    pub fn playing_viewport(&self) -> Viewport {
        let comes_near =
            self.viewport.lens == Lens::Whole && (self.viewport.is_upright() || self.device == Device::Touch);
        Viewport { lens: if comes_near { Lens::Near } else { self.viewport.lens }, ..self.viewport }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn appearance(&self) -> &Appearance {
        &self.appearance
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or_else(|| self.platform.language())
    }

    /// Changes the settings for this run only.
    pub fn override_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.appearance = self.settings.appearance();
        self.language().speak();
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        self.override_settings(change);
        let (after, place) = (self.settings.clone(), self.settings_place.clone());
        let problem = move |error| News::Problem(text!("console-settings-not-saved", place, cause = cause(&error)));
        if after != before {
            self.tell(move |store| after.save(&before, store).err().map(problem));
        }
    }

    /// Gives the gesture that makes a game follow.
    pub fn turn_board(&mut self, game: &dyn Game) -> Option<String> {
        let (turning, name) = (game.ruleset().turning?, game.manifest().name);
        let value = if game.prefers(turning) { "false" } else { "true" };
        self.change_settings(|settings| settings.prefer(name, turning.name, value));
        Some(turning.gesture(value))
    }

    /// The options that a cartridge was last played with, but for any that make no game.
    fn remembered(&mut self, cartridge: &Cartridge) -> Option<Options> {
        let mut options = self.settings.remembered(cartridge.manifest.name)?;
        loop {
            let bad = match cartridge.start(&options, 0) {
                Ok(game) => return Some(game.options()),
                Err(bad) => bad,
            };
            let (place, game) = (&self.settings_place, cartridge.manifest.name);
            self.warn_once(text!("console-option-left-out", place, game, cause = bad.to_string()));
            options.get(&bad.name)?;
            options.retain(|name| name != bad.name);
        }
    }

    /// Those last played with, or else a newcomer's.
    pub fn usual_options(&mut self, cartridge: &Cartridge) -> Options {
        self.remembered(cartridge).unwrap_or_else(|| Options::of(cartridge.manifest.starts.suggested))
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.rng.below(SEEDS) as u64
    }

    pub fn fresh_id(&mut self) -> u64 {
        self.rng.next_u64()
    }

    /// Reads the library anew, off the frame thread.
    pub fn scan_library(&mut self) {
        let (cartridges, mut scan) = (self.cartridges, None);
        self.scan = Some(Pending::new(|reply| {
            self.queue(move |store| {
                let scanned = scan.get_or_insert_with(|| Scan::begin(store)).step(store, cartridges, &reply.cancel);
                scanned.map(|ledger| reply.give(ledger)).map_or(ControlFlow::Continue(()), ControlFlow::Break)
            });
        }));
    }

    /// Takes in a scan that has ended. Pages tick next, and so catch up with it before they are drawn or given input.
    pub fn receive_ledger(&mut self) {
        if let Some(ledger) = self.scan.as_mut().and_then(Pending::poll) {
            self.take_ledger(ledger);
        }
    }

    /// Takes a ledger that other work has read, unless a later scan is under way.
    pub fn offer_ledger(&mut self, ledger: Ledger) {
        if !self.is_scanning() {
            self.take_ledger(ledger);
        }
    }

    /// A scan that is under way would be out of date too, so it starts over.
    pub fn forget_ledger(&mut self) {
        self.ledger = None;
        if self.is_scanning() {
            self.scan_library();
        }
    }

    /// The game counts as in play for as long as the result is held.
    pub fn put_in_play(&mut self, id: &str) -> Rc<str> {
        let id = Rc::from(id);
        self.in_play.retain(|game| game.strong_count() > 0);
        self.in_play.push(Rc::downgrade(&id));
        id
    }

    pub fn is_in_play(&self, id: &str) -> bool {
        self.in_play.iter().filter_map(Weak::upgrade).any(|game| *game == *id)
    }

    pub fn is_playing(&self) -> bool {
        self.in_play.iter().any(|game| game.strong_count() > 0)
    }

    pub fn need_ledger(&mut self) {
        if self.ledger.is_none() && !self.is_scanning() {
            self.scan_library();
        }
    }

    /// Of the cartridge that was played last, or else of the first.
    pub fn last_cartridge_place(&self) -> usize {
        self.last_cartridge.and_then(|last| self.place_of(last.manifest.name)).unwrap_or(0)
    }

    fn place_of(&self, game: &str) -> Option<usize> {
        self.cartridges.iter().position(|cartridge| cartridge.manifest.name == game)
    }

    /// The same, but of the library's latest game if there is one.
    pub fn latest_game_place(&self) -> usize {
        let latest = self.ledger.as_ref().and_then(|ledger| ledger.about(0));
        latest.and_then(|about| self.place_of(&about.game)).unwrap_or(self.last_cartridge_place())
    }

    pub fn take_ledger(&mut self, mut ledger: Ledger) {
        if let Some(problem) = ledger.problem.take() {
            self.warn_once(problem);
        }
        self.scan = None;
        // With thousands of tapes, working out the screens anew would take a frame, and so would freeing them.
        let mut spare = Some(ledger);
        if self.ledger.as_ref().zip(spare.as_ref()).is_none_or(|(old, new)| !old.has_the_files_of(new)) {
            std::mem::swap(&mut self.ledger, &mut spare);
            self.ledger_edition += 1;
        }
        self.platform.queue(Box::new(move |_| {
            spare.take();
            ControlFlow::Break(())
        }));
    }

    pub fn now(&self) -> Instant {
        self.platform.now().into()
    }

    pub fn today(&self) -> jiff::civil::Date {
        self.now().date()
    }

    /// The cartridge's game that can be continued, as far as the library has been read.
    pub fn unfinished(&self, cartridge: &Cartridge) -> Option<(&Stored, &About)> {
        let ledger = self.ledger.as_ref()?;
        ledger.unfinished(cartridge.manifest.name).map(|(tape, about)| (&*ledger.tapes[tape], about))
    }

    pub fn is_scanning(&self) -> bool {
        self.scan.is_some()
    }

    pub fn sound(&mut self, cue: impl Into<Option<Cue>>) {
        self.cue = cue.into().or(self.cue);
    }

    /// Shows a notice at once, in place of the present one.
    pub fn notify(&mut self, notice: impl Into<Text>) {
        self.notices.retain(|shown| self.told.contains(shown));
        self.notices.push_front(notice.into());
        self.notice_frames = 0;
    }

    /// The `notice` says that it has been copied, so it waits for a host that may not be allowed to.
    pub fn copy(&mut self, text: String, notice: impl Into<Text>) {
        self.output.push(Output::Copy(text));
        if self.platform.confirms_copies() {
            self.copy_notice = notice.into();
        } else {
            self.notify(notice);
        }
    }

    /// Shows a notice when its turn comes, unless it has been shown before.
    pub fn warn_once(&mut self, problem: impl Into<Text>) {
        let problem = problem.into();
        if !self.told.contains(&problem) && self.notices.len() < MOST_NOTICES {
            self.told.push(problem.clone());
            self.notices.push_back(problem);
        }
    }

    fn hear_news(&mut self) {
        while let Ok(news) = self.news.1.try_recv() {
            match news {
                News::Notice(notice) => self.notify(notice),
                News::Problem(problem) => self.warn_once(problem),
                News::Copy(text, notice) => self.copy(text, notice),
                News::Saving(saving) => {
                    match &saving {
                        Saving::Refused(Refused { problem, .. }) => {
                            self.warn_once(text!("console-playing-on", problem))
                        }
                        Saving::Mended(_) => self.scan_library(),
                    }
                    saving.update(&mut self.refused);
                }
                News::Answers(problem) => {
                    if let Some(problem) = &problem {
                        self.warn_once(problem.clone());
                    }
                    self.unsaved_answers = problem;
                }
            }
        }
    }

    fn retry_refused(&self) {
        for refused in &self.refused {
            refused.retry(self);
        }
        if self.unsaved_answers.is_some() {
            self.tutor.save_answers(self);
        }
    }

    /// Waits for the store, with a last try for what it has refused.
    pub fn finish(&mut self) {
        self.tutor.save_answers(self);
        Tutor::work(false, self);
        for _ in 0..2 {
            self.retry_refused();
            self.platform.finish();
            self.hear_news();
        }
    }

    /// The person has gone on, and what they do may have a message of its own. A problem stays its whole time.
    pub fn retire_notice(&mut self) {
        self.notices.pop_front_if(|notice| !self.told.contains(notice));
    }

    pub fn end_frame(&mut self) -> Option<Cue> {
        self.hear_news();
        self.frames = (self.frames + 1) % FRAMES_PER_RETRY;
        if self.frames == 0 {
            self.retry_refused();
        }
        let is_read =
            self.notices.pop_front_if(|notice| self.notice_frames + 1 >= 60 + (3 * text_width(notice) / 8).min(480));
        self.notice_frames = if is_read.is_some() || self.notices.is_empty() { 0 } else { self.notice_frames + 1 };
        self.cue.take()
    }

    /// What is wrong for as long as this gives it.
    pub fn warning(&self) -> Option<Text> {
        let tape = (!self.refused.is_empty()).then(|| text!("console-game-not-saved"));
        let answers = self.unsaved_answers.as_ref().map(|_| text!("console-answers-not-saved"));
        self.host_warning.clone().or(tape).or(answers)
    }

    pub fn notice(&self) -> Option<&Text> {
        self.notices.front()
    }
}
