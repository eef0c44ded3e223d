//! The manifest, controls, picture and sounds of Lights Out.

use beepcade::internals::console::sound::note;
use beepcade::internals::console::{
    Action, Button, Cue, Effects, Footer, Input, Intent, Layer, Manifest, Mouse, OptionKind, OptionSpec, Prompt,
    Request, Rules, Ruleset, Scene, Tiling, View,
};
use beepcade::internals::text::counted;
use beepcade::internals::video::{Canvas, Colour, STAGE, Sheet, widgets};

use crate::rules::{Lights, Press};

static ART: Sheet = Sheet::new(include_str!("art.txt"));

const CLICK: Cue = Cue::quiet(&[note(660, 20), note(990, 30)]);
const MANUAL: &str = "A press switches a light and the four beside it. Put them all out, in as few moves as you can.";
const PRESS: Prompt = Prompt::new(Action::ACT, "press");
const KEYS: &[Prompt] = &[Prompt::MOVE, PRESS, Prompt::UNDO];

beepcade::gestures! {
    Cursor(cell: usize) = "cursor",
}

#[derive(Clone)]
pub struct LightsView {
    cursor: usize,
}

fn tiling(game: &Lights) -> Tiling {
    Tiling::around(STAGE.centre(), game.grid, 48)
}

impl View for LightsView {
    type Rules = Lights;
    type Gesture = Gesture;

    const MANIFEST: &'static Manifest = &Manifest {
        tagline: "Put out every light",
        options: &[OptionSpec::new("size", OptionKind::Number, "Cells along a side, 3 to 7")],
        ..Manifest::plain("lights", "Lights Out", &ART)
    };
    const RULESET: &'static Ruleset = &Ruleset::plain(MANUAL, KEYS, |end| counted(end.moves as usize, "move"));

    fn new(game: &Lights) -> Self {
        Self { cursor: game.lit.len() / 2 }
    }

    fn input(&self, Scene { game, .. }: Scene<Self>, input: Input) -> Vec<Intent> {
        match (input, tiling(game).aim(self.cursor, input, 2)) {
            _ if game.status().has_ended() => Intent::play_again(input),
            (Input::Do(Action::UNDO), _) => vec![Intent::Request(Request::TakeBack)],
            (Input::Do(Action::ACT), _) => vec![Intent::play(Press(self.cursor))],
            (Input::Mouse(Mouse::Pressed(Button::Left, _)), Some(cell)) => vec![Intent::play(Press(cell))],
            (_, Some(cell)) if cell != self.cursor => vec![Gesture::Cursor(cell).into()],
            _ => Vec::new(),
        }
    }

    fn gesture(&mut self, game: &Lights, Gesture::Cursor(cell): Gesture, _: &mut Effects) {
        // A tape can name any cell.
        self.cursor = cell.min(game.lit.len() - 1);
    }

    fn react(&mut self, game: &Lights, (): (), effects: &mut Effects) {
        effects.sound(if game.status().has_ended() { Cue::WIN } else { CLICK });
    }

    fn draw(&self, Scene { game, .. }: Scene<Self>, layer: Layer, screen: &mut Canvas) {
        let (Layer::Game(_) | Layer::Study(_), tiling) = (layer, tiling(game)) else { return };
        widgets::status_row(screen, Self::MANIFEST.title, Colour::Yellow, &[("moves", game.presses.to_string())]);
        widgets::backdrop(screen, STAGE);
        for (cell, &lit) in game.lit.iter().enumerate() {
            screen.rounded(tiling.area(cell).inset(4), 4, if lit { Colour::Yellow } else { Colour::Slate });
        }
        match game.status().has_ended() {
            true => widgets::banner(screen, STAGE.centre(), "Lights Out!", Colour::Lime, ""),
            false => widgets::brackets(screen, tiling.area(self.cursor), Colour::White),
        }
    }

    fn footer(&self, game: &Lights) -> Footer {
        match game.status().has_ended() {
            true => Footer::play_again(),
            false => Footer::new("", &[PRESS, Prompt::UNDO, Prompt::HELP, Prompt::MENU]),
        }
    }
}
