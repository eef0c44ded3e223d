//! Two files of one game, as a syncing program or a second machine leaves them: which stands for it, and what the
//! other is.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use crate::console::Arrange;
use crate::store::library::Stored;
use crate::store::{About, Exclusion};

/// For each game that has more than one file, their places among these.
pub(in crate::store) fn games_of_several_files<'a>(files: impl Iterator<Item = Option<&'a About>>) -> Vec<Vec<usize>> {
    let (mut firsts, mut games) = (HashMap::new(), BTreeMap::new());
    for (place, about) in files.enumerate().filter_map(|(place, about)| Some((place, about?))) {
        let first = *firsts.entry(about.identity()).or_insert(place);
        if first != place {
            games.entry(first).or_insert_with(|| vec![first]).push(place);
        }
    }
    games.into_values().collect()
}

/// For each readable tape, whether it is a copy or a fork of another.
pub(super) fn judge(tapes: &[Arc<Stored>]) -> Vec<Option<&'static Exclusion>> {
    let readable: Vec<&About> = tapes.iter().map_while(|stored| stored.about()).collect();
    let mut judged = vec![None; readable.len()];
    for mut files in games_of_several_files(readable.iter().copied().map(Some)) {
        files.arrange_by_key(|&tape| Reverse(fullness(readable[tape], &tapes[tape])));
        let mut ways: Vec<usize> = Vec::new();
        for tape in files {
            let about = readable[tape];
            let holds_it = |&way: &usize| {
                let has_its_moves = readable[way].moves == about.moves || tapes[way].begins_with.contains(&about.moves);
                has_its_moves && adds_nothing_to(about, readable[way])
            };
            if ways.iter().any(holds_it) {
                judged[tape] = Some(&Exclusion::Copy);
            } else {
                ways.push(tape);
            }
        }
        ways.arrange_by_key(|&tape| precedence(readable[tape]));
        for &fork in &ways[1..] {
            judged[fork] = Some(&Exclusion::Fork);
        }
    }
    judged
}

/// Whether a file is a mere beginning of `other`, which has all its moves. A result is no beginning of anything else,
/// and help with a game that is still on is not to be forgotten.
pub(in crate::store) fn adds_nothing_to(file: &About, other: &About) -> bool {
    if file.is_finished() {
        let result = |about: &About| (about.is_finished(), about.status, about.outcome.score, about.outcome.tally);
        return result(file) == result(other) && (file.is_assisted || !other.is_assisted);
    }
    other.is_finished() || other.is_assisted || !file.is_assisted
}

/// A file can only be a copy of one that is at least as full.
fn fullness(about: &About, file: &Stored) -> impl Ord {
    // Help that came after a result does not take it away.
    let has_the_last_word = about.is_assisted != about.is_finished();
    let marks = (about.times.last_played, about.is_studied, about.seen, about.given_up);
    let words = (file.is_kept(), !about.title.is_empty(), !about.note.is_empty());
    (about.moves.count, about.is_finished(), has_the_last_word, marks, about.last_frame, words)
}

/// The first result stands, and of two that do not say which was first, the worse. With none, the latest play does.
fn precedence(about: &About) -> impl Ord {
    let result = about.is_finished().then_some((about.times.ended, about.outcome.won, about.outcome.score));
    (result.is_none(), result, Reverse((about.is_assisted, about.times.last_played, about.last_frame)))
}
