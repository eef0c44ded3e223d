//! "Play a friend": what to play and how, and the one button that makes the link.

pub mod consent;
pub mod naming;
pub mod scores;

use crate::console::{Action, Cartridge, Footer, HUMAN, Options, Prompt};
use crate::room::{Address, Kind, Terms};
use crate::shell::actions::library::FRIENDS;
use crate::shell::play::exhibit;
use crate::shell::route::launch::Launch;
use crate::shell::route::meeting::{Invitation, with_name};
use crate::shell::route::{Flow, Page, Rematch, Route, post};
use crate::shell::services::Context;
use crate::tape::MOST_SEATS;
use crate::text::{Phrase, Text};
use crate::ui::form::{Row, VALUE_ROOM, cycled};
use crate::ui::{Elements, Ending, Help, Signal, Spot, Typing};
use crate::video::{Canvas, Colour, GLYPH_HEIGHT, Rect, fitted, short_name};

const GO: Action = Action::button("invite", phrase!("friend-invite"));
const NAME: Action = Action::button("name", phrase!("friend-name-heading"));
const RELAY: Action = Action::button("relay", phrase!("friend-relay-heading"));
const WAY: Spot = Spot::Row(0);
const GAME: Spot = Spot::Row(1);
const SEATS: Spot = Spot::Row(2);
const SIDE: Spot = Spot::Row(3);
const CLOCK: Spot = Spot::Row(4);
/// The first is for a game of turns only.
const MINUTES: [u32; 9] = [0, 1, 2, 3, 5, 10, 15, 30, 60];
const LONGEST_RELAY: usize = 110;

pub struct FriendPage {
    cartridge: &'static Cartridge,
    /// Each set of options that can be played, with its name.
    games: Vec<(Options, Text)>,
    game: usize,
    is_live: bool,
    seats: usize,
    side: usize,
    minutes: u32,
    /// Whom it is a rematch with.
    rival: Option<String>,
    relay: Option<Typing>,
    preview: Canvas,
}

/// Those made for two come first, then the player's usual ones, and then the presets.
fn games(cartridge: &Cartridge, first: Option<Options>, context: &mut Context) -> Vec<(Options, Text)> {
    let (starts, usual) = (&cartridge.manifest.starts, context.usual_options(cartridge));
    let presets = starts.presets.iter().map(|preset| {
        let mut options = usual.clone();
        preset.apply(&mut options);
        options
    });
    let versus = starts
        .versus
        .iter()
        .map(|values| Options::of(values))
        .filter(|own| cartridge.manifest.mode(own) != cartridge.manifest.mode(&usual));
    // Whoever last played a duel can still race.
    let solo = (cartridge.manifest.mode(&usual).1 != cartridge.manifest.mode(&Options::of(starts.suggested)).1)
        .then(|| Options::of(starts.suggested));
    let mut games: Vec<(Options, Text)> = Vec::new();
    for mut options in first.into_iter().chain(versus).chain([usual.clone()]).chain(presets).chain(solo) {
        for seat in cartridge.ruleset(&options).sides.iter().flat_map(|sides| sides.seats) {
            options.set(seat, HUMAN);
        }
        let Ok(options) = cartridge.start(&options, 0).map(|game| cartridge.manifest.lasting(&game.options())) else {
            continue;
        };
        let name = cartridge.describe(&options);
        if games.iter().all(|(_, known)| *known != name) {
            games.push((options, name));
        }
    }
    games
}

impl FriendPage {
    pub fn new(cartridge: &'static Cartridge, rematch: Option<Rematch>, context: &mut Context) -> Self {
        let (is_live, rival) = (
            rematch.as_ref().is_none_or(|rematch| rematch.is_live),
            rematch.as_ref().map(|rematch| rematch.name.clone()),
        );
        let games = games(cartridge, rematch.map(|rematch| rematch.options), context);
        let preview = Canvas::screen().halved();
        let mut page =
            Self { cartridge, games, game: 0, is_live, seats: 2, side: 0, minutes: 0, rival, relay: None, preview };
        page.choose_game(0, context);
        page
    }

    fn options(&self) -> Options {
        self.games.get(self.game).map(|(options, _)| options.clone()).unwrap_or_default()
    }

    fn kind_of(&self, game: usize) -> Kind {
        Kind::of(
            self.games.get(game).map_or(self.cartridge.usual_ruleset(), |(options, _)| self.cartridge.ruleset(options)),
        )
    }

    /// A duel cannot wait for a link.
    fn playable(&self) -> Vec<usize> {
        (0..self.games.len()).filter(|&game| self.is_live || self.kind_of(game) != Kind::Duel).collect()
    }

    fn choose_game(&mut self, game: usize, context: &Context) {
        self.game = game;
        self.minutes = Terms::usual_minutes(self.cartridge.ruleset(&self.options()));
        if let Ok(game) = self.cartridge.start(&self.options(), 1) {
            self.preview = exhibit::preview(game, context);
        }
    }

    fn rows(&self, context: &Context) -> Vec<Row> {
        let (kind, settings) = (self.kind_of(self.game), context.settings());
        let short = |words: &str| Text::from(&*fitted(words, context.viewport.pick(VALUE_ROOM, 216)));
        let go = if self.is_live { GO.meaning } else { phrase!("options-start") };
        let way = if self.is_live { phrase!("friend-live") } else { phrase!("friend-by-link") };
        let mut rows = vec![Row::button(Spot::Do(GO), go), Row::field(WAY, phrase!("friend-way"), way)];
        if self.playable().len() > 1 {
            rows.push(Row::field(GAME, phrase!("friend-game"), self.game_in_a_word()));
        }
        if let Some(sides) = &self.cartridge.ruleset(&self.options()).sides {
            let side = self.cartridge.manifest.option(sides.seats[self.side]).map_or(Phrase::NONE, |spec| spec.label);
            rows.push(Row::field(SIDE, phrase!("friend-side"), side));
        } else if self.is_live {
            rows.push(Row::field(SEATS, phrase!("friend-players"), self.seats));
        }
        if self.is_live && kind != Kind::Duel {
            let name = if kind == Kind::Race { phrase!("friend-limit") } else { phrase!("friend-clocks") };
            rows.push(Row::field(CLOCK, name, text!("friend-minutes", minutes = self.minutes)));
        }
        let name =
            settings.name().map_or(text!("friend-choose-name"), |name| text!("friend-your-name", name = short(&name)));
        rows.push(Row::button(Spot::Do(NAME), name));
        if self.is_live {
            let relay = settings.relay.parse().map_or(text!("friend-own-relay"), |relay: Address| short(relay.host()));
            rows.push(Row::button(Spot::Do(RELAY), text!("friend-your-relay", relay)));
        }
        rows.push(Row::button(Spot::Do(FRIENDS), phrase!("friend-scores")));
        rows
    }

    fn game_in_a_word(&self) -> Text {
        let (manifest, options) = (self.cartridge.manifest, self.options());
        match (manifest.starts.presets.iter().find(|preset| preset.matches(&options)), manifest.mode(&options)) {
            (Some(preset), _) => (manifest.words)(preset.name),
            (None, ("", _)) => text!("options-custom"),
            (None, (name, mode)) => manifest.spell(name, mode),
        }
    }

    fn explanation(&self, spot: Spot) -> Text {
        match (spot, self.kind_of(self.game), self.is_live) {
            (Spot::Do(NAME), ..) => text!("friend-about-name"),
            (Spot::Do(RELAY), ..) => text!("friend-about-relay"),
            (Spot::Do(FRIENDS), ..) => text!("friend-about-scores"),
            (CLOCK, Kind::Race, _) => text!("friend-about-limit"),
            (CLOCK, ..) => text!("friend-about-clocks"),
            (_, Kind::Duel, _) => text!("friend-about-duel"),
            (_, Kind::Turns, true) => text!("friend-about-turns"),
            (_, Kind::Turns, false) => text!("friend-about-post"),
            (_, Kind::Race, true) => text!("friend-about-race"),
            (_, Kind::Race, false) => text!("friend-about-challenge"),
        }
    }

    fn adjust(&mut self, spot: Spot, by: i32, context: &Context) {
        match spot {
            WAY => {
                self.is_live ^= true;
                if !self.playable().contains(&self.game) {
                    self.choose_game(cycled(&self.playable(), self.game, 1), context);
                }
            }
            GAME => self.choose_game(cycled(&self.playable(), self.game, by), context),
            SEATS => self.seats = cycled(&Vec::from_iter(2..=MOST_SEATS), self.seats, by),
            SIDE => self.side = 1 - self.side,
            CLOCK => {
                self.minutes = cycled(&MINUTES[usize::from(self.kind_of(self.game) == Kind::Race)..], self.minutes, by)
            }
            _ => {}
        }
    }

    fn go(&self, context: &mut Context) -> Flow {
        let (cartridge, options, kind) = (self.cartridge, self.options(), self.kind_of(self.game));
        if self.is_live {
            let (seats, swap) = if kind == Kind::Race { (self.seats, false) } else { (2, self.side == 1) };
            return Invitation { cartridge, options, seats, minutes: self.minutes, swap, link: None }.go(context);
        }
        if kind == Kind::Turns {
            return post::start(cartridge, options, self.side, context);
        }
        with_name(context, move |_, context| {
            context.notify(phrase!("friend-play-then-challenge"));
            Launch::new(cartridge, options, None).go(context)
        })
    }

    fn type_relay(&mut self, mut typing: Typing, signal: Signal, context: &mut Context) {
        let (ending, given) = (typing.handle(signal), typing.text.trim());
        let typed =
            if given.is_empty() || given.contains("://") { given.to_owned() } else { format!("https://{given}") };
        match (ending, typed.parse::<Address>()) {
            (None, _) => self.relay = Some(typing),
            (Some(Ending::Done), Err(problem)) if !typed.is_empty() => {
                context.notify(problem);
                self.relay = Some(typing);
            }
            (Some(ending), _) => {
                context.focus = Some(Spot::Do(RELAY));
                if ending == Ending::Done {
                    context.change_settings(|settings| settings.relay = typed);
                }
            }
        }
    }
}

impl Page for FriendPage {
    fn lay_out<'a>(&'a self, context: &'a Context, list: &mut Elements<'a>) {
        let title = self
            .rival
            .as_ref()
            .map_or(text!("friend-title"), |name| text!("friend-rematch-with", name = &*short_name(name)));
        let stage = list.frame(self.cartridge.manifest.top_row().saying(title));
        let (viewport, side) = (list.viewport, stage.trim(0, 8, 10, 8).right_part(324));
        let form = list.panel(viewport.pick(stage.trim(6, 8, 342, 8), stage.trim(4, 114, 4, 4)));
        let notes = list
            .panel(viewport.pick(side.trim(0, 214, 0, 0), stage.inset(4).top_part(106)))
            .inset(viewport.pick(10, 6));
        let focus = list.form(viewport.pick(form.trim(10, 10, 10, 4), form.inset(6)), 30, 1, self.rows(context));
        if !viewport.is_upright() {
            list.window(side.part(2, 2, 320, 200), Colour::Black, Some(&self.preview));
        }
        let rest = list.flow(notes, self.explanation(focus.unwrap_or(WAY)), Colour::White).trim(0, 8, 0, 0);
        if let Some((_, variant)) = self
            .games
            .get(self.game)
            .filter(|_| self.kind_of(self.game) == Kind::Race && rest.height >= 2 * GLYPH_HEIGHT)
        {
            list.paragraph(rest, text!("friend-options-are", variant), Colour::Grey);
        }
        list.footer = Footer::of_page("", &[Prompt::CHOOSE, Prompt::new(Action::PASTE, phrase!("friend-open-link"))]);
        if let Some(typing) = &self.relay {
            typing.lay_out(Rect::around(stage.centre(), 324, 322), list);
        }
    }

    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        match signal {
            _ if let Some(typing) = self.relay.take() => self.type_relay(typing, signal, context),
            Signal::Do(GO) => return self.go(context),
            Signal::Do(NAME) => return Flow::open(Route::Naming(Box::new(|_| Flow::Stay))),
            Signal::Do(RELAY) => {
                self.relay = Some(Typing::new(RELAY.meaning, &context.settings().relay, LONGEST_RELAY))
            }
            Signal::Do(FRIENDS) => return Flow::open(Route::Friends),
            Signal::Choose(spot) => self.adjust(spot, 1, context),
            Signal::Adjust(spot, by) => self.adjust(spot, by, context),
            _ => return Flow::back_on(signal),
        }
        Flow::Stay
    }

    fn help(&self) -> Option<Help> {
        Some(Help::new(
            phrase!("friend-title"),
            phrase!("friend-manual"),
            &[Prompt::new(Action::PASTE, phrase!("friend-open-link"))],
        ))
    }
}
