//! Setting up a position by hand, to play from.

use crate::console::{Action, Cartridge, Cue, Draft, Editor, Footer, Input, Options, Prompt, Seat};
use crate::shell::route::launch::Launch;
use crate::shell::route::{Flow, Page};
use crate::shell::services::Context;
use crate::ui::{Elements, Help, Role, Signal};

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
            Ok(_) => text!("setting-up-nobody-could-move"),
            Err(bad) => bad.to_string().into(),
        };
        context.sound(Cue::REFUSE);
        context.stay_with(problem)
    }
}

impl Page for SettingUp {
    fn handle(&mut self, signal: Signal, context: &mut Context) -> Flow {
        let input = match signal {
            Signal::Do(Action::NEW_GAME) => return self.start(context),
            Signal::Do(action) if action != Action::MENU => {
                action.direction.map_or(Input::Do(action), |way| Input::Step(way, Seat::First))
            }
            Signal::Leap(way, seat) => Input::Leap(way, seat),
            Signal::Mouse(mouse) => Input::Mouse(mouse),
            _ => return Flow::back_on(signal),
        };
        let before = self.draft.position.clone();
        (self.editor.edit)(&mut self.draft, input, context.viewport);
        context.sound((self.draft.position != before).then_some(Cue::TICK));
        Flow::Stay
    }

    fn lay_out<'a>(&'a self, _: &'a Context, list: &mut Elements<'a>) {
        list.top_row = Some((self.editor.top_row)(&self.draft));
        list.drawn(Role::Board, list.viewport.stage(), |screen| (self.editor.draw)(&self.draft, screen));
        list.offer_keys(self.editor.keys);
        list.offer(Action::STEPS.iter().copied());
        list.footer = Footer::of_page("", &[Prompt::new(Action::NEW_GAME, phrase!("setting-up-play-from-here"))]);
        list.footer.prompts.splice(1..1, Prompt::own_actions(self.editor.keys).into_iter().map(Prompt::of));
    }

    fn help(&self) -> Option<Help> {
        Some(Help::new(phrase!("setting-up-setting-up"), self.editor.manual, self.editor.keys))
    }
}
