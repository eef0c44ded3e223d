//! From a gamepad's buttons to signals.

use super::Shell;
use crate::console::{Action, Device, Direction, PadButton, PadControl, Prompt, Seat};
use crate::ui::{Elements, Signal, Source, Typed};

impl Shell {
    /// Each button that does something on this screen, with its action.
    pub fn pad_on(&self, list: &Elements) -> Vec<(PadButton, Action)> {
        let prompts = list.footer.prompts.iter().copied().filter(|prompt| prompt.suits(Device::Pad));
        let row: Vec<Action> = prompts.filter_map(Prompt::action).collect();
        self.settings().pad.assign(&list.controls.offered, &row)
    }

    /// The second seat has steps of its own only where two can play at once.
    pub(super) fn step_of(&self, way: Direction, seat: Seat) -> Action {
        let is_its = |action: &Action| action.direction == Some(way) && action.seat == seat;
        self.elements().controls.offered.into_iter().find(is_its).unwrap_or(Action::towards(way))
    }

    pub(super) fn press_pad(&mut self, seat: Seat, control: PadControl) {
        let list = self.elements();
        let (typed, assigned) = (list.controls.typed, self.pad_on(&list));
        let takes_any = matches!(typed, Typed::PlainKeys | Typed::AllKeys);
        drop(list);
        let action = match control {
            PadControl::Button(button) if takes_any && !assigned.contains(&(button, Action::MENU)) => {
                return self.give(Signal::Pad(button));
            }
            PadControl::Button(button) => {
                assigned.into_iter().find(|&(known, _)| known == button).map(|(_, action)| action)
            }
            PadControl::Way(way) => Some(self.step_of(way, seat)),
        };
        match action {
            Some(action) => self.press(Source::Pad(seat, control, action)),
            None => self.context.retire_notice(),
        }
    }
}
