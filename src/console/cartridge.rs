//! A kind of game with its types erased, so that the rest of the console can hold a plain list of them.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::formats::Import;
use super::game::Running;
use super::{
    Advisor, Answer, BadOption, Cancel, Coaching, Findings, Format, FormatError, Game, Goal, Imported, Lesson,
    Manifest, Options, Packet, Query, Question, Report, Rules, Ruleset, Script, View,
};
use crate::text::{Text, quoted};

type Start = fn(&Options, u64) -> Result<Box<dyn Game>, BadOption>;
type Export = fn(start: Packet, &Script, format: &str) -> Result<Vec<u8>, FormatError>;
type Consult = fn(&mut Option<Box<dyn Any + Send>>, Query, &Cancel, &mut dyn FnMut(Answer));

pub struct Cartridge {
    pub manifest: &'static Manifest,
    /// The community formats that it can export.
    pub formats: &'static [Format],
    pub import: Import<String>,
    pub export: Export,
    /// Says what is wrong with a move's spelling, which is in lower case with single blanks.
    pub check_spelling: fn(&str) -> Result<(), String>,
    ruleset: &'static Ruleset,
    start: Start,
    consult: Consult,
    /// Each for the mode that its ruleset names as its own.
    siblings: &'static [&'static Self],
}

impl Cartridge {
    pub const fn of<V: View, A: Advisor<V>>() -> Self {
        Self {
            manifest: V::MANIFEST,
            ruleset: V::RULESET,
            formats: if let Some(formats) = V::FORMATS { formats.formats } else { &[] },
            import: |bytes, index| Some((V::FORMATS?.import)(bytes, index)?.map(Imported::spelled)),
            export: |start, script, format| match V::FORMATS.zip(start.open()) {
                Some((formats, start)) => (formats.export)(format, &script.replay(start)),
                None => Err(FormatError::new(text!("console-no-formats"))),
            },
            check_spelling: |text| text.parse::<<V::Rules as Rules>::Move>().map(drop),
            start: |options, seed| Ok(Box::new(Running::<V, A>::new(V::Rules::new(options, seed)?))),
            // The page's first download leaves the advisors to the module of its Workers.
            consult: if cfg!(all(target_family = "wasm", not(thinker))) { |_, _, _, _| {} } else { consult::<V, A> },
            siblings: &[],
        }
    }

    /// With modes that have rules, a view and an advisor of their own.
    pub const fn with_siblings(self, siblings: &'static [&'static Self]) -> Self {
        Self { siblings, ..self }
    }

    /// The one that plays a game with these options.
    pub fn for_options(&self, options: &Options) -> &Self {
        self.for_mode(self.manifest.mode(options).1)
    }

    pub fn ruleset(&self, options: &Options) -> &'static Ruleset {
        self.for_options(options).ruleset
    }

    /// That of the default options.
    pub fn usual_ruleset(&self) -> &'static Ruleset {
        self.ruleset
    }

    pub fn daily_goal(&self, date: jiff::civil::Date) -> Goal {
        let starts = &self.manifest.starts;
        let spelling = starts.daily_goals[date.weekday().to_monday_zero_offset() as usize];
        Goal::read(spelling, &self.ruleset(&Options::of(starts.daily)).contest).unwrap_or_default()
    }

    pub fn daily_goal_words(&self, date: jiff::civil::Date) -> Text {
        self.daily_goal(date).words(&self.ruleset(&Options::of(self.manifest.starts.daily)).contest)
    }

    /// Lessons are set in the usual mode.
    pub fn coach(&self) -> Option<&'static Coaching> {
        self.ruleset.coach.as_ref()
    }

    pub fn lessons(&self) -> &'static [Lesson] {
        self.coach().map_or(&[], |coach| coach.lessons)
    }

    pub fn lesson(&self, reason: &str) -> Option<&'static Lesson> {
        self.coach()?.lesson(reason)
    }

    fn for_mode(&self, mode: &str) -> &Self {
        let has_mode = |sibling: &&Self| sibling.ruleset.mode.is_some_and(|own| own.eq_ignore_ascii_case(mode));
        self.siblings.iter().copied().find(has_mode).unwrap_or(self)
    }

    pub fn find<'a>(cartridges: &'a [Self], name: &str) -> Option<&'a Self> {
        cartridges.iter().find(|cartridge| cartridge.manifest.name.eq_ignore_ascii_case(name))
    }

    /// The same for a name from outside. The error lists those that there are.
    pub fn named<'a>(cartridges: &'a [Self], name: &str) -> Result<&'a Self, Text> {
        Self::find(cartridges, name).ok_or_else(|| {
            let known = Text::list(cartridges.iter().map(|known| known.manifest.name.into()));
            text!("tape-unknown-game", known, given = quoted(name))
        })
    }

    /// A game before its frame 0.
    pub fn start(&self, options: &Options, seed: u64) -> Result<Box<dyn Game>, BadOption> {
        let game = (self.for_options(options).start)(options, seed)?;
        let applying = game.options();
        for (name, _) in options.iter() {
            let Some(spec) = self.manifest.option(name) else {
                return Err(BadOption::new(name, text!("console-option-unknown", name, game = self.manifest.name)));
            };
            // A given position that is the usual one need not be written back.
            if applying.get(name).is_none() && !spec.is_position() && spec.unwritten.is_none() {
                let (_, mode) = self.manifest.mode(&applying);
                return Err(BadOption::new(name, text!("console-option-of-other-mode", name, mode)));
            }
        }
        Ok(game)
    }

    /// Options in a few words.
    pub fn describe(&self, options: &Options) -> Text {
        if let Some(variant) = self.ruleset(options).notation.variant {
            return variant(options);
        }
        let (name, value) = self.manifest.mode(options);
        let only_mode = if name.is_empty() { Options::default() } else { Options::of(&[(name, value)]) };
        let defaults = self.start(&only_mode, 0).map(|game| game.options()).unwrap_or_default();
        self.manifest.describe(options, &defaults)
    }
}

fn consult<V: View, A: Advisor<V>>(
    advisor: &mut Option<Box<dyn Any + Send>>,
    query: Query,
    cancel: &Cancel,
    give: &mut dyn FnMut(Answer),
) {
    let advisor = advisor.get_or_insert_with(|| Box::new(A::default())).downcast_mut::<A>();
    let Some((advisor, game)) = advisor.zip(query.position.open::<V::Rules>()) else { return };
    match query.question {
        Question::Review(script) => {
            A::REVIEW(&script.replay(game), &mut Findings::new(&mut |report| give(Answer::Report(report)), cancel));
        }
        Question::Grade(script, from, lesson) => {
            let grade = A::GRADE(&script.replay(game), from, lesson.as_deref(), cancel);
            give(grade.map_or(Answer::NOTHING, |grade| Answer::Report(Report::Found(Box::new(grade)))));
        }
        Question::Drill(exercise) => give(A::DRILLS.answer(game, exercise, cancel).unwrap_or(Answer::NOTHING)),
        question => give(advisor.answer(&game, question, cancel)),
    }
}

/// Answers any cartridge's questions, on whatever thread it is kept.
pub struct Advisors {
    pub cartridges: &'static [Cartridge],
    sitting: Option<u64>,
    advisor: Option<Box<dyn Any + Send>>,
}

impl Advisors {
    pub fn new(cartridges: &'static [Cartridge]) -> Self {
        Self { cartridges, sitting: None, advisor: None }
    }

    /// An advisor that panics is forgotten, and a notice says so.
    pub fn answer(&mut self, query: Query, cancel: &Cancel, give: &mut dyn FnMut(Answer)) {
        let Some(cartridge) = Cartridge::find(self.cartridges, &query.game) else { return };
        let cartridge = cartridge.for_mode(query.mode.as_deref().unwrap_or_default());
        if query.sitting.is_some() && query.sitting != self.sitting {
            (self.sitting, self.advisor) = (query.sitting, None);
        }
        let advisor = if query.sitting.is_some() { &mut self.advisor } else { &mut None };
        if catch_unwind(AssertUnwindSafe(|| (cartridge.consult)(advisor, query, cancel, give))).is_err() {
            *advisor = None;
            give(Answer::Notice(text!("console-advisor-failed", game = cartridge.manifest.title)));
        }
    }
}
