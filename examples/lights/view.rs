//! The label, controls, picture and sounds of Lights Out.

use beepcade::internals::console::sound::note;
use beepcade::internals::console::{
    Appearance, Button, Clock, Command, Cue, Effects, Footer, Input, Intent, Manifest, Mouse, OptionKind, OptionSpec,
    Prompt, Request, Rules, Summary, View, text,
};
use beepcade::internals::video::{Canvas, Colour, Rect, STAGE, Sheet, widgets};

use crate::rules::{Lights, Press};

static ART: Sheet = Sheet::new(include_str!("art.txt"));

const CLICK: Cue = Cue::quiet(&[note(660, 20), note(990, 30)]);
const PRESS: Prompt = Prompt::command(Command::Act, "press");
const CELL_SIDE: i32 = 48;

beepcade::gestures! {
    Cursor(cell: usize) = "cursor",
}

#[derive(Clone)]
pub struct LightsView {
    cursor: usize,
}

fn area_of(game: &Lights, cell: usize) -> Rect {
    let (size, cell) = (game.size as i32, cell as i32);
    let board = Rect::around(STAGE.centre(), size * CELL_SIDE, size * CELL_SIDE);
    Rect::at(board.corner(), CELL_SIDE, CELL_SIDE).offset(cell % size * CELL_SIDE, cell / size * CELL_SIDE)
}

impl View for LightsView {
    type Rules = Lights;
    type Gesture = Gesture;
    type Mind = ();

    const MANIFEST: &'static Manifest = &Manifest {
        name: "lights",
        title: "Lights Out",
        tagline: "Put out every light",
        accent: Colour::Yellow,
        art: &ART,
        options: &[OptionSpec::new("size", OptionKind::Number, "Cells along a side, 3 to 7")],
        presets: &[],
        manual: "A press switches a light and the four beside it. Put them all out, in as few moves as you can.",
        keys: &[Prompt::several("←↓↑→ hjkl", "move"), PRESS, Prompt::UNDO],
        real_time: false,
        analysis: None,
        races: false,
        suggested: &[],
        daily: &[],
        demo: None,
    };

    fn new(game: &Lights) -> Self {
        Self { cursor: game.lit.len() / 2 }
    }

    fn interpret(&self, game: &Lights, _: Clock, input: Input) -> Vec<Intent<Self>> {
        let go_to = |cell| (cell != self.cursor).then_some(Intent::Gesture(Gesture::Cursor(cell)));
        match input {
            _ if game.status().has_ended() => Intent::play_again(input),
            Input::Act => vec![Intent::Play(Press(self.cursor))],
            Input::Undo => vec![Intent::Request(Request::TakeBack)],
            Input::Step(direction) => {
                let (across, down) = direction.delta();
                let step = |from: usize, by: i32| from.saturating_add_signed(by as isize).min(game.size - 1);
                let (column, row) = (step(self.cursor % game.size, across), step(self.cursor / game.size, down));
                go_to(row * game.size + column).into_iter().collect()
            }
            Input::Mouse(mouse) => {
                let is_under_pointer = |&cell: &usize| area_of(game, cell).contains(mouse.point());
                let Some(cell) = (0..game.lit.len()).find(is_under_pointer) else { return Vec::new() };
                let press = matches!(mouse, Mouse::Pressed(Button::Left, _)).then_some(Intent::Play(Press(cell)));
                go_to(cell).into_iter().chain(press).collect()
            }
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

    fn draw(&self, game: &Lights, clock: Clock, _: &Appearance, screen: &mut Canvas) {
        widgets::status_row(
            screen,
            Self::MANIFEST.title,
            Self::MANIFEST.accent,
            &[("moves", game.presses.to_string())],
        );
        widgets::backdrop(screen, STAGE);
        for (cell, &lit) in game.lit.iter().enumerate() {
            screen.rounded(area_of(game, cell).inset(4), 4, if lit { Colour::Yellow } else { Colour::Slate });
        }
        if game.status().has_ended() {
            widgets::banner(screen, STAGE.centre(), "Lights Out!", Colour::Lime, &self.summary(game, clock).result);
        } else {
            widgets::brackets(screen, area_of(game, self.cursor), Colour::White);
        }
    }

    fn footer(&self, game: &Lights, _: Clock) -> Footer {
        if game.status().has_ended() {
            return Footer::play_again();
        }
        Footer::new("", &[PRESS, Prompt::UNDO, Prompt::HELP, Prompt::MENU])
    }

    fn summary(&self, game: &Lights, clock: Clock) -> Summary {
        Summary {
            won: game.status().has_ended(),
            result: text::counted(game.presses as usize, "move"),
            frames: clock.played_since(Some(0)),
            ..Summary::default()
        }
    }
}
