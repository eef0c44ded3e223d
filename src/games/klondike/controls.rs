//! Klondike's keys, clicks and drags.
//!
//! On the upright screen a finger may miss its card by a strip. There a move takes whichever card of the run fits.

use super::manifest::{ALL_HOME, AUTO_HOME, DRAW, FINISH, GO_BACK, ONE_CLICK, PILES, SEND, SEND_HOME};
use super::pile::Pile;
use super::rules::{COLUMNS, Card, Klondike, Move, Play, Step, Table, Target};
use super::view::layout::Layout;
use super::{Finish, Gesture, Hand, KlondikeView, advice, shortcuts, spoken};
use crate::console::{Action, Arrange, Button, Clock, Direction, Grip, Input, Intent, Mouse, Question, Scene};
use crate::text::Phrase;
use crate::video::Point;

const DOUBLE_CLICK_FRAMES: u32 = 27;
/// A press that wanders less than this is a click.
const DRAG_DISTANCE: i32 = 5;
/// A drag that ends nearer than this to its start is a finger that has rolled, and moves nothing.
const DROP_DISTANCE: i32 = 22;

pub fn interpret(view: &KlondikeView, scene: Scene<KlondikeView>, input: Input) -> Vec<Intent> {
    let Scene { game, clock, preferences, .. } = scene;
    let (table, (pile, run), layout) = (&game.table, view.cursor, Layout::on_screen(scene));
    match input {
        _ if table.is_won() => Intent::play_again(input),
        Input::Do(Action::UNDO) => {
            let automatic = if AUTO_HOME.is_on(preferences) { sent_home_unasked(game) } else { 0 };
            (0..=automatic).map(|_| Intent::play(Move::Undo)).collect()
        }
        Input::Do(Action::REDO) => vec![Intent::play(Move::Redo)],
        Input::Step(direction, _) => step(view, layout, table, direction),
        Input::Leap(direction, _) => leap(layout, pile, direction),
        Input::Do(Action::ACT) => choose(view, table, pile, run),
        Input::Do(Action::HINT) => vec![Intent::ask(Question::hint(0), advice::SEARCHING)],
        Input::Do(GO_BACK) => vec![advice::Ask::BackToWinnable.into()],
        Input::Do(DRAW) => play(Play::Draw),
        Input::Do(SEND) => send(view, table),
        Input::Do(SEND_HOME) => send_home(view, table),
        Input::Do(ALL_HOME) => {
            let plays: Vec<Intent> = shortcuts::all_home(*table).flat_map(play).collect();
            if plays.is_empty() { say(phrase!("klondike-no-card-can-go")) } else { plays }
        }
        Input::Do(FINISH) if view.finish == Finish::Impossible => say(phrase!("klondike-turn-every-card-up")),
        Input::Do(FINISH) => gesture(Gesture::Finish),
        Input::Do(action) => match PILES.iter().position(|&pile| pile == action) {
            Some(COLUMNS) => choose(view, table, Pile::Waste, 1),
            Some(column) => choose(view, table, Pile::Column(column), usize::MAX),
            None => Vec::new(),
        },
        Input::Visit(row, column) | Input::Choose(row, column) => {
            let Some((pile, run)) = spoken::cursor_at(table, row, column) else { return Vec::new() };
            let mut intents = gesture(Gesture::Cursor(pile, run));
            if matches!(input, Input::Choose(..)) {
                intents.extend(choose(view, table, pile, run));
            }
            intents
        }
        Input::LetGo => put_back(view),
        Input::Mouse(Mouse::Moved(point)) => point_at(view, layout, table, point),
        Input::Mouse(Mouse::Pressed(Button::Left, point)) => press(view, layout, table, clock, point),
        Input::Mouse(Mouse::Released(Button::Left, point)) => {
            release(view, layout, table, point, ONE_CLICK.is_on(preferences))
        }
        Input::Mouse(Mouse::Pressed(Button::Right, point)) => match layout.hit(table, point) {
            Some((_, Some(card))) => play(Play::Move(card, Target::Foundation)),
            _ => put_back(view),
        },
        _ => Vec::new(),
    }
}

/// How many of the latest moves were cards going home by themselves, after a move of the player's.
fn sent_home_unasked(game: &Klondike) -> usize {
    let mut table = game.table;
    let was_safe = |&&step: &&Step| {
        table.take_back(step);
        shortcuts::safe_play(&table) == Some(step.play())
    };
    game.history.past().take_while(was_safe).count().min(game.history.undoable().saturating_sub(1) as usize)
}

fn play(play: Play) -> Vec<Intent> {
    vec![Intent::play(Move::Play(play))]
}

fn gesture(gesture: Gesture) -> Vec<Intent> {
    vec![gesture.into()]
}

fn put_back(view: &KlondikeView) -> Vec<Intent> {
    if view.hand.is_some() { gesture(Gesture::PutBack) } else { Vec::new() }
}

fn say(message: Phrase) -> Vec<Intent> {
    vec![Gesture::Balk.into(), Intent::say(message)]
}

fn nothing_to_take(table: &Table, pile: Pile) -> Vec<Intent> {
    match pile {
        Pile::Waste if table.stock().is_empty() => say(phrase!("klondike-there-is-no-waste")),
        Pile::Waste => say(phrase!("klondike-there-is-no-waste-card")),
        _ => say(phrase!("klondike-there-is-no-card")),
    }
}

/// The lowest of the top `run` cards of a pile, or of as many as can move.
pub fn card_of(table: &Table, pile: Pile, run: usize) -> Option<Card> {
    let movable = pile.movable(table);
    movable.get(movable.len().saturating_sub(run)).copied()
}

/// The cursor that points at a card of a pile.
pub fn cursor_on(table: &Table, pile: Pile, card: Option<Card>) -> (Pile, usize) {
    (pile, pile.movable(table).iter().rev().position(|&lying| Some(lying) == card).map_or(1, |above| above + 1))
}

/// What is in the hand, or else under the cursor. On the stock, it is the card just drawn that is meant.
fn chosen(view: &KlondikeView, table: &Table) -> (Pile, usize) {
    let held = view.hand.and_then(|hand| Some(cursor_on(table, Pile::holding(table, hand.card)?, Some(hand.card))));
    held.unwrap_or(if view.cursor.0 == Pile::Stock { (Pile::Waste, 1) } else { view.cursor })
}

fn step(view: &KlondikeView, layout: Layout, table: &Table, direction: Direction) -> Vec<Intent> {
    let (pile, run) = view.cursor;
    let is_column = |pile: Pile| matches!(pile, Pile::Column(_));
    let mut row: Vec<Pile> = Pile::all().filter(|&other| is_column(other) == is_column(pile)).collect();
    row.arrange_by_key(|&pile| layout.lane(pile));
    let along = |by: usize| row[(row.iter().position(|&other| other == pile).unwrap_or(0) + by) % row.len()];
    let (pile, run) = match direction {
        Direction::Right => (along(1), 1),
        Direction::Left => (along(row.len() - 1), 1),
        Direction::Up if view.hand.is_none() && run < pile.movable(table).len() => (pile, run + 1),
        Direction::Down if run > 1 => (pile, run - 1),
        Direction::Up | Direction::Down if is_column(pile) => (layout.above(layout.lane(pile)), 1),
        Direction::Up | Direction::Down => (Pile::Column(layout.lane(pile)), 1),
    };
    gesture(Gesture::Cursor(pile, run))
}

fn leap(layout: Layout, pile: Pile, direction: Direction) -> Vec<Intent> {
    let pile = match (direction, pile) {
        (Direction::Left, Pile::Column(_)) => Pile::Column(0),
        (Direction::Right, Pile::Column(_)) => Pile::Column(COLUMNS - 1),
        (Direction::Left, _) => layout.above(0),
        (Direction::Right, _) => layout.above(COLUMNS - 1),
        (Direction::Up, _) => layout.above(layout.lane(pile)),
        (Direction::Down, _) => Pile::Column(layout.lane(pile)),
    };
    gesture(Gesture::Cursor(pile, 1))
}

/// Draws, picks up or puts down, whichever suits the pile and the hand.
fn choose(view: &KlondikeView, table: &Table, pile: Pile, run: usize) -> Vec<Intent> {
    match (view.hand, pile) {
        (_, Pile::Stock) => play(Play::Draw),
        (Some(hand), _) if Pile::holding(table, hand.card) == Some(pile) => gesture(Gesture::PutBack),
        (Some(hand), Pile::Foundation(_) | Pile::Column(_)) => put_down(table, hand.card, pile),
        _ => card_of(table, pile, run)
            .map_or_else(|| nothing_to_take(table, pile), |card| gesture(Gesture::PickUp(card))),
    }
}

/// Plays the part of the held card's run that fits. If none does, the rules get to say why.
fn put_down(table: &Table, card: Card, pile: Pile) -> Vec<Intent> {
    let Some((from, target)) = Pile::holding(table, card).zip(pile.target()) else { return gesture(Gesture::PutBack) };
    match from.play_to(table, target) {
        Some(fitting) => play(fitting),
        None => vec![Gesture::PutBack.into(), Intent::play(Move::Play(Play::Move(card, target)))],
    }
}

fn send(view: &KlondikeView, table: &Table) -> Vec<Intent> {
    let (pile, run) = chosen(view, table);
    let Some(card) = card_of(table, pile, run) else { return nothing_to_take(table, pile) };
    let is_part_chosen = run > 1 && run < pile.movable(table).len();
    let best =
        shortcuts::best_place(table, card).filter(|_| is_part_chosen).or_else(|| shortcuts::best_from(table, pile));
    best.map_or_else(|| say(phrase!("klondike-nothing-there-has-anywhere")), play)
}

fn send_home(view: &KlondikeView, table: &Table) -> Vec<Intent> {
    let (pile, _) = chosen(view, table);
    card_of(table, pile, 1)
        .map_or_else(|| nothing_to_take(table, pile), |card| play(Play::Move(card, Target::Foundation)))
}

fn point_at(view: &KlondikeView, layout: Layout, table: &Table, point: Point) -> Vec<Intent> {
    if let Some(grip) = view.hand.and_then(|hand| hand.grip) {
        let is_drag = grip.is_dragging() || point.distance(layout.shown(grip.pressed)) >= DRAG_DISTANCE;
        return if is_drag { drag_to(layout.taped(point)) } else { Vec::new() };
    }
    match layout.hit(table, point).map(|(pile, card)| cursor_on(table, pile, card)) {
        Some((pile, run)) if (pile, run) != view.cursor => gesture(Gesture::Cursor(pile, run)),
        _ => Vec::new(),
    }
}

fn drag_to(taped: Point) -> Vec<Intent> {
    gesture(Gesture::Drag(taped.x as i16, taped.y as i16))
}

/// What a press of the left button comes to.
enum Press {
    Draw,
    /// The second of a double click.
    Send(Card),
    PutDown(Card, Pile),
    Grab(Card),
    EmptyWaste,
    Nothing,
}

fn press_at(view: &KlondikeView, layout: Layout, table: &Table, clock: Clock, point: Point) -> Press {
    let Some((pile, card)) = layout.hit(table, point) else { return Press::Nothing };
    let from = view.hand.and_then(|hand| Pile::holding(table, hand.card));
    let is_same = |hand: Hand| card == Some(hand.card) || (layout.is_upright && card.is_some() && from == Some(pile));
    let fits = from.zip(pile.target()).is_some_and(|(from, target)| from.play_to(table, target).is_some());
    match (view.hand, card) {
        _ if pile == Pile::Stock => Press::Draw,
        (Some(hand), _) if is_same(hand) && clock.since(hand.since) < DOUBLE_CLICK_FRAMES => Press::Send(hand.card),
        // A finger that goes on to another card has changed its mind.
        (Some(_), Some(card)) if layout.is_upright && !fits && matches!(pile, Pile::Column(_)) => Press::Grab(card),
        (Some(hand), _) if from != Some(pile) && pile != Pile::Waste => Press::PutDown(hand.card, pile),
        (_, Some(card)) => Press::Grab(card),
        (None, None) if pile == Pile::Waste => Press::EmptyWaste,
        (_, None) => Press::Nothing,
    }
}

/// A finger that rolls presses where it came down, so it may drag only where that makes no move.
pub fn grip(view: &KlondikeView, scene: Scene<KlondikeView>, point: Point) -> Grip {
    match press_at(view, Layout::on_screen(scene), &scene.game.table, scene.clock, point) {
        Press::Grab(_) => Grip::Drag,
        _ => Grip::Tap,
    }
}

fn best_place(layout: Layout, table: &Table, card: Card) -> Option<Play> {
    let of_its_run = || shortcuts::best_from(table, Pile::holding(table, card).filter(|_| layout.is_upright)?);
    shortcuts::best_place(table, card).or_else(of_its_run)
}

fn press(view: &KlondikeView, layout: Layout, table: &Table, clock: Clock, point: Point) -> Vec<Intent> {
    let taped = layout.taped(point);
    match press_at(view, layout, table, clock, point) {
        Press::Draw => play(Play::Draw),
        Press::Send(card) => {
            best_place(layout, table, card).map_or_else(|| put_down(table, card, Pile::Foundation(card.suit())), play)
        }
        Press::PutDown(card, pile) => put_down(table, card, pile),
        Press::Grab(card) => gesture(Gesture::Grab(card, taped.x as i16, taped.y as i16)),
        Press::EmptyWaste => nothing_to_take(table, Pile::Waste),
        Press::Nothing => put_back(view),
    }
}

fn release(view: &KlondikeView, layout: Layout, table: &Table, point: Point, is_one_click: bool) -> Vec<Intent> {
    let Some(Hand { card, grip: Some(grip), was_held, .. }) = view.hand else { return Vec::new() };
    let pressed = layout.shown(grip.pressed);
    if !grip.is_dragging() && point.distance(pressed) < DRAG_DISTANCE {
        let moved = best_place(layout, table, card).filter(|_| is_one_click).map(play);
        let lets_go = was_held || is_one_click;
        return moved.unwrap_or_else(|| gesture(if lets_go { Gesture::PutBack } else { Gesture::LetGo }));
    }
    let mut intents = drag_to(layout.taped(point));
    intents.push(Gesture::PutBack.into());
    if point.distance(pressed) >= DROP_DISTANCE
        && let Some(dropped) = drop_of(layout, table, card, point - pressed)
    {
        intents.extend(play(dropped));
    }
    intents
}

/// The play that is meant by letting a card go so far from its place.
fn drop_of(layout: Layout, table: &Table, card: Card, offset: Point) -> Option<Play> {
    let (from, dragged) =
        (Pile::holding(table, card)?, layout.pack().at(layout.places(table)[card.index()].at + offset));
    // Narrow cards lie so close that a dragged one always grazes a neighbour.
    let graze = if layout.is_upright { dragged.area() / 5 } else { 0 };
    // A pile that takes the card wins over one that is merely covered more.
    let merit = |pile: Pile| {
        let (target, covered) = (pile.target()?, layout.catchment(pile).overlap(dragged).area());
        let play = from.play_to(table, target).filter(|_| layout.is_upright).unwrap_or(Play::Move(card, target));
        (covered > graze).then(|| ((table.allows(play), covered), pile, play))
    };
    let (_, pile, play) = Pile::all().filter_map(merit).max_by_key(|&(merit, ..)| merit)?;
    (pile != from).then_some(play)
}
