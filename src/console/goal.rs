//! What a challenge asks for, spelled as in `won, time 0:25`.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use super::{Bound, Contest, Criterion, Outcome};
use crate::text::{Text, frame_at, quoted};

const WON: &str = "won";

#[derive(Clone, Default)]
pub struct Goal {
    pub needs_win: bool,
    pub limits: Vec<Limit>,
}

#[derive(Clone, Copy)]
pub struct Limit {
    pub criterion: Criterion,
    pub value: i32,
}

impl Limit {
    fn read(name: &str, value: &str, contest: &Contest) -> Result<Self, Text> {
        let Some(&criterion) = contest.criteria.iter().find(|known| known.name.eq_ignore_ascii_case(name)) else {
            let known = [WON].into_iter().chain(contest.criteria.iter().map(|known| known.name));
            return Err(text!("console-goal-unknown", known = Text::list(known.map(Text::from)), given = quoted(name)));
        };
        let (name, given) = (criterion.name, quoted(value));
        let value = match criterion.bound {
            Bound::Within => frame_at(value)
                .and_then(|frames| frames.try_into().ok())
                .ok_or_else(|| text!("console-goal-bad-time", name, given)),
            Bound::AtLeast | Bound::AtMost => value.parse().map_err(|_| text!("console-goal-bad-number", name, given)),
        };
        Ok(Self { criterion, value: value? })
    }

    /// `Greater` where the outcome does better than the limit.
    pub fn compare(self, outcome: &Outcome) -> Ordering {
        let order = (self.criterion.of)(outcome).cmp(&self.value);
        if self.criterion.bound == Bound::AtLeast { order } else { order.reverse() }
    }

    /// The figure alone, such as "30 clicks".
    pub fn figure(self) -> Text {
        (self.criterion.words)(self.value)
    }

    /// The outcome's own figure of this kind.
    pub fn reached(self, outcome: &Outcome) -> Text {
        (self.criterion.words)((self.criterion.of)(outcome))
    }

    fn words(self) -> Text {
        let figure = self.figure();
        match self.criterion.bound {
            Bound::AtMost if self.value == 0 => figure,
            Bound::AtMost => text!("console-goal-at-most", figure),
            Bound::AtLeast => text!("console-goal-at-least", figure),
            Bound::Within => text!("console-goal-within", figure),
        }
    }
}

impl Goal {
    pub fn read(spelling: &str, contest: &Contest) -> Result<Self, Text> {
        let mut goal = Self::default();
        for part in spelling.split(',').map(str::trim) {
            let (name, value) = part.split_once(char::is_whitespace).unwrap_or((part, ""));
            if part.eq_ignore_ascii_case(WON) {
                goal.needs_win = true;
            } else if goal.limits.iter().any(|limit| limit.criterion.name.eq_ignore_ascii_case(name)) {
                return Err(text!("console-goal-repeated", name = quoted(name)));
            } else {
                goal.limits.push(Limit::read(name, value.trim_start(), contest)?);
            }
        }
        Ok(goal)
    }

    /// What another game has to reach to tie with this result.
    pub fn equalling(outcome: &Outcome, contest: &Contest) -> Self {
        let criterion = (contest.decider)(outcome);
        Self { needs_win: outcome.won, limits: vec![Limit { criterion, value: (criterion.of)(outcome) }] }
    }

    pub fn is_met(&self, outcome: &Outcome) -> bool {
        (outcome.won || !self.needs_win) && self.limits.iter().all(|limit| limit.compare(outcome).is_ge())
    }

    /// False once a game that is still on has used up more than the goal allows.
    pub fn is_in_reach(&self, outcome: &Outcome) -> bool {
        self.limits.iter().all(|limit| limit.criterion.bound == Bound::AtLeast || limit.compare(outcome).is_ge())
    }

    /// This one on top of another. Of two limits to one figure, the harder stays.
    pub fn on_top_of(&self, earlier: &Self) -> Self {
        let mut both = Self { needs_win: self.needs_win || earlier.needs_win, limits: earlier.limits.clone() };
        for &limit in &self.limits {
            match both.limits.iter_mut().find(|known| known.criterion.name == limit.criterion.name) {
                Some(known) if limit.criterion.bound == Bound::AtLeast => known.value = known.value.max(limit.value),
                Some(known) => known.value = known.value.min(limit.value),
                None => both.limits.push(limit),
            }
        }
        both
    }

    /// Without their bounds, where there is little room.
    pub fn figures(&self) -> Text {
        Text::list(self.limits.iter().map(|limit| limit.figure()))
    }

    pub fn words(&self, contest: &Contest) -> Text {
        let limits = Text::list(self.limits.iter().map(|limit| limit.words()));
        match (self.needs_win, &self.limits[..]) {
            (false, _) => limits,
            (true, []) => contest.win.into(),
            (true, [only]) if only.criterion.bound == Bound::Within => {
                text!("console-goal-win-within", win = contest.win, time = only.figure())
            }
            (true, _) => Text::list([contest.win.into(), limits]),
        }
    }
}

impl Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut parts = Vec::from_iter(self.needs_win.then(|| WON.to_owned()));
        for limit @ Limit { criterion, value } in &self.limits {
            let value = if criterion.bound == Bound::Within { limit.figure().into() } else { value.to_string() };
            parts.push(format!("{} {value}", criterion.name));
        }
        out.write_str(&parts.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(spelling: &str) -> Result<Goal, String> {
        Goal::read(spelling, &Contest::PLAIN).map_err(String::from)
    }

    #[test]
    fn a_goal_is_met_at_its_limits_and_not_past_them() {
        let goal = read(" Won ,TIME\t 0:25, score -5").unwrap();
        assert_eq!(goal.to_string(), "won, time 0:25, score -5");
        let just = Outcome { won: true, frames: 1500, score: Some(-5), ..Outcome::default() };
        assert!(goal.is_met(&just));
        for short in
            [Outcome { won: false, ..just }, Outcome { frames: 1501, ..just }, Outcome { score: Some(-6), ..just }]
        {
            assert!(!goal.is_met(&short));
            assert_eq!(goal.is_in_reach(&short), short.frames == 1500);
        }
    }

    #[test]
    fn a_goal_on_top_of_another_keeps_the_harder_limits() {
        let (silver, gold) = (read("score 30, time 0:20, moves 9").unwrap(), read("won, time 0:10, score 20").unwrap());
        assert_eq!(gold.on_top_of(&silver).to_string(), "won, score 30, time 0:10, moves 9");
    }

    #[test]
    fn a_time_to_beat_comes_back_to_the_frame() {
        for frames in (0..200).chain([216_001, 5_183_999]) {
            let goal = Goal::equalling(&Outcome { won: true, frames, ..Outcome::default() }, &Contest::PLAIN);
            assert_eq!(read(&goal.to_string()).unwrap().limits[0].value, frames.cast_signed());
        }
    }

    #[test]
    fn a_bad_goal_names_its_cause() {
        for (spelling, cause) in [
            ("", "a goal can ask for won, time, score, moves, not ''"),
            ("won, tim 0:25", "not 'tim'"),
            ("time 25", "time needs minutes and seconds, such as 0:25, not '25'"),
            ("moves many", "moves needs a whole number, not 'many'"),
            ("moves 3, moves 4", "the goal names 'moves' twice"),
        ] {
            assert!(read(spelling).err().unwrap().ends_with(cause), "{spelling}");
        }
    }
}
