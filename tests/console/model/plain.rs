//! What was played and seen, and what the manual says follows from it. It uses nothing of the console's.

use std::collections::{BTreeMap, BTreeSet};

/// Each with its frame.
pub type Moves = Vec<(u32, String)>;

/// One way that a game has gone.
#[derive(Clone, Debug, Default)]
pub struct Version {
    pub moves: Moves,
    /// When it ended, and whether it was won. All times are the test's steps.
    pub result: Option<(usize, bool)>,
    pub last_played: usize,
    pub is_helped: bool,
    pub is_seen: bool,
    pub is_given_up: bool,
}

impl Version {
    fn is_beginning_of(&self, other: &Self) -> bool {
        let forgets_nothing = match self.result {
            Some(_) => other.result.is_some(),
            None => other.result.is_some() || other.is_helped || !self.is_helped,
        };
        other.moves.starts_with(&self.moves) && forgets_nothing
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    pub cartridge: &'static str,
    pub started: usize,
    pub versions: Vec<Version>,
}

impl Game {
    /// The place of the version that stands for the game: the first to end, or else the latest to go anywhere new.
    pub fn standing(&self) -> usize {
        let versions = || self.versions.iter().enumerate();
        let first_result = versions().filter(|(_, way)| way.result.is_some()).min_by_key(|(_, way)| way.result);
        let is_outrun =
            |way: &Version| self.versions.iter().any(|other| way.is_beginning_of(other) && !other.is_beginning_of(way));
        let latest = versions()
            .filter(|(_, way)| !is_outrun(way))
            .max_by_key(|(_, way)| (way.is_helped, way.last_played, way.is_given_up));
        first_result.or(latest).unwrap().0
    }

    pub fn version(&self) -> &Version {
        &self.versions[self.standing()]
    }

    pub fn is_in_progress(&self) -> bool {
        self.version().result.is_none() && !self.version().is_given_up
    }
}

#[derive(Clone, Debug, Default)]
pub struct Machine {
    /// By their ids. Branches and variations are not among them.
    pub games: BTreeMap<String, Game>,
    /// Every board that has been shown, as a cartridge and a seed, with the tapes that showed it.
    pub boards: BTreeMap<(&'static str, u64), BTreeSet<String>>,
    /// All the moves that must be on some tape, each run with its tape's id.
    pub owed: BTreeSet<(String, Moves)>,
}

/// Games played and won, the streak, and the best streak.
pub type Record = [u32; 4];

impl Machine {
    pub fn has_met(&self, board: (&'static str, u64), id: &str) -> bool {
        self.boards.get(&board).is_some_and(|ids| ids.iter().any(|other| other != id))
    }

    /// The games in progress, the latest first.
    pub fn in_progress(&self, cartridge: &str) -> Vec<String> {
        let mut games: Vec<_> =
            self.games.iter().filter(|(_, game)| game.cartridge == cartridge && game.is_in_progress()).collect();
        games.sort_by_key(|(_, game)| std::cmp::Reverse(game.version().last_played));
        games.into_iter().map(|(id, _)| id.clone()).collect()
    }

    /// A new game takes the place of the one that was `left` for it, or else of the latest that nobody is playing.
    pub fn give_up_one(&mut self, cartridge: &str, left: Option<&String>, in_play: &[String]) {
        let mut idle = self.in_progress(cartridge);
        idle.retain(|id| !in_play.contains(id));
        if let Some(id) = left.filter(|left| idle.contains(left)).or(idle.first()) {
            let game = self.games.get_mut(id).unwrap();
            let standing = game.standing();
            game.versions[standing].is_given_up = true;
        }
    }

    /// As a syncing program brings one file.
    pub fn take_copy(&mut self, id: &str, game: &Game) {
        let own = self.games.entry(id.to_owned()).or_insert(Game { versions: Vec::new(), ..game.clone() });
        own.versions.push(game.version().clone());
    }

    pub fn load_backup(&mut self, other: &Self) {
        for (id, game) in &other.games {
            let own = self.games.entry(id.clone()).or_insert(Game { versions: Vec::new(), ..game.clone() });
            let mut taken = Vec::new();
            for theirs in &game.versions {
                if !own.versions.iter().any(|own| theirs.is_beginning_of(own)) {
                    own.versions.retain(|own| !own.is_beginning_of(theirs));
                    taken.push(theirs.clone());
                }
            }
            own.versions.extend(taken);
        }
        for (board, ids) in &other.boards {
            self.boards.entry(*board).or_default().extend(ids.iter().cloned());
        }
        self.owed.extend(other.owed.iter().cloned());
    }

    pub fn record(&self, cartridge: &str) -> Record {
        let mut games: Vec<&Game> = self.games.values().filter(|game| game.cartridge == cartridge).collect();
        games.retain(|game| !game.is_in_progress() && !game.version().is_helped && !game.version().is_seen);
        games.sort_by_key(|game| game.started);
        let [mut played, mut won, mut streak, mut best] = [0; 4];
        for game in games {
            let is_won = game.version().result.is_some_and(|(_, is_won)| is_won);
            (played, won, streak) = (played + 1, won + u32::from(is_won), if is_won { streak + 1 } else { 0 });
            best = best.max(streak);
        }
        [played, won, streak, best]
    }
}
