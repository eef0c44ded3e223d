//! Setting up a position by hand, to play from.

use crate::console::{Action, Cartridge, Cue, Draft, Editor, Footer, Input, Options, Prompt, Seat};
use crate::shell::route::launch::Launch;
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::ui::{Help, Signal};
use crate::video::Canvas;

pub struct SettingUp {
    cartridge: &'static Cartridge,
    options: Options,
    editor: &'static Editor,
    draft: Draft,
}

impl SettingUp {
    pub fn new(cartridge: &'static Cartridge, editor: &'static Editor, options: Options) -> Self {
        Self { cartridge, options, editor, draft: (editor.fresh)() }
    }

    fn start(&self, context: &mut Context) -> Flow {
        let mut options = self.options.clone().with(self.editor.option, &self.draft.position);
        // Those that are usually left unwritten say how a start is chosen.
        options.retain(|name| self.cartridge.manifest.option(name).is_some_and(|spec| spec.unwritten.is_none()));
        let problem = match self.cartridge.start(&options, 0) {
            Ok(game) if !game.status().has_ended() => return Launch::new(self.cartridge, options, None).go(context),
            Ok(_) => "Nobody could move in this position.".to_owned(),
            Err(bad) => bad.to_string(),
        };
        context.sound(Cue::REFUSE);
        context.stay_with(problem)
    }
}

impl Page for SettingUp {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        let input = match (signal, signal.action()) {
            (_, Some(Action::MENU)) => return Flow::Back,
            (_, Some(Action::NEW_GAME)) => return self.start(context),
            (Signal::Press(press), _) if let Some(direction) = press.direction() => Input::Step(direction, Seat::First),
            (_, Some(action)) => Input::Do(action),
            (Signal::Mouse(mouse), _) => Input::Mouse(mouse),
            _ => return Flow::Stay,
        };
        let before = self.draft.position.clone();
        (self.editor.edit)(&mut self.draft, input);
        context.sound((self.draft.position != before).then_some(Cue::TICK));
        Flow::Stay
    }

    fn draw(&self, _: &Context, screen: &mut Canvas) {
        (self.editor.draw)(&self.draft, screen);
    }

    fn footer(&self, _: &Context) -> Option<Footer> {
        let own = Prompt::own_actions(self.editor.keys).into_iter().map(Prompt::of);
        let start = Prompt::new(Action::NEW_GAME, "play from here");
        Some(Footer::new("", &[start].into_iter().chain(own).chain([Prompt::HELP, Prompt::BACK]).collect::<Vec<_>>()))
    }

    fn help(&self) -> Option<Help> {
        Some(Help::new("Setting up", self.editor.manual, self.editor.keys))
    }
}
