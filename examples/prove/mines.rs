//! Plays a board as a person would: by the easiest reasoning, near the last click, and with a pause for what is hard.

mod reasoning;

use beepcade::internals::console::{Intent, Rng};
use beepcade::internals::games::mines::Gesture;
use beepcade::internals::games::mines::rules::{Grid, Mines, Move};
use beepcade::internals::tape::Recorder;
use beepcade::internals::tour::Stage;
use reasoning::{Known, Mind, Skill};

/// Where clicks count, the best of so many games is kept.
const THRIFTY_TRIES: u64 = 60;
/// The tiny boards come before a chord has been explained.
const MOST_CELLS_WITHOUT_CHORDS: usize = 50;

/// What the medals ask of the hand.
struct Style {
    may_chord: bool,
    flags_all: bool,
    chords_always: bool,
    is_thrifty: bool,
}

struct Click {
    verb: fn(usize, usize) -> Move,
    cell: usize,
    /// The hardest reasoning since the click before.
    skill: Skill,
}

fn distance(grid: Grid, from: usize, to: usize) -> usize {
    let ((x, y), (other_x, other_y)) = (grid.place(from), grid.place(to));
    x.abs_diff(other_x).max(y.abs_diff(other_y))
}

/// The cell to open or to chord on next, with the flags that this needs first.
fn choose(
    mind: &Mind,
    flags: &[bool],
    grid: Grid,
    at: usize,
    style: &Style,
    rng: &mut Rng,
) -> Option<(usize, Vec<usize>)> {
    let mut choices: Vec<(usize, Vec<usize>, i32)> =
        mind.cells(Known::Safe).into_iter().map(|cell| (cell, Vec::new(), 0)).collect();
    for cell in mind.cells(Known::Open).into_iter().filter(|_| style.may_chord) {
        let around = mind.around(cell);
        let among = |known| around.iter().copied().filter(move |&near| mind.known[near] == known);
        let (gain, needed) =
            (among(Known::Safe).count(), among(Known::Mine).filter(|&mine| !flags[mine]).collect::<Vec<_>>());
        if gain > 0 && among(Known::Nothing).count() == 0 {
            let saved = gain as i32 - 1 - needed.len() as i32 + 9 * i32::from(style.chords_always);
            choices.push((cell, needed, saved));
        }
    }
    let (worth, whim) = if style.is_thrifty { (12, 16) } else { (3, 1) };
    let merit = |&(cell, _, saved): &(usize, Vec<usize>, i32)| {
        worth * saved - 2 * distance(grid, at, cell) as i32 + rng.below(whim) as i32
    };
    let merits: Vec<i32> = choices.iter().map(merit).collect();
    choices.into_iter().zip(merits).max_by_key(|&(_, merit)| merit).map(|((cell, needed, _), _)| (cell, needed))
}

fn clicks(mut mind: Mind, grid: Grid, start: usize, style: &Style, rng: &mut Rng) -> Option<Vec<Click>> {
    let (mut flags, mut at) = (vec![false; grid.cells()], start);
    let mut clicks = vec![Click { verb: Move::Open, cell: start, skill: Skill::OneNumber }];
    mind.open(start);
    while !mind.is_cleared() {
        let mut skill = Skill::OneNumber;
        while mind.think(&[Skill::OneNumber]).is_some() || mind.cells(Known::Safe).is_empty() {
            if mind.cells(Known::Safe).is_empty() {
                skill = skill.max(mind.think(&Skill::ALL)?);
            }
        }
        let (cell, mut needed) = choose(&mind, &flags, grid, at, style, rng)?;
        if style.flags_all {
            needed = mind.cells(Known::Mine).into_iter().filter(|&mine| !flags[mine]).collect();
        }
        for mine in needed {
            flags[mine] = true;
            clicks.push(Click { verb: Move::Flag, cell: mine, skill: std::mem::replace(&mut skill, Skill::OneNumber) });
        }
        let is_chord = mind.known[cell] == Known::Open;
        clicks.push(Click { verb: if is_chord { Move::Chord } else { Move::Open }, cell, skill });
        for opened in if is_chord { mind.around(cell) } else { vec![cell] } {
            if !flags[opened] {
                mind.open(opened);
            }
        }
        at = cell;
    }
    Some(clicks)
}

fn wait(frames: usize, recorder: &mut Recorder) {
    for _ in 0..frames {
        recorder.tick();
    }
}

pub fn play(stage: &Stage, recorder: &mut Recorder) -> Result<(), String> {
    let game: Mines = recorder.game().position().open().ok_or("this is no Minesweeper")?;
    let start = stage.invitation.opening().into_iter().find_map(|intent| match intent {
        Intent::Gesture(gesture) if let Ok(Gesture::Start(cell)) = gesture.parse() => Some(cell),
        _ => None,
    });
    let (layout, start) = game.layout().zip(start).ok_or("only a drawn board can be proved")?;
    let asks = |name: &str| {
        stage.challenge.medals().flat_map(|(_, goal)| goal.limits).any(|limit| limit.criterion.name == name)
    };
    let may_chord = !asks("flags") && game.grid.cells() > MOST_CELLS_WITHOUT_CHORDS;
    let style =
        Style { may_chord, flags_all: asks("flagged"), chords_always: asks("chords"), is_thrifty: asks("clicks") };
    let (grid, mind) = (game.grid, Mind::new(game.grid.width, layout.mines.clone()));
    let tries = (0..if style.is_thrifty { THRIFTY_TRIES } else { 1 })
        .filter_map(|seed| clicks(mind.clone(), grid, start, &style, &mut Rng::new(seed)));
    let (mut at, mut rng, mut has_flooded) = (start, Rng::new(0), false);
    for Click { verb, cell, skill } in tries.min_by_key(Vec::len).ok_or("the board needs a guess")? {
        let thought = match skill {
            Skill::OneNumber => 0,
            Skill::Chain | Skill::MineCount => 150,
            _ => 60,
        };
        wait(12 + thought + 30 * usize::from(has_flooded) + rng.below(8), recorder);
        let far = distance(grid, at, cell);
        if far > 3 {
            let ((x, y), (to_x, to_y)) = (grid.place(at), grid.place(cell));
            recorder.obey(Gesture::Cursor((y + to_y) / 2 * grid.width + (x + to_x) / 2).into());
            wait(far.min(12), recorder);
        }
        if far > 0 {
            recorder.obey(Gesture::Cursor(cell).into());
        }
        wait(10 + 2 * far.min(4), recorder);
        let before = recorder.game().outcome().tally[0];
        recorder.obey(Intent::play(Move::at(verb, grid, cell)));
        (at, has_flooded) = (cell, recorder.game().outcome().tally[0] > before + 8);
    }
    Ok(())
}
