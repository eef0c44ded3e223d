//! What all pages share: the cartridges, the settings, the library, the beeper and the notices.

use std::collections::VecDeque;

use crate::console::{Appearance, Cartridge, Cue, Options, Poll, Rng, Task};
use crate::store::library::{About, Library, Stored};
use crate::store::{Home, Settings, SettingsFile, TapeFile};
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, Point, Rect, STAGE, text_width, widgets};

/// Fresh seeds are short enough to read out to a friend.
const SEEDS: usize = 1_000_000_000;
const NOTICE_COLUMNS: usize = 72;
const MOST_NOTICES: usize = 4;

pub struct Context {
    pub(super) cartridges: &'static [Cartridge],
    pub(super) home: Home,
    pub(super) pointer: Option<Point>,
    pub(super) is_rewind_held: bool,
    /// The cartridge that was played last, which the shelf comes back to.
    pub(super) last_cartridge: Option<&'static Cartridge>,
    /// Where `--record` wants the first game.
    pub(super) record: Option<TapeFile>,
    /// `None` until it has been scanned.
    pub(super) library: Option<Library>,
    scan: Option<Task<Library>>,
    settings: Settings,
    appearance: Appearance,
    rng: Rng,
    cue: Option<Cue>,
    /// Each with the frames that it has still to be shown.
    notices: VecDeque<(String, u32)>,
    /// Problems that are told only once.
    told: Vec<String>,
    losses: Vec<String>,
}

impl Context {
    pub fn new(cartridges: &'static [Cartridge], home: Home, entropy: u64) -> Self {
        let loaded = SettingsFile::new(&home.settings).load();
        let settings = loaded.clone().unwrap_or_default();
        let mut context = Self {
            cartridges,
            home,
            pointer: None,
            is_rewind_held: false,
            last_cartridge: None,
            record: None,
            library: None,
            scan: None,
            appearance: settings.appearance(),
            settings,
            rng: Rng::new(entropy),
            cue: None,
            notices: VecDeque::new(),
            told: Vec::new(),
            losses: Vec::new(),
        };
        loaded.err().into_iter().for_each(|problem| context.warn_once(Self::unsaved_settings(&problem)));
        context
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(super) fn appearance(&self) -> &Appearance {
        &self.appearance
    }

    /// Changes the settings for this run only.
    pub fn override_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.appearance = self.settings.appearance();
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        self.override_settings(change);
        if self.settings != before
            && let Err(problem) = SettingsFile::new(&self.home.settings).save(&before, &self.settings)
        {
            self.warn_once(Self::unsaved_settings(&problem));
        }
    }

    fn unsaved_settings(problem: &str) -> String {
        format!("Settings are not being saved. {problem}")
    }

    /// The options that a cartridge was last played with, if they make a game.
    pub fn remembered(&mut self, cartridge: &Cartridge) -> Option<Options> {
        let options = self.settings.remembered(cartridge.manifest.name)?;
        let problem = |bad| format!("The settings file's options for {} are left out: {bad}.", cartridge.manifest.name);
        cartridge.start(&options, 0).map(|game| game.options()).map_err(|bad| self.warn_once(problem(bad))).ok()
    }

    pub fn record_next_game(&mut self, file: TapeFile) {
        self.record = Some(file);
    }

    pub(super) fn fresh_seed(&mut self) -> u64 {
        self.rng.below(SEEDS) as u64
    }

    /// Reads the library anew, off the frame thread.
    pub(super) fn scan_library(&mut self) {
        let (home, cartridges) = (self.home.clone(), self.cartridges);
        self.scan = Some(Task::spawn(move |cancel| Library::scan(&home, cartridges, cancel)));
    }

    /// The cartridge's game that can be continued, as far as the library has been read.
    pub(super) fn unfinished(&self, cartridge: &Cartridge) -> Option<(&Stored, &About)> {
        self.library.as_ref()?.unfinished(cartridge.manifest.name)
    }

    pub(super) fn is_scanning(&self) -> bool {
        self.scan.is_some()
    }

    /// What is known of the library is out of date once a game starts.
    pub(super) fn forget_library(&mut self) {
        (self.library, self.scan) = (None, None);
    }

    pub(super) fn sound(&mut self, cue: impl Into<Option<Cue>>) {
        self.cue = cue.into().or(self.cue);
    }

    /// Shows a notice at once, in place of the present one.
    pub(super) fn notify(&mut self, notice: impl Into<String>) {
        let notice = notice.into();
        self.notices.retain(|(shown, _)| self.told.contains(shown));
        self.notices.push_front(Self::timed(notice));
    }

    /// Shows a notice when its turn comes, unless it has been shown before.
    pub(super) fn warn_once(&mut self, problem: String) {
        if !self.told.contains(&problem) && self.notices.len() < MOST_NOTICES {
            self.told.push(problem.clone());
            self.notices.push_back(Self::timed(problem));
        }
    }

    /// Tells of a game that could not be saved as it was put away.
    pub(super) fn report_loss(&mut self, problem: String) {
        self.losses = vec![problem.clone()];
        self.warn_once(problem);
    }

    pub(super) fn take_losses(&mut self) -> Vec<String> {
        std::mem::take(&mut self.losses)
    }

    fn timed(notice: String) -> (String, u32) {
        let frames = 60 + 3 * notice.len().min(160) as u32;
        (notice, frames)
    }

    /// The person has gone on, and what they do may have a message of its own. A problem stays its whole time.
    pub(super) fn retire_notice(&mut self) {
        self.notices.pop_front_if(|(notice, _)| !self.told.contains(notice));
    }

    pub(super) fn dismiss_notice(&mut self) {
        self.notices.pop_front();
    }

    /// Pages tick before a finished scan is taken in, so each has seen [`Self::is_scanning`] by then.
    pub(super) fn end_frame(&mut self) -> Option<Cue> {
        if let Some(Poll::Ready(mut library)) = self.scan.as_ref().map(Task::poll) {
            library.problem.take().into_iter().for_each(|problem| self.warn_once(problem));
            (self.library, self.scan) = (Some(library), None);
        }
        self.notices.front_mut().into_iter().for_each(|(_, frames)| *frames -= 1);
        self.notices.pop_front_if(|(_, frames)| *frames == 0);
        self.cue.take()
    }

    pub(super) fn notice(&self) -> Option<&str> {
        self.notices.front().map(|(notice, _)| notice.as_str())
    }
}

/// A few words on a plate just above the bottom row.
pub fn draw_tag(text: &str, screen: &mut Canvas) {
    let mut lines = widgets::wrap(text, NOTICE_COLUMNS);
    lines.truncate(5);
    let (width, height) =
        (lines.iter().map(|line| text_width(line)).max().unwrap_or(0), lines.len() as i32 * GLYPH_HEIGHT);
    let area = Rect::new(STAGE.centre().x - width / 2, STAGE.bottom() - height - 8, width, height);
    let plate = Rect { x: area.x - 10, width: width + 20, ..area.inset(-3) };
    screen.rounded(plate.inset(-1), 5, Colour::Black);
    screen.rounded(plate, 4, Colour::Sand);
    widgets::paragraph(screen, area, &lines.join("\n"), Colour::Brown);
}
