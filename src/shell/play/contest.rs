//! A live game's challenge: its goal on the top row, its ghost, and its verdict.

use crate::console::sound::{note, rest};
use crate::console::{Cartridge, Contest, Cue, Game, Goal, Outcome};
use crate::store::{About, Challenged};
use crate::tape::{Against, Challenge, Ghost, Medal, Tape, Verdict};
use crate::text::{Phrase, Text};
use crate::tour;
use crate::ui::{Emblem, Moment, medal};
use crate::video::{Colour, GLYPH_HEIGHT, Rect, TopRow, short_name};

/// Each medal's tune goes a step further than the one before.
#[rustfmt::skip]
const MEDAL_TUNES: [Cue; 3] = [
    Cue::loud(&[note(523, 100), rest(20), note(523, 60), note(659, 100), note(784, 320)]),
    Cue::loud(&[note(587, 100), rest(20), note(587, 60), note(740, 100), note(880, 160), note(740, 80), note(1175, 360)]),
    Cue::loud(&[
        note(659, 100), rest(20), note(659, 60), note(831, 100), note(988, 160), note(831, 80), note(1319, 200),
        note(1109, 80), note(1245, 80), note(1319, 80), note(1661, 460),
    ]),
];
const BEATEN: Cue =
    Cue::loud(&[note(440, 80), note(554, 80), note(659, 80), rest(40), note(880, 120), note(831, 80), note(880, 340)]);
const TIED: Cue = Cue::loud(&[note(587, 140), rest(60), note(587, 280)]);
const MISSED: Cue = Cue::quiet(&[note(494, 120), note(440, 120), note(370, 280)]);

pub struct Contesting {
    pub challenge: Challenge,
    pub ghost: Option<Ghost>,
    contest: &'static Contest,
    /// A stage's title, or the kind of challenge.
    pub name: Text,
    /// For the top row, from the longest form to the shortest.
    pub goal: [Text; 2],
}

impl Contesting {
    pub fn of(tape: &Tape, cartridges: &'static [Cartridge]) -> Option<Self> {
        let (challenge, contest) = (tape.header.challenge()?, &tape.header.ruleset().contest);
        let (words, result) = (challenge.goal.words(contest), challenge.goal.figures());
        let short = if result.is_empty() { words.clone() } else { result.clone() };
        let (name, goal) = match (challenge.against, tour::stage_of(&tape.header, cartridges)) {
            (_, Some(stage)) => (stage.title, stage.goal),
            (Against::Stage, None) => (text!("play-a-stage"), text!("play-goal", words)),
            (Against::Daily, _) => (text!("play-daily-challenge"), text!("play-daily-goal", words)),
            (Against::Own, _) => (text!("play-own-name"), text!("play-own-goal", result)),
            (Against::Friend, _) if let Some(name) = &challenge.rival_name => {
                let name = short_name(name).into_owned();
                (text!("friend-challenge-of", name = &name), text!("friend-goal", name, result))
            }
            (Against::Friend, _) => (text!("play-friend-name"), text!("play-friend-goal", result)),
        };
        let goal = [goal, text!("play-short-goal", short)];
        Some(Self { ghost: Ghost::of(tape), challenge, contest, name, goal })
    }

    pub fn stage(&self) -> Option<&str> {
        self.challenge.stage.as_ref().map(|(id, _)| id.as_str())
    }

    fn demand(&self, medal: Medal, goal: &Goal) -> [Text; 2] {
        let (medal, words) = (medal.words(), goal.words(self.contest));
        [text!("play-medal-demand", medal, words), text!("play-medal-demand", medal, words = goal.figures())]
    }

    /// What the medal after this one asks for.
    fn next_demand(&self, held: Medal) -> Option<[Text; 2]> {
        self.challenge.medals().find(|&(medal, _)| medal > held).map(|(medal, goal)| self.demand(medal, &goal))
    }

    /// The two results, or the one that a goal is about.
    fn comparison(&self, game: &dyn Game, outcome: &Outcome) -> Text {
        let Some(limit) = self.challenge.goal.limits.first().filter(|_| self.challenge.against.is_rival()) else {
            let asked =
                self.challenge.medals().fold(self.challenge.goal.clone(), |asked, (_, goal)| goal.on_top_of(&asked));
            let reached: Vec<Text> = asked.limits.iter().map(|limit| limit.reached(outcome)).collect();
            let is_told = !reached.is_empty() && (outcome.won || !self.challenge.goal.needs_win);
            return if is_told { Text::list(reached) } else { game.result() };
        };
        let own = Goal::equalling(outcome, self.contest);
        // A win and a loss may be measured differently, and the two figures alone would not say which is which.
        let is_alike = own.limits.iter().all(|own| own.criterion.name == limit.criterion.name);
        let told = |figure, is_win| if is_win && !is_alike { text!("play-win-in", figure) } else { figure };
        let (own, other) = (told(own.figures(), outcome.won), told(limit.figure(), self.challenge.goal.needs_win));
        text!("play-two-results", own, other)
    }

    fn headline(judged: &Challenged) -> Option<Phrase> {
        Some(match (judged.against, judged.verdict?, judged.medal) {
            (.., Some(Medal::Gold)) => phrase!("play-gold"),
            (.., Some(Medal::Silver)) => phrase!("play-silver"),
            (.., Some(Medal::Bronze)) => phrase!("play-bronze"),
            (Against::Stage | Against::Daily, Verdict::Missed, _) => phrase!("play-goal-missed"),
            (Against::Stage, ..) => phrase!("play-no-medal"),
            (Against::Daily, ..) => phrase!("play-daily-met"),
            (_, Verdict::Tied, _) => phrase!("play-tied"),
            (Against::Own, Verdict::Beaten, _) => phrase!("play-own-beaten"),
            (Against::Own, Verdict::Missed, _) => phrase!("play-own-missed"),
            (Against::Friend, Verdict::Beaten, _) => phrase!("play-friend-beaten"),
            (Against::Friend, Verdict::Missed, _) => phrase!("play-friend-missed"),
        })
    }

    /// A stage that was lost has said so itself, and is best tried again at once.
    pub fn moment(&self, game: &dyn Game, about: &About) -> Option<Moment> {
        let judged = about.challenge.as_ref()?;
        let (emblem, tune) = match (judged.verdict?, judged.medal) {
            (_, Some(won)) => (Emblem::Medal(won), MEDAL_TUNES[won as usize]),
            (Verdict::Missed, _) if self.stage().is_some() && !about.outcome.won => return None,
            (Verdict::Missed, _) => (Emblem::Flag, MISSED),
            (Verdict::Beaten, _) if about.advantage().is_none() && self.stage().is_none() => (Emblem::Cup, BEATEN),
            (Verdict::Beaten | Verdict::Tied, _) => (Emblem::Flag, TIED),
        };
        let next = match judged.medal {
            Some(held) => self.next_demand(held).map(|[demand, _]| text!("play-for-next-medal", demand)),
            None if judged.verdict == Some(Verdict::Missed) && !judged.against.is_rival() => Some(self.goal[0].clone()),
            None => None,
        };
        let advantage = about.advantage().map(|how| text!("play-with-advantage", how));
        let theirs = self.challenge.is_rival_assisted.then(|| match judged.against {
            Against::Friend => text!("play-friend-was-assisted"),
            _ => text!("play-own-was-assisted"),
        });
        let lines = [Some(self.comparison(game, &about.outcome)), next, advantage, theirs];
        Some(Moment::new(emblem, Self::headline(judged)?, lines.into_iter().flatten(), tune))
    }

    /// The goal, or the verdict, takes the title's place where that holds no more than the game's name.
    pub fn remark(&self, game: &dyn Game, about: Option<&About>, area: Rect, row: &mut TopRow) {
        let judged = about.and_then(|about| about.challenge.as_ref());
        let (verdict, won) = (judged.and_then(Self::headline), judged.and_then(|judged| judged.medal));
        let (forms, ink) = match verdict.zip(about) {
            Some((verdict, about)) if self.challenge.against.is_rival() => {
                let results = self.comparison(game, &about.outcome);
                ([text!("play-remarks", first = verdict, next = results), verdict.into()], Colour::Yellow)
            }
            Some((verdict, _)) => {
                ([verdict.into(), verdict.into()], won.map_or(Colour::Yellow, |won| medal::metal(won)[0]))
            }
            None => (self.goal.clone(), Colour::White),
        };
        let is_retitled = row.title == game.manifest().title.into() && row.retitle(&forms, ink, area);
        if !is_retitled {
            let [long, short] = forms;
            row.badge(long, short, true);
        }
        if let Some(how) = about.and_then(About::advantage) {
            let long = if self.stage().is_some() && verdict.is_none() {
                text!("play-no-medal-for", how = &how)
            } else {
                text!("play-helped", how = &how)
            };
            row.badge(long, how, false);
        } else if let Some(demand) =
            if verdict.is_some() { won.and_then(|held| self.next_demand(held)) } else { self.best_in_reach(game) }
        {
            row.aside(demand);
        }
        if let Some([named, bare]) = self.rivals_progress().filter(|_| verdict.is_none()) {
            // The handheld's bottom row has room to say whose it is.
            row.aside(if area.height > GLYPH_HEIGHT { vec![named] } else { vec![named, bare] });
        }
    }

    /// How far the ghost has come, with and without whose it is.
    pub fn rivals_progress(&self) -> Option<[Text; 2]> {
        let progress = self.ghost.as_ref()?.game().progress()?;
        let named = if self.challenge.against == Against::Friend {
            text!("play-friends-progress", progress = &progress)
        } else {
            text!("play-own-progress", progress = &progress)
        };
        Some([named, progress])
    }

    /// Above bronze, which the goal tells of.
    fn best_in_reach(&self, game: &dyn Game) -> Option<[Text; 2]> {
        let outcome = game.outcome();
        let (medal, goal) =
            self.challenge.medals().take_while(|(_, goal)| goal.is_in_reach(&outcome)).skip(1).last()?;
        Some(self.demand(medal, &goal))
    }
}
