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
mod spoken;
mod spot;
mod view;

use pile::Pile;
use rules::{Card, Event, Klondike, Move, Play, Table, Target};
use spoken::Latest;
use view::flight::Flights;
use view::layout::Layout;

use crate::console::sound::{note, rest};
use crate::console::{
    Action, Autopilot, Cue, Description, Effects, Footer, Formats, Grip, Input, Intent, Layer, Manifest, Mouse,
    Outcome, Over, Pointer, Prompt, Ruleset, Scene, Tempo, View,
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
    grip: Option<Hold>,
    /// It was in the hand before this press, so a click puts it back.
    was_held: bool,
}

/// The mouse's hold on the hand.
#[derive(Clone, Copy)]
struct Hold {
    pressed: Point,
    dragged_to: Option<Point>,
}

impl Hold {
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
    latest: Latest,
}

impl KlondikeView {
    fn pick_up(&mut self, table: &Table, card: Card, grip: Option<Hold>, effects: &mut Effects) {
        let Some(pile) = Pile::holding(table, card) else { return };
        let was_held = self.hand.is_some_and(|hand| hand.card == card);
        self.hand = Some(Hand { card, since: effects.now, grip, was_held });
        self.cursor = controls::cursor_on(table, pile, Some(card));
        effects.sound(Cue::TICK);
    }

    /// Empties the hand. Cards that were being dragged fly on from where they are.
    fn put_back(&mut self, table: &Table, effects: &Effects) {
        if let Some(hand) = self.hand.take() {
            let carried = view::carried(table, hand);
            for layout in Layout::both(effects.preferences) {
                self.flights.release(layout, table, &carried, view::drag_offset(hand, layout), effects.now);
            }
            self.latest = Latest::PutBack;
        }
    }

    /// A drill starts in the middle of a game, so the player has not seen the stock that its answer may depend on.
    fn has_tray(&self, table: &Table) -> bool {
        self.is_drill && !(table.waste().is_empty() && table.turnovers == 0)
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
            latest: Latest::Played,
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
                self.pick_up(table, card, Some(Hold { pressed: point(x, y), dragged_to: None }), effects)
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
        for layout in Layout::both(effects.preferences) {
            self.flights.launch(layout, &before, table, effects.now);
        }
        self.latest = if played == Move::Undo { Latest::Undone } else { Latest::Played };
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

    fn pointer(&self, scene: Scene<Self>, mouse: Mouse) -> Pointer {
        Pointer(mouse.map(|point| Layout::on_screen(scene).taped(point)))
    }

    fn pointed(&self, scene: Scene<Self>, pointer: Pointer) -> Point {
        Layout::on_screen(scene).shown(pointer.0.point())
    }

    fn grip(&self, scene: Scene<Self>, point: Point) -> Grip {
        controls::grip(self, scene, point)
    }

    fn describe(scene: Scene<Self>, over: Over) -> Description {
        spoken::describe(scene, over)
    }

    fn cursor(&self, scene: Scene<Self>) -> Option<(usize, usize)> {
        Some(spoken::part_of(&scene.game.table, self.cursor))
    }

    fn news(&self, scene: Scene<Self>) -> Text {
        spoken::news(self, scene.game)
    }

    fn released_unit(_: Scene<Self>) -> Rect {
        Rect::new(0, 0, Pointer::UNIT, Pointer::UNIT)
    }

    fn amend(&self, outcome: Outcome) -> Outcome {
        Outcome { is_dead_end: self.is_dead_end, ..outcome }
    }

    /// A finger's buttons keep their places, whatever the keys have to offer: "draw" and "undo" come first.
    fn footer(&self, game: &Klondike) -> Footer {
        if game.table.is_won() {
            return Footer::play_again();
        }
        let (draw, undo) = (Prompt::of(manifest::DRAW).for_finger(), Prompt::UNDO);
        let (coach, hint) = (Prompt::COACH.at_cursor(), Prompt::HINT.for_finger());
        if self.is_dead_end {
            let same = Prompt::new(Action::RESTART, phrase!("klondike-same-deal"));
            let new = Prompt::new(Action::NEW_GAME, phrase!("klondike-new-deal"));
            return Footer::of(&[draw, undo, same, new, coach, Prompt::MENU]);
        }
        let homeward = if self.finish == Finish::Offered { manifest::FINISH } else { manifest::ALL_HOME };
        let home = Prompt::new(homeward, phrase!("klondike-all-home")).for_finger();
        if self.is_stuck {
            let back = Prompt::new(manifest::GO_BACK, phrase!("klondike-go-back")).at_cursor();
            let again = Prompt::new(Action::NEW_GAME, phrase!("console-action-new-game")).at_cursor();
            let prompts = [draw, coach, back, again, undo, hint, home, Prompt::MENU];
            return Footer::new(text!("klondike-perhaps-dead-end"), &prompts);
        }
        let act = match (self.cursor.0, self.hand) {
            (Pile::Stock, _) => Prompt::of(manifest::DRAW),
            (_, Some(_)) => Prompt::new(Action::ACT, phrase!("klondike-put")),
            (_, None) => Prompt::new(Action::ACT, phrase!("klondike-take")),
        };
        let (act, finish) = (act.at_cursor(), Prompt::new(manifest::FINISH, phrase!("klondike-finish")).at_cursor());
        match self.finish {
            Finish::Offered => Footer::of(&[draw, finish, act, undo, hint, home, Prompt::HELP, Prompt::MENU]),
            _ => Footer::of(&[draw, act, undo, Prompt::HINT, home, Prompt::HELP, Prompt::MENU]),
        }
    }
}
