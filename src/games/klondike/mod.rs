//! The Klondike cartridge.

mod advice;
pub mod advisor;
mod controls;
mod drawing;
pub mod formats;
mod lessons;
mod manifest;
mod pile;
pub mod rules;
mod shortcuts;
mod spot;
mod view;

use pile::Pile;
use rules::{Card, Event, Klondike, Move, Play, Table, Target};
use view::flight::Flights;
use view::layout::Layout;

use crate::console::sound::{note, rest};
use crate::console::{
    Action, Autopilot, Cue, Effects, Footer, Formats, Input, Intent, Layer, Manifest, Outcome, Over, Pointer, Prompt,
    Ruleset, Scene, Tempo, View,
};
use crate::text::Text;
use crate::video::{Canvas, Point, Rect, TopRow};

const DRAW: Cue = Cue::quiet(&[note(262, 12), note(392, 12)]);
const TURN_OVER: Cue = Cue::quiet(&[note(392, 20), note(330, 20), note(262, 20), note(196, 30)]);
const LAY: Cue = Cue::quiet(&[note(440, 16), note(330, 20)]);
const HOME: Cue = Cue::quiet(&[note(784, 26), note(1175, 44)]);
/// A riffle up the pack and a flourish, all within the second before a medal's tune.
const WIN: Cue = Cue::loud(&[
    note(440, 45),
    note(554, 45),
    note(659, 45),
    note(880, 45),
    note(1109, 45),
    note(1319, 130),
    rest(40),
    note(1175, 80),
    note(1109, 80),
    note(988, 80),
    note(1109, 80),
    note(880, 240),
]);

crate::console::gestures! {
    /// On the top `run` cards of a pile.
    Cursor(pile: Pile, run: usize) = "cursor",
    PickUp(card: Card) = "pick-up",
    /// Picked up by the mouse, whose button is still down. Its points are on the table, as the pointer's are.
    Grab(card: Card, x: i16, y: i16) = "grab",
    Drag(x: i16, y: i16) = "drag",
    /// The button came up without a drag, and the card stays in the hand.
    LetGo = "let-go",
    PutBack = "put-back",
    /// What was asked for cannot be done.
    Balk = "balk",
    Finish = "finish",
    /// The solver has found no useful move.
    Stuck = "stuck",
    /// It is certain that no card can be turned up or gained for home.
    DeadEnd = "dead-end",
    /// The game is a drill.
    Drill = "drill",
}

/// The card that is picked up, with those that lie on it.
#[derive(Clone, Copy)]
struct Hand {
    card: Card,
    since: u32,
    grip: Option<Grip>,
    /// It was in the hand before this press, so a click puts it back.
    was_held: bool,
}

/// The mouse's hold on the hand.
#[derive(Clone, Copy)]
struct Grip {
    pressed: Point,
    dragged_to: Option<Point>,
}

impl Grip {
    fn is_dragging(self) -> bool {
        self.dragged_to.is_some()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Finish {
    Impossible,
    /// It waits to be asked: it would cost points, or the player has just undone a move.
    Offered,
    Running,
}

#[derive(Clone)]
pub struct KlondikeView {
    cursor: (Pile, usize),
    hand: Option<Hand>,
    is_drill: bool,
    is_stuck: bool,
    /// Only undo leads out of it.
    is_dead_end: bool,
    /// Not before the first move, and not when the player has just taken a move or a card back.
    may_send_home: bool,
    finish: Finish,
    flights: Flights,
}

impl KlondikeView {
    fn pick_up(&mut self, table: &Table, card: Card, grip: Option<Grip>, effects: &mut Effects) {
        let Some(pile) = Pile::holding(table, card) else { return };
        let was_held = self.hand.is_some_and(|hand| hand.card == card);
        self.hand = Some(Hand { card, since: effects.now, grip, was_held });
        self.cursor = controls::cursor_on(table, pile, Some(card));
        effects.sound(Cue::TICK);
    }

    /// Empties the hand. Cards that were being dragged fly on from where they are.
    fn put_back(&mut self, table: &Table, effects: &Effects) {
        if let Some(hand) = self.hand.take() {
            let layout = Layout::of(effects.preferences);
            self.flights.release(layout, table, &view::carried(table, hand), view::drag_offset(hand), effects.now);
        }
    }

    fn plan_finish(&mut self, table: &Table, played: Move) {
        self.finish = match shortcuts::finish(table) {
            None => Finish::Impossible,
            Some(_) if played == Move::Undo => Finish::Offered,
            Some(plays) if self.finish != Finish::Running && shortcuts::turns_waste_over(table, &plays) => {
                Finish::Offered
            }
            Some(_) => Finish::Running,
        };
    }
}

impl View for KlondikeView {
    type Rules = Klondike;
    type Gesture = Gesture;

    const MANIFEST: &'static Manifest = &manifest::MANIFEST;
    const RULESET: &'static Ruleset = &Ruleset {
        tempo: Tempo { celebration: view::celebration::FRAMES, ..Tempo::BOARD_GAME },
        autopilot: Some(Autopilot { demo: &[("winnable", "any")], fair_move: Some(advice::fair_move) }),
        ..manifest::RULESET
    };
    const FORMATS: Option<Formats<Klondike>> = Some(formats::FORMATS);

    fn new(game: &Klondike) -> Self {
        let flights = Flights::dealing(&game.table);
        // A table that was set up may have no stock.
        let first_column =
            Pile::all().find(|pile| matches!(pile, Pile::Column(_)) && !pile.movable(&game.table).is_empty());
        Self {
            cursor: (first_column.filter(|_| game.table.stock().is_empty()).unwrap_or(Pile::Stock), 1),
            hand: None,
            is_drill: false,
            is_stuck: false,
            is_dead_end: false,
            may_send_home: false,
            finish: Finish::Impossible,
            flights,
        }
    }

    fn input(&self, scene: Scene<Self>, input: Input) -> Vec<Intent> {
        controls::interpret(self, scene, input)
    }

    fn gesture(&mut self, game: &Klondike, gesture: Gesture, effects: &mut Effects) {
        let table = &game.table;
        let point = |x: i16, y: i16| Point::new(x.into(), y.into());
        match gesture {
            Gesture::Cursor(pile, run) => self.cursor = (pile, run.clamp(1, pile.movable(table).len().max(1))),
            Gesture::PickUp(card) => self.pick_up(table, card, None, effects),
            Gesture::Grab(card, x, y) => {
                self.pick_up(table, card, Some(Grip { pressed: point(x, y), dragged_to: None }), effects)
            }
            Gesture::Drag(x, y) => {
                if let Some(grip) = self.hand.as_mut().and_then(|hand| hand.grip.as_mut()) {
                    grip.dragged_to = Some(point(x, y));
                }
            }
            Gesture::LetGo => self.hand = self.hand.map(|hand| Hand { grip: None, ..hand }),
            Gesture::PutBack => self.put_back(table, effects),
            Gesture::Drill => self.is_drill = true,
            Gesture::Stuck => self.is_stuck = true,
            Gesture::DeadEnd => {
                self.is_dead_end = true;
                effects.sound(Cue::LOSE);
            }
            Gesture::Balk => effects.sound(Cue::REFUSE),
            Gesture::Finish if self.finish == Finish::Offered => self.finish = Finish::Running,
            Gesture::Finish => {}
        }
    }

    fn react(&mut self, game: &Klondike, Event { played, before }: Event, effects: &mut Effects) {
        let table = &game.table;
        self.put_back(&before, effects);
        self.flights.launch(Layout::of(effects.preferences), &before, table, effects.now);
        self.is_stuck = false;
        self.is_dead_end &= played != Move::Undo && !table.is_won();
        self.may_send_home = matches!(played, Move::Play(_)) && table.foundations >= before.foundations;
        self.plan_finish(table, played);
        self.cursor = match played {
            Move::Play(Play::Draw) => (Pile::Stock, 1),
            _ => (self.cursor.0, 1),
        };
        let is_turned_over = table.turnovers > before.turnovers;
        if is_turned_over {
            effects.say(phrase!("klondike-waste-is-turned-over"));
        } else if table.stock().is_empty() && !before.stock().is_empty() {
            effects.say(phrase!("klondike-stock-is-empty-title"));
        }
        effects.sound(match played {
            _ if table.is_won() => WIN,
            Move::Undo => Cue::UNDO,
            _ if is_turned_over => TURN_OVER,
            Move::Play(Play::Draw) => DRAW,
            Move::Play(Play::Move(_, Target::Foundation)) => HOME,
            Move::Play(Play::Move(..)) | Move::Redo => LAY,
        });
    }

    fn draw(&self, scene: Scene<Self>, layer: Layer, screen: &mut Canvas) {
        match layer {
            Layer::Game(appearance) => view::draw(self, scene, appearance, screen),
            Layer::Analysis(outlook, over, row) => {
                if let Some(outlook) = outlook.open() {
                    view::analysis::draw(outlook, scene, over, row, screen);
                }
            }
            Layer::Study(study) => view::study::draw(scene, study.appearance, screen),
            Layer::Ghost => {}
        }
    }

    fn top_row(&self, scene: Scene<Self>, over: Over) -> TopRow {
        view::top_row(scene, over)
    }

    fn progress(game: &Klondike) -> Option<Text> {
        Some(text!("klondike-progress", cards = game.table.cards_home()))
    }

    fn unit(scene: Scene<Self>) -> Rect {
        Rect::at(Layout::on_screen(scene).origin, Pointer::UNIT, Pointer::UNIT)
    }

    fn released_unit(_: Scene<Self>) -> Rect {
        Rect::new(0, 0, Pointer::UNIT, Pointer::UNIT)
    }

    fn amend(&self, outcome: Outcome) -> Outcome {
        Outcome { is_dead_end: self.is_dead_end, ..outcome }
    }

    fn footer(&self, game: &Klondike) -> Footer {
        if game.table.is_won() {
            return Footer::play_again();
        }
        if self.is_dead_end {
            let same = Prompt::new(Action::RESTART, phrase!("klondike-same-deal"));
            let new = Prompt::new(Action::NEW_GAME, phrase!("klondike-new-deal"));
            return Footer::of(&[Prompt::UNDO, same, new, Prompt::COACH, Prompt::MENU]);
        }
        if self.is_stuck {
            let (back, again) = (
                Prompt::new(manifest::GO_BACK, phrase!("klondike-go-back")),
                Prompt::new(Action::NEW_GAME, phrase!("console-action-new-game")),
            );
            return Footer::new(
                text!("klondike-perhaps-dead-end"),
                &[Prompt::COACH, back, again, Prompt::UNDO, Prompt::MENU],
            );
        }
        let act = match (self.cursor.0, self.hand) {
            (Pile::Stock, _) => Prompt::of(manifest::DRAW),
            (_, Some(_)) => Prompt::new(Action::ACT, phrase!("klondike-put")),
            (_, None) => Prompt::new(Action::ACT, phrase!("klondike-take")),
        };
        let prompts = match self.finish {
            Finish::Offered => [Prompt::new(manifest::FINISH, phrase!("klondike-finish")), act, Prompt::UNDO],
            Finish::Impossible | Finish::Running => [act, Prompt::UNDO, Prompt::HINT],
        };
        Footer::of(&[&prompts[..], &[Prompt::HELP, Prompt::MENU]].concat())
    }
}
