//! The manifest, controls, picture and sounds of Lights Out.

use beepcade::internals::console::{
    Action, Button, Cue, Effects, Footer, Input, Intent, Layer, Manifest, Mouse, OptionKind, OptionSpec, Over, Prompt,
    Request, Rules, Ruleset, Scene, Tiling, View,
};
use beepcade::internals::text::Phrase::Plain;
use beepcade::internals::video::{Canvas, Colour, Sheet, TopRow, widgets};

use crate::rules::{Lights, Press};

static ART: Sheet = Sheet::new(include_str!("art.txt"));
const MANUAL: &str = "A press switches a light and the four beside it. Put them all out, in as few moves as you can.";
const PRESS: Prompt = Prompt::new(Action::ACT, Plain("press"));
const KEYS: &[Prompt] = &[Prompt::MOVE, PRESS, Prompt::UNDO];

beepcade::gestures! {
    Cursor(cell: usize) = "cursor",
}

#[derive(Clone)]
pub struct LightsView {
    cursor: usize,
}

fn tiling(scene: Scene<LightsView>) -> Tiling {
    Tiling::around(scene.viewport.stage().centre(), scene.game.grid, 48)
}

impl View for LightsView {
    type Rules = Lights;
    type Gesture = Gesture;

    const MANIFEST: &'static Manifest = &Manifest {
        options: &[OptionSpec::new("size", Plain("size"), OptionKind::Number, Plain("Cells along a side, 3 to 7"))],
        ..Manifest::plain("lights", Plain("Lights Out"), &ART)
    };
    const RULESET: &'static Ruleset = &Ruleset::plain(Plain(MANUAL), KEYS, |end| format!("{} moves", end.moves).into());

    fn new(game: &Lights) -> Self {
        Self { cursor: game.lit.len() / 2 }
    }

    fn input(&self, scene: Scene<Self>, input: Input) -> Vec<Intent> {
        match (input, tiling(scene).aim(self.cursor, input, 2)) {
            _ if scene.game.status().has_ended() => Intent::play_again(input),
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
        effects.sound(if game.status().has_ended() { Cue::WIN } else { Cue::TICK });
    }

    fn draw(&self, scene: Scene<Self>, layer: Layer, screen: &mut Canvas) {
        let (Layer::Game(_) | Layer::Study(_), tiling) = (layer, tiling(scene)) else { return };
        widgets::backdrop(screen, scene.viewport.stage());
        for (cell, &lit) in scene.game.lit.iter().enumerate() {
            screen.rounded(tiling.area(cell).inset(4), 4, if lit { Colour::Yellow } else { Colour::Slate });
        }
        match scene.game.status().has_ended() {
            true => widgets::banner(screen, tiling.bounds.centre(), "Lights Out!", Colour::Lime, ""),
            false => widgets::brackets(screen, tiling.area(self.cursor), Colour::White),
        }
    }

    fn top_row(&self, scene: Scene<Self>, _: Over) -> TopRow {
        Self::MANIFEST.top_row().with(Plain("moves:"), scene.game.presses)
    }

    fn footer(&self, game: &Lights) -> Footer {
        match game.status().has_ended() {
            true => Footer::play_again(),
            false => Footer::of(&[PRESS, Prompt::UNDO, Prompt::HELP, Prompt::MENU]),
        }
    }
}
