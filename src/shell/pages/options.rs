//! A cartridge's options, beside a picture of the game that they make.

use crate::console::{
    Action, BadOption, Cartridge, Cue, Footer, Key, Layer, Mouse, Numbering, OptionKind, OptionSpec, Options, Prompt,
};
use crate::shell::route::launch::{self, Launch};
use crate::shell::route::waiting::wait_for_store;
use crate::shell::route::{Flow, Page, Route};
use crate::shell::services::Context;
use crate::store::ledger::records::{Record, records, top_ten};
use crate::store::library::{self, Stored};
use crate::ui::form::{Choice, Form, Row, cycled};
use crate::ui::{Help, Signal};
use crate::video::{Canvas, Colour, Rect, STAGE, widgets};

const FORM: Rect = Rect::new(6, 24, 292, 352);
const PREVIEW: Rect = Rect::new(308, 26, 320, 200);
const NOTES: Rect = Rect::new(306, 238, 324, 138);
const NO_RECORD: &str = "No record with these options yet";
const LONGEST_NUMBER: usize = 21;
const OWN: &str = "beepcade";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Id {
    Start,
    Preset,
    Option(&'static str),
    Numbering,
    Seed,
    SetUp,
    Daily,
    Calendar,
    Continue,
    Race,
}

pub struct OptionsPage {
    cartridge: &'static Cartridge,
    /// Every option that applies.
    options: Options,
    /// Whose number the seed is, if not the console's.
    numbering: Option<&'static Numbering>,
    seed: Option<u128>,
    form: Form,
    /// The digits typed so far into the selected row.
    typed: Option<String>,
    problem: Option<BadOption>,
    preview: Canvas,
    /// What the library says of these options, and its best tape.
    standing: Option<(String, Option<Stored>)>,
    /// The ledger's edition that this is from.
    edition: u32,
}

impl OptionsPage {
    pub fn new(cartridge: &'static Cartridge, options: Option<Options>, context: &mut Context) -> Self {
        let options = options.unwrap_or_else(|| context.usual_options(cartridge));
        let mut page = Self {
            cartridge,
            options,
            numbering: None,
            seed: None,
            form: Form::new(Rect::new(FORM.x + 10, FORM.y + 7, FORM.width - 20, 24)),
            typed: None,
            problem: None,
            preview: Canvas::clear(PREVIEW.width, PREVIEW.height),
            standing: None,
            edition: 0,
        };
        page.refresh(context);
        page
    }

    /// The options and the seed that the rows make.
    fn choice(&self, number: Option<u128>) -> Result<(Options, Option<u64>), BadOption> {
        let (options, bad) = (self.options.clone(), |problem| BadOption::new("seed", problem));
        match (self.numbering, number) {
            (_, None) => Ok((options, None)),
            (Some(numbering), Some(number)) => {
                let position = (numbering.position)(number).map_err(|cause| bad(format!("is wrong: {cause}")))?;
                Ok((options.with(numbering.option, position), None))
            }
            (None, Some(number)) => {
                let seed = number.try_into().map_err(|_| bad(format!("must be a number from 0 to {}", u64::MAX)))?;
                Ok((options, Some(seed)))
            }
        }
    }

    /// Holds the options to the rules, and draws the game that they make.
    fn refresh(&mut self, context: &Context) {
        let (manifest, chosen) = (self.cartridge.manifest, self.options.clone());
        self.options.retain(|name| manifest.option(name).is_some_and(|spec| is_wanted(spec, &chosen)));
        let game = self.choice(self.seed).and_then(|(options, seed)| self.cartridge.start(&options, seed.unwrap_or(1)));
        let mut game = match game {
            Ok(game) => game,
            Err(bad) => return self.problem = Some(bad),
        };
        (self.options, self.problem, self.standing) = (self.cartridge.manifest.lasting(&game.options()), None, None);
        for preference in manifest.preferences {
            let value = preference.value(&context.settings().preferences(manifest.name));
            game.gesture(&preference.gesture(value), &mut None);
        }
        if !game.ruleset().tempo.real_time {
            // Past any opening animation.
            (0..50).for_each(|_| game.tick(&mut None));
        }
        let mut screen = Canvas::screen();
        game.draw(Layer::Game(context.appearance()), &mut screen);
        self.preview = screen.halved();
    }

    fn rows(&self, context: &Context) -> Vec<Row<Id>> {
        let manifest = self.cartridge.manifest;
        let mut rows = vec![Row::button(Id::Start, "start")];
        if !manifest.starts.presets.is_empty() {
            rows.push(Row::field(Id::Preset, "preset", self.preset().unwrap_or("custom")));
        }
        for spec in manifest.options {
            let value = self.options.get(spec.name).or(spec.unwritten).filter(|_| is_wanted(spec, &self.options));
            rows.extend(value.map(|value| Row::field(Id::Option(spec.name), spec.label, spec.spell(value))));
        }
        if !manifest.starts.numberings.is_empty() {
            rows.push(Row::field(Id::Numbering, "numbering", self.numbering.map_or(OWN, |numbering| numbering.name)));
        }
        rows.push(Row::field(
            Id::Seed,
            if self.numbering.is_some() { "number" } else { "seed" },
            self.seed.map_or("random".to_owned(), |seed| tail(&seed.to_string())),
        ));
        rows.extend(manifest.starts.editor.map(|_| Row::button(Id::SetUp, "set up a position")));
        rows.push(Row::button(Id::Daily, "daily challenge"));
        rows.push(Row::button(Id::Calendar, "daily calendar"));
        let has_best = self.standing.as_ref().is_some_and(|(_, best)| best.is_some());
        rows.extend(
            (self.cartridge.ruleset(&self.options).races && has_best).then(|| Row::button(Id::Race, "race your best")),
        );
        rows.extend(context.unfinished(self.cartridge).map(|_| Row::button(Id::Continue, "continue the last game")));
        if let Some((row, typed)) = rows.get_mut(self.form.selected).zip(self.typed.as_ref()) {
            row.value = Some(tail(&format!("{typed}_")));
        }
        rows
    }

    fn preset(&self) -> Option<&'static str> {
        self.cartridge
            .manifest
            .starts
            .presets
            .iter()
            .find(|preset| preset.matches(&self.options))
            .map(|preset| preset.name)
    }

    fn takes_digits(&self, id: Id) -> bool {
        match id {
            Id::Option(name) => {
                self.cartridge.manifest.option(name).is_some_and(|spec| matches!(spec.kind, OptionKind::Number))
            }
            id => id == Id::Seed,
        }
    }

    fn adjust(&mut self, id: Id, by: i32, context: &mut Context) {
        let manifest = self.cartridge.manifest;
        match id {
            Id::Preset => {
                let names: Vec<&str> = manifest.starts.presets.iter().map(|preset| preset.name).collect();
                let name = cycled(&names, self.preset().unwrap_or_default(), by);
                let chosen = manifest.starts.presets.iter().filter(|preset| preset.name == name);
                chosen.for_each(|preset| preset.apply(&mut self.options));
            }
            Id::Numbering => {
                let names: Vec<&str> =
                    [OWN].into_iter().chain(manifest.starts.numberings.iter().map(|known| known.name)).collect();
                let name = cycled(&names, self.numbering.map_or(OWN, |numbering| numbering.name), by);
                self.numbering = manifest.starts.numberings.iter().find(|known| known.name == name);
                self.seed = self.seed.or(self.numbering.map(|_| 1));
            }
            Id::Seed => self.seed = self.seed.map_or((by > 0).then_some(1), |seed| seed.checked_add_signed(by.into())),
            Id::Option(name) => {
                let value = self
                    .options
                    .get(name)
                    .or(manifest.option(name).and_then(|spec| spec.unwritten))
                    .unwrap_or_default()
                    .to_owned();
                match manifest.option(name).map(|spec| &spec.kind) {
                    Some(OptionKind::Switch) => self.options.set(name, value != "true"),
                    Some(OptionKind::Choice(values)) => self.options.set(name, cycled(values, &value, by)),
                    Some(OptionKind::Mode(values)) => {
                        self.options = Options::default().with(name, cycled(values, &value, by))
                    }
                    Some(OptionKind::Inverse) => {
                        // The bounds' own words would name the inverse.
                        let changed = self.options.clone().with(name, value.parse().unwrap_or(0) - by);
                        self.cartridge.start(&changed, 0).into_iter().for_each(|game| self.options = game.options());
                    }
                    _ => _ = self.set_number(name, &(value.parse().unwrap_or(0) + by).to_string(), context),
                }
            }
            _ => {}
        }
        self.refresh(context);
    }

    /// Refuses a number that is itself impossible. One that makes another option impossible is taken.
    fn set_number(&mut self, name: &str, number: &str, context: &mut Context) -> bool {
        let changed = self.options.clone().with(name, number);
        let refusal = self.cartridge.start(&changed, 0).err().filter(|bad| bad.name == name);
        match &refusal {
            Some(bad) => refuse(&bad.to_string(), context),
            None => self.options = changed,
        }
        refusal.is_none()
    }

    /// Takes the typed number, or says why not and asks again.
    fn enter(&mut self, id: Id, context: &mut Context) -> bool {
        let Some(typed) = self.typed.take() else { return true };
        let is_taken = match id {
            Id::Option(_) if typed.is_empty() => true,
            Id::Option(name) => self.set_number(name, &typed, context),
            _ => {
                let refusal = self.choice(typed.parse().ok()).err().inspect(|bad| refuse(&bad.to_string(), context));
                self.seed = typed.parse().ok().filter(|_| refusal.is_none());
                refusal.is_none()
            }
        };
        self.typed = (!is_taken).then(String::new);
        self.refresh(context);
        is_taken
    }

    /// Moves to the option that has become impossible, if there is one, and asks for it.
    fn ask_again(&mut self, context: &mut Context) -> bool {
        let Some(problem) = &self.problem else { return false };
        refuse(&problem.to_string(), context);
        let is_at_fault =
            |row: &Row<Id>| matches!(row.id, Id::Option(name) if name == problem.name && self.takes_digits(row.id));
        if let Some(index) = self.rows(context).iter().position(is_at_fault) {
            (self.form.selected, self.typed) = (index, Some(String::new()));
        }
        true
    }

    /// Whether the signal was the number's, and so is not the form's.
    fn edit(&mut self, id: Id, signal: Signal, context: &mut Context) -> bool {
        let key = if let Signal::Press(press) = signal { press.key() } else { None };
        let takes_digits = self.takes_digits(id);
        match (key, &mut self.typed) {
            (Some(Key::Char(digit @ '0'..='9')), _) if takes_digits => {
                let typed = self.typed.get_or_insert_default();
                typed.extend((typed.len() < LONGEST_NUMBER).then_some(digit));
            }
            (_, None) => return false,
            (Some(Key::Backspace), Some(typed)) => _ = typed.pop(),
            _ if signal.action() == Some(Action::MENU) => self.typed = None,
            _ if signal.action() == Some(Action::ACT) => _ = self.enter(id, context) && self.ask_again(context),
            _ if matches!(signal, Signal::Press(_) | Signal::Mouse(Mouse::Pressed(..))) => {
                return !self.enter(id, context);
            }
            _ => {}
        }
        true
    }

    fn activate(&mut self, id: Id, context: &mut Context) -> Flow {
        match id {
            Id::Start if self.ask_again(context) => {}
            Id::Start => {
                let Ok((options, seed)) = self.choice(self.seed) else { return Flow::Stay };
                return Launch::new(self.cartridge, options, seed).remembered(true).go(context);
            }
            Id::SetUp => {
                let Some(editor) = self.cartridge.manifest.starts.editor else { return Flow::Stay };
                return Flow::open(Route::SettingUp(self.cartridge, editor, self.options.clone()));
            }
            Id::Daily => return launch::daily(self.cartridge, context.today(), context),
            Id::Calendar => return Flow::open(Route::Calendar(self.cartridge)),
            Id::Continue => return launch::resume_unfinished(self.cartridge, context),
            Id::Race => {
                let Some(best) = self.standing.as_ref().and_then(|(_, best)| best.as_ref()) else { return Flow::Stay };
                let (name, cartridges) = (best.path(), context.cartridges);
                return wait_for_store(context, move |store| library::load(store, &name, cartridges), Launch::race);
            }
            _ if self.takes_digits(id) => self.typed = Some(String::new()),
            _ => self.adjust(id, 1, context),
        }
        Flow::Stay
    }

    fn explanation(&self, id: Id) -> &'static str {
        match id {
            Id::Start => self.cartridge.manifest.tagline,
            Id::Preset => "Sets several options at once",
            Id::Option(name) => match self.cartridge.manifest.option(name) {
                Some(OptionSpec { kind: OptionKind::Inverse, .. }) => "Right for more, and left for less",
                spec => spec.map_or("", |spec| spec.help),
            },
            Id::Numbering => "Play the game that another program knows by a number. It sets no record",
            Id::Seed => "Type a number: the same seed and options make the same game for everyone",
            Id::SetUp => "Play on from any position. It sets no record",
            Id::Daily => "Today's game, with options of its own, the same for everyone",
            Id::Calendar => "The daily challenges that you have played or missed, and your streak",
            Id::Continue => "Play on where you left off",
            Id::Race => "Play your best game again, with its ghost beside you",
        }
    }
}

/// Whether the switch that it needs, if any, is on.
fn is_wanted(spec: &OptionSpec, options: &Options) -> bool {
    spec.needs.is_none_or(|switch| options.get(switch) == Some("true"))
}

fn refuse(problem: &str, context: &mut Context) {
    context.sound(Cue::REFUSE);
    context.notify(problem);
}

/// The end of a number that is too long for its row.
fn tail(number: &str) -> String {
    if number.len() > 14 { format!("..{}", &number[number.len() - 12..]) } else { number.to_owned() }
}

fn describe(record: &Record, bests: impl Iterator<Item = String>) -> String {
    let first = format!("played {}, won {} ({})", record.played, record.won, record.share_won());
    std::iter::once(first).chain(bests.take(2)).collect::<Vec<_>>().join("\n")
}

impl Page for OptionsPage {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        if self.form.current(&self.rows(context)).is_some_and(|id| self.edit(id, signal, context)) {
            return Flow::Stay;
        }
        match self.form.handle(&self.rows(context), signal, &mut context.beeper) {
            Some(Choice::Activate(id)) => return self.activate(id, context),
            Some(Choice::Adjust(id, by)) => self.adjust(id, by, context),
            None if signal.action() == Some(Action::MENU) => return Flow::Back,
            None if signal.action() == Some(Action::NEW_GAME) => return self.activate(Id::Start, context),
            None => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        context.need_ledger();
        let is_stale = self.standing.is_none() || self.edition != context.ledger_edition;
        if let Some(ledger) = context.ledger.as_ref().filter(|_| is_stale) {
            self.edition = context.ledger_edition;
            let records = records(ledger);
            let record = records.get(&(self.cartridge.manifest.name, &self.options));
            let best = |record: &Record| {
                let tape = record.best_score.map(|(_, tape)| tape).or(record.best_time.map(|(_, tape)| tape));
                tape.map(|tape| ledger.tapes[tape].clone())
            };
            let (manifest, ruleset) = (self.cartridge.manifest, self.cartridge.ruleset(&self.options));
            let games =
                || ledger.counted().filter(|(_, about)| about.game == manifest.name && about.options == self.options);
            let bests = ruleset.scorekeeping.rankings.iter().filter_map(|ranking| {
                Some(format!("best {} {}", ranking.name, (ranking.spell)(top_ten(ranking, games()).first()?.0)))
            });
            self.standing =
                Some(record.map_or((NO_RECORD.into(), None), |record| (describe(record, bests), best(record))));
        }
        Flow::Stay
    }

    fn draw(&self, context: &Context, screen: &mut Canvas) {
        let (manifest, rows) = (self.cartridge.manifest, self.rows(context));
        widgets::status_row(screen, manifest.title, manifest.accent, &[("", "options".to_owned())]);
        widgets::backdrop(screen, STAGE);
        [FORM, NOTES].into_iter().for_each(|area| widgets::panel(screen, area));
        self.form.draw(&rows, screen);
        screen.blit(&self.preview, PREVIEW.corner());
        widgets::well(screen, PREVIEW);
        let (text, colour) = match &self.problem {
            Some(problem) => (problem.to_string(), Colour::Pink),
            None => (self.form.current(&rows).map_or("", |id| self.explanation(id)).to_owned(), Colour::White),
        };
        widgets::paragraph(screen, Rect { height: 48, ..NOTES.inset(10) }, &text, colour);
        screen.fill(Rect { y: NOTES.y + 66, height: 1, ..NOTES.inset(10) }, Colour::Slate);
        let standing = self.standing.as_ref().map_or(NO_RECORD, |(text, _)| text);
        widgets::paragraph(screen, NOTES.inset(10).offset(0, 66), standing, Colour::Grey);
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        Some(match self.typed {
            Some(_) => Footer::new("Type a number.", &[Prompt::new(Action::ACT, "done"), Prompt::CANCEL]),
            None => {
                Footer::new("", &[Prompt::CHANGE, Prompt::new(Action::NEW_GAME, "start"), Prompt::HELP, Prompt::BACK])
            }
        })
    }

    fn help(&self) -> Option<Help> {
        Some(Help::of_game(self.cartridge.manifest, self.cartridge.ruleset(&self.options)))
    }
}
