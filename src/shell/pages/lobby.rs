//! The ways to play a cartridge: its tour, a game of one's own, a friend, the daily challenge and a race.

use std::path::PathBuf;

use crate::console::{Action, Cartridge, Footer, Options, Prompt};
use crate::shell::Context;
use crate::shell::actions::library::CONTINUE;
use crate::shell::route::launch::{self, Launch};
use crate::shell::route::waiting::wait_for_store;
use crate::shell::route::{Flow, Page, Route, Stop};
use crate::store::ledger::daily::Dailies;
use crate::store::ledger::friends::friends;
use crate::store::ledger::medals::Medals;
use crate::store::ledger::records::records;
use crate::store::{Ledger, library};
use crate::text::{Phrase, Text};
use crate::ui::{ART, Elements, Help, Order, Signal, Spot};
use crate::video::{Colour, Point, Rect, fitted, short_name, wrap};

const TOUR: Action = Action::button("tour", phrase!("lobby-tour"));
const FRIEND: Action = Action::button("friend", phrase!("friend-title"));
const DAILY: Action = Action::button("daily", phrase!("lobby-daily"));
const RACE: Action = Action::button("race-best", phrase!("lobby-race"));

struct Entry {
    action: Action,
    name: Phrase,
    icon: &'static str,
    /// How it stands.
    status: Text,
    about: Text,
}

impl Entry {
    fn lay_out(&self, area: Rect, list: &mut Elements) {
        let (spot, icon, indent) = (Spot::Do(self.action), ART.sprite(self.icon), list.viewport.pick(60, 54));
        list.panel(area);
        list.item(area, spot).text = self.name.into();
        list.scenery(area, move |screen| screen.blit_centred(&icon.enlarged(2), area.left_part(indent).centre()));
        let room = area.trim(indent, 0, 8, 0);
        let status = fitted(&self.status, if area.height >= 52 { 2 * room.width - 64 } else { room.width });
        let lines = wrap(&status, room.width).len() as i32;
        let top = area.centre().y - [7, 17, 24][lines.min(2) as usize];
        list.text(
            Point::new(room.x, top),
            self.name,
            if list.has_focus(spot) { Colour::Yellow } else { Colour::White },
        );
        list.flow(Rect { y: top + if lines > 1 { 16 } else { 19 }, ..room }, &*status, Colour::Grey);
    }
}

pub struct Lobby {
    cartridge: &'static Cartridge,
    options: Options,
    entries: Vec<Entry>,
    /// What the player most likely came for.
    first: Action,
    best: Option<PathBuf>,
    /// The edition of the library that these are from.
    edition: u32,
}

impl Lobby {
    pub fn new(cartridge: &'static Cartridge) -> Self {
        Self {
            cartridge,
            options: Options::default(),
            entries: Vec::new(),
            first: Action::NEW_GAME,
            best: None,
            edition: 0,
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        let (cartridge, options) = (self.cartridge, context.usual_options(self.cartridge));
        self.options = cartridge.start(&options, 0).map_or(options, |game| cartridge.manifest.lasting(&game.options()));
        let (unread, game) = (Ledger::default(), cartridge.manifest.name);
        let ledger = context.ledger.as_ref().unwrap_or(&unread);
        let (medals, unfinished) = (Medals::of(Some(ledger), game), ledger.unfinished(game));
        let record = records(ledger).remove(&(game, &self.options)).unwrap_or_default();
        let best = record.best_score.map(|(_, tape)| tape).or(record.best_time.map(|(_, tape)| tape));

        self.entries.clear();
        if let Some((_, about)) = unfinished {
            let status = about.result(context.cartridges);
            self.add(CONTINUE, CONTINUE.meaning, "cassette", status, text!("lobby-about-continuing"));
        }
        if let stages @ 1.. = medals.0.len() {
            let status = text!("lobby-tour-status", stages, done = medals.done());
            let about = text!("lobby-about-tour");
            self.add(TOUR, TOUR.meaning, "flag", status, about);
        }
        let about = text!("lobby-about-play");
        self.add(Action::NEW_GAME, phrase!("lobby-play"), "joystick", cartridge.describe(&self.options), about);
        let status = friends(ledger).first().map(|friend| {
            text!("friend-score-with", name = &*short_name(&friend.name), won = friend.won, lost = friend.lost)
        });
        self.add(
            FRIEND,
            FRIEND.meaning,
            "friends",
            status.unwrap_or(text!("friend-live-or-by-link")),
            text!("friend-about"),
        );
        self.add_daily(&Dailies::of(ledger, game), context);
        if let Some(about) = best.and_then(|tape| ledger.about(tape)) {
            let words = text!("lobby-about-race");
            self.add(RACE, RACE.meaning, "stopwatch", about.summary(context.cartridges), words);
        }
        self.add(Action::OPTIONS, Action::OPTIONS.meaning, "sliders", Text::default(), text!("lobby-about-options"));

        let latest = ledger.latest_first().find(|(_, about)| about.game == game && about.parent.is_none());
        let is_touring =
            latest.is_none_or(|(_, about)| about.challenge.as_ref().is_some_and(|challenge| challenge.stage.is_some()));
        self.first = match medals.next() {
            _ if unfinished.is_some() => CONTINUE,
            Some(_) if is_touring => TOUR,
            _ => Action::NEW_GAME,
        };
        (self.best, self.edition) = (best.map(|tape| ledger.tapes[tape].path()), context.ledger_edition);
    }

    fn add(&mut self, action: Action, name: Phrase, icon: &'static str, status: Text, about: Text) {
        self.entries.push(Entry { action, name, icon, status, about });
    }

    fn add_daily(&mut self, dailies: &Dailies, context: &Context) {
        let (today, days) = (context.today(), dailies.streak(context.today()));
        let status = match dailies.0.get(&today).filter(|day| day.about.is_finished()) {
            Some(day) => day.about.challenge_words().unwrap_or(day.about.summary(context.cartridges)),
            None => self.cartridge.daily_goal_words(today),
        };
        let about = text!("lobby-about-daily");
        let streak = (days > 0).then(|| text!("lobby-streak", days));
        self.add(DAILY, DAILY.meaning, "calendar", status, Text::sentences([about, streak.unwrap_or_default()]));
    }
}

impl Page for Lobby {
    fn lay_out<'a>(&'a self, _: &'a Context, list: &mut Elements<'a>) {
        let manifest = self.cartridge.manifest;
        let (room, viewport) = (list.room(manifest.top_row()), list.viewport);
        let (side, focus) =
            (list.panel(viewport.pick(room.left_part(272), room.top_part(108))), list.focus_from(Spot::Do(self.first)));
        list.controls.order = Order::Listed;
        let (picture, scale) = viewport.pick((side.part(16, 16, 240, 176), 2), (side.part(10, 10, 120, 88), 1));
        let label = manifest.art.sprite("label");
        list.window(picture, Colour::Black, None);
        list.scenery(picture, move |screen| screen.blit(&label.enlarged(scale), picture.corner()));
        if !viewport.is_upright() {
            list.headline(picture.bottom_part(0).centre().offset(0, 28), manifest.title, 2, manifest.accent);
        }
        let (column, about) = viewport.pick(
            (room.trim(282, 0, 0, 0), side.trim(16, 250, 16, 8)),
            (room.trim(0, 114, 0, 0), side.trim(138, 6, 4, 4)),
        );
        let height = (column.height + 4) / self.entries.len().max(viewport.pick(5, 4)) as i32 - 4;
        let top = (column.height - (height + 4) * self.entries.len() as i32 + 4) / 2;
        for (place, entry) in self.entries.iter().enumerate() {
            entry.lay_out(column.trim(0, top, 0, 0).top_part(height).row(place, 4), list);
            if focus == Spot::Do(entry.action) {
                list.paragraph(about, &entry.about, Colour::Silver);
            }
        }
        list.footer = Footer::of_page(manifest.tagline, &[Prompt::CHOOSE]);
    }

    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        let (cartridge, cartridges) = (self.cartridge, context.cartridges);
        match signal {
            Signal::Do(CONTINUE) => launch::resume_unfinished(cartridge, context),
            Signal::Do(TOUR) => Flow::open(Route::Tour(cartridge, Stop::Next)),
            Signal::Do(Action::NEW_GAME) => Launch::new(cartridge, self.options.clone(), None).go(context),
            Signal::Do(FRIEND) => Flow::open(Route::Friend(cartridge, None)),
            Signal::Do(DAILY) => Flow::open(Route::Calendar(cartridge)),
            Signal::Do(RACE) if let Some(name) = self.best.clone() => {
                wait_for_store(context, move |store| library::load(store, &name, cartridges), Launch::race)
            }
            Signal::Do(Action::OPTIONS) => Flow::open(Route::Options(cartridge, self.options.clone())),
            _ => Flow::back_on(signal),
        }
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        if self.edition != context.ledger_edition {
            self.refresh(context);
        }
        Flow::Stay
    }

    fn help(&self) -> Option<Help> {
        Some(Help::of_game(self.cartridge.manifest, self.cartridge.ruleset(&self.options)))
    }

    fn show(&mut self, context: &mut Context) {
        context.need_ledger();
        self.refresh(context);
    }
}
